#include "app/widgets/board-keys.h"

#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"
#include "render/key.h"

/* The board borrows its texts from the level. */
typedef struct {
    ScBoard board;
    ScLevel *level;
} Legend;

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
    const Legend *legend = data;
    const ScCanvas canvas = sc_widget_canvas(GTK_WIDGET(area), cr);
    g_autoptr(GArray) keys = sc_board_keys(&legend->board, &canvas);

    sc_key_list_draw(NULL, keys, &canvas, 0, 0, width);
}

static void free_legend(Legend *legend) {
    sc_board_clear(&legend->board);
    sc_level_unref(legend->level);
    g_free(legend);
}

void sc_board_keys_show(GtkDrawingArea *area, ScLevel *level, int width, gboolean only_tokens) {
    g_return_if_fail(GTK_IS_DRAWING_AREA(area) && level != NULL);

    const Legend legend = {.board = level->puzzle->board.describe(level, level->start), .level = sc_level_ref(level)};
    if (only_tokens)
        sc_board_explain_only_tokens(&legend.board);

    const ScCanvas canvas = sc_widget_canvas(GTK_WIDGET(area), NULL);
    g_autoptr(GArray) keys = sc_board_keys(&legend.board, &canvas);

    gtk_widget_set_visible(GTK_WIDGET(area), keys->len > 0);
    gtk_drawing_area_set_content_width(area, width);
    gtk_drawing_area_set_content_height(area, (int)ceil(sc_key_list_height(keys, &canvas, width)));
    gtk_drawing_area_set_draw_func(area, draw, g_memdup2(&legend, sizeof legend), (GDestroyNotify)free_legend);
}
