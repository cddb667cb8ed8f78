#include "app/driver.h"

#include <gdk/x11/gdkx.h>

#include "app/application.h"
#include "app/widgets/board-view.h"
#include "app/widgets/chooser.h"
#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"
#include "render/board.h"

/* X counts the wheel among the buttons. */
enum { WHEEL_UP = 4, WHEEL_DOWN = 5 };

enum { CODE_OF_F1 = 67 };

static AdwApplication *application;

#ifdef __SANITIZE_ADDRESS__
/* GLib abandons its first table of 2,048 quarks when a window needs more. No frame of that allocation has a name
 * to suppress it by, so the table is kept reachable. */
void __sanitizer_malloc_hook(const volatile void *block, size_t size);
void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
    static const volatile void *volatile first_quarks;
    if (!first_quarks && size == 2048 * sizeof(char *))
        first_quarks = block;
}
#endif

static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data) {
    for (gsize i = 0; i < n_fields; i++)
        if (g_str_equal(fields[i].key, "MESSAGE") && fields[i].length < 0 &&
            g_str_equal(fields[i].value, GTKS_OWN_WARNING))
            return G_LOG_WRITER_HANDLED;

    return g_log_writer_default(level, fields, n_fields, data);
}

void start_application(void) {
    g_log_set_writer_func(write_log, NULL, NULL);
    application = sc_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));

    GtkSettings *settings = gtk_settings_get_default();
    g_object_set(settings, "gtk-recent-files-enabled", FALSE, NULL);
    /* A window that keeps painting never settles. */
    g_object_set(settings, "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE, NULL);
    /* Two clicks stay two, however soon the second follows. */
    g_object_set(settings, "gtk-double-click-time", 0, NULL);
}

/* Sends input, and lets the window see it before any more comes. */
G_GNUC_PRINTF(1, 2) static void xdotool(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *line = g_strconcat("xdotool ", words, NULL);
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(line, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    catch_up();
}

static gulong id_of(gpointer widget) {
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

/* There is no window manager to hand out the keyboard. */
static void focus(gpointer window) {
    settle();
    xdotool("windowraise %lu windowfocus %lu", id_of(window), id_of(window));
    settle();
}

Driver begin_window(const ScSource *source, const ScInputs *inputs) {
    ScWindow *window = sc_window_new(GTK_APPLICATION(application), source, inputs);
    gtk_window_present(GTK_WINDOW(window));
    ScCursor *cursor = sc_window_cursor(window);
    return (Driver){window, cursor, sc_cursor_get_document(cursor),
                    SC_NETWORK_VIEW(find_widget(window, SC_TYPE_NETWORK_VIEW, NULL))};
}

Driver open_window(const char *levels, const char *level, const char *plays) {
    g_auto(ScInputs) inputs = sc_inputs_default();
    inputs.level = g_strdup(level);
    /* Most tests of the built-in levels need routes. */
    inputs.simulated = !plays && !(levels && g_file_test(levels, G_FILE_TEST_EXISTS));
    const ScSource source = {.levels = (char *)levels, .logs = plays ? (char *[]){(char *)plays, NULL} : NULL};

    const Driver driver = begin_window(&source, &inputs);
    focus(driver.window);
    return driver;
}

void close_window(Driver *driver) {
    if (driver->window)
        gtk_window_destroy(GTK_WINDOW(driver->window));
    settle();
}

static GtkWidget *search(GtkWidget *root, GType type, const char *id) {
    if (g_type_is_a(G_OBJECT_TYPE(root), type) &&
        (!id || g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(root)), id) == 0))
        return root;
    for (GtkWidget *part = gtk_widget_get_first_child(root); part; part = gtk_widget_get_next_sibling(part)) {
        GtkWidget *found = search(part, type, id);
        if (found)
            return found;
    }
    return NULL;
}

GtkWidget *find_widget(gpointer root, GType type, const char *id) {
    GtkWidget *found = search(root, type, id);
    g_assert_nonnull(found);
    return found;
}

static GtkWindow *find_dialog(GType type) {
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (g_type_is_a(G_OBJECT_TYPE(window), type) && gtk_widget_get_mapped(GTK_WIDGET(window)))
            return window;
    }
    return NULL;
}

GtkWindow *wait_for_dialog(GType type) {
    wait_until(find_dialog(type));
    focus(find_dialog(type));
    return find_dialog(type);
}

static void point_at(gpointer widget, ScSpot spot) {
    GtkNative *native = gtk_widget_get_native(widget);
    ScSpot shadow = {0};
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), spot.x, spot.y, &spot.x, &spot.y);
    gtk_native_get_surface_transform(native, &shadow.x, &shadow.y);
    xdotool("mousemove --window %lu %ld %ld", id_of(widget), lround(spot.x + shadow.x), lround(spot.y + shadow.y));
}

