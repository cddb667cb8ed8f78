/* The layers of sc_network_draw, and the sizes that the legend repeats. */
#pragma once

#include "render/marks.h"
#include "render/network.h"
#include "render/pen.h"
#include "render/room.h"

typedef struct {
    const ScCanvas *canvas;
    const ScScene *scene;
    const ScCamera *camera;
    const ScSide *side;
    double stroke;
    double radius;         /* Of an ordinary node. */
    double node_opacity;   /* Falls where nodes are drawn larger than their room, so that density shows. */
    double left_out_nodes; /* The share of ordinary ones that a bitmap does without. */
    GArray *trace;         /* If set, it gets the shapes, and nothing is drawn. */
} ScNetworkDrawing;

static inline ScSpot sc_network_spot(const ScNetworkDrawing *drawing, ScNode node) {
    return sc_scene_spot(drawing->scene, drawing->camera, node);
}

/* Does nothing for a node that is hidden or out of sight. */
void sc_network_mark(const ScNetworkDrawing *drawing, ScNode node, ScMark mark, double radius, ScColor color);

/* For the network's box, or for its trace. */
ScPen sc_network_pen(const ScNetworkDrawing *drawing, gboolean bitmap);

void sc_network_line(const ScNetworkDrawing *drawing, ScSpot from, ScSpot to, ScColor color, double width);

/* An arrowhead of this width in the middle of a line, if the line is long enough for it. */
void sc_network_head(const ScNetworkDrawing *drawing, ScSpot from, ScSpot to, double width, ScColor color);

void sc_draw_areas(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera);
void sc_draw_optimal_band(const ScNetworkDrawing *drawing, ScPen *pen);
void sc_draw_dead_ends(const ScNetworkDrawing *drawing, ScPen *pen);
void sc_draw_directions(const ScNetworkDrawing *drawing);
gboolean sc_scene_shows_directions(const ScScene *scene);
void sc_draw_states(const ScNetworkDrawing *drawing, ScPen *pen);
void sc_draw_optimal_under(const ScNetworkDrawing *drawing, ScPen *pen);
void sc_draw_flow(const ScNetworkDrawing *drawing);
void sc_draw_optimal_over(const ScNetworkDrawing *drawing);
void sc_draw_valued_moves(const ScNetworkDrawing *drawing);
void sc_draw_valued_states(const ScNetworkDrawing *drawing, ScPen *pen);
void sc_draw_given_up(const ScNetworkDrawing *drawing);
void sc_draw_highlights(const ScNetworkDrawing *drawing);
void sc_draw_axis(const ScNetworkDrawing *drawing);
void sc_draw_labels(const ScNetworkDrawing *drawing);

/* The room of the camera's box, in which the network has taken what its words and boards need. */
ScRoom sc_network_room(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera);

/* What stands beside the narrows. The caller frees it. */
char *sc_narrows_text(const ScScene *scene);

/* The point deepest in a region's area. FALSE if it has none. */
gboolean sc_area_heart(const ScScene *scene, guint region, ScPoint *heart);
ScColor sc_area_color(const ScTheme *theme, guint region);

/* In text sizes, at the bottom of the camera's box. */
#define SC_AXIS_HEIGHT 2.9

/* Radii, in strokes. */
#define SC_START_RADIUS 7.0
#define SC_FINAL_RADIUS 3.0
#define SC_ROUTE_END_RADIUS 4.0
#define SC_BOTTLENECK_RADIUS 4.6

/* Between states, in strokes. */
#define SC_LEAST_GAP_FOR_HEADS 3.0

/* Widths, in strokes. */
#define SC_OPTIMAL_BAND_WIDTH 9.0
#define SC_SOLUTION_WIDTH 1.3

/* Whether the optimal paths are a pale band under the routes, with one of them drawn on top. */
gboolean sc_optimal_is_band(const ScScene *scene);
ScColor sc_optimal_band_color(const ScTheme *theme);

ScColor sc_dead_state_color(const ScScene *scene, const ScTheme *theme);
/* Of a fatal move in the network, and not in the routes. */
ScColor sc_fatal_move_color(const ScScene *scene, const ScTheme *theme);
ScColor sc_direction_color(const ScScene *scene, const ScTheme *theme);

/* Whether a band's colour tells that its move is fatal or lies in a dead end. */
gboolean sc_bands_show_dead_ends(const ScScene *scene);

/* Whether states or moves are drawn again over the routes, for their colour or size. */
gboolean sc_values_lie_on_top(const ScScene *scene);
double sc_sized_radius(guint tone, double stroke);
double sc_sized_width(guint tone, double stroke);

double sc_band_width(const ScScene *scene, double weight, double stroke);
ScColor sc_band_color(const ScScene *scene, const ScTheme *theme, const ScBand *band);
double sc_given_up_radius(const ScScene *scene, guint count, double stroke);

/* What the placing and the drawing of annotations share. `annotations` holds ScAnnotations. */
ScTextStyle sc_label_style(const ScCanvas *canvas);
void sc_annotations_take_room(const ScScene *scene, const GArray *annotations, const ScCamera *camera, ScRoom *room);
