/* A user's changes to regions. */
#include <math.h>

#include "base/error.h"
#include "region/rule.h"

const char *sc_regions_split(const ScRegions *regions, const ScRoutes *routes, guint region, GError **error) {
    g_return_val_if_fail(regions != NULL && region < regions->count, NULL);

    if (regions->count >= SC_MAX_REGIONS) {
        sc_fail(error, SC_ERROR_LIMIT, N_("a space takes at most %d regions"), SC_MAX_REGIONS);
        return NULL;
    }

    g_autoptr(GPtrArray) rules = sc_rules_copy(regions->rules);
    ScRule *rule = rules->pdata[region];

    /* What was merged comes apart again. */
    const guint last = rule->parts->len - 1;
    if (last > 0) {
        sc_rules_add(rules, *sc_rule_part(rule, last));
        g_array_set_size(rule->parts, last);
        return sc_plan_format(rules);
    }

    if (sc_region_is_dead(regions, region)) {
        sc_fail(error, SC_ERROR_INPUT, N_("the dead ends stay in one region"));
        return NULL;
    }
    if (!sc_level_has_state_facts(regions->space->level)) {
        sc_fail(error, SC_ERROR_INPUT, N_("the states of this puzzle have no facts to split a region by"));
        return NULL;
    }

    const ScCut cut = sc_best_cut(regions, routes, region);
    if (isinf(cut.gain)) {
        sc_fail(error, SC_ERROR_INPUT, N_("no part of this region can be described by %d facts"), SC_MAX_REGION_FACTS);
        return NULL;
    }

    /* The user's name was for the whole. */
    g_clear_pointer(&rule->name, g_free);
    sc_rules_cut(rules, region, cut);
    return sc_plan_format(rules);
}

const char *sc_regions_merge(const ScRegions *regions, guint first, guint second) {
    g_return_val_if_fail(regions != NULL && first < regions->count && second < regions->count, NULL);
    g_return_val_if_fail(first != second, NULL);

    g_autoptr(GPtrArray) rules = sc_rules_copy(regions->rules);
    sc_rules_merge(rules, first, second);
    return sc_plan_format(rules);
}

const char *sc_regions_rename(const ScRegions *regions, guint region, const char *name) {
    g_return_val_if_fail(regions != NULL && region < regions->count && name != NULL, NULL);

    g_autoptr(GPtrArray) rules = sc_rules_copy(regions->rules);
    ScRule *rule = rules->pdata[region];
    g_free(rule->name);
    rule->name = g_strstrip(g_strdelimit(g_strdup(name), "\t\r\n", ' '));
    return sc_plan_format(rules);
}
