/* The whole analysis of some levels and their plays: what the Analyse view shows and `report` writes.
 *
 * Any of its tables also goes into sc_plot_new (render/plot/plot.h), sc_correlate (stats/correlate.h) and sc_regress
 * (stats/regress.h), and the whole of it into sc_report_write (report/report.h). */
#pragma once

#include "models/findings.h"
#include "route/values.h"
#include "route/walkers.h"
#include "study/study.h"

typedef struct {
    ScExploreOptions explore;
    guint64 seed;
    const char *class_column; /* The column of the levels that holds their difficulty; NULL to find it by its name. */
    const char *class_order;  /* As sc_classes_new takes it. */
    double bias;              /* B of the walker that is drawn to the goal. */
    ScStudy *study;           /* For its levels' own regions; or NULL. The analysis does not keep it. */
    const char *terms;        /* Of the model of choice, as sc_terms_choose takes them. */
    ScValues *values;         /* More of them; or NULL. The analysis does not keep it. */
    gboolean without_choices; /* Leaves out that model and the predictions. */
} ScAnalysisOptions;

static inline ScAnalysisOptions sc_analysis_options(ScExploreOptions explore, guint64 seed) {
    return (ScAnalysisOptions){.explore = explore, .seed = seed, .bias = SC_DEFAULT_BIAS};
}

/* Immutable and reference-counted. */
typedef struct {
    ScLevelSet *levels;
    ScPlays *plays; /* May be NULL. */
    ScAnalysisOptions options;
    GArray *tables;   /* ScNamedTable; "levels" is the first. */
    GArray *plots;    /* ScNamedPlot */
    GPtrArray *notes; /* ScNotes on what was assumed or left empty. */
} ScAnalysis;

/* `plays` may be NULL. Explores every level on all threads; the regions and the walkers take most of the time. */
ScAnalysis *sc_analysis_new(ScLevelSet *levels, ScPlays *plays, const ScAnalysisOptions *options, const ScJob *job,
                            GError **error);
/* For report/analyser.h to fill. */
ScAnalysis *sc_analysis_new_empty(ScLevelSet *levels, ScPlays *plays, const ScAnalysisOptions *options);
ScAnalysis *sc_analysis_ref(ScAnalysis *analysis);
void sc_analysis_unref(ScAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScAnalysis, sc_analysis_unref)

/* NULL if there is none of that name. */
ScTable *sc_analysis_table(const ScAnalysis *analysis, const char *name);

/* The table that a user names. The error lists those that there are. */
ScTable *sc_analysis_find_table(const ScAnalysis *analysis, const char *name, GError **error);
