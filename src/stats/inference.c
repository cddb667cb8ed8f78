/* Clustered rows get the jackknife: leave out one cluster at a time, and see how far the estimates move. The usual
 * sandwich formula is its limit for many clusters of like size. With few or unequal ones that formula is too sure,
 * because a fit bends towards each cluster and so hides part of its residuals. */
#include "stats/inference.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_eigen.h>

/* Among eigenvalues of about 1, what is only rounding. */
#define NEGLIGIBLE 1e-8

/* An eigenvalue of a correlation matrix that is too small to divide by. */
#define SINGULAR 1e-12

/* A symmetric matrix as its eigenvalues, and its eigenvectors in columns. */
typedef struct {
    gsl_vector *values;
    gsl_matrix *vectors;
} Spectrum;

static void clear_spectrum(Spectrum *spectrum) {
    gsl_vector_free(spectrum->values);
    gsl_matrix_free(spectrum->vectors);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spectrum, clear_spectrum)

/* Reads the lower triangle, and destroys it. */
static Spectrum spectrum_of(gsl_matrix *matrix) {
    const gsize size = matrix->size1;
    const Spectrum spectrum = {.values = gsl_vector_alloc(size), .vectors = gsl_matrix_alloc(size, size)};
    gsl_eigen_symmv_workspace *workspace = gsl_eigen_symmv_alloc(size);

    gsl_eigen_symmv(matrix, spectrum.values, spectrum.vectors, workspace);
    gsl_eigen_symmv_free(workspace);
    return spectrum;
}

/* The other clusters know nothing about this direction, so the terms that move with it cannot be estimated. */
static void mark_lost_terms(const ScFit *fit, const gsl_vector *direction, gsl_vector *shift) {
    for (guint term = 0; term < fit->n_terms; term++) {
        const gsl_vector_const_view weights = gsl_matrix_const_row(fit->to_terms, term);
        double movement = 0;

        gsl_blas_ddot(&weights.vector, direction, &movement);
        if (fabs(movement) > sqrt(NEGLIGIBLE) * gsl_blas_dnrm2(&weights.vector))
            gsl_vector_set(shift, term, NAN);
    }
}

/* How far the estimates move without a cluster; NAN for those that are then lost. No new fit is needed: with the
 * cluster's rows Q of the basis and its residuals e, the basis's coefficients move by (I − QᵀQ)⁻¹ Qᵀe. For a logistic
 * fit that is the first of Newton's steps. */
static gsl_vector *shift_without(const ScFit *fit, const GArray *cluster) {
    g_autoptr(gsl_matrix) information = gsl_matrix_alloc(fit->n_terms, fit->n_terms);
    g_autoptr(gsl_vector) pull = gsl_vector_calloc(fit->n_terms);

    gsl_matrix_set_identity(information);
    for (guint i = 0; i < cluster->len; i++) {
        const guint row = g_array_index(cluster, guint, i);
        const gsl_vector_const_view values = gsl_matrix_const_row(fit->basis, row);

        gsl_blas_dsyr(CblasLower, -1, &values.vector, information);
        gsl_blas_daxpy(gsl_vector_get(fit->residuals, row), &values.vector, pull);
    }

    g_auto(Spectrum) spectrum = spectrum_of(information);
    gsl_vector *shift = gsl_vector_calloc(fit->n_terms);

    for (guint i = 0; i < fit->n_terms; i++) {
        const gsl_vector_const_view direction = gsl_matrix_const_column(spectrum.vectors, i);
        const double remaining = gsl_vector_get(spectrum.values, i);
        if (remaining < NEGLIGIBLE) {
            mark_lost_terms(fit, &direction.vector, shift);
            continue;
        }

        double along = 0;
        gsl_blas_ddot(&direction.vector, pull, &along);
        gsl_blas_dgemv(CblasNoTrans, along / remaining, fit->to_terms, &direction.vector, 1, shift);
    }

    return shift;
}

