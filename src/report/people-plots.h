#pragma once

#include "report/analysis.h"

/* Adds the plots of learning, skill and hesitation from the analysis's tables, if it has plays. */
void sc_add_people_plots(ScAnalysis *analysis);
