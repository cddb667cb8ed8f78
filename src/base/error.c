#include "base/error.h"

G_DEFINE_QUARK(sc - error, sc_error)

gboolean sc_fail(GError **error, ScErrorCode code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(SC_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean sc_error_locate(GError **error, const char *path, guint line) {
    if (line > 0)
        g_prefix_error(error, "%s:%u: ", path, line);
    else
        g_prefix_error(error, "%s: ", path);
    return FALSE;
}

gboolean sc_choose(const char *what, const char *name, const char *const *names, guint *index, GError **error) {
    g_autoptr(GString) choices = g_string_new(NULL);
    for (guint i = 0; names[i]; i++) {
        if (g_ascii_strcasecmp(name, names[i]) == 0) {
            *index = i;
            return TRUE;
        }
        g_string_append_printf(choices, "%s%s", i ? ", " : "", names[i]);
    }
    return sc_fail(error, SC_ERROR_USAGE, _("%s cannot be “%s”; choose from %s"), what, name, choices->str);
}
