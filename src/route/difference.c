/* A player's attempts in one group are a bundle, which no shuffle takes apart. Players with one bundle trade groups
 * with each other. A player with a bundle in each group swaps the two, or does not.
 *
 * At each place, the second group's surplus over the rate of both is put in standard deviations from its mean over all
 * splits. It is then held against the largest such value of any place in each shuffle (Westfall and Young's max-T), so
 * the chance of even one false mark in a picture is at most SC_DIFFERENCE_LEVEL. */
#include "route/difference.h"

#include "base/random.h"

/* With the real split they make 2,000. */
enum { N_SHUFFLES = 1999 };

/* Places that fewer players passed could show little, and would only raise the bar for the rest. */
enum { FEWEST_PLAYERS = 3 };

/* Sums that are equal may differ in their last digits. */
#define TOLERANCE 1e-9

/* Bundle 2p + g holds the attempts of player p in group g. */
typedef struct {
    guint32 from, to;
    guint bundle;
    guint route;
} Passage;

typedef enum { COUNT_PLAYERS, COUNT_ATTEMPTS, COUNT_PASSAGES } Counting;

/* What one bundle adds to one place. */
typedef struct {
    guint bundle;
    guint count;
} Share;

typedef struct {
    guint place;            /* Among the differences. */
    guint first, end;       /* Its shares. */
    double rate;            /* Of both groups together. */
    double mean, deviation; /* Of the surplus. */
    double observed;        /* In deviations from the mean. */
    guint n_beyond;         /* The splits whose largest value is no less. */
} Tested;

typedef struct {
    guint n_bundles;
    guint *weights; /* What each bundle adds to the size of its group; 0 if it is empty. */
    GArray *shares; /* Share */
    GArray *tested; /* Tested */

    /* The split at hand. */
    guint8 *sides;   /* For each bundle. */
    GArray *singles; /* guint: the bundles of the players who have only one. */
    guint sizes[2];
    ScRandom random;
} Test;

