#include "study/experiment.h"

#include "base/error.h"
#include "route/columns.h"
#include "study/experiment-join.h"
#include "study/fields.h"
#include "study/level-order.h"

enum { DEFAULT_LEVELS = 24, DEFAULT_LEAST_LEVELS = 6, MOST_LEVELS = 1000 };

#define AT(field) G_STRUCT_OFFSET(ScExperiment, field)

static const char *const order_names[] = {"rising", "fixed", "random", "rating", "class", "predicted", NULL};
static const char *const condition_names[] = {"off", "on", "balanced", NULL};
static const ScFieldHome home = {.topic = "experiment"};

static const ScField fields[] = {
    {.name = "consent", .type = SC_FIELD_TEXT, .offset = AT(consent)},
    {.name = "instructions", .type = SC_FIELD_TEXT, .offset = AT(instructions)},
    {.name = "practice", .type = SC_FIELD_TEXT, .offset = AT(practice)},
    {.name = "order", .type = SC_FIELD_CHOICE, .offset = AT(order), .names = order_names},
    {.name = "least_levels", .type = SC_FIELD_COUNT, .offset = AT(least_levels)},
    {.name = "time_limit_s", .type = SC_FIELD_REAL, .offset = AT(time_limit)},
    {.name = "assistant",
     .type = SC_FIELD_CHOICE,
     .offset = AT(conditions[SC_AID_ASSISTANT]),
     .names = condition_names},
    {.name = "restart", .type = SC_FIELD_CHOICE, .offset = AT(conditions[SC_AID_RESTART]), .names = condition_names},
    {.name = "undo", .type = SC_FIELD_CHOICE, .offset = AT(conditions[SC_AID_UNDO]), .names = condition_names},
    {.name = "hints", .type = SC_FIELD_CHOICE, .offset = AT(conditions[SC_AID_HINTS]), .names = condition_names},
    {.name = "reasons", .type = SC_FIELD_FLAG, .offset = AT(asks_reasons)},
    {.name = "seed", .type = SC_FIELD_SEED, .offset = AT(seed)},
    {NULL},
};

/* The experiment of Bockholt's study, on the first levels of the set. */
static void set_defaults(ScExperiment *experiment, const ScLevelSet *levels) {
    const ScQuestion questions[] = {
        {.name = "age", .prompt = _("How old are you?"), .numeric = TRUE, .choices = ""},
        {.name = "gender", .prompt = _("What is your gender?"), .choices = _("female; male; another")},
        {
            .name = "experience",
            .prompt = _("Have you played this puzzle before?"),
            .choices = _("never; a few times; often"),
        },
    };
    g_array_append_vals(experiment->questions, questions, G_N_ELEMENTS(questions));

    const char *rules = sc_level_set_get(levels, 0)->puzzle->instructions;
    g_autofree char *instructions =
        g_strjoin("\n\n", rules ? _(rules) : "", _("Try to solve each puzzle in as few moves as you can."), NULL);
    experiment->consent =
        _("You will be asked to solve some puzzles. Your moves, the time they take and your answers to a "
          "few questions are recorded for research, under a random code and not under your name.\n\n"
          "Taking part is voluntary. You can stop at any time, and have your data deleted.");
    experiment->instructions = g_intern_string(g_strstrip(instructions));

    for (guint i = 0; i < MIN(levels->levels->len, DEFAULT_LEVELS); i++)
        g_ptr_array_add(experiment->levels, (gpointer)g_intern_string(sc_level_set_get(levels, i)->name));
    experiment->least_levels = MIN(experiment->levels->len, DEFAULT_LEAST_LEVELS);
}

static const char *interned(ScSql *sql, sqlite3_stmt *row, int column) {
    return g_intern_string(sc_sql_text(sql, row, column));
}

static gboolean has_experiment(ScSql *sql) {
    return SC_SQL_INT(sql, "SELECT 1 FROM settings WHERE topic = 'experiment'") != 0;
}

static ScExperiment load_experiment(ScSql *sql, const ScLevelSet *levels) {
    ScExperiment experiment = {
        .consent = "",
        .instructions = "",
        .questions = g_array_new(FALSE, FALSE, sizeof(ScQuestion)),
        .levels = g_ptr_array_new(),
        .seed = 1,
    };
    if (!has_experiment(sql))
        set_defaults(&experiment, levels);

    sc_fields_load(sql, &home, fields, &experiment);
    if (!SC_SQL_INT(sql, "SELECT 1 FROM levels WHERE name = ?", sc_text(experiment.practice)))
        experiment.practice = NULL;

    sqlite3_stmt *rows = SC_SQL_QUERY(sql, "SELECT name, prompt, numeric, choices FROM questions ORDER BY place");
    while (sc_sql_next(sql, rows)) {
        const ScQuestion question = {
            .name = interned(sql, rows, 0),
            .prompt = interned(sql, rows, 1),
            .numeric = sqlite3_column_int(rows, 2),
            .choices = interned(sql, rows, 3),
        };
        g_array_append_val(experiment.questions, question);
    }

    rows = SC_SQL_QUERY(sql, "SELECT level FROM experiment_levels ORDER BY place");
    while (sc_sql_next(sql, rows))
        g_ptr_array_add(experiment.levels, (gpointer)interned(sql, rows, 0));

    return experiment;
}

