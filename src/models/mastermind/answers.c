#include "models/mastermind/answers.h"

#include "route/log/files.h"
#include "route/log/names.h"
#include "route/omissions.h"
#include "table/number.h"
#include "table/query.h"
#include "table/time-cells.h"

enum { MOST_NOTES = 20 };

/* Nobody answers as fast in milliseconds, and hardly anybody as slowly in seconds. */
static const double LEAST_MILLISECONDS = 500;
/* A longer one that is spelled out is a time of day. */
static const double LONGEST_SECONDS = 3600;

typedef enum { PLAYER, LEVEL, TIME, CORRECT, ANSWER, N_COLUMNS } Column;

/* These go by their whole names only. */
#define PLAYER_K "player_k"
#define PLAYER_START "player_start_rating"

static const char *const keys[N_COLUMNS + 1] = {
    [PLAYER] = "player participant subject user person child student",
    [LEVEL] = "level item puzzle problem question",
    [TIME] = "time rt responsetime reactiontime duration latency seconds",
    [CORRECT] = "correct iscorrect accuracy acc solved",
    [ANSWER] = "answer response code move",
};

typedef struct {
    const ScSheet *sheet;
    ScLogNames *names;
    int columns[N_COLUMNS];
    int k_column;
    int start_column;
    gboolean needs_times;
    ScDecimal decimal;
    const double *times;
    gboolean in_seconds;
} Reader;

static const char *cell_of(const Reader *reader, guint row, Column column) {
    return sc_sheet_cell(reader->sheet, row, reader->columns[column]);
}

/* The name of the first column that is needed and is not there, or NULL. */
static const char *missing_column(const Reader *reader) {
    const int *columns = reader->columns;
    if (columns[PLAYER] < 0)
        return "player";
    if (columns[LEVEL] < 0)
        return "level";
    if (columns[TIME] < 0 && reader->needs_times)
        return "time";
    if (columns[ANSWER] < 0 && !reader->needs_times)
        return "answer";
    if (columns[CORRECT] < 0 && columns[ANSWER] < 0)
        return "correct”/“answer";

    return NULL;
}

static int find_exactly(const ScSheet *sheet, const char *name) {
    g_autofree char *key = sc_text_key(name);
    guint column = 0;
    return g_ptr_array_find_with_equal_func(sheet->keys, key, g_str_equal, &column) ? (int)column : -1;
}

static gboolean find_columns(Reader *reader, GError **error) {
    for (Column column = 0; column < N_COLUMNS; column++)
        reader->columns[column] = sc_sheet_find(reader->sheet, keys[column], -1);

    reader->k_column = find_exactly(reader->sheet, PLAYER_K);
    reader->start_column = find_exactly(reader->sheet, PLAYER_START);
    if (reader->columns[PLAYER] == reader->k_column || reader->columns[PLAYER] == reader->start_column)
        reader->columns[PLAYER] = -1;

    const char *missing = missing_column(reader);
    if (missing)
        return sc_fail(error, SC_ERROR_INPUT, N_("%s:%u: there is no column “%s”"), reader->sheet->path,
                       reader->sheet->header_line, missing);

    return !reader->needs_times || sc_sheet_decimal(reader->sheet, reader->columns[TIME], &reader->decimal, error);
}

/* The log's own verdict counts for more than its code. */
static gboolean judge(const Reader *reader, guint row, MmAnswer *answer, GError **error) {
    const MmItem *item = &mm_level(answer->level)->item;
    g_autofree char *code_text = sc_text_plain(cell_of(reader, row, ANSWER));
    answer->has_code = mm_parse_code(item, code_text, &answer->code);

    const ScTruth verdict = sc_truth_parse(cell_of(reader, row, CORRECT));
    if (verdict == SC_TRUTH_YES || verdict == SC_TRUTH_NO) {
        answer->correct = verdict == SC_TRUTH_YES;
        return TRUE;
    }

    if (!answer->has_code)
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("the row has neither a code of the item nor a verdict such as 1 or 0"));

    answer->correct = mm_clues_met(item, answer->code) == mm_all_clues(item);
    return TRUE;
}

static gboolean fail_on_name(const char *column, GError **error) {
    return sc_fail(error, SC_ERROR_INPUT, N_("column “%s” has no usable value"), column);
}

static gboolean fail_on_value(const Reader *reader, Column column, GError **error) {
    return fail_on_name(sc_sheet_name(reader->sheet, reader->columns[column]), error);
}

