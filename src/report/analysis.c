#include "report/analysis.h"

#include "base/error.h"
#include "generate/exhaustive.h"
#include "models/model.h"
#include "report/choices.h"
#include "report/class-tables.h"
#include "report/paper-plots.h"
#include "report/people-plots.h"
#include "report/survey.h"
#include "stats/correlate.h"

enum { NO_COLUMN = -1, LARGEST_COUNTED_SIZE = 9 };

static const struct {
    const char *name;
    const char *title;
} survey_tables[SC_N_SURVEY_TABLES] = {
    [SC_SURVEY_LEVELS] = {"levels", N_("Levels")},
    [SC_SURVEY_ATTEMPTS] = {"attempts", N_("Attempts")},
    [SC_SURVEY_MOVES] = {"moves", N_("Moves")},
    [SC_SURVEY_PLAYERS] = {"players", N_("Players")},
    [SC_SURVEY_TRAPS] = {"traps", N_("Traps: states")},
    [SC_SURVEY_REGION_TRAPS] = {"regions", N_("Traps: regions")},
    [SC_SURVEY_BOTTLENECKS] = {"bottlenecks", N_("Before each bottleneck")},
    [SC_SURVEY_SUBGOALS] = {"subgoals", N_("Subgoals")},
    [SC_SURVEY_LEARNING] = {"learning", N_("Learning: by position")},
    [SC_SURVEY_LEARNING_TREND] = {"learning-trend", N_("Learning: trend")},
    [SC_SURVEY_SKILL] = {"skill", N_("Skill")},
    [SC_SURVEY_HESITATION] = {"hesitation", N_("Hesitation: tests")},
    [SC_SURVEY_HESITATION_DISTANCES] = {"hesitation-distances", N_("Hesitation: by distance")},
    [SC_SURVEY_STATES] = {"states", N_("Visited states")},
    [SC_SURVEY_STRATEGIES] = {"strategies", N_("Strategies")},
    [SC_SURVEY_STRATEGY_ATTEMPTS] = {"strategy-attempts", N_("Strategies: attempts")},
    [SC_SURVEY_REGIONS] = {"map", N_("Regions of the map")},
    [SC_SURVEY_LIKELIHOOD] = {"baselines", N_("Simulated players on the recorded moves")},
};

/* Takes the table, which may be NULL. */
static void add_table(ScAnalysis *analysis, const char *name, const char *title, ScTable *table) {
    if (!table)
        return;

    const ScNamedTable named = {.name = name, .title = title, .table = table};
    g_array_append_val(analysis->tables, named);
}

static void add_survey(ScAnalysis *analysis, ScSurvey *survey) {
    for (ScSurveyTable kind = 0; kind < SC_N_SURVEY_TABLES; kind++)
        add_table(analysis, survey_tables[kind].name, survey_tables[kind].title,
                  g_steal_pointer(&survey->tables[kind]));

    if (survey->n_truncated)
        sc_note(analysis->notes, N_("truncated spaces: %u; what depends on their missing parts is left empty"),
                survey->n_truncated);
}

static gboolean find_class_column(const ScAnalysisOptions *options, const ScTable *levels, int *column,
                                  GError **error) {
    if (options->class_column) {
        guint given = 0;
        if (!sc_table_lookup(levels, options->class_column, &given, error))
            return FALSE;
        *column = (int)given;
    } else {
        *column = sc_class_column(levels);
    }

    const gboolean has_words = *column != NO_COLUMN && sc_table_column(levels, *column).type == SC_TYPE_TEXT;
    if (options->class_order && !has_words)
        return sc_fail(error, SC_ERROR_USAGE, N_("--class-order needs a column of classes in words"));

    return TRUE;
}

static void note_classes(ScAnalysis *analysis, const char *name, const ScClasses *classes) {
    g_autofree char *order = sc_classes_describe(classes);
    if (classes->ordered)
        sc_note(analysis->notes, N_("column “%s” gives the classes, from easy to hard: %s"), name, order);
    else
        sc_note(analysis->notes, N_("column “%s” gives the classes %s; their correlations need --class-order"), name,
                order);

    g_autofree char *steps = sc_classes_describe_steps(classes);
    if (steps)
        sc_note(analysis->notes, N_("some classes between them have no level, so they count as steps %s"), steps);
}

/* Leaves `*found` NULL if the levels have no classes. */
static gboolean find_classes(ScAnalysis *analysis, const ScTable *levels, ScClasses **found, GError **error) {
    int column = NO_COLUMN;
    if (!find_class_column(&analysis->options, levels, &column, error))
        return FALSE;
    if (column == NO_COLUMN)
        return TRUE;

    g_autoptr(ScClasses) classes = sc_classes_new(levels, column, analysis->options.class_order, error);
    if (!classes)
        return FALSE;

    const char *name = sc_table_column(levels, column).name;
    if (classes->groups->len == 0 || classes->groups->len > SC_MOST_NUMBERED_CLASSES) {
        sc_note(analysis->notes, N_("column “%s” gives no classes, since it has no values or more than %d"), name,
                SC_MOST_NUMBERED_CLASSES);
        return TRUE;
    }

    note_classes(analysis, name, classes);
    *found = g_steal_pointer(&classes);
    return TRUE;
}

