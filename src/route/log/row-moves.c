#include "route/log/log.h"
#include "table/number.h"

enum { SHORTEST_BOARD = 16 };

/* A long text that is no move was probably meant as a board, and its faults as a board say more. */
static gboolean may_be_board(const ScLevel *level, const char *text) {
    ScWord state[SC_MAX_STATE_WORDS];
    return strlen(text) >= SHORTEST_BOARD || level->puzzle->notation.parse_state(level, text, state, NULL);
}

static gboolean parse_board(const ScLevel *level, const ScWord *state, const char *text, GArray *moves,
                            GError **error) {
    g_autoptr(GError) fault = NULL;
    ScWord next[SC_MAX_STATE_WORDS];
    if (!level->puzzle->notation.parse_state(level, text, next, &fault)) {
        g_autoptr(ScNote) cause = sc_error_note(fault);
        return sc_fail_around(error, SC_ERROR_NOTATION, cause,
                              N_("this is neither a move nor a board of the level: %s"), SC_INNER);
    }

    const gboolean is_unchanged = memcmp(next, state, sc_level_state_size(level)) == 0;
    return is_unchanged || level->puzzle->notation.find_move(level, state, next, moves, error);
}

gboolean sc_log_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error) {
    g_autoptr(GError) fault = NULL;
    if (level->puzzle->notation.parse_move(level, state, text, moves, &fault))
        return TRUE;
    if (g_error_matches(fault, SC_ERROR, SC_ERROR_NOTATION) && may_be_board(level, text))
        return parse_board(level, state, text, moves, error);

    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
}

gboolean sc_log_parse_word(const ScLevel *level, const ScWord *state, const GArray *made, const char *word,
                           GArray *moves, GError **error) {
    const ScPuzzleNotation *notation = &level->puzzle->notation;
    g_autofree char *resolved = notation->resolve_move ? notation->resolve_move(level, made, word) : NULL;
    return sc_log_parse_move(level, state, resolved ? resolved : word, moves, error);
}

gboolean sc_log_is_start_board(const ScLevel *level, const char *text) {
    ScWord state[SC_MAX_STATE_WORDS];
    return level->puzzle->notation.parse_state(level, text, state, NULL) &&
           memcmp(state, level->start, sc_level_state_size(level)) == 0;
}

/* A list of one text, which it takes; or of none. */
static GStrv only(char *text) {
    GStrv texts = g_new0(char *, 2);
    texts[0] = text;
    return texts;
}

/* A number in any spelling as plain digits; other text as it is. */
static char *plain_number(const char *cell) {
    int number = 0;
    return sc_number_parse_int(cell, &number) ? g_strdup_printf("%d", number) : g_strdup(cell);
}

/* A peg, row or column as our notations count them, from 1. */
static char *plain_place(const ScLog *log, const char *cell) {
    int number = 0;
    if (log->recipe->counts_from_zero && sc_number_parse_int(cell, &number))
        return g_strdup_printf("%" G_GINT64_FORMAT, (gint64)number + 1);
    return plain_number(cell);
}

/* The row that puts a piece down need not repeat what the one that picked it up has said. */
static const char *part_of_move(const ScLog *log, guint row, ScRole role) {
    const char *cell = sc_log_cell(log, row, role);
    if (log->picks && log->picks[row] >= 0 && sc_number_is_missing(cell))
        return sc_log_cell(log, log->picks[row], role);
    return cell;
}

/* A move from the place of one row to that of the next. */
static char *join_places(const ScLog *log, guint row) {
    const char *to = sc_log_place(log, row);
    const char *piece = part_of_move(log, row, SC_ROLE_PIECE);
    if (*sc_log_cell(log, row, SC_ROLE_PLACE) == '\0')
        return NULL;
    if (*piece && !log->source->puzzle->formats.part_keys[0])
        return g_strconcat(piece, "@", to, NULL);

    const gboolean has_pick = log->picks && log->picks[row] >= 0;
    g_autofree char *source = plain_place(log, has_pick ? sc_log_place(log, log->picks[row]) : "?");
    g_autofree char *target = plain_place(log, to);
    return g_strconcat(source, ",", target, NULL);
}

