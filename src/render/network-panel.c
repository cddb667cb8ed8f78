#include "render/network-panel.h"

#include <math.h>

#include "base/error.h"
#include "render/annotations.h"
#include "render/key.h"
#include "render/level-title.h"
#include "render/map/panels.h"
#include "render/network.h"
#include "render/strategy-panel.h"
#include "route/omissions.h"

static void describe_routes(const ScRoutes *routes, GString *out) {
    const guint count = routes->n_routes;

    g_string_append(out, "; ");
    if (routes->plays->simulated)
        g_string_append_printf(out, SC_PLURAL("%u simulated attempt", "%u simulated attempts", count), count);
    else
        g_string_append_printf(out, SC_PLURAL("%u attempt", "%u attempts", count), count);
    g_string_append_printf(out, SC_PLURAL(" by %u player", " by %u players", routes->n_players), routes->n_players);

    ScOmissions omissions = {0};
    sc_omissions_add(&omissions, routes);
    const guint invalid = omissions.invalid_attempts;
    if (invalid > 0)
        g_string_append_printf(
            out, SC_PLURAL(" (%u attempt is invalid and left out)", " (%u attempts are invalid and left out)", invalid),
            invalid);
}

char *sc_scene_describe(const ScScene *scene) {
    g_return_val_if_fail(scene != NULL, NULL);

    const char *const what_is_shown[SC_SHOW_STRATEGIES + 1] = {
        [SC_SHOW_VISITED] = _("Only visited states and their neighbours are shown."),
        [SC_SHOW_OPTIMAL] = _("Only optimal states are shown."),
        [SC_SHOW_ROUTES] = _("Only visited states and one optimal solution are shown."),
    };
    const ScSpace *space = scene->space;
    const guint32 n_nodes = sc_space_n_nodes(space);
    g_autofree char *title = sc_level_title(space->level);

    GString *out = g_string_new(NULL);
    g_string_append_printf(out, SC_PLURAL("%s: %u state", "%s: %u states", n_nodes), title, n_nodes);
    if (scene->n_dead > 0 && sc_scene_has_map(scene))
        g_string_append_printf(out, _(" (%u dead)"), scene->n_dead);
    if (space->truncated)
        g_string_append(out, _(" (truncated)"));
    else if (space->level->partial)
        g_string_append(out, _(" (partial)"));

    if (sc_distance_is_finite(space->lsp))
        g_string_append_printf(out, SC_PLURAL(", solvable in %u move", ", solvable in %u moves", space->lsp),
                               space->lsp);
    else if (sc_space_why_unsolvable(space))
        g_string_append(out, _(", unsolvable"));

    if (scene->routes)
        describe_routes(scene->routes, out);

    g_autofree char *conventions = sc_conventions_describe(space->level);
    g_string_append_printf(out, _(". Conventions: %s."), conventions);
    if (what_is_shown[scene->look.show])
        g_string_append_printf(out, " %s", what_is_shown[scene->look.show]);

    return g_string_free(out, FALSE);
}

/* Above the legend and above the note, in text sizes. */
#define KEYS_GAP 0.3
#define NOTE_GAP 0.2

/* The heights of a panel's parts, from the top. */
typedef struct {
    double pins, title, network, keys, note;
} Heights;

static const ScBounds *bounds_of(const ScNetworkPanel *panel) {
    return panel->cropped ? &panel->crop : &panel->scene->bounds;
}

static ScCamera camera_of(const ScNetworkPanel *panel, const ScCanvas *canvas, ScBox box) {
    if (panel->cropped)
        return sc_camera_fit(box, &panel->crop, 0);

    return sc_network_fit(panel->scene, box, &panel->scene->bounds, canvas->text_size);
}

static ScTextStyle note_style(const ScCanvas *canvas, double width) {
    return (ScTextStyle){.color = &canvas->theme->muted, .max_width = width};
}

/* Fits the network into a box of the usual proportions, and takes off what it leaves empty above and below. */
static double network_height(const ScCanvas *canvas, double width, const ScNetworkPanel *panel) {
    const double tallest = width * (panel->scene->n_sides > 1 ? 0.55 : 0.75);
    const ScCamera camera = camera_of(panel, canvas, (ScBox){.width = width, .height = tallest});

    const ScBounds *bounds = bounds_of(panel);
    const double used_width = (bounds->right - bounds->left) * camera.scale;
    const double used_height = (bounds->bottom - bounds->top) * camera.scale;
    const double axis = sc_network_axis_height(panel->scene, canvas->text_size);
    const double margins = fmin(width - used_width, tallest - axis - used_height);
    return fmax(used_height + margins + axis, sc_annotations_least_height(canvas, panel->scene));
}

