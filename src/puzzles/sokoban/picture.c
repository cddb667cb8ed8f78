/* A board as rows of characters: one below the other, between bars or slashes, or as a list in Python, JSON or R. */
#include "puzzles/sokoban/warehouse.h"

enum { DEEPEST_GROUP = 16 };

static void repeat_end(GString *text, gsize start, guint64 times) {
    const gsize length = text->len - start;
    for (guint64 i = 1; i < times; i++)
        g_string_append_len(text, text->str + start, (gssize)length);
}

char *sk_expand_runs(const char *text, gsize longest) {
    typedef struct {
        gsize start;
        guint64 times;
    } Run;

    Run groups[DEEPEST_GROUP];
    guint depth = 0;
    g_autoptr(GString) out = g_string_new(NULL);

    for (const char *next = text; *next; next++) {
        Run run = {.start = out->len, .times = 1};
        const gboolean has_count = g_ascii_isdigit(*next);
        if (has_count)
            run.times = g_ascii_strtoull(next, (char **)&next, 10);
        if (*next == '\0' || run.times == 0 || run.times > longest)
            return NULL;

        if (*next == '(' && depth < DEEPEST_GROUP) {
            groups[depth++] = run;
            continue;
        }

        if (*next == ')' && depth > 0 && !has_count)
            run = groups[--depth];
        else if (*next != '(' && *next != ')')
            g_string_append_c(out, *next);
        else
            return NULL;

        if (run.start + (out->len - run.start) * run.times > longest)
            return NULL;
        repeat_end(out, run.start, run.times);
    }

    return depth == 0 ? g_strdup(out->str) : NULL;
}

/* The quoted texts of a list, a line each. A list of lists has a cell in each text, and a line for each inner list. */
static char *unquote_list(const char *text) {
    const gboolean is_nested = strchr(text, '[') != strrchr(text, '[');
    GString *out = g_string_new(NULL);
    char quote = '\0';

    for (const char *next = text; *next; next++) {
        const gboolean ends_row = is_nested ? !quote && *next == ']' : quote && *next == quote;
        if (ends_row)
            g_string_append_c(out, '\n');

        if (quote && *next == quote)
            quote = '\0';
        else if (quote)
            g_string_append_c(out, *next);
        else if (*next == '\'' || *next == '"')
            quote = *next;
    }
    return g_string_free(out, FALSE);
}

static char *lines_of(const char *text) {
    g_autofree char *bare = strpbrk(text, "'\"") ? unquote_list(text) : g_strdup(text);

    /* A program that writes a board into one cell often leaves its line breaks escaped. */
    g_autoptr(GString) lines = g_string_new(bare);
    g_string_replace(lines, "\\n", "\n", 0);
    g_string_replace(lines, "\r", "", 0);
    g_string_replace(lines, "|\n", "\n", 0);
    return g_strdelimit(g_strdup(lines->str), "|/", '\n');
}

/* The letters are those of the SOK format. */
static gboolean use_usual_characters(char *row, GError **error) {
    static const char known[] = "#@+$*. -_pPbB";
    static const char usual[] = "#@+$*.   @+$*";

    for (char *cell = row; *cell; cell++) {
        const char *found = strchr(known, *cell);
        if (!found) {
            g_autofree char *character = g_utf8_substring(cell, 0, 1);
            return sc_fail(error, SC_ERROR_INPUT,
                           N_("“%s” is none of the characters of a Sokoban board: # @ + $ * . -"), character);
        }
        *cell = usual[found - known];
    }

    g_strchomp(row);
    return TRUE;
}

GStrv sk_picture_rows(const char *text, GError **error) {
    g_autofree char *lines = lines_of(text);
    g_autofree char *expanded = sk_expand_runs(lines, (gsize)4 * SK_MOST_SIDE * SK_MOST_SIDE);
    if (!expanded) {
        sc_fail(error, SC_ERROR_INPUT,
                N_("a count or a bracket of the board’s runs is wrong, or the board is too large"));
        return NULL;
    }

    g_auto(GStrv) all = g_strsplit(expanded, "\n", -1);
    g_autoptr(GStrvBuilder) rows = g_strv_builder_new();
    guint n_rows = 0;
    for (char **row = all; *row; row++) {
        if (!use_usual_characters(*row, error))
            return NULL;
        if (**row == '\0')
            continue;

        if (++n_rows > SK_MOST_SIDE || strlen(*row) > SK_MOST_SIDE) {
            sc_fail(error, SC_ERROR_LIMIT, N_("the board passes the limit of %d rows and columns"), SK_MOST_SIDE);
            return NULL;
        }
        g_strv_builder_add(rows, *row);
    }

    return g_strv_builder_end(rows);
}
