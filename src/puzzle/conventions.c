#include "puzzle/conventions.h"

#include "base/error.h"
#include "puzzle/puzzle.h"

gboolean sc_conventions_equal(const ScPuzzle *puzzle, const ScConventions *a, const ScConventions *b) {
    g_return_val_if_fail(puzzle != NULL && a != NULL && b != NULL, FALSE);

    for (const ScSetting *setting = puzzle->settings; setting && setting->name; setting++)
        if (!g_str_equal(sc_settings_get(a->settings, setting), sc_settings_get(b->settings, setting)))
            return FALSE;
    return a->through_finals == b->through_finals && a->folds_dead == b->folds_dead;
}

gboolean sc_conventions_check(const ScPuzzle *puzzle, ScSettings chosen, GError **error) {
    g_return_val_if_fail(puzzle != NULL, FALSE);

    return !puzzle->check_settings || puzzle->check_settings(chosen, error);
}

void sc_conventions_stamp(const ScPuzzle *puzzle, const ScConventions *conventions, ScTable *table) {
    g_return_if_fail(puzzle != NULL && conventions != NULL && table != NULL);

    for (const ScSetting *setting = puzzle->settings; setting && setting->name; setting++)
        if (sc_setting_is_metric_or_goal(setting))
            sc_table_add_constant(table, setting->name, sc_text(sc_settings_get(conventions->settings, setting)));

    sc_table_add_constant(table, "through_finals", sc_bool(conventions->through_finals));

    for (const ScSetting *setting = puzzle->settings; setting && setting->name; setting++)
        if (!sc_setting_is_metric_or_goal(setting))
            sc_table_add_constant(table, setting->name, sc_text(sc_settings_get(conventions->settings, setting)));

    if (conventions->folds_dead)
        sc_table_add_constant(table, "fold_dead", sc_bool(TRUE));
}

void sc_level_stamp(const ScLevel *level, ScTable *table) {
    g_return_if_fail(level != NULL && table != NULL);

    sc_conventions_stamp(level->puzzle, &level->conventions, table);
    if (level->partial)
        sc_table_add_constant(table, "partial", sc_bool(TRUE));
}

char *sc_conventions_describe(const ScLevel *level) {
    g_return_val_if_fail(level != NULL, NULL);

    const ScConventions *conventions = &level->conventions;
    GString *text = g_string_new(NULL);
    for (const ScSetting *setting = level->puzzle->settings; setting && setting->name; setting++) {
        if (setting->words)
            g_string_append(text, _(setting->words[sc_settings_choice(conventions->settings, setting)].phrase));
        else
            g_string_append_printf(text, "%s = %s", setting->name, sc_settings_get(conventions->settings, setting));
        g_string_append(text, "; ");
    }

    if (conventions->folds_dead)
        g_string_append_printf(text, "%s; ", _("dead ends are folded"));

    if (conventions->through_finals)
        g_string_append(text, _("moves go on past final states"));
    else
        g_string_append(text, _("final states have no moves"));
    return g_string_free(text, FALSE);
}

char *sc_conventions_options(const ScLevel *level) {
    g_return_val_if_fail(level != NULL, NULL);

    const ScConventions *conventions = &level->conventions;
    GString *text = g_string_new(NULL);

    g_string_printf(text, "--puzzle %s", level->puzzle->name);
    for (const ScSetting *setting = level->puzzle->settings; setting && setting->name; setting++)
        g_string_append_printf(text, " --%s %s", setting->name, sc_settings_get(conventions->settings, setting));
    if (conventions->through_finals)
        g_string_append(text, " --through-finals");
    if (conventions->folds_dead)
        g_string_append(text, " --fold-dead");

    return g_string_free(text, FALSE);
}
