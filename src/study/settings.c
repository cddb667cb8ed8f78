#include "base/error.h"
#include "puzzles/registry.h"
#include "study/contents-private.h"

#define AT(field) G_STRUCT_OFFSET(ScInputs, field)

/* In the order of the bits of ScGiven. */
static const ScField fields[] = {
    {"metric", SC_FIELD_CHOICE, AT(reading.conventions.metric), sc_metric_names},
    {"goal", SC_FIELD_CHOICE, AT(reading.conventions.goal), sc_goal_names},
    {"through_finals", SC_FIELD_FLAG, AT(reading.conventions.through_finals)},
    {"max_states", SC_FIELD_COUNT, AT(explore.max_states)},
    {"seed", SC_FIELD_SEED, AT(seed)},
    {"time_cap_s", SC_FIELD_REAL, AT(playing.time_cap)},
    {"expand", SC_FIELD_COUNT, AT(explore.expansions)},
    {NULL},
};

static const ScField puzzle_field[] = {{"puzzle", SC_FIELD_TEXT}, {NULL}};
static const ScFieldHome study_home = {"study"};

static void load_own_settings(ScSql *sql, const ScFieldHome *home, ScInputs *inputs) {
    const ScSettings given = inputs->reading.conventions.settings;
    inputs->reading.conventions.settings = 0;
    for (const ScSetting *setting = inputs->puzzle->settings; setting && setting->name && !sql->error; setting++) {
        const char *value = sc_settings_get(given, setting);
        if (!sc_settings_has(given, setting) && !(inputs->given & SC_GIVEN_SETTINGS))
            sc_fields_load(sql, home, (const ScField[]){{setting->name, SC_FIELD_TEXT}, {NULL}}, &value);
        if (!sc_settings_set(&inputs->reading.conventions.settings, setting, value, NULL))
            sc_sql_fail(sql, _("the study is damaged: the setting “%s” cannot be “%s”"), setting->name, value);
    }
}

void sc_settings_store(ScSql *sql, const ScFieldHome *home, const ScInputs *inputs) {
    ScInputs complete = *inputs;
    complete.playing.time_cap = inputs->playing.time_cap > 0 ? inputs->playing.time_cap : SC_DEFAULT_TIME_CAP;
    sc_fields_store(sql, home, puzzle_field, &inputs->puzzle->name);
    sc_fields_store(sql, home, fields, &complete);
    for (const ScSetting *setting = inputs->puzzle->settings; setting && setting->name; setting++)
        sc_fields_store(sql, home, (const ScField[]){{setting->name, SC_FIELD_TEXT}, {NULL}},
                        &(const char *){sc_settings_get(inputs->reading.conventions.settings, setting)});
}

void sc_settings_load(ScSql *sql, const ScFieldHome *home, ScInputs *inputs) {
    const char *puzzle = "";
    sc_fields_load(sql, home, puzzle_field, &puzzle);
    for (guint i = 0; fields[i].name; i++)
        if (!(inputs->given >> i & 1))
            sc_fields_load(sql, home, (const ScField[]){fields[i], {NULL}}, inputs);
    if (sc_puzzle_find(puzzle, NULL))
        inputs->puzzle = sc_puzzle_find(puzzle, NULL);
    else
        sc_sql_fail(sql, _("the study is of the puzzle “%s”, which this Statescape does not know"), puzzle);
    load_own_settings(sql, home, inputs);
    inputs->explore.max_states = MAX(inputs->explore.max_states, 1);
}

gboolean sc_study_apply_settings(ScStudy *study, ScInputs *inputs, GError **error) {
    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    sc_settings_load(&sql, &study_home, inputs);
    return sc_sql_end(&sql, error);
}

static void write_settings(ScSql *sql, gconstpointer inputs) {
    sc_settings_store(sql, &study_home, inputs);
}

void sc_study_keep_settings(ScStudy *study, const ScInputs *inputs) {
    sc_sql_later(study, write_settings, g_memdup2(inputs, sizeof *inputs), g_free);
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
