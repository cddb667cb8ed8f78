/* Plays the rows of a series on the board, and cuts them into attempts. */
#include "route/log/log.h"

typedef struct {
    ScWord words[SC_MAX_STATE_WORDS];
} State;

typedef struct {
    ScLog *log;
    const ScSeries *series;
    const ScLevel *level; /* As played. */
    ScAttempt *attempt;   /* The latest, or NULL. */
    gboolean open;        /* Whether it still takes moves. */
    guint broken_at;      /* The line of the illegal move that cut it short, or 0. */
    State state;
    GArray *history; /* State: before each written move that can still be undone. */
    GArray *made;    /* ScMove: since the start. */
    GArray *parsed;  /* ScMove: of one written move. */
    double last_time;
    double last_step;
    guint last_row;
    gboolean shown;  /* Whether a row has shown this attempt's starting board. */
    guint won_at;    /* One more than the row that says "solved", or 0. */
    guint place;     /* Of the present row in the series. */
    gboolean listed; /* Whether the last row held a list of moves. */
} Replay;

static gboolean is_solved(const Replay *replay) {
    return replay->attempt && replay->attempt->ending == SC_ENDING_SOLVED;
}

static gboolean has_moves(const Replay *replay) {
    return replay->open && replay->attempt->n_moves > 0;
}

static ScPosition position_of(const Replay *replay) {
    return (ScPosition){.level = replay->level, .state = replay->state.words, .made = replay->made};
}

static void close_attempt(Replay *replay, ScEnding ending) {
    if (replay->open)
        sc_attempt_end(replay->attempt, ending, replay->log->plays->time_cap);
    if (replay->won_at && !is_solved(replay) && !replay->broken_at)
        sc_log_warn(replay->log, replay->won_at - 1,
                    N_("the log says “solved”, but the board is not, so the attempt is unfinished"));

    replay->open = FALSE;
    replay->shown = FALSE;
    replay->won_at = 0;
    replay->broken_at = 0;
    replay->last_step = NAN;
    memcpy(replay->state.words, replay->level->start, sizeof replay->state.words);
    g_array_set_size(replay->history, 0);
    g_array_set_size(replay->made, 0);
}

static void open_attempt(Replay *replay) {
    const ScSeries *series = replay->series;
    if (replay->open)
        return;

    replay->open = TRUE;
    replay->attempt = sc_log_names_add_attempt(replay->log->names, series->level, series->player, series->attempt);

    const guint row = g_array_index(series->rows, guint, MIN(replay->place, series->rows->len - 1));
    replay->attempt->first_row = replay->log->plays->n_rows + row;
    if (sc_log_moment(replay->log, row) > SC_LEAST_DATE)
        replay->attempt->began_at = sc_log_moment(replay->log, row);
    sc_attempt_begin(replay->attempt, replay->state.words);
}

/* For a restart or a skip. Even an attempt without moves can be given up. */
static void give_up(Replay *replay, ScEvent event) {
    open_attempt(replay);
    close_attempt(replay, event == SC_EVENT_RESTART ? SC_ENDING_RESTART : SC_ENDING_SKIP);
}

/* What the row's move took. A move's time runs from the move, start or restart before it. */
static double take_time(Replay *replay, guint row) {
    const ScLog *log = replay->log;
    if (log->time_kind == SC_TIMES_NONE || log->times_are_of_routes)
        return NAN;
    if (log->time_kind == SC_TIMES_DURATIONS)
        return log->times[row];

    double seconds = log->times[row] - replay->last_time;
    replay->last_time = log->times[row];

    const gboolean passes_midnight = seconds < -SC_SECONDS_A_DAY / 2 && seconds > -SC_SECONDS_A_DAY;
    if (log->time_kind == SC_TIMES_CLOCK && passes_midnight)
        seconds += SC_SECONDS_A_DAY;
    if (!(seconds < 0))
        return round(seconds * 1e6) / 1e6;

    if (has_moves(replay)) {
        sc_log_warn(replay->log, row, N_("the time runs backwards, so the move’s time is unknown"));
        return NAN;
    }

    /* The count began anew with the attempt. */
    return log->time_kind == SC_TIMES_ELAPSED ? log->times[row] : NAN;
}

static void make_parsed_moves(Replay *replay, ScRecordedKind kind, double seconds) {
    open_attempt(replay);
    replay->log->n_understood++;
    sc_attempt_make(replay->attempt, replay->state.words, replay->parsed, kind, seconds);
    g_array_append_vals(replay->made, replay->parsed->data, replay->parsed->len);
}

