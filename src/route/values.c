/* The table is kept as text, since only a level can tell what its states and moves mean. */
#include "route/values.h"

#include "base/error.h"
#include "route/log/names.h"
#include "table/number.h"
#include "table/sheet.h"
#include "table/write.h"

enum { NO_COLUMN = -1 };

typedef enum { KEY_LEVEL, KEY_STATE, KEY_FROM_STATE, KEY_MOVE, N_KEYS } Key;

/* Lists of sc_text_key. They must fit exactly, since `moves` or `state_id` may well hold values. */
static const char *const key_names[] = {"level", "state tostate", "fromstate", "move", NULL};

struct ScValues {
    ScSheet *sheet;
    int keys[N_KEYS];
    GArray *columns; /* guint: those that hold numbers. */
};

static const char *key_cell(const ScValues *values, guint row, Key key) {
    return sc_sheet_cell(values->sheet, row, values->keys[key]);
}

static gboolean find_keys(ScValues *values, GError **error) {
    const ScSheet *sheet = values->sheet;
    for (Key key = 0; key < N_KEYS; key++) {
        values->keys[key] = NO_COLUMN;
        for (guint column = 0; column < sheet->keys->len; column++) {
            if (sc_key_position(sheet->keys->pdata[column], key_names[key]) < 0)
                continue;
            if (values->keys[key] != NO_COLUMN)
                return sc_fail(error, SC_ERROR_INPUT, N_("the columns “%s” and “%s” mean the same"),
                               sc_sheet_name(sheet, values->keys[key]), sc_sheet_name(sheet, column));
            values->keys[key] = (int)column;
        }
    }

    const gboolean names_moves = values->keys[KEY_FROM_STATE] != NO_COLUMN && values->keys[KEY_MOVE] != NO_COLUMN;
    if (values->keys[KEY_STATE] == NO_COLUMN && !names_moves)
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("a table of values needs the column “state”, or “from_state” and “move”"));
    return TRUE;
}

/* Yes and no count as 1 and 0. */
static double read_number(const char *cell, ScDecimal decimal) {
    const double number = sc_number_parse(cell, decimal);
    if (!isnan(number))
        return number;

    const ScTruth truth = sc_truth_parse(cell);
    if (truth == SC_TRUTH_YES || truth == SC_TRUTH_NO)
        return truth == SC_TRUTH_YES;
    return NAN;
}

/* A few words among the numbers do not hide a column. They are an error once it is used. */
static gboolean holds_numbers(const ScValues *values, guint column) {
    for (Key key = 0; key < N_KEYS; key++)
        if (values->keys[key] == (int)column)
            return FALSE;

    guint n_numbers = 0;
    guint n_words = 0;
    for (guint row = 0; row < sc_sheet_n_rows(values->sheet); row++) {
        const char *cell = sc_sheet_cell(values->sheet, row, (int)column);
        if (sc_number_is_readable(cell) || !isnan(read_number(cell, SC_DECIMAL_AUTO)))
            n_numbers++;
        else if (!sc_number_is_missing(cell))
            n_words++;
    }
    return n_numbers >= n_words;
}

static gboolean check_row(const ScValues *values, guint row, GError **error) {
    if (values->keys[KEY_LEVEL] != NO_COLUMN && *key_cell(values, row, KEY_LEVEL) == '\0')
        return sc_fail(error, SC_ERROR_INPUT, N_("the row names no level"));
    return sc_sheet_check_row(values->sheet, row, error);
}

static gboolean check_sheet(ScValues *values, GError **error) {
    const ScSheet *sheet = values->sheet;
    if (!find_keys(values, error))
        return sc_error_locate(error, sheet->path, sheet->header_line);

    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++)
        if (!check_row(values, row, error))
            return sc_error_locate(error, sheet->path, sc_sheet_line(sheet, row));
    return TRUE;
}

static ScValues *parse(const char *text, ScHeader header, const char *name, const ScTextOptions *options,
                       GError **error) {
    ScSheet *sheet = sc_sheet_new(text, header, name, options, error);
    if (!sheet)
        return NULL;

    g_autoptr(ScValues) values = g_atomic_rc_box_new0(ScValues);
    values->sheet = sheet;
    values->columns = g_array_new(FALSE, FALSE, sizeof(guint));
    if (!check_sheet(values, error))
        return NULL;

    for (guint column = 0; column < sheet->names->len; column++)
        if (holds_numbers(values, column))
            g_array_append_val(values->columns, column);
    return g_steal_pointer(&values);
}

