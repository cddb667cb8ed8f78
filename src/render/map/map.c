#include <math.h>

#include "render/map/parts.h"
#include "render/marks.h"

/* So many placings are laid out, and the clearest is kept. */
enum { N_PLACINGS = 10 };

/* What a placing's own cost weighs against that of its lanes. */
#define PLACING_WEIGHT 14

static void clear_arrow(ScMapArrow *arrow) {
    g_clear_pointer(&arrow->corners, g_array_unref);
}

static void lay_out(const ScCanvas *canvas, ScMap *map) {
    g_autofree guint *best = g_new0(guint, map->n_cards);
    double least = INFINITY;

    for (guint seed = 0; seed < N_PLACINGS; seed++) {
        double cost = PLACING_WEIGHT * sc_map_place_cards(map, seed);
        if (cost < least)
            cost += sc_map_lay_arrows(canvas, map);

        if (cost < least) {
            least = cost;
            memcpy(best, map->cells, map->n_cards * sizeof *best);
        }
    }

    memcpy(map->cells, best, map->n_cards * sizeof *best);
    sc_map_lay_arrows(canvas, map);

    for (guint i = map->arrows->len; i-- > 0;) {
        if (!sc_map_arrow(map, i)->corners) {
            sc_map_leave_out(map, sc_map_arrow(map, i)->count);
            g_array_remove_index(map->arrows, i);
        }
    }
}

ScMap *sc_map_new(const ScCanvas *canvas, const ScScene *scene, ScSize room) {
    g_return_val_if_fail(canvas != NULL && scene != NULL && scene->traffic != NULL, NULL);

    ScMap *map = g_new(ScMap, 1);
    *map = (ScMap){
        .scene = scene,
        .grid = sc_map_plan_grid(canvas, scene, room),
        .n_cards = sc_map_count_cards(scene),
        .cells = g_new0(guint, sc_map_count_cards(scene)),
        .arrows = g_array_new(FALSE, FALSE, sizeof(ScMapArrow)),
    };
    g_array_set_clear_func(map->arrows, (GDestroyNotify)clear_arrow);

    sc_map_choose_arrows(map);
    lay_out(canvas, map);
    return map;
}

void sc_map_free(ScMap *map) {
    g_free(map->cells);
    g_array_unref(map->arrows);
    g_free(map);
}

ScSize sc_map_size(const ScMap *map) {
    g_return_val_if_fail(map != NULL, (ScSize){0});

    return sc_map_grid_size(&map->grid);
}

ScBox sc_map_card(const ScMap *map, guint region) {
    g_return_val_if_fail(map != NULL && region < map->n_cards, (ScBox){0});

    const ScBox cell = sc_map_cell(&map->grid, map->cells[region]);
    const ScSpot corner = sc_map_spot(&map->grid, cell.x, cell.y);
    return (ScBox){corner.x, corner.y, cell.width * map->grid.step.width, cell.height * map->grid.step.height};
}

static ScSpot towards(ScSpot from, ScSpot to, double distance) {
    const double share = distance / hypot(to.x - from.x, to.y - from.y);
    return (ScSpot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void trace_arrow(cairo_t *cr, const GArray *corners, double radius, ScSpot neck) {
    const ScSpot *spots = (const ScSpot *)corners->data;
    cairo_move_to(cr, spots[0].x, spots[0].y);

    for (guint i = 1; i + 1 < corners->len; i++) {
        const double to_neck = hypot(neck.x - spots[i].x, neck.y - spots[i].y);
        const ScSpot before = towards(spots[i], spots[i - 1], radius);
        const ScSpot after = towards(spots[i], spots[i + 1], fmin(radius, to_neck));

        cairo_line_to(cr, before.x, before.y);
        cairo_curve_to(cr, spots[i].x, spots[i].y, spots[i].x, spots[i].y, after.x, after.y);
    }

    cairo_line_to(cr, neck.x, neck.y);
}

/* A rim of paper shows which of two arrows goes over the other. */
static void draw_arrow(const ScCanvas *canvas, const ScMap *map, const ScMapArrow *arrow) {
    const double em = canvas->text_size;
    const double width = em * (0.1 + 0.42 * arrow->count / MAX(map->strongest, 5));
    const ScSize head = {width + 0.48 * em, 0.55 * width + 0.42 * em};
    const ScColor color = sc_arrow_color(canvas->theme, arrow->kind);

    const ScSpot before = g_array_index(arrow->corners, ScSpot, arrow->corners->len - 2);
    const ScSpot tip = towards(g_array_index(arrow->corners, ScSpot, arrow->corners->len - 1), before, 0.08 * em);
    const ScSpot neck = towards(tip, before, head.height);

    trace_arrow(canvas->cr, arrow->corners, 0.55 * em, neck);
    sc_canvas_draw_path(canvas, canvas->theme->paper, width + 0.3 * em);
    trace_arrow(canvas->cr, arrow->corners, 0.55 * em, neck);
    sc_canvas_draw_path(canvas, color, width);
    sc_mark_head(canvas, before, tip, head, color);
}

static void draw_label(const ScCanvas *canvas, const ScMapArrow *arrow) {
    const ScColor color = sc_arrow_color(canvas->theme, arrow->kind);
    const ScColor ink = sc_color_on(color);
    const ScSpot middle = sc_box_middle(arrow->label);
    g_autofree char *text = sc_arrow_label(arrow);

    sc_canvas_fill_box(canvas, arrow->label, 0.35 * canvas->text_size, color);
    sc_canvas_text(
        canvas, text, middle.x, middle.y,
        &(ScTextStyle){.align_x = 0.5, .align_y = 0.5, .color = &ink, .bold = arrow->kind == SC_ARROW_OPTIMAL});
}

void sc_map_draw(const ScCanvas *canvas, const ScMap *map, ScSpot corner) {
    g_return_if_fail(canvas != NULL && map != NULL);

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, corner.x, corner.y);

    for (guint i = map->arrows->len; i-- > 0;)
        draw_arrow(canvas, map, sc_map_arrow(map, i));
    for (guint card = 0; card < map->n_cards; card++)
        sc_card_draw(canvas, map, card);
    for (guint i = 0; i < map->arrows->len; i++)
        draw_label(canvas, sc_map_arrow(map, i));

    cairo_restore(canvas->cr);
}