static gboolean undo(Replay *replay, double seconds, GError **error) {
    if (!replay->history->len)
        return sc_fail(error, SC_ERROR_USAGE, N_("there is no move to undo"));

    const State before = g_array_index(replay->history, State, replay->history->len - 1);
    g_array_set_size(replay->parsed, 0);
    if (!sc_level_find_undo(replay->level, replay->state.words, before.words, replay->parsed, error))
        return FALSE;

    g_array_set_size(replay->history, replay->history->len - 1);
    make_parsed_moves(replay, SC_RECORDED_UNDO, seconds);
    return TRUE;
}

static void put_back(Replay *replay, guint row) {
    const ScLog *log = replay->log;
    const gboolean timed = log->time_kind && !log->times_are_of_routes && !isnan(log->times[row]);
    const double seconds = timed ? take_time(replay, row) : 0;

    open_attempt(replay);
    sc_attempt_put_back(replay->attempt, seconds);
}

/* A word that leaves the board as it is, is a put-back, unless it is how the log shows the start. */
static void stay(Replay *replay, guint row, const char *word) {
    const gboolean untouched = !replay->open || (replay->made->len == 0 && replay->attempt->last_put_backs == 0);
    if (replay->log->shows_start && untouched && !replay->shown && sc_log_is_start_board(replay->level, word)) {
        replay->shown = TRUE;
        take_time(replay, row);
    } else {
        put_back(replay, row);
    }
}

static gboolean parse_word(Replay *replay, const char *word, GError **error) {
    g_array_set_size(replay->parsed, 0);
    return sc_log_parse_word(replay->level, replay->state.words, replay->made, word, replay->parsed, error);
}

/* One word of a row: a move, a board, or an event among a list of moves. */
static gboolean play_word(Replay *replay, guint row, const char *word, gboolean alone, GError **error) {
    const ScEvent event = alone ? SC_EVENT_UNKNOWN : sc_event_in(replay->level, word);
    if (event == SC_EVENT_UNDO)
        return undo(replay, NAN, error);
    if (event == SC_EVENT_PUT_BACK)
        put_back(replay, row);
    if (event >= SC_EVENT_RESTART)
        give_up(replay, event);
    if (event)
        return TRUE;

    if (!parse_word(replay, word, error)) {
        if (!sc_log_is_start_board(replay->level, word))
            return FALSE;
        g_clear_error(error);
        sc_note(replay->log->plays->notes, N_("a jump back to the starting board is taken as a restart"));
        give_up(replay, SC_EVENT_RESTART);
        replay->shown = TRUE;
        take_time(replay, row);
        return TRUE;
    }

    if (replay->parsed->len == 0) {
        stay(replay, row, word);
        return TRUE;
    }

    const double seconds = take_time(replay, row);
    g_array_append_val(replay->history, replay->state);
    make_parsed_moves(replay, SC_RECORDED_MOVE, alone ? seconds : NAN);
    return TRUE;
}

/* One time for a whole list of moves says nothing of any one of them. */
static void take_route_time(Replay *replay, guint row) {
    const ScLog *log = replay->log;
    const gboolean is_of_route = log->time_kind == SC_TIMES_DURATIONS && (replay->listed || log->times_are_of_routes);
    if (!is_of_route || isnan(log->times[row]))
        return;

    open_attempt(replay);
    replay->attempt->route_seconds += log->times[row];
}

static gboolean play_row(Replay *replay, guint row, ScEvent event, GError **error) {
    if (event == SC_EVENT_UNDO)
        return undo(replay, take_time(replay, row), error);

    g_auto(GStrv) words = sc_log_row_moves(replay->log, row, replay->level, replay->state.words);
    const gboolean remark =
        *sc_log_cell(replay->log, row, SC_ROLE_RATING) || *sc_log_cell(replay->log, row, SC_ROLE_MOVE) == '#';
    /* An empty list is the route of someone who made no move. */
    const gboolean is_empty_list = g_str_equal(sc_log_cell(replay->log, row, SC_ROLE_MOVE), "[]") ||
                                   (replay->series->origin > 0 && replay->series->rows->len == 1);
    if (!words[0] && is_empty_list)
        open_attempt(replay);
    else if (!words[0] && event <= SC_EVENT_ERASE && !remark)
        return sc_fail(error, SC_ERROR_USAGE, N_("the row has no move"));

    replay->listed = words[0] && words[1];
    take_route_time(replay, row);
    for (char **word = words; *word; word++) {
        const gboolean erases = event == SC_EVENT_ERASE && !sc_log_has_only_boards(replay->log);
        g_autofree char *erasure = erases ? g_strconcat("erase ", *word, NULL) : NULL;
        if (!play_word(replay, row, erases ? erasure : *word, !words[1], error))
            return FALSE;
    }
    return TRUE;
}

