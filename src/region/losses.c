#include "region/losses.h"

#include "route/loss.h"

/* An attempt's point of no return. */
typedef struct {
    ScNode from, to;
    guint region;
    char *words;
} Loss;

static void clear_loss(Loss *loss) {
    g_free(loss->words);
}

static void add_loss(GArray *losses, const ScRegions *regions, const ScRoute *route) {
    const ScSpace *space = regions->space;
    const guint step = sc_route_loss(space, route).no_return;
    if (step == 0)
        return;

    Loss loss = {.from = route->nodes[step - 1], .to = route->nodes[step]};
    loss.region = regions->region_of[loss.from];
    loss.words = sc_level_move_words(space->level, sc_space_state(space, loss.from), route->attempt->moves[step - 1]);
    g_array_append_val(losses, loss);
}

static int by_move(gconstpointer first, gconstpointer second) {
    const Loss *a = first;
    const Loss *b = second;

    if (a->region != b->region)
        return a->region < b->region ? -1 : 1;
    return strcmp(a->words, b->words);
}

static int by_move_and_state(gconstpointer first, gconstpointer second) {
    const Loss *a = first;
    const Loss *b = second;

    if (by_move(a, b) != 0)
        return by_move(a, b);
    return (a->from > b->from) - (a->from < b->from);
}

typedef struct {
    const Loss *first;
    guint length;
} Run;

/* The longest stretch of equals within a sorted one. */
static Run longest_run(Run all, GCompareFunc compare) {
    Run longest = {.first = all.first};
    Run run = longest;

    for (const Loss *loss = all.first; loss < all.first + all.length; loss++) {
        if (compare(run.first, loss) != 0)
            run = (Run){.first = loss};
        if (++run.length > longest.length)
            longest = run;
    }

    return longest;
}

void sc_traffic_count_losses(ScTraffic *traffic, const ScRegions *regions, const ScRoutes *routes) {
    if (!routes || !regions->space->level->puzzle->rules.can_lose)
        return;

    g_autoptr(GArray) losses = g_array_new(FALSE, FALSE, sizeof(Loss));
    g_array_set_clear_func(losses, (GDestroyNotify)clear_loss);
    for (const ScRoute *route = routes->routes; route < routes->routes + routes->n_routes; route++)
        if (route->attempt->valid)
            add_loss(losses, regions, route);
    if (losses->len == 0)
        return;

    traffic->n_lost = losses->len;
    for (guint i = 0; i < losses->len; i++)
        traffic->uses[g_array_index(losses, Loss, i).region].lost++;

    g_array_sort(losses, by_move_and_state);
    const Run move = longest_run((Run){.first = (const Loss *)losses->data, .length = losses->len}, by_move);
    const Loss *usual = longest_run(move, by_move_and_state).first;
    traffic->worst_move = (ScWorstMove){.from = usual->from, .to = usual->to, .attempts = move.length};

    if (sc_region_is_dead(regions, regions->region_of[usual->to]))
        traffic->uses[regions->region_of[usual->to]].typical = usual->to;
}
