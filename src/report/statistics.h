/* What an analysis concludes from its table of levels. */
#pragma once

#include "report/analysis.h"
#include "stats/classes.h"

/* Adds tables and notes. Leaves `*classes` NULL if the levels have none. */
gboolean sc_add_level_statistics(ScFindings *findings, const ScAnalysis *analysis, ScClasses **classes, GError **error);
