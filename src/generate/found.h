/* The table of generated levels: `level`, `board`, `component`, `lsp`, `nodes`, and each measure that has a range. */
#pragma once

#include "generate/order.h"

/* Without rows. */
ScTable *sc_found_table_new(const ScOrder *order);

/* With the one row of the profile's level. */
ScTable *sc_found_row(const ScOrder *order, const ScProfile *profile, guint64 component);
