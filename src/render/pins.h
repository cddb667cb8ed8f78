/* The row of boards above a figure's network, each tied to its node. */
#pragma once

#include "render/scene.h"

/* 0 without pins. */
double sc_pins_height(const ScCanvas *canvas, const ScScene *scene, double width);

void sc_pins_draw(const ScCanvas *canvas, const ScScene *scene, ScBox row, const ScCamera *camera);
