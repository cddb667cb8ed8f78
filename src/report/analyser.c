#include "report/analyser.h"

#include "base/error.h"
#include "generate/exhaustive.h"
#include "models/model.h"
#include "report/choices.h"
#include "report/paper-plots.h"
#include "report/people-plots.h"
#include "report/statistics.h"
#include "report/survey.h"

enum { LARGEST_COUNTED_SIZE = 9 };

typedef struct {
    const char *name;
    const char *title;
    ScStage stage;
} Heading;

static const Heading survey_tables[SC_N_SURVEY_TABLES] = {
    [SC_SURVEY_LEVELS] = {"levels", N_("Levels"), SC_STAGE_STATISTICS},
    [SC_SURVEY_ATTEMPTS] = {"attempts", N_("Attempts"), SC_STAGE_ATTEMPTS},
    [SC_SURVEY_MOVES] = {"moves", N_("Moves"), SC_STAGE_MOVES},
    [SC_SURVEY_PLAYERS] = {"players", N_("Players"), SC_STAGE_OVERVIEW},
    [SC_SURVEY_TRAPS] = {"traps", N_("Traps: states"), SC_STAGE_TRAPS},
    [SC_SURVEY_REGION_TRAPS] = {"regions", N_("Traps: regions"), SC_STAGE_TRAPS},
    [SC_SURVEY_BOTTLENECKS] = {"bottlenecks", N_("Before each bottleneck"), SC_STAGE_TRAPS},
    [SC_SURVEY_SUBGOALS] = {"subgoals", N_("Subgoals"), SC_STAGE_TRAPS},
    [SC_SURVEY_LEARNING] = {"learning", N_("Learning: by position"), SC_STAGE_PEOPLE},
    [SC_SURVEY_LEARNING_TREND] = {"learning-trend", N_("Learning: trend"), SC_STAGE_PEOPLE},
    [SC_SURVEY_SKILL] = {"skill", N_("Skill"), SC_STAGE_PEOPLE},
    [SC_SURVEY_HESITATION] = {"hesitation", N_("Hesitation: tests"), SC_STAGE_PEOPLE},
    [SC_SURVEY_HESITATION_DISTANCES] = {"hesitation-distances", N_("Hesitation: by distance"), SC_STAGE_PEOPLE},
    [SC_SURVEY_STATES] = {"states", N_("Visited states"), SC_STAGE_MOVES},
    [SC_SURVEY_STRATEGIES] = {"strategies", N_("Strategies"), SC_STAGE_ATTEMPTS},
    [SC_SURVEY_STRATEGY_ATTEMPTS] = {"strategy-attempts", N_("Strategies: attempts"), SC_STAGE_ATTEMPTS},
    [SC_SURVEY_REGIONS] = {"map", N_("Regions of the map"), SC_STAGE_TRAPS},
    [SC_SURVEY_LIKELIHOOD] = {"baselines", N_("Simulated players on the recorded moves"), SC_STAGE_STATISTICS},
};

/* What is announced of the other tables and, without a name, of the plots. The data may then turn out to give more or
 * fewer. */
static const Heading announced[] = {
    {"classes", N_("Measures by class"), SC_STAGE_STATISTICS},
    {"selection", N_("Typical and outlying levels"), SC_STAGE_STATISTICS},
    {"correlations", N_("Correlations with the mean moves"), SC_STAGE_STATISTICS},
    {"predictions", N_("Predicted difficulty"), SC_STAGE_PREDICTIONS},
    {"choice-models", N_("Move choice: models"), SC_STAGE_CHOICES},
    {"choice-terms", N_("Move choice: weights"), SC_STAGE_CHOICES},
    {"choice-players", N_("Move choice: players"), SC_STAGE_CHOICES},
    {"choice-distances", N_("Move choice: by distance"), SC_STAGE_CHOICES},
    {"choice-levels", N_("Move choice: effort of each level"), SC_STAGE_CHOICES},
    {NULL, N_("Levels, players and attempts"), SC_STAGE_FIGURES},
    {NULL, N_("Learning and hesitation"), SC_STAGE_PEOPLE},
    {NULL, N_("People and the model"), SC_STAGE_CHOICES},
};

/* A bit for each stage whose tables a stage reads. */
static const guint needs[SC_N_STAGES] = {
    [SC_STAGE_FIGURES] = 1U << SC_STAGE_OVERVIEW | 1U << SC_STAGE_STATISTICS | 1U << SC_STAGE_ATTEMPTS,
};

