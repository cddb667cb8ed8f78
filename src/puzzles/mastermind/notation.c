#include "puzzles/mastermind/item.h"
#include "table/number.h"

void mm_format_code(const MmItem *item, MmCode code, GString *out) {
    for (guint pin = 0; pin < item->n_pins; pin++)
        g_string_append_c(out, item->letters[mm_color_at(item, code, pin)]);
}

gboolean mm_parse_code(const MmItem *item, const char *text, MmCode *code) {
    *code = 0;
    for (const char *letter = text; *letter; letter++) {
        guint color = 0;
        while (color < item->n_colors && g_ascii_tolower(item->letters[color]) != g_ascii_tolower(*letter))
            color++;
        if (color == item->n_colors)
            return FALSE;
        *code = *code * item->n_colors + color;
    }
    return strlen(text) == item->n_pins;
}

void mm_format_feedback(const MmItem *item, MmFeedback feedback, GString *out) {
    for (guint peg = 0; peg < item->n_pins; peg++)
        g_string_append_c(out, "rog"[(peg < feedback.green) + (peg < feedback.green + feedback.orange)]);
}

void mm_format_clue(const MmItem *item, MmClue clue, GString *out) {
    mm_format_code(item, clue.guess, out);
    mm_format_feedback(item, clue.feedback, g_string_append_c(out, '='));
}

void mm_format_item(const MmItem *item, GString *out) {
    if (g_str_has_prefix("abcdefgh", item->letters))
        g_string_append_printf(out, "%u", item->n_colors);
    else
        g_string_append(out, item->letters);
    for (guint i = 0; i < item->n_clues; i++)
        mm_format_clue(item, item->clues[i], g_string_append_c(out, i ? ',' : ':'));
}

void mm_format_level(const ScLevel *level, GString *out) {
    mm_format_item(&mm_level(level)->item, out);
}

void mm_format_state(const ScLevel *level, const ScWord *state, GString *out) {
    g_string_append_c(out, '{');
    for (MmClues rest = mm_applied(state); rest; rest &= rest - 1)
        g_string_append_printf(out, "%s%d", rest == mm_applied(state) ? "" : ",", __builtin_ctz(rest) + 1);
    g_string_append_c(out, '}');
    if (mm_answered(state))
        mm_format_move(level, mm_answered(state), out);
}

/* A clue goes by its number, with or without a word before it, or is written out. */
static gboolean parse_clue(const MmItem *item, const char *text, ScMove *clue) {
    g_autofree char *lower = g_ascii_strdown(text, -1);
    const char *digits = lower + (g_str_has_prefix(lower, "clue") ? strlen("clue") : *lower == 'l');
    int number = 0;
    if (sc_number_parse_int(digits + strspn(digits, " "), &number)) {
        *clue = number - 1;
        return *clue < item->n_clues;
    }
    g_autoptr(GString) written = g_string_new(NULL);
    for (*clue = 0; *clue < item->n_clues; ++*clue) {
        mm_format_clue(item, item->clues[*clue], g_string_truncate(written, 0));
        if (g_ascii_strcasecmp(written->str, text) == 0)
            return TRUE;
    }
    return FALSE;
}

gboolean mm_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error) {
    const MmItem *item = &mm_level(level)->item;
    g_autofree char *plain = sc_text_plain(text);
    const char *end = strchr(plain, '}');
    MmCode answer = 0;
    gboolean sound = *plain == '{' && end && (!end[1] || mm_parse_code(item, end + 1, &answer));
    g_autofree char *inside = sound ? g_strndup(plain + 1, end - plain - 1) : g_strdup("");
    g_auto(GStrv) words = sc_text_words(inside);
    *state = level->start[0];
    for (char **word = words; sound && *word; word++) {
        ScMove clue = 0;
        sound = parse_clue(item, *word, &clue);
        if (sound)
            level->puzzle->apply(level, clue, state);
    }
    if (sound && end[1])
        level->puzzle->apply(level, MM_ANSWER + answer, state);
    return sound || sc_fail(error, SC_ERROR_INPUT, _("a state lists the clues that were applied, as in {1,2}"));
}

void mm_label_state(const ScLevel *level, const ScWord *state, GString *out) {
    mm_format_state(level, state, out);
    g_string_append_printf(out, " %u", mm_level(level)->n_codes[mm_applied(state)]);
}

void mm_format_move(const ScLevel *level, ScMove move, GString *out) {
    if (move >= MM_ANSWER)
        mm_format_code(&mm_level(level)->item, move - MM_ANSWER, out);
    else
        g_string_append_printf(out, "L%u", move + 1);
}

gboolean mm_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error) {
    const MmItem *item = &mm_level(level)->item;
    g_autofree char *plain = sc_text_plain(text), *excerpt = sc_text_excerpt(text);
    ScMove move = 0;
    if (mm_parse_code(item, plain, &move))
        return mm_append_move(state, MM_ANSWER + move, moves, error);
    /* With a comma, it is a list of clues and no number. */
    if (!strchr(plain, ',') && parse_clue(item, plain, &move))
        return mm_append_move(state, move, moves, error);
    return sc_fail(error, SC_ERROR_NOTATION,
                   _("“%s” is neither a clue from L1 to L%u nor a code of %u letters from %s"), excerpt, item->n_clues,
                   item->n_pins, item->letters);
}
