/* What players did: the flow of all routes, single routes, and where attempts were given up. */
#include <math.h>

#include "render/network-parts.h"

/* The shade at which a band has its own colour. Lighter ones fade to the paper, and heavier ones darken. */
#define FULL_SHADE 0.6

/* A band gets an arrowhead from this share of the heaviest. */
#define LEAST_SHARE_WITH_HEAD 0.1

/* In strokes, under a highlighted route. */
#define FATAL_WIDTH 2.5

enum { FEW_BANDS = 100 };

static double band_share(const ScScene *scene, double weight) {
    /* A single player's route should not be the widest band there can be. */
    return fabs(weight) / fmax(scene->heaviest_band, 5);
}

/* Light bands must be faint only where they are many. */
static gboolean has_few_bands(const ScScene *scene) {
    return scene->sides[0].bands->len <= FEW_BANDS;
}

double sc_band_width(const ScScene *scene, double weight, double stroke) {
    return stroke * ((has_few_bands(scene) ? 0.6 : 0.3) + 6.5 * band_share(scene, weight));
}

/* Shade follows width, so that heavy bands stay apart from the many light ones that they cross. */
static ScColor shade_band(const ScScene *scene, const ScTheme *theme, double weight) {
    const gboolean is_difference = sc_scene_is_difference(scene);
    const ScColor base = is_difference && weight < 0 ? theme->series[0] : theme->flow;
    const double shade = fmax(sqrt(band_share(scene, weight)), has_few_bands(scene) ? FULL_SHADE / 2 : 0);

    if (shade < FULL_SHADE)
        return sc_color_mix(theme->paper, base, 1 - FULL_SHADE + shade);
    if (is_difference)
        return base;

    return sc_color_mix(base, theme->heavy_flow, (shade - FULL_SHADE) / (1 - FULL_SHADE));
}

static ScColor shade_by_strategy(const ScScene *scene, const ScTheme *theme, const ScBand *band) {
    ScColor base = theme->node;
    if (band->strategy != SC_NO_STRATEGY)
        base = sc_strategy_color(theme, band->strategy);

    return sc_color_mix(theme->paper, base, fmin(0.5 + sqrt(band_share(scene, band->weight)), 1));
}

gboolean sc_bands_show_dead_ends(const ScScene *scene) {
    return scene->n_dead > 0 && !sc_scene_is_difference(scene) && !sc_values_lie_on_top(scene) &&
           !sc_scene_colors_strategies(scene);
}

ScColor sc_band_color(const ScScene *scene, const ScTheme *theme, const ScBand *band) {
    const gboolean is_chance = sc_scene_is_difference(scene) && !band->is_supported;
    if (is_chance || sc_values_lie_on_top(scene))
        return sc_color_mix(theme->paper, theme->node, 0.5);

    /* The flow steps back behind routes that are highlighted. */
    const double strength = scene->look.n_highlights > 0 ? 0.62 : 1;
    if (sc_scene_colors_strategies(scene))
        return sc_color_mix(theme->paper, shade_by_strategy(scene, theme, band), strength);

    if (sc_bands_show_dead_ends(scene) && sc_scene_is_dead(scene, band->from))
        return sc_dead_state_color(scene, theme);
    if (sc_bands_show_dead_ends(scene) && sc_scene_is_dead(scene, band->to))
        return sc_color_mix(theme->paper, theme->error, strength);

    return sc_color_mix(theme->paper, shade_band(scene, theme, band->weight), strength);
}

double sc_given_up_radius(const ScScene *scene, guint count, double stroke) {
    return stroke * (1.5 + 3 * sqrt((count - 1.0) / MAX(scene->most_given_up - 1, 5)));
}

