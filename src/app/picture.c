#include "app/picture.h"

#include "app/widgets.h"
#include "render/network.h"

/* A texture that is stretched further than this is only a blur. */
#define MOST_STRETCH 24

void sc_picture_draw(ScPicture *picture) {
    const double density = picture->style.pixels_per_unit;
    for (guint side = 0; side < picture->scene->n_sides; side++) {
        g_autoptr(cairo_surface_t) image =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(picture->camera.box.width * density),
                                       (int)(picture->camera.box.height * density));
        g_autoptr(cairo_t) cr = cairo_create(image);
        ScCanvas canvas = picture->style;
        canvas.cr = cr;
        cairo_scale(cr, density, density);
        sc_canvas_color(&canvas, canvas.theme->paper);
        cairo_paint(cr);
        sc_network_draw(&canvas, picture->scene, side, &picture->camera);
        picture->sides[side] = sc_texture_from_image(image);
    }
}

ScPicture sc_picture_copy(const ScPicture *picture) {
    ScPicture copy = {sc_scene_ref(picture->scene), picture->camera, picture->style};
    for (guint side = 0; side < G_N_ELEMENTS(copy.sides); side++)
        g_set_object(&copy.sides[side], picture->sides[side]);
    return copy;
}

void sc_picture_clear(ScPicture *picture) {
    g_clear_pointer(&picture->scene, sc_scene_unref);
    for (guint side = 0; side < G_N_ELEMENTS(picture->sides); side++)
        g_clear_object(&picture->sides[side]);
}

gboolean sc_picture_is(const ScPicture *picture, const ScScene *scene, const ScCamera *camera, const ScCanvas *style) {
    const ScCamera *own = &picture->camera;
    return picture->scene == scene && own->x == camera->x && own->y == camera->y && own->scale == camera->scale &&
           own->box.width == camera->box.width && own->box.height == camera->box.height &&
           picture->style.theme == style->theme && picture->style.text_size == style->text_size &&
           picture->style.pixels_per_unit == style->pixels_per_unit;
}

static graphene_rect_t place(const ScPicture *picture, const ScCamera *camera) {
    const double stretch = camera->scale / picture->camera.scale;
    const double width = picture->camera.box.width * stretch, height = picture->camera.box.height * stretch;
    return GRAPHENE_RECT_INIT(
        camera->box.x + (camera->box.width - width) / 2 + (picture->camera.x - camera->x) * camera->scale,
        camera->box.y + (camera->box.height - height) / 2 + (picture->camera.y - camera->y) * camera->scale, width,
        height);
}

gboolean sc_picture_covers(const ScPicture *picture, const ScCamera *camera) {
    if (!picture->scene)
        return FALSE;
    const graphene_rect_t own = place(picture, camera);
    const ScBox box = sc_box_inset(camera->box, 0.5);
    return graphene_rect_contains_rect(&own, &GRAPHENE_RECT_INIT(box.x, box.y, box.width, box.height));
}

void sc_picture_snapshot(const ScPicture *picture, guint side, const ScCamera *camera, GtkSnapshot *snapshot) {
    if (!picture->sides[side] || camera->scale > MOST_STRETCH * picture->camera.scale)
        return;
    const graphene_rect_t own = place(picture, camera);
    gtk_snapshot_append_texture(snapshot, picture->sides[side], &own);
}
