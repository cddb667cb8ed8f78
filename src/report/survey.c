/* Each level is surveyed alone, on any thread, into tables of its own. These parts are then put together in a fixed
 * order, so the result does not depend on the threads. */
#include "report/survey.h"

#include <omp.h>

#include "base/error.h"
#include "report/survey-level.h"
#include "report/survey-people.h"
#include "route/likelihood.h"
#include "route/outcomes.h"
#include "table/query.h"

/* Where an attempt's rows are. */
typedef struct {
    const ScLevelSurvey *part; /* NULL if its level is not in the survey. */
    guint level;
    guint row;
    guint first_move_row;
} Place;

static ScLevelSurvey *part_at(const GArray *parts, guint index) {
    return &g_array_index(parts, ScLevelSurvey, index);
}

static const ScAttempt *attempt_at(const ScPlays *plays, guint index) {
    return g_ptr_array_index(plays->attempts, index);
}

/* Levels that nobody played need no exploring unless they are listed. One is always kept, for the tables' columns. */
static gboolean *find_needed_levels(const ScLevelSet *levels, const ScPlays *plays, const ScSurveyOptions *options) {
    g_autoptr(GHashTable) played = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; plays && i < plays->attempts->len; i++)
        g_hash_table_add(played, attempt_at(plays, i)->level->name);

    const gboolean needs_all =
        sc_survey_wants(options, SC_SURVEY_LEVELS) || sc_survey_wants(options, SC_SURVEY_REGIONS) || options->visit;
    gboolean *needed = g_new0(gboolean, levels->levels->len);
    gboolean needs_any = FALSE;
    for (guint i = 0; i < levels->levels->len; i++) {
        needed[i] = needs_all || g_hash_table_contains(played, sc_level_set_get(levels, i)->name);
        needs_any |= needed[i];
    }

    if (!needs_any)
        needed[0] = TRUE;
    return needed;
}

static gboolean take_first_error(const GArray *parts, GError **error) {
    for (guint i = 0; i < parts->len; i++) {
        if (part_at(parts, i)->error) {
            g_propagate_error(error, g_steal_pointer(&part_at(parts, i)->error));
            return TRUE;
        }
    }

    return FALSE;
}

/* Progress comes from the first thread and counts levels. A single level reports its own stages. */
static gboolean survey_levels(GArray *parts, const ScLevelSet *levels, ScPlays *plays, const ScSurveyOptions *options,
                              const ScJob *job, GError **error) {
    g_autofree gboolean *needed = find_needed_levels(levels, plays, options);
    const ScJob quiet = {.cancellable = job ? job->cancellable : NULL};
    const ScJob *level_job = parts->len > 1 ? &quiet : job;
    int has_failed = FALSE;

#pragma omp parallel for schedule(dynamic) if (parts->len > 1)
    for (guint i = 0; i < parts->len; i++) {
        if (!needed[i] || g_atomic_int_get(&has_failed))
            continue;

        ScLevelSurvey *part = part_at(parts, i);
        const ScJob *thread_job = omp_get_thread_num() == 0 ? job : &quiet;
        if (sc_job_continue(thread_job, _("Analysing levels"), (double)i / parts->len, &part->error))
            sc_survey_level(part, i, sc_level_set_get(levels, i), plays, options, level_job);

        if (part->error)
            g_atomic_int_set(&has_failed, TRUE);
    }

    if (take_first_error(parts, error))
        return FALSE;
    return sc_job_continue(job, _("Analysing levels"), 1, error);
}

/* A table with the columns that the parts have, and none of their rows; NULL if they have no such table. */
static ScTable *empty_table(const GArray *parts, ScSurveyTable kind) {
    for (guint i = 0; i < parts->len; i++)
        if (part_at(parts, i)->tables[kind])
            return sc_table_new_like(part_at(parts, i)->tables[kind]);

    return NULL;
}

static ScTable *rows_in_level_order(const GArray *parts, ScSurveyTable kind) {
    ScTable *table = empty_table(parts, kind);
    for (guint i = 0; i < parts->len; i++)
        if (part_at(parts, i)->tables[kind])
            sc_table_append(table, part_at(parts, i)->tables[kind]);

    return table;
}

/* One for each attempt of the plays. */
static Place *find_places(const GArray *parts, const ScPlays *plays) {
    Place *places = g_new0(Place, plays->attempts->len + 1);

    for (guint level = 0; level < parts->len; level++) {
        const ScLevelSurvey *part = part_at(parts, level);
        guint move_row = 0;

        for (guint row = 0; part->attempts && row < part->attempts->len; row++) {
            const guint attempt = g_array_index(part->attempts, guint, row);
            places[attempt] = (Place){.part = part, .level = level, .row = row, .first_move_row = move_row};
            move_row += attempt_at(plays, attempt)->n_moves;
        }
    }

    return places;
}

