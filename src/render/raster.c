#include "render/raster.h"

#include <math.h>

static guint32 pack(ScColor color) {
    return (guint32)(color.red * 255 + 0.5) << 16 | (guint32)(color.green * 255 + 0.5) << 8 |
           (guint32)(color.blue * 255 + 0.5);
}

/* Red and blue share one multiplication. */
static inline guint32 blend(guint32 under, guint32 over, float opacity) {
    const guint32 more = (guint32)(opacity * 256 + 0.5F), less = 256 - more;
    return (((under & 0xff00ff) * less + (over & 0xff00ff) * more + 0x800080) >> 8 & 0xff00ff) |
           (((under & 0xff00) * less + (over & 0xff00) * more + 0x8000) >> 8 & 0xff00);
}

ScRaster sc_raster_new(int width, int height, ScColor ground) {
    const gsize count = (gsize)width * height;
    ScRaster raster = {width, height, cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height)};
    cairo_surface_flush(raster.image);
    raster.pixels = (guint32 *)cairo_image_surface_get_data(raster.image);
    if (!raster.pixels)
        return (ScRaster){.image = raster.image};
    raster.density = g_new0(float, count);
    const guint32 pixel = pack(ground);
    for (gsize i = 0; i < count; i++)
        raster.pixels[i] = pixel;
    return raster;
}

void sc_raster_clear(ScRaster *raster) {
    g_clear_pointer(&raster->image, cairo_surface_destroy);
    g_clear_pointer(&raster->density, g_free);
}

/* One direction of the bitmap. */
typedef struct {
    int length;
    gsize stride;
} Axis;

/* Walks along x, and at each pixel covers the span of y that the line's width takes. */
static void sweep(float *density, Axis along, Axis across, ScSpot from, ScSpot to, double width, double weight) {
    const double slope = (to.y - from.y) / (to.x - from.x);
    const float half = (float)(width * sqrt(1 + slope * slope) / 2);
    const float left = (float)MIN(from.x, to.x), right = (float)MAX(from.x, to.x);
    const int last = MIN((int)right, along.length - 1);
    for (int x = MAX((int)left, 0); x <= last; x++) {
        const float share = (float)weight * (MIN(right, (float)x + 1) - MAX(left, (float)x));
        const float middle = (float)(from.y + (x + 0.5 - from.x) * slope);
        const float top = MAX(middle - half, 0), bottom = MIN(middle + half, (float)across.length);
        for (int y = (int)top; (float)y < bottom; y++)
            density[x * along.stride + y * across.stride] += share * (MIN(bottom, (float)y + 1) - MAX(top, (float)y));
    }
}

void sc_raster_line(ScRaster *raster, ScSpot from, ScSpot to, double width, double weight) {
    const Axis x = {raster->width, 1}, y = {raster->height, raster->width};
    if (fabs(to.x - from.x) > fabs(to.y - from.y))
        sweep(raster->density, x, y, from, to, width, weight);
    else if (to.y != from.y)
        sweep(raster->density, y, x, (ScSpot){from.y, from.x}, (ScSpot){to.y, to.x}, width, weight);
}

void sc_raster_develop(ScRaster *raster, ScColor color) {
    const guint32 ink = pack(color);
    for (gsize i = 0; i < (gsize)raster->width * raster->height; i++)
        if (raster->density[i] > 0) {
            raster->pixels[i] = blend(raster->pixels[i], ink, raster->density[i] / (1 + raster->density[i]));
            raster->density[i] = 0;
        }
}

void sc_raster_dot(ScRaster *raster, ScSpot centre, double radius, gboolean square, ScColor color, double opacity) {
    const guint32 ink = pack(color);
    const float edge = (float)radius + 0.5F;
    const int right = MIN((int)(centre.x + radius), raster->width - 1);
    const int bottom = MIN((int)(centre.y + radius), raster->height - 1);
    for (int y = MAX((int)(centre.y - radius), 0); y <= bottom; y++)
        for (int x = MAX((int)(centre.x - radius), 0); x <= right; x++) {
            const float dx = fabsf((float)(x + 0.5 - centre.x)), dy = fabsf((float)(y + 0.5 - centre.y));
            const float cover = edge - (square ? MAX(dx, dy) : sqrtf(dx * dx + dy * dy));
            guint32 *pixel = &raster->pixels[(gsize)y * raster->width + x];
            if (cover > 0)
                *pixel = blend(*pixel, ink, MIN(cover, 1) * (float)opacity);
        }
}
