#include "report/choices.h"

#include <math.h>

#include "base/error.h"
#include "choice/predict.h"
#include "route/omissions.h"
#include "table/query.h"

/* In a weight of a term that is 0 or 1. It makes a move thousands of times as likely. */
#define UNBOUNDED_WEIGHT 8.0

/* The usual rule of thumb for logistic models. */
enum { FEWEST_MOVES_PER_TERM = 10 };

/* Each thread writes only its level's place. */
typedef struct {
    const ScTerms *terms;
    ScLevelDecisions **decisions;
    ScTable **tables;
    guint *n_left_out; /* Of each table. */
} Harvest;

static gboolean visit_level(guint index, const ScExplored *explored, gconstpointer data, const ScJob *job,
                            GError **error) {
    const Harvest *harvest = data;
    if (harvest->tables) {
        harvest->tables[index] = sc_choice_table(explored->routes, harvest->terms, &harvest->n_left_out[index], error);
        return harvest->tables[index] != NULL;
    }

    harvest->decisions[index] = sc_level_decisions_new(explored->routes, harvest->terms, error);
    return harvest->decisions[index] != NULL;
}

static gboolean visit_levels(const ScLevelSet *levels, ScPlays *plays, const ScSurveyOptions *options,
                             const Harvest *harvest, const ScJob *job, GError **error) {
    ScSurveyOptions visiting = *options;
    visiting.wanted = 0;
    visiting.baselines = FALSE;
    visiting.visit = visit_level;
    visiting.user_data = harvest;

    g_auto(ScSurvey) survey = {0};
    return sc_survey(&survey, levels, plays, &visiting, job, error);
}

GPtrArray *sc_survey_decisions(const ScLevelSet *levels, ScPlays *plays, const ScSurveyOptions *options,
                               const ScTerms *terms, const ScJob *job, GError **error) {
    g_return_val_if_fail(levels != NULL && plays != NULL && options != NULL && terms != NULL, NULL);

    g_autofree ScLevelDecisions **found = g_new0(ScLevelDecisions *, levels->levels->len);
    const gboolean is_done =
        visit_levels(levels, plays, options, &(Harvest){.terms = terms, .decisions = found}, job, error);

    g_autoptr(GPtrArray) decisions = g_ptr_array_new_with_free_func((GDestroyNotify)sc_level_decisions_free);
    for (guint i = 0; i < levels->levels->len; i++)
        if (found[i])
            g_ptr_array_add(decisions, found[i]);

    return is_done ? g_steal_pointer(&decisions) : NULL;
}

static void stamp(ScTable *table, const ScLevel *level, const ScPlays *plays, const ScSurveyOptions *options) {
    sc_level_stamp(level, table);
    if (plays->simulated)
        sc_table_add_constant(table, "simulated", sc_bool(TRUE));
    sc_survey_stamp_filter(table, &options->filter, plays);
}

ScTable *sc_survey_choices(const ScLevelSet *levels, ScPlays *plays, const ScSurveyOptions *options,
                           const ScTerms *terms, const ScJob *job, GError **error) {
    g_return_val_if_fail(levels != NULL && plays != NULL && options != NULL && terms != NULL, NULL);

    g_autofree ScTable **found = g_new0(ScTable *, levels->levels->len);
    g_autofree guint *n_left_out = g_new0(guint, levels->levels->len);
    const Harvest harvest = {.terms = terms, .tables = found, .n_left_out = n_left_out};
    const gboolean is_done = visit_levels(levels, plays, options, &harvest, job, error);

    g_autoptr(ScTable) table = found[0];
    for (guint i = 1; i < levels->levels->len; i++) {
        g_autoptr(ScTable) more = found[i];
        n_left_out[0] += n_left_out[i];
        if (is_done)
            sc_table_append(table, more);
    }
    if (!is_done)
        return NULL;

    if (n_left_out[0] > 0)
        sc_table_add_constant(table, "moves_left_out", sc_int(n_left_out[0]));
    stamp(table, sc_level_set_get(levels, 0), plays, options);
    return g_steal_pointer(&table);
}

static guint count_left_out(const ScChoiceFits *fits) {
    guint count = 0;
    for (guint i = 0; i < fits->levels->len; i++)
        count += ((const ScLevelDecisions *)fits->levels->pdata[i])->n_left_out;

    return count;
}

