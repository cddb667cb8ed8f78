/* An item's basic features, and its measures in the update model and in the tableaux. */
#include "puzzles/mastermind/difficulty.h"

#define BY_TYPE(prefix, type, description)                                                                             \
    {prefix "_oo", type, description}, {prefix "_rr", type, description}, {prefix "_gr", type, description}, {         \
        prefix "_or", type, description                                                                                \
    }

MmFeedbackType mm_type_of(const MmItem *item, guint clue) {
    static const MmFeedbackType by_orange_pegs[] = {MM_RR, MM_OR, MM_OO};

    if (item->n_pins != 2)
        return MM_N_TYPES;

    const MmFeedback feedback = item->clues[clue].feedback;
    if (feedback.green == 0 && feedback.orange < G_N_ELEMENTS(by_orange_pegs))
        return by_orange_pegs[feedback.orange];
    if (feedback.green == 1 && feedback.orange == 0)
        return MM_GR;

    return MM_N_TYPES;
}

gboolean mm_has_types(const MmItem *item) {
    for (guint clue = 0; clue < item->n_clues; clue++)
        if (mm_type_of(item, clue) == MM_N_TYPES)
            return FALSE;
    return TRUE;
}

const ScTrait mm_traits[] = {
    {"answers", SC_TYPE_INT, N_("Codes that meet every clue")},
    {"answer", SC_TYPE_TEXT, N_("The code, if there is only one")},
    {"pins", SC_TYPE_INT, N_("Places in a code")},
    {"colors", SC_TYPE_INT, N_("Colours to choose from")},
    {"rows", SC_TYPE_INT, N_("Clues")},
    {"colors_used", SC_TYPE_INT, N_("Colours that the clues show")},
    {"allcolin", SC_TYPE_BOOL, N_("Whether the clues show every colour")},
    {"sizes", SC_TYPE_TEXT, N_("Codes left at the start and after each clue, from the top")},
    {"sum0", SC_TYPE_INT, N_("The sum of those sizes")},
    {"sum1", SC_TYPE_INT, N_("The same without the first")},
    {"sv", SC_TYPE_REAL, N_("sum0 ÷ clues")},
    {"cr", SC_TYPE_REAL, N_("The sum of each size divided by the next")},
    {"cr_mean", SC_TYPE_REAL, N_("cr ÷ clues")},
    {"sum0_intersecting", SC_TYPE_INT, N_("sum0 with each clue applied to all codes")},
    {"sum1_intersecting", SC_TYPE_INT, N_("sum1 with each clue applied to all codes")},
    {"sv_intersecting", SC_TYPE_REAL, N_("sv with each clue applied to all codes")},
    {"cr_prime", SC_TYPE_REAL, N_("The sum of the shares of all codes that each clue leaves")},
    {"elimination_mean", SC_TYPE_REAL, N_("Mean elimination power: all codes ÷ those that a clue leaves")},
    {"elimination_max", SC_TYPE_REAL, N_("The highest elimination power")},
    {"gr_shortcut", SC_TYPE_BOOL, N_("Whether two gr clues agree in one place, which gives that pin away")},
    BY_TYPE("dels", SC_TYPE_REAL, N_("Mean number of codes that a clue with this feedback leaves")),
    BY_TYPE("delr", SC_TYPE_REAL, N_("Mean share of codes that a clue with this feedback leaves")),
    BY_TYPE("steps", SC_TYPE_INT, N_("Steps on this feedback in the default tree")),
    BY_TYPE("least", SC_TYPE_INT, N_("Steps on this feedback in the least tree")),
    {"sizes_shortcut", SC_TYPE_TEXT, N_("sizes, with gr clues that agree in one place as one update")},
    {"sum0_shortcut", SC_TYPE_INT, N_("sum0 with that shortcut")},
    {"sum1_shortcut", SC_TYPE_INT, N_("sum1 with that shortcut")},
    {"sv_shortcut", SC_TYPE_REAL, N_("sv with that shortcut")},
    {"cr_shortcut", SC_TYPE_REAL, N_("cr with that shortcut")},
    {"cr_mean_shortcut", SC_TYPE_REAL, N_("cr_mean with that shortcut")},
    {"cr_prime_shortcut", SC_TYPE_REAL, N_("cr_prime with that shortcut")},
    {"dels_gr_shortcut", SC_TYPE_REAL, N_("dels_gr with that shortcut")},
    {"delr_gr_shortcut", SC_TYPE_REAL, N_("delr_gr with that shortcut")},
    {NULL},
};

