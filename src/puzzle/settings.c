#include "puzzle/settings.h"

#include "base/error.h"

const ScSetting *sc_setting_find(const ScSetting *list, const char *name) {
    for (; list && list->name; list++)
        if (g_str_equal(list->name, name))
            return list;
    return NULL;
}

GOptionEntry sc_setting_option(const ScSetting *setting, GOptionArgFunc set) {
    g_autofree char *help = g_strdup_printf("%s (%s)", _(setting->description), setting->fallback);
    return (GOptionEntry){setting->name, 0, 0, G_OPTION_ARG_CALLBACK, set, g_intern_string(help), setting->form};
}

static gboolean choose(const ScSetting *setting, const char *value, guint *index, GError **error) {
    g_autofree char *option = g_strconcat("--", setting->name, NULL);
    g_auto(GStrv) choices = g_strsplit(setting->form, "|", -1);
    return sc_choose(option, value, (const char *const *)choices, index, error);
}

gboolean sc_settings_set(ScSettings *settings, const ScSetting *setting, const char *value, GError **error) {
    guint index = 0;
    if (!(setting->check ? setting->check(value, error) : choose(setting, value, &index, error)))
        return FALSE;
    g_autofree char *line = g_strdelimit(g_strdup(value), "\n", ' ');
    g_autofree char *text = g_strconcat("\n", setting->name, "=", line, g_quark_to_string(*settings), NULL);
    *settings = g_quark_from_string(text);
    return TRUE;
}

/* The latest value comes first. */
static const char *find(ScSettings settings, const ScSetting *setting) {
    g_autofree char *start = g_strconcat("\n", setting->name, "=", NULL);
    const char *line = settings ? strstr(g_quark_to_string(settings), start) : NULL;
    return line ? line + strlen(start) : NULL;
}

gboolean sc_settings_has(ScSettings settings, const ScSetting *setting) {
    return find(settings, setting) != NULL;
}

const char *sc_settings_get(ScSettings settings, const ScSetting *setting) {
    const char *rest = find(settings, setting);
    g_autofree char *value = rest ? g_strndup(rest, strcspn(rest, "\n")) : NULL;
    return value ? g_intern_string(value) : setting->fallback;
}

guint sc_settings_choice(ScSettings settings, const ScSetting *setting) {
    guint index = 0;
    choose(setting, sc_settings_get(settings, setting), &index, NULL);
    return index;
}
