/* What a map shows, in sentences. */
#include <math.h>

#include "base/error.h"
#include "render/map/parts.h"

#define NEARLY_ALL 0.8
#define FEW 0.7

/* Of all time. A detour below it would round to nothing. */
#define LEAST_SHARE 0.005

/* In letters. A longer name would bury the rest of its sentence. */
enum { LONGEST_INNER_NAME = 32 };

static char *whole_name(const ScScene *scene, guint region) {
    g_autofree char *name = sc_region_name(scene->regions, region);
    return sc_keep_facts_whole(name);
}

static void say_outcome(const ScScene *scene, GString *out) {
    const ScTraffic *traffic = scene->traffic;
    const guint n = traffic->n_attempts;
    const char *format = SC_PLURAL("%u of %u attempt solved it", "%u of %u attempts solved it", n);
    if (scene->routes->plays->simulated)
        format = SC_PLURAL("%u of %u simulated attempt solved it", "%u of %u simulated attempts solved it", n);

    g_string_append_printf(out, format, traffic->n_solved, n);

    const gboolean can_be_optimal = traffic->n_solved > 0 && sc_distance_is_finite(scene->space->lsp);
    if (can_be_optimal && traffic->n_optimal == 0)
        g_string_append(out, _(", none by a shortest way"));
    else if (can_be_optimal)
        g_string_append_printf(out, _(", %u by a shortest way"), traffic->n_optimal);
    g_string_append_c(out, '.');
}

/* Of the regions that nearly all solvers passed, the one before which the most attempts dropped out. */
static void say_narrows(const ScScene *scene, GString *out) {
    const ScTraffic *traffic = scene->traffic;
    guint reached = traffic->n_attempts;
    guint greatest_loss = 0;
    guint narrows = 0;

    for (guint i = 1; i + 1 < traffic->way->len; i++) {
        const guint region = g_array_index(traffic->way, guint, i);
        if (traffic->uses[region].solved < NEARLY_ALL * traffic->n_solved)
            continue;

        const guint attempts = MIN(reached, traffic->uses[region].attempts);
        if (reached - attempts > greatest_loss) {
            greatest_loss = reached - attempts;
            narrows = region;
        }
        reached = attempts;
    }

    if (greatest_loss == 0 || traffic->uses[narrows].attempts > FEW * traffic->n_attempts)
        return;

    g_autofree char *name = whole_name(scene, narrows);
    if (traffic->uses[narrows].attempts == 0)
        g_string_append_printf(out, _(" None reached “%s”, on the optimal way."), name);
    else
        g_string_append_printf(out, _(" Only %u reached “%s”, on the optimal way."), traffic->uses[narrows].attempts,
                               name);
}

/* How many fewer of its attempts were solved than the level's share would have it. */
static double harm_of(const ScTraffic *traffic, const ScRegionUse *use) {
    return (double)use->attempts * traffic->n_solved / traffic->n_attempts - use->solved;
}

/* Of the regions off all optimal ways, the one that did the most harm, or if none did the one that took the most time.
 * -1 if nobody came to any. */
static int find_detour(const ScScene *scene) {
    const ScTraffic *traffic = scene->traffic;
    int worst = -1;
    double greatest = 0;

    for (guint region = 0; region < traffic->n_regions && traffic->way->len > 0; region++) {
        const ScRegionUse *use = &traffic->uses[region];
        if (sc_region_is_dead(scene->regions, region))
            continue;

        const double weight = harm_of(traffic, use) >= 1 ? harm_of(traffic, use) : use->share;
        if (!use->is_on_way && !use->has_optimal && use->share >= LEAST_SHARE && weight > greatest) {
            greatest = weight;
            worst = (int)region;
        }
    }

    return worst;
}

static void say_detour(const ScScene *scene, guint region, GString *out) {
    const ScRegionUse *use = &scene->traffic->uses[region];
    g_autofree char *name = whole_name(scene, region);
    const gboolean does_harm = harm_of(scene->traffic, use) >= 1;

    if (does_harm && g_utf8_strlen(name, -1) > LONGEST_INNER_NAME)
        g_string_append_printf(out, _(" Of %u who strayed into one region, %u still solved it: “%s”."), use->attempts,
                               use->solved, name);
    else if (does_harm)
        g_string_append_printf(out, _(" %u strayed into “%s”, and %u of them still solved it."), use->attempts, name,
                               use->solved);
    else if (scene->traffic->is_timed)
        g_string_append_printf(out, _(" %u made a detour through “%s” (%.0f%% of all time)."), use->attempts, name,
                               100 * use->share);
    else
        g_string_append_printf(out, _(" %u made a detour through “%s” (%.0f%% of all moves)."), use->attempts, name,
                               100 * use->share);
}