static ScTable *make_table(const ScChoiceFits *fits, ScChoiceTable kind, const ScSurveyOptions *options,
                           const ScJob *job, GError **error) {
    switch (kind) {
    case SC_PER_MODEL:
        return sc_choice_models_table(fits);
    case SC_PER_TERM:
        return sc_choice_terms_table(fits);
    case SC_PER_CHOOSER:
        return sc_choice_players_table(fits, job, error);
    case SC_PER_DISTANCE:
        return sc_choice_distances_table(fits);
    default:
        return sc_choice_levels_table(fits, &options->explore, options->seed, job, error);
    }
}

ScTable *sc_choice_fits_table(const ScChoiceFits *fits, ScChoiceTable kind, const ScPlays *plays,
                              const ScSurveyOptions *options, const ScJob *job, GError **error) {
    g_return_val_if_fail(fits != NULL && plays != NULL && options != NULL, NULL);

    ScTable *table = make_table(fits, kind, options, job, error);
    if (!table)
        return NULL;

    ScOmissions omissions = {0};
    for (guint i = 0; i < fits->levels->len; i++)
        omissions.invalid_attempts += ((const ScLevelDecisions *)fits->levels->pdata[i])->n_invalid;

    sc_omissions_stamp(&omissions, table);
    if (count_left_out(fits) > 0)
        sc_table_add_constant(table, "moves_left_out", sc_int(count_left_out(fits)));
    stamp(table, g_array_index(fits->cases, ScCase, 0).level->level, plays, options);
    return table;
}

static void explain_gaps(const ScChoiceFits *fits, GPtrArray *notes) {
    guint n_open = 0;
    guint n_chosen = 0;
    for (guint i = 0; i < fits->levels->len; i++) {
        const ScLevelDecisions *level = fits->levels->pdata[i];
        n_open += level->n_without_value;
        n_chosen += level->n_chosen_without_value;
    }

    if (n_open > 0)
        sc_note(notes,
                N_("open moves that your table has no number for, and that got the mean of the others: %u, of "
                   "which %u were chosen; a column that was made from these same routes predicts nothing"),
                n_open, n_chosen);
}

static void explain_sample(const ScChoiceFits *fits, GPtrArray *notes) {
    guint n_free = 0;
    for (guint i = 0; i < fits->model.terms.count; i++)
        n_free += fits->model.weights.is_free[i];

    if (fits->cases->len < FEWEST_MOVES_PER_TERM * n_free)
        sc_note(notes,
                N_("too few moves for the terms (%u for %u): the fit looks better than it is; choose fewer terms"),
                fits->cases->len, n_free);

    gboolean has_one_level = TRUE;
    for (guint i = 1; has_one_level && i < fits->cases->len; i++)
        has_one_level = g_array_index(fits->cases, ScCase, i).level == g_array_index(fits->cases, ScCase, 0).level;
    if (has_one_level)
        sc_note(notes, N_("the moves are all of one level, so no level can be held out or predicted from the others"));
}

void sc_choice_fits_explain(const ScChoiceFits *fits, GPtrArray *notes) {
    g_return_if_fail(fits != NULL && notes != NULL);

    if (count_left_out(fits) > 0)
        sc_note(notes, N_("moves left out of the model of choice, as no moves of a whole network: %u"),
                count_left_out(fits));

    explain_gaps(fits, notes);
    if (fits->is_given) {
        sc_choice_model_explain(&fits->model, g_array_index(fits->cases, ScCase, 0).level->level, notes);
        return;
    }

    explain_sample(fits, notes);

    g_autoptr(GString) idle = g_string_new(NULL);
    g_autoptr(GString) unbounded = g_string_new(NULL);
    for (guint i = 0; i < fits->model.terms.count; i++) {
        const ScTerm *term = &fits->model.terms.items[i].term;
        if (!fits->model.weights.is_free[i])
            g_string_append_printf(idle, "%s%s", idle->len > 0 ? ", " : "", term->name);
        else if (term->is_flag && fabs(fits->model.weights.of[i]) > UNBOUNDED_WEIGHT)
            g_string_append_printf(unbounded, "%s%s", unbounded->len > 0 ? ", " : "", term->name);
    }

    if (idle->len > 0)
        sc_note(notes, N_("terms without a weight, since they tell no moves apart that the earlier terms do not: %s"),
                idle->str);
    if (unbounded->len > 0)
        sc_note(notes, N_("terms that decide nearly every case, so that their weights and intervals mean little: %s"),
                unbounded->str);
}

