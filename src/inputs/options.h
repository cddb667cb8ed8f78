/* The options that fill an ScInputs, which the window and the commands share. */
#pragma once

#include "inputs/inputs.h"
#include "option/command-line.h"

/* These words stand for the puzzles' settings of one kind, and a puzzle's name for all of its own. */
#define SC_METRIC_SETTINGS "metric-settings"
#define SC_GOAL_SETTINGS "goal-settings"
#define SC_READING_SETTINGS "reading-settings"
#define SC_OTHER_SETTINGS "other-settings"

/* Leaves out the settings of the puzzles whose levels cannot be designed. */
#define SC_ONLY_DESIGNS "only-designs"

/* Lists of names, to be joined. */
#define SC_TEXT_OPTIONS " encoding decimal"
#define SC_RULE_OPTIONS " puzzle through-finals stop-at-finals " SC_METRIC_SETTINGS " " SC_GOAL_SETTINGS
#define SC_DESIGN_OPTIONS " size " SC_ONLY_DESIGNS SC_RULE_OPTIONS
#define SC_CONVENTION_OPTIONS SC_RULE_OPTIONS " fold-dead keep-dead " SC_OTHER_SETTINGS
#define SC_RECIPE_OPTIONS " columns recipe where row-order ids"
#define SC_SPACE_OPTIONS " max-states expand"
#define SC_PLAYER_OPTIONS " time-cap pseudonyms keep-columns"
#define SC_LOG_OPTIONS " time-unit keep-going" SC_PLAYER_OPTIONS

/* All that bears on LEVELS, which for a graph may be a log. */
#define SC_LEVEL_OPTIONS                                                                                               \
    " level size start final direction pseudonyms " SC_READING_SETTINGS SC_RECIPE_OPTIONS SC_TEXT_OPTIONS              \
        SC_CONVENTION_OPTIONS

/* Adds --seed, --threads and the options that `names` lists, or all of them if it is NULL.
 * Parsing then fills `inputs`, which must outlive the command line. */
void sc_inputs_add_options(ScInputs *inputs, ScCommandLine *line, const char *names);

/* Without --puzzle, takes the puzzle that the ending of one of the `paths` (NULL-terminated) tells. */
void sc_inputs_follow_endings(ScInputs *inputs, const ScCommandLine *line, const char *const *paths);

/* Once the puzzle is settled: refuses the options that it has no use for, or that lack another. */
gboolean sc_inputs_check_options(const ScInputs *inputs, const ScCommandLine *line, GError **error);

/* Fails with "--name reason" if a setting of any puzzle was given. */
gboolean sc_inputs_refuse_settings(const ScCommandLine *line, const char *reason, GError **error);
