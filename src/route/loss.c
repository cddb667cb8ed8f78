#include "route/loss.h"

ScLoss sc_route_loss(const ScSpace *space, const ScRoute *route) {
    g_return_val_if_fail(space != NULL && route != NULL, (ScLoss){0});

    ScLoss loss = {.is_known = sc_distance_is_finite(space->lsp)};
    for (guint step = 1; step <= route->attempt->n_moves; step++) {
        const ScNode node = route->nodes[step];
        loss.is_known &= node != SC_NO_NODE && space->to_goal[node] != SC_DISTANCE_UNKNOWN;

        if (sc_space_is_fatal(space, route->nodes[step - 1], node)) {
            loss.n_fatal++;
            loss.no_return = step;
        } else if (!sc_space_is_dead(space, node)) {
            loss.no_return = 0;
        }
    }

    return loss.is_known ? loss : (ScLoss){0};
}

void sc_loss_add_columns(ScTable *table, const ScSpace *space) {
    g_return_if_fail(table != NULL && space != NULL);

    if (!space->level->puzzle->rules.can_lose)
        return;

    sc_table_add_column(table, "fatal_moves", SC_TYPE_INT);
    sc_table_add_column(table, "no_return_step", SC_TYPE_INT);
    sc_table_add_column(table, "no_return_move", SC_TYPE_TEXT);
    sc_table_add_column(table, "moves_after_no_return", SC_TYPE_INT);
    sc_table_add_column(table, "time_after_no_return_s", SC_TYPE_REAL);
}

/* NAN if the moves have no times. */
static double seconds_after(const ScAttempt *attempt, guint step) {
    double seconds = isnan(attempt->seconds[step - 1]) ? NAN : 0;
    for (guint later = step; later < attempt->n_moves; later++)
        seconds = sc_seconds_add(seconds, attempt->seconds[later]);
    return seconds;
}

void sc_loss_put(ScTable *table, const ScSpace *space, const ScRoute *route) {
    g_return_if_fail(table != NULL && space != NULL && route != NULL);

    if (!space->level->puzzle->rules.can_lose)
        return;

    const ScAttempt *attempt = route->attempt;
    const ScLoss loss = sc_route_loss(space, route);
    sc_table_put(table, sc_known_if(loss.is_known, sc_int(loss.n_fatal)));
    if (loss.no_return == 0) {
        SC_TABLE_PUT(table, SC_UNKNOWN, SC_UNKNOWN, SC_UNKNOWN, SC_UNKNOWN);
        return;
    }

    g_autofree char *move = sc_level_move_text(space->level, attempt->moves[loss.no_return - 1]);
    SC_TABLE_PUT(table, sc_int(loss.no_return), sc_text(move), sc_int(attempt->n_moves - loss.no_return),
                 sc_real(seconds_after(attempt, loss.no_return)));
}
