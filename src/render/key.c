#include "render/key.h"

#include <math.h>

#include "render/board.h"

/* In text sizes. */
#define LINE_HEIGHT 1.55
#define KEY_GAP 0.45
#define ENTRY_GAP 1.5

static ScSize key_size(const ScCanvas *canvas, const ScKey *key, double room) {
    const double em = canvas->text_size;

    switch (key->kind) {
    case SC_KEY_TEXT:
        return sc_canvas_measure(canvas, key->text, &(ScTextStyle){.max_width = room});
    case SC_KEY_MARK:
        return (ScSize){2 * key->size + 0.2 * em, 2 * key->size};
    case SC_KEY_NUMBERED:
        return (ScSize){1.4 * em, 1.3 * em};
    case SC_KEY_SHAPE:
        return (ScSize){1.1 * em, 1.1 * em};
    case SC_KEY_TONES:
        return (ScSize){fmin(6, 0.8 * key->number) * em, em};
    case SC_KEY_ARROW:
        return (ScSize){2.6 * em, em};
    default:
        return (ScSize){1.7 * em, em};
    }
}

static void draw_tones(const ScScene *scene, const ScCanvas *canvas, guint count, ScBox box) {
    /* Each strip runs to the end, under the later ones, so that no seams show. */
    for (guint i = 0; i < count; i++) {
        const double offset = box.width * i / count;
        const ScBox strip = {.x = box.x + offset, .y = box.y, .width = box.width - offset, .height = box.height};
        sc_canvas_fill_box(canvas, strip, 0, sc_scene_color(scene, canvas->theme, 1 + i));
    }
}

static void draw_key(const ScScene *scene, const ScCanvas *canvas, const ScKey *key, ScBox box) {
    const ScSpot centre = {box.x + box.width / 2, box.y + box.height / 2};
    const double em = canvas->text_size;
    const double inset = fmax(key->size / 2, 0.1 * em);

    switch (key->kind) {
    case SC_KEY_TEXT:
        sc_canvas_text(canvas, key->text, box.x, centre.y,
                       &(ScTextStyle){.align_y = 0.5, .color = &key->color, .max_width = box.width + 0.1});
        break;
    case SC_KEY_MARK:
        sc_mark_draw(canvas, key->mark, centre, key->size, key->color);
        break;
    case SC_KEY_LINE:
        sc_canvas_line(canvas, box.x + inset, centre.y, box.x + box.width - inset, centre.y, key->color, key->size);
        if (key->number)
            sc_canvas_dot(canvas, centre.x, centre.y, key->color, 0.44 * em);
        break;
    case SC_KEY_HEADED_LINE:
        sc_canvas_line(canvas, box.x + inset, centre.y, box.x + box.width - 0.5 * em, centre.y, key->color, key->size);
        sc_mark_head(canvas, centre, (ScSpot){box.x + box.width, centre.y}, (ScSize){key->size + 0.4 * em, 0.55 * em},
                     key->color);
        break;
    case SC_KEY_EDGED_LINE:
        sc_canvas_line(canvas, box.x + inset, centre.y, box.x + box.width - inset, centre.y, canvas->theme->ink,
                       key->size + 0.2 * em);
        sc_canvas_line(canvas, box.x + inset, centre.y, box.x + box.width - inset, centre.y, key->color, key->size);
        break;
    case SC_KEY_ARROW:
        sc_mark_arrow(canvas, (ScSpot){box.x + inset, centre.y - 0.3 * em},
                      (ScSpot){box.x + box.width - inset, centre.y - 0.3 * em}, key->number);
        break;
    case SC_KEY_NUMBERED:
        sc_mark_numbered(canvas, centre, "1", key->color);
        break;
    case SC_KEY_SHAPE:
        sc_board_draw_shape(canvas, &(ScBoardFrame){.x = box.x, .y = centre.y - box.width / 2, .cell = box.width},
                            &(ScShape){.kind = key->shape, .width = 1, .height = 1, .tone = key->number});
        break;
    case SC_KEY_TONES:
        draw_tones(scene, canvas, key->number,
                   (ScBox){.x = box.x, .y = centre.y - 0.4 * em, .width = box.width, .height = 0.8 * em});
        break;
    }
}

