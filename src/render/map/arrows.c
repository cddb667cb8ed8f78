/* Which crossings between regions become arrows. */
#include <math.h>

#include "render/map/parts.h"

/* Beyond the optimal way, a map takes about so many arrows for each card. */
#define ARROWS_PER_CARD 1.15

/* An arrow of less than this share of the attempts is weak. */
#define LEAST_SHARE 0.05

static gboolean is_farther(const ScTraffic *traffic, guint region, guint than) {
    if (region == traffic->n_regions || than == traffic->n_regions)
        return region < than;

    const ScRegionUse *a = &traffic->uses[region];
    const ScRegionUse *b = &traffic->uses[than];
    if (a->nearest != b->nearest)
        return a->nearest > b->nearest;

    /* Where no way to the goal is known, neither has a mean. */
    if (islessgreater(a->mean_distance, b->mean_distance))
        return a->mean_distance > b->mean_distance;

    return region < than;
}

static ScArrowKind kind_of(const ScScene *scene, const ScCrossing *crossing) {
    const ScTraffic *traffic = scene->traffic;
    if (crossing->is_on_way && !scene->look.hide_optimal)
        return SC_ARROW_OPTIMAL;
    if (sc_region_is_dead(scene->regions, crossing->to))
        return SC_ARROW_FATAL;
    if (!scene->routes || crossing->to == traffic->n_regions)
        return SC_ARROW_OTHER;

    const guint may_be_closer = crossing->made_closer + crossing->made_unknown;
    return 2 * may_be_closer < crossing->made ? SC_ARROW_AWAY : SC_ARROW_OTHER;
}

/* Without routes, a border that can be crossed both ways is one arrow, towards the goal. */
static gboolean is_worth_an_arrow(const ScScene *scene, const ScCrossing *crossing) {
    if (crossing->is_on_way && !scene->look.hide_optimal)
        return TRUE;
    if (scene->routes)
        return crossing->attempts > 0 && crossing->to < sc_map_count_cards(scene);

    const ScCrossing *back = sc_traffic_crossing(scene->traffic, crossing->to, crossing->from);
    if (back && back->is_on_way && !scene->look.hide_optimal)
        return FALSE;

    return !back || is_farther(scene->traffic, crossing->from, crossing->to);
}

static int by_importance(gconstpointer first, gconstpointer second) {
    const ScMapArrow *a = first;
    const ScMapArrow *b = second;

    if ((a->kind == SC_ARROW_OPTIMAL) != (b->kind == SC_ARROW_OPTIMAL))
        return a->kind == SC_ARROW_OPTIMAL ? -1 : 1;
    return (a->count < b->count) - (a->count > b->count);
}

static GArray *list_candidates(const ScScene *scene) {
    GArray *arrows = g_array_new(FALSE, FALSE, sizeof(ScMapArrow));

    for (guint i = 0; i < scene->traffic->crossings->len; i++) {
        const ScCrossing *crossing = &g_array_index(scene->traffic->crossings, ScCrossing, i);
        const ScMapArrow arrow = {
            .from = crossing->from,
            .to = crossing->to,
            .count = scene->routes ? crossing->attempts : crossing->moves,
            .kind = kind_of(scene, crossing),
        };
        if (is_worth_an_arrow(scene, crossing))
            g_array_append_val(arrows, arrow);
    }

    g_array_sort(arrows, by_importance);
    return arrows;
}

/* Arrows of equal count are all drawn or all left out. */
static guint least_count(const ScMap *map, const GArray *candidates) {
    guint n_optimal = 0;
    for (guint i = 0; i < candidates->len; i++)
        n_optimal += g_array_index(candidates, ScMapArrow, i).kind == SC_ARROW_OPTIMAL;

    const guint first_too_many = n_optimal + (guint)(ARROWS_PER_CARD * map->n_cards);
    const guint weak = (guint)(LEAST_SHARE * map->scene->traffic->n_attempts);
    if (first_too_many >= candidates->len)
        return weak;

    return MAX(weak, g_array_index(candidates, ScMapArrow, first_too_many).count + 1);
}

void sc_map_leave_out(ScMap *map, guint count) {
    map->n_left_out++;
    map->strongest_left_out = MAX(map->strongest_left_out, count);
}

void sc_map_choose_arrows(ScMap *map) {
    g_autoptr(GArray) candidates = list_candidates(map->scene);
    const guint least = least_count(map, candidates);

    /* However weak it is, every card keeps the strongest arrow that leads to it, or without routes that touches it. */
    g_autofree guint8 *is_joined = g_new0(guint8, map->n_cards);
    is_joined[map->scene->regions->region_of[SC_START_NODE]] = map->scene->routes != NULL;

    for (guint i = 0; i < candidates->len; i++) {
        const ScMapArrow *arrow = &g_array_index(candidates, ScMapArrow, i);
        const gboolean joins = !is_joined[arrow->to] || (!map->scene->routes && !is_joined[arrow->from]);
        const gboolean is_into_goal = arrow->to == map->scene->regions->count;
        const guint n_solved = map->scene->traffic->n_solved;
        const gboolean is_strong =
            arrow->count >= least || (is_into_goal && n_solved > 0 && 10 * arrow->count >= n_solved);
        if (arrow->kind != SC_ARROW_OPTIMAL && !is_strong && !joins) {
            sc_map_leave_out(map, arrow->count);
            continue;
        }

        is_joined[arrow->to] = TRUE;
        is_joined[arrow->from] |= !map->scene->routes;
        map->strongest = MAX(map->strongest, arrow->count);
        g_array_append_vals(map->arrows, arrow, 1);
    }
}

ScColor sc_arrow_color(const ScTheme *theme, ScArrowKind kind) {
    if (kind == SC_ARROW_OPTIMAL)
        return theme->final;
    if (kind == SC_ARROW_FATAL)
        return theme->error;
    if (kind == SC_ARROW_AWAY)
        return sc_color_mix(theme->flow, theme->heavy_flow, 0.6);

    return sc_color_mix(theme->paper, theme->node, 0.85);
}

/* Thousands are shortened, to fit between two cards. */
char *sc_arrow_label(const ScMapArrow *arrow) {
    if (arrow->count >= 999500)
        return g_strdup_printf("%uM", (arrow->count + 500000) / 1000000);
    if (arrow->count >= 10000)
        return g_strdup_printf("%uk", (arrow->count + 500) / 1000);

    return g_strdup_printf("%u", arrow->count);
}
