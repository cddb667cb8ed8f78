/* Makes an analysis in stages, for a view that shows each table as soon as it can. The whole is the same in any order
 * of the stages. */
#pragma once

#include "report/analysis.h"

/* In the order in which they are usually done. */
typedef enum {
    SC_STAGE_OVERVIEW,   /* The players, and the levels without the columns of the simulated players. */
    SC_STAGE_STATISTICS, /* Those columns, and what follows from the table of levels. */
    SC_STAGE_ATTEMPTS,
    SC_STAGE_FIGURES,
    SC_STAGE_MOVES,
    SC_STAGE_TRAPS,
    SC_STAGE_PEOPLE,
    SC_STAGE_PREDICTIONS,
    SC_STAGE_CHOICES,
    SC_STAGE_OTHERS,
    SC_N_STAGES,
} ScStage;

#define SC_ALL_STAGES ((1U << SC_N_STAGES) - 1)

/* A table or plot, there or still to come. One plot that is to come stands for all those of its stage. */
typedef struct {
    const char *key; /* Interned. It stays the same when the item arrives. */
    ScStage stage;   /* That completes it. */
    gboolean is_plot;
    gboolean is_awaited; /* An awaited table may already have some of its columns. */
    ScNamedTable table;  /* Without a table or a plot, these two have only a title. */
    ScNamedPlot plot;
} ScAnalysisItem;

typedef struct ScAnalyser ScAnalyser;

/* It borrows the study and the values of the options. */
ScAnalyser *sc_analyser_new(ScLevelSet *levels, ScPlays *plays, const ScAnalysisOptions *options);
void sc_analyser_free(ScAnalyser *analyser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScAnalyser, sc_analyser_free)

/* The stage to do next: `wanted`, or one that it needs; or else the first that is left. SC_N_STAGES stands for none. */
ScStage sc_analyser_next(const ScAnalyser *analyser, ScStage wanted);

/* `stages` has a bit for each, and with them all that they need. They share one pass over the levels. */
gboolean sc_analyser_run(ScAnalyser *analyser, guint stages, const ScJob *job, GError **error);

/* What is done so far. */
ScAnalysis *sc_analyser_result(const ScAnalyser *analyser);

/* ScAnalysisItems in the order of the whole analysis, tables first. They borrow from the result of the same moment. */
GArray *sc_analyser_items(const ScAnalyser *analyser);
