#include "render/key.h"
#include "render/level-title.h"
#include "render/map/panels.h"
#include "render/map/parts.h"

/* In text sizes. */
#define GAP 0.25

static double put_text(const ScCanvas *canvas, const char *text, ScSpot corner, const ScTextStyle *style) {
    if (canvas->cr)
        sc_canvas_text(canvas, text, corner.x, corner.y, style);

    return sc_canvas_measure(canvas, text, style).height + GAP * canvas->text_size;
}

double sc_put_finding(const ScCanvas *canvas, const ScScene *scene, ScSpot corner, double width) {
    g_autofree char *finding = sc_map_finding(scene);
    g_autofree char *title = sc_level_title(scene->space->level);
    g_autofree char *text = g_strdup_printf("%s: %s", title, finding);

    return put_text(canvas, text, corner, &(ScTextStyle){.bold = TRUE, .max_width = width});
}

void sc_kept_map_clear(ScKeptMap *kept) {
    g_clear_pointer(&kept->map, sc_map_free);
}

static const ScMap *recall_map(ScKeptMap *kept, const ScCanvas *canvas, const ScScene *scene, double width) {
    if (!kept->map || kept->width != width || kept->text_size != canvas->text_size) {
        sc_kept_map_clear(kept);
        kept->map = sc_map_new(canvas, scene, (ScSize){.width = width});
        kept->width = width;
        kept->text_size = canvas->text_size;
    }

    return kept->map;
}

/* The height is known without the long search for a layout. */
double sc_put_map(const ScCanvas *canvas, const ScNetworkPanel *panel, ScSpot corner, double width) {
    const ScScene *scene = panel->scene;
    const ScSize room = {.width = width};
    const ScMapGrid grid = sc_map_plan_grid(canvas, scene, room);
    const double height = sc_map_grid_size(&grid).height;

    if (canvas->cr) {
        g_auto(ScKeptMap) own = {0};
        const ScMap *map = recall_map(panel->kept_map ? panel->kept_map : &own, canvas, scene, width);
        g_autoptr(GArray) keys = sc_map_keys(map, canvas);
        sc_map_draw(canvas, map, corner);
        sc_key_list_draw(scene, keys, canvas, corner.x, corner.y + height, width);
    }

    g_autoptr(GArray) longest = sc_map_longest_keys(scene, canvas);
    return height + sc_key_list_height(longest, canvas, width) + GAP * canvas->text_size;
}

double sc_put_note(const ScCanvas *canvas, const ScNetworkPanel *panel, ScSpot corner, double width) {
    if (panel->hide_note)
        return 0;

    g_autofree char *note = sc_scene_describe(panel->scene);
    return put_text(canvas, note, corner, &(ScTextStyle){.color = &canvas->theme->muted, .max_width = width});
}

static double put_all(const ScCanvas *canvas, const ScNetworkPanel *panel, ScBox box) {
    ScSpot corner = {box.x, box.y};

    corner.y += sc_put_finding(canvas, panel->scene, corner, box.width);
    corner.y += sc_put_map(canvas, panel, corner, box.width);
    corner.y += sc_put_note(canvas, panel, corner, box.width);
    return corner.y - box.y;
}

static double panel_height(const ScCanvas *canvas, double width, gconstpointer panel) {
    ScCanvas measuring = *canvas;
    measuring.cr = NULL;
    return put_all(&measuring, panel, (ScBox){.width = width});
}

static void draw_panel(const ScCanvas *canvas, ScBox box, gconstpointer panel) {
    put_all(canvas, panel, box);
}

ScPanel sc_map_panel(const ScNetworkPanel *panel) {
    return (ScPanel){.height = panel_height, .draw = draw_panel, .data = panel, .least_height = panel_height};
}
