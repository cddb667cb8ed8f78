/* Solved attempts found the strategies, since only they show a whole way. Every other attempt then joins the strategy
 * that it clearly follows. Unsolved attempts that follow none may found strategies of their own: ways that fail. */
#include <math.h>

#include "base/error.h"
#include "strategy/parts.h"
#include "table/number.h"

enum {
    MOST_FOUNDERS = 500, /* Different paths. Linkage takes the cube of this. */
    LEAST_ATTEMPTS = 3,  /* Of one strategy among several. */
    LEAST_MOVES = 2,     /* Of an unsolved path that shows a way. */
};

/* Of the attempts, for one strategy among several. */
#define LEAST_SHARE 0.05

/* In moves: how much nearer a path must lie to one strategy than to the next, to join it. */
#define CLEARLY_NEARER 0.25

/* One round of grouping. Both lists borrow their ScPaths. */
typedef struct {
    GPtrArray *paths;
    GPtrArray *founders; /* The first of `paths`. */
    float *gaps;         /* From each path to each founder. */
    float *mutual;       /* Between founders. */
    guint *weights;
    guint *groups; /* Of founders, from 1 in this round. */
    guint n_groups;
} Round;

static void clear_round(Round *round) {
    g_clear_pointer(&round->paths, g_ptr_array_unref);
    g_clear_pointer(&round->founders, g_ptr_array_unref);
    g_free(round->gaps);
    g_free(round->mutual);
    g_free(round->weights);
    g_free(round->groups);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Round, clear_round)

static guint total_weight(const GPtrArray *paths) {
    guint weight = 0;
    for (guint i = 0; i < paths->len; i++)
        weight += sc_path_weight(sc_path_at(paths, i));

    return weight;
}

/* Of too many paths, those of evenly spaced attempts found the groups, so that common ones are never missed. */
static void choose_founders(Round *round, const GPtrArray *candidates, GPtrArray *rest) {
    const guint64 total = total_weight(candidates);
    guint64 before = 0;

    for (guint i = 0; i < candidates->len; i++) {
        ScPath *path = sc_path_at(candidates, i);
        const guint64 after = before + sc_path_weight(path);
        guint weight = sc_path_weight(path);
        if (candidates->len > MOST_FOUNDERS)
            weight = after * MOST_FOUNDERS / total - before * MOST_FOUNDERS / total;

        round->weights[round->founders->len] = weight;
        g_ptr_array_add(weight > 0 ? round->founders : rest, path);
        before = after;
    }
}

/* A path that was cut short says nothing of the rest of a longer one, so of two unsolved ones the nearer gap counts. */
static float mutual_gap(const Round *round, gsize first, gsize second) {
    const float there = round->gaps[first * round->founders->len + second];
    const float back = round->gaps[second * round->founders->len + first];

    if (sc_path_at(round->founders, first)->is_solved)
        return (there + back) / 2;
    return fminf(there, back);
}

static gboolean begin_round(Round *round, const ScSpace *space, const GPtrArray *candidates, GPtrArray *others,
                            const ScJob *job, GError **error) {
    g_autoptr(GPtrArray) rest = g_ptr_array_new();
    round->founders = g_ptr_array_new();
    round->weights = g_new0(guint, candidates->len + 1);
    choose_founders(round, candidates, rest);

    round->paths = g_ptr_array_copy(round->founders, NULL, NULL);
    g_ptr_array_extend(round->paths, rest, NULL, NULL);
    if (others)
        g_ptr_array_extend(round->paths, others, NULL, NULL);

    round->gaps = sc_gaps_measure(space, round->paths, round->founders, job, error);
    if (!round->gaps)
        return FALSE;

    const gsize count = round->founders->len;
    round->groups = g_new0(guint, count + 1);
    round->mutual = g_new0(float, count *count + 1);
    for (gsize i = 0; i < count; i++)
        for (gsize j = 0; j < count; j++)
            round->mutual[i * count + j] = mutual_gap(round, i, j);

    return TRUE;
}

/* `whole` is the number of attempts of which a group must have its share. */
static ScItems items_of(const Round *round, guint whole) {
    double weight = 0;
    for (guint i = 0; i < round->founders->len; i++)
        weight += round->weights[i];

    /* Sampled founders weigh less than their attempts. */
    double attempts = 0;
    for (guint i = 0; i < round->paths->len; i++)
        if (sc_path_at(round->paths, i)->is_solved == sc_path_at(round->paths, 0)->is_solved)
            attempts += sc_path_weight(sc_path_at(round->paths, i));

    return (ScItems){
        .count = round->founders->len,
        .weights = round->weights,
        .gaps = round->mutual,
        .least_weight = (guint)fmax(LEAST_ATTEMPTS, ceil(LEAST_SHARE * whole * weight / attempts - 1e-9)),
    };
}

/* The mean of a row of gaps over a group's founders. */
static double gap_to_group(const Round *round, const float *gaps, gsize row, guint group) {
    double sum = 0;
    double weight = 0;
    for (guint i = 0; i < round->founders->len; i++) {
        if (round->groups[i] == group) {
            sum += (double)round->weights[i] * gaps[row * round->founders->len + i];
            weight += round->weights[i];
        }
    }

    return sum / weight;
}