struct ScAnalyser {
    ScLevelSet *levels;
    ScPlays *plays;
    ScAnalysisOptions options;
    guint left; /* A bit for each stage. */
    ScSurvey survey;
    ScClasses *classes;               /* NULL if the levels have none. */
    ScFindings findings[SC_N_STAGES]; /* All but the survey's tables. */
};

static gboolean has_stage(guint stages, ScStage stage) {
    return (stages & 1U << stage) != 0;
}

static guint find_stages(const ScLevelSet *levels, const ScPlays *plays, const ScAnalysisOptions *options) {
    const guint of_plays = 1U << SC_STAGE_ATTEMPTS | 1U << SC_STAGE_MOVES | 1U << SC_STAGE_TRAPS |
                           1U << SC_STAGE_PEOPLE | 1U << SC_STAGE_CHOICES;
    guint stages = SC_ALL_STAGES;

    if (!plays)
        stages &= ~of_plays;
    if (options->without_choices || sc_level_set_get(levels, 0)->puzzle->rules.moves_to_goal)
        stages &= ~(1U << SC_STAGE_PREDICTIONS | 1U << SC_STAGE_CHOICES);

    return stages;
}

ScAnalyser *sc_analyser_new(ScLevelSet *levels, ScPlays *plays, const ScAnalysisOptions *options) {
    g_return_val_if_fail(levels != NULL && options != NULL, NULL);

    ScAnalyser *analyser = g_new(ScAnalyser, 1);
    *analyser = (ScAnalyser){
        .levels = sc_level_set_ref(levels),
        .plays = plays ? sc_plays_ref(plays) : NULL,
        .options = *options,
        .left = find_stages(levels, plays, options),
    };

    for (ScStage stage = 0; stage < SC_N_STAGES; stage++)
        analyser->findings[stage] = sc_findings_new();
    return analyser;
}

void sc_analyser_free(ScAnalyser *analyser) {
    for (ScStage stage = 0; stage < SC_N_STAGES; stage++)
        sc_findings_clear(&analyser->findings[stage]);

    g_clear_pointer(&analyser->classes, sc_classes_free);
    sc_survey_clear(&analyser->survey);
    g_clear_pointer(&analyser->plays, sc_plays_unref);
    sc_level_set_unref(analyser->levels);
    g_free(analyser);
}

/* The stages */

ScStage sc_analyser_next(const ScAnalyser *analyser, ScStage wanted) {
    g_return_val_if_fail(analyser != NULL && wanted <= SC_N_STAGES, SC_N_STAGES);

    /* The overview is quick, so it never waits. A stage comes after those that it needs. */
    guint candidates = analyser->left;
    if (has_stage(analyser->left, wanted))
        candidates &= 1U << SC_STAGE_OVERVIEW | needs[wanted] | 1U << wanted;

    return candidates != 0 ? (ScStage)g_bit_nth_lsf(candidates, -1) : SC_N_STAGES;
}

static ScSurveyOptions survey_options(const ScAnalyser *analyser, guint stages) {
    ScSurveyOptions options = {
        .explore = analyser->options.explore,
        .seed = analyser->options.seed,
        .baselines = has_stage(stages, SC_STAGE_STATISTICS),
        .bias = analyser->options.bias,
        .study = analyser->options.study,
    };

    for (ScSurveyTable kind = 0; kind < SC_N_SURVEY_TABLES; kind++)
        if (has_stage(stages, survey_tables[kind].stage))
            options.wanted |= 1U << kind;

    if (has_stage(stages, SC_STAGE_OVERVIEW) && !analyser->survey.tables[SC_SURVEY_LEVELS])
        options.wanted |= 1U << SC_SURVEY_LEVELS;
    return options;
}

static gboolean survey_levels(ScAnalyser *analyser, guint stages, const ScJob *job, GError **error) {
    const ScSurveyOptions options = survey_options(analyser, stages);
    if (options.wanted == 0)
        return TRUE;

    g_auto(ScSurvey) survey = {0};
    if (!sc_survey(&survey, analyser->levels, analyser->plays, &options, job, error))
        return FALSE;

    if (survey.tables[SC_SURVEY_LEVELS])
        analyser->survey.n_truncated = survey.n_truncated;

    for (ScSurveyTable kind = 0; kind < SC_N_SURVEY_TABLES; kind++) {
        if (survey.tables[kind]) {
            g_clear_pointer(&analyser->survey.tables[kind], sc_table_unref);
            analyser->survey.tables[kind] = g_steal_pointer(&survey.tables[kind]);
        }
    }

    return TRUE;
}

