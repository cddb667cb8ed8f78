#include "base/file.h"

#include <stdlib.h>

#include "base/error.h"

gboolean sc_file_write(const char *path, const char *bytes, gsize length, GError **error) {
    /* The write ends in a rename, which must replace neither a link nor a device. */
    g_autofree char *existing = realpath(path, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !(existing && g_file_test(existing, G_FILE_TEST_IS_REGULAR)))
        return sc_fail(error, SC_ERROR_FAILED, _("cannot write %s: it is not a regular file"), path);
    if (g_file_set_contents(existing ? existing : path, bytes, (gssize)length, error))
        return TRUE;
    g_prefix_error(error, _("cannot write %s: "), path);
    return FALSE;
}

const char *sc_file_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, G_DIR_SEPARATOR) ? dot + 1 : "";
}
