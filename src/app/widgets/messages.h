/* Telling and asking the user, by toasts and by message dialogs. All texts are plain. */
#pragma once

#include <adwaita.h>

#include "app/widgets/message-dialog.h"
#include "base/error.h"

/* Each shows a text in the widget's window for a moment. */
void sc_widget_toast(GtkWidget *widget, const char *text);
void sc_widget_toast_error(GtkWidget *widget, const GError *error);
void sc_widget_toast_saved(GtkWidget *widget, const char *path);

/* What a window's action "win.toast" does. */
void sc_toasts_show(AdwToastOverlay *toasts, const char *text);

/* The message with a capital, to stand alone. The caller frees it. */
char *sc_error_sentence(const GError *error);

/* A dialog over the widget's window. */
ScMessageDialog *sc_widget_alert(GtkWidget *widget, const char *title, const char *text);

/* Asks whether to do something. The dialog's response "yes" is `verb`, and calls `confirmed` with the widget. */
typedef void (*ScAnswerFunc)(GtkWidget *widget, const char *response, GObject *dialog);
ScMessageDialog *sc_widget_ask(GtkWidget *widget, const char *title, const char *text, const char *verb,
                               ScAnswerFunc confirmed);

typedef struct {
    const char *title;
    const char *explanation;
    const char *text;    /* To begin with, or NULL. */
    gboolean can_remove; /* A further button answers with an empty text. */
} ScTextQuestion;

/* Asks for a line of text, and passes it on without the blanks round it. The dialog takes `data`. */
typedef void (*ScTextAnswerFunc)(GtkWidget *widget, const char *text, gpointer data);
void sc_widget_ask_text(GtkWidget *widget, const ScTextQuestion *question, ScTextAnswerFunc answered, gpointer data,
                        GDestroyNotify free_data);

/* A long text, as the extra child of such a dialog. */
GtkWidget *sc_scrolled_text_new(const char *text);