ScValues *sc_values_load(const char *path, const ScTextOptions *options, GPtrArray *notes, GError **error) {
    g_return_val_if_fail(path != NULL && options != NULL, NULL);

    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *text = sc_text_load(path, name, options, error);
    if (!text)
        return NULL;

    g_autoptr(ScValues) values = parse(text, sc_header_find(text, key_names), name, options, error);
    if (!values)
        return NULL;
    if (values->columns->len == 0 || sc_sheet_n_rows(values->sheet) == 0) {
        sc_fail(error, SC_ERROR_INPUT, N_("%s: the table has no column of numbers"), name);
        return NULL;
    }

    if (notes)
        sc_notes_add(notes, values->sheet->notes);
    return g_steal_pointer(&values);
}

ScValues *sc_values_read(const char *path, GError **error) {
    return sc_values_load(path, &(ScTextOptions){0}, NULL, error);
}

ScValues *sc_values_from_text(const char *text, GError **error) {
    g_return_val_if_fail(text != NULL, NULL);

    const ScTextOptions options = {.decimal = SC_DECIMAL_POINT, .keeps_all_rows = TRUE};
    return parse(text, (ScHeader){.separator = ',', .named = TRUE}, "values", &options, error);
}

ScValues *sc_values_ref(ScValues *values) {
    return g_atomic_rc_box_acquire(values);
}

static void clear_values(ScValues *values) {
    sc_sheet_free(values->sheet);
    g_array_unref(values->columns);
}

void sc_values_unref(ScValues *values) {
    g_atomic_rc_box_release_full(values, (GDestroyNotify)clear_values);
}

GStrv sc_values_columns(const ScValues *values) {
    g_return_val_if_fail(values != NULL, NULL);

    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < values->columns->len; i++)
        g_strv_builder_add(names, sc_sheet_name(values->sheet, g_array_index(values->columns, guint, i)));
    return g_strv_builder_end(names);
}

gboolean sc_values_are_of_moves(const ScValues *values) {
    g_return_val_if_fail(values != NULL, FALSE);

    return values->keys[KEY_FROM_STATE] != NO_COLUMN;
}

/* Without letter case and a final full stop. */
static char *loose_name(const char *name) {
    g_autofree char *plain = sc_text_plain(name);
    if (g_str_has_suffix(plain, "."))
        plain[strlen(plain) - 1] = '\0';
    return g_utf8_casefold(plain, -1);
}

static void add_spellings(GHashTable *spellings, const ScValues *values, const char *name,
                          char *(*key_of)(const char *name)) {
    g_autofree char *wanted = key_of(name);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint row = 0; row < sc_sheet_n_rows(values->sheet); row++) {
        const char *cell = key_cell(values, row, KEY_LEVEL);
        if (!g_hash_table_add(seen, (gpointer)cell))
            continue;

        g_autofree char *key = key_of(cell);
        if (g_str_equal(key, wanted))
            g_hash_table_add(spellings, (gpointer)cell);
    }
}

/* The ways in which the table spells the level's name. They are borrowed. */
static GHashTable *find_spellings(const ScValues *values, const ScLevel *level) {
    GHashTable *spellings = g_hash_table_new(g_str_hash, g_str_equal);
    add_spellings(spellings, values, level->name, loose_name);

    /* A spreadsheet turns 01 into 1. This comes second, since 1.1 and 1.10 may be two levels. */
    if (g_hash_table_size(spellings) == 0)
        add_spellings(spellings, values, level->name, sc_name_key);
    return spellings;
}

static gboolean holds_for(const ScValues *values, guint row, GHashTable *spellings) {
    return values->keys[KEY_LEVEL] == NO_COLUMN || g_hash_table_contains(spellings, key_cell(values, row, KEY_LEVEL));
}

gboolean sc_values_cover(const ScValues *values, const ScLevel *level) {
    g_return_val_if_fail(values != NULL && level != NULL, FALSE);

    g_autoptr(GHashTable) spellings = find_spellings(values, level);
    return values->keys[KEY_LEVEL] == NO_COLUMN || g_hash_table_size(spellings) > 0;
}

/* By its exact name, or else whatever its letter case and punctuation. */
static gboolean find_column(const ScValues *values, const char *name, guint *found, GError **error) {
    g_autofree char *key = sc_text_key(name);
    guint n_exact = 0;
    guint n_alike = 0;

    for (guint i = 0; i < values->columns->len; i++) {
        const guint column = g_array_index(values->columns, guint, i);
        const gboolean is_exact = g_str_equal(sc_sheet_name(values->sheet, column), name);
        const gboolean is_alike = g_str_equal(values->sheet->keys->pdata[column], key);
        if (is_exact || (is_alike && n_exact == 0))
            *found = column;
        n_exact += is_exact;
        n_alike += is_alike;
    }

    if (n_exact == 1 || n_alike == 1)
        return TRUE;
    if (n_alike > 1)
        return sc_fail(error, SC_ERROR_INPUT, N_("%s: several columns are called “%s”"), values->sheet->path, name);

    g_auto(GStrv) names = sc_values_columns(values);
    g_autofree char *listed = g_strjoinv(", ", names);
    return sc_fail(error, SC_ERROR_INPUT, N_("%s has no column of numbers “%s”; choose from %s"), values->sheet->path,
                   name, listed);
}