/* A usage error leaves the board as it was. After any other, what the player saw is no longer known. */
static void reject_move(Replay *replay, guint row, const GError *error) {
    const gboolean illegal = g_error_matches(error, SC_ERROR, SC_ERROR_INPUT);
    sc_log_reject_for(replay->log, row, illegal ? SC_REJECTED_ILLEGAL : SC_REJECTED_NO_MOVE, error);
    if (g_error_matches(error, SC_ERROR, SC_ERROR_USAGE))
        return;

    open_attempt(replay);
    replay->log->n_understood += !g_error_matches(error, SC_ERROR, SC_ERROR_NOTATION);
    replay->attempt->valid = is_solved(replay);
    replay->broken_at = sc_sheet_line(replay->log->sheet, row);
}

static gboolean same_cells(const ScLog *log, guint row, guint other, ScRole first, ScRole last) {
    for (ScRole role = first; role <= last; role++)
        if (!g_str_equal(sc_log_cell(log, row, role), sc_log_cell(log, other, role)))
            return FALSE;
    return TRUE;
}

static gboolean follow_step(Replay *replay, guint row) {
    const double step = sc_log_step(replay->log, row);
    if (step == replay->last_step && same_cells(replay->log, row, replay->last_row, SC_ROLE_MOVE, SC_ROLE_TIME)) {
        sc_log_reject(replay->log, row, SC_REJECTED_REPEAT, N_("the row repeats the one before it"));
        return FALSE;
    }

    if (step < replay->last_step && step <= 1) {
        sc_note(replay->log->plays->notes, N_("where the move numbers begin again, a new attempt begins"));
        close_attempt(replay, SC_ENDING_UNFINISHED);
    } else if (step > replay->last_step + 1 && !replay->broken_at) {
        sc_log_warn(replay->log, row, N_("the move numbers jump from %.0f to %.0f"), replay->last_step, step);
    }

    replay->last_step = step;
    replay->last_row = row;
    return TRUE;
}

/* In a bare list, line breaks mean nothing. In a table, only these columns can say that a row continues another. */
static gboolean rows_are_attempts(const ScLog *log) {
    return log->sheet->names->len > 1 && !sc_log_has(log, SC_ROLE_ATTEMPT) && !sc_log_has(log, SC_ROLE_STEP) &&
           !sc_log_has(log, SC_ROLE_EVENT);
}

static gboolean take_moves(Replay *replay, guint row, ScEvent event) {
    g_autoptr(GError) error = NULL;
    if (replay->listed && replay->open && rows_are_attempts(replay->log)) {
        sc_note(replay->log->plays->notes, N_("each row with a list of moves is taken as one attempt"));
        close_attempt(replay, SC_ENDING_UNFINISHED);
    }

    if (replay->broken_at)
        sc_log_reject(replay->log, row, SC_REJECTED_AFTER_BAD_MOVE, N_("the row follows the bad move on line %u"),
                      replay->broken_at);
    else if (!play_row(replay, row, event, &error))
        reject_move(replay, row, error);
    return !replay->broken_at && !error;
}

/* Whether a row that says "solved" holds a move of its own. It may also repeat the last move, or name no real one. */
static gboolean holds_further_move(const Replay *replay, guint row) {
    if (same_cells(replay->log, row, replay->last_row, SC_ROLE_MOVE, SC_ROLE_BOARD))
        return FALSE;

    const ScPosition position = position_of(replay);
    g_auto(GStrv) words = sc_log_row_moves(replay->log, row, replay->level, position.state);
    return g_strv_length(words) == 1 && sc_position_allows(&position, words[0]);
}

static void take_solved(Replay *replay, guint row) {
    const gboolean solved_before = replay->open && is_solved(replay);
    if (!replay->broken_at && (!solved_before || holds_further_move(replay, row))) {
        const guint put_backs = replay->open ? replay->attempt->last_put_backs : 0;
        const guint n_made = replay->made->len;
        if (!take_moves(replay, row, SC_EVENT_SOLVED))
            return;
        /* To state the board as it stands is no hesitation here. */
        if (replay->open && replay->made->len == n_made)
            replay->attempt->last_put_backs = put_backs;
    }

    open_attempt(replay);
    replay->won_at = row + 1;
    replay->last_row = row;
    /* An attempt that is not solved has no last touches, and its board is no guide to what follows. */
    if (!replay->series->attempt && (!is_solved(replay) || replay->broken_at))
        close_attempt(replay, SC_ENDING_UNFINISHED);
}

/* Where attempts have no names, settles whether a row after a win begins the next. */
static void leave_win(Replay *replay, ScEvent event) {
    if (!replay->open || !is_solved(replay) || replay->series->attempt)
        return;

    const gboolean ends_declared_win = replay->won_at && (event == SC_EVENT_START || event >= SC_EVENT_RESTART);
    const gboolean may_move = event == SC_EVENT_MOVE || event == SC_EVENT_SOLVED;
    const ScPosition won = position_of(replay);
    if (ends_declared_win ||
        (may_move && sc_log_plays_again(replay->log, replay->series, replay->place, &won, replay->won_at != 0)))
        close_attempt(replay, SC_ENDING_UNFINISHED);
}