gboolean sc_study_experiment(ScStudy *study, const ScLevelSet *levels, ScExperiment *experiment, GError **error) {
    g_return_val_if_fail(study != NULL && levels != NULL && experiment != NULL, FALSE);

    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    *experiment = load_experiment(&sql, levels);
    return sc_sql_end(&sql, error);
}

gboolean sc_question_name_is_free(const char *name) {
    static const char taken[] = "rating group condition cohort trial simulated position assistant mayrestart mayundo "
                                "mayaskhints timedout warnings hints";

    g_return_val_if_fail(name != NULL, FALSE);

    g_autofree char *key = sc_text_key(name);
    return *key && !sc_column_is_reserved(name) && sc_key_position(key, taken) < 0;
}

static gboolean check_questions(const GArray *questions, GError **error) {
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < questions->len; i++) {
        const ScQuestion *question = &g_array_index(questions, ScQuestion, i);
        g_autofree char *key = sc_text_key(question->name);
        if (!*key || !*question->prompt)
            return sc_fail(error, SC_ERROR_INPUT, N_("question %u needs a text and a name for its column"), i + 1);

        if (!sc_question_name_is_free(question->name) || !g_hash_table_add(keys, g_steal_pointer(&key)))
            return sc_fail(error, SC_ERROR_INPUT, N_("question %u: the column name “%s” is taken; choose another"),
                           i + 1, question->name);
    }

    return TRUE;
}

static gboolean check_experiment(const ScExperiment *experiment, GError **error) {
    if (experiment->levels->len == 0 || experiment->levels->len > MOST_LEVELS)
        return sc_fail(error, SC_ERROR_INPUT, N_("an experiment needs from 1 to %d levels"), MOST_LEVELS);
    if (experiment->least_levels > experiment->levels->len)
        return sc_fail(error, SC_ERROR_INPUT, N_("at least %u levels are to be played, but only %u are chosen"),
                       experiment->least_levels, experiment->levels->len);
    if (g_ptr_array_find(experiment->levels, experiment->practice, NULL))
        return sc_fail(error, SC_ERROR_INPUT, N_("%s is the practice level, so it cannot be one of the experiment’s"),
                       experiment->practice);

    return check_questions(experiment->questions, error);
}

static void write_experiment(ScSql *sql, const ScExperiment *experiment) {
    sc_sql_script(
        sql, "DELETE FROM settings WHERE topic = 'experiment'; DELETE FROM questions; DELETE FROM experiment_levels");
    sc_fields_store(sql, &home, fields, experiment);

    for (guint i = 0; i < experiment->questions->len; i++) {
        const ScQuestion *question = &g_array_index(experiment->questions, ScQuestion, i);
        SC_SQL_RUN(sql, "INSERT INTO questions VALUES (?, ?, ?, ?, ?)", sc_int(i + 1), sc_text(question->name),
                   sc_text(question->prompt), sc_bool(question->numeric), sc_text(question->choices));
    }

    for (guint i = 0; i < experiment->levels->len; i++)
        SC_SQL_RUN(sql, "INSERT INTO experiment_levels VALUES (?, ?)", sc_int(i + 1),
                   sc_text(experiment->levels->pdata[i]));
}

gboolean sc_experiment_prepare(ScExperiment *experiment, const ScLevelSet *levels, const ScExploreOptions *explore,
                               const ScJob *job, GError **error) {
    g_return_val_if_fail(experiment != NULL && levels != NULL && explore != NULL, FALSE);

    GPtrArray *ordered = check_experiment(experiment, error)
                             ? sc_experiment_order_levels(levels, experiment, explore, job, error)
                             : NULL;
    if (!ordered)
        return FALSE;

    g_ptr_array_unref(experiment->levels);
    experiment->levels = ordered;
    return TRUE;
}

gboolean sc_study_store_experiment(ScStudy *study, const ScLevelSet *levels, ScExperimentEdit *edit,
                                   const ScExploreOptions *explore, const ScJob *job, GError **error) {
    g_return_val_if_fail(study != NULL && levels != NULL && edit != NULL, FALSE);

    g_auto(ScExperiment) prepared = sc_experiment_copy(edit->after);
    if (!sc_experiment_prepare(&prepared, levels, explore, job, error))
        return FALSE;

    ScExperiment joined = prepared;
    ScSql sql = sc_sql_begin(study, SC_SQL_WRITE);
    g_auto(ScExperiment) stored = load_experiment(&sql, levels);
    const char *clash = has_experiment(&sql) ? sc_experiment_join(edit, &stored, &joined) : NULL;
    edit->has_clash = clash != NULL;
    if (clash && !edit->overrules)
        sc_sql_fail(&sql, _("another program has changed %s as well. Save again to replace that with yours"), clash);

    write_experiment(&sql, &joined);
    return sc_sql_end(&sql, error);
}
