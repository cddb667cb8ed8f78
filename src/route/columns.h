/* What the columns of a log mean: the usual names, --columns, and a preview for mapping them by hand. */
#pragma once

#include "puzzle/puzzle.h"
#include "table/sheet.h"

typedef enum {
    SC_ROLE_PLAYER,
    SC_ROLE_LEVEL,
    SC_ROLE_ATTEMPT,
    SC_ROLE_STEP,
    SC_ROLE_MOVE,
    SC_ROLE_PIECE, /* This and the next two also stand for the parts of a move in a puzzle that names its own. */
    SC_ROLE_DIRECTION,
    SC_ROLE_DISTANCE,
    SC_ROLE_DESTINATION,
    SC_ROLE_BOARD,
    SC_ROLE_EVENT,
    SC_ROLE_DURATION, /* Of the four kinds of time, the first that is mapped counts. */
    SC_ROLE_ELAPSED,
    SC_ROLE_CLOCK,
    SC_ROLE_TIME, /* One of the three above; the values decide. */
    SC_ROLE_RATING,
    SC_ROLE_GROUP,
    SC_N_ROLES,
} ScRole;

/* Its word in --columns. */
const char *sc_role_name(ScRole role);
/* Translated. */
const char *sc_role_title(ScRole role);

/* Columns of our own logs that are no facts: conventions, which need not be those that a log is now read under, and
 * the clock readings behind the durations. */
#define SC_BOOKKEEPING_KEYS "metric goal throughfinals beganms endedms"

/* Whether a log's column of this name would be read as something other than a fact. */
gboolean sc_column_is_reserved(const char *name);

/* The column of each role, or -1. */
typedef struct {
    int columns[SC_N_ROLES];
} ScMapping;

/* Whether it gives moves: written whole, as a piece and where it goes, or as boards. */
gboolean sc_mapping_has_moves(const ScMapping *mapping);

ScHeader sc_log_find_header(const char *text);

/* Applies `chosen` ("player=Subject,move=3,time=", or NULL) and guesses the other roles from the names,
 * with those of `puzzle` unless that is NULL.
 * `level_known` says that the log need not name its level, which makes `trial` the attempt.
 * Fails with SC_ERROR_COLUMNS, or with SC_ERROR_USAGE if `chosen` is malformed. */
gboolean sc_mapping_find(const ScSheet *sheet, const ScPuzzle *puzzle, const char *chosen, gboolean level_known,
                         ScMapping *mapping, GPtrArray *notes, GError **error);

/* The beginning of a log, for a dialog. */
typedef struct {
    ScTable *rows; /* All text, under the log's own column names. */
    ScMapping guess;
} ScLogPreview;

/* `path` may be a folder, whose first file is shown. Time O(file). */
ScLogPreview *sc_log_preview_new(const char *path, const ScTextOptions *options, gboolean level_known, guint most_rows,
                                 GError **error);
void sc_log_preview_free(ScLogPreview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScLogPreview, sc_log_preview_free)

/* A mapping of the preview's columns as a value for ScPlayOptions.columns. It is interned, so it is never freed. */
const char *sc_log_preview_columns(const ScLogPreview *preview, const ScMapping *mapping);
