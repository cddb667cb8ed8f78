#include "puzzles/sudoku/grid.h"

static ScShape square_shape(ScShapeKind kind, guint square) {
    const guint row = square / SU_SIDE;
    const guint column = square % SU_SIDE;

    return (ScShape){.kind = kind, .x = column, .y = row, .width = 1, .height = 1, .piece = square};
}

/* The rules that propose a square share it in stripes. */
static void add_shades(ScBoard *board, const SuHierarchy *hierarchy, const SuScores *scores, guint square) {
    guint n_stripes = 0;
    for (guint i = 0; i < hierarchy->count; i++)
        if (su_rule_proposes(hierarchy->rules[i], scores, square))
            n_stripes++;

    guint stripe = 0;
    for (guint i = 0; i < hierarchy->count; i++) {
        ScShape shade = square_shape(SC_SHAPE_ABSENT, square);
        if (su_rule_proposes(hierarchy->rules[i], scores, square)) {
            shade.kind = SC_SHAPE_SHADE;
            shade.width = 1.0 / n_stripes;
            shade.x += (double)stripe++ / n_stripes;
        }
        shade.tone = i + 1;
        shade.hint = TRUE;
        sc_board_add(board, shade);
    }
}

static void add_digit(ScBoard *board, const SuLevel *level, guint square, guint digit) {
    static const char *const labels[] = {NULL, "1", "2", "3", "4", "5", "6", "7", "8", "9"};

    const gboolean is_wrong = digit != 0 && level->n_solutions == 1 && digit != level->solution.digits[square];
    ScShape fault = square_shape(is_wrong ? SC_SHAPE_FAULT : SC_SHAPE_ABSENT, square);
    fault.hint = TRUE;
    sc_board_add(board, fault);

    const gboolean is_given = level->givens.digits[square] != 0;
    ScShape field = square_shape(is_given ? SC_SHAPE_TEXT : SC_SHAPE_FIELD, square);
    field.label = labels[digit];
    sc_board_add(board, field);
}

ScBoard su_describe(const ScLevel *level, const ScWord *state) {
    const SuLevel *sudoku = su_level(level);
    const SuGrid grid = su_unpack(state);
    const SuScores scores = su_scores(&grid, sudoku->reading);

    ScBoard board = sc_board_new(SU_SIDE, SU_SIDE);
    for (guint square = 0; square < SU_SQUARES; square++) {
        add_shades(&board, &sudoku->hierarchy, &scores, square);
        add_digit(&board, sudoku, square, grid.digits[square]);
    }
    for (guint top = 0; top < SU_SIDE; top += SU_BOX)
        for (guint left = 0; left < SU_SIDE; left += SU_BOX)
            sc_board_add(&board,
                         (ScShape){.kind = SC_SHAPE_FRAME, .x = left, .y = top, .width = SU_BOX, .height = SU_BOX});

    for (guint i = 0; i < sudoku->hierarchy.count; i++)
        sc_board_explain(&board, SC_SHAPE_SHADE, i + 1, sudoku->rule_titles[i]);
    sc_board_explain(&board, SC_SHAPE_FAULT, 0, _("Wrong entry"));
    return board;
}

void su_press(const ScLevel *level, const ScWord *state, guint piece, char key, GArray *moves) {
    if (g_ascii_isdigit(key) && !su_level(level)->givens.digits[piece])
        su_append_entry(state, piece, key - '0', moves);
}

ScShape su_locate_move(const ScLevel *level, ScMove move) {
    return square_shape(SC_SHAPE_CHOICE, su_move_square(move));
}
