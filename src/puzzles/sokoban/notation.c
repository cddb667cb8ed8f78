/* Levels and states. Both are written as the whole board, with walls wherever the man can never be. */
#include "puzzles/sokoban/warehouse.h"

static const int column_steps[SK_DIRECTIONS] = {[SK_LEFT] = -1, [SK_RIGHT] = 1};
static const int row_steps[SK_DIRECTIONS] = {[SK_UP] = -1, [SK_DOWN] = 1};

/* A board as it was written, with a margin of empty places all round. Rows and columns so count from 1. */
typedef struct {
    guint columns, rows;
    char at[SK_MOST_SIDE + 2][SK_MOST_SIDE + 2];
    guint8 is_floor[SK_MOST_SIDE + 2][SK_MOST_SIDE + 2];
    guint n_cells;
} Picture;

typedef struct {
    guint8 column, row;
} Place;

static gboolean is_one_of(char character, const char *set) {
    return character != '\0' && strchr(set, character);
}

static gboolean find_man(const Picture *picture, Place *man, GError **error) {
    guint n_men = 0;
    for (guint row = 1; row <= picture->rows; row++) {
        for (guint column = 1; column <= picture->columns; column++) {
            if (is_one_of(picture->at[row][column], "@+")) {
                *man = (Place){.column = column, .row = row};
                n_men++;
            }
        }
    }

    return n_men == 1 || sc_fail(error, SC_ERROR_INPUT, N_("the board needs one man (@ or +), and has %u"), n_men);
}

/* A gap in the walls is refused, since it mostly means that the spaces at the start of a row were lost. */
static gboolean find_floor(Picture *picture, Place man, GError **error) {
    Place queue[SK_MOST_SIDE * SK_MOST_SIDE] = {man};
    picture->is_floor[man.row][man.column] = TRUE;
    picture->n_cells = 1;

    for (guint i = 0; i < picture->n_cells; i++) {
        for (SkDirection direction = 0; direction < SK_DIRECTIONS; direction++) {
            const Place next = {queue[i].column + column_steps[direction], queue[i].row + row_steps[direction]};
            const char character = picture->at[next.row][next.column];
            if (character == '\0')
                return sc_fail(error, SC_ERROR_INPUT, N_("the walls have a gap at row %u, column %u of the board"),
                               queue[i].row, queue[i].column);

            if (character != '#' && !picture->is_floor[next.row][next.column]) {
                picture->is_floor[next.row][next.column] = TRUE;
                queue[picture->n_cells++] = next;
            }
        }
    }

    return picture->n_cells <= SK_MOST_CELLS ||
           sc_fail(error, SC_ERROR_LIMIT, N_("the board passes the limit of %d floor cells"), SK_MOST_CELLS);
}

/* A box on a goal outside the floor is only an ornament. */
static gboolean check_boxes(const Picture *picture, GError **error) {
    guint n_boxes = 0;
    guint n_goals = 0;

    for (guint row = 1; row <= picture->rows; row++) {
        for (guint column = 1; column <= picture->columns; column++) {
            const char character = picture->at[row][column];
            if (!picture->is_floor[row][column] && is_one_of(character, "$."))
                return sc_fail(error, SC_ERROR_INPUT,
                               N_("walls keep the man from the box or goal at row %u, column %u of the board"), row,
                               column);

            n_boxes += picture->is_floor[row][column] && is_one_of(character, "$*");
            n_goals += picture->is_floor[row][column] && is_one_of(character, ".*+");
        }
    }

    if (n_boxes == 0 || n_boxes != n_goals)
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("the board needs as many boxes as goals, and at least one; it has %u and %u"), n_boxes,
                       n_goals);
    return TRUE;
}

static gboolean encloses_man(const Picture *picture) {
    Picture tried = *picture;
    Place man = {0};
    return find_man(&tried, &man, NULL) && find_floor(&tried, man, NULL);
}

/* A table's cell loses the spaces before its first row. That row holds no floor, so any indent at which it closes the
 * walls gives the same level. */
static void restore_indent(Picture *picture, const char *first_row) {
    const gsize length = strlen(first_row);
    if (strspn(first_row, "# ") < length || encloses_man(picture))
        return;

    Picture indented = *picture;
    for (gsize indent = 1; indent + length <= picture->columns; indent++) {
        g_snprintf(&indented.at[1][1], SK_MOST_SIDE + 1, "%*s", (int)(indent + length), first_row);
        if (encloses_man(&indented)) {
            *picture = indented;
            return;
        }
    }
}

static gboolean read_picture(const char *text, Picture *picture, GError **error) {
    g_auto(GStrv) rows = sk_picture_rows(text, error);
    if (!rows)
        return FALSE;

    *picture = (Picture){.rows = g_strv_length(rows)};
    for (guint row = 0; row < picture->rows; row++) {
        g_strlcpy(&picture->at[row + 1][1], rows[row], SK_MOST_SIDE + 1);
        picture->columns = MAX(picture->columns, strlen(rows[row]));
    }

    if (picture->rows > 0)
        restore_indent(picture, rows[0]);

    Place man = {0};
    return find_man(picture, &man, error) && find_floor(picture, man, error) && check_boxes(picture, error);
}

static char character_at(const Picture *picture, const SkCell *cell) {
    return picture->at[cell->row + 1][cell->column + 1];
}

static void read_state(const SkLevel *level, const Picture *picture, ScWord *state) {
    memset(state, 0, sc_level_state_size(&level->level));

    for (guint cell = 0; cell < level->n_cells; cell++) {
        if (is_one_of(character_at(picture, &level->cells[cell]), "$*"))
            sk_toggle_box(state, cell);
        if (is_one_of(character_at(picture, &level->cells[cell]), "@+"))
            sk_put_man(state, cell);
    }
}

