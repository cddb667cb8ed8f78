#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "base/error.h"

struct ScFileDraft {
    char *path, *target, *temporary;
    FILE *stream;
};

/* A write ends in a rename, which must replace neither a link nor a device. */
static char *find_target(const char *path, GError **error) {
    g_autofree char *existing = realpath(path, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS) || (existing && g_file_test(existing, G_FILE_TEST_IS_REGULAR)))
        return g_strdup(existing ? existing : path);
    sc_fail(error, SC_ERROR_FAILED, _("cannot write %s: it is not a regular file"), path);
    return NULL;
}

gboolean sc_file_write(const char *path, const char *bytes, gsize length, GError **error) {
    g_autofree char *target = find_target(path, error);
    if (!target)
        return FALSE;
    if (g_file_set_contents(target, bytes, (gssize)length, error))
        return TRUE;
    g_prefix_error(error, _("cannot write %s: "), path);
    return FALSE;
}

static gboolean fail_to_write(const ScFileDraft *draft, GError **error) {
    const int cause = errno;
    return sc_fail(error, SC_ERROR_FAILED, _("cannot write %s: %s"), draft->path, g_strerror(cause));
}

ScFileDraft *sc_file_draft_new(const char *path, GError **error) {
    char *target = find_target(path, error);
    if (!target)
        return NULL;
    g_autoptr(ScFileDraft) draft = g_new(ScFileDraft, 1);
    *draft = (ScFileDraft){g_strdup(path), target, g_strconcat(target, ".XXXXXX", NULL)};
    const int descriptor = g_mkstemp_full(draft->temporary, O_WRONLY | O_CLOEXEC, 0666);
    draft->stream = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    return draft->stream || fail_to_write(draft, error) ? g_steal_pointer(&draft) : NULL;
}

gboolean sc_file_draft_append(ScFileDraft *draft, const char *bytes, gsize length, GError **error) {
    return fwrite(bytes, 1, length, draft->stream) == length || fail_to_write(draft, error);
}

gboolean sc_file_draft_commit(ScFileDraft *draft, GError **error) {
    /* As in GLib, only an old file is worth the wait for the disk. */
    const gboolean replaces = g_file_test(draft->target, G_FILE_TEST_EXISTS);
    if (fflush(draft->stream) != 0 || (replaces && g_fsync(fileno(draft->stream)) != 0) ||
        g_rename(draft->temporary, draft->target) != 0)
        return fail_to_write(draft, error);
    g_clear_pointer(&draft->stream, fclose);
    return TRUE;
}

void sc_file_draft_free(ScFileDraft *draft) {
    if (draft->stream) {
        fclose(draft->stream);
        g_unlink(draft->temporary);
    }
    g_free(draft->path);
    g_free(draft->target);
    g_free(draft->temporary);
    g_free(draft);
}

const char *sc_file_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, G_DIR_SEPARATOR) ? dot + 1 : "";
}
