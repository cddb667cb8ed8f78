/* What the legend of a network says of its states. */
#include <math.h>

#include "base/error.h"
#include "render/key-writer.h"
#include "render/network-parts.h"

/* More states than this blend into a shaded mass. */
#define MOST_DISTINCT_STATES 50000

static const char *plain_meaning(const ScScene *scene) {
    const ScQuantity color = scene->color.quantity;

    if (color == SC_QUANTITY_VISITS || color == SC_QUANTITY_SOLVED)
        return _("Not visited");
    if (color == SC_QUANTITY_DISTANCE)
        return sc_space_is_whole(scene->space) ? _("No way to the goal") : _("Distance unknown");
    if (color != SC_QUANTITY_NONE && !scene->color.moves)
        return _("No value");
    if (scene->n_shown > MOST_DISTINCT_STATES)
        return _("States, darker where dense");

    return _("State");
}

static void explain_optimal(ScKeyWriter *writer) {
    const ScTheme *theme = writer->theme;

    if (sc_optimal_is_band(writer->scene)) {
        const ScKey band = {.kind = SC_KEY_LINE, .color = sc_optimal_band_color(theme), .size = 7 * writer->stroke};
        sc_key_put(writer, band);
        sc_key_put_text(writer, "%s", _("Optimal paths"));
        sc_key_explain_arrow(writer, SC_SOLUTION_WIDTH, theme->final, _("one of them"));
        return;
    }

    sc_key_put(writer, (ScKey){.kind = SC_KEY_LINE, .color = theme->ink, .size = 0.8 * writer->stroke, .number = 1});
    sc_key_put_text(writer, "%s", _("Optimal paths"));
    sc_key_end_entry(writer);
}

static void explain_states(ScKeyWriter *writer) {
    const ScScene *scene = writer->scene;
    const ScTheme *theme = writer->theme;

    sc_key_explain_mark(writer, SC_MARK_TRIANGLE, 5.5, theme->start, _("Start"));
    if (scene->space->n_finals > 0)
        sc_key_explain_mark(writer, SC_MARK_SQUARE, SC_FINAL_RADIUS, theme->final, _("Final state"));
    if (scene->optimal_nodes->len > 1)
        explain_optimal(writer);

    /* A summary is short of room, and its heading says what the dots are. */
    const gboolean is_brief = scene->look.show == SC_SHOW_SUMMARY && scene->color.quantity == SC_QUANTITY_NONE;
    if (scene->color.has_plain && !is_brief)
        sc_key_explain_mark(writer, SC_MARK_DISC, 2.2, sc_scene_color(scene, theme, SC_PLAIN_TONE),
                            plain_meaning(scene));

    if (scene->n_shown > 1 && !is_brief) {
        sc_key_put_line(writer, 0.7 * writer->stroke, sc_color_mix(theme->paper, theme->node, 0.55));
        sc_key_put_text(writer, "%s", _("Move"));
        sc_key_end_entry(writer);
    }

    if (scene->bottlenecks->len > 0)
        sc_key_explain_mark(writer, SC_MARK_DIAMOND, SC_BOTTLENECK_RADIUS, theme->ink, _("Bottleneck"));
}

static guint32 count_fatal_moves(const ScSpace *space) {
    const ScAdjacency *arcs = &space->graph->arcs;
    guint32 count = 0;

    for (ScNode node = 0; node < arcs->n_nodes; node++)
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
            count += sc_space_is_fatal(space, node, arcs->to[arc]);
    return count;
}

