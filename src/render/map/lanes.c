/* Lays each arrow along the cheapest free lanes between its cards. Two arrows never share a lane, and meet only where
 * both go straight. A label takes a point of its arrow, which no later arrow may cross. */
#include <math.h>

#include "render/map/parts.h"

/* Beside 1 for a step. */
#define BEND_COST 3.0F
#define CROSSING_COST 4.0F
#define OFF_CENTRE_COST 0.25F
#define CROWDING_COST 0.3F
#define FAILURE_COST 120.0

typedef enum { RIGHT, DOWN, LEFT, UP, N_HEADINGS } Heading;

/* What may not run through a point. */
typedef enum { ACROSS = 1, UPRIGHT = 2, CLOSED = ACROSS | UPRIGHT } Taken;

#define NO_CARD G_MAXUINT8
#define NO_STATE G_MAXUINT

/* A state of the search is a point times N_HEADINGS, plus the heading on arrival there. */
typedef struct {
    const ScCanvas *canvas;
    const ScMap *map;
    guint width, n_points;
    guint8 *card_at;
    guint8 *taken;
    float *costs;
    guint *earlier;
} Lanes;

static Taken axis_of(Heading heading) {
    return heading % 2 == 0 ? ACROSS : UPRIGHT;
}

/* FALSE at the border. The outermost points are no lanes, but they may belong to a card. */
static gboolean step_from(const Lanes *lanes, guint point, Heading heading, guint *next) {
    static const int right[] = {1, 0, -1, 0};
    static const int down[] = {0, 1, 0, -1};
    const int column = (int)(point % lanes->width) + right[heading];
    const int row = (int)(point / lanes->width) + down[heading];
    if (column < 0 || column >= (int)lanes->width || row < 1 || row >= (int)lanes->map->grid.height)
        return FALSE;

    *next = row * lanes->width + column;
    return lanes->card_at[*next] != NO_CARD || (column > 0 && column + 1 < (int)lanes->width);
}

static ScSpot spot_of(const Lanes *lanes, guint point) {
    const guint row = point / lanes->width;
    return sc_map_spot(&lanes->map->grid, point % lanes->width, row);
}

/* For leaving or entering a card at a point of its rim; infinite at a corner. */
static float port_cost(const Lanes *lanes, guint point, Heading heading) {
    const ScBox cell = sc_map_cell(&lanes->map->grid, lanes->map->cells[lanes->card_at[point]]);
    const guint row = point / lanes->width;
    const gboolean is_sideways = axis_of(heading) == ACROSS;
    const double half = (is_sideways ? cell.height : cell.width) / 2;
    const double off = fabs(is_sideways ? row - cell.y - half : point % lanes->width - cell.x - half);

    return off < half ? OFF_CENTRE_COST * (float)off : INFINITY;
}

/* A line that runs right beside another leaves less room for labels. */
static float crowding_cost(const Lanes *lanes, guint point, Heading heading) {
    float cost = 0;
    for (guint turn = 1; turn < N_HEADINGS; turn += 2) {
        guint beside = 0;
        if (step_from(lanes, point, (heading + turn) % N_HEADINGS, &beside) &&
            (lanes->taken[beside] & axis_of(heading) || lanes->card_at[beside] != NO_CARD))
            cost += CROWDING_COST;
    }

    return cost;
}

static void reach(Lanes *lanes, GArray *queue, guint state, guint earlier, float cost) {
    if (cost >= lanes->costs[state])
        return;

    lanes->costs[state] = cost;
    lanes->earlier[state] = earlier;
    g_array_append_val(queue, state);
}

static void go_on(Lanes *lanes, GArray *queue, guint state, Heading heading, guint goal) {
    const guint point = state / N_HEADINGS;
    const gboolean turns = heading != state % N_HEADINGS;
    const gboolean is_on_card = lanes->card_at[point] != NO_CARD;
    guint next = 0;
    if (turns && (is_on_card || lanes->taken[point]))
        return;
    if (!step_from(lanes, point, heading, &next) || lanes->taken[next] & axis_of(heading))
        return;

    float cost = lanes->costs[state] + 1 + BEND_COST * (float)turns;
    if (lanes->card_at[next] == NO_CARD)
        cost += crowding_cost(lanes, next, heading) + CROSSING_COST * (float)(lanes->taken[next] != 0);
    else if (lanes->card_at[next] == goal)
        cost += port_cost(lanes, next, heading) + BEND_COST * (float)turns;
    else
        return;

    reach(lanes, queue, next * N_HEADINGS + heading, state, cost);
}

