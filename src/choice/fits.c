#include "choice/fits.h"

#include <math.h>

#include "base/error.h"
#include "base/random.h"

const char *const sc_hold_out_names[] = {"levels", "players", NULL};

static GArray *new_cases(void) {
    return g_array_new(FALSE, FALSE, sizeof(ScCase));
}

static ScChoiceFits *gather(GPtrArray *levels, GError **error) {
    g_autoptr(ScChoiceFits) fits = g_new(ScChoiceFits, 1);
    *fits = (ScChoiceFits){
        .levels = g_ptr_array_ref(levels),
        .cases = new_cases(),
        .players = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
        .fits = g_array_new(FALSE, FALSE, sizeof(ScChoiceFit)),
    };
    g_autoptr(GHashTable) cases_of_player = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < levels->len; i++) {
        const ScLevelDecisions *level = levels->pdata[i];

        for (guint index = 0; index < level->decisions->len; index++) {
            const ScCase next = {.level = level, .decision = &g_array_index(level->decisions, ScDecision, index)};
            GArray *own = g_hash_table_lookup(cases_of_player, next.decision->player);
            if (!own) {
                own = new_cases();
                g_ptr_array_add(fits->players, own);
                g_hash_table_insert(cases_of_player, (gpointer)next.decision->player, own);
            }

            g_array_append_val(own, next);
            g_array_append_val(fits->cases, next);
        }
    }

    if (fits->cases->len > 0)
        return g_steal_pointer(&fits);

    sc_fail(error, SC_ERROR_INPUT,
            N_("a model of choice needs valid recorded moves in a whole space, and there are none"));
    return NULL;
}

static const char *unit_of(const ScChoiceFits *fits, guint index) {
    const ScCase *decision = &g_array_index(fits->cases, ScCase, index);
    return fits->held_out == SC_HOLD_OUT_LEVELS ? decision->level->level->name : decision->decision->player;
}

/* The levels or players are shuffled, and then dealt out. */
static void deal_folds(ScChoiceFits *fits, guint64 seed) {
    g_autoptr(GHashTable) fold_of = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    for (guint i = 0; i < fits->cases->len; i++)
        if (g_hash_table_insert(fold_of, (gpointer)unit_of(fits, i), NULL))
            g_ptr_array_add(units, (gpointer)unit_of(fits, i));

    fits->n_folds = units->len > 1 ? MIN(units->len, SC_N_FOLDS) : 0;
    ScRandom random = {seed};
    for (guint dealt = 0; fits->n_folds > 0 && units->len > 0; dealt++) {
        gpointer unit = g_ptr_array_remove_index_fast(units, sc_random_below(&random, units->len));
        g_hash_table_insert(fold_of, unit, GUINT_TO_POINTER(dealt % fits->n_folds));
    }

    g_free(fits->folds);
    fits->folds = g_new0(guint8, fits->cases->len + 1);
    for (guint i = 0; i < fits->cases->len; i++)
        fits->folds[i] = GPOINTER_TO_UINT(g_hash_table_lookup(fold_of, unit_of(fits, i)));
}

/* Each fold's fit begins at the weights of all, which only saves rounds: it ends at its own optimum. */
static gboolean try_on_fold(const ScChoiceFits *fits, ScChoiceFit *fit, guint fold, const ScJob *job, GError **error) {
    g_autoptr(GArray) seen = new_cases();
    g_autoptr(GArray) unseen = new_cases();
    for (guint i = 0; i < fits->cases->len; i++)
        g_array_append_vals(fits->folds[i] == fold ? unseen : seen, &g_array_index(fits->cases, ScCase, i), 1);

    ScWeights *weights = &fit->without_fold[fold];
    *weights = fit->weights;
    if (!sc_logit_fit(weights, seen, NULL, SC_FAINT_PULL, job, error))
        return FALSE;

    fit->held_out_score += sc_logit_score(weights, unseen);
    return TRUE;
}

static void add_random(ScChoiceFits *fits) {
    ScChoiceFit fit = {.name = "random", .weights.count = fits->model.terms.count};
    fit.score = sc_logit_score(&fit.weights, fits->cases);
    fit.held_out_score = fits->n_folds > 0 ? fit.score : NAN;
    g_array_append_val(fits->fits, fit);
}

