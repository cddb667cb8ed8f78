/* A `tabular` can break neither between pages nor between columns, and the packages that can are not in every document.
 * So the table is cut here: into bands of columns that fit the line, and each band into pieces that fit the page. Every
 * piece has the header, and every band the first columns, which say what a row is about. */
#include "table/latex.h"

#include "table/latex-text.h"
#include "table/write.h"

/* Points. The class `article` has a text of 345 by 550 at its smallest. */
#define LINE_WIDTH 343.0
#define COLUMN_GAP 6.0
#define WIDEST_KEYS 140.0
#define WIDEST_COLUMN (LINE_WIDTH - WIDEST_KEYS - COLUMN_GAP)

enum { LINES_PER_PIECE = 50, MOST_HEADER_LINES = 10 };

/* LaTeX sets \@nodocument to \relax at \begin{document}. */
static const char opening[] = "% Compile this file as it is, or \\input it. It needs no packages.\n"
                              "\\expandafter\\ifx\\csname @nodocument\\endcsname\\relax\\def\\statescapeend{}\\else\n"
                              "\\documentclass{article}\\begin{document}\\def\\statescapeend{\\end{document}}\\fi\n"
                              "\\par\\begingroup\\fontsize{8}{9.5}\\selectfont\\frenchspacing\\raggedright"
                              "\\setlength{\\tabcolsep}{3pt}%\n";
static const char closing[] = "\\endgroup\\statescapeend\n";

/* Truth values are 1 and 0, as in CSV. */
static const char *put_text(ScValue value, GString *buffer) {
    if (value.known && value.type == SC_TYPE_BOOL)
        value = sc_int(value.integer);

    sc_value_display(value, g_string_truncate(buffer, 0));
    return buffer->str;
}

/* With the gap to the next column. A longer text is wrapped. */
static double column_width(const ScTable *table, guint column) {
    double width = sc_latex_text_width(sc_table_column(table, column).name);

    g_autoptr(GString) buffer = g_string_new(NULL);
    for (guint row = 0; row < sc_table_n_rows(table); row++)
        width = fmax(width, sc_latex_text_width(put_text(sc_table_get(table, row, column), buffer)));

    return fmin(width, WIDEST_COLUMN) + COLUMN_GAP;
}

static gboolean first_columns_tell_rows_apart(const ScTable *table, guint n_columns) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint row = 0; row < sc_table_n_rows(table); row++) {
        GString *key = g_string_new(NULL);
        for (guint column = 0; column < n_columns; column++)
            sc_value_display(sc_table_get(table, row, column), g_string_append_c(key, '\n'));

        if (!g_hash_table_add(seen, g_string_free(key, FALSE)))
            return FALSE;
    }

    return TRUE;
}

/* How many of the first columns every band repeats. The very first always is, in several lines if need be. */
static guint count_keys(const ScTable *table, const double *widths) {
    guint n_keys = 1;
    double used = widths[0];

    while (n_keys < sc_table_n_columns(table) && used + widths[n_keys] <= WIDEST_KEYS &&
           !first_columns_tell_rows_apart(table, n_keys))
        used += widths[n_keys++];

    return n_keys;
}

/* Some columns that stand side by side. */
typedef struct {
    const ScTable *table;
    const double *widths; /* Of all the table's columns. */
    GArray *columns;      /* guint */
    GString *buffer;      /* For one cell. */
} Band;

/* The slack is for rounding, so that the widest text is not wrapped. */
static double room_in(const Band *band, guint column) {
    return band->widths[column] - COLUMN_GAP + 0.01;
}

static GStrv cell_lines(const Band *band, int row, guint column) {
    const ScValue name = sc_text(sc_table_column(band->table, column).name);
    const char *text = put_text(row < 0 ? name : sc_table_get(band->table, row, column), band->buffer);

    return sc_latex_text_lines(text, room_in(band, column));
}

/* The quick way for nearly all rows. Adds nothing, and returns FALSE, if a cell must be wrapped. */
static gboolean add_row_as_one_line(const Band *band, guint row, GPtrArray *lines) {
    g_autoptr(GString) line = g_string_new(NULL);

    for (guint i = 0; i < band->columns->len; i++) {
        const guint column = g_array_index(band->columns, guint, i);
        const char *text = put_text(sc_table_get(band->table, row, column), band->buffer);
        if (i > 0)
            g_string_append(line, " & ");
        if (!sc_latex_text_append(text, room_in(band, column), line))
            return FALSE;
    }

    g_string_append(line, " \\\\\n");
    g_ptr_array_add(lines, g_string_free(g_steal_pointer(&line), FALSE));
    return TRUE;
}

