#include "stats/mean.h"

ScTermTest sc_mean_test(const double *values, const guint *clusters, guint n) {
    g_return_val_if_fail(values != NULL && n > 0, SC_NO_TEST);

    if (n == 1)
        return sc_untested(values[0]);

    g_autoptr(gsl_matrix) intercept = gsl_matrix_alloc(n, 1);
    gsl_matrix_set_all(intercept, 1);
    g_auto(ScFit) fit = {0};
    sc_fit_linear(&fit, intercept, values);

    g_auto(ScClusters) grouped = sc_clusters_of_numbers(clusters, n);
    g_auto(ScInference) inference = sc_inference_new(&fit, &grouped);
    return sc_inference_test_term(&inference, 0);
}
