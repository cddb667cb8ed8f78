/* The words of a report. The caller frees each text. */
#pragma once

#include "report/analysis.h"

/* Paragraphs that state the data, the conventions, the seed and the version. */
char *sc_report_methods(const ScAnalysis *analysis);

/* A name for the files of the level at `index` that is safe everywhere and differs from every other level's. */
char *sc_report_level_file(const ScAnalysis *analysis, guint index);

/* The page that shows and links everything. `extension` is that of the figures. */
char *sc_report_index(const ScAnalysis *analysis, const char *extension, gboolean with_networks);