static gsl_matrix *jackknife(const ScFit *fit, const GPtrArray *grouping) {
    gsl_matrix *covariance = gsl_matrix_calloc(fit->n_terms, fit->n_terms);
    const double weight = (grouping->len - 1.0) / grouping->len;

    for (guint i = 0; i < grouping->len; i++) {
        g_autoptr(gsl_vector) shift = shift_without(fit, grouping->pdata[i]);
        gsl_blas_dger(weight, shift, shift, covariance);
    }

    return covariance;
}

ScInference sc_inference_new(const ScFit *fit, const ScClusters *clusters) {
    g_return_val_if_fail(fit && fit->basis && clusters, (ScInference){0});

    ScInference inference = {.fit = fit, .n_groupings = clusters->n_groupings};

    if (clusters->n_groupings > 0)
        inference.freedom = sc_clusters_fewest(clusters) - 1;
    else if (fit->logistic)
        inference.freedom = INFINITY;
    else
        inference.freedom = fit->n_rows - fit->n_terms;

    for (guint i = 0; i < clusters->n_groupings; i++)
        inference.covariances[i] = jackknife(fit, clusters->groupings[i]);
    if (clusters->cells)
        inference.cell_covariance = jackknife(fit, clusters->cells);

    return inference;
}

void sc_inference_clear(ScInference *inference) {
    for (guint i = 0; i < SC_MAX_CLUSTER_COLUMNS; i++)
        g_clear_pointer(&inference->covariances[i], gsl_matrix_free);
    g_clear_pointer(&inference->cell_covariance, gsl_matrix_free);
}

/* The variance of a residual. That of a logistic fit's weighted residuals is known. */
static double dispersion(const ScFit *fit) {
    if (fit->logistic)
        return 1;

    return fit->deviance / (fit->n_rows - fit->n_terms);
}

static double standard_error(const ScInference *inference, guint term) {
    if (inference->freedom < 1)
        return NAN;

    if (inference->n_groupings == 0) {
        const gsl_vector_const_view weights = gsl_matrix_const_row(inference->fit->to_terms, term);
        return sqrt(dispersion(inference->fit)) * gsl_blas_dnrm2(&weights.vector);
    }

    const double first = gsl_matrix_get(inference->covariances[0], term, term);
    if (inference->n_groupings == 1)
        return sqrt(first);

    return sqrt(sc_two_way_variance(first, gsl_matrix_get(inference->covariances[1], term, term),
                                    gsl_matrix_get(inference->cell_covariance, term, term)));
}

double sc_two_sided_p(double t, double freedom) {
    if (isnan(t) || freedom < 1)
        return NAN;
    if (isinf(t))
        return 0;
    if (isinf(freedom))
        return 2 * gsl_cdf_ugaussian_Q(fabs(t));

    return 2 * gsl_cdf_tdist_Q(fabs(t), freedom);
}

double sc_interval_reach(double freedom) {
    if (freedom < 1)
        return NAN;
    if (isinf(freedom))
        return gsl_cdf_ugaussian_Qinv(0.025);

    return gsl_cdf_tdist_Qinv(0.025, freedom);
}

ScTermTest sc_inference_test_term(const ScInference *inference, guint term) {
    g_return_val_if_fail(inference && term < inference->fit->n_terms, (ScTermTest){0});

    const double estimate = gsl_vector_get(inference->fit->estimates, term);
    double se = standard_error(inference, term);
    if (!isfinite(se))
        se = NAN;

    const double margin = sc_interval_reach(inference->freedom) * se;
    return (ScTermTest){
        .estimate = estimate,
        .se = se,
        .t = estimate / se,
        .p = sc_two_sided_p(estimate / se, inference->freedom),
        .low = estimate - margin,
        .high = estimate + margin,
    };
}