static void add_plots(ScFindings *findings, const ScTable *distances, const ScTable *efforts) {
    ScPlotSpec by_distance = {
        .kind = SC_PLOT_LINE,
        .x = "to_goal",
        .y = "closer_share",
        .low = "low",
        .high = "high",
        .color = "who",
        .x_title = "Moves to the goal",
        .y_title = "Share of moves that lead closer",
    };
    sc_findings_add_plot(findings, "choice-closer", N_("People and the model: moves that lead closer"), distances,
                         &by_distance);

    by_distance.y = "away_share";
    by_distance.low = by_distance.high = NULL;
    by_distance.y_title = "Share of moves that lead away";
    sc_findings_add_plot(findings, "choice-away", N_("People and the model: moves that lead away"), distances,
                         &by_distance);

    const ScPlotSpec of_effort = {
        .kind = SC_PLOT_SCATTER,
        .x = "predicted_extra_effort",
        .y = "extra_effort",
        .x_title = "Predicted without the level: log moves, less the mean at its lsp",
        .y_title = "People’s effort, less the mean at its lsp",
    };
    ScNamedPlot named = {.name = "choice-effort",
                         .title = N_("Predicted and observed effort"),
                         .plot = sc_plot_new(efforts, &of_effort, NULL)};
    if (!named.plot) {
        g_autoptr(ScNote) need = sc_note_new(N_("This plot needs solved attempts at several levels of one length."));
        named.plot = sc_plot_new_missing(need);
    }
    g_array_append_val(findings->plots, named);
}

static gboolean add_fits(ScFindings *findings, const ScChoiceFits *fits, const ScPlays *plays,
                         const ScSurveyOptions *options, const ScJob *job, GError **error) {
    static const struct {
        const char *name, *title;
    } names[SC_N_CHOICE_TABLES] = {
        [SC_PER_MODEL] = {"choice-models", N_("Move choice: models")},
        [SC_PER_TERM] = {"choice-terms", N_("Move choice: weights")},
        [SC_PER_CHOOSER] = {"choice-players", N_("Move choice: players")},
        [SC_PER_DISTANCE] = {"choice-distances", N_("Move choice: by distance")},
        [SC_PER_EFFORT] = {"choice-levels", N_("Move choice: effort of each level")},
    };

    ScTable *tables[SC_N_CHOICE_TABLES] = {0};
    for (ScChoiceTable kind = 0; kind < SC_N_CHOICE_TABLES; kind++) {
        tables[kind] = sc_choice_fits_table(fits, kind, plays, options, job, error);
        if (!tables[kind])
            return FALSE;
        sc_findings_add_table(findings, names[kind].name, names[kind].title, tables[kind]);
    }

    add_plots(findings, tables[SC_PER_DISTANCE], tables[SC_PER_EFFORT]);
    sc_choice_fits_explain(fits, findings->notes);
    return TRUE;
}

gboolean sc_add_predictions(ScFindings *findings, const ScLevelSet *levels, const ScSurveyOptions *options,
                            const ScJob *job, GError **error) {
    g_return_val_if_fail(findings != NULL && levels != NULL && options != NULL, FALSE);

    const ScLevel *first = sc_level_set_get(levels, 0);
    const ScChoiceModel shipped = sc_choice_model_shipped(first->puzzle);
    ScTable *predictions = sc_prediction_table(&shipped, levels, &options->explore, options->seed, job, error);
    if (!predictions)
        return FALSE;

    sc_findings_add_table(findings, "predictions", N_("Predicted difficulty"), predictions);
    sc_choice_model_explain(&shipped, first, findings->notes);
    return TRUE;
}

gboolean sc_add_choice_findings(ScFindings *findings, const ScLevelSet *levels, ScPlays *plays,
                                const ScSurveyOptions *options, const char *names, const ScValues *values,
                                const ScJob *job, GError **error) {
    g_return_val_if_fail(findings != NULL && levels != NULL && plays != NULL && options != NULL, FALSE);

    ScTerms terms;
    if (!sc_terms_choose(&terms, sc_level_set_get(levels, 0)->puzzle, names, values, error))
        return FALSE;

    g_autoptr(GPtrArray) decisions = sc_survey_decisions(levels, plays, options, &terms, job, error);
    if (!decisions)
        return FALSE;

    g_autoptr(GError) cause = NULL;
    g_autoptr(ScChoiceFits) fits =
        sc_choice_fits_new(decisions, &terms, SC_HOLD_OUT_LEVELS, options->seed, job, &cause);
    if (fits)
        return add_fits(findings, fits, plays, options, job, error);

    g_autoptr(ScNote) note = sc_error_note(cause);
    sc_note_around(findings->notes, note, "%s", SC_INNER);
    return sc_job_continue(job, _("Analysing levels"), 1, error);
}
