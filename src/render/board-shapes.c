/* The look of each kind of shape on a board. */
#include <math.h>

#include "render/board-motifs.h"
#include "render/board-tiles.h"
#include "render/camera.h"

ScBox sc_board_shape_box(const ScBoardFrame *frame, const ScShape *shape) {
    g_return_val_if_fail(frame != NULL && shape != NULL, (ScBox){0});

    const double cell = frame->cell;
    const ScBox cells = {
        .x = frame->x + shape->x * cell,
        .y = frame->y + shape->y * cell,
        .width = shape->width * cell,
        .height = shape->height * cell,
    };

    return sc_box_inset(cells, SC_BOARD_GAP * cell);
}

static ScColor tone_color(const ScTheme *theme, guint tone) {
    /* These of the categories stay apart when they are pale. */
    static const guint categories[SC_LAST_TONE] = {2, 5, 0, 4, 6, 1, 8, 10};

    switch (tone) {
    case 0:
        return theme->piece;
    case SC_TONE_RIGHT:
        return theme->start;
    case SC_TONE_NEARLY:
        return theme->flow;
    case SC_TONE_WRONG:
        return theme->hero;
    default:
        return sc_theme_category(theme, categories[(tone - 1) % SC_LAST_TONE]);
    }
}

static ScColor piece_color(const ScTheme *theme, const ScShape *shape) {
    if (shape->kind == SC_SHAPE_HERO)
        return theme->hero;
    if (shape->stressed && shape->tone == 0)
        return sc_color_mix(theme->piece, theme->ink, 0.72);

    return tone_color(theme, shape->tone);
}

/* A stressed piece is named wherever a single letter fits. */
static gboolean has_room_for_name(const ScCanvas *canvas, const ScShape *shape, double cell) {
    if (!shape->label || canvas->receding)
        return FALSE;
    if (shape->stressed && g_utf8_strlen(shape->label, -1) == 1)
        return cell >= 0.7 * canvas->text_size;

    return cell >= 1.15 * canvas->text_size;
}

static void draw_piece(const ScCanvas *canvas, const ScShape *shape, ScBox box, double cell) {
    const ScColor color = piece_color(canvas->theme, shape);
    if (shape->stressed)
        box = sc_box_inset(box, -0.5 * SC_BOARD_GAP * cell);

    sc_canvas_fill_box(canvas, box, 0.2 * cell, color);
    if (!has_room_for_name(canvas, shape, cell))
        return;

    const ScColor label_color = sc_color_on(color);
    ScTextStyle style = {
        .align_x = 0.5,
        .align_y = 0.5,
        .color = &label_color,
        .size = fmax(canvas->text_size, 0.36 * cell),
    };

    /* A name that is too wide for an upright piece runs along it. */
    const gboolean is_letter = g_utf8_strlen(shape->label, -1) == 1;
    if (!is_letter && box.height > box.width && sc_canvas_measure(canvas, shape->label, &style).width > box.width)
        style.angle = -G_PI_2;

    style.max_width = is_letter ? 0 : fmax(box.width, box.height);
    style.ellipsize = TRUE;
    sc_canvas_text(canvas, shape->label, box.x + box.width / 2, box.y + box.height / 2, &style);
}

static void draw_label(const ScCanvas *canvas, const ScShape *shape, ScBox box, double cell) {
    if (!shape->label)
        return;

    const gboolean is_given = shape->kind == SC_SHAPE_TEXT;
    const ScColor color = is_given ? canvas->theme->ink : canvas->theme->final;
    const double x = box.x + box.width / 2;
    const double y = box.y + box.height / 2;

    /* Where there is no room to read it, a dot still shows that the place is taken. */
    if (cell < canvas->text_size) {
        if (shape->width <= 1)
            sc_canvas_dot(canvas, x, y, color, 0.36 * cell);
        return;
    }

    ScTextStyle style = {
        .align_x = 0.5,
        .align_y = 0.5,
        .color = &color,
        .bold = is_given,
        .size = fmax(canvas->text_size, 0.55 * cell),
    };
    if (sc_canvas_measure(canvas, shape->label, &style).width > box.width) {
        style.size = canvas->text_size;
        style.max_width = box.width;
        style.ellipsize = TRUE;
    }

    sc_canvas_text(canvas, shape->label, x, y, &style);
}

/* A polygon with so many corners looks round. */
enum { ROUND = 24 };

typedef struct {
    guint corners;
    double turn;  /* Of the first corner, in circles from the top. */
    double waist; /* How far out every other corner lies. Below 1, it makes a star. */
} Outline;

