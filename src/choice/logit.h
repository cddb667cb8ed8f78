/* The conditional logit: a move is chosen in proportion to exp(the weighted sum of its terms). */
#pragma once

#include "base/job.h"
#include "choice/decisions.h"

/* One decision of one level. Lists of these say what is fitted or scored. */
typedef struct {
    const ScLevelDecisions *level;
    const ScDecision *decision;
} ScCase;

/* A weight for each of some ScTerms. A plain value. */
typedef struct {
    guint count;
    gboolean is_free[SC_MAX_CHOICE_TERMS]; /* The others keep their weights in a fit. */
    double of[SC_MAX_CHOICE_TERMS];
    double variances[SC_MAX_CHOICE_TERMS]; /* Of each term among the open moves, for a pull that is the same in any
                                              unit. */
} ScWeights;

/* Writes the chance of each alternative. */
void sc_logit_chances(const ScWeights *weights, ScCase decision, double *chances);

/* The summed log of the chances of what was chosen. */
double sc_logit_score(const ScWeights *weights, const GArray *cases);

/* Fixes at 0 each term that the earlier ones determine, or that never tells two open moves apart. It also sets the
 * variances. */
void sc_logit_drop_redundant(ScWeights *weights, const GArray *cases);

/* Enough to keep a weight finite where a term decides every case, and too little to move any other. */
#define SC_FAINT_PULL 4e-4

/* Changes the free weights to those of greatest likelihood, less pull × variance × the squared distance from `centre`
 * ÷ 2. `centre` may be NULL for zeros. Newton's method; time O(cases × terms²) for each of some rounds. */
gboolean sc_logit_fit(ScWeights *weights, const GArray *cases, const ScWeights *centre, double pull, const ScJob *job,
                      GError **error);

/* Writes the standard error of each weight, or NAN. `clusters` holds a GArray of ScCases for each independent source.
 */
void sc_logit_errors(const ScWeights *weights, const GPtrArray *clusters, double *errors);