static guint count_colors_used(const MmItem *item) {
    guint used = 0;
    for (guint clue = 0; clue < item->n_clues; clue++)
        for (guint pin = 0; pin < item->n_pins; pin++)
            used |= 1U << mm_color_at(item, item->clues[clue].guess, pin);

    return __builtin_popcount(used);
}

static void put_features(const MmLevel *level, ScTable *table) {
    const MmItem *item = &level->item;
    const guint n_answers = mm_count_answers(level);
    g_autoptr(GString) answer = g_string_new(NULL);
    mm_format_code(item, level->answer, answer);
    SC_TABLE_PUT(table, sc_int(n_answers), sc_known_if(n_answers == 1, sc_text(answer->str)));

    const guint n_used = count_colors_used(item);
    SC_TABLE_PUT(table, sc_int(item->n_pins), sc_int(item->n_colors), sc_int(item->n_clues), sc_int(n_used),
                 sc_bool(n_used == item->n_colors));
}

/* An update sequence: the clues that each update applies. */
typedef struct {
    MmClues clues[MM_MOST_CLUES];
    guint length;
} Updates;

static Updates one_by_one(const MmItem *item) {
    Updates updates = {.length = item->n_clues};
    for (guint clue = 0; clue < item->n_clues; clue++)
        updates.clues[clue] = 1U << clue;

    return updates;
}

/* A gr clue, with those among `others` that have its colour at this pin and another at the other pin. */
static MmClues agreeing_at(const MmItem *item, guint clue, guint pin, MmClues others) {
    const MmCode guess = item->clues[clue].guess;
    MmClues group = 1U << clue;
    if (mm_type_of(item, clue) != MM_GR)
        return group;

    for (guint other = 0; other < item->n_clues; other++) {
        const MmCode its_guess = item->clues[other].guess;
        const gboolean agrees =
            its_guess != guess && mm_color_at(item, its_guess, pin) == mm_color_at(item, guess, pin);
        if (agrees && mm_has_clue(others, other) && mm_type_of(item, other) == MM_GR)
            group |= 1U << other;
    }

    return group;
}

/* Theorem 4.3: gr clues that agree at one pin give that pin away. They are one update, where the first of them stands.
 */
static Updates with_shortcuts(const MmItem *item) {
    Updates updates = {0};
    MmClues left = mm_all_clues(item);

    for (guint clue = 0; clue < item->n_clues; clue++) {
        if (!mm_has_clue(left, clue))
            continue;

        const MmClues at_first = agreeing_at(item, clue, 0, left);
        const MmClues at_second = agreeing_at(item, clue, 1, left);
        const MmClues group = __builtin_popcount(at_second) > __builtin_popcount(at_first) ? at_second : at_first;
        updates.clues[updates.length++] = group;
        left &= ~group;
    }

    return updates;
}

static void put_sums(const MmLevel *level, guint sum1, guint n_updates, ScTable *table) {
    const guint sum0 = level->n_codes[0] + sum1;
    SC_TABLE_PUT(table, sc_int(sum0), sc_int(sum1), sc_real((double)sum0 / n_updates));
}

