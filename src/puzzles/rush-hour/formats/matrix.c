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
        if (strlen(entries) >= RH_MIN_SIZE * RH_MIN_SIZE && strchr(entries, '?') == strrchr(entries, '?'))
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

/* For each cell, the first cell of its vehicle; -1 if it is empty. Links between neighbours alone are enough. */
static void find_owners(const GPtrArray *rows, int *owners) {
    for (guint cell = 0; cell < rows->len; cell++)
        owners[cell] = -1;
    for (guint a = 0; a < rows->len; a++)
        for (guint b = a + 1; b < rows->len; b++) {
            if (!linked(rows, a, b))
                continue;
            const int joined = owners[b];
            owners[b] = owners[a] = owners[a] < 0 ? (int)a : owners[a];
            for (guint cell = 0; joined >= 0 && cell < rows->len; cell++)
                owners[cell] = owners[cell] == joined ? owners[a] : owners[cell];
        }
}

static gboolean add_level(ScLevelReading *reading, const GPtrArray *rows, guint size, guint line, GError **error) {
    int owners[RH_MAX_CELLS] = {0}, red = -1;
    find_owners(rows, owners);
    const guint exit_row = (size - 1) / 2;
    for (guint cell = exit_row * size; cell + 1 < (exit_row + 1) * size; cell++)
        red = owners[cell] >= 0 && owners[cell] == owners[cell + 1] ? owners[cell] : red;
    if (red < 0 && !reading->options->hero)
        return sc_reading_fail(reading, line, error, _("row %u has no horizontal car to be the red one"), exit_row + 1);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    guint letters[RH_MAX_CELLS] = {0}, n_named = 0;
    for (guint cell = 0; cell < rows->len; cell++) {
        const int owner = owners[cell];
        if (owner >= 0 && owner != red && !letters[owner])
            letters[owner] = ++n_named;
        g_ptr_array_add(cells, owner < 0 ? NULL : rh_letter_name(letters[owner]));
    }
    if (!reading->options->hero)
        sc_reading_note(reading, _("the rightmost horizontal car of row %u is taken as the red car A"), exit_row + 1);
    return sc_reading_add(reading, rh_level_from_cells(cells, "A", FALSE, reading, error), NULL, line, error);
}

gboolean rh_read_link_matrix(ScLevelReading *reading, const GArray *lines, GError **error) {
    const guint first = first_row(lines), n_rows = lines->len - first, size = (guint)lround(sqrt(n_rows));
    const guint line = rh_line(lines, first)->number;
    if (size * size != n_rows || size > RH_MAX_SIZE)
        return sc_reading_fail(reading, line, error, _("the link matrix has %u rows; a 6×6 board needs 36"), n_rows);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    for (guint i = first; i < lines->len; i++) {
        char *entries = entries_of(rh_line(lines, i));
        g_ptr_array_add(rows, entries);
        if (strchr(entries, '?') || strlen(entries) != n_rows)
            return sc_reading_fail(reading, rh_line(lines, i)->number, error,
                                   _("a row of this link matrix needs %u entries, each 0 or 1"), n_rows);
    }
    return add_level(reading, rows, size, line, error);
}
