/* Lines are not painted one by one. They add to a density for each pixel, which is painted once, with the opacity
 * d / (1 + d). That never saturates, so a crowd of lines still shows its structure.
 * Lines and dots wait until there are many. Then each thread draws all of them within a strip of its own, which also
 * fits its cache. Each pixel gets the same sums in the same order, wherever the strips end. */
#include "render/raster.h"

#include <math.h>

#include "base/memory.h"

enum { MOST_WAITING = 1 << 17, FEWEST_FOR_THREADS = 1 << 13, N_STRIPS = 12 };

/* A line is swept along the axis on which it is longer. */
typedef struct {
    float first, last; /* Along that axis. */
    float middle;      /* Across it, at `first`. */
    float slope;
    float half_span; /* What half of its width takes across. */
    float weight;
    gboolean is_steep;
} Line;

typedef struct {
    float x, y, radius;
    float opacity;
    guint32 ink;
    gboolean is_square;
} Dot;

/* The rows or columns from `first` up to, but not including, `end`. */
typedef struct {
    int first, end;
} Strip;

static guint32 pack(ScColor color) {
    const guint32 red = (guint32)(color.red * 255 + 0.5);
    const guint32 green = (guint32)(color.green * 255 + 0.5);
    const guint32 blue = (guint32)(color.blue * 255 + 0.5);

    return red << 16 | green << 8 | blue;
}

/* In 256ths, rounded. Red and blue lie far enough apart in a pixel to share one multiplication. */
static inline guint32 blend(guint32 under, guint32 over, float opacity) {
    const guint32 of_over = (guint32)(opacity * 256 + 0.5F);
    const guint32 of_under = 256 - of_over;

    const guint32 red_and_blue = ((under & 0xff00ff) * of_under + (over & 0xff00ff) * of_over + 0x800080) >> 8;
    const guint32 green = ((under & 0xff00) * of_under + (over & 0xff00) * of_over + 0x8000) >> 8;
    return (red_and_blue & 0xff00ff) | (green & 0xff00);
}

ScRaster sc_raster_new(int width, int height, ScColor ground) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_surface_flush(image);

    /* An image that Cairo refused has no pixels, and passes its error on when it is painted. */
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    if (!pixels)
        return (ScRaster){.image = image};

    const gsize count = (gsize)width * height;
    const guint32 pixel = pack(ground);
    for (gsize i = 0; i < count; i++)
        pixels[i] = pixel;

    return (ScRaster){
        .width = width,
        .height = height,
        .image = image,
        .pixels = pixels,
        .density = sc_memory_new_large(count, sizeof(float)),
        .lines = g_array_new(FALSE, FALSE, sizeof(Line)),
        .dots = g_array_new(FALSE, FALSE, sizeof(Dot)),
    };
}

void sc_raster_clear(ScRaster *raster) {
    g_return_if_fail(raster != NULL);

    g_clear_pointer(&raster->image, cairo_surface_destroy);
    g_clear_pointer(&raster->density, g_free);
    g_clear_pointer(&raster->lines, g_array_unref);
    g_clear_pointer(&raster->dots, g_array_unref);
}

/* One direction of the bitmap. */
typedef struct {
    int length;
    gsize stride;
} Axis;

/* Without a branch. */
static inline float not_negative(float value) {
    return (value + fabsf(value)) / 2;
}

/* How much of a pixel lies between `low` and `high`. */
static inline float coverage(int pixel, float low, float high) {
    return MIN(high, (float)pixel + 1) - MAX(low, (float)pixel);
}

static Strip strip_of(int length, int index) {
    return (Strip){.first = length * index / N_STRIPS, .end = length * (index + 1) / N_STRIPS};
}

/* At each pixel along the line, covers the span across it that its width takes. */
static void sweep(float *density, gsize stride, Axis across, Strip strip, Line line) {
    const int first = MAX((int)line.first, strip.first);
    const int end = MIN((int)line.last + 1, strip.end);

    /* Every step touches as many pixels, covered or not, since a loop of changing length is mispredicted. */
    const int n_across = MIN((int)(2 * line.half_span) + 2, across.length);

    for (int x = first; x < end; x++) {
        const float share = line.weight * coverage(x, line.first, line.last);
        const float middle = line.middle + ((float)x + 0.5F - line.first) * line.slope;
        const float top = middle - line.half_span;
        const float bottom = middle + line.half_span;
        const int first_y = CLAMP((int)top, 0, across.length - n_across);

        for (int y = first_y; y < first_y + n_across; y++)
            density[x * stride + y * across.stride] += share * not_negative(coverage(y, top, bottom));
    }
}

