/* What became of the rows of a log. */
#include "route/log/log.h"

#define SLOW_SECONDS 100.0

void sc_log_count_rows(const ScLog *log) {
    ScPlays *plays = log->plays;
    plays->n_rows += sc_sheet_n_rows(log->sheet);

    for (guint i = 0; i < log->set_aside->len; i++) {
        const ScSetAside *rows = &g_array_index(log->set_aside, ScSetAside, i);
        sc_plays_set_aside(plays, rows->reason, rows->n_rows);
    }

    for (guint i = 0; i < log->rejections->len; i++) {
        const ScRejection *rejection = &g_array_index(log->rejections, ScRejection, i);
        ScRejectionCount *count = &plays->rejections[rejection->kind];
        if (count->n_rows++ == 0) {
            count->first = sc_table_n_rows(plays->rejected);
            count->first_cause = sc_note_ref(rejection->cause);
        }

        SC_TABLE_PUT(plays->rejected, sc_text(log->sheet->path), sc_int(sc_sheet_line(log->sheet, rejection->row)),
                     sc_text(sc_note_english(rejection->cause)));
    }
}

/* Gives each cause once. */
static void warn_of_rejections(const ScLog *log) {
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    const ScRejection *rejections = (const ScRejection *)log->rejections->data;
    for (guint i = 0; i < log->rejections->len; i++) {
        const char *key = sc_note_english(rejections[i].cause);
        const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));
        g_hash_table_insert(counts, (gpointer)key, GUINT_TO_POINTER(count + 1));
    }

    const char *path = log->sheet->path;
    for (guint i = 0; i < log->rejections->len; i++) {
        const ScNote *cause = rejections[i].cause;
        const guint line = sc_sheet_line(log->sheet, rejections[i].row);
        const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, sc_note_english(cause)));

        if (count == 1)
            sc_note_around(log->plays->warnings, cause, "%s:%u: %s", path, line, SC_INNER);
        else if (count > 1)
            sc_note_around(log->plays->warnings, cause, N_("%s:%u: %s (%u rows)"), path, line, SC_INNER, count);
        g_hash_table_remove(counts, sc_note_english(cause));
    }
}

/* Our own logs name their metric and goal. Under others, the same moves are counted or end differently. */
static void warn_of_conventions(const ScLog *log) {
    const ScLevelSet *levels = log->source->levels;
    if (levels->levels->len == 0 || sc_sheet_n_rows(log->sheet) == 0)
        return;

    const ScLevel *level = sc_level_set_get(levels, 0);
    for (const ScSetting *setting = level->puzzle->settings; setting && setting->name; setting++) {
        const char *logged = sc_sheet_cell(log->sheet, 0, sc_sheet_find(log->sheet, setting->name, -1));
        const char *used = sc_settings_get(level->conventions.settings, setting);
        if (!sc_setting_is_metric_or_goal(setting) || g_str_equal(logged, used))
            continue;

        g_auto(GStrv) choices = sc_setting_choices(setting);
        if (g_strv_contains((const char *const *)choices, logged))
            sc_note(log->plays->warnings, N_("%s was made under --%s %s, and is read under --%s %s"), log->sheet->path,
                    setting->name, logged, setting->name, used);
    }
}

void sc_log_report(const ScLog *log) {
    warn_of_conventions(log);
    warn_of_rejections(log);
    sc_notes_add(log->plays->warnings, log->warnings);
    sc_notes_add(log->plays->notes, log->sheet->notes);
}

/* A wrong unit would otherwise vanish under the cap on each move's time. */
void sc_log_warn_if_slow(const ScLog *log, guint first_attempt) {
    guint n_timed = 0;
    guint n_slow = 0;
    for (guint i = first_attempt; i < log->plays->attempts->len; i++) {
        const GArray *recorded = ((const ScAttempt *)g_ptr_array_index(log->plays->attempts, i))->recorded;
        for (guint step = 0; step < recorded->len; step++) {
            const double seconds = g_array_index(recorded, ScRecordedMove, step).seconds;
            n_timed += seconds > 0;
            n_slow += seconds >= SLOW_SECONDS;
        }
    }

    const gboolean unit_is_sure = log->times_in_seconds || log->source->options.time_unit != SC_TIME_UNIT_AUTO;
    if (unit_is_sure || n_timed < 2 || 2 * n_slow <= n_timed)
        return;

    const int column = log->mapping.columns[sc_mapping_time_role(&log->mapping)];
    sc_note(log->plays->warnings,
            N_("%s: by column “%s”, most moves take over %.0f seconds; if its unit is another, give --time-unit or "
               "end its name in the unit, such as “_us”"),
            log->sheet->path, sc_sheet_name(log->sheet, column), SLOW_SECONDS);
}
