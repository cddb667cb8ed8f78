/* Average linkage, and where to cut its tree. Ties go to the earlier item, so the result is always the same. */
#include <math.h>

#include "strategy/parts.h"

/* Below this, the usual reading of a silhouette is that the structure is weak and may be artificial. */
#define LEAST_SILHOUETTE 0.5

/* A cluster goes by the number of its first item. */
typedef struct {
    const ScItems *items;
    guint *cluster_of;
    guint *weights; /* 0 for one that was merged into another. */
    double *gaps;
} Clusters;

typedef struct {
    guint first, second;
    double gap; /* INFINITY if only one cluster is left. */
} Pair;

static Clusters new_clusters(const ScItems *items) {
    const gsize count = items->count;
    const Clusters clusters = {
        .items = items,
        .cluster_of = g_new0(guint, count + 1),
        .weights = g_new0(guint, count + 1),
        .gaps = g_new0(double, count *count + 1),
    };

    for (guint i = 0; i < count; i++) {
        clusters.cluster_of[i] = i;
        clusters.weights[i] = items->weights[i];
    }
    for (gsize i = 0; i < count * count; i++)
        clusters.gaps[i] = items->gaps[i];

    return clusters;
}

static void clear_clusters(Clusters *clusters) {
    g_free(clusters->cluster_of);
    g_free(clusters->weights);
    g_free(clusters->gaps);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Clusters, clear_clusters)

static Pair nearest_pair(const Clusters *clusters) {
    const gsize count = clusters->items->count;
    Pair best = {.gap = INFINITY};

    for (guint i = 0; i < count; i++)
        for (guint j = i + 1; clusters->weights[i] > 0 && j < count; j++)
            if (clusters->gaps[i * count + j] < best.gap && clusters->weights[j] > 0)
                best = (Pair){.first = i, .second = j, .gap = clusters->gaps[i * count + j]};

    return best;
}

static void merge(Clusters *clusters, Pair pair) {
    const gsize count = clusters->items->count;
    const double first = clusters->weights[pair.first];
    const double second = clusters->weights[pair.second];
    double *gaps = clusters->gaps;

    for (guint i = 0; i < count; i++) {
        const double sum = first * gaps[pair.first * count + i] + second * gaps[pair.second * count + i];
        gaps[pair.first * count + i] = gaps[i * count + pair.first] = sum / (first + second);
        if (clusters->cluster_of[i] == pair.second)
            clusters->cluster_of[i] = pair.first;
    }

    clusters->weights[pair.first] += clusters->weights[pair.second];
    clusters->weights[pair.second] = 0;
}

static void merge_variants(Clusters *clusters) {
    for (Pair pair = nearest_pair(clusters); pair.gap < SC_LEAST_GAP; pair = nearest_pair(clusters))
        merge(clusters, pair);
}

static guint number_groups(const Clusters *clusters, guint *groups) {
    const ScItems *items = clusters->items;
    memset(groups, 0, items->count * sizeof *groups);

    for (guint n_groups = 0; n_groups < SC_MAX_STRATEGIES; n_groups++) {
        guint heaviest = 0;
        guint most = 0;
        for (guint i = 0; i < items->count; i++) {
            if (groups[i] == 0 && clusters->weights[i] > most) {
                heaviest = i;
                most = clusters->weights[i];
            }
        }
        if (most == 0 || most < items->least_weight)
            return n_groups;

        for (guint i = 0; i < items->count; i++)
            if (clusters->cluster_of[i] == heaviest)
                groups[i] = n_groups + 1;
    }

    return SC_MAX_STRATEGIES;
}

/* From -1 to 1: how much nearer an item lies to its own group than to the next. */
static double item_silhouette(const ScItems *items, const guint *groups, guint n_groups, guint item) {
    double sums[SC_MAX_STRATEGIES + 1] = {0};
    double weights[SC_MAX_STRATEGIES + 1] = {0};
    for (guint i = 0; i < items->count; i++) {
        sums[groups[i]] += (double)items->weights[i] * items->gaps[(gsize)item * items->count + i];
        weights[groups[i]] += items->weights[i];
    }

    const double own = sums[groups[item]] / fmax(weights[groups[item]] - 1, 1);
    double next = INFINITY;
    for (guint group = 1; group <= n_groups; group++)
        if (group != groups[item])
            next = fmin(next, sums[group] / weights[group]);

    if (next == own)
        return 0;
    return (next - own) / fmax(next, own);
}

/* An item without a group counts as 0, so a cut gains nothing by leaving out what fits badly. */
static double mean_silhouette(const ScItems *items, const guint *groups, guint n_groups) {
    double sum = 0;
    double weight = 0;
    for (guint i = 0; i < items->count; i++) {
        weight += items->weights[i];
        if (groups[i] != 0)
            sum += items->weights[i] * item_silhouette(items, groups, n_groups, i);
    }

    return sum / weight;
}

guint sc_linkage_split(const ScItems *items, guint *groups, double *silhouette) {
    g_auto(Clusters) clusters = new_clusters(items);
    g_autofree guint *tried = g_new0(guint, items->count + 1);
    guint n_best = 0;
    double best = LEAST_SILHOUETTE;

    *silhouette = NAN;
    memset(groups, 0, items->count * sizeof *groups);
    merge_variants(&clusters);

    for (Pair pair = nearest_pair(&clusters); isfinite(pair.gap); pair = nearest_pair(&clusters)) {
        const guint n_groups = number_groups(&clusters, tried);
        const double score = n_groups > 1 ? mean_silhouette(items, tried, n_groups) : 0;
        if (score >= best) {
            *silhouette = best = score;
            n_best = n_groups;
            memcpy(groups, tried, items->count * sizeof *groups);
        }

        merge(&clusters, pair);
    }

    return n_best;
}

guint sc_linkage_gather(const ScItems *items, guint *groups) {
    g_auto(Clusters) clusters = new_clusters(items);

    merge_variants(&clusters);
    return number_groups(&clusters, groups);
}
