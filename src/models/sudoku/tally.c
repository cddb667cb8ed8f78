#include "models/sudoku/model.h"

/* Of one rule at one threshold, summed over positions. */
typedef struct {
    guint64 proposed;
    guint64 covered;
    guint64 covered_first;
} Counts;

/* Which rule of a hierarchy counts in a position depends only on each rule's lowest score there. Positions that share
 * those three numbers are one group. */
typedef struct {
    guint8 lowest[SU_PAPER_RULES];
    Counts counts[SU_PAPER_RULES][SU_HIGHEST_THRESHOLD + 1];
} Group;

struct SuTally {
    SuVariant variant;
    GArray *groups;
    SuTotals common; /* What no rule changes. */
};

SuTally *su_tally_new(SuVariant variant) {
    SuTally *tally = g_new0(SuTally, 1);
    tally->variant = variant;
    tally->groups = g_array_new(FALSE, TRUE, sizeof(Group));
    return tally;
}

void su_tally_free(SuTally *tally) {
    g_array_unref(tally->groups);
    g_free(tally);
}

static Group *group_of(SuTally *tally, const guint8 lowest[SU_PAPER_RULES]) {
    for (guint i = 0; i < tally->groups->len; i++) {
        Group *group = &g_array_index(tally->groups, Group, i);
        if (memcmp(group->lowest, lowest, SU_PAPER_RULES) == 0)
            return group;
    }

    g_array_set_size(tally->groups, tally->groups->len + 1);
    Group *added = &g_array_index(tally->groups, Group, tally->groups->len - 1);
    memcpy(added->lowest, lowest, SU_PAPER_RULES);
    return added;
}

/* The squares without a digit of the variant's kind are never proposed. */
static SuScores scores_in(SuVariant variant, const SuGrid *grid) {
    SuScores scores = su_scores(grid, variant.reading);

    for (SuRuleKind kind = 0; kind < SU_PAPER_RULES; kind++) {
        const SuRule widest = {.kind = kind, .threshold = SU_HIGHEST_THRESHOLD, .digits = variant.digits};
        for (guint square = 0; square < SU_SQUARES; square++)
            if (!su_rule_proposes(widest, &scores, square))
                scores.of[kind][square] = SU_NEVER;
    }

    return scores;
}

static void count_rule(Counts *counts, SuVariant variant, const SuScores *scores, SuRuleKind rule,
                       const SuChoice *choice) {
    const SuDigits *digits = scores->digits[variant.digits];
    const gboolean has_digit = !variant.by_pairs || (digits[choice->square] >> choice->digit & 1);

    guint scoring[SU_NEVER + 1] = {0};
    for (guint square = 0; square < SU_SQUARES; square++)
        scoring[scores->of[rule][square]] += variant.by_pairs ? __builtin_popcount(digits[square]) : 1;

    guint n_proposed = 0;
    for (guint threshold = 1; threshold <= SU_HIGHEST_THRESHOLD; threshold++) {
        const gboolean is_covered = has_digit && scores->of[rule][choice->square] <= threshold;
        n_proposed += scoring[threshold];

        counts[threshold].proposed += n_proposed;
        counts[threshold].covered += is_covered;
        counts[threshold].covered_first += is_covered && choice->is_first;
    }
}

static void add_choice(SuTally *tally, const SuChoice *choice) {
    const SuScores scores = scores_in(tally->variant, &choice->before);
    guint8 lowest[SU_PAPER_RULES] = {SU_NEVER, SU_NEVER, SU_NEVER};
    for (SuRuleKind rule = 0; rule < SU_PAPER_RULES; rule++)
        for (guint square = 0; square < SU_SQUARES; square++)
            lowest[rule] = MIN(lowest[rule], scores.of[rule][square]);

    Group *group = group_of(tally, lowest);
    for (SuRuleKind rule = 0; rule < SU_PAPER_RULES; rule++)
        count_rule(group->counts[rule], tally->variant, &scores, rule, choice);

    const guint64 n_empty = su_count_empty(&choice->before);
    tally->common.possible += tally->variant.by_pairs ? SU_SIDE * n_empty : n_empty;
    tally->common.choices++;
}

void su_tally_add(SuTally *tally, const ScAttempt *attempt) {
    SuProgress progress = {.grid = su_level(attempt->level)->givens};
    tally->common.to_fill += su_count_empty(&progress.grid);

    for (guint step = 0; step < attempt->n_moves; step++) {
        SuChoice choice;
        if (su_take_choice(&progress, attempt->moves[step], &choice))
            add_choice(tally, &choice);
    }
}

static void add_counts(Counts *sum, Counts more) {
    sum->proposed += more.proposed;
    sum->covered += more.covered;
    sum->covered_first += more.covered_first;
}

void su_tally_merge(SuTally *tally, const SuTally *other) {
    tally->common.choices += other->common.choices;
    tally->common.to_fill += other->common.to_fill;
    tally->common.possible += other->common.possible;

    for (guint i = 0; i < other->groups->len; i++) {
        const Group *theirs = &g_array_index(other->groups, Group, i);
        Group *ours = group_of(tally, theirs->lowest);

        for (SuRuleKind rule = 0; rule < SU_PAPER_RULES; rule++)
            for (guint threshold = 1; threshold <= SU_HIGHEST_THRESHOLD; threshold++)
                add_counts(&ours->counts[rule][threshold], theirs->counts[rule][threshold]);
    }
}

/* The first that proposes any square in the group's positions, or NULL. */
static const SuRule *deciding_rule(const Group *group, const SuHierarchy *hierarchy) {
    for (const SuRule *rule = hierarchy->rules; rule < hierarchy->rules + hierarchy->count; rule++)
        if (group->lowest[rule->kind] <= rule->threshold)
            return rule;

    return NULL;
}

SuTotals su_tally_score(const SuTally *tally, const SuHierarchy *hierarchy) {
    Counts sum = {0};
    for (guint i = 0; i < tally->groups->len; i++) {
        const Group *group = &g_array_index(tally->groups, Group, i);
        const SuRule *rule = deciding_rule(group, hierarchy);
        if (rule)
            add_counts(&sum, group->counts[rule->kind][rule->threshold]);
    }

    SuTotals totals = tally->common;
    totals.proposed = sum.proposed;
    totals.covered = sum.covered;
    totals.covered_first = sum.covered_first;
    return totals;
}
