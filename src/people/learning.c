/* One model serves all three tables: a trial's measure is the sum of the player's effect, the level's effect and a
 * function of the position. */
#include "people/learning.h"

#include "stats/effects.h"

enum { MOST_STAGES = 33 };

/* The trials that have a value of one measure. */
typedef struct {
    ScTrialMeasure measure;
    guint n;
    guint *players, *levels, *positions;
    double *values;
    guint n_players;
    gboolean varies;
} Sample;

static Sample take_sample(const ScTrials *trials, ScTrialMeasure measure) {
    const guint room = trials->trials->len + 1;
    Sample sample = {
        .measure = measure,
        .players = g_new0(guint, room),
        .levels = g_new0(guint, room),
        .positions = g_new0(guint, room),
        .values = g_new0(double, room),
    };

    for (guint i = 0; i < trials->trials->len; i++) {
        const ScTrial *trial = &g_array_index(trials->trials, ScTrial, i);
        if (isnan(trial->measures[measure]))
            continue;

        sample.n_players += sample.n == 0 || sample.players[sample.n - 1] != trial->player;
        sample.players[sample.n] = trial->player;
        sample.levels[sample.n] = trial->level;
        sample.positions[sample.n] = trial->position;
        sample.values[sample.n] = trial->measures[measure];
        sample.varies |= sample.values[sample.n] != sample.values[0];
        sample.n++;
    }

    return sample;
}

