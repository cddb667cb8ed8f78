/* Rules for which square a person fills next, and with which digit. */
#include "puzzles/sudoku/grid.h"

/* A square and those in its row, column and box. */
enum { SQUARES_AROUND = 21 };

const char *const su_reading_names[] = {"distinct", "sum", "any", NULL};
const char *const su_digit_kind_names[] = {"fitting", "naked", "hidden", "single", NULL};
static const char *const rule_names[] = {"1", "2", "3", "naked", "hidden", NULL};

static gboolean has_threshold(SuRuleKind kind) {
    return kind < SU_RULE_NAKED;
}

/* Reads "1:2", "3:4:hidden" or "naked", and cuts the text up. */
static gboolean parse_rule(char *text, SuRule *rule, GError **error) {
    const char *name = g_strstrip(strsep(&text, ":"));
    if (!sc_choose(_("a rule of --rules"), name, rule_names, &rule->kind, error))
        return FALSE;

    if (!has_threshold(rule->kind)) {
        if (text)
            return sc_fail(error, SC_ERROR_USAGE, N_("the rule “%s” takes no threshold"), name);

        rule->digits = rule->kind == SU_RULE_NAKED ? SU_DIGITS_NAKED : SU_DIGITS_HIDDEN;
        return TRUE;
    }

    guint64 threshold = 0;
    char *number = strsep(&text, ":");
    if (!number || !g_ascii_string_to_unsigned(g_strstrip(number), 10, 1, SU_HIGHEST_THRESHOLD, &threshold, NULL))
        return sc_fail(error, SC_ERROR_USAGE, N_("rule %s needs a threshold from 1 to %d, as in --rules %s:3"), name,
                       SU_HIGHEST_THRESHOLD, name);

    rule->threshold = threshold;
    return !text || sc_choose(_("the digits of a rule"), g_strstrip(text), su_digit_kind_names, &rule->digits, error);
}

gboolean su_hierarchy_parse(const char *text, SuHierarchy *hierarchy, GError **error) {
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    *hierarchy = (SuHierarchy){.count = g_strv_length(parts)};
    if (hierarchy->count == 0 || hierarchy->count > SU_N_RULES)
        return sc_fail(error, SC_ERROR_USAGE, N_("--rules takes 1 to %d rules, such as 1:2,2:1,3:3"), SU_N_RULES);

    for (guint i = 0; i < hierarchy->count; i++)
        if (!parse_rule(parts[i], &hierarchy->rules[i], error))
            return FALSE;
    return TRUE;
}

char *su_hierarchy_text(const SuHierarchy *hierarchy) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < hierarchy->count; i++) {
        const SuRule rule = hierarchy->rules[i];
        g_string_append_printf(text, "%s%s", i ? "," : "", rule_names[rule.kind]);
        if (!has_threshold(rule.kind))
            continue;

        g_string_append_printf(text, ":%u", rule.threshold);
        if (rule.digits != SU_DIGITS_FITTING)
            g_string_append_printf(text, ":%s", su_digit_kind_names[rule.digits]);
    }
    return g_string_free(text, FALSE);
}

guint su_lowest_threshold(SuRuleKind kind, SuReading reading) {
    if (!has_threshold(kind))
        return 0;

    /* A sum counts the square itself once for each unit. */
    return kind == SU_RULE_AROUND && reading == SU_READING_SUM ? SU_UNIT_KINDS : 1;
}

guint su_highest_threshold(SuRuleKind kind, SuReading reading) {
    if (kind != SU_RULE_AROUND || reading == SU_READING_ANY)
        return SU_SIDE;

    return reading == SU_READING_SUM ? SU_HIGHEST_THRESHOLD : SQUARES_AROUND;
}

/* The empty squares of the box that are in neither the square's row nor its column. */
static guint empty_across(const SuGrid *grid, guint square) {
    const guint row = square / SU_SIDE;
    const guint column = square % SU_SIDE;
    const guint top = row - row % SU_BOX;
    const guint left = column - column % SU_BOX;

    guint count = 0;
    for (guint y = top; y < top + SU_BOX; y++)
        for (guint x = left; x < left + SU_BOX; x++)
            if (y != row && x != column && grid->digits[y * SU_SIDE + x] == 0)
                count++;

    return count;
}

SuScores su_scores(const SuGrid *grid, SuReading reading) {
    guint8 n_empty[SU_UNITS] = {0};
    for (guint square = 0; square < SU_SQUARES; square++)
        if (grid->digits[square] == 0)
            for (SuUnitKind kind = 0; kind < SU_UNIT_KINDS; kind++)
                n_empty[su_unit_of(square, kind)]++;

    const SuOutlook outlook = su_outlook(grid);
    SuScores scores = {0};
    memset(scores.of, SU_NEVER, sizeof scores.of);

    for (guint square = 0; square < SU_SQUARES; square++) {
        if (grid->digits[square] != 0)
            continue;

        const guint in_row = n_empty[su_unit_of(square, SU_ROW)];
        const guint in_column = n_empty[su_unit_of(square, SU_COLUMN)];
        const guint in_box = n_empty[su_unit_of(square, SU_IN_BOX)];
        const guint in_line = MIN(in_row, in_column);
        const guint around[SU_N_READINGS] = {
            [SU_READING_DISTINCT] = in_row + in_column - 1 + empty_across(grid, square),
            [SU_READING_SUM] = in_row + in_column + in_box,
            [SU_READING_ANY] = MIN(in_line, in_box),
        };
        scores.of[SU_RULE_AROUND][square] = around[reading];
        scores.of[SU_RULE_BOX][square] = in_box;
        scores.of[SU_RULE_LINE][square] = in_line;

        scores.digits[SU_DIGITS_FITTING][square] = outlook.candidates[square];
        scores.digits[SU_DIGITS_NAKED][square] = su_naked_single(&outlook, square);
        scores.digits[SU_DIGITS_HIDDEN][square] = outlook.hidden[square];
        scores.digits[SU_DIGITS_SINGLE][square] = su_singles(&outlook, square);

        if (su_naked_single(&outlook, square))
            scores.of[SU_RULE_NAKED][square] = 0;
        if (outlook.hidden[square])
            scores.of[SU_RULE_HIDDEN][square] = 0;
    }

    return scores;
}

/* The first that proposes any square, or NULL. */
static const SuRule *deciding_rule(const SuHierarchy *hierarchy, const SuScores *scores) {
    for (const SuRule *rule = hierarchy->rules; rule < hierarchy->rules + hierarchy->count; rule++)
        for (guint square = 0; square < SU_SQUARES; square++)
            if (su_rule_proposes(*rule, scores, square))
                return rule;

    return NULL;
}

guint su_propose(const SuHierarchy *hierarchy, const SuScores *scores, guint8 proposed[SU_SQUARES]) {
    const SuRule *rule = deciding_rule(hierarchy, scores);
    guint count = 0;

    for (guint square = 0; square < SU_SQUARES; square++) {
        proposed[square] = rule && su_rule_proposes(*rule, scores, square);
        count += proposed[square];
    }

    return count;
}

guint su_propose_pairs(const SuHierarchy *hierarchy, const SuScores *scores, SuDigits proposed[SU_SQUARES]) {
    const SuRule *rule = deciding_rule(hierarchy, scores);
    guint count = 0;

    for (guint square = 0; square < SU_SQUARES; square++) {
        proposed[square] = rule && su_rule_proposes(*rule, scores, square) ? scores->digits[rule->digits][square] : 0;
        count += __builtin_popcount(proposed[square]);
    }

    return count;
}
