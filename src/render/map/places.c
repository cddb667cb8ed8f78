/* Puts the cards into cells, so that arrows are short and straight, and the goal lies to the right. The search swaps
 * two cells again and again, and takes a worse result too while that is within a threshold, which falls to nothing. */
#include <math.h>

#include "base/random.h"
#include "render/map/parts.h"

enum { SWAPS_PER_CARD = 350, N_KEPT_COSTS = 1024 };

#define FIRST_THRESHOLD 2.5

/* In steps from one cell to the next, for an arrow of full strength. */
#define BEND_COST 0.7
#define CROSSING_COST 0.5
#define BACKWARD_COST 1.5
#define DISORDER_COST 0.35
#define GOAL_COST 6.0

typedef struct {
    int column, row;
} Place;

static Place place_of(const ScMap *map, guint card) {
    return (Place){(int)(map->cells[card] % map->grid.columns), (int)(map->cells[card] / map->grid.columns)};
}

static double strength_of(const ScMap *map, const ScMapArrow *arrow) {
    if (arrow->kind == SC_ARROW_OPTIMAL)
        return 1.6;

    return 0.4 + 0.6 * arrow->count / MAX(map->strongest, 1);
}

static double arrow_cost(const ScMap *map, const ScMapArrow *arrow) {
    const Place from = place_of(map, arrow->from);
    const Place to = place_of(map, arrow->to);
    const int length = ABS(to.column - from.column) + ABS(to.row - from.row);

    double cost = length + (length > 1) * BEND_COST;
    if (arrow->kind == SC_ARROW_OPTIMAL && to.column < from.column)
        cost += BACKWARD_COST;

    return strength_of(map, arrow) * cost;
}

static int side_of(Place a, Place b, Place point) {
    const int area = (b.column - a.column) * (point.row - a.row) - (b.row - a.row) * (point.column - a.column);
    return (area > 0) - (area < 0);
}

static gboolean arrows_cross(const Place *places, const ScMapArrow *first, const ScMapArrow *second) {
    const Place a = places[first->from];
    const Place b = places[first->to];
    const Place c = places[second->from];
    const Place d = places[second->to];

    return side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0;
}

/* A region that is nearer to the goal should not stand left of one that is farther. */
static double disorder_cost(const ScMap *map, const Place *places) {
    const ScTraffic *traffic = map->scene->traffic;
    double cost = 0;

    for (guint near = 0; near < traffic->n_regions; near++)
        for (guint far = 0; far < traffic->n_regions; far++)
            if (traffic->uses[near].nearest < traffic->uses[far].nearest && places[near].column < places[far].column &&
                !sc_region_is_dead(map->scene->regions, far))
                cost += DISORDER_COST;

    if (map->n_cards > traffic->n_regions)
        cost += GOAL_COST * ((int)map->grid.columns - 1 - places[traffic->n_regions].column);

    /* A reader begins at the top left. */
    const Place start = places[map->scene->regions->region_of[SC_START_NODE]];
    return cost + 0.15 * start.column + 0.05 * start.row;
}

static double total_cost(const ScMap *map) {
    Place places[SC_MAX_REGIONS + 1] = {0};
    for (guint card = 0; card < map->n_cards; card++)
        places[card] = place_of(map, card);

    double cost = disorder_cost(map, places);
    for (guint i = 0; i < map->arrows->len; i++) {
        cost += arrow_cost(map, sc_map_arrow(map, i));
        for (guint j = 0; j < i; j++)
            cost += CROSSING_COST * arrows_cross(places, sc_map_arrow(map, i), sc_map_arrow(map, j));
    }

    return cost;
}

/* Most swaps are taken back, so the search tries the same placings again and again. */
typedef struct {
    gboolean is_known;
    guint cells[SC_MAX_REGIONS + 1];
    double cost;
} KeptCost;

static double recall_cost(const ScMap *map, KeptCost *kept) {
    guint hash = 0;
    for (guint card = 0; card < map->n_cards; card++)
        hash = 37 * hash + map->cells[card];

    KeptCost *slot = &kept[(hash ^ hash >> 13) % N_KEPT_COSTS];
    const gsize size = map->n_cards * sizeof *map->cells;
    if (!slot->is_known || memcmp(slot->cells, map->cells, size) != 0) {
        slot->is_known = TRUE;
        slot->cost = total_cost(map);
        memcpy(slot->cells, map->cells, size);
    }

    return slot->cost;
}

static void swap_cells(ScMap *map, guint first, guint second) {
    for (guint card = 0; card < map->n_cards; card++) {
        if (map->cells[card] == first)
            map->cells[card] = second;
        else if (map->cells[card] == second)
            map->cells[card] = first;
    }
}

double sc_map_place_cards(ScMap *map, guint64 seed) {
    const guint n_cells = map->grid.columns * map->grid.rows;
    const guint n_swaps = SWAPS_PER_CARD * map->n_cards;
    ScRandom random = {seed};
    for (guint card = 0; card < map->n_cards; card++)
        map->cells[card] = card;

    g_autofree KeptCost *kept = g_new0(KeptCost, N_KEPT_COSTS);
    double cost = total_cost(map);
    for (guint swap = 0; swap < n_swaps; swap++) {
        const guint first = map->cells[sc_random_below(&random, map->n_cards)];
        const guint second = sc_random_below(&random, n_cells);
        swap_cells(map, first, second);

        const double swapped = recall_cost(map, kept);
        if (swapped <= cost + FIRST_THRESHOLD * fmax(1 - 1.2 * swap / n_swaps, 0))
            cost = swapped;
        else
            swap_cells(map, first, second);
    }

    return cost;
}
