#include "models/sudoku/model.h"

/* Which rule of a hierarchy counts in a position depends only on each rule's lowest score there. Positions that share
 * those three numbers are one group. */
typedef struct {
    guint8 lowest[SU_PAPER_RULES];
    guint64 proposed[SU_PAPER_RULES][SU_HIGHEST_THRESHOLD + 1], covered[SU_PAPER_RULES][SU_HIGHEST_THRESHOLD + 1];
} Group;

struct SuTally {
    GArray *groups;
    guint64 choices, empty;
};

SuTally *su_tally_new(void) {
    SuTally *tally = g_new0(SuTally, 1);
    tally->groups = g_array_new(FALSE, TRUE, sizeof(Group));
    return tally;
}

void su_tally_free(SuTally *tally) {
    g_array_unref(tally->groups);
    g_free(tally);
}

static Group *group_of(SuTally *tally, const SuScores *scores) {
    guint8 lowest[SU_PAPER_RULES] = {SU_NEVER, SU_NEVER, SU_NEVER};
    guint index = 0;
    for (SuRuleKind rule = 0; rule < SU_PAPER_RULES; rule++)
        for (guint square = 0; square < SU_SQUARES; square++)
            lowest[rule] = MIN(lowest[rule], scores->of[rule][square]);
    while (index < tally->groups->len &&
           memcmp(g_array_index(tally->groups, Group, index).lowest, lowest, sizeof lowest) != 0)
        index++;
    if (index == tally->groups->len)
        memcpy(g_array_index(g_array_set_size(tally->groups, index + 1), Group, index).lowest, lowest, sizeof lowest);
    return &g_array_index(tally->groups, Group, index);
}

void su_tally_add(SuTally *tally, const SuScores *scores, guint chosen_square) {
    Group *group = group_of(tally, scores);
    guint proposed = 0;
    for (SuRuleKind rule = 0; rule < SU_PAPER_RULES; rule++) {
        guint8 squares_scoring[SU_NEVER + 1] = {0};
        for (guint square = 0; square < SU_SQUARES; square++)
            squares_scoring[scores->of[rule][square]]++;
        proposed = 0;
        for (guint threshold = 1; threshold <= SU_HIGHEST_THRESHOLD; threshold++) {
            proposed += squares_scoring[threshold];
            group->proposed[rule][threshold] += proposed;
            group->covered[rule][threshold] += scores->of[rule][chosen_square] <= threshold;
        }
    }
    tally->choices++;
    /* The highest threshold proposes every empty square. */
    tally->empty += proposed;
}

SuTotals su_tally_score(const SuTally *tally, const SuHierarchy *hierarchy) {
    SuTotals totals = {tally->choices, tally->empty};
    for (guint i = 0; i < tally->groups->len; i++) {
        const Group *group = &g_array_index(tally->groups, Group, i);
        const SuRule *rule = hierarchy->rules, *end = rule + hierarchy->count;
        while (rule < end && group->lowest[rule->kind] > rule->threshold)
            rule++;
        totals.proposed += rule < end ? group->proposed[rule->kind][rule->threshold] : 0;
        totals.covered += rule < end ? group->covered[rule->kind][rule->threshold] : 0;
    }
    return totals;
}
