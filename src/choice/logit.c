#include "choice/logit.h"

#include <gsl/gsl_linalg.h>
#include <math.h>

#include "base/error.h"
#include "stats/fit.h"

enum { N = SC_MAX_CHOICE_TERMS, MOST_ROUNDS = 60, MOST_HALVINGS = 30 };

/* Cases are summed in blocks, and those in order, so that the result does not depend on the threads. */
enum { N_BLOCKS = 16, FEWEST_FOR_THREADS = 4000 };

/* The gain in log-likelihood that a further round would bring. */
#define ENOUGH 1e-8

/* Of a term's own information, what the earlier terms must leave unexplained. */
#define LEAST_NEW_SHARE 1e-7

/* The log-likelihood, its gradient, and the lower triangle of the information, which is minus its second derivative. */
typedef struct {
    double score;
    double gradient[N];
    double information[N][N];
} Sums;

static const ScAlternative *alternatives_of(ScCase decision) {
    return &g_array_index(decision.level->alternatives, ScAlternative, decision.decision->first_alternative);
}

static const ScEntry *entries_of(ScCase decision, const ScAlternative *alternative) {
    return (const ScEntry *)decision.level->entries->data + alternative->first_entry;
}

/* Returns the log of the chosen one's chance, which may be too small for `chances` to hold. */
static double find_chances(const ScWeights *weights, ScCase decision, double *chances) {
    const ScAlternative *alternatives = alternatives_of(decision);
    const guint count = decision.decision->n_alternatives;

    double highest = -INFINITY;
    for (guint i = 0; i < count; i++) {
        const ScEntry *entries = entries_of(decision, &alternatives[i]);
        chances[i] = 0;
        for (guint entry = 0; entry < alternatives[i].n_entries; entry++)
            chances[i] += weights->of[entries[entry].term] * entries[entry].value;
        highest = MAX(highest, chances[i]);
    }

    const double of_chosen = chances[decision.decision->chosen] - highest;
    double total = 0;
    for (guint i = 0; i < count; i++) {
        chances[i] = exp(chances[i] - highest);
        total += chances[i];
    }

    for (guint i = 0; i < count; i++)
        chances[i] /= total;
    return of_chosen - log(total);
}

void sc_logit_chances(const ScWeights *weights, ScCase decision, double *chances) {
    g_return_if_fail(weights != NULL && chances != NULL);

    find_chances(weights, decision, chances);
}

/* The gradient is the chosen move's terms less their mean, and the information is their covariance. */
static void add_derivatives(Sums *sums, guint n_terms, ScCase decision, const double *chances) {
    const ScAlternative *alternatives = alternatives_of(decision);
    double means[N] = {0};

    for (guint i = 0; i < decision.decision->n_alternatives; i++) {
        const ScEntry *entries = entries_of(decision, &alternatives[i]);

        for (guint a = 0; a < alternatives[i].n_entries; a++) {
            const double weighted = chances[i] * entries[a].value;
            means[entries[a].term] += weighted;
            if (i == decision.decision->chosen)
                sums->gradient[entries[a].term] += entries[a].value;

            for (guint b = 0; b <= a; b++)
                sums->information[entries[a].term][entries[b].term] += weighted * entries[b].value;
        }
    }

    for (guint a = 0; a < n_terms; a++) {
        sums->gradient[a] -= means[a];
        for (guint b = 0; means[a] != 0 && b <= a; b++)
            sums->information[a][b] -= means[a] * means[b];
    }
}

static void add_cases(Sums *sums, const ScWeights *weights, const ScCase *cases, guint count,
                      gboolean with_derivatives) {
    g_autoptr(GArray) chances = g_array_new(FALSE, FALSE, sizeof(double));

    for (guint i = 0; i < count; i++) {
        if (chances->len < cases[i].decision->n_alternatives)
            g_array_set_size(chances, cases[i].decision->n_alternatives);

        sums->score += find_chances(weights, cases[i], (double *)chances->data);
        if (with_derivatives && cases[i].decision->n_alternatives > 1)
            add_derivatives(sums, weights->count, cases[i], (const double *)chances->data);
    }
}

