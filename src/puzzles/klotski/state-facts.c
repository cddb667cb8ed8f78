/* A unique block has two facts, its row and its column. Interchangeable blocks have no places of their own, so their
 * facts count how many of a kind lie wholly above a line, or to the left of one. */
#include "puzzles/klotski/tray.h"

typedef struct {
    guint8 block; /* The first of its kind. */
    guint8 is_of_rows;
    guint8 end; /* For a count: the rows or columns before the line. 0 for a place. */
} Fact;

static guint extent_of(const KlBlock *block, gboolean is_of_rows) {
    return is_of_rows ? block->height : block->width;
}

static guint list_facts(const KlGrid *grid, Fact facts[SC_MAX_STATE_FACTS]) {
    guint count = 0;

    for (guint block = 0; block < grid->n_blocks; block++) {
        if (kl_is_unique(&grid->blocks[block])) {
            facts[count++] = (Fact){.block = block, .is_of_rows = TRUE};
            facts[count++] = (Fact){.block = block, .is_of_rows = FALSE};
        }
    }

    for (guint block = 0; block < grid->n_blocks; block = grid->blocks[block].end_like) {
        const KlBlock *kind = &grid->blocks[block];
        if (kl_is_unique(kind))
            continue;

        for (guint end = kind->height; end < grid->rows && count < SC_MAX_STATE_FACTS; end++)
            facts[count++] = (Fact){.block = block, .is_of_rows = TRUE, .end = end};
        for (guint end = kind->width; end < grid->columns && count < SC_MAX_STATE_FACTS; end++)
            facts[count++] = (Fact){.block = block, .is_of_rows = FALSE, .end = end};
    }

    return count;
}

static Fact fact_at(const KlGrid *grid, guint index) {
    Fact facts[SC_MAX_STATE_FACTS] = {0};
    list_facts(grid, facts);
    return facts[index];
}

guint kl_count_facts(const ScLevel *level) {
    Fact facts[SC_MAX_STATE_FACTS];
    return list_facts(kl_grid(level), facts);
}

static guint line_of(const KlGrid *grid, Fact fact, guint place) {
    return fact.is_of_rows ? place / grid->columns : place % grid->columns;
}

static gboolean is_counted(const KlGrid *grid, Fact fact, guint place) {
    return line_of(grid, fact, place) + extent_of(&grid->blocks[fact.block], fact.is_of_rows) <= fact.end;
}

static guint read_fact(const KlGrid *grid, Fact fact, const guint8 *places) {
    if (fact.end == 0)
        return line_of(grid, fact, places[fact.block]);

    guint count = 0;
    for (guint block = fact.block; block < grid->blocks[fact.block].end_like; block++)
        count += is_counted(grid, fact, places[block]);
    return count;
}

void kl_read_facts(const ScLevel *level, const ScWord *state, guint8 *values) {
    Fact facts[SC_MAX_STATE_FACTS];
    const guint count = list_facts(kl_grid(level), facts);
    for (guint i = 0; i < count; i++)
        values[i] = read_fact(kl_grid(level), facts[i], kl_places(state));
}

/* The rows or columns that a fact is about, from 0. */
static void find_lines(const KlGrid *grid, Fact fact, ScFactRange range, guint *first, guint *count) {
    if (fact.end > 0) {
        *first = 0;
        *count = fact.end;
    } else {
        *first = range.low;
        *count = range.high - range.low + extent_of(&grid->blocks[fact.block], fact.is_of_rows);
    }
}

static char *name_blocks(const KlBlock *kind, ScFactRange range) {
    if (kl_is_unique(kind))
        return g_strdup(kind->name);

    /* Dashes are left to rows and columns, since "columns 2–3, 2–3 small" reads as one list. */
    g_autoptr(GString) number = g_string_new(NULL);
    if (range.high > range.low)
        g_string_printf(number, _("%u to %u"), range.low, range.high);
    else
        g_string_printf(number, "%u", range.low);

    if (kind->width == 1 && kind->height == 1)
        return g_strdup_printf(_("%s small"), number->str);
    if (kind->width == 1 && kind->height == 2)
        return g_strdup_printf(_("%s tall"), number->str);
    if (kind->width == 2 && kind->height == 1)
        return g_strdup_printf(_("%s wide"), number->str);
    return g_strdup_printf(_("%s of %u×%u"), number->str, kind->width, kind->height);
}

void kl_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    const KlGrid *grid = kl_grid(level);
    const Fact fact = fact_at(grid, range.fact);
    g_autofree char *name = name_blocks(&grid->blocks[fact.block], range);
    if (fact.end == 0 && wording != SC_WORDING_EXACT) {
        const guint n_lines = fact.is_of_rows ? grid->rows : grid->columns;
        const guint last_place = n_lines - extent_of(&grid->blocks[fact.block], fact.is_of_rows);
        g_string_append_printf(out, sc_sliding_side_format(range, wording, last_place, fact.is_of_rows), name);
        return;
    }

    guint first = 0;
    guint count = 0;
    find_lines(grid, fact, range, &first, &count);
    if (count == 1)
        g_string_append_printf(out, fact.is_of_rows ? _("%s in row %u") : _("%s in column %u"), name, first + 1);
    else
        g_string_append_printf(out, fact.is_of_rows ? _("%s in rows %u–%u") : _("%s in columns %u–%u"), name, first + 1,
                               first + count);
}

void kl_stress_fact(const ScLevel *level, ScFactRange range, ScBoard *board) {
    const KlGrid *grid = kl_grid(level);
    const Fact fact = fact_at(grid, range.fact);
    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        shape->stressed |=
            sc_shape_is_piece(shape) && grid->blocks[shape->piece / KL_MOST_CELLS].first_like == fact.block;
    }

    guint first = 0;
    guint count = 0;
    find_lines(grid, fact, range, &first, &count);
    if (fact.is_of_rows)
        sc_board_add(board, (ScShape){.kind = SC_SHAPE_RANGE, .y = first, .width = grid->columns, .height = count});
    else
        sc_board_add(board, (ScShape){.kind = SC_SHAPE_RANGE, .x = first, .width = count, .height = grid->rows});
}
