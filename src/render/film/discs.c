#include "render/film/discs.h"

#include <math.h>

#include "render/marks.h"

/* In text sizes. */
#define SINGLE_RADIUS 0.38
#define NUMBERED_RADIUS 0.58
#define RADIUS_PER_DOUBLING 0.085
#define JOINING_REACH 1.1

void sc_crowd_mark_draw(const ScCanvas *canvas, ScSpot at, guint count) {
    const ScTheme *theme = canvas->theme;
    if (count == 1) {
        sc_mark_draw(canvas, SC_MARK_DISC, at, SINGLE_RADIUS * canvas->text_size, theme->ink);
        return;
    }

    const double radius = (NUMBERED_RADIUS + RADIUS_PER_DOUBLING * log2(count)) * canvas->text_size;
    const ScTextStyle style = {.align_x = 0.5, .align_y = 0.5, .color = &theme->paper, .bold = TRUE};
    g_autofree char *text = g_strdup_printf("%u", count);

    sc_mark_draw(canvas, SC_MARK_DISC, at, radius, theme->ink);
    sc_canvas_text(canvas, text, at.x, at.y, &style);
}

typedef struct {
    ScSpot at;
    guint count;
} Disc;

/* A disc that would cover another's number joins it instead. */
static void add_disc(GArray *discs, Disc disc, double reach) {
    for (guint i = 0; i < discs->len; i++) {
        Disc *other = &g_array_index(discs, Disc, i);
        if (fabs(other->at.x - disc.at.x) < reach && fabs(other->at.y - disc.at.y) < reach) {
            other->count += disc.count;
            return;
        }
    }

    g_array_append_val(discs, disc);
}

void sc_crowd_marks_draw(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera, const GArray *marks,
                         guint side) {
    g_autoptr(GArray) discs = g_array_new(FALSE, FALSE, sizeof(Disc));
    for (guint i = 0; i < marks->len; i++) {
        const ScCrowdMark *mark = &g_array_index(marks, ScCrowdMark, i);
        if (mark->side != side || !sc_scene_places(scene, mark->from) || !sc_scene_places(scene, mark->to))
            continue;

        const ScSpot from = sc_scene_spot(scene, camera, mark->from);
        const ScSpot to = sc_scene_spot(scene, camera, mark->to);
        const ScSpot at = {.x = from.x + (to.x - from.x) * mark->share, .y = from.y + (to.y - from.y) * mark->share};
        if (sc_box_holds(camera->box, at))
            add_disc(discs, (Disc){.at = at, .count = mark->count}, JOINING_REACH * canvas->text_size);
    }

    /* Those that began as the largest come last, on top. */
    for (guint i = discs->len; i-- > 0;)
        sc_crowd_mark_draw(canvas, g_array_index(discs, Disc, i).at, g_array_index(discs, Disc, i).count);
}
