/* A puzzle that is given as its graph: what the files of this folder share. */
#pragma once

#include "base/error.h"
#include "puzzle/reading.h"

/* With a node, the move that takes another back to it. */
#define GR_TAKE_BACK (1U << 31)

/* A state is a node of the network, and a move is its place among the network's moves. */
typedef struct {
    ScLevel level;
    ScNetwork *network;
    guint columns; /* Of the largest board; 0 if no state has one. */
    guint rows;
    guint n_fields; /* The most moves that a state offers a player. */
} GrLevel;

static inline const GrLevel *gr_level(const ScLevel *level) {
    return (const GrLevel *)level;
}

/* graph.c */

ScLevel *gr_level_new(ScNetwork *network, ScNode start, const ScConventions *conventions);

/* moves.c */

void gr_format_move(const ScLevel *level, ScMove move, GString *out);
gboolean gr_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error);
GStrv gr_split_route(const ScLevel *level, const char *word, gboolean case_counts);

/* state-facts.c */

guint gr_count_facts(const ScLevel *level);
void gr_read_facts(const ScLevel *level, const ScWord *state, guint8 *values);
void gr_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out);

/* attributes.c */

/* The name of the fact that a column or an attribute holds, or NULL. */
const char *gr_fact_name(const char *column);

/* Reads a list such as "M=#0072b2 C=#d55e00". */
gboolean gr_add_tiles(ScNetwork *network, const char *list, GError **error);

/* unreached.c */

extern const ScSetting gr_reading_settings[];

/* As sc_reading_add_network, and with a level of all states if that is asked for. */
gboolean gr_add_levels(ScLevelReading *reading, ScNetwork *network, const char *name, guint line, GError **error);

/* board.c */

void gr_measure_boards(GrLevel *level);
ScBoard gr_describe(const ScLevel *level, const ScWord *state);
void gr_press(const ScLevel *level, const ScWord *state, guint piece, char key, GArray *moves);
gboolean gr_steer(const ScLevel *level, const ScWord *state, const char *key, GArray *moves);

/* json.c */

ScLevel *gr_parse_level(const char *text, const ScLevelReading *reading, GError **error);
void gr_format_level(const ScLevel *level, GString *out);

/* files.c */

gboolean gr_read_levels(ScLevelReading *reading, GError **error);
gboolean gr_has_own_format(const char *text);

/* edge-list.c */

typedef enum { GR_UNSAID, GR_ONE_WAY, GR_BOTH_WAYS } GrWay;

typedef struct {
    ScNetwork *network;
    GArray *unsaid; /* ScListedMove: those whose direction the file leaves open. */
    guint line;
} GrEdgeList;

GrEdgeList *gr_edge_list_new(guint line);
void gr_edge_list_free(GrEdgeList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GrEdgeList, gr_edge_list_free)

void gr_edge_list_add(GrEdgeList *list, ScListedMove move, GrWay way);

/* Settles the open directions, and adds the levels. `name` may be NULL. */
gboolean gr_edge_list_finish(GrEdgeList *list, ScLevelReading *reading, const char *name, GError **error);

/* The keys of the columns that name a move's ends. */
extern const char gr_source_keys[];
extern const char gr_target_keys[];

gboolean gr_read_edge_table(ScLevelReading *reading, ScHeader header, GError **error);

/* edge-lines.c */

gboolean gr_read_edge_lines(ScLevelReading *reading, GError **error);

/* graph-file.c */

gboolean gr_read_graph_file(ScLevelReading *reading, gboolean gml, GError **error);
