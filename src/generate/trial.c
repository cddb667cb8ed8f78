/* Simulated annealing over boards. A board stands for its whole component, whose farthest state is the hardest start
 * that those pieces allow. Its score is that length, less a penalty for each measure that misses its range. A changed
 * board takes the place of the current one if it scores better, and by chance if it scores worse; the chance shrinks
 * as the effort is spent. The method "random" is the baseline: it judges boards in the same way, but draws each anew.
 */
#include "generate/trial.h"

#include "base/error.h"
#include "generate/component.h"
#include "generate/found.h"
#include "generate/refine.h"
#include "generate/scatter.h"

/* Effort is counted in states, so that a trial is the same on every machine. */
enum {
    TRIAL_EFFORT = 10000000,
    EFFORT_PER_BOARD = 200,
    EFFORT_PER_PREDICTION = 30000,
    USUAL_LARGEST_COMPONENT = 12000
};

/* Scores and temperatures are in moves. */
static const double miss_weight = 15;

typedef struct {
    double hot;  /* The temperature at the start. */
    double cold; /* At the end. */
    /* How strongly the walk prefers small components: they are quick to judge, and their pieces hinder each other most.
     */
    double thrift;
    ScChangeOdds odds;
} Walk;

/* Length comes soonest from exchanging pieces. Other measures need their number and the component's size to vary. */
static const Walk for_length = {
    .hot = 2.2,
    .cold = 1.2,
    .thrift = 3,
    .odds = {.add = 1, .remove = 1, .replace = 8, .force = 8},
};
static const Walk for_measures = {
    .hot = 3.5,
    .cold = 1.5,
    .thrift = 2.5,
    .odds = {.add = 1, .remove = 1, .replace = 1, .force = 1},
};

typedef struct {
    ScComponent component;
    ScNode start;
    double score; /* Minus infinity if it has no solution, or too many states. */
    gboolean wanted;
} Candidate;

typedef struct {
    const ScLevelRequest *request;
    const ScJob *job;
    ScRange moves;
    guint32 largest_component;
    ScRandom random;
    const Walk *walk;
    double effort;
    char *name;
    ScTrial *result;
    ScDistance kept_moves; /* The solution's length in the result's row. */
} Search;

static void candidate_free(Candidate *candidate) {
    sc_component_clear(&candidate->component);
    g_free(candidate);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Candidate, candidate_free)

static double effort_of(const Candidate *candidate) {
    return EFFORT_PER_BOARD + candidate->component.search.states.count;
}

/* Annealing passes over large components unless the request needs them. The baseline takes each one whole. */
static guint32 largest_component(const ScLevelRequest *request) {
    double states = request->method == SC_METHOD_ANNEAL ? USUAL_LARGEST_COMPONENT : INFINITY;
    for (const ScRange *range = request->ranges; range < request->ranges + request->n_ranges; range++)
        if (range->measure->type == SC_TYPE_INT)
            states = MAX(states, 4 * range->least);
    return (guint32)MIN(states, request->max_states);
}

/* 0 within the range, and otherwise the logarithm of the factor by which the value misses it. */
static double miss(const ScRange *range, double value) {
    if (isnan(value))
        return 1;

    /* The offset keeps the factor finite where either is 0. */
    const double offset = range->measure->type == SC_TYPE_REAL ? 0.1 : 1;
    const double nearest_allowed = CLAMP(value, range->least, range->most);
    return fabs(log((value + offset) / (nearest_allowed + offset)));
}

/* Of all ranges but that of the solution's length. A prediction is slow, so a level that is too short misses it unseen.
 */
static double sum_misses(Search *search, const ScProfile *profile) {
    const ScLevelRequest *request = search->request;
    double misses = 0;

    for (const ScRange *range = request->ranges; range < request->ranges + request->n_ranges; range++) {
        const gboolean is_prediction = range->measure == &sc_predicted_moves_measure;
        if (is_prediction && profile->space->lsp < search->moves.least) {
            misses += miss(range, NAN);
        } else if (range->measure != search->moves.measure) {
            misses += miss(range, sc_value_number(sc_measure_value(range->measure, profile)));
            search->effort += is_prediction * EFFORT_PER_PREDICTION;
        }
    }

    return misses;
}

