#include "puzzles/rush-hour/rush-hour.h"

#include "base/error.h"
#include "puzzles/rush-hour/lot.h"

enum { METRIC, GOAL };
enum { GOAL_CLEAR, GOAL_EXIT };
enum { RED, ORIGIN };

static const ScChoiceWords goal_words[] = {
    [GOAL_CLEAR] = {.label = N_("A Clear Way to the Exit"), .phrase = N_("the goal is a clear exit")},
    [GOAL_EXIT] = {.label = N_("Reaching the Exit"), .phrase = N_("the goal is reaching the exit")},
};

static const ScSetting settings[] = {
    [METRIC] = SC_SLIDING_METRIC,
    [GOAL] = {.name = "goal",
              .kind = SC_SETTING_GOAL,
              .default_value = "clear",
              .description = N_("What counts as solved"),
              .form = "clear|exit",
              .words = goal_words},
    {NULL},
};

static gboolean check_origin(const char *value, GError **error) {
    guint index = 0;
    return sc_choose("--origin", value, (const char *const[]){"auto", "0", "1", NULL}, &index, error);
}

static const ScSetting reading_settings[] = {
    [RED] = SC_SLIDING_RED,
    [ORIGIN] = {.name = "origin",
                .kind = SC_SETTING_READING,
                .description = N_("The first row and column of a list of pieces"),
                .form = "0|1",
                .check = check_origin},
    {NULL},
};

gboolean rh_must_reach_exit(const ScConventions *conventions) {
    return sc_settings_choice(conventions->settings, &settings[GOAL]) == GOAL_EXIT;
}

int rh_chosen_origin(const ScLevelReading *reading) {
    const char *origin = sc_reading_setting(reading, &reading_settings[ORIGIN]);
    return origin ? g_ascii_digit_value(origin[0]) : -1;
}

const ScPuzzle sc_rush_hour = {
    .name = "rush-hour",
    .title = N_("Rush Hour"),
    .built_in_levels = rh_built_in_levels,
    .instructions =
        N_("Get the red car out of the car park: clear its way to the exit on the right. Drag a vehicle forwards "
           "or backwards; it cannot turn or jump. Each slide is one move, however far it goes."),
    .settings = settings,
    .rules =
        {
            .clear_level = rh_lot_clear,
            .is_final = rh_is_final,
            .successors = rh_successors,
            .apply = rh_apply,
        },
    .notation =
        {
            .parse_level = rh_parse_level,
            .format_state = rh_format_state,
            .parse_state = rh_parse_state,
            .label_state = rh_label_state,
            .format_move = rh_format_move,
            .parse_move = rh_parse_move,
            .find_move = rh_find_move,
        },
    .board =
        {
            .describe = rh_describe,
            .reach = rh_reach,
            .drag = rh_drag,
        },
    .facts =
        {
            .why_unsolvable = rh_why_unsolvable,
            .estimate = rh_estimate,
            .is_counterintuitive = rh_is_counterintuitive,
            .count_pieces = rh_count_pieces,
            .count_occupied_cells = rh_count_occupied_cells,
            .count_movable_pieces = rh_count_movable_pieces,
        },
    .state_facts =
        {
            .count = rh_count_pieces,
            .read = rh_read_positions,
            .say = rh_say_position,
            .stress = rh_stress_car,
            .stress_key = N_("Bold cars stay in the dashes"),
            .say_move = rh_say_move,
        },
    .move_facts = {.shift = rh_shift_of, .terms = rh_terms, .rate = rh_rate_moves},
    .formats =
        {
            .settings = reading_settings,
            .read_levels = rh_read_levels,
            .has_own_format = rh_has_own_format,
        },
    .design = &rh_design,
};
