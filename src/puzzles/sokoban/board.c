/* The board, and the gestures on it. A gesture's piece is its cell, with a bit for each direction in which it pushes.
 */
#include "puzzles/sokoban/warehouse.h"

enum { CELL_SHIFT = SK_DIRECTIONS };

static ScShape shape_at(const SkLevel *level, guint cell, ScShapeKind kind, ScMotif motif) {
    return (ScShape){
        .kind = kind,
        .motif = motif,
        .x = level->cells[cell].column,
        .y = level->cells[cell].row,
        .width = 1,
        .height = 1,
        .piece = cell << CELL_SHIFT,
    };
}

/* Only those that touch the floor, so that the level has its outline. */
static void add_walls(const SkLevel *level, ScBoard *board) {
    enum { OUTSIDE, WALL, FLOOR };

    guint8 places[SK_MOST_SIDE][SK_MOST_SIDE] = {{OUTSIDE}};
    for (const SkCell *cell = level->cells; cell < level->cells + level->n_cells; cell++) {
        for (int row = cell->row - 1; row <= cell->row + 1; row++)
            for (int column = cell->column - 1; column <= cell->column + 1; column++)
                places[row][column] = MAX(places[row][column], WALL);
        places[cell->row][cell->column] = FLOOR;
    }

    ScShape wall = {.kind = SC_SHAPE_WALL, .motif = SC_MOTIF_BRICKS, .width = 1, .height = 1};
    for (guint row = 0; row < level->rows; row++) {
        for (guint column = 0; column < level->columns; column++) {
            wall.x = column;
            wall.y = row;
            if (places[row][column] == WALL)
                sc_board_add(board, wall);
        }
    }
}

/* Where pushes count, the man may be anywhere in his area, so that is tinted. */
static void add_floor(const SkLevel *level, const ScWord *state, ScBoard *board) {
    enum { AREA_TONE = 3 };

    guint16 steps[SK_MOST_CELLS + 1];
    sk_find_walks(level, state, sk_man(state), steps);

    for (guint cell = 0; cell < level->n_cells; cell++) {
        ScShape floor = shape_at(level, cell, SC_SHAPE_SHADE, SC_MOTIF_FLOOR);
        if (sk_counts_pushes(&level->level) && steps[cell] != SK_FAR)
            floor.tone = AREA_TONE;
        sc_board_add(board, floor);
    }

    for (guint cell = 0; cell < level->n_cells; cell++)
        if (sk_is_goal(level, cell))
            sc_board_add(board, shape_at(level, cell, SC_SHAPE_TARGET, SC_MOTIF_SPOT));
}

ScBoard sk_describe(const ScLevel *level, const ScWord *state) {
    const SkLevel *floor = sk_level(level);
    ScBoard board = sc_board_new(floor->columns, floor->rows);
    add_walls(floor, &board);
    add_floor(floor, state, &board);

    for (guint cell = 0; cell < floor->n_cells; cell++) {
        ScShape box = shape_at(floor, cell, SC_SHAPE_PIECE, SC_MOTIF_CRATE);
        box.tone = sk_is_goal(floor, cell) ? SC_TONE_RIGHT : 0;
        box.piece |= (1U << SK_DIRECTIONS) - 1;
        if (sk_has_box(state, cell))
            sc_board_add(&board, box);
    }

    ScShape man = shape_at(floor, sk_man(state), SC_SHAPE_HERO, SC_MOTIF_PERSON);
    for (SkDirection direction = 0; direction < SK_DIRECTIONS; direction++)
        man.piece |= (guint)sk_has_box(state, sk_next(floor, sk_man(state), direction)) << direction;
    sc_board_add(&board, man);
    return board;
}

static gboolean can_push(const SkLevel *level, const ScWord *state, guint box, SkDirection direction) {
    guint16 steps[SK_MOST_CELLS + 1];
    sk_find_walks(level, state, sk_man(state), steps);

    return steps[sk_next(level, box, sk_opposite(direction))] != SK_FAR &&
           sk_is_free(level, state, sk_next(level, box, direction));
}

/* Where steps count the man is dragged, and where pushes count the boxes are. */
ScReach sk_reach(const ScLevel *level, const ScWord *state, guint piece) {
    const guint cell = piece >> CELL_SHIFT;
    int room[SK_DIRECTIONS] = {0};

    for (SkDirection direction = 0; direction < SK_DIRECTIONS; direction++) {
        SkMove move;
        if (sk_counts_pushes(level))
            room[direction] = sk_has_box(state, cell) && can_push(sk_level(level), state, cell, direction);
        else
            room[direction] = cell == sk_man(state) && sk_step(sk_level(level), state, cell, direction, &move);
    }

    return (ScReach){.left = room[SK_LEFT], .right = room[SK_RIGHT], .up = room[SK_UP], .down = room[SK_DOWN]};
}

static SkDirection main_direction(int dx, int dy) {
    if (ABS(dx) >= ABS(dy))
        return dx < 0 ? SK_LEFT : SK_RIGHT;

    return dy < 0 ? SK_UP : SK_DOWN;
}

void sk_drag(const ScLevel *level, guint piece, int dx, int dy, GArray *moves) {
    SkMove move = {.direction = main_direction(dx, dy), .from = piece >> CELL_SHIFT};
    move.action = piece >> move.direction & 1 ? SK_PUSH : SK_WALK;
    if (sk_counts_pushes(level))
        move.from = sk_next(sk_level(level), move.from, sk_opposite(move.direction));

    sk_append(moves, move);
}

gboolean sk_steer(const ScLevel *level, const ScWord *state, const char *key, GArray *moves) {
    SkDirection direction = SK_LEFT;
    if (sk_counts_pushes(level) || !sk_parse_direction(key, &direction))
        return FALSE;

    SkMove move;
    if (sk_step(sk_level(level), state, sk_man(state), direction, &move))
        sk_append(moves, move);
    return TRUE;
}

/* The man pushes a box that is next to him, and walks to a free cell by a shortest way. */
void sk_tap(const ScLevel *level, const ScWord *state, guint column, guint row, GArray *moves) {
    const SkLevel *floor = sk_level(level);
    const guint cell = sk_cell_at(floor, column, row);
    if (sk_counts_pushes(level) || cell == floor->wall || sk_append_walk(floor, state, cell, moves))
        return;

    for (SkDirection direction = 0; direction < SK_DIRECTIONS; direction++) {
        SkMove move;
        if (sk_next(floor, sk_man(state), direction) == cell && sk_step(floor, state, sk_man(state), direction, &move))
            sk_append(moves, move);
    }
}
