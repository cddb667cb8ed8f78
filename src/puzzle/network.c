#include "puzzle/network.h"

#include "base/error.h"

enum { MOST_TILES = 256 };

ScNetwork *sc_network_new(void) {
    ScNetwork *network = g_atomic_rc_box_new0(ScNetwork);

    network->states = g_array_new(FALSE, FALSE, sizeof(ScListedState));
    network->moves = g_array_new(FALSE, FALSE, sizeof(ScListedMove));
    network->facts = g_array_new(FALSE, FALSE, sizeof(ScListedFact));
    g_array_set_clear_func(network->facts, (GDestroyNotify)sc_listed_fact_clear);
    network->tiles = g_array_new(FALSE, FALSE, sizeof(ScListedTile));
    network->names = g_hash_table_new(g_str_hash, g_str_equal);
    network->keys = g_hash_table_new(g_str_hash, g_str_equal);
    network->nodes = g_hash_table_new(g_str_hash, g_str_equal);
    network->texts = g_string_chunk_new(4096);
    return network;
}

ScNetwork *sc_network_ref(ScNetwork *network) {
    g_return_val_if_fail(network != NULL, NULL);

    return g_atomic_rc_box_acquire(network);
}

static void clear_network(ScNetwork *network) {
    g_array_unref(network->states);
    g_array_unref(network->moves);
    g_free(network->first);
    g_array_unref(network->facts);
    g_array_unref(network->tiles);
    g_hash_table_unref(network->names);
    g_hash_table_unref(network->keys);
    g_hash_table_unref(network->nodes);
    g_string_chunk_free(network->texts);
}

void sc_network_unref(ScNetwork *network) {
    g_return_if_fail(network != NULL);

    g_atomic_rc_box_release_full(network, (GDestroyNotify)clear_network);
}

/* The table holds each node plus one, so that a miss becomes SC_NO_NODE. */
ScNode sc_network_find(const ScNetwork *network, const char *label) {
    g_return_val_if_fail(network != NULL && label != NULL, SC_NO_NODE);

    return GPOINTER_TO_UINT(g_hash_table_lookup(network->nodes, label)) - 1;
}

ScNode sc_network_add_state(ScNetwork *network, const char *label) {
    g_return_val_if_fail(network != NULL && label != NULL, SC_NO_NODE);

    const ScNode known = sc_network_find(network, label);
    if (known != SC_NO_NODE)
        return known;

    char *copy = g_string_chunk_insert(network->texts, label);
    const ScListedState state = {.label = copy};
    g_array_append_val(network->states, state);
    g_hash_table_insert(network->nodes, copy, GUINT_TO_POINTER(network->states->len));
    return network->states->len - 1;
}

void sc_network_set_board(ScNetwork *network, ScNode node, const char *board) {
    g_return_if_fail(network != NULL && node < network->states->len && board != NULL);

    if (*board)
        sc_network_state(network, node)->board = g_string_chunk_insert_const(network->texts, board);
}

const ScListedTile *sc_network_tile(const ScNetwork *network, const char *text) {
    g_return_val_if_fail(network != NULL && text != NULL, NULL);

    for (guint i = 0; i < network->tiles->len; i++) {
        const ScListedTile *tile = &g_array_index(network->tiles, ScListedTile, i);
        if (g_str_equal(tile->text, text))
            return tile;
    }
    return NULL;
}

gboolean sc_network_add_tile(ScNetwork *network, ScListedTile tile, GError **error) {
    g_return_val_if_fail(network != NULL && tile.text != NULL, FALSE);

    const ScListedTile *known = sc_network_tile(network, tile.text);
    if (known)
        return known->color == tile.color || sc_fail(error, SC_ERROR_INPUT, N_("“%s” has two colours"), tile.text);
    if (network->tiles->len == MOST_TILES)
        return sc_fail(error, SC_ERROR_LIMIT, N_("a graph has at most %d kinds of tile"), MOST_TILES);

    tile.text = g_string_chunk_insert_const(network->texts, tile.text);
    g_array_append_val(network->tiles, tile);
    return TRUE;
}

static const char *keep_unless_empty(ScNetwork *network, const char *text) {
    return text && *text ? g_string_chunk_insert_const(network->texts, text) : NULL;
}

