/* Which colour each node of a scene gets. */
#include <math.h>

#include "render/scene-parts.h"

/* From the first tone of the ramp, which is 1, to the last. */
enum { RAMP_STEPS = SC_N_TONES - 2 };

static double count_visits(const ScScene *scene, ScNode node) {
    double sum = 0;
    for (guint i = 0; i < G_N_ELEMENTS(scene->sides) && scene->sides[i].flow; i++) {
        const ScFlowNode *seen = sc_flow_node(scene->sides[i].flow, node);
        if (seen)
            sum += seen->visits;
    }

    return sum > 0 ? sum : NAN;
}

/* NAN for a node that stays plain. */
static double value_of(const ScScene *scene, ScNode node) {
    switch (sc_quantity_named(scene->look.color_by)) {
    case SC_QUANTITY_DISTANCE:
        return sc_value_number(sc_distance_value(scene->space->to_goal[node]));
    case SC_QUANTITY_VISITS:
        return count_visits(scene, node);
    case SC_QUANTITY_BETWEENNESS:
        return scene->structure.betweenness[node];
    case SC_QUANTITY_REGION:
        return scene->structure.region[node] % SC_N_CATEGORIES;
    default:
        return NAN;
    }
}

static double share_of_ramp(const ScScene *scene, double value) {
    if (sc_quantity_named(scene->look.color_by) == SC_QUANTITY_VISITS)
        return log(value / scene->least_value) / log(scene->most_value / scene->least_value);

    return (value - scene->least_value) / (scene->most_value - scene->least_value);
}

static guint8 tone_of(const ScScene *scene, double value) {
    if (isnan(value))
        return SC_PLAIN_TONE;
    if (sc_quantity_named(scene->look.color_by) == SC_QUANTITY_REGION)
        return 1 + (guint8)value;
    if (scene->most_value == scene->least_value)
        return SC_N_TONES / 2;

    return 1 + (guint8)lround(share_of_ramp(scene, value) * RAMP_STEPS);
}

static void find_range(ScScene *scene) {
    double least = NAN;
    double most = NAN;
    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++) {
        if (!sc_scene_shows(scene, node))
            continue;

        const double value = value_of(scene, node);
        least = fmin(least, value);
        most = fmax(most, value);
        scene->has_plain |= isnan(value);
    }

    /* Nearness to the goal is what should stand out. */
    const gboolean is_reversed = sc_quantity_named(scene->look.color_by) == SC_QUANTITY_DISTANCE;
    scene->least_value = is_reversed ? most : least;
    scene->most_value = is_reversed ? least : most;
}

void sc_scene_choose_tones(ScScene *scene) {
    find_range(scene);

    const guint32 n_nodes = sc_space_n_nodes(scene->space);
    scene->tone = g_new0(guint8, n_nodes);
    for (ScNode node = 0; node < n_nodes; node++)
        if (sc_scene_shows(scene, node))
            scene->tone[node] = tone_of(scene, value_of(scene, node));
}

ScColor sc_scene_color(const ScScene *scene, const ScTheme *theme, guint tone) {
    g_return_val_if_fail(scene != NULL && theme != NULL, (ScColor){0});

    if (tone == SC_PLAIN_TONE && sc_quantity_named(scene->look.color_by) == SC_QUANTITY_NONE)
        return theme->node;
    if (tone == SC_PLAIN_TONE)
        return sc_color_mix(theme->paper, theme->node, 0.6);
    if (sc_quantity_named(scene->look.color_by) == SC_QUANTITY_REGION)
        return sc_theme_category(theme, tone - 1);

    return sc_theme_ramp(theme, (tone - 1.0) / RAMP_STEPS);
}
