#include "route/plays.h"

#include "base/error.h"

enum { MOST_REASONS = 50, REASON_CHUNK_BYTES = 256 };

void sc_attempt_state(const ScAttempt *attempt, guint step, ScWord *state) {
    g_return_if_fail(attempt != NULL && state != NULL && step <= attempt->n_moves);

    const ScLevel *level = attempt->level;
    memcpy(state, level->start, sc_level_state_size(level));
    for (guint i = 0; i < step; i++)
        level->puzzle->rules.apply(level, attempt->moves[i], state);
}

const char *sc_attempt_reason(const ScAttempt *attempt, guint step) {
    g_return_val_if_fail(attempt != NULL, NULL);

    if (!attempt->reasons || step >= attempt->n_moves)
        return NULL;
    return g_array_index(attempt->recorded, ScRecordedMove, step).reason;
}

/* A move that is made of several gestures has the reasons of all. Either may be NULL. */
static const char *join_reasons(ScAttempt *attempt, const char *earlier, const char *later) {
    if (!earlier || !later)
        return earlier ? earlier : later;

    g_autofree char *both = g_strjoin("; ", earlier, later, NULL);
    return g_string_chunk_insert(attempt->reasons, both);
}

void sc_plays_add_reason(ScPlays *plays, ScAttempt *attempt, const char *text) {
    g_return_if_fail(plays != NULL && attempt != NULL && attempt->played != NULL && text != NULL);

    if (!*text || attempt->played->len == 0)
        return;
    if (plays->pseudonyms) {
        sc_note(plays->notes, N_("the reasons of moves may name players, so they are left out"));
        return;
    }

    ScRecordedMove *made = &g_array_index(attempt->played, ScRecordedMove, attempt->played->len - 1);
    while (made->kind == SC_RECORDED_FURTHER_STEP)
        made--;

    if (!attempt->reasons)
        attempt->reasons = g_string_chunk_new(REASON_CHUNK_BYTES);
    made->reason = join_reasons(attempt, made->reason, g_string_chunk_insert(attempt->reasons, text));
}

gboolean sc_plays_have_reasons(const ScPlays *plays) {
    g_return_val_if_fail(plays != NULL, FALSE);

    for (guint i = 0; i < plays->attempts->len; i++)
        if (((const ScAttempt *)plays->attempts->pdata[i])->reasons)
            return TRUE;

    return FALSE;
}

static void check_solved(ScAttempt *attempt, const ScWord *state) {
    if (attempt->level->puzzle->rules.is_final(sc_level_as_played(attempt->level), state))
        attempt->ending = SC_ENDING_SOLVED;
}

void sc_attempt_begin(ScAttempt *attempt, ScWord *state) {
    g_return_if_fail(attempt != NULL && attempt->recorded == NULL && state != NULL);

    attempt->recorded = g_array_new(FALSE, FALSE, sizeof(ScRecordedMove));
    attempt->played = g_array_ref(attempt->recorded);
    sc_attempt_state(attempt, 0, state);
    check_solved(attempt, state);
}

void sc_attempt_make(ScAttempt *attempt, ScWord *state, const GArray *moves, ScRecordedKind kind, double seconds) {
    g_return_if_fail(attempt != NULL && attempt->recorded != NULL && moves != NULL);

    const ScPuzzle *puzzle = attempt->level->puzzle;
    for (guint i = 0; i < moves->len; i++) {
        ScRecordedMove made = {.move = g_array_index(moves, ScMove, i), .kind = SC_RECORDED_FURTHER_STEP};

        /* The steps of one slide share its time, which is entered with the first. */
        if (i == 0) {
            seconds += attempt->last_put_back_seconds;
            made.kind = kind;
            made.put_backs = attempt->last_put_backs;
            attempt->last_put_backs = 0;
            attempt->last_put_back_seconds = 0;
        }
        if (i == 0 || isnan(seconds))
            made.seconds = seconds;

        g_array_append_val(attempt->recorded, made);
        puzzle->rules.apply(sc_level_as_played(attempt->level), made.move, state);

        /* An answer settles the attempt, even if the clues had led to a final state. */
        const gboolean is_answer = puzzle->rules.is_answer && puzzle->rules.is_answer(attempt->level, made.move);
        if (is_answer && attempt->moves_after_final == 0)
            attempt->ending = SC_ENDING_UNFINISHED;

        if (attempt->ending == SC_ENDING_SOLVED) {
            attempt->moves_after_final++;
        } else {
            attempt->n_moves++;
            check_solved(attempt, state);
        }
    }
}

