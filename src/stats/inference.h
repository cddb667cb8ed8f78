/* How certain a fit is: standard errors and tests, for independent or for clustered rows. */
#pragma once

#include "stats/clusters.h"
#include "stats/fit.h"

typedef struct {
    const ScFit *fit; /* Borrowed. */
    double freedom;   /* Degrees of freedom of the t distribution; infinite for the normal one. */

    guint n_groupings;
    gsl_matrix *covariances[SC_MAX_CLUSTER_COLUMNS]; /* Of the estimates, under each grouping. */
    gsl_matrix *cell_covariance;                     /* Only with two groupings. */
} ScInference;

/* The clusters are those of the fit's rows. Time O(rows × terms² + clusters × terms³). */
ScInference sc_inference_new(const ScFit *fit, const ScClusters *clusters);
void sc_inference_clear(ScInference *inference);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScInference, sc_inference_clear)

/* The p-value is two-sided, and the interval holds 95%. All but the estimate is NAN if that rests on one cluster. */
typedef struct {
    double estimate, se, t, p, low, high;
} ScTermTest;

static inline ScTermTest sc_untested(double estimate) {
    return (ScTermTest){.estimate = estimate, .se = NAN, .t = NAN, .p = NAN, .low = NAN, .high = NAN};
}

#define SC_NO_TEST sc_untested(NAN)

ScTermTest sc_inference_test_term(const ScInference *inference, guint term);

typedef struct {
    double f, p;
} ScFTest;

/* Whether the fit explains more than a model of only its first terms, which has that deviance on the same rows.
 * NAN if the clusters are too few to tell. */
ScFTest sc_inference_compare(const ScInference *inference, guint fewer_terms, double their_deviance);

/* Of an estimate that lies `t` standard errors from 0. */
double sc_two_sided_p(double t, double freedom);

/* How many standard errors a 95% interval reaches to either side. */
double sc_interval_reach(double freedom);