/* The boards among which the levels were chosen, if they have one size that is quick to count. */
static void add_board_count(ScFindings *findings, const ScAnalysis *analysis, const ScJob *job) {
    const ScLevel *first = sc_level_set_get(analysis->levels, 0);
    if (!first->puzzle->design)
        return;

    const guint size = sc_draft_of(first, first->start).size;
    for (guint i = 1; i < analysis->levels->levels->len; i++) {
        const ScLevel *level = sc_level_set_get(analysis->levels, i);
        if (sc_draft_of(level, level->start).size != size)
            return;
    }

    ScTable *counts = size <= LARGEST_COUNTED_SIZE ? sc_count_boards(first->puzzle->design, size, job, NULL) : NULL;
    if (counts)
        sc_findings_add_table(findings, "boards", N_("Boards of this size"), counts);
}

/* A tool that fails for want of data leaves a note, and the rest stands. */
static void run_model_tools(ScFindings *findings, const ScAnalysis *analysis, const ScJob *job) {
    const ScLevel *first = sc_level_set_get(analysis->levels, 0);
    const ScModel *model = sc_model_of(first->puzzle);
    if (!model)
        return;

    const ScToolInput input = {
        .levels = analysis->levels,
        .plays = analysis->plays,
        .reading.conventions = first->conventions,
        .job = job,
    };
    for (guint i = 0; model->tools[i]; i++) {
        const ScTool *tool = model->tools[i];
        if (!tool->suits || !tool->suits(analysis->levels, analysis->plays))
            continue;

        g_autoptr(GError) fault = NULL;
        if (!tool->run(&input, findings, &fault)) {
            g_autoptr(ScNote) cause = sc_error_note(fault);
            sc_note_around(findings->notes, cause, "%s: %s", tool->name, SC_INNER);
        }
    }
}

/* What a stage adds to the tables of its survey. */
static gboolean conclude(ScAnalyser *analyser, ScStage stage, const ScJob *job, GError **error) {
    ScFindings *findings = &analyser->findings[stage];
    const ScSurveyOptions surveying = survey_options(analyser, 0);
    g_autoptr(ScAnalysis) so_far = sc_analyser_result(analyser);

    /* The makers of plots read an analysis's tables, and add to its plots. */
    ScAnalysis plotted = *so_far;
    plotted.plots = findings->plots;

    switch (stage) {
    case SC_STAGE_OVERVIEW:
        if (analyser->survey.n_truncated > 0)
            sc_note(findings->notes, N_("truncated spaces: %u; what depends on their missing parts is left empty"),
                    analyser->survey.n_truncated);
        return TRUE;
    case SC_STAGE_STATISTICS:
        return sc_add_level_statistics(findings, so_far, &analyser->classes, error);
    case SC_STAGE_FIGURES:
        sc_add_paper_plots(&plotted, analyser->classes);
        return TRUE;
    case SC_STAGE_PEOPLE:
        sc_add_people_plots(&plotted);
        return TRUE;
    case SC_STAGE_PREDICTIONS:
        return sc_add_predictions(findings, analyser->levels, &surveying, job, error);
    case SC_STAGE_CHOICES:
        return sc_add_choice_findings(findings, analyser->levels, analyser->plays, &surveying, analyser->options.terms,
                                      analyser->options.values, job, error);
    case SC_STAGE_OTHERS:
        add_board_count(findings, so_far, job);
        run_model_tools(findings, so_far, job);
        return sc_job_continue(job, _("Analysing levels"), 1, error);
    default:
        return TRUE;
    }
}

gboolean sc_analyser_run(ScAnalyser *analyser, guint stages, const ScJob *job, GError **error) {
    g_return_val_if_fail(analyser != NULL, FALSE);

    stages &= analyser->left;
    if (!survey_levels(analyser, stages, job, error))
        return FALSE;

    for (ScStage stage = 0; stage < SC_N_STAGES; stage++) {
        if (!has_stage(stages, stage))
            continue;

        g_return_val_if_fail((needs[stage] & analyser->left) == 0, FALSE);
        if (!conclude(analyser, stage, job, error))
            return FALSE;
        analyser->left &= ~(1U << stage);
    }

    return TRUE;
}