void sc_attempt_put_back(ScAttempt *attempt, double seconds) {
    g_return_if_fail(attempt != NULL);

    attempt->last_put_backs++;
    attempt->last_put_back_seconds += seconds;
}

/* Keeps the gestures that change the state which counts. The time and the put-backs of the others go to the next such
 * move. Returns the put-backs that are left over before the attempt's end. */
static guint count_by_metric(ScAttempt *attempt) {
    const ScLevel *level = attempt->level;
    const guint n_played = attempt->n_moves;
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(ScMove));
    ScWord played[SC_MAX_STATE_WORDS];
    ScWord counted[SC_MAX_STATE_WORDS];
    memcpy(played, level->start, sizeof played);
    memcpy(counted, level->start, sizeof counted);

    g_array_unref(attempt->recorded);
    attempt->recorded = g_array_new(FALSE, FALSE, sizeof(ScRecordedMove));
    attempt->n_moves = 0;

    ScRecordedMove sum = {0};
    for (guint i = 0; i < attempt->played->len; i++) {
        const ScRecordedMove *made = &g_array_index(attempt->played, ScRecordedMove, i);
        level->puzzle->rules.apply(level->as_played, made->move, played);
        sum.seconds += made->seconds;
        sum.put_backs += made->put_backs;
        sum.reason = join_reasons(attempt, sum.reason, made->reason);

        ScWord next[SC_MAX_STATE_WORDS];
        memcpy(next, played, sizeof next);
        sc_level_settle(level, next);
        if (memcmp(next, counted, sc_level_state_size(level)) == 0)
            continue;

        /* It is a move or the taking back of one, and this finds either. */
        if (!sc_level_find_undo(level, counted, next, g_array_set_size(found, 0), NULL))
            g_return_val_if_reached(0);

        sum.move = g_array_index(found, ScMove, 0);
        sum.kind = made->kind == SC_RECORDED_UNDO ? SC_RECORDED_UNDO : SC_RECORDED_MOVE;
        g_array_append_val(attempt->recorded, sum);
        attempt->n_moves += i < n_played;
        memcpy(counted, next, sizeof counted);
        sum = (ScRecordedMove){0};
    }

    attempt->moves_after_final = attempt->recorded->len - attempt->n_moves;
    return sum.put_backs;
}

void sc_attempt_end(ScAttempt *attempt, ScEnding recorded_ending, double time_cap) {
    g_return_if_fail(attempt != NULL && attempt->recorded != NULL);

    guint last_put_backs = attempt->last_put_backs;
    if (attempt->level->as_played)
        last_put_backs += count_by_metric(attempt);

    attempt->moves = g_new(ScMove, attempt->n_moves);
    attempt->seconds = g_new(double, attempt->n_moves);
    for (guint i = 0; i < attempt->n_moves; i++) {
        const ScRecordedMove *made = &g_array_index(attempt->recorded, ScRecordedMove, i);
        attempt->moves[i] = made->move;
        attempt->seconds[i] = made->seconds > time_cap ? time_cap : made->seconds;
        attempt->capped_moves += made->seconds > time_cap;
        attempt->put_backs += made->put_backs;
    }
    if (attempt->ending != SC_ENDING_SOLVED)
        attempt->put_backs += last_put_backs;

    attempt->recorded_ending = recorded_ending;
    if (attempt->ending != SC_ENDING_SOLVED && attempt->valid)
        attempt->ending = recorded_ending;
}

static void free_attempt(ScAttempt *attempt) {
    g_clear_pointer(&attempt->recorded, g_array_unref);
    g_clear_pointer(&attempt->played, g_array_unref);
    g_clear_pointer(&attempt->reasons, g_string_chunk_free);
    sc_level_unref(attempt->level);
    g_free(attempt->moves);
    g_free(attempt->seconds);
    g_free(attempt);
}

static void clear_set_aside(ScSetAside *rows) {
    sc_note_unref(rows->reason);
}

GArray *sc_set_aside_new(void) {
    GArray *array = g_array_new(FALSE, FALSE, sizeof(ScSetAside));
    g_array_set_clear_func(array, (GDestroyNotify)clear_set_aside);
    return array;
}

