/* A plan has a line for each region: its parts with bars between them, a tab, and the user's name for it. A part is
 * "d" for the dead ends, "c" and a community, or "f" and its ranges, such as "f 2:0-1 7:3-255". */
#include "base/error.h"
#include "region/rule.h"

static void format_part(const ScPart *part, GString *out) {
    if (part->is_dead) {
        g_string_append_c(out, 'd');
        return;
    }
    if (part->n_ranges == 0) {
        g_string_append_printf(out, "c %u", part->community);
        return;
    }

    g_string_append_c(out, 'f');
    for (guint i = 0; i < part->n_ranges; i++)
        g_string_append_printf(out, " %u:%u-%u", part->ranges[i].fact, part->ranges[i].low, part->ranges[i].high);
}

const char *sc_plan_format(const GPtrArray *rules) {
    g_autoptr(GString) plan = g_string_new(NULL);

    for (guint i = 0; i < rules->len; i++) {
        const ScRule *rule = rules->pdata[i];
        for (guint part = 0; part < rule->parts->len; part++) {
            if (part > 0)
                g_string_append_c(plan, '|');
            format_part(sc_rule_part(rule, part), plan);
        }

        g_string_append_printf(plan, "\t%s\n", rule->name ? rule->name : "");
    }

    return g_intern_string(plan->str);
}

static gboolean parse_number(const char *text, guint most, guint *number) {
    guint64 wide = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 0, most, &wide, NULL))
        return FALSE;

    *number = wide;
    return TRUE;
}

static gboolean parse_range(const char *text, const ScLevel *level, ScFactRange *range) {
    g_auto(GStrv) numbers = g_strsplit_set(text, ":-", -1);
    guint fact = 0;
    guint low = 0;
    guint high = 0;
    if (!sc_level_has_state_facts(level) || g_strv_length(numbers) != 3 ||
        !parse_number(numbers[0], level->puzzle->state_facts.count(level) - 1, &fact) ||
        !parse_number(numbers[2], G_MAXUINT8, &high) || !parse_number(numbers[1], high, &low))
        return FALSE;

    *range = (ScFactRange){.fact = fact, .low = low, .high = high};
    return TRUE;
}

static gboolean parse_part(const char *text, const ScLevel *level, ScPart *part) {
    *part = (ScPart){.is_dead = g_str_equal(text, "d")};
    if (part->is_dead)
        return TRUE;
    if (g_str_has_prefix(text, "c "))
        return parse_number(text + 2, G_MAXINT, &part->community);
    if (!g_str_has_prefix(text, "f "))
        return FALSE;

    g_auto(GStrv) ranges = g_strsplit(text + 2, " ", -1);
    for (char **range = ranges; *range; range++) {
        ScFactRange parsed;
        if (part->n_ranges == SC_MAX_REGION_FACTS || !parse_range(*range, level, &parsed) ||
            sc_part_range(part, parsed.fact))
            return FALSE;

        part->ranges[part->n_ranges++] = parsed;
    }

    return TRUE;
}

static gboolean parse_line(const char *line, const ScLevel *level, GPtrArray *rules) {
    g_auto(GStrv) halves = g_strsplit(line, "\t", 2);
    if (g_strv_length(halves) != 2)
        return FALSE;

    g_auto(GStrv) texts = g_strsplit(halves[0], "|", -1);
    ScRule *rule = NULL;
    for (char **text = texts; *text; text++) {
        ScPart part;
        if (!parse_part(*text, level, &part))
            return FALSE;

        if (rule)
            g_array_append_val(rule->parts, part);
        else
            rule = sc_rules_add(rules, part);
    }

    if (rule && *halves[1])
        rule->name = g_strdup(halves[1]);
    return rule != NULL;
}

GPtrArray *sc_plan_parse(const char *plan, const ScLevel *level, GError **error) {
    g_autoptr(GPtrArray) rules = sc_rules_new();
    g_auto(GStrv) lines = g_strsplit(plan, "\n", -1);

    for (char **line = lines; *line; line++) {
        if (**line && !parse_line(*line, level, rules)) {
            sc_fail(error, SC_ERROR_INPUT, N_("the stored regions of %s are damaged"), level->name);
            return NULL;
        }
    }

    return g_steal_pointer(&rules);
}

const char *sc_region_plan_without_names(const char *plan) {
    if (!plan)
        return NULL;

    g_autoptr(GRegex) name = g_regex_new("\t[^\n]*", 0, 0, NULL);
    g_autofree char *bare = g_regex_replace_literal(name, plan, -1, 0, "\t", 0, NULL);
    return g_intern_string(bare);
}
