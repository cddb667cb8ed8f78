#include "puzzles/sudoku/grid.h"

int su_parse_square(char character) {
    if (g_ascii_isdigit(character))
        return character - '0';
    return character && strchr(".-_*xX?", character) ? 0 : -1;
}

gboolean su_parse_grid(const char *text, SuGrid *grid, GError **error) {
    g_autofree char *plain = sc_text_plain(text);
    guint count = 0;

    for (const char *next = plain; *next; next++) {
        const int digit = su_parse_square(*next);
        if (digit >= 0) {
            if (count < SU_SQUARES)
                grid->digits[count] = digit;
            count++;
        } else if (strstr(plain, "E+")) {
            return sc_fail(error, SC_ERROR_INPUT, N_("a spreadsheet has rounded the grid; format its column as text"));
        } else if (!strchr(" \t\n,;|/[]'", *next)) {
            g_autofree char *character = g_utf8_substring(next, 0, 1);
            return sc_fail(error, SC_ERROR_INPUT, N_("“%s” is neither a digit nor an empty square"), character);
        }
    }
    if (count != SU_SQUARES)
        return sc_fail(error, SC_ERROR_INPUT, N_("the grid has %u squares, not 81"), count);

    return TRUE;
}

ScLevel *su_parse_level(const char *text, const ScLevelReading *reading, GError **error) {
    SuGrid givens = {0};
    if (!su_parse_grid(text, &givens, error))
        return NULL;

    return su_level_new(&givens, reading, error);
}

void su_format_state(const ScLevel *level, const ScWord *state, GString *out) {
    const SuGrid grid = su_unpack(state);
    for (guint square = 0; square < SU_SQUARES; square++)
        g_string_append_c(out, ".123456789"[grid.digits[square]]);
}

static gboolean refuse_given(guint square, GError **error) {
    return sc_fail(error, SC_ERROR_INPUT, N_("the digit in r%uc%u is given, and cannot change"), square / SU_SIDE + 1,
                   square % SU_SIDE + 1);
}

gboolean su_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error) {
    const SuGrid *givens = &su_level(level)->givens;
    SuGrid grid = {0};
    if (!su_parse_grid(text, &grid, error))
        return FALSE;

    for (guint square = 0; square < SU_SQUARES; square++)
        if (givens->digits[square] && givens->digits[square] != grid.digits[square])
            return refuse_given(square, error);

    su_pack(&grid, state);
    return TRUE;
}

/* No short text tells all grids apart; the number of empty squares says how far on one is. */
void su_label_state(const ScLevel *level, const ScWord *state, GString *out) {
    const SuGrid grid = su_unpack(state);
    g_string_append_printf(out, "%u", su_count_empty(&grid));
}

void su_format_move(const ScLevel *level, ScMove move, GString *out) {
    const guint square = su_move_square(move);
    g_string_append_printf(out, "r%uc%u=%u", square / SU_SIDE + 1, square % SU_SIDE + 1, su_move_digit(move));
}

void su_append_entry(const ScWord *state, guint square, guint digit, GArray *moves) {
    const ScMove move = su_move(square, digit);
    if (su_unpack(state).digits[square] != digit)
        g_array_append_val(moves, move);
}

enum { ERASE_GROUP = 1, ROW_GROUP, COLUMN_GROUP, SIGN_GROUP, DIGIT_GROUP };

/* r1c2=7, (1,2) 7 or "erase r1c2". Both spellings of a square fill the same two groups. */
static const GRegex *move_pattern(void) {
    static GRegex *pattern;
    if (g_once_init_enter(&pattern))
        g_once_init_leave(&pattern, g_regex_new("^(erase )?(?|r ?(\\d+)[ ,]*c ?(\\d+)|\\(?(\\d+) ?[, ] ?(\\d+)\\)?)"
                                                "(?: ?([=:, ])[ ,]*(\\d+|[-._x]?))?$",
                                                G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
    return pattern;
}

static guint64 number_in(const GMatchInfo *match, int group) {
    g_autofree char *text = g_match_info_fetch(match, group);
    return text && g_ascii_isdigit(*text) ? g_ascii_strtoull(text, NULL, 10) : 0;
}

static gboolean has_group(const GMatchInfo *match, int group) {
    int start = -1;
    return g_match_info_fetch_pos(match, group, &start, NULL) && start >= 0;
}

gboolean su_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error) {
    g_autofree char *plain = sc_text_plain(text);
    g_autofree char *excerpt = sc_text_excerpt(text);

    g_autoptr(GMatchInfo) match = NULL;
    const gboolean names_square = g_regex_match(move_pattern(), plain, 0, &match);
    const gboolean is_move = names_square && (has_group(match, SIGN_GROUP) || has_group(match, ERASE_GROUP));
    if (!is_move)
        return sc_fail(error, SC_ERROR_NOTATION, N_("“%s” is not a move such as r1c2=7"), excerpt);

    const guint64 row = number_in(match, ROW_GROUP);
    const guint64 column = number_in(match, COLUMN_GROUP);
    const guint64 digit = has_group(match, ERASE_GROUP) ? 0 : number_in(match, DIGIT_GROUP);
    if (row < 1 || row > SU_SIDE || column < 1 || column > SU_SIDE || digit > SU_SIDE)
        return sc_fail(error, SC_ERROR_INPUT, N_("in move %s, rows, columns and digits must run from 1 to 9"), excerpt);

    const guint square = (row - 1) * SU_SIDE + column - 1;
    if (su_level(level)->givens.digits[square] != 0)
        return refuse_given(square, error);

    su_append_entry(state, square, digit, moves);
    return TRUE;
}

gboolean su_find_move(const ScLevel *level, const ScWord *from, const ScWord *to, GArray *moves, GError **error) {
    const SuGrid before = su_unpack(from);
    const SuGrid after = su_unpack(to);
    guint changed = 0;
    guint n_changed = 0;

    for (guint square = 0; square < SU_SQUARES; square++)
        if (before.digits[square] != after.digits[square]) {
            changed = square;
            n_changed++;
        }
    if (n_changed > 1)
        return sc_fail(error, SC_ERROR_INPUT, N_("%u squares have changed since the grid before"), n_changed);

    su_append_entry(from, changed, after.digits[changed], moves);
    return TRUE;
}
