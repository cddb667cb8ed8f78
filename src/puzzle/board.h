#pragma once

#include <glib.h>

/* What a shape means. The renderer chooses its look. */
typedef enum {
    SC_SHAPE_WALL,
    SC_SHAPE_EXIT, /* Lies just outside the grid. */
    SC_SHAPE_PIECE,
    SC_SHAPE_HERO, /* The piece that the goal is about. */
} ScShapeKind;

/* A rectangle, in cells from the top left. */
typedef struct {
    ScShapeKind kind;
    double x, y, width, height;
    guint piece;       /* The same in every state of a level. */
    const char *label; /* Borrowed from the level; may be NULL. */
} ScShape;

/* A state as shapes on a grid. Every state of a level has the same shapes in the same order. */
typedef struct {
    guint columns, rows;
    GArray *shapes;
} ScBoard;

/* How far a piece can be dragged, in cells from where it stands. */
typedef struct {
    int left, right, up, down;
} ScReach;

void sc_board_clear(ScBoard *board);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScBoard, sc_board_clear)

static inline gboolean sc_shape_is_piece(const ScShape *shape) {
    return shape->kind == SC_SHAPE_PIECE || shape->kind == SC_SHAPE_HERO;
}

/* The piece under a point, or NULL. */
const ScShape *sc_board_piece_at(const ScBoard *board, double x, double y);
