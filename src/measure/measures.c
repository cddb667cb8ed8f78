#include "measure/measures.h"

#include "base/error.h"
#include "puzzles/registry.h"

/* Each function is called as its column is, and sc_measures says what that means. */

static ScValue nodes(const ScProfile *profile) {
    return sc_int(sc_space_n_nodes(profile->space));
}

static ScValue nodf(const ScProfile *profile) {
    return sc_int(sc_space_n_nodes(profile->space) - profile->space->n_finals);
}

static ScValue finals(const ScProfile *profile) {
    return sc_int(profile->space->n_finals);
}

static ScValue dead(const ScProfile *profile) {
    guint32 count = 0;
    for (ScNode node = 0; node < sc_space_n_nodes(profile->space); node++)
        count += sc_space_is_dead(profile->space, node);
    return sc_int(count);
}

static ScValue edges(const ScProfile *profile) {
    return sc_int(sc_graph_n_edges(profile->space->graph));
}

static ScValue lsp(const ScProfile *profile) {
    return sc_distance_value(profile->space->lsp);
}

static ScValue avlsp(const ScProfile *profile) {
    return sc_real(profile->final_distances / profile->space->n_finals);
}

static ScValue avdg(const ScProfile *profile) {
    return sc_real(profile->all.moves / profile->all.not_final);
}

static ScValue avdgop(const ScProfile *profile) {
    return sc_real(profile->optimal_moves / profile->optimal.not_final);
}

static ScValue avdgog(const ScProfile *profile) {
    return sc_real(profile->optimal.moves / profile->optimal.not_final);
}

static ScValue br(const ScProfile *profile) {
    return sc_real(profile->wrong_move_shares / profile->optimal.not_final);
}

static ScValue sp(const ScProfile *profile) {
    return sc_count(profile->n_solutions);
}

static ScValue sppf(const ScProfile *profile) {
    return sc_real(profile->solutions_per_final);
}

static ScValue sppf_published(const ScProfile *profile) {
    return sc_real(profile->solutions_per_nearest_final);
}

static ScValue cars(const ScProfile *profile) {
    return sc_int(profile->space->level->puzzle->facts.count_pieces(profile->space->level));
}

static ScValue fields(const ScProfile *profile) {
    return sc_int(profile->space->level->puzzle->facts.count_occupied_cells(profile->space->level));
}

static ScValue mc(const ScProfile *profile) {
    return sc_real(profile->all.movable_pieces / profile->all.not_final);
}

static ScValue mcop(const ScProfile *profile) {
    return sc_real(profile->optimal.movable_pieces / profile->optimal.not_final);
}

static ScValue cm(const ScProfile *profile) {
    return sc_real(profile->counterintuitive);
}

static ScValue cmpl(const ScProfile *profile) {
    return sc_real(profile->counterintuitive / profile->space->lsp);
}

static ScValue cm_published(const ScProfile *profile) {
    return sc_real(profile->counterintuitive_published);
}

static ScValue cmpl_published(const ScProfile *profile) {
    return sc_real(profile->counterintuitive_published / profile->space->lsp);
}

static gboolean has_pieces(const ScPuzzle *puzzle) {
    return puzzle->facts.count_pieces && puzzle->facts.count_occupied_cells && puzzle->facts.count_movable_pieces;
}

static gboolean can_lose(const ScPuzzle *puzzle) {
    return puzzle->rules.can_lose;
}

static gboolean has_intuition(const ScPuzzle *puzzle) {
    return puzzle->facts.is_counterintuitive != NULL;
}

enum {
    WHOLE = SC_NEEDS_WHOLE_SPACE,
    OPTIMAL = SC_NEEDS_OPTIMAL_SUBGRAPH,
    WHOLE_MEAN = SC_NEEDS_WHOLE_SPACE | SC_NEEDS_A_MOVE,
    OPTIMAL_MEAN = SC_NEEDS_OPTIMAL_SUBGRAPH | SC_NEEDS_A_MOVE,
};

