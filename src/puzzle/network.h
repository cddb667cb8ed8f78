/* States and moves that are listed one by one, and not derived from rules. */
#pragma once

#include "graph/adjacency.h"

typedef struct {
    const char *label;
    const char *board; /* A grid of text, or NULL. */
    gboolean start;
    gboolean final;
} ScListedState;

typedef struct {
    ScNode from;
    ScNode to;
    const char *name;    /* May be NULL. */
    const char *key;     /* That makes it in a game, as `steer` is told it; may be NULL. */
    const char *written; /* Once finished: its name, or the label of its end where the name would not tell it. */
} ScListedMove;

/* A named number or category that states have. */
typedef struct {
    const char *name;
    GPtrArray *texts; /* By node; NULL, or past the end, where it is unknown. */

    /* Once finished: */
    gboolean is_number;
    GPtrArray *values; /* The different texts, in order. */
    guint n_codes;     /* Fewer than the values if neighbours must share one. It is also the code for "unknown". */
    guint8 *codes;     /* By node. */
} ScListedFact;

/* The colour of every cell with this text. */
typedef struct {
    const char *text;
    guint32 color;
} ScListedTile;

/* Reference-counted, and immutable once it is finished. It copies every text. */
typedef struct {
    GArray *states; /* ScListedState */
    GArray *moves;  /* ScListedMove; once finished, in the order of their ends, and once for each name and key. */
    guint32 *first; /* Once finished: each state's first move, and then their number. */
    GArray *facts;  /* ScListedFact */
    GArray *tiles;  /* ScListedTile */
    gboolean partial;
    GHashTable *names; /* Once finished: those of the moves. */
    GHashTable *keys;  /* The same. */
    GHashTable *nodes;
    GStringChunk *texts;
} ScNetwork;

ScNetwork *sc_network_new(void);
ScNetwork *sc_network_ref(ScNetwork *network);
void sc_network_unref(ScNetwork *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScNetwork, sc_network_unref)

static inline ScListedState *sc_network_state(const ScNetwork *network, ScNode node) {
    return &g_array_index(network->states, ScListedState, node);
}

/* SC_NO_NODE if no state has that label. */
ScNode sc_network_find(const ScNetwork *network, const char *label);

/* The state of that label, which is added if it is new. */
ScNode sc_network_add_state(ScNetwork *network, const char *label);

/* An empty text sets nothing. */
void sc_network_set_board(ScNetwork *network, ScNode node, const char *board);

static inline ScListedMove *sc_network_move(const ScNetwork *network, guint index) {
    return &g_array_index(network->moves, ScListedMove, index);
}

/* A move that ends where it begins is a put-back, and is dropped unless it has a name or a key. */
void sc_network_add_move(ScNetwork *network, ScListedMove move);

/* In a finished network: whether a move is neither a put-back nor another name for the one before it. */
gboolean sc_network_is_edge(const ScNetwork *network, guint index);

/* NULL if cells with that text have no colour. */
const ScListedTile *sc_network_tile(const ScNetwork *network, const char *text);

/* Fails if the text has another colour already. */
gboolean sc_network_add_tile(ScNetwork *network, ScListedTile tile, GError **error);

/* Sorts the moves, drops repeats and codes the facts. Time O(size × log size). */
void sc_network_finish(ScNetwork *network);

/* network-facts.c */

/* An empty text sets nothing. Fails if the state has another value already, or if there are too many facts. */
gboolean sc_network_set_fact(ScNetwork *network, ScNode node, const char *name, const char *text, GError **error);

static inline const char *sc_listed_fact_text(const ScListedFact *fact, ScNode node) {
    return node < fact->texts->len ? fact->texts->pdata[node] : NULL;
}

/* The place among the `values` of the first that has this code or a higher one. */
guint sc_listed_fact_first_value(const ScListedFact *fact, guint code);

/* For network.c. */
void sc_listed_fact_finish(ScListedFact *fact, guint n_states);
void sc_listed_fact_clear(ScListedFact *fact);