/* The updates are applied one after the other, each to the codes that those before it have left. */
static void put_sequential(const MmLevel *level, const Updates *updates, ScTable *table) {
    g_autoptr(GString) sizes = g_string_new(NULL);
    g_string_printf(sizes, "%u", level->n_codes[0]);

    MmClues applied = 0;
    guint sum1 = 0;
    double rate = 0;
    for (guint i = 0; i < updates->length; i++) {
        const guint before = level->n_codes[applied];
        applied |= updates->clues[i];
        const guint after = level->n_codes[applied];

        g_string_append_printf(sizes, ">%u", after);
        sum1 += after;
        rate += (double)before / after;
    }

    sc_table_put(table, sc_text(sizes->str));
    put_sums(level, sum1, updates->length, table);
    SC_TABLE_PUT(table, sc_real(rate), sc_real(rate / updates->length));
}

double mm_elimination_power(const MmLevel *level, guint clue) {
    return (double)level->n_codes[0] / level->n_codes[1 << clue];
}

/* Each clue is applied to all codes. */
static void put_intersecting(const MmLevel *level, ScTable *table) {
    guint sum1 = 0;
    double powers = 0;
    double highest = 0;

    for (guint clue = 0; clue < level->item.n_clues; clue++) {
        sum1 += level->n_codes[1 << clue];
        powers += mm_elimination_power(level, clue);
        highest = fmax(highest, mm_elimination_power(level, clue));
    }

    put_sums(level, sum1, level->item.n_clues, table);
    SC_TABLE_PUT(table, sc_real((double)sum1 / level->n_codes[0]), sc_real(powers / level->item.n_clues),
                 sc_real(highest));
}

/* The mean number of codes that an update of this type leaves alone. A type that the item lacks counts as 0. */
static double mean_left(const MmLevel *level, const Updates *updates, MmFeedbackType type) {
    if (!mm_has_types(&level->item))
        return NAN;

    guint count = 0;
    guint codes = 0;
    for (guint i = 0; i < updates->length; i++) {
        if (mm_type_of(&level->item, __builtin_ctz(updates->clues[i])) == type) {
            count++;
            codes += level->n_codes[updates->clues[i]];
        }
    }

    return (double)codes / MAX(count, 1);
}

static void put_means_by_type(const MmLevel *level, const Updates *updates, double unit, ScTable *table) {
    for (MmFeedbackType type = 0; type < MM_N_TYPES; type++)
        sc_table_put(table, sc_real(mean_left(level, updates, type) / unit));
}

static void put_shortcuts(const MmLevel *level, const Updates *updates, ScTable *table) {
    const double n_all = level->n_codes[0];
    guint left_alone = 0;
    for (guint i = 0; i < updates->length; i++)
        left_alone += level->n_codes[updates->clues[i]];

    const double by_gr = mean_left(level, updates, MM_GR);
    put_sequential(level, updates, table);
    SC_TABLE_PUT(table, sc_real(left_alone / n_all), sc_real(by_gr), sc_real(by_gr / n_all));
}

static void put_steps(const MmItem *item, gboolean least, ScTable *table) {
    g_autoptr(MmTableau) tableau = mm_has_types(item) ? mm_tableau_new(item, least) : NULL;
    for (MmFeedbackType type = 0; type < MM_N_TYPES; type++)
        sc_table_put(table, tableau ? sc_int(tableau->steps[type]) : SC_UNKNOWN);
}

void mm_put_traits(const ScLevel *level, ScTable *table) {
    const MmLevel *own = mm_level(level);
    const Updates plain = one_by_one(&own->item);
    const Updates simplified = with_shortcuts(&own->item);

    put_features(own, table);
    put_sequential(own, &plain, table);
    put_intersecting(own, table);
    sc_table_put(table, sc_known_if(own->item.n_pins == 2, sc_bool(simplified.length < plain.length)));
    put_means_by_type(own, &plain, 1, table);
    put_means_by_type(own, &plain, own->n_codes[0], table);
    put_steps(&own->item, FALSE, table);
    put_steps(&own->item, TRUE, table);
    put_shortcuts(own, &simplified, table);
}
