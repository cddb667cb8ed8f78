/* Texts of Sudokus that are not tables: a puzzle on each line, or grids of nine lines. */
#include "puzzles/sudoku/grid.h"

typedef struct {
    guint8 digits[SU_SIDE];
    guint line;
} Row;

typedef struct {
    ScLevelReading *reading;
    GArray *rows; /* Row: of grids that follow each other without a gap. */
    const char *title;
    enum { NO_SECTIONS, IN_PUZZLE, IN_OTHER_SECTION } section;
} Reader;

/* A line between the bands of a grid, as opposed to a row or a whole grid whose empty squares are dashes or dots. */
static gboolean is_ruling(const char *line) {
    if (!g_regex_match_simple("^(?=.*[-=\\x{2500}-\\x{257f}]{3})[-=+|:*.'` \\x{2500}-\\x{257f}]+$", line, 0, 0))
        return FALSE;

    const gboolean has_run_of_dots = g_regex_match_simple("\\. ?\\.", line, 0, 0);
    return strlen(line) < SU_SQUARES && !has_run_of_dots;
}

/* In a row from a spreadsheet an empty cell is an empty square. Returns the number of squares, or 0 for other text. */
static guint parse_cells(const char *line, Row *row) {
    g_auto(GStrv) cells = g_strsplit_set(line, "\t,;", -1);
    guint count = 0;

    for (char **cell = cells; *cell; cell++) {
        g_autofree char *plain = sc_text_plain(g_strdelimit(*cell, "\"", ' '));
        const int digit = *plain ? su_parse_square(*plain) : 0;
        if (digit < 0 || strlen(plain) > 1)
            return 0;

        /* Empty cells past the ninth only pad the row. */
        if (count < SU_SIDE)
            row->digits[count++] = digit;
        else if (*plain)
            count++;
    }

    return count;
}

/* The same where each character is a square, and all but letters may stand between them. */
static guint parse_characters(const char *line, Row *row) {
    g_autofree char *plain = sc_text_plain(line);
    guint count = 0;

    for (const char *next = plain; *next; next = g_utf8_next_char(next)) {
        const int digit = su_parse_square(*next);
        if (digit < 0 && g_unichar_isalpha(g_utf8_get_char(next)))
            return 0;
        if (digit < 0)
            continue;

        if (count < SU_SIDE)
            row->digits[count] = digit;
        count++;
    }

    return count;
}

static gboolean is_empty_row(const GArray *rows, guint index) {
    return memcmp(g_array_index(rows, Row, index).digits, (guint8[SU_SIDE]){0}, SU_SIDE) == 0;
}

/* A spreadsheet writes the gap between two grids just as it writes a row without digits. */
static guint rows_per_grid(const GArray *rows) {
    if (rows->len % (SU_SIDE + 1) != SU_SIDE)
        return SU_SIDE;

    for (guint gap = SU_SIDE; gap < rows->len; gap += SU_SIDE + 1)
        if (!is_empty_row(rows, gap))
            return SU_SIDE;

    return SU_SIDE + 1;
}

/* Empty rows elsewhere are dropped only if that alone leaves whole grids. */
static void drop_empty_rows(GArray *rows) {
    guint n_filled = 0;
    for (guint i = 0; i < rows->len; i++)
        if (!is_empty_row(rows, i))
            n_filled++;

    const gboolean is_whole_with_them = n_filled > 0 && rows->len % SU_SIDE == 0;
    const gboolean is_whole_without_them = n_filled % SU_SIDE == 0;
    if (is_whole_with_them || !is_whole_without_them)
        return;

    for (guint i = rows->len; i-- > 0;)
        if (is_empty_row(rows, i))
            g_array_remove_index(rows, i);
}

static gboolean add_grids(Reader *reader, GError **error) {
    GArray *rows = reader->rows;
    drop_empty_rows(rows);

    const guint stride = rows_per_grid(rows);
    for (guint first = 0; first < rows->len; first += stride) {
        const guint line = g_array_index(rows, Row, first).line;
        if (rows->len - first < SU_SIDE)
            return sc_reading_fail(reader->reading, line, error, N_("the grid has %u rows, not 9"),
                                   rows->len - (first ? first - stride : 0));

        SuGrid givens;
        for (gsize row = 0; row < SU_SIDE; row++)
            memcpy(givens.digits + row * SU_SIDE, g_array_index(rows, Row, first + row).digits, SU_SIDE);

        ScLevel *level = su_level_new(&givens, reader->reading, error);
        if (!sc_reading_add(reader->reading, level, g_steal_pointer(&reader->title), line, error))
            return FALSE;
    }

    g_array_set_size(rows, 0);
    return TRUE;
}

