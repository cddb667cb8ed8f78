/* Reading a whole source for someone who looks at one level of it and can be asked questions.
 * A command stops at the first fault. Here a fault of the logs still leaves the levels to be shown. */
#pragma once

#include "session/source.h"

/* Levels that are found among the logs replace the source's. */
typedef enum {
    SC_FILES_ARE_LOGS,
    SC_FILES_ARE_LIKELY_LOGS, /* Levels are looked for only if they cannot be read as logs. */
    SC_FILES_ARE_UNSORTED,
    SC_FILES_ARE_NEW, /* Unsorted, and the options for reading the source's levels are not meant for them. */
} ScFileKinds;

/* It owns all its parts. */
typedef struct {
    /* What to read. Running brings the first two up to date with what was found. */
    ScSource source;
    ScInputs inputs;
    gboolean level_is_optional; /* The level that the inputs name need not exist. */
    gboolean has_new_plays;     /* That level gives way to one with attempts, if it has none. */
    ScFileKinds kinds;          /* Of the source's logs. */
    gboolean is_trial;          /* Nothing is stored in a study. */

    /* What was read. */
    ScLevelSet *levels;
    guint level;               /* The one to show. */
    char *levels_file;         /* The display name of the levels' file; NULL for a study, or if there is no file. */
    gboolean found_levels;     /* Among the unsorted logs. */
    GError *not_levels_error;  /* Why the last of the unsorted logs held no levels. */
    ScPlays *logged;           /* NULL without logs, or after `logs_error`. */
    ScLevelSet *logged_levels; /* Those of `logged`. Logs beside a study may bring their own. */
    GError *logs_error;
    ScPlays *stored; /* NULL without a study. */
} ScOpening;

/* Fails if there are no levels to show. Settings that overrule a study's are stored in it. */
gboolean sc_opening_run(ScOpening *opening, const ScJob *job, GError **error);

/* The plays that belong with the levels, or NULL. Logs beside a study do not: they are only offered for it. */
ScPlays *sc_opening_plays(const ScOpening *opening);

/* For other logs: forgets the recipe, and all else that was chosen for reading the last ones. */
void sc_forget_log_options(ScInputs *inputs);

void sc_opening_clear(ScOpening *opening);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScOpening, sc_opening_clear)
