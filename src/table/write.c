#include "table/write.h"

#include <csv.h>
#include <json-glib/json-glib.h>
#include <math.h>

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "table/latex.h"

const char *const sc_format_names[] = {"table", "csv", "json", "latex", NULL};

enum { ROWS_THAT_SET_WIDTHS = 20, COLUMN_GAP = 2 };

/* printf would take most of the time of writing an edge table. */
static void append_integer(gint64 integer, GString *out) {
    char buffer[24];
    char *const end = buffer + sizeof buffer;
    char *first = end;
    guint64 rest = integer < 0 ? -(guint64)integer : (guint64)integer;

    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (integer < 0)
        *--first = '-';

    g_string_append_len(out, first, end - first);
}

static void append_plain(ScValue value, const char *real_format, GString *out) {
    if (!value.known)
        return;

    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (value.type == SC_TYPE_REAL)
        g_string_append(out, g_ascii_formatd(number, sizeof number, real_format, value.real));
    else if (value.type == SC_TYPE_TEXT || value.type == SC_TYPE_COUNT)
        g_string_append(out, value.text);
    else
        append_integer(value.integer, out);
}

void sc_value_display(ScValue value, GString *out) {
    g_return_if_fail(out != NULL);

    if (value.known && value.type == SC_TYPE_BOOL)
        g_string_append(out, value.integer ? _("yes") : _("no"));
    else
        append_plain(value, "%.6g", out);
}

/* Whether a spreadsheet would run the text. A negative number is harmless. */
static gboolean looks_like_formula(const char *text) {
    if (*text == '\0' || !strchr("=+-@\t\r", *text))
        return FALSE;

    char *end = NULL;
    g_ascii_strtod(text, &end);
    const gboolean is_negative_number = text[0] == '-' && g_ascii_isdigit(text[1]) && *end == '\0';
    return !is_negative_number;
}

static void append_csv_text(const char *text, GString *out) {
    /* A spreadsheet may split at semicolons and tabs too. */
    if (!strpbrk(text, ",;\"\t\r\n")) {
        g_string_append(out, text);
        return;
    }

    const gsize start = out->len;
    const gsize quoted_length = csv_write(NULL, 0, text, strlen(text));
    g_string_set_size(out, start + quoted_length);
    csv_write(out->str + start, quoted_length, text, strlen(text));
}

static void append_csv(ScValue value, GString *out) {
    if (!value.known || value.type != SC_TYPE_TEXT) {
        /* Large numbers, such as times since 1970, may differ only in their last digits. */
        const gboolean is_large = value.type == SC_TYPE_REAL && fabs(value.real) >= 1e6;
        append_plain(value, is_large ? "%.15g" : "%.10g", out);
    } else if (looks_like_formula(value.text)) {
        g_autofree char *guarded = g_strconcat("'", value.text, NULL);
        append_csv_text(guarded, out);
    } else {
        append_csv_text(value.text, out);
    }
}

static void append_json(ScValue value, GString *out) {
    if (!value.known) {
        g_string_append(out, "null");
    } else if (value.type == SC_TYPE_BOOL) {
        g_string_append(out, value.integer ? "true" : "false");
    } else if (value.type == SC_TYPE_TEXT) {
        g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), value.text);
        g_autofree char *quoted = json_to_string(node, FALSE);
        g_string_append(out, quoted);
    } else {
        /* JSON-GLib has no integers past 64 bits. */
        append_plain(value, "%.10g", out);
    }
}

/* The writers count lines: line 0 is the header, and line 1 is row 0. */
static ScValue line_cell(const ScTable *table, guint line, guint column) {
    if (line == 0)
        return sc_text(sc_table_column(table, column).name);

    return sc_table_get(table, line - 1, column);
}

static void append_constants(const ScTable *table, GString *out) {
    for (guint i = 0; i < sc_table_n_constants(table); i++) {
        const guint column = sc_table_n_columns(table) + i;

        if (i > 0)
            g_string_append(out, ", ");
        g_string_append_printf(out, "%s: ", sc_table_column(table, column).name);
        sc_value_display(sc_table_get(table, 0, column), out);
    }
}

static void write_csv(const ScTable *table, guint first_line, GString *out) {
    const guint n_fields = sc_table_n_columns(table) + sc_table_n_constants(table);

    for (guint line = first_line; line <= sc_table_n_rows(table); line++) {
        for (guint column = 0; column < n_fields; column++) {
            if (column > 0)
                g_string_append_c(out, ',');
            append_csv(line_cell(table, line, column), out);
        }
        g_string_append_c(out, '\n');
    }
}

