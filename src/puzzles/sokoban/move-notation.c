/* A step is a letter of "lurd", and a capital if it pushes. A push can also be written with its box, as "c4:R". */
#include "puzzles/sokoban/warehouse.h"

enum { LONGEST_ROUTE = 100000 };

static const char *const direction_words[] = {"left", "up", "right", "down"};

void sk_format_move(const ScLevel *level, ScMove move, GString *out) {
    const SkMove made = sk_unpack(move);
    const char letter = SK_LETTERS[made.direction];
    if (made.action == SK_PULL) {
        g_string_append(out, SC_TAKE_BACK_TEXT);
        return;
    }

    if (sk_counts_pushes(level)) {
        sk_append_cell_name(sk_level(level), sk_next(sk_level(level), made.from, made.direction), out);
        g_string_append_c(out, ':');
    }
    g_string_append_c(out, made.action == SK_PUSH ? g_ascii_toupper(letter) : letter);
}

gboolean sk_parse_direction(const char *word, SkDirection *direction) {
    static const char *const keys[] = {
        [SK_LEFT] = "left arrowleft leftarrow moveleft west",
        [SK_UP] = "up arrowup uparrow moveup north",
        [SK_RIGHT] = "right arrowright rightarrow moveright east",
        [SK_DOWN] = "down arrowdown downarrow movedown south",
    };

    g_autofree char *key = sc_text_key(word);
    for (*direction = 0; *direction < SK_DIRECTIONS; (*direction)++)
        if (sc_key_position(key, keys[*direction]) >= 0)
            return TRUE;
    return FALSE;
}

static gboolean parse_letter(const char *text, SkDirection *direction) {
    const char *found = strlen(text) == 1 ? strchr(SK_LETTERS, g_ascii_tolower(*text)) : NULL;
    if (found)
        *direction = found - SK_LETTERS;
    return found != NULL;
}

/* A letter's case says whether the game pushed a box. If that is not so here, the log has left something out. */
static gboolean check_case(char letter, const SkMove *move, gboolean is_possible, GError **error) {
    const gboolean pushes = is_possible && move->action == SK_PUSH;
    if (g_ascii_isupper(letter) && !pushes)
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("“%c” is a push, but no box can be pushed there; is an undo missing from the log?"), letter);
    if (g_ascii_islower(letter) && pushes)
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("“%c” is a step without a push, but a box stands there; is an undo missing from the log?"),
                       letter);
    return TRUE;
}

static guint parse_cell(const SkLevel *level, const char *text, gsize length) {
    g_autoptr(GString) name = g_string_new(NULL);

    for (guint cell = 0; cell < level->n_cells; cell++) {
        sk_append_cell_name(level, cell, g_string_truncate(name, 0));
        if (name->len == length && g_ascii_strncasecmp(name->str, text, length) == 0)
            return cell;
    }
    return level->wall;
}

/* Where steps count, the man walks there by a shortest way. */
static gboolean parse_push(const ScLevel *level, const ScWord *state, const char *text, SkDirection direction,
                           GArray *moves, GError **error) {
    const SkLevel *floor = sk_level(level);
    const guint box = parse_cell(floor, text, strcspn(text, ":"));
    if (!sk_has_box(state, box))
        return sc_fail(error, SC_ERROR_INPUT, N_("there is no box on that cell"));

    g_autoptr(GArray) walk = g_array_new(FALSE, FALSE, sizeof(ScMove));
    const guint from = sk_next(floor, box, sk_opposite(direction));
    if (!sk_append_walk(floor, state, from, walk))
        return sc_fail(error, SC_ERROR_INPUT, N_("the man cannot get behind that box"));

    SkMove push;
    if (!sk_step(floor, state, from, direction, &push))
        return sc_fail(error, SC_ERROR_INPUT, N_("a wall or another box is in the way"));

    if (!sk_counts_pushes(level))
        g_array_append_vals(moves, walk->data, walk->len);
    sk_append(moves, push);
    return TRUE;
}

gboolean sk_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error) {
    SkDirection direction = SK_LEFT;
    const char *colon = strchr(text, ':');
    const char *way = colon ? colon + 1 : text;
    const gboolean is_letter = parse_letter(way, &direction);

    if (!is_letter && (strpbrk(way, " ,;") || !sk_parse_direction(way, &direction)))
        return sc_fail(error, SC_ERROR_NOTATION,
                       N_("a move is l, u, r or d, a capital for a push, a word such as “up”, or a push such as c4:R"));
    if (colon)
        return parse_push(level, state, text, direction, moves, error);
    if (sk_counts_pushes(level))
        return sc_fail(error, SC_ERROR_NOTATION, N_("where pushes count, a move names its box, as in c4:R"));

    /* A bump is a put-back. */
    SkMove move;
    const gboolean is_possible = sk_step(sk_level(level), state, sk_man(state), direction, &move);
    if (is_letter && !check_case(*text, &move, is_possible, error))
        return FALSE;

    if (is_possible)
        sk_append(moves, move);
    return TRUE;
}

GStrv sk_split_route(const ScLevel *level, const char *word, gboolean case_counts) {
    g_autofree char *letters = sk_expand_runs(word, LONGEST_ROUTE);
    if (!letters || *letters == '\0' || letters[strspn(letters, "lurdLURD")] != '\0')
        return NULL;

    GStrv moves = g_new0(char *, strlen(letters) + 1);
    for (guint i = 0; letters[i]; i++) {
        const char *direction = direction_words[strchr(SK_LETTERS, g_ascii_tolower(letters[i])) - SK_LETTERS];
        moves[i] = case_counts ? g_strndup(&letters[i], 1) : g_strdup(direction);
    }
    return moves;
}
