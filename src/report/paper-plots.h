#pragma once

#include "report/analysis.h"
#include "stats/classes.h"

/* Adds a plot for each of Figures 2 to 10 of Bockholt's study, from the analysis's tables. Figure 7, a level's network
 * with its routes, is left to the report and the explorer. `classes` are those of the levels, or NULL. */
void sc_add_paper_plots(ScAnalysis *analysis, const ScClasses *classes);
