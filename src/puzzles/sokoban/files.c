/* Collections in the XSB and SOK formats, and Boxoban's files. A collection is boards with lines of text between them.
 * Programs differ in where they put a title, so a board takes the first of these that it has:
 *
 * 1. a line "Title: …" that belongs to it;
 * 2. a line "; …" right below it, if the last board has one too;
 * 3. the last plain line above it, such as "; 12" or "Level 12". */
#include "puzzles/sokoban/warehouse.h"

/* Lines of the text, from `first` up to `end`. */
typedef struct {
    guint first, end;
} Lines;

typedef struct {
    GStrv lines;
    guint n_lines;
    GArray *boards; /* Lines */
    gboolean has_titles_below;
} Collection;

static gboolean is_blank(const char *line) {
    return line[strspn(line, " \t")] == '\0';
}

/* A row between two walls counts whatever it holds, so that a slip in it is reported and does not cut the board. */
static gboolean is_board_row(const char *line) {
    g_autofree char *row = g_strstrip(g_strdup(line));
    const gsize length = strlen(row);
    if (!strchr(row, '#') || g_ascii_isdigit(row[length - 1]))
        return FALSE;

    const gboolean is_between_walls = row[strspn(row, "-_")] == '#' && row[length - 1] == '#';
    return is_between_walls || strspn(row, "#@+$*. -_pPbB|/()" G_CSET_DIGITS) == length;
}

/* Its first board has a row to a line, and does not begin within the quotes of a table's cell. */
gboolean sk_is_collection(const char *text) {
    enum { LINES_TRIED = 200 };

    g_auto(GStrv) lines = g_strsplit(text, "\n", LINES_TRIED);
    for (guint i = 0; lines[i] && lines[i + 1]; i++) {
        if (g_regex_match_simple("\"[ _-]*#[# _-]*$", lines[i], 0, 0))
            return FALSE;
        if (is_board_row(lines[i]))
            return !strpbrk(lines[i], "|/,;\t");
    }
    return FALSE;
}

/* A line with bars inside is a whole board, unless it ends with one and so goes on. */
static gboolean ends_board(const char *line) {
    g_autofree char *row = g_strstrip(g_strdup(line));
    return strpbrk(row, "|/") && strpbrk(row, "@+pP") && !g_str_has_suffix(row, "|");
}

static void find_boards(Collection *collection) {
    for (guint line = 0; line < collection->n_lines;) {
        Lines board = {.first = line, .end = line};
        while (board.end < collection->n_lines && is_board_row(collection->lines[board.end]))
            if (ends_board(collection->lines[board.end++]))
                break;

        if (board.end > board.first)
            g_array_append_val(collection->boards, board);
        line = MAX(board.end, line + 1);
    }
}

/* The text between a board and the one before it. There is one more gap after the last board. */
static Lines gap_before(const Collection *collection, guint index) {
    const Lines *boards = (const Lines *)collection->boards->data;
    return (Lines){
        .first = index > 0 ? boards[index - 1].end : 0,
        .end = index < collection->boards->len ? boards[index].first : collection->n_lines,
    };
}

static Lines last_paragraph(const Collection *collection, Lines gap) {
    Lines paragraph = {.end = gap.end};
    while (paragraph.end > gap.first && is_blank(collection->lines[paragraph.end - 1]))
        paragraph.end--;

    paragraph.first = paragraph.end;
    while (paragraph.first > gap.first && !is_blank(collection->lines[paragraph.first - 1]))
        paragraph.first--;
    return paragraph;
}

static const char *without_comment_mark(const char *line) {
    return line + strspn(line, "; \t");
}

static char *find_declared_title(const Collection *collection, Lines lines) {
    static const char mark[] = "title:";

    for (guint line = lines.first; line < lines.end; line++) {
        const char *text = without_comment_mark(collection->lines[line]);
        if (g_ascii_strncasecmp(text, mark, strlen(mark)) == 0 && !is_blank(text + strlen(mark)))
            return g_strstrip(g_strdup(text + strlen(mark)));
    }
    return NULL;
}

