/* Tiles in the colours that a user chose. */
#include "render/board-tiles.h"

#include <math.h>

#include "render/camera.h"

static ScColor tile_color(const ScTheme *theme, guint32 rgb) {
    const ScColor color = {(rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0};
    if (!theme->grey)
        return color;

    const double luma = 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue;
    return (ScColor){luma, luma, luma};
}

void sc_board_draw_tile(const ScCanvas *canvas, const ScShape *tile, ScBox place) {
    g_return_if_fail(canvas != NULL && tile != NULL);

    const ScColor color = tile_color(canvas->theme, tile->color);
    const double side = fmin(place.width, place.height);

    /* Walls and water join up. */
    if (!tile->label) {
        sc_canvas_fill_box(canvas, sc_box_inset(place, -0.01 * side), 0, color);
        return;
    }

    /* The rim shows a white tile on a light floor, and a black one on a dark floor. */
    const ScBox box = sc_box_inset(place, 0.09 * side);
    sc_canvas_fill_box(canvas, sc_box_inset(box, -0.03 * side), 0.18 * side,
                       sc_color_mix(color, canvas->theme->ink, 0.4));
    sc_canvas_fill_box(canvas, box, 0.15 * side, color);
    if (canvas->receding || side < 1.15 * canvas->text_size)
        return;

    const ScColor ink = sc_color_on(color);
    ScTextStyle style = {.align_x = 0.5, .align_y = 0.5, .color = &ink, .size = fmax(canvas->text_size, 0.45 * side)};
    if (g_utf8_strlen(tile->label, -1) > 1 && sc_canvas_measure(canvas, tile->label, &style).width > box.width) {
        style.size = canvas->text_size;
        style.max_width = box.width;
        style.ellipsize = TRUE;
    }

    sc_canvas_text(canvas, tile->label, box.x + box.width / 2, box.y + box.height / 2, &style);
}

static gboolean look_alike(const ScShape *a, const ScShape *b) {
    return a->kind == b->kind && a->color == b->color && g_strcmp0(a->label, b->label) == 0;
}

void sc_board_find_shifted_tile(const ScBoard *before, const ScBoard *after, const ScShape **left,
                                const ScShape **reached) {
    g_return_if_fail(before != NULL && after != NULL && left != NULL && reached != NULL);

    const ScShape *old = (const ScShape *)before->shapes->data;
    const ScShape *new = (const ScShape *)after->shapes->data;
    guint changed[2] = {0};
    guint n_changed = 0;

    for (guint i = 0; i < MIN(before->shapes->len, after->shapes->len); i++) {
        const gboolean has_tile = old[i].kind == SC_SHAPE_TILE || new[i].kind == SC_SHAPE_TILE;
        if (has_tile && !look_alike(&old[i], &new[i]))
            changed[n_changed++ % 2] = i;
    }

    for (guint i = 0; i < 2 && n_changed == 2; i++) {
        const ScShape *from = &old[changed[i]];
        const ScShape *to = &new[changed[1 - i]];
        if (from->kind == SC_SHAPE_TILE && from->label && look_alike(from, to)) {
            *left = from;
            *reached = to;
        }
    }
}
