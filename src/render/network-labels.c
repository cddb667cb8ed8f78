/* The words and boards within a network: the names of areas, and from near each node’s label and then its board. Each
 * claims a box, and one that finds none is left out, so that nothing overlaps. */
#include <math.h>

#include "base/error.h"
#include "render/board.h"
#include "render/network-parts.h"

/* Gaps between nodes, in text sizes. */
#define LABEL_GAP 2.8
#define BOARD_GAP 5.0
#define CLOSEST_GAP 24.0

/* In text sizes. */
#define WIDEST_NAME 10.0
#define NAME_REACH 6.0

/* More than these would leave the words no room, and hiding one loses little. */
enum { MOST_FREE_FINALS = 16 };

static gboolean shows_labels(const ScScene *scene, double scale, double text_size) {
    return scene->node_gap * scale >= LABEL_GAP * text_size;
}

double sc_network_board_size(const ScScene *scene, double scale, double text_size) {
    g_return_val_if_fail(scene != NULL, 0);

    const double gap = scene->node_gap * scale;
    if (gap < BOARD_GAP * text_size || scene->space->level->boardless)
        return 0;

    return fmin(0.62 * gap, 9 * text_size);
}

double sc_network_close_up_room(const ScScene *scene, double scale, double text_size) {
    g_return_val_if_fail(scene != NULL, 0);

    if (!shows_labels(scene, scale, text_size))
        return 0;

    return sc_network_board_size(scene, scale, text_size) / 2 + 2 * text_size;
}

double sc_network_closest_scale(const ScScene *scene, double text_size) {
    g_return_val_if_fail(scene != NULL, 1);

    return CLOSEST_GAP * text_size / scene->node_gap;
}

/* A board hides its node's mark, so its rim takes the mark's colour. */
static ScColor rim_color(const ScScene *scene, const ScTheme *theme, ScNode node) {
    if (node == SC_START_NODE)
        return theme->start;
    if (scene->space->final[node])
        return theme->final;
    if (sc_scene_is_dead(scene, node))
        return sc_fatal_move_color(scene, theme);
    if (scene->space->optimal[node] && !scene->look.hide_optimal)
        return sc_optimal_is_band(scene) ? sc_color_mix(theme->paper, theme->final, 0.5) : theme->ink;
    if (scene->color.tones[node] != SC_PLAIN_TONE)
        return sc_scene_color(scene, theme, scene->color.tones[node]);

    return theme->paper;
}

/* One pass both claims and draws. On a canvas without a Cairo context it only claims. */
typedef struct {
    const ScCanvas *canvas;
    const ScScene *scene;
    const ScCamera *camera;
    ScRoom room;
    ScSize board; /* Of a node; 0 from too far. */
} Labeller;

static gboolean claim(Labeller *labeller, ScBox box) {
    if (!sc_room_is_free(&labeller->room, box))
        return FALSE;

    sc_room_take(&labeller->room, box);
    return TRUE;
}

static void put_board(const Labeller *labeller, ScNode node, ScBox box) {
    const ScCanvas *canvas = labeller->canvas;
    const ScSpace *space = labeller->scene->space;
    const double stroke = sc_canvas_stroke(canvas);
    if (!canvas->cr)
        return;

    g_auto(ScBoard) board = sc_board_in_brief(space->level, sc_space_state(space, node));
    sc_canvas_fill_box(canvas, box, 4 * stroke, rim_color(labeller->scene, canvas->theme, node));
    sc_board_draw(canvas, &board, sc_box_inset(box, 2 * stroke));
}

/* The label hangs from `top`, centred. */
static void put_label(Labeller *labeller, ScNode node, ScSpot top) {
    const ScCanvas *canvas = labeller->canvas;
    const ScSpace *space = labeller->scene->space;
    const double stroke = sc_canvas_stroke(canvas);
    g_autoptr(GString) label = g_string_new(NULL);
    space->level->puzzle->notation.label_state(space->level, sc_space_state(space, node), label);

    const ScTextStyle style = {.align_x = 0.5, .color = &canvas->theme->muted, .halo = TRUE};
    const ScSize size = sc_canvas_measure(canvas, label->str, &style);
    const ScBox plate = {top.x - size.width / 2 - stroke, top.y, size.width + 2 * stroke, size.height};
    if (!claim(labeller, plate) || !canvas->cr)
        return;

    /* A halo lets thick routes through between the letters. From farther out, a plate would hide nodes. */
    if (labeller->board.width > 0)
        sc_canvas_fill_box(canvas, plate, 2 * stroke, canvas->theme->paper);
    sc_canvas_text(canvas, label->str, top.x, top.y, &style);
}

