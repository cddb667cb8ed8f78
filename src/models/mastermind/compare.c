/* The regression models of the thesis's chapter 5, fitted to the items' ratings. */
#include "models/mastermind/model.h"
#include "stats/correlate.h"
#include "stats/regress.h"
#include "stats/summary.h"
#include "table/query.h"

#define BY_TYPE(prefix) prefix "_oo " prefix "_rr " prefix "_gr " prefix "_or "

static const struct {
    const char *name;
    const char *terms; /* Beyond the basic ones. */
} models[] = {
    {"basic", ""},
    {"sum0", "sum0"},
    {"sum1", "sum1"},
    {"sv", "sv"},
    {"cr", "cr_mean"},
    {"sum0_intersecting", "sum0_intersecting"},
    {"sum1_intersecting", "sum1_intersecting"},
    {"sv_intersecting", "sv_intersecting"},
    {"tableaux_default", BY_TYPE("steps")},
    {"tableaux_least", BY_TYPE("least")},
    {"dels", BY_TYPE("dels")},
    {"delr", BY_TYPE("delr")},
    {"tableaux_and_delr", BY_TYPE("least") BY_TYPE("delr")},
    {"cr_prime", "cr_prime"},
    {"sum0_shortcut", "sum0_shortcut"},
    {"sum1_shortcut", "sum1_shortcut"},
    {"sv_shortcut", "sv_shortcut"},
    {"cr_shortcut", "cr_mean_shortcut"},
    {"cr_prime_shortcut", "cr_prime_shortcut"},
    {"dels_shortcut", "dels_oo dels_rr dels_gr_shortcut dels_or"},
    {"delr_shortcut", "delr_oo delr_rr delr_gr_shortcut delr_or"},
};

/* Observed against predicted ratings, with a chart for each model. The first three are Figures 5.1, 5.3 and 5.4. */
static const struct {
    const char *name;
    const char *title;
    const char *columns;
} predictions[] = {
    {"predicted-sequential", N_("Ratings as the sequential update predicts them"),
     "fitted_sum0 fitted_sum1 fitted_sv fitted_cr"},
    {"predicted-intersecting", N_("Ratings as the sequential and the intersecting update predict them"),
     "fitted_sum0 fitted_sum1 fitted_sv fitted_sum0_intersecting fitted_sum1_intersecting fitted_sv_intersecting"},
    {"predicted-by-feedback", N_("Ratings as predicted without and with the types of feedback"),
     "fitted_sum0 fitted_cr fitted_dels fitted_delr"},
    {"predicted-shortcut", N_("Ratings as predicted without and with the shortcut"),
     "fitted_sum0 fitted_cr fitted_delr fitted_sum0_shortcut fitted_cr_shortcut fitted_delr_shortcut"},
};

static const ScSetting settings[] = {
    {.name = "response",
     .default_value = "rating",
     .description = N_("The column of LEVELS that holds the ratings"),
     .form = "COLUMN",
     .check = mm_accept_any},
    {NULL},
};

/* Models can be compared only on the same rows, so an item must have every measure. */
static ScTable *rated_items(const ScLevelSet *levels, guint ratings) {
    ScTable *table = sc_table_new(&(ScColumn){"rating", SC_TYPE_REAL}, 1);
    sc_table_add_column(table, "level", SC_TYPE_TEXT);
    sc_table_add_traits(table, mm_model.puzzle);
    for (guint i = 0; i < levels->levels->len; i++) {
        const MmLevel *level = mm_level(sc_level_set_get(levels, i));
        const double rating = sc_value_number(sc_table_get(levels->facts, i, ratings));
        if (isnan(rating) || !mm_has_types(&level->item) || mm_count_answers(level) != 1)
            continue;

        SC_TABLE_PUT(table, sc_real(rating), sc_text(level->level.name));
        mm_put_traits(&level->level, table);
    }
    return table;
}

/* A term that is constant or follows from those before it is left out, as statistics packages do. */
static ScRegression fit_model(const ScTable *items, const char *own_terms, GString *left_out) {
    g_autofree char *all = g_strconcat("colors rows allcolin ", own_terms, NULL);
    g_auto(GStrv) terms = sc_text_words(all);
    g_autofree const char **kept = g_new0(const char *, g_strv_length(terms) + 1);
    const ScRegressionSpec spec = {.response = "rating", .terms = kept, .linear = TRUE};

    ScRegression best = {0};
    guint n_kept = 0;
    for (guint i = 0; terms[i]; i++) {
        ScRegression trial = {0};
        kept[n_kept] = terms[i];
        if (sc_regress(&trial, items, &spec, NULL)) {
            sc_regression_clear(&best);
            best = trial;
            n_kept++;
        } else {
            sc_regression_clear(&trial);
            g_string_append_printf(left_out, "%s%s", left_out->len ? " " : "", terms[i]);
        }
    }
    return best;
}

