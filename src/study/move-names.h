#pragma once

#include "study/sql.h"

/* Format 1 writes every move of a graph as the state that it leads to. This gives those that have one their name, so
 * that the same log is recognised when it is imported again. */
void sc_move_names_upgrade(ScSql *sql, const char *schema);
