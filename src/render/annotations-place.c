/* Where pinned boards, traps and labels go. */
#include <math.h>

#include "render/annotations.h"
#include "render/board-card.h"
#include "render/network-parts.h"

/* In text sizes. */
#define GAP 0.9
#define WIDEST_LABEL 14.0

static gboolean is_trap(const ScScene *scene, ScNode node) {
    for (guint i = 0; i < scene->traps->len; i++)
        if (g_array_index(scene->traps, ScTrap, i).node == node)
            return TRUE;

    return FALSE;
}

static const ScCaption *moved_caption(const ScCaptions *captions, ScNode node) {
    const ScCaption *caption = sc_captions_find(captions, node);
    return caption && caption->is_moved ? caption : NULL;
}

/* The boards that were moved, or those that were not. A pinned trap has one board. */
static GArray *list_boards(const ScScene *scene, gboolean moved) {
    GArray *boards = g_array_new(FALSE, FALSE, sizeof(ScAnnotation));

    for (guint i = 0; i < scene->traps->len + scene->look.n_pins; i++) {
        ScAnnotation board = {.kind = SC_ANNOTATION_PIN};
        if (i < scene->traps->len)
            board =
                (ScAnnotation){SC_ANNOTATION_TRAP, .node = g_array_index(scene->traps, ScTrap, i).node, .rank = i + 1};
        else
            board.node = scene->look.pins[i - scene->traps->len];

        const gboolean is_repeated = board.kind == SC_ANNOTATION_PIN && is_trap(scene, board.node);
        if (!is_repeated && (moved_caption(&scene->look.pin_titles, board.node) != NULL) == moved)
            g_array_append_val(boards, board);
    }

    return boards;
}

static ScSize board_size(const ScCanvas *canvas, const ScScene *scene, const ScAnnotation *board, double width) {
    const ScBoardCard card = {.node = board->node, .rank = board->rank};
    return (ScSize){width, sc_board_card_height(canvas, scene, &card, width)};
}

/* Lines of equally many boards, from (0, 0). The pins come last, nearest to the network. Returns the height. */
static double stack_boards(const ScCanvas *canvas, const ScScene *scene, GArray *boards, double width) {
    if (boards->len == 0)
        return 0;

    const double gap = GAP * canvas->text_size;
    const guint fitting =
        MAX((guint)((width + gap) / (SC_NARROWEST_CARD * sc_board_card_width(canvas, scene) + gap)), 1);
    const guint n_lines = (boards->len + fitting - 1) / fitting;
    const guint per_line = (boards->len + n_lines - 1) / n_lines;
    const double side = fmin(sc_board_card_width(canvas, scene), (width + gap) / per_line - gap);

    double top = 0;
    double bottom = 0;
    for (guint i = 0; i < boards->len; i++) {
        ScAnnotation *board = &g_array_index(boards, ScAnnotation, i);
        if (i % per_line == 0)
            top = bottom;

        board->box = (ScBox){i % per_line * (side + gap), top, side, board_size(canvas, scene, board, side).height};
        bottom = fmax(bottom, top + board->box.height + gap);
    }

    return bottom;
}

double sc_annotations_row_height(const ScCanvas *canvas, const ScScene *scene, double width) {
    g_return_val_if_fail(canvas != NULL && scene != NULL, 0);

    g_autoptr(GArray) boards = list_boards(scene, FALSE);
    return stack_boards(canvas, scene, boards, width);
}

double sc_annotations_least_height(const ScCanvas *canvas, const ScScene *scene) {
    g_return_val_if_fail(canvas != NULL && scene != NULL, 0);

    g_autoptr(GArray) moved = list_boards(scene, TRUE);
    double height = 0;
    for (guint i = 0; i < moved->len; i++) {
        const ScAnnotation *board = &g_array_index(moved, ScAnnotation, i);
        height = fmax(height, board_size(canvas, scene, board, sc_board_card_width(canvas, scene)).height);
    }

    return height;
}

static int from_left(const void *a, const void *b) {
    const double first = ((const ScAnnotation *)a)->box.x;
    const double second = ((const ScAnnotation *)b)->box.x;
    return (first > second) - (first < second);
}

/* Each board stands as nearly above its node as its neighbours allow. A pass from the left pushes boards that overlap
 * to the right, and a pass from the right pushes back what has then left the row. */
static void spread(ScAnnotation *line, guint count, ScBox row, double gap) {
    qsort(line, count, sizeof *line, from_left);

    double free_from = row.x;
    for (guint i = 0; i < count; i++) {
        line[i].box.x = fmax(line[i].box.x, free_from);
        free_from = line[i].box.x + line[i].box.width + gap;
    }

    double free_to = row.x + row.width;
    for (guint i = count; i-- > 0;) {
        line[i].box.x = fmin(line[i].box.x, free_to - line[i].box.width);
        free_to = line[i].box.x - gap;
    }
}