static void put_node(Labeller *labeller, ScNode node) {
    if (sc_scene_is_in_tuft(labeller->scene, node))
        return;

    const ScSpot at = sc_scene_spot(labeller->scene, labeller->camera, node);
    const double stroke = sc_canvas_stroke(labeller->canvas);
    double reach = node == SC_START_NODE ? SC_START_RADIUS * stroke : 4 * stroke;

    const ScBox board = sc_box_around(at, labeller->board);
    if (board.width > 0 && claim(labeller, board)) {
        put_board(labeller, node, board);
        reach = board.height / 2;
    }

    /* Among routes, a state's board says enough. */
    if (!sc_scene_has_flow(labeller->scene) || labeller->scene->space->level->boardless || labeller->canvas->on_screen)
        put_label(labeller, node, (ScSpot){at.x, at.y + reach + stroke});
}

static void put_close_ups(Labeller *labeller) {
    const ScScene *scene = labeller->scene;
    const double em = labeller->canvas->text_size;
    if (!shows_labels(scene, labeller->camera->scale, em))
        return;

    g_auto(ScBoard) board = sc_board_in_brief(scene->space->level, scene->space->level->start);
    const ScSize proportions = sc_board_proportions(&board);
    const double side = sc_network_board_size(scene, labeller->camera->scale, em);
    labeller->board = (ScSize){side * proportions.width, side * proportions.height};

    /* Where room is short, the optimal states get it. */
    const ScBounds sight = sc_camera_bounds(labeller->camera, 6 * em);
    g_autoptr(GArray) nodes = sc_scene_find(scene, &sight);
    for (guint i = 0; i < nodes->len; i++)
        if (scene->space->optimal[g_array_index(nodes, ScNode, i)])
            put_node(labeller, g_array_index(nodes, ScNode, i));

    for (guint i = 0; i < nodes->len; i++)
        if (!scene->space->optimal[g_array_index(nodes, ScNode, i)])
            put_node(labeller, g_array_index(nodes, ScNode, i));
}

static void put_area_name(Labeller *labeller, guint region) {
    const ScCanvas *canvas = labeller->canvas;
    const double em = canvas->text_size;
    ScPoint heart;
    if (!sc_area_heart(labeller->scene, region, &heart))
        return;

    g_autofree char *name = sc_region_name(labeller->scene->regions, region);
    g_autofree char *lines = sc_keep_facts_whole(name);
    const ScTextStyle style = {.align_x = 0.5, .align_y = 0.5, .max_width = WIDEST_NAME * em};
    const ScSize size = sc_canvas_measure(canvas, lines, &style);

    ScBox plate = sc_box_inset(sc_box_around(sc_camera_project(labeller->camera, heart), size), -0.25 * em);
    if (!sc_room_claim_near(&labeller->room, &plate, 0.5 * em, NAME_REACH * em) || !canvas->cr)
        return;

    sc_canvas_fill_box(canvas, plate, 0.4 * em, sc_theme_category(canvas->theme, region));
    sc_canvas_fill_box(canvas, sc_box_inset(plate, 0.08 * em), 0.32 * em, sc_area_color(canvas->theme, region));
    sc_canvas_text(canvas, lines, sc_box_middle(plate).x, sc_box_middle(plate).y, &style);
}

char *sc_narrows_text(const ScScene *scene) {
    return g_strdup_printf(_("%u of %u got this\nnear the goal"), scene->narrows.reached, scene->narrows.n_attempts);
}

