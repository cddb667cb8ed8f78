/* A heading, a text and a row of buttons. No dialog of libadwaita serves both its old and its new versions. */
#pragma once

#include <adwaita.h>

/* Its signal "response" has the response's name as its detail and its argument, and follows once the dialog has closed.
 * Escape gives "close". A handler may destroy the window that the dialog was over. */
#define SC_TYPE_MESSAGE_DIALOG (sc_message_dialog_get_type())
G_DECLARE_FINAL_TYPE(ScMessageDialog, sc_message_dialog, SC, MESSAGE_DIALOG, AdwWindow)

/* One over the widget's window, without responses and not yet shown. The texts are plain, and may be NULL. */
ScMessageDialog *sc_message_dialog_new(GtkWidget *widget, const char *heading, const char *body);

const char *sc_message_dialog_get_heading(ScMessageDialog *self);
void sc_message_dialog_format_heading(ScMessageDialog *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

const char *sc_message_dialog_get_body(ScMessageDialog *self);
void sc_message_dialog_format_body(ScMessageDialog *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A widget between the text and the buttons. */
GtkWidget *sc_message_dialog_get_extra_child(ScMessageDialog *self);
void sc_message_dialog_set_extra_child(ScMessageDialog *self, GtkWidget *child);

/* Adds a button at the end. Its label has a mnemonic. */
void sc_message_dialog_add_response(ScMessageDialog *self, const char *response, const char *label);

/* The button of a response that was added. */
GtkWidget *sc_message_dialog_get_button(ScMessageDialog *self, const char *response);

/* The response that Enter gives. */
void sc_message_dialog_set_default_response(ScMessageDialog *self, const char *response);

/* Warns by its colour that the response loses something. */
void sc_message_dialog_set_destructive_response(ScMessageDialog *self, const char *response);
