#include "table/cells.h"

#include <csv.h>

#include "base/error.h"
#include "table/text.h"

typedef struct {
    ScCells *cells;
    ScCellRow row;
    guint line;
    gboolean spaced, too_wide;
    gsize row_length;
} Splitter;

static gboolean is_blank(gunichar character) {
    return g_unichar_isspace(character) || character == 0xfeff || character == 0x200b;
}

static const char *store(ScCells *cells, const char *text, gsize length) {
    const char *end = text + length;
    while (text < end && is_blank(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    while (text < end && is_blank(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    /* The apostrophe that keeps a spreadsheet from running a formula is not part of the text. */
    text += end - text > 1 && text[0] == '\'' && strchr("=+-@", text[1]);
    if (text == end)
        return "";
    const char *stored = g_string_chunk_insert_len(cells->storage, text, end - text);
    if (g_str_is_ascii(stored))
        return stored;
    g_autofree char *composed = sc_text_normalize(stored, G_NORMALIZE_NFC);
    return g_string_chunk_insert(cells->storage, composed);
}

static void add_cell(Splitter *splitter, const char *text, gsize length) {
    GPtrArray *texts = splitter->cells->texts;
    const char *cell = length ? store(splitter->cells, text, length) : "";
    if (splitter->spaced && !*cell)
        return;
    if (texts->len - splitter->row.first >= SC_MAX_COLUMNS) {
        splitter->too_wide |= *cell != '\0';
        return;
    }
    g_ptr_array_add(texts, (gpointer)cell);
    if (*cell)
        splitter->row.width = texts->len - splitter->row.first;
}

static void end_row(Splitter *splitter) {
    const guint end = splitter->row.first + splitter->row.width;
    if (splitter->row.width)
        g_array_append_val(splitter->cells->rows, splitter->row);
    g_ptr_array_set_size(splitter->cells->texts, (int)end);
    splitter->row = (ScCellRow){end, 0, splitter->line + 1};
    splitter->row_length = 0;
}

static void on_cell(void *text, size_t length, void *splitter) {
    add_cell(splitter, text, length);
}

static void on_row(int terminator, void *splitter) {
    end_row(splitter);
}

static gboolean feed(Splitter *splitter, struct csv_parser *parser, const char *text, ScCellLimits limits,
                     GError **error) {
    for (; *text && splitter->cells->rows->len < limits.rows; splitter->line++) {
        gsize length = strcspn(text, "\n");
        splitter->row_length += length;
        if (splitter->row_length > SC_MAX_ROW_LENGTH && !limits.long_rows)
            return splitter->row.line < splitter->line
                       ? sc_fail(error, SC_ERROR_INPUT, _("a quotation mark is never closed"))
                       : sc_fail(error, SC_ERROR_LIMIT, _("the row passes the limit of %d characters"),
                                 SC_MAX_ROW_LENGTH);
        length += text[length] == '\n';
        if (!csv_get_delim(parser)) {
            add_cell(splitter, text, length);
            end_row(splitter);
        } else if (csv_parse(parser, text, length, on_cell, on_row, splitter) != length) {
            return sc_fail(error, SC_ERROR_LIMIT, "%s", csv_strerror(csv_error(parser)));
        }
        if (splitter->too_wide || splitter->cells->texts->len > SC_MAX_CELLS) {
            splitter->row.line = splitter->line;
            return sc_fail(error, SC_ERROR_LIMIT, _("the table passes the limit of %d columns or %d cells"),
                           SC_MAX_COLUMNS, SC_MAX_CELLS);
        }
        text += length;
    }
    /* A quote inside a cell is ordinary; one that is never closed has swallowed the rest of the file. */
    csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI);
    return csv_fini(parser, on_cell, on_row, splitter) == 0 ||
           sc_fail(error, SC_ERROR_INPUT, _("a quotation mark is never closed"));
}

gboolean sc_cells_split(ScCells *cells, const char *text, char separator, ScCellLimits limits, const char *path,
                        GError **error) {
    *cells = (ScCells){g_array_new(FALSE, FALSE, sizeof(ScCellRow)), g_ptr_array_new(), g_string_chunk_new(1 << 14)};
    Splitter splitter = {cells, {.line = 1}, 1, separator == ' '};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, 1 << 16);
    const gboolean split = feed(&splitter, &parser, text, limits, error);
    csv_free(&parser);
    return split || sc_error_locate(error, path, splitter.row.line);
}

void sc_cells_clear(ScCells *cells) {
    g_clear_pointer(&cells->rows, g_array_unref);
    g_clear_pointer(&cells->texts, g_ptr_array_unref);
    g_clear_pointer(&cells->storage, g_string_chunk_free);
}
