/* From a listed network to a level for each of its starts. */
#include "base/error.h"
#include "puzzle/reading.h"

enum { MOST_STARTS = 1000, MOST_COMMAS = 200 };

typedef enum { START, FINAL } Mark;

static gboolean *flag_of(const ScNetwork *network, ScNode node, Mark mark) {
    ScListedState *state = sc_network_state(network, node);
    return mark == FINAL ? &state->final : &state->start;
}

static guint count_marks(const ScNetwork *network, Mark mark) {
    guint count = 0;
    for (ScNode node = 0; node < network->states->len; node++)
        if (*flag_of(network, node, mark))
            count++;

    return count;
}

/* A label may have commas of its own, so the longest run of parts that is one wins. Moves `parts` past it, or past
 * one part if there is no such state. */
static ScNode take_label(const ScNetwork *network, char ***parts) {
    char **first = (*parts)++;
    g_autoptr(GString) run = g_string_new(NULL);
    ScNode longest = SC_NO_NODE;

    for (guint i = 0; first[i] && i <= MOST_COMMAS; i++) {
        g_string_append_printf(run, "%s%s", i > 0 ? "," : "", first[i]);
        g_autofree char *label = g_strstrip(g_strdup(run->str));
        const ScNode node = sc_network_find(network, label);
        if (node != SC_NO_NODE) {
            longest = node;
            *parts = first + i + 1;
        }
    }

    return longest;
}

/* The option's states replace the file's. Among several graphs each needs only one of them. */
static gboolean mark_chosen(ScNetwork *network, const char *chosen, Mark mark, gboolean is_only_graph, GError **error) {
    for (ScNode node = 0; node < network->states->len; node++)
        *flag_of(network, node, mark) = FALSE;

    g_auto(GStrv) parts = g_strsplit(chosen, ",", -1);
    const char *missing = NULL;
    for (char **rest = parts; *rest;) {
        char *first = *rest;
        const ScNode node = take_label(network, &rest);
        if (node != SC_NO_NODE)
            *flag_of(network, node, mark) = TRUE;
        else if (!missing)
            missing = g_strstrip(first);
    }

    if (count_marks(network, mark) == 0 || (is_only_graph && missing))
        return sc_fail(error, SC_ERROR_INPUT, N_("%s: the graph has no state “%s”"),
                       mark == FINAL ? "--final" : "--start", missing ? missing : chosen);

    return TRUE;
}

static void mark_with_note(const ScLevelReading *reading, ScNetwork *network, ScNode node, Mark mark) {
    const char *label = sc_network_state(network, node)->label;

    *flag_of(network, node, mark) = TRUE;
    if (mark == FINAL)
        sc_reading_note(reading, N_("“%s” is taken as final; --final says otherwise"), label);
    else
        sc_reading_note(reading, N_("“%s” is taken as the start; --start says otherwise"), label);
}

static void mark_by_name(const ScLevelReading *reading, ScNetwork *network, Mark mark) {
    const char *usual_names = mark == FINAL ? "goal final solved" : "start";

    for (ScNode node = 0; node < network->states->len; node++) {
        g_autofree char *key = sc_text_key(sc_network_state(network, node)->label);
        if (sc_key_position(key, usual_names) >= 0)
            mark_with_note(reading, network, node, mark);
    }
}

/* The options come first, then the file's own marks, then the states' names. Failing all, the first state starts. */
static gboolean settle_marks(const ScLevelReading *reading, ScNetwork *network, gboolean is_only_graph,
                             GError **error) {
    sc_reading_use_option(reading, SC_READING_MARKS);

    for (Mark mark = START; mark <= FINAL; mark++) {
        const char *chosen = mark == FINAL ? reading->options->final : reading->options->start;
        if (chosen && !mark_chosen(network, chosen, mark, is_only_graph, error))
            return FALSE;
        if (count_marks(network, mark) == 0)
            mark_by_name(reading, network, mark);
    }

    if (count_marks(network, START) == 0)
        mark_with_note(reading, network, 0, START);
    if (count_marks(network, START) > MOST_STARTS)
        return sc_fail(error, SC_ERROR_LIMIT, N_("a graph has at most %d starts"), MOST_STARTS);

    return TRUE;
}

static void note_unreached(const ScLevelReading *reading, const ScNetwork *network, const GArray *starts,
                           const char *name) {
    const guint n_states = network->states->len;
    g_autofree ScNode *to = g_new(ScNode, network->moves->len + 1);
    for (guint i = 0; i < network->moves->len; i++)
        to[i] = g_array_index(network->moves, ScListedMove, i).to;

    const ScAdjacency arcs = {.n_nodes = n_states, .first = network->first, .to = to};
    g_autofree ScDistance *distances = g_new(ScDistance, n_states);
    sc_adjacency_distances(&arcs, (const ScNode *)starts->data, starts->len, distances);

    guint n_unreached = 0;
    for (ScNode node = 0; node < n_states; node++)
        if (distances[node] == SC_UNREACHABLE)
            n_unreached++;

    if (n_unreached > 0)
        sc_reading_note(reading, N_("%s%s%u of %u states cannot be reached from a start, and are in no level’s space"),
                        name ? name : "", name ? ": " : "", n_unreached, n_states);
}