static void append_json_object(const ScTable *table, guint line, GString *out) {
    const guint n_fields = sc_table_n_columns(table) + sc_table_n_constants(table);

    g_string_append_c(out, '{');
    for (guint column = 0; column < n_fields; column++) {
        if (column > 0)
            g_string_append(out, ", ");
        append_json(line_cell(table, 0, column), out);
        g_string_append(out, ": ");
        append_json(line_cell(table, line, column), out);
    }
    g_string_append_c(out, '}');
}

static void write_json(const ScTable *table, guint first_line, GString *out) {
    if (first_line == 0)
        g_string_append_c(out, '[');

    for (guint line = MAX(first_line, 1); line <= sc_table_n_rows(table); line++) {
        g_string_append(out, line > 1 ? ",\n  " : "\n  ");
        append_json_object(table, line, out);
    }
}

/* Replaces `cell` by the text of a cell, and returns its width in characters. */
static glong display_cell(const ScTable *table, guint line, guint column, GString *cell) {
    sc_value_display(line_cell(table, line, column), g_string_truncate(cell, 0));
    return g_utf8_strlen(cell->str, -1);
}

static void widen_to_fit(const ScTable *table, guint first_line, guint last_line, glong *widths) {
    g_autoptr(GString) cell = g_string_new(NULL);

    for (guint line = first_line; line <= last_line; line++) {
        for (guint column = 0; column < sc_table_n_columns(table); column++) {
            const glong width = display_cell(table, line, column, cell);
            widths[column] = MAX(widths[column], width);
        }
    }
}

/* Text stands on the left of its column, and all else on the right. */
static void append_aligned_line(const ScTable *table, guint line, const glong *widths, GString *out) {
    g_autoptr(GString) cell = g_string_new(NULL);

    for (guint column = 0; column < sc_table_n_columns(table); column++) {
        const int padding = (int)(widths[column] - display_cell(table, line, column, cell));
        const int before = sc_table_column(table, column).type == SC_TYPE_TEXT ? 0 : padding;
        const int after = padding - before + COLUMN_GAP;
        g_string_append_printf(out, "%*s%s%*s", before, "", cell->str, after, "");
    }

    while (out->len > 0 && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

static void write_aligned(const ScTable *table, guint first_line, GString *out) {
    const guint last_line = sc_table_n_rows(table);
    g_autofree glong *widths = g_new0(glong, sc_table_n_columns(table));

    /* Later pieces skip most earlier rows, or writing row by row would take quadratic time. */
    widen_to_fit(table, 0, MIN(last_line, ROWS_THAT_SET_WIDTHS), widths);
    widen_to_fit(table, MAX(first_line, ROWS_THAT_SET_WIDTHS + 1), last_line, widths);

    for (guint line = first_line; line <= last_line; line++)
        append_aligned_line(table, line, widths, out);
}

void sc_table_write_rows(const ScTable *table, guint first_row, ScFormat format, GString *out) {
    g_return_if_fail(table != NULL && out != NULL);

    const guint first_line = first_row ? first_row + 1 : 0;

    if (format == SC_FORMAT_TABLE)
        write_aligned(table, first_line, out);
    else if (format == SC_FORMAT_CSV)
        write_csv(table, first_line, out);
    else if (format == SC_FORMAT_JSON)
        write_json(table, first_line, out);
}

void sc_table_write_end(const ScTable *table, ScFormat format, GString *out) {
    g_return_if_fail(table != NULL && out != NULL);

    if (format == SC_FORMAT_JSON) {
        g_string_append(out, "\n]\n");
    } else if (format == SC_FORMAT_LATEX) {
        sc_latex_write(table, out);
    } else if (format == SC_FORMAT_TABLE && sc_table_n_constants(table)) {
        g_string_append_c(out, '\n');
        append_constants(table, out);
        g_string_append_c(out, '\n');
    }
}

void sc_table_write(const ScTable *table, ScFormat format, GString *out) {
    sc_table_write_rows(table, 0, format, out);
    sc_table_write_end(table, format, out);
}

gboolean sc_table_save(const ScTable *table, ScFormat format, const char *path, GError **error) {
    g_return_val_if_fail(table != NULL && path != NULL, FALSE);

    g_autoptr(GString) text = g_string_new(NULL);
    sc_table_write(table, format, text);
    return sc_file_write(path, text->str, text->len, error);
}

void sc_table_describe_constants(const ScTable *table, GString *out) {
    g_return_if_fail(table != NULL && out != NULL);

    g_auto(ScEnglish) english = sc_english();
    append_constants(table, out);
}
