/* The tables of a study. docs/study-format.md describes them; change both together. */
#pragma once

#include "study/sql.h"

void sc_schema_create(ScSql *sql);

/* Fails for a file that is no study, is of a newer format, or is damaged. Time O(file). */
void sc_schema_check(ScSql *sql);