static ScTable *attempts_in_log_order(const GArray *parts, const ScPlays *plays, const Place *places) {
    ScTable *table = empty_table(parts, SC_SURVEY_ATTEMPTS);
    for (guint i = 0; i < plays->attempts->len; i++)
        if (places[i].part)
            sc_table_copy_row(table, places[i].part->tables[SC_SURVEY_ATTEMPTS], places[i].row);

    return table;
}

static ScTable *moves_in_log_order(const GArray *parts, const ScPlays *plays, const Place *places) {
    ScTable *table = empty_table(parts, SC_SURVEY_MOVES);
    if (!table)
        return NULL;

    for (guint i = 0; i < plays->attempts->len; i++)
        for (guint move = 0; places[i].part && move < attempt_at(plays, i)->n_moves; move++)
            sc_table_copy_row(table, places[i].part->tables[SC_SURVEY_MOVES], places[i].first_move_row + move);

    return table;
}

static void replace_table(ScTable **table, ScTable *replacement) {
    sc_table_unref(*table);
    *table = replacement;
}

/* `rows` gives the row of the facts for each row of the table, unless these are the same. */
static void add_facts(ScTable **table, const ScTable *facts, const GArray *rows, const char *prefix) {
    if (facts)
        replace_table(table, sc_table_beside(*table, facts, rows ? (const int *)rows->data : NULL, prefix));
}

/* A `position` in whole numbers is in the table of attempts already. */
static ScTable *facts_to_add(ScTable *facts) {
    const int position = facts ? sc_table_find(facts, "position") : -1;
    if (position < 0 || sc_table_column(facts, position).type != SC_TYPE_INT)
        return facts ? sc_table_ref(facts) : NULL;

    ScTable *rest = sc_table_new(NULL, 0);
    const guint n_columns = sc_table_n_columns(facts);
    for (guint column = 0; column < n_columns; column++)
        if ((int)column != position)
            sc_table_add_column(rest, sc_table_column(facts, column).name, sc_table_column(facts, column).type);

    for (guint row = 0; row < sc_table_n_rows(facts); row++)
        for (guint column = 0; column < n_columns; column++)
            if ((int)column != position)
                sc_table_put(rest, sc_table_get(facts, row, column));
    return rest;
}

static void gather_attempts(ScSurvey *survey, const GArray *parts, const ScLevelSet *levels, const ScPlays *plays) {
    g_autofree Place *places = find_places(parts, plays);
    g_autoptr(GArray) attempt_of_row = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) level_of_row = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < plays->attempts->len; i++) {
        if (places[i].part) {
            g_array_append_val(attempt_of_row, i);
            g_array_append_val(level_of_row, places[i].level);
        }
    }

    ScTable *attempts = attempts_in_log_order(parts, plays, places);
    sc_level_stamp(sc_level_set_get(levels, 0), attempts);
    g_autoptr(ScTable) logged = facts_to_add(plays->facts);
    add_facts(&attempts, logged, attempt_of_row, "log_");

    /* The outcomes come before the levels' facts are added, which could pass for the players' own. */
    g_autoptr(ScTable) facts = plays->facts ? sc_table_pick(plays->facts, attempt_of_row) : NULL;
    g_autoptr(ScTable) outcomes = sc_outcomes_by_level(attempts);
    survey->tables[SC_SURVEY_PLAYERS] = sc_outcomes_by_player(attempts, facts);

    ScTable **level_table = &survey->tables[SC_SURVEY_LEVELS];
    if (*level_table)
        replace_table(level_table, sc_table_join(*level_table, outcomes, "level", NULL));

    add_facts(&attempts, levels->facts, level_of_row, "level_");
    survey->tables[SC_SURVEY_ATTEMPTS] = attempts;
    survey->tables[SC_SURVEY_MOVES] = moves_in_log_order(parts, plays, places);
}

static ScTable *likelihood_table(const GArray *parts) {
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(ScChoice));
    guint n_moves = 0;

    for (guint i = 0; i < parts->len; i++) {
        const ScLevelSurvey *part = part_at(parts, i);
        if (part->choices)
            g_array_append_vals(choices, part->choices->data, part->choices->len);
        n_moves += part->n_moves;
    }

    return sc_likelihood_table(choices, n_moves);
}

