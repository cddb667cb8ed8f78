/* What Cairo draws of a figure: the legends, the pinned boards and the map. */
#include <math.h>

#include "render/board-card.h"
#include "render/key.h"
#include "render/map.h"
#include "web/data.h"
#include "web/figure-parts.h"
#include "web/svg.h"

/* Of a desktop's column and of a phone's, in CSS pixels. */
static const double widths[] = {820, 350};

static const ScCanvas measuring = {.theme = &sc_theme_light, .text_size = SC_WEB_TEXT_SIZE};

typedef struct {
    const ScScene *scene;
    const ScMap *map; /* NULL for the network's legend. */
    double width;
} Legend;

static GArray *keys_of(const Legend *legend, const ScCanvas *canvas) {
    return legend->map ? sc_map_keys(legend->map, canvas) : sc_scene_keys(legend->scene, canvas);
}

static void draw_legend(const ScCanvas *canvas, gconstpointer data) {
    const Legend *legend = data;
    g_autoptr(GArray) keys = keys_of(legend, canvas);
    sc_key_list_draw(legend->scene, keys, canvas, 0, 0, legend->width);
}

static void put_legend(GString *out, const char *name, const Legend *legend) {
    g_autoptr(GArray) keys = keys_of(legend, &measuring);
    g_autoptr(GString) words = g_string_new(NULL);
    for (guint i = 0; i < keys->len; i++) {
        const ScKey *key = &g_array_index(keys, ScKey, i);
        if (key->begins_entry && words->len > 0)
            g_string_append_c(words, ';');
        if (key->text)
            g_string_append_printf(words, " %s", key->text);
    }

    const ScSize size = {legend->width, ceil(sc_key_list_height(keys, &measuring, legend->width)) + 1};
    sc_web_open(out, name, '{');
    sc_web_put_text(out, "words", words->str);
    sc_web_put_picture(out, "picture", size, SC_WEB_TEXT_SIZE, draw_legend, legend);
    sc_web_close(out, '}');
}

typedef struct {
    const ScScene *scene;
    ScBoardCard card;
    ScBox box;
} Pin;

static void draw_pin(const ScCanvas *canvas, gconstpointer data) {
    const Pin *pin = data;
    sc_board_card_draw(canvas, pin->scene, &pin->card, pin->box);
}

static void put_pin(GString *out, const ScScene *scene, const ScHeldStates *held, ScBoardCard card) {
    const double width = sc_board_card_width(&measuring, scene);
    const ScSize size = {width, sc_board_card_height(&measuring, scene, &card, width)};
    const Pin pin = {.scene = scene, .card = card, .box = {.width = size.width, .height = size.height}};

    sc_web_open(out, NULL, '{');
    sc_web_put_int(out, "state", sc_held_number(held, card.node));
    sc_web_put_picture(out, "picture", size, SC_WEB_TEXT_SIZE, draw_pin, &pin);
    sc_web_close(out, '}');
}

static void put_pins(GString *out, const ScScene *scene, const ScHeldStates *held) {
    sc_web_open(out, "pins", '[');
    for (guint i = 0; i < scene->look.n_pins; i++)
        put_pin(out, scene, held, (ScBoardCard){.node = scene->look.pins[i]});
    for (guint i = 0; i < scene->traps->len; i++)
        put_pin(out, scene, held, (ScBoardCard){.node = g_array_index(scene->traps, ScTrap, i).node, .rank = i + 1});
    sc_web_close(out, ']');
}

/* Where the marked solution enters the region, or else its state that is nearest to the start; or -1. */
static gint32 find_entrance(const ScScene *scene, const ScHeldStates *held, guint region) {
    const GArray *const lists[] = {scene->solution, held->nodes};

    for (guint list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (guint i = 0; lists[list] && i < lists[list]->len; i++) {
            const ScNode node = g_array_index(lists[list], ScNode, i);
            if (scene->regions->region_of[node] == region && sc_held_number(held, node) >= 0)
                return sc_held_number(held, node);
        }
    }
    return -1;
}

static void draw_map(const ScCanvas *canvas, gconstpointer map) {
    sc_map_draw(canvas, map, (ScSpot){0});
}

static void put_map(GString *out, const ScScene *scene, const ScHeldStates *held, double width) {
    g_autoptr(ScMap) map = sc_map_new(&measuring, scene, (ScSize){.width = width});
    sc_web_put_picture(out, "map", sc_map_size(map), SC_WEB_TEXT_SIZE, draw_map, map);
    put_legend(out, "mapLegend", &(Legend){.scene = scene, .map = map, .width = width});

    sc_web_open(out, "cards", '[');
    for (guint region = 0; region < scene->regions->count; region++) {
        const ScBox box = sc_map_card(map, region);
        g_autofree char *words = sc_map_describe_region(scene, region);

        sc_web_open(out, NULL, '{');
        sc_web_put_real(out, "x", box.x);
        sc_web_put_real(out, "y", box.y);
        sc_web_put_real(out, "width", box.width);
        sc_web_put_real(out, "height", box.height);
        sc_web_put_text(out, "words", words);
        sc_web_put_int(out, "state", find_entrance(scene, held, region));
        sc_web_close(out, '}');
    }
    sc_web_close(out, ']');
}

void sc_web_put_pictures(GString *out, const ScScene *scene, const ScScene *map, const ScHeldStates *held) {
    g_autofree char *finding = sc_map_finding(map);
    sc_web_put_text(out, "finding", finding);
    put_pins(out, scene, held);

    sc_web_open(out, "widths", '[');
    for (guint i = 0; i < G_N_ELEMENTS(widths); i++) {
        sc_web_open(out, NULL, '{');
        put_legend(out, "legend", &(Legend){.scene = scene, .width = widths[i]});
        put_map(out, map, held, widths[i]);
        sc_web_close(out, '}');
    }
    sc_web_close(out, ']');

    sc_web_open(out, "regions", '[');
    for (guint i = 0; i < held->nodes->len; i++)
        sc_web_put_int(out, NULL, map->regions->region_of[g_array_index(held->nodes, ScNode, i)]);
    sc_web_close(out, ']');
}
