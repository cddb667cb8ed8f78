/* A level is its start and, after ">", its goal: a grid with only those blocks that must get somewhere. */
#include "puzzles/klotski/klotski.h"
#include "puzzles/klotski/tray.h"

static gboolean same_size(const KlBlock *a, const KlBlock *b) {
    return a->width == b->width && a->height == b->height;
}

/* Gives each block of `other` the index of its namesake in the tray. */
static gboolean match_blocks(const KlGrid *grid, const KlGrid *other, guint *indices, GError **error) {
    if (other->columns != grid->columns || other->rows != grid->rows)
        return sc_fail(error, SC_ERROR_INPUT, N_("the grid is not %u×%u, as the start is"), grid->columns, grid->rows);

    for (guint i = 0; i < other->n_blocks; i++) {
        const KlBlock *block = &other->blocks[i];
        const int index = kl_find_block(grid, block->name);
        if (index < 0 || !same_size(&grid->blocks[index], block))
            return sc_fail(error, SC_ERROR_INPUT, N_("the start has no block “%s” of that shape"), block->name);
        if (kl_cells_at(block, block->place) & grid->walls)
            return sc_fail(error, SC_ERROR_INPUT, N_("block “%s” lies on a wall"), block->name);

        indices[i] = index;
    }

    return TRUE;
}

static gboolean set_goal(KlGrid *grid, const char *text, GError **error) {
    KlGrid goal;
    guint indices[KL_MOST_BLOCKS] = {0};
    if (!kl_parse_grid(text, &goal, error) || !match_blocks(grid, &goal, indices, error))
        return FALSE;
    if (goal.n_blocks == 0)
        return sc_fail(error, SC_ERROR_INPUT, N_("the goal shows no block"));

    for (guint i = 0; i < goal.n_blocks; i++)
        grid->blocks[indices[i]].goal = goal.blocks[i].place;

    return TRUE;
}

static guint area_of(const KlBlock *block) {
    return block->width * block->height;
}

/* FALSE, with nothing changed, unless the tray has only numbered tiles. */
static gboolean set_numbered_goal(KlGrid *grid) {
    if (grid->walls != 0)
        return FALSE;

    const guint count = MIN(grid->n_blocks, KL_MOST_BLOCKS);
    guint64 numbers[KL_MOST_BLOCKS] = {0};
    for (guint i = 0; i < count; i++) {
        const KlBlock *block = &grid->blocks[i];
        if (area_of(block) != 1 || !g_ascii_string_to_unsigned(block->name, 10, 1, count, &numbers[i], NULL))
            return FALSE;
    }

    for (guint i = 0; i < count; i++)
        grid->blocks[i].goal = numbers[i] - 1;

    return count > 0;
}

/* -1 unless one block is larger than all others. */
static int find_largest(const KlGrid *grid) {
    int largest = -1;
    guint largest_area = 0;

    for (guint i = 0; i < grid->n_blocks; i++) {
        const guint area = area_of(&grid->blocks[i]);
        if (area > largest_area) {
            largest = (int)i;
            largest_area = area;
        } else if (area == largest_area) {
            largest = -1;
        }
    }

    return largest;
}

/* Numbered tiles go in order. Otherwise the largest block goes to the middle of the bottom. */
static gboolean set_usual_goal(KlGrid *grid, const char *hero, GError **error) {
    if (!hero && set_numbered_goal(grid))
        return TRUE;

    const int chosen = hero ? kl_find_block(grid, hero) : find_largest(grid);
    const gboolean has_middle = chosen >= 0 && (grid->columns - grid->blocks[chosen].width) % 2 == 0;
    if (!has_middle)
        return sc_fail(error, SC_ERROR_INPUT, N_("the goal is not plain; write it as a second grid after “>”"));

    KlBlock *block = &grid->blocks[chosen];
    block->goal = (grid->rows - block->height) * grid->columns + (grid->columns - block->width) / 2;
    if (kl_cells_at(block, block->goal) & grid->walls)
        return sc_fail(error, SC_ERROR_INPUT, N_("block “%s” lies on a wall"), block->name);

    return TRUE;
}

/* Equal only if they are interchangeable. */
static int compare_kinds(gconstpointer first, gconstpointer second, gpointer unused) {
    const KlBlock *a = first;
    const KlBlock *b = second;

    if (a->goal != b->goal)
        return a->goal - b->goal;
    if (a->width != b->width)
        return a->width - b->width;

    return a->height - b->height;
}

/* The sort is stable, so like blocks stay in the order of their places. */
static void group_like_blocks(KlGrid *grid) {
    g_qsort_with_data(grid->blocks, (int)grid->n_blocks, sizeof(KlBlock), compare_kinds, NULL);

    guint end = 0;
    for (guint first = 0; first < grid->n_blocks; first = end) {
        while (end < grid->n_blocks && compare_kinds(&grid->blocks[first], &grid->blocks[end], NULL) == 0)
            end++;

        for (guint i = first; i < end; i++) {
            grid->blocks[i].first_like = first;
            grid->blocks[i].end_like = end;
        }
    }
}