static gboolean is_bare(const ScListedMove *move) {
    return !move->name && !move->key;
}

void sc_network_add_move(ScNetwork *network, ScListedMove move) {
    g_return_if_fail(network != NULL);

    move.name = keep_unless_empty(network, move.name);
    move.key = keep_unless_empty(network, move.key);
    if (move.from != move.to || !is_bare(&move))
        g_array_append_val(network->moves, move);
}

static int compare_moves(gconstpointer first, gconstpointer second) {
    const ScListedMove *a = first;
    const ScListedMove *b = second;

    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    if (a->to != b->to)
        return a->to < b->to ? -1 : 1;

    return 0;
}

gboolean sc_network_is_edge(const ScNetwork *network, guint index) {
    const ScListedMove *move = sc_network_move(network, index);
    return move->from != move->to && (index == 0 || compare_moves(move - 1, move) != 0);
}

/* Equal texts are kept once, so their addresses are equal. */
static gboolean adds_nothing(const ScListedMove *kept, guint n_kept, const ScListedMove *move) {
    for (guint i = n_kept; i > 0 && compare_moves(&kept[i - 1], move) == 0; i--)
        if (is_bare(move) || (kept[i - 1].name == move->name && kept[i - 1].key == move->key))
            return TRUE;

    return FALSE;
}

static void drop_repeats(GArray *sorted_moves) {
    ScListedMove *moves = (ScListedMove *)sorted_moves->data;
    guint n_kept = 0;

    for (guint i = 0; i < sorted_moves->len; i++) {
        if (adds_nothing(moves, n_kept, &moves[i]))
            continue;

        if (n_kept > 0 && is_bare(&moves[n_kept - 1]) && compare_moves(&moves[n_kept - 1], &moves[i]) == 0)
            n_kept--;
        moves[n_kept++] = moves[i];
    }

    g_array_set_size(sorted_moves, n_kept);
}

/* A name is written only where it reads back as its own move: no other end is called so, by its label or by a move. */
static void choose_written(ScNetwork *network, ScNode node) {
    g_autoptr(GHashTable) ends = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = network->first[node]; i < network->first[node + 1]; i++) {
        ScListedMove *move = sc_network_move(network, i);
        move->written = sc_network_state(network, move->to)->label;
        if (move->to != node)
            g_hash_table_insert(ends, (gpointer)move->written, GUINT_TO_POINTER(move->to));
    }

    for (guint i = network->first[node]; i < network->first[node + 1]; i++) {
        const ScListedMove *move = sc_network_move(network, i);
        if (!move->name)
            continue;

        gpointer end = NULL;
        const gboolean is_taken =
            g_hash_table_lookup_extended(ends, move->name, NULL, &end) && GPOINTER_TO_UINT(end) != move->to;
        g_hash_table_insert(ends, (gpointer)move->name, GUINT_TO_POINTER(is_taken ? SC_NO_NODE : move->to));
        g_hash_table_add(network->names, (gpointer)move->name);
    }

    for (guint i = network->first[node]; i < network->first[node + 1]; i++) {
        ScListedMove *move = sc_network_move(network, i);
        const gboolean is_one_line = move->name && !strpbrk(move->name, "\t\n");
        if (is_one_line && GPOINTER_TO_UINT(g_hash_table_lookup(ends, move->name)) == move->to)
            move->written = move->name;
    }
}

void sc_network_finish(ScNetwork *network) {
    g_return_if_fail(network != NULL);

    g_array_sort(network->moves, compare_moves);
    drop_repeats(network->moves);

    network->first = g_new0(guint32, network->states->len + 1);
    for (guint i = 0; i < network->moves->len; i++)
        network->first[g_array_index(network->moves, ScListedMove, i).from + 1]++;
    for (ScNode node = 0; node < network->states->len; node++)
        network->first[node + 1] += network->first[node];

    for (ScNode node = 0; node < network->states->len; node++)
        choose_written(network, node);
    for (guint i = 0; i < network->moves->len; i++)
        if (sc_network_move(network, i)->key)
            g_hash_table_add(network->keys, (gpointer)sc_network_move(network, i)->key);
    for (guint i = 0; i < network->facts->len; i++)
        sc_listed_fact_finish(&g_array_index(network->facts, ScListedFact, i), network->states->len);
}
