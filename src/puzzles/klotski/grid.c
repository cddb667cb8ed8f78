/* From one written grid to its blocks. */
#include "puzzles/klotski/tray.h"

/* The classic tray, which is the only one that is not square and may be written on one line. */
enum { CLASSIC_COLUMNS = 4, CLASSIC_CELLS = 20 };

/* Each character is a cell, unless spaces or commas part them. */
static void add_cells(GPtrArray *cells, const char *row) {
    g_auto(GStrv) words = sc_text_words(row);
    for (guint i = 0; words[0] && words[1] && words[i] && cells->len <= KL_MOST_CELLS; i++)
        g_ptr_array_add(cells, (gpointer)g_intern_string(words[i]));
    for (const char *next = words[0] && !words[1] ? words[0] : ""; *next && cells->len <= KL_MOST_CELLS;
         next = g_utf8_next_char(next)) {
        g_autofree char *character = g_utf8_substring(next, 0, 1);
        g_ptr_array_add(cells, (gpointer)g_intern_string(character));
    }
}

static gboolean find_cells(const char *text, KlGrid *grid, GPtrArray *cells, GError **error) {
    g_autofree char *plain = sc_text_plain(text);
    g_auto(GStrv) rows = g_strsplit_set(plain, "/\n", KL_MOST_CELLS + 2);
    for (; rows[grid->rows]; grid->rows++) {
        const guint before = cells->len;
        add_cells(cells, rows[grid->rows]);
        if (cells->len > KL_MOST_CELLS)
            return sc_fail(error, SC_ERROR_LIMIT, _("a tray has at most %d cells"), KL_MOST_CELLS);
        if (before && cells->len - before != grid->columns)
            return sc_fail(error, SC_ERROR_INPUT, _("row %u has %u cells, and the first has %u"), grid->rows + 1,
                           cells->len - before, grid->columns);
        grid->columns = cells->len - before;
        if (!grid->columns)
            break;
    }
    if (!cells->len)
        return sc_fail(error, SC_ERROR_INPUT, _("the board is empty"));
    if (grid->rows > 1)
        return TRUE;
    grid->columns = cells->len == CLASSIC_CELLS ? CLASSIC_COLUMNS : (guint)sqrt(cells->len);
    grid->rows = cells->len / grid->columns;
    return cells->len == CLASSIC_CELLS || grid->columns * grid->columns == cells->len ||
           sc_fail(error, SC_ERROR_INPUT, _("the %u cells make no square; put “/” between the rows"), cells->len);
}

int kl_find_block(const KlGrid *grid, const char *name) {
    for (guint block = 0; block < grid->n_blocks; block++)
        if (g_str_equal(grid->blocks[block].name, name))
            return (int)block;
    return -1;
}

/* Whether it is still itself when a grid is written and read again. */
static gboolean is_sound_name(const char *name) {
    for (const char *next = name; *next; next = g_utf8_next_char(next))
        if (!g_unichar_isgraph(g_utf8_get_char(next)) || g_unichar_isspace(g_utf8_get_char(next)) || *next == '>')
            return FALSE;
    return !g_unichar_iszerowidth(g_utf8_get_char(name));
}

static gboolean add_block(KlGrid *grid, const GPtrArray *cells, guint place, GError **error) {
    KlBlock block = {cells->pdata[place], .place = place, .goal = KL_NOWHERE};
    KlCells rectangle = 0;
    guint last = place;
    if (!is_sound_name(block.name))
        return sc_fail(error, SC_ERROR_INPUT, _("row %u has a character that cannot name a block"),
                       place / grid->columns + 1);
    if (grid->n_blocks == KL_MOST_BLOCKS)
        return sc_fail(error, SC_ERROR_LIMIT, _("a tray has at most %d blocks"), KL_MOST_BLOCKS);
    for (guint cell = place; cell < cells->len; cell++)
        if (cells->pdata[cell] == block.name) {
            block.shape |= (KlCells)1 << (cell - place);
            last = cell;
        }
    block.width = MAX((int)(last % grid->columns) - (int)(place % grid->columns) + 1, 0);
    block.height = last / grid->columns - place / grid->columns + 1;
    for (guint row = 0; row < block.height; row++)
        for (guint column = 0; column < block.width; column++)
            rectangle |= (KlCells)1 << (row * grid->columns + column);
    grid->blocks[grid->n_blocks++] = block;
    return block.shape == rectangle ||
           sc_fail(error, SC_ERROR_INPUT, _("block “%s” is not one rectangle; give each block its own name"),
                   block.name);
}

gboolean kl_parse_grid(const char *text, KlGrid *grid, GError **error) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    *grid = (KlGrid){0};
    if (!find_cells(text, grid, cells, error))
        return FALSE;
    for (guint cell = 0; cell < cells->len; cell++) {
        const char *name = cells->pdata[cell];
        if (sc_key_position(name, "x #") >= 0)
            grid->walls |= (KlCells)1 << cell;
        else if (sc_key_position(name, ". 0 _") < 0 && kl_find_block(grid, name) < 0 &&
                 !add_block(grid, cells, cell, error))
            return FALSE;
    }
    return TRUE;
}