gboolean mm_optional_number(ScValue cell, double *number) {
    *number = sc_value_number(cell);
    if (!cell.known || cell.type != SC_TYPE_TEXT || !*cell.text || g_str_equal(cell.text, "NA"))
        return TRUE;

    *number = sc_number_parse(cell.text, SC_DECIMAL_AUTO);
    return isfinite(*number);
}

static gboolean read_parameters(ScValue k, ScValue start, MmAnswer *answer, GError **error) {
    if (!mm_optional_number(k, &answer->player_k) || answer->player_k < 0)
        return fail_on_name(PLAYER_K, error);
    if (!mm_optional_number(start, &answer->player_start))
        return fail_on_name(PLAYER_START, error);

    return TRUE;
}

static gboolean read_rating_cells(const Reader *reader, guint row, MmAnswer *answer, GError **error) {
    answer->seconds = reader->times[row];
    const gboolean is_time_of_day = reader->in_seconds && answer->seconds >= LONGEST_SECONDS;
    if (isnan(answer->seconds) || is_time_of_day)
        return fail_on_value(reader, TIME, error);

    return read_parameters(sc_text(sc_sheet_cell(reader->sheet, row, reader->k_column)),
                           sc_text(sc_sheet_cell(reader->sheet, row, reader->start_column)), answer, error);
}

static gboolean read_row(const Reader *reader, guint row, MmAnswer *answer, GError **error) {
    answer->level = sc_log_names_level(reader->names, cell_of(reader, row, LEVEL));
    if (!sc_sheet_check_row(reader->sheet, row, error))
        return FALSE;
    if (!answer->level) {
        g_autofree char *excerpt = sc_text_excerpt(cell_of(reader, row, LEVEL));
        return sc_fail(error, SC_ERROR_INPUT, N_("there is no level “%s”"), excerpt);
    }

    const char *player = cell_of(reader, row, PLAYER);
    if (*player == '\0')
        return fail_on_value(reader, PLAYER, error);

    if (reader->times && !read_rating_cells(reader, row, answer, error))
        return FALSE;

    answer->player = sc_log_names_player(reader->names, player);
    return judge(reader, row, answer, error);
}

/* By the cells' own spelling, or else by the user's choice, the header, or the size of the times. */
static double seconds_per_unit(const Reader *reader, const GArray *answers, ScTimeUnit chosen, GPtrArray *notes) {
    if (reader->in_seconds)
        return 1;
    if (chosen)
        return sc_time_unit_length(chosen);

    const double named = g_array_index(reader->sheet->time_units, double, reader->columns[TIME]);
    if (!isnan(named))
        return named;

    guint n_large = 0;
    for (guint i = 0; i < answers->len; i++)
        if (g_array_index(answers, MmAnswer, i).seconds >= LEAST_MILLISECONDS)
            n_large++;

    const gboolean are_milliseconds = 2 * n_large > answers->len;
    g_autoptr(ScNote) unit = sc_note_new_plain(are_milliseconds ? N_("milliseconds") : N_("seconds"));
    sc_note_around(notes, unit, N_("by their size, the times of column “%s” are %s; --time-unit says otherwise"),
                   sc_sheet_name(reader->sheet, reader->columns[TIME]), SC_INNER);
    return are_milliseconds ? 1e-3 : 1;
}

static GArray *read_rows(const Reader *reader, GPtrArray *notes) {
    GArray *answers = g_array_new(FALSE, FALSE, sizeof(MmAnswer));
    const guint n_rows = sc_sheet_n_rows(reader->sheet);
    for (guint row = 0; row < n_rows; row++) {
        g_autoptr(GError) fault = NULL;
        MmAnswer answer = {0};
        if (read_row(reader, row, &answer, &fault))
            g_array_append_val(answers, answer);
        else if (row - answers->len < MOST_NOTES) {
            g_autoptr(ScNote) cause = sc_error_note(fault);
            sc_note_around(notes, cause, "%s:%u: %s", reader->sheet->path, sc_sheet_line(reader->sheet, row), SC_INNER);
        }
    }

    if (answers->len < n_rows)
        sc_note(notes, N_("rows read: %u, used: %u, rejected: %u"), n_rows, answers->len, n_rows - answers->len);
    return answers;
}

