/* Lists of moves whose directions may be left open, and tables with a row for each move. */
#include <math.h>

#include "puzzles/graph/listed.h"
#include "table/number.h"

const char gr_source_keys[] = "source from fromstate src tail node1 state1 vertex1 v1 x1 var1";
const char gr_target_keys[] =
    "target to tostate dst dest destination head node2 state2 next nextstate vertex2 v2 x2 var2";

typedef enum { SOURCE, TARGET, LEVEL, NAME, KEY, START, FINAL, BOARD, COLORS, REVERSIBLE, DIRECTED, N_COLUMNS } Column;

static const char *const keys[N_COLUMNS] = {
    [SOURCE] = gr_source_keys,
    [TARGET] = gr_target_keys,
    [LEVEL] = "level puzzle problem graph",
    [NAME] = "move action label",
    [START] = "start isstart initial",
    [FINAL] = "final isfinal goal isgoal solved",
    [BOARD] = "board grid",
    [REVERSIBLE] = "reversible",
    [DIRECTED] = "directed type",
    [KEY] = "key",
    [COLORS] = "colors colours",
};

GrEdgeList *gr_edge_list_new(guint line) {
    GrEdgeList *list = g_new(GrEdgeList, 1);

    list->network = sc_network_new();
    list->unsaid = g_array_new(FALSE, FALSE, sizeof(ScListedMove));
    list->line = line;
    return list;
}

void gr_edge_list_free(GrEdgeList *list) {
    sc_network_unref(list->network);
    g_array_unref(list->unsaid);
    g_free(list);
}

void gr_edge_list_add(GrEdgeList *list, ScListedMove move, GrWay way) {
    sc_network_add_move(list->network, move);
    if (way == GR_BOTH_WAYS)
        sc_network_add_move(list->network, (ScListedMove){.from = move.to, .to = move.from});
    if (way == GR_UNSAID && move.from != move.to)
        g_array_append_val(list->unsaid, move);
}

static gboolean lists_a_way_back(const GArray *moves) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < moves->len; i++) {
        const ScListedMove *move = &g_array_index(moves, ScListedMove, i);
        g_autofree char *back = g_strdup_printf("%u %u", move->to, move->from);
        if (g_hash_table_contains(seen, back))
            return TRUE;
        g_hash_table_add(seen, g_strdup_printf("%u %u", move->from, move->to));
    }
    return FALSE;
}

gboolean gr_edge_list_finish(GrEdgeList *list, ScLevelReading *reading, const char *name, GError **error) {
    sc_reading_use_option(reading, SC_READING_DIRECTION);

    /* A file that lists some move both ways would have listed every way back. */
    ScDirection direction = reading->options->direction;
    if (direction == SC_DIRECTION_AUTO && list->unsaid->len > 0 && !lists_a_way_back(list->unsaid)) {
        direction = SC_DIRECTION_BOTH_WAYS;
        sc_reading_note(reading,
                        N_("no move is listed both ways, so all are taken as reversible; --direction says otherwise"));
    }

    if (direction == SC_DIRECTION_BOTH_WAYS) {
        for (guint i = 0; i < list->unsaid->len; i++) {
            const ScListedMove *move = &g_array_index(list->unsaid, ScListedMove, i);
            sc_network_add_move(list->network, (ScListedMove){.from = move->to, .to = move->from});
        }
    }

    return gr_add_levels(reading, list->network, name, list->line, error);
}

static GrWay way_of(const char *const *cells) {
    const ScTruth reversible = sc_truth_parse(cells[REVERSIBLE]);
    if (reversible == SC_TRUTH_YES)
        return GR_BOTH_WAYS;
    if (reversible == SC_TRUTH_NO)
        return GR_ONE_WAY;

    const ScTruth directed = sc_truth_parse(cells[DIRECTED]);
    if (directed == SC_TRUTH_YES || g_ascii_strcasecmp(cells[DIRECTED], "directed") == 0)
        return GR_ONE_WAY;
    if (directed == SC_TRUTH_NO || g_ascii_strcasecmp(cells[DIRECTED], "undirected") == 0)
        return GR_BOTH_WAYS;

    return GR_UNSAID;
}

