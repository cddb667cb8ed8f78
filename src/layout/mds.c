/* Pivot MDS (Brandes and Pich), with the axes taken from the pivots' own distances.
 * Classical scaling finds the plane in which the pivots best keep their distances: its axes are the two main
 * eigenvectors of their inner products. Every node is then placed in that plane by its distances to the pivots. */
#include <gsl/gsl_eigen.h>

#include "layout/sketch.h"

enum { JACOBI_SWEEPS = 5 };

/* Parts nodes that have the same distance to every pivot, which no force could do later. */
static const float JITTER = 0.1F;

/* A node lies at the sum, over the pivots, of weight × (squared distance − mean). */
typedef struct {
    const ScPivots *pivots;
    ScPoint weights[SC_MAX_SOURCES];
    float means[SC_MAX_SOURCES];
    ScPoint *points;
} Projection;

static double squared_hops(const ScPivots *pivots, guint a, guint b) {
    const double hops = sc_hops_between(&pivots->hops[0], b, pivots->nodes[a]);
    return hops * hops;
}

/* Double centring turns squared distances into inner products. */
static void find_inner_products(Projection *projection, gsl_matrix *products) {
    const guint count = projection->pivots->rough.count;

    double grand_mean = 0;
    for (guint a = 0; a < count; a++) {
        double sum = 0;
        for (guint b = 0; b < count; b++)
            sum += squared_hops(projection->pivots, a, b);

        projection->means[a] = (float)(sum / count);
        grand_mean += sum / count / count;
    }

    for (guint a = 0; a < count; a++) {
        for (guint b = 0; b < count; b++) {
            const double means = (double)projection->means[a] + projection->means[b];
            gsl_matrix_set(products, a, b, (means - grand_mean - squared_hops(projection->pivots, a, b)) / 2);
        }
    }
}

/* Zero along an axis on which the graph has no extent, as across a path. */
static float axis_weight(const gsl_vector *values, const gsl_matrix *vectors, guint axis, guint pivot) {
    const double value = gsl_vector_get(values, axis);
    const gboolean extends = value > 1e-4 * gsl_vector_get(values, 0);
    return extends ? (float)(gsl_matrix_get(vectors, pivot, axis) / (-2 * sqrt(value))) : 0;
}

static void find_weights(Projection *projection) {
    const guint count = projection->pivots->rough.count;
    double product_cells[SC_MAX_SOURCES * SC_MAX_SOURCES];
    gsl_matrix products = gsl_matrix_view_array(product_cells, count, count).matrix;
    find_inner_products(projection, &products);

    double vector_cells[SC_MAX_SOURCES * SC_MAX_SOURCES];
    double value_cells[SC_MAX_SOURCES];
    gsl_matrix vectors = gsl_matrix_view_array(vector_cells, count, count).matrix;
    gsl_vector values = gsl_vector_view_array(value_cells, count).vector;

    /* The one solver of GSL that calls no BLAS, whose rounding depends on the processor. Rough axes are enough. */
    unsigned sweeps = 0;
    gsl_eigen_jacobi(&products, &values, &vectors, JACOBI_SWEEPS, &sweeps);
    gsl_eigen_symmv_sort(&values, &vectors, GSL_EIGEN_SORT_VAL_DESC);

    for (guint pivot = 0; pivot < count; pivot++) {
        projection->weights[pivot].x = axis_weight(&values, &vectors, 0, pivot);
        projection->weights[pivot].y = axis_weight(&values, &vectors, 1, pivot);
    }
}

SC_KERNEL void project_bundle(const Projection *projection, guint32 bundle) {
    ScPoint *points = projection->points + (gsize)bundle * SC_LANES;
    ScLanePoints place = sc_lanes_load(points);
    ScLanes hops[SC_MAX_SOURCES];
    sc_hops_load(&projection->pivots->hops[0], bundle, hops);

    for (guint pivot = 0; pivot < projection->pivots->rough.count; pivot++) {
        const ScLanes excess = hops[pivot] * hops[pivot] - projection->means[pivot];
        place.x += excess * projection->weights[pivot].x;
        place.y += excess * projection->weights[pivot].y;
    }

    sc_lanes_store(&place, points);
}

SC_DEFINE_SWEEP(project_bundles, project_bundle, Projection)

void sc_sketch_project(const ScSketch *sketch, const ScPivots *pivots) {
    g_return_if_fail(sketch != NULL && pivots != NULL);

    Projection projection = {.pivots = pivots, .points = sketch->points};
    find_weights(&projection);

    ScRandom random = sketch->random;
    for (ScNode node = 0; node < sketch->links->n_nodes; node++) {
        sketch->points[node].x = JITTER * (float)sc_random_unit(&random);
        sketch->points[node].y = JITTER * (float)sc_random_unit(&random);
    }

    project_bundles(&projection, sketch->bundles.count);
}