/* Writes a piece with its direction and distance, or its destination, as one move: "B+2", "B left 2" or "B@19". */
static char *join_columns(const ScLog *log, guint row, const char *piece) {
    const gboolean has_distance = sc_log_has(log, SC_ROLE_DISTANCE);
    const char *direction = sc_log_cell(log, row, SC_ROLE_DIRECTION);
    g_autofree char *name = strpbrk(piece, ".,") ? plain_number(piece) : g_strdup(piece);

    g_autofree char *destination = plain_number(sc_log_cell(log, row, SC_ROLE_DESTINATION));
    if (!has_distance && !sc_log_has(log, SC_ROLE_DIRECTION) && *destination)
        return g_strconcat(name, "@", destination, NULL);

    g_autofree char *distance = plain_number(sc_log_cell(log, row, has_distance ? SC_ROLE_DISTANCE : SC_ROLE_MOVE));
    g_autofree char *sign = plain_number(direction);
    const gboolean stays = g_str_equal(distance, "0") || (g_str_equal(sign, "0") && !has_distance);
    if (stays)
        return g_strconcat(name, " 0", NULL);

    const char *cells = *distance ? distance : "1";
    if (g_str_equal(sign, "1"))
        return g_strconcat(name, "+", cells, NULL);
    if (g_str_equal(sign, "-1"))
        return g_strconcat(name, "-", cells, NULL);

    /* An empty cell must not pass for a move of one cell. */
    const char *amount = has_distance && *distance == '\0' ? "?" : distance;
    if (*direction == '\0')
        return g_strstrip(g_strjoin(" ", name, amount, NULL));
    return g_strstrip(g_strjoin(" ", name, direction, amount, NULL));
}

/* For a puzzle that names the parts of its moves. */
static char *join_parts(const ScLog *log, guint row) {
    GString *text = g_string_new(NULL);

    for (ScRole role = SC_ROLE_PIECE; role < SC_ROLE_PIECE + SC_MOVE_PARTS; role++) {
        if (!sc_log_has(log, role))
            continue;

        const char *cell = part_of_move(log, row, role);
        const char *value = sc_number_is_missing(cell) ? "" : cell;
        const gboolean is_place = role < SC_ROLE_PIECE + log->source->puzzle->formats.n_places;
        g_autofree char *part = is_place ? plain_place(log, value) : plain_number(value);
        if (role > SC_ROLE_PIECE)
            g_string_append_c(text, ',');
        g_string_append(text, part);
    }
    return g_string_free(text, FALSE);
}

/* Legal or not. */
static gboolean is_move(const ScLevel *level, const ScWord *state, const char *text) {
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    g_autoptr(GError) error = NULL;
    return level->puzzle->notation.parse_move(level, state, text, moves, &error) ||
           !g_error_matches(error, SC_ERROR, SC_ERROR_NOTATION);
}

GStrv sc_log_split_list(const char *cell) {
    g_autofree char *bare = g_strdelimit(g_strdup(cell), "[]\"'", ' ');
    g_auto(GStrv) words = sc_text_words(bare);
    g_autoptr(GStrvBuilder) moves = g_strv_builder_new();
    for (char **word = words; *word; word++) {
        const char *rest = *word + strspn(*word, "0123456789");
        const gboolean is_numbering = rest > *word && (g_str_equal(rest, ".") || g_str_equal(rest, ")"));
        if (!is_numbering)
            g_strv_builder_add(moves, *word);
    }
    return g_strv_builder_end(moves);
}

gboolean sc_log_has_only_boards(const ScLog *log) {
    ScMapping without_boards = log->mapping;
    without_boards.columns[SC_ROLE_BOARD] = -1;
    return !sc_mapping_has_moves(&without_boards);
}

