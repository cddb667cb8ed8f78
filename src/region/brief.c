/* The cuts that made a region are not always the shortest way to tell it. Later ones can make earlier ones needless,
 * and what is left after several denials may be one plain fact. */
#include "region/rule.h"

/* A larger space keeps the words of its cuts. */
#define MOST_STATES 50000

typedef struct {
    const ScRegions *regions;
    guint n_facts;
    const guint8 *values; /* A row of facts for each node. */
} Facts;

static gboolean is_within(const Facts *facts, ScNode node, ScFactRange range) {
    const guint8 value = facts->values[(gsize)node * facts->n_facts + range.fact];
    return value >= range.low && value <= range.high;
}

/* The facts that have one value throughout the region, and then its own ranges. */
static GArray *list_true_ranges(const Facts *facts, guint region, const ScPart *part) {
    const ScRegions *regions = facts->regions;
    const ScRule *rule = regions->rules->pdata[region];
    GArray *ranges = g_array_new(FALSE, FALSE, sizeof(ScFactRange));

    for (guint fact = 0; fact < facts->n_facts; fact++) {
        const guint8 value = facts->values[(gsize)rule->hub * facts->n_facts + fact];
        ScFactRange range = {.fact = fact, .low = value, .high = value};

        gboolean holds = TRUE;
        for (ScNode node = 0; holds && node < sc_space_n_nodes(regions->space); node++)
            holds = regions->region_of[node] != region || is_within(facts, node, range);

        if (value == regions->spans[fact].low)
            range.low = 0;
        if (value == regions->spans[fact].high)
            range.high = G_MAXUINT8;
        if (holds)
            g_array_append_val(ranges, range);
    }

    return g_array_append_vals(ranges, part->ranges, part->n_ranges);
}

/* The range that shuts out the most of the nodes. */
static ScFactRange most_telling(const Facts *facts, const GArray *ranges, const GArray *nodes) {
    ScFactRange best = {0};
    guint fewest = G_MAXUINT;

    for (guint i = 0; i < ranges->len; i++) {
        const ScFactRange range = g_array_index(ranges, ScFactRange, i);
        guint count = 0;
        for (guint j = 0; j < nodes->len; j++)
            count += is_within(facts, g_array_index(nodes, ScNode, j), range);

        if (count < fewest) {
            fewest = count;
            best = range;
        }
    }

    return best;
}

static int by_fact(const void *a, const void *b) {
    return ((const ScFactRange *)a)->fact - ((const ScFactRange *)b)->fact;
}

static gboolean is_set_apart(const ScRegions *regions, ScNode node) {
    return regions->sets_dead_apart && sc_space_is_dead(regions->space, node);
}

static ScPart shorten(const Facts *facts, guint region, const ScPart *part) {
    g_autoptr(GArray) ranges = list_true_ranges(facts, region, part);
    g_autoptr(GArray) strangers = g_array_new(FALSE, FALSE, sizeof(ScNode));
    for (ScNode node = 0; node < sc_space_n_nodes(facts->regions->space); node++)
        if (facts->regions->region_of[node] != region && !is_set_apart(facts->regions, node))
            g_array_append_val(strangers, node);

    ScPart brief = {0};
    while (strangers->len > 0 && brief.n_ranges + 1 < part->n_ranges) {
        const ScFactRange range = most_telling(facts, ranges, strangers);
        brief.ranges[brief.n_ranges++] = range;

        for (guint i = strangers->len; i-- > 0;)
            if (!is_within(facts, g_array_index(strangers, ScNode, i), range))
                g_array_remove_index_fast(strangers, i);
    }

    qsort(brief.ranges, brief.n_ranges, sizeof *brief.ranges, by_fact);
    return strangers->len == 0 ? brief : *part;
}

void sc_regions_find_briefs(ScRegions *regions) {
    const ScSpace *space = regions->space;
    const guint n_facts = space->level->puzzle->state_facts.count(space->level);
    const guint32 n_read = sc_space_n_nodes(space) <= MOST_STATES ? sc_space_n_nodes(space) : 0;

    g_autofree guint8 *values = g_malloc_n(n_read, n_facts);
    for (ScNode node = 0; node < n_read; node++)
        space->level->puzzle->state_facts.read(space->level, sc_space_state(space, node),
                                               values + (gsize)node * n_facts);

    const Facts facts = {.regions = regions, .n_facts = n_facts, .values = values};
    for (guint region = 0; region < regions->count; region++) {
        ScRule *rule = regions->rules->pdata[region];
        rule->brief = *sc_rule_part(rule, 0);
        if (n_read > 0 && rule->parts->len == 1 && !rule->brief.is_dead)
            rule->brief = shorten(&facts, region, sc_rule_part(rule, 0));
    }
}
