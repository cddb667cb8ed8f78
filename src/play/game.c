#include "play/game.h"

#include "base/error.h"
#include "play/assistant.h"

/* Adds to the event what identifies the attempt. */
static void emit(const ScGame *game, ScPlayEvent event) {
    if (!sc_game_is_announced(game))
        return;

    const guint start = g_array_index(game->starts, guint, game->starts->len - 1);
    event.player = game->player;
    event.level = game->level->name;
    event.shown = game->shown;
    event.trial = game->trial;
    event.step = game->trail->len - 1 - start;

    sc_play_listener_send(&game->listener, &event);
}

static void warn_of_repeat(const ScGame *game, gint64 now) {
    if (!sc_assistant_warns(game))
        return;

    const guint times_seen = sc_assistant_times_seen(game);
    emit(game, (ScPlayEvent){.kind = SC_EVENT_WARNED, .warning = {.times_seen = times_seen, .time = now}});
}

static void begin_attempt(ScGame *game, ScMoment shown) {
    game->state = (ScState){0};
    memcpy(game->state.words, game->level->start, sc_level_state_size(game->level));

    game->shown = shown;
    game->last_move_time = shown.monotonic;
    game->n_moves = 0;
    game->n_put_backs = 0;
    game->is_over = sc_game_is_solved(game);
    game->awaits_reason = FALSE;

    g_array_append_val(game->starts, game->trail->len);
    g_array_append_val(game->trail, game->state);
    g_array_set_size(game->undo_stack, 0);
}

ScGame *sc_game_new(ScLevel *level, ScMoment shown, GError **error) {
    g_return_val_if_fail(level != NULL, NULL);

    ScLevel *by_gestures = sc_level_by_gestures(level, error);
    if (!by_gestures)
        return NULL;

    ScGame *game = g_rc_box_new(ScGame);
    *game = (ScGame){
        .level = sc_level_ref(level),
        .by_gestures = by_gestures,
        .trail = g_array_new(FALSE, FALSE, sizeof(ScState)),
        .starts = g_array_new(FALSE, FALSE, sizeof(guint)),
        .trial = SC_NO_TRIAL,
        .undo_stack = g_array_new(FALSE, FALSE, sizeof(ScState)),
    };

    begin_attempt(game, shown);
    return game;
}

ScGame *sc_game_ref(ScGame *game) {
    return g_rc_box_acquire(game);
}

static void clear_game(ScGame *game) {
    sc_level_unref(game->level);
    sc_level_unref(game->by_gestures);
    g_array_unref(game->trail);
    g_array_unref(game->starts);
    g_array_unref(game->undo_stack);
    g_free(game->player);
}

void sc_game_unref(ScGame *game) {
    g_rc_box_release_full(game, (GDestroyNotify)clear_game);
}

void sc_game_announce(ScGame *game, const char *player, int trial) {
    g_return_if_fail(game != NULL && player != NULL);

    if (sc_game_is_announced(game))
        return;

    game->player = g_strdup(player);
    game->trial = trial;

    emit(game, (ScPlayEvent){.kind = SC_EVENT_ATTEMPT_BEGAN});
    warn_of_repeat(game, game->shown.monotonic);
}

gboolean sc_game_is_solved(const ScGame *game) {
    g_return_val_if_fail(game != NULL, FALSE);

    return game->level->puzzle->rules.is_final(game->level, game->state.words);
}

gboolean sc_game_has_begun(const ScGame *game) {
    g_return_val_if_fail(game != NULL, FALSE);

    return game->trail->len > 1 || game->n_put_backs > 0;
}

/* The ScMoves from one state to another, or NULL. */
static GArray *moves_between(const ScLevel *level, const ScWord *from, const ScWord *to, gboolean is_undo) {
    if (memcmp(from, to, sc_level_state_size(level)) == 0)
        return NULL;

    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    const gboolean is_found = is_undo ? sc_level_find_undo(level, from, to, moves, NULL)
                                      : level->puzzle->notation.find_move(level, from, to, moves, NULL);
    return is_found ? g_steal_pointer(&moves) : NULL;
}

