#include "puzzles/sokoban/sokoban.h"

#include "puzzles/sokoban/warehouse.h"

static void clear_level(ScLevel *level) {
    g_free(((SkLevel *)level)->cells);
}

/* The pushes of each box to its nearest goal. A box that can reach none counts as farther than any that can. */
static guint estimate(const ScLevel *level, const ScWord *state) {
    const SkLevel *floor = sk_level(level);
    guint pushes = 0;

    for (guint cell = 0; cell < floor->n_cells; cell++)
        if (sk_has_box(state, cell))
            pushes += MIN(floor->cells[cell].pushes_to_goal, floor->n_cells);
    return pushes;
}

static gboolean is_counterintuitive(const ScLevel *level, const ScWord *from, const ScWord *to) {
    return estimate(level, to) > estimate(level, from);
}

static const char *why_unsolvable(const ScLevel *level) {
    return sk_is_lost(level, level->start) ? N_("a box is stuck from the start") : NULL;
}

static const ScTrait traits[] = {
    {"boxes", SC_TYPE_INT, N_("Boxes on the board")},
    {"floor_cells", SC_TYPE_INT, N_("Cells that the man could walk on without the boxes")},
    {"dead_cells", SC_TYPE_INT, N_("Floor cells from which a box can reach no goal")},
    {NULL},
};

static void put_traits(const ScLevel *level, ScTable *table) {
    const SkLevel *floor = sk_level(level);
    guint n_dead = 0;
    for (guint cell = 0; cell < floor->n_cells; cell++)
        n_dead += floor->cells[cell].pushes_to_goal == SK_FAR;

    SC_TABLE_PUT(table, sc_int(floor->n_boxes), sc_int(floor->n_cells), sc_int(n_dead));
}

/* A log's column of goals repeats what the board shows. */
static char *join_level(const ScLevelParts *parts, GError **error) {
    return g_strdup(parts->start);
}

static const ScChoiceWords metric_words[] = {
    {.label = N_("Count Steps"), .phrase = N_("a move is a step")},
    {.label = N_("Count Pushes"), .phrase = N_("a move is a push")},
};

static const ScSetting settings[] = {
    {
        .name = "metric",
        .kind = SC_SETTING_METRIC,
        .default_value = "steps",
        .description = N_("What counts as one move"),
        .form = "steps|pushes",
        .words = metric_words,
    },
    {NULL},
};

const ScPuzzle sc_sokoban = {
    .name = "sokoban",
    .title = N_("Sokoban"),
    .built_in_levels = "level,board\n"
                       "depot-06,#######|#---.-#|#-##--#|#-#@$##|#.$--##|#######\n"
                       "depot-13,######|#-.###|#----#|#-$#-#|#-$@.#|######\n"
                       "depot-17,######|#.--@#|#-$$-#|#-.#-#|#----#|######\n"
                       "depot-23,#######|#--.-##|#$#-$-#|#@#---#|#.--###|#######\n"
                       "depot-31,######|#---##|#-$$@#|#.-#-#|#---.#|######\n"
                       "depot-35,#######|#----##|#@#.$##|#-#---#|#---$.#|#######\n"
                       "depot-42,#######|###.--#|#@$$--#|#-#-#-#|#---.-#|#######\n"
                       "depot-49,#######|#----##|#--$$@#|#.$#.-#|##-.--#|#######\n"
                       "depot-61,#######|#---###|#.-$$@#|#-#--.#|#-#-#$#|#---.-#|#######\n"
                       "depot-73,#######|#.$---#|#-$@$-#|#.-#-##|#--#--#|##--.-#|#######\n",
    .instructions = N_("Push every box onto a goal. Walk with the arrow keys, or click where the man should go. He "
                       "pushes one box at a time, and cannot pull."),
    .settings = settings,
    .rules =
        {
            .is_final = sk_is_final,
            .successors = sk_successors,
            .apply = sk_apply,
            .clear_level = clear_level,
            .can_lose = TRUE,
            .take_back = sk_take_back,
            .settle = sk_settle,
        },
    .notation =
        {
            .parse_level = sk_parse_level,
            .format_state = sk_format_state,
            .parse_state = sk_parse_state,
            .label_state = sk_label_state,
            .format_move = sk_format_move,
            .parse_move = sk_parse_move,
            .find_move = sc_level_find_successor,
            .split_route = sk_split_route,
        },
    .board =
        {
            .describe = sk_describe,
            .reach = sk_reach,
            .drag = sk_drag,
            .steer = sk_steer,
            .tap = sk_tap,
        },
    .facts =
        {
            .why_unsolvable = why_unsolvable,
            .is_lost = sk_is_lost,
            .estimate = estimate,
            .is_counterintuitive = is_counterintuitive,
            .traits = traits,
            .put_traits = put_traits,
        },
    .state_facts =
        {
            .count = sk_count_facts,
            .read = sk_read_facts,
            .say = sk_say_fact,
            .stress = sk_stress_fact,
            .say_move = sk_say_move,
        },
    .move_facts =
        {
            .shift = sk_shift_of,
            .terms = sk_terms,
            .rate = sk_rate,
        },
    .formats =
        {
            .level_keys = "xsb map",
            .move_keys = "lurd moves steps actions keys key direction",
            .start_keys = "layout xsb map",
            .read_levels = sk_read_levels,
            .has_own_format = sk_is_collection,
            .join_level = join_level,
        },
};
