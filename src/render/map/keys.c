/* The legend of a map. */
#include "base/error.h"
#include "render/key-writer.h"
#include "render/map/parts.h"

static const char *arrows_title(const ScScene *scene) {
    if (!scene->routes)
        return _("Moves between regions:");

    return scene->routes->plays->simulated ? _("Simulated attempts that went:") : _("Attempts that went:");
}

static void explain_trends(ScKeyWriter *writer) {
    const GArray *crossings = writer->scene->traffic->crossings;
    const ScColor grey = sc_arrow_color(writer->theme, SC_ARROW_OTHER);

    guint made = 0;
    guint unknown = 0;
    for (guint i = 0; i < crossings->len; i++) {
        made += g_array_index(crossings, ScCrossing, i).made;
        unknown += g_array_index(crossings, ScCrossing, i).made_unknown;
    }

    if (unknown > 0 && unknown == made) {
        sc_key_explain_arrow(writer, 2.4, grey, _("any way"));
        return;
    }

    sc_key_explain_arrow(writer, 2.4, grey, unknown > 0 ? _("mostly nearer, or unknown") : _("mostly nearer"));
    sc_key_explain_arrow(writer, 2.4, sc_arrow_color(writer->theme, SC_ARROW_AWAY), _("mostly not"));
}

static void explain_arrows(ScKeyWriter *writer) {
    const ScScene *scene = writer->scene;
    sc_key_put_text(writer, "%s", arrows_title(scene));

    const gboolean shows_optimal = scene->traffic->way->len > 0 && !scene->look.hide_optimal;
    if (shows_optimal)
        sc_key_explain_arrow(writer, 2.4, sc_arrow_color(writer->theme, SC_ARROW_OPTIMAL), _("along an optimal way"));

    if (scene->routes)
        explain_trends(writer);
    else
        sc_key_explain_arrow(writer, 2.4, sc_arrow_color(writer->theme, SC_ARROW_OTHER),
                             shows_optimal ? _("another way") : _("any way"));

    if (scene->n_dead > 0 && scene->regions->sets_dead_apart)
        sc_key_explain_arrow(writer, 2.4, sc_arrow_color(writer->theme, SC_ARROW_FATAL), _("fatal"));
}

static void explain_groups(ScKeyWriter *writer) {
    static const char *const numerals[] = {"I", "II"};

    for (guint side = 0; side < G_N_ELEMENTS(numerals); side++) {
        g_autofree char *title = sc_side_title(&writer->scene->sides[side]);
        sc_key_put_text(writer, "%s: %s", numerals[side], title);
        sc_key_end_entry(writer);
    }

    sc_key_put_text(writer, "%s",
                    _("Cards give each group’s attempts that came there, and say “differ” beyond chance"));
    sc_key_put_text(writer, "%s", _("(permutation test over players, corrected p ≤ 0.05)"));
    sc_key_end_entry(writer);
}

static GArray *keys_of(const ScScene *scene, const ScCanvas *canvas, guint n_left_out, guint strongest_left_out) {
    ScKeyWriter writer = sc_key_writer_new(scene, canvas);
    explain_arrows(&writer);

    if (n_left_out > 0)
        sc_key_put_text(&writer,
                        SC_PLURAL("%u weak arrow (≤ %u) left out", "%u weak arrows (≤ %u) left out", n_left_out),
                        n_left_out, strongest_left_out);
    sc_key_end_entry(&writer);

    if (sc_map_worst_region(scene->traffic) >= 0 && !scene->areas.depths)
        sc_key_explain_mark(&writer, SC_MARK_SQUARE, 4.5, sc_worst_card_color(writer.theme), _("Most gave up"));

    const ScPuzzleStateFacts *facts = &scene->space->level->puzzle->state_facts;
    if (scene->regions->spans && facts->stress)
        sc_key_put_text(&writer, "%s", facts->stress_key ? _(facts->stress_key) : _("Bold pieces define a region"));
    sc_key_end_entry(&writer);

    if (scene->region_differences)
        explain_groups(&writer);
    if (scene->routes)
        sc_key_explain_left_out(&writer);

    sc_key_explain_missing_states(&writer);
    return writer.keys;
}

GArray *sc_map_keys(const ScMap *map, const ScCanvas *canvas) {
    g_return_val_if_fail(map != NULL && canvas != NULL, NULL);

    return keys_of(map->scene, canvas, map->n_left_out, map->strongest_left_out);
}

GArray *sc_map_longest_keys(const ScScene *scene, const ScCanvas *canvas) {
    const guint most = scene->routes ? scene->traffic->n_attempts : sc_graph_n_edges(scene->space->graph);
    return keys_of(scene, canvas, MAX(scene->traffic->crossings->len, 2), most);
}