/* Fills some columns of the next row with the cells of the same names in a row of `source`. */
static void put_named(ScTable *table, const ScTable *source, guint row, guint first_column, guint end_column) {
    for (guint column = first_column; column < end_column; column++)
        sc_table_put(table, sc_table_value(source, row, sc_table_column(table, column).name));
}

static double predict(const ScTable *coefficients, const ScTable *items, guint item) {
    /* The intercept is first. */
    double sum = sc_value_number(sc_table_value(coefficients, 0, "estimate"));
    for (guint row = 1; row < sc_table_n_rows(coefficients); row++) {
        const ScValue value = sc_table_value(items, item, sc_table_value(coefficients, row, "term").text);
        sum += sc_value_number(sc_table_value(coefficients, row, "estimate")) * sc_value_number(value);
    }

    return sum;
}

/* `estimates` has the coefficients of each model. */
static ScTable *fitted_values(const ScTable *items, const GPtrArray *estimates) {
    ScTable *table = sc_table_new(&(ScColumn){"level", SC_TYPE_TEXT}, 1);
    sc_table_add_column(table, "rating", SC_TYPE_REAL);
    for (guint i = 0; i < G_N_ELEMENTS(models); i++) {
        g_autofree char *name = g_strconcat("fitted_", models[i].name, NULL);
        sc_table_add_column(table, name, SC_TYPE_REAL);
    }

    for (guint item = 0; item < sc_table_n_rows(items); item++) {
        put_named(table, items, item, 0, 2);
        for (guint i = 0; i < estimates->len; i++)
            sc_table_put(table, sc_real(predict(estimates->pdata[i], items, item)));
    }

    return table;
}

static void add_predictions(ScTable *fitted, ScFindings *findings) {
    for (guint i = 0; i < G_N_ELEMENTS(predictions); i++) {
        g_auto(GStrv) columns = sc_text_words(predictions[i].columns);
        const ScPlotSpec spec = {
            .kind = SC_PLOT_SCATTER,
            .each_x = (const char *const *)columns,
            .y = "rating",
            .y_title = "Observed rating",
            .hide_correlation = TRUE,
        };
        sc_findings_add_plot(findings, predictions[i].name, predictions[i].title, fitted, &spec);
    }

    sc_findings_add_table(findings, "fitted", N_("Observed and predicted ratings"), fitted);
}

/* Adds each model's coefficients to `estimates` too. */
static gboolean add_models(const ScTable *items, GPtrArray *estimates, ScFindings *findings, GError **error) {
    static const ScColumn of_model[] = {
        {"model", SC_TYPE_TEXT}, {"n", SC_TYPE_INT},      {"r2", SC_TYPE_REAL},       {"adjusted_r2", SC_TYPE_REAL},
        {"aic", SC_TYPE_REAL},   {"terms", SC_TYPE_TEXT}, {"left_out", SC_TYPE_TEXT},
    };
    static const ScColumn of_term[] = {
        {"model", SC_TYPE_TEXT}, {"term", SC_TYPE_TEXT}, {"estimate", SC_TYPE_REAL},
        {"se", SC_TYPE_REAL},    {"p", SC_TYPE_REAL},
    };

    g_autoptr(ScTable) fits = sc_table_new(of_model, G_N_ELEMENTS(of_model));
    g_autoptr(ScTable) terms = sc_table_new(of_term, G_N_ELEMENTS(of_term));
    for (guint i = 0; i < G_N_ELEMENTS(models); i++) {
        g_autoptr(GString) left_out = g_string_new(NULL);
        g_auto(ScRegression) fit = fit_model(items, models[i].terms, left_out);
        if (!fit.coefficients)
            return sc_fail(error, SC_ERROR_INPUT, N_("the %u rated two-pin items are too few, or too much alike"),
                           sc_table_n_rows(items));

        g_ptr_array_add(estimates, sc_table_ref(fit.coefficients));

        const guint whole = sc_table_n_rows(fit.models) - 1;
        sc_table_put(fits, sc_text(models[i].name));
        put_named(fits, fit.models, whole, 1, G_N_ELEMENTS(of_model) - 2);
        SC_TABLE_PUT(fits, sc_table_value(fit.models, whole, "model"), sc_text(left_out->str));

        for (guint row = 0; row < sc_table_n_rows(fit.coefficients); row++) {
            sc_table_put(terms, sc_text(models[i].name));
            put_named(terms, fit.coefficients, row, 1, G_N_ELEMENTS(of_term));
        }
    }

    sc_findings_add_table(findings, "models", N_("Regression models of the ratings"), g_steal_pointer(&fits));
    sc_findings_add_table(findings, "coefficients", N_("Their coefficients"), g_steal_pointer(&terms));
    return TRUE;
}

