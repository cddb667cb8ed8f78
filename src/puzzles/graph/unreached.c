/* A level that holds all of a graph. Its start is an added state, with a move into each part. */
#include "puzzles/graph/listed.h"

#define ADDED_STATE "(all)"

const ScSetting gr_reading_settings[] = {
    {.name = "unreached",
     .kind = SC_SETTING_READING,
     .description = N_("Add a level “all” with the states of a graph that no start reaches"),
     .form = "hide|show"},
    {NULL},
};

/* Everything but the starts. The copy is not finished. */
static ScNetwork *copy_network(const ScNetwork *network) {
    ScNetwork *copy = sc_network_new();

    for (ScNode node = 0; node < network->states->len; node++) {
        const ScListedState *state = sc_network_state(network, node);
        sc_network_add_state(copy, state->label);
        sc_network_set_board(copy, node, state->board ? state->board : "");
        sc_network_state(copy, node)->final = state->final;
    }
    for (guint i = 0; i < network->moves->len; i++)
        sc_network_add_move(copy, *sc_network_move(network, i));
    for (guint i = 0; i < network->tiles->len; i++)
        sc_network_add_tile(copy, g_array_index(network->tiles, ScListedTile, i), NULL);

    for (guint i = 0; i < network->facts->len; i++) {
        const ScListedFact *fact = &g_array_index(network->facts, ScListedFact, i);
        for (ScNode node = 0; node < network->states->len; node++)
            if (sc_listed_fact_text(fact, node))
                sc_network_set_fact(copy, node, fact->name, sc_listed_fact_text(fact, node), NULL);
    }
    return copy;
}

static void flood(const ScNetwork *network, ScNode first, gboolean through_finals, gboolean *is_reached) {
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(ScNode));
    g_array_append_val(queue, first);
    is_reached[first] = TRUE;

    for (guint place = 0; place < queue->len; place++) {
        const ScNode node = g_array_index(queue, ScNode, place);
        if (sc_network_state(network, node)->final && !through_finals)
            continue;

        for (guint i = network->first[node]; i < network->first[node + 1]; i++) {
            const ScNode next = sc_network_move(network, i)->to;
            if (!is_reached[next])
                g_array_append_val(queue, next);
            is_reached[next] = TRUE;
        }
    }
}

/* Keeps the starts, and each of the other `entries` that they and the entries before it do not reach. The order is
 * turned round. */
static void thin_out(const ScNetwork *network, gboolean through_finals, GArray *entries) {
    g_autofree gboolean *is_reached = g_new0(gboolean, network->states->len);
    for (ScNode node = 0; node < network->states->len; node++)
        if (sc_network_state(network, node)->start)
            flood(network, node, through_finals, is_reached);

    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(ScNode));
    for (guint i = 0; i < entries->len; i++) {
        const ScNode node = g_array_index(entries, ScNode, i);
        if (!is_reached[node] || sc_network_state(network, node)->start) {
            g_array_append_val(kept, node);
            flood(network, node, through_finals, is_reached);
        }
    }

    g_array_set_size(entries, 0);
    for (guint i = kept->len; i > 0; i--)
        g_array_append_val(entries, g_array_index(kept, ScNode, i - 1));
}

static ScLevel *level_of_all(const ScNetwork *network, const ScConventions *conventions) {
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(ScNode));
    for (ScNode node = 0; node < network->states->len; node++)
        g_array_append_val(entries, node);

    /* After the first round an entry can only be reached from a later one, so two leave the fewest. */
    thin_out(network, conventions->through_finals, entries);
    thin_out(network, conventions->through_finals, entries);

    g_autoptr(GString) label = g_string_new(ADDED_STATE);
    while (sc_network_find(network, label->str) != SC_NO_NODE)
        g_string_append_c(label, '\'');

    g_autoptr(ScNetwork) all = copy_network(network);
    const ScNode start = sc_network_add_state(all, label->str);
    for (guint i = 0; i < entries->len; i++)
        sc_network_add_move(all, (ScListedMove){.from = start, .to = g_array_index(entries, ScNode, i)});

    sc_network_finish(all);
    return gr_level_new(all, start, conventions);
}

gboolean gr_add_levels(ScLevelReading *reading, ScNetwork *network, const char *name, guint line, GError **error) {
    if (!sc_reading_add_network(reading, network, name, line, error))
        return FALSE;
    if (g_strcmp0(sc_reading_setting(reading, &gr_reading_settings[0]), "show") != 0)
        return TRUE;

    if (!name && reading->options->among_files)
        name = reading->only_name;

    g_autofree char *level_name = name ? g_strconcat(name, ":all", NULL) : g_strdup("all");
    return sc_reading_add(reading, level_of_all(network, &reading->options->conventions), level_name, line, error);
}
