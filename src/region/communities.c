/* The regions of a puzzle without facts: igraph's communities, joined as a plan or a count asks. */
#include <math.h>

#include "graph/part.h"
#include "graph/structure.h"
#include "region/rule.h"
#include "space/dead-ends.h"

/* The moves between two communities, or with `a` equal to `b` within one. */
typedef struct {
    guint32 a, b;
    double moves;
} Border;

static int compare_borders(gconstpointer first, gconstpointer second) {
    const Border *x = first;
    const Border *y = second;

    if (x->a != y->a)
        return x->a < y->a ? -1 : 1;
    return (x->b > y->b) - (x->b < y->b);
}

/* Leaves one border for each pair, and none within a community. */
static void add_up(GArray *borders) {
    g_array_sort(borders, compare_borders);
    Border *all = (Border *)borders->data;

    guint kept = 0;
    for (guint i = 0; i < borders->len; i++) {
        if (kept > 0 && compare_borders(&all[kept - 1], &all[i]) == 0)
            all[kept - 1].moves += all[i].moves;
        else if (all[i].a != all[i].b)
            all[kept++] = all[i];
    }

    g_array_set_size(borders, kept);
}

/* Also adds up the degrees of each community's states. */
static GArray *find_borders(const ScAdjacency *links, const guint32 *community_of, double *degrees) {
    GArray *borders = g_array_new(FALSE, FALSE, sizeof(Border));

    for (ScNode node = 0; node < links->n_nodes; node++) {
        degrees[community_of[node]] += sc_adjacency_degree(links, node);

        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
            const Border border = {.a = community_of[node], .b = community_of[links->to[arc]], .moves = 1};
            if (border.a < border.b)
                g_array_append_val(borders, border);
        }
    }

    add_up(borders);
    return borders;
}

/* The one whose loss costs the least modularity. */
static Border weakest_border(const GArray *borders, const double *degrees, double n_edges) {
    Border best = {0};
    double best_gain = -INFINITY;

    for (guint i = 0; i < borders->len; i++) {
        const Border border = g_array_index(borders, Border, i);
        const double gain = border.moves - degrees[border.a] * degrees[border.b] / (2 * n_edges);
        if (gain > best_gain) {
            best_gain = gain;
            best = border;
        }
    }

    return best;
}

/* As sc_rules_merge numbers the rules. */
static guint32 number_after(Border joined, guint32 number) {
    if (number == joined.b)
        return joined.a;

    return number - (number > joined.b);
}

static void join_down_to(GPtrArray *rules, guint count, const ScGraph *graph, const guint32 *community_of) {
    g_autofree double *degrees = g_new0(double, rules->len + 1);
    g_autoptr(GArray) borders = find_borders(&graph->links, community_of, degrees);

    while (rules->len > count && borders->len > 0) {
        const Border joined = weakest_border(borders, degrees, sc_graph_n_edges(graph));
        sc_rules_merge(rules, joined.a, joined.b);
        degrees[joined.a] += degrees[joined.b];
        memmove(degrees + joined.b, degrees + joined.b + 1, (rules->len - joined.b) * sizeof *degrees);

        for (guint i = 0; i < borders->len; i++) {
            Border *border = &g_array_index(borders, Border, i);
            const guint32 a = number_after(joined, border->a);
            const guint32 b = number_after(joined, border->b);
            *border = (Border){.a = MIN(a, b), .b = MAX(a, b), .moves = border->moves};
        }
        add_up(borders);
    }
}

/* A community that no rule has gets one of its own. */
static guint32 *rule_of_each_community(GPtrArray *rules, guint32 n_communities) {
    guint32 *rule_of = g_new(guint32, n_communities);
    for (guint32 community = 0; community < n_communities; community++)
        rule_of[community] = G_MAXUINT32;

    for (guint i = 0; i < rules->len; i++) {
        const ScRule *rule = rules->pdata[i];
        for (guint part = 0; part < rule->parts->len; part++)
            if (!sc_rule_part(rule, part)->is_dead && sc_rule_part(rule, part)->community < n_communities)
                rule_of[sc_rule_part(rule, part)->community] = i;
    }

    for (guint32 community = 0; community < n_communities; community++) {
        if (rule_of[community] == G_MAXUINT32) {
            rule_of[community] = rules->len;
            sc_rules_add(rules, (ScPart){.community = community});
        }
    }

    return rule_of;
}

/* Adds the rules that are missing, and gives the rule of each of the graph's nodes. The caller frees them. */
static guint32 *split_graph(ScGraph *graph, GPtrArray *rules, guint count, guint64 seed, const ScJob *job,
                            GError **error) {
    guint32 n_communities = 0;
    guint32 *found = sc_graph_regions(graph, seed, &n_communities, job, error);
    if (!found)
        return NULL;

    if (count > 0) {
        for (guint32 community = 0; community < n_communities; community++)
            sc_rules_add(rules, (ScPart){.community = community});
        join_down_to(rules, count, graph, found);
    }

    g_autofree guint32 *rule_of_community = rule_of_each_community(rules, n_communities);
    for (ScNode node = 0; node < sc_graph_n_nodes(graph); node++)
        found[node] = rule_of_community[found[node]];

    return found;
}

GPtrArray *sc_split_by_communities(const ScSpace *space, const ScRegionOptions *options, guint32 *rule_of,
                                   const ScJob *job, GError **error) {
    g_autoptr(GPtrArray) rules = options->plan ? sc_plan_parse(options->plan, space->level, error) : sc_rules_new();
    if (!rules)
        return NULL;

    const gboolean wants_dead_apart = options->plan ? sc_rules_find_dead(rules) >= 0 : options->count != 1;
    g_autofree ScNode *places = NULL;
    g_autoptr(ScGraph) living = NULL;
    if (wants_dead_apart && sc_space_count_dead_ends(space) > 0) {
        places = g_new(ScNode, sc_space_n_nodes(space));
        living = sc_graph_of_living(space->graph, space->to_goal, places);
    }

    const guint count = options->plan || options->count == 0 ? 0 : options->count - (living != NULL);
    g_autofree guint32 *found = split_graph(living ? living : space->graph, rules, count, options->seed, job, error);
    if (!found)
        return NULL;

    if (living && !options->plan)
        sc_rules_add(rules, (ScPart){.is_dead = TRUE});

    const int dead_rule = sc_rules_find_dead(rules);
    for (ScNode node = 0; node < sc_space_n_nodes(space); node++) {
        const ScNode place = living ? places[node] : node;
        rule_of[node] = place == SC_NO_NODE ? (guint32)dead_rule : found[place];
    }

    return g_steal_pointer(&rules);
}
