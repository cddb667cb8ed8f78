/* The exact chances come from counting all splits by hand. The test draws 2,000 of them. */
#include "analysis/forks.h"
#include "base/random.h"
#include "route/difference.h"

static ScDifference difference_at(const GString *log, const char *choice, gboolean counts_traversals, const char *from,
                                  const char *to) {
    g_autoptr(ScRoutes) routes = routes_on_forks(log);
    g_auto(ScGroups) groups = {0};
    g_assert_true(sc_groups_split(&groups, routes, choice, NULL));

    g_autoptr(GArray) differences = sc_differences_of_moves(routes, &groups, counts_traversals, 1);
    for (guint i = 0; i < differences->len; i++) {
        const ScDifference *difference = &g_array_index(differences, ScDifference, i);
        if (difference->from == node_named(routes, from) && difference->to == node_named(routes, to))
            return *difference;
    }
    g_assert_not_reached();
}

/* Within three standard errors. */
static void assert_chance(double p, double exact) {
    g_assert_cmpfloat_with_epsilon(p, exact, 3 * sqrt(exact * (1 - exact) / 2000));
}

/* Of the 70 splits, 2 part the four who took a from the rest. 10 keep the three who went to x in one group, and 10
 * those who went to y; 4 do both. So either edge has a chance of 16 in 70, and not of 10. */
static void test_between_players(void) {
    g_autoptr(GString) log = g_string_new(FORKS_HEADER);
    add_attempts(log, 0, 3, 1, "blue", "a x a goal");
    add_attempts(log, 3, 1, 1, "blue", "a goal");
    add_attempts(log, 4, 3, 1, "red", "b y b goal");
    add_attempts(log, 7, 1, 1, "red", "b goal");

    const ScDifference fork = difference_at(log, "team", FALSE, "start", "a");
    g_assert_true(fork.per_hundred[0] == 100 && fork.per_hundred[1] == 0 && sc_difference_is_supported(&fork));
    assert_chance(fork.p, 2.0 / 70);

    const ScDifference detour = difference_at(log, "team", TRUE, "a", "x");
    g_assert_true(detour.per_hundred[0] == 150 && detour.per_hundred[1] == 0);
    assert_chance(detour.p, 16.0 / 70);
}

/* Six players have 20 splits, however many attempts they make. */
static void test_attempts_move_together(void) {
    g_autoptr(GString) log = g_string_new(FORKS_HEADER);
    for (guint attempt = 1; attempt <= 5; attempt++) {
        add_attempts(log, 0, 3, attempt, "blue", "a goal");
        add_attempts(log, 3, 3, attempt, "red", "b goal");
    }
    assert_chance(difference_at(log, "team", TRUE, "start", "a").p, 2.0 / 20);
}

/* Each of six players swaps or does not, in 64 ways. */
static void test_within_players(void) {
    g_autoptr(GString) log = g_string_new(FORKS_HEADER);
    add_attempts(log, 0, 6, 1, "red", "a x");
    add_attempts(log, 0, 6, 2, "red", "b goal");
    assert_chance(difference_at(log, "attempt", FALSE, "start", "a").p, 2.0 / 64);
    assert_chance(difference_at(log, "outcome", FALSE, "start", "a").p, 2.0 / 64);
}

static void test_regions(void) {
    g_autoptr(GString) log = g_string_new(FORKS_HEADER);
    add_attempts(log, 0, 4, 1, "blue", "a x a goal");
    add_attempts(log, 4, 4, 1, "red", "b goal");
    g_autoptr(ScRoutes) routes = routes_on_forks(log);
    g_auto(ScGroups) groups = {0};
    g_assert_true(sc_groups_split(&groups, routes, "team", NULL));

    guint32 region_of[6] = {0};
    region_of[node_named(routes, "y")] = 1;
    region_of[node_named(routes, "a")] = region_of[node_named(routes, "x")] = 2;
    g_autoptr(GArray) differences = sc_differences_of_regions(routes, &groups, region_of, 3, 1);
    const ScDifference *all = (const ScDifference *)differences->data;

    g_assert_cmpuint(differences->len, ==, 3);
    g_assert_true(all[0].per_hundred[0] == 100 && all[0].per_hundred[1] == 100 && all[0].p == 1);
    g_assert_true(all[1].per_hundred[0] == 0 && all[1].p == 1);
    g_assert_true(all[2].per_hundred[0] == 100 && all[2].per_hundred[1] == 0);
    assert_chance(all[2].p, 2.0 / 70);
}

static gboolean random_split_alarms(const ScRoutes *routes, guint64 seed) {
    ScRandom random = {seed};
    g_autofree guint8 *sides = g_new0(guint8, routes->n_players);
    for (guint player = 0; player < routes->n_players; player++)
        sides[player] = sc_random_below(&random, 2);

    g_auto(ScGroups) groups = {.included = {g_new0(guint8, routes->n_routes), g_new0(guint8, routes->n_routes)}};
    for (guint i = 0; i < routes->n_routes; i++)
        groups.included[sides[routes->routes[i].player]][i] = TRUE;

    g_autoptr(GArray) differences = sc_differences_of_moves(routes, &groups, seed % 2, seed + 1000);
    for (guint i = 0; i < differences->len; i++)
        if (sc_difference_is_supported(&g_array_index(differences, ScDifference, i)))
            return TRUE;
    return FALSE;
}

/* 5% of 400 is 20, with a standard deviation of 4.4. */
static void test_false_alarms(void) {
    g_autoptr(ScRoutes) routes = recorded_routes("prb54506");
    if (!routes)
        return;

    guint n_alarms = 0;
    for (guint64 seed = 0; seed < 400; seed++)
        n_alarms += random_split_alarms(routes, seed);

    g_test_message("false alarms: %u of 400", n_alarms);
    g_assert_cmpuint(n_alarms, <=, 33);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/difference/between-players", test_between_players);
    g_test_add_func("/difference/attempts-move-together", test_attempts_move_together);
    g_test_add_func("/difference/within-players", test_within_players);
    g_test_add_func("/difference/regions", test_regions);
    g_test_add_func("/difference/false-alarms", test_false_alarms);
    return g_test_run();
}
