/* What the legend says of routes. */
#include <math.h>

#include "base/error.h"
#include "render/key-writer.h"
#include "render/network-parts.h"
#include "render/strategy-panel.h"
#include "route/omissions.h"

typedef struct {
    double values[3];
    guint count;
} Samples;

/* Up to three round numbers: a small one, one near the middle, and `most`. */
static Samples choose_samples(double most) {
    Samples samples = {0};

    if (most > 500)
        samples.values[samples.count++] = round(most / 20);
    else if (most >= 2)
        samples.values[samples.count++] = 1;

    if (most >= 20)
        samples.values[samples.count++] = 5 * round(most / 12);
    else if (most >= 8)
        samples.values[samples.count++] = round(most / 2);

    samples.values[samples.count++] = fmax(round(most), 1);
    return samples;
}

static void explain_widths(ScKeyWriter *writer, double sign) {
    const ScScene *scene = writer->scene;
    const Samples weights = choose_samples(scene->heaviest_band);

    for (guint i = 0; i < weights.count; i++) {
        const double weight = weights.values[i];
        sc_key_put_line(writer, sc_band_width(scene, weight, writer->stroke),
                        sc_band_color(scene, writer->theme, &(ScBand){.weight = sign * weight, .is_supported = TRUE}));
        sc_key_put_text(writer, "%.0f", weight);
    }
    sc_key_end_entry(writer);
}

static const char *difference_unit(const ScScene *scene) {
    const gboolean counts_players = scene->look.flow == SC_FLOW_PLAYERS;
    if (scene->routes->plays->simulated)
        return counts_players ? _("simulated players") : _("simulated attempts");

    return counts_players ? _("players") : _("attempts");
}

static const char *flow_title(const ScScene *scene) {
    const gboolean counts_players = scene->look.flow == SC_FLOW_PLAYERS;
    if (scene->routes->plays->simulated)
        return counts_players ? _("Simulated players:") : _("Simulated traversals:");

    return counts_players ? _("Players:") : _("Traversals:");
}

static gboolean has_supported_band(const ScScene *scene) {
    for (guint side = 0; side < scene->n_sides; side++)
        for (guint i = 0; i < scene->sides[side].bands->len; i++)
            if (g_array_index(scene->sides[side].bands, ScBand, i).is_supported)
                return TRUE;

    return FALSE;
}

static void explain_test(ScKeyWriter *writer) {
    const ScTheme *theme = writer->theme;

    if (!has_supported_band(writer->scene)) {
        sc_key_put_text(writer, "%s", _("No move differs between the groups by more than chance"));
    } else if (sc_scene_is_difference(writer->scene)) {
        sc_key_put_line(writer, 2 * writer->stroke, sc_band_color(writer->scene, theme, &(ScBand){0}));
        sc_key_put_text(writer, "%s", _("May be chance"));
    } else {
        sc_key_put(writer, (ScKey){.kind = SC_KEY_EDGED_LINE, .color = theme->flow, .size = 3 * writer->stroke});
        sc_key_put_text(writer, "%s", _("Used more by this group"));
    }

    sc_key_put_text(writer, "%s", _("(permutation test over players, corrected p ≤ 0.05)"));
    sc_key_end_entry(writer);
}

static void explain_flow(ScKeyWriter *writer) {
    static const double sign_of_side[] = {1, -1};
    const ScScene *scene = writer->scene;

    if (!sc_scene_is_difference(scene)) {
        sc_key_put_text(writer, "%s", flow_title(scene));
        explain_widths(writer, 1);

        const ScBand band = {.weight = scene->heaviest_band / 3};
        sc_key_explain_arrow(writer, 2, sc_band_color(scene, writer->theme, &band), _("Main direction"));
        return;
    }

    for (guint side = 0; side < G_N_ELEMENTS(scene->sides); side++) {
        g_autofree char *title = sc_side_title(&scene->sides[side]);
        sc_key_put_text(writer, _("More in %s, per 100 %s:"), title, difference_unit(scene));
        explain_widths(writer, sign_of_side[side]);
    }
}

static void explain_strategies(ScKeyWriter *writer) {
    const ScScene *scene = writer->scene;

    for (guint number = 1; number <= sc_scene_n_strategies(scene); number++) {
        if (!sc_strategy_is_shown(scene, number))
            continue;

        const ScBand band = {.weight = scene->heaviest_band, .strategy = number};
        g_autofree char *heading = sc_strategy_heading(scene, number);
        sc_key_put_line(writer, 3 * writer->stroke, sc_band_color(scene, writer->theme, &band));
        sc_key_put_text(writer, "%s", heading);
        sc_key_end_entry(writer);
    }

    sc_key_put_line(writer, 3 * writer->stroke,
                    sc_band_color(scene, writer->theme, &(ScBand){.weight = scene->heaviest_band}));
    sc_key_put_text(writer, "%s", _("Several strategies, or none"));
    sc_key_end_entry(writer);
}

