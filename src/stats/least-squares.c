#include "stats/least-squares.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_multifit.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* Tables keep ten digits, so a column that was computed from others differs from them by about 1e-10. */
#define COLLINEAR 1e-9

G_DEFINE_AUTOPTR_CLEANUP_FUNC(gsl_matrix, gsl_matrix_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gsl_multifit_linear_workspace, gsl_multifit_linear_free)

gboolean sc_fit(ScFit *fit, const double *design, guint stride, guint n_terms, const double *response, guint n) {
    *fit = (ScFit){n, n_terms, g_new0(double, n_terms), g_new0(double, n_terms), 0, gsl_stats_tss(response, 1, n)};
    const gsl_matrix_const_view x = gsl_matrix_const_view_array_with_tda(design, n, n_terms, stride);
    const gsl_vector_const_view y = gsl_vector_const_view_array(response, n);
    gsl_vector_view estimates = gsl_vector_view_array(fit->estimates, n_terms);
    g_autoptr(gsl_matrix) covariance = gsl_matrix_alloc(n_terms, n_terms);
    g_autoptr(gsl_multifit_linear_workspace) workspace = gsl_multifit_linear_alloc(n, n_terms);
    size_t rank = 0;
    gsl_multifit_linear_tsvd(&x.matrix, &y.vector, COLLINEAR, &estimates.vector, covariance, &fit->residual_squares,
                             &rank, workspace);
    for (guint term = 0; term < n_terms; term++)
        fit->errors[term] = sqrt(gsl_matrix_get(covariance, term, term));
    return rank == n_terms;
}

void sc_fit_clear(ScFit *fit) {
    g_clear_pointer(&fit->estimates, g_free);
    g_clear_pointer(&fit->errors, g_free);
}

double sc_fit_r2(const ScFit *fit) {
    return fit->n_terms > 1 ? 1 - fit->residual_squares / fit->total_squares : 0;
}

double sc_fit_adjusted_r2(const ScFit *fit) {
    return 1 - (1 - sc_fit_r2(fit)) * (fit->n - 1) / (fit->n - fit->n_terms);
}

double sc_fit_aic(const ScFit *fit) {
    return fit->n * (log(2 * G_PI * fit->residual_squares / fit->n) + 1) + 2 * (fit->n_terms + 1);
}

ScFTest sc_fit_compare(const ScFit *fit, guint fewer_terms, double their_residual_squares) {
    const double added = fit->n_terms - fewer_terms, left = fit->n - fit->n_terms;
    if (added == 0)
        return (ScFTest){NAN, NAN};
    const double f = fmax(0, their_residual_squares - fit->residual_squares) / added / (fit->residual_squares / left);
    return (ScFTest){f, isfinite(f) ? gsl_cdf_fdist_Q(f, added, left) : isnan(f) ? NAN : 0};
}
