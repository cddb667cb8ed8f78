/* GraphML and GML, those that Statescape writes among them. */
#include "graph/read.h"
#include "puzzles/graph/listed.h"
#include "table/number.h"

/* The attribute whose name comes first among the keys, or -1. */
static int find_column(const ScTable *table, const char *keys) {
    int best = -1;
    int best_position = G_MAXINT;

    for (guint column = 0; column < sc_table_n_columns(table); column++) {
        g_autofree char *key = sc_text_key(sc_table_column(table, column).name);
        const int position = sc_key_position(key, keys);
        if (position >= 0 && position < best_position) {
            best = (int)column;
            best_position = position;
        }
    }
    return best;
}

static const char *cell_of(const ScTable *table, guint row, int column) {
    return column < 0 ? "" : sc_table_get(table, row, column).text;
}

/* NULL unless the attribute tells all nodes apart. Without one, they are numbered. */
static ScNetwork *label_by(const ScTable *nodes, int column) {
    g_autoptr(ScNetwork) network = sc_network_new();
    for (guint row = 0; row < sc_table_n_rows(nodes); row++) {
        g_autofree char *label =
            column < 0 ? g_strdup_printf("%u", row) : g_strstrip(g_strdup(cell_of(nodes, row, column)));
        if (!*label || sc_network_add_state(network, label) != row)
            return NULL;
    }
    return g_steal_pointer(&network);
}

static ScNetwork *label_states(const ScLevelReading *reading, const ScTable *nodes) {
    static const char *const keys[] = {"state", "label", "name", "id"};

    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        const int column = find_column(nodes, keys[i]);
        if (column < 0)
            continue;

        ScNetwork *network = label_by(nodes, column);
        if (network)
            return network;

        sc_reading_note(reading, N_("the attribute “%s” does not tell all states apart, so it does not name them"),
                        keys[i]);
    }
    return label_by(nodes, -1);
}

static void mark_states(ScNetwork *network, const ScTable *nodes) {
    const int start = find_column(nodes, "start isstart initial");
    const int final = find_column(nodes, "final isfinal goal isgoal solved");
    const int role = find_column(nodes, "role type kind");
    const int board = find_column(nodes, "board grid");

    for (ScNode node = 0; node < network->states->len; node++) {
        g_autofree char *key = sc_text_key(cell_of(nodes, node, role));
        ScListedState *state = sc_network_state(network, node);
        state->start =
            sc_truth_parse(cell_of(nodes, node, start)) == SC_TRUTH_YES || sc_key_position(key, "start initial") >= 0;
        state->final =
            sc_truth_parse(cell_of(nodes, node, final)) == SC_TRUTH_YES || sc_key_position(key, "final goal") >= 0;
        sc_network_set_board(network, node, cell_of(nodes, node, board));
    }
}

static gboolean add_facts_and_tiles(ScNetwork *network, const ScTable *nodes, GError **error) {
    const int colors = find_column(nodes, "colors colours");

    for (ScNode node = 0; node < network->states->len; node++) {
        if (!gr_add_tiles(network, cell_of(nodes, node, colors), error))
            return FALSE;

        for (guint column = 0; column < sc_table_n_columns(nodes); column++) {
            const char *name = gr_fact_name(sc_table_column(nodes, column).name);
            if (name && !sc_network_set_fact(network, node, name, cell_of(nodes, node, (int)column), error))
                return FALSE;
        }
    }
    return TRUE;
}

/* An undirected file has forgotten the order of an edge's ends, unless `origin` keeps the first. */
static void add_moves(ScNetwork *network, const ScGraphFile *file, ScDirection chosen) {
    const ScTable *edges = file->edges;
    const int name_column = find_column(edges, "move action label");
    const int key_column = find_column(edges, "key");
    const int origin_column = find_column(edges, "origin");
    const int reversible_column = file->directed || origin_column >= 0 ? find_column(edges, "reversible") : -1;

    for (guint row = 0; row < sc_table_n_rows(edges); row++) {
        const ScNode first_end = sc_table_get(edges, row, 0).integer;
        const ScNode second_end = sc_table_get(edges, row, 1).integer;
        const char *origin = cell_of(edges, row, origin_column);
        const gboolean is_turned = *origin && g_ascii_strtoll(origin, NULL, 10) == second_end;
        const ScNode from = is_turned ? second_end : first_end;
        const ScNode to = is_turned ? first_end : second_end;

        /* A move's name holds for one direction only. */
        ScListedMove move = {.from = from, .to = to};
        if (file->directed || *origin) {
            move.name = cell_of(edges, row, name_column);
            move.key = cell_of(edges, row, key_column);
        }
        sc_network_add_move(network, move);

        const char *reversible = cell_of(edges, row, reversible_column);
        const gboolean has_way_back = *reversible ? sc_truth_parse(reversible) == SC_TRUTH_YES : !file->directed;
        if (has_way_back || chosen == SC_DIRECTION_BOTH_WAYS)
            sc_network_add_move(network, (ScListedMove){.from = to, .to = from});
    }
}

gboolean gr_read_graph_file(ScLevelReading *reading, gboolean gml, GError **error) {
    g_auto(ScGraphFile) file = {0};
    if (!sc_graph_file_parse(&file, reading->text, gml ? SC_GRAPH_GML : SC_GRAPH_GRAPHML, error))
        return sc_error_locate(error, reading->path, 0);

    g_autoptr(ScNetwork) network = label_states(reading, file.nodes);
    if (!file.directed && reading->options->direction == SC_DIRECTION_ONE_WAY)
        return sc_reading_fail(reading, 0, error, N_("the graph is undirected, and --direction cannot change that"));

    mark_states(network, file.nodes);
    if (!add_facts_and_tiles(network, file.nodes, error))
        return sc_error_locate(error, reading->path, 0);

    sc_reading_use_option(reading, SC_READING_DIRECTION);
    add_moves(network, &file, reading->options->direction);
    if (network->states->len == 0)
        return TRUE;

    return gr_add_levels(reading, network, NULL, 0, error);
}
