/* The regions of a network overlap in the plane. Each point goes to the region whose states lie thickest round it. */
#include <math.h>

#include "render/scene-parts.h"

enum { CELLS_ALONG = 96, BLUR_PASSES = 3 };

/* How far a state's influence reaches, as a share of the layout's extent: at least, and at most. */
#define LEAST_REACH 0.016
#define MOST_REACH 0.05

/* There is no area where the density is below these shares of a lone state's peak, or of the highest. */
#define SHARE_OF_LONE 0.5
#define SHARE_OF_HIGHEST 0.06

/* A running mean along one line of a grid. */
static void blur_line(float *line, gsize stride, int length, int radius, float *scratch) {
    for (int i = 0; i < length; i++)
        scratch[i] = line[i * stride];

    for (int i = 0; i < length; i++) {
        float sum = 0;
        for (int near = MAX(i - radius, 0); near <= MIN(i + radius, length - 1); near++)
            sum += scratch[near];
        line[i * stride] = sum / (float)(2 * radius + 1);
    }
}

/* Three running means come close to a Gaussian. */
static void blur(const ScAreas *areas, float *grid, int radius) {
    g_autofree float *scratch = g_new0(float, MAX(areas->columns, areas->rows));

    for (guint pass = 0; pass < BLUR_PASSES; pass++) {
        for (gsize row = 0; row < areas->rows; row++)
            blur_line(grid + row * areas->columns, 1, (int)areas->columns, radius, scratch);
        for (gsize column = 0; column < areas->columns; column++)
            blur_line(grid + column, areas->columns, (int)areas->rows, radius, scratch);
    }
}

/* The logarithm keeps borders smooth where a crowd meets a few states. */
static void turn_into_depths(const ScAreas *areas, guint n_regions, float faintest) {
    const gsize size = (gsize)areas->columns * areas->rows;

    for (gsize point = 0; point < size; point++) {
        float first = faintest;
        float second = faintest;
        for (guint region = 0; region < n_regions; region++) {
            const float density = areas->depths[region * size + point];
            second = MAX(second, MIN(first, density));
            first = MAX(first, density);
        }

        for (guint region = 0; region < n_regions; region++) {
            float *density = &areas->depths[region * size + point];
            const float rival = *density == first ? second : first;
            *density = logf((*density + faintest) / (rival + faintest));
        }
    }
}

void sc_scene_find_areas(ScScene *scene) {
    const ScBounds *bounds = &scene->bounds;
    const double extent = fmax(bounds->right - bounds->left, bounds->bottom - bounds->top);
    const double reach = CLAMP(0.5 * scene->node_gap / extent, LEAST_REACH, MOST_REACH);
    const int radius = (int)lround(reach * CELLS_ALONG);
    const int margin = BLUR_PASSES * radius + 1;

    ScAreas *areas = &scene->areas;
    areas->cell = extent / CELLS_ALONG;
    areas->corner =
        (ScPoint){(float)(bounds->left - margin * areas->cell), (float)(bounds->top - margin * areas->cell)};
    areas->columns = (guint)((bounds->right - bounds->left) / areas->cell) + 2 * margin + 2;
    areas->rows = (guint)((bounds->bottom - bounds->top) / areas->cell) + 2 * margin + 2;

    const gsize size = (gsize)areas->columns * areas->rows;
    areas->depths = g_new0(float, size * scene->regions->count);
    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++) {
        if (!sc_scene_shows(scene, node) || sc_scene_is_in_tuft(scene, node))
            continue;

        const gsize column = lround((scene->layout->points[node].x - areas->corner.x) / areas->cell);
        const gsize row = lround((scene->layout->points[node].y - areas->corner.y) / areas->cell);
        areas->depths[scene->regions->region_of[node] * size + row * areas->columns + column]++;
    }

    for (guint region = 0; region < scene->regions->count; region++)
        blur(areas, areas->depths + region * size, radius);

    float highest = 0;
    for (gsize i = 0; i < size * scene->regions->count; i++)
        highest = MAX(highest, areas->depths[i]);

    const double lone_peak = 1 / (2 * G_PI * radius * (radius + 1));
    turn_into_depths(areas, scene->regions->count, (float)fmax(SHARE_OF_LONE * lone_peak, SHARE_OF_HIGHEST * highest));
}