/* With the terms of the sources up to this one, unless this one adds none. */
static gboolean add_fit(ScChoiceFits *fits, ScTermSource source, const ScJob *job, GError **error) {
    static const char *const names[] = {"general", "with_puzzle", "with_values"};
    const ScTerms *terms = &fits->model.terms;
    ScChoiceFit fit = {.name = names[source], .weights = fits->model.weights};

    gboolean adds_terms = FALSE;
    for (guint term = 0; term < terms->count; term++) {
        fit.weights.is_free[term] = terms->items[term].source <= source;
        adds_terms |= terms->items[term].source == source;
    }
    if (!adds_terms)
        return TRUE;

    sc_logit_drop_redundant(&fit.weights, fits->cases);
    if (!sc_logit_fit(&fit.weights, fits->cases, NULL, SC_FAINT_PULL, job, error))
        return FALSE;

    fit.score = sc_logit_score(&fit.weights, fits->cases);
    fit.held_out_score = fits->n_folds > 0 ? 0 : NAN;
    for (guint fold = 0; fold < fits->n_folds; fold++)
        if (!try_on_fold(fits, &fit, fold, job, error))
            return FALSE;

    fits->model.weights = fit.weights;
    g_array_append_val(fits->fits, fit);
    return TRUE;
}

static const char *plural(guint count) {
    return count == 1 ? "" : "s";
}

static void describe_data(ScChoiceFits *fits) {
    const ScLevel *first = g_array_index(fits->cases, ScCase, 0).level->level;
    guint n_levels = 0;
    for (guint i = 0; i < fits->levels->len; i++)
        n_levels += ((const ScLevelDecisions *)fits->levels->pdata[i])->decisions->len > 0;

    g_autofree char *data =
        g_strdup_printf("%u move%s by %u player%s at %u level%s", fits->cases->len, plural(fits->cases->len),
                        fits->players->len, plural(fits->players->len), n_levels, plural(n_levels));
    g_autofree char *conventions = sc_conventions_options(first);
    fits->model.fitted_on = g_intern_string(data);
    fits->model.puzzle = first->puzzle->name;
    fits->model.conventions = g_intern_string(conventions);
}

ScChoiceFits *sc_choice_fits_new(GPtrArray *levels, const ScTerms *terms, ScHoldOut held_out, guint64 seed,
                                 const ScJob *job, GError **error) {
    g_return_val_if_fail(levels != NULL && terms != NULL, NULL);

    g_autoptr(ScChoiceFits) fits = gather(levels, error);
    if (!fits)
        return NULL;

    fits->model = (ScChoiceModel){.terms = *terms, .weights.count = terms->count};
    describe_data(fits);

    fits->held_out = held_out;
    deal_folds(fits, seed);
    if (fits->n_folds == 0 && held_out == SC_HOLD_OUT_LEVELS) {
        fits->held_out = SC_HOLD_OUT_PLAYERS;
        deal_folds(fits, seed);
    }

    add_random(fits);
    for (ScTermSource source = SC_SOURCE_GENERAL; source <= SC_SOURCE_USER; source++)
        if (!add_fit(fits, source, job, error))
            return NULL;

    return g_steal_pointer(&fits);
}

ScChoiceFits *sc_choice_fits_of_model(GPtrArray *levels, const ScChoiceModel *model, GError **error) {
    g_return_val_if_fail(levels != NULL && model != NULL, NULL);

    ScChoiceFits *fits = gather(levels, error);
    if (!fits)
        return NULL;

    fits->model = *model;
    fits->is_given = TRUE;
    add_random(fits);

    ScChoiceFit fit = {.name = "given", .weights = model->weights, .held_out_score = NAN};
    fit.score = sc_logit_score(&fit.weights, fits->cases);
    g_array_append_val(fits->fits, fit);
    return fits;
}

void sc_choice_fits_free(ScChoiceFits *fits) {
    g_ptr_array_unref(fits->levels);
    g_array_unref(fits->cases);
    g_ptr_array_unref(fits->players);
    g_array_unref(fits->fits);
    g_free(fits->folds);
    g_free(fits);
}

const ScWeights *sc_choice_fits_unseen(const ScChoiceFits *fits, guint index) {
    g_return_val_if_fail(fits != NULL && index < fits->cases->len, NULL);

    if (fits->is_given)
        return &fits->model.weights;
    if (fits->n_folds == 0)
        return NULL;

    return &g_array_index(fits->fits, ScChoiceFit, fits->fits->len - 1).without_fold[fits->folds[index]];
}