/* The node is SC_NO_NODE for a state beyond the explored part. */
static gboolean read_state(const ScSpace *space, const char *text, ScWord *state, ScNode *node, GError **error) {
    if (!space->level->puzzle->notation.parse_state(space->level, text, state, error))
        return FALSE;

    *node = sc_space_find(space, state);
    if (*node == SC_NO_NODE && sc_space_is_whole(space))
        return sc_fail(error, SC_ERROR_INPUT, N_("that state cannot be reached from the start"));
    return TRUE;
}

static void add_value(GArray *placed, ScNode from, ScNode to, double number) {
    const ScPlacedValue value = {.from = from, .to = to, .value = number};
    if (from != SC_NO_NODE && !isnan(number))
        g_array_append_val(placed, value);
}

static gboolean read_moves(const ScValues *values, guint row, const ScLevel *level, const ScWord *from, GArray *moves,
                           GError **error) {
    const ScPuzzleNotation *notation = &level->puzzle->notation;
    if (values->keys[KEY_MOVE] != NO_COLUMN)
        return notation->parse_move(level, from, key_cell(values, row, KEY_MOVE), moves, error);

    ScWord to[SC_MAX_STATE_WORDS] = {0};
    if (!notation->parse_state(level, key_cell(values, row, KEY_STATE), to, error))
        return FALSE;
    return memcmp(from, to, sc_level_state_size(level)) == 0 || notation->find_move(level, from, to, moves, error);
}

/* A row that has both the move and the state after it must not contradict itself. */
static gboolean check_end(const ScValues *values, guint row, const ScLevel *level, const ScWord *end, GError **error) {
    const char *text = key_cell(values, row, KEY_STATE);
    if (*text == '\0')
        return TRUE;

    ScWord given[SC_MAX_STATE_WORDS] = {0};
    if (!level->puzzle->notation.parse_state(level, text, given, error))
        return FALSE;
    if (memcmp(given, end, sc_level_state_size(level)) != 0)
        return sc_fail(error, SC_ERROR_INPUT, N_("the move does not lead from “from_state” to “state”"));
    return TRUE;
}

/* A long move gives its number to each of its steps. Answers and take-backs are no moves of the network, and are
 * left out. */
static gboolean place_move(const ScValues *values, guint row, const ScSpace *space, double number, GArray *placed,
                           GError **error) {
    const ScLevel *level = space->level;
    ScWord state[SC_MAX_STATE_WORDS] = {0};
    ScNode from = SC_NO_NODE;
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    if (!read_state(space, key_cell(values, row, KEY_FROM_STATE), state, &from, error))
        return FALSE;

    const gboolean may_take_back =
        level->puzzle->rules.take_back && g_str_equal(key_cell(values, row, KEY_MOVE), SC_TAKE_BACK_TEXT);
    if (!read_moves(values, row, level, state, moves, may_take_back ? NULL : error))
        return may_take_back;

    for (guint i = 0; i < moves->len; i++) {
        level->puzzle->rules.apply(level, g_array_index(moves, ScMove, i), state);
        const ScNode to = sc_space_find(space, state);
        if (from != SC_NO_NODE && to != from && sc_adjacency_has(&space->graph->arcs, from, to))
            add_value(placed, from, to, number);
        from = to;
    }

    return check_end(values, row, level, state, error);
}

static gboolean place_row(const ScValues *values, guint row, guint column, ScDecimal decimal, const ScSpace *space,
                          GArray *placed, GError **error) {
    const char *cell = sc_sheet_cell(values->sheet, row, (int)column);
    const double number = read_number(cell, decimal);
    if (!isfinite(number) && !sc_number_is_missing(cell)) {
        g_autofree char *excerpt = sc_text_excerpt(cell);
        return sc_fail(error, SC_ERROR_INPUT, N_("“%s” in column “%s” is not a number"), excerpt,
                       sc_sheet_name(values->sheet, column));
    }

    if (sc_values_are_of_moves(values))
        return place_move(values, row, space, number, placed, error);

    ScWord state[SC_MAX_STATE_WORDS] = {0};
    ScNode node = SC_NO_NODE;
    if (!read_state(space, key_cell(values, row, KEY_STATE), state, &node, error))
        return FALSE;

    add_value(placed, node, node, number);
    return TRUE;
}

