/* A study's named figures, made again from its present attempts. */
#pragma once

#include "report/analysis.h"
#include "study/figures.h"

/* Set the first three fields. The rest remembers the last panel's data, which the next one mostly shares. */
typedef struct {
    ScStudy *study;           /* Borrowed. */
    gboolean pseudonyms;      /* Also where a figure was stored without. */
    const char *kept_columns; /* As after --keep-columns, or NULL. */
    ScInputs inputs;
    ScLevelSet *levels;
    ScPlays *plays;
    ScAnalysis *analysis;

    /* After a failure: the columns that the figure needs and pseudonyms leave out, or NULL. Interned. */
    const char *withheld_columns;
} ScRedrawing;

void sc_redrawing_clear(ScRedrawing *redrawing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScRedrawing, sc_redrawing_clear)

/* An ScPreparedPanel for each panel. */
GPtrArray *sc_redraw(ScRedrawing *redrawing, const char *name, ScFigurePage *page, const ScJob *job, GError **error);

/* The plot that an analysis gives for an origin. */
ScPlot *sc_analysis_plot(const ScAnalysis *analysis, const ScPlotOrigin *origin, GError **error);