/* By tone, so that tokens can be told apart without colour. */
static const Outline token_outlines[] = {
    {.corners = ROUND, .waist = 1},
    {.corners = ROUND, .waist = 1},
    {.corners = 4, .turn = 0.125, .waist = 1},
    {.corners = 3, .waist = 1},
    {.corners = 10, .waist = 0.5},
    {.corners = 4, .waist = 1},
    {.corners = 6, .turn = 0.25, .waist = 1},
    {.corners = 3, .turn = 0.5, .waist = 1},
    {.corners = 8, .waist = 0.45},
    [SC_TONE_RIGHT] = {.corners = ROUND, .waist = 1},
    [SC_TONE_NEARLY] = {.corners = ROUND, .waist = 1},
    [SC_TONE_WRONG] = {.corners = 8, .turn = 0.125, .waist = 0.35},
};

static void trace_outline(cairo_t *cr, const Outline *outline, ScSpot centre, double radius) {
    for (guint i = 0; i < outline->corners; i++) {
        const double angle = 2 * G_PI * (outline->turn + (double)i / outline->corners);
        const double reach = i % 2 == 0 ? radius : radius * outline->waist;
        cairo_line_to(cr, centre.x + reach * sin(angle), centre.y - reach * cos(angle));
    }

    cairo_close_path(cr);
}

static void draw_token(const ScCanvas *canvas, const ScShape *shape, ScBox box) {
    const Outline *outline = &token_outlines[MIN(shape->tone, G_N_ELEMENTS(token_outlines) - 1)];
    const double radius = fmin(box.width, box.height) / (outline->corners == ROUND ? 2.3 : 1.9);
    trace_outline(canvas->cr, outline, (ScSpot){box.x + box.width / 2, box.y + box.height / 2}, radius);

    const ScColor color = tone_color(canvas->theme, shape->tone);
    if (shape->tone == SC_TONE_NEARLY) {
        sc_canvas_draw_path(canvas, color, 0.35 * radius);
        return;
    }

    sc_canvas_color(canvas, color);
    cairo_fill_preserve(canvas->cr);
    sc_canvas_draw_path(canvas, sc_color_mix(color, canvas->theme->ink, 0.45), 0.08 * radius);
}

static void draw_border(const ScCanvas *canvas, ScBox box, ScColor color, double width) {
    cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
    sc_canvas_draw_path(canvas, color, width);
}

void sc_board_draw_shape(const ScCanvas *canvas, const ScBoardFrame *frame, const ScShape *shape) {
    g_return_if_fail(canvas != NULL && frame != NULL && shape != NULL);

    if (shape->motif != SC_MOTIF_NONE) {
        sc_board_draw_motif(canvas, frame, shape);
        return;
    }

    const ScTheme *theme = canvas->theme;
    const double cell = frame->cell;
    const ScBox box = sc_board_shape_box(frame, shape);
    const ScBox whole = sc_box_inset(box, -SC_BOARD_GAP * cell);

    switch (shape->kind) {
    case SC_SHAPE_WALL:
        sc_canvas_fill_box(canvas, whole, 0, theme->muted);
        break;
    case SC_SHAPE_PIECE:
    case SC_SHAPE_HERO:
        draw_piece(canvas, shape, box, cell);
        break;
    case SC_SHAPE_TARGET:
        draw_border(canvas, sc_box_inset(whole, 0.02 * cell),
                    shape->tone ? tone_color(theme, shape->tone) : theme->hero, 0.06 * cell);
        break;
    case SC_SHAPE_FIELD:
    case SC_SHAPE_TEXT:
        draw_label(canvas, shape, box, cell);
        break;
    case SC_SHAPE_TOKEN:
        draw_token(canvas, shape, box);
        break;
    case SC_SHAPE_SHADE:
        sc_canvas_fill_box(canvas, whole, 0,
                           sc_color_mix(theme->paper, tone_color(theme, shape->tone), shape->tone ? 0.6 : 0.4));
        break;
    case SC_SHAPE_FAULT:
        sc_canvas_line(canvas, box.x, box.y + box.height, box.x + box.width, box.y, theme->error, 0.06 * cell);
        break;
    case SC_SHAPE_VEIL:
        sc_canvas_fill_box(canvas, sc_box_inset(whole, -0.04 * cell), 0, sc_color_mix(theme->paper, theme->faint, 0.9));
        break;
    case SC_SHAPE_FRAME:
        draw_border(canvas, whole, theme->muted, 0.05 * cell);
        break;
    case SC_SHAPE_CHOICE:
        draw_border(canvas, box, theme->heavy_flow, 0.12 * cell);
        break;
    case SC_SHAPE_RANGE:
        cairo_set_dash(canvas->cr, (const double[]){0.16 * cell, 0.2 * cell}, 2, 0);
        draw_border(canvas, box, theme->ink, 0.07 * cell);
        cairo_set_dash(canvas->cr, NULL, 0, 0);
        break;
    case SC_SHAPE_TILE:
        sc_board_draw_tile(canvas, shape, whole);
        break;
    case SC_SHAPE_EXIT:
    case SC_SHAPE_ABSENT:
        break;
    }
}
