#pragma once

#include <adwaita.h>

#include "table/table.h"

/* Any table, sortable by each column. A click on a row gives the signal "row-activated" with the row's number. */
#define SC_TYPE_TABLE_VIEW (sc_table_view_get_type())
G_DECLARE_FINAL_TYPE(ScTableView, sc_table_view, SC, TABLE_VIEW, AdwBin)

/* `table` may be NULL. */
void sc_table_view_show(ScTableView *self, ScTable *table);

/* With an index past the last column, the rows take their own order again. */
void sc_table_view_sort(ScTableView *self, guint index, GtkSortType order);

/* Adds the columns that a table has beyond the one shown, and leaves its order and scrolling alone. It must have the
 * same rows, and the columns shown in their order. */
void sc_table_view_widen(ScTableView *self, ScTable *table);