static Heights measure(const ScCanvas *canvas, double width, const ScNetworkPanel *panel) {
    const ScScene *scene = panel->scene;
    Heights heights = {
        .pins = sc_annotations_row_height(canvas, scene, width),
        .network = network_height(canvas, width, panel),
        .keys = sc_keys_height(scene, canvas, width) + KEYS_GAP * canvas->text_size,
    };

    if (scene->n_sides > 1)
        heights.title = 1.3 * canvas->text_size;

    if (!panel->hide_note) {
        g_autofree char *note = sc_scene_describe(scene);
        const ScTextStyle style = note_style(canvas, width);
        heights.note = sc_canvas_measure(canvas, note, &style).height + NOTE_GAP * canvas->text_size;
    }

    return heights;
}

static double total(const Heights *heights, guint n_sides) {
    return heights->pins + n_sides * (heights->title + heights->network) + heights->keys + heights->note;
}

static double panel_height(const ScCanvas *canvas, double width, gconstpointer data) {
    const ScNetworkPanel *panel = data;
    const Heights heights = measure(canvas, width, panel);
    return total(&heights, panel->scene->n_sides);
}

static void draw_title(const ScCanvas *canvas, const ScSide *side, ScBox box) {
    g_autofree char *title = sc_side_title(side);
    sc_canvas_text(canvas, title, box.x, box.y,
                   &(ScTextStyle){.bold = TRUE, .halo = TRUE, .max_width = box.width, .ellipsize = TRUE});
}

static void draw_parts(const ScCanvas *canvas, ScBox box, const ScNetworkPanel *panel, const Heights *heights) {
    const ScScene *scene = panel->scene;
    const ScBox pin_row = {.x = box.x, .y = box.y, .width = box.width, .height = heights->pins};
    double y = box.y + heights->pins;

    for (guint side = 0; side < scene->n_sides; side++) {
        const ScBox title = {.x = box.x, .y = y, .width = box.width, .height = heights->title};
        const ScBox network = {.x = box.x, .y = y + heights->title, .width = box.width, .height = heights->network};
        const ScCamera camera = camera_of(panel, canvas, network);

        sc_network_draw(canvas, scene, side, &camera);
        if (side == 0) {
            g_autoptr(GArray) annotations = sc_annotations_place(canvas, scene, pin_row, &camera);
            sc_annotations_draw(canvas, scene, annotations, &camera);
        }
        if (scene->n_sides > 1)
            draw_title(canvas, &scene->sides[side], title);

        y += heights->title + heights->network;
    }

    sc_keys_draw(scene, canvas, box.x, y + KEYS_GAP * canvas->text_size, box.width);

    if (!panel->hide_note) {
        g_autofree char *note = sc_scene_describe(scene);
        const ScTextStyle style = note_style(canvas, box.width);
        sc_canvas_text(canvas, note, box.x, y + heights->keys + NOTE_GAP * canvas->text_size, &style);
    }
}

/* The networks take up whatever the box has more or less. */
static Heights fill(const ScCanvas *canvas, ScBox box, const ScNetworkPanel *panel) {
    const guint n_sides = panel->scene->n_sides;
    Heights heights = measure(canvas, box.width, panel);

    heights.network += (box.height - total(&heights, n_sides)) / n_sides;
    return heights;
}

static void draw_panel(const ScCanvas *canvas, ScBox box, gconstpointer data) {
    const Heights heights = fill(canvas, box, data);

    draw_parts(canvas, box, data, &heights);
}

ScCamera sc_network_panel_camera(const ScNetworkPanel *panel, const ScCanvas *canvas, ScBox box, guint side) {
    const Heights heights = fill(canvas, box, panel);

    box.y += heights.pins + side * (heights.title + heights.network) + heights.title;
    box.height = heights.network;
    return camera_of(panel, canvas, box);
}

static double least_height(const ScCanvas *canvas, double width, gconstpointer data) {
    const ScNetworkPanel *panel = data;
    Heights heights = measure(canvas, width, panel);
    heights.network = fmin(heights.network, 3 * sc_network_margin(panel->scene, canvas->text_size) + width / 20);
    return total(&heights, panel->scene->n_sides);
}

static double count_vectors(gconstpointer data) {
    const ScNetworkPanel *panel = data;
    g_autoptr(GArray) nodes = sc_scene_find(panel->scene, bounds_of(panel));
    return sc_network_count_vectors(panel->scene, nodes->len);
}

ScPanel sc_network_panel(const ScNetworkPanel *network) {
    g_return_val_if_fail(network != NULL && network->scene != NULL, (ScPanel){0});

    if (network->scene->look.show == SC_SHOW_MAP)
        return sc_map_panel(network);
    if (network->scene->look.show == SC_SHOW_SUMMARY)
        return sc_summary_panel(network);
    if (network->scene->look.show == SC_SHOW_STRATEGIES)
        return sc_strategies_panel(network);

    return (ScPanel){
        .height = panel_height,
        .draw = draw_panel,
        .data = network,
        .least_height = least_height,
        .count_vectors = count_vectors,
    };
}
