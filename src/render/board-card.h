/* A state's board with a title above it, as a pin or a trap shows it. */
#pragma once

#include "render/scene.h"

typedef struct {
    ScNode node;
    guint rank;       /* Of a trap among the scene's, from 1; else 0. */
    gboolean is_task; /* It shows the goal too, and how an optimal solution begins. */
} ScBoardCard;

/* Of the width that suits a card. Below it, pieces lose their names. */
#define SC_NARROWEST_CARD 0.85

/* The width that suits the scene's boards where there is room. */
double sc_board_card_width(const ScCanvas *canvas, const ScScene *scene);
double sc_board_card_height(const ScCanvas *canvas, const ScScene *scene, const ScBoardCard *card, double width);

/* At the top of the box, on paper. */
void sc_board_card_draw(const ScCanvas *canvas, const ScScene *scene, const ScBoardCard *card, ScBox box);
