/* What the legend of a scene says. */
#include <math.h>

#include "base/error.h"
#include "render/key.h"
#include "render/network-parts.h"
#include "route/omissions.h"

/* More states than this blend into a shaded mass. */
#define MOST_DISTINCT_STATES 50000

typedef struct {
    const ScScene *scene;
    const ScTheme *theme;
    double stroke;
    GArray *keys;
    gboolean in_entry;
} Writer;

static void put(Writer *writer, ScKey key) {
    key.begins_entry = !writer->in_entry;
    writer->in_entry = TRUE;
    g_array_append_val(writer->keys, key);
}

static void put_mark(Writer *writer, ScMark mark, double radius, ScColor color) {
    put(writer, (ScKey){.kind = SC_KEY_MARK, .color = color, .size = radius, .mark = mark});
}

static void put_line(Writer *writer, double width, ScColor color) {
    put(writer, (ScKey){.kind = SC_KEY_LINE, .color = color, .size = width});
}

G_GNUC_PRINTF(2, 3) static void put_text(Writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put(writer, (ScKey){.kind = SC_KEY_TEXT, .color = writer->theme->ink, .text = g_strdup_vprintf(format, arguments)});
    va_end(arguments);
}

static void end_entry(Writer *writer) {
    writer->in_entry = FALSE;
}

static void explain_mark(Writer *writer, ScMark mark, double strokes, ScColor color, const char *meaning) {
    put_mark(writer, mark, strokes * writer->stroke, color);
    put_text(writer, "%s", meaning);
    end_entry(writer);
}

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

static const char *plain_meaning(const ScScene *scene) {
    if (sc_quantity_named(scene->look.color_by) == SC_QUANTITY_VISITS)
        return _("Not visited");
    if (sc_quantity_named(scene->look.color_by) == SC_QUANTITY_DISTANCE)
        return sc_space_is_whole(scene->space) ? _("No way to the goal") : _("Distance unknown");
    if (scene->n_shown > MOST_DISTINCT_STATES)
        return _("States, darker where dense");

    return _("State");
}

static void explain_states(Writer *writer) {
    const ScScene *scene = writer->scene;
    const ScTheme *theme = writer->theme;
    const gboolean folded = sc_scene_is_folded(scene);

    explain_mark(writer, SC_MARK_TRIANGLE, 5.5, theme->start, _("Start"));
    if (scene->space->n_finals > 0)
        explain_mark(writer, SC_MARK_SQUARE, SC_FINAL_RADIUS, theme->final,
                     folded ? _("Has final states") : _("Final state"));

    if (scene->optimal_nodes->len > 1) {
        put(writer, (ScKey){.kind = SC_KEY_LINE, .color = theme->ink, .size = 0.8 * writer->stroke, .number = !folded});
        put_text(writer, "%s", _("Optimal paths"));
        end_entry(writer);
    }

    if (scene->has_plain && !(folded && sc_quantity_named(scene->look.color_by) == SC_QUANTITY_NONE))
        explain_mark(writer, SC_MARK_DISC, 2.2, sc_scene_color(scene, theme, SC_PLAIN_TONE), plain_meaning(scene));

    if (!folded && scene->n_shown > 1) {
        put_line(writer, 0.7 * writer->stroke, sc_color_mix(theme->paper, theme->node, 0.55));
        put_text(writer, "%s", _("Move"));
        end_entry(writer);
    }

    if (scene->bottlenecks->len > 0)
        explain_mark(writer, SC_MARK_DIAMOND, SC_BOTTLENECK_RADIUS, theme->ink, _("Bottleneck"));
}

static void explain_region_sizes(Writer *writer) {
    const ScScene *scene = writer->scene;
    const Samples sizes = choose_samples(scene->folding.largest / 3.0);

    put_text(writer, "%s", _("States in a region:"));
    for (guint i = 0; i < sizes.count; i++) {
        put_mark(writer, SC_MARK_DISC, sc_region_radius(scene, sizes.values[i], writer->stroke), writer->theme->node);
        put_text(writer, "%.0f", sizes.values[i]);
    }
    end_entry(writer);
}

