/* The regions' areas under a network, traced from their grids by marching squares. */
#include <math.h>

#include "render/network-parts.h"

enum { N_CORNERS = 4 };

static const float *depths_of(const ScAreas *areas, guint region) {
    return areas->depths + (gsize)region * areas->columns * areas->rows;
}

static ScPoint point_at(const ScAreas *areas, double column, double row) {
    return (ScPoint){(float)(areas->corner.x + column * areas->cell), (float)(areas->corner.y + row * areas->cell)};
}

ScColor sc_area_color(const ScTheme *theme, guint region) {
    return sc_color_mix(theme->paper, sc_theme_category(theme, region), 0.24);
}

gboolean sc_area_heart(const ScScene *scene, guint region, ScPoint *heart) {
    const ScAreas *areas = &scene->areas;
    const float *depths = depths_of(areas, region);

    guint deepest = 0;
    for (guint i = 1; i < areas->columns * areas->rows; i++)
        if (depths[i] > depths[deepest])
            deepest = i;

    const guint row = deepest / areas->columns;
    *heart = point_at(areas, deepest % areas->columns, row);
    return depths[deepest] > 0;
}

typedef struct {
    cairo_t *cr;
    const ScAreas *areas;
    const ScCamera *camera;
    const float *depths;
} Tracer;

/* Kept near the box, since Cairo's coordinates would wrap round at deep zoom. */
static void trace_point(const Tracer *tracer, double column, double row) {
    const ScSpot spot = sc_camera_project(tracer->camera, point_at(tracer->areas, column, row));
    const ScBox far = sc_box_inset(tracer->camera->box, -10 * tracer->camera->box.width);

    cairo_line_to(tracer->cr, CLAMP(spot.x, far.x, far.x + far.width), CLAMP(spot.y, far.y, far.y + far.height));
}

static gboolean is_inside(const Tracer *tracer, guint column, guint row) {
    const float *top = tracer->depths + (gsize)row * tracer->areas->columns + column;
    const float *bottom = top + tracer->areas->columns;

    return top[0] > 0 && top[1] > 0 && bottom[0] > 0 && bottom[1] > 0;
}

/* The part of the cells from `left` to `right` that lies inside. Several cells must lie wholly inside. */
static void trace_cells(const Tracer *tracer, guint left, guint right, guint row) {
    const guint columns[N_CORNERS] = {left, right, right, left};
    const guint rows[N_CORNERS] = {row, row, row + 1, row + 1};
    cairo_new_sub_path(tracer->cr);

    for (guint corner = 0; corner < N_CORNERS; corner++) {
        const guint next = (corner + 1) % N_CORNERS;
        const double here = tracer->depths[rows[corner] * tracer->areas->columns + columns[corner]];
        const double there = tracer->depths[rows[next] * tracer->areas->columns + columns[next]];
        if (here > 0)
            trace_point(tracer, columns[corner], rows[corner]);

        if ((here > 0) != (there > 0)) {
            const double share = here / (here - there);
            trace_point(tracer, columns[corner] + share * ((double)columns[next] - columns[corner]),
                        rows[corner] + share * ((double)rows[next] - rows[corner]));
        }
    }
}

static void trace_area(const Tracer *tracer) {
    for (guint row = 0; row + 1 < tracer->areas->rows; row++) {
        guint right = 0;

        for (guint left = 0; left + 1 < tracer->areas->columns; left = right) {
            right = left + 1;
            while (right + 1 < tracer->areas->columns && is_inside(tracer, left, row) && is_inside(tracer, right, row))
                right++;
            trace_cells(tracer, left, right, row);
        }
    }
}

void sc_draw_areas(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera) {
    for (guint region = 0; scene->areas.depths && region < scene->regions->count; region++) {
        const Tracer tracer = {
            .cr = canvas->cr,
            .areas = &scene->areas,
            .camera = camera,
            .depths = depths_of(&scene->areas, region),
        };

        trace_area(&tracer);
        sc_canvas_color(canvas, sc_area_color(canvas->theme, region));
        cairo_fill(canvas->cr);
    }
}
