#include "puzzle/reading.h"

#include "base/error.h"
#include "puzzle/level-file.h"
#include "table/read.h"

enum { MOST_WARNINGS = 20 };

static const char name_keys[] = "level name puzzle problem instance id item card game number no";
static const char usual_board_keys[] =
    "board grid layout configuration config startstate initialstate state start puzzle";

gboolean sc_reading_fail(const ScLevelReading *reading, guint line, GError **error, const char *format, ...) {
    g_return_val_if_fail(reading != NULL && format != NULL, FALSE);

    va_list arguments;
    va_start(arguments, format);
    g_autoptr(ScNote) cause = sc_note_new_valist(NULL, format, arguments);
    va_end(arguments);

    sc_fail_around(error, SC_ERROR_INPUT, cause, "%s", SC_INNER);
    return sc_error_locate(error, reading->path, line);
}

const char *sc_reading_setting(const ScLevelReading *reading, const ScSetting *setting) {
    g_return_val_if_fail(reading != NULL && setting != NULL, NULL);

    reading->set->used_options |= (guint)SC_READING_SETTING << (setting - reading->puzzle->formats.settings);
    return sc_settings_get(reading->options->settings, setting);
}

void sc_reading_note(const ScLevelReading *reading, const char *format, ...) {
    g_return_if_fail(reading != NULL && format != NULL);

    va_list arguments;
    va_start(arguments, format);
    g_autoptr(ScNote) note = sc_note_new_valist(NULL, format, arguments);
    va_end(arguments);

    sc_note_around(reading->set->notes, note, "%s: %s", reading->path, SC_INNER);
}

static gboolean give_name(ScLevelReading *reading, ScLevel *level, const char *name, guint line, GError **error) {
    const guint earlier_line = GPOINTER_TO_UINT(g_hash_table_lookup(reading->lines_by_name, name));

    level->name = g_strdup(name);
    g_hash_table_insert(reading->lines_by_name, level->name, GUINT_TO_POINTER(MAX(line, 1)));
    if (earlier_line > 0)
        return sc_reading_fail(reading, line, error, N_("the level on line %u is also called “%s”"), earlier_line,
                               name);

    return TRUE;
}

gboolean sc_reading_add(ScLevelReading *reading, ScLevel *level, const char *name, guint line, GError **error) {
    g_return_val_if_fail(reading != NULL, FALSE);

    if (!level)
        return sc_error_locate(error, reading->path, line);

    g_ptr_array_add(reading->set->levels, level);
    if (reading->set->levels->len > SC_MAX_LEVELS) {
        sc_fail(error, SC_ERROR_LIMIT, N_("the file passes the limit of %d levels"), SC_MAX_LEVELS);
        return sc_error_locate(error, reading->path, line);
    }
    if (!name)
        return TRUE;

    return give_name(reading, level, name, line, error);
}

gboolean sc_reading_check_lines(const ScLevelReading *reading, guint most_lines, GError **error) {
    g_return_val_if_fail(reading != NULL, FALSE);

    const char *line = reading->text;
    for (guint number = 1; *line; number++) {
        const gsize length = strcspn(line, "\n");
        if (number > most_lines || length > SC_MAX_LINE_LENGTH) {
            sc_fail(error, SC_ERROR_LIMIT, N_("the list passes the limit of %u lines of %d characters"), most_lines,
                    SC_MAX_LINE_LENGTH);
            return sc_error_locate(error, reading->path, number);
        }

        line += length;
        if (*line == '\n')
            line++;
    }

    return TRUE;
}

GStrv sc_reading_split_lines(const ScLevelReading *reading, GError **error) {
    g_return_val_if_fail(reading != NULL, NULL);

    if (!sc_reading_check_lines(reading, SC_MAX_LIST_LINES, error))
        return NULL;

    return g_strsplit(reading->text, "\n", -1);
}

gboolean sc_reading_lines(ScLevelReading *reading, GError **error) {
    g_return_val_if_fail(reading != NULL, FALSE);

    g_auto(GStrv) lines = sc_reading_split_lines(reading, error);
    if (!lines)
        return FALSE;

    for (guint i = 0; lines[i]; i++) {
        char *text = g_strstrip(lines[i]);
        if (*text == '\0' || g_str_has_prefix(text, "# "))
            continue;

        const char *name = NULL;
        if (strchr(text, '\t'))
            name = g_strstrip(strsep(&text, "\t"));

        ScLevel *level = reading->puzzle->notation.parse_level(text, reading, error);
        if (!sc_reading_add(reading, level, name, i + 1, error))
            return FALSE;
    }

    return TRUE;
}