static char *gesture_text(const ScGame *game, const ScWord *to, gboolean is_undo) {
    g_autoptr(GArray) gestures = moves_between(game->by_gestures, game->state.words, to, is_undo);
    if (!gestures || gestures->len != 1)
        return NULL;

    return sc_level_move_text(game->by_gestures, g_array_index(gestures, ScMove, 0));
}

char *sc_game_move_text(const ScGame *game, const ScWord *to) {
    g_return_val_if_fail(game != NULL && to != NULL, NULL);

    return gesture_text(game, to, FALSE);
}

gboolean sc_game_read_move(const ScGame *game, const char *text, ScState *to, GError **error) {
    g_return_val_if_fail(game != NULL && text != NULL && to != NULL, FALSE);

    const ScLevel *level = sc_game_board_level(game);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    if (!level->puzzle->notation.parse_move(level, game->state.words, text, moves, error))
        return FALSE;

    *to = game->state;
    for (guint i = 0; i < moves->len; i++) {
        const ScMove move = g_array_index(moves, ScMove, i);
        if (level->puzzle->rules.is_answer && !level->puzzle->rules.is_answer(level, move))
            return sc_fail(error, SC_ERROR_INPUT, N_("That is no answer."));

        level->puzzle->rules.apply(level, move, to->words);
    }

    return TRUE;
}

static gboolean is_answer(const ScLevel *level, ScMove move) {
    return level->puzzle->rules.is_answer && level->puzzle->rules.is_answer(level, move);
}

/* The ScMoves that the level's metric makes of a gesture, or NULL if it passes over that one. */
static GArray *count_gesture(const ScLevel *level, const ScWord *from, const ScWord *to, gboolean is_undo) {
    ScState before = {0};
    ScState after = {0};
    memcpy(before.words, from, sc_level_state_size(level));
    memcpy(after.words, to, sc_level_state_size(level));

    sc_level_settle(level, before.words);
    sc_level_settle(level, after.words);
    return moves_between(level, before.words, after.words, is_undo);
}

guint sc_count_moves(const ScLevel *level, const ScWord *from, const ScWord *to) {
    g_return_val_if_fail(level != NULL && from != NULL && to != NULL, 0);

    g_autoptr(GArray) counted = count_gesture(level, from, to, FALSE);
    return counted ? counted->len : 0;
}

/* The listener hears of one move for the gesture, while the counter goes up by what the level's metric makes of it. */
static gboolean make_move(ScGame *game, const ScWord *to, gboolean is_undo, gint64 began, gint64 ended) {
    if (!sc_game_takes_moves(game))
        return FALSE;

    g_autofree char *text = gesture_text(game, to, is_undo);
    if (!text)
        return FALSE;

    g_autoptr(GArray) counted = count_gesture(game->level, game->state.words, to, is_undo);
    if (!counted && !game->level->as_played)
        return FALSE;

    const gint64 duration = ended - game->last_move_time;
    memcpy(game->state.words, to, sc_level_state_size(game->level));
    g_array_append_val(game->trail, game->state);
    game->n_moves += counted ? counted->len : 0;
    game->n_put_backs = 0;
    game->last_move_time = ended;
    game->awaits_reason = game->asks_reasons;

    const ScPlayEvent moved = {
        .kind = SC_EVENT_MOVED,
        .move = {.text = text, .is_undo = is_undo, .began = began, .ended = ended, .duration = duration},
    };
    emit(game, moved);

    if (sc_game_is_solved(game))
        sc_game_end(game, SC_GAME_SOLVED, ended);
    else if (counted && is_answer(game->level, g_array_index(counted, ScMove, 0)))
        sc_game_end(game, SC_GAME_UNFINISHED, ended);
    else
        warn_of_repeat(game, ended);

    return TRUE;
}