/* The place of the word that is a whole grid, or nearly long enough to be meant as one; or -1. */
static int find_grid_word(GStrv words) {
    for (int i = 0; words[i]; i++)
        if (g_utf8_strlen(words[i], -1) > SU_SQUARES / 2 && strpbrk(words[i], "123456789.") && !strstr(words[i], "://"))
            return i;
    return -1;
}

/* What stands before the grid is its name. What follows, such as a rating or the solution, is passed over. */
static gboolean add_line(Reader *reader, GStrv words, int place, guint line, GError **error) {
    g_autoptr(GString) name = g_string_new(NULL);
    for (int i = 0; i < place; i++)
        g_string_append_printf(name, "%s%s", i > 0 ? " " : "", words[i]);

    reader->title = NULL;
    ScLevel *level = su_parse_level(g_strdelimit(words[place], "\"", ' '), reader->reading, error);
    return sc_reading_add(reader->reading, level, place > 0 ? name->str : NULL, line, error);
}

/* A saved game has sections such as [State] after [Puzzle]. Returns whether the line belongs to no puzzle. */
static gboolean follow_sections(Reader *reader, const char *text) {
    if (g_ascii_strncasecmp(text, "[Puzzle]", strlen("[Puzzle]")) == 0) {
        reader->section = IN_PUZZLE;
        return TRUE;
    }

    if (reader->section == IN_PUZZLE && text[0] == '[' && g_ascii_isalpha(text[1])) {
        reader->section = IN_OTHER_SECTION;
        sc_reading_note(reader->reading, N_("only the section [Puzzle] is read"));
    }
    return reader->section == IN_OTHER_SECTION;
}

static gboolean read_line(Reader *reader, char *text, guint line, GError **error) {
    if (follow_sections(reader, text))
        return TRUE;
    if (is_ruling(text) || *text == '#' || g_str_has_prefix(text, "sep="))
        return TRUE;

    Row row = {.line = line};
    guint count = strpbrk(text, "\t,;") ? parse_cells(text, &row) : 0;
    if (count < SU_SIDE)
        count = parse_characters(text, &row);
    if (count == SU_SIDE) {
        g_array_append_val(reader->rows, row);
        return TRUE;
    }

    /* A few digits may be the number of a grid. */
    g_auto(GStrv) words = sc_text_words(text);
    const int place = find_grid_word(words);
    if (count > SU_BOX && count != SU_SQUARES && place < 0)
        return sc_reading_fail(reader->reading, line, error, N_("the line has %u squares, not 9 or 81"), count);

    /* Empty lines may also part the bands of one grid. */
    const gboolean is_empty = words[0] == NULL;
    if (is_empty && reader->rows->len % SU_SIDE != 0)
        return TRUE;
    if (!add_grids(reader, error))
        return FALSE;

    const gboolean is_only_a_grid = count == SU_SQUARES && (place < 0 || !words[1]);
    if (is_only_a_grid)
        return sc_reading_add(reader->reading, su_parse_level(text, reader->reading, error), NULL, line, error);
    if (place >= 0)
        return add_line(reader, words, place, line, error);

    if (!is_empty)
        reader->title = g_strstrip(g_strdelimit(text, "\t,;", ' '));
    return TRUE;
}

gboolean su_has_sections(const char *text) {
    return g_regex_match_simple("^\\[Puzzle\\]", text, G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

gboolean su_read_levels(ScLevelReading *reading, GError **error) {
    g_auto(GStrv) lines = sc_reading_split_lines(reading, error);
    if (!lines)
        return FALSE;

    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    Reader reader = {.reading = reading, .rows = rows};
    for (guint i = 0; lines[i]; i++)
        if (!read_line(&reader, lines[i], i + 1, error))
            return FALSE;
    return add_grids(&reader, error);
}