ScPlays *sc_plays_new(void) {
    static const ScColumn rejection[] = {{"file", SC_TYPE_TEXT}, {"line", SC_TYPE_INT}, {"cause", SC_TYPE_TEXT}};
    ScPlays *plays = g_atomic_rc_box_new0(ScPlays);
    plays->attempts = g_ptr_array_new_with_free_func((GDestroyNotify)free_attempt);
    plays->warnings = sc_notes_new();
    plays->notes = sc_notes_new();
    plays->rejected = sc_table_new(rejection, G_N_ELEMENTS(rejection));
    plays->set_aside = sc_set_aside_new();
    plays->recipes = g_array_new(FALSE, FALSE, sizeof(ScRecipe));
    plays->evidence = sc_notes_new();
    plays->names = g_string_chunk_new(1024);
    plays->time_cap = SC_DEFAULT_TIME_CAP;
    return plays;
}

ScAttempt *sc_plays_add(ScPlays *plays, ScLevel *level, const char *player, const char *name) {
    g_return_val_if_fail(plays != NULL && level != NULL && player != NULL && name != NULL, NULL);

    ScAttempt *attempt = g_new(ScAttempt, 1);
    *attempt = (ScAttempt){.level = sc_level_ref(level),
                           .player = g_string_chunk_insert_const(plays->names, player),
                           .name = g_string_chunk_insert_const(plays->names, name),
                           .valid = TRUE,
                           .index = plays->attempts->len};
    g_ptr_array_add(plays->attempts, attempt);
    return attempt;
}

void sc_plays_set_aside(ScPlays *plays, const ScNote *reason, guint n_rows) {
    g_return_if_fail(plays != NULL && reason != NULL);

    plays->n_rows += n_rows;
    plays->n_set_aside += n_rows;

    g_autoptr(ScNote) others = sc_note_new(N_("other reasons"));
    if (plays->set_aside->len > MOST_REASONS)
        reason = others;

    for (guint i = 0; i < plays->set_aside->len; i++) {
        ScSetAside *known = &g_array_index(plays->set_aside, ScSetAside, i);
        if (g_str_equal(sc_note_english(known->reason), sc_note_english(reason))) {
            known->n_rows += n_rows;
            return;
        }
    }

    const ScSetAside rows = {.reason = sc_note_ref(reason), .n_rows = n_rows};
    g_array_append_val(plays->set_aside, rows);
}

void sc_plays_add_recipe(ScPlays *plays, const ScRecipe *recipe) {
    g_return_if_fail(plays != NULL && recipe != NULL);

    const char *text = sc_recipe_text(recipe);
    for (guint i = 0; i < plays->recipes->len; i++)
        if (sc_recipe_text(&g_array_index(plays->recipes, ScRecipe, i)) == text)
            return;
    g_array_append_vals(plays->recipes, recipe, 1);
}

ScPlays *sc_plays_ref(ScPlays *plays) {
    return g_atomic_rc_box_acquire(plays);
}

static void clear(ScPlays *plays) {
    g_ptr_array_unref(plays->attempts);
    g_ptr_array_unref(plays->warnings);
    g_ptr_array_unref(plays->notes);
    g_array_unref(plays->set_aside);
    g_ptr_array_unref(plays->evidence);
    g_array_unref(plays->recipes);
    sc_table_unref(plays->rejected);
    for (ScRejectionKind kind = 0; kind < SC_N_REJECTION_KINDS; kind++)
        g_clear_pointer(&plays->rejections[kind].first_cause, sc_note_unref);
    g_clear_pointer(&plays->facts, sc_table_unref);
    g_clear_pointer(&plays->pseudonyms, sc_pseudonyms_free);
    g_string_chunk_free(plays->names);
}

void sc_plays_unref(ScPlays *plays) {
    g_atomic_rc_box_release_full(plays, (GDestroyNotify)clear);
}

const char *sc_plays_shown_name(const ScPlays *plays, const char *name) {
    g_return_val_if_fail(plays != NULL && name != NULL, NULL);

    const char *pseudonym = plays->pseudonyms ? sc_pseudonyms_find(plays->pseudonyms, name) : NULL;
    return pseudonym ? pseudonym : name;
}

gboolean sc_attempt_is_named(const ScPlays *plays, const ScAttempt *attempt, const char *text) {
    g_return_val_if_fail(plays != NULL && attempt != NULL && text != NULL, FALSE);

    if (g_str_equal(sc_plays_shown_name(plays, text), attempt->player))
        return TRUE;

    g_autofree char *ending = g_strconcat("#", attempt->name, NULL);
    if (!g_str_has_suffix(text, ending))
        return FALSE;

    g_autofree char *player = g_strndup(text, strlen(text) - strlen(ending));
    return g_str_equal(sc_plays_shown_name(plays, player), attempt->player);
}
