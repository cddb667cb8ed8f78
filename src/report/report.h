#pragma once

#include "report/analysis.h"
#include "study/study.h"

/* All zero is the default. */
typedef struct {
    ScPage page;
    const char *extension; /* Of the figures; NULL for PDF, or the first that the preset allows. */
    gboolean without_networks;
    ScStudy *study;      /* For its layouts, pins, notes and named figures; or NULL. */
    gboolean pseudonyms; /* In those figures. */
} ScReportOptions;

/* Refuses a page or a folder that cannot work, before any long work. Makes the folder. */
gboolean sc_report_prepare(const char *folder, const ScReportOptions *options, GError **error);

/* Writes tables/ (CSV and LaTeX), figures/, networks/, named/, previews/, methods.txt and last index.html. Each file is
 * replaced at once, and other files in the folder are left alone. Lays out every level, on all threads. */
gboolean sc_report_write(const ScAnalysis *analysis, const char *folder, const ScReportOptions *options,
                         const ScJob *job, GError **error);

/* Whether a report was written into that folder, or begun there. */
gboolean sc_report_is_in(const char *folder);
