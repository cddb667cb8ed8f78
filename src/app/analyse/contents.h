/* The Analyse view's list of tables, queries and plots, which fills while the analysis is made. */
#pragma once

#include "app/analyse/query-form.h"
#include "report/analyser.h"

typedef struct {
    ScAnalysisItem item; /* A query has only a key and a stage, and may be awaited. */
    gboolean is_query;
    ScQueryKind query;
    char *title; /* Translated. */
} ScContentsEntry;

void sc_contents_set_up(GtkListBox *list);

/* Lists these ScAnalysisItems, whose tables and plots it borrows. A row whose key is still there stays the same row, so
 * it keeps the selection and the focus. */
void sc_contents_update(GtkListBox *list, const GArray *items);

/* Or NULL. */
const ScContentsEntry *sc_contents_selected(GtkListBox *list);

/* FALSE if there is no such entry. */
gboolean sc_contents_select(GtkListBox *list, const char *key);