static gboolean has_own_format(const ScLevelReading *reading) {
    return reading->puzzle->formats.has_own_format && reading->puzzle->formats.has_own_format(reading->text);
}

ScSheet *sc_reading_sheet(const ScLevelReading *reading, ScHeader header, GError **error) {
    g_return_val_if_fail(reading != NULL, NULL);

    ScTextOptions options = reading->options->text;
    options.long_rows = reading->puzzle->formats.long_levels && !has_own_format(reading);
    options.keeps_all_rows = reading->puzzle->formats.from_network && has_own_format(reading);
    g_autoptr(ScSheet) sheet = sc_sheet_new(reading->text, header, reading->path, &options, error);
    if (!sheet)
        return NULL;

    if (sc_sheet_n_rows(sheet) == 0) {
        sc_reading_fail(reading, sheet->header_line, error, N_("there are no rows below the header"));
        return NULL;
    }
    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++) {
        if (!sc_sheet_check_row(sheet, row, error)) {
            sc_error_locate(error, reading->path, sc_sheet_line(sheet, row));
            return NULL;
        }
    }

    sc_notes_add(reading->set->notes, sheet->notes);
    return g_steal_pointer(&sheet);
}

/* The columns of a table of levels, or -1 for those that it lacks. */
typedef struct {
    int name;
    int board;
    int hero;
} LevelColumns;

static int find_hero_column(const ScSheet *sheet) {
    g_autofree char *key = sc_text_key(SC_HERO_COLUMN);
    guint column = 0;
    return g_ptr_array_find_with_equal_func(sheet->keys, key, g_str_equal, &column) ? (int)column : -1;
}

static ScLevel *parse_board(const ScLevelReading *reading, const char *board, const char *hero, GError **error) {
    ScLevelOptions options = *reading->options;
    if (*hero)
        options.hero = hero;

    ScLevelReading of_row = *reading;
    of_row.options = &options;
    return reading->puzzle->notation.parse_level(board, &of_row, error);
}

static gboolean keep_facts(ScLevelReading *reading, const ScSheet *sheet, LevelColumns columns, GError **error) {
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint column = 0; column < sheet->names->len; column++)
        if ((int)column != columns.name && (int)column != columns.board && (int)column != columns.hero)
            g_array_append_val(others, column);
    if (others->len == 0)
        return TRUE;

    reading->set->facts = sc_sheet_to_table(sheet, others, reading->set->notes, error);
    return reading->set->facts != NULL;
}

static gboolean repeats_a_value(const ScSheet *sheet, int column) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++)
        if (!g_hash_table_add(seen, (gpointer)sc_sheet_cell(sheet, row, column)))
            return TRUE;

    return FALSE;
}

/* A column `level` whose values repeat, beside another that could name the levels, is a level of difficulty. */
static int find_name_column(const ScLevelReading *reading, const ScSheet *sheet, int board) {
    const char *keys_after_level = strchr(name_keys, ' ') + 1;
    const int first = sc_sheet_find(sheet, name_keys, board);
    const int second = sc_sheet_find(sheet, keys_after_level, board);
    if (second < 0 || second == first || !repeats_a_value(sheet, first))
        return first;

    sc_reading_note(reading, N_("column “%s” names the levels, since “%s” repeats its values"),
                    sc_sheet_name(sheet, second), sc_sheet_name(sheet, first));
    return second;
}

static gboolean read_row(ScLevelReading *reading, const ScSheet *sheet, guint row, LevelColumns columns,
                         GError **error) {
    const guint line = sc_sheet_line(sheet, row);
    const char *name = columns.name < 0 ? NULL : sc_sheet_cell(sheet, row, columns.name);
    if (name && *name == '\0')
        return sc_reading_fail(reading, line, error, N_("the level has no name in column “%s”"),
                               sc_sheet_name(sheet, columns.name));

    const char *board = sc_sheet_cell(sheet, row, columns.board);
    ScLevel *level = parse_board(reading, board, sc_sheet_cell(sheet, row, columns.hero), error);
    return sc_reading_add(reading, level, name, line, error);
}

