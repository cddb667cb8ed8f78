/* How hard each level was for people, against what the model predicts. */
#include <math.h>

#include "base/error.h"
#include "choice/fits.h"
#include "choice/predict.h"
#include "stats/correlate.h"

typedef struct {
    const ScLevelDecisions *level;
    const ScWeights *weights; /* NULL if none are without this level. */
    ScPrediction prediction;
    double effort;
    GError *error;
} Row;

static void clear_row(Row *row) {
    g_clear_error(&row->error);
}

static GArray *list_rows(const ScChoiceFits *fits) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(rows, (GDestroyNotify)clear_row);

    guint first_case = 0;
    for (guint i = 0; i < fits->levels->len; i++) {
        const ScLevelDecisions *level = fits->levels->pdata[i];
        if (level->decisions->len == 0)
            continue;

        Row row = {.level = level, .prediction = {NAN, NAN}, .effort = log((double)level->n_moves / level->n_solved)};
        if (fits->is_given || fits->held_out == SC_HOLD_OUT_LEVELS)
            row.weights = sc_choice_fits_unseen(fits, first_case);

        g_array_append_val(rows, row);
        first_case += level->decisions->len;
    }

    return rows;
}

static void predict_row(Row *row, const ScChoiceFits *fits, const ScExploreOptions *explore, guint64 seed,
                        const ScJob *job) {
    ScChoiceModel model = fits->model;
    model.weights = *row->weights;

    g_autoptr(ScSpace) space = sc_space_explore(row->level->level, explore, job, &row->error);
    if (space)
        sc_predict(&model, space, seed, &row->prediction, &row->error);
}

static gboolean has_both(const Row *row) {
    return isfinite(row->effort) && isfinite(log(row->prediction.moves));
}

/* Each effort less the mean of the levels with a solution as long; NAN for a level that is alone with its length. */
static void centre_on_length(const GArray *rows, double *observed, double *predicted) {
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        double sums[2] = {0};
        guint count = 0;

        for (guint j = 0; j < rows->len; j++) {
            const Row *other = &g_array_index(rows, Row, j);
            if (other->level->lsp == row->level->lsp && has_both(other)) {
                sums[0] += other->effort;
                sums[1] += log(other->prediction.moves);
                count++;
            }
        }

        const gboolean has_peers = has_both(row) && count > 1;
        observed[i] = has_peers ? row->effort - sums[0] / count : NAN;
        predicted[i] = has_peers ? log(row->prediction.moves) - sums[1] / count : NAN;
    }
}

static ScTable *tabulate(const GArray *rows) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},           {"lsp", SC_TYPE_INT},
        {"attempts", SC_TYPE_INT},         {"effort", SC_TYPE_REAL},
        {"predicted_moves", SC_TYPE_REAL}, {"predicted_solved_share", SC_TYPE_REAL},
        {"extra_effort", SC_TYPE_REAL},    {"predicted_extra_effort", SC_TYPE_REAL},
    };

    g_autofree double *observed = g_new0(double, rows->len);
    g_autofree double *predicted = g_new0(double, rows->len);
    centre_on_length(rows, observed, predicted);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        SC_TABLE_PUT(table, sc_text(row->level->level->name), sc_distance_value(row->level->lsp));
        SC_TABLE_PUT(table, sc_int(row->level->n_attempts), sc_real(row->effort));
        SC_TABLE_PUT(table, sc_real(row->prediction.moves), sc_real(row->prediction.solved_share));
        SC_TABLE_PUT(table, sc_real(observed[i]), sc_real(predicted[i]));
    }

    sc_table_add_constant(table, "r_at_equal_lsp", sc_real(sc_correlation(observed, predicted, rows->len).pearson.r));
    return table;
}

ScTable *sc_choice_levels_table(const ScChoiceFits *fits, const ScExploreOptions *explore, guint64 seed,
                                const ScJob *job, GError **error) {
    g_return_val_if_fail(fits != NULL && explore != NULL, NULL);

    if (!sc_job_continue(job, _("Letting the model play"), -1, error))
        return NULL;

    g_autoptr(GArray) rows = list_rows(fits);
    const ScJob quiet = {.cancellable = job ? job->cancellable : NULL};

#pragma omp parallel for schedule(dynamic)
    for (guint i = 0; i < rows->len; i++)
        if (g_array_index(rows, Row, i).weights)
            predict_row(&g_array_index(rows, Row, i), fits, explore, seed, &quiet);

    for (guint i = 0; i < rows->len; i++) {
        if (g_array_index(rows, Row, i).error) {
            g_propagate_error(error, g_steal_pointer(&g_array_index(rows, Row, i).error));
            return NULL;
        }
    }

    return tabulate(rows);
}