static void clear_test(Test *test) {
    g_free(test->weights);
    g_free(test->sides);
    g_array_unref(test->shares);
    g_array_unref(test->tested);
    g_array_unref(test->singles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Test, clear_test)

static gboolean find_bundle(const ScRoutes *routes, const ScGroups *groups, guint route, guint *bundle) {
    *bundle = 2 * routes->routes[route].player + (groups->included[1][route] != 0);
    return routes->routes[route].attempt->valid && (groups->included[0][route] || groups->included[1][route]);
}

static Test new_test(const ScRoutes *routes, const ScGroups *groups, Counting counting) {
    Test test = {
        .n_bundles = 2 * routes->n_players,
        .weights = g_new0(guint, 2 * routes->n_players + 1),
        .sides = g_new0(guint8, 2 * routes->n_players + 1),
        .shares = g_array_new(FALSE, FALSE, sizeof(Share)),
        .tested = g_array_new(FALSE, FALSE, sizeof(Tested)),
        .singles = g_array_new(FALSE, FALSE, sizeof(guint)),
    };

    for (guint i = 0; i < routes->n_routes; i++) {
        guint bundle = 0;
        if (find_bundle(routes, groups, i, &bundle) && (counting != COUNT_PLAYERS || test.weights[bundle] == 0))
            test.weights[bundle]++;
    }

    for (guint bundle = 0; bundle < test.n_bundles; bundle++)
        if (test.weights[bundle] > 0 && test.weights[bundle ^ 1] == 0)
            g_array_append_val(test.singles, bundle);
    return test;
}

static void weigh_groups(Test *test) {
    test->sizes[0] = test->sizes[1] = 0;
    for (guint bundle = 0; bundle < test->n_bundles; bundle++)
        test->sizes[test->sides[bundle]] += test->weights[bundle];
}

static void begin_with_real_split(Test *test, guint64 seed) {
    for (guint bundle = 0; bundle < test->n_bundles; bundle++)
        test->sides[bundle] = bundle % 2;

    test->random = (ScRandom){seed};
    weigh_groups(test);
}

/* For a player's first bundle. */
static gboolean has_both_bundles(const Test *test, guint bundle) {
    return test->weights[bundle] > 0 && test->weights[bundle + 1] > 0;
}

static void swap_sides(Test *test, guint a, guint b) {
    const guint8 side = test->sides[a];
    test->sides[a] = test->sides[b];
    test->sides[b] = side;
}

static void shuffle(Test *test) {
    for (guint i = test->singles->len; i > 1; i--) {
        const guint other = sc_random_below(&test->random, i);
        swap_sides(test, g_array_index(test->singles, guint, i - 1), g_array_index(test->singles, guint, other));
    }

    for (guint bundle = 0; bundle < test->n_bundles; bundle += 2)
        if (has_both_bundles(test, bundle) && sc_random_below(&test->random, 2))
            swap_sides(test, bundle, bundle + 1);

    weigh_groups(test);
}

/* The singles in the second group are a sample without replacement, and each swap is a toss of its own. So the mean and
 * the deviation are exact, and splits that mirror each other tie. */
static void find_spread(const Test *test, Tested *place) {
    g_autofree double *surpluses = g_new0(double, test->n_bundles + 1);
    for (guint i = place->first; i < place->end; i++) {
        const Share *share = &g_array_index(test->shares, Share, i);
        surpluses[share->bundle] = share->count;
    }
    for (guint bundle = 0; bundle < test->n_bundles; bundle++)
        surpluses[bundle] -= place->rate * test->weights[bundle];

    double variance = 0;
    for (guint bundle = 0; bundle < test->n_bundles; bundle += 2) {
        if (has_both_bundles(test, bundle)) {
            place->mean += (surpluses[bundle] + surpluses[bundle + 1]) / 2;
            variance += pow(surpluses[bundle] - surpluses[bundle + 1], 2) / 4;
        }
    }

    const guint *singles = (const guint *)test->singles->data;
    const double n_singles = test->singles->len;
    double n_second = 0;
    double sum = 0;
    for (guint i = 0; i < test->singles->len; i++) {
        n_second += singles[i] % 2;
        sum += surpluses[singles[i]];
    }

    const double factor = n_second * (n_singles - n_second) / fmax(n_singles * (n_singles - 1), 1);
    for (guint i = 0; i < test->singles->len; i++)
        variance += factor * pow(surpluses[singles[i]] - sum / n_singles, 2);

    place->mean += n_second * sum / fmax(n_singles, 1);
    place->deviation = sqrt(variance);
}

static double standard_surplus(const Test *test, const Tested *place) {
    if (place->deviation < TOLERANCE)
        return 0;

    guint in_second = 0;
    for (guint i = place->first; i < place->end; i++) {
        const Share *share = &g_array_index(test->shares, Share, i);
        in_second += test->sides[share->bundle] * share->count;
    }
    return (in_second - place->rate * test->sizes[1] - place->mean) / place->deviation;
}

/* The real split counts like any other, which keeps the test exact. */
static void count_splits_beyond(Test *test) {
    Tested *places = (Tested *)test->tested->data;
    for (guint i = 0; i < test->tested->len; i++) {
        find_spread(test, &places[i]);
        places[i].observed = standard_surplus(test, &places[i]);
    }

    for (guint split = 0; split <= N_SHUFFLES; split++) {
        double largest = 0;
        for (guint i = 0; i < test->tested->len; i++)
            largest = fmax(largest, fabs(standard_surplus(test, &places[i])));

        for (guint i = 0; i < test->tested->len; i++)
            places[i].n_beyond += largest >= fabs(places[i].observed) - TOLERANCE;
        shuffle(test);
    }
}

static void run_test(Test *test, GArray *differences) {
    if (test->sizes[0] == 0 || test->sizes[1] == 0)
        return;

    count_splits_beyond(test);
    for (guint i = 0; i < test->tested->len; i++) {
        const Tested *place = &g_array_index(test->tested, Tested, i);
        ScDifference *difference = &g_array_index(differences, ScDifference, place->place);

        /* What holds within players may be the opposite of what the groups' totals show, and is then no support. */
        if (place->observed * (difference->per_hundred[1] - difference->per_hundred[0]) > 0)
            difference->p = (double)place->n_beyond / (N_SHUFFLES + 1);
    }
}

/* Fills in a difference from the sorted passages of its place. */
static void add_place(Test *test, GArray *differences, guint place, const Passage *passages, guint count,
                      Counting counting) {
    Tested tested = {.place = place, .first = test->shares->len};
    guint in_group[2] = {0};
    guint n_players = 0;

    for (guint i = 0; i < count; i++) {
        const gboolean is_new_bundle = i == 0 || passages[i].bundle != passages[i - 1].bundle;
        const gboolean is_new_route = i == 0 || passages[i].route != passages[i - 1].route;
        n_players += i == 0 || passages[i].bundle / 2 != passages[i - 1].bundle / 2;
        if (is_new_bundle)
            g_array_append_vals(test->shares, &(Share){.bundle = passages[i].bundle}, 1);

        if (is_new_bundle || counting == COUNT_PASSAGES || (counting == COUNT_ATTEMPTS && is_new_route)) {
            g_array_index(test->shares, Share, test->shares->len - 1).count++;
            in_group[passages[i].bundle % 2]++;
        }
    }

    for (guint side = 0; side < 2; side++)
        g_array_index(differences, ScDifference, place).per_hundred[side] =
            100.0 * in_group[side] / MAX(test->sizes[side], 1);

    tested.end = test->shares->len;
    tested.rate = (double)(in_group[0] + in_group[1]) / (test->sizes[0] + test->sizes[1]);
    if (n_players >= FEWEST_PLAYERS)
        g_array_append_val(test->tested, tested);
}

static int compare(guint a, guint b) {
    return (a > b) - (a < b);
}

static int compare_passages(gconstpointer first, gconstpointer second) {
    const Passage *a = first;
    const Passage *b = second;

    if (a->from != b->from)
        return compare(a->from, b->from);
    if (a->to != b->to)
        return compare(a->to, b->to);
    if (a->bundle != b->bundle)
        return compare(a->bundle, b->bundle);
    return compare(a->route, b->route);
}

/* Of edges, or with `region_of` of regions; sorted. */
static GArray *list_passages(const ScRoutes *routes, const ScGroups *groups, const guint32 *region_of) {
    GArray *passages = g_array_new(FALSE, FALSE, sizeof(Passage));

    for (guint i = 0; i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];
        Passage passage = {.route = i};
        if (!find_bundle(routes, groups, i, &passage.bundle))
            continue;

        for (guint step = 0; step <= route->attempt->n_moves; step++) {
            const ScNode node = route->nodes[step];
            const ScNode before = step > 0 ? route->nodes[step - 1] : SC_NO_NODE;
            const gboolean is_edge = before != SC_NO_NODE && before != node;
            if (node == SC_NO_NODE || (!region_of && !is_edge))
                continue;

            if (region_of) {
                passage.from = passage.to = region_of[node];
            } else {
                passage.from = MIN(before, node);
                passage.to = MAX(before, node);
            }
            g_array_append_val(passages, passage);
        }
    }

    g_array_sort(passages, compare_passages);
    return passages;
}

