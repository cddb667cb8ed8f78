/* Which colour and size each node of a scene gets. */
#include <math.h>

#include "base/error.h"
#include "render/scene-parts.h"
#include "route/state-use.h"

/* From the first tone of the ramp, which is 1, to the last. */
enum { RAMP_STEPS = SC_N_TONES - 2 };

/* In seconds. A logarithmic scale cannot begin at 0. */
#define SHORTEST_TIME 0.1

static double value_of_use(const ScStateUse *use, ScQuantity quantity) {
    switch (quantity) {
    case SC_QUANTITY_VISITS:
        return use->visits;
    case SC_QUANTITY_TIME:
        return isnan(use->median_seconds) ? NAN : fmax(use->median_seconds, SHORTEST_TIME);
    case SC_QUANTITY_SOLVED:
        return 100 * use->solved_share;
    default:
        return 100 * use->away_share;
    }
}

static void read_uses(const ScScene *scene, ScQuantity quantity, double *values) {
    if (!scene->picked)
        return;

    g_autoptr(GArray) uses = sc_state_uses_find(scene->picked);
    for (guint i = 0; i < uses->len; i++) {
        const ScStateUse *use = &g_array_index(uses, ScStateUse, i);
        values[use->node] = value_of_use(use, quantity);
    }
}

static gboolean read_column(const ScScene *scene, ScScale *scale, double *values, GError **error) {
    if (!scene->values) {
        g_autofree char *names = g_strjoinv(", ", (GStrv)sc_quantity_names);
        return sc_fail(error, SC_ERROR_USAGE,
                       N_("“%s” is none of %s; a column of your own needs its table after --values"), scale->name,
                       names);
    }

    g_autoptr(GArray) placed = sc_values_place(scene->values, scene->space, scale->name, error);
    if (!placed)
        return FALSE;

    if (sc_values_are_of_moves(scene->values)) {
        scale->moves = g_steal_pointer(&placed);
        return TRUE;
    }

    for (guint i = 0; i < placed->len; i++)
        values[g_array_index(placed, ScPlacedValue, i).from] = g_array_index(placed, ScPlacedValue, i).value;
    return TRUE;
}

/* NAN for a node whose value does not follow from the space alone. */
static double value_in_space(const ScScene *scene, ScQuantity quantity, ScNode node) {
    switch (quantity) {
    case SC_QUANTITY_DISTANCE:
        return sc_value_number(sc_distance_value(scene->space->to_goal[node]));
    case SC_QUANTITY_BETWEENNESS:
        return scene->structure.betweenness[node];
    case SC_QUANTITY_REGION:
        return scene->regions->region_of[node] % SC_N_CATEGORIES;
    default:
        return NAN;
    }
}

static double share_of_ramp(const ScScale *scale, double value) {
    if (scale->quantity == SC_QUANTITY_VISITS || scale->quantity == SC_QUANTITY_TIME)
        return log(value / scale->least) / log(scale->most / scale->least);

    /* Halves, since the span of a user's numbers may be too large for a double. */
    return (value / 2 - scale->least / 2) / (scale->most / 2 - scale->least / 2);
}

guint sc_scale_tone(const ScScale *scale, double value) {
    g_return_val_if_fail(scale != NULL, SC_PLAIN_TONE);

    if (isnan(value))
        return SC_PLAIN_TONE;
    if (scale->quantity == SC_QUANTITY_REGION)
        return 1 + (guint)value;
    if (scale->most == scale->least)
        return SC_N_TONES / 2;

    return 1 + (guint)lround(CLAMP(share_of_ramp(scale, value), 0, 1) * RAMP_STEPS);
}

static void widen(ScScale *scale, double value) {
    scale->least = fmin(scale->least, value);
    scale->most = fmax(scale->most, value);
}

static void find_range(const ScScene *scene, ScScale *scale, const double *values) {
    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++) {
        if (sc_scene_shows(scene, node)) {
            widen(scale, values[node]);
            scale->has_plain |= isnan(values[node]);
        }
    }

    for (guint i = 0; scale->moves && i < scale->moves->len; i++)
        widen(scale, g_array_index(scale->moves, ScPlacedValue, i).value);

    /* Nearness to the goal is what should stand out. */
    if (scale->quantity == SC_QUANTITY_DISTANCE) {
        const double farthest = scale->most;
        scale->most = scale->least;
        scale->least = farthest;
    }
}

static gboolean make_scale(const ScScene *scene, const char *name, ScScale *scale, GError **error) {
    const guint32 n_nodes = sc_space_n_nodes(scene->space);
    const ScQuantity quantity = sc_quantity_of(name, scene->values);
    *scale = (ScScale){
        .quantity = quantity,
        .name = name,
        .least = NAN,
        .most = NAN,
        .tones = g_new0(guint8, n_nodes),
        .has_plain = quantity == SC_QUANTITY_NONE,
    };
    if (quantity == SC_QUANTITY_NONE)
        return TRUE;

    g_autofree double *values = g_new(double, n_nodes);
    for (ScNode node = 0; node < n_nodes; node++)
        values[node] = value_in_space(scene, quantity, node);

    if (sc_quantity_is_about_routes(quantity))
        read_uses(scene, quantity, values);
    if (quantity == SC_QUANTITY_COLUMN && !read_column(scene, scale, values, error))
        return FALSE;

    find_range(scene, scale, values);
    for (ScNode node = 0; node < n_nodes; node++)
        if (sc_scene_shows(scene, node))
            scale->tones[node] = sc_scale_tone(scale, values[node]);

    return TRUE;
}

gboolean sc_scene_make_scales(ScScene *scene, GError **error) {
    if (sc_quantity_named(scene->look.size_by) == SC_QUANTITY_REGION)
        return sc_fail(error, SC_ERROR_USAGE, N_("regions have no order, so they can colour states but not size them"));

    return make_scale(scene, scene->look.color_by, &scene->color, error) &&
           make_scale(scene, scene->look.size_by, &scene->size, error);
}

ScColor sc_scene_color(const ScScene *scene, const ScTheme *theme, guint tone) {
    g_return_val_if_fail(scene != NULL && theme != NULL, (ScColor){0});

    if (tone != SC_PLAIN_TONE && scene->color.quantity == SC_QUANTITY_REGION)
        return sc_theme_category(theme, tone - 1);
    if (tone != SC_PLAIN_TONE)
        return sc_theme_ramp(theme, (tone - 1.0) / RAMP_STEPS);

    if (sc_scene_has_flow(scene))
        return sc_color_mix(theme->paper, theme->node, 0.42);
    if (scene->color.quantity != SC_QUANTITY_NONE)
        return sc_color_mix(theme->paper, theme->node, 0.6);

    return theme->node;
}
