#include "region/rule.h"

static void free_rule(ScRule *rule) {
    g_array_unref(rule->parts);
    g_free(rule->name);
    g_free(rule);
}

GPtrArray *sc_rules_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)free_rule);
}

GPtrArray *sc_rules_copy(const GPtrArray *rules) {
    GPtrArray *copy = sc_rules_new();
    for (guint i = 0; i < rules->len; i++) {
        const ScRule *rule = rules->pdata[i];
        const ScRule same = {.parts = g_array_copy(rule->parts), .name = g_strdup(rule->name), .hub = rule->hub};
        g_ptr_array_add(copy, g_memdup2(&same, sizeof same));
    }

    return copy;
}

ScRule *sc_rules_add(GPtrArray *rules, ScPart part) {
    ScRule *rule = g_new0(ScRule, 1);
    rule->parts = g_array_new(FALSE, FALSE, sizeof(ScPart));
    g_array_append_val(rule->parts, part);

    g_ptr_array_add(rules, rule);
    return rule;
}

int sc_rules_find_dead(const GPtrArray *rules) {
    for (guint i = 0; i < rules->len; i++) {
        const ScRule *rule = rules->pdata[i];
        for (guint part = 0; part < rule->parts->len; part++)
            if (sc_rule_part(rule, part)->is_dead)
                return (int)i;
    }

    return -1;
}

const ScFactRange *sc_part_range(const ScPart *part, guint fact) {
    for (guint i = 0; i < part->n_ranges; i++)
        if (part->ranges[i].fact == fact)
            return &part->ranges[i];

    return NULL;
}

gboolean sc_part_holds(const ScPart *part, const guint8 *values) {
    for (guint i = 0; i < part->n_ranges; i++) {
        const ScFactRange range = part->ranges[i];
        if (values[range.fact] < range.low || values[range.fact] > range.high)
            return FALSE;
    }

    return !part->is_dead;
}

static ScFactRange range_or_all(const ScPart *part, guint fact) {
    const ScFactRange *range = sc_part_range(part, fact);
    if (range)
        return *range;

    return (ScFactRange){.fact = fact, .high = G_MAXUINT8};
}

/* The part with this range in place of the one that it has for the fact. A range of all values says nothing. */
static ScPart with_range(const ScPart *part, ScFactRange changed) {
    ScPart result = {0};
    for (guint fact = 0; fact < SC_MAX_STATE_FACTS; fact++) {
        const ScFactRange range = fact == changed.fact ? changed : range_or_all(part, fact);
        if (range.low == 0 && range.high == G_MAXUINT8)
            continue;

        g_assert(result.n_ranges < SC_MAX_REGION_FACTS);
        result.ranges[result.n_ranges++] = range;
    }

    return result;
}

void sc_rules_cut(GPtrArray *rules, guint index, ScCut cut) {
    ScRule *rule = rules->pdata[index];
    g_return_if_fail(rule->parts->len == 1);

    ScPart *part = sc_rule_part(rule, 0);
    ScFactRange lower = range_or_all(part, cut.fact);
    ScFactRange upper = lower;
    lower.high = cut.at;
    upper.low = cut.at + 1;

    sc_rules_add(rules, with_range(part, upper));
    *part = with_range(part, lower);
}

/* Two parts are one if they differ in a single fact, whose ranges touch. */
static gboolean fuse(ScPart *part, const ScPart *other) {
    guint n_different = 0;
    ScFactRange joined = {0};

    for (guint fact = 0; fact < SC_MAX_STATE_FACTS; fact++) {
        const ScFactRange a = range_or_all(part, fact);
        const ScFactRange b = range_or_all(other, fact);
        if (a.low == b.low && a.high == b.high)
            continue;
        if (a.high + 1 != b.low && b.high + 1 != a.low)
            return FALSE;

        n_different++;
        joined = (ScFactRange){.fact = fact, .low = MIN(a.low, b.low), .high = MAX(a.high, b.high)};
    }

    if (n_different != 1)
        return FALSE;

    *part = with_range(part, joined);
    return TRUE;
}

static gboolean fuse_any_two(ScRule *rule) {
    for (guint i = 0; i < rule->parts->len; i++) {
        for (guint j = i + 1; j < rule->parts->len; j++) {
            if (fuse(sc_rule_part(rule, i), sc_rule_part(rule, j))) {
                g_array_remove_index(rule->parts, j);
                return TRUE;
            }
        }
    }

    return FALSE;
}

void sc_rules_merge(GPtrArray *rules, guint first, guint second) {
    ScRule *kept = rules->pdata[first];
    ScRule *taken = rules->pdata[second];

    g_array_append_vals(kept->parts, taken->parts->data, taken->parts->len);
    if (!kept->name)
        kept->name = g_steal_pointer(&taken->name);
    g_ptr_array_remove_index(rules, second);

    while (fuse_any_two(kept))
        continue;
}
