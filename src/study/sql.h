/* Transactions on a study, for this folder. After the first error every call does nothing, and the end reports it. */
#pragma once

#include <sqlite3.h>

#include "study/study.h"
#include "table/table.h"

/* An expression for the present time, as a study stores it. */
#define SC_SQL_NOW "strftime('%Y-%m-%dT%H:%M:%SZ')"
/* The same for a value of seconds since 1970. */
#define SC_SQL_TIME "strftime('%Y-%m-%dT%H:%M:%SZ', ?, 'unixepoch')"

typedef enum {
    SC_SQL_READ,
    SC_SQL_WRITE,
    SC_SQL_ERASE, /* A write after which the file is rebuilt, so that no free space holds what was deleted. */
} ScSqlMode;

typedef struct {
    const struct ScConnection *connection;
    ScSqlMode mode;
    GMutex *lock; /* To release at the end, or NULL. */
    GHashTable *statements;
    gboolean attached;
    GError *error;
} ScSql;

ScSql sc_sql_begin(ScStudy *study, ScSqlMode mode);
/* Commits, or rolls back after an error. */
gboolean sc_sql_end(ScSql *sql, GError **error);

/* Sets an input error that names the study. */
void sc_sql_fail(ScSql *sql, const char *format, ...) G_GNUC_PRINTF(2, 3);

#define SC_SQL_VALUES(...)                                                                                             \
    (const ScValue[]){SC_UNKNOWN, __VA_ARGS__} + 1,                                                                    \
        sizeof(const ScValue[]){SC_UNKNOWN, __VA_ARGS__} / sizeof(ScValue) - 1

/* `text` is a literal, and a user's text only ever goes into the values. The statement is prepared once for the
 * transaction, and lasts until the same text is used again. */
#define SC_SQL_QUERY(sql, text, ...) sc_sql_query(sql, text, SC_SQL_VALUES(__VA_ARGS__))
sqlite3_stmt *sc_sql_query(ScSql *sql, const char *text, const ScValue *values, guint count);

/* A text for those calls, with the names of schemas, tables or columns filled in. It is interned, so it serves as a
 * literal. */
const char *sc_sql_format(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Steps to the next row. FALSE at the end. */
gboolean sc_sql_next(ScSql *sql, sqlite3_stmt *rows);

#define SC_SQL_RUN(sql, text, ...) sc_sql_next(sql, SC_SQL_QUERY(sql, text, __VA_ARGS__))

/* The first cell of a query; 0 or NULL if there is none. */
#define SC_SQL_INT(sql, text, ...) sc_sql_first_int(sql, SC_SQL_QUERY(sql, text, __VA_ARGS__))
#define SC_SQL_TEXT(sql, text, ...) sc_sql_first_text(sql, SC_SQL_QUERY(sql, text, __VA_ARGS__))
gint64 sc_sql_first_int(ScSql *sql, sqlite3_stmt *rows);
const char *sc_sql_first_text(ScSql *sql, sqlite3_stmt *rows);

/* A cell of the present row: valid UTF-8, "" for NULL; a number, NAN for NULL. */
const char *sc_sql_text(ScSql *sql, sqlite3_stmt *row, int column);
double sc_sql_real(sqlite3_stmt *row, int column);

/* All rows of a query, which has these columns. */
ScTable *sc_sql_table(ScSql *sql, sqlite3_stmt *rows, const ScColumn *columns, guint n_columns);

/* The first cell of each row. */
GStrv sc_sql_texts(ScSql *sql, sqlite3_stmt *rows);

/* Statements without values. Ends all open queries. */
void sc_sql_script(ScSql *sql, const char *script);

/* The bytes of the whole database, or NULL after an error. */
GBytes *sc_sql_image(ScSql *sql);

/* Makes a copy of such an image the schema `other`, until the end. It has the present format, and may be changed. */
void sc_sql_attach(ScSql *sql, GBytes *image);

/* Queues a change. It may be tried more than once, so it must do no harm if it has been made. */
typedef void (*ScSqlFunc)(ScSql *sql, gconstpointer data);
void sc_sql_later(ScStudy *study, ScSqlFunc write, gpointer data, GDestroyNotify free_data);

/* Queues one statement, with a copy of its values. */
#define SC_SQL_LATER(study, text, ...) sc_sql_run_later(study, text, SC_SQL_VALUES(__VA_ARGS__))
void sc_sql_run_later(ScStudy *study, const char *text, const ScValue *values, guint count);
