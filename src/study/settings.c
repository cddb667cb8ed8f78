#include "base/error.h"
#include "puzzles/registry.h"
#include "study/contents-private.h"
#include "study/study-private.h"

#define AT(field) G_STRUCT_OFFSET(ScInputs, field)

/* In the order of the bits of ScGiven. */
static const ScField fields[] = {
    {.name = "through_finals", .type = SC_FIELD_FLAG, .offset = AT(reading.conventions.through_finals)},
    {.name = "max_states", .type = SC_FIELD_COUNT, .offset = AT(explore.max_states)},
    {.name = "seed", .type = SC_FIELD_SEED, .offset = AT(seed)},
    {.name = "time_cap_s", .type = SC_FIELD_REAL, .offset = AT(playing.time_cap)},
    {.name = "expand", .type = SC_FIELD_COUNT, .offset = AT(explore.expansions)},
    {.name = "fold_dead", .type = SC_FIELD_FLAG, .offset = AT(reading.conventions.folds_dead)},
    {NULL},
};

static const ScField puzzle_field[] = {{"puzzle", SC_FIELD_TEXT}, {NULL}};
static const ScFieldHome study_home = {"study"};

/* Loads the puzzle's own settings, but for those that the user gave. */
static void load_own_settings(ScSql *sql, const ScFieldHome *home, ScInputs *inputs) {
    ScSettings *settings = &inputs->reading.conventions.settings;
    if (inputs->given & SC_GIVEN_SETTINGS)
        return;

    for (const ScSetting *setting = inputs->puzzle->settings; setting && setting->name && !sql->error; setting++) {
        if (sc_settings_has(*settings, setting))
            continue;

        const char *value = setting->default_value;
        sc_fields_load(sql, home, (const ScField[]){{setting->name, SC_FIELD_TEXT}, {NULL}}, &value);
        if (!sc_settings_set(settings, setting, value, NULL))
            sc_sql_fail(sql, _("the study is damaged: the setting “%s” cannot be “%s”"), setting->name, value);
    }
}

static ScInputs with_time_cap(const ScInputs *inputs) {
    ScInputs complete = *inputs;
    if (!(complete.playing.time_cap > 0))
        complete.playing.time_cap = SC_DEFAULT_TIME_CAP;

    return complete;
}

/* Stores the settings that differ from `before`, or all of them if that is NULL. */
static void store_changes(ScSql *sql, const ScFieldHome *home, const ScInputs *before, const ScInputs *after) {
    sc_fields_store(sql, home, puzzle_field, &after->puzzle->name);

    for (const ScField *field = fields; field->name; field++)
        if (!before || !sc_field_is_equal(field, before, after))
            sc_fields_store(sql, home, (const ScField[]){*field, {NULL}}, after);

    for (const ScSetting *setting = after->puzzle->settings; setting && setting->name; setting++) {
        const char *value = sc_settings_get(after->reading.conventions.settings, setting);
        if (!before || g_strcmp0(value, sc_settings_get(before->reading.conventions.settings, setting)) != 0)
            sc_fields_store(sql, home, (const ScField[]){{setting->name, SC_FIELD_TEXT}, {NULL}}, &value);
    }
}

void sc_settings_store(ScSql *sql, const ScFieldHome *home, const ScInputs *inputs) {
    const ScInputs complete = with_time_cap(inputs);
    store_changes(sql, home, NULL, &complete);
}

void sc_settings_load(ScSql *sql, const ScFieldHome *home, ScInputs *inputs) {
    const char *puzzle = "";
    sc_fields_load(sql, home, puzzle_field, &puzzle);
    if (sc_puzzle_find(puzzle, NULL))
        inputs->puzzle = sc_puzzle_find(puzzle, NULL);
    else
        sc_sql_fail(sql, _("the study is of the puzzle “%s”, which this Statescape does not know"), puzzle);

    for (guint i = 0; fields[i].name; i++) {
        const gboolean was_given = inputs->given & (1U << i);
        if (!was_given)
            sc_fields_load(sql, home, (const ScField[]){fields[i], {NULL}}, inputs);
    }

    load_own_settings(sql, home, inputs);
    inputs->explore.max_states = MAX(inputs->explore.max_states, 1);
}

