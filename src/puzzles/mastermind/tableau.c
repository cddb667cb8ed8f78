/* The analytic tableau of a two-pin item, after Gierasimczuk, van der Maas and Raijmakers.
 * Each clue says something of the two pins, in one case or in either of two. The tree takes a clue at each depth and
 * branches on its cases; a branch closes when no code meets all that it says. An item's difficulty is the number of
 * steps that a search from left to right takes to the answer. */
#include "puzzles/mastermind/difficulty.h"

/* The cases of a clue, from left to right. Returns their number. */
static guint cases_of(const MmItem *item, guint clue, MmLiterals cases[2]) {
    const guint8 first = 1 << mm_color_at(item, item->clues[clue].guess, 0);
    const guint8 second = 1 << mm_color_at(item, item->clues[clue].guess, 1);
    const guint8 both = first | second;

    switch (mm_type_of(item, clue)) {
    case MM_OO:
        cases[0] = (MmLiterals){.is = {second, first}, .is_not = {first, second}};
        return 1;
    case MM_RR:
        cases[0] = (MmLiterals){.is_not = {both, both}};
        return 1;
    case MM_GR:
        cases[0] = (MmLiterals){.is = {first, 0}, .is_not = {0, second}};
        cases[1] = (MmLiterals){.is = {0, second}, .is_not = {first, 0}};
        return 2;
    default:
        cases[0] = (MmLiterals){.is = {second, 0}, .is_not = {first, both}};
        cases[1] = (MmLiterals){.is = {0, first}, .is_not = {both, second}};
        return 2;
    }
}

static gboolean holds(const MmItem *item, MmLiterals literals, MmCode code) {
    for (guint pin = 0; pin < 2; pin++) {
        const guint color = 1 << mm_color_at(item, code, pin);
        if ((literals.is[pin] & ~color) || (literals.is_not[pin] & color))
            return FALSE;
    }
    return TRUE;
}

static MmStatus status_of(const MmItem *item, MmLiterals literals, gboolean is_last_clue) {
    for (MmCode code = 0; code < mm_count_codes(item); code++)
        if (holds(item, literals, code))
            return is_last_clue ? MM_SOLUTION : MM_OPEN;

    return MM_CLOSED;
}

/* The clues that a tree takes, from the top. */
typedef struct {
    guint clues[MM_MOST_CLUES];
    guint length;
} Order;

static void grow(MmTableau *tableau, const Order *order, int parent, guint depth, MmLiterals above) {
    const guint clue = order->clues[depth];
    MmLiterals cases[2];
    const guint n_cases = cases_of(&tableau->item, clue, cases);

    for (guint i = 0; i < n_cases; i++) {
        MmBranch branch = {.parent = parent, .depth = depth, .clue = clue, .own = cases[i], .branch = above};
        for (guint pin = 0; pin < 2; pin++) {
            branch.branch.is[pin] |= cases[i].is[pin];
            branch.branch.is_not[pin] |= cases[i].is_not[pin];
        }
        branch.status = status_of(&tableau->item, branch.branch, depth + 1 == order->length);
        g_array_append_val(tableau->branches, branch);

        if (branch.status == MM_OPEN)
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

static void order_clues(const MmItem *item, gboolean easy_first, guint *order) {
    if (!easy_first) {
        for (guint clue = 0; clue < item->n_clues; clue++)
            order[clue] = clue;
        return;
    }

    guint count = 0;
    for (MmFeedbackType type = 0; type < MM_N_TYPES; type++)
        for (guint clue = 0; clue < item->n_clues; clue++)
            if (mm_type_of(item, clue) == type)
                order[count++] = clue;
}

/* Whether the other clues rule out no code that these leave. */
static gboolean suffice(const MmItem *item, MmClues clues) {
    for (MmCode code = 0; code < mm_count_codes(item); code++) {
        const MmClues met = mm_clues_met(item, code);
        if ((met & clues) == clues && met != mm_all_clues(item))
            return FALSE;
    }

    return TRUE;
}

/* A tree ends where the remaining clues are redundant. That one branch names both pins is not enough, since another
 * may name two others. */
static Order needed_clues(const MmItem *item, gboolean easy_first) {
    Order order = {0};
    order_clues(item, easy_first, order.clues);

    MmClues taken = 0;
    do
        taken |= 1U << order.clues[order.length++];
    while (!suffice(item, taken));

    return order;
}

MmTableau *mm_tableau_new(const MmItem *item, gboolean least) {
    g_return_val_if_fail(item != NULL && mm_has_types(item), NULL);

    const Order order = needed_clues(item, least);

    MmTableau *tableau = g_new(MmTableau, 1);
    *tableau = (MmTableau){.item = *item, .least = least, .branches = g_array_new(FALSE, FALSE, sizeof(MmBranch))};
    grow(tableau, &order, -1, 0, (MmLiterals){0});
    search(tableau);
    return tableau;
}

void mm_tableau_free(MmTableau *tableau) {
    g_array_unref(tableau->branches);
    g_free(tableau);
}

static void append_literals(const MmItem *item, const guint8 colors[2], const char *sign, GString *text) {
    for (guint pin = 0; pin < 2; pin++) {
        for (guint color = 0; color < item->n_colors; color++) {
            if (!(colors[pin] & (1U << color)))
                continue;

            if (text->len > 0)
                g_string_append(text, " ∧ ");
            g_string_append_printf(text, "%s%c%u", sign, item->letters[color], pin + 1);
        }
    }
}

char *mm_literals_formula(const MmItem *item, MmLiterals literals) {
    GString *text = g_string_new(NULL);

    append_literals(item, literals.is, "", text);
    append_literals(item, literals.is_not, "¬", text);
    return g_string_free(text, FALSE);
}

char *mm_literals_worlds(const MmItem *item, MmLiterals literals) {
    GString *text = g_string_new(NULL);

    for (MmCode code = 0; code < mm_count_codes(item); code++) {
        if (!holds(item, literals, code))
            continue;

        if (text->len > 0)
            g_string_append_c(text, ' ');
        mm_format_code(item, code, text);
    }

    return g_string_free(text, FALSE);
}