static void take_event(Replay *replay, guint row, ScEvent event) {
    if (event == SC_EVENT_PUT_BACK) {
        if (!replay->broken_at)
            put_back(replay, row);
        return;
    }

    if (event == SC_EVENT_SOLVED)
        take_solved(replay, row);
    else if (event == SC_EVENT_START && (has_moves(replay) || replay->broken_at))
        close_attempt(replay, SC_ENDING_UNFINISHED);
    else if (event >= SC_EVENT_RESTART && (replay->open || !is_solved(replay)))
        give_up(replay, event);

    if (event == SC_EVENT_START)
        open_attempt(replay);
    if (event != SC_EVENT_REMARK && replay->log->time_kind)
        replay->last_time = replay->log->times[row];
    replay->log->n_understood += event >= SC_EVENT_SOLVED;
}

/* A reason stands in its move's row, or in one of its own. The next move's time runs from the latter. */
static void take_reason(Replay *replay, guint row) {
    const ScLog *log = replay->log;
    if (replay->open && !replay->broken_at)
        sc_plays_add_reason(log->plays, replay->attempt, sc_sheet_cell(log->sheet, row, log->reason_column));

    const gboolean is_own_row = g_ascii_strcasecmp(sc_log_cell(log, row, SC_ROLE_EVENT), "reason") == 0;
    if (is_own_row && log->time_kind && !isnan(log->times[row]))
        replay->last_time = log->times[row];
}

static void take_row(Replay *replay, guint row) {
    const ScEvent event = sc_log_event(replay->log, replay->level, row);
    const guint n_rejected = replay->log->rejections->len;
    if (event)
        leave_win(replay, event);

    if (!event) {
        g_autofree char *excerpt = sc_text_excerpt(sc_log_cell(replay->log, row, SC_ROLE_EVENT));
        sc_log_reject(
            replay->log, row, SC_REJECTED_EVENT,
            N_("the event “%s” is not move, undo, restart, skip, solved or start; --columns event= ignores the column"),
            excerpt);
    } else if (event > SC_EVENT_UNDO) {
        replay->last_step = fmax(replay->last_step, replay->open ? sc_log_step(replay->log, row) : NAN);
        take_event(replay, row, event);
    } else if (follow_step(replay, row)) {
        take_moves(replay, row, event);
    }

    if (replay->log->rejections->len == n_rejected)
        take_reason(replay, row);

    /* The facts of a rejected row are not used, unless its fault is that of the whole attempt. */
    const gboolean gives_facts = replay->log->rejections->len == n_rejected || replay->broken_at;
    if (replay->attempt && replay->log->attempts && gives_facts)
        replay->log->attempts[row] = (int)replay->attempt->index;
}

void sc_log_replay(ScLog *log, const ScSeries *series) {
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(ScMove));
    g_autoptr(GArray) parsed = g_array_new(FALSE, FALSE, sizeof(ScMove));
    g_autoptr(GArray) history = g_array_new(FALSE, FALSE, sizeof(State));
    Replay replay = {.log = log,
                     .series = series,
                     .level = sc_level_as_played(series->level),
                     .history = history,
                     .made = made,
                     .parsed = parsed};

    /* With no attempt open, this only sets up the start. */
    close_attempt(&replay, SC_ENDING_UNFINISHED);
    replay.last_time = log->time_kind == SC_TIMES_ELAPSED ? 0 : NAN;

    for (; replay.place < series->rows->len; replay.place++)
        take_row(&replay, g_array_index(series->rows, guint, replay.place));

    /* Whoever was shown the start and never moved has made an attempt too. */
    if (replay.shown && !replay.attempt)
        open_attempt(&replay);
    close_attempt(&replay, SC_ENDING_UNFINISHED);
}

gboolean sc_log_ends_solved(const ScLog *log, const ScSeries *series) {
    g_autoptr(ScLevelSet) no_levels = sc_level_set_new();
    g_autoptr(ScPlays) plays = sc_plays_new();
    g_autoptr(ScLogNames) names = sc_log_names_new(no_levels, plays);
    g_auto(ScLog) rehearsal = sc_log_new(log->source, plays, names, log->player);
    rehearsal.recipe = log->recipe;
    rehearsal.sheet = log->sheet;
    rehearsal.picks = log->picks;
    rehearsal.mapping = log->mapping;
    rehearsal.case_counts = log->case_counts;
    sc_log_replay(&rehearsal, series);
    rehearsal.sheet = NULL;
    rehearsal.picks = NULL;

    const guint count = plays->attempts->len;
    const ScAttempt *last = count > 0 ? g_ptr_array_index(plays->attempts, count - 1) : NULL;
    return last && last->ending == SC_ENDING_SOLVED;
}
