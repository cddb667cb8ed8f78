/* The analytic tableau of a two-pin item, after Gierasimczuk, van der Maas and Raijmakers. */
#include "models/mastermind/model.h"

/* The cases of a clue, from left to right. Returns their number. */
static guint cases_of(const MmItem *item, guint clue, MmLiterals cases[2]) {
    const guint8 first = 1 << mm_color_at(item, item->clues[clue].guess, 0);
    const guint8 second = 1 << mm_color_at(item, item->clues[clue].guess, 1), both = first | second;
    switch (mm_type_of(item, clue)) {
    case MM_OO:
        cases[0] = (MmLiterals){{second, first}, {first, second}};
        return 1;
    case MM_RR:
        cases[0] = (MmLiterals){.is_not = {both, both}};
        return 1;
    case MM_GR:
        cases[0] = (MmLiterals){{first, 0}, {0, second}};
        cases[1] = (MmLiterals){{0, second}, {first, 0}};
        return 2;
    default:
        cases[0] = (MmLiterals){{second, 0}, {first, both}};
        cases[1] = (MmLiterals){{0, first}, {both, second}};
        return 2;
    }
}

static gboolean holds(const MmItem *item, MmLiterals literals, MmCode code) {
    for (guint pin = 0; pin < 2; pin++) {
        const guint color = 1 << mm_color_at(item, code, pin);
        if (literals.is[pin] & ~color || literals.is_not[pin] & color)
            return FALSE;
    }
    return TRUE;
}

/* A branch that names both pins needs no further clue, if it is right. */
static MmStatus status_of(const MmItem *item, MmLiterals literals, guint depth) {
    const gboolean complete = depth + 1 == item->n_clues || (literals.is[0] && literals.is[1]);
    MmStatus status = MM_CLOSED;
    for (MmCode code = 0; code < mm_count_codes(item) && status != MM_SOLUTION; code++)
        if (holds(item, literals, code))
            status = complete && mm_clues_met(item, code) == mm_all_clues(item) ? MM_SOLUTION : MM_OPEN;
    return status;
}

static void grow(MmTableau *tableau, const guint *order, int parent, guint depth, MmLiterals above) {
    MmLiterals cases[2];
    const guint n_cases = cases_of(&tableau->item, order[depth], cases);
    for (guint i = 0; i < n_cases; i++) {
        MmBranch branch = {parent, depth, order[depth], cases[i], above};
        for (guint pin = 0; pin < 2; pin++) {
            branch.branch.is[pin] |= cases[i].is[pin];
            branch.branch.is_not[pin] |= cases[i].is_not[pin];
        }
        branch.status = status_of(&tableau->item, branch.branch, depth);
        g_array_append_val(tableau->branches, branch);
        if (branch.status == MM_OPEN && depth + 1 < tableau->item.n_clues)
            grow(tableau, order, (int)tableau->branches->len - 1, depth + 1, branch.branch);
    }
}

static void search(MmTableau *tableau) {
    for (guint i = 0; i < tableau->branches->len; i++) {
        MmBranch *branch = &g_array_index(tableau->branches, MmBranch, i);
        branch->step = i + 1;
        tableau->steps[mm_type_of(&tableau->item, branch->clue)]++;
        if (branch->status == MM_SOLUTION)
            return;
    }
}

MmTableau *mm_tableau_new(const MmItem *item, gboolean least) {
    MmTableau *tableau = g_new(MmTableau, 1);
    guint order[MM_MOST_CLUES] = {0}, count = 0;
    *tableau = (MmTableau){*item, least, g_array_new(FALSE, FALSE, sizeof(MmBranch))};
    for (MmFeedbackType type = 0; type < MM_N_TYPES; type++)
        for (guint clue = 0; clue < item->n_clues; clue++)
            if (type == (least ? mm_type_of(item, clue) : 0))
                order[count++] = clue;
    grow(tableau, order, -1, 0, (MmLiterals){0});
    search(tableau);
    return tableau;
}

void mm_tableau_free(MmTableau *tableau) {
    g_array_unref(tableau->branches);
    g_free(tableau);
}

char *mm_literals_formula(const MmItem *item, MmLiterals literals) {
    GString *text = g_string_new(NULL);
    for (guint denied = 0; denied < 2; denied++)
        for (guint pin = 0; pin < 2; pin++)
            for (guint color = 0; color < item->n_colors; color++)
                if ((denied ? literals.is_not : literals.is)[pin] >> color & 1)
                    g_string_append_printf(text, "%s%s%c%u", text->len ? " ∧ " : "", denied ? "¬" : "",
                                           item->letters[color], pin + 1);
    return g_string_free(text, FALSE);
}

char *mm_literals_worlds(const MmItem *item, MmLiterals literals) {
    GString *text = g_string_new(NULL);
    for (MmCode code = 0; code < mm_count_codes(item); code++)
        if (holds(item, literals, code))
            mm_format_code(item, code, g_string_append(text, text->len ? " " : ""));
    return g_string_free(text, FALSE);
}