static void explain_dead_ends(ScKeyWriter *writer) {
    const ScScene *scene = writer->scene;
    const ScSpace *space = scene->space;
    const ScTheme *theme = writer->theme;
    const gboolean is_brief = scene->look.show == SC_SHOW_SUMMARY;

    sc_key_put_mark(writer, SC_MARK_DISC, 2.2 * writer->stroke, sc_dead_state_color(scene, theme));
    if (is_brief)
        sc_key_put_text(writer, "%s", _("Dead end"));
    else if (space->level->conventions.folds_dead)
        sc_key_put_text(writer, _("Folded dead end (%u of %u states)"), scene->n_dead, sc_space_n_nodes(space));
    else
        sc_key_put_text(writer, _("Dead end (%u of %u states)"), scene->n_dead, sc_space_n_nodes(space));
    sc_key_end_entry(writer);

    const gboolean has_fatal_bands = sc_scene_has_flow(scene) && sc_bands_show_dead_ends(scene);
    if (has_fatal_bands)
        sc_key_explain_arrow(writer, 2, theme->error, is_brief ? _("Fatal move") : _("Fatal move made"));
    if (has_fatal_bands && is_brief)
        return;

    g_autofree char *fatal = g_strdup_printf(_("Fatal move (%u)"), count_fatal_moves(space));
    sc_key_explain_arrow(writer, 0.7, sc_fatal_move_color(scene, theme), fatal);
    sc_key_explain_arrow(writer, 0.7, sc_direction_color(scene, theme), _("One-way move"));

    if (scene->has_tufts && !space->level->conventions.folds_dead) {
        sc_key_put_text(writer, "%s", _("Moves within dead ends are left out"));
        sc_key_end_entry(writer);
    }
}

static void explain_regions(ScKeyWriter *writer) {
    const guint count = writer->scene->regions->count;

    if (writer->scene->color.quantity == SC_QUANTITY_REGION)
        sc_key_put(writer, (ScKey){.kind = SC_KEY_TONES, .number = MIN(count, SC_N_CATEGORIES)});
    if (count > SC_N_CATEGORIES)
        sc_key_put_text(writer, _("%u regions (colours repeat)"), count);
    else
        sc_key_put_text(writer, SC_PLURAL("%u region", "%u regions", count), count);

    sc_key_put_text(writer, "%s", _("(each area is where its states are the most)"));
    sc_key_end_entry(writer);
}

static void put_title(ScKeyWriter *writer, const ScScale *scale) {
    const char *const titles[] = {
        [SC_QUANTITY_DISTANCE] = _("Moves to the goal"),
        [SC_QUANTITY_VISITS] = _("Visits (log scale)"),
        [SC_QUANTITY_BETWEENNESS] = _("Betweenness"),
        [SC_QUANTITY_TIME] = _("Median thinking time in seconds (log scale)"),
        [SC_QUANTITY_SOLVED] = _("Attempts later solved, %"),
        [SC_QUANTITY_AWAY] = _("Moves away from the goal, %"),
        [SC_QUANTITY_COLUMN] = scale->name,
    };

    if (isnan(scale->least))
        sc_key_put_text(writer, _("%s: no values"), titles[scale->quantity]);
    else
        sc_key_put_text(writer, "%s:", titles[scale->quantity]);
}

/* With a point under any locale, like all numbers in a figure, and with the digits that tell the scale's ends apart. */
static void put_number(ScKeyWriter *writer, const ScScale *scale, double value) {
    enum { LEAST_DIGITS = 3, MOST_DIGITS = 15 };

    const double size = fmax(fabs(scale->least), fabs(scale->most));
    const double needed = scale->most > scale->least ? ceil(log10(size / (scale->most - scale->least))) + 1 : 0;
    const double whole_digits = fabs(value) < 1e9 ? floor(log10(fabs(value) + 0.5)) + 1 : 0;
    g_autofree char *format =
        g_strdup_printf("%%.%dg", (int)CLAMP(fmax(needed, whole_digits), LEAST_DIGITS, MOST_DIGITS));
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    sc_key_put_text(writer, "%s", g_ascii_formatd(text, sizeof text, format, value));
}

static void put_size(ScKeyWriter *writer, double value) {
    const ScScale *scale = &writer->scene->size;
    const guint tone = sc_scale_tone(scale, value);

    if (scale->moves)
        sc_key_put_line(writer, sc_sized_width(tone, writer->stroke), writer->theme->muted);
    else
        sc_key_put_mark(writer, SC_MARK_DISC, sc_sized_radius(tone, writer->stroke), writer->theme->muted);
    put_number(writer, scale, value);
}