static void explain_given_up(ScKeyWriter *writer) {
    const guint most = writer->scene->most_given_up;

    /* The least and the most. */
    sc_key_put_text(writer, "%s", _("Given up:"));
    for (guint count = 1; count <= most; count += MAX(most - 1, 1)) {
        sc_key_put_mark(writer, SC_MARK_CROSS, sc_given_up_radius(writer->scene, count, writer->stroke),
                        writer->theme->error);
        sc_key_put_text(writer, "%u", count);
    }
    sc_key_end_entry(writer);
}

char *sc_route_title(const ScRoutes *routes, guint route) {
    g_return_val_if_fail(routes != NULL && route < routes->n_routes, NULL);

    const ScAttempt *attempt = routes->routes[route].attempt;
    if (!attempt->valid)
        return g_strdup_printf(_("%s #%s (invalid: drawn up to its illegal move)"), attempt->player, attempt->name);
    if (routes->plays->simulated)
        return g_strdup_printf(_("%s #%s (simulated)"), attempt->player, attempt->name);

    return g_strdup_printf("%s #%s", attempt->player, attempt->name);
}

static void explain_filter(ScKeyWriter *writer) {
    const ScScene *scene = writer->scene;
    const ScFilter *filter = &scene->look.filter;
    g_autofree char *region = NULL;
    if (filter->passing_region)
        region = sc_region_name(scene->regions, g_ascii_strtoull(filter->passing_region, NULL, 10));

    g_autofree char *conditions = sc_filter_describe(filter, scene->routes->plays, region);
    sc_key_put_text(writer, _("Only %u of %u attempts: %s"), scene->picked->n_routes, scene->routes->n_routes,
                    conditions);
    sc_key_end_entry(writer);
}

/* In the legend, since a figure may have no note. */
void sc_key_explain_left_out(ScKeyWriter *writer) {
    if (writer->scene->included)
        explain_filter(writer);

    ScOmissions omissions = {0};
    sc_omissions_add(&omissions, writer->scene->picked);

    const guint count = omissions.invalid_attempts;
    if (count > 0)
        sc_key_put_text(writer, SC_PLURAL("%u invalid attempt left out", "%u invalid attempts left out", count), count);
    sc_key_end_entry(writer);

    const ScSide *sides = writer->scene->sides;
    if (!sides[1].flow)
        return;

    const guint rest = writer->scene->picked->n_routes - count - sides[0].flow->n_routes - sides[1].flow->n_routes;
    if (rest > 0)
        sc_key_put_text(writer, SC_PLURAL("%u attempt in neither group", "%u attempts in neither group", rest), rest);
    sc_key_end_entry(writer);
}

void sc_key_explain_routes(ScKeyWriter *writer) {
    const ScScene *scene = writer->scene;
    if (scene->heaviest_band > 0)
        explain_flow(writer);
    if (scene->heaviest_band > 0 && sc_scene_colors_strategies(scene))
        explain_strategies(writer);
    if (scene->heaviest_band > 0 && scene->sides[1].flow)
        explain_test(writer);
    if (scene->most_given_up > 0)
        explain_given_up(writer);

    if (scene->traps->len > 0) {
        sc_key_put(writer, (ScKey){.kind = SC_KEY_NUMBERED, .color = writer->theme->error});
        sc_key_put_text(writer, "%s", _("Traps"));
        sc_key_end_entry(writer);
    } else if (scene->look.traps && scene->routes) {
        sc_key_put_text(writer, "%s", _("No state is a trap beyond chance"));
        sc_key_end_entry(writer);
    }

    for (guint i = 0; i < scene->look.n_highlights; i++) {
        g_autofree char *title = sc_route_title(scene->routes, scene->look.highlights[i]);
        sc_key_put(writer, (ScKey){.kind = SC_KEY_ARROW, .number = i});
        sc_key_put_text(writer, "%s", title);
        sc_key_end_entry(writer);
    }

    if (scene->look.n_highlights > 0)
        sc_key_explain_mark(writer, SC_MARK_RING, SC_ROUTE_END_RADIUS, writer->theme->muted, _("End of a route"));

    if (scene->look.choices && scene->picked && scene->look.n_pins + scene->traps->len > 0) {
        sc_key_put_text(writer, "%s", _("Shares of the moves made on a board:"));
        sc_key_explain_arrow(writer, 2, writer->theme->final, _("best"));
        sc_key_explain_arrow(writer, 2, writer->theme->heavy_flow, _("other"));
        if (scene->n_dead > 0)
            sc_key_explain_arrow(writer, 2, writer->theme->error, _("fatal"));
    }

    /* A summary says this once, under its map. */
    if (scene->routes && scene->picked && scene->look.show != SC_SHOW_SUMMARY)
        sc_key_explain_left_out(writer);
}
