/* A board as rows below each other. A name, or the board's size and number of pieces, may stand above it,
 * and a mark after one row may show the exit. */
#include "puzzles/rush-hour/formats/formats.h"
#include "table/number.h"

enum { MOST_HEADINGS = 5 };

static GPtrArray *row_cells(const RhLine *line) {
    g_autofree char *text = g_strjoinv(" ", line->words);
    return rh_split_cells(text, line->n_words >= RH_MIN_SIZE);
}

static guint row_width(const GArray *lines, guint index) {
    g_autoptr(GPtrArray) cells = row_cells(rh_line(lines, index));
    return cells->len;
}

/* Unlike a heading, a row has an empty cell, or a piece that lies along it or goes on in the next line. */
static gboolean is_row(const GArray *lines, guint index) {
    if (index >= lines->len)
        return FALSE;
    const RhLine *line = rh_line(lines, index);
    g_autoptr(GPtrArray) cells = row_cells(line), below = row_cells(rh_line(lines, MIN(index + 1, lines->len - 1)));
    guint explained = 0;
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        explained += !cell || strchr("x0", *cell) || (i > 0 && g_strcmp0(cell, cells->pdata[i - 1]) == 0) ||
                     (i + 1 < cells->len && g_strcmp0(cell, cells->pdata[i + 1]) == 0) ||
                     (i < below->len && g_strcmp0(cell, below->pdata[i]) == 0);
    }
    return cells->len >= RH_MIN_SIZE && explained + 1 >= cells->len;
}

/* The horizontal piece that is nearest to the exit, preferring the customary P. */
static const char *piece_before_exit(const GPtrArray *cells, guint size, guint row) {
    const char *piece = NULL;
    for (guint cell = row * size; cell + 1 < (row + 1) * size; cell++)
        if (cells->pdata[cell] && g_strcmp0(cells->pdata[cell], cells->pdata[cell + 1]) == 0 &&
            g_strcmp0(piece, "P") != 0 && !g_str_equal(cells->pdata[cell], "x"))
            piece = cells->pdata[cell];
    return piece;
}

static gboolean read_rows(const ScLevelReading *reading, const GArray *lines, guint first, guint size, GPtrArray *cells,
                          int *exit_row, GError **error) {
    for (guint row = 0; row < size; row++) {
        if (first + row == lines->len)
            return sc_reading_fail(reading, rh_line(lines, first)->number, error,
                                   _("the grid has %u rows of %u cells, so it is not square"), row, size);
        const RhLine *line = rh_line(lines, first + row);
        g_autoptr(GPtrArray) more = row_cells(line);
        const char *last = more->pdata[more->len - 1];
        if (more->len == size + 1 && *exit_row < 0 && last && !last[1] && strchr("K>=", *last)) {
            *exit_row = (int)row;
            g_ptr_array_set_size(more, (int)size);
        }
        if (more->len != size)
            return sc_reading_fail(
                reading, line->number, error,
                _("the row has %u cells where the grid has %u; only an exit at the right may stand out"), more->len,
                size);
        g_ptr_array_extend_and_steal(cells, g_steal_pointer(&more));
    }
    return TRUE;
}

/* The last heading, unless that is a size such as "6 6" and what follows it. */
static const char *name_among(const GArray *lines, guint start, guint end) {
    int number = 0;
    for (guint i = start; i < end; i++)
        if (rh_line(lines, i)->n_words == 2 && sc_number_parse_int(rh_line(lines, i)->words[0], &number) &&
            sc_number_parse_int(rh_line(lines, i)->words[1], &number))
            end = i;
    return end > start ? rh_line(lines, end - 1)->text : NULL;
}

static gboolean read_grid(ScLevelReading *reading, const GArray *lines, guint *next, GError **error) {
    const guint start = *next;
    guint first = start;
    while (first - start <= MOST_HEADINGS && first < lines->len && !is_row(lines, first))
        first++;
    if (!is_row(lines, first) || first + 1 == lines->len)
        return sc_reading_fail(
            reading, rh_line(lines, start)->number, error,
            start ? _("this line is not part of a square grid")
                  : _("this is not a board, a grid, a list of vehicles or a table with a column “board”"));
    const guint size = MIN(row_width(lines, first), row_width(lines, first + 1)), line = rh_line(lines, first)->number;
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    int exit_row = -1;
    if (!read_rows(reading, lines, first, size, cells, &exit_row, error))
        return FALSE;
    *next = first + size;
    const char *red = exit_row < 0 ? NULL : piece_before_exit(cells, size, exit_row);
    if (exit_row >= 0 && !red)
        return sc_reading_fail(reading, line + exit_row, error, _("no horizontal piece lies in the row of the exit"));
    if (red && !reading->options->hero)
        sc_reading_note(reading, _("“%s” is taken as the red car, since it lies before the exit"), red);
    return sc_reading_add(reading, rh_level_from_cells(cells, red, TRUE, reading, error),
                          name_among(lines, start, first), line, error);
}

gboolean rh_read_grids(ScLevelReading *reading, const GArray *lines, GError **error) {
    for (guint next = 0; next < lines->len;)
        if (!read_grid(reading, lines, &next, error))
            return FALSE;
    return TRUE;
}