static void explain_region_links(Writer *writer) {
    const GArray *links = writer->scene->folding.links;
    if (links->len == 0)
        return;

    const Samples moves = choose_samples(g_array_index(links, ScBand, links->len - 1).weight);
    put_text(writer, "%s", _("Moves between regions:"));
    for (guint i = 0; i < moves.count; i++) {
        put_line(writer, sc_region_link_width(writer->scene, moves.values[i], writer->stroke), writer->theme->faint);
        put_text(writer, "%.0f", moves.values[i]);
    }
    end_entry(writer);
}

static void explain_region_colors(Writer *writer) {
    const guint32 n_regions = writer->scene->structure.n_regions;
    put(writer, (ScKey){.kind = SC_KEY_TONES, .number = MIN(n_regions, SC_N_CATEGORIES)});

    if (n_regions > SC_N_CATEGORIES)
        put_text(writer, _("%u regions (colours repeat)"), n_regions);
    else
        put_text(writer, SC_PLURAL("%u region", "%u regions", n_regions), n_regions);
    end_entry(writer);
}

static void explain_ramp(Writer *writer) {
    const ScScene *scene = writer->scene;
    const char *const titles[] = {
        [SC_QUANTITY_DISTANCE] = _("Moves to the goal:"),
        [SC_QUANTITY_VISITS] = _("Visits (log scale):"),
        [SC_QUANTITY_BETWEENNESS] = _("Betweenness:"),
    };

    put_text(writer, "%s %.0f", titles[sc_quantity_named(scene->look.color_by)], scene->least_value);
    put(writer, (ScKey){.kind = SC_KEY_TONES, .number = SC_N_TONES - 1});
    put_text(writer, "%.0f", scene->most_value);
    end_entry(writer);
}

static void explain_tones(Writer *writer) {
    if (isnan(writer->scene->least_value))
        return;

    if (sc_quantity_named(writer->scene->look.color_by) == SC_QUANTITY_REGION)
        explain_region_colors(writer);
    else
        explain_ramp(writer);
}

