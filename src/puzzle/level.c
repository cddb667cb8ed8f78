#include "puzzle/level.h"

#include "base/error.h"
#include "puzzle/reading.h"

ScLevel *sc_level_alloc(const ScPuzzle *puzzle, gsize size, const ScConventions *conventions) {
    g_return_val_if_fail(puzzle != NULL && size >= sizeof(ScLevel) && conventions != NULL, NULL);

    ScLevel *level = g_atomic_rc_box_alloc0(size);
    level->puzzle = puzzle;
    level->conventions = *conventions;
    return level;
}

ScLevel *sc_level_from_text(const ScPuzzle *puzzle, const char *name, const char *start, const char *hero,
                            const ScConventions *conventions, GError **error) {
    g_return_val_if_fail(puzzle != NULL && start != NULL && conventions != NULL, NULL);

    /* The set only takes the notes, which nobody reads. */
    g_autoptr(ScLevelSet) set = sc_level_set_new();
    const ScLevelOptions options = {.conventions = *conventions, .hero = hero};
    const ScLevelReading reading = {.puzzle = puzzle, .options = &options, .path = "", .text = start, .set = set};
    ScLevel *level = puzzle->notation.parse_level(start, &reading, error);
    if (!level)
        return NULL;

    level->name = name ? g_strdup(name) : sc_level_text(level);
    return level;
}

ScLevel *sc_level_parse(const ScPuzzle *puzzle, const char *name, const char *text, const ScConventions *conventions,
                        GError **error) {
    return sc_level_from_text(puzzle, name, text, NULL, conventions, error);
}

ScLevelText sc_level_to_text(const ScLevel *level) {
    g_return_val_if_fail(level != NULL, (ScLevelText){0});

    g_auto(ScBoard) board = level->puzzle->board.describe(level, level->start);
    const char *hero = NULL;
    for (guint i = 0; i < board.shapes->len; i++) {
        const ScShape *shape = &g_array_index(board.shapes, ScShape, i);
        if (shape->kind == SC_SHAPE_HERO)
            hero = shape->label;
    }

    return (ScLevelText){.start = sc_level_text(level), .hero = g_strdup(hero)};
}

void sc_level_text_clear(ScLevelText *text) {
    g_clear_pointer(&text->start, g_free);
    g_clear_pointer(&text->hero, g_free);
}

ScLevel *sc_level_by_gestures(const ScLevel *level, GError **error) {
    g_return_val_if_fail(level != NULL, NULL);

    g_auto(ScLevelText) text = sc_level_to_text(level);
    ScConventions conventions = level->conventions;
    for (const ScSetting *setting = level->puzzle->settings; setting && setting->name; setting++)
        if (setting->kind == SC_SETTING_METRIC)
            sc_settings_put(&conventions.settings, setting->name, setting->default_value);

    return sc_level_from_text(level->puzzle, level->name, text.start, text.hero, &conventions, error);
}

ScLevel *sc_level_ref(ScLevel *level) {
    g_return_val_if_fail(level != NULL, NULL);

    return g_atomic_rc_box_acquire(level);
}

static void clear_level_struct(ScLevel *level) {
    if (level->puzzle->rules.clear_level)
        level->puzzle->rules.clear_level(level);
    g_clear_pointer(&level->as_played, sc_level_unref);
    g_free(level->name);
}

void sc_level_unref(ScLevel *level) {
    g_return_if_fail(level != NULL);

    g_atomic_rc_box_release_full(level, (GDestroyNotify)clear_level_struct);
}

char *sc_level_state_text(const ScLevel *level, const ScWord *state) {
    g_return_val_if_fail(level != NULL && state != NULL, NULL);

    GString *text = g_string_new(NULL);
    level->puzzle->notation.format_state(level, state, text);
    return g_string_free(text, FALSE);
}

