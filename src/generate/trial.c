#include "generate/trial.h"

#include "base/error.h"
#include "generate/component.h"
#include "generate/found.h"
#include "generate/refine.h"
#include "generate/scatter.h"

/* Effort is counted in states, so that a trial is the same on every machine. */
enum { TRIAL_EFFORT = 10000000, EFFORT_PER_BOARD = 200, USUAL_LARGEST_COMPONENT = 12000 };

/* Scores and temperatures are in moves. */
static const double miss_weight = 15;

typedef struct {
    double hot, cold;
    /* How strongly the walk prefers small components: they are quick to judge, and their pieces hinder each other most.
     */
    double thrift;
    ScChangeOdds odds;
} Walk;

/* Length comes soonest from exchanging pieces. Other measures need their number and the component's size to vary. */
static const Walk for_length = {2.2, 1.2, 3, {1, 1, 8, 8}}, for_measures = {3.5, 1.5, 2.5, {1, 1, 1, 1}};

typedef struct {
    ScComponent component;
    ScNode start;
    double score; /* Minus infinity if it has no solution, or too many states. */
    gboolean wanted;
} Candidate;

typedef struct {
    const ScOrder *order;
    const ScJob *job;
    ScRange moves;
    guint32 largest_component;
    ScRandom random;
    const Walk *walk;
    double effort;
    char *name;
    ScTrial *result;
    ScDistance kept_moves;
} Attempt;

static void candidate_free(Candidate *candidate) {
    sc_component_clear(&candidate->component);
    g_free(candidate);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Candidate, candidate_free)

static double effort_of(const Candidate *candidate) {
    return EFFORT_PER_BOARD + candidate->component.search.states.count;
}

/* Annealing passes over large components unless the order needs them. The baseline takes each one whole. */
static guint32 largest_component(const ScOrder *order) {
    double states = order->method == SC_METHOD_ANNEAL ? USUAL_LARGEST_COMPONENT : INFINITY;
    for (const ScRange *range = order->ranges; range < order->ranges + order->n_ranges; range++)
        if (range->measure->type == SC_TYPE_INT)
            states = MAX(states, 4 * range->least);
    return (guint32)MIN(states, order->max_states);
}

/* 0 within the range, and otherwise the logarithm of the factor by which the value misses it. */
static double miss(const ScRange *range, double value) {
    const double offset = range->measure->type == SC_TYPE_REAL ? 0.1 : 1;
    return isnan(value) ? 1 : fabs(log((value + offset) / (CLAMP(value, range->least, range->most) + offset)));
}

static ScSpace *explore(Attempt *attempt, ScLevel *level, guint32 max_states, GError **error) {
    ScSpace *space = sc_space_explore(level, &(ScExploreOptions){max_states}, attempt->job, error);
    attempt->effort += space ? 2.0 * sc_space_n_nodes(space) : 0;
    return space;
}

/* Of all ranges but that of the solution's length. */
static double sum_misses(const Attempt *attempt, const ScProfile *profile) {
    const ScOrder *order = attempt->order;
    double misses = 0;
    for (const ScRange *range = order->ranges; range < order->ranges + order->n_ranges; range++)
        if (range->measure != attempt->moves.measure)
            misses += miss(range, sc_value_number(sc_measure_value(range->measure, profile)));
    return misses;
}

/* The farthest state, or a nearer one if that is too hard. */
static ScNode choose_start(Attempt *attempt, const ScComponent *component) {
    if (component->hardest <= attempt->moves.most)
        return component->farthest;
    ScNode node = sc_random_below(&attempt->random, component->search.states.count);
    while (component->to_goal[node] != attempt->moves.most)
        node = (node + 1) % component->search.states.count;
    return node;
}

static ScLevel *build(const Attempt *attempt, ScDraft draft, GError **error) {
    for (guint i = SC_DRAFT_HERO + 1; i < draft.n_pieces; i++)
        draft.pieces[i].name = NULL;
    return sc_draft_build(&draft, attempt->order->puzzle, attempt->name, &attempt->order->conventions, error);
}

static gboolean needs_measures(const ScOrder *order) {
    return order->n_ranges > 1 || (order->n_ranges && !g_str_equal(order->ranges[0].measure->name, "lsp"));
}

static gboolean judge(Attempt *attempt, Candidate *candidate, GError **error) {
    const ScOrder *order = attempt->order;
    const ScComponent *component = &candidate->component;
    double misses = 0;
    candidate->start = choose_start(attempt, component);
    if (needs_measures(order)) {
        g_autoptr(ScLevel) level = build(attempt, sc_component_draft(component, candidate->start), error);
        g_autoptr(ScSpace) space = level ? explore(attempt, level, attempt->largest_component, error) : NULL;
        if (!space)
            return FALSE;
        g_auto(ScProfile) profile = sc_profile_new(space);
        misses = sum_misses(attempt, &profile);
    }
    const double enough = order->n_ranges ? attempt->moves.least : INFINITY;
    candidate->score = MIN(component->hardest, enough) - miss_weight * misses;
    candidate->wanted = component->hardest >= attempt->moves.least && misses == 0;
    attempt->result->hardest = MAX(attempt->result->hardest, component->hardest);
    return TRUE;
}

static Candidate *evaluate(Attempt *attempt, const ScDraft *draft, GError **error) {
    const ScOrder *order = attempt->order;
    g_autoptr(Candidate) candidate = g_new0(Candidate, 1);
    candidate->score = -INFINITY;
    if (!sc_component_explore(&candidate->component, order->puzzle, draft, order->conventions,
                              attempt->largest_component, attempt->job, error))
        return NULL;
    attempt->effort += effort_of(candidate);
    if (sc_distance_is_finite(candidate->component.hardest) && !judge(attempt, candidate, error))
        return NULL;
    return g_steal_pointer(&candidate);
}

