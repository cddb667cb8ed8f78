/* Every hierarchy of the paper's rules, scored on a tally. */
#include "models/sudoku/model.h"

typedef struct {
    const SuTally *tally;
    SuVariant variant;
    gboolean by_entries;
    GArray *candidates;
} Search;

/* Every hierarchy that begins as this one does. `used` has a bit for each of its rules. */
static void add_extensions(const Search *search, SuHierarchy start, guint used) {
    const SuVariant variant = search->variant;

    for (SuRuleKind kind = 0; kind < SU_PAPER_RULES; kind++) {
        const guint bit = 1U << kind;
        if (used & bit)
            continue;

        const guint highest = su_highest_threshold(kind, variant.reading);
        for (guint threshold = su_lowest_threshold(kind, variant.reading); threshold <= highest; threshold++) {
            SuCandidate candidate = {.variant = variant, .hierarchy = start};
            candidate.hierarchy.rules[candidate.hierarchy.count++] =
                (SuRule){.kind = kind, .threshold = threshold, .digits = variant.digits};
            candidate.totals = su_tally_score(search->tally, &candidate.hierarchy);
            candidate.cover =
                search->by_entries ? su_entry_cover_ratio(candidate.totals) : su_cover_ratio(candidate.totals);
            g_array_append_val(search->candidates, candidate);

            /* At its highest threshold a rule leaves nothing to those after it. */
            if (threshold < highest)
                add_extensions(search, candidate.hierarchy, used | bit);
        }
    }
}

void su_add_candidates(GArray *candidates, const SuTally *tally, SuVariant variant, gboolean by_entries) {
    const Search search = {.tally = tally, .variant = variant, .by_entries = by_entries, .candidates = candidates};

    add_extensions(&search, (SuHierarchy){0}, 0);
}

static int compare_candidates(gconstpointer first, gconstpointer second) {
    const SuCandidate *a = first;
    const SuCandidate *b = second;

    if (a->totals.proposed != b->totals.proposed)
        return a->totals.proposed < b->totals.proposed ? -1 : 1;
    if (a->cover != b->cover)
        return a->cover > b->cover ? -1 : 1;
    return (int)a->hierarchy.count - (int)b->hierarchy.count;
}

void su_sort_candidates(GArray *candidates) {
    g_array_sort(candidates, compare_candidates);
}