static ScLevel *level_new(KlGrid *grid, const ScConventions *conventions) {
    group_like_blocks(grid);

    ScLevel *level = sc_level_alloc(&sc_klotski, sizeof(KlTray), conventions);
    ((KlTray *)level)->grid = *grid;
    ((KlTray *)level)->counts_steps = sc_sliding_counts_steps(conventions);
    level->state_words = (grid->n_blocks + sizeof(ScWord) - 1) / sizeof(ScWord);
    level->max_successors = grid->n_blocks * (grid->columns + grid->rows);

    guint8 *places = (guint8 *)level->start;
    for (guint i = 0; i < grid->n_blocks; i++)
        places[i] = grid->blocks[i].place;

    return level;
}

static gboolean check_room(const KlGrid *grid, GError **error) {
    guint n_taken = __builtin_popcountll(grid->walls);
    for (guint i = 0; i < grid->n_blocks; i++)
        n_taken += area_of(&grid->blocks[i]);

    if (n_taken == grid->columns * grid->rows)
        return sc_fail(error, SC_ERROR_INPUT, N_("no cell is empty, so nothing can move; write empty cells as “.”"));

    return TRUE;
}

ScLevel *kl_parse_level(const char *text, const ScLevelReading *reading, GError **error) {
    g_autofree char *start = g_strndup(text, strcspn(text, ">"));
    KlGrid grid;
    if (!kl_parse_grid(start, &grid, error) || !check_room(&grid, error))
        return NULL;

    const char *arrow = strchr(text, '>');
    if (arrow) {
        if (!set_goal(&grid, arrow + 1, error))
            return NULL;
    } else {
        if (!set_usual_goal(&grid, sc_sliding_red_piece(reading), error))
            return NULL;
    }

    return level_new(&grid, &reading->options->conventions);
}

/* Empties the text for the next paragraph. */
static gboolean add_paragraph(ScLevelReading *reading, GString *text, guint line, GError **error) {
    if (text->len == 0)
        return TRUE;

    ScLevel *level = kl_parse_level(text->str, reading, error);
    g_string_truncate(text, 0);
    return sc_reading_add(reading, level, NULL, line, error);
}

/* Grids of several lines stand between empty lines. A line ">" or "goal" leads to a grid's goal. */
gboolean kl_read_levels(ScLevelReading *reading, GError **error) {
    if (strchr(reading->text, '/'))
        return sc_reading_lines(reading, error);

    g_auto(GStrv) lines = sc_reading_split_lines(reading, error);
    if (!lines)
        return FALSE;

    g_autoptr(GString) paragraph = g_string_new(NULL);
    guint first_line = 0;
    for (guint i = 0; lines[i]; i++) {
        const char *line = g_strstrip(lines[i]);
        if (*line == '\0') {
            if (!add_paragraph(reading, paragraph, first_line, error))
                return FALSE;
            continue;
        }

        if (paragraph->len == 0)
            first_line = i + 1;
        g_autofree char *key = sc_text_key(line);
        g_string_append_printf(paragraph, "%s\n", g_str_equal(key, "goal") ? ">" : line);
    }

    return add_paragraph(reading, paragraph, first_line, error);
}

static const char *name_in_cell(const KlGrid *grid, const guint8 *places, guint cell) {
    const char *name = kl_has_cell(grid->walls, cell) ? "x" : ".";
    for (guint block = 0; block < grid->n_blocks; block++)
        if (places[block] != KL_NOWHERE && kl_has_cell(kl_cells_at(&grid->blocks[block], places[block]), cell))
            name = grid->blocks[block].name;

    return name;
}

static void format_places(const KlGrid *grid, const guint8 *places, GString *out) {
    gboolean has_long_names = FALSE;
    for (guint block = 0; block < grid->n_blocks; block++)
        if (g_utf8_strlen(grid->blocks[block].name, -1) > 1)
            has_long_names = TRUE;

    for (guint row = 0; row < grid->rows; row++) {
        if (row > 0)
            g_string_append_c(out, '/');

        for (guint column = 0; column < grid->columns; column++) {
            if (column > 0 && has_long_names)
                g_string_append_c(out, ' ');
            g_string_append(out, name_in_cell(grid, places, row * grid->columns + column));
        }
    }
}

void kl_format_state(const ScLevel *level, const ScWord *state, GString *out) {
    format_places(kl_grid(level), kl_places(state), out);
}

void kl_format_level(const ScLevel *level, GString *out) {
    guint8 goals[KL_MOST_BLOCKS] = {0};
    for (guint block = 0; block < kl_grid(level)->n_blocks; block++)
        goals[block] = kl_grid(level)->blocks[block].goal;

    kl_format_state(level, level->start, out);
    g_string_append_c(out, '>');
    format_places(kl_grid(level), goals, out);
}

gboolean kl_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error) {
    const KlGrid *grid = kl_grid(level);
    KlGrid written;
    guint indices[KL_MOST_BLOCKS] = {0};
    if (!kl_parse_grid(text, &written, error) || !match_blocks(grid, &written, indices, error))
        return FALSE;
    if (written.n_blocks != grid->n_blocks)
        return sc_fail(error, SC_ERROR_INPUT, N_("the grid has %u blocks, and the level %u"), written.n_blocks,
                       grid->n_blocks);

    guint8 *places = memset(state, 0, sc_level_state_size(level));
    for (guint i = 0; i < written.n_blocks; i++)
        places[indices[i]] = written.blocks[i].place;
    for (guint block = 0; block < grid->n_blocks; block = grid->blocks[block].end_like)
        kl_sort_like(&grid->blocks[block], places);
    return TRUE;
}
