#pragma once

#include <adwaita.h>

#include "study/prepared-panel.h"

/* A plot, or one or two tables, or else a sentence. It borrows its parts. */
typedef struct {
    const char *name; /* For files. */
    ScPlot *plot;
    ScTable *tables[2];
    const char *message;
    const char *gap; /* What the first table still lacks, in words; or NULL. It cannot be saved until it is whole. */
    ScPlotOrigin origin;
} ScResult;

/* Shows a result and saves it. Its signals are "export" (an ScResult with a plot) and "row-activated" (ScTable, row).
 */
#define SC_TYPE_RESULT_VIEW (sc_result_view_get_type())
G_DECLARE_FINAL_TYPE(ScResultView, sc_result_view, SC, RESULT_VIEW, GtkBox)

void sc_result_view_show(ScResultView *self, const ScResult *result);

/* For the table that is shown, once it has more columns or another gap. The user keeps their place in it. */
void sc_result_view_widen(ScResultView *self, const ScResult *result);

/* Asks where to save the tables, or hands the plot on for export. */
void sc_result_view_export(ScResultView *self);