static GArray *place_in_row(const ScCanvas *canvas, const ScScene *scene, ScBox row, const ScCamera *camera) {
    GArray *boards = list_boards(scene, FALSE);
    stack_boards(canvas, scene, boards, row.width);

    ScAnnotation *all = (ScAnnotation *)boards->data;
    for (guint i = 0; i < boards->len; i++) {
        /* Traps keep their order, left of the pins. */
        if (all[i].kind == SC_ANNOTATION_PIN)
            all[i].box.x = fmax(sc_scene_spot(scene, camera, all[i].node).x - all[i].box.width / 2, row.x);
        else
            all[i].box.x = row.x - (scene->traps->len + 1 - all[i].rank);
        all[i].box.y += row.y;
    }

    guint end = 0;
    for (guint first = 0; first < boards->len; first = end) {
        while (end < boards->len && all[end].box.y == all[first].box.y)
            end++;
        spread(all + first, end - first, row, GAP * canvas->text_size);
    }

    return boards;
}

/* What a user has moved stays there, as far as it is in sight. */
static ScBox moved_box(const ScCanvas *canvas, ScSpot node, const ScCaption *caption, ScSize size, ScBox sight) {
    const ScSpot middle = {node.x + caption->dx * canvas->text_size, node.y + caption->dy * canvas->text_size};
    ScBox box = sc_box_around(middle, size);

    box.x = fmax(fmin(box.x, sight.x + sight.width - box.width), sight.x);
    box.y = fmax(fmin(box.y, sight.y + sight.height - box.height), sight.y);
    return box;
}

ScTextStyle sc_label_style(const ScCanvas *canvas) {
    return (ScTextStyle){.align_x = 0.5, .align_y = 0.5, .max_width = WIDEST_LABEL * canvas->text_size};
}

static void place_label(const ScCanvas *canvas, ScSpot node, const ScCaption *caption, ScRoom *room, GArray *placed) {
    const double em = canvas->text_size;
    const ScTextStyle style = sc_label_style(canvas);
    ScSize size = sc_canvas_measure(canvas, caption->text, &style);
    size = (ScSize){size.width + 0.7 * em, size.height + 0.4 * em};

    const ScCaption above = {.dy = -1.5 - size.height / 2 / em};
    ScAnnotation label = {.kind = SC_ANNOTATION_LABEL, .node = caption->node};
    label.box = moved_box(canvas, node, caption->is_moved ? caption : &above, size, room->bounds);

    if (caption->is_moved || !sc_room_claim_near(room, &label.box, 0.5 * em, room->bounds.width))
        sc_room_take(room, label.box);
    g_array_append_val(placed, label);
}

/* Those that were moved go first, and the others keep clear of all that is placed. */
static void place_labels(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera, GArray *placed) {
    const ScCaptions *labels = &scene->look.labels;
    if (labels->count == 0)
        return;

    g_auto(ScRoom) room = sc_network_room(canvas, scene, camera);
    sc_annotations_take_room(scene, placed, camera, &room);
    for (guint i = 0; i < labels->count; i++) {
        const ScSize ring = {canvas->text_size, canvas->text_size};
        sc_room_take(&room, sc_box_around(sc_scene_spot(scene, camera, labels->items[i].node), ring));
    }

    for (guint i = 0; i < 2 * labels->count; i++) {
        const ScCaption *caption = &labels->items[i % labels->count];
        const ScSpot node = sc_scene_spot(scene, camera, caption->node);
        const gboolean is_its_turn = !caption->is_moved == (i >= labels->count);

        if (is_its_turn && caption->text && sc_box_holds(camera->box, node))
            place_label(canvas, node, caption, &room, placed);
    }
}

GArray *sc_annotations_place_labels(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera) {
    g_return_val_if_fail(canvas != NULL && scene != NULL && camera != NULL, NULL);

    GArray *placed = g_array_new(FALSE, FALSE, sizeof(ScAnnotation));
    place_labels(canvas, scene, camera, placed);
    return placed;
}

GArray *sc_annotations_place(const ScCanvas *canvas, const ScScene *scene, ScBox row, const ScCamera *camera) {
    g_return_val_if_fail(canvas != NULL && scene != NULL && camera != NULL, NULL);

    GArray *placed = place_in_row(canvas, scene, row, camera);
    g_autoptr(GArray) moved = list_boards(scene, TRUE);

    for (guint i = 0; i < moved->len; i++) {
        ScAnnotation board = g_array_index(moved, ScAnnotation, i);
        const ScSize size = board_size(canvas, scene, &board, sc_board_card_width(canvas, scene));
        board.box = moved_box(canvas, sc_scene_spot(scene, camera, board.node),
                              moved_caption(&scene->look.pin_titles, board.node), size, camera->box);
        g_array_append_val(placed, board);
    }

    place_labels(canvas, scene, camera, placed);
    return placed;
}