/* The width of what should stay on one line from this key on: its entry if that fits, or else the key and its word. */
static double unbroken_width(const ScCanvas *canvas, const GArray *keys, const ScSize *sizes, guint first) {
    const double gap = KEY_GAP * canvas->text_size;
    const ScKey *key = &g_array_index(keys, ScKey, first);
    double width = sizes[first].width;

    if (key->begins_entry) {
        for (guint i = first + 1; i < keys->len && !g_array_index(keys, ScKey, i).begins_entry; i++)
            width += gap + sizes[i].width;
    } else if (key->kind != SC_KEY_TEXT && first + 1 < keys->len) {
        width += gap + sizes[first + 1].width;
    }

    return width;
}

static double gap_before(const ScKey *key, double em) {
    return (key->begins_entry ? ENTRY_GAP : KEY_GAP) * em;
}

/* Fills lines from (0, 0) as words do, and gives each key a box as high as its line. Returns the height of all. */
static double arrange(const ScCanvas *canvas, const GArray *keys, double width, ScBox *boxes) {
    const double em = canvas->text_size;
    g_autofree ScSize *sizes = g_new(ScSize, keys->len);
    for (guint i = 0; i < keys->len; i++)
        sizes[i] = key_size(canvas, &g_array_index(keys, ScKey, i), width - 3.1 * em);

    double x = 0;
    double y = 0;
    double line_height = 0;
    guint line_start = 0;
    for (guint i = 0; i < keys->len; i++) {
        if (x != 0)
            x += gap_before(&g_array_index(keys, ScKey, i), em);

        if (x > 0 && x + unbroken_width(canvas, keys, sizes, i) > width) {
            x = 0;
            y += line_height;
            line_height = 0;
            line_start = i;
        }

        boxes[i] = (ScBox){.x = x, .y = y, .width = sizes[i].width};
        x += sizes[i].width;

        line_height = fmax(line_height, fmax(LINE_HEIGHT * em, sizes[i].height + 0.3 * em));
        for (guint in_line = line_start; in_line <= i; in_line++)
            boxes[in_line].height = line_height;
    }

    return y + line_height;
}

double sc_key_list_height(const GArray *keys, const ScCanvas *canvas, double width) {
    g_return_val_if_fail(keys != NULL && canvas != NULL, 0);

    g_autofree ScBox *boxes = g_new(ScBox, keys->len);
    return arrange(canvas, keys, width, boxes);
}

double sc_key_list_draw(const ScScene *scene, const GArray *keys, const ScCanvas *canvas, double x, double y,
                        double width) {
    g_return_val_if_fail(keys != NULL && canvas != NULL, 0);

    g_autofree ScBox *boxes = g_new0(ScBox, keys->len);
    const double height = arrange(canvas, keys, width, boxes);

    for (guint i = 0; i < keys->len; i++) {
        boxes[i].x += x;
        boxes[i].y += y;
        draw_key(scene, canvas, &g_array_index(keys, ScKey, i), boxes[i]);
    }

    return height;
}

double sc_keys_height(const ScScene *scene, const ScCanvas *canvas, double width) {
    g_return_val_if_fail(scene != NULL && canvas != NULL, 0);

    g_autoptr(GArray) keys = sc_scene_keys(scene, canvas);
    return sc_key_list_height(keys, canvas, width);
}

double sc_keys_draw(const ScScene *scene, const ScCanvas *canvas, double x, double y, double width) {
    g_return_val_if_fail(scene != NULL && canvas != NULL, 0);

    g_autoptr(GArray) keys = sc_scene_keys(scene, canvas);
    return sc_key_list_draw(scene, keys, canvas, x, y, width);
}