/* Adds a row, or the header for row −1, as so many lines of the tabular as its longest cell needs. */
static void add_row(const Band *band, int row, GPtrArray *lines) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autofree guint *heights = g_new0(guint, band->columns->len);
    guint height = 0;

    for (guint i = 0; i < band->columns->len; i++) {
        g_ptr_array_add(cells, cell_lines(band, row, g_array_index(band->columns, guint, i)));
        heights[i] = g_strv_length(cells->pdata[i]);
        height = MAX(height, heights[i]);
    }

    for (guint line = 0; line < height; line++) {
        GString *text = g_string_new(NULL);
        for (guint i = 0; i < cells->len; i++) {
            if (i > 0)
                g_string_append(text, " & ");
            if (line < heights[i])
                g_string_append(text, ((GStrv)cells->pdata[i])[line]);
        }

        g_ptr_array_add(lines, g_string_free(g_string_append(text, " \\\\\n"), FALSE));
    }
}

static void append_lines(const GPtrArray *lines, guint first, guint end, GString *out) {
    for (guint i = first; i < MIN(end, lines->len); i++)
        g_string_append(out, lines->pdata[i]);

    g_string_append(out, "\\hline\n");
}

static void begin_tabular(const Band *band, GString *out) {
    g_string_append(out, "\\begin{tabular}{");
    for (guint i = 0; i < band->columns->len; i++) {
        const ScType type = sc_table_column(band->table, g_array_index(band->columns, guint, i)).type;
        g_string_append_c(out, type == SC_TYPE_TEXT ? 'l' : 'r');
    }
    g_string_append(out, "}\n\\hline\n");
}

static void append_band(const Band *band, GString *out) {
    g_autoptr(GPtrArray) header = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) body = g_ptr_array_new_with_free_func(g_free);

    add_row(band, -1, header);
    for (guint row = 0; row < sc_table_n_rows(band->table); row++)
        if (!add_row_as_one_line(band, row, body))
            add_row(band, (int)row, body);

    /* A header that is too long to repeat, such as a survey's question, goes on in the first piece. */
    while (header->len > MOST_HEADER_LINES)
        g_ptr_array_insert(body, 0, g_ptr_array_steal_index(header, header->len - 1));

    const guint per_piece = LINES_PER_PIECE - header->len;
    for (guint first = 0; first < MAX(body->len, 1); first += per_piece) {
        begin_tabular(band, out);
        append_lines(header, 0, header->len, out);
        append_lines(body, first, first + per_piece, out);
        g_string_append(out, "\\end{tabular}\\par\\medskip\n");
    }
}

static void append_bands(const ScTable *table, GString *out) {
    const guint n_columns = sc_table_n_columns(table);
    g_autofree double *widths = g_new0(double, n_columns);
    double total = 0;

    for (guint column = 0; column < n_columns; column++) {
        widths[column] = column_width(table, column);
        total += widths[column];
    }
    if (total > LINE_WIDTH)
        widths[0] = fmin(widths[0], WIDEST_KEYS);

    const guint n_keys = count_keys(table, widths);
    g_autoptr(GString) buffer = g_string_new(NULL);
    guint next = n_keys;

    do {
        g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(guint));
        double used = 0;

        for (guint key = 0; key < n_keys; key++) {
            g_array_append_val(columns, key);
            used += widths[key];
        }

        for (; next < n_columns && (columns->len == n_keys || used + widths[next] <= LINE_WIDTH); next++) {
            g_array_append_val(columns, next);
            used += widths[next];
        }

        append_band(&(Band){.table = table, .widths = widths, .columns = columns, .buffer = buffer}, out);
    } while (next < n_columns);
}

/* TeX breaks the line between words, and a word that is longer than a line where it is allowed to. */
static void append_words(const char *text, GString *out) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);

    for (char **word = words; *word; word++) {
        g_auto(GStrv) pieces = sc_latex_text_lines(*word, LINE_WIDTH / 2);
        g_autofree char *joined = g_strjoinv("\\allowbreak\n", pieces);

        if (word > words)
            g_string_append_c(out, ' ');
        g_string_append(out, joined);
    }
}

static void append_constants(const ScTable *table, GString *out) {
    const guint first = sc_table_n_columns(table);
    const guint end = first + sc_table_n_constants(table);

    for (guint constant = first; constant < end; constant++) {
        g_autoptr(GString) buffer = g_string_new(NULL);
        const char *value = put_text(sc_table_get(table, 0, constant), buffer);
        g_autofree char *entry = g_strdup_printf("%s: %s", sc_table_column(table, constant).name, value);

        append_words(entry, out);
        g_string_append(out, constant + 1 < end ? ",\n" : "\\par\n");
    }
}

void sc_latex_write(const ScTable *table, GString *out) {
    g_return_if_fail(table && out);

    g_string_append(out, opening);
    g_string_append(out, sc_latex_text_definitions);

    if (sc_table_n_columns(table) > 0)
        append_bands(table, out);
    append_constants(table, out);

    g_string_append(out, closing);
}