static void sweep_lines(const ScRaster *raster, gboolean steep) {
    const Axis x = {.length = raster->width, .stride = 1};
    const Axis y = {.length = raster->height, .stride = raster->width};
    const Axis along = steep ? y : x;
    const Axis across = steep ? x : y;
    const GArray *lines = raster->lines;

#pragma omp parallel for schedule(dynamic) if (lines->len >= FEWEST_FOR_THREADS)
    for (int index = 0; index < N_STRIPS; index++) {
        const Strip strip = strip_of(along.length, index);

        for (guint i = 0; i < lines->len; i++) {
            const Line *line = &g_array_index(lines, Line, i);
            if ((line->is_steep == steep) & (line->first < (float)strip.end) & (line->last >= (float)strip.first))
                sweep(raster->density, along.stride, across, strip, *line);
        }
    }
}

void sc_raster_add_up_lines(ScRaster *raster) {
    sweep_lines(raster, FALSE);
    sweep_lines(raster, TRUE);
    g_array_set_size(raster->lines, 0);
}

void sc_raster_line(ScRaster *raster, ScSpot from, ScSpot to, double width, double weight) {
    const gboolean is_steep = fabs(to.x - from.x) <= fabs(to.y - from.y);
    if (is_steep) {
        from = (ScSpot){from.y, from.x};
        to = (ScSpot){to.y, to.x};
    }
    if (!raster->pixels || to.x == from.x)
        return;

    const double slope = (to.y - from.y) / (to.x - from.x);
    const Line line = {
        .first = (float)MIN(from.x, to.x),
        .last = (float)MAX(from.x, to.x),
        .middle = (float)(from.x < to.x ? from.y : to.y),
        .slope = (float)slope,
        .half_span = (float)(width * sqrt(1 + slope * slope) / 2),
        .weight = (float)weight,
        .is_steep = is_steep,
    };

    g_array_append_val(raster->lines, line);
    if (raster->lines->len == MOST_WAITING)
        sc_raster_add_up_lines(raster);
}

/* The edge fades over one pixel. */
static void blend_dot(const ScRaster *raster, Strip strip, Dot dot) {
    const float edge = dot.radius + 0.5F;
    const int left = MAX((int)(dot.x - dot.radius), 0);
    const int right = MIN((int)(dot.x + dot.radius), raster->width - 1);
    const int end = MIN((int)(dot.y + dot.radius) + 1, strip.end);

    for (int y = MAX((int)(dot.y - dot.radius), strip.first); y < end; y++) {
        guint32 *row = raster->pixels + (gsize)y * raster->width;
        const float dy = fabsf((float)y + 0.5F - dot.y);

        for (int x = left; x <= right; x++) {
            const float dx = fabsf((float)x + 0.5F - dot.x);
            const float distance = dot.is_square ? MAX(dx, dy) : sqrtf(dx * dx + dy * dy);
            const float cover = not_negative(edge - distance);
            row[x] = blend(row[x], dot.ink, MIN(cover, 1) * dot.opacity);
        }
    }
}

static void draw_waiting_dots(ScRaster *raster) {
    const GArray *dots = raster->dots;

#pragma omp parallel for schedule(dynamic) if (dots->len >= FEWEST_FOR_THREADS)
    for (int index = 0; index < N_STRIPS; index++) {
        const Strip strip = strip_of(raster->height, index);

        for (guint i = 0; i < dots->len; i++) {
            const Dot *dot = &g_array_index(dots, Dot, i);
            if ((dot->y - dot->radius < (float)strip.end) & (dot->y + dot->radius >= (float)strip.first))
                blend_dot(raster, strip, *dot);
        }
    }

    g_array_set_size(raster->dots, 0);
}

void sc_raster_dot(ScRaster *raster, ScSpot centre, double radius, gboolean square, ScColor color, double opacity) {
    if (!raster->pixels)
        return;

    const Dot dot = {
        .x = (float)centre.x,
        .y = (float)centre.y,
        .radius = (float)radius,
        .opacity = (float)opacity,
        .ink = pack(color),
        .is_square = square,
    };

    g_array_append_val(raster->dots, dot);
    if (raster->dots->len == MOST_WAITING)
        draw_waiting_dots(raster);
}

void sc_raster_paint_dots(ScRaster *raster) {
    g_return_if_fail(raster != NULL);

    if (raster->pixels)
        draw_waiting_dots(raster);
}

void sc_raster_paint_lines(ScRaster *raster, ScColor color) {
    g_return_if_fail(raster != NULL);

    if (!raster->pixels)
        return;

    sc_raster_add_up_lines(raster);
    const guint32 ink = pack(color);
    for (gsize i = 0; i < (gsize)raster->width * raster->height; i++) {
        const float density = raster->density[i];
        if (density > 0) {
            raster->pixels[i] = blend(raster->pixels[i], ink, density / (1 + density));
            raster->density[i] = 0;
        }
    }
}
