#include "puzzle/reading.h"

#include "base/error.h"
#include "puzzle/level-file.h"
#include "table/read.h"

enum { MOST_DOUBTS = 20 };

static const char name_keys[] = "level name puzzle problem instance id item card game number no";
static const char usual_board_keys[] =
    "board grid layout configuration config startstate initialstate state start puzzle";

gboolean sc_reading_fail(const ScLevelReading *reading, guint line, GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(SC_ERROR, SC_ERROR_INPUT, format, arguments));
    va_end(arguments);
    return sc_error_locate(error, reading->path, line);
}

void sc_reading_note(const ScLevelReading *reading, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sc_note(reading->set->notes, "%s: %s", reading->path, note);
}

static gboolean give_name(ScLevelReading *reading, ScLevel *level, const char *name, guint line, GError **error) {
    level->name = g_strdup(name);
    const guint earlier = GPOINTER_TO_UINT(g_hash_table_lookup(reading->lines_by_name, name));
    g_hash_table_insert(reading->lines_by_name, level->name, GUINT_TO_POINTER(MAX(line, 1)));
    return !earlier ||
           sc_reading_fail(reading, line, error, _("the level on line %u is also called “%s”"), earlier, name);
}

gboolean sc_reading_add(ScLevelReading *reading, ScLevel *level, const char *name, guint line, GError **error) {
    if (!level)
        return sc_error_locate(error, reading->path, line);
    g_ptr_array_add(reading->set->levels, level);
    if (reading->set->levels->len > SC_MAX_LEVELS) {
        sc_fail(error, SC_ERROR_LIMIT, _("the file passes the limit of %d levels"), SC_MAX_LEVELS);
        return sc_error_locate(error, reading->path, line);
    }
    return !name || give_name(reading, level, name, line, error);
}

gboolean sc_reading_check_lines(const ScLevelReading *reading, guint most_lines, GError **error) {
    guint number = 0;
    for (const char *line = reading->text; *line;) {
        const gsize length = strcspn(line, "\n");
        if (++number > most_lines || length > SC_MAX_LINE_LENGTH) {
            sc_fail(error, SC_ERROR_LIMIT, _("the list passes the limit of %u lines of %d characters"), most_lines,
                    SC_MAX_LINE_LENGTH);
            return sc_error_locate(error, reading->path, number);
        }
        line += length + (line[length] == '\n');
    }
    return TRUE;
}

GStrv sc_reading_split_lines(const ScLevelReading *reading, GError **error) {
    return sc_reading_check_lines(reading, SC_MAX_LIST_LINES, error) ? g_strsplit(reading->text, "\n", -1) : NULL;
}