/* The last state of the cheapest way, or NO_STATE. A state is visited again whenever a cheaper way reaches it. */
static guint search(Lanes *lanes, const ScMapArrow *arrow) {
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint state = 0; state < lanes->n_points * N_HEADINGS; state++) {
        const guint point = state / N_HEADINGS;
        lanes->costs[state] = INFINITY;
        if (lanes->card_at[point] == arrow->from && !lanes->taken[point])
            reach(lanes, queue, state, NO_STATE, port_cost(lanes, point, state % N_HEADINGS));
    }

    guint best = NO_STATE;
    for (guint i = 0; i < queue->len; i++) {
        const guint state = g_array_index(queue, guint, i);
        if (best != NO_STATE && lanes->costs[state] >= lanes->costs[best])
            continue;

        if (lanes->card_at[state / N_HEADINGS] == arrow->to) {
            best = state;
            continue;
        }

        for (Heading heading = 0; heading < N_HEADINGS; heading++)
            if (heading != (state + 2) % N_HEADINGS)
                go_on(lanes, queue, state, heading, arrow->to);
    }

    return best;
}

/* The states from the tail to the tip. */
static GArray *trace_back(const Lanes *lanes, guint last) {
    GArray *path = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint state = last; state != NO_STATE; state = lanes->earlier[state])
        g_array_prepend_val(path, state);

    return path;
}

/* The room that a line through a point takes, or the head of an arrow that passes it last. */
static ScBox box_of_point(const Lanes *lanes, guint point, Taken axis) {
    const ScSize step = lanes->map->grid.step;
    const double thickness = 0.62 * lanes->canvas->text_size;

    if (axis == ACROSS)
        return sc_box_around(spot_of(lanes, point), (ScSize){step.width, thickness});
    return sc_box_around(spot_of(lanes, point), (ScSize){thickness, step.height});
}

static gboolean is_free_for_label(const Lanes *lanes, ScBox box) {
    const ScMap *map = lanes->map;
    if (box.x < 0 || box.x + box.width > sc_map_grid_size(&map->grid).width)
        return FALSE;

    for (guint card = 0; card < map->n_cards; card++)
        if (sc_boxes_overlap(box, sc_box_inset(sc_map_card(map, card), -0.1 * lanes->canvas->text_size)))
            return FALSE;

    for (guint i = 0; i < map->arrows->len; i++) {
        const GArray *corners = sc_map_arrow(map, i)->corners;
        if (corners && sc_boxes_overlap(box, sc_map_arrow(map, i)->label))
            return FALSE;

        for (guint corner = 1; corners && corner < corners->len; corner++) {
            ScSpot from = g_array_index(corners, ScSpot, corner - 1);
            ScSpot to = g_array_index(corners, ScSpot, corner);
            const gboolean is_last = corner + 1 == corners->len;
            if (sc_box_clip(sc_box_inset(box, -(is_last ? 0.42 : 0.3) * lanes->canvas->text_size), &from, &to))
                return FALSE;
        }
    }

    return TRUE;
}

/* As near to the tail as it fits, where a reader looks for it. The last point before the tip is the head's. */
static gboolean place_label(const Lanes *lanes, const GArray *path, ScMapArrow *arrow) {
    const double em = lanes->canvas->text_size;
    g_autofree char *text = sc_arrow_label(arrow);
    const ScSize size = {sc_canvas_measure(lanes->canvas, text, &(ScTextStyle){.bold = TRUE}).width + 0.3 * em,
                         1.12 * em};

    /* A wide label may need the place between two points. */
    for (guint half = 2; half + 4 < 2 * path->len; half++) {
        const ScSpot from = spot_of(lanes, g_array_index(path, guint, half / 2) / N_HEADINGS);
        const ScSpot to = spot_of(lanes, g_array_index(path, guint, (half + 1) / 2) / N_HEADINGS);

        arrow->label = sc_box_around((ScSpot){(from.x + to.x) / 2, (from.y + to.y) / 2}, size);
        if (is_free_for_label(lanes, arrow->label))
            return TRUE;
    }

    return FALSE;
}

static void take_label(Lanes *lanes, ScBox label) {
    const double margin = lanes->map->grid.step.height + lanes->canvas->text_size;

    for (guint row = 0; row <= lanes->map->grid.height; row++) {
        const double y = sc_map_spot(&lanes->map->grid, 0, row).y;
        if (y < label.y - margin || y > label.y + label.height + margin)
            continue;

        for (guint column = 0; column < lanes->width; column++) {
            const guint point = row * lanes->width + column;
            for (Taken axis = ACROSS; axis <= UPRIGHT; axis++)
                if (sc_boxes_overlap(label, box_of_point(lanes, point, axis)))
                    lanes->taken[point] |= axis;
        }
    }
}

