#pragma once

#include <glib.h>

/* A linear model that begins with an intercept. */
typedef struct {
    guint n, n_terms;
    double *estimates, *errors; /* For each term. */
    double residual_squares, total_squares;
} ScFit;

/* `design` has n rows of `stride` numbers, of which the first `n_terms` are used; the very first is 1.
 * FALSE if a term is a combination of the others. Needs n > n_terms. Time O(n × terms²). Clear it either way. */
gboolean sc_fit(ScFit *fit, const double *design, guint stride, guint n_terms, const double *response, guint n);
void sc_fit_clear(ScFit *fit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScFit, sc_fit_clear)

double sc_fit_r2(const ScFit *fit);
double sc_fit_adjusted_r2(const ScFit *fit);
/* As R gives it: the residual variance counts as a parameter. */
double sc_fit_aic(const ScFit *fit);

typedef struct {
    double f, p;
} ScFTest;

/* Whether `fit` explains more than a model of only its first terms, on the same rows. */
ScFTest sc_fit_compare(const ScFit *fit, guint fewer_terms, double their_residual_squares);
