#include "render/film/frames.h"

#include <math.h>

#include "base/error.h"
#include "base/i18n.h"
#include "render/board.h"
#include "render/film/discs.h"
#include "render/marks.h"

/* A frame is laid out in these units, whatever its pixels. */
#define FRAME_HEIGHT 540.0
#define TEXT_SIZE 10.0
#define CAPTION_SIZE 15.0
#define RING_RADIUS 10.0

static const ScBox title_box = {.x = 20, .y = 24, .width = 260, .height = 60};
static const ScBox board_box = {.x = 20, .y = 100, .width = 260, .height = 280};
static const ScBox caption_box = {.x = 20, .y = 392, .width = 260, .height = 60};
static const ScBox clock_box = {.x = 20, .y = 468, .width = 260, .height = 40};
static const ScBox progress_box = {.x = 20, .y = 514, .width = 260, .height = 4};
static const ScBox network_box = {.x = 304, .y = 16, .width = 640, .height = 510};

struct ScFrames {
    const ScShooting *shooting;
    const ScScene *scene;
    ScCanvas canvas; /* On the image. */
    cairo_surface_t *image;
    guint8 *still; /* Its pixels without what moves. */
    gsize n_bytes;
    ScCamera cameras[2];
    ScNode busiest;
};

static void write_in(const ScFrames *frames, ScBox box, const char *text, gboolean bold) {
    const ScTextStyle style = {.size = CAPTION_SIZE, .bold = bold, .max_width = box.width, .max_lines = 4};

    sc_canvas_text(&frames->canvas, text, box.x, box.y, &style);
}

static gboolean draw_still(ScFrames *frames) {
    g_auto(ScEnglish) english = sc_english();
    const ScCanvas *canvas = &frames->canvas;
    const ScNetworkPanel *network = &frames->shooting->film->network;
    const ScPanel panel = sc_network_panel(network);
    if (panel.least_height(canvas, network_box.width, panel.data) > network_box.height)
        return FALSE;

    sc_canvas_color(canvas, canvas->theme->paper);
    cairo_paint(canvas->cr);
    panel.draw(canvas, network_box, panel.data);
    for (guint side = 0; side < frames->scene->n_sides; side++)
        frames->cameras[side] = sc_network_panel_camera(network, canvas, network_box, side);

    write_in(frames, title_box, frames->shooting->title, TRUE);
    sc_canvas_fill_box(canvas, progress_box, 0, canvas->theme->faint);
    return TRUE;
}

ScFrames *sc_frames_new(const ScShooting *shooting, int width, int height, GError **error) {
    g_return_val_if_fail(shooting != NULL, NULL);

    const double scale = height / FRAME_HEIGHT;
    g_autoptr(ScFrames) frames = g_new0(ScFrames, 1);
    frames->shooting = shooting;
    frames->scene = shooting->film->network.scene;
    frames->busiest = SC_NO_NODE;
    frames->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    frames->canvas = (ScCanvas){
        .cr = cairo_create(frames->image),
        .theme = shooting->film->grey ? &sc_theme_grey : &sc_theme_light,
        .text_size = TEXT_SIZE,
        .background = SC_BACKGROUND_BITMAP,
        .pixels_per_unit = scale,
    };
    cairo_scale(frames->canvas.cr, scale, scale);

    if (!draw_still(frames)) {
        sc_fail(error, SC_ERROR_LIMIT, N_("the boards and the legend leave the film no room; pin fewer states"));
        return NULL;
    }
    if (!sc_canvas_check_letters(frames->canvas.cr, error))
        return NULL;

    cairo_surface_flush(frames->image);
    frames->n_bytes = (gsize)cairo_image_surface_get_stride(frames->image) * height;
    frames->still = g_memdup2(cairo_image_surface_get_data(frames->image), frames->n_bytes);
    return g_steal_pointer(&frames);
}

static void draw_ring(const ScFrames *frames, ScNode node) {
    const ScCanvas *canvas = &frames->canvas;
    if (!sc_scene_places(frames->scene, node))
        return;

    for (guint side = 0; side < frames->scene->n_sides; side++) {
        const ScSpot at = sc_scene_spot(frames->scene, &frames->cameras[side], node);
        if (!sc_box_holds(frames->cameras[side].box, at))
            continue;

        /* Clear of the disc of a crowd. */
        const double radius = frames->shooting->states ? RING_RADIUS : 1.6 * RING_RADIUS;
        cairo_arc(canvas->cr, at.x, at.y, radius, 0, 2 * G_PI);
        sc_canvas_draw_path(canvas, canvas->theme->paper, 4.5);
        cairo_arc(canvas->cr, at.x, at.y, radius, 0, 2 * G_PI);
        sc_canvas_draw_path(canvas, canvas->theme->ink, 2);
    }
}