gboolean sc_game_move(ScGame *game, const ScWord *to, gint64 began, gint64 ended) {
    g_return_val_if_fail(game != NULL && to != NULL, FALSE);

    const ScState before = game->state;
    if (!make_move(game, to, FALSE, began, ended))
        return FALSE;

    g_array_append_val(game->undo_stack, before);
    return TRUE;
}

gboolean sc_game_give_reason(ScGame *game, const char *text, gint64 now) {
    g_return_val_if_fail(game != NULL && text != NULL, FALSE);

    if (!game->awaits_reason)
        return FALSE;

    const gint64 duration = now - game->last_move_time;
    game->last_move_time = now;
    game->awaits_reason = FALSE;

    g_autofree char *kept = g_strstrip(g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), SC_LONGEST_REASON)));
    emit(game, (ScPlayEvent){.kind = SC_EVENT_EXPLAINED, .reason = {.text = kept, .time = now, .duration = duration}});
    return TRUE;
}

void sc_game_put_back(ScGame *game) {
    g_return_if_fail(game != NULL);

    if (!sc_game_takes_moves(game))
        return;

    game->n_put_backs++;
    emit(game, (ScPlayEvent){.kind = SC_EVENT_PUT_BACK, .n_put_backs = game->n_put_backs});
}

static const ScWord *state_before_last_move(const ScGame *game) {
    return g_array_index(game->undo_stack, ScState, game->undo_stack->len - 1).words;
}

gboolean sc_game_can_undo(const ScGame *game) {
    g_return_val_if_fail(game != NULL, FALSE);

    if (!sc_game_takes_moves(game) || game->undo_stack->len == 0)
        return FALSE;

    g_autofree char *move_back = gesture_text(game, state_before_last_move(game), TRUE);
    return move_back != NULL;
}

gboolean sc_game_undo(ScGame *game, gint64 now) {
    g_return_val_if_fail(game != NULL, FALSE);

    if (game->undo_stack->len == 0 || !make_move(game, state_before_last_move(game), TRUE, now, now))
        return FALSE;

    g_array_set_size(game->undo_stack, game->undo_stack->len - 1);
    return TRUE;
}

void sc_game_restart(ScGame *game, ScMoment now) {
    g_return_if_fail(game != NULL);

    sc_game_end(game, SC_GAME_RESTARTED, now.monotonic);

    g_autofree char *player = g_steal_pointer(&game->player);
    begin_attempt(game, now);

    if (player && game->trial != SC_NO_TRIAL)
        sc_game_announce(game, player, game->trial);
}

void sc_game_end(ScGame *game, ScGameEnding ending, gint64 now) {
    g_return_if_fail(game != NULL);

    if (game->is_over)
        return;

    game->is_over = TRUE;
    emit(game, (ScPlayEvent){.kind = SC_EVENT_ATTEMPT_ENDED, .end = {.ending = ending, .time = now}});
}

void sc_game_rate(ScGame *game, guint rating) {
    g_return_if_fail(game != NULL);
    g_return_if_fail(rating >= 1 && rating <= SC_HIGHEST_RATING);

    emit(game, (ScPlayEvent){.kind = SC_EVENT_RATED, .rating = rating});
}

gboolean sc_game_note_hint(const ScGame *game, const ScWord *next, gint64 now) {
    g_return_val_if_fail(game != NULL && next != NULL, FALSE);

    g_autofree char *move = sc_game_move_text(game, next);
    if (move)
        emit(game, (ScPlayEvent){.kind = SC_EVENT_HINTED, .hint = {.move = move, .time = now}});
    return move != NULL;
}

gboolean sc_game_hint(ScGame *game, const ScSpace *space, gint64 now, ScState *next) {
    g_return_val_if_fail(game != NULL && next != NULL, FALSE);

    if (!space || game->is_over || !sc_assistant_next_state(game, space, next))
        return FALSE;

    sc_game_note_hint(game, next->words, now);
    return TRUE;
}
