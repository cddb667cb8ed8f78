#include "puzzle/network.h"

ScNetwork *sc_network_new(void) {
    ScNetwork *network = g_atomic_rc_box_new(ScNetwork);
    *network =
        (ScNetwork){g_array_new(FALSE, FALSE, sizeof(ScListedState)), g_array_new(FALSE, FALSE, sizeof(ScListedMove)),
                    .nodes = g_hash_table_new(g_str_hash, g_str_equal), g_string_chunk_new(4096)};
    return network;
}

ScNetwork *sc_network_ref(ScNetwork *network) {
    return g_atomic_rc_box_acquire(network);
}

static void clear(ScNetwork *network) {
    g_array_unref(network->states);
    g_array_unref(network->moves);
    g_free(network->first);
    g_hash_table_unref(network->nodes);
    g_string_chunk_free(network->texts);
}

void sc_network_unref(ScNetwork *network) {
    g_atomic_rc_box_release_full(network, (GDestroyNotify)clear);
}

/* The table holds each node plus one, so that a miss becomes SC_NO_NODE. */
ScNode sc_network_find(const ScNetwork *network, const char *label) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(network->nodes, label)) - 1;
}

ScNode sc_network_add_state(ScNetwork *network, const char *label) {
    const ScNode known = sc_network_find(network, label);
    if (known != SC_NO_NODE)
        return known;
    char *copy = g_string_chunk_insert(network->texts, label);
    g_array_append_vals(network->states, &(ScListedState){copy}, 1);
    g_hash_table_insert(network->nodes, copy, GUINT_TO_POINTER(network->states->len));
    return network->states->len - 1;
}

void sc_network_set_board(ScNetwork *network, ScNode node, const char *board) {
    if (*board)
        sc_network_state(network, node)->board = g_string_chunk_insert_const(network->texts, board);
}

void sc_network_add_move(ScNetwork *network, ScNode from, ScNode to, const char *name) {
    const ScListedMove move = {from, to, name && *name ? g_string_chunk_insert_const(network->texts, name) : NULL};
    if (from != to)
        g_array_append_val(network->moves, move);
}

static int compare_moves(gconstpointer first, gconstpointer second) {
    const ScListedMove *a = first, *b = second;
    return a->from != b->from ? (a->from > b->from) - (a->from < b->from) : (a->to > b->to) - (a->to < b->to);
}

void sc_network_finish(ScNetwork *network) {
    ScListedMove *moves = (ScListedMove *)network->moves->data;
    guint kept = 0;
    g_array_sort(network->moves, compare_moves);
    network->first = g_new0(guint32, network->states->len + 1);
    for (guint i = 0; i < network->moves->len; i++)
        if (kept && compare_moves(&moves[kept - 1], &moves[i]) == 0) {
            moves[kept - 1].name = moves[kept - 1].name ? moves[kept - 1].name : moves[i].name;
        } else {
            network->first[moves[i].from + 1]++;
            moves[kept++] = moves[i];
        }
    g_array_set_size(network->moves, kept);
    for (ScNode node = 0; node < network->states->len; node++)
        network->first[node + 1] += network->first[node];
}
