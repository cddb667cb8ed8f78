/* A whole level as one text, for a study: [start, partial, [[label, board, final], …], [[from, to, name], …]]
 * If there are any, three lists follow: [[move, key], …], [[fact, state, value], …] and [[text, colour], …]. */
#include "table/json.h"
#include "puzzles/graph/listed.h"

typedef enum { START, PARTIAL, STATES, MOVES, KEYS, FACTS, TILES, N_PARTS } Part;

/* From STATES on, a part is a list of these. */
static const char *const forms[N_PARTS] = {"u", "b", "(ssb)", "(uus)", "(us)", "(sus)", "(su)"};

static void pack_facts(const ScNetwork *network, GVariantBuilder *list) {
    for (guint i = 0; i < network->facts->len; i++) {
        const ScListedFact *fact = &g_array_index(network->facts, ScListedFact, i);
        for (ScNode node = 0; node < network->states->len; node++)
            if (sc_listed_fact_text(fact, node))
                g_variant_builder_add(list, forms[FACTS], fact->name, node, sc_listed_fact_text(fact, node));
    }
}

static GVariant *pack(const ScLevel *level) {
    const ScNetwork *network = gr_level(level)->network;
    GVariantBuilder lists[N_PARTS];
    for (Part part = STATES; part < N_PARTS; part++) {
        g_autofree char *form = g_strconcat("a", forms[part], NULL);
        g_variant_builder_init(&lists[part], G_VARIANT_TYPE(form));
    }

    for (ScNode node = 0; node < network->states->len; node++) {
        const ScListedState *state = sc_network_state(network, node);
        g_variant_builder_add(&lists[STATES], forms[STATES], state->label, state->board ? state->board : "",
                              state->final);
    }

    gboolean has_keys = FALSE;
    for (guint i = 0; i < network->moves->len; i++) {
        const ScListedMove *move = sc_network_move(network, i);
        g_variant_builder_add(&lists[MOVES], forms[MOVES], move->from, move->to, move->name ? move->name : "");
        if (move->key)
            g_variant_builder_add(&lists[KEYS], forms[KEYS], i, move->key);
        has_keys |= move->key != NULL;
    }

    pack_facts(network, &lists[FACTS]);
    for (guint i = 0; i < network->tiles->len; i++) {
        const ScListedTile *tile = &g_array_index(network->tiles, ScListedTile, i);
        g_variant_builder_add(&lists[TILES], forms[TILES], tile->text, tile->color);
    }

    const Part end = has_keys || network->facts->len > 0 || network->tiles->len > 0 ? N_PARTS : KEYS;
    GVariant *parts[N_PARTS] = {g_variant_new_uint32(level->start[0]), g_variant_new_boolean(network->partial)};
    for (Part part = STATES; part < N_PARTS; part++) {
        if (part < end)
            parts[part] = g_variant_builder_end(&lists[part]);
        else
            g_variant_builder_clear(&lists[part]);
    }

    return g_variant_ref_sink(g_variant_new_tuple(parts, end));
}

void gr_format_level(const ScLevel *level, GString *out) {
    g_autoptr(GVariant) packed = pack(level);
    g_autofree char *text = json_gvariant_serialize_data(packed, NULL);
    g_string_append(out, text);
}

/* Adds one element of a list. FALSE if it does not fit what came before. */
static gboolean unpack_element(ScNetwork *network, GArray *moves, Part part, GVariant *element) {
    const guint n_states = network->states->len;
    const char *name = NULL;
    const char *text = NULL;
    guint32 number = 0;

    if (part == STATES) {
        gboolean final = FALSE;
        g_variant_get(element, "(&s&sb)", &name, &text, &final);
        if (sc_network_add_state(network, name) != n_states)
            return FALSE;

        sc_network_set_board(network, n_states, text);
        sc_network_state(network, n_states)->final = final;
        return TRUE;
    }

    if (part == MOVES) {
        ScListedMove move = {0};
        g_variant_get(element, "(uu&s)", &move.from, &move.to, &name);
        move.name = g_string_chunk_insert_const(network->texts, name);
        g_array_append_val(moves, move);
        return MAX(move.from, move.to) < n_states;
    }

    if (part == KEYS) {
        g_variant_get(element, "(u&s)", &number, &text);
        if (number < moves->len)
            g_array_index(moves, ScListedMove, number).key = g_string_chunk_insert_const(network->texts, text);
        return number < moves->len;
    }

    if (part == FACTS) {
        g_variant_get(element, "(&su&s)", &name, &number, &text);
        return number < n_states && sc_network_set_fact(network, number, name, text, NULL);
    }

    g_variant_get(element, "(&su)", &text, &number);
    return *text && sc_network_add_tile(network, (ScListedTile){.text = text, .color = number}, NULL);
}

/* NULL unless the node has that form. */
static GVariant *convert(JsonNode *node, const char *form) {
    GVariant *floating = json_gvariant_deserialize(node, form, NULL);
    return floating ? g_variant_ref_sink(floating) : NULL;
}

/* One element at a time, because JSON-GLib takes quadratic time for a whole array. */
static gboolean unpack_list(ScNetwork *network, GArray *moves, Part part, JsonNode *list) {
    if (!JSON_NODE_HOLDS_ARRAY(list))
        return FALSE;

    JsonArray *array = json_node_get_array(list);
    for (guint i = 0; i < json_array_get_length(array); i++) {
        g_autoptr(GVariant) element = convert(json_array_get_element(array, i), forms[part]);
        if (!element || !unpack_element(network, moves, part, element))
            return FALSE;
    }
    return TRUE;
}

static gboolean unpack(const char *text, ScNetwork *network, ScNode *start) {
    guint line = 0;
    g_autoptr(JsonNode) root = *text == '[' ? sc_json_parse(text, &line, NULL) : NULL;
    if (!root || !JSON_NODE_HOLDS_ARRAY(root))
        return FALSE;

    JsonArray *parts = json_node_get_array(root);
    const guint n_parts = json_array_get_length(parts);
    if (n_parts != KEYS && n_parts != N_PARTS)
        return FALSE;

    g_autoptr(GVariant) first = convert(json_array_get_element(parts, START), forms[START]);
    g_autoptr(GVariant) partial = convert(json_array_get_element(parts, PARTIAL), forms[PARTIAL]);
    if (!first || !partial)
        return FALSE;

    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScListedMove));
    for (Part part = STATES; part < n_parts; part++)
        if (!unpack_list(network, moves, part, json_array_get_element(parts, part)))
            return FALSE;

    for (guint i = 0; i < moves->len; i++)
        sc_network_add_move(network, g_array_index(moves, ScListedMove, i));
    network->partial = g_variant_get_boolean(partial);
    sc_network_finish(network);

    *start = g_variant_get_uint32(first);
    return *start < network->states->len;
}

ScLevel *gr_parse_level(const char *text, const ScLevelReading *reading, GError **error) {
    g_autoptr(ScNetwork) network = sc_network_new();
    ScNode start = 0;
    if (!unpack(text, network, &start)) {
        sc_fail(error, SC_ERROR_INPUT,
                N_("a graph is given as a file: an edge list, GraphML, GML, or a log of states"));
        return NULL;
    }

    return gr_level_new(network, start, &reading->options->conventions);
}