/* Without letter case, typographic forms and a full stop at the end. */
static char *loose_label(const char *label) {
    g_autofree char *plain = sc_text_plain(label);
    if (g_str_has_suffix(plain, "."))
        plain[strlen(plain) - 1] = '\0';

    return g_utf8_casefold(plain, -1);
}

/* Labels are taken as they are written, so a slip of the hand makes another state. */
static void note_near_twins(const ScLevelReading *reading, const ScNetwork *network) {
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (ScNode node = 0; node < network->states->len; node++) {
        const char *label = sc_network_state(network, node)->label;
        char *loose = loose_label(label);
        const char *twin = g_hash_table_lookup(labels, loose);
        g_hash_table_insert(labels, loose, (gpointer)label);
        if (twin) {
            sc_reading_note(reading, N_("“%s” and “%s” are taken as two states"), twin, label);
            return;
        }
    }
}

static void note_hidden_name(const ScLevelReading *reading, const ScNetwork *network) {
    for (guint i = 0; i < network->moves->len; i++) {
        const ScListedMove *move = sc_network_move(network, i);
        if (move->name && !g_str_equal(move->name, move->written)) {
            sc_reading_note(reading,
                            N_("in state “%s”, “%s” also names another move or a next state, so such moves are "
                               "written as the state that they lead to"),
                            sc_network_state(network, move->from)->label, move->name);
            return;
        }
    }
}

/* A move whose key is no key, or also leads elsewhere from its state; or NULL. */
static const ScListedMove *find_bad_key(const ScNetwork *network) {
    g_autoptr(GHashTable) last_uses = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < network->moves->len; i++) {
        const ScListedMove *move = sc_network_move(network, i);
        if (!move->key)
            continue;

        const ScListedMove *last = g_hash_table_lookup(last_uses, move->key);
        const gboolean is_key =
            g_utf8_strlen(move->key, -1) == 1 || sc_key_position(move->key, "up down left right") >= 0;
        if (!is_key || (last && last->from == move->from && last->to != move->to))
            return move;
        g_hash_table_insert(last_uses, (gpointer)move->key, (gpointer)move);
    }
    return NULL;
}

/* This is no error, because NetworkX numbers the edges of a multigraph under the name "key". */
static void drop_bad_keys(const ScLevelReading *reading, ScNetwork *network) {
    const ScListedMove *bad = find_bad_key(network);
    if (!bad)
        return;

    sc_reading_note(reading,
                    N_("no keys are used, because of “%s” in state “%s”: a key is one character, up, down, left or "
                       "right, and makes one move"),
                    bad->key, sc_network_state(network, bad->from)->label);
    for (guint i = 0; i < network->moves->len; i++)
        sc_network_move(network, i)->key = NULL;
}

/* `graph_name` may be NULL. The label of the start is added only where it must tell levels apart. */
static char *name_level(const ScLevelReading *reading, const char *graph_name, const char *label, guint n_starts) {
    if (!graph_name && reading->options->among_files)
        graph_name = reading->only_name;

    if (n_starts > 1)
        return graph_name ? g_strjoin(":", graph_name, label, NULL) : g_strdup(label);
    if (graph_name)
        return g_strdup(graph_name);

    return g_strdup(reading->only_name ? reading->only_name : label);
}

gboolean sc_reading_add_network(ScLevelReading *reading, ScNetwork *network, const char *name, guint line,
                                GError **error) {
    g_return_val_if_fail(reading != NULL && network != NULL && network->states->len > 0, FALSE);

    if (!settle_marks(reading, network, name == NULL, error))
        return sc_error_locate(error, reading->path, 0);
    sc_network_finish(network);

    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(ScNode));
    for (ScNode node = 0; node < network->states->len; node++)
        if (sc_network_state(network, node)->start)
            g_array_append_val(starts, node);

    note_unreached(reading, network, starts, name);
    note_near_twins(reading, network);
    note_hidden_name(reading, network);
    drop_bad_keys(reading, network);

    for (guint i = 0; i < starts->len; i++) {
        const ScNode start = g_array_index(starts, ScNode, i);
        g_autofree char *level_name = name_level(reading, name, sc_network_state(network, start)->label, starts->len);
        ScLevel *level = reading->puzzle->formats.from_network(network, start, &reading->options->conventions);
        if (!sc_reading_add(reading, level, level_name, line, error))
            return FALSE;
    }

    return TRUE;
}
