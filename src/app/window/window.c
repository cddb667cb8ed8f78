#include "app/document/document-study.h"
#include "app/explore/destination.h"
#include "app/help/help-window.h"
#include "app/help/shortcuts.h"
#include "app/study/recent.h"
#include "app/widgets/messages.h"
#include "app/window/window-private.h"

G_DEFINE_FINAL_TYPE(ScWindow, sc_window, ADW_TYPE_APPLICATION_WINDOW)

enum { PROP_DOCUMENT = 1 };

ScCursor *sc_window_cursor(ScWindow *self) {
    g_return_val_if_fail(SC_IS_WINDOW(self), NULL);

    return self->cursor;
}

static void on_page_changed(ScWindow *self) {
    if (sc_window_shows_page(self, self->play))
        gtk_widget_grab_focus(GTK_WIDGET(self->play));
    else
        sc_play_page_publish(self->play);
}

static void on_failed(ScWindow *self, const char *title, const GError *error) {
    sc_widget_alert(GTK_WIDGET(self), title, error->message);
}

static void on_row_activated(ScWindow *self, ScTable *table, guint row) {
    ScDestination destination;
    if (!sc_destination_of_row(self->document, table, row, &destination))
        return;

    adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->explore));
    sc_cursor_travel(self->cursor, &destination);
}

static void show_help(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_help_window_open(window);
}

static void show_toast(GSimpleAction *action, GVariant *text, gpointer window) {
    const ScWindow *self = window;

    sc_toasts_show(self->toasts, g_variant_get_string(text, NULL));
}

static void set_up_parts(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "help", .activate = show_help},
        {.name = "toast", .activate = show_toast, .parameter_type = "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    sc_explore_page_bind(self->explore, self->cursor);
    sc_play_page_bind(self->play, self->document);
    sc_analyse_page_bind(self->analyse, self->document);

    sc_window_set_up_opening(self);
    sc_window_set_up_reading(self);
    sc_window_set_up_navigation(self);
    sc_window_set_up_playback(self);
    sc_window_set_up_choices(self);
    sc_window_set_up_filter(self);
    sc_window_set_up_regions(self);
    sc_window_set_up_captions(self);
    sc_window_set_up_export(self);
    sc_window_set_up_film(self);
    sc_window_set_up_study(self);
    sc_window_set_up_make(self);
    sc_window_set_up_guard(self);

    sc_shortcuts_offer(GTK_APPLICATION_WINDOW(self));
    sc_recent_list_in(self->recent);
}

ScWindow *sc_window_new(GtkApplication *application, const ScSource *source, const ScInputs *inputs) {
    g_return_val_if_fail(GTK_IS_APPLICATION(application) && source != NULL && inputs != NULL, NULL);

    ScWindow *self = g_object_new(SC_TYPE_WINDOW, "application", application, NULL);
    self->document = sc_document_new(inputs);
    self->cursor = sc_cursor_new(self->document);
    g_object_notify(G_OBJECT(self), "document");

    /* Not in the template, where GTK 4.8 cannot take a binding of the window to itself apart again. */
    g_object_bind_property(self->document, "title", self, "title", G_BINDING_DEFAULT);

    set_up_parts(self);
    SC_ON(self->pages, "notify::visible-child", on_page_changed, self);
    SC_ON(self->document, "failed", on_failed, self);
    SC_ON(sc_analyse_page_result(self->analyse), "row-activated", on_row_activated, self);

    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(sc_explore_page_network(self->explore)));
    sc_document_open(self->document, source, inputs);
    return self;
}

/* The template calls these two with the document's "trouble". */

static gboolean has_trouble(ScWindow *self, const char *trouble) {
    return trouble != NULL;
}

static char *describe_trouble(ScWindow *self, const char *trouble) {
    if (!trouble)
        return g_strdup("");

    return g_strdup_printf(_("Changes are not being saved. %s"), trouble);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
    if (id == PROP_DOCUMENT)
        g_value_set_object(value, SC_WINDOW(object)->document);
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void dispose(GObject *object) {
    ScWindow *self = SC_WINDOW(object);

    if (self->document) {
        sc_cursor_set_playing(self->cursor, FALSE);
        sc_crowd_set_playing(sc_cursor_get_crowd(self->cursor), FALSE);
        sc_document_cancel(self->document);
        sc_document_cancel_study_tasks(self->document);
        g_signal_handlers_disconnect_by_data(self->pages, self);
    }
    sc_work_cancel(&self->splitting);
    sc_work_cancel(&self->redrawing);
    sc_work_cancel(&self->summarizing);
    sc_work_cancel(&self->filming);
    sc_work_cancel(&self->flushing);
    g_clear_weak_pointer(&self->reading_toast);

    if (self->film_progress)
        gtk_window_destroy(g_steal_pointer(&self->film_progress));
    if (self->export)
        gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->export)));
    if (self->generator)
        gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->generator)));

    G_OBJECT_CLASS(sc_window_parent_class)->dispose(object);
    g_clear_object(&self->cursor);
    g_clear_object(&self->document);
}

static void sc_window_class_init(ScWindowClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScWindow, toasts),   SC_CHILD(ScWindow, pages),
        SC_CHILD(ScWindow, open),     SC_CHILD(ScWindow, explore),
        SC_CHILD(ScWindow, play),     SC_CHILD(ScWindow, analyse),
        SC_CHILD(ScWindow, recent),   SC_CHILD(ScWindow, puzzles),
        SC_CHILD(ScWindow, drawings), {NULL},
    };
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->get_property = get_property;
    object_class->dispose = dispose;
    g_object_class_install_property(object_class, PROP_DOCUMENT,
                                    g_param_spec_object("document", NULL, NULL, SC_TYPE_DOCUMENT, G_PARAM_READABLE));

    g_type_ensure(SC_TYPE_EXPLORE_PAGE);
    g_type_ensure(SC_TYPE_PLAY_PAGE);
    g_type_ensure(SC_TYPE_ANALYSE_PAGE);
    sc_class_use_template(widget_class, "window.ui", children);
    gtk_widget_class_bind_template_callback(widget_class, has_trouble);
    gtk_widget_class_bind_template_callback(widget_class, describe_trouble);
}

static void sc_window_init(ScWindow *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    sc_menu_button_regain_focus(self->open);
}
