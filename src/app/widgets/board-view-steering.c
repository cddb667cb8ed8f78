/* Boards that are played by keys and clicks, without picking a piece first. */
#include "app/widgets/board-view-private.h"

/* Each move is a gesture of its own. It stops where a handler does not show the new state, or freezes the board. */
static void make_moves(ScBoardView *self, const GArray *moves) {
    g_autoptr(ScLevel) level = sc_level_ref(self->level);
    const gint64 now = g_get_monotonic_time();
    ScGesture gesture = {.state = self->state, .began = now, .ended = now};

    for (guint i = 0; i < moves->len; i++) {
        const gboolean has_followed = memcmp(&gesture.state, &self->state, sc_level_state_size(level)) == 0;
        if (self->level != level || self->is_frozen || !has_followed)
            return;

        level->puzzle->rules.apply(level, g_array_index(moves, ScMove, i), gesture.state.words);
        g_signal_emit_by_name(self, "moved", &gesture);
    }
}

/* The caller frees it. */
static char *name_key(guint key, GdkModifierType modifiers) {
    const ScSpot direction = sc_arrow_direction(key, modifiers);
    if (direction.x != 0)
        return g_strdup(direction.x < 0 ? "left" : "right");
    if (direction.y != 0)
        return g_strdup(direction.y < 0 ? "up" : "down");

    const gunichar typed = gdk_keyval_to_unicode(key);
    return g_unichar_isprint(typed) ? g_ucs4_to_utf8(&typed, 1, NULL, NULL, NULL) : NULL;
}

gboolean sc_board_view_steer(ScBoardView *self, guint key, GdkModifierType modifiers) {
    const ScPuzzleBoard *board = &self->level->puzzle->board;
    g_autofree char *name = name_key(key, modifiers);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    if (!board->steer || !name || !board->steer(self->level, self->state.words, name, moves))
        return FALSE;

    if (moves->len == 0)
        g_signal_emit_by_name(self, "put-back");
    else
        make_moves(self, moves);
    return TRUE;
}

gboolean sc_board_view_tap_cell(ScBoardView *self, ScSpot spot) {
    const ScPuzzleBoard *board = &self->level->puzzle->board;
    if (!board->tap || spot.x < 0 || spot.y < 0)
        return FALSE;

    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    board->tap(self->level, self->state.words, (guint)spot.x, (guint)spot.y, moves);
    make_moves(self, moves);
    return moves->len > 0;
}
