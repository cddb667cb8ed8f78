#pragma once

#include <gtk/gtk.h>

/* Returns whether it has dealt with the link. */
typedef gboolean (*ScLinkFunc)(GtkWidget *owner, const char *address);

/* A page of the manual as widgets. Each heading has the name that a link to it has after the #. */
GtkWidget *sc_markdown_new(const char *text, ScLinkFunc follow, GtkWidget *owner);