char *sc_level_text(const ScLevel *level) {
    g_return_val_if_fail(level != NULL, NULL);

    if (!level->puzzle->notation.format_level)
        return sc_level_state_text(level, level->start);

    GString *text = g_string_new(NULL);
    level->puzzle->notation.format_level(level, text);
    return g_string_free(text, FALSE);
}

char *sc_level_move_text(const ScLevel *level, ScMove move) {
    g_return_val_if_fail(level != NULL, NULL);

    GString *text = g_string_new(NULL);
    level->puzzle->notation.format_move(level, move, text);
    return g_string_free(text, FALSE);
}

gboolean sc_level_find_successor(const ScLevel *level, const ScWord *from, const ScWord *to, GArray *moves,
                                 GError **error) {
    g_return_val_if_fail(level != NULL && from != NULL && to != NULL && moves != NULL, FALSE);

    g_auto(ScSuccessors) next = sc_successors_new(level);
    next.count = level->puzzle->rules.successors(level, from, next.moves, next.states);

    for (guint i = 0; i < next.count; i++) {
        if (memcmp(sc_successors_state(&next, i), to, sc_level_state_size(level)) == 0) {
            g_array_append_val(moves, next.moves[i]);
            return TRUE;
        }
    }

    return sc_fail(error, SC_ERROR_INPUT, N_("no single move leads there from the state before"));
}

gboolean sc_level_find_undo(const ScLevel *level, const ScWord *state, const ScWord *before, GArray *moves,
                            GError **error) {
    g_return_val_if_fail(level != NULL && state != NULL && before != NULL && moves != NULL, FALSE);

    const ScPuzzle *puzzle = level->puzzle;
    g_autoptr(GError) cause = NULL;
    if (puzzle->notation.find_move(level, state, before, moves, &cause))
        return TRUE;
    if (puzzle->rules.take_back && puzzle->rules.take_back(level, state, before, moves))
        return TRUE;

    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

void sc_level_mark_move(const ScLevel *level, ScMove move, ScBoard *board) {
    g_return_if_fail(level != NULL && board != NULL);

    if (!level->puzzle->board.locate_move)
        return;

    sc_board_add(board, level->puzzle->board.locate_move(level, move));
    sc_board_explain(board, SC_SHAPE_CHOICE, 0, _("Chosen next"));
}

ScSuccessors sc_successors_new(const ScLevel *level) {
    return (ScSuccessors){
        .level = level,
        .moves = g_new(ScMove, level->max_successors),
        .states = g_new(ScWord, (gsize)level->max_successors * level->state_words),
    };
}

void sc_successors_clear(ScSuccessors *successors) {
    g_clear_pointer(&successors->moves, g_free);
    g_clear_pointer(&successors->states, g_free);
}

static gboolean stops_at(const ScLevel *level, const ScWord *state) {
    const ScPuzzle *puzzle = level->puzzle;
    if (level->conventions.folds_dead && puzzle->facts.is_lost && puzzle->facts.is_lost(level, state))
        return TRUE;

    return !level->conventions.through_finals && puzzle->rules.is_final(level, state);
}

void sc_successors_of(ScSuccessors *successors, const ScWord *state) {
    const ScLevel *level = successors->level;

    successors->count = 0;
    if (!stops_at(level, state))
        successors->count = level->puzzle->rules.successors(level, state, successors->moves, successors->states);
}

void sc_table_add_traits(ScTable *table, const ScPuzzle *puzzle) {
    g_return_if_fail(table != NULL && puzzle != NULL);

    for (const ScTrait *trait = puzzle->facts.traits; trait && trait->name; trait++)
        sc_table_add_column(table, trait->name, trait->type);
}

char *sc_level_move_words(const ScLevel *level, const ScWord *state, ScMove move) {
    g_return_val_if_fail(level != NULL && state != NULL, NULL);

    if (!level->puzzle->state_facts.say_move)
        return sc_level_move_text(level, move);

    GString *words = g_string_new(NULL);
    level->puzzle->state_facts.say_move(level, state, move, words);
    return g_string_free(words, FALSE);
}
