/* The map on a page: alone, or in the summary of a level. sc_network_panel chooses them by the scene's look. */
#pragma once

#include "render/network-panel.h"

ScPanel sc_map_panel(const ScNetworkPanel *panel);
ScPanel sc_summary_panel(const ScNetworkPanel *panel);

/* The parts that the two share. Each draws from `corner` down, and returns its height. On a canvas without a Cairo
 * context it only measures. */
double sc_put_finding(const ScCanvas *canvas, const ScScene *scene, ScSpot corner, double width);
double sc_put_map(const ScCanvas *canvas, const ScNetworkPanel *panel, ScSpot corner, double width);
double sc_put_note(const ScCanvas *canvas, const ScNetworkPanel *panel, ScSpot corner, double width);