/* The farthest state, or a nearer one if that is too hard. */
static ScNode choose_start(Search *search, const ScComponent *component) {
    if (component->hardest <= search->moves.most)
        return component->farthest;

    ScNode node = sc_random_below(&search->random, component->search.states.count);
    while (component->to_goal[node] != search->moves.most)
        node = (node + 1) % component->search.states.count;
    return node;
}

/* The pieces get fresh names. */
static ScLevel *build_level(const Search *search, ScDraft draft, GError **error) {
    for (guint i = SC_DRAFT_HERO + 1; i < draft.n_pieces; i++)
        draft.pieces[i].name = NULL;

    return sc_draft_build(&draft, search->request->puzzle, search->name, &search->request->conventions, error);
}

static ScSpace *explore(Search *search, const ScDraft *draft, guint32 max_states, GError **error) {
    g_autoptr(ScLevel) level = build_level(search, *draft, error);
    if (!level)
        return NULL;

    const ScExploreOptions options = {.max_states = max_states};
    ScSpace *space = sc_space_explore(level, &options, search->job, error);
    if (space)
        search->effort += 2.0 * sc_space_n_nodes(space);

    return space;
}

/* Whether anything but the solution's length has a range. */
static gboolean needs_measures(const ScLevelRequest *request) {
    for (guint i = 0; i < request->n_ranges; i++)
        if (!g_str_equal(request->ranges[i].measure->name, "lsp"))
            return TRUE;

    return FALSE;
}

static gboolean judge(Search *search, Candidate *candidate, GError **error) {
    const ScComponent *component = &candidate->component;
    candidate->start = choose_start(search, component);

    double misses = 0;
    if (needs_measures(search->request)) {
        const ScDraft draft = sc_component_draft(component, candidate->start);
        g_autoptr(ScSpace) space = explore(search, &draft, search->largest_component, error);
        if (!space)
            return FALSE;

        g_auto(ScProfile) profile = sc_profile_new(space);
        misses = sum_misses(search, &profile);
    }

    /* Length beyond what was ordered earns nothing. */
    const double enough = search->request->n_ranges > 0 ? search->moves.least : INFINITY;
    candidate->score = MIN(component->hardest, enough) - miss_weight * misses;
    candidate->wanted = component->hardest >= search->moves.least && misses == 0;
    search->result->hardest = MAX(search->result->hardest, component->hardest);
    return TRUE;
}

static Candidate *evaluate(Search *search, const ScDraft *draft, GError **error) {
    const ScLevelRequest *request = search->request;
    g_autoptr(Candidate) candidate = g_new0(Candidate, 1);
    candidate->score = -INFINITY;
    if (!sc_component_explore(&candidate->component, request->puzzle, draft, request->conventions,
                              search->largest_component, search->job, error))
        return NULL;

    search->effort += effort_of(candidate);
    if (sc_distance_is_finite(candidate->component.hardest) && !judge(search, candidate, error))
        return NULL;

    return g_steal_pointer(&candidate);
}

/* `*identity` stays 0 if the component is too large to tell. */
static gboolean identify(const Search *search, const ScDraft *draft, guint64 *identity, GError **error) {
    const ScLevelRequest *request = search->request;
    g_auto(ScComponent) component = {0};
    if (!sc_component_explore(&component, request->puzzle, draft, request->conventions, request->max_states,
                              search->job, error))
        return FALSE;

    *identity = component.search.truncated ? 0 : sc_component_identity(&component);
    return TRUE;
}

/* Makes the board the trial's result, if its whole space still meets the request. */
static gboolean record(Search *search, const ScDraft *draft, GError **error) {
    g_autoptr(ScSpace) space = explore(search, draft, search->request->max_states, error);
    if (!space)
        return FALSE;

    g_auto(ScProfile) profile = sc_profile_new(space);
    if (sum_misses(search, &profile) != 0)
        return TRUE;

    guint64 identity = 0;
    if (!identify(search, draft, &identity, error))
        return FALSE;
    if (identity == 0)
        return TRUE;

    sc_trial_clear(search->result);
    search->result->row = sc_found_row(search->request, &profile, identity);
    search->kept_moves = space->lsp;
    return TRUE;
}

