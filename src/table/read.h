/* Typed tables from text. */
#pragma once

#include "table/sheet.h"

/* Gives each of the listed columns (guint) the narrowest type that holds its values. A column of numbers with some
 * text among them stays text, and a note says where. Time and memory O(cells). */
ScTable *sc_sheet_to_table(const ScSheet *sheet, const GArray *columns, GPtrArray *notes, GError **error);

/* Reads a whole file that way. */
ScTable *sc_table_load(const char *path, const ScTextOptions *options, GPtrArray *notes, GError **error);
