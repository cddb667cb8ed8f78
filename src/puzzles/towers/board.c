/* Hanoi's goal is outlined on its pegs. London's balls differ only in colour, so its goal stands below. */
#include "puzzles/towers/pegs.h"

static const double POST_WIDTH = 0.16;

/* A gesture's piece is its peg, and above these bits a bit for each peg that it may go to. */
enum { PEG_BITS = 4 };

static int piece_peg(guint piece) {
    return (int)(piece & ((1U << PEG_BITS) - 1));
}

static guint destination_bit(guint peg) {
    return 1U << (PEG_BITS + peg);
}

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
    double width = 1;
    if (towers->hanoi)
        width += (peg_width(towers) - 1.0) * disc / MAX(towers->n_discs - 1, 1);

    return (ScShape){
        .kind = kind,
        .x = (tw_peg_of(state, disc) + 0.5) * peg_width(towers) - width / 2,
        .y = floor - 1 - tw_height_of(state, disc),
        .width = width,
        .height = 1,
        .label = towers->names[disc],
        .tone = tone_of(towers, disc),
    };
}

static void add_pegs(ScBoard *board, const TwTowers *towers, guint floor) {
    for (guint peg = 0; peg < towers->n_pegs; peg++) {
        const ScShape post = {
            .kind = SC_SHAPE_WALL,
            .x = (peg + 0.5) * peg_width(towers) - POST_WIDTH / 2,
            .y = floor - towers->capacities[peg],
            .width = POST_WIDTH,
            .height = towers->capacities[peg],
        };
        sc_board_add(board, post);
    }
}

static void add_hanoi_goal(ScBoard *board, const TwTowers *towers) {
    sc_board_explain(board, SC_SHAPE_TARGET, 0, _("Goal"));

    for (guint disc = 0; disc < towers->n_discs; disc++) {
        ScShape shape = disc_shape(towers, SC_SHAPE_TARGET, towers->goal, disc, board->rows);
        shape.tone = 0;
        sc_board_add(board, shape);
        shape.kind = SC_SHAPE_ABSENT;
        sc_board_add(board, shape);
    }
}

static void add_london_goal(ScBoard *board, const TwTowers *towers, guint floor) {
    const ScShape base = {.kind = SC_SHAPE_WALL, .y = floor, .width = board->columns, .height = POST_WIDTH / 2};
    const ScShape title = {.kind = SC_SHAPE_TEXT, .y = floor, .width = board->columns, .height = 1, .label = _("Goal")};
    sc_board_add(board, base);
    sc_board_add(board, title);
    add_pegs(board, towers, board->rows);
    board->goal_rows = floor;

    for (guint disc = 0; disc < towers->n_discs; disc++) {
        sc_board_add(board, disc_shape(towers, SC_SHAPE_SHADE, towers->goal, disc, board->rows));
        sc_board_add(board, disc_shape(towers, SC_SHAPE_TEXT, towers->goal, disc, board->rows));
    }
}

static guint piece_of(const TwTowers *towers, const TwStacks *stacks, const ScWord *state, guint disc) {
    const guint peg = tw_peg_of(state, disc);
    const gboolean is_on_top = tw_height_of(state, disc) + 1 == stacks->heights[peg];

    guint piece = peg;
    for (guint to = 0; to < towers->n_pegs; to++)
        if (is_on_top && !tw_obstacle(towers, stacks, peg, to))
            piece |= destination_bit(to);

    return piece;
}

ScBoard tw_describe(const ScLevel *level, const ScWord *state) {
    const TwTowers *towers = tw_towers(level);
    const guint floor = tallest(towers) + 1;
    ScBoard board = sc_board_new(towers->n_pegs * peg_width(towers), towers->hanoi ? floor : 2 * floor);
    board.unruled = TRUE;

    add_pegs(&board, towers, floor);
    if (towers->hanoi)
        add_hanoi_goal(&board, towers);
    else
        add_london_goal(&board, towers, floor);

    const TwStacks stacks = tw_stacks(towers, state);
    for (guint disc = 0; disc < towers->n_discs; disc++) {
        ScShape shape = disc_shape(towers, SC_SHAPE_PIECE, state, disc, floor);
        shape.piece = piece_of(towers, &stacks, state, disc);
        sc_board_add(&board, shape);
    }

    return board;
}

ScReach tw_reach(const ScLevel *level, const ScWord *state, guint piece) {
    const int from = piece_peg(piece);
    const int width = peg_width(tw_towers(level));
    ScReach reach = {0};

    for (int to = 0; to < TW_MOST_PEGS; to++) {
        if (piece & destination_bit(to)) {
            reach.left = MAX(reach.left, (from - to) * width);
            reach.right = MAX(reach.right, (to - from) * width);
        }
    }

    return reach;
}

/* The piece goes to the nearest peg in that direction that takes it, so one press of an arrow key is enough. */
void tw_drag(const ScLevel *level, guint piece, int dx, int dy, GArray *moves) {
    const int from = piece_peg(piece);
    const int width = peg_width(tw_towers(level));
    int nearest = -1;
    int least_miss = G_MAXINT;

    for (int to = 0; to < TW_MOST_PEGS; to++) {
        const gboolean lies_that_way = (to - from) * dx > 0;
        const int miss = ABS((to - from) * width - dx);
        if ((piece & destination_bit(to)) && lies_that_way && miss < least_miss) {
            nearest = to;
            least_miss = miss;
        }
    }
    if (nearest < 0)
        return;

    const ScMove move = tw_move(from, nearest);
    g_array_append_val(moves, move);
}
