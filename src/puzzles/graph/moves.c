/* Moves by their names or by the states that they lead to, and routes that string names together. */
#include "puzzles/graph/listed.h"

#define LIST_MARKS " \t\n,;[]\"'"

enum { LONGEST_NAME = 64, SEVERAL = 2 };

void gr_format_move(const ScLevel *level, ScMove move, GString *out) {
    if (move & GR_TAKE_BACK)
        g_string_append(out, SC_TAKE_BACK_TEXT);
    else
        g_string_append(out, sc_network_move(gr_level(level)->network, move)->written);
}

/* The network's own spelling of a name, or NULL. */
static const char *find_name(const ScNetwork *network, const char *text, gsize length) {
    char name[LONGEST_NAME + 1];
    memcpy(name, text, length);
    name[length] = '\0';
    return g_hash_table_lookup(network->names, name);
}

/* Into how many runs of names a word can be cut: 0, 1 or SEVERAL. If it is one, `names` gets it. */
static guint cut_word(const ScNetwork *network, const char *word, GStrvBuilder *names) {
    const gsize length = strlen(word);
    g_autofree guint8 *n_ways = g_new0(guint8, length + 1);
    g_autofree const char **next = g_new0(const char *, length + 1);
    n_ways[length] = 1;

    for (gsize place = length; place-- > 0;) {
        for (gsize size = 1; size <= MIN(LONGEST_NAME, length - place); size++) {
            const char *name = n_ways[place + size] > 0 ? find_name(network, word + place, size) : NULL;
            if (name) {
                n_ways[place] = MIN(n_ways[place] + n_ways[place + size], SEVERAL);
                next[place] = name;
            }
        }
    }

    for (gsize place = 0; names && n_ways[0] == 1 && place < length; place += strlen(next[place]))
        g_strv_builder_add(names, next[place]);
    return n_ways[0];
}

/* The longest name that begins the text and ends before a mark; or NULL. */
static const char *first_in_list(const ScNetwork *network, const char *text) {
    for (gsize size = strnlen(text, LONGEST_NAME); size > 0; size--) {
        const char *name = strchr(LIST_MARKS, text[size]) ? find_name(network, text, size) : NULL;
        if (name)
            return name;
    }
    return NULL;
}

/* A list whose names may have spaces. Other words are passed on, since they may be events. */
static GStrv cut_list(const ScNetwork *network, const char *text) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    gboolean has_long_name = FALSE;

    for (text += strspn(text, LIST_MARKS); *text; text += strspn(text, LIST_MARKS)) {
        const char *name = first_in_list(network, text);
        g_autofree char *word = g_strndup(text, name ? strlen(name) : strcspn(text, LIST_MARKS));
        g_strv_builder_add(names, word);
        has_long_name |= strpbrk(word, LIST_MARKS) != NULL;
        text += strlen(word);
    }

    return has_long_name ? g_strv_builder_end(names) : NULL;
}

/* Case counts only where the word can be read as it stands. */
GStrv gr_split_route(const ScLevel *level, const char *word, gboolean case_counts) {
    const ScNetwork *network = gr_level(level)->network;
    if (g_hash_table_size(network->names) == 0 || g_hash_table_contains(network->names, word) ||
        sc_network_find(network, word) != SC_NO_NODE)
        return NULL;
    if (strpbrk(word, " \t\n,;["))
        return cut_list(network, word);

    g_autofree char *lower = g_utf8_strdown(word, -1);
    g_autofree char *upper = g_utf8_strup(word, -1);
    const char *const spellings[] = {word, lower, upper};

    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    guint n_ways = 0;
    for (guint i = 0; i < G_N_ELEMENTS(spellings) && n_ways == 0; i++)
        n_ways = cut_word(network, spellings[i], names);

    return n_ways == 1 ? g_strv_builder_end(names) : NULL;
}

static gboolean refuse_move(const ScNetwork *network, ScNode node, const char *text, GError **error) {
    g_autofree char *here = sc_text_excerpt(sc_network_state(network, node)->label);
    g_autofree char *there = sc_text_excerpt(text);

    if (g_hash_table_contains(network->names, text))
        return sc_fail(error, SC_ERROR_INPUT, N_("there is no move “%s” from “%s”"), there, here);
    if (sc_network_find(network, text) != SC_NO_NODE)
        return sc_fail(error, SC_ERROR_INPUT, N_("no move leads from “%s” to “%s”"), here, there);
    if (g_hash_table_size(network->names) == 0)
        return sc_fail(error, SC_ERROR_NOTATION, N_("the graph has no state “%s”"), there);
    if (cut_word(network, text, NULL) == SEVERAL)
        return sc_fail(error, SC_ERROR_INPUT, N_("“%s” can be cut into moves in several ways; put spaces between them"),
                       there);

    return sc_fail(error, SC_ERROR_NOTATION, N_("the graph has no move or state “%s”"), there);
}

/* The label of a next state comes first, then the name of a move from here, and then this state's own label. */
gboolean gr_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error) {
    const ScNetwork *network = gr_level(level)->network;
    const ScNode labelled = sc_network_find(network, text);
    const ScListedMove *named = NULL;
    gboolean is_ambiguous = FALSE;

    for (ScMove i = network->first[*state]; i < network->first[*state + 1]; i++) {
        const ScListedMove *move = sc_network_move(network, i);
        if (move->to == labelled && move->to != *state) {
            g_array_append_val(moves, i);
            return TRUE;
        }
        if (g_strcmp0(move->name, text) == 0) {
            is_ambiguous |= named && named->to != move->to;
            named = named ? named : move;
        }
    }

    if (is_ambiguous) {
        g_autofree char *here = sc_text_excerpt(sc_network_state(network, *state)->label);
        g_autofree char *name = sc_text_excerpt(text);
        return sc_fail(error, SC_ERROR_INPUT, N_("several moves from “%s” are called “%s”"), here, name);
    }

    if (named && named->to != *state) {
        const ScMove move = named - sc_network_move(network, 0);
        g_array_append_val(moves, move);
    }

    return named || labelled == *state || refuse_move(network, *state, text, error);
}