/* An attempt at a founder's path. */
typedef struct {
    const ScPath *path;
    guint route, moves;
    double gap; /* To the group. */
} Member;

static int by_moves(gconstpointer a, gconstpointer b) {
    return (int)((const Member *)a)->moves - (int)((const Member *)b)->moves;
}

static int by_gap(gconstpointer a, gconstpointer b) {
    const double first = ((const Member *)a)->gap;
    const double second = ((const Member *)b)->gap;
    return (first > second) - (first < second);
}

/* The most central route alone may hide a hundred moves in its loops. So the typical one is, of the more central half,
 * that whose length is nearest to the group's median. */
static Member find_typical(GArray *members) {
    g_array_sort(members, by_moves);
    const int median = (int)g_array_index(members, Member, (members->len - 1) / 2).moves;

    g_array_sort(members, by_gap);
    const double middle_gap = g_array_index(members, Member, (members->len - 1) / 2).gap;

    Member best = g_array_index(members, Member, 0);
    for (guint i = 1; i < members->len; i++) {
        const Member member = g_array_index(members, Member, i);
        if (member.gap <= middle_gap && abs((int)member.moves - median) < abs((int)best.moves - median))
            best = member;
    }

    return best;
}

static ScStrategy describe_group(const Round *round, const ScRoutes *routes, guint group) {
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(Member));
    double sum = 0;
    double weight = 0;

    for (guint i = 0; i < round->founders->len; i++) {
        if (round->groups[i] != group)
            continue;

        Member member = {.path = sc_path_at(round->founders, i), .gap = gap_to_group(round, round->mutual, i, group)};
        for (guint j = 0; j < member.path->routes->len; j++) {
            member.route = g_array_index(member.path->routes, guint, j);
            member.moves = routes->routes[member.route].attempt->n_moves;
            g_array_append_val(members, member);
        }

        sum += round->weights[i] * member.gap;
        weight += round->weights[i];
    }

    const Member typical = find_typical(members);
    return (ScStrategy){.typical = typical.route, .path = g_array_ref(typical.path->nodes), .spread = sum / weight};
}

/* The group that a path clearly follows, or 0. `is_stray` says whether it lies far from all. */
static guint group_to_join(const Round *round, const ScStrategy *found, guint row, gboolean *is_stray) {
    guint nearest = 0;
    double least = INFINITY;
    double next = INFINITY;

    *is_stray = TRUE;
    for (guint group = 1; group <= round->n_groups; group++) {
        const double gap = gap_to_group(round, round->gaps, row, group);
        *is_stray &= gap > found[group - 1].spread + SC_LEAST_GAP;
        next = fmin(next, fmax(gap, least));
        if (gap < least) {
            least = gap;
            nearest = group;
        }
    }

    if (*is_stray || next - least < CLEARLY_NEARER)
        return 0;
    return nearest;
}

/* Adds the round's groups as strategies. Unsolved paths that lie far from all of them go to `strays`, if it is given.
 * Founders of an unsplit round were never compared, so they are tested like any other path. */
static void end_round(const Round *round, gboolean trusts_founders, ScStrategies *strategies, GPtrArray *strays) {
    const guint before = strategies->count;
    for (guint group = 1; group <= round->n_groups; group++)
        strategies->items[strategies->count++] = describe_group(round, strategies->routes, group);

    for (guint i = 0; i < round->paths->len; i++) {
        ScPath *path = sc_path_at(round->paths, i);
        gboolean is_stray = FALSE;
        guint group = 0;
        if (trusts_founders && i < round->founders->len)
            group = round->groups[i];
        if (group == 0 || group > round->n_groups)
            group = group_to_join(round, strategies->items + before, i, &is_stray);

        if (group != 0)
            path->group = before + group;
        else if (strays && is_stray && !path->is_solved)
            g_ptr_array_add(strays, path);
    }
}

static gboolean group_solved(ScStrategies *strategies, const GPtrArray *paths, GPtrArray *strays, const ScJob *job,
                             GError **error) {
    g_autoptr(GPtrArray) solved = g_ptr_array_new();
    g_autoptr(GPtrArray) unsolved = g_ptr_array_new();
    for (guint i = 0; i < paths->len; i++) {
        ScPath *path = sc_path_at(paths, i);
        if (path->is_solved)
            g_ptr_array_add(solved, path);
        else if (path->nodes->len > LEAST_MOVES)
            g_ptr_array_add(unsolved, path);
    }

    if (solved->len == 0) {
        g_ptr_array_extend(strays, unsolved, NULL, NULL);
        return TRUE;
    }

    g_auto(Round) round = {0};
    if (!begin_round(&round, strategies->routes->space, solved, unsolved, job, error))
        return FALSE;

    const ScItems items = items_of(&round, total_weight(solved));
    round.n_groups = sc_linkage_split(&items, round.groups, &strategies->silhouette);

    const gboolean is_split = round.n_groups > 0;
    for (guint i = 0; !is_split && i < items.count; i++)
        round.n_groups = round.groups[i] = 1;

    end_round(&round, is_split, strategies, strays);
    return TRUE;
}

