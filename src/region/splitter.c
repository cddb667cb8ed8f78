/* Splits a space by facts. Again and again it makes the one cut of one region that gains the most modularity.
 *
 * Modularity is the weight of the moves within regions, less what chance would put there. With all weights adding up
 * to 1, a cut into sides whose states have the summed weights a and b gains a × b / 2, and loses the moves that cross.
 */
#include <limits.h>
#include <math.h>

#include "base/error.h"
#include "base/memory.h"
#include "region/rule.h"
#include "space/dead-ends.h"

/* The recorded moves' share of all weight. The rest goes to the moves of the space. */
#define RECORDED_WEIGHT 0.7

enum { N_VALUES = G_MAXUINT8 + 1, FACTS_IN_WORD = sizeof(guint64), MANY_STATES = 20000 };

typedef struct {
    const ScSpace *space;
    const ScRoutes *routes;
    const guint32 *rule_of;
    gboolean skips_dead;
    guint n_facts;
    guint row_size; /* Whole words, filled up with zeros. */
    guint8 *values; /* A row of facts for each node. */
    double link_weight, move_weight;
} Splitter;

/* For one fact, within one region. */
typedef struct {
    double weight[N_VALUES];  /* Of the states that have each value. */
    double opening[N_VALUES]; /* Of the moves that begin to cross at this value, less those that end. */
} Profile;

static const guint8 *values_of(const Splitter *splitter, ScNode node) {
    return splitter->values + (gsize)node * splitter->row_size;
}

static gboolean counts(const Splitter *splitter, ScNode node) {
    return node != SC_NO_NODE && !(splitter->skips_dead && sc_space_is_dead(splitter->space, node));
}

static gboolean move_counts(const Splitter *splitter, const ScRoute *route, guint step) {
    return route->attempt->valid && counts(splitter, route->nodes[step]) && counts(splitter, route->nodes[step + 1]);
}

static guint32 degree_of(const Splitter *splitter, ScNode node) {
    const ScAdjacency *links = &splitter->space->graph->links;
    if (!splitter->skips_dead)
        return sc_adjacency_degree(links, node);

    guint32 degree = 0;
    for (guint32 arc = links->first[node]; counts(splitter, node) && arc < links->first[node + 1]; arc++)
        degree += counts(splitter, links->to[arc]);
    return degree;
}

static guint32 count_edges(const Splitter *splitter) {
    guint32 ends = 0;
    for (ScNode node = 0; node < sc_space_n_nodes(splitter->space); node++)
        ends += degree_of(splitter, node);

    return ends / 2;
}

static guint count_recorded_moves(const Splitter *splitter) {
    const ScRoutes *routes = splitter->routes;
    guint count = 0;
    for (guint i = 0; routes && i < routes->n_routes; i++)
        for (guint step = 0; step < routes->routes[i].attempt->n_moves; step++)
            count += move_counts(splitter, &routes->routes[i], step);

    return count;
}

static guint row_size_of(const ScLevel *level) {
    const guint n_words = (level->puzzle->state_facts.count(level) + FACTS_IN_WORD - 1) / FACTS_IN_WORD;
    return n_words * FACTS_IN_WORD;
}

static Splitter splitter_new(const ScSpace *space, const ScRoutes *routes, const guint32 *rule_of,
                             gboolean skips_dead) {
    const ScLevel *level = space->level;
    Splitter splitter = {
        .space = space,
        .routes = routes,
        .rule_of = rule_of,
        .n_facts = level->puzzle->state_facts.count(level),
        .skips_dead = skips_dead,
    };

    const guint n_moves = count_recorded_moves(&splitter);
    const double recorded = n_moves > 0 ? RECORDED_WEIGHT : 0;
    splitter.link_weight = (1 - recorded) / MAX(count_edges(&splitter), 1);
    splitter.move_weight = recorded / MAX(n_moves, 1);

    splitter.row_size = row_size_of(level);
    splitter.values = g_malloc0_n(sc_space_n_nodes(space), splitter.row_size);
    for (ScNode node = 0; node < sc_space_n_nodes(space); node++)
        level->puzzle->state_facts.read(level, sc_space_state(space, node),
                                        splitter.values + (gsize)node * splitter.row_size);

    return splitter;
}

static void clear_splitter(Splitter *splitter) {
    g_free(splitter->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Splitter, clear_splitter)

static void add_state(const Splitter *splitter, Profile *profiles, ScNode node, double weight) {
    const guint8 *values = values_of(splitter, node);
    for (guint fact = 0; fact < splitter->n_facts; fact++)
        profiles[fact].weight[values[fact]] += weight;
}

/* The first value is in the lowest byte. */
static guint64 word_of(const guint8 *values) {
    guint64 word;
    memcpy(&word, values, sizeof word);
    return GUINT64_FROM_LE(word);
}

/* A move changes few facts, so they are compared a word at a time. */
static inline void add_move(const Splitter *splitter, Profile *profiles, ScNode from, ScNode to, double weight) {
    const guint8 *before = values_of(splitter, from);
    const guint8 *after = values_of(splitter, to);

    for (guint first = 0; first < splitter->n_facts; first += FACTS_IN_WORD) {
        guint64 changed = word_of(before + first) ^ word_of(after + first);

        while (changed) {
            const guint byte = __builtin_ctzll(changed) / CHAR_BIT;
            changed &= ~((guint64)G_MAXUINT8 << (byte * CHAR_BIT));

            const guint fact = first + byte;
            profiles[fact].opening[MIN(before[fact], after[fact])] += weight;
            profiles[fact].opening[MAX(before[fact], after[fact])] -= weight;
        }
    }
}

static void add_space(const Splitter *splitter, Profile *profiles, guint rule) {
    const ScAdjacency *links = &splitter->space->graph->links;

    for (ScNode node = 0; node < links->n_nodes; node++) {
        if (splitter->rule_of[node] != rule)
            continue;

        add_state(splitter, profiles, node, degree_of(splitter, node) * splitter->link_weight);
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++)
            if (links->to[arc] < node && splitter->rule_of[links->to[arc]] == rule)
                add_move(splitter, profiles, node, links->to[arc], splitter->link_weight);
    }
}