static GArray *read_table(const ScToolInput *input, gboolean needs_times, ScPlays *owner, GPtrArray *notes,
                          GError **error) {
    g_auto(ScHiddenExcerpts) hidden = sc_hide_excerpts(input->playing.pseudonyms);
    if (input->playing.pseudonyms) {
        owner->pseudonyms = sc_pseudonyms_new(error);
        if (!owner->pseudonyms)
            return NULL;
    }

    g_autofree char *name = sc_log_label(input->path, 1, input->playing.pseudonyms);
    g_autofree char *text = sc_text_load(input->path, name, &input->reading.text, error);
    if (!text)
        return NULL;

    g_autoptr(ScSheet) sheet = sc_sheet_new(text, sc_header_find(text, keys), name, &input->reading.text, error);
    g_autoptr(ScLogNames) names = sc_log_names_new(input->levels, owner);
    Reader reader = {.sheet = sheet, .names = names, .needs_times = needs_times};
    if (!sheet || !find_columns(&reader, error))
        return NULL;

    g_autofree double *times = NULL;
    if (needs_times)
        times = sc_sheet_times(sheet, reader.columns[TIME], reader.decimal, &reader.in_seconds);
    reader.times = times;
    g_autoptr(GArray) answers = read_rows(&reader, notes);
    sc_notes_add(notes, sheet->notes);
    sc_notes_add(notes, owner->notes);
    if (!answers->len) {
        sc_fail(error, SC_ERROR_INPUT, N_("%s: no answer can be read"), name);
        return NULL;
    }

    const guint n_rows = sc_sheet_n_rows(sheet);
    if (!input->playing.keep_going && sc_too_many_rejected(n_rows - answers->len, n_rows)) {
        sc_fail(error, SC_ERROR_REJECTED,
                N_("%u of %u rows are rejected, which is more than a fifth; --keep-going uses the rest"),
                n_rows - answers->len, n_rows);
        return NULL;
    }

    if (!needs_times)
        return g_steal_pointer(&answers);

    const double unit = seconds_per_unit(&reader, answers, input->playing.time_unit, notes);
    for (guint i = 0; i < answers->len; i++)
        g_array_index(answers, MmAnswer, i).seconds *= unit;
    return g_steal_pointer(&answers);
}

static gboolean ends_in_answer(const ScAttempt *attempt) {
    return attempt->valid && attempt->n_moves > 0 && attempt->moves[attempt->n_moves - 1] >= MM_ANSWER;
}

gboolean mm_has_answers(const ScLevelSet *levels, const ScPlays *plays) {
    for (guint i = 0; plays && i < plays->attempts->len; i++)
        if (ends_in_answer(plays->attempts->pdata[i]))
            return TRUE;

    return FALSE;
}

static ScValue fact_of(const ScPlays *plays, const ScAttempt *attempt, const char *name) {
    guint column = 0;
    if (!plays->facts || !sc_table_lookup(plays->facts, name, &column, NULL))
        return SC_UNKNOWN;

    return sc_table_get(plays->facts, attempt->index, column);
}

static double seconds_of(const ScPlays *plays, const ScAttempt *attempt) {
    double seconds = NAN;
    for (guint step = 0; step < attempt->n_moves; step++)
        seconds = sc_seconds_add(seconds, attempt->seconds[step]);

    return isnan(seconds) ? sc_value_number(fact_of(plays, attempt, SC_ROUTE_TIME)) : seconds;
}

static GArray *read_plays(const ScPlays *plays, gboolean needs_times, GPtrArray *notes, GError **error) {
    g_autoptr(GArray) answers = g_array_new(FALSE, FALSE, sizeof(MmAnswer));
    guint n_untimed = 0;

    for (guint i = 0; i < plays->attempts->len; i++) {
        const ScAttempt *attempt = plays->attempts->pdata[i];
        if (!ends_in_answer(attempt))
            continue;

        MmAnswer answer = {
            .player = attempt->player,
            .level = attempt->level,
            .correct = attempt->ending == SC_ENDING_SOLVED,
            .has_code = TRUE,
            .code = attempt->moves[attempt->n_moves - 1] - MM_ANSWER,
            .seconds = seconds_of(plays, attempt),
        };
        if (needs_times &&
            !read_parameters(fact_of(plays, attempt, PLAYER_K), fact_of(plays, attempt, PLAYER_START), &answer, error))
            return NULL;

        if (needs_times && isnan(answer.seconds))
            n_untimed++;
        else
            g_array_append_val(answers, answer);
    }

    if (answers->len == 0) {
        sc_fail(error, SC_ERROR_INPUT, N_("no answer has a time"));
        return NULL;
    }

    if (n_untimed > 0)
        sc_note(notes, N_("answers that have no time, and are not rated: %u"), n_untimed);
    return g_steal_pointer(&answers);
}

GArray *mm_answers_read(const ScToolInput *input, gboolean needs_times, ScPlays *owner, GPtrArray *notes,
                        GError **error) {
    if (input->path)
        return read_table(input, needs_times, owner, notes, error);

    return read_plays(input->plays, needs_times, notes, error);
}