gboolean sc_reading_lines(ScLevelReading *reading, GError **error) {
    g_auto(GStrv) lines = sc_reading_split_lines(reading, error);
    if (!lines)
        return FALSE;
    for (guint i = 0; lines[i]; i++) {
        char *text = g_strstrip(lines[i]);
        if (!*text || g_str_has_prefix(text, "# "))
            continue;
        const char *name = strchr(text, '\t') ? g_strstrip(strsep(&text, "\t")) : NULL;
        if (!sc_reading_add(reading, reading->puzzle->parse_level(text, reading, error), name, i + 1, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean has_own_format(const ScLevelReading *reading) {
    return reading->puzzle->has_own_format && reading->puzzle->has_own_format(reading->text);
}

ScSheet *sc_reading_sheet(const ScLevelReading *reading, ScHeader header, GError **error) {
    ScTextOptions options = reading->options->text;
    options.long_rows = reading->puzzle->long_levels && !has_own_format(reading);
    g_autoptr(ScSheet) sheet = sc_sheet_new(reading->text, header, reading->path, &options, error);
    if (!sheet)
        return NULL;
    if (!sc_sheet_n_rows(sheet)) {
        sc_reading_fail(reading, sheet->header_line, error, _("there are no rows below the header"));
        return NULL;
    }
    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++)
        if (!sc_sheet_check_row(sheet, row, error)) {
            sc_error_locate(error, reading->path, sc_sheet_line(sheet, row));
            return NULL;
        }
    sc_notes_add(reading->set->notes, sheet->notes);
    return g_steal_pointer(&sheet);
}

static int find_heroes(const ScSheet *sheet) {
    g_autofree char *key = sc_text_key(SC_HERO_COLUMN);
    guint column = 0;
    return g_ptr_array_find_with_equal_func(sheet->keys, key, g_str_equal, &column) ? (int)column : -1;
}

static ScLevel *parse_board(const ScLevelReading *reading, const char *board, const char *hero, GError **error) {
    ScLevelOptions options = *reading->options;
    ScLevelReading of_row = *reading;
    options.hero = options.hero || !*hero ? options.hero : hero;
    of_row.options = &options;
    return reading->puzzle->parse_level(board, &of_row, error);
}

static gboolean keep_facts(ScLevelReading *reading, const ScSheet *sheet, int name, int board, GError **error) {
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint column = 0; column < sheet->names->len; column++)
        if ((int)column != name && (int)column != board && (int)column != find_heroes(sheet))
            g_array_append_val(others, column);
    if (others->len)
        reading->set->facts = sc_sheet_to_table(sheet, others, reading->set->notes, error);
    return !others->len || reading->set->facts;
}

/* A column `level` whose values repeat, beside another that could name the levels, is a level of difficulty. */
static int find_names(const ScLevelReading *reading, const ScSheet *sheet, int board) {
    const int first = sc_sheet_find(sheet, name_keys, board);
    const int second = sc_sheet_find(sheet, strchr(name_keys, ' ') + 1, board);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint row = 0; second >= 0 && second != first && row < sc_sheet_n_rows(sheet); row++)
        if (!g_hash_table_add(seen, (gpointer)sc_sheet_cell(sheet, row, first))) {
            sc_reading_note(reading, _("column “%s” names the levels, since “%s” repeats its values"),
                            sc_sheet_name(sheet, second), sc_sheet_name(sheet, first));
            return second;
        }
    return first;
}

static gboolean read_table(ScLevelReading *reading, ScHeader header, const char *board_keys, GError **error) {
    g_autoptr(ScSheet) sheet = sc_reading_sheet(reading, header, error);
    if (!sheet)
        return FALSE;
    const int board = sc_sheet_find(sheet, board_keys, -1), names = find_names(reading, sheet, board);
    const int heroes = find_heroes(sheet);
    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++) {
        const char *name = names < 0 ? NULL : sc_sheet_cell(sheet, row, names);
        const guint line = sc_sheet_line(sheet, row);
        if (name && !*name)
            return sc_reading_fail(reading, line, error, _("the level has no name in column “%s”"),
                                   sc_sheet_name(sheet, names));
        ScLevel *level =
            parse_board(reading, sc_sheet_cell(sheet, row, board), sc_sheet_cell(sheet, row, heroes), error);
        if (!sc_reading_add(reading, level, name, line, error))
            return FALSE;
    }
    return keep_facts(reading, sheet, names, board, error);
}

static gboolean read_any(ScLevelReading *reading, GError **error) {
    const char *own_keys = reading->puzzle->level_keys;
    g_autofree char *board_keys =
        own_keys ? g_strjoin(" ", own_keys, usual_board_keys, NULL) : g_strdup(usual_board_keys);
    const ScHeader header = sc_header_find(reading->text, (const char *const[]){name_keys, board_keys, NULL});
    const gboolean has_boards = sc_header_has(reading->text, header, board_keys);
    if (reading->puzzle->read_levels && (!has_boards || has_own_format(reading)))
        return reading->puzzle->read_levels(reading, error);
    return has_boards ? read_table(reading, header, board_keys, error)
                      : sc_reading_fail(reading, 0, error, _("there is no column “board”"));
}

static gboolean name_the_rest(ScLevelReading *reading, GError **error) {
    const guint n_levels = reading->set->levels->len;
    for (guint i = 0; i < n_levels; i++) {
        ScLevel *level = sc_level_set_get(reading->set, i);
        if (level->name)
            continue;
        g_autofree char *name = n_levels > 1         ? g_strdup_printf("%u", i + 1)
                                : reading->only_name ? g_strdup(reading->only_name)
                                                     : sc_level_text(level);
        if (!give_name(reading, level, name, 0, error))
            return FALSE;
    }
    return n_levels || sc_reading_fail(reading, 0, error, _("there is no level in it"));
}

void sc_levels_note_doubts(ScLevelSet *set) {
    guint count = 0;
    for (guint i = 0; i < set->levels->len; i++) {
        const ScLevel *level = sc_level_set_get(set, i);
        const char *doubt = level->puzzle->doubt ? level->puzzle->doubt(level) : NULL;
        if (doubt && count++ < MOST_DOUBTS)
            sc_note(set->notes, _("level %s: %s"), level->name, doubt);
    }
    if (count > MOST_DOUBTS)
        sc_note(set->notes, _("more levels with such warnings: %u"), count - MOST_DOUBTS);
}

ScLevelSet *sc_levels_read(const ScPuzzle *puzzle, const char *text, const char *path, const char *only_name,
                           const ScLevelOptions *options, GError **error) {
    g_autoptr(ScLevelSet) set = sc_level_set_new();
    g_autoptr(GHashTable) lines_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    ScLevelReading reading = {puzzle, options, path, text, set, lines_by_name, only_name};
    if (!read_any(&reading, error) || !name_the_rest(&reading, error))
        return NULL;
    sc_levels_note_doubts(set);
    return g_steal_pointer(&set);
}
