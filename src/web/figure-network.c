/* A scene's network as layers of shapes between numbered points. The first points are the page's states. */
#include <math.h>

#include "base/error.h"
#include "render/network-parts.h"
#include "web/data.h"
#include "web/figure-parts.h"
#include "web/svg.h"

/* The network is traced in a box of this size, and its points are whole numbers of grains. */
#define WIDTH 1000.0
#define HEIGHT 700.0
#define GRAINS_PER_PIXEL 32.0

typedef struct {
    GString *out;
    const ScScene *scene;
    ScCamera camera;
    GHashTable *numbers; /* From the two coordinates of a point to its number, plus one. */
    GArray *xs, *ys;     /* gint32 */
} Writer;

static gint32 in_grains(double pixels) {
    return (gint32)lround(pixels * GRAINS_PER_PIXEL);
}

/* Both coordinates lie within the box, and so take 16 bits. */
static gpointer key_of(ScSpot spot) {
    return GUINT_TO_POINTER((guint)in_grains(spot.x) << 16 | (guint16)in_grains(spot.y));
}

static gint32 add_point(Writer *writer, ScSpot spot) {
    g_array_append_vals(writer->xs, &(gint32){in_grains(spot.x)}, 1);
    g_array_append_vals(writer->ys, &(gint32){in_grains(spot.y)}, 1);
    g_hash_table_insert(writer->numbers, key_of(spot), GUINT_TO_POINTER(writer->xs->len));
    return (gint32)writer->xs->len - 1;
}

static gint32 number_point(Writer *writer, ScSpot spot) {
    const gint32 known = GPOINTER_TO_INT(g_hash_table_lookup(writer->numbers, key_of(spot)));
    return known > 0 ? known - 1 : add_point(writer, spot);
}

static ScSpot spot_of(const Writer *writer, ScNode node) {
    return sc_scene_spot(writer->scene, &writer->camera, node);
}

static void put_shades(GString *out, const char *name, ScColor light, ScColor dark) {
    const ScColor colors[] = {light, dark};

    sc_web_open(out, name, '[');
    for (guint i = 0; i < G_N_ELEMENTS(colors); i++) {
        g_autofree char *text = g_strdup_printf("#%02lx%02lx%02lx", lround(255 * colors[i].red),
                                                lround(255 * colors[i].green), lround(255 * colors[i].blue));
        sc_web_put_text(out, NULL, text);
    }
    sc_web_close(out, ']');
}

static void put_layer(Writer *writer, const ScTraceLayer *light_far, const ScTraceLayer *dark_near) {
    GString *out = writer->out;
    sc_web_open(out, NULL, '{');
    sc_web_put_int(out, "shape", light_far->shape);
    put_shades(out, "color", light_far->color, dark_near->color);
    sc_web_put_real(out, "far", light_far->size);
    sc_web_put_real(out, "near", dark_near->size);

    /* The difference from the last but one is small, and so packs well. */
    gint32 before[2] = {0};
    sc_web_open(out, "points", '[');
    for (guint i = 0; i < light_far->spots->len; i++) {
        const gint32 number = number_point(writer, g_array_index(light_far->spots, ScSpot, i));
        sc_web_put_int(out, NULL, number - before[i % 2]);
        before[i % 2] = number;
    }
    sc_web_close(out, ']');
    sc_web_close(out, '}');
}