static void gather_tables(ScSurvey *survey, const GArray *parts, const ScLevelSet *levels, const ScPlays *plays) {
    survey->tables[SC_SURVEY_LEVELS] = rows_in_level_order(parts, SC_SURVEY_LEVELS);
    for (ScSurveyTable kind = SC_SURVEY_TRAPS; kind <= SC_SURVEY_REGIONS; kind++)
        survey->tables[kind] = rows_in_level_order(parts, kind);

    if (plays) {
        gather_attempts(survey, parts, levels, plays);
        survey->tables[SC_SURVEY_LIKELIHOOD] = likelihood_table(parts);
    }

    if (survey->tables[SC_SURVEY_LEVELS])
        add_facts(&survey->tables[SC_SURVEY_LEVELS], levels->facts, NULL, "level_");
}

/* For the tables that have no column for what they leave out. */
static void stamp_omissions(ScSurvey *survey, const GArray *parts) {
    ScOmissions all = {0};
    for (guint i = 0; i < parts->len; i++) {
        all.invalid_attempts += part_at(parts, i)->omissions.invalid_attempts;
        all.capped_moves += part_at(parts, i)->omissions.capped_moves;
    }

    for (ScSurveyTable kind = SC_SURVEY_TRAPS; kind <= SC_SURVEY_REGIONS; kind++)
        if (survey->tables[kind])
            sc_omissions_stamp(&all, survey->tables[kind]);

    const ScOmissions without_times = {.invalid_attempts = all.invalid_attempts};
    if (survey->tables[SC_SURVEY_LIKELIHOOD])
        sc_omissions_stamp(&without_times, survey->tables[SC_SURVEY_LIKELIHOOD]);
}

static void stamp_conventions(ScTable *table, const ScLevelSet *levels, const ScPlays *plays) {
    if (sc_table_find(table, "through_finals") < 0)
        sc_level_stamp(sc_level_set_get(levels, 0), table);
    if (!plays)
        return;

    if (plays->simulated && sc_table_find(table, "simulated") < 0)
        sc_table_add_constant(table, "simulated", sc_bool(TRUE));
    if (plays->time_cap != SC_DEFAULT_TIME_CAP)
        sc_table_add_constant(table, "time_cap_s", sc_real(plays->time_cap));
}

void sc_survey_stamp_filter(ScTable *table, const ScFilter *filter, const ScPlays *plays) {
    static const ScField fields[] = {SC_FILTER_FIELDS(0), {NULL}};
    const ScFilter shown = sc_filter_as_shown(filter, plays);

    for (const ScField *field = fields; field->name; field++) {
        if (sc_field_is_equal(field, &shown, &(ScFilter){0}))
            continue;

        g_autofree char *name = g_strconcat("filter_", field->name, NULL);
        g_autofree char *value = sc_field_format(field, &shown);
        sc_table_add_constant(table, name, sc_text(value));
    }
}

gboolean sc_survey(ScSurvey *survey, const ScLevelSet *levels, ScPlays *plays, const ScSurveyOptions *options,
                   const ScJob *job, GError **error) {
    g_return_val_if_fail(survey != NULL && levels != NULL && options != NULL, FALSE);

    g_autoptr(GArray) parts = g_array_new(FALSE, TRUE, sizeof(ScLevelSurvey));
    g_array_set_size(parts, levels->levels->len);
    g_array_set_clear_func(parts, (GDestroyNotify)sc_level_survey_clear);

    *survey = (ScSurvey){0};
    if (!survey_levels(parts, levels, plays, options, job, error))
        return FALSE;

    for (guint i = 0; i < parts->len; i++)
        survey->n_truncated += part_at(parts, i)->truncated;
    gather_tables(survey, parts, levels, plays);
    if (plays)
        sc_survey_people(survey, parts, options);

    for (ScSurveyTable kind = 0; kind < SC_N_SURVEY_TABLES; kind++) {
        if (!sc_survey_wants(options, kind))
            g_clear_pointer(&survey->tables[kind], sc_table_unref);
        if (!survey->tables[kind])
            continue;

        stamp_conventions(survey->tables[kind], levels, plays);
        sc_survey_stamp_filter(survey->tables[kind], &options->filter, plays);
    }

    stamp_omissions(survey, parts);
    return TRUE;
}

void sc_survey_clear(ScSurvey *survey) {
    g_return_if_fail(survey != NULL);

    for (ScSurveyTable kind = 0; kind < SC_N_SURVEY_TABLES; kind++)
        g_clear_pointer(&survey->tables[kind], sc_table_unref);
}
