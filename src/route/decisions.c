/* The chance of a decision follows from a player who picks among the open moves by weight. A wrong move weighs 1, and
 * a right one exp(a + b·log d) at distance d from the goal. The skill a and its fall b are fitted to all decisions at
 * the level, which is a logistic regression with the log odds of a blind choice as its offset. */
#include "route/decisions.h"

enum { MOST_ROUNDS = 100 };

/* A weak pull of a and b towards 0, which keeps them finite if nobody erred or all decisions have one distance. */
#define RIDGE 0.01
#define LONGEST_STEP 1.0
#define SETTLED 1e-9

typedef struct {
    double blind_odds; /* The log of right moves per wrong move. */
    double remoteness; /* log d, less its mean over the decisions. */
} Situation;

typedef struct {
    double a, b;
} Skill;

/* FALSE unless the state has both kinds of move, and the trend of each is known. */
static gboolean find_situation(const ScSpace *space, ScNode node, Situation *situation) {
    const ScAdjacency *arcs = &space->graph->arcs;
    guint n_right = 0;
    guint n_wrong = 0;

    for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++) {
        const ScTrend trend = sc_space_trend(space, node, arcs->to[arc]);
        if (trend == SC_TREND_UNKNOWN)
            return FALSE;

        n_right += trend == SC_TREND_CLOSER;
        n_wrong += trend != SC_TREND_CLOSER;
    }

    if (n_right == 0 || n_wrong == 0)
        return FALSE;

    *situation = (Situation){.blind_odds = log((double)n_right / n_wrong), .remoteness = log(space->to_goal[node])};
    return TRUE;
}

static ScDistance distance_at(const ScSpace *space, const ScRoute *route, guint step) {
    const ScNode node = route->nodes[step];
    return node == SC_NO_NODE ? SC_DISTANCE_UNKNOWN : space->to_goal[node];
}

/* An attempt that never gets nearer is charged the fewest moves that it would still need; from a dead end, after a
 * restart. Either way, one move is taken off, since the right move costs that too. */
static guint count_lost_moves(const ScSpace *space, const ScRoute *route, guint step, guint nearer_step) {
    const guint n_moves = route->attempt->n_moves;
    if (nearer_step <= n_moves)
        return nearer_step - step - 1;

    const ScDistance here = distance_at(space, route, step);
    ScDistance end = distance_at(space, route, n_moves);
    if (end == SC_UNREACHABLE)
        end = space->lsp;
    if (!sc_distance_is_finite(end) || end < here)
        end = here;

    return n_moves - step + end - here;
}

/* For each step, the first later one that is nearer the goal, or one past the last. The caller frees them. */
static guint *find_nearer_steps(const ScSpace *space, const ScRoute *route) {
    const guint n_moves = route->attempt->n_moves;
    guint *nearer = g_new(guint, n_moves + 1);

    for (guint step = n_moves + 1; step-- > 0;) {
        guint next = step + 1;
        while (next <= n_moves && distance_at(space, route, next) >= distance_at(space, route, step))
            next = nearer[next];
        nearer[step] = next;
    }
    return nearer;
}

static void add_decisions(GArray *decisions, const ScSpace *space, const ScRoute *route) {
    g_autoptr(GHashTable) decided = g_hash_table_new(NULL, NULL);
    g_autofree guint *nearer_steps = find_nearer_steps(space, route);

    for (guint step = 0; step < route->attempt->n_moves; step++) {
        const ScNode from = route->nodes[step];
        const ScNode to = route->nodes[step + 1];
        const ScTrend trend = sc_space_trend(space, from, to);
        const gboolean is_first_visit = g_hash_table_add(decided, GUINT_TO_POINTER(from));
        Situation situation;
        if (!is_first_visit && !sc_space_is_fatal(space, from, to))
            continue;
        if (trend == SC_TREND_UNKNOWN || !sc_space_has_move(space, from, to) ||
            !find_situation(space, from, &situation))
            continue;

        const ScDecision decision = {
            .from = from,
            .to = to,
            .player = route->player,
            .is_wrong = trend != SC_TREND_CLOSER,
            .lost = count_lost_moves(space, route, step, nearer_steps[step]),
        };
        g_array_append_val(decisions, decision);
    }
}

static Situation *list_situations(const ScSpace *space, const ScDecision *decisions, guint count) {
    Situation *situations = g_new0(Situation, count + 1);
    double total = 0;
    for (guint i = 0; i < count; i++) {
        find_situation(space, decisions[i].from, &situations[i]);
        total += situations[i].remoteness;
    }

    for (guint i = 0; i < count; i++)
        situations[i].remoteness -= total / count;
    return situations;
}

static double chance_of_wrong(Skill skill, Situation situation) {
    return 1 / (1 + exp(situation.blind_odds + skill.a + skill.b * situation.remoteness));
}

/* Newton's method, with short steps so that it cannot overshoot far. */
static Skill fit_skill(const ScDecision *decisions, const Situation *situations, guint count) {
    Skill skill = {0};

    for (guint round = 0; round < MOST_ROUNDS; round++) {
        Skill slope = {.a = -RIDGE * skill.a, .b = -RIDGE * skill.b};
        double aa = RIDGE;
        double ab = 0;
        double bb = RIDGE;

        for (guint i = 0; i < count; i++) {
            const double wrong = chance_of_wrong(skill, situations[i]);
            const double variance = wrong * (1 - wrong);
            const double x = situations[i].remoteness;

            slope.a += wrong - decisions[i].is_wrong;
            slope.b += (wrong - decisions[i].is_wrong) * x;
            aa += variance;
            ab += variance * x;
            bb += variance * x * x;
        }

        const double determinant = aa * bb - ab * ab;
        const Skill step = {.a = (bb * slope.a - ab * slope.b) / determinant,
                            .b = (aa * slope.b - ab * slope.a) / determinant};
        const double length = hypot(step.a, step.b);
        if (length < SETTLED)
            break;

        skill.a += step.a * fmin(1, LONGEST_STEP / length);
        skill.b += step.b * fmin(1, LONGEST_STEP / length);
    }

    return skill;
}

static int compare_decisions(gconstpointer first, gconstpointer second) {
    const ScDecision *a = first;
    const ScDecision *b = second;

    if (a->from != b->from)
        return (a->from > b->from) - (a->from < b->from);
    return (a->player > b->player) - (a->player < b->player);
}

GArray *sc_decisions_find(const ScRoutes *routes, const guint8 *included) {
    g_return_val_if_fail(routes != NULL, NULL);

    GArray *decisions = g_array_new(FALSE, FALSE, sizeof(ScDecision));
    for (guint i = 0; i < routes->n_routes; i++)
        if (routes->routes[i].attempt->valid && (!included || included[i]))
            add_decisions(decisions, routes->space, &routes->routes[i]);
    g_array_sort(decisions, compare_decisions);

    ScDecision *all = (ScDecision *)decisions->data;
    g_autofree Situation *situations = list_situations(routes->space, all, decisions->len);
    const Skill skill = fit_skill(all, situations, decisions->len);
    for (guint i = 0; i < decisions->len; i++)
        all[i].expected = chance_of_wrong(skill, situations[i]);

    return decisions;
}
