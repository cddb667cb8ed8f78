/* For test-figure.js: print-boards PUZZLE LEVEL walks through a space, and prints the start and each move's board,
 * as the puzzle describes it. It shares no code with the writer of pages but that for JSON. */
#include <stdio.h>

#include "puzzles/registry.h"
#include "space/space.h"
#include "web/data.h"

enum { N_MOVES = 12 };

static void put_shapes(GString *out, const ScLevel *level, const ScWord *state) {
    g_auto(ScBoard) board = level->puzzle->board.describe(level, state);

    sc_web_open(out, "shapes", '[');
    for (guint i = 0; i < board.shapes->len; i++) {
        const ScShape *shape = &g_array_index(board.shapes, ScShape, i);
        if (shape->kind == SC_SHAPE_ABSENT)
            continue;

        sc_web_open(out, NULL, '{');
        sc_web_put_real(out, "x", shape->x);
        sc_web_put_real(out, "y", shape->y);
        sc_web_put_real(out, "width", shape->width);
        sc_web_put_real(out, "height", shape->height);
        sc_web_put_text(out, "name", sc_shape_name(&board, shape));
        sc_web_close(out, '}');
    }
    sc_web_close(out, ']');
}

/* Nodes are numbered breadth first, so the highest leads away from the start. */
static ScNode furthest_successor(const ScSpace *space, ScNode node) {
    const ScAdjacency *arcs = &space->graph->arcs;
    ScNode furthest = SC_NO_NODE;

    for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
        if (furthest == SC_NO_NODE || arcs->to[arc] > furthest)
            furthest = arcs->to[arc];
    return furthest;
}

int main(int argc, char **argv) {
    g_assert_cmpint(argc, ==, 3);

    g_autoptr(GError) error = NULL;
    g_autoptr(ScLevelSet) levels = sc_levels_open(sc_puzzle_find(argv[1], NULL), argv[2], &(ScLevelOptions){0}, &error);
    g_assert_no_error(error);

    ScLevel *level = sc_level_set_get(levels, 0);
    g_autoptr(ScSpace) space =
        sc_space_explore(level, &(ScExploreOptions){.max_states = SC_DEFAULT_MAX_STATES}, NULL, &error);
    g_assert_no_error(error);

    g_autoptr(GString) out = g_string_new(NULL);
    ScNode node = SC_START_NODE;
    sc_web_open(out, NULL, '[');
    sc_web_open(out, NULL, '{');
    put_shapes(out, level, level->start);
    sc_web_close(out, '}');

    for (guint step = 0; step < N_MOVES && furthest_successor(space, node) != SC_NO_NODE; step++) {
        const ScNode next = furthest_successor(space, node);
        g_autofree char *move = sc_level_move_text(level, sc_space_move(space, node, next));
        node = next;

        sc_web_open(out, NULL, '{');
        sc_web_put_text(out, "move", move);
        sc_web_put_int(out, "state", node);
        put_shapes(out, level, sc_space_state(space, node));
        sc_web_close(out, '}');
    }

    sc_web_close(out, ']');
    return puts(out->str) < 0;
}
