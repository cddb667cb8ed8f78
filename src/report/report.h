#pragma once

#include "report/analysis.h"
#include "report/folder.h"
#include "study/study.h"

/* What a report draws of each level. */
typedef enum {
    SC_REPORT_NETWORKS,
    SC_REPORT_SUMMARIES,
    SC_REPORT_STRATEGIES,
    SC_REPORT_INTERACTIVE,
    SC_N_REPORT_DRAWINGS,
} ScReportDrawing;

#define SC_REPORT_ALL_DRAWINGS ((1U << SC_N_REPORT_DRAWINGS) - 1)

/* All zero is the default. */
typedef struct {
    ScPage page;
    const char *extension;    /* Of the figures; NULL for PDF, or the first that the preset allows. */
    guint left_out;           /* A bit for each ScReportDrawing. */
    ScStudy *study;           /* For its layouts, pins, notes and named figures; or NULL. */
    gboolean pseudonyms;      /* In those figures. */
    const char *kept_columns; /* Under pseudonyms, as after --keep-columns. */
} ScReportOptions;

static inline gboolean sc_report_draws(const ScReportOptions *options, ScReportDrawing drawing) {
    return (options->left_out & 1U << drawing) == 0;
}

/* Refuses a page or a folder that cannot work, before any long work. */
ScReportFolder *sc_report_prepare(const char *path, const ScReportOptions *options, GError **error);

/* Writes tables/ (CSV and LaTeX), figures/, networks/, interactive/, named/, previews/, methods.txt and index.html in
 * place of the earlier report, which stays if this fails. Lays out every level, on all threads. `notes`, which may be
 * NULL, is told of each named figure that is left out. */
gboolean sc_report_write(const ScAnalysis *analysis, ScReportFolder *folder, const ScReportOptions *options,
                         GPtrArray *notes, const ScJob *job, GError **error);