static void add_sums(Sums *sums, const Sums *more, guint n_terms) {
    sums->score += more->score;

    for (guint a = 0; a < n_terms; a++) {
        sums->gradient[a] += more->gradient[a];
        for (guint b = 0; b <= a; b++)
            sums->information[a][b] += more->information[a][b];
    }
}

/* The caller frees them. */
static Sums *sum_up(const ScWeights *weights, const GArray *cases, gboolean with_derivatives) {
    const guint n_blocks = cases->len >= FEWEST_FOR_THREADS ? N_BLOCKS : 1;
    Sums *blocks = g_new0(Sums, n_blocks);

#pragma omp parallel for schedule(dynamic) if (n_blocks > 1)
    for (guint block = 0; block < n_blocks; block++) {
        const guint first = (guint64)cases->len * block / n_blocks;
        const guint end = (guint64)cases->len * (block + 1) / n_blocks;
        if (end > first)
            add_cases(&blocks[block], weights, &g_array_index(cases, ScCase, first), end - first, with_derivatives);
    }

    for (guint block = 1; block < n_blocks; block++)
        add_sums(blocks, &blocks[block], weights->count);
    return blocks;
}

double sc_logit_score(const ScWeights *weights, const GArray *cases) {
    g_return_val_if_fail(weights != NULL && cases != NULL, NAN);

    g_autofree Sums *sums = sum_up(weights, cases, FALSE);
    return sums->score;
}

static float value_of(ScCase decision, const ScAlternative *alternative, guint term) {
    const ScEntry *entries = entries_of(decision, alternative);
    for (guint i = 0; i < alternative->n_entries; i++)
        if (entries[i].term == term)
            return entries[i].value;

    return 0;
}

/* The information of a term that does not is only rounding. */
static gboolean varies(const GArray *cases, guint term) {
    for (guint i = 0; i < cases->len; i++) {
        const ScCase next = g_array_index(cases, ScCase, i);
        const ScAlternative *alternatives = alternatives_of(next);

        for (guint other = 1; other < next.decision->n_alternatives; other++)
            if (value_of(next, &alternatives[other], term) != value_of(next, alternatives, term))
                return TRUE;
    }

    return FALSE;
}

/* Each free term in turn is taken out of the later ones, as in a Cholesky decomposition. */
void sc_logit_drop_redundant(ScWeights *weights, const GArray *cases) {
    g_return_if_fail(weights != NULL && cases != NULL);

    g_autofree Sums *sums = sum_up(&(ScWeights){.count = weights->count}, cases, TRUE);
    for (guint term = 0; term < weights->count; term++)
        weights->variances[term] = sums->information[term][term] / cases->len;

    for (guint term = 0; term < weights->count; term++) {
        const double left = sums->information[term][term];
        if (!weights->is_free[term] || left <= LEAST_NEW_SHARE * weights->variances[term] * cases->len ||
            !varies(cases, term)) {
            weights->is_free[term] = FALSE;
            weights->of[term] = 0;
            continue;
        }

        for (guint a = term + 1; a < weights->count; a++)
            for (guint b = term + 1; b <= a; b++)
                sums->information[a][b] -= sums->information[a][term] * sums->information[b][term] / left;
    }
}

/* The inverse of the information of the free terms, with zeros for the others. LU takes what rounding has left barely
 * indefinite, where Cholesky would fail. */
static gsl_matrix *invert(const Sums *sums, const ScWeights *weights, double pull) {
    const guint count = weights->count;
    g_autoptr(gsl_matrix) matrix = gsl_matrix_calloc(count, count);

    for (guint a = 0; a < count; a++) {
        for (guint b = 0; b < a; b++) {
            const double value = weights->is_free[a] && weights->is_free[b] ? sums->information[a][b] : 0;
            gsl_matrix_set(matrix, a, b, value);
            gsl_matrix_set(matrix, b, a, value);
        }
        gsl_matrix_set(matrix, a, a,
                       weights->is_free[a] ? sums->information[a][a] * (1 + 1e-12) + pull * weights->variances[a] : 1);
    }

    gsl_matrix *inverse = gsl_matrix_alloc(count, count);
    gsl_permutation *order = gsl_permutation_alloc(count);
    int sign = 0;
    gsl_linalg_LU_decomp(matrix, order, &sign);
    gsl_linalg_LU_invert(matrix, order, inverse);
    gsl_permutation_free(order);

    for (guint a = 0; a < count; a++)
        if (!weights->is_free[a])
            gsl_matrix_set(inverse, a, a, 0);
    return inverse;
}

