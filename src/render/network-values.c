/* States and moves that are drawn over the routes, because their colour or size tells something. */
#include <math.h>

#include "render/network-parts.h"

gboolean sc_values_lie_on_top(const ScScene *scene) {
    const ScQuantity color = scene->color.quantity;
    return sc_quantity_is_about_routes(color) || color == SC_QUANTITY_COLUMN ||
           scene->size.quantity != SC_QUANTITY_NONE;
}

static double share_of(guint tone) {
    return (MAX(tone, 1) - 1.0) / (SC_N_TONES - 2);
}

/* The area grows evenly. */
double sc_sized_radius(guint tone, double stroke) {
    return stroke * sqrt(1 + 35 * share_of(tone));
}

double sc_sized_width(guint tone, double stroke) {
    return stroke * (0.6 + 6 * share_of(tone));
}

typedef struct {
    ScNode node;
    guint8 color, size;
} Dot;

/* Small dots lie on large ones, and strong colours on weak ones. */
static int in_drawing_order(gconstpointer first, gconstpointer second) {
    const Dot *a = first;
    const Dot *b = second;

    if (a->size != b->size)
        return b->size - a->size;
    if (a->color != b->color)
        return a->color - b->color;
    return (a->node > b->node) - (a->node < b->node);
}

static GArray *list_dots(const ScNetworkDrawing *drawing) {
    const ScScene *scene = drawing->scene;
    const ScBounds sight = sc_camera_bounds(drawing->camera, sc_sized_radius(SC_N_TONES - 1, drawing->stroke));
    g_autoptr(GArray) nodes = sc_scene_find(scene, &sight);

    GArray *dots = g_array_new(FALSE, FALSE, sizeof(Dot));
    for (guint i = 0; i < nodes->len; i++) {
        const ScNode node = g_array_index(nodes, ScNode, i);
        const Dot dot = {.node = node, .color = scene->color.tones[node], .size = scene->size.tones[node]};
        const guint8 telling = scene->size.quantity == SC_QUANTITY_NONE ? dot.color : dot.size;
        if (telling != SC_PLAIN_TONE && !scene->space->final[node])
            g_array_append_val(dots, dot);
    }

    g_array_sort(dots, in_drawing_order);
    return dots;
}

/* Without a pen, each gets a rim. */
void sc_draw_valued_states(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScTheme *theme = drawing->canvas->theme;
    g_autoptr(GArray) dots = list_dots(drawing);

    for (guint i = 0; i < dots->len; i++) {
        const Dot *dot = &g_array_index(dots, Dot, i);
        ScNib nib = {.shape = SC_PEN_DISCS, .color = theme->muted, .size = drawing->radius, .weight = 1};
        if (dot->color != SC_PLAIN_TONE)
            nib.color = sc_scene_color(drawing->scene, theme, dot->color);
        if (dot->size != SC_PLAIN_TONE)
            nib.size = sc_sized_radius(dot->size, drawing->stroke);
        else if (!pen)
            nib.size = fmax(1.3 * drawing->radius, 2 * drawing->stroke);

        if (!pen) {
            sc_network_mark(drawing, dot->node, SC_MARK_DISC, nib.size, nib.color);
            continue;
        }

        if (i == 0 || dot->size != dot[-1].size || dot->color != dot[-1].color)
            sc_pen_use(pen, nib);
        sc_pen_dot(pen, sc_network_spot(drawing, dot->node));
    }
}

static guint tone_of_move(const ScScale *scale, const ScPlacedValue *move) {
    if (!scale->moves)
        return SC_PLAIN_TONE;

    const ScPlacedValue *found = sc_placed_value_find(scale->moves, move->from, move->to);
    return found ? sc_scale_tone(scale, found->value) : SC_PLAIN_TONE;
}

/* Each keeps to its right, so that a move and its undoing lie side by side. */
static void draw_move(const ScNetworkDrawing *drawing, const ScPlacedValue *move) {
    const ScScene *scene = drawing->scene;
    ScSpot from = sc_network_spot(drawing, move->from);
    ScSpot to = sc_network_spot(drawing, move->to);
    const double length = hypot(to.x - from.x, to.y - from.y);
    if (!sc_scene_shows(scene, move->from) || !sc_scene_shows(scene, move->to) || length == 0)
        return;

    const guint tone = tone_of_move(&scene->color, move);
    const guint size = tone_of_move(&scene->size, move);
    const ScTheme *theme = drawing->canvas->theme;
    const ScColor color = tone == SC_PLAIN_TONE ? theme->muted : sc_scene_color(scene, theme, tone);
    const double width = size == SC_PLAIN_TONE ? 1.4 * drawing->stroke : sc_sized_width(size, drawing->stroke);

    if (drawing->trace) {
        sc_trace_link(drawing->trace, SC_TRACE_ARROW, from, to, color, width);
        return;
    }

    const ScSpot aside = {(from.y - to.y) * width / 2 / length, (to.x - from.x) * width / 2 / length};
    if (!sc_box_clip(sc_box_inset(drawing->camera->box, -10 * drawing->stroke), &from, &to))
        return;

    from = (ScSpot){from.x + aside.x, from.y + aside.y};
    to = (ScSpot){to.x + aside.x, to.y + aside.y};
    sc_canvas_line(drawing->canvas, from.x, from.y, to.x, to.y, color, width);
    sc_network_head(drawing, from, to, width + 3 * drawing->stroke, color);
}

void sc_draw_valued_moves(const ScNetworkDrawing *drawing) {
    const ScScene *scene = drawing->scene;
    const GArray *moves = scene->color.moves ? scene->color.moves : scene->size.moves;

    for (guint i = 0; moves && i < moves->len; i++)
        draw_move(drawing, &g_array_index(moves, ScPlacedValue, i));
}