static void put_spread(const ScTable *items, const char *measure, ScTable *spread, ScTable *values) {
    g_autoptr(GArray) groups = sc_table_group(items, sc_table_find(items, measure));
    g_autofree double *deviations = g_new(double, groups->len);
    sc_row_groups_sort(groups);

    for (guint i = 0; i < groups->len; i++) {
        const ScRowGroup *group = &g_array_index(groups, ScRowGroup, i);
        const ScSummary ratings = sc_summarise_rows(items, 0, group->rows);
        deviations[i] = ratings.sd;
        SC_TABLE_PUT(values, sc_text(measure), sc_real(sc_value_number(group->value)), sc_int(ratings.n),
                     sc_real(ratings.mean), sc_real(ratings.sd), sc_real(ratings.least), sc_real(ratings.most));
    }

    const ScSummary summary = sc_summarise(deviations, groups->len);
    SC_TABLE_PUT(spread, sc_text(measure), sc_int(groups->len), sc_real(summary.least), sc_real(summary.most),
                 sc_real(summary.mean));
}

static void add_spread(const ScTable *items, ScFindings *findings) {
    static const ScColumn of_measure[] = {
        {"measure", SC_TYPE_TEXT}, {"count", SC_TYPE_INT},    {"sd_min", SC_TYPE_REAL},
        {"sd_max", SC_TYPE_REAL},  {"sd_mean", SC_TYPE_REAL},
    };
    static const ScColumn of_value[] = {
        {"measure", SC_TYPE_TEXT}, {"value", SC_TYPE_REAL}, {"n", SC_TYPE_INT},    {"mean", SC_TYPE_REAL},
        {"sd", SC_TYPE_REAL},      {"min", SC_TYPE_REAL},   {"max", SC_TYPE_REAL},
    };
    static const char *const measures[] = {"sum0", "sum1", "sv", "cr_mean"};

    ScTable *spread = sc_table_new(of_measure, G_N_ELEMENTS(of_measure));
    ScTable *values = sc_table_new(of_value, G_N_ELEMENTS(of_value));
    for (guint i = 0; i < G_N_ELEMENTS(measures); i++)
        put_spread(items, measures[i], spread, values);

    sc_findings_add_table(findings, "spread", N_("The spread of ratings within a measure’s values"), spread);
    sc_findings_add_table(findings, "values", N_("Ratings for each value of a measure"), values);
}

static void add_agreement(const ScTable *items, ScFindings *findings) {
    g_auto(GStrv) steps = sc_text_words(BY_TYPE("least"));
    g_auto(GStrv) shares = sc_text_words(BY_TYPE("delr"));

    ScTable *table = sc_table_new(&(ScColumn){"measure", SC_TYPE_TEXT}, 1);
    for (char **share = shares; *share; share++)
        sc_table_add_column(table, *share, SC_TYPE_REAL);

    for (char **step = steps; *step; step++) {
        g_autofree double *x = sc_table_numbers(items, sc_table_find(items, *step));
        sc_table_put(table, sc_text(*step));
        for (char **share = shares; *share; share++) {
            g_autofree double *y = sc_table_numbers(items, sc_table_find(items, *share));
            sc_table_put(table, sc_real(sc_correlation(x, y, sc_table_n_rows(items)).pearson.r));
        }
    }

    sc_findings_add_table(findings, "agreement", N_("Correlations of the tableaux with the update model"), table);
}

static gboolean compare_models(const ScToolInput *input, ScFindings *findings, GError **error) {
    const char *response = sc_settings_get(input->settings, &settings[0]);
    guint ratings = 0;
    if (!input->levels->facts)
        return sc_fail(error, SC_ERROR_INPUT, N_("the levels must be a table with a column “%s”"), response);
    if (!sc_table_lookup_numbers(input->levels->facts, response, &ratings, error))
        return FALSE;

    g_autoptr(ScTable) items = rated_items(input->levels, ratings);
    if (sc_table_n_rows(items) < input->levels->levels->len)
        sc_note(findings->notes, N_("items left out for want of a rating, two pins or a single answer: %u"),
                input->levels->levels->len - sc_table_n_rows(items));

    g_autoptr(GPtrArray) estimates = g_ptr_array_new_with_free_func((GDestroyNotify)sc_table_unref);
    if (!add_models(items, estimates, findings, error))
        return FALSE;
    add_spread(items, findings);
    add_agreement(items, findings);

    const ScPlotSpec spec = {
        .kind = SC_PLOT_SCATTER, .y = "rating", .each_x = (const char *const[]){"sum0", "sum1", "sv", "cr_mean", NULL}};
    sc_findings_add_plot(findings, "ratings-by-measure", N_("Ratings against the update measures"), items, &spec);
    add_predictions(fitted_values(items, estimates), findings);
    return TRUE;
}

static gboolean suits(const ScLevelSet *levels, const ScPlays *plays) {
    return levels->facts && sc_table_has_values(levels->facts, settings[0].default_value);
}

const ScTool mm_compare_tool = {
    .name = "compare",
    .usage = "LEVELS",
    .summary = N_("Mastermind: compare the models of rated items’ difficulty"),
    .needs = SC_TAKES_LEVELS,
    .settings = settings,
    .run = compare_models,
    .suits = suits,
};