static gboolean read_table(ScLevelReading *reading, ScHeader header, const char *board_keys, GError **error) {
    g_autoptr(ScSheet) sheet = sc_reading_sheet(reading, header, error);
    if (!sheet)
        return FALSE;

    LevelColumns columns = {.board = sc_sheet_find(sheet, board_keys, -1), .hero = find_hero_column(sheet)};
    columns.name = find_name_column(reading, sheet, columns.board);

    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++)
        if (!read_row(reading, sheet, row, columns, error))
            return FALSE;

    return keep_facts(reading, sheet, columns, error);
}

static gboolean read_any(ScLevelReading *reading, GError **error) {
    const char *own_keys = reading->puzzle->formats.level_keys;
    g_autofree char *board_keys =
        own_keys ? g_strjoin(" ", own_keys, usual_board_keys, NULL) : g_strdup(usual_board_keys);
    const ScHeader header = sc_header_find(reading->text, (const char *const[]){name_keys, board_keys, NULL});
    const gboolean has_boards = sc_header_has(reading->text, header, board_keys);

    if (reading->puzzle->formats.read_levels && (!has_boards || has_own_format(reading)))
        return reading->puzzle->formats.read_levels(reading, error);
    if (!has_boards)
        return sc_reading_fail(reading, 0, error, N_("there is no column “board”"));

    return read_table(reading, header, board_keys, error);
}

static char *default_name(const ScLevelReading *reading, guint index) {
    if (reading->set->levels->len > 1 && reading->options->among_files)
        return g_strdup_printf("%s-%u", reading->only_name, index + 1);
    if (reading->set->levels->len > 1)
        return g_strdup_printf("%u", index + 1);
    if (reading->only_name)
        return g_strdup(reading->only_name);

    return sc_level_text(sc_level_set_get(reading->set, index));
}

static gboolean name_the_rest(ScLevelReading *reading, GError **error) {
    for (guint i = 0; i < reading->set->levels->len; i++) {
        ScLevel *level = sc_level_set_get(reading->set, i);
        if (level->name)
            continue;

        g_autofree char *name = default_name(reading, i);
        if (!give_name(reading, level, name, 0, error))
            return FALSE;
    }

    return TRUE;
}

void sc_levels_note_warnings(ScLevelSet *set) {
    g_return_if_fail(set != NULL);

    guint count = 0;
    for (guint i = 0; i < set->levels->len; i++) {
        const ScLevel *level = sc_level_set_get(set, i);
        const char *warning = level->puzzle->facts.warning ? level->puzzle->facts.warning(level) : NULL;
        if (!warning)
            continue;

        count++;
        g_autoptr(ScNote) note = sc_note_new_plain(warning);
        if (count <= MOST_WARNINGS)
            sc_note_around(set->notes, note, N_("level %s: %s"), level->name, SC_INNER);
    }

    if (count > MOST_WARNINGS)
        sc_note(set->notes, N_("more levels with such warnings: %u"), count - MOST_WARNINGS);
}

ScLevelSet *sc_levels_read(const ScPuzzle *puzzle, const char *text, const char *path, const char *only_name,
                           const ScLevelOptions *options, GError **error) {
    g_return_val_if_fail(puzzle != NULL && text != NULL && path != NULL && options != NULL, NULL);

    if (!sc_conventions_check(puzzle, options->conventions.settings, error))
        return NULL;

    g_autoptr(ScLevelSet) set = sc_level_set_new();
    g_autoptr(GHashTable) lines_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    ScLevelReading reading = {
        .puzzle = puzzle,
        .options = options,
        .path = path,
        .text = text,
        .set = set,
        .lines_by_name = lines_by_name,
        .only_name = only_name,
    };
    if (!read_any(&reading, error) || !name_the_rest(&reading, error))
        return NULL;
    if (set->levels->len == 0) {
        sc_reading_fail(&reading, 0, error, N_("there is no level in it"));
        return NULL;
    }

    sc_levels_note_warnings(set);
    return g_steal_pointer(&set);
}
