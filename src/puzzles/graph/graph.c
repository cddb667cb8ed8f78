#include "puzzles/graph/graph.h"

#include "puzzles/graph/listed.h"

ScLevel *gr_level_new(ScNetwork *network, ScNode start, const ScConventions *conventions) {
    ScLevel *level = sc_level_alloc(&sc_listed_graph, sizeof(GrLevel), conventions);
    ((GrLevel *)level)->network = sc_network_ref(network);

    level->state_words = 1;
    level->start[0] = start;
    level->partial = network->partial;
    for (ScNode node = 0; node < network->states->len; node++)
        level->max_successors = MAX(level->max_successors, network->first[node + 1] - network->first[node]);

    gr_measure_boards((GrLevel *)level);
    level->boardless = gr_level(level)->columns == 0;
    return level;
}

static void clear_level(ScLevel *level) {
    sc_network_unref(gr_level(level)->network);
}

static gboolean is_final(const ScLevel *level, const ScWord *state) {
    return sc_network_state(gr_level(level)->network, *state)->final;
}

static guint successors(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states) {
    const ScNetwork *network = gr_level(level)->network;
    guint count = 0;

    for (guint i = network->first[*state]; i < network->first[*state + 1]; i++) {
        if (sc_network_is_edge(network, i)) {
            moves[count] = i;
            next_states[count++] = sc_network_move(network, i)->to;
        }
    }

    return count;
}

static void apply(const ScLevel *level, ScMove move, ScWord *state) {
    if (move & GR_TAKE_BACK)
        *state = move & ~GR_TAKE_BACK;
    else
        *state = sc_network_move(gr_level(level)->network, move)->to;
}

static gboolean take_back(const ScLevel *level, const ScWord *state, const ScWord *before, GArray *moves) {
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(ScMove));
    if (!sc_level_find_successor(level, before, state, made, NULL))
        return FALSE;

    const ScMove move = GR_TAKE_BACK | (ScMove)*before;
    g_array_append_val(moves, move);
    return TRUE;
}

static void format_state(const ScLevel *level, const ScWord *state, GString *out) {
    g_string_append(out, sc_network_state(gr_level(level)->network, *state)->label);
}

static void label_state(const ScLevel *level, const ScWord *state, GString *out) {
    g_autofree char *excerpt = sc_text_excerpt(sc_network_state(gr_level(level)->network, *state)->label);
    g_string_append(out, g_strdelimit(excerpt, "\n", '/'));
}

static gboolean parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error) {
    *state = sc_network_find(gr_level(level)->network, text);
    if (*state != SC_NO_NODE)
        return TRUE;

    g_autofree char *excerpt = sc_text_excerpt(text);
    return sc_fail(error, SC_ERROR_NOTATION, N_("the graph has no state “%s”"), excerpt);
}

static const char *why_unsolvable(const ScLevel *level) {
    const ScNetwork *network = gr_level(level)->network;
    for (ScNode node = 0; node < network->states->len; node++)
        if (sc_network_state(network, node)->final)
            return NULL;
    return N_("no state is marked as final; --final names them");
}

/* Two old riddles: jugs of 3 and 5 litres must measure out 4, and a farmer ferries a wolf, a goat and a cabbage. */
static const char built_in_levels[] =
    "level,source,target,start,final\njugs,0+0,3+0,1\njugs,0+0,0+5\njugs,3+0,3+5\njugs,3+0,0+0\njugs,3+0,0+3\n"
    "jugs,0+5,3+5\njugs,0+5,0+0\njugs,0+5,3+2\njugs,3+5,0+5\njugs,3+5,3+0\njugs,0+3,3+3\njugs,0+3,0+5\n"
    "jugs,0+3,0+0\njugs,0+3,3+0\njugs,3+2,3+5\njugs,3+2,0+2\njugs,3+2,3+0\njugs,3+2,0+5\njugs,3+3,3+5\n"
    "jugs,3+3,0+3\njugs,3+3,3+0\njugs,3+3,1+5\njugs,0+2,3+2\njugs,0+2,0+5\njugs,0+2,0+0\njugs,0+2,2+0\n"
    "jugs,1+5,3+5\njugs,1+5,0+5\njugs,1+5,1+0\njugs,1+5,3+3\njugs,2+0,3+0\njugs,2+0,2+5\njugs,2+0,0+0\n"
    "jugs,2+0,0+2\njugs,1+0,3+0\njugs,1+0,1+5\njugs,1+0,0+0\njugs,1+0,0+1\njugs,2+5,3+5\njugs,2+5,0+5\n"
    "jugs,2+5,2+0\njugs,2+5,3+4,,1\njugs,0+1,3+1\njugs,0+1,0+5\njugs,0+1,0+0\njugs,0+1,1+0\njugs,3+1,3+5\n"
    "jugs,3+1,0+1\njugs,3+1,3+0\njugs,3+1,0+4,,1\nriver,FWGC/....,.W.C/F.G.,1\nriver,.W.C/F.G.,FW.C/..G.\n"
    "river,.W.C/F.G.,FWGC/....\nriver,FW.C/..G.,.W../F.GC\nriver,FW.C/..G.,.W.C/F.G.\nriver,FW.C/..G.,...C/FWG.\n"
    "river,.W../F.GC,FW.C/..G.\nriver,.W../F.GC,FWG./...C\nriver,...C/FWG.,F.GC/.W..\nriver,...C/FWG.,FW.C/..G.\n"
    "river,FWG./...C,.W../F.GC\nriver,FWG./...C,..G./FW.C\nriver,F.GC/.W..,..G./FW.C\nriver,F.GC/.W..,...C/FWG.\n"
    "river,..G./FW.C,F.GC/.W..\nriver,..G./FW.C,F.G./.W.C\nriver,..G./FW.C,FWG./...C\nriver,F.G./.W.C,..G./FW.C\n"
    "river,F.G./.W.C,..../FWGC,,1\nriver,..../FWGC,F.G./.W.C\n";

const ScPuzzle sc_listed_graph = {
    .name = "graph",
    .title = N_("Any puzzle, as a graph or a log"),
    .built_in_levels = built_in_levels,
    .instructions = N_("Choose one of the moves below the board, until you reach a goal."),
    .rules =
        {
            .clear_level = clear_level,
            .is_final = is_final,
            .can_lose = TRUE,
            .successors = successors,
            .apply = apply,
            .take_back = take_back,
        },
    .notation =
        {
            .parse_level = gr_parse_level,
            .format_level = gr_format_level,
            .format_state = format_state,
            .parse_state = parse_state,
            .label_state = label_state,
            .format_move = gr_format_move,
            .parse_move = gr_parse_move,
            .split_route = gr_split_route,
            .find_move = sc_level_find_successor,
        },
    .board =
        {
            .describe = gr_describe,
            .press = gr_press,
            .steer = gr_steer,
        },
    .facts =
        {
            .warning = why_unsolvable,
            .why_unsolvable = why_unsolvable,
        },
    .state_facts =
        {
            .count = gr_count_facts,
            .read = gr_read_facts,
            .say = gr_say_fact,
        },
    .formats =
        {
            .move_keys = "state node label position",
            .settings = gr_reading_settings,
            .read_levels = gr_read_levels,
            .has_own_format = gr_has_own_format,
            .long_levels = TRUE,
            .from_network = gr_level_new,
        },
};