/* A graph may well have a state called "NA", or a move called "-". */
static gboolean holds_nothing(const ScLevel *level, const char *cell) {
    if (sc_number_is_missing(cell))
        return *cell == '\0' || !sc_log_is_own_word(level, cell);
    return sc_event_in(level, cell) != SC_EVENT_UNKNOWN;
}

/* A move that begins with its piece needs no help from the piece's column. */
static gboolean is_in_parts(const ScLevel *level, const ScWord *state, const char *piece, const char *move) {
    if (sc_number_is_missing(piece) || sc_event_parse(piece) != SC_EVENT_UNKNOWN)
        return FALSE;
    return !g_str_has_prefix(move, piece) || !is_move(level, state, move);
}

static gboolean is_one_word(const ScLevel *level, const ScWord *state, const char *cell) {
    ScWord unused[SC_MAX_STATE_WORDS];
    return !strpbrk(cell, " \t\n,;[") || is_move(level, state, cell) ||
           level->puzzle->notation.parse_state(level, cell, unused, NULL);
}

static GStrv words_of_row(const ScLog *log, guint row, const ScLevel *level, const ScWord *state) {
    if (sc_log_has(log, SC_ROLE_PLACE))
        return only(join_places(log, row));

    if (sc_log_has_only_boards(log)) {
        const char *board = sc_log_cell(log, row, SC_ROLE_BOARD);
        return only(holds_nothing(level, board) ? NULL : g_strdup(board));
    }

    const char *move = sc_log_cell(log, row, SC_ROLE_MOVE);
    const char *piece = part_of_move(log, row, SC_ROLE_PIECE);
    if (is_in_parts(level, state, piece, move))
        return only(level->puzzle->formats.part_keys[0] ? join_parts(log, row) : join_columns(log, row, piece));

    if (holds_nothing(level, move))
        return only(NULL);
    if (is_one_word(level, state, move))
        return only(g_strdup(move));

    /* Only a graph knows where the names of its moves end, which may have spaces. */
    GStrv names = level->puzzle->formats.from_network ? level->puzzle->notation.split_route(level, move, TRUE) : NULL;
    if (names)
        return names;

    const gboolean is_comment = g_str_has_prefix(move, "# ");
    return is_comment ? only(NULL) : sc_log_split_list(move);
}

/* Takes the words, and opens those that are strings of moves. */
static GStrv split_routes(const ScLevel *level, GStrv words, gboolean case_counts) {
    if (!level->puzzle->notation.split_route)
        return words;

    g_autoptr(GStrvBuilder) moves = g_strv_builder_new();
    for (char **word = words; *word; word++) {
        const gboolean is_event = sc_event_in(level, *word) != SC_EVENT_UNKNOWN;
        g_auto(GStrv) parts = is_event ? NULL : level->puzzle->notation.split_route(level, *word, case_counts);
        if (parts)
            g_strv_builder_addv(moves, (const char **)parts);
        else
            g_strv_builder_add(moves, *word);
    }

    g_strfreev(words);
    return g_strv_builder_end(moves);
}

GStrv sc_log_row_moves(const ScLog *log, guint row, const ScLevel *level, const ScWord *state) {
    return split_routes(level, words_of_row(log, row, level, state), log->case_counts);
}

gboolean sc_log_has_both_cases(const ScLog *log) {
    gboolean has_upper = FALSE;
    gboolean has_lower = FALSE;

    for (guint i = 0; log->source->puzzle->notation.split_route && i < log->series->len; i++) {
        const ScSeries *series = &g_array_index(log->series, ScSeries, i);
        const ScLevel *level = sc_level_as_played(series->level);

        for (guint place = 0; place < series->rows->len && !(has_upper && has_lower); place++) {
            const guint row = g_array_index(series->rows, guint, place);
            g_auto(GStrv) moves = split_routes(level, words_of_row(log, row, level, level->start), TRUE);
            for (char **move = moves; *move; move++) {
                has_upper |= strlen(*move) == 1 && g_ascii_isupper(**move);
                has_lower |= strlen(*move) == 1 && g_ascii_islower(**move);
            }
        }
    }

    return has_upper && has_lower;
}
