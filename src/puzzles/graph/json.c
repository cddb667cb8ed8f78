/* A whole level as one text, for a study: [start, partial, [[label, board, final], …], [[from, to, name], …]] */
#include "table/json.h"
#include "puzzles/graph/listed.h"

#define FORM "(uba(ssb)a(uus))"

static GVariant *pack(const ScLevel *level) {
    const ScNetwork *network = gr_level(level)->network;
    GVariantBuilder states = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(ssb)"));
    GVariantBuilder moves = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(uus)"));
    for (ScNode node = 0; node < network->states->len; node++) {
        const ScListedState *state = sc_network_state(network, node);
        g_variant_builder_add(&states, "(ssb)", state->label, state->board ? state->board : "", state->final);
    }
    for (guint i = 0; i < network->moves->len; i++) {
        const ScListedMove *move = &g_array_index(network->moves, ScListedMove, i);
        g_variant_builder_add(&moves, "(uus)", move->from, move->to, move->name ? move->name : "");
    }
    return g_variant_ref_sink(g_variant_new(FORM, (guint32)level->start[0], network->partial, &states, &moves));
}

void gr_format_level(const ScLevel *level, GString *out) {
    g_autoptr(GVariant) packed = pack(level);
    g_autofree char *text = json_gvariant_serialize_data(packed, NULL);
    g_string_append(out, text);
}

/* The start, or SC_NO_NODE if a label stands twice or a number names no state. */
static ScNode unpack(GVariant *packed, ScNetwork *network) {
    g_autoptr(GVariantIter) states = NULL, moves = NULL;
    const char *label = NULL, *text = NULL;
    ScNode start = 0, from = 0, to = 0;
    gboolean final = FALSE;
    g_variant_get(packed, FORM, &start, &network->partial, &states, &moves);
    for (ScNode node = 0; g_variant_iter_next(states, "(&s&sb)", &label, &text, &final); node++) {
        if (sc_network_add_state(network, label) != node)
            return SC_NO_NODE;
        sc_network_set_board(network, node, text);
        sc_network_state(network, node)->final = final;
    }
    while (g_variant_iter_next(moves, "(uu&s)", &from, &to, &text)) {
        if (MAX(from, to) >= network->states->len)
            return SC_NO_NODE;
        sc_network_add_move(network, from, to, text);
    }
    sc_network_finish(network);
    return start < network->states->len ? start : SC_NO_NODE;
}

ScLevel *gr_parse_level(const char *text, const ScLevelReading *reading, GError **error) {
    guint line = 0;
    g_autoptr(JsonNode) root = *text == '[' ? sc_json_parse(text, &line, NULL) : NULL;
    GVariant *floating = root ? json_gvariant_deserialize(root, FORM, NULL) : NULL;
    g_autoptr(GVariant) packed = floating ? g_variant_ref_sink(floating) : NULL;
    g_autoptr(ScNetwork) network = sc_network_new();
    const ScNode start = packed ? unpack(packed, network) : SC_NO_NODE;
    if (start != SC_NO_NODE)
        return gr_level_new(network, start, &reading->options->conventions);
    sc_fail(error, SC_ERROR_INPUT, _("a graph is given as a file: an edge list, GraphML, GML, or a log of states"));
    return NULL;
}
