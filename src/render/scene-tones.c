/* Which colour each node of a scene gets. */
#include <math.h>

#include "render/scene-parts.h"

static double visits(const ScScene *scene, ScNode node) {
    double sum = 0;
    for (guint i = 0; i < G_N_ELEMENTS(scene->sides) && scene->sides[i].flow; i++) {
        const ScFlowNode *seen = sc_flow_node(scene->sides[i].flow, node);
        sum += seen ? seen->visits : 0;
    }
    return sum > 0 ? sum : NAN;
}

/* NAN for a node that stays plain. */
static double value_of(const ScScene *scene, ScNode node) {
    switch (scene->look.color_by) {
    case SC_COLOR_DISTANCE:
        return sc_value_number(sc_distance_value(scene->space->to_goal[node]));
    case SC_COLOR_VISITS:
        return visits(scene, node);
    case SC_COLOR_BETWEENNESS:
        return scene->structure.betweenness[node];
    case SC_COLOR_REGION:
        return scene->structure.region[node] % SC_N_CATEGORIES;
    default:
        return NAN;
    }
}

static guint8 tone_of(const ScScene *scene, double value) {
    if (isnan(value))
        return 0;
    if (scene->look.color_by == SC_COLOR_REGION)
        return 1 + (guint8)value;
    if (scene->most_value == scene->least_value)
        return SC_N_TONES / 2;
    const double share = scene->look.color_by == SC_COLOR_VISITS
                             ? log(value / scene->least_value) / log(scene->most_value / scene->least_value)
                             : (value - scene->least_value) / (scene->most_value - scene->least_value);
    return 1 + (guint8)lround(share * (SC_N_TONES - 2));
}

void sc_scene_choose_tones(ScScene *scene) {
    const guint32 n_nodes = sc_space_n_nodes(scene->space);
    double least = NAN, most = NAN;
    for (ScNode node = 0; node < n_nodes; node++)
        if (sc_scene_shows(scene, node)) {
            const double value = value_of(scene, node);
            least = fmin(least, value);
            most = fmax(most, value);
            scene->has_plain |= isnan(value);
        }
    /* Nearness to the goal is what should stand out. */
    const gboolean falling = scene->look.color_by == SC_COLOR_DISTANCE;
    scene->least_value = falling ? most : least;
    scene->most_value = falling ? least : most;
    scene->tone = g_new0(guint8, n_nodes);
    for (ScNode node = 0; node < n_nodes; node++)
        if (sc_scene_shows(scene, node))
            scene->tone[node] = tone_of(scene, value_of(scene, node));
}

ScColor sc_scene_color(const ScScene *scene, const ScTheme *theme, guint tone) {
    if (tone == 0)
        return scene->look.color_by == SC_COLOR_NONE ? theme->node : sc_color_mix(theme->paper, theme->node, 0.6);
    return scene->look.color_by == SC_COLOR_REGION ? sc_theme_category(theme, tone - 1)
                                                   : sc_theme_ramp(theme, (tone - 1.0) / (SC_N_TONES - 2));
}