static guint add_difference(GArray *differences, guint32 from, guint32 to) {
    const ScDifference difference = {.from = from, .to = to, .p = 1};
    g_array_append_val(differences, difference);
    return differences->len - 1;
}

static GArray *find_differences(const ScRoutes *routes, const ScGroups *groups, const guint32 *region_of,
                                guint n_regions, Counting counting, guint64 seed) {
    g_auto(Test) test = new_test(routes, groups, counting);
    begin_with_real_split(&test, seed);

    GArray *differences = g_array_new(FALSE, FALSE, sizeof(ScDifference));
    for (guint region = 0; region < n_regions; region++)
        add_difference(differences, region, region);

    g_autoptr(GArray) passages = list_passages(routes, groups, region_of);
    const Passage *all = (const Passage *)passages->data;
    guint end = 0;
    for (guint first = 0; first < passages->len; first = end) {
        while (end < passages->len && all[end].from == all[first].from && all[end].to == all[first].to)
            end++;

        const guint place = region_of ? all[first].from : add_difference(differences, all[first].from, all[first].to);
        add_place(&test, differences, place, all + first, end - first, counting);
    }

    run_test(&test, differences);
    return differences;
}

GArray *sc_differences_of_moves(const ScRoutes *routes, const ScGroups *groups, gboolean counts_traversals,
                                guint64 seed) {
    g_return_val_if_fail(routes != NULL && groups != NULL, NULL);

    return find_differences(routes, groups, NULL, 0, counts_traversals ? COUNT_PASSAGES : COUNT_PLAYERS, seed);
}

GArray *sc_differences_of_regions(const ScRoutes *routes, const ScGroups *groups, const guint32 *region_of,
                                  guint n_regions, guint64 seed) {
    g_return_val_if_fail(routes != NULL && groups != NULL && region_of != NULL, NULL);

    return find_differences(routes, groups, region_of, n_regions, COUNT_ATTEMPTS, seed);
}
