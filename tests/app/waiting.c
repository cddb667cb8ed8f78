#include "app/waiting.h"

#include <gtk/gtk.h>
#include <unistd.h>

#include "app/document/work.h"

/* GTK puts things off with timers: the next frame by 17 ms, a search by 150 ms, and the click of a button that a key
 * has pressed by 250 ms. Timers that are further off, such as that of a tooltip or a toast, are not waited for. */
enum { FRAME_MILLISECONDS = 40, REACTION_MILLISECONDS = 260 };

/* A reaction takes a few frames, but some things paint for as long as they show: a progress bar, and in GTK 4.8 the
 * completions of a file dialog. So only this many timers in a row are waited for. */
enum { MOST_FRAMES = 8, MOST_REACTIONS = 20 };

static gboolean is_busy(const char *threads, const char *thread) {
    g_autofree char *path = g_build_filename(threads, thread, "stat", NULL);
    g_autofree char *status = NULL;
    if (!g_file_get_contents(path, &status, NULL, NULL))
        return FALSE;

    /* The state follows the thread's name, which is in brackets. */
    const char *after_name = strrchr(status, ')');
    return after_name && (g_str_has_prefix(after_name, ") R") || g_str_has_prefix(after_name, ") D"));
}

gboolean has_busy_thread(GPid process) {
    g_autofree char *threads = g_strdup_printf("/proc/%d/task", process);
    /* The caller is the main thread, which has the number of its process. */
    g_autofree char *caller = g_strdup_printf("%d", getpid());
    g_autoptr(GDir) folder = g_dir_open(threads, 0, NULL);
    g_assert_nonnull(folder);

    for (const char *thread = NULL; (thread = g_dir_read_name(folder));)
        if (!g_str_equal(thread, caller) && is_busy(threads, thread))
            return TRUE;
    return FALSE;
}

/* Returns whether there was anything to handle. */
static gboolean handle_events(void) {
    /* The X server answers in order, so every event that it has sent so far arrives before this answer. */
    gdk_display_sync(gdk_display_get_default());

    gboolean handled = FALSE;
    while (g_main_context_iteration(NULL, FALSE))
        handled = TRUE;
    return handled;
}

guint next_source_id(void) {
    g_autoptr(GSource) probe = g_idle_source_new();
    const guint id = g_source_attach(probe, NULL);
    g_source_destroy(probe);
    return id;
}

/* The oldest timer that is due within that time and is not among `fired`, or NULL. */
static GSource *find_timer(int milliseconds, GHashTable *fired) {
    const gint64 horizon = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
    for (guint id = 1, end = next_source_id(); id < end; id++) {
        GSource *source = g_main_context_find_source_by_id(NULL, id);
        const gint64 due = source ? g_source_get_ready_time(source) : -1;
        if (due >= 0 && due <= horizon && !g_hash_table_contains(fired, GUINT_TO_POINTER(id)))
            return g_source_ref(source);
    }
    return NULL;
}

/* Returns whether there was one. A timer that repeats, such as a clock's, is waited for only once. */
static gboolean wait_for_timer(int milliseconds, GHashTable *fired) {
    g_autoptr(GSource) timer = find_timer(milliseconds, fired);
    if (!timer)
        return FALSE;

    const gint64 due = g_source_get_ready_time(timer);
    g_hash_table_add(fired, GUINT_TO_POINTER(g_source_get_id(timer)));
    wait_until(g_source_is_destroyed(timer) || g_source_get_ready_time(timer) != due);
    return TRUE;
}

void catch_up(void) {
    g_autoptr(GHashTable) fired = g_hash_table_new(NULL, NULL);
    handle_events();
    for (int frame = 0; frame < MOST_FRAMES && wait_for_timer(FRAME_MILLISECONDS, fired); frame++)
        handle_events();
}

/* Returns whether there was any. GTK has threads of its own too, as for the folders of a file dialog. */
static gboolean wait_for_work(void) {
    if (sc_work_n_pending() == 0 && !has_busy_thread(getpid()))
        return FALSE;

    wait_until(sc_work_n_pending() == 0);
    g_usleep(G_TIME_SPAN_MILLISECOND);
    return TRUE;
}

/* Each kind of activity can start the others, so the window is at rest only when one round finds none. */
void settle(void) {
    g_autoptr(GHashTable) fired = g_hash_table_new(NULL, NULL);
    int n_timers = 0;
    for (;;) {
        const gboolean worked = wait_for_work();
        const gboolean handled = handle_events();
        if (worked || sc_work_n_pending() > 0)
            n_timers = 0;
        else if (n_timers < MOST_REACTIONS && wait_for_timer(REACTION_MILLISECONDS, fired))
            n_timers++;
        else if (n_timers == MOST_REACTIONS || !handled)
            return;
    }
}
