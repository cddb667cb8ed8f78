/* The texts of a report. The caller frees them. */
#pragma once

#include "report/report.h"

/* Before a level’s file name. It keeps the previews of its summary and its network apart. */
#define SC_SUMMARY_PREFIX "summary-"
#define SC_STRATEGIES_PREFIX "strategies-"

/* One of a study's named figures. */
typedef struct {
    char *title;
    char *name; /* Of its files. */
    const char *extension;
    char *failure; /* Why it could not be drawn, or NULL. */
} ScReportFigure;

char *sc_report_methods(const ScAnalysis *analysis);

/* `named_figures` holds ScReportFigures, and `note` may be empty. */
char *sc_report_index(const ScAnalysis *analysis, const ScReportOptions *options, const char *extension,
                      const GArray *named_figures, const char *note);

/* A numbered name for the file of a level or a figure, whatever characters its title has. */
char *sc_report_file_name(guint index, const char *title);

/* Whether the level has any, and so a figure of them. */
gboolean sc_report_has_strategies(const ScAnalysis *analysis, const char *level);