/* `*identity` stays 0 if the component is too large to tell. */
static gboolean identify(const Attempt *attempt, const ScDraft *draft, guint64 *identity, GError **error) {
    const ScOrder *order = attempt->order;
    g_auto(ScComponent) component = {0};
    if (!sc_component_explore(&component, order->puzzle, draft, order->conventions, order->max_states, attempt->job,
                              error))
        return FALSE;
    *identity = component.search.truncated ? 0 : sc_component_identity(&component);
    return TRUE;
}

static gboolean record(Attempt *attempt, const ScDraft *draft, GError **error) {
    g_autoptr(ScLevel) level = build(attempt, *draft, error);
    g_autoptr(ScSpace) space = level ? explore(attempt, level, attempt->order->max_states, error) : NULL;
    if (!space)
        return FALSE;
    g_auto(ScProfile) profile = sc_profile_new(space);
    guint64 identity = 0;
    if (sum_misses(attempt, &profile) == 0 && !identify(attempt, draft, &identity, error))
        return FALSE;
    if (identity) {
        sc_trial_clear(attempt->result);
        attempt->result->row = sc_found_row(attempt->order, &profile, identity);
        attempt->kept_moves = space->lsp;
    }
    return TRUE;
}

static gboolean record_without_idle(Attempt *attempt, const ScDraft *draft, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(ScLevel) level = build(attempt, *draft, &cause);
    g_autoptr(ScLevel) lean =
        level ? sc_level_remove_idle(level, SC_IDLE_PIECES, attempt->order->max_states, attempt->job, &cause) : NULL;
    if (lean) {
        const ScDraft rest = sc_draft_of(lean, lean->start);
        return record(attempt, &rest, error);
    }
    if (g_error_matches(cause, SC_ERROR, SC_ERROR_LIMIT))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

static gboolean keep(Attempt *attempt, const Candidate *candidate, GError **error) {
    if (!candidate->wanted || candidate->component.hardest <= attempt->kept_moves)
        return TRUE;
    const ScDraft draft = sc_component_draft(&candidate->component, candidate->start);
    if (!attempt->order->no_idle)
        return record(attempt, &draft, error);
    attempt->effort += (double)draft.n_pieces * candidate->component.search.states.count;
    return record_without_idle(attempt, &draft, error);
}

static gboolean is_over(const Attempt *attempt) {
    return attempt->effort >= TRIAL_EFFORT || (attempt->result->row && attempt->order->n_ranges);
}

/* Annealing begins with a full board that is solved. The baseline's boards are from half full to full. */
static ScDraft draw_board(Attempt *attempt) {
    const ScOrder *order = attempt->order;
    const gboolean anneals = order->method == SC_METHOD_ANNEAL;
    const double progress = anneals ? 1 : sc_random_unit(&attempt->random);
    const double cover = anneals ? 1 : 0.5 + sc_random_unit(&attempt->random) / 2;
    return sc_draft_scatter(order->puzzle->design, order->size, order->walls, progress, cover, &attempt->random);
}

/* A change is made at the start or, as often, in any state of the component. */
static ScDraft draw_neighbour(Attempt *attempt, const Candidate *current) {
    for (;;) {
        const ScNode node = sc_random_below(&attempt->random, 2)
                                ? current->start
                                : sc_random_below(&attempt->random, current->component.search.states.count);
        ScDraft draft = sc_component_draft(&current->component, node);
        if (sc_draft_mutate(attempt->order->puzzle->design, &draft, &attempt->walk->odds, &attempt->random))
            return draft;
    }
}

static gboolean accepts(Attempt *attempt, const Candidate *current, const Candidate *next) {
    if (attempt->order->method != SC_METHOD_ANNEAL || isinf(next->score))
        return FALSE;
    if (!current)
        return TRUE;
    const Walk *walk = attempt->walk;
    const double temperature = walk->hot + (walk->cold - walk->hot) * attempt->effort / TRIAL_EFFORT;
    const double growth = log(effort_of(next) / effort_of(current));
    return sc_random_unit(&attempt->random) < exp((next->score - current->score) / temperature - walk->thrift * growth);
}

static gboolean search(Attempt *attempt, GError **error) {
    g_autoptr(Candidate) current = NULL;
    while (!is_over(attempt)) {
        const ScDraft draft = current ? draw_neighbour(attempt, current) : draw_board(attempt);
        g_autoptr(Candidate) next = evaluate(attempt, &draft, error);
        if (!next || !keep(attempt, next, error))
            return FALSE;
        if (accepts(attempt, current, next)) {
            g_clear_pointer(&current, candidate_free);
            current = g_steal_pointer(&next);
        }
    }
    return TRUE;
}

gboolean sc_trial_run(const ScOrder *order, guint64 number, ScTrial *trial, const ScJob *job, GError **error) {
    g_autofree char *name = g_strdup_printf("gen-%" G_GUINT64_FORMAT "-%05" G_GUINT64_FORMAT, order->seed, number + 1);
    ScRandom stream = {sc_random_next(&(ScRandom){order->seed}) ^ number};
    Attempt attempt = {
        .order = order,
        .job = job,
        .moves = sc_order_moves(order),
        .largest_component = largest_component(order),
        .random = {sc_random_next(&stream)},
        .walk = needs_measures(order) ? &for_measures : &for_length,
        .name = name,
        .result = trial,
    };
    *trial = (ScTrial){0};
    return search(&attempt, error);
}

void sc_trial_clear(ScTrial *trial) {
    g_clear_pointer(&trial->row, sc_table_unref);
}