/* No size depends on the theme, so two traces give both the colours and the sizes. */
static void put_side(Writer *writer, guint side) {
    const ScScene *scene = writer->scene;
    const ScCanvas light = {.theme = &sc_theme_light, .text_size = SC_WEB_TEXT_SIZE};
    const ScCanvas dark = {.theme = &sc_theme_dark, .text_size = SC_WEB_TEXT_SIZE};
    const double stroke = sc_canvas_stroke(&light);

    g_autoptr(GArray) far =
        sc_network_trace(&light, scene, side, &writer->camera, sc_network_least_radius(scene, stroke));
    g_autoptr(GArray) near = sc_network_trace(&dark, scene, side, &writer->camera, SC_LARGEST_NODE_RADIUS * stroke);
    g_autofree char *title = scene->n_sides > 1 ? sc_side_title(&scene->sides[side]) : g_strdup(_("Network"));
    g_return_if_fail(far->len == near->len);

    sc_web_open(writer->out, NULL, '{');
    sc_web_put_text(writer->out, "title", title);
    sc_web_open(writer->out, "layers", '[');
    for (guint i = 0; i < far->len; i++)
        if (g_array_index(far, ScTraceLayer, i).spots->len > 0)
            put_layer(writer, &g_array_index(far, ScTraceLayer, i), &g_array_index(near, ScTraceLayer, i));
    sc_web_close(writer->out, ']');
    sc_web_close(writer->out, '}');
}

static void put_label(Writer *writer, ScSpot spot, const char *text, ScColor light, ScColor dark) {
    sc_web_open(writer->out, NULL, '{');
    sc_web_put_int(writer->out, "point", number_point(writer, spot));
    sc_web_put_text(writer->out, "text", text);
    put_shades(writer->out, "color", light, dark);
    sc_web_close(writer->out, '}');
}

static void put_labels(Writer *writer) {
    const ScScene *scene = writer->scene;
    const ScTheme *light = &sc_theme_light;
    const ScTheme *dark = &sc_theme_dark;
    sc_web_open(writer->out, "labels", '[');

    for (guint i = 0; i < scene->traps->len; i++) {
        const ScNode node = g_array_index(scene->traps, ScTrap, i).node;
        g_autofree char *rank = g_strdup_printf("%u", i + 1);
        if (sc_scene_shows(scene, node))
            put_label(writer, spot_of(writer, node), rank, light->error, dark->error);
    }

    for (guint i = 0; i < scene->look.labels.count; i++) {
        const ScCaption *label = &scene->look.labels.items[i];
        put_label(writer, spot_of(writer, label->node), label->text, light->ink, dark->ink);
    }

    if (scene->narrows.n_attempts > 0) {
        const ScSpot from = spot_of(writer, scene->narrows.from);
        const ScSpot to = spot_of(writer, scene->narrows.to);
        g_autofree char *text = sc_narrows_text(scene);
        put_label(writer, (ScSpot){(from.x + to.x) / 2, (from.y + to.y) / 2}, text, light->final, dark->final);
    }

    for (guint region = 0; scene->areas.depths && region < scene->regions->count; region++) {
        g_autofree char *name = sc_region_name(scene->regions, region);
        ScPoint heart;
        if (sc_area_heart(scene, region, &heart))
            put_label(writer, sc_camera_project(&writer->camera, heart), name, light->ink, dark->ink);
    }
    sc_web_close(writer->out, ']');
}

static void put_bounds(const Writer *writer, const char *name, const ScBounds *bounds) {
    const ScSpot first = sc_camera_project(&writer->camera, (ScPoint){(float)bounds->left, (float)bounds->top});
    const ScSpot last = sc_camera_project(&writer->camera, (ScPoint){(float)bounds->right, (float)bounds->bottom});
    const gint32 sides[] = {in_grains(first.x), in_grains(first.y), in_grains(last.x), in_grains(last.y)};

    sc_web_put_ints(writer->out, name, sides, G_N_ELEMENTS(sides));
}

static void put_axis(const Writer *writer) {
    const ScAxis *axis = &writer->scene->axis;
    if (axis->step == 0)
        return;

    const ScSpot origin = sc_camera_project(&writer->camera, (ScPoint){.x = (float)axis->origin});
    sc_web_open(writer->out, "axis", '{');
    sc_web_put_text(writer->out, "title", axis->is_from_start ? _("Moves from the start") : _("Moves to the goal"));
    sc_web_put_int(writer->out, "origin", in_grains(origin.x));
    sc_web_put_real(writer->out, "step", axis->step * writer->camera.scale * GRAINS_PER_PIXEL);
    sc_web_put_int(writer->out, "most", axis->most);
    sc_web_close(writer->out, '}');
}