const ScMeasure sc_measures[] = {
    {.name = "nodes",
     .description = N_("States that can be reached"),
     .type = SC_TYPE_INT,
     .needs = WHOLE,
     .compute = nodes},
    {.name = "nodf",
     .description = N_("States that are not final"),
     .type = SC_TYPE_INT,
     .needs = WHOLE,
     .compute = nodf},
    {.name = "edges",
     .description = N_("Moves; one that can be undone counts once"),
     .type = SC_TYPE_INT,
     .needs = WHOLE,
     .compute = edges},
    {.name = "lsp", .description = N_("Moves of an optimal solution"), .type = SC_TYPE_INT, .compute = lsp},
    {.name = "avlsp",
     .description = N_("Mean distance from the start to a final state"),
     .type = SC_TYPE_REAL,
     .needs = WHOLE_MEAN,
     .compute = avlsp},
    {.name = "avdg",
     .description = N_("Mean number of moves from a state"),
     .type = SC_TYPE_REAL,
     .needs = WHOLE_MEAN,
     .compute = avdg},
    {.name = "avdgop",
     .description = N_("Mean number of optimal moves from an optimal state"),
     .type = SC_TYPE_REAL,
     .needs = OPTIMAL_MEAN,
     .compute = avdgop},
    {.name = "avdgog",
     .description = N_("Mean number of all moves from an optimal state"),
     .type = SC_TYPE_REAL,
     .needs = OPTIMAL_MEAN,
     .compute = avdgog},
    {.name = "br",
     .description = N_("Mean share of moves that leave the optimal paths"),
     .type = SC_TYPE_REAL,
     .needs = OPTIMAL_MEAN,
     .compute = br},
    {.name = "sp", .description = N_("Optimal solutions"), .type = SC_TYPE_COUNT, .needs = OPTIMAL, .compute = sp},
    {.name = "sppf",
     .description = N_("Optimal solutions for each final state"),
     .type = SC_TYPE_REAL,
     .needs = WHOLE_MEAN,
     .compute = sppf},
    {.name = "cars",
     .description = N_("Pieces on the board"),
     .type = SC_TYPE_INT,
     .compute = cars,
     .applies = has_pieces},
    {.name = "fields",
     .description = N_("Cells that pieces cover"),
     .type = SC_TYPE_INT,
     .compute = fields,
     .applies = has_pieces},
    {.name = "mc",
     .description = N_("Mean number of pieces that can move"),
     .type = SC_TYPE_REAL,
     .needs = WHOLE_MEAN,
     .compute = mc,
     .applies = has_pieces},
    {.name = "mcop",
     .description = N_("Mean number of pieces that can move in an optimal state"),
     .type = SC_TYPE_REAL,
     .needs = OPTIMAL_MEAN,
     .compute = mcop,
     .applies = has_pieces},
    {.name = "cm",
     .description = N_("Mean number of counterintuitive moves in an optimal solution"),
     .type = SC_TYPE_REAL,
     .needs = OPTIMAL_MEAN,
     .compute = cm,
     .applies = has_intuition},
    {.name = "cmpl",
     .description = N_("Share of optimal moves that are counterintuitive: cm ÷ lsp"),
     .type = SC_TYPE_REAL,
     .needs = OPTIMAL_MEAN,
     .compute = cmpl,
     .applies = has_intuition},
    {.name = "sppf_published",
     .description = N_("sppf as in Bockholt’s Table 4: for the nearest final states only"),
     .type = SC_TYPE_REAL,
     .needs = OPTIMAL_MEAN,
     .compute = sppf_published},
    {.name = "cm_published",
     .description = N_("cm as in Bockholt’s Table 4: a move weighs the paths onward from it"),
     .type = SC_TYPE_REAL,
     .needs = OPTIMAL_MEAN,
     .compute = cm_published,
     .applies = has_intuition},
    {.name = "cmpl_published",
     .description = N_("cm_published ÷ lsp"),
     .type = SC_TYPE_REAL,
     .needs = OPTIMAL_MEAN,
     .compute = cmpl_published,
     .applies = has_intuition},
    {.name = "finals", .description = N_("Final states"), .type = SC_TYPE_INT, .needs = WHOLE, .compute = finals},
    {.name = "dead",
     .description = N_("States with no way to the goal"),
     .type = SC_TYPE_INT,
     .needs = WHOLE,
     .compute = dead,
     .applies = can_lose},
    {.name = NULL},
};

const ScMeasure *sc_measure_find(const char *name) {
    g_return_val_if_fail(name != NULL, NULL);

    for (const ScMeasure *measure = sc_measures; measure->name; measure++)
        if (g_str_equal(measure->name, name))
            return measure;

    return g_str_equal(name, sc_predicted_moves_measure.name) ? &sc_predicted_moves_measure : NULL;
}

const char *sc_measure_description(const char *name) {
    g_return_val_if_fail(name != NULL, NULL);

    const ScMeasure *measure = sc_measure_find(name);
    if (measure)
        return _(measure->description);

    const ScTrait *trait = sc_trait_find(name);
    return trait ? _(trait->description) : NULL;
}

gboolean sc_measure_applies(const ScMeasure *measure, const ScPuzzle *puzzle) {
    g_return_val_if_fail(measure != NULL && puzzle != NULL, FALSE);

    const gboolean is_only_sampled = puzzle->rules.moves_to_goal != NULL;
    if (is_only_sampled && measure->needs != 0)
        return FALSE;

    return !measure->applies || measure->applies(puzzle);
}

ScValue sc_measure_value(const ScMeasure *measure, const ScProfile *profile) {
    g_return_val_if_fail(measure != NULL && profile != NULL, SC_UNKNOWN);

    const ScSpace *space = profile->space;
    guint met = 0;
    if (!space->truncated)
        met |= SC_NEEDS_WHOLE_SPACE;
    if (space->optimal_known && sc_distance_is_finite(space->lsp))
        met |= SC_NEEDS_OPTIMAL_SUBGRAPH;
    if (space->lsp > 0)
        met |= SC_NEEDS_A_MOVE;

    const guint unmet = measure->needs & ~met;
    return unmet == 0 ? measure->compute(profile) : SC_UNKNOWN;
}
