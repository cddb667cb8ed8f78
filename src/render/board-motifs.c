#include "render/board-motifs.h"

#include <math.h>

#include "render/camera.h"

/* Cells, in text sizes. */
#define LEAST_CELL_FOR_NAMES 0.95
#define LEAST_CELL_FOR_DETAIL 1.6

/* In cells. Neighbours overlap, or viewers show a seam between them. */
#define OVERLAP 0.015
#define SMALL_WALL_OVERLAP 0.05

/* A cell, in which lengths run from 0 to 1. */
typedef struct {
    const ScCanvas *canvas;
    ScSpot corner;
    double side;
    gboolean is_detailed;
} Cell;

static void fill(const Cell *cell, ScBox part, double rounding, ScColor color) {
    const double side = cell->side;
    const ScBox box = {cell->corner.x + part.x * side, cell->corner.y + part.y * side, part.width * side,
                       part.height * side};
    sc_canvas_fill_box(cell->canvas, box, rounding * side, color);
}

static void fill_square(const Cell *cell, double margin, double rounding, ScColor color) {
    fill(cell, (ScBox){margin, margin, 1 - 2 * margin, 1 - 2 * margin}, rounding, color);
}

static void line(const Cell *cell, ScSpot from, ScSpot to, double width, ScColor color) {
    const ScSpot corner = cell->corner;
    sc_canvas_line(cell->canvas, corner.x + from.x * cell->side, corner.y + from.y * cell->side,
                   corner.x + to.x * cell->side, corner.y + to.y * cell->side, color, width * cell->side);
}

static void dot(const Cell *cell, ScSpot at, double diameter, ScColor color) {
    sc_canvas_dot(cell->canvas, cell->corner.x + at.x * cell->side, cell->corner.y + at.y * cell->side, color,
                  diameter * cell->side);
}

static ScColor wall_color(const ScTheme *theme) {
    return sc_color_mix(theme->paper, theme->node, theme->grey ? 1 : 0.85);
}

static void draw_bricks(const Cell *cell) {
    const ScTheme *theme = cell->canvas->theme;
    const ScColor color = wall_color(theme);
    const ScColor mortar = sc_color_mix(color, theme->paper, 0.3);
    const double joint = 0.04;

    fill_square(cell, cell->is_detailed ? -OVERLAP : -SMALL_WALL_OVERLAP, 0, color);
    if (!cell->is_detailed)
        return;

    fill(cell, (ScBox){-OVERLAP, 0.5 - joint, 1 + 2 * OVERLAP, joint}, 0, mortar);
    fill(cell, (ScBox){-OVERLAP, 1 - joint, 1 + 2 * OVERLAP, joint}, 0, mortar);
    fill(cell, (ScBox){0.23, 0, joint, 0.5}, 0, mortar);
    fill(cell, (ScBox){0.73, 0.5, joint, 0.5}, 0, mortar);
}

/* A floor with a tone is where the man can walk. */
static void draw_floor(const Cell *cell, const ScShape *shape) {
    const ScTheme *theme = cell->canvas->theme;
    ScColor color = sc_color_mix(theme->paper, theme->faint, 0.3);
    if (shape->tone != 0)
        color = sc_color_mix(theme->paper, theme->final, 0.17);

    fill_square(cell, -OVERLAP, 0, cell->is_detailed ? sc_color_mix(color, theme->node, 0.2) : color);
    if (cell->is_detailed)
        fill_square(cell, OVERLAP, 0, color);
}

static void draw_spot(const Cell *cell) {
    const ScTheme *theme = cell->canvas->theme;
    const ScSpot middle = {0.5, 0.5};

    dot(cell, middle, 0.46, theme->start);
    dot(cell, middle, cell->is_detailed ? 0.32 : 0.22, sc_color_mix(theme->paper, theme->start, 0.15));
}