guint sk_cell_at(const SkLevel *level, guint column, guint row) {
    for (guint cell = 0; cell < level->n_cells; cell++)
        if (level->cells[cell].column == column && level->cells[cell].row == row)
            return cell;
    return level->wall;
}

static void lay_floor(SkLevel *level, const Picture *picture) {
    level->cells = g_new0(SkCell, picture->n_cells + 1);
    level->wall = picture->n_cells;

    for (guint row = 0; row < picture->rows; row++)
        for (guint column = 0; column < picture->columns; column++)
            if (picture->is_floor[row + 1][column + 1])
                level->cells[level->n_cells++] = (SkCell){.column = column, .row = row};

    for (SkDirection direction = 0; direction < SK_DIRECTIONS; direction++) {
        level->cells[level->wall].next[direction] = level->wall;
        for (SkCell *cell = level->cells; cell < level->cells + level->n_cells; cell++)
            cell->next[direction] =
                sk_cell_at(level, cell->column + column_steps[direction], cell->row + row_steps[direction]);
    }
}

static ScLevel *make_level(const ScPuzzle *puzzle, const Picture *picture, const ScConventions *conventions) {
    SkLevel *level = (SkLevel *)sc_level_alloc(puzzle, sizeof(SkLevel), conventions);
    level->columns = picture->columns;
    level->rows = picture->rows;
    lay_floor(level, picture);

    for (guint cell = 0; cell < level->n_cells; cell++) {
        if (is_one_of(character_at(picture, &level->cells[cell]), ".*+")) {
            sk_toggle_box(level->goals, cell);
            level->n_boxes++;
        }
    }

    level->level.state_words = (SK_MAN_BITS + level->wall) / 64 + 1;
    level->level.max_successors = SK_DIRECTIONS;
    read_state(level, picture, level->level.start);
    sk_measure_cells(level);
    return &level->level;
}

ScLevel *sk_parse_level(const char *text, const ScLevelReading *reading, GError **error) {
    Picture picture;
    if (!read_picture(text, &picture, error))
        return NULL;

    const ScSetting *metric = reading->puzzle->settings;
    ScConventions conventions = reading->options->conventions;
    ScLevel *level = make_level(reading->puzzle, &picture, &conventions);
    if (sc_settings_choice(conventions.settings, metric) == 0)
        return level;

    sc_settings_put(&conventions.settings, metric->name, metric->default_value);
    level->as_played = make_level(reading->puzzle, &picture, &conventions);
    level->max_successors = SK_DIRECTIONS * sk_level(level)->n_boxes;
    return level;
}

static char character_of(const SkLevel *level, const ScWord *state, guint cell) {
    const char *characters = sk_is_goal(level, cell) ? "*+." : "$@-";
    if (sk_has_box(state, cell))
        return characters[0];

    return characters[cell == sk_man(state) ? 1 : 2];
}

void sk_format_state(const ScLevel *level, const ScWord *state, GString *out) {
    const SkLevel *floor = sk_level(level);
    const gsize start = out->len;
    const gsize width = floor->columns + 1;

    g_string_set_size(out, start + floor->rows * width - 1);
    char *board = memset(out->str + start, '#', out->len - start);
    for (guint row = 1; row < floor->rows; row++)
        board[row * width - 1] = '|';

    for (guint cell = 0; cell < floor->n_cells; cell++)
        board[floor->cells[cell].row * width + floor->cells[cell].column] = character_of(floor, state, cell);
}

static gboolean has_floor_of(const Picture *picture, const SkLevel *level) {
    for (guint cell = 0; cell < level->n_cells; cell++) {
        const SkCell *place = &level->cells[cell];
        const gboolean is_goal = is_one_of(character_at(picture, place), ".*+");
        if (!picture->is_floor[place->row + 1][place->column + 1] || is_goal != sk_is_goal(level, cell))
            return FALSE;
    }

    return picture->n_cells == level->n_cells;
}

gboolean sk_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error) {
    if (!strchr(text, '#'))
        return sc_fail(error, SC_ERROR_INPUT, N_("a Sokoban board has walls (#)"));

    Picture picture;
    if (!read_picture(text, &picture, error))
        return FALSE;
    if (!has_floor_of(&picture, sk_level(level)))
        return sc_fail(error, SC_ERROR_INPUT, N_("the walls or the goals are not those of the level"));

    read_state(sk_level(level), &picture, state);
    sc_level_settle(level, state);
    return TRUE;
}

char *sk_column_name(guint column) {
    enum { LETTERS = 26 };

    if (column < LETTERS)
        return g_strdup_printf("%c", 'a' + column);
    return g_strdup_printf("%c%c", 'a' + column / LETTERS - 1, 'a' + column % LETTERS);
}

void sk_append_cell_name(const SkLevel *level, guint cell, GString *out) {
    g_autofree char *column = sk_column_name(level->cells[cell].column);
    g_string_append_printf(out, "%s%u", column, level->cells[cell].row + 1U);
}

void sk_label_state(const ScLevel *level, const ScWord *state, GString *out) {
    for (guint cell = 0; cell < sk_level(level)->n_cells; cell++) {
        if (sk_has_box(state, cell)) {
            sk_append_cell_name(sk_level(level), cell, out);
            g_string_append_c(out, ' ');
        }
    }

    g_string_append_c(out, '@');
    sk_append_cell_name(sk_level(level), sk_man(state), out);
}
