#include "table/read.h"

#include "base/error.h"
#include "table/number.h"

typedef struct {
    ScType type;
    ScDecimal decimal;
} Reading;

static int truth_of(const char *cell) {
    static const char *const words[] = {"false", "true", "no", "yes"};
    for (int i = 0; i < (int)G_N_ELEMENTS(words); i++)
        if (g_ascii_strcasecmp(cell, words[i]) == 0)
            return i % 2;
    return -1;
}

static ScType type_of(const ScSheet *sheet, guint column, ScDecimal decimal, GPtrArray *notes) {
    guint numbers = 0, fractions = 0, truths = 0, words = 0, first_word = 0;
    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++) {
        const char *cell = sc_sheet_cell(sheet, row, (int)column);
        const double number = sc_number_parse(cell, decimal);
        if (!isnan(number)) {
            numbers++;
            fractions += number != floor(number) || fabs(number) > 0x1p53;
        } else if (!sc_number_is_missing(cell)) {
            truths += truth_of(cell) >= 0;
            first_word = words++ ? first_word : row;
        }
    }
    if (words && numbers > words) {
        g_autofree char *word = sc_text_excerpt(sc_sheet_cell(sheet, first_word, (int)column));
        sc_note(notes, _("%s:%u: “%s” is not a number, so column “%s” is taken as text"), sheet->path,
                sc_sheet_line(sheet, first_word), word, sc_sheet_name(sheet, column));
    }
    if (words)
        return truths == words && !numbers ? SC_TYPE_BOOL : SC_TYPE_TEXT;
    return fractions ? SC_TYPE_REAL : SC_TYPE_INT;
}

static ScValue value_of(const char *cell, Reading reading) {
    /* "none" is an ordinary answer in a column of words. */
    if (reading.type == SC_TYPE_TEXT)
        return sc_known_if(*cell && !g_str_equal(cell, "NA"), sc_text(cell));
    if (reading.type == SC_TYPE_BOOL)
        return sc_known_if(truth_of(cell) >= 0, sc_bool(truth_of(cell)));
    const double number = sc_number_parse(cell, reading.decimal);
    return isnan(number) ? SC_UNKNOWN : reading.type == SC_TYPE_INT ? sc_int((gint64)number) : sc_real(number);
}

ScTable *sc_sheet_to_table(const ScSheet *sheet, const GArray *columns, GPtrArray *notes, GError **error) {
    g_autoptr(ScTable) table = sc_table_new(NULL, 0);
    g_autofree Reading *readings = g_new0(Reading, columns->len + 1);
    if ((guint64)columns->len * sc_sheet_n_rows(sheet) > SC_MAX_CELLS) {
        sc_fail(error, SC_ERROR_LIMIT, _("%s: the table passes the limit of %d cells"), sheet->path, SC_MAX_CELLS);
        return NULL;
    }
    for (guint i = 0; i < columns->len; i++) {
        const guint column = g_array_index(columns, guint, i);
        if (!sc_sheet_decimal(sheet, column, &readings[i].decimal, error))
            return NULL;
        readings[i].type = type_of(sheet, column, readings[i].decimal, notes);
        sc_table_add_column(table, sc_sheet_name(sheet, column), readings[i].type);
    }
    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++)
        for (guint i = 0; i < columns->len; i++)
            sc_table_put(table,
                         value_of(sc_sheet_cell(sheet, row, (int)g_array_index(columns, guint, i)), readings[i]));
    return g_steal_pointer(&table);
}

ScTable *sc_table_load(const char *path, const ScTextOptions *options, GPtrArray *notes, GError **error) {
    g_autofree char *name = g_filename_display_name(path), *text = sc_text_load(path, name, options, error);
    g_autoptr(ScSheet) sheet = text ? sc_sheet_new(text, sc_header_find(text, NULL), name, options, error) : NULL;
    if (!sheet)
        return NULL;
    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++)
        if (!sc_sheet_check_row(sheet, row, error)) {
            sc_error_locate(error, name, sc_sheet_line(sheet, row));
            return NULL;
        }
    sc_notes_add(notes, sheet->notes);
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint column = 0; column < sheet->names->len; column++)
        g_array_append_val(columns, column);
    return sc_sheet_to_table(sheet, columns, notes, error);
}