/* A row without a target describes its source alone. */
static gboolean add_row(GrEdgeList *list, const char *const *cells, GError **error) {
    if (*cells[SOURCE] == '\0')
        return sc_fail(error, SC_ERROR_INPUT, N_("the row has no source"));

    const ScTruth start = sc_truth_parse(cells[START]);
    const ScTruth final = sc_truth_parse(cells[FINAL]);
    if (start == SC_TRUTH_OTHER || final == SC_TRUTH_OTHER)
        return sc_fail(error, SC_ERROR_INPUT, N_("the columns for start and final hold 1, 0, yes, no or nothing"));

    ScNetwork *network = list->network;
    const ScNode from = sc_network_add_state(network, cells[SOURCE]);
    const ScNode to = *cells[TARGET] ? sc_network_add_state(network, cells[TARGET]) : from;
    if (start == SC_TRUTH_YES)
        sc_network_state(network, from)->start = TRUE;
    if (final == SC_TRUTH_YES)
        sc_network_state(network, to)->final = TRUE;

    /* pandas writes 1 as 1.0 in a column that has empty cells. */
    const char *key = cells[KEY];
    const char digit[] = {key[0], '\0'};
    if (g_ascii_isdigit(*key) && (g_str_equal(key + 1, ".0") || g_str_equal(key + 1, ",0")))
        key = digit;

    sc_network_set_board(network, from, cells[BOARD]);
    gr_edge_list_add(list, (ScListedMove){.from = from, .to = to, .name = cells[NAME], .key = key}, way_of(cells));
    return gr_add_tiles(network, cells[COLORS], error);
}

/* Numbers are kept with a decimal point. */
static gboolean add_facts(ScNetwork *network, ScNode node, const ScSheet *sheet, guint row, const ScDecimal *decimals,
                          GError **error) {
    for (guint column = 0; column < sheet->names->len; column++) {
        const char *name = gr_fact_name(sc_sheet_name(sheet, column));
        if (!name)
            continue;

        const char *text = sc_sheet_cell(sheet, row, (int)column);
        const double number = decimals[column] == SC_DECIMAL_COMMA ? sc_number_parse(text, SC_DECIMAL_COMMA) : NAN;
        char respelled[G_ASCII_DTOSTR_BUF_SIZE];
        if (!isnan(number))
            text = g_ascii_formatd(respelled, sizeof respelled, "%.15g", number);

        if (!sc_network_set_fact(network, node, name, text, error))
            return FALSE;
    }
    return TRUE;
}

/* A column of facts must not pass for another, as "fact_start" might. */
static int find_column(const ScSheet *sheet, Column column) {
    const int found = sc_sheet_find(sheet, keys[column], -1);
    return found >= 0 && gr_fact_name(sc_sheet_name(sheet, found)) ? -1 : found;
}

gboolean gr_read_edge_table(ScLevelReading *reading, ScHeader header, GError **error) {
    g_autoptr(ScSheet) sheet = sc_reading_sheet(reading, header, error);
    if (!sheet)
        return FALSE;

    int columns[N_COLUMNS];
    for (Column column = 0; column < N_COLUMNS; column++)
        columns[column] = find_column(sheet, column);
    const gboolean has_levels = columns[LEVEL] >= 0;

    g_autofree ScDecimal *decimals = g_new0(ScDecimal, sheet->names->len);
    for (guint column = 0; column < sheet->names->len; column++)
        if (gr_fact_name(sc_sheet_name(sheet, column)) && !sc_sheet_decimal(sheet, column, &decimals[column], error))
            return FALSE;

    g_autoptr(GHashTable) lists =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)gr_edge_list_free);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++) {
        const guint line = sc_sheet_line(sheet, row);
        const char *cells[N_COLUMNS];
        for (Column column = 0; column < N_COLUMNS; column++)
            cells[column] = sc_sheet_cell(sheet, row, columns[column]);
        if (has_levels && *cells[LEVEL] == '\0')
            return sc_reading_fail(reading, line, error, N_("the level has no name in column “%s”"),
                                   sc_sheet_name(sheet, columns[LEVEL]));

        if (!g_hash_table_contains(lists, cells[LEVEL])) {
            g_hash_table_insert(lists, (gpointer)cells[LEVEL], gr_edge_list_new(line));
            g_ptr_array_add(names, (gpointer)cells[LEVEL]);
        }

        GrEdgeList *list = g_hash_table_lookup(lists, cells[LEVEL]);
        if (!add_row(list, cells, error) ||
            !add_facts(list->network, sc_network_find(list->network, cells[SOURCE]), sheet, row, decimals, error))
            return sc_error_locate(error, reading->path, line);
    }

    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!gr_edge_list_finish(g_hash_table_lookup(lists, name), reading, has_levels ? name : NULL, error))
            return FALSE;
    }

    return TRUE;
}
