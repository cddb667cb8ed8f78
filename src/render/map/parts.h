/* The steps of laying out a map. The text has one size and the page one width, so the cards stand in the cells of a
 * grid that fills that width. Arrows run along the lanes of a finer grid, which leads round the cards. */
#pragma once

#include "render/map.h"

/* Lengths without a unit are steps from one lane to the next. */
typedef struct {
    guint columns, rows; /* Of cells. */
    guint card_width, card_height;
    guint gutter_width, gutter_height;
    guint margin_width, margin_height;
    guint width, height; /* Of it all. */
    ScSize step;         /* On the canvas. */
    gboolean is_upright; /* A card's numbers stand under its board, and not beside it. */
    double name_height, text_width;
} ScMapGrid;

typedef enum { SC_ARROW_OPTIMAL, SC_ARROW_AWAY, SC_ARROW_FATAL, SC_ARROW_OTHER } ScArrowKind;

typedef struct {
    guint from, to; /* Cards. */
    guint count;    /* Attempts; or without routes, moves. */
    ScArrowKind kind;
    GArray *corners; /* ScSpot, from its tail to its tip; NULL until it is laid. */
    ScBox label;
} ScMapArrow;

/* A card for each region, and then one for the goal if the space has one. */
struct ScMap {
    const ScScene *scene;
    ScMapGrid grid;
    guint n_cards;
    guint *cells;   /* Of each card, row by row. */
    GArray *arrows; /* ScMapArrow: the optimal way, and then from the strongest down. */
    guint strongest;
    guint n_left_out, strongest_left_out;
};

static inline guint sc_map_count_cards(const ScScene *scene) {
    return scene->regions->count + (scene->space->n_finals > 0);
}

static inline ScMapArrow *sc_map_arrow(const ScMap *map, guint index) {
    return &g_array_index(map->arrows, ScMapArrow, index);
}

/* cards.c */

/* The least room for the scene's boards, and the widest of its cards' lines of numbers. */
ScSize sc_cards_board_size(const ScCanvas *canvas, const ScScene *scene);
double sc_cards_text_width(const ScCanvas *canvas, const ScScene *scene);
/* Sets the grid's `name_height`, and returns what a card of this width needs. */
double sc_cards_height(const ScCanvas *canvas, const ScScene *scene, ScMapGrid *grid, double width);
void sc_card_draw(const ScCanvas *canvas, const ScMap *map, guint card);

/* In text sizes. */
#define SC_CARD_PADDING 0.28

/* The region where most attempts were given up, or -1. Of equals, it is the one that fewer got out of. */
int sc_map_worst_region(const ScTraffic *traffic);
ScColor sc_worst_card_color(const ScTheme *theme);

/* words.c */

/* The move that lost the most attempts, which the caller frees. There must be one. */
char *sc_map_worst_move_words(const ScScene *scene);

/* grid.c */

ScMapGrid sc_map_plan_grid(const ScCanvas *canvas, const ScScene *scene, ScSize room);
ScSize sc_map_grid_size(const ScMapGrid *grid);
/* In steps. */
ScBox sc_map_cell(const ScMapGrid *grid, guint cell);

/* Where two lanes cross. There is room for a card's rim on the left. */
static inline ScSpot sc_map_spot(const ScMapGrid *grid, double column, double row) {
    return (ScSpot){(column + 0.085) * grid->step.width, (row - 0.5) * grid->step.height};
}

/* arrows.c */

void sc_map_choose_arrows(ScMap *map);
void sc_map_leave_out(ScMap *map, guint count);
ScColor sc_arrow_color(const ScTheme *theme, ScArrowKind kind);
/* The text of an arrow's label, which the caller frees. */
char *sc_arrow_label(const ScMapArrow *arrow);

/* places.c */

/* Another seed gives another placing, about as good. Returns how unclear it is. */
double sc_map_place_cards(ScMap *map, guint64 seed);

/* lanes.c */

/* Gives each arrow its corners and its label's box, if it finds a way. Returns how unclear the result is. */
double sc_map_lay_arrows(const ScCanvas *canvas, ScMap *map);

/* keys.c */

/* The longest that the legend of the scene's map can be, without laying it out. */
GArray *sc_map_longest_keys(const ScScene *scene, const ScCanvas *canvas);
