#include "render/board-panel.h"

#include "base/error.h"
#include "render/board.h"
#include "render/key.h"
#include "render/level-title.h"

static gboolean has_next_move(const ScBoardPanel *panel) {
    return panel->step < panel->attempt->n_moves;
}

static ScBoard board_of(const ScBoardPanel *panel) {
    const ScAttempt *attempt = panel->attempt;
    ScWord state[SC_MAX_STATE_WORDS];
    sc_attempt_state(attempt, panel->step, state);

    ScBoard board = sc_board_of_state(attempt->level, state);
    if (panel->hide_hints) {
        sc_board_hide_hints(&board);
        g_clear_pointer(&board.legend, g_array_unref);
    }

    if (has_next_move(panel))
        sc_level_mark_move(attempt->level, attempt->moves[panel->step], &board);
    return board;
}

static char *caption_of(const ScBoardPanel *panel) {
    const ScAttempt *attempt = panel->attempt;
    g_autofree char *title = sc_level_title(attempt->level);
    GString *text = g_string_new(title);

    if (attempt->player)
        g_string_append_printf(text, SC_PLURAL(", %s #%s after %u move", ", %s #%s after %u moves", panel->step),
                               attempt->player, attempt->name, panel->step);

    if (has_next_move(panel)) {
        g_string_append(text, _("; next: "));
        attempt->level->puzzle->notation.format_move(attempt->level, attempt->moves[panel->step], text);
    }

    if (panel->simulated)
        g_string_append(text, _(" (simulated)"));
    return g_string_free(text, FALSE);
}

/* Of the legend and the caption. */
static double text_height(const ScCanvas *canvas, double width, const ScBoardPanel *panel) {
    g_auto(ScBoard) board = board_of(panel);
    g_autoptr(GArray) keys = sc_board_keys(&board, canvas);
    const double legend_height = sc_key_list_height(keys, canvas, width);

    g_autofree char *caption = caption_of(panel);
    const double caption_height = sc_canvas_measure(canvas, caption, &(ScTextStyle){.max_width = width}).height;

    return 0.5 * canvas->text_size + legend_height + caption_height;
}

static double least_height(const ScCanvas *canvas, double width, gconstpointer panel) {
    return text_height(canvas, width, panel) + width / 4;
}

static double panel_height(const ScCanvas *canvas, double width, gconstpointer panel) {
    g_auto(ScBoard) board = board_of(panel);
    const double cell = fmin(width / board.columns, 4 * canvas->text_size);

    return text_height(canvas, width, panel) + CLAMP(cell * board.rows, width / 4, 1.2 * width);
}

static void draw_panel(const ScCanvas *canvas, ScBox box, gconstpointer panel) {
    g_auto(ScBoard) board = board_of(panel);
    box.height -= text_height(canvas, box.width, panel);
    sc_board_draw(canvas, &board, box);

    g_autoptr(GArray) keys = sc_board_keys(&board, canvas);
    double y = box.y + box.height + 0.4 * canvas->text_size;
    y += sc_key_list_draw(NULL, keys, canvas, box.x, y, box.width);

    g_autofree char *caption = caption_of(panel);
    sc_canvas_text(canvas, caption, box.x, y, &(ScTextStyle){.color = &canvas->theme->muted, .max_width = box.width});
}

ScPanel sc_board_panel(const ScBoardPanel *board) {
    g_return_val_if_fail(board != NULL && board->attempt != NULL, (ScPanel){0});

    return (ScPanel){.height = panel_height, .draw = draw_panel, .data = board, .least_height = least_height};
}
