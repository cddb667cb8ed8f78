#include "app/widgets/message-dialog.h"

#include "app/widgets/widgets.h"

struct _ScMessageDialog {
    AdwWindow parent;
    gboolean has_responded;

    /* From the template. */
    GtkLabel *heading;
    GtkLabel *body;
    AdwBin *extra;
    GtkWidget *buttons; /* Each is named after its response. */
};

G_DEFINE_FINAL_TYPE(ScMessageDialog, sc_message_dialog, ADW_TYPE_WINDOW)

static guint response_signal;

static void set_heading(ScMessageDialog *self, const char *text) {
    gtk_label_set_text(self->heading, text);
    gtk_window_set_title(GTK_WINDOW(self), text);
}

static void set_body(ScMessageDialog *self, const char *text) {
    gtk_label_set_text(self->body, text);
    gtk_widget_set_visible(GTK_WIDGET(self->body), *text != '\0');
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

ScMessageDialog *sc_message_dialog_new(GtkWidget *widget, const char *heading, const char *body) {
    g_return_val_if_fail(GTK_IS_WIDGET(widget), NULL);

    ScMessageDialog *self = g_object_new(SC_TYPE_MESSAGE_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
    set_heading(self, heading ? heading : "");
    set_body(self, body ? body : "");

    return self;
}

const char *sc_message_dialog_get_heading(ScMessageDialog *self) {
    g_return_val_if_fail(SC_IS_MESSAGE_DIALOG(self), NULL);

    return gtk_label_get_text(self->heading);
}

void sc_message_dialog_format_heading(ScMessageDialog *self, const char *format, ...) {
    g_return_if_fail(SC_IS_MESSAGE_DIALOG(self) && format != NULL);

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    set_heading(self, text);
}

const char *sc_message_dialog_get_body(ScMessageDialog *self) {
    g_return_val_if_fail(SC_IS_MESSAGE_DIALOG(self), NULL);

    return gtk_label_get_text(self->body);
}

void sc_message_dialog_format_body(ScMessageDialog *self, const char *format, ...) {
    g_return_if_fail(SC_IS_MESSAGE_DIALOG(self) && format != NULL);

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    set_body(self, text);
}

GtkWidget *sc_message_dialog_get_extra_child(ScMessageDialog *self) {
    g_return_val_if_fail(SC_IS_MESSAGE_DIALOG(self), NULL);

    return adw_bin_get_child(self->extra);
}

void sc_message_dialog_set_extra_child(ScMessageDialog *self, GtkWidget *child) {
    g_return_if_fail(SC_IS_MESSAGE_DIALOG(self) && GTK_IS_WIDGET(child));

    adw_bin_set_child(self->extra, child);
    gtk_widget_set_visible(GTK_WIDGET(self->extra), TRUE);
}

/* Responses */

/* The dialog is hidden first, so that a handler can show the next one, and destroyed last, so that a handler can read
 * its extra child. */
static void respond(ScMessageDialog *self, const char *response) {
    /* A button that a key has pressed is clicked a moment later, when Escape may have come between. */
    if (self->has_responded)
        return;
    self->has_responded = TRUE;

    g_autoptr(GtkWindow) window = g_object_ref(GTK_WINDOW(self));
    gtk_widget_set_visible(GTK_WIDGET(window), FALSE);
    gtk_window_set_transient_for(window, NULL);

    g_signal_emit(self, response_signal, g_quark_from_string(response), response);
    gtk_window_destroy(window);
}

static void on_clicked(ScMessageDialog *self, GtkWidget *button) {
    respond(self, gtk_widget_get_name(button));
}

static gboolean close_request(GtkWindow *window) {
    respond(SC_MESSAGE_DIALOG(window), "close");
    return GDK_EVENT_STOP;
}

void sc_message_dialog_add_response(ScMessageDialog *self, const char *response, const char *label) {
    g_return_if_fail(SC_IS_MESSAGE_DIALOG(self) && response != NULL && label != NULL);

    GtkWidget *button = gtk_button_new_with_mnemonic(label);
    gtk_widget_set_name(button, response);
    SC_ON(button, "clicked", on_clicked, self);

    gtk_box_append(GTK_BOX(self->buttons), button);
}

GtkWidget *sc_message_dialog_get_button(ScMessageDialog *self, const char *response) {
    g_return_val_if_fail(SC_IS_MESSAGE_DIALOG(self) && response != NULL, NULL);

    GtkWidget *button = gtk_widget_get_first_child(self->buttons);
    while (button && !g_str_equal(gtk_widget_get_name(button), response))
        button = gtk_widget_get_next_sibling(button);

    g_return_val_if_fail(button != NULL, NULL);
    return button;
}

void sc_message_dialog_set_default_response(ScMessageDialog *self, const char *response) {
    GtkWidget *button = sc_message_dialog_get_button(self, response);

    gtk_widget_add_css_class(button, "suggested-action");
    gtk_window_set_default_widget(GTK_WINDOW(self), button);
    gtk_window_set_focus(GTK_WINDOW(self), button);
}

void sc_message_dialog_set_destructive_response(ScMessageDialog *self, const char *response) {
    gtk_widget_add_css_class(sc_message_dialog_get_button(self, response), "destructive-action");
}

static void sc_message_dialog_class_init(ScMessageDialogClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScMessageDialog, heading),
        SC_CHILD(ScMessageDialog, body),
        SC_CHILD(ScMessageDialog, extra),
        SC_CHILD(ScMessageDialog, buttons),
        {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    GTK_WINDOW_CLASS(class)->close_request = close_request;

    response_signal = g_signal_new("response", SC_TYPE_MESSAGE_DIALOG, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

    sc_class_use_template(widget_class, "message-dialog.ui", children);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT_DIALOG);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sc_message_dialog_init(ScMessageDialog *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
