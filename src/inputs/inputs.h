#pragma once

#include "puzzle/level-set.h"
#include "route/read.h"
#include "space/space.h"

/* The options that a study stores. One that was given overrules the study's. */
typedef enum {
    SC_GIVEN_FINALS = 1 << 0,
    SC_GIVEN_MAX_STATES = 1 << 1,
    SC_GIVEN_SEED = 1 << 2,
    SC_GIVEN_TIME_CAP = 1 << 3,
    SC_GIVEN_EXPAND = 1 << 4,
    SC_GIVEN_FOLD = 1 << 5,
    SC_GIVEN_SETTINGS = 1 << 6, /* All of the puzzle's own, set or not. */
    SC_GIVEN_ALL = (1 << 7) - 1,
} ScGiven;

/* The options that the window and every command share: what to read, and how.
 * Every text in it but `level` is interned. */
typedef struct {
    const ScPuzzle *puzzle;
    ScLevelOptions reading;
    ScExploreOptions explore;
    guint64 seed;
    char *level; /* The name after --level, or NULL. */
    ScPlayOptions playing;
    gboolean simulated;          /* Show simulated routes where there are no recorded ones. */
    gboolean predicted;          /* Show the routes of the model of choice, in place of any others. */
    gboolean puzzle_is_optional; /* Logs that hold levels of another puzzle may be opened as those. */
    ScGiven given;
} ScInputs;

ScInputs sc_inputs_default(void);
void sc_inputs_clear(ScInputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScInputs, sc_inputs_clear)

/* For other files: forgets how the last ones were read, and the settings of another puzzle. */
void sc_inputs_renew(ScInputs *inputs, const ScPuzzle *puzzle);

/* Whether the options that a study stores are the same. */
gboolean sc_inputs_same_settings(const ScInputs *a, const ScInputs *b);

/* Every level of LEVELS, whatever --level says. NULL stands for the built-in levels.
 * LEVELS may be a log: of a graph, which gives what was observed, or one whose rows hold their levels. In the latter
 * case the other `logs` (NULL-terminated, or NULL) add theirs, and the levels may be of another puzzle than the
 * inputs'. Fails if an option for reading levels is set that these have no use for. */
ScLevelSet *sc_inputs_open_levels(const ScInputs *inputs, const char *source, const char *const *logs, GError **error);

/* A log with a start in each row can pass for a table of levels, but then its players are among their facts. */
gboolean sc_levels_name_players(const ScLevelSet *levels);

/* Only the level that --level names, or else all of them. */
ScLevelSet *sc_inputs_choose_levels(const ScInputs *inputs, ScLevelSet *levels, GError **error);

/* Reads files and folders of logs (NULL-terminated) against every level of LEVELS. A log that names no level is of
 * the one after --level. Fails with SC_ERROR_COLUMNS where setting `playing.columns` could help. */
ScPlays *sc_inputs_open_plays(const ScInputs *inputs, ScLevelSet *levels, const char *const *paths, const ScJob *job,
                              GError **error);

/* What those are read with. It borrows its parts. */
ScPlaySource sc_inputs_play_source(const ScInputs *inputs, const ScLevelSet *levels);
