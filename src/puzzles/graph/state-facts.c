/* The facts that a graph's file gives its states, in words. */
#include "puzzles/graph/listed.h"

enum { MOST_LISTED_VALUES = 4 };

static const ScListedFact *fact_at(const ScLevel *level, guint index) {
    return &g_array_index(gr_level(level)->network->facts, ScListedFact, index);
}

guint gr_count_facts(const ScLevel *level) {
    return gr_level(level)->network->facts->len;
}

void gr_read_facts(const ScLevel *level, const ScWord *state, guint8 *values) {
    for (guint i = 0; i < gr_count_facts(level); i++)
        values[i] = fact_at(level, i)->codes[*state];
}

static void say_values(const ScListedFact *fact, guint low_code, guint high_code, GString *out) {
    const guint first = sc_listed_fact_first_value(fact, low_code);
    const guint last = sc_listed_fact_first_value(fact, high_code + 1) - 1;
    const char *const *values = (const char *const *)fact->values->pdata;

    g_string_append(out, values[first]);
    if (first == last)
        return;

    if (fact->is_number || last - first >= MOST_LISTED_VALUES) {
        g_string_append_printf(out, *values[first] == '-' ? " – %s" : "–%s", values[last]);
        return;
    }

    for (guint i = first + 1; i <= last; i++)
        g_string_append_printf(out, "/%s", values[i]);
}

void gr_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    const ScListedFact *fact = fact_at(level, range.fact);
    const gsize beginning = out->len;

    g_string_append_printf(out, "%s ", fact->name);
    if (range.low < fact->n_codes)
        say_values(fact, range.low, MIN(range.high, fact->n_codes - 1), out);
    if (range.high >= fact->n_codes)
        g_string_append_printf(out, "%s%s", range.low < fact->n_codes ? "/" : "", _("unknown"));

    /* Commas part the facts of a region. */
    g_strdelimit(out->str + beginning, ",\n", ' ');
}
