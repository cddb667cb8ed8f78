/* What the columns of a log can mean, and how a recipe or --columns says it. */
#pragma once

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
    SC_ROLE_PLACE, /* Where a piece is picked up or put down, if a move is two rows. */
    SC_ROLE_BOARD,
    SC_ROLE_EVENT,
    SC_ROLE_DURATION, /* Of the four kinds of time, the first that is mapped counts. */
    SC_ROLE_ELAPSED,
    SC_ROLE_CLOCK,
    SC_ROLE_TIME,  /* One of the three above; the values decide. */
    SC_ROLE_START, /* This and the next give the level itself. */
    SC_ROLE_GOAL,
    SC_ROLE_DATE, /* Beside durations, a clock that orders the rows and the attempts. */
    SC_ROLE_RATING,
    SC_ROLE_GROUP,
    SC_N_ROLES,
} ScRole;

/* Its word in --columns. */
const char *sc_role_name(ScRole role);
/* To be translated. */
const char *sc_role_title(ScRole role);
/* The usual names of its column, as a list of sc_text_key in which earlier ones fit better. */
const char *sc_role_keys(ScRole role);

/* Why the player made a move, in their own words. */
#define SC_REASON_COLUMN "stated_reason"
#define SC_REASON_KEY "statedreason"

/* Columns of our own logs that are no facts: conventions, which need not be those that a log is now read under, the
 * clock readings behind the durations, and the reasons of moves. */
#define SC_BOOKKEEPING_KEYS "metric goal throughfinals beganms endedms " SC_REASON_KEY

/* Whether a log's column of this name would be read as something other than a fact. */
gboolean sc_column_is_reserved(const char *name);

/* The column of each role, or -1. */
typedef struct {
    int columns[SC_N_ROLES];
} ScMapping;

/* Whether it gives moves: written whole, as a piece and where it goes, as places, or as boards. */
gboolean sc_mapping_has_moves(const ScMapping *mapping);

/* The role of a column, or SC_N_ROLES. */
ScRole sc_mapping_role_of(const ScMapping *mapping, int column);

/* The kind of time that counts, or SC_N_ROLES. */
ScRole sc_mapping_time_role(const ScMapping *mapping);

ScHeader sc_log_find_header(const char *text);

/* The column that a user names: exactly, loosely or by its number. -1 if there is none. */
int sc_column_find(const ScSheet *sheet, const char *name);

/* The same, where a missing column is an SC_ERROR_COLUMNS. */
gboolean sc_column_require(const ScSheet *sheet, const char *name, int *column, GError **error);

/* What finds the column again in a recipe: its name, or its number if the name will not do. Interned. */
const char *sc_column_reference(const ScSheet *sheet, int column);

/* Splits "player=Subject" in place, and returns the column's name, which may be empty. NULL after a usage error. */
const char *sc_columns_split_pair(char *pair, ScRole *role, GError **error);

/* Checks the form of a list such as "player=Subject,move=3,time=". */
gboolean sc_columns_check(const char *columns, GError **error);

/* Whether such a list, which may be NULL, says anything of the times. */
gboolean sc_columns_name_a_time(const char *columns);

/* Sets the roles that such a list, which may be NULL, names; the others stay. Later pairs overrule earlier ones: they
 * take their column from any other role, and a kind of time replaces the others. */
gboolean sc_mapping_apply(ScMapping *mapping, const ScSheet *sheet, const char *columns, GError **error);

/* A mapping with every role set to `value`. */
ScMapping sc_mapping_filled(int value);

/* The list for the roles that have a column. Interned. */
const char *sc_mapping_text(const ScMapping *mapping, const ScSheet *sheet);
