/* Exports what the playback bar plays as a film. */
#include "app/widgets/chooser.h"
#include "app/widgets/messages.h"
#include "app/widgets/progress-view.h"
#include "app/window/window-private.h"
#include "render/film/film.h"

typedef struct {
    ScFilm film;
    char *path;
} FilmTask;

static gboolean run_filming(FilmTask *task, const ScJob *job, GError **error) {
    return sc_film_save(&task->film, task->path, job, error);
}

static void clear_task(FilmTask *task) {
    sc_scene_unref(task->film.network.scene);
    g_free(task->path);
}

static void stop_filming(ScWindow *self) {
    sc_work_cancel(&self->filming);
    if (self->film_progress)
        gtk_window_destroy(g_steal_pointer(&self->film_progress));
}

static void show_error(ScWindow *self, const GError *error) {
    g_autofree char *text = sc_error_sentence(error);

    sc_widget_alert(GTK_WIDGET(self), _("Cannot Make the Film"), text);
}

static void on_filmed(ScWindow *self, const FilmTask *task, const GError *error) {
    gtk_window_destroy(g_steal_pointer(&self->film_progress));

    if (error)
        show_error(self, error);
    else
        sc_widget_toast_saved(GTK_WIDGET(self), task->path);
}

static const ScWork *busy_work(gconstpointer window) {
    const ScWork *work = &((const ScWindow *)window)->filming;

    return sc_work_is_busy(work) ? work : NULL;
}

static gboolean on_close_request(ScWindow *self) {
    stop_filming(self);
    return GDK_EVENT_STOP;
}

static void show_progress(ScWindow *self) {
    ScProgressView *progress = g_object_new(SC_TYPE_PROGRESS_VIEW, "margin-top", 18, "margin-bottom", 18,
                                            "margin-start", 18, "margin-end", 18, NULL);

    self->film_progress = g_object_new(GTK_TYPE_WINDOW, "title", _("Export Film"), "transient-for", self, "modal", TRUE,
                                       "default-width", 420, "default-height", 120, "child", progress, NULL);
    SC_ON(progress, "cancel", stop_filming, self);
    SC_ON(self->film_progress, "close-request", on_close_request, self);

    sc_progress_view_watch(progress, busy_work, self);
    gtk_window_present(self->film_progress);
}

static ScFilm film_of_playback(ScWindow *self) {
    const ScTracks *tracks = sc_crowd_get_tracks(sc_cursor_get_crowd(self->cursor));
    ScNetworkView *view = sc_explore_page_network(self->explore);
    const ScCamera camera = sc_network_view_camera(view, 0);
    ScFilm film = {
        .network.scene = sc_scene_ref(sc_document_get_scene(self->document)),
        .network.crop = sc_camera_bounds(&camera, 0),
        .network.cropped = !sc_network_view_viewport(view)->is_fitted,
        .from = SC_START_NODE,
        .route = sc_cursor_get_route(self->cursor),
    };

    if (tracks) {
        film.subject = SC_FILM_OF_ALL;
        film.is_by_time = tracks->is_by_time;
    } else if (film.route != SC_NO_ROUTE) {
        film.subject = SC_FILM_OF_ATTEMPT;
    } else if (sc_cursor_tour_length(self->cursor) > 0) {
        film.from = sc_cursor_tour_place(self->cursor, 0)->node;
    }

    return film;
}

/* Asked again after the file dialog, during which a study may have changed. */
static gboolean can_film(ScWindow *self) {
    const ScScene *scene = sc_document_get_scene(self->document);
    g_autoptr(GError) error = NULL;

    if (!scene || sc_document_is_laying_out(self->document))
        sc_fail(&error, SC_ERROR_USAGE, N_("the network is not laid out yet"));
    else if (sc_film_check(&(ScFilm){0}, scene->look.show, &error))
        return TRUE;

    show_error(self, error);
    return FALSE;
}

static void on_file_chosen(GtkWidget *window, char **paths) {
    static const ScWorkKind kind = SC_WORK_KIND(run_filming, on_filmed, clear_task);
    ScWindow *self = SC_WINDOW(window);
    if (!can_film(self))
        return;

    const FilmTask task = {.film = film_of_playback(self), .path = g_strdup(paths[0])};
    stop_filming(self);
    sc_work_start(&self->filming, &kind, SC_TASK(task), self);
    show_progress(self);
}

static void export_film(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;
    if (!can_film(self))
        return;

    g_autofree char *name = g_strconcat(sc_document_get_level(self->document)->name, ".mp4", NULL);
    sc_choose_files(window, SC_CHOOSE_NEW_FILE, _("Export Film"), g_strdelimit(name, "/", '-'), on_file_chosen);
}

void sc_window_set_up_film(ScWindow *self) {
    static const GActionEntry entries[] = {{.name = "film", .activate = export_film}};

    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