static void put_style(const Writer *writer) {
    const ScScene *scene = writer->scene;
    const double stroke = SC_WEB_TEXT_SIZE / SC_STROKES_PER_TEXT_SIZE;
    const double grains_per_unit = writer->camera.scale * GRAINS_PER_PIXEL;
    GString *out = writer->out;

    sc_web_put_real(out, "stroke", stroke);
    sc_web_put_real(out, "grainsPerPixel", GRAINS_PER_PIXEL);
    sc_web_put_real(out, "closestScale", sc_network_closest_scale(scene, SC_WEB_TEXT_SIZE) / grains_per_unit);

    const double room = SC_NODE_SHARE_OF_GAP * scene->node_gap * grains_per_unit;
    sc_web_put_real(out, "farScale", sc_network_least_radius(scene, stroke) / room);
    sc_web_put_real(out, "nearScale", SC_LARGEST_NODE_RADIUS * stroke / room);
    sc_web_put_real(out, "headScale", SC_LEAST_GAP_FOR_HEADS * stroke / (scene->node_gap * grains_per_unit));

    put_shades(out, "paper", sc_theme_light.paper, sc_theme_dark.paper);
    put_shades(out, "ink", sc_theme_light.ink, sc_theme_dark.ink);
    put_shades(out, "muted", sc_theme_light.muted, sc_theme_dark.muted);

    /* The played route takes the first colour that no highlighted one has. */
    const guint series = scene->look.n_highlights % SC_N_SERIES;
    put_shades(out, "route", sc_mark_arrow_color(&sc_theme_light, series), sc_mark_arrow_color(&sc_theme_dark, series));
}

static void draw_areas(const ScCanvas *canvas, gconstpointer data) {
    const Writer *writer = data;
    sc_draw_areas(canvas, writer->scene, &writer->camera);
}

void sc_web_put_network(GString *out, const ScNetworkPanel *network, const ScHeldStates *held) {
    const ScScene *scene = network->scene;
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(gint32));
    g_autoptr(GArray) ys = g_array_new(FALSE, FALSE, sizeof(gint32));
    Writer writer = {
        .out = out,
        .scene = scene,
        .camera = sc_network_fit(scene, (ScBox){.width = WIDTH, .height = HEIGHT}, &scene->bounds, SC_WEB_TEXT_SIZE),
        .numbers = numbers,
        .xs = xs,
        .ys = ys,
    };

    sc_web_open(out, "network", '{');
    sc_web_open(out, "shown", '[');
    for (guint i = 0; i < held->nodes->len; i++) {
        const ScNode node = g_array_index(held->nodes, ScNode, i);
        const ScSpot spot = spot_of(&writer, node);
        sc_web_put_int(out, NULL, sc_scene_shows(scene, node));

        /* A hidden state may lie outside the box, where its key would be another's. */
        add_point(&writer, spot);
        if (!sc_box_holds(writer.camera.box, spot))
            g_hash_table_remove(numbers, key_of(spot));
    }
    sc_web_close(out, ']');

    sc_web_open(out, "sides", '[');
    for (guint side = 0; side < scene->n_sides; side++)
        put_side(&writer, side);
    sc_web_close(out, ']');

    put_labels(&writer);
    put_axis(&writer);
    put_style(&writer);
    put_bounds(&writer, "bounds", &scene->bounds);
    put_bounds(&writer, "opening", network->cropped ? &network->crop : &scene->bounds);
    if (scene->areas.depths)
        sc_web_put_picture(out, "areas", (ScSize){WIDTH, HEIGHT}, SC_WEB_TEXT_SIZE, draw_areas, &writer);

    sc_web_put_ints(out, "xs", (const gint32 *)xs->data, xs->len);
    sc_web_put_ints(out, "ys", (const gint32 *)ys->data, ys->len);
    sc_web_close(out, '}');
}
