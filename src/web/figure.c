#include "web/figure.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "render/key.h"
#include "render/level-title.h"
#include "render/strategy-panel.h"
#include "study/prepared-panel.h"
#include "web/data.h"
#include "web/figure-parts.h"
#include "web/world.h"

/* In the list of distances. */
enum { DEAD_END = -1, UNKNOWN_DISTANCE = -2 };

/* The scenes are shallow copies, with the players' names and the states that the page shows. */
typedef struct {
    ScScene scene, map;
    ScNetworkPanel network;
    ScHeldStates held;
    gboolean opens_with_map;
} Figure;

gboolean sc_is_web_figure(const char *path) {
    return path && g_ascii_strcasecmp(sc_file_extension(path), "html") == 0;
}

/* Which states are held */

static void mark_nodes(guint8 *marks, const ScNode *nodes, guint count) {
    for (guint i = 0; i < count; i++)
        if (nodes[i] != SC_NO_NODE)
            marks[nodes[i]] = TRUE;
}

/* Where even the optimal states are too many, one solution stands for them. */
static guint8 *mark_part(const ScScene *scene, guint32 most_states) {
    const ScSpace *space = scene->space;
    guint8 *marks = g_new0(guint8, sc_space_n_nodes(space));
    marks[SC_START_NODE] = TRUE;

    if (scene->optimal_nodes->len <= most_states)
        mark_nodes(marks, (const ScNode *)scene->optimal_nodes->data, scene->optimal_nodes->len);

    g_autoptr(GArray) solution = scene->solution ? g_array_ref(scene->solution) : sc_space_solve(space, SC_START_NODE);
    if (solution)
        mark_nodes(marks, (const ScNode *)solution->data, solution->len);

    for (guint i = 0; scene->picked && i < scene->picked->n_routes; i++)
        mark_nodes(marks, scene->picked->routes[i].nodes, scene->picked->routes[i].attempt->n_moves + 1);

    mark_nodes(marks, scene->look.pins, scene->look.n_pins);
    for (guint i = 0; i < scene->look.labels.count; i++)
        marks[scene->look.labels.items[i].node] = TRUE;

    return marks;
}

/* Hides from the scene what is not marked. It then borrows both `marks` and `optimal`. */
static void show_only(ScScene *scene, guint8 *marks, GArray *optimal) {
    scene->n_shown = 0;
    scene->n_dead_shown = 0;
    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++) {
        marks[node] = marks[node] && sc_scene_shows(scene, node);
        scene->n_shown += marks[node];
        scene->n_dead_shown += marks[node] && sc_scene_is_dead(scene, node);
    }

    for (guint i = 0; i < scene->optimal_nodes->len; i++)
        if (marks[g_array_index(scene->optimal_nodes, ScNode, i)])
            g_array_append_val(optimal, g_array_index(scene->optimal_nodes, ScNode, i));

    scene->shown = marks;
    scene->optimal_nodes = optimal;
}

/* NULL marks all. */
static void hold(ScHeldStates *held, const ScSpace *space, const guint8 *marks) {
    for (ScNode node = 0; node < sc_space_n_nodes(space); node++) {
        held->numbers[node] = -1;
        if (marks && !marks[node])
            continue;

        held->numbers[node] = (gint32)held->nodes->len;
        g_array_append_val(held->nodes, node);
    }
}

/* The data */

static gboolean put_states(GString *out, const Figure *figure, const ScJob *job, GError **error) {
    const ScSpace *space = figure->scene.space;
    const GArray *nodes = figure->held.nodes;
    g_auto(ScStateSet) states = {.words = space->states.words};
    if (!sc_state_set_reserve(&states, nodes->len))
        return sc_fail(error, SC_ERROR_LIMIT, N_("there is not enough memory for the page"));

    sc_web_open(out, "distances", '[');
    for (guint i = 0; i < nodes->len; i++) {
        const ScNode node = g_array_index(nodes, ScNode, i);
        sc_state_set_add(&states, sc_space_state(space, node));

        if (sc_distance_is_finite(space->to_goal[node]))
            sc_web_put_int(out, NULL, space->to_goal[node]);
        else
            sc_web_put_int(out, NULL, sc_space_is_dead(space, node) ? DEAD_END : UNKNOWN_DISTANCE);
    }
    sc_web_close(out, ']');

    return sc_web_put_world(out, "world", &(ScWorld){.level = space->level, .states = &states}, job, error);
}

