/* Hanoi's goal is outlined on its pegs. London's balls differ only in colour, so its goal stands below. */
#include "puzzles/towers/pegs.h"

static const double POST = 0.16;

/* A gesture's piece is its peg, and above these bits a bit for each peg that it may go to. */
enum { PEG_BITS = 4 };

static int peg_width(const TwTowers *towers) {
    return towers->hanoi ? MAX(3, (int)towers->n_discs * 2 / 3) : 2;
}

static guint tallest(const TwTowers *towers) {
    guint most = 0;
    for (guint peg = 0; peg < towers->n_pegs; peg++)
        most = MAX(most, towers->capacities[peg]);
    return most;
}

/* Balls that are named after a colour get it. */
static guint tone_of(const TwTowers *towers, guint disc) {
    static const char colors[] = "rgbyop";
    static const guint tones[] = {SC_TONE_WRONG, SC_TONE_RIGHT, 1, 2, SC_TONE_NEARLY, 4};
    for (guint other = 0; other < towers->n_discs; other++)
        if (towers->hanoi || !strchr(colors, g_ascii_tolower(towers->names[other][0])))
            return 1 + disc % SC_LAST_TONE;
    return tones[strchr(colors, g_ascii_tolower(towers->names[disc][0])) - colors];
}

static ScShape disc_shape(const TwTowers *towers, ScShapeKind kind, const ScWord *state, guint disc, guint floor) {
    const double width = towers->hanoi ? 1 + (peg_width(towers) - 1.0) * disc / MAX(towers->n_discs - 1, 1) : 1;
    return (ScShape){kind,
                     (tw_peg_of(state, disc) + 0.5) * peg_width(towers) - width / 2,
                     floor - 1 - tw_height_of(state, disc),
                     width,
                     1,
                     0,
                     towers->names[disc],
                     tone_of(towers, disc)};
}

static void add_pegs(ScBoard *board, const TwTowers *towers, guint floor) {
    for (guint peg = 0; peg < towers->n_pegs; peg++)
        sc_board_add(board, (ScShape){SC_SHAPE_WALL, (peg + 0.5) * peg_width(towers) - POST / 2,
                                      floor - towers->capacities[peg], POST, towers->capacities[peg]});
}

static void add_goal(ScBoard *board, const TwTowers *towers, guint floor) {
    if (towers->hanoi) {
        sc_board_explain(board, SC_SHAPE_TARGET, 0, _("Goal"));
    } else {
        sc_board_add(board, (ScShape){SC_SHAPE_WALL, 0, floor, board->columns, POST / 2});
        sc_board_add(board, (ScShape){SC_SHAPE_TEXT, 0, floor, board->columns, 1, 0, _("Goal")});
        add_pegs(board, towers, board->rows);
    }
    for (guint disc = 0; disc < towers->n_discs; disc++) {
        ScShape shape =
            disc_shape(towers, towers->hanoi ? SC_SHAPE_TARGET : SC_SHAPE_SHADE, towers->goal, disc, board->rows);
        shape.tone *= !towers->hanoi;
        sc_board_add(board, shape);
        shape.kind = towers->hanoi ? SC_SHAPE_ABSENT : SC_SHAPE_TEXT;
        sc_board_add(board, shape);
    }
}

ScBoard tw_describe(const ScLevel *level, const ScWord *state) {
    const TwTowers *towers = tw_towers(level);
    const TwStacks stacks = tw_stacks(towers, state);
    const guint floor = tallest(towers) + 1;
    ScBoard board = sc_board_new(towers->n_pegs * peg_width(towers), towers->hanoi ? floor : 2 * floor);
    board.unruled = TRUE;
    add_pegs(&board, towers, floor);
    add_goal(&board, towers, floor);
    for (guint disc = 0; disc < towers->n_discs; disc++) {
        ScShape shape = disc_shape(towers, SC_SHAPE_PIECE, state, disc, floor);
        const guint peg = tw_peg_of(state, disc);
        shape.piece = peg;
        for (guint to = 0; to < towers->n_pegs && tw_height_of(state, disc) + 1 == stacks.heights[peg]; to++)
            shape.piece |= !tw_obstacle(towers, &stacks, peg, to) << (PEG_BITS + to);
        sc_board_add(&board, shape);
    }
    return board;
}

ScReach tw_reach(const ScLevel *level, const ScWord *state, guint piece) {
    const int from = (int)piece & ((1 << PEG_BITS) - 1), width = peg_width(tw_towers(level));
    ScReach reach = {0};
    for (int to = 0; to < TW_MOST_PEGS; to++)
        if (piece >> (PEG_BITS + to) & 1) {
            reach.left = MAX(reach.left, (from - to) * width);
            reach.right = MAX(reach.right, (to - from) * width);
        }
    return reach;
}

/* The piece goes to the nearest peg in that direction that takes it, so one press of an arrow key is enough. */
void tw_drag(const ScLevel *level, guint piece, int dx, int dy, GArray *moves) {
    const int from = (int)piece & ((1 << PEG_BITS) - 1), width = peg_width(tw_towers(level));
    int best = -1;
    for (int to = 0; to < TW_MOST_PEGS; to++)
        if (piece >> (PEG_BITS + to) & 1 && (to - from) * dx > 0 &&
            (best < 0 || ABS((to - from) * width - dx) < ABS((best - from) * width - dx)))
            best = to;
    if (best >= 0)
        g_array_append_vals(moves, &(ScMove){tw_move(from, best)}, 1);
}