static gboolean add_statistics(ScAnalysis *analysis, GError **error) {
    const ScTable *levels = sc_analysis_table(analysis, "levels");
    g_autoptr(ScClasses) classes = NULL;
    if (!find_classes(analysis, levels, &classes, error))
        return FALSE;

    add_table(analysis, "classes", N_("Measures by class"), sc_class_table(levels, classes));
    add_table(analysis, "selection", N_("Typical and outlying levels"), sc_selection_table(levels, classes));

    if (sc_table_has_values(levels, "mean_moves"))
        add_table(analysis, "correlations", N_("Correlations with the mean moves"),
                  sc_correlate(levels, "mean_moves", NULL, NULL));
    if (analysis->plays && sc_table_n_rows(analysis->plays->rejected) > 0)
        add_table(analysis, "rejected", N_("Rejected rows"), sc_table_ref(analysis->plays->rejected));

    sc_add_paper_plots(analysis, classes);
    sc_add_people_plots(analysis);
    return TRUE;
}

/* The boards among which the levels were chosen, if they have one size that is quick to count. */
static void add_board_count(ScAnalysis *analysis, const ScJob *job) {
    const ScLevel *first = sc_level_set_get(analysis->levels, 0);
    if (!first->puzzle->design)
        return;

    const guint size = sc_draft_of(first, first->start).size;
    for (guint i = 1; i < analysis->levels->levels->len; i++) {
        const ScLevel *level = sc_level_set_get(analysis->levels, i);
        if (sc_draft_of(level, level->start).size != size)
            return;
    }

    if (size <= LARGEST_COUNTED_SIZE)
        add_table(analysis, "boards", N_("Boards of this size"),
                  sc_count_boards(first->puzzle->design, size, job, NULL));
}

/* A tool that fails for want of data leaves a note, and the rest stands. */
static void run_model_tools(ScAnalysis *analysis, const ScJob *job) {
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

        ScFindings findings = {.tables = analysis->tables, .plots = analysis->plots, .notes = analysis->notes};
        g_autoptr(GError) fault = NULL;
        if (!tool->run(&input, &findings, &fault)) {
            g_autoptr(ScNote) cause = sc_error_note(fault);
            sc_note_around(analysis->notes, cause, "%s: %s", tool->name, SC_INNER);
        }
    }
}

static ScAnalysis *new_empty_analysis(ScLevelSet *levels, ScPlays *plays, const ScAnalysisOptions *options) {
    const ScFindings empty = sc_findings_new();

    ScAnalysis *analysis = g_atomic_rc_box_new(ScAnalysis);
    *analysis = (ScAnalysis){
        .levels = sc_level_set_ref(levels),
        .plays = plays ? sc_plays_ref(plays) : NULL,
        .options = *options,
        .tables = empty.tables,
        .plots = empty.plots,
        .notes = empty.notes,
    };
    analysis->options.study = NULL;
    analysis->options.values = NULL;
    analysis->options.terms = g_intern_string(options->terms);
    analysis->options.class_column = g_intern_string(options->class_column);
    analysis->options.class_order = g_intern_string(options->class_order);
    return analysis;
}

ScAnalysis *sc_analysis_new(ScLevelSet *levels, ScPlays *plays, const ScAnalysisOptions *options, const ScJob *job,
                            GError **error) {
    g_return_val_if_fail(levels != NULL && options != NULL, NULL);

    ScSurveyOptions everything = {
        .wanted = SC_SURVEY_ALL,
        .explore = options->explore,
        .seed = options->seed,
        .baselines = TRUE,
        .bias = options->bias,
        .study = options->study,
    };
    if (!plays)
        everything.wanted &= ~(1U << SC_SURVEY_REGIONS);

    g_auto(ScSurvey) survey = {0};
    if (!sc_survey(&survey, levels, plays, &everything, job, error))
        return NULL;

    g_autoptr(ScAnalysis) analysis = new_empty_analysis(levels, plays, options);
    add_survey(analysis, &survey);
    if (!add_statistics(analysis, error))
        return NULL;

    ScFindings findings = {.tables = analysis->tables, .plots = analysis->plots, .notes = analysis->notes};
    if (!options->without_choices &&
        !sc_add_choice_findings(&findings, levels, plays, &everything, options->terms, options->values, job, error))
        return NULL;

    add_board_count(analysis, job);
    run_model_tools(analysis, job);
    if (!sc_job_continue(job, _("Analysing levels"), 1, error))
        return NULL;

    return g_steal_pointer(&analysis);
}

ScAnalysis *sc_analysis_ref(ScAnalysis *analysis) {
    return g_atomic_rc_box_acquire(analysis);
}

static void clear_analysis(ScAnalysis *analysis) {
    sc_level_set_unref(analysis->levels);
    g_clear_pointer(&analysis->plays, sc_plays_unref);
    g_array_unref(analysis->tables);
    g_array_unref(analysis->plots);
    g_ptr_array_unref(analysis->notes);
}

void sc_analysis_unref(ScAnalysis *analysis) {
    g_atomic_rc_box_release_full(analysis, (GDestroyNotify)clear_analysis);
}

ScTable *sc_analysis_table(const ScAnalysis *analysis, const char *name) {
    g_return_val_if_fail(analysis != NULL && name != NULL, NULL);

    for (guint i = 0; i < analysis->tables->len; i++) {
        const ScNamedTable *named = &g_array_index(analysis->tables, ScNamedTable, i);
        if (g_str_equal(named->name, name))
            return named->table;
    }

    return NULL;
}

ScTable *sc_analysis_find_table(const ScAnalysis *analysis, const char *name, GError **error) {
    g_return_val_if_fail(analysis != NULL && name != NULL, NULL);

    g_autofree const char **names = g_new0(const char *, analysis->tables->len + 1);
    for (guint i = 0; i < analysis->tables->len; i++)
        names[i] = g_array_index(analysis->tables, ScNamedTable, i).name;

    guint index = 0;
    if (!sc_choose("--table", name, names, &index, error))
        return NULL;

    return sc_analysis_table(analysis, names[index]);
}