/* It is left open. */
static void open_walk(GString *out, const Figure *figure, const char *title, const ScNode *nodes, guint count) {
    sc_web_open(out, NULL, '{');
    sc_web_put_text(out, "title", title);

    sc_web_open(out, "states", '[');
    for (guint i = 0; i < count && sc_held_number(&figure->held, nodes[i]) >= 0; i++)
        sc_web_put_int(out, NULL, sc_held_number(&figure->held, nodes[i]));
    sc_web_close(out, ']');
}

static void put_solution(GString *out, const Figure *figure) {
    const ScScene *scene = &figure->scene;
    g_autoptr(GArray) nodes =
        scene->solution ? g_array_ref(scene->solution) : sc_space_solve(scene->space, SC_START_NODE);

    sc_web_open(out, "solutions", '[');
    if (nodes) {
        open_walk(out, figure, _("A shortest solution"), (const ScNode *)nodes->data, nodes->len);
        sc_web_close(out, '}');
    }
    sc_web_close(out, ']');
}

static void put_attempts(GString *out, const Figure *figure) {
    const ScScene *scene = &figure->scene;

    sc_web_open(out, "attempts", '[');
    for (guint i = 0; scene->routes && i < scene->routes->n_routes; i++) {
        const ScRoute *route = &scene->routes->routes[i];
        const guint moves = route->attempt->n_moves;
        if (scene->included && !scene->included[i])
            continue;

        g_autofree char *name = sc_route_title(scene->routes, i);
        g_autofree char *length = g_strdup_printf(SC_PLURAL("%u move", "%u moves", moves), moves);
        const char *ending = route->attempt->ending == SC_ENDING_SOLVED ? _("solved") : _("not solved");
        g_autofree char *title = g_strdup_printf("%s: %s, %s", name, length, ending);

        open_walk(out, figure, title, route->nodes, moves + 1);
        sc_web_put_int(out, "strategy", scene->strategies->of_route[i]);
        sc_web_close(out, '}');
    }
    sc_web_close(out, ']');
}

static void put_strategies(GString *out, const Figure *figure) {
    const ScScene *scene = &figure->scene;
    guint numbers[SC_MAX_STRATEGIES];
    const guint count = sc_strategies_list_shown(scene, numbers);

    sc_web_open(out, "strategies", '[');
    for (guint i = 0; i < count; i++) {
        const GArray *path = sc_strategy_get(scene->strategies, numbers[i])->path;
        g_autofree char *title = sc_strategy_heading(scene, numbers[i]);
        g_autofree char *way = sc_strategy_way(scene->strategies, numbers[i], figure->map.regions, " ");

        open_walk(out, figure, title, (const ScNode *)path->data, path->len);
        sc_web_put_int(out, "strategy", numbers[i]);
        sc_web_put_text(out, "way", way);
        sc_web_close(out, '}');
    }
    sc_web_close(out, ']');
}

static void put_words(GString *out) {
    const char *const words[][2] = {
        {"map", _("Map")},
        {"board", _("Board")},
        {"start", _("Start")},
        {"play", _("Play")},
        {"pause", _("Pause")},
        {"step", _("Move")},
        {"zoomIn", _("Zoom In")},
        {"zoomOut", _("Zoom Out")},
        {"fit", _("Fit")},
        {"pick", _("Pick a route to play")},
        {"strategies", _("Strategies")},
        {"attempts", _("Attempts")},
        {"moves", _("Moves from here")},
        {"state", _("State %u")},
        {"goal", _("Goal")},
        {"dead", _("Dead end")},
        {"distance", _("Moves to the goal")},
        {"network", _("The network of states. Arrow keys pan, + and − zoom, and Enter picks the state in the middle.")},
    };

    sc_web_open(out, "words", '{');
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        sc_web_put_text(out, words[i][0], words[i][1]);
    sc_web_close(out, '}');
}

