/* A matrix with a row and a column for each cell, and 1 where one vehicle covers both cells. */
#include <math.h>

#include "puzzles/rush-hour/formats/formats.h"
#include "table/number.h"

enum { MOST_TITLES = 4 };

/* The line's entries as a string of 0 and 1, with ? for any other. They may also stand without spaces. */
static char *entries_of(const RhLine *line) {
    if (line->n_words == 1)
        return g_strcanon(g_strdup(line->words[0]), "01", '?');

    char *entries = g_strnfill(line->n_words, '?');
    for (guint i = 0; i < line->n_words; i++) {
        int number = 0;
        if (sc_number_parse_int(line->words[i], &number) && (number == 0 || number == 1))
            entries[i] = (char)('0' + number);
    }
    return entries;
}

/* A board of digits has more other digits than a row of the matrix can have typing errors. */
static guint first_row(const GArray *lines) {
    for (guint i = 0; i < MIN(lines->len, MOST_TITLES + 1); i++) {
        g_autofree char *entries = entries_of(rh_line(lines, i));
        const gboolean has_one_error_at_most = strchr(entries, '?') == strrchr(entries, '?');
        if (strlen(entries) >= RH_MIN_SIZE * RH_MIN_SIZE && has_one_error_at_most)
            return i;
    }
    return lines->len;
}

gboolean rh_is_link_matrix(const GArray *lines) {
    return first_row(lines) + 1 < lines->len;
}

static gboolean linked(const GPtrArray *rows, guint a, guint b) {
    return ((const char *)rows->pdata[a])[b] == '1' || ((const char *)rows->pdata[b])[a] == '1';
}

/* Gives cell `b`, and all that share its vehicle, to the vehicle of cell `a`. */
static void join_cells(int *owners, guint n_cells, guint a, guint b) {
    if (owners[a] < 0)
        owners[a] = (int)a;

    const int former_owner = owners[b];
    owners[b] = owners[a];
    if (former_owner < 0)
        return;

    for (guint cell = 0; cell < n_cells; cell++)
        if (owners[cell] == former_owner)
            owners[cell] = owners[a];
}

/* For each cell, the first cell of its vehicle; -1 if it is empty. Links between neighbours alone are enough. */
static void find_owners(const GPtrArray *rows, int *owners) {
    for (guint cell = 0; cell < rows->len; cell++)
        owners[cell] = -1;

    for (guint a = 0; a < rows->len; a++)
        for (guint b = a + 1; b < rows->len; b++)
            if (linked(rows, a, b))
                join_cells(owners, rows->len, a, b);
}

/* The owner of the rightmost horizontal vehicle in a row, or -1. */
static int rightmost_along_row(const int *owners, guint size, guint row) {
    int found = -1;
    for (guint cell = row * size; cell + 1 < (row + 1) * size; cell++)
        if (owners[cell] >= 0 && owners[cell] == owners[cell + 1])
            found = owners[cell];

    return found;
}

/* The red car is A, and the others follow in reading order. */
static GPtrArray *name_cells(const int *owners, guint n_cells, int red) {
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    guint letters[RH_MAX_CELLS] = {0};
    guint n_named = 0;

    for (guint cell = 0; cell < n_cells; cell++) {
        const int owner = owners[cell];
        if (owner >= 0 && owner != red && letters[owner] == 0)
            letters[owner] = ++n_named;
        g_ptr_array_add(cells, owner < 0 ? NULL : rh_letter_name(letters[owner]));
    }

    return cells;
}

static gboolean add_level(ScLevelReading *reading, const GPtrArray *rows, guint size, guint line, GError **error) {
    int owners[RH_MAX_CELLS] = {0};
    find_owners(rows, owners);

    const guint exit_row = rh_red_row(size);
    const int red = rightmost_along_row(owners, size, exit_row);
    if (!sc_sliding_red_piece(reading)) {
        if (red < 0)
            return sc_reading_fail(reading, line, error, N_("row %u has no horizontal car to be the red one"),
                                   exit_row + 1);
        sc_reading_note(reading, N_("the rightmost horizontal car of row %u is taken as the red car A"), exit_row + 1);
    }

    g_autoptr(GPtrArray) cells = name_cells(owners, rows->len, red);
    return sc_reading_add(reading, rh_level_from_cells(cells, "A", FALSE, reading, error), NULL, line, error);
}

gboolean rh_read_link_matrix(ScLevelReading *reading, const GArray *lines, GError **error) {
    const guint first = first_row(lines);
    const guint n_rows = lines->len - first;
    const guint size = (guint)lround(sqrt(n_rows));
    const guint line = rh_line(lines, first)->number;
    if (size * size != n_rows || size > RH_MAX_SIZE)
        return sc_reading_fail(reading, line, error, N_("the link matrix has %u rows; a 6×6 board needs 36"), n_rows);

    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    for (guint i = first; i < lines->len; i++) {
        char *entries = entries_of(rh_line(lines, i));
        g_ptr_array_add(rows, entries);
        if (strchr(entries, '?') || strlen(entries) != n_rows)
            return sc_reading_fail(reading, rh_line(lines, i)->number, error,
                                   N_("a row of this link matrix needs %u entries, each 0 or 1"), n_rows);
    }

    return add_level(reading, rows, size, line, error);
}

static void cover_cells(const RhLot *lot, int *owners) {
    for (guint cell = 0; cell < lot->size * lot->size; cell++)
        owners[cell] = -1;

    for (guint index = 0; index < lot->n_cars; index++) {
        const RhCar *car = &lot->cars[index];
        for (guint i = 0; i < car->length; i++)
            owners[rh_cell(lot, car, rh_position(lot->level.start, index) + i)] = (int)index;
    }
}

/* A matrix has no mark for walls or for the red car, so such a level would read back as another. */
static gboolean check_writable(const RhLot *lot, const int *owners, GError **error) {
    for (guint cell = 0; cell < lot->size * lot->size; cell++)
        if (rh_is_wall(lot, cell))
            return sc_fail(error, SC_ERROR_INPUT, N_("%s has a wall, which a link matrix cannot hold"),
                           lot->level.name);

    const guint exit_row = rh_red_row(lot->size);
    if (rightmost_along_row(owners, lot->size, exit_row) != RH_RED)
        return sc_fail(
            error, SC_ERROR_INPUT,
            N_("in a link matrix the red car is the rightmost horizontal car of row %u, and in %s it is not"),
            exit_row + 1, lot->level.name);

    return TRUE;
}

char *rh_write_link_matrix(const ScLevel *level, GError **error) {
    const RhLot *lot = rh_lot(level);
    const guint n_cells = lot->size * lot->size;
    int owners[RH_MAX_CELLS] = {0};
    cover_cells(lot, owners);
    if (!check_writable(lot, owners, error))
        return NULL;

    GString *text = g_string_new(NULL);
    for (guint a = 0; a < n_cells; a++) {
        for (guint b = 0; b < n_cells; b++) {
            g_string_append_c(text, owners[a] >= 0 && owners[a] == owners[b] ? '1' : '0');
            g_string_append_c(text, b + 1 < n_cells ? ' ' : '\n');
        }
    }

    return g_string_free(text, FALSE);
}
