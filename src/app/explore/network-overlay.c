#include "app/explore/network-overlay.h"

#include "app/widgets/painting.h"
#include "app/widgets/phrases.h"
#include "render/board.h"
#include "render/marks.h"
#include "render/network.h"

/* A move is left out if the ring would cover more than this share of it. */
#define MOST_COVERED 0.6

/* In text sizes. */
#define CARD_BOARD 9.5
#define CARD_PADDING 0.6

/* A line on a wider one of paper. Widths are in pixels. */
typedef struct {
    double width;
    double rim_width;
    gboolean is_strong;
} RingStyle;

static const RingStyle faint_ring = {.width = 1.2, .rim_width = 3};
static const RingStyle strong_ring = {.width = 2.5, .rim_width = 5.5, .is_strong = TRUE};

/* Around a dot, or from near around a board. */
static double ring_radius(const ScScene *scene, const ScCamera *camera, double text_size) {
    return fmax(0.95 * text_size, 0.72 * sc_network_board_size(scene, camera->scale, text_size));
}

static void draw_ring(const ScViewport *viewport, const ScCamera *camera, ScNode node, const RingStyle *style,
                      GtkSnapshot *snapshot) {
    ScCanvas canvas = sc_widget_canvas(viewport->widget, NULL);
    const ScSpot at = sc_scene_spot(viewport->scene, camera, node);
    const double radius = ring_radius(viewport->scene, camera, canvas.text_size);
    if (!sc_box_holds(sc_box_inset(camera->box, -radius), at))
        return;

    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, sc_box_inset((ScBox){.x = at.x, .y = at.y}, -radius - 4));
    canvas.cr = cr;
    cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
    sc_canvas_draw_path(&canvas, canvas.theme->paper, style->rim_width);

    cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
    if (style->is_strong)
        sc_canvas_draw_path(&canvas, canvas.theme->ink, style->width);
    else
        sc_canvas_draw_path(&canvas, canvas.theme->muted, style->width);
}

/* From near, a state's own moves are lost among the lines that pass by. */
static void draw_own_moves(const ScViewport *viewport, const ScCamera *camera, ScNode node, GtkSnapshot *snapshot) {
    const ScScene *scene = viewport->scene;
    ScCanvas canvas = sc_widget_canvas(viewport->widget, NULL);
    const gboolean is_near = !viewport->is_fitted && scene->node_gap * camera->scale >= canvas.text_size;
    if (!is_near)
        return;

    const ScAdjacency *links = &scene->space->graph->links;
    const ScSpot at = sc_scene_spot(scene, camera, node);
    const double radius = ring_radius(scene, camera, canvas.text_size);
    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, camera->box);
    canvas.cr = cr;

    for (guint32 link = links->first[node]; link < links->first[node + 1]; link++) {
        const ScSpot other = sc_scene_spot(scene, camera, links->to[link]);
        const double dx = other.x - at.x;
        const double dy = other.y - at.y;
        const double covered = radius / hypot(dx, dy);

        ScSpot from = {.x = at.x + dx * covered, .y = at.y + dy * covered};
        ScSpot to = {.x = other.x - dx * covered / 2, .y = other.y - dy * covered / 2};
        if (covered < MOST_COVERED && sc_scene_shows(scene, links->to[link]) && sc_box_clip(camera->box, &from, &to))
            sc_canvas_line(&canvas, from.x, from.y, to.x, to.y, canvas.theme->muted, 1);
    }
}

static void draw_title(const ScViewport *viewport, guint side, ScBox box, GtkSnapshot *snapshot) {
    g_autoptr(cairo_t) cr =
        sc_snapshot_cairo(snapshot, (ScBox){.x = box.x, .y = box.y, .width = box.width, .height = 40});
    const ScCanvas canvas = sc_widget_canvas(viewport->widget, cr);
    g_autofree char *title = sc_side_title(&viewport->scene->sides[side]);

    sc_canvas_line(&canvas, box.x, box.y + 0.5, box.x + box.width, box.y + 0.5, canvas.theme->faint, 1);
    sc_canvas_text(&canvas, title, box.x + 12, box.y + 8, &(ScTextStyle){.bold = TRUE, .halo = TRUE});
}

void sc_network_overlay_snapshot_side(const ScViewport *viewport, guint side, ScNode selected, GtkSnapshot *snapshot) {
    const ScCamera camera = sc_viewport_camera(viewport, side);

    if (viewport->scene->n_sides > 1)
        draw_title(viewport, side, camera.box, snapshot);

    if (viewport->hovered != SC_NO_NODE)
        draw_ring(viewport, &camera, viewport->hovered, &faint_ring, snapshot);

    if (sc_viewport_places(viewport, selected)) {
        draw_own_moves(viewport, &camera, selected, snapshot);
        draw_ring(viewport, &camera, selected, &strong_ring, snapshot);
    }
}

static char *card_text(const ScScene *scene, guint side, ScNode node) {
    g_autofree char *from_start = sc_phrase_from_start(scene->space, node);
    g_autofree char *to_goal = sc_phrase_to_goal(scene->space, node);
    g_autofree char *players = NULL;

    const ScFlow *flow = scene->sides[side].flow;
    if (flow && sc_flow_node(flow, node) && !sc_scene_is_difference(scene))
        players = sc_phrase_players(scene->routes, sc_flow_node(flow, node)->players);

    return g_strjoin("\n", from_start, to_goal, players, NULL);
}

/* To the right of the spot if there is room, and else to its left. */
static ScBox place_card(ScSize size, ScSpot at, double gap, ScBox whole) {
    double x = at.x + gap;
    if (x + size.width >= whole.width)
        x = at.x - gap - size.width;

    const double y = fmax(fmin(at.y - size.height / 2, whole.height - size.height - 2), 2);
    return (ScBox){.x = round(x), .y = round(y), .width = size.width, .height = size.height};
}

void sc_network_overlay_snapshot_card(const ScViewport *viewport, GtkSnapshot *snapshot) {
    const ScScene *scene = viewport->scene;
    const ScNode node = viewport->hovered;
    if (node == SC_NO_NODE)
        return;

    const guint side = sc_viewport_side_at(viewport, viewport->pointer);
    const ScCamera camera = sc_viewport_camera(viewport, side);
    ScCanvas canvas = sc_widget_canvas(viewport->widget, NULL);
    const double board_size = CARD_BOARD * canvas.text_size;
    const double padding = CARD_PADDING * canvas.text_size;

    g_autofree char *text = card_text(scene, side, node);
    const ScTextStyle style = {.align_x = 0.5, .max_width = board_size};
    const ScSize size = {
        .width = board_size + 2 * padding,
        .height = board_size + 3 * padding + sc_canvas_measure(&canvas, text, &style).height,
    };
    const double gap = padding + ring_radius(scene, &camera, canvas.text_size);
    const ScBox card = place_card(size, sc_scene_spot(scene, &camera, node), gap, sc_widget_box(viewport->widget));

    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, sc_box_inset(card, -1));
    canvas.cr = cr;
    sc_canvas_fill_box(&canvas, sc_box_inset(card, -1), padding + 1, canvas.theme->node);
    sc_canvas_fill_box(&canvas, card, padding, canvas.theme->paper);

    const ScBox board = {.x = card.x + padding, .y = card.y + padding, .width = board_size, .height = board_size};
    sc_board_draw_state(&canvas, scene->space->level, sc_space_state(scene->space, node), board);
    sc_canvas_text(&canvas, text, card.x + card.width / 2, card.y + board_size + 2 * padding, &style);
}
