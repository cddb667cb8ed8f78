#pragma once

#include "report/analysis.h"
#include "report/folder.h"
#include "study/study.h"

/* All zero is the default. */
typedef struct {
    ScPage page;
    const char *extension; /* Of the figures; NULL for PDF, or the first that the preset allows. */
    gboolean without_networks;
    ScStudy *study;           /* For its layouts, pins, notes and named figures; or NULL. */
    gboolean pseudonyms;      /* In those figures. */
    const char *kept_columns; /* Under pseudonyms, as after --keep-columns. */
} ScReportOptions;

/* Refuses a page or a folder that cannot work, before any long work. */
ScReportFolder *sc_report_prepare(const char *path, const ScReportOptions *options, GError **error);

/* Writes tables/ (CSV and LaTeX), figures/, networks/, interactive/, named/, previews/, methods.txt and index.html in
 * place of the earlier report, which stays if this fails. Lays out every level, on all threads. `notes`, which may be
 * NULL, is told of each named figure that is left out. */
gboolean sc_report_write(const ScAnalysis *analysis, ScReportFolder *folder, const ScReportOptions *options,
                         GPtrArray *notes, const ScJob *job, GError **error);
