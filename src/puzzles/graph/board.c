/* A state's grid of text, or else its label; and below it a field for each move. */
#include "puzzles/graph/listed.h"

enum { LARGEST_SIDE = 32, LEAST_WIDTH = 4, FIELDS_IN_ONE_COLUMN = 6 };

/* A label with rows is a grid itself. */
static GStrv rows_of(const ScListedState *state) {
    const char *grid = state->board;
    if (!grid)
        grid = strpbrk(state->label, "/\n") ? state->label : "";

    return g_strsplit_set(grid, "/\n", -1);
}

/* Each character is a cell, unless spaces part them. */
static GStrv cells_of(const char *row) {
    g_auto(GStrv) words = sc_text_words(row);
    if (g_strv_length(words) != 1)
        return g_steal_pointer(&words);

    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    for (const char *next = words[0]; *next; next = g_utf8_next_char(next)) {
        g_autofree char *character = g_utf8_substring(next, 0, 1);
        g_strv_builder_add(cells, character);
    }
    return g_strv_builder_end(cells);
}

/* A move with two keys has one field. */
static gboolean has_field(const ScNetwork *network, guint index) {
    const ScListedMove *move = sc_network_move(network, index);
    return move->from != move->to && (sc_network_is_edge(network, index) || move->name != (move - 1)->name);
}

static guint count_fields(const ScNetwork *network, ScNode node) {
    guint count = 0;
    for (guint i = network->first[node]; i < network->first[node + 1]; i++)
        count += has_field(network, i);
    return count;
}

void gr_measure_boards(GrLevel *level) {
    for (ScNode node = 0; node < level->network->states->len; node++) {
        const guint n_fields = count_fields(level->network, node);
        level->n_fields = MAX(level->n_fields, n_fields);

        g_auto(GStrv) rows = rows_of(sc_network_state(level->network, node));
        for (guint row = 0; rows[row] && row < LARGEST_SIDE; row++) {
            g_auto(GStrv) cells = cells_of(rows[row]);
            level->columns = MAX(level->columns, MIN(g_strv_length(cells), LARGEST_SIDE));
            level->rows = MAX(level->rows, cells[0] ? row + 1 : 0);
        }
    }
}

/* A sign such as "#" or "~" only stands for its colour. */
static void add_tile(ScBoard *board, guint column, guint row, const ScListedTile *tile) {
    ScShape shape = {.kind = SC_SHAPE_TILE, .x = column, .y = row, .width = 1, .height = 1, .color = tile->color};
    if (!g_ascii_ispunct(tile->text[0]) || tile->text[1] != '\0')
        shape.label = tile->text;
    sc_board_add(board, shape);

    /* Every cell has two shapes. */
    shape.kind = SC_SHAPE_ABSENT;
    sc_board_add(board, shape);
}

/* Cells with the same text get the same tone. `text` is NULL for an empty one. */
static void add_cell(ScBoard *board, guint column, guint row, const char *text) {
    ScShape shade = {.kind = SC_SHAPE_ABSENT, .x = column, .y = row, .width = 1, .height = 1};
    if (text) {
        shade.kind = SC_SHAPE_SHADE;
        shade.tone = 1 + g_str_hash(text) % SC_LAST_TONE;
    }

    sc_board_add(board, shade);
    sc_board_add(board,
                 (ScShape){.kind = SC_SHAPE_TEXT, .x = column, .y = row, .width = 1, .height = 1, .label = text});
}

static void add_grid(ScBoard *board, const GrLevel *level, GStrv rows) {
    const guint n_rows = g_strv_length(rows);

    for (guint row = 0; row < level->rows; row++) {
        g_auto(GStrv) cells = cells_of(row < n_rows ? rows[row] : "");
        const guint n_cells = g_strv_length(cells);

        for (guint column = 0; column < level->columns; column++) {
            const char *text = column < n_cells ? cells[column] : ".";
            const ScListedTile *tile = sc_network_tile(level->network, text);
            if (tile)
                add_tile(board, column, row, tile);
            else
                add_cell(board, column, row, g_str_equal(text, ".") ? NULL : g_intern_string(text));
        }
    }
}

static const char *field_label(const ScNetwork *network, const ScListedMove *move) {
    static const char *const arrows[] = {"↑", "↓", "←", "→"};

    const char *name = move->name ? move->name : sc_network_state(network, move->to)->label;
    if (!move->key || g_str_equal(move->key, name))
        return name;

    const int arrow = sc_key_position(move->key, "up down left right");
    g_autofree char *label = g_strdup_printf("%s [%s]", name, arrow < 0 ? move->key : arrows[arrow]);
    return g_intern_string(label);
}

/* Many fields stand side by side, so that the board does not grow much taller than it is wide. */
static void add_fields(ScBoard *board, const GrLevel *level, ScNode node) {
    guint per_row = 1;
    while (per_row * per_row * FIELDS_IN_ONE_COLUMN < level->n_fields)
        per_row++;

    const guint top = board->rows;
    board->control_rows = (level->n_fields + per_row - 1) / per_row;
    board->rows += board->control_rows;
    if (per_row > 1 && board->columns < per_row * LEAST_WIDTH)
        board->control_columns = per_row * LEAST_WIDTH - board->columns;
    board->columns += board->control_columns;

    const ScNetwork *network = level->network;
    const guint end = network->first[node + 1];
    const double width = (double)board->columns / per_row;
    guint move = network->first[node];

    for (guint i = 0; i < level->n_fields; i++, move++) {
        while (move < end && !has_field(network, move))
            move++;

        const guint row = top + i / per_row;
        ScShape shape = {
            .kind = move < end ? SC_SHAPE_FRAME : SC_SHAPE_ABSENT,
            .x = (i % per_row) * width,
            .y = row,
            .width = width,
            .height = 1,
        };
        sc_board_add(board, shape);

        if (move < end) {
            shape.kind = SC_SHAPE_FIELD;
            shape.piece = move;
            shape.label = field_label(network, sc_network_move(network, move));
        }
        sc_board_add(board, shape);
    }
}

ScBoard gr_describe(const ScLevel *level, const ScWord *state) {
    const GrLevel *own = gr_level(level);
    const guint height = MAX(own->rows, 1);
    ScBoard board = sc_board_new(own->columns ? own->columns : LEAST_WIDTH, height);
    board.unruled = TRUE;

    const ScListedState *listed = sc_network_state(own->network, *state);
    g_auto(GStrv) rows = rows_of(listed);
    add_grid(&board, own, rows);

    const gboolean has_grid = rows[0] != NULL;
    const ScShape label = {
        .kind = has_grid ? SC_SHAPE_ABSENT : SC_SHAPE_TEXT,
        .width = board.columns,
        .height = height,
        .label = listed->label,
    };
    sc_board_add(&board, label);

    add_fields(&board, own, *state);
    return board;
}

void gr_press(const ScLevel *level, const ScWord *state, guint piece, char key, GArray *moves) {
    g_array_append_val(moves, piece);
}

gboolean gr_steer(const ScLevel *level, const ScWord *state, const char *key, GArray *moves) {
    const ScNetwork *network = gr_level(level)->network;

    for (ScMove i = network->first[*state]; i < network->first[*state + 1]; i++) {
        const ScListedMove *move = sc_network_move(network, i);
        if (g_strcmp0(move->key, key) == 0 && move->to != *state) {
            g_array_append_val(moves, i);
            break;
        }
    }

    return g_hash_table_contains(network->keys, key);
}
