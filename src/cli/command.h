#pragma once

#include "base/error.h"
#include "inputs/options.h"
#include "session/session.h"
#include "table/write.h"

typedef struct ScCommand ScCommand;

/* One run of a command, with its options parsed. */
typedef struct {
    const ScCommand *command;
    const ScCommandLine *line;
    const char *const *arguments; /* NULL-terminated. */
    ScInputs inputs;
    ScFormat format;
    const ScJob *job;
    ScStudy *study;                 /* If the first argument is one. The inputs then have its settings. */
    const char *const *more_levels; /* Files of levels that stood after the first argument, or NULL. */
    const char *rejected_path;      /* Where to list the rejected rows of the logs, or NULL. */
} ScCall;

/* Takes the files of levels that follow the first out of the arguments. The call then points into the list that it
 * returns, which the caller frees with g_free. */
const char **sc_call_take_more_levels(ScCall *call);

/* Options that stand under one heading in the help. */
typedef struct {
    const char *subject; /* To be translated; NULL for the command's own. */
    const GOptionEntry *entries;
    const ScField *fields; /* More options, which set the members of `record`; or NULL. */
    gpointer record;
} ScOptionGroup;

enum { SC_MAX_OPTION_GROUPS = 8 };

struct ScCommand {
    const char *name;
    const char *usage;   /* Its arguments. */
    const char *summary; /* To be translated. */
    guint min_arguments, max_arguments;
    /* The names of the options of inputs/options.h that it obeys, and "format" if it prints a table. */
    const char *shared_options;
    ScOptionGroup options[SC_MAX_OPTION_GROUPS + 1]; /* The last has no entries. */
    gboolean (*run)(const ScCall *call, GError **error);
    const ScPuzzle *puzzle; /* If it is for only one. */
    gboolean makes_study;   /* A study that is its first argument need not exist. */
};

#define SC_FORMAT_OPTION " format"

/* Fails with "--name reason" if one of the named options was given. */
static inline gboolean sc_call_refuse(const ScCall *call, const char *names, const char *reason, GError **error) {
    return sc_command_line_refuse(call->line, names, reason, error);
}

/* A line on standard error. */
void sc_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* If the first argument is a study, opens it and gives the inputs its settings. */
gboolean sc_call_open_study(ScCall *call, GError **error);

/* Every level of the first argument. Says how an ambiguous file was read. */
ScLevelSet *sc_call_all_levels(const ScCall *call, GError **error);

/* The same, or only the one that --level names. */
ScLevelSet *sc_call_levels(const ScCall *call, GError **error);

/* Reads logs (NULL-terminated, or NULL) against `levels`, and reports their notes and faults. Fails if too many rows
 * are rejected, unless the call is to keep going. Without logs it reads the study's attempts. `*plays` is NULL if there
 * are none. */
gboolean sc_call_any_plays(const ScCall *call, ScLevelSet *levels, const char *const *paths, ScPlays **plays,
                           GError **error);

/* The levels that the call means, and the plays of the arguments after the first, or else of the study.
 * `*plays` is NULL if there are none. */
ScLevelSet *sc_call_levels_and_plays(const ScCall *call, ScPlays **plays, GError **error);

/* The only level of the set. Of several, the user is asked to pick one. */
ScLevel *sc_call_only_level(const ScCall *call, const ScLevelSet *levels, GError **error);

/* Fails unless the first argument is named like a study. */
gboolean sc_call_require_study(const ScCall *call, GError **error);

/* --size, or the puzzle's usual one. Fails if the puzzle has no design, or not that size. */
gboolean sc_call_size(const ScCall *call, guint *size, GError **error);

/* The session of the call's options and study, with these plays or NULL. It borrows them all. */
ScSession sc_call_session(const ScCall *call, ScPlays *plays);

/* Explores the one level that the session's inputs name, and warns if its space is truncated. */
gboolean sc_call_explore(const ScCall *call, const ScSession *session, ScLevelSet *levels, ScExplored *explored,
                         GError **error);

/* Each ScNote as a line on standard error. */
void sc_warn_all(const GPtrArray *notes);

/* To standard output, in the call's format. */
gboolean sc_call_print(const ScCall *call, const ScTable *table, GError **error);
gboolean sc_print(const char *text, GError **error);