static int compare_places(gconstpointer first, gconstpointer second) {
    const ScPlacedValue *a = first;
    const ScPlacedValue *b = second;

    if (a->from != b->from)
        return (a->from > b->from) - (a->from < b->from);
    return (a->to > b->to) - (a->to < b->to);
}

static GArray *find_means(GArray *placed) {
    g_array_sort(placed, compare_places);
    const ScPlacedValue *all = (const ScPlacedValue *)placed->data;
    GArray *means = g_array_new(FALSE, FALSE, sizeof(ScPlacedValue));

    guint end = 0;
    for (guint first = 0; first < placed->len; first = end) {
        /* A running mean gives equal numbers back exactly. */
        ScPlacedValue mean = all[first];
        for (end = first + 1; end < placed->len && compare_places(&all[end], &mean) == 0; end++)
            mean.value += all[end].value / (end - first + 1) - mean.value / (end - first + 1);
        g_array_append_val(means, mean);
    }
    return means;
}

GArray *sc_values_place(const ScValues *values, const ScSpace *space, const char *name, GError **error) {
    g_return_val_if_fail(values != NULL && space != NULL && name != NULL, NULL);

    const ScSheet *sheet = values->sheet;
    guint column = 0;
    ScDecimal decimal = SC_DECIMAL_AUTO;
    if (!find_column(values, name, &column, error) || !sc_sheet_decimal(sheet, column, &decimal, error))
        return NULL;

    g_autoptr(GHashTable) spellings = find_spellings(values, space->level);
    g_autoptr(GArray) placed = g_array_new(FALSE, FALSE, sizeof(ScPlacedValue));
    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++) {
        if (holds_for(values, row, spellings) && !place_row(values, row, column, decimal, space, placed, error)) {
            sc_error_locate(error, sheet->path, sc_sheet_line(sheet, row));
            return NULL;
        }
    }

    return find_means(placed);
}

static void put_state(ScTable *table, const ScSpace *space, ScNode node) {
    g_autofree char *text = sc_level_state_text(space->level, sc_space_state(space, node));
    sc_table_put(table, sc_text(text));
}

/* A row for each of the ScPlacedValues, with a number in only the `index`th of `n_columns`. */
static void put_means(ScTable *table, const ScSpace *space, const GArray *means, guint index, guint n_columns) {
    for (guint i = 0; i < means->len; i++) {
        const ScPlacedValue *mean = &g_array_index(means, ScPlacedValue, i);
        put_state(table, space, mean->from);
        if (mean->to != mean->from)
            put_state(table, space, mean->to);

        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_dtostr(digits, sizeof digits, mean->value);
        for (guint column = 0; column < n_columns; column++)
            sc_table_put(table, sc_known_if(column == index, sc_text(digits)));
    }
}

/* Only the means are kept, so the text has no row about one player. */
char *sc_values_to_text(const ScValues *values, const ScSpace *space, const char *const *columns) {
    g_return_val_if_fail(values != NULL && space != NULL && columns != NULL, NULL);

    g_autoptr(ScTable) table = sc_table_new(NULL, 0);
    if (sc_values_are_of_moves(values))
        sc_table_add_column(table, "from_state", SC_TYPE_TEXT);
    sc_table_add_column(table, "state", SC_TYPE_TEXT);

    g_autoptr(GPtrArray) all_means = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (const char *const *name = columns; *name; name++) {
        guint column = 0;
        if (!find_column(values, *name, &column, NULL) ||
            sc_table_find(table, sc_sheet_name(values->sheet, column)) >= 0)
            continue;

        GArray *means = sc_values_place(values, space, *name, NULL);
        if (means) {
            g_ptr_array_add(all_means, means);
            sc_table_add_column(table, sc_sheet_name(values->sheet, column), SC_TYPE_TEXT);
        }
    }

    for (guint i = 0; i < all_means->len; i++)
        put_means(table, space, all_means->pdata[i], i, all_means->len);

    GString *text = g_string_new(NULL);
    sc_table_write(table, SC_FORMAT_CSV, text);
    return g_string_free(text, FALSE);
}

const ScPlacedValue *sc_placed_value_find(const GArray *placed, ScNode from, ScNode to) {
    g_return_val_if_fail(placed != NULL, NULL);

    if (placed->len == 0)
        return NULL;

    const ScPlacedValue wanted = {.from = from, .to = to};
    return bsearch(&wanted, placed->data, placed->len, sizeof wanted, compare_places);
}
