#include "app/widgets/messages.h"

#include "app/widgets/widgets.h"

/* A toast stays for long enough to be read. */
enum { LEAST_TOAST_SECONDS = 3, LETTERS_A_SECOND = 25 };

enum { LONG_TEXT_WIDTH = 480, LONG_TEXT_HEIGHT = 240 };

enum { LONGEST_ANSWER = 120 };

void sc_toasts_show(AdwToastOverlay *toasts, const char *text) {
    g_return_if_fail(ADW_IS_TOAST_OVERLAY(toasts) && text != NULL);

    /* A key that is held down must not queue up one toast for each repeat. */
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *last = g_object_get_data(G_OBJECT(toasts), "last-toast");
    if (last && g_str_equal(adw_toast_get_title(last), markup))
        adw_toast_dismiss(last);

    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    adw_toast_set_timeout(toast, LEAST_TOAST_SECONDS + strlen(markup) / LETTERS_A_SECOND);

    g_object_set_data_full(G_OBJECT(toasts), "last-toast", g_object_ref(toast), g_object_unref);
    adw_toast_overlay_add_toast(toasts, toast);
}

char *sc_error_sentence(const GError *error) {
    g_return_val_if_fail(error != NULL, NULL);

    const char *rest = g_utf8_next_char(error->message);
    g_autofree char *initial = g_utf8_strup(error->message, rest - error->message);

    return g_strconcat(initial, rest, NULL);
}

void sc_widget_toast(GtkWidget *widget, const char *text) {
    g_return_if_fail(GTK_IS_WIDGET(widget) && text != NULL);

    gtk_widget_activate_action(widget, "win.toast", "s", text);
}

void sc_widget_toast_error(GtkWidget *widget, const GError *error) {
    g_autofree char *text = sc_error_sentence(error);

    sc_widget_toast(widget, text);
}

void sc_widget_toast_saved(GtkWidget *widget, const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);

    sc_widget_toast(widget, text);
}

ScMessageDialog *sc_widget_alert(GtkWidget *widget, const char *title, const char *text) {
    g_return_val_if_fail(GTK_IS_WIDGET(widget), NULL);

    ScMessageDialog *dialog = sc_message_dialog_new(widget, title, text);
    sc_message_dialog_add_response(dialog, "close", _("_Close"));

    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

ScMessageDialog *sc_widget_ask(GtkWidget *widget, const char *title, const char *text, const char *verb,
                               ScAnswerFunc confirmed) {
    g_return_val_if_fail(GTK_IS_WIDGET(widget) && verb != NULL && confirmed != NULL, NULL);

    ScMessageDialog *dialog = sc_message_dialog_new(widget, title, text);
    sc_message_dialog_add_response(dialog, "close", _("_Cancel"));
    sc_message_dialog_add_response(dialog, "yes", verb);
    SC_ON(dialog, "response::yes", confirmed, widget);

    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

typedef struct {
    ScTextAnswerFunc answered;
} TextReceiver;

static void on_text_response(GtkWidget *widget, const char *response, ScMessageDialog *dialog) {
    const TextReceiver *receiver = g_object_get_data(G_OBJECT(dialog), "receiver");
    gpointer data = g_object_get_data(G_OBJECT(dialog), "data");
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(sc_message_dialog_get_extra_child(dialog))));

    if (g_str_equal(response, "yes"))
        receiver->answered(widget, g_strstrip(text), data);
    else if (g_str_equal(response, "remove"))
        receiver->answered(widget, "", data);
}

void sc_widget_ask_text(GtkWidget *widget, const ScTextQuestion *question, ScTextAnswerFunc answered, gpointer data,
                        GDestroyNotify free_data) {
    g_return_if_fail(GTK_IS_WIDGET(widget) && question != NULL && answered != NULL);

    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, "max-length", LONGEST_ANSWER,
                                    "truncate-multiline", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, question->title, -1);
    if (question->text)
        gtk_editable_set_text(GTK_EDITABLE(entry), question->text);

    ScMessageDialog *dialog = sc_message_dialog_new(widget, question->title, question->explanation);
    sc_message_dialog_set_extra_child(dialog, entry);
    sc_message_dialog_add_response(dialog, "close", _("_Cancel"));
    if (question->can_remove)
        sc_message_dialog_add_response(dialog, "remove", _("_Remove"));
    sc_message_dialog_add_response(dialog, "yes", _("_Apply"));
    sc_message_dialog_set_default_response(dialog, "yes");

    const TextReceiver receiver = {.answered = answered};
    g_object_set_data_full(G_OBJECT(dialog), "receiver", g_memdup2(&receiver, sizeof receiver), g_free);
    g_object_set_data_full(G_OBJECT(dialog), "data", data, free_data);
    SC_ON(dialog, "response", on_text_response, widget);

    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

GtkWidget *sc_scrolled_text_new(const char *text) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "xalign", 0.0, "yalign", 0.0, "selectable", TRUE, "can-focus", FALSE, NULL);

    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "width-request", LONG_TEXT_WIDTH, "height-request", LONG_TEXT_HEIGHT, NULL);
}
