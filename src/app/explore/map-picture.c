#include "app/explore/map-picture.h"

#include "app/widgets/painting.h"
#include "render/map.h"

/* A step to the side counts so many times as much as one ahead. */
#define SIDEWAYS_COST 2

typedef struct {
    const ScMap *map;
    double scale;
} ScaledMap;

static void paint_map(const ScCanvas *canvas, gconstpointer data) {
    const ScaledMap *scaled = data;

    cairo_scale(canvas->cr, scaled->scale, scaled->scale);
    sc_map_draw(canvas, scaled->map, (ScSpot){0});
}

double sc_map_picture_fit(const ScMapPicture *picture, ScSize area) {
    return fmin(fmin(area.width / picture->size.width, area.height / picture->size.height), 1);
}

void sc_map_picture_draw(ScMapPicture *picture) {
    g_return_if_fail(picture != NULL && picture->scene != NULL && picture->scene->traffic != NULL);

    g_autoptr(ScMap) map = sc_map_new(&picture->style, picture->scene, picture->room);
    picture->size = sc_map_size(map);
    picture->keys = sc_map_keys(map, &picture->style);

    picture->cards = g_array_new(FALSE, FALSE, sizeof(ScBox));
    for (guint region = 0; region < picture->scene->regions->count; region++) {
        const ScBox card = sc_map_card(map, region);
        g_array_append_val(picture->cards, card);
    }

    const ScaledMap scaled = {.map = map, .scale = picture->zoom * sc_map_picture_fit(picture, picture->area)};
    const ScSize size = {
        .width = ceil(picture->size.width * scaled.scale),
        .height = ceil(picture->size.height * scaled.scale),
    };
    picture->texture = sc_texture_paint(&picture->style, size, paint_map, &scaled);
}

void sc_map_picture_clear(ScMapPicture *picture) {
    g_return_if_fail(picture != NULL);

    g_clear_pointer(&picture->scene, sc_scene_unref);
    g_clear_pointer(&picture->cards, g_array_unref);
    g_clear_pointer(&picture->keys, g_array_unref);
    g_clear_object(&picture->texture);
}

guint sc_map_picture_card_towards(const ScMapPicture *picture, guint from, ScSpot direction) {
    g_return_val_if_fail(picture != NULL && from < picture->cards->len, from);

    const ScBox here = sc_map_picture_card(picture, from);
    guint best = from;
    double least_cost = INFINITY;

    for (guint region = 0; region < picture->cards->len; region++) {
        const ScBox card = sc_map_picture_card(picture, region);
        const double dx = card.x - here.x + (card.width - here.width) / 2;
        const double dy = card.y - here.y + (card.height - here.height) / 2;
        const double ahead = dx * direction.x + dy * direction.y;
        const double cost = ahead + SIDEWAYS_COST * fabs(dx * direction.y - dy * direction.x);

        /* A card of the same row or column lies only a little to the side. */
        const double least_ahead = fabs(here.width * direction.x + here.height * direction.y) / 2;
        if (ahead > least_ahead && cost < least_cost) {
            least_cost = cost;
            best = region;
        }
    }

    return best;
}
