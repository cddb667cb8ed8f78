#include "app/widgets/phrases.h"

#include "base/error.h"
#include "render/board-motifs.h"
#include "route/loss.h"

char *sc_phrase_from_start(const ScSpace *space, ScNode node) {
    g_return_val_if_fail(space != NULL, NULL);

    if (node == SC_NO_NODE)
        return g_strdup(_("Outside the explored part"));
    if (node == SC_START_NODE)
        return g_strdup(_("Start"));

    return g_strdup_printf(_("%u from start"), space->from_start[node]);
}

char *sc_phrase_to_goal(const ScSpace *space, ScNode node) {
    g_return_val_if_fail(space != NULL, NULL);

    ScDistance distance = SC_DISTANCE_UNKNOWN;
    if (node != SC_NO_NODE)
        distance = space->to_goal[node];

    if (distance == SC_UNREACHABLE)
        return g_strdup(_("Dead end"));
    if (!sc_distance_is_finite(distance))
        return g_strdup(_("? to goal"));
    if (distance == 0)
        return g_strdup(_("Solved"));

    return g_strdup_printf(_("%u to goal"), distance);
}

char *sc_phrase_players(const ScRoutes *routes, guint count) {
    g_return_val_if_fail(routes != NULL, NULL);

    if (routes->plays->simulated)
        return g_strdup_printf(SC_PLURAL("%u simulated player", "%u simulated players", count), count);

    return g_strdup_printf(SC_PLURAL("%u player", "%u players", count), count);
}

char *sc_phrase_route(const ScSpace *space, const ScRoute *route) {
    static const char *const endings[] = {
        [SC_ENDING_UNFINISHED] = N_("unfinished"),
        [SC_ENDING_SOLVED] = N_("solved"),
        [SC_ENDING_RESTART] = N_("restarted"),
        [SC_ENDING_SKIP] = N_("skipped"),
    };
    g_return_val_if_fail(space != NULL && route != NULL, NULL);

    const ScAttempt *attempt = route->attempt;
    const guint fatal_step = sc_route_loss(space, route).no_return;
    if (attempt->valid && fatal_step > 0)
        return g_strdup_printf(SC_PLURAL("%u move, lost at move %u", "%u moves, lost at move %u", attempt->n_moves),
                               attempt->n_moves, fatal_step);

    const char *ending = _(endings[attempt->ending]);
    if (!attempt->valid)
        ending = _("then an illegal one");

    return g_strdup_printf(SC_PLURAL("%u move, %s", "%u moves, %s", attempt->n_moves), attempt->n_moves, ending);
}

char *sc_phrase_space(const ScSpace *space) {
    g_return_val_if_fail(space != NULL, NULL);

    GString *text = g_string_new(NULL);
    if (sc_distance_is_finite(space->lsp))
        g_string_printf(text, SC_PLURAL("%u move, ", "%u moves, ", space->lsp), space->lsp);
    else if (sc_space_why_unsolvable(space))
        g_string_assign(text, _("Unsolvable, "));

    const guint32 n_nodes = sc_space_n_nodes(space);
    if (sc_space_is_whole(space))
        g_string_append_printf(text, SC_PLURAL("%'u state", "%'u states", n_nodes), n_nodes);
    else
        g_string_append_printf(text, _("%'u+ states"), n_nodes);

    return g_string_free(text, FALSE);
}

/* The rows or columns that a shape covers, counted from 1. Less than a quarter of a cell does not count. */
static void append_span(GString *text, const char *one, const char *several, double from, double length) {
    const int first = (int)floor(from + 0.25) + 1;
    const int last = (int)ceil(from + length - 0.25);

    g_string_append(text, ", ");
    if (last > first)
        g_string_append_printf(text, several, first, last);
    else
        g_string_append_printf(text, one, first);
}

char *sc_phrase_board(const ScBoard *board) {
    g_return_val_if_fail(board != NULL, NULL);

    GString *text = g_string_new(NULL);
    for (guint i = 0; i < board->shapes->len; i++) {
        /* From front to back, the man and the boxes come before the many walls. */
        const guint index = sc_board_has_motifs(board) ? board->shapes->len - 1 - i : i;
        const ScShape *shape = &g_array_index(board->shapes, ScShape, index);
        const char *name = sc_shape_name(board, shape);
        if (!name || shape->kind == SC_SHAPE_ABSENT)
            continue;

        if (shape->kind == SC_SHAPE_HERO && shape->motif == SC_MOTIF_NONE)
            g_string_append_printf(text, _("%s (red)"), name);
        else
            g_string_append(text, name);

        append_span(text, _("row %d"), _("rows %d to %d"), shape->y, shape->height);
        append_span(text, _("column %d"), _("columns %d to %d"), shape->x, shape->width);
        g_string_append(text, ". ");
    }

    return g_string_free(text, FALSE);
}