static gboolean group_strays(ScStrategies *strategies, const GPtrArray *strays, const ScJob *job, GError **error) {
    if (total_weight(strays) < LEAST_ATTEMPTS)
        return TRUE;

    g_auto(Round) round = {0};
    if (!begin_round(&round, strategies->routes->space, strays, NULL, job, error))
        return FALSE;

    const ScItems items = items_of(&round, strategies->n_valid);
    const guint n_groups = sc_linkage_gather(&items, round.groups);
    round.n_groups = MIN(n_groups, SC_MAX_STRATEGIES - strategies->count);

    end_round(&round, TRUE, strategies, NULL);
    return TRUE;
}

static void count_attempts(ScStrategies *strategies, const GPtrArray *paths) {
    for (guint i = 0; i < paths->len; i++) {
        const ScPath *path = sc_path_at(paths, i);
        if (path->group == 0) {
            strategies->n_unassigned += sc_path_weight(path);
            continue;
        }

        ScStrategy *strategy = &strategies->items[path->group - 1];
        strategy->attempts += sc_path_weight(path);
        if (path->is_solved)
            strategy->solved += sc_path_weight(path);
    }
}

static void number_by_size(ScStrategies *strategies, const GPtrArray *paths) {
    const ScStrategies unsorted = *strategies;
    guint8 numbers[SC_MAX_STRATEGIES + 1] = {SC_NO_STRATEGY};

    for (guint i = 0; i < unsorted.count; i++) {
        const guint attempts = unsorted.items[i].attempts;
        guint place = 0;
        for (guint j = 0; j < unsorted.count; j++)
            place += unsorted.items[j].attempts > attempts || (unsorted.items[j].attempts == attempts && j < i);

        strategies->items[place] = unsorted.items[i];
        numbers[i + 1] = place + 1;
    }

    for (guint i = 0; i < paths->len; i++) {
        const ScPath *path = sc_path_at(paths, i);
        for (guint j = 0; j < path->routes->len; j++)
            strategies->of_route[g_array_index(path->routes, guint, j)] = numbers[path->group];
    }
}

ScStrategies *sc_strategies_new(ScRoutes *routes, const ScJob *job, GError **error) {
    g_return_val_if_fail(routes != NULL, NULL);

    g_autoptr(ScStrategies) strategies = g_atomic_rc_box_new0(ScStrategies);
    strategies->routes = sc_routes_ref(routes);
    strategies->of_route = g_new0(guint8, routes->n_routes + 1);
    strategies->silhouette = NAN;
    for (guint i = 0; i < routes->n_routes; i++)
        strategies->n_valid += routes->routes[i].attempt->valid != FALSE;

    /* The missing part of a space may hold a shorter way between any two states. */
    if (!sc_space_is_whole(routes->space) || strategies->n_valid == 0) {
        strategies->n_unassigned = strategies->n_valid;
        return g_steal_pointer(&strategies);
    }

    g_autoptr(GPtrArray) paths = sc_paths_find(routes);
    g_autoptr(GPtrArray) strays = g_ptr_array_new();
    if (!group_solved(strategies, paths, strays, job, error) || !group_strays(strategies, strays, job, error))
        return NULL;

    count_attempts(strategies, paths);
    number_by_size(strategies, paths);
    return g_steal_pointer(&strategies);
}

ScStrategies *sc_strategies_ref(ScStrategies *strategies) {
    return g_atomic_rc_box_acquire(strategies);
}

static void clear_strategies(ScStrategies *strategies) {
    for (guint i = 0; i < strategies->count; i++)
        g_array_unref(strategies->items[i].path);

    g_free(strategies->of_route);
    sc_routes_unref(strategies->routes);
}

void sc_strategies_unref(ScStrategies *strategies) {
    g_atomic_rc_box_release_full(strategies, (GDestroyNotify)clear_strategies);
}

gboolean sc_strategies_keep(const ScStrategies *strategies, const char *number, guint8 *flags, GError **error) {
    g_return_val_if_fail(strategies != NULL && number != NULL && flags != NULL, FALSE);

    if (!sc_space_is_whole(strategies->routes->space))
        return sc_fail(error, SC_ERROR_INPUT, N_("strategies are unknown in a truncated space or a sample"));
    if (strategies->count == 0)
        return sc_fail(error, SC_ERROR_INPUT, N_("the level has no strategies"));

    int wanted = 0;
    if (!sc_number_parse_int(number, &wanted) || wanted < 1 || (guint)wanted > strategies->count)
        return sc_fail(error, SC_ERROR_INPUT, N_("there is no strategy “%s”; they are numbered from 1 to %u"), number,
                       strategies->count);

    for (guint i = 0; i < strategies->routes->n_routes; i++)
        flags[i] &= strategies->of_route[i] == wanted;
    return TRUE;
}