/* The words stand beside the solution, and not on it. */
static void put_narrows(Labeller *labeller) {
    const ScScene *scene = labeller->scene;
    const ScCanvas *canvas = labeller->canvas;
    const double em = canvas->text_size;
    const ScSpot from = sc_scene_spot(scene, labeller->camera, scene->narrows.from);
    const ScSpot to = sc_scene_spot(scene, labeller->camera, scene->narrows.to);
    const ScSpot middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    if (!sc_box_holds(labeller->room.bounds, middle))
        return;

    for (guint i = 0; i + 1 < scene->solution->len; i++)
        sc_room_take_line(&labeller->room,
                          sc_scene_spot(scene, labeller->camera, g_array_index(scene->solution, ScNode, i)),
                          sc_scene_spot(scene, labeller->camera, g_array_index(scene->solution, ScNode, i + 1)));

    g_autofree char *text = sc_narrows_text(scene);
    const ScTextStyle style = {.align_x = 0.5, .align_y = 0.5, .bold = TRUE, .color = &canvas->theme->final};
    const ScSize size = sc_canvas_measure(canvas, text, &style);

    ScBox plate = sc_box_inset(sc_box_around((ScSpot){middle.x, middle.y - 2.2 * em}, size), -0.2 * em);
    if (!sc_room_claim_near(&labeller->room, &plate, 0.5 * em, NAME_REACH * em))
        return;

    const ScSpot nearest = {CLAMP(middle.x, plate.x, plate.x + plate.width),
                            CLAMP(middle.y, plate.y, plate.y + plate.height)};
    sc_room_take_line(&labeller->room, nearest, middle);
    if (!canvas->cr)
        return;

    sc_canvas_line(canvas, nearest.x, nearest.y, middle.x, middle.y, canvas->theme->final, 0.08 * em);
    sc_canvas_fill_box(canvas, plate, 0.3 * em, canvas->theme->paper);
    sc_canvas_text(canvas, text, sc_box_middle(plate).x, sc_box_middle(plate).y, &style);
}

static void keep_free(Labeller *labeller, ScNode node, double strokes) {
    const double side = 2 * strokes * sc_canvas_stroke(labeller->canvas);
    sc_room_take(&labeller->room,
                 sc_box_around(sc_scene_spot(labeller->scene, labeller->camera, node), (ScSize){side, side}));
}

static void keep_finals_free(Labeller *labeller) {
    const ScScene *scene = labeller->scene;
    keep_free(labeller, g_array_index(scene->solution, ScNode, scene->solution->len - 1), SC_FINAL_RADIUS);

    guint count = 0;
    for (guint i = 0; i < scene->optimal_nodes->len && count < MOST_FREE_FINALS; i++) {
        const ScNode node = g_array_index(scene->optimal_nodes, ScNode, i);
        if (scene->space->final[node]) {
            keep_free(labeller, node, SC_FINAL_RADIUS);
            count++;
        }
    }
}

static void keep_landmarks_free(Labeller *labeller) {
    const ScScene *scene = labeller->scene;
    keep_free(labeller, SC_START_NODE, SC_START_RADIUS);

    for (guint i = 0; i < scene->traps->len; i++)
        keep_free(labeller, g_array_index(scene->traps, ScTrap, i).node, SC_FINAL_RADIUS);
    for (guint i = 0; i < scene->look.n_pins; i++)
        keep_free(labeller, scene->look.pins[i], SC_START_RADIUS);
    if (scene->solution)
        keep_finals_free(labeller);
}

static ScRoom put_all(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera) {
    ScBox inside = camera->box;
    inside.height -= sc_network_axis_height(scene, canvas->text_size);
    Labeller labeller = {.canvas = canvas, .scene = scene, .camera = camera, .room = sc_room_new(inside)};

    /* In a figure nothing may be cut off. On a screen the rest is a drag away. */
    if (canvas->on_screen)
        labeller.room.bounds = sc_box_inset(inside, -CLOSEST_GAP * canvas->text_size);
    put_close_ups(&labeller);
    labeller.room.bounds = inside;

    keep_landmarks_free(&labeller);
    if (scene->narrows.n_attempts > 0 && labeller.board.width == 0)
        put_narrows(&labeller);
    for (guint region = 0; scene->areas.depths && region < scene->regions->count; region++)
        put_area_name(&labeller, region);

    return labeller.room;
}

void sc_draw_labels(const ScNetworkDrawing *drawing) {
    ScRoom room = put_all(drawing->canvas, drawing->scene, drawing->camera);
    sc_room_clear(&room);
}

ScRoom sc_network_room(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera) {
    ScCanvas measuring = *canvas;
    measuring.cr = NULL;
    return put_all(&measuring, scene, camera);
}