static void clear_sample(Sample *sample) {
    g_free(sample->players);
    g_free(sample->levels);
    g_free(sample->positions);
    g_free(sample->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sample, clear_sample)

/* NULL if there is nothing to fit, or too much. */
static ScEffects *fit_sample(const Sample *sample, const double *const *terms, guint n_terms) {
    const ScEffectsData data = {
        .n_rows = sample->n,
        .players = sample->players,
        .levels = sample->levels,
        .response = sample->values,
        .n_terms = n_terms,
        .terms = terms,
    };
    if (!sample->varies)
        return NULL;

    return sc_effects_fit(&data);
}

static ScEffects *fit_trend(const Sample *sample) {
    g_autofree double *doublings = g_new0(double, sample->n + 1);
    for (guint i = 0; i < sample->n; i++)
        doublings[i] = log2(sample->positions[i]);

    return fit_sample(sample, (const double *const[]){doublings}, 1);
}

/* These notes go into files, so they are not translated. */
static const char *why_no_fit(const Sample *sample) {
    if (sample->n == 0)
        return "no trial has this measure";
    if (!sample->varies)
        return "all trials have the same value";

    return SC_TOO_MANY_LEVELS;
}

static ScValue note_on_learning(const Sample *sample, const ScEffects *effects, ScTermTest test) {
    if (!effects)
        return sc_text(why_no_fit(sample));
    if (isnan(test.estimate))
        return sc_text("the order of the levels varies too little between players to tell learning from difficulty");

    return sc_known_if(isnan(test.se), sc_text("too few players for an interval"));
}

static void put_interval(ScTable *table, ScTermTest test) {
    SC_TABLE_PUT(table, sc_real(test.estimate), sc_real(test.low), sc_real(test.high));
}

/* The curve */

typedef struct {
    guint n_trials, n_players;
    guint last_player;
    guint first, last; /* Positions. */
    double position_sum, value_sum;
    ScTermTest change;
} Stage;

static guint stage_of(guint position) {
    return position == 1 ? 0 : g_bit_storage(position - 1);
}

static void count_stages(Stage *stages, const Sample *sample) {
    for (guint i = 0; i < sample->n; i++) {
        const guint position = sample->positions[i];
        Stage *stage = &stages[stage_of(position)];

        if (stage->n_trials == 0 || position < stage->first)
            stage->first = position;
        stage->last = MAX(stage->last, position);
        stage->n_players += stage->n_trials == 0 || stage->last_player != sample->players[i];
        stage->last_player = sample->players[i];
        stage->n_trials++;
        stage->position_sum += position;
        stage->value_sum += sample->values[i];
    }
}

/* A term for each stage that has trials, but the first. */
static GPtrArray *stage_terms(const Stage *stages, guint first, const Sample *sample) {
    GPtrArray *terms = g_ptr_array_new_with_free_func(g_free);

    for (guint stage = first + 1; stage < MOST_STAGES; stage++) {
        if (stages[stage].n_trials == 0)
            continue;

        double *term = g_new0(double, sample->n + 1);
        for (guint i = 0; i < sample->n; i++)
            term[i] = stage_of(sample->positions[i]) == stage;
        g_ptr_array_add(terms, term);
    }

    return terms;
}

/* If one stage cannot be told from the levels, the others would be held against a mixture of it and the first. */
static void find_changes(Stage *stages, guint first, const ScEffects *effects, guint n_terms) {
    gboolean is_known = effects && n_terms > 0;
    for (guint term = 0; is_known && term < n_terms; term++)
        is_known = !isnan(sc_effects_test_term(effects, term).estimate);

    guint term = 0;
    for (guint stage = first; stage < MOST_STAGES; stage++) {
        if (!is_known || stages[stage].n_trials == 0)
            stages[stage].change = SC_NO_TEST;
        else if (stage == first)
            stages[stage].change = (ScTermTest){.p = NAN};
        else
            stages[stage].change = sc_effects_test_term(effects, term++);
    }
}

static void put_curve(ScTable *table, const Sample *sample) {
    Stage stages[MOST_STAGES] = {0};
    count_stages(stages, sample);

    guint first = 0;
    while (first + 1 < MOST_STAGES && stages[first].n_trials == 0)
        first++;

    g_autoptr(GPtrArray) terms = stage_terms(stages, first, sample);
    g_autoptr(ScEffects) effects = fit_sample(sample, (const double *const *)terms->pdata, terms->len);
    find_changes(stages, first, effects, terms->len);

    for (const Stage *stage = &stages[first]; stage < stages + MOST_STAGES; stage++) {
        if (stage->n_trials == 0)
            continue;

        const double mean = stage->value_sum / stage->n_trials;
        SC_TABLE_PUT(table, sc_text(sc_trial_measure_names[sample->measure]));
        SC_TABLE_PUT(table, sc_real(stage->position_sum / stage->n_trials), sc_int(stage->first), sc_int(stage->last));
        SC_TABLE_PUT(table, sc_int(stage->n_players), sc_int(stage->n_trials), sc_real(mean));
        SC_TABLE_PUT(table, sc_real(mean - stages[first].value_sum / stages[first].n_trials));
        put_interval(table, stage->change);
        SC_TABLE_PUT(table, sc_real(stage->change.p), note_on_learning(sample, effects, stage->change));
    }
}

static ScTable *table_of_measures(const ScTrials *trials, ScTable *table, void (*put)(ScTable *, const Sample *)) {
    for (ScTrialMeasure measure = 0; measure < SC_N_TRIAL_MEASURES; measure++) {
        g_auto(Sample) sample = take_sample(trials, measure);
        put(table, &sample);
    }

    return table;
}

ScTable *sc_learning_curve_table(const ScTrials *trials) {
    static const ScColumn columns[] = {
        {"measure", SC_TYPE_TEXT},      {"position", SC_TYPE_REAL},    {"first_position", SC_TYPE_INT},
        {"last_position", SC_TYPE_INT}, {"players", SC_TYPE_INT},      {"trials", SC_TYPE_INT},
        {"raw_mean", SC_TYPE_REAL},     {"raw_change", SC_TYPE_REAL},  {"change", SC_TYPE_REAL},
        {"change_low", SC_TYPE_REAL},   {"change_high", SC_TYPE_REAL}, {"p", SC_TYPE_REAL},
        {"note", SC_TYPE_TEXT},
    };
    g_return_val_if_fail(trials != NULL, NULL);

    return table_of_measures(trials, sc_table_new(columns, G_N_ELEMENTS(columns)), put_curve);
}

/* The trend */

static void put_trend(ScTable *table, const Sample *sample) {
    g_autoptr(ScEffects) effects = fit_trend(sample);
    const ScTermTest test = effects ? sc_effects_test_term(effects, 0) : SC_NO_TEST;

    SC_TABLE_PUT(table, sc_text(sc_trial_measure_names[sample->measure]), sc_int(sample->n_players), sc_int(sample->n));
    put_interval(table, test);
    SC_TABLE_PUT(table, sc_real(test.se), sc_real(test.p), note_on_learning(sample, effects, test));
}

ScTable *sc_learning_trend_table(const ScTrials *trials) {
    static const ScColumn columns[] = {
        {"measure", SC_TYPE_TEXT},
        {"players", SC_TYPE_INT},
        {"trials", SC_TYPE_INT},
        {"per_doubling", SC_TYPE_REAL},
        {"per_doubling_low", SC_TYPE_REAL},
        {"per_doubling_high", SC_TYPE_REAL},
        {"se", SC_TYPE_REAL},
        {"p", SC_TYPE_REAL},
        {"note", SC_TYPE_TEXT},
    };
    g_return_val_if_fail(trials != NULL, NULL);

    return table_of_measures(trials, sc_table_new(columns, G_N_ELEMENTS(columns)), put_trend);
}

/* Skill */

typedef struct {
    guint n_trials;
    double sum;
    ScTermTest skill;
    guint rank; /* 0 without a skill. */
} Standing;

static ScTermTest skill_of(const ScEffects *effects, guint player, ScTrialMeasure measure) {
    if (!effects)
        return SC_NO_TEST;

    const ScTermTest test = sc_effects_test_player(effects, player);
    if (measure == SC_TRIAL_SOLVED || measure == SC_TRIAL_OPTIMAL)
        return test;

    return (ScTermTest){.estimate = -test.estimate, .se = test.se, .low = -test.high, .high = -test.low};
}

static int compare_standings(gconstpointer first, gconstpointer second) {
    const double a = (*(Standing *const *)first)->skill.estimate;
    const double b = (*(Standing *const *)second)->skill.estimate;

    return (a < b) - (a > b);
}

/* Equal skills share the better rank, whatever rounding did to them. */
static void find_ranks(Standing *standings, guint n_players) {
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (guint i = 0; i < n_players; i++)
        if (!isnan(standings[i].skill.estimate))
            g_ptr_array_add(sorted, &standings[i]);
    g_ptr_array_sort(sorted, compare_standings);

    const Standing *before = NULL;
    for (guint i = 0; i < sorted->len; i++) {
        Standing *standing = sorted->pdata[i];
        const gboolean is_tied = before && before->skill.estimate - standing->skill.estimate < 1e-9;

        standing->rank = is_tied ? before->rank : i + 1;
        before = standing;
    }
}

static ScValue note_on_skill(const Sample *sample, const ScEffects *effects, const Standing *standing) {
    if (!effects)
        return sc_text(why_no_fit(sample));
    if (standing->n_trials == 0)
        return sc_text("no trial of this player has this measure");
    if (isnan(standing->skill.estimate))
        return sc_text("no common level links this player to the largest group of others");

    return sc_known_if(isnan(standing->skill.se), sc_text("too few trials for an interval"));
}

static void put_skills(ScTable *table, const Sample *sample, const GPtrArray *names) {
    g_autoptr(ScEffects) effects = fit_trend(sample);
    g_autofree Standing *standings = g_new0(Standing, names->len + 1);

    for (guint i = 0; i < sample->n; i++) {
        standings[sample->players[i]].n_trials++;
        standings[sample->players[i]].sum += sample->values[i];
    }
    for (guint player = 0; player < names->len; player++)
        standings[player].skill = skill_of(effects, player, sample->measure);
    find_ranks(standings, names->len);

    for (guint player = 0; player < names->len; player++) {
        const Standing *standing = &standings[player];

        SC_TABLE_PUT(table, sc_text(names->pdata[player]), sc_text(sc_trial_measure_names[sample->measure]));
        SC_TABLE_PUT(table, sc_int(standing->n_trials), sc_real(standing->sum / standing->n_trials));
        put_interval(table, standing->skill);
        SC_TABLE_PUT(table, sc_real(standing->skill.se), sc_known_if(standing->rank > 0, sc_int(standing->rank)));
        SC_TABLE_PUT(table, note_on_skill(sample, effects, standing));
    }
}

ScTable *sc_skill_table(const ScTrials *trials) {
    static const ScColumn columns[] = {
        {"player", SC_TYPE_TEXT}, {"measure", SC_TYPE_TEXT},   {"trials", SC_TYPE_INT},      {"raw_mean", SC_TYPE_REAL},
        {"skill", SC_TYPE_REAL},  {"skill_low", SC_TYPE_REAL}, {"skill_high", SC_TYPE_REAL}, {"se", SC_TYPE_REAL},
        {"rank", SC_TYPE_INT},    {"note", SC_TYPE_TEXT},
    };
    g_return_val_if_fail(trials != NULL, NULL);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (ScTrialMeasure measure = 0; measure < SC_N_TRIAL_MEASURES; measure++) {
        g_auto(Sample) sample = take_sample(trials, measure);
        put_skills(table, &sample, trials->names);
    }

    return table;
}
