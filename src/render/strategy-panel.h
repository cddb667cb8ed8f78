/* A level's strategies as small networks side by side. The scene must show the strategies. */
#pragma once

#include "render/network-panel.h"

ScPanel sc_strategies_panel(const ScNetworkPanel *panel);

/* A strategy is shown if the filter leaves it an attempt. The list returns how many are. */
gboolean sc_strategy_is_shown(const ScScene *scene, guint number);
guint sc_strategies_list_shown(const ScScene *scene, guint numbers[SC_MAX_STRATEGIES]);

/* The parts, from which the window makes its own cards. `number` is that of one of the scene's strategies. */

ScCamera sc_strategy_camera(const ScScene *scene, ScBox box, double text_size);
void sc_strategy_draw(const ScCanvas *canvas, const ScScene *scene, guint number, const ScCamera *camera);

/* The caller frees these translated texts. A heading counts the attempts that the filter picks. */
char *sc_strategy_heading(const ScScene *scene, guint number);
char *sc_strategy_typical_title(const ScScene *scene, guint number);
char *sc_scene_strategies_finding(const ScScene *scene);