void click_at(gpointer widget, ScSpot spot) {
    point_at(widget, spot);
    xdotool("mousedown 1 mouseup 1");
    settle();
}

void click(gpointer widget) {
    click_at(widget, (ScSpot){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0});
}

void drag(gpointer widget, ScSpot from, ScSpot to) {
    point_at(widget, from);
    xdotool("mousedown 1");
    point_at(widget, to);
    xdotool("mouseup 1");
    settle();
}

void scroll_at(gpointer widget, ScSpot spot, int clicks) {
    point_at(widget, spot);
    for (int i = 0; i < ABS(clicks); i++)
        xdotool("click --delay 0 %d", clicks > 0 ? WHEEL_UP : WHEEL_DOWN);
    settle();
}

/* With newer keymaps, xdotool adds Alt to a function key that is given by its name. So F1 to F10 go by their codes. */
static void send_key(const char *key) {
    guint64 number = 0;
    if (*key == 'F' && g_ascii_string_to_unsigned(key + 1, 10, 1, 10, &number, NULL))
        xdotool("key --delay 0 %d", CODE_OF_F1 + (int)number - 1);
    else
        xdotool("key --delay 0 %s", key);
}

/* As a quick typist does, this waits for no job between one key and the next. */
void press(const char *keys) {
    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    for (guint i = 0; each[i]; i++)
        send_key(each[i]);
    settle();
}

static ScSpot centre_of(const ScBoardFrame *frame, const ScShape *shape) {
    const ScBox box = sc_board_shape_box(frame, shape);
    return (ScSpot){box.x + box.width / 2, box.y + box.height / 2};
}

void click_field(gpointer board, guint piece) {
    const ScBoard *shown = sc_board_view_board(board);
    const ScBoardFrame frame = sc_board_frame(shown, sc_widget_box(board));
    for (guint i = 0; i < shown->shapes->len; i++) {
        const ScShape *shape = &g_array_index(shown->shapes, ScShape, i);
        if (shape->kind == SC_SHAPE_FIELD && shape->piece == piece) {
            click_at(board, centre_of(&frame, shape));
            return;
        }
    }
    g_assert_not_reached();
}

void drag_to_state(gpointer board, const ScLevel *level, const ScWord *state) {
    const ScBoard *shown = sc_board_view_board(board);
    const ScBoardFrame frame = sc_board_frame(shown, sc_widget_box(board));
    g_auto(ScBoard) wanted = level->puzzle->board.describe(level, state);
    for (guint i = 0; i < wanted.shapes->len; i++) {
        const ScShape *from = &g_array_index(shown->shapes, ScShape, i),
                      *to = &g_array_index(wanted.shapes, ScShape, i);
        if (from->x != to->x || from->y != to->y) {
            drag(board, centre_of(&frame, from), centre_of(&frame, to));
            return;
        }
    }
    g_assert_not_reached();
}

void answer(const char *response) {
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_MESSAGE_DIALOG);
    g_autoptr(GtkWindow) parent = g_object_ref(gtk_window_get_transient_for(dialog));
    g_signal_emit_by_name(sc_message_dialog_get_button(SC_MESSAGE_DIALOG(dialog), response), "clicked");
    settle();
    if (gtk_widget_get_mapped(GTK_WIDGET(parent)))
        focus(parent);
}

void screenshot(const char *name) {
    if (!g_getenv("SC_SCREENSHOTS"))
        return;
    g_autofree char *path = g_strdup_printf("%s/%s.png", g_getenv("SC_SCREENSHOTS"), name);
    settle();
    g_assert_true(g_spawn_sync(NULL, (char *[]){(char *)"import", (char *)"-window", (char *)"root", path, NULL}, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}

void choose_file(const char *path) {
    g_autoptr(GtkWindow) dialog = g_object_ref(wait_for_dialog(GTK_TYPE_FILE_CHOOSER_DIALOG));
    GtkWindow *parent = gtk_window_get_transient_for(dialog);
    press(gtk_file_chooser_get_action(GTK_FILE_CHOOSER(dialog)) == GTK_FILE_CHOOSER_ACTION_SAVE ? "ctrl+a" : "ctrl+l");
    gtk_editable_set_text(GTK_EDITABLE(gtk_window_get_focus(dialog)), path);
    settle();
    press("Return");
    wait_until(!gtk_widget_get_mapped(GTK_WIDGET(dialog)));
    /* GTK 4.8 and GIO leak a few bytes when a dialog lists files that come and go, which would fail the test. */
    sc_chooser_forget_folder();
    settle();
    if (gtk_widget_get_mapped(GTK_WIDGET(parent)))
        focus(parent);
}

void activate(const Driver *driver, const char *detailed_action) {
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_assert_true(g_action_parse_detailed_name(detailed_action, &name, &target, NULL));
    g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(driver->window), name));
    g_action_group_activate_action(G_ACTION_GROUP(driver->window), name, target);
    settle();
}