static void explain_widths(Writer *writer, double sign) {
    const ScScene *scene = writer->scene;
    const Samples weights = choose_samples(scene->heaviest_band);

    for (guint i = 0; i < weights.count; i++) {
        const double weight = weights.values[i];
        put_line(writer, sc_band_width(scene, weight, writer->stroke),
                 sc_band_color(scene, writer->theme, sign * weight));
        put_text(writer, "%.0f", weight);
    }
    end_entry(writer);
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

static void explain_flow(Writer *writer) {
    static const double sign_of_side[] = {1, -1};
    const ScScene *scene = writer->scene;

    if (!sc_scene_is_difference(scene)) {
        put_text(writer, "%s", flow_title(scene));
        explain_widths(writer, 1);
        return;
    }

    for (guint side = 0; side < G_N_ELEMENTS(scene->sides); side++) {
        put_text(writer, _("More in “%s”, per 100 %s:"), _(scene->sides[side].title), difference_unit(scene));
        explain_widths(writer, sign_of_side[side]);
    }
}

static void explain_given_up(Writer *writer) {
    const guint most = writer->scene->most_given_up;

    /* The least and the most. */
    put_text(writer, "%s", _("Attempts given up:"));
    for (guint count = 1; count <= most; count += MAX(most - 1, 1)) {
        put_mark(writer, SC_MARK_CROSS, sc_given_up_radius(writer->scene, count, writer->stroke), writer->theme->error);
        put_text(writer, "%u", count);
    }
    end_entry(writer);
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

/* In the legend, since a figure may have no note. */
static void explain_left_out(Writer *writer) {
    ScOmissions omissions = {0};
    sc_omissions_add(&omissions, writer->scene->routes);

    const guint count = omissions.invalid_attempts;
    if (count > 0)
        put_text(writer, SC_PLURAL("%u invalid attempt left out", "%u invalid attempts left out", count), count);
    end_entry(writer);

    const ScSide *sides = writer->scene->sides;
    if (!sides[1].flow)
        return;

    const guint rest = writer->scene->routes->n_routes - count - sides[0].flow->n_routes - sides[1].flow->n_routes;
    if (rest > 0)
        put_text(writer, SC_PLURAL("%u attempt in neither group", "%u attempts in neither group", rest), rest);
    end_entry(writer);
}

static void explain_routes(Writer *writer) {
    const ScScene *scene = writer->scene;
    if (scene->heaviest_band > 0)
        explain_flow(writer);
    if (scene->most_given_up > 0)
        explain_given_up(writer);

    if (scene->traps->len > 0) {
        put(writer, (ScKey){.kind = SC_KEY_NUMBERED, .color = writer->theme->error});
        put_text(writer, "%s", _("Traps, by rank"));
        end_entry(writer);
    }

    for (guint i = 0; i < scene->look.n_highlights; i++) {
        g_autofree char *title = sc_route_title(scene->routes, scene->look.highlights[i]);
        put(writer, (ScKey){.kind = SC_KEY_ARROW, .number = i});
        put_text(writer, "%s", title);
        end_entry(writer);
    }

    if (scene->look.n_highlights > 0)
        explain_mark(writer, SC_MARK_RING, SC_ROUTE_END_RADIUS, writer->theme->muted, _("End of a route"));
    if (scene->routes)
        explain_left_out(writer);
}

static void clear_key(ScKey *key) {
    g_free(key->text);
}

static Writer writer_new(const ScScene *scene, const ScCanvas *canvas) {
    const Writer writer = {
        .scene = scene,
        .theme = canvas->theme,
        .stroke = sc_canvas_stroke(canvas),
        .keys = g_array_new(FALSE, FALSE, sizeof(ScKey)),
    };

    g_array_set_clear_func(writer.keys, (GDestroyNotify)clear_key);
    return writer;
}

static void explain_board(Writer *writer, const ScBoard *board) {
    for (guint i = 0; board->legend && i < board->legend->len; i++) {
        const ScShape *sample = &g_array_index(board->legend, ScShape, i);
        put(writer, (ScKey){.kind = SC_KEY_SHAPE, .number = sample->tone, .shape = sample->kind});
        put_text(writer, "%s", sample->label);
        end_entry(writer);
    }
}

GArray *sc_board_keys(const ScBoard *board, const ScCanvas *canvas) {
    g_return_val_if_fail(board != NULL && canvas != NULL, NULL);

    Writer writer = writer_new(NULL, canvas);
    explain_board(&writer, board);
    return writer.keys;
}

static void explain_missing_states(Writer *writer) {
    const ScSpace *space = writer->scene->space;

    if (space->truncated) {
        char *warning = g_strdup_printf(_("Truncated at %u states"), sc_space_n_nodes(space));
        put(writer, (ScKey){.kind = SC_KEY_TEXT, .color = writer->theme->error, .text = warning});
        end_entry(writer);
    }

    if (!space->level->partial)
        return;

    if (sc_space_is_sample(space))
        put_text(writer, "%s", _("Partial: states passed, and those proposed next"));
    else
        put_text(writer, "%s", _("Partial: only what was observed"));
}

GArray *sc_scene_keys(const ScScene *scene, const ScCanvas *canvas) {
    g_return_val_if_fail(scene != NULL && canvas != NULL, NULL);

    Writer writer = writer_new(scene, canvas);
    explain_states(&writer);
    if (sc_scene_is_folded(scene)) {
        explain_region_sizes(&writer);
        explain_region_links(&writer);
    }

    explain_tones(&writer);
    explain_routes(&writer);

    if (scene->look.n_pins > 0 && !canvas->on_screen) {
        const ScLevel *level = scene->space->level;
        g_auto(ScBoard) board = level->puzzle->board.describe(level, level->start);
        explain_board(&writer, &board);
    }

    explain_missing_states(&writer);
    return writer.keys;
}
