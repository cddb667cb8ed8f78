#include "route/log/log.h"

enum { LONGEST_EVENT = 60 };

static const char pick_keys[] = "dragstart pick picked pickup grab lift tohand";

static const char *const event_keys[] = {
    [SC_EVENT_MOVE] = "move moved slide drag dragend drop dropped placed toboard step enter entry place fill answer",
    [SC_EVENT_ERASE] = "erase erased erasure delete remove",
    [SC_EVENT_UNDO] = "undo undone takeback",
    [SC_EVENT_PUT_BACK] = "putback dragcancel",
    [SC_EVENT_START] = "start started begin load loaded shown",
    [SC_EVENT_REMARK] = "rating rate rated click select pause resume end warning hint reason",
    [SC_EVENT_SOLVED] = "solved solve win won success complete completed finish finished",
    [SC_EVENT_RESTART] = "restart restarted reset retry",
    [SC_EVENT_SKIP] = "skip skipped giveup gaveup givenup surrender quit abandon abandoned timeout",
};

/* "levelsolved" is "solved". */
static const char *without_subject(const char *key) {
    static const char *const subjects[] = {"level", "puzzle", "trial", "game", "attempt", "piece", "car"};

    for (guint i = 0; i < G_N_ELEMENTS(subjects); i++)
        if (g_str_has_prefix(key, subjects[i]))
            return key + strlen(subjects[i]);
    return key;
}

ScEvent sc_event_parse(const char *text) {
    /* Nearly every cell is this word or a move, and neither needs a key. */
    if (g_str_equal(text, "move"))
        return SC_EVENT_MOVE;
    if (strnlen(text, LONGEST_EVENT) == LONGEST_EVENT || strpbrk(text, G_CSET_DIGITS))
        return SC_EVENT_UNKNOWN;

    g_autofree char *key = sc_text_key(text);
    const char *verb = without_subject(key);
    if (sc_key_position(verb, pick_keys) >= 0)
        return SC_EVENT_REMARK;

    for (ScEvent event = SC_EVENT_MOVE; event < G_N_ELEMENTS(event_keys); event++)
        if (sc_key_position(verb, event_keys[event]) >= 0)
            return event;
    return SC_EVENT_UNKNOWN;
}

gboolean sc_event_is_pick(const char *text) {
    if (sc_event_parse(text) != SC_EVENT_REMARK)
        return FALSE;

    g_autofree char *key = sc_text_key(text);
    return sc_key_position(without_subject(key), pick_keys) >= 0;
}

gboolean sc_log_is_own_word(const ScLevel *level, const char *text) {
    const ScPuzzle *puzzle = level->puzzle;
    ScWord state[SC_MAX_STATE_WORDS];
    if (puzzle->notation.parse_state(level, text, state, NULL))
        return TRUE;

    return puzzle->formats.from_network && sc_log_reads_as_move(level, text);
}

ScEvent sc_event_in(const ScLevel *level, const char *text) {
    const ScEvent event = sc_event_parse(text);
    if (event == SC_EVENT_UNKNOWN)
        return event;

    return sc_log_is_own_word(level, text) ? SC_EVENT_UNKNOWN : event;
}

ScEvent sc_log_event(const ScLog *log, const ScLevel *level, guint row) {
    static const ScRole other_places[] = {SC_ROLE_MOVE, SC_ROLE_PIECE, SC_ROLE_BOARD};

    if (sc_log_is_pick(log, row))
        return SC_EVENT_REMARK;

    const char *named = sc_log_cell(log, row, SC_ROLE_EVENT);
    if (*named)
        return sc_event_parse(named);

    for (guint i = 0; i < G_N_ELEMENTS(other_places); i++) {
        const char *cell = sc_log_cell(log, row, other_places[i]);
        if (*cell == '\0')
            continue;

        const ScEvent event = sc_event_in(level, cell);
        if (event != SC_EVENT_UNKNOWN)
            return event;
    }
    return SC_EVENT_MOVE;
}
