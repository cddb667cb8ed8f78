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
    default:
        return (ScSize){key->kind == SC_KEY_ARROW ? 2.6 * em : 1.7 * em, em};
    }
}

static void draw_tones(const ScScene *scene, const ScCanvas *canvas, guint count, ScBox box) {
    /* Each strip runs to the end, under the later ones, so that no seams show. */
    for (guint i = 0; i < count; i++) {
        const double offset = box.width * i / count;
        sc_canvas_fill_box(canvas, (ScBox){box.x + offset, box.y, box.width - offset, box.height}, 0,
                           sc_scene_color(scene, canvas->theme, 1 + i));
    }
}

static void draw_key(const ScScene *scene, const ScCanvas *canvas, const ScKey *key, ScBox box) {
    const ScSpot centre = {box.x + box.width / 2, box.y + box.height / 2};
    const double em = canvas->text_size, inset = fmax(key->size / 2, 0.1 * em);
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
            sc_canvas_line(canvas, centre.x, centre.y, centre.x + 0.01, centre.y, key->color, 0.44 * em);
        break;
    case SC_KEY_ARROW:
        sc_mark_arrow(canvas, (ScSpot){box.x + inset, centre.y - 0.3 * em},
                      (ScSpot){box.x + box.width - inset, centre.y - 0.3 * em}, key->number);
        break;
    case SC_KEY_NUMBERED:
        sc_mark_numbered(canvas, centre, "1", key->color);
        break;
    case SC_KEY_SHAPE:
        sc_board_draw_shape(canvas, &(ScBoardFrame){box.x, centre.y - box.width / 2, box.width},
                            &(ScShape){key->shape, 0, 0, 1, 1, .tone = key->number});
        break;
    case SC_KEY_TONES:
        draw_tones(scene, canvas, key->number, (ScBox){box.x, centre.y - 0.4 * em, box.width, 0.8 * em});
    }
}

/* The width of what should stay on one line from this key on: its entry if that fits, or else the key and its word. */
static double unbroken_width(const ScCanvas *canvas, const GArray *keys, const ScSize *sizes, guint first) {
    const double gap = KEY_GAP * canvas->text_size;
    const ScKey *key = &g_array_index(keys, ScKey, first);
    double entry = sizes[first].width;
    for (guint i = first + 1; i < keys->len && !g_array_index(keys, ScKey, i).begins_entry; i++)
        entry += gap + sizes[i].width;
    if (key->begins_entry)
        return entry;
    return sizes[first].width + (key->kind != SC_KEY_TEXT && first + 1 < keys->len ? gap + sizes[first + 1].width : 0);
}

/* Gives each key a box as high as its line, from (0, 0). Returns the height of all lines. */
static double arrange(const ScCanvas *canvas, const GArray *keys, double width, ScBox *boxes) {
    const double em = canvas->text_size;
    g_autofree ScSize *sizes = g_new(ScSize, keys->len);
    for (guint i = 0; i < keys->len; i++)
        sizes[i] = key_size(canvas, &g_array_index(keys, ScKey, i), width - 3.1 * em);
    double x = 0, y = 0, height = 0;
    for (guint i = 0, line_start = 0; i < keys->len; i++) {
        x += x == 0 ? 0 : (g_array_index(keys, ScKey, i).begins_entry ? ENTRY_GAP : KEY_GAP) * em;
        if (x > 0 && x + unbroken_width(canvas, keys, sizes, i) > width) {
            y += height;
            x = height = 0;
            line_start = i;
        }
        boxes[i] = (ScBox){x, y, sizes[i].width};
        height = fmax(height, fmax(LINE_HEIGHT * em, sizes[i].height + 0.3 * em));
        for (guint earlier = line_start; earlier <= i; earlier++)
            boxes[earlier].height = height;
        x += sizes[i].width;
    }
    return y + height;
}

double sc_key_list_height(const GArray *keys, const ScCanvas *canvas, double width) {
    g_autofree ScBox *boxes = g_new(ScBox, keys->len);
    return arrange(canvas, keys, width, boxes);
}

double sc_key_list_draw(const ScScene *scene, const GArray *keys, const ScCanvas *canvas, double x, double y,
                        double width) {
    g_autofree ScBox *boxes = g_new0(ScBox, keys->len);
    const double height = arrange(canvas, keys, width, boxes);
    for (guint i = 0; i < keys->len; i++)
        draw_key(scene, canvas, &g_array_index(keys, ScKey, i),
                 (ScBox){x + boxes[i].x, y + boxes[i].y, boxes[i].width, boxes[i].height});
    return height;
}

double sc_keys_height(const ScScene *scene, const ScCanvas *canvas, double width) {
    g_autoptr(GArray) keys = sc_scene_keys(scene, canvas);
    return sc_key_list_height(keys, canvas, width);
}

double sc_keys_draw(const ScScene *scene, const ScCanvas *canvas, double x, double y, double width) {
    g_autoptr(GArray) keys = sc_scene_keys(scene, canvas);
    return sc_key_list_draw(scene, keys, canvas, x, y, width);
}
