#pragma once

#include <gtk/gtk.h>

#include "app/document/document.h"

/* Asks where the results are to go and for a folder, and writes the study's stored experiment there as web pages. */
void sc_offer_to_publish(GtkWidget *owner, ScDocument *document);