static void take_path(Lanes *lanes, const GArray *path, ScMapArrow *arrow) {
    arrow->corners = g_array_new(FALSE, FALSE, sizeof(ScSpot));

    for (guint i = 0; i < path->len; i++) {
        const guint state = g_array_index(path, guint, i);
        const guint next = g_array_index(path, guint, MIN(i + 1, path->len - 1));
        lanes->taken[state / N_HEADINGS] |= axis_of(state % N_HEADINGS) | axis_of(next % N_HEADINGS);

        const ScSpot spot = spot_of(lanes, state / N_HEADINGS);
        if (i == 0 || i + 1 == path->len || state % N_HEADINGS != next % N_HEADINGS)
            g_array_append_val(arrow->corners, spot);
    }

    take_label(lanes, arrow->label);
}

/* Where the label does not fit on the cheapest way, that way's first step is closed and another is sought. */
static double lay_arrow(Lanes *lanes, ScMapArrow *arrow) {
    enum { MOST_TRIES = 6 };
    g_autofree guint8 *open = g_memdup2(lanes->taken, lanes->n_points);

    for (guint tries = 0; tries < MOST_TRIES; tries++) {
        const guint last = search(lanes, arrow);
        if (last == NO_STATE)
            break;

        g_autoptr(GArray) path = trace_back(lanes, last);
        if (place_label(lanes, path, arrow)) {
            memcpy(lanes->taken, open, lanes->n_points);
            take_path(lanes, path, arrow);
            return lanes->costs[last];
        }

        lanes->taken[g_array_index(path, guint, 0) / N_HEADINGS] = CLOSED;
    }

    memcpy(lanes->taken, open, lanes->n_points);
    return FAILURE_COST *
           (arrow->kind == SC_ARROW_OPTIMAL ? 10 : 1 + 3.0 * arrow->count / MAX(lanes->map->strongest, 1));
}

static void mark_cards(Lanes *lanes) {
    memset(lanes->card_at, NO_CARD, lanes->n_points);

    for (guint card = 0; card < lanes->map->n_cards; card++) {
        const ScBox cell = sc_map_cell(&lanes->map->grid, lanes->map->cells[card]);
        for (guint row = (guint)cell.y; row <= cell.y + cell.height; row++)
            memset(lanes->card_at + (gsize)row * lanes->width + (guint)cell.x, (int)card, (guint)cell.width + 1);
    }
}

static gboolean goes_first(const ScMap *map, const ScMapArrow *arrow) {
    const guint first = MIN(map->cells[arrow->from], map->cells[arrow->to]);
    const guint second = MAX(map->cells[arrow->from], map->cells[arrow->to]);
    const gboolean are_side_by_side = second == first + 1 && second % map->grid.columns != 0;

    return arrow->kind == SC_ARROW_OPTIMAL || are_side_by_side || second == first + map->grid.columns;
}

double sc_map_lay_arrows(const ScCanvas *canvas, ScMap *map) {
    const guint width = map->grid.width + 1;
    const guint n_points = width * (map->grid.height + 1);
    g_autofree guint8 *card_at = g_new(guint8, n_points);
    g_autofree guint8 *taken = g_new0(guint8, n_points);
    g_autofree float *costs = g_new(float, (gsize)n_points *N_HEADINGS);
    g_autofree guint *earlier = g_new(guint, (gsize)n_points * N_HEADINGS);
    Lanes lanes = {
        .canvas = canvas,
        .map = map,
        .width = width,
        .n_points = n_points,
        .card_at = card_at,
        .taken = taken,
        .costs = costs,
        .earlier = earlier,
    };
    mark_cards(&lanes);

    for (guint i = 0; i < map->arrows->len; i++)
        g_clear_pointer(&sc_map_arrow(map, i)->corners, g_array_unref);

    /* Arrows between neighbours go first, since the others have more ways to choose from. */
    double cost = 0;
    for (guint i = 0; i < map->arrows->len; i++)
        if (goes_first(map, sc_map_arrow(map, i)))
            cost += lay_arrow(&lanes, sc_map_arrow(map, i));

    for (guint i = 0; i < map->arrows->len; i++)
        if (!goes_first(map, sc_map_arrow(map, i)))
            cost += lay_arrow(&lanes, sc_map_arrow(map, i));

    return cost;
}
