#include "core/scenes.h"
#include "render/key.h"

static char *legend_text(const ScScene *scene) {
    g_autoptr(GArray) keys = sc_scene_keys(scene, &(ScCanvas){.theme = &sc_theme_light, .text_size = 8});
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < keys->len; i++)
        if (g_array_index(keys, ScKey, i).text)
            g_string_append_printf(text, "%s ", g_array_index(keys, ScKey, i).text);
    return g_string_free(text, FALSE);
}

static void test_legend_explains_the_look(void) {
    static const struct {
        ScLook look;
        const char *words;
    } cases[] = {
        {{.color_by = "distance"}, "Moves to the goal: 26 0"},
        {{.color_by = "region"}, "regions"},
        {{.color_by = "visits"}, "Not visited"},
        {{.color_by = "betweenness"}, "Betweenness"},
        {{.show = SC_SHOW_REGIONS}, "8 regions"},
        {{.flow = SC_FLOW_TRAVERSALS}, "Simulated traversals"},
        {{.traps = TRUE}, "rap"},
        {{.n_highlights = 1}, "(simulated)"},
        {{.compare = "outcome", .difference = TRUE}, "per 100 simulated players"},
    };
    g_autoptr(ScScene) plain = scene_of(CORRIDOR_BOARD, &(ScLook){0});
    g_autofree char *plain_text = legend_text(plain);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ScScene) scene =
            sc_scene_new(&(ScSceneSource){.space = plain->space, .layout = plain->layout, .routes = plain->routes},
                         &cases[i].look, plain, NULL, NULL);
        g_autofree char *text = legend_text(scene);
        assert_contains(text, cases[i].words);
        g_assert_null(strstr(plain_text, cases[i].words));
    }
}

static void test_views(void) {
    g_autoptr(ScScene) optimal = scene_of(CORRIDOR_BOARD, &(ScLook){.show = SC_SHOW_OPTIMAL});
    g_autoptr(ScScene) visited = scene_of(CORRIDOR_BOARD, &(ScLook){.show = SC_SHOW_VISITED});
    g_autoptr(ScScene) alone = scene_of(CORRIDOR_BOARD, &(ScLook){.show = SC_SHOW_ROUTES});
    const ScAdjacency *links = &visited->space->graph->links;
    for (ScNode node = 0; node < links->n_nodes; node++) {
        gboolean near_a_visit = sc_flow_node(visited->sides[0].flow, node) != NULL;
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++)
            near_a_visit |= sc_flow_node(visited->sides[0].flow, links->to[arc]) != NULL;
        g_assert_cmpint(sc_scene_shows(visited, node), ==, near_a_visit);
        g_assert_cmpint(sc_scene_shows(optimal, node), ==, optimal->space->optimal[node]);
        if (sc_flow_node(alone->sides[0].flow, node))
            g_assert_true(sc_scene_shows(alone, node));
        else if (!alone->space->optimal[node])
            g_assert_false(sc_scene_shows(alone, node));
    }
}

static double weight_between(const ScSide *side, ScNode from, ScNode to) {
    for (guint i = 0; i < side->bands->len; i++) {
        const ScBand band = g_array_index(side->bands, ScBand, i);
        if ((band.from == from && band.to == to) || (band.from == to && band.to == from))
            return band.weight;
    }
    return 0;
}

static void test_difference_subtracts_shares(void) {
    g_autoptr(ScScene) apart = scene_of(CORRIDOR_BOARD, &(ScLook){.compare = "outcome"});
    g_autoptr(ScScene) difference = scene_of(CORRIDOR_BOARD, &(ScLook){.compare = "outcome", .difference = TRUE});
    g_assert_cmpuint(apart->n_sides, ==, 2);
    for (guint side = 0; side < 2; side++) {
        g_assert_cmpuint(apart->sides[side].bands->len, >, 0);
        for (guint i = 0; i < apart->sides[side].bands->len; i++) {
            const ScBand band = g_array_index(apart->sides[side].bands, ScBand, i);
            const double first = weight_between(&apart->sides[0], band.from, band.to) / apart->sides[0].flow->n_players;
            const double second =
                weight_between(&apart->sides[1], band.from, band.to) / apart->sides[1].flow->n_players;
            g_assert_cmpfloat_with_epsilon(weight_between(&difference->sides[0], band.from, band.to),
                                           100 * (first - second), 1e-9);
        }
    }
}

static void test_picking(void) {
    g_autoptr(ScScene) scene = scene_of(CORRIDOR_BOARD, &(ScLook){.show = SC_SHOW_OPTIMAL});
    const ScCamera camera = sc_camera_fit((ScBox){0, 0, 20000, 20000}, &scene->bounds, 10);
    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++) {
        const ScNode picked = sc_scene_pick(scene, &camera, sc_scene_spot(scene, &camera, node), 3);
        g_assert_cmpint(picked == node, ==, scene->space->optimal[node]);
    }
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/scene/legend-explains-the-look", test_legend_explains_the_look);
    g_test_add_func("/scene/views", test_views);
    g_test_add_func("/scene/difference-subtracts-shares", test_difference_subtracts_shares);
    g_test_add_func("/scene/picking", test_picking);
    return g_test_run();
}
