/* The facts are how many boxes are on goals, the man's row and column, and then for each cell from which a box can
 * reach a goal whether one stands there. Where pushes count, the man has no place, and his two facts are always 0. */
#include "puzzles/sokoban/warehouse.h"

enum { FACT_HOME, FACT_MAN_ROW, FACT_MAN_COLUMN, FIRST_CELL_FACT };

guint sk_count_home(const SkLevel *level, const ScWord *state) {
    guint count = 0;
    for (guint word = 0; word < level->level.state_words; word++)
        count += __builtin_popcountll(state[word] & level->goals[word]);
    return count;
}

/* Writes the cell of each fact that has one, and returns the number of facts. */
static guint list_cells(const SkLevel *level, guint16 cells[SC_MAX_STATE_FACTS]) {
    guint count = FIRST_CELL_FACT;
    for (guint cell = 0; cell < level->n_cells && count < SC_MAX_STATE_FACTS; cell++)
        if (level->cells[cell].pushes_to_goal != SK_FAR)
            cells[count++] = cell;
    return count;
}

static guint cell_of_fact(const SkLevel *level, guint fact) {
    guint16 cells[SC_MAX_STATE_FACTS] = {0};
    list_cells(level, cells);
    return cells[fact];
}

guint sk_count_facts(const ScLevel *level) {
    guint16 cells[SC_MAX_STATE_FACTS];
    return list_cells(sk_level(level), cells);
}

void sk_read_facts(const ScLevel *level, const ScWord *state, guint8 *values) {
    const SkCell *man = &sk_level(level)->cells[sk_man(state)];
    values[FACT_HOME] = MIN(sk_count_home(sk_level(level), state), G_MAXUINT8);
    values[FACT_MAN_ROW] = sk_counts_pushes(level) ? 0 : man->row;
    values[FACT_MAN_COLUMN] = sk_counts_pushes(level) ? 0 : man->column;

    guint16 cells[SC_MAX_STATE_FACTS];
    const guint count = list_cells(sk_level(level), cells);
    for (guint fact = FIRST_CELL_FACT; fact < count; fact++)
        values[fact] = sk_has_box(state, cells[fact]);
}

static void say_home(ScFactRange range, GString *out) {
    if (range.high == 0)
        g_string_append(out, _("none home"));
    else if (range.low == range.high)
        g_string_append_printf(out, ngettext("%u box home", "%u boxes home", range.low), range.low);
    else
        g_string_append_printf(out, _("%u to %u boxes home"), range.low, range.high);
}

static void say_man(ScFactRange range, GString *out) {
    if (range.fact == FACT_MAN_ROW && range.low == range.high) {
        g_string_append_printf(out, _("man in row %u"), range.low + 1U);
        return;
    }
    if (range.fact == FACT_MAN_ROW) {
        g_string_append_printf(out, _("man in rows %u–%u"), range.low + 1U, range.high + 1U);
        return;
    }

    g_autofree char *first = sk_column_name(range.low);
    g_autofree char *last = sk_column_name(range.high);
    if (range.low == range.high)
        g_string_append_printf(out, _("man in column %s"), first);
    else
        g_string_append_printf(out, _("man in columns %s–%s"), first, last);
}

void sk_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    if (range.fact == FACT_HOME) {
        say_home(range, out);
        return;
    }
    if (range.fact < FIRST_CELL_FACT) {
        say_man(range, out);
        return;
    }

    g_autoptr(GString) name = g_string_new(NULL);
    sk_append_cell_name(sk_level(level), cell_of_fact(sk_level(level), range.fact), name);
    g_string_append_printf(out, range.low > 0 ? _("box on %s") : _("%s free"), name->str);
}

static ScShape range_of(const SkLevel *level, ScFactRange range) {
    const guint extent = range.high - range.low + 1;
    if (range.fact == FACT_MAN_ROW)
        return (ScShape){.kind = SC_SHAPE_RANGE, .y = range.low, .width = level->columns, .height = extent};
    if (range.fact == FACT_MAN_COLUMN)
        return (ScShape){.kind = SC_SHAPE_RANGE, .x = range.low, .width = extent, .height = level->rows};

    const SkCell *cell = &level->cells[cell_of_fact(level, range.fact)];
    return (ScShape){.kind = SC_SHAPE_RANGE, .x = cell->column, .y = cell->row, .width = 1, .height = 1};
}

static gboolean is_about(const ScShape *shape, guint fact, const ScShape *place) {
    if (fact == FACT_HOME)
        return shape->motif == SC_MOTIF_CRATE && shape->tone == SC_TONE_RIGHT;
    if (fact < FIRST_CELL_FACT)
        return shape->motif == SC_MOTIF_PERSON;

    return shape->motif == SC_MOTIF_CRATE && shape->x == place->x && shape->y == place->y;
}

void sk_stress_fact(const ScLevel *level, ScFactRange range, ScBoard *board) {
    const ScShape place = range_of(sk_level(level), range);
    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        shape->stressed |= is_about(shape, range.fact, &place);
    }

    if (range.fact != FACT_HOME)
        sc_board_add(board, place);
}

void sk_say_move(const ScLevel *level, const ScWord *state, ScMove move, GString *out) {
    static const char *const walks[] = {N_("walk left"), N_("walk up"), N_("walk right"), N_("walk down")};
    static const char *const pushes[] = {N_("push %s left"), N_("push %s up"), N_("push %s right"), N_("push %s down")};

    const SkMove made = sk_unpack(move);
    if (made.action != SK_PUSH) {
        g_string_append(out, made.action == SK_WALK ? _(walks[made.direction]) : _("take back"));
        return;
    }

    g_autoptr(GString) box = g_string_new(NULL);
    sk_append_cell_name(sk_level(level), sk_next(sk_level(level), made.from, made.direction), box);
    g_string_append_printf(out, _(pushes[made.direction]), box->str);
}
