/* How a puzzle says what a state looks like, without drawing anything. */
#pragma once

#include <glib.h>

/* What a shape means. The renderer chooses its look. */
typedef enum {
    SC_SHAPE_WALL,
    SC_SHAPE_EXIT, /* Lies just outside the grid. */
    SC_SHAPE_PIECE,
    SC_SHAPE_HERO,   /* The piece that the goal is about. */
    SC_SHAPE_TARGET, /* Where a piece must go. */
    SC_SHAPE_FIELD,  /* A place that can be pressed, with its label in it. */
    SC_SHAPE_TEXT,   /* A label that is part of the task. */
    SC_SHAPE_TOKEN,  /* Its tone shows both as a colour and as an outline. */
    SC_SHAPE_SHADE,  /* Tints its place. */
    SC_SHAPE_FAULT,  /* Marks its place as wrong. */
    SC_SHAPE_VEIL,   /* Hides what is ruled out. */
    SC_SHAPE_FRAME,  /* Groups what is inside it. */
    SC_SHAPE_CHOICE, /* Marks what a player chose. */
    SC_SHAPE_RANGE,  /* Outlines the places that a stressed piece can take. */
    SC_SHAPE_TILE,   /* Fills its place in the `color` that a user chose, with its label on it. */
    SC_SHAPE_ABSENT, /* Stands for a shape that other states have. */
} ScShapeKind;

/* What a shape depicts, where a plain one would not look like the game. */
typedef enum { SC_MOTIF_NONE, SC_MOTIF_BRICKS, SC_MOTIF_FLOOR, SC_MOTIF_SPOT, SC_MOTIF_CRATE, SC_MOTIF_PERSON } ScMotif;

/* Colours by number; 0 is the usual one of the shape's kind. The last three are for tokens that give a verdict. */
enum { SC_LAST_TONE = 8, SC_TONE_RIGHT, SC_TONE_NEARLY, SC_TONE_WRONG };

/* A rectangle, in cells from the top left. */
typedef struct {
    ScShapeKind kind;
    double x, y, width, height;
    guint piece;       /* What a gesture on a piece or a field is about. */
    const char *label; /* Borrowed from the level; may be NULL. */
    guint tone;
    guint32 color; /* Of a tile, as 0xRRGGBB. */
    ScMotif motif;
    gboolean hint;     /* It tells something that a player must find out. */
    gboolean stressed; /* Where any shape is, the others recede. */
} ScShape;

/* A state as shapes on a grid, from back to front. Every state of a level has as many, in the same order. */
typedef struct {
    guint columns, rows;
    GArray *shapes;
    gboolean unruled;      /* The grid's lines are not drawn. */
    guint control_rows;    /* At the bottom; they serve only for playing. */
    guint control_columns; /* At the right; they only widen those rows. */
    guint goal_rows;       /* At the bottom; they show the goal, which is the same in every state. */
    GArray *legend;        /* ScShape: samples, each with its translated meaning as its label; or NULL. */
} ScBoard;

/* How far a piece can be dragged, in cells from where it stands. */
typedef struct {
    int left, right, up, down;
} ScReach;

ScBoard sc_board_new(guint columns, guint rows);
void sc_board_clear(ScBoard *board);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScBoard, sc_board_clear)

void sc_board_add(ScBoard *board, ScShape shape);

/* Adds an entry to the legend. The meaning is borrowed. */
void sc_board_explain(ScBoard *board, ScShapeKind kind, guint tone, const char *meaning);

/* Leaves what a participant may see. */
void sc_board_hide_hints(ScBoard *board);

/* Leaves what a picture of the state needs. */
void sc_board_drop_controls(ScBoard *board);

/* Leaves what tells the states of a level apart. */
void sc_board_drop_goal(ScBoard *board);

static inline gboolean sc_shape_is_piece(const ScShape *shape) {
    return shape->kind == SC_SHAPE_PIECE || shape->kind == SC_SHAPE_HERO;
}

/* The piece under a point, or NULL. */
const ScShape *sc_board_piece_at(const ScBoard *board, double x, double y);

/* The field under a point, or NULL. */
const ScShape *sc_board_field_at(const ScBoard *board, double x, double y);

/* For a screen reader: its own label, or that of its sample in the legend; or NULL. */
const char *sc_shape_name(const ScBoard *board, const ScShape *shape);
