#include "route/plays.h"

#include "base/error.h"

void sc_attempt_state(const ScAttempt *attempt, guint step, ScWord *state) {
    const ScLevel *level = attempt->level;
    memcpy(state, level->start, sc_level_state_size(level));
    for (guint i = 0; i < step; i++)
        level->puzzle->apply(level, attempt->moves[i], state);
}

static void check_solved(ScAttempt *attempt, const ScWord *state) {
    if (attempt->level->puzzle->is_final(attempt->level, state))
        attempt->ending = SC_ENDING_SOLVED;
}

void sc_attempt_begin(ScAttempt *attempt, ScWord *state) {
    attempt->deeds = g_array_new(FALSE, FALSE, sizeof(ScDeed));
    sc_attempt_state(attempt, 0, state);
    check_solved(attempt, state);
}

void sc_attempt_make(ScAttempt *attempt, ScWord *state, const GArray *moves, ScDeedKind kind, double seconds) {
    const ScPuzzle *puzzle = attempt->level->puzzle;
    for (guint i = 0; i < moves->len; i++) {
        /* The steps of one slide share its time, which is entered with the first. */
        const ScDeed deed = {g_array_index(moves, ScMove, i), i ? SC_DEED_FURTHER : kind,
                             i && !isnan(seconds) ? 0 : seconds};
        g_array_append_val(attempt->deeds, deed);
        puzzle->apply(attempt->level, deed.move, state);
        if (puzzle->is_answer && puzzle->is_answer(attempt->level, deed.move) && !attempt->moves_after_final)
            attempt->ending = SC_ENDING_UNFINISHED;
        if (attempt->ending == SC_ENDING_SOLVED) {
            attempt->moves_after_final++;
        } else {
            attempt->n_moves++;
            check_solved(attempt, state);
        }
    }
}

void sc_attempt_end(ScAttempt *attempt, ScEnding recorded, double time_cap) {
    attempt->moves = g_new(ScMove, attempt->n_moves);
    attempt->seconds = g_new(double, attempt->n_moves);
    for (guint i = 0; i < attempt->n_moves; i++) {
        const ScDeed *deed = &g_array_index(attempt->deeds, ScDeed, i);
        attempt->moves[i] = deed->move;
        attempt->seconds[i] = deed->seconds > time_cap ? time_cap : deed->seconds;
    }
    attempt->recorded_ending = recorded;
    if (attempt->ending != SC_ENDING_SOLVED && attempt->valid)
        attempt->ending = recorded;
}

static void free_attempt(ScAttempt *attempt) {
    g_clear_pointer(&attempt->deeds, g_array_unref);
    sc_level_unref(attempt->level);
    g_free(attempt->moves);
    g_free(attempt->seconds);
    g_free(attempt);
}

ScPlays *sc_plays_new(void) {
    static const ScColumn rejection[] = {{"file", SC_TYPE_TEXT}, {"line", SC_TYPE_INT}, {"cause", SC_TYPE_TEXT}};
    ScPlays *plays = g_atomic_rc_box_new0(ScPlays);
    plays->attempts = g_ptr_array_new_with_free_func((GDestroyNotify)free_attempt);
    plays->warnings = g_ptr_array_new_with_free_func(g_free);
    plays->notes = g_ptr_array_new_with_free_func(g_free);
    plays->rejected = sc_table_new(rejection, G_N_ELEMENTS(rejection));
    plays->names = g_string_chunk_new(1024);
    plays->time_cap = SC_DEFAULT_TIME_CAP;
    return plays;
}

ScAttempt *sc_plays_add(ScPlays *plays, ScLevel *level, const char *player, const char *name) {
    ScAttempt *attempt = g_new(ScAttempt, 1);
    *attempt = (ScAttempt){.level = sc_level_ref(level),
                           .player = g_string_chunk_insert_const(plays->names, player),
                           .name = g_string_chunk_insert_const(plays->names, name),
                           .valid = TRUE,
                           .index = plays->attempts->len};
    g_ptr_array_add(plays->attempts, attempt);
    return attempt;
}

ScPlays *sc_plays_ref(ScPlays *plays) {
    return g_atomic_rc_box_acquire(plays);
}

static void clear(ScPlays *plays) {
    g_ptr_array_unref(plays->attempts);
    g_ptr_array_unref(plays->warnings);
    g_ptr_array_unref(plays->notes);
    sc_table_unref(plays->rejected);
    g_clear_pointer(&plays->facts, sc_table_unref);
    g_string_chunk_free(plays->names);
}

void sc_plays_unref(ScPlays *plays) {
    g_atomic_rc_box_release_full(plays, (GDestroyNotify)clear);
}

char *sc_plays_account(const ScPlays *plays) {
    const guint rejected = sc_table_n_rows(plays->rejected);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("rows read: %u, used: %u, rejected: %u"), plays->n_rows, plays->n_rows - rejected,
                    rejected);
    if (plays->n_files_left_out)
        g_string_append_printf(text, _("; files left out: %u"), plays->n_files_left_out);
    return g_string_free(text, FALSE);
}