/* Whether a paragraph touches the board above it and not the one below. */
static gboolean hangs_below(const Collection *collection, guint gap_index, Lines paragraph) {
    const Lines gap = gap_before(collection, gap_index);
    const gboolean is_last = gap_index == collection->boards->len;
    return gap_index > 0 && paragraph.first == gap.first && (paragraph.end < gap.end || is_last);
}

/* One file keeps to one side. The last gap tells which, and so does any title that hangs below its board. */
static gboolean has_titles_below(const Collection *collection) {
    for (guint i = 1; i <= collection->boards->len; i++) {
        const Lines gap = gap_before(collection, i);
        Lines lines = gap;
        if (i < collection->boards->len)
            for (lines.end = gap.first; lines.end < gap.end && !is_blank(collection->lines[lines.end]);)
                lines.end++;

        g_autofree char *title = find_declared_title(collection, lines);
        if (title && hangs_below(collection, i, lines))
            return TRUE;
    }
    return FALSE;
}

/* Notes such as "Author: …", mottoes in quotes, rules of dashes and saved solutions are no titles. */
static char *find_plain_title(const Collection *collection, Lines lines) {
    static const char others[] = "^(::|['\"]|[[:alpha:] -]+:(\\s|$)|[^[:alnum:]]*$|[lurdLURD0-9()]*[lurd][LURD])";

    for (guint line = lines.end; line-- > lines.first;) {
        const char *text = without_comment_mark(collection->lines[line]);
        if (!g_regex_match_simple(others, text, 0, 0))
            return g_strstrip(g_strdup(text + strspn(text, "# ")));
    }
    return NULL;
}

static char *find_title(const Collection *collection, guint index) {
    const Lines above = last_paragraph(collection, gap_before(collection, index));
    const Lines below = gap_before(collection, index + 1);

    char *title = find_declared_title(collection, collection->has_titles_below ? below : above);
    if (title)
        return title;

    const Lines last_gap = gap_before(collection, collection->boards->len);
    const gboolean has_comments_below = last_gap.first < last_gap.end && *collection->lines[last_gap.first] == ';';
    if (has_comments_below && below.first < below.end && *collection->lines[below.first] == ';')
        return find_plain_title(collection, (Lines){.first = below.first, .end = below.first + 1});

    return hangs_below(collection, index, above) ? NULL : find_plain_title(collection, above);
}

static gboolean add_board(ScLevelReading *reading, const Collection *collection, guint index, GError **error) {
    const Lines board = g_array_index(collection->boards, Lines, index);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint line = board.first; line < board.end; line++)
        g_string_append_printf(text, "%s\n", collection->lines[line]);

    g_autofree char *title = find_title(collection, index);
    if (title && g_hash_table_contains(reading->lines_by_name, title)) {
        g_autofree char *taken = title;
        title = g_strdup_printf("%s (%u)", taken, index + 1);
        sc_reading_note(reading, N_("where a title is used again, the level’s number is added to it"));
    }

    /* Numbers begin again in each file of a folder. */
    if (title && reading->options->among_files && title[strspn(title, G_CSET_DIGITS)] == '\0') {
        g_autofree char *number = title;
        title = g_strdup_printf("%s-%s", reading->only_name, number);
    }

    return sc_reading_add(reading, sk_parse_level(text->str, reading, error), title, board.first + 1, error);
}

gboolean sk_read_levels(ScLevelReading *reading, GError **error) {
    g_auto(GStrv) lines = sc_reading_split_lines(reading, error);
    if (!lines)
        return FALSE;

    g_autoptr(GArray) boards = g_array_new(FALSE, FALSE, sizeof(Lines));
    Collection collection = {.lines = lines, .n_lines = g_strv_length(lines), .boards = boards};
    find_boards(&collection);
    collection.has_titles_below = has_titles_below(&collection);

    for (guint i = 0; i < boards->len; i++)
        if (!add_board(reading, &collection, i, error))
            return FALSE;
    return TRUE;
}