static gboolean record_without_idle(Search *search, const ScDraft *draft, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(ScLevel) level = build_level(search, *draft, &cause);
    g_autoptr(ScLevel) lean = NULL;
    if (level)
        lean = sc_level_remove_idle(level, SC_IDLE_PIECES, search->request->max_states, search->job, &cause);

    if (lean) {
        const ScDraft rest = sc_draft_of(lean, lean->start);
        return record(search, &rest, error);
    }

    /* With fewer pieces a board may pass the limit of states. It is then passed over. */
    if (g_error_matches(cause, SC_ERROR, SC_ERROR_LIMIT))
        return TRUE;

    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

static gboolean keep_if_best(Search *search, const Candidate *candidate, GError **error) {
    if (!candidate->wanted || candidate->component.hardest <= search->kept_moves)
        return TRUE;

    const ScDraft draft = sc_component_draft(&candidate->component, candidate->start);
    if (!search->request->no_idle)
        return record(search, &draft, error);

    search->effort += (double)draft.n_pieces * candidate->component.search.states.count;
    return record_without_idle(search, &draft, error);
}

/* A request without ranges is never met: it asks for the hardest level that the effort allows. */
static gboolean is_over(const Search *search) {
    const gboolean is_order_met = search->result->row && search->request->n_ranges > 0;
    return is_order_met || search->effort >= TRIAL_EFFORT;
}

/* Annealing begins with a full board that is solved. The baseline's boards are from half full to full. */
static ScDraft draw_board(Search *search) {
    const ScLevelRequest *request = search->request;
    double progress = 1;
    double cover = 1;

    if (request->method == SC_METHOD_RANDOM) {
        progress = sc_random_unit(&search->random);
        cover = 0.5 + sc_random_unit(&search->random) / 2;
    }

    return sc_draft_scatter(request->puzzle->design, request->size, request->walls, progress, cover, &search->random);
}

/* A change is made at the start or, as often, in any state of the component. */
static ScDraft draw_neighbour(Search *search, const Candidate *current) {
    for (;;) {
        ScNode node = current->start;
        if (sc_random_below(&search->random, 2) == 0)
            node = sc_random_below(&search->random, current->component.search.states.count);

        ScDraft draft = sc_component_draft(&current->component, node);
        if (sc_draft_mutate(search->request->puzzle->design, &draft, &search->walk->odds, &search->random))
            return draft;
    }
}

static gboolean accepts(Search *search, const Candidate *current, const Candidate *next) {
    if (search->request->method != SC_METHOD_ANNEAL || isinf(next->score))
        return FALSE;
    if (!current)
        return TRUE;

    const Walk *walk = search->walk;
    const double temperature = walk->hot + (walk->cold - walk->hot) * search->effort / TRIAL_EFFORT;
    const double growth = log(effort_of(next) / effort_of(current));
    return sc_random_unit(&search->random) < exp((next->score - current->score) / temperature - walk->thrift * growth);
}

static gboolean run_search(Search *search, GError **error) {
    g_autoptr(Candidate) current = NULL;

    while (!is_over(search)) {
        const ScDraft draft = current ? draw_neighbour(search, current) : draw_board(search);
        g_autoptr(Candidate) next = evaluate(search, &draft, error);
        if (!next || !keep_if_best(search, next, error))
            return FALSE;

        if (accepts(search, current, next)) {
            g_clear_pointer(&current, candidate_free);
            current = g_steal_pointer(&next);
        }
    }

    return TRUE;
}

/* Mixed before and after the number goes in, so that neighbouring seeds and trials get unrelated numbers. */
static ScRandom random_for_trial(guint64 seed, guint64 number) {
    ScRandom of_run = {.state = seed};
    ScRandom of_trial = {.state = sc_random_next(&of_run) ^ number};

    return (ScRandom){.state = sc_random_next(&of_trial)};
}

gboolean sc_trial_run(const ScLevelRequest *request, guint64 number, ScTrial *trial, const ScJob *job, GError **error) {
    g_return_val_if_fail(request != NULL && trial != NULL, FALSE);

    g_autofree char *name =
        g_strdup_printf("gen-%" G_GUINT64_FORMAT "-%05" G_GUINT64_FORMAT, request->seed, number + 1);
    Search search = {
        .request = request,
        .job = job,
        .moves = sc_level_request_moves(request),
        .largest_component = largest_component(request),
        .random = random_for_trial(request->seed, number),
        .walk = needs_measures(request) ? &for_measures : &for_length,
        .name = name,
        .result = trial,
    };

    *trial = (ScTrial){0};
    return run_search(&search, error);
}

void sc_trial_clear(ScTrial *trial) {
    g_clear_pointer(&trial->row, sc_table_unref);
}