static void add_route(const Splitter *splitter, Profile *profiles, guint rule, const ScRoute *route) {
    for (guint step = 0; step < route->attempt->n_moves; step++) {
        if (!move_counts(splitter, route, step))
            continue;

        const ScNode from = route->nodes[step];
        const ScNode to = route->nodes[step + 1];
        if (splitter->rule_of[from] == rule)
            add_state(splitter, profiles, from, splitter->move_weight);
        if (splitter->rule_of[to] == rule)
            add_state(splitter, profiles, to, splitter->move_weight);
        if (splitter->rule_of[from] == rule && splitter->rule_of[to] == rule)
            add_move(splitter, profiles, from, to, splitter->move_weight);
    }
}

static ScCut best_cut_of_fact(const Profile *profile, guint fact) {
    double total = 0;
    guint highest = 0;
    for (guint value = 0; value < N_VALUES; value++) {
        total += profile->weight[value];
        if (profile->weight[value] > 0)
            highest = value;
    }

    ScCut best = {.gain = -INFINITY};
    double below = 0;
    double crossing = 0;
    for (guint value = 0; value < highest; value++) {
        below += profile->weight[value];
        crossing += profile->opening[value];

        const double gain = below * (total - below) / 2 - crossing;
        if (profile->weight[value] > 0 && gain > best.gain)
            best = (ScCut){.fact = fact, .at = value, .gain = gain};
    }

    return best;
}

static ScCut best_cut(const Splitter *splitter, const GPtrArray *rules, guint rule) {
    g_autofree Profile *profiles = g_new0(Profile, splitter->n_facts);
    add_space(splitter, profiles, rule);
    for (guint i = 0; splitter->routes && i < splitter->routes->n_routes; i++)
        add_route(splitter, profiles, rule, &splitter->routes->routes[i]);

    const ScPart *part = sc_rule_part(rules->pdata[rule], 0);
    ScCut best = {.gain = -INFINITY};
    for (guint fact = 0; fact < splitter->n_facts; fact++) {
        if (part->n_ranges == SC_MAX_REGION_FACTS && !sc_part_range(part, fact))
            continue;

        const ScCut cut = best_cut_of_fact(&profiles[fact], fact);
        if (cut.gain > best.gain)
            best = cut;
    }

    return best;
}

ScCut sc_best_cut(const ScRegions *regions, const ScRoutes *routes, guint region) {
    g_auto(Splitter) splitter = splitter_new(regions->space, routes, regions->region_of, regions->sets_dead_apart);
    return best_cut(&splitter, regions->rules, region);
}

static guint most_gainful(const ScCut *cuts, guint count) {
    guint best = 0;
    for (guint i = 1; i < count; i++)
        if (cuts[i].gain > cuts[best].gain)
            best = i;

    return best;
}

static void set_dead_apart(const ScSpace *space, GPtrArray *rules, guint32 *rule_of) {
    sc_rules_add(rules, (ScPart){.is_dead = TRUE});

    for (ScNode node = 0; node < sc_space_n_nodes(space); node++)
        if (sc_space_is_dead(space, node))
            rule_of[node] = rules->len - 1;
}

GPtrArray *sc_split_by_facts(const ScSpace *space, const ScRoutes *routes, guint count, guint32 *rule_of,
                             const ScJob *job, GError **error) {
    const guint32 n_nodes = sc_space_n_nodes(space);
    if (!sc_memory_require((guint64)n_nodes * row_size_of(space->level), n_nodes, error))
        return NULL;

    memset(rule_of, 0, n_nodes * sizeof *rule_of);
    const gboolean skips_dead = count != 1 && sc_space_count_dead_ends(space) > 0;
    g_auto(Splitter) splitter = splitter_new(space, routes, rule_of, skips_dead);
    g_autoptr(GPtrArray) rules = sc_rules_new();
    sc_rules_add(rules, (ScPart){0});

    /* The second rule may be that of the dead ends, which is never cut. */
    ScCut cuts[SC_MAX_REGIONS] = {[1].gain = -INFINITY};
    if (skips_dead)
        set_dead_apart(space, rules, rule_of);

    /* A user who asks for a number gets it, even if the last cuts lose. */
    const guint wanted = count > 0 ? count : SC_DEFAULT_REGIONS;
    const double least_gain = count > 0 ? -INFINITY : 0;
    cuts[0] = best_cut(&splitter, rules, 0);

    while (rules->len < wanted) {
        if (!sc_job_continue(job, _("Finding regions"), (double)rules->len / wanted, error))
            return NULL;

        const guint lower = most_gainful(cuts, rules->len);
        const guint upper = rules->len;
        const ScCut cut = cuts[lower];
        if (cut.gain <= least_gain)
            break;

        sc_rules_cut(rules, lower, cut);
        for (ScNode node = 0; node < n_nodes; node++)
            if (rule_of[node] == lower && values_of(&splitter, node)[cut.fact] > cut.at)
                rule_of[node] = upper;

        if (rules->len < wanted) {
            const guint sides[] = {lower, upper};
#pragma omp parallel for if (n_nodes >= MANY_STATES)
            for (guint side = 0; side < G_N_ELEMENTS(sides); side++)
                cuts[sides[side]] = best_cut(&splitter, rules, sides[side]);
        }
    }

    return g_steal_pointer(&rules);
}