static ScFTest f_test(double f, double tested, double freedom) {
    if (isnan(f))
        return (ScFTest){.f = NAN, .p = NAN};
    if (isinf(f))
        return (ScFTest){.f = f, .p = 0};
    if (isinf(freedom))
        return (ScFTest){.f = f, .p = gsl_cdf_chisq_Q(f * tested, tested)};

    return (ScFTest){.f = f, .p = gsl_cdf_fdist_Q(f, tested, freedom)};
}

/* Wald's statistic bᵀV⁻¹b for the terms from `first` on, or NAN if their covariance V is not positive definite.
 * Each term is measured in its own standard errors, so that its unit does not decide that. */
static double wald_statistic(const gsl_vector *estimates, const gsl_matrix *covariance, guint first) {
    const guint size = estimates->size - first;
    g_autoptr(gsl_vector) scores = gsl_vector_alloc(size);
    g_autoptr(gsl_matrix) correlations = gsl_matrix_calloc(size, size);

    for (guint i = 0; i < size; i++) {
        const double se = sqrt(gsl_matrix_get(covariance, first + i, first + i));
        if (!isnormal(se))
            return NAN;

        gsl_vector_set(scores, i, gsl_vector_get(estimates, first + i) / se);
        for (guint j = 0; j <= i; j++) {
            const double other_se = sqrt(gsl_matrix_get(covariance, first + j, first + j));
            gsl_matrix_set(correlations, i, j, gsl_matrix_get(covariance, first + i, first + j) / se / other_se);
        }
    }

    g_auto(Spectrum) spectrum = spectrum_of(correlations);
    if (gsl_vector_min(spectrum.values) < SINGULAR)
        return NAN;

    double statistic = 0;
    for (guint i = 0; i < size; i++) {
        const gsl_vector_const_view direction = gsl_matrix_const_column(spectrum.vectors, i);
        double along = 0;

        gsl_blas_ddot(&direction.vector, scores, &along);
        statistic += along * along / gsl_vector_get(spectrum.values, i);
    }

    return statistic;
}

/* As in sc_two_way_variance, the most cautious of three counts: each grouping alone, and both together. The covariance
 * of both is a difference, which need not be positive definite; then the other two decide. */
static double clustered_wald_statistic(const ScInference *inference, guint first) {
    const gsl_vector *estimates = inference->fit->estimates;
    const double by_first = wald_statistic(estimates, inference->covariances[0], first);
    if (inference->n_groupings == 1)
        return by_first;

    const double by_second = wald_statistic(estimates, inference->covariances[1], first);
    if (isnan(by_first) || isnan(by_second))
        return NAN;

    g_autoptr(gsl_matrix) both = gsl_matrix_calloc(estimates->size, estimates->size);
    gsl_matrix_add(both, inference->covariances[0]);
    gsl_matrix_add(both, inference->covariances[1]);
    gsl_matrix_sub(both, inference->cell_covariance);

    return fmin(wald_statistic(estimates, both, first), fmin(by_first, by_second));
}

ScFTest sc_inference_compare(const ScInference *inference, guint fewer_terms, double their_deviance) {
    g_return_val_if_fail(inference && fewer_terms < inference->fit->n_terms, (ScFTest){0});

    const ScFit *fit = inference->fit;
    const double tested = fit->n_terms - fewer_terms;

    /* For a logistic fit this is the likelihood-ratio test. */
    if (inference->n_groupings == 0)
        return f_test(fmax(0, their_deviance - fit->deviance) / tested / dispersion(fit), tested, inference->freedom);

    /* The covariance is estimated from only as many observations as there are clusters. Hotelling's T² allows for
     * that: each further term that is tested costs a degree of freedom. */
    const double freedom = inference->freedom - (tested - 1);
    if (freedom < 1)
        return (ScFTest){.f = NAN, .p = NAN};

    const double statistic = clustered_wald_statistic(inference, fewer_terms);
    return f_test(statistic / tested * freedom / inference->freedom, tested, freedom);
}
