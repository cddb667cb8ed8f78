/* The facts of listed states, and the small codes under which regions and subgoals know their values. */
#include <math.h>

#include "base/error.h"
#include "puzzle/network.h"
#include "puzzle/state-facts.h"
#include "table/number.h"

static ScListedFact *find_fact(const ScNetwork *network, const char *name) {
    for (guint i = 0; i < network->facts->len; i++) {
        ScListedFact *fact = &g_array_index(network->facts, ScListedFact, i);
        if (g_str_equal(fact->name, name))
            return fact;
    }
    return NULL;
}

gboolean sc_network_set_fact(ScNetwork *network, ScNode node, const char *name, const char *text, GError **error) {
    g_return_val_if_fail(network != NULL && node < network->states->len && name != NULL && text != NULL, FALSE);

    /* R writes an empty cell as NA. */
    if (*text == '\0' || g_str_equal(text, "NA"))
        return TRUE;

    if (!find_fact(network, name)) {
        if (network->facts->len == SC_MAX_STATE_FACTS)
            return sc_fail(error, SC_ERROR_LIMIT, N_("a graph has at most %d facts"), SC_MAX_STATE_FACTS);

        const ScListedFact added = {.name = g_string_chunk_insert(network->texts, name), .texts = g_ptr_array_new()};
        g_array_append_val(network->facts, added);
    }

    ScListedFact *fact = find_fact(network, name);
    const char *known = sc_listed_fact_text(fact, node);
    if (known && !g_str_equal(known, text))
        return sc_fail(error, SC_ERROR_INPUT, N_("the fact “%s” of state “%s” is both “%s” and “%s”"), name,
                       sc_network_state(network, node)->label, known, text);

    if (node >= fact->texts->len)
        g_ptr_array_set_size(fact->texts, (int)node + 1);
    fact->texts->pdata[node] = g_string_chunk_insert_const(network->texts, text);
    return TRUE;
}

typedef struct {
    const char *text;
    double number;
    ScNode node;
} Value;

static int compare_values(gconstpointer first, gconstpointer second, gpointer fact) {
    const Value *a = first;
    const Value *b = second;

    if (((const ScListedFact *)fact)->is_number)
        return (a->number > b->number) - (a->number < b->number);
    return strcmp(a->text, b->text);
}

static gboolean holds_numbers(const ScListedFact *fact) {
    gboolean has_number = FALSE;

    for (ScNode node = 0; node < fact->texts->len; node++) {
        const char *text = fact->texts->pdata[node];
        if (!text || sc_number_is_missing(text))
            continue;
        if (isnan(sc_number_parse(text, SC_DECIMAL_POINT)))
            return FALSE;
        has_number = TRUE;
    }
    return has_number;
}

/* Those that are known, in order. */
static GArray *sort_values(ScListedFact *fact) {
    GArray *values = g_array_new(FALSE, FALSE, sizeof(Value));

    for (ScNode node = 0; node < fact->texts->len; node++) {
        Value value = {.text = fact->texts->pdata[node], .node = node};
        if (value.text && fact->is_number)
            value.number = sc_number_parse(value.text, SC_DECIMAL_POINT);
        if (value.text && !isnan(value.number))
            g_array_append_val(values, value);
    }

    g_array_sort_with_data(values, compare_values, fact);
    return values;
}

void sc_listed_fact_finish(ScListedFact *fact, guint n_states) {
    g_return_if_fail(fact != NULL);

    fact->is_number = holds_numbers(fact);
    g_autoptr(GArray) sorted = sort_values(fact);
    g_autofree guint64 *ranks = g_new(guint64, sorted->len);

    fact->values = g_ptr_array_new();
    for (guint i = 0; i < sorted->len; i++) {
        const Value *value = &g_array_index(sorted, Value, i);
        if (i == 0 || compare_values(value - 1, value, fact) != 0)
            g_ptr_array_add(fact->values, (gpointer)value->text);
        ranks[i] = fact->values->len - 1;
    }

    fact->n_codes = MIN(fact->values->len, G_MAXUINT8);
    fact->codes = g_new(guint8, n_states);
    memset(fact->codes, (int)fact->n_codes, n_states);
    for (guint i = 0; i < sorted->len; i++)
        fact->codes[g_array_index(sorted, Value, i).node] = ranks[i] * fact->n_codes / fact->values->len;
}

guint sc_listed_fact_first_value(const ScListedFact *fact, guint code) {
    g_return_val_if_fail(fact != NULL && fact->n_codes > 0, 0);

    return ((guint64)code * fact->values->len + fact->n_codes - 1) / fact->n_codes;
}

void sc_listed_fact_clear(ScListedFact *fact) {
    g_ptr_array_unref(fact->texts);
    g_clear_pointer(&fact->values, g_ptr_array_unref);
    g_free(fact->codes);
}
