#pragma once

#include "study/forgotten.h"

/* Deletes these players from the schema "main" or "other", and their ids from what is recorded of other players.
 * Deletes the named figures that pick one of them, and adds their names to `removed_figures`, which must free them.
 * Returns how many players there were. */
guint sc_erase_players(ScSql *sql, const char *schema, ScForgotten *forgotten, GPtrArray *removed_figures);