static void draw_band(const ScNetworkDrawing *drawing, const ScBand *band) {
    const ScScene *scene = drawing->scene;
    const ScTheme *theme = drawing->canvas->theme;
    const ScBox sight = sc_box_inset(drawing->camera->box, -10 * drawing->stroke);
    ScSpot from = sc_network_spot(drawing, band->from);
    ScSpot to = sc_network_spot(drawing, band->to);
    if (!sc_scene_shows(scene, band->from) || !sc_scene_shows(scene, band->to) || !sc_box_clip(sight, &from, &to))
        return;

    /* Moves from tuft to tuft would hide the living part. */
    if (sc_scene_is_in_tuft(scene, band->from) && sc_scene_is_in_tuft(scene, band->to))
        return;

    const ScColor color = sc_band_color(scene, theme, band);
    const double width = sc_band_width(scene, band->weight, drawing->stroke);
    if (band->is_supported && !sc_scene_is_difference(scene))
        sc_network_line(drawing, from, to, theme->ink, width + 2 * drawing->stroke);
    sc_network_line(drawing, from, to, color, width);

    /* From near, there is room for the heads of light bands too. */
    const gboolean is_long = hypot(to.x - from.x, to.y - from.y) > 50 * drawing->stroke;
    const gboolean is_fatal = sc_scene_is_fatal(scene, band->from, band->to);
    if (band->has_direction && (is_long || is_fatal || band_share(scene, band->weight) >= LEAST_SHARE_WITH_HEAD))
        sc_network_head(drawing, from, to, 1.1 * width + 2.8 * drawing->stroke, sc_color_mix(color, theme->ink, 0.3));
}

void sc_draw_flow(const ScNetworkDrawing *drawing) {
    const GArray *bands = drawing->side->bands;

    for (guint i = 0; bands && i < bands->len; i++)
        if (!g_array_index(bands, ScBand, i).is_supported)
            draw_band(drawing, &g_array_index(bands, ScBand, i));

    for (guint i = 0; bands && i < bands->len; i++)
        if (g_array_index(bands, ScBand, i).is_supported)
            draw_band(drawing, &g_array_index(bands, ScBand, i));
}

void sc_draw_given_up(const ScNetworkDrawing *drawing) {
    if (drawing->scene->most_given_up == 0)
        return;

    const GArray *visited = drawing->side->flow->nodes;
    for (guint i = 0; i < visited->len; i++) {
        const ScFlowNode *node = &g_array_index(visited, ScFlowNode, i);
        if (node->given_up == 0)
            continue;

        const double radius = sc_given_up_radius(drawing->scene, node->given_up, drawing->stroke);
        sc_network_mark(drawing, node->node, SC_MARK_CROSS, radius, drawing->canvas->theme->error);
    }
}

static void draw_route(const ScNetworkDrawing *drawing, const ScRoute *route, guint series) {
    const ScScene *scene = drawing->scene;
    const ScBox sight = sc_box_inset(drawing->camera->box, -drawing->camera->box.width);

    for (guint step = 0; step < route->attempt->n_moves; step++) {
        const ScNode first = route->nodes[step];
        const ScNode second = route->nodes[step + 1];
        if (first == second || !sc_scene_shows(scene, first) || !sc_scene_shows(scene, second))
            continue;

        ScSpot from = sc_network_spot(drawing, first);
        ScSpot to = sc_network_spot(drawing, second);
        if (!sc_box_clip(sight, &from, &to))
            continue;

        if (sc_scene_is_fatal(scene, first, second))
            sc_network_line(drawing, from, to, drawing->canvas->theme->error, FATAL_WIDTH * drawing->stroke);

        if (drawing->trace)
            sc_trace_link(drawing->trace, SC_TRACE_ARROW, from, to, sc_mark_arrow_color(drawing->canvas->theme, series),
                          SC_ARROW_WIDTH * drawing->stroke);
        else
            sc_mark_arrow(drawing->canvas, from, to, series);
    }

    const ScNode last = route->nodes[route->attempt->n_moves];
    sc_network_mark(drawing, last, SC_MARK_RING, SC_ROUTE_END_RADIUS * drawing->stroke,
                    sc_mark_arrow_color(drawing->canvas->theme, series));
}

void sc_draw_highlights(const ScNetworkDrawing *drawing) {
    const ScScene *scene = drawing->scene;

    for (guint i = 0; i < scene->look.n_highlights; i++)
        draw_route(drawing, &scene->routes->routes[scene->look.highlights[i]], i);
}