static void draw_board(const ScFrames *frames, const ScWord *state, ScNode node) {
    ScCanvas canvas = frames->canvas;

    canvas.text_size = CAPTION_SIZE;
    sc_board_draw_state(&canvas, frames->scene->space->level, state, board_box);
    draw_ring(frames, node);
}

static void draw_one(const ScFrames *frames, double moment) {
    const ScShooting *shooting = frames->shooting;
    const ScTrack *track = &g_array_index(shooting->tracks->items, ScTrack, 0);
    const guint step = sc_track_step_at(track, moment);
    const gsize n_words = sc_level_state_size(frames->scene->space->level) / sizeof(ScWord);

    draw_board(frames, &shooting->states[step * n_words], track->route->nodes[step]);
}

/* How many are at the state where most are. In a tie the board stays, so that it does not flicker. */
static guint find_busiest(ScFrames *frames, double moment) {
    g_autoptr(GArray) marks = sc_tracks_at(frames->shooting->tracks, moment, 0);
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    const ScNode before = frames->busiest;
    guint most = 0;

    for (guint i = 0; i < marks->len; i++) {
        const ScCrowdMark *mark = &g_array_index(marks, ScCrowdMark, i);
        const guint count = mark->count + GPOINTER_TO_UINT(g_hash_table_lookup(counts, GUINT_TO_POINTER(mark->from)));

        g_hash_table_insert(counts, GUINT_TO_POINTER(mark->from), GUINT_TO_POINTER(count));
        if (count > most || (count == most && mark->from == before)) {
            most = count;
            frames->busiest = mark->from;
        }
    }

    return most;
}

static void draw_all(ScFrames *frames, double moment) {
    const ScTracks *tracks = frames->shooting->tracks;
    const guint most = find_busiest(frames, moment);
    g_autoptr(GString) caption = g_string_new(NULL);

    if (most > 0)
        draw_board(frames, sc_space_state(frames->scene->space, frames->busiest), frames->busiest);

    if (most == 1)
        g_string_append(caption, _("The board of one attempt"));
    else if (most > 1)
        g_string_append_printf(caption, _("The commonest board (%u attempts)"), most);

    g_string_append_c(caption, '\n');
    g_string_append_printf(caption, _("%u of %u under way"), sc_tracks_count_playing(tracks, moment),
                           tracks->items->len);
    write_in(frames, caption_box, caption->str, FALSE);
}

static char *name_moment(const ScTracks *tracks, double moment) {
    if (!tracks->is_by_time)
        return g_strdup_printf(_("Move %.0f of %.0f"), floor(moment), tracks->end);

    g_autofree char *now = sc_clock_text(moment);
    g_autofree char *end = sc_clock_text(tracks->end);
    return g_strdup_printf(_("Time %s of %s"), now, end);
}

static void draw_clock(const ScFrames *frames, double moment) {
    const ScTracks *tracks = frames->shooting->tracks;
    g_autofree char *text = name_moment(tracks, moment);
    ScBox done = progress_box;

    done.width *= moment / tracks->end;
    write_in(frames, clock_box, text, FALSE);
    sc_canvas_fill_box(&frames->canvas, done, 0, frames->canvas.theme->ink);
}

cairo_surface_t *sc_frames_draw(ScFrames *frames, double moment, double glide) {
    g_return_val_if_fail(frames != NULL, NULL);

    g_auto(ScEnglish) english = sc_english();
    const gboolean is_single = frames->shooting->states != NULL;

    cairo_surface_flush(frames->image);
    memcpy(cairo_image_surface_get_data(frames->image), frames->still, frames->n_bytes);
    cairo_surface_mark_dirty(frames->image);

    if (is_single)
        draw_one(frames, moment);
    else
        draw_all(frames, moment);

    /* A single track shows on both sides, as the window's selection does. */
    g_autoptr(GArray) marks = sc_tracks_at(frames->shooting->tracks, moment, glide);
    for (guint side = 0; side < frames->scene->n_sides; side++)
        sc_crowd_marks_draw(&frames->canvas, frames->scene, &frames->cameras[side], marks, is_single ? 0 : side);

    draw_clock(frames, moment);
    return frames->image;
}

void sc_frames_free(ScFrames *frames) {
    cairo_destroy(frames->canvas.cr);
    cairo_surface_destroy(frames->image);
    g_free(frames->still);
    g_free(frames);
}