static void say_losses(const ScScene *scene, GString *out) {
    const ScTraffic *traffic = scene->traffic;
    const int detour = scene->space->optimal[SC_START_NODE] ? find_detour(scene) : -1;
    const int worst = sc_map_worst_region(traffic);

    if (detour >= 0)
        say_detour(scene, detour, out);
    if (worst < 0 || sc_region_is_dead(scene->regions, worst))
        return;

    g_autofree char *name = whole_name(scene, worst);
    if (worst == detour)
        g_string_append_printf(out, _(" %u gave up there."), traffic->uses[worst].given_up);
    else
        g_string_append_printf(out, _(" %u gave up in “%s”."), traffic->uses[worst].given_up, name);
}

char *sc_map_worst_move_words(const ScScene *scene) {
    const ScSpace *space = scene->space;
    const ScWorstMove *move = &scene->traffic->worst_move;

    return sc_level_move_words(space->level, sc_space_state(space, move->from),
                               sc_space_move(space, move->from, move->to));
}

static void say_dead_ends(const ScScene *scene, GString *out) {
    const ScTraffic *traffic = scene->traffic;
    g_autofree char *move = sc_map_worst_move_words(scene);
    g_autofree char *name = whole_name(scene, scene->regions->region_of[traffic->worst_move.from]);
    g_string_append_printf(out,
                           SC_PLURAL(" %u was lost for good in a dead end, %u by “%s” in “%s”.",
                                     " %u were lost for good in a dead end, %u by “%s” in “%s”.", traffic->n_lost),
                           traffic->n_lost, traffic->worst_move.attempts, move, name);
}

static void say_way(const ScScene *scene, GString *out) {
    const guint count = scene->regions->count;
    g_string_append_printf(out, SC_PLURAL("The space has %u region.", "The space has %u regions.", count), count);

    guint n_passed = 0;
    for (guint region = 0; region < count; region++)
        n_passed += scene->traffic->uses[region].is_on_way;

    if (n_passed > 0)
        g_string_append_printf(out, _(" An optimal solution passes %u of them."), n_passed);
}

char *sc_map_finding(const ScScene *scene) {
    g_return_val_if_fail(scene != NULL && scene->traffic != NULL, NULL);

    GString *out = g_string_new(NULL);
    if (!scene->routes) {
        say_way(scene, out);
        return g_string_free(out, FALSE);
    }

    say_outcome(scene, out);
    if (scene->traffic->n_lost > 0) {
        say_dead_ends(scene, out);
    } else {
        say_narrows(scene, out);
        say_losses(scene, out);
    }

    return g_string_free(out, FALSE);
}

static void say_crossing(const ScScene *scene, const ScCrossing *crossing, GString *out) {
    const gboolean is_to_goal = crossing->to == scene->regions->count;
    g_autofree char *name = is_to_goal ? g_strdup(_("Goal")) : sc_region_name(scene->regions, crossing->to);

    if (scene->routes && crossing->attempts > 0)
        g_string_append_printf(out, _(" %u went on to “%s”."), crossing->attempts, name);
    if (crossing->is_on_way)
        g_string_append_printf(out, _(" The optimal way leads to “%s”."), name);
}

char *sc_map_describe_region(const ScScene *scene, guint region) {
    g_return_val_if_fail(scene != NULL && scene->traffic != NULL && region < scene->regions->count, NULL);

    const ScRegionUse *use = &scene->traffic->uses[region];
    const guint32 size = scene->regions->sizes[region];
    g_autofree char *name = sc_region_name(scene->regions, region);
    g_autofree char *definition = sc_region_definition(scene->regions, region);

    GString *out = g_string_new(NULL);
    g_string_append_printf(out, SC_PLURAL("%s: %u state (%s).", "%s: %u states (%s).", size), name, size, definition);
    if (scene->routes)
        g_string_append_printf(out, _(" Attempts: %u, of which %u solved the level and %u were given up here."),
                               use->attempts, use->solved, use->given_up);
    if (use->lost > 0)
        g_string_append_printf(out, _(" Lost for good by a move from here: %u."), use->lost);

    for (guint i = 0; i < scene->traffic->crossings->len; i++)
        if (g_array_index(scene->traffic->crossings, ScCrossing, i).from == region)
            say_crossing(scene, &g_array_index(scene->traffic->crossings, ScCrossing, i), out);

    return g_string_free(out, FALSE);
}
