/* How many cards stand side by side, and how large they are. */
#include <math.h>

#include "render/map/parts.h"

/* In text sizes: room for a line, or for a number on it. */
#define LEAST_STEP 1.13

/* In steps. */
enum { LEAST_GUTTER = 3, WIDE_GUTTER = 4, WIDEST_GUTTER = 5, MOST_CARD_GROWTH = 2 };

/* With fewer columns than this, cards stand upright to make more. */
enum { FEW_COLUMNS = 3 };

/* A window's map may be planned up to so many quarters wider than its room, and is then scaled down. */
enum { MOST_EXTRA_QUARTERS = 6 };

static guint count_fitting(const ScMapGrid *grid) {
    return MAX((grid->width + LEAST_GUTTER) / (grid->card_width + LEAST_GUTTER), 1);
}

static void choose_card_width(const ScCanvas *canvas, const ScScene *scene, ScMapGrid *grid) {
    const double padding = SC_CARD_PADDING * canvas->text_size;
    const double board = sc_cards_board_size(canvas, scene).width;

    grid->text_width = sc_cards_text_width(canvas, scene);
    grid->card_width = (guint)ceil((board + grid->text_width + 3 * padding) / grid->step.width);
    if (count_fitting(grid) >= MIN(FEW_COLUMNS, sc_map_count_cards(scene)))
        return;

    grid->is_upright = TRUE;
    grid->card_width = (guint)ceil((fmax(board, grid->text_width) + 2 * padding) / grid->step.width);
    grid->width = MAX(grid->width, grid->card_width);
}

static guint used_width(const ScMapGrid *grid) {
    return grid->columns * (grid->card_width + grid->gutter_width) - grid->gutter_width;
}

/* Lanes come first, then larger boards. */
static void share_out_width(ScMapGrid *grid) {
    grid->gutter_width = LEAST_GUTTER;
    while (grid->gutter_width < WIDEST_GUTTER && used_width(grid) + grid->columns - 1 <= grid->width)
        grid->gutter_width++;

    for (guint i = 0; i < MOST_CARD_GROWTH && used_width(grid) + grid->columns + 2 <= grid->width; i++)
        grid->card_width++;

    grid->margin_width = (grid->width - used_width(grid)) / 2;
}

static void set_rows(ScMapGrid *grid, guint rows) {
    grid->rows = rows;
    grid->height = rows * (grid->card_height + grid->gutter_height) - grid->gutter_height + 2 * grid->margin_height;
}

static ScMapGrid plan_for_width(const ScCanvas *canvas, const ScScene *scene, double width) {
    const double least_step = LEAST_STEP * canvas->text_size;
    const double inner_width = width - 0.2 * canvas->text_size;
    const guint n_cards = sc_map_count_cards(scene);

    ScMapGrid grid = {.width = MAX((guint)(inner_width / least_step), 1), .margin_height = 2};
    grid.step.width = fmax(inner_width / grid.width, least_step);
    choose_card_width(canvas, scene, &grid);
    grid.columns = MIN(count_fitting(&grid), n_cards);
    share_out_width(&grid);

    const double height = sc_cards_height(canvas, scene, &grid, grid.card_width * grid.step.width);
    grid.card_height = (guint)(height / least_step);
    grid.step.height = height / grid.card_height;
    grid.gutter_height = grid.columns > FEW_COLUMNS ? WIDE_GUTTER : LEAST_GUTTER;

    const guint least_rows = n_cards > FEW_COLUMNS ? 2 : 1;
    set_rows(&grid, MAX((n_cards + grid.columns - 1) / grid.columns, least_rows));
    return grid;
}

/* The outermost lanes are never used, so half of their room is given back. */
ScSize sc_map_grid_size(const ScMapGrid *grid) {
    return (ScSize){(grid->width + 0.17) * grid->step.width, (grid->height - 1) * grid->step.height};
}

static double scale_to_fit(const ScMapGrid *grid, ScSize room) {
    const ScSize size = sc_map_grid_size(grid);
    return fmin(1, fmin(room.width / size.width, room.height / size.height));
}

ScMapGrid sc_map_plan_grid(const ScCanvas *canvas, const ScScene *scene, ScSize room) {
    ScMapGrid best = plan_for_width(canvas, scene, room.width);
    if (room.height <= 0)
        return best;

    for (guint quarters = 1; quarters <= MOST_EXTRA_QUARTERS && scale_to_fit(&best, room) < 1; quarters++) {
        const ScMapGrid wider = plan_for_width(canvas, scene, room.width * (1 + quarters / 4.0));
        if (scale_to_fit(&wider, room) > scale_to_fit(&best, room))
            best = wider;
    }

    return best;
}

ScBox sc_map_cell(const ScMapGrid *grid, guint cell) {
    const guint row = cell / grid->columns;

    return (ScBox){
        .x = grid->margin_width + cell % grid->columns * (grid->card_width + grid->gutter_width),
        .y = grid->margin_height + row * (grid->card_height + grid->gutter_height),
        .width = grid->card_width,
        .height = grid->card_height,
    };
}
