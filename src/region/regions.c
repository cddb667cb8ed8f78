#include "base/error.h"
#include "region/rule.h"

static gboolean find_rule(const GPtrArray *rules, const guint8 *values, guint32 *found) {
    for (*found = 0; *found < rules->len; (*found)++) {
        const ScRule *rule = rules->pdata[*found];

        for (guint part = 0; part < rule->parts->len; part++)
            if (sc_part_holds(sc_rule_part(rule, part), values))
                return TRUE;
    }

    return FALSE;
}

static GPtrArray *follow_plan(const ScSpace *space, const char *plan, guint32 *rule_of, GError **error) {
    const ScLevel *level = space->level;
    g_autoptr(GPtrArray) rules = sc_plan_parse(plan, level, error);
    if (!rules)
        return NULL;

    const int dead_rule = sc_rules_find_dead(rules);
    for (ScNode node = 0; node < sc_space_n_nodes(space); node++) {
        if (dead_rule >= 0 && sc_space_is_dead(space, node)) {
            rule_of[node] = dead_rule;
            continue;
        }

        guint8 values[SC_MAX_STATE_FACTS];
        level->puzzle->state_facts.read(level, sc_space_state(space, node), values);

        if (!find_rule(rules, values, &rule_of[node])) {
            sc_fail(error, SC_ERROR_INPUT, N_("the stored regions of %s are damaged"), level->name);
            return NULL;
        }
    }

    return g_steal_pointer(&rules);
}

static void find_spans(ScRegions *regions) {
    const ScLevel *level = regions->space->level;
    const guint n_facts = level->puzzle->state_facts.count(level);

    regions->spans = g_new(ScFactRange, n_facts);
    for (guint fact = 0; fact < n_facts; fact++)
        regions->spans[fact] = (ScFactRange){.fact = fact, .low = G_MAXUINT8};

    for (ScNode node = 0; node < sc_space_n_nodes(regions->space); node++) {
        guint8 values[SC_MAX_STATE_FACTS];
        level->puzzle->state_facts.read(level, sc_space_state(regions->space, node), values);

        for (guint fact = 0; fact < n_facts; fact++) {
            regions->spans[fact].low = MIN(regions->spans[fact].low, values[fact]);
            regions->spans[fact].high = MAX(regions->spans[fact].high, values[fact]);
        }
    }
}

/* Takes the rules. Until now `region_of` has held their indexes. */
static void number_by_first_node(ScRegions *regions, GPtrArray *rules) {
    const ScAdjacency *links = &regions->space->graph->links;
    /* For each rule, its region counted from 1, or 0 while it has none. */
    g_autofree guint32 *ordinals = g_new0(guint32, rules->len);
    regions->rules = sc_rules_new();
    regions->sizes = g_new0(guint32, rules->len);

    for (ScNode node = 0; node < links->n_nodes; node++) {
        const guint32 index = regions->region_of[node];
        ScRule *rule = rules->pdata[index];
        if (ordinals[index] == 0) {
            ordinals[index] = ++regions->count;
            g_ptr_array_add(regions->rules, rule);
            rule->hub = node;
        }

        if (sc_adjacency_degree(links, node) > sc_adjacency_degree(links, rule->hub))
            rule->hub = node;
        regions->region_of[node] = ordinals[index] - 1;
        regions->sizes[ordinals[index] - 1]++;
    }

    for (guint i = 0; i < rules->len; i++)
        if (ordinals[i] == 0)
            g_ptr_array_add(regions->rules, rules->pdata[i]);

    g_ptr_array_set_free_func(rules, NULL);
    g_ptr_array_unref(rules);
}

static GPtrArray *find_rules(const ScSpace *space, const ScRoutes *routes, const ScRegionOptions *options,
                             guint32 *rule_of, const ScJob *job, GError **error) {
    if (!sc_level_has_state_facts(space->level))
        return sc_split_by_communities(space, options, rule_of, job, error);
    if (options->plan)
        return follow_plan(space, options->plan, rule_of, error);

    return sc_split_by_facts(space, routes, options->count, rule_of, job, error);
}

ScRegions *sc_regions_new(ScSpace *space, const ScRoutes *routes, const ScRegionOptions *options, const ScJob *job,
                          GError **error) {
    g_return_val_if_fail(space != NULL && options != NULL, NULL);

    if (options->count > SC_MAX_REGIONS) {
        sc_fail(error, SC_ERROR_USAGE, N_("a space takes at most %d regions"), SC_MAX_REGIONS);
        return NULL;
    }

    g_autofree guint32 *rule_of = g_new0(guint32, sc_space_n_nodes(space));
    GPtrArray *rules = find_rules(space, routes, options, rule_of, job, error);
    if (!rules)
        return NULL;

    ScRegions *regions = g_atomic_rc_box_new0(ScRegions);
    regions->space = sc_space_ref(space);
    regions->region_of = g_steal_pointer(&rule_of);
    regions->sets_dead_apart = sc_rules_find_dead(rules) >= 0;
    number_by_first_node(regions, rules);
    if (sc_level_has_state_facts(space->level)) {
        find_spans(regions);
        sc_regions_find_briefs(regions);
    }

    return regions;
}

gboolean sc_region_is_dead(const ScRegions *regions, guint region) {
    g_return_val_if_fail(regions != NULL, FALSE);

    if (region >= regions->count)
        return FALSE;

    const ScRule *rule = regions->rules->pdata[region];
    return rule->parts->len == 1 && sc_rule_part(rule, 0)->is_dead;
}

ScRegions *sc_regions_ref(ScRegions *regions) {
    return g_atomic_rc_box_acquire(regions);
}

static void clear_regions(ScRegions *regions) {
    sc_space_unref(regions->space);
    g_free(regions->region_of);
    g_free(regions->sizes);
    g_ptr_array_unref(regions->rules);
    g_free(regions->spans);
}

void sc_regions_unref(ScRegions *regions) {
    g_atomic_rc_box_release_full(regions, (GDestroyNotify)clear_regions);
}