/* A crate on a goal is darker and bears the goal's spot, so that it differs without colour too. */
static void draw_crate(const Cell *cell, const ScShape *shape) {
    static const ScColor wood = {0.87, 0.66, 0.36};
    static const ScColor black = {0};

    const ScTheme *theme = cell->canvas->theme;
    const gboolean is_home = shape->tone == SC_TONE_RIGHT;
    ScColor color = is_home ? theme->start : wood;
    if (theme->grey)
        color = is_home ? theme->heavy_flow : theme->faint;

    const ScColor edge = sc_color_mix(color, black, theme->grey ? 0.65 : 0.42);
    fill_square(cell, 0.06, 0.08, edge);
    fill_square(cell, cell->is_detailed ? 0.11 : 0.16, 0.04, color);

    if (cell->is_detailed) {
        fill_square(cell, 0.21, 0, edge);
        fill_square(cell, 0.245, 0, color);
    }

    if (is_home) {
        dot(cell, (ScSpot){0.5, 0.5}, 0.3, sc_theme_light.paper);
        return;
    }

    const double width = cell->is_detailed ? 0.04 : 0.07;
    line(cell, (ScSpot){0.24, 0.24}, (ScSpot){0.76, 0.76}, width, edge);
    line(cell, (ScSpot){0.76, 0.24}, (ScSpot){0.24, 0.76}, width, edge);
}

/* He is slim enough to leave a goal under him in sight. */
static void draw_person(const Cell *cell) {
    const ScTheme *theme = cell->canvas->theme;
    const ScColor color = theme->ink;
    const double limb = cell->is_detailed ? 0.1 : 0.14;

    line(cell, (ScSpot){0.45, 0.6}, (ScSpot){0.37, 0.87}, limb, color);
    line(cell, (ScSpot){0.55, 0.6}, (ScSpot){0.63, 0.87}, limb, color);
    line(cell, (ScSpot){0.45, 0.41}, (ScSpot){0.23, 0.53}, limb, color);
    line(cell, (ScSpot){0.55, 0.41}, (ScSpot){0.77, 0.53}, limb, color);
    fill(cell, (ScBox){0.39, 0.34, 0.22, 0.32}, 0.06, color);
    dot(cell, (ScSpot){0.5, 0.2}, 0.14 + limb, color);
}

gboolean sc_board_has_motifs(const ScBoard *board) {
    g_return_val_if_fail(board != NULL, FALSE);

    return board->shapes->len > 0 && g_array_index(board->shapes, ScShape, 0).motif != SC_MOTIF_NONE;
}

void sc_board_draw_motif(const ScCanvas *canvas, const ScBoardFrame *frame, const ScShape *shape) {
    g_return_if_fail(canvas != NULL && frame != NULL && shape != NULL);

    const Cell cell = {
        .canvas = canvas,
        .corner = {frame->x + shape->x * frame->cell, frame->y + shape->y * frame->cell},
        .side = frame->cell,
        .is_detailed = frame->cell >= LEAST_CELL_FOR_DETAIL * canvas->text_size,
    };

    switch (shape->motif) {
    case SC_MOTIF_BRICKS:
        draw_bricks(&cell);
        break;
    case SC_MOTIF_FLOOR:
        draw_floor(&cell, shape);
        break;
    case SC_MOTIF_SPOT:
        draw_spot(&cell);
        break;
    case SC_MOTIF_CRATE:
        draw_crate(&cell, shape);
        break;
    case SC_MOTIF_PERSON:
        draw_person(&cell);
        break;
    case SC_MOTIF_NONE:
        break;
    }
}

static void draw_name(const ScCanvas *canvas, const ScBoardFrame *frame, guint column, guint row, const char *name) {
    const ScTextStyle style = {.align_x = 0.5, .align_y = 0.5};
    if (sc_canvas_measure(canvas, name, &style).width <= frame->cell)
        sc_canvas_text(canvas, name, frame->x + (column + 0.5) * frame->cell, frame->y + (row + 0.5) * frame->cell,
                       &style);
}

void sc_board_draw_cell_names(const ScCanvas *canvas, const ScBoardFrame *frame, const ScBoard *board) {
    enum { LETTERS = 26 };

    g_return_if_fail(canvas != NULL && frame != NULL && board != NULL);
    if (canvas->receding || frame->cell < LEAST_CELL_FOR_NAMES * canvas->text_size)
        return;

    /* The outermost cells are walls, which need no names. After z come aa, ab and so on. */
    for (guint column = 1; column + 1 < board->columns; column++) {
        const char letters[] = {(char)('a' + column / LETTERS - 1), (char)('a' + column % LETTERS), '\0'};
        draw_name(canvas, frame, column, 0, column < LETTERS ? letters + 1 : letters);
    }

    for (guint row = 1; row + 1 < board->rows; row++) {
        g_autofree char *number = g_strdup_printf("%u", row + 1);
        draw_name(canvas, frame, 0, row, number);
    }
}
