/* One log file on its way to attempts, under a complete recipe: what the files of this folder share.
 * Its rows are chosen, timed and ordered, then sorted into series, then replayed. Nothing here guesses. */
#pragma once

#include "base/error.h"
#include "route/columns.h"
#include "route/log/facts.h"
#include "route/log/names.h"
#include "route/read.h"

/* The rows that share a player, a level and an attempt. A restart among them makes several attempts of it. */
typedef struct {
    const char *player;
    ScLevel *level;
    const char *attempt; /* NULL if the log has no such column. */
    guint origin;        /* Of the list that its rows were unfolded from, if the log names no attempts. */
    GArray *rows;        /* guint, in the order of play */
} ScSeries;

typedef enum { SC_TIMES_NONE, SC_TIMES_DURATIONS, SC_TIMES_ELAPSED, SC_TIMES_CLOCK } ScTimeKind;

typedef struct {
    guint row;
    ScRejectionKind kind;
    ScNote *cause;
} ScRejection;

typedef struct {
    const ScPlaySource *source;
    ScPlays *plays;
    ScLogNames *names;
    const ScRecipe *recipe;
    ScSheet *sheet;    /* The rows that count, in the order of play. */
    GArray *set_aside; /* ScSetAside */
    ScMapping mapping;
    int reason_column;  /* Or -1. */
    const char *player; /* Where no column says. */
    ScLevel *level;

    ScLevel **row_levels; /* For each row, if the rows hold their levels; else NULL. */
    int *picks;           /* For each row, the row that picked its piece up, or SC_ROW_IS_PICK, or -1. May be NULL. */
    GArray *series;       /* ScSeries */
    gboolean shows_start; /* Its attempts begin with a row for the starting board, which is then no put-back. */
    gboolean case_counts; /* Its one-letter moves come in both cases. */
    ScTimeKind time_kind;
    double *times;                /* For each row, in seconds; NAN where there is none. */
    double *dates;                /* For each row, in any one unit; or NULL. */
    gboolean times_in_seconds;    /* Whether they were so as soon as they were parsed. */
    gboolean times_are_of_routes; /* A row has the time of its whole list of moves. */
    int *attempts;                /* For each row, the index of the attempt that it went into; or -1. */
    GArray *rejections;           /* ScRejection */
    GPtrArray *warnings;
    guint n_understood; /* Moves, legal or not, and endings. A file without any is no log. */
} ScLog;

enum { SC_ROW_IS_PICK = -2 };

static inline const char *sc_log_cell(const ScLog *log, guint row, ScRole role) {
    return sc_sheet_cell(log->sheet, row, log->mapping.columns[role]);
}

static inline gboolean sc_log_has(const ScLog *log, ScRole role) {
    return log->mapping.columns[role] >= 0;
}

/* The column that marks final states where levels are observed, or -1. */
static inline int sc_log_final_column(const ScLog *log) {
    return sc_sheet_find(log->sheet, "final isfinal isgoal", -1);
}

/* log.c */

/* Without a sheet yet. It borrows all four. */
ScLog sc_log_new(const ScPlaySource *source, ScPlays *plays, ScLogNames *names, const char *player);
void sc_log_clear(ScLog *log);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScLog, sc_log_clear)

ScLevel *sc_log_implied_level(const ScPlaySource *source, ScLogNames *names, const char *stem);

/* Takes at most so many of the rows that count, and sorts them into series. The sheet and the recipe must outlive the
 * log. `stem` is the file's name, which may be that of its level. */
gboolean sc_log_begin(ScLog *log, const ScSheet *sheet, const ScRecipe *recipe, const char *stem, guint most_rows,
                      GError **error);

/* Adds the attempts to the plays. Fails if nothing in the log is a move or an ending. */
gboolean sc_log_replay_all(ScLog *log, const ScJob *job, GError **error);

