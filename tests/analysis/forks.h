/* Made-up attempts on a small graph, for results that can be worked by hand.
 *
 *     x - a - goal - b - y      and start is joined to a and b
 */
#pragma once

#include "analysis/fixtures.h"
#include "route/routes.h"

#define FORKS "start a\nstart b\na goal\nb goal\na x\nb y\n"
#define FORKS_HEADER "player,attempt,state,event,team\n"

/* An attempt by each of `count` players, who are numbered from `first`. `states` follow the start, with spaces between
 * them. One that does not reach the goal is given up. */
static inline void add_attempts(GString *log, guint first, guint count, guint attempt, const char *team,
                                const char *states) {
    g_auto(GStrv) names = g_strsplit(states, " ", -1);

    for (guint player = first; player < first + count; player++) {
        g_string_append_printf(log, "p%u,%u,start,,%s\n", player, attempt, team);
        for (char **name = names; *name; name++)
            g_string_append_printf(log, "p%u,%u,%s,,%s\n", player, attempt, *name, team);
        if (!g_str_has_suffix(states, "goal"))
            g_string_append_printf(log, "p%u,%u,,restart,%s\n", player, attempt, team);
    }
}

static inline ScRoutes *routes_on_forks(const GString *log) {
    g_autoptr(ScLevelSet) levels =
        sc_levels_from_text(sc_puzzle_find("graph", NULL), FORKS, &(ScLevelOptions){0}, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(ScPlays) plays = try_plays(levels, log->str, NULL, &error);
    g_assert_no_error(error);

    g_autoptr(ScSpace) space = sc_space_explore(sc_level_set_get(levels, 0), &(ScExploreOptions){100}, NULL, NULL);
    return sc_routes_new(space, plays);
}

static inline ScNode node_named(const ScRoutes *routes, const char *name) {
    return sc_space_find_text(routes->space, name, NULL);
}

/* The recorded attempts at one level of Rush Hour; NULL if the test was skipped. */
static inline ScRoutes *recorded_routes(const char *name) {
    g_autofree char *path = reference_path("plays/levels.csv");
    if (!path)
        return NULL;

    g_autofree char *log = reference_path("plays/plays.csv");
    g_autoptr(ScLevelSet) levels = sc_levels_open(sc_puzzles[0], path, &(ScLevelOptions){0}, NULL);
    g_autoptr(ScPlays) plays = sc_plays_read(&(ScPlaySource){levels}, (const char *const[]){log, NULL}, NULL, NULL);

    guint index = 0;
    g_assert_true(sc_level_set_find(levels, name, &index, NULL));
    g_autoptr(ScSpace) space =
        sc_space_explore(sc_level_set_get(levels, index), &(ScExploreOptions){100000}, NULL, NULL);
    return sc_routes_new(space, plays);
}