static void put_notes(GString *out, const Figure *figure) {
    const guint32 n_nodes = sc_space_n_nodes(figure->scene.space);
    g_autofree char *note = figure->network.hide_note ? g_strdup("") : sc_scene_describe(&figure->scene);
    g_autofree char *part = NULL;
    if (figure->held.nodes->len < n_nodes)
        part = g_strdup_printf(_("This page holds only %u of the %u states: visited and optimal ones."),
                               figure->held.nodes->len, n_nodes);

    g_autofree char *title = sc_level_title(figure->scene.space->level);
    sc_web_put_text(out, "title", title);
    sc_web_put_text(out, "note", note);
    sc_web_put_text(out, "part", part);
    sc_web_put_flag(out, "opensWithMap", figure->opens_with_map);
}

/* The page */

/* The policy names the one script and the one style by their digests. */
static char *digest_of(const char *text) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize length = sizeof digest;

    g_checksum_update(checksum, (const guchar *)text, -1);
    g_checksum_get_digest(checksum, digest, &length);
    return g_base64_encode(digest, length);
}

/* Every picture repeats the outlines of its letters, further apart than gzip looks back. So the JSON is cut into a list
 * of pieces, in which a repeated one is the number of its first place. */
static char *pack_in_pieces(const GString *json) {
    g_auto(GStrv) pieces = g_regex_split_simple("( d=\\\\\"[^\"]{40,}\")", json->str, G_REGEX_RAW, 0);
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) list = g_string_new(NULL);

    sc_web_open(list, NULL, '[');
    for (guint i = 0; pieces[i]; i++) {
        const gboolean is_outline = i % 2 == 1;
        const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, pieces[i]));
        if (place > 0)
            sc_web_put_int(list, NULL, place);
        else
            sc_web_put_text(list, NULL, pieces[i]);

        if (is_outline && place == 0)
            g_hash_table_insert(places, pieces[i], GUINT_TO_POINTER(i));
    }
    sc_web_close(list, ']');
    return sc_web_pack(list);
}

static gboolean save_page(const GString *json, const char *path, GError **error) {
    g_autofree char *packed = pack_in_pieces(json);
    g_autofree char *style = g_strconcat(sc_web_resource("common.css"), sc_web_resource("figure.css"), NULL);
    g_autofree char *script = g_strconcat(sc_web_resource("common.js"), sc_web_resource("world.js"),
                                          sc_web_resource("board.js"), sc_web_resource("figure-paint.js"),
                                          sc_web_resource("figure-network.js"), sc_web_resource("figure.js"), NULL);
    g_autofree char *style_digest = digest_of(style);
    g_autofree char *script_digest = digest_of(script);

    const char *const places[][2] = {
        {"@STYLE_DIGEST@", style_digest},
        {"@SCRIPT_DIGEST@", script_digest},
        {"@STYLE@", style},
        {"@SCRIPT@", script},
        {"@DATA@", packed},
    };
    g_autoptr(GString) page = g_string_new(sc_web_resource("figure.html"));
    for (guint i = 0; i < G_N_ELEMENTS(places); i++)
        g_string_replace(page, places[i][0], places[i][1], 1);

    return sc_file_write(path, page->str, page->len, error);
}