static void explain_scale(ScKeyWriter *writer, const ScScale *scale) {
    if (scale->quantity == SC_QUANTITY_NONE || scale->quantity == SC_QUANTITY_REGION)
        return;

    put_title(writer, scale);
    if (!isnan(scale->least) && scale == &writer->scene->size) {
        put_size(writer, scale->least);
        put_size(writer, scale->most);
    } else if (!isnan(scale->least)) {
        put_number(writer, scale, scale->least);
        sc_key_put(writer, (ScKey){.kind = SC_KEY_TONES, .number = SC_N_TONES - 1});
        put_number(writer, scale, scale->most);
    }

    sc_key_end_entry(writer);
}

static void explain_board(ScKeyWriter *writer, const ScBoard *board) {
    for (guint i = 0; board->legend && i < board->legend->len; i++) {
        const ScShape *sample = &g_array_index(board->legend, ScShape, i);
        sc_key_put(writer, (ScKey){.kind = SC_KEY_SHAPE, .number = sample->tone, .shape = sample->kind});
        sc_key_put_text(writer, "%s", sample->label);
        sc_key_end_entry(writer);
    }
}

GArray *sc_board_keys(const ScBoard *board, const ScCanvas *canvas) {
    g_return_val_if_fail(board != NULL && canvas != NULL, NULL);

    ScKeyWriter writer = sc_key_writer_new(NULL, canvas);
    explain_board(&writer, board);
    return writer.keys;
}

void sc_key_explain_missing_states(ScKeyWriter *writer) {
    const ScSpace *space = writer->scene->space;

    if (space->truncated) {
        char *warning = g_strdup_printf(_("Truncated at %u states"), sc_space_n_nodes(space));
        sc_key_put(writer, (ScKey){.kind = SC_KEY_TEXT, .color = writer->theme->error, .text = warning});
        sc_key_end_entry(writer);
    }

    if (!space->level->partial)
        return;

    if (sc_space_is_sample(space))
        sc_key_put_text(writer, "%s", _("Partial: states passed, and those proposed next"));
    else
        sc_key_put_text(writer, "%s", _("Partial: only what was observed"));
}

GArray *sc_scene_keys(const ScScene *scene, const ScCanvas *canvas) {
    g_return_val_if_fail(scene != NULL && canvas != NULL, NULL);

    ScKeyWriter writer = sc_key_writer_new(scene, canvas);
    if (scene->look.show == SC_SHOW_STRATEGIES) {
        sc_key_explain_small_networks(&writer);
        return writer.keys;
    }

    explain_states(&writer);
    if (scene->n_dead_shown > 0)
        explain_dead_ends(&writer);
    else if (sc_scene_shows_directions(scene))
        sc_key_explain_arrow(&writer, 0.7, sc_direction_color(scene, writer.theme), _("One-way move"));
    if (scene->areas.depths)
        explain_regions(&writer);

    explain_scale(&writer, &scene->color);
    explain_scale(&writer, &scene->size);
    sc_key_explain_routes(&writer);

    const gboolean has_boards = scene->look.n_pins > 0 || scene->traps->len > 0 || scene->look.show == SC_SHOW_SUMMARY;
    if (has_boards && !canvas->on_screen) {
        const ScLevel *level = scene->space->level;
        g_auto(ScBoard) board = level->puzzle->board.describe(level, level->start);
        explain_board(&writer, &board);
    }

    if (scene->look.show != SC_SHOW_SUMMARY)
        sc_key_explain_missing_states(&writer);
    return writer.keys;
}

void sc_board_explain_only_tokens(const ScBoard *board) {
    g_return_if_fail(board != NULL);

    for (guint i = board->legend ? board->legend->len : 0; i-- > 0;)
        if (g_array_index(board->legend, ScShape, i).kind != SC_SHAPE_TOKEN)
            g_array_remove_index(board->legend, i);
}
