#include "table/header.h"

#include <math.h>

#include "table/number.h"
#include "table/time-unit.h"

enum { SAMPLE_ROWS = 80, LONGEST_ENDING = 14, LONGEST_NAME = 200 };

int sc_header_rank(const char *key, const char *list) {
    static const char endings[] = "id no nr num number name index idx code type ins inms inseconds";
    const gsize length = strlen(key);
    int rank = sc_key_position(key, list);
    for (gsize cut = 1; rank < 0 && cut < MIN(length, LONGEST_ENDING); cut++) {
        const char *ending = key + length - cut;
        if (sc_key_position(ending, endings) < 0 && isnan(sc_time_unit_seconds(ending)))
            continue;
        g_autofree char *stem = g_strndup(key, length - cut);
        const int position = sc_key_position(stem, list);
        rank = position < 0 ? -1 : SC_RANK_WITH_ENDING + position;
    }
    return rank;
}

typedef struct {
    guint filled, numbers, known;
} RowTraits;

static gboolean is_known(const char *cell, const char *const *known) {
    if (!known || strnlen(cell, LONGEST_NAME) == LONGEST_NAME)
        return FALSE;
    g_autofree char *key = sc_text_key(cell);
    while (*known && sc_header_rank(key, *known) < 0)
        known++;
    return *known != NULL;
}

static RowTraits describe_row(const ScCells *cells, guint row, const char *const *known) {
    RowTraits traits = {0};
    for (guint column = 0; row < cells->rows->len && column < sc_cells_row(cells, row)->width; column++) {
        const char *cell = sc_cells_get(cells, row, column);
        traits.filled += *cell != '\0';
        traits.numbers +=
            !isnan(sc_number_parse(cell, SC_DECIMAL_POINT)) || !isnan(sc_number_parse(cell, SC_DECIMAL_COMMA));
        traits.known += is_known(cell, known);
    }
    return traits;
}

/* The number of filled cells that the later half of the rows typically have. */
static guint usual_width(const ScCells *cells) {
    guint total = 0, count = 0;
    for (guint row = cells->rows->len / 2; row < cells->rows->len; row++, count++)
        total += describe_row(cells, row, NULL).filled;
    return count ? (total + count / 2) / count : 0;
}

/* Without known names: the first full row, or the fuller row of names below it. */
static ScHeader header_by_shape(const ScCells *cells, guint width) {
    guint row = 0;
    while (row + 1 < cells->rows->len &&
           (2 * describe_row(cells, row, NULL).filled <= width || g_str_has_prefix(sc_cells_get(cells, row, 0), "# ")))
        row++;
    const RowTraits first = describe_row(cells, row, NULL), second = describe_row(cells, row + 1, NULL);
    if (second.filled > first.filled && !second.numbers && describe_row(cells, row + 2, NULL).numbers)
        return (ScHeader){.named = TRUE, .row = row + 1};
    return (ScHeader){.named = !first.numbers || first.numbers < second.numbers, .row = row};
}

static ScHeader header_of(const ScCells *cells, guint width, const char *const *known) {
    ScHeader best = header_by_shape(cells, width);
    best.n_known = best.named ? describe_row(cells, best.row, known).known : 0;
    for (guint row = 0; known && row < cells->rows->len; row++) {
        /* One known word may be a value, such as the event "move". */
        const RowTraits traits = describe_row(cells, row, known);
        if (traits.known > best.n_known && !traits.numbers && traits.known >= MIN(2, width))
            best = (ScHeader){.named = TRUE, .row = row, .n_known = traits.known};
    }
    return best;
}

/* Whether the first row has several cells, and so has every other, but never more. */
static gboolean is_regular(const ScCells *cells) {
    for (guint row = 0; row < cells->rows->len; row++)
        if (sc_cells_row(cells, row)->width < 2 || sc_cells_row(cells, row)->width > sc_cells_row(cells, 0)->width)
            return FALSE;
    return TRUE;
}

/* Spaces separate columns only where nothing else does and the table leaves no doubt, since no cell can be empty. */
static ScHeader spaced_or(ScHeader other, const char *text, const char *const *known) {
    g_auto(ScCells) cells = {0};
    sc_cells_split(&cells, text, ' ', (ScCellLimits){SAMPLE_ROWS}, "", NULL);
    const guint width = usual_width(&cells);
    ScHeader header = header_of(&cells, width, known);
    gboolean sure = header.named && width > 1 && header.row + 1 < cells.rows->len && (!known || header.n_known > 1);
    for (guint row = header.row; sure && row < cells.rows->len; row++)
        sure = sc_cells_row(&cells, row)->width == width;
    header.separator = ' ';
    return sure ? header : other;
}

ScHeader sc_header_find(const char *text, const char *const *known) {
    ScHeader best = {0};
    guint best_score = 0;
    /* Commas come last, since they also stand in numbers and titles. */
    for (const char *separator = "\t;|,"; *separator; separator++) {
        g_auto(ScCells) cells = {0};
        sc_cells_split(&cells, text, *separator, (ScCellLimits){SAMPLE_ROWS}, "", NULL);
        const guint width = usual_width(&cells);
        const ScHeader header = header_of(&cells, width, known);
        const gboolean splits = describe_row(&cells, header.row, NULL).filled > 1 && width > 1;
        const guint score = 3 * header.n_known + splits + (splits && is_regular(&cells));
        if (score > best_score || (*separator == ',' && score == best_score && score % 3 == 0)) {
            best = header;
            best.separator = *separator;
            best_score = score;
        }
    }
    return best_score % 3 ? best : spaced_or(best, text, known);
}

gboolean sc_header_has(const char *text, ScHeader header, const char *list) {
    g_auto(ScCells) cells = {0};
    sc_cells_split(&cells, text, header.separator, (ScCellLimits){header.row + 1}, "", NULL);
    return header.named && describe_row(&cells, header.row, (const char *const[]){list, NULL}).known > 0;
}
