/* How a region is told to a reader: in words, and on a board. */
#include "base/error.h"
#include "region/rule.h"

static const ScPart *told_part(const ScRule *rule, guint index) {
    return index == 0 ? &rule->brief : sc_rule_part(rule, index);
}

static ScFactRange within_span(const ScRegions *regions, ScFactRange range) {
    const ScFactRange span = regions->spans[range.fact];
    range.low = CLAMP(range.low, span.low, span.high);
    range.high = CLAMP(range.high, span.low, span.high);
    return range;
}

/* The value after which a range ends or before which it begins, if it is cut on one side only; else -1. */
static int only_cut(const ScFactRange *range) {
    if (range->low == 0)
        return range->high;
    if (range->high == G_MAXUINT8)
        return range->low - 1;

    return -1;
}

/* "Left" must mean the same in every region, so only a fact's commonest cut gets such words. */
static int commonest_cut(const ScRegions *regions, guint fact) {
    guint counts[G_MAXUINT8 + 1] = {0};
    int commonest = 0;

    for (guint region = 0; region < regions->count; region++) {
        const ScRule *rule = regions->rules->pdata[region];

        for (guint part = 0; part < rule->parts->len; part++) {
            const ScFactRange *range = sc_part_range(told_part(rule, part), fact);
            const int cut = range ? only_cut(range) : -1;
            if (cut >= 0 && ++counts[cut] > counts[commonest])
                commonest = cut;
        }
    }

    return commonest;
}

static ScFactWording short_wording(const ScRegions *regions, const ScFactRange *range) {
    if (only_cut(range) != commonest_cut(regions, range->fact))
        return SC_WORDING_EXACT;

    return range->low == 0 ? SC_WORDING_LOW_SIDE : SC_WORDING_HIGH_SIDE;
}

static void say_part(const ScRegions *regions, const ScPart *part, gboolean is_exact, GString *out) {
    const ScLevel *level = regions->space->level;
    if (part->n_ranges == 0)
        g_string_append(out, regions->sets_dead_apart ? _("Goal within reach") : _("All states"));

    for (guint i = 0; i < part->n_ranges; i++) {
        const ScFactWording wording = is_exact ? SC_WORDING_EXACT : short_wording(regions, &part->ranges[i]);
        if (i > 0)
            g_string_append(out, ", ");
        level->puzzle->state_facts.say(level, within_span(regions, part->ranges[i]), wording, out);
    }
}

static char *say_rule(const ScRegions *regions, const ScRule *rule, gboolean is_exact) {
    GString *out = g_string_new(NULL);

    for (guint i = 0; i < rule->parts->len; i++) {
        if (i > 0)
            g_string_append(out, _("; or "));

        if (sc_rule_part(rule, i)->is_dead)
            g_string_append(out, is_exact ? _("no way to the goal") : _("Dead end"));
        else if (regions->spans)
            say_part(regions, told_part(rule, i), is_exact, out);
        else
            g_string_append_printf(out, _("community %u"), sc_rule_part(rule, i)->community);
    }

    return g_string_free(out, FALSE);
}

char *sc_region_description(const ScRegions *regions, guint region) {
    g_return_val_if_fail(regions != NULL && region < regions->count, NULL);

    const ScRule *rule = regions->rules->pdata[region];
    if (regions->spans || sc_region_is_dead(regions, region))
        return say_rule(regions, rule, FALSE);

    const ScSpace *space = regions->space;
    g_autoptr(GString) hub = g_string_new(NULL);
    space->level->puzzle->notation.label_state(space->level, sc_space_state(space, rule->hub), hub);
    return g_strdup_printf(_("Around %s"), hub->str);
}

char *sc_region_definition(const ScRegions *regions, guint region) {
    g_return_val_if_fail(regions != NULL && region < regions->count, NULL);

    return say_rule(regions, regions->rules->pdata[region], TRUE);
}

char *sc_region_name(const ScRegions *regions, guint region) {
    g_return_val_if_fail(regions != NULL && region < regions->count, NULL);

    const ScRule *rule = regions->rules->pdata[region];
    if (rule->name)
        return g_strdup(rule->name);

    return sc_region_description(regions, region);
}

/* The least range of a fact that holds in every part. FALSE if some part leaves the fact free. */
static gboolean common_range(const ScRule *rule, ScFactRange *range) {
    for (guint part = 0; part < rule->parts->len; part++) {
        const ScFactRange *other = sc_part_range(told_part(rule, part), range->fact);
        if (!other)
            return FALSE;

        range->low = MIN(range->low, other->low);
        range->high = MAX(range->high, other->high);
    }

    return range->low > 0 || range->high < G_MAXUINT8;
}

void sc_region_stress(const ScRegions *regions, guint region, ScBoard *board) {
    g_return_if_fail(regions != NULL && region < regions->count && board != NULL);

    const ScLevel *level = regions->space->level;
    const ScRule *rule = regions->rules->pdata[region];
    const ScPart *first = told_part(rule, 0);

    if (!level->puzzle->state_facts.stress)
        return;

    for (guint i = 0; regions->spans && i < first->n_ranges; i++) {
        ScFactRange range = first->ranges[i];
        if (common_range(rule, &range))
            level->puzzle->state_facts.stress(level, within_span(regions, range), board);
    }
}
