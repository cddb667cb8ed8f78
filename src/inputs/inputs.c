#include "inputs/inputs.h"

#include <omp.h>

#include "base/error.h"
#include "puzzles/registry.h"

enum { MOST_STATES = 1000000000, MOST_THREADS = 1024 };

ScInputs sc_inputs_default(void) {
    return (ScInputs){.puzzle = sc_puzzles[0], .explore = {SC_DEFAULT_MAX_STATES}, .seed = 1};
}

void sc_inputs_clear(ScInputs *inputs) {
    g_clear_pointer(&inputs->level, g_free);
}

static gboolean parse_number(const char *option, const char *value, guint64 least, guint64 most, guint64 *number,
                             GError **error) {
    if (g_ascii_string_to_unsigned(value, 10, least, most, number, error))
        return TRUE;
    g_prefix_error(error, "%s: ", option);
    return FALSE;
}

static gboolean set_puzzle(const char *option, const char *value, ScInputs *inputs, GError **error) {
    inputs->puzzle = sc_puzzle_find(value, error);
    return inputs->puzzle != NULL;
}

static gboolean set_metric(const char *option, const char *value, ScInputs *inputs, GError **error) {
    return sc_choose(option, value, sc_metric_names, &inputs->reading.conventions.metric, error);
}

static gboolean set_goal(const char *option, const char *value, ScInputs *inputs, GError **error) {
    return sc_choose(option, value, sc_goal_names, &inputs->reading.conventions.goal, error);
}

static gboolean set_seed(const char *option, const char *value, ScInputs *inputs, GError **error) {
    return parse_number(option, value, 0, G_MAXINT64, &inputs->seed, error);
}

static gboolean set_max_states(const char *option, const char *value, ScInputs *inputs, GError **error) {
    guint64 states = 0;
    if (!parse_number(option, value, 1, MOST_STATES, &states, error))
        return FALSE;
    inputs->explore.max_states = states;
    return TRUE;
}

static gboolean set_threads(const char *option, const char *value, ScInputs *inputs, GError **error) {
    guint64 threads = 0;
    if (!parse_number(option, value, 1, MOST_THREADS, &threads, error))
        return FALSE;
    omp_set_num_threads((int)threads);
    return TRUE;
}

GOptionGroup *sc_inputs_option_group(ScInputs *inputs) {
    const GOptionEntry entries[] = {
        {"level", 0, 0, G_OPTION_ARG_STRING, &inputs->level, N_("Pick one level of a file"), N_("NAME")},
        {"puzzle", 0, 0, G_OPTION_ARG_CALLBACK, set_puzzle, N_("The kind of puzzle"), N_("KIND")},
        {"metric", 0, 0, G_OPTION_ARG_CALLBACK, set_metric, N_("What counts as one move"), "slides|steps"},
        {"goal", 0, 0, G_OPTION_ARG_CALLBACK, set_goal, N_("What counts as solved"), "clear|exit"},
        {"through-finals", 0, 0, G_OPTION_ARG_NONE, &inputs->reading.conventions.through_finals,
         N_("Explore on past final states"), NULL},
        {"max-states", 0, 0, G_OPTION_ARG_CALLBACK, set_max_states, N_("Cut a space at this size (2000000)"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_CALLBACK, set_seed, N_("Seed of all random choices (1)"), "N"},
        {"threads", 0, 0, G_OPTION_ARG_CALLBACK, set_threads, N_("Threads to use (all)"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    GOptionGroup *group = g_option_group_new("inputs", _("Input options:"), _("Show the input options"), inputs, NULL);
    g_option_group_set_translation_domain(group, GETTEXT_PACKAGE);
    g_option_group_add_entries(group, entries);
    return group;
}

ScLevelSet *sc_inputs_open_levels(const ScInputs *inputs, const char *source, GError **error) {
    return sc_levels_open(inputs->puzzle, source, &inputs->reading, error);
}

ScLevelSet *sc_inputs_choose_levels(const ScInputs *inputs, ScLevelSet *levels, GError **error) {
    guint index = 0;
    if (!inputs->level)
        return sc_level_set_ref(levels);
    if (!sc_level_set_find(levels, inputs->level, &index, error))
        return NULL;
    ScLevelSet *chosen = sc_level_set_new();
    chosen->built_in = levels->built_in;
    g_ptr_array_add(chosen->levels, sc_level_ref(sc_level_set_get(levels, index)));
    return chosen;
}