/* Where the user overrides the puzzle's settings, they must make sense together with the stored ones. */
static gboolean check_overrides(const ScInputs *stored, const ScInputs *inputs, GError **error) {
    gboolean is_overridden = FALSE;
    ScSettings chosen = 0;

    for (const ScSetting *setting = inputs->puzzle->settings; setting && setting->name; setting++) {
        const char *value = sc_settings_get(inputs->reading.conventions.settings, setting);
        is_overridden |= g_strcmp0(value, sc_settings_get(stored->reading.conventions.settings, setting)) != 0;

        /* A study stores the defaults too, which nobody chose. */
        if (g_strcmp0(value, setting->default_value) != 0)
            sc_settings_put(&chosen, setting->name, value);
    }

    return !is_overridden || sc_conventions_check(inputs->puzzle, chosen, error);
}

gboolean sc_study_apply_settings(ScStudy *study, ScInputs *inputs, GError **error) {
    ScInputs stored = sc_inputs_default();
    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    sc_settings_load(&sql, &study_home, &stored);
    sc_settings_load(&sql, &study_home, inputs);
    inputs->playing.stored_recipes = sc_recipes_load(&sql, NULL);
    if (!sc_sql_end(&sql, error) || !check_overrides(&stored, inputs, error))
        return FALSE;

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&study->lock);
    if (!study->known_settings)
        study->known_settings = g_memdup2(&stored, sizeof stored);

    return TRUE;
}

/* Returns those that were known before, or NULL. */
static ScInputs *replace_known_settings(ScStudy *study, const ScInputs *inputs) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&study->lock);
    ScInputs *before = study->known_settings;
    study->known_settings = g_memdup2(inputs, sizeof *inputs);
    return before;
}

void sc_study_follow_settings(ScStudy *study, const ScInputs *stored, ScInputs *inputs) {
    g_return_if_fail(study != NULL && stored != NULL && inputs != NULL);

    g_autofree ScInputs *before = replace_known_settings(study, stored);
    if (!before || !sc_inputs_same_settings(before, stored))
        inputs->given = inputs->reading.conventions.settings = 0;
}

typedef struct {
    gboolean has_before;
    ScInputs before, after;
} SettingsChange;

static void write_settings(ScSql *sql, gconstpointer data) {
    const SettingsChange *change = data;
    store_changes(sql, &study_home, change->has_before ? &change->before : NULL, &change->after);
}

void sc_study_keep_settings(ScStudy *study, const ScInputs *inputs) {
    SettingsChange change = {.after = with_time_cap(inputs)};
    g_autofree ScInputs *before = replace_known_settings(study, &change.after);
    if (before) {
        change.has_before = TRUE;
        change.before = *before;
    }

    sc_sql_later(study, write_settings, g_memdup2(&change, sizeof change), g_free);
}

static void write_levels(ScSql *sql, gconstpointer levels) {
    sc_levels_store(sql, levels);
}

static void write_plays(ScSql *sql, gconstpointer plays) {
    sc_attempts_store(sql, plays);
}

ScStudy *sc_study_new_with(const ScInputs *inputs, ScLevelSet *levels, ScPlays *plays) {
    ScStudy *study = sc_study_new();
    ScInputs settings = *inputs;
    settings.puzzle = sc_level_set_get(levels, 0)->puzzle;
    sc_study_keep_settings(study, &settings);
    sc_sql_later(study, write_levels, sc_level_set_ref(levels), (GDestroyNotify)sc_level_set_unref);
    if (plays)
        sc_sql_later(study, write_plays, sc_plays_ref(plays), (GDestroyNotify)sc_plays_unref);
    return study;
}
