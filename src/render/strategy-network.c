/* One strategy's small network: its moves in colour over everyone's, and its typical route on top. */
#include <math.h>

#include "render/key-writer.h"
#include "render/network-parts.h"
#include "render/strategy-panel.h"

/* In strokes. */
#define GROUND_WIDTH 0.7
#define TYPICAL_WIDTH 1.1
#define START_RADIUS 5.5
#define GIVEN_UP_RADIUS 2.0

/* The largest keeps the colour of all routes, against which the optimal line stands out. */
ScColor sc_strategy_color(const ScTheme *theme, guint number) {
    static const guint series[SC_MAX_STRATEGIES + 1] = {[2] = 0, [3] = 2, [4] = 1, [5] = 4, [6] = 5};
    g_return_val_if_fail(number >= 1 && number <= SC_MAX_STRATEGIES, theme->node);

    if (number == 1)
        return sc_color_mix(theme->flow, theme->heavy_flow, 0.6);
    return theme->series[series[number]];
}

static ScColor ground_color(const ScTheme *theme) {
    return sc_color_mix(theme->paper, theme->node, 0.4);
}

/* Strategies differ in size, so a width stands for a share of the strategy's own players. */
static double width_in_strokes(double share) {
    return 0.9 + 5 * share;
}

static ScColor shade(const ScTheme *theme, guint number, double share) {
    /* The typical route must show on the darkest band. */
    const ScColor full = theme->grey ? theme->flow : sc_strategy_color(theme, number);
    return sc_color_mix(theme->paper, full, 0.55 + 0.3 * sqrt(share));
}

ScCamera sc_strategy_camera(const ScScene *scene, ScBox box, double text_size) {
    g_return_val_if_fail(scene != NULL, (ScCamera){0});

    return sc_camera_fit(box, &scene->bounds, sc_network_margin(scene, text_size));
}

static void add_line(const ScNetworkDrawing *drawing, ScNode from, ScNode to) {
    const ScSpot first = sc_network_spot(drawing, from);
    const ScSpot second = sc_network_spot(drawing, to);

    cairo_move_to(drawing->canvas->cr, first.x, first.y);
    cairo_line_to(drawing->canvas->cr, second.x, second.y);
}

static void draw_ground(const ScNetworkDrawing *drawing) {
    const GArray *edges = drawing->scene->sides[0].flow->edges;
    for (guint i = 0; i < edges->len; i++)
        add_line(drawing, g_array_index(edges, ScFlowEdge, i).from, g_array_index(edges, ScFlowEdge, i).to);

    sc_canvas_draw_path(drawing->canvas, ground_color(drawing->canvas->theme), GROUND_WIDTH * drawing->stroke);
}

static void draw_bands(const ScNetworkDrawing *drawing, guint number) {
    const GArray *bands = drawing->side->bands;

    for (guint i = 0; i < bands->len; i++) {
        const ScBand *band = &g_array_index(bands, ScBand, i);
        const double share = fmin(band->weight / drawing->side->flow->n_players, 1);

        add_line(drawing, band->from, band->to);
        sc_canvas_draw_path(drawing->canvas, shade(drawing->canvas->theme, number, share),
                            width_in_strokes(share) * drawing->stroke);
    }
}

static void draw_typical(const ScNetworkDrawing *drawing, const GArray *path) {
    const ScColor ink = drawing->canvas->theme->ink;
    const ScNode *nodes = (const ScNode *)path->data;

    for (guint i = 1; i < path->len; i++)
        add_line(drawing, nodes[i - 1], nodes[i]);
    sc_canvas_draw_path(drawing->canvas, ink, TYPICAL_WIDTH * drawing->stroke);

    for (guint i = 1; i < path->len; i++)
        sc_network_head(drawing, sc_network_spot(drawing, nodes[i - 1]), sc_network_spot(drawing, nodes[i]),
                        4.5 * drawing->stroke, ink);
}

static void draw_ends(const ScNetworkDrawing *drawing) {
    const ScTheme *theme = drawing->canvas->theme;
    const GArray *visited = drawing->side->flow->nodes;

    for (guint i = 0; i < visited->len; i++) {
        const ScFlowNode *node = &g_array_index(visited, ScFlowNode, i);
        if (drawing->scene->space->final[node->node])
            sc_network_mark(drawing, node->node, SC_MARK_SQUARE, SC_FINAL_RADIUS * drawing->stroke, theme->final);
        else if (node->given_up > 0)
            sc_network_mark(drawing, node->node, SC_MARK_CROSS, GIVEN_UP_RADIUS * drawing->stroke, theme->error);
    }

    sc_network_mark(drawing, SC_START_NODE, SC_MARK_TRIANGLE, START_RADIUS * drawing->stroke, theme->start);
}

void sc_strategy_draw(const ScCanvas *canvas, const ScScene *scene, guint number, const ScCamera *camera) {
    g_return_if_fail(canvas != NULL && scene != NULL && camera != NULL);
    g_return_if_fail(number >= 1 && number <= sc_scene_n_strategies(scene));

    const ScNetworkDrawing drawing = {
        .canvas = canvas,
        .scene = scene,
        .camera = camera,
        .side = &scene->strategy_sides[number - 1],
        .stroke = sc_canvas_stroke(canvas),
    };

    cairo_new_path(canvas->cr);
    draw_ground(&drawing);
    draw_bands(&drawing, number);
    draw_typical(&drawing, sc_strategy_get(scene->strategies, number)->path);
    draw_ends(&drawing);
}

void sc_key_explain_small_networks(ScKeyWriter *writer) {
    const ScTheme *theme = writer->theme;
    guint numbers[SC_MAX_STRATEGIES];
    if (sc_strategies_list_shown(writer->scene, numbers) == 0)
        return;

    sc_key_explain_mark(writer, SC_MARK_TRIANGLE, START_RADIUS, theme->start, _("Start"));
    sc_key_explain_mark(writer, SC_MARK_SQUARE, SC_FINAL_RADIUS, theme->final, _("Final state"));
    if (writer->scene->most_given_up > 0)
        sc_key_explain_mark(writer, SC_MARK_CROSS, GIVEN_UP_RADIUS, theme->error, _("Given up"));
    sc_key_explain_arrow(writer, TYPICAL_WIDTH, theme->ink, _("Typical attempt, without its loops"));

    sc_key_put_text(writer, "%s", _("Share of the strategy’s players:"));
    for (guint percent = 10; percent <= 100; percent += 90) {
        sc_key_put_line(writer, width_in_strokes(percent / 100.0) * writer->stroke, shade(theme, 1, percent / 100.0));
        sc_key_put_text(writer, "%u%%", percent);
    }
    sc_key_end_entry(writer);

    sc_key_put_line(writer, GROUND_WIDTH * writer->stroke, ground_color(theme));
    sc_key_put_text(writer, "%s", _("Other attempts"));
    sc_key_end_entry(writer);

    sc_key_explain_left_out(writer);
}
