/* The experiment that a study holds. */
#pragma once

#include "play/experiment.h"
#include "puzzle/level-set.h"
#include "space/space.h"
#include "study/study.h"

/* The stored experiment, or else the paper's, on these levels. The caller clears it even after an error. */
gboolean sc_study_experiment(ScStudy *study, const ScLevelSet *levels, ScExperiment *experiment, GError **error);

typedef struct {
    const ScExperiment *before; /* As it was read. */
    const ScExperiment *after;
    gboolean overrules; /* It replaces a part that another program has changed as well. */
    gboolean has_clash; /* Set if there is such a part. */
} ScExperimentEdit;

/* Refuses an experiment that cannot be run or analysed. Explores its levels, and stores them in the order of their
 * solutions' length if the order is rising. What another program has changed meanwhile stays. */
gboolean sc_study_store_experiment(ScStudy *study, const ScLevelSet *levels, ScExperimentEdit *edit,
                                   const ScExploreOptions *explore, const ScJob *job, GError **error);

/* The same checks and the same order, for an experiment that need not have been stored. */
gboolean sc_experiment_prepare(ScExperiment *experiment, const ScLevelSet *levels, const ScExploreOptions *explore,
                               const ScJob *job, GError **error);

/* A question's name becomes a column, so it must differ from those that a study gives its attempts. */
gboolean sc_question_name_is_free(const char *name);
