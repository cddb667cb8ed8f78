#include "render/annotations.h"

#include <math.h>

#include "render/board-card.h"
#include "render/network-parts.h"

/* In strokes. */
#define RING_RADIUS 5.0

/* In text sizes. */
#define BADGE_REACH 12.0

/* A trap is tied to its board by its number. */
static gboolean find_leader(const ScScene *scene, const ScAnnotation *annotation, const ScCamera *camera, ScSpot *from,
                            ScSpot *to) {
    const ScBox box = annotation->box;
    *to = sc_scene_spot(scene, camera, annotation->node);
    *from = (ScSpot){CLAMP(to->x, box.x + box.width / 4, box.x + box.width * 3 / 4),
                     CLAMP(to->y, box.y, box.y + box.height)};
    if (from->y == to->y)
        from->x = CLAMP(to->x, box.x, box.x + box.width);

    return annotation->kind != SC_ANNOTATION_TRAP && sc_box_holds(camera->box, *to) && !sc_box_holds(box, *to);
}

void sc_annotations_take_room(const ScScene *scene, const GArray *annotations, const ScCamera *camera, ScRoom *room) {
    for (guint i = 0; i < annotations->len; i++) {
        const ScAnnotation *annotation = &g_array_index(annotations, ScAnnotation, i);
        ScSpot from;
        ScSpot to;

        sc_room_take(room, annotation->box);
        if (find_leader(scene, annotation, camera, &from, &to))
            sc_room_take_line(room, from, to);
    }
}

/* A line that passes behind all words and boards, so that it strikes out none. */
static void draw_behind(const ScCanvas *canvas, const ScRoom *room, ScSpot from, ScSpot to, ScColor color) {
    const ScBox all = {fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)};
    const ScBox outside = sc_box_inset(all, -canvas->text_size);
    cairo_save(canvas->cr);
    cairo_set_fill_rule(canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);

    for (guint i = 0; i < room->boxes->len; i++) {
        const ScBox box = g_array_index(room->boxes, ScBox, i);
        if (!sc_boxes_overlap(box, outside))
            continue;

        cairo_rectangle(canvas->cr, outside.x, outside.y, outside.width, outside.height);
        cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
        cairo_clip(canvas->cr);
    }

    sc_canvas_line(canvas, from.x, from.y, to.x, to.y, color, 0.8 * sc_canvas_stroke(canvas));
    cairo_restore(canvas->cr);
}

static gboolean shows_boards(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera) {
    return sc_network_board_size(scene, camera->scale, canvas->text_size) > 0;
}

/* It ends at a ring round the node, or at the node's board. */
static void draw_leader(const ScCanvas *canvas, const ScScene *scene, const ScAnnotation *annotation,
                        const ScCamera *camera, const ScRoom *room) {
    const double radius = RING_RADIUS * sc_canvas_stroke(canvas);
    ScSpot from;
    ScSpot to;
    if (!find_leader(scene, annotation, camera, &from, &to))
        return;

    const double share = fmax(1 - radius / hypot(to.x - from.x, to.y - from.y), 0);
    const ScSpot end = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
    draw_behind(canvas, room, from, end, canvas->theme->muted);

    if (!shows_boards(canvas, scene, camera) && sc_box_holds(sc_box_inset(camera->box, 1.1 * radius), to)) {
        cairo_arc(canvas->cr, to.x, to.y, radius, 0, 2 * G_PI);
        sc_canvas_draw_path(canvas, canvas->theme->muted, 0.8 * sc_canvas_stroke(canvas));
    }
}

/* Every number is placed before any line is drawn, so that no line runs through one. */
static void draw_badges(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera, ScRoom *room) {
    const double em = canvas->text_size;
    const ScSize size = {2.4 * SC_NUMBERED_RADIUS * em, 2.4 * SC_NUMBERED_RADIUS * em};
    const ScColor color = canvas->theme->error;
    g_autofree ScBox *badges = g_new0(ScBox, scene->traps->len);

    for (guint i = 0; i < scene->traps->len; i++) {
        const ScNode node = g_array_index(scene->traps, ScTrap, i).node;
        const ScSpot trap = sc_scene_spot(scene, camera, node);
        ScBox badge = sc_box_around((ScSpot){trap.x, trap.y - 1.7 * em}, size);

        if (sc_scene_shows(scene, node) && sc_box_holds(room->bounds, trap) &&
            sc_room_claim_near(room, &badge, 0.4 * em, BADGE_REACH * em)) {
            badges[i] = badge;
            sc_room_take_line(room, trap, sc_box_middle(badge));
        }
    }

    for (guint i = 0; i < scene->traps->len; i++) {
        const ScSpot trap = sc_scene_spot(scene, camera, g_array_index(scene->traps, ScTrap, i).node);
        if (badges[i].width == 0)
            continue;

        g_autofree char *rank = g_strdup_printf("%u", i + 1);
        draw_behind(canvas, room, trap, sc_box_middle(badges[i]), color);
        if (!shows_boards(canvas, scene, camera) && g_array_index(scene->traps, ScTrap, i).node != SC_START_NODE)
            sc_mark_draw(canvas, SC_MARK_DISC, trap, 2.6 * sc_canvas_stroke(canvas), color);
        sc_mark_numbered(canvas, sc_box_middle(badges[i]), rank, color);
    }
}

static void draw_label(const ScCanvas *canvas, const char *text, ScBox box) {
    const ScTextStyle style = sc_label_style(canvas);
    const double stroke = sc_canvas_stroke(canvas);

    sc_canvas_fill_box(canvas, box, 3 * stroke, canvas->theme->muted);
    sc_canvas_fill_box(canvas, sc_box_inset(box, 0.6 * stroke), 2.4 * stroke, canvas->theme->paper);
    sc_canvas_text(canvas, text, sc_box_middle(box).x, sc_box_middle(box).y, &style);
}

void sc_annotations_draw(const ScCanvas *canvas, const ScScene *scene, const GArray *annotations,
                         const ScCamera *camera) {
    g_return_if_fail(canvas != NULL && scene != NULL && annotations != NULL && camera != NULL);

    if (annotations->len == 0 && scene->traps->len == 0)
        return;

    g_auto(ScRoom) room = sc_network_room(canvas, scene, camera);
    sc_annotations_take_room(scene, annotations, camera, &room);
    for (guint i = 0; i < annotations->len; i++)
        draw_leader(canvas, scene, &g_array_index(annotations, ScAnnotation, i), camera, &room);
    draw_badges(canvas, scene, camera, &room);

    for (guint i = 0; i < annotations->len; i++) {
        const ScAnnotation *annotation = &g_array_index(annotations, ScAnnotation, i);
        const ScBoardCard card = {.node = annotation->node, .rank = annotation->rank};

        if (annotation->kind == SC_ANNOTATION_LABEL)
            draw_label(canvas, sc_captions_find(&scene->look.labels, annotation->node)->text, annotation->box);
        else
            sc_board_card_draw(canvas, scene, &card, annotation->box);
    }
}