static gboolean save_figure(Figure *figure, guint32 most_states, const char *path, const ScJob *job, GError **error) {
    g_auto(ScEnglish) english = sc_english();

    const ScSpace *space = figure->scene.space;
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(ScNode));
    g_autoptr(GArray) optimal = g_array_new(FALSE, FALSE, sizeof(ScNode));
    g_autofree gint32 *numbers = g_new(gint32, sc_space_n_nodes(space));
    g_autofree guint8 *marks = sc_space_n_nodes(space) > most_states ? mark_part(&figure->scene, most_states) : NULL;

    figure->held = (ScHeldStates){.nodes = nodes, .numbers = numbers};
    hold(&figure->held, space, marks);
    if (marks)
        show_only(&figure->scene, marks, optimal);

    g_autoptr(GString) json = g_string_new(NULL);
    sc_web_open(json, NULL, '{');
    if (!put_states(json, figure, job, error))
        return FALSE;

    put_words(json);
    put_notes(json, figure);
    put_solution(json, figure);
    put_attempts(json, figure);
    put_strategies(json, figure);
    sc_web_put_network(json, &figure->network, &figure->held);
    sc_web_put_pictures(json, &figure->scene, &figure->map, &figure->held);
    sc_web_close(json, '}');

    return save_page(json, path, error);
}

static ScScene *scene_showing(ScScene *scene, ScShow show, const ScJob *job, GError **error) {
    if (scene->look.show == show)
        return sc_scene_ref(scene);

    const ScSceneSource source = {
        .space = scene->space,
        .layout = scene->layout,
        .routes = scene->routes,
        .values = scene->values,
    };
    ScLook look = scene->look;
    look.show = show;
    return sc_scene_new(&source, &look, scene, job, error);
}

gboolean sc_web_figure_save(const ScNetworkPanel *network, const ScWebFigureOptions *options, const char *path,
                            const ScJob *job, GError **error) {
    g_return_val_if_fail(network != NULL && network->scene != NULL && options != NULL && path != NULL, FALSE);

    const ScShow show = network->scene->look.show;
    g_autoptr(ScScene) scene = scene_showing(network->scene, show == SC_SHOW_MAP ? SC_SHOW_ALL : show, job, error);
    if (!scene)
        return FALSE;

    g_autoptr(ScScene) map =
        options->map ? sc_scene_ref(options->map) : scene_showing(network->scene, SC_SHOW_MAP, job, error);
    g_auto(ScDisguise) disguise = {0};
    if (!map || (!options->real_ids && !sc_disguise_init(&disguise, scene->routes, error)))
        return FALSE;

    Figure figure = {
        .scene = sc_disguise_scene(&disguise, scene),
        .map = sc_disguise_scene(&disguise, map),
        .network = *network,
        .opens_with_map = show == SC_SHOW_MAP,
    };
    figure.network.scene = &figure.scene;
    if (!figure.scene.strategies)
        figure.scene.strategies = map->strategies;

    g_autoptr(ScStrategies) found = NULL;
    if (scene->routes && !figure.scene.strategies) {
        found = sc_strategies_new(scene->routes, job, error);
        if (!found)
            return FALSE;
        figure.scene.strategies = found;
    }

    return save_figure(&figure, options->most_states ? options->most_states : SC_MOST_STATES_IN_PAGE, path, job, error);
}

gboolean sc_web_figure_check_panels(const GPtrArray *prepared, GError **error) {
    g_return_val_if_fail(prepared != NULL, FALSE);

    if (prepared->len != 1 || !((const ScPreparedPanel *)prepared->pdata[0])->network.scene)
        return sc_fail(error, SC_ERROR_USAGE, N_("an html figure shows one level’s network, and no other panel"));
    return TRUE;
}

gboolean sc_web_figure_save_panels(const GPtrArray *prepared, gboolean real_ids, const char *path, const ScJob *job,
                                   GError **error) {
    if (!sc_web_figure_check_panels(prepared, error))
        return FALSE;

    const ScPreparedPanel *panel = prepared->pdata[0];
    return sc_web_figure_save(&panel->network, &(ScWebFigureOptions){.real_ids = real_ids}, path, job, error);
}
