#include "play/assistant.h"

static gboolean is_present_state(const ScGame *game, guint place) {
    return memcmp(&g_array_index(game->trail, ScState, place), &game->state, sizeof game->state) == 0;
}

static gboolean array_contains(GArray *array, gconstpointer element) {
    const guint size = g_array_get_element_size(array);
    for (guint i = 0; i < array->len; i++)
        if (memcmp(array->data + (gsize)i * size, element, size) == 0)
            return TRUE;

    return FALSE;
}

guint sc_assistant_times_seen(const ScGame *game) {
    g_return_val_if_fail(game != NULL, 0);

    guint times = 0;
    for (guint place = 0; place < game->trail->len; place++)
        if (is_present_state(game, place))
            times++;

    return times;
}

gboolean sc_assistant_warns(const ScGame *game) {
    g_return_val_if_fail(game != NULL, FALSE);

    return game->has_assistant && !game->is_over && sc_assistant_times_seen(game) > 1;
}

GArray *sc_assistant_tried(const ScGame *game) {
    g_return_val_if_fail(game != NULL, NULL);

    GArray *tried = g_array_new(FALSE, FALSE, sizeof(ScState));
    for (guint place = 1; place < game->trail->len; place++) {
        const ScState *next = &g_array_index(game->trail, ScState, place);
        const gboolean is_move_from_here = is_present_state(game, place - 1) && !array_contains(game->starts, &place);

        if (is_move_from_here && !array_contains(tried, next))
            g_array_append_vals(tried, next, 1);
    }

    return tried;
}

/* Where the metric passes over gestures, the hint is the first gesture on the way to the next move that counts. */
static gboolean begin_move(const ScGame *game, ScMove move, ScState *next) {
    const ScLevel *played = game->by_gestures;
    g_autofree char *text = sc_level_move_text(game->level, move);
    g_autoptr(GArray) gestures = g_array_new(FALSE, FALSE, sizeof(ScMove));
    if (!played->puzzle->notation.parse_move(played, game->state.words, text, gestures, NULL))
        return FALSE;

    *next = game->state;
    played->puzzle->rules.apply(played, g_array_index(gestures, ScMove, 0), next->words);
    return TRUE;
}

static gboolean next_in_space(const ScGame *game, const ScSpace *space, ScState *next) {
    ScState counted = game->state;
    sc_level_settle(game->level, counted.words);
    const ScNode node = sc_space_find(space, counted.words);
    if (node == SC_NO_NODE)
        return FALSE;

    g_autoptr(GArray) path = sc_space_solve(space, node);
    if (!path || path->len < 2)
        return FALSE;

    const ScNode nearer = g_array_index(path, ScNode, 1);
    if (game->level->as_played)
        return begin_move(game, sc_space_move(space, node, nearer), next);

    memcpy(next->words, sc_space_state(space, nearer), sc_level_state_size(game->level));
    return TRUE;
}

/* A sample seldom holds the player's state. But its puzzle knows a solution whose moves can be made in any order, so
 * the hint is the first of them that leads closer to the goal. */
static gboolean next_in_solution(const ScGame *game, ScState *next) {
    const ScLevel *level = game->level;
    const ScDistance distance = level->puzzle->rules.moves_to_goal(level, game->state.words);

    g_autoptr(GArray) solution = g_array_new(FALSE, FALSE, sizeof(ScMove));
    level->puzzle->rules.solve(level, solution);

    for (guint i = 0; i < solution->len; i++) {
        *next = game->state;
        level->puzzle->rules.apply(level, g_array_index(solution, ScMove, i), next->words);
        if (level->puzzle->rules.moves_to_goal(level, next->words) < distance)
            return TRUE;
    }

    return FALSE;
}

gboolean sc_assistant_next_state(const ScGame *game, const ScSpace *space, ScState *next) {
    g_return_val_if_fail(game != NULL && space != NULL && next != NULL, FALSE);

    *next = (ScState){0};
    if (sc_space_is_sample(space))
        return next_in_solution(game, next);

    return next_in_space(game, space, next);
}