/* What there is so far */

static void list_survey(const ScAnalyser *analyser, GArray *items) {
    for (ScSurveyTable kind = 0; kind < SC_N_SURVEY_TABLES; kind++) {
        const Heading *heading = &survey_tables[kind];
        const ScAnalysisItem item = {
            .key = g_intern_string(heading->name),
            .stage = heading->stage,
            .is_awaited = has_stage(analyser->left, heading->stage),
            .table = {.name = heading->name, .title = heading->title, .table = analyser->survey.tables[kind]},
        };

        const gboolean can_come = analyser->plays || kind == SC_SURVEY_LEVELS;
        if (item.table.table || (item.is_awaited && can_come))
            g_array_append_val(items, item);
    }
}

static const char *plot_key(ScStage stage, guint index) {
    g_autofree char *key = g_strdup_printf("plot %u of stage %u", index, stage);
    return g_intern_string(key);
}

static void list_announced(ScStage stage, gboolean is_plot, GArray *items) {
    for (const Heading *heading = announced; heading < announced + G_N_ELEMENTS(announced); heading++) {
        if (heading->stage != stage || (heading->name == NULL) != is_plot)
            continue;

        const ScAnalysisItem item = {
            .key = is_plot ? plot_key(stage, 0) : g_intern_string(heading->name),
            .stage = stage,
            .is_plot = is_plot,
            .is_awaited = TRUE,
            .table.title = heading->title,
            .plot.title = heading->title,
        };
        g_array_append_val(items, item);
    }
}

static void list_tables(ScStage stage, const GArray *tables, GArray *items) {
    for (guint i = 0; i < tables->len; i++) {
        const ScNamedTable named = g_array_index(tables, ScNamedTable, i);
        const ScAnalysisItem item = {.key = g_intern_string(named.name), .stage = stage, .table = named};
        g_array_append_val(items, item);
    }
}

static void list_plots(ScStage stage, const GArray *plots, GArray *items) {
    for (guint i = 0; i < plots->len; i++) {
        const ScAnalysisItem item = {
            .key = plot_key(stage, i), .stage = stage, .is_plot = TRUE, .plot = g_array_index(plots, ScNamedPlot, i)};
        g_array_append_val(items, item);
    }
}

GArray *sc_analyser_items(const ScAnalyser *analyser) {
    g_return_val_if_fail(analyser != NULL, NULL);

    GArray *items = g_array_new(FALSE, FALSE, sizeof(ScAnalysisItem));
    list_survey(analyser, items);

    for (ScStage stage = 0; stage < SC_N_STAGES; stage++) {
        if (has_stage(analyser->left, stage))
            list_announced(stage, FALSE, items);
        else
            list_tables(stage, analyser->findings[stage].tables, items);
    }

    for (ScStage stage = 0; stage < SC_N_STAGES; stage++) {
        if (has_stage(analyser->left, stage))
            list_announced(stage, TRUE, items);
        else
            list_plots(stage, analyser->findings[stage].plots, items);
    }

    return items;
}

ScAnalysis *sc_analyser_result(const ScAnalyser *analyser) {
    g_return_val_if_fail(analyser != NULL, NULL);

    ScAnalysis *analysis = sc_analysis_new_empty(analyser->levels, analyser->plays, &analyser->options);
    g_autoptr(GArray) items = sc_analyser_items(analyser);

    for (guint i = 0; i < items->len; i++) {
        const ScAnalysisItem *item = &g_array_index(items, ScAnalysisItem, i);
        if (item->table.table) {
            sc_table_ref(item->table.table);
            g_array_append_val(analysis->tables, item->table);
        }
        if (item->plot.plot) {
            sc_plot_ref(item->plot.plot);
            g_array_append_val(analysis->plots, item->plot);
        }
    }

    for (ScStage stage = 0; stage < SC_N_STAGES; stage++)
        sc_notes_add(analysis->notes, analyser->findings[stage].notes);
    return analysis;
}

ScAnalysis *sc_analysis_new(ScLevelSet *levels, ScPlays *plays, const ScAnalysisOptions *options, const ScJob *job,
                            GError **error) {
    g_return_val_if_fail(levels != NULL && options != NULL, NULL);

    g_autoptr(ScAnalyser) analyser = sc_analyser_new(levels, plays, options);
    if (!sc_analyser_run(analyser, SC_ALL_STAGES, job, error))
        return NULL;

    return sc_analyser_result(analyser);
}
