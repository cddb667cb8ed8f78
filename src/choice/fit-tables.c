/* The tables of models, terms and players. */
#include <math.h>

#include "base/error.h"
#include "choice/fits.h"
#include "stats/inference.h"

/* A player's weights are drawn towards the common ones, as by a normal prior. Its standard deviation is half the
 * inverse of the term's own, and so 1 for a term that is true of half the open moves. */
#define PLAYER_PULL 4.0

static guint count_terms(const ScWeights *weights) {
    guint count = 0;
    for (guint term = 0; term < weights->count; term++)
        count += weights->is_free[term] || weights->of[term] != 0;

    return count;
}

ScTable *sc_choice_models_table(const ScChoiceFits *fits) {
    static const ScColumn columns[] = {
        {"model", SC_TYPE_TEXT},
        {"terms", SC_TYPE_INT},
        {"moves", SC_TYPE_INT},
        {"per_move", SC_TYPE_REAL},
        {"held_out_per_move", SC_TYPE_REAL},
        {"pseudo_r2", SC_TYPE_REAL},
        {"held_out_pseudo_r2", SC_TYPE_REAL},
    };

    g_return_val_if_fail(fits != NULL, NULL);

    const guint n_moves = fits->cases->len;
    const double by_chance = g_array_index(fits->fits, ScChoiceFit, 0).score;
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));

    for (guint i = 0; i < fits->fits->len; i++) {
        const ScChoiceFit *fit = &g_array_index(fits->fits, ScChoiceFit, i);
        SC_TABLE_PUT(table, sc_text(fit->name), sc_int(count_terms(&fit->weights)), sc_int(n_moves));
        SC_TABLE_PUT(table, sc_real(fit->score / n_moves), sc_real(fit->held_out_score / n_moves));
        SC_TABLE_PUT(table, sc_real(1 - fit->score / by_chance), sc_real(1 - fit->held_out_score / by_chance));
    }

    if (fits->n_folds > 0) {
        sc_table_add_constant(table, "held_out", sc_text(sc_hold_out_names[fits->held_out]));
        sc_table_add_constant(table, "folds", sc_int(fits->n_folds));
    }
    return table;
}

ScTable *sc_choice_terms_table(const ScChoiceFits *fits) {
    static const ScColumn columns[] = {
        {"term", SC_TYPE_TEXT}, {"weight", SC_TYPE_REAL}, {"se", SC_TYPE_REAL},      {"low", SC_TYPE_REAL},
        {"high", SC_TYPE_REAL}, {"p", SC_TYPE_REAL},      {"meaning", SC_TYPE_TEXT},
    };

    g_return_val_if_fail(fits != NULL, NULL);

    const ScWeights *weights = &fits->model.weights;
    double errors[SC_MAX_CHOICE_TERMS] = {0};
    sc_logit_errors(weights, fits->players, errors);

    const double freedom = MAX(fits->players->len - 1, 1);
    const double reach = sc_interval_reach(freedom);
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));

    for (guint i = 0; i < weights->count; i++) {
        const ScTerm *term = &fits->model.terms.items[i].term;
        const double weight = weights->is_free[i] || fits->is_given ? weights->of[i] : NAN;
        const double p = errors[i] > 0 ? sc_two_sided_p(weight / errors[i], freedom) : NAN;

        SC_TABLE_PUT(table, sc_text(term->name), sc_real(weight), sc_real(errors[i]));
        SC_TABLE_PUT(table, sc_real(weight - reach * errors[i]), sc_real(weight + reach * errors[i]));
        SC_TABLE_PUT(table, sc_real(p), sc_text(term->description));
    }

    if (!fits->is_given) {
        sc_table_add_constant(table, "clustered_by", sc_text("player"));
        sc_table_add_constant(table, "clusters", sc_int(fits->players->len));
    }
    return table;
}

static ScTable *new_players_table(const ScChoiceFits *fits) {
    static const ScColumn columns[] = {
        {"player", SC_TYPE_TEXT},   {"moves", SC_TYPE_INT},         {"random_per_move", SC_TYPE_REAL},
        {"per_move", SC_TYPE_REAL}, {"own_per_move", SC_TYPE_REAL},
    };

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns) - fits->is_given);
    for (guint i = 0; !fits->is_given && i < fits->model.terms.count; i++) {
        const ScChosenTerm *chosen = &fits->model.terms.items[i];
        g_autofree char *name =
            chosen->column ? g_strconcat("value_", chosen->column, NULL) : g_strdup(chosen->term.name);
        sc_table_add_column(table, name, SC_TYPE_REAL);
    }

    return table;
}

ScTable *sc_choice_players_table(const ScChoiceFits *fits, const ScJob *job, GError **error) {
    g_return_val_if_fail(fits != NULL, NULL);

    const ScWeights *common = &fits->model.weights;
    const ScWeights none = {.count = common->count};
    g_autoptr(ScTable) table = new_players_table(fits);

    for (guint i = 0; i < fits->players->len; i++) {
        const GArray *cases = fits->players->pdata[i];
        SC_TABLE_PUT(table, sc_text(g_array_index(cases, ScCase, 0).decision->player), sc_int(cases->len));
        SC_TABLE_PUT(table, sc_real(sc_logit_score(&none, cases) / cases->len),
                     sc_real(sc_logit_score(common, cases) / cases->len));
        if (fits->is_given)
            continue;

        ScWeights own = *common;
        if (!sc_logit_fit(&own, cases, common, PLAYER_PULL, job, error))
            return NULL;

        sc_table_put(table, sc_real(sc_logit_score(&own, cases) / cases->len));
        for (guint term = 0; term < own.count; term++)
            sc_table_put(table, sc_known_if(own.is_free[term], sc_real(own.of[term])));
    }

    return g_steal_pointer(&table);
}