void sc_log_reject(ScLog *log, guint row, ScRejectionKind kind, const char *format, ...) G_GNUC_PRINTF(4, 5);
void sc_log_reject_for(ScLog *log, guint row, ScRejectionKind kind, const GError *cause);
/* For a row that is used, though not all is well. */
void sc_log_warn(ScLog *log, guint row, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* account.c */

/* Adds the log's rows to the plays' counts of rows that were read, set aside and rejected. */
void sc_log_count_rows(const ScLog *log);

/* Adds its warnings and notes to the plays. */
void sc_log_report(const ScLog *log);

/* For the attempts from that one on. */
void sc_log_warn_if_slow(const ScLog *log, guint first_attempt);

/* shape.c */

enum { SC_MOST_OPENINGS = 4 };

/* The sheets that a file passes through. Each borrows from the one before, and the last has its lists opened. */
GPtrArray *sc_sheets_new(void);

static inline const ScSheet *sc_sheets_last(const GPtrArray *sheets) {
    return g_ptr_array_index(sheets, sheets->len - 1);
}

/* Adds the text as a sheet in the recipe's format. */
gboolean sc_sheets_parse(GPtrArray *sheets, const char *text, const char *label, const ScRecipe *recipe,
                         const ScTextOptions *options, GError **error);

/* Adds a sheet for each of the steps, as a recipe's `open` lists them. */
gboolean sc_sheets_open(GPtrArray *sheets, const char *steps, const char *pattern, GError **error);

/* rows.c */

/* Sets the log's sheet to the rows that count, with their times. */
gboolean sc_log_choose_rows(ScLog *log, const ScSheet *sheet, guint most_rows, GError **error);

/* Whether a text is a move, a board or a list of moves, legal or not. */
gboolean sc_log_begins_with_move(const ScLevel *level, const char *line);
/* Legal or not. */
gboolean sc_log_reads_as_move(const ScLevel *level, const char *text);

/* The lines of a bare list that stand above its moves. */
guint sc_log_count_titles(const ScSheet *lines, const ScLevel *level);

/* pairs.c */

/* Finds the rows that only pick a piece up, and gives their time to the row that puts it down. */
gboolean sc_log_pair_rows(ScLog *log, GError **error);

static inline gboolean sc_log_is_pick(const ScLog *log, guint row) {
    return log->picks && log->picks[row] == SC_ROW_IS_PICK;
}

/* The peg or cell that a row names: "tol_peg_2" is "2". */
const char *sc_log_place(const ScLog *log, guint row);

/* row-levels.c */

/* Where rows hold the start of their level, finds or makes the level of each. */
gboolean sc_log_find_row_levels(ScLog *log, GError **error);

/* events.c */

typedef enum {
    SC_EVENT_UNKNOWN,
    SC_EVENT_MOVE,
    SC_EVENT_ERASE, /* A move that takes away what its row names. */
    SC_EVENT_UNDO,
    SC_EVENT_PUT_BACK,
    SC_EVENT_START,
    SC_EVENT_REMARK, /* Changes nothing, such as a rating being given. */
    SC_EVENT_SOLVED, /* This and the next two end an attempt. */
    SC_EVENT_RESTART,
    SC_EVENT_SKIP,
} ScEvent;

ScEvent sc_event_parse(const char *text);
/* Whether a word is one of the remarks that begin a move, such as "drag start". */
gboolean sc_event_is_pick(const char *text);
/* The same for a word in place of a move, which is no event if the level has a state of that name. */
ScEvent sc_event_in(const ScLevel *level, const char *text);
/* Whether the level has a state of that name, or a graph a move. */
gboolean sc_log_is_own_word(const ScLevel *level, const char *text);
/* From the event column, or else from a word such as "undo" in place of the move. */
ScEvent sc_log_event(const ScLog *log, const ScLevel *level, guint row);

/* series.c */

void sc_log_find_series(ScLog *log);
/* Whether two rows are of one player, level and attempt, spelled alike. */
gboolean sc_log_same_names(const ScLog *log, guint row, guint other);
/* The row's move number, or NAN. */
double sc_log_step(const ScLog *log, guint row);

/* after-win.c */

/* Whether a row under another attempt's name, or under none, is the last touch of the attempt `before`. */
gboolean sc_log_row_trails(const ScLog *log, const ScSeries *before, guint row);

/* times.c */

#define SC_SECONDS_A_DAY 86400.0

/* No session lasts three years, so more seconds than this are a date. */
#define SC_LEAST_DATE 1e8

/* What orders a row: its date, or else its time unless that is a duration. NAN if there is neither. */
double sc_log_moment(const ScLog *log, guint row);

/* Reads the column of times, in seconds, and that of dates. */
gboolean sc_log_find_times(ScLog *log, GError **error);

/* row-moves.c */

/* Appends the ScMoves that lead from `state` by one written move or board. A put-back adds none. */
gboolean sc_log_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error);
/* The same for a word that may name a piece by what it did in the ScMoves that were `made` from the start. */
gboolean sc_log_parse_word(const ScLevel *level, const ScWord *state, const GArray *made, const char *word,
                           GArray *moves, GError **error);
/* The words of a list, which may be numbered, or written as a program prints it: ["B+1", "C-2"]. */
GStrv sc_log_split_list(const char *cell);
gboolean sc_log_is_start_board(const ScLevel *level, const char *text);
gboolean sc_log_has_only_boards(const ScLog *log);
/* The moves or the board that a row holds, each as one text; none if the row moves nothing. */
GStrv sc_log_row_moves(const ScLog *log, guint row, const ScLevel *level, const ScWord *state);

/* Whether its one-letter moves come in both cases, for a puzzle whose routes can be strings. */
gboolean sc_log_has_both_cases(const ScLog *log);

/* rehearsal.c */

/* A board, and the moves that led to it from the start. */
typedef struct {
    const ScLevel *level;
    const ScWord *state;
    const GArray *made; /* ScMove */
} ScPosition;

/* Whether a written move could be made there. */
gboolean sc_position_allows(const ScPosition *position, const char *word);

/* Whether the rows of a series from `place` on play the level again, after a win in that position. */
gboolean sc_log_plays_again(const ScLog *log, const ScSeries *series, guint place, const ScPosition *won,
                            gboolean win_was_declared);

/* replay.c */

void sc_log_replay(ScLog *log, const ScSeries *series);
/* Whether the rows that the series has so far end in a solved attempt. It leaves the log as it is. */
gboolean sc_log_ends_solved(const ScLog *log, const ScSeries *series);
