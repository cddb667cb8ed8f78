/* The strategies on a page: a finding, a grid of cards, a legend and a note. */
#include "render/strategy-panel.h"

#include <math.h>

#include "base/error.h"
#include "render/key.h"
#include "render/level-title.h"
#include "render/map/panels.h"
#include "render/network.h"

/* In text sizes. */
#define LINE_GAP 0.25
#define CARD_GAP 1.2
#define LEAST_CARD_WIDTH 17

enum { MOST_COLUMNS = 3 };

gboolean sc_strategy_is_shown(const ScScene *scene, guint number) {
    g_return_val_if_fail(scene != NULL && number >= 1, FALSE);

    for (guint i = 0; scene->strategies && i < scene->routes->n_routes; i++)
        if (scene->strategies->of_route[i] == number && (!scene->included || scene->included[i]))
            return TRUE;

    return FALSE;
}

guint sc_strategies_list_shown(const ScScene *scene, guint numbers[SC_MAX_STRATEGIES]) {
    g_return_val_if_fail(scene != NULL && numbers != NULL, 0);

    guint count = 0;
    for (guint number = 1; number <= sc_scene_n_strategies(scene); number++)
        if (sc_strategy_is_shown(scene, number))
            numbers[count++] = number;

    return count;
}

char *sc_strategy_heading(const ScScene *scene, guint number) {
    g_return_val_if_fail(scene != NULL && number >= 1 && number <= sc_scene_n_strategies(scene), NULL);

    guint attempts = 0;
    guint solved = 0;
    for (guint i = 0; i < scene->routes->n_routes; i++) {
        if (scene->strategies->of_route[i] != number || (scene->included && !scene->included[i]))
            continue;

        attempts++;
        solved += scene->routes->routes[i].attempt->ending == SC_ENDING_SOLVED;
    }

    return sc_strategy_title(number, attempts, solved);
}

char *sc_strategy_typical_title(const ScScene *scene, guint number) {
    g_return_val_if_fail(scene != NULL && number >= 1 && number <= sc_scene_n_strategies(scene), NULL);

    const guint route = sc_strategy_get(scene->strategies, number)->typical;
    const guint moves = scene->routes->routes[route].attempt->n_moves;
    g_autofree char *name = sc_route_title(scene->routes, route);

    return g_strdup_printf(SC_PLURAL("Typical: %s, %u move", "Typical: %s, %u moves", moves), name, moves);
}

char *sc_scene_strategies_finding(const ScScene *scene) {
    g_return_val_if_fail(scene != NULL, NULL);

    if (!scene->strategies)
        return g_strdup(_("Strategies need attempts at this level."));
    return sc_strategies_finding(scene->strategies, scene->included);
}

/* Like all that follow, it returns its height, and only measures on a canvas without a Cairo context. */
static double put_text(const ScCanvas *canvas, const char *text, ScSpot corner, const ScTextStyle *style) {
    if (canvas->cr)
        sc_canvas_text(canvas, text, corner.x, corner.y, style);

    return sc_canvas_measure(canvas, text, style).height + LINE_GAP * canvas->text_size;
}

static double put_heading(const ScCanvas *canvas, const ScScene *scene, guint number, ScSpot corner, double width) {
    g_autofree char *heading = sc_strategy_heading(scene, number);
    return put_text(canvas, heading, corner, &(ScTextStyle){.bold = TRUE, .max_width = width});
}

static double put_network(const ScCanvas *canvas, const ScScene *scene, guint number, ScSpot corner, double width) {
    const ScBounds *bounds = &scene->bounds;
    const double margins = 2 * sc_network_margin(scene, canvas->text_size);
    const double shape = fmin((bounds->bottom - bounds->top) / (bounds->right - bounds->left), 0.8);
    const ScBox box = {.x = corner.x, .y = corner.y, .width = width, .height = (width - margins) * shape + margins};

    if (canvas->cr) {
        const ScCamera camera = sc_strategy_camera(scene, box, canvas->text_size);
        sc_strategy_draw(canvas, scene, number, &camera);
    }

    return box.height;
}

static double put_words(const ScCanvas *canvas, const ScScene *scene, guint number, ScSpot corner, double width) {
    g_autofree char *way = sc_strategy_way(scene->strategies, number, scene->regions, "\n");
    g_autofree char *typical = sc_strategy_typical_title(scene, number);

    const double height = put_text(canvas, way, corner, &(ScTextStyle){.max_width = width});
    corner.y += height;
    return height +
           put_text(canvas, typical, corner, &(ScTextStyle){.color = &canvas->theme->muted, .max_width = width});
}

/* Four stand two by two, and not three and one. */
static guint count_columns(guint n_cards, double width, double text_size) {
    const guint fitting = CLAMP((guint)(width / (LEAST_CARD_WIDTH * text_size)), 1, MOST_COLUMNS);
    const guint n_rows = (n_cards + fitting - 1) / fitting;
    return (n_cards + n_rows - 1) / n_rows;
}

static double put_cards(const ScCanvas *canvas, const ScScene *scene, ScSpot corner, double width) {
    static double (*const parts[])(const ScCanvas *, const ScScene *, guint, ScSpot, double) = {put_heading,
                                                                                                put_network, put_words};
    guint numbers[SC_MAX_STRATEGIES] = {0};
    const guint count = sc_strategies_list_shown(scene, numbers);
    if (count == 0)
        return 0;

    const guint n_columns = count_columns(count, width, canvas->text_size);
    const double gap = CARD_GAP * canvas->text_size;
    const double pitch = (width + gap) / n_columns;
    double y = corner.y + gap / 3;

    /* The same part of each card of a row begins at the same height. */
    for (guint first = 0; first < count; first += n_columns) {
        for (guint part = 0; part < G_N_ELEMENTS(parts); part++) {
            double tallest = 0;
            for (guint i = first; i < MIN(first + n_columns, count); i++) {
                const ScSpot at = {corner.x + (i - first) * pitch, y};
                tallest = fmax(tallest, parts[part](canvas, scene, numbers[i], at, pitch - gap));
            }
            y += tallest;
        }
        y += gap / 2;
    }

    return y - corner.y;
}

static double put_all(const ScCanvas *canvas, const ScNetworkPanel *panel, ScBox box) {
    const ScScene *scene = panel->scene;
    g_autofree char *finding = sc_scene_strategies_finding(scene);
    g_autofree char *title = sc_level_title(scene->space->level);
    g_autofree char *headline = g_strdup_printf("%s: %s", title, finding);
    ScSpot corner = {box.x, box.y};

    corner.y += put_text(canvas, headline, corner, &(ScTextStyle){.bold = TRUE, .max_width = box.width});
    corner.y += put_cards(canvas, scene, corner, box.width);

    if (canvas->cr)
        sc_keys_draw(scene, canvas, corner.x, corner.y, box.width);
    corner.y += sc_keys_height(scene, canvas, box.width) + LINE_GAP * canvas->text_size;

    corner.y += sc_put_note(canvas, panel, corner, box.width);
    return corner.y - box.y;
}

static double panel_height(const ScCanvas *canvas, double width, gconstpointer panel) {
    ScCanvas measuring = *canvas;
    measuring.cr = NULL;
    return put_all(&measuring, panel, (ScBox){.width = width});
}

static void draw_panel(const ScCanvas *canvas, ScBox box, gconstpointer panel) {
    put_all(canvas, panel, box);
}

ScPanel sc_strategies_panel(const ScNetworkPanel *panel) {
    return (ScPanel){.height = panel_height, .draw = draw_panel, .data = panel, .least_height = panel_height};
}