static void multiply(const gsl_matrix *matrix, const double *vector, double *product) {
    for (guint a = 0; a < matrix->size1; a++) {
        product[a] = 0;
        for (guint b = 0; b < matrix->size2; b++)
            product[a] += gsl_matrix_get(matrix, a, b) * vector[b];
    }
}

static Sums *sum_with_pull(const ScWeights *weights, const GArray *cases, const ScWeights *centre, double pull) {
    Sums *sums = sum_up(weights, cases, TRUE);

    for (guint term = 0; term < weights->count; term++) {
        const double distance = weights->of[term] - (centre ? centre->of[term] : 0);
        sums->score -= pull * weights->variances[term] * distance * distance / 2;
        sums->gradient[term] -= pull * weights->variances[term] * distance;
    }

    return sums;
}

gboolean sc_logit_fit(ScWeights *weights, const GArray *cases, const ScWeights *centre, double pull, const ScJob *job,
                      GError **error) {
    g_return_val_if_fail(weights != NULL && weights->count > 0 && cases != NULL && pull > 0, FALSE);

    g_autofree Sums *sums = sum_with_pull(weights, cases, centre, pull);
    for (guint round = 0; round < MOST_ROUNDS; round++) {
        if (!sc_job_continue(job, _("Fitting the model of choice"), -1, error))
            return FALSE;

        g_autoptr(gsl_matrix) inverse = invert(sums, weights, pull);
        double step[N] = {0};
        multiply(inverse, sums->gradient, step);

        double gain = 0;
        for (guint term = 0; term < weights->count; term++)
            gain += step[term] * sums->gradient[term] / 2;
        if (!(gain > ENOUGH))
            break;

        /* Far from the top, a whole step may overshoot. */
        const ScWeights before = *weights;
        const double score = sums->score;
        for (guint halvings = 0; halvings == 0 || (halvings < MOST_HALVINGS && !(sums->score >= score)); halvings++) {
            for (guint term = 0; term < weights->count; term++)
                weights->of[term] = before.of[term] + ldexp(step[term], -(int)halvings);

            g_free(sums);
            sums = sum_with_pull(weights, cases, centre, pull);
        }
    }

    return TRUE;
}

/* The sandwich: each cluster's gradient, through the inverse information, is its influence on the weights. */
void sc_logit_errors(const ScWeights *weights, const GPtrArray *clusters, double *errors) {
    g_return_if_fail(weights != NULL && clusters != NULL && errors != NULL);

    const guint count = weights->count;
    g_autofree Sums *total = g_new0(Sums, 1);
    g_autofree double *gradients = g_new(double, (gsize)clusters->len *N);
    for (gsize i = 0; i < clusters->len; i++) {
        g_autofree Sums *sums = sum_up(weights, clusters->pdata[i], TRUE);
        memcpy(gradients + i * N, sums->gradient, sizeof sums->gradient);
        add_sums(total, sums, count);
    }

    g_autoptr(gsl_matrix) inverse = invert(total, weights, SC_FAINT_PULL);
    double squares[N] = {0};
    for (gsize i = 0; i < clusters->len; i++) {
        double influence[N] = {0};
        multiply(inverse, gradients + i * N, influence);
        for (guint term = 0; term < count; term++)
            squares[term] += influence[term] * influence[term];
    }

    for (guint term = 0; term < count; term++) {
        const gboolean is_known = weights->is_free[term] && clusters->len > 1;
        errors[term] = is_known ? sqrt(squares[term] * clusters->len / (clusters->len - 1)) : NAN;
    }
}
