/* Rules for which square a person fills next. */
#include "puzzles/sudoku/grid.h"

static const char *const rule_names[] = {"1", "2", "3", "naked", "hidden", NULL};

static gboolean parse_rule(char *text, SuRule *rule, GError **error) {
    const char *name = g_strstrip(strsep(&text, ":"));
    guint64 threshold = 0;
    if (!sc_choose(_("a rule of --rules"), name, rule_names, &rule->kind, error))
        return FALSE;
    if (rule->kind >= SU_RULE_NAKED)
        return !text || sc_fail(error, SC_ERROR_USAGE, _("the rule “%s” takes no threshold"), name);
    if (!text || !g_ascii_string_to_unsigned(g_strstrip(text), 10, 1, SU_HIGHEST_THRESHOLD, &threshold, NULL))
        return sc_fail(error, SC_ERROR_USAGE, _("rule %s needs a threshold from 1 to %d, as in --rules %s:3"), name,
                       SU_HIGHEST_THRESHOLD, name);
    rule->threshold = threshold;
    return TRUE;
}

gboolean su_hierarchy_parse(const char *text, SuHierarchy *hierarchy, GError **error) {
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    *hierarchy = (SuHierarchy){g_strv_length(parts)};
    if (hierarchy->count == 0 || hierarchy->count > SU_N_RULES)
        return sc_fail(error, SC_ERROR_USAGE, _("--rules takes 1 to %d rules, such as 1:2,2:1,3:3"), SU_N_RULES);
    for (guint i = 0; i < hierarchy->count; i++)
        if (!parse_rule(parts[i], &hierarchy->rules[i], error))
            return FALSE;
    return TRUE;
}

char *su_hierarchy_text(const SuHierarchy *hierarchy) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < hierarchy->count; i++) {
        g_string_append_printf(text, "%s%s", i ? "," : "", rule_names[hierarchy->rules[i].kind]);
        if (hierarchy->rules[i].kind < SU_RULE_NAKED)
            g_string_append_printf(text, ":%u", hierarchy->rules[i].threshold);
    }
    return g_string_free(text, FALSE);
}

/* The empty squares of the box that are in neither the square's row nor its column. */
static guint empty_across(const SuGrid *grid, guint square) {
    const guint row = square / SU_SIDE, column = square % SU_SIDE;
    guint count = 0;
    for (guint down = 1; down < SU_BOX; down++)
        for (guint right = 1; right < SU_BOX; right++)
            count += !grid->digits[(row - row % SU_BOX + (row + down) % SU_BOX) * SU_SIDE + column - column % SU_BOX +
                                   (column + right) % SU_BOX];
    return count;
}

SuScores su_scores(const SuGrid *grid, gboolean summed) {
    const SuOutlook outlook = su_outlook(grid);
    guint8 empty[SU_UNITS] = {0};
    SuScores scores;
    memset(&scores, SU_NEVER, sizeof scores);
    for (guint square = 0; square < SU_SQUARES; square++)
        for (SuUnitKind kind = 0; kind < SU_UNIT_KINDS; kind++)
            empty[su_unit_of(square, kind)] += !grid->digits[square];
    for (guint square = 0; square < SU_SQUARES; square++) {
        if (grid->digits[square])
            continue;
        const guint row = empty[su_unit_of(square, SU_ROW)], column = empty[su_unit_of(square, SU_COLUMN)];
        const guint box = empty[su_unit_of(square, SU_IN_BOX)];
        scores.of[SU_RULE_AROUND][square] = summed ? row + column + box : row + column - 1 + empty_across(grid, square);
        scores.of[SU_RULE_BOX][square] = box;
        scores.of[SU_RULE_LINE][square] = MIN(row, column);
        scores.of[SU_RULE_NAKED][square] = su_naked_single(&outlook, square) ? 0 : SU_NEVER;
        scores.of[SU_RULE_HIDDEN][square] = outlook.hidden[square] ? 0 : SU_NEVER;
    }
    return scores;
}

guint su_propose(const SuHierarchy *hierarchy, const SuScores *scores, guint8 proposed[SU_SQUARES]) {
    guint count = 0;
    memset(proposed, FALSE, SU_SQUARES);
    for (guint i = 0; i < hierarchy->count && !count; i++)
        for (guint square = 0; square < SU_SQUARES; square++)
            count += proposed[square] = su_rule_proposes(hierarchy->rules[i], scores, square);
    return count;
}
