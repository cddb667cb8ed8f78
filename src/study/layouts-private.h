#pragma once

#include "study/layouts.h"
#include "study/sql.h"

/* Returns the layout's id, which follows from its content. It is interned. */
const char *sc_layout_store(ScSql *sql, const ScSpace *space, const ScLayout *layout, const ScLayoutOptions *options);

/* NULL if the layout is of other states. */
ScLayout *sc_layout_load(ScSql *sql, const char *id, const ScSpace *space);

/* Deletes those that neither a level nor a figure shows. */
void sc_layouts_prune(ScSql *sql);
