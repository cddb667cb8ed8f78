#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file-guard.h"

const char *const sc_report_parts[] = {"tables",     "figures", "previews",    "networks", "summaries",
                                       "strategies", "named",   "interactive", "matrices", NULL};

struct ScFileDraft {
    char *path;      /* As the user gave it. */
    char *target;    /* Where its links lead. */
    char *temporary; /* Beside the target. */
    FILE *stream;    /* Of the temporary file. NULL once that is committed. */
};

static gboolean fail_to_write(const ScFileDraft *draft, GError **error) {
    const int cause = errno;
    return sc_fail(error, SC_ERROR_FAILED, N_("cannot write %s: %s"), draft->path, g_strerror(cause));
}

ScFileDraft *sc_file_draft_new(const char *path, GError **error) {
    g_return_val_if_fail(path != NULL, NULL);

    if (!sc_file_can_write(path, error))
        return NULL;

    /* A write ends in a rename, which must not replace a link. */
    g_autoptr(ScFileDraft) draft = g_new0(ScFileDraft, 1);
    draft->path = g_strdup(path);
    draft->target = sc_file_resolve(path);
    draft->temporary = g_strconcat(draft->target, ".XXXXXX", NULL);

    /* The old file may be private, so its successor is until it gets the same permissions. */
    const int mode = g_file_test(draft->target, G_FILE_TEST_EXISTS) ? 0600 : 0666;
    const int descriptor = g_mkstemp_full(draft->temporary, O_WRONLY | O_CLOEXEC, mode);
    if (descriptor >= 0)
        draft->stream = fdopen(descriptor, "w");
    if (!draft->stream) {
        fail_to_write(draft, error);
        return NULL;
    }

    return g_steal_pointer(&draft);
}

gboolean sc_file_draft_append(ScFileDraft *draft, const char *bytes, gsize length, GError **error) {
    g_return_val_if_fail(draft != NULL && draft->stream != NULL, FALSE);

    if (fwrite(bytes, 1, length, draft->stream) != length)
        return fail_to_write(draft, error);

    return TRUE;
}

static gboolean sync_path(const char *path) {
    const int descriptor = g_open(path, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return FALSE;

    /* Some file systems cannot sync. */
    const gboolean is_synced = g_fsync(descriptor) == 0 || errno == EINVAL;
    return g_close(descriptor, NULL) && is_synced;
}

gboolean sc_file_prepare_successor(const char *successor, const char *path) {
    g_return_val_if_fail(successor != NULL && path != NULL, FALSE);

    GStatBuf old;
    if (g_stat(path, &old) != 0)
        return TRUE;
    if (!sync_path(successor))
        return FALSE;

    /* Only the superuser can keep the owner. Where the group cannot be kept, its rights must not go to another. */
    const gboolean keeps_group =
        chown(successor, old.st_uid, old.st_gid) == 0 || chown(successor, (uid_t)-1, old.st_gid) == 0;
    const mode_t rights_of_others = old.st_mode & S_IRWXO;
    const mode_t mode = keeps_group ? old.st_mode : (old.st_mode & ~S_IRWXG) | rights_of_others << 3;

    /* A file system without permissions refuses this, and has none to keep. */
    g_chmod(successor, (int)(mode & (S_IRWXU | S_IRWXG | S_IRWXO)));
    return TRUE;
}

gboolean sc_file_draft_commit(ScFileDraft *draft, GError **error) {
    g_return_val_if_fail(draft != NULL && draft->stream != NULL, FALSE);

    if (fflush(draft->stream) != 0 || !sc_file_prepare_successor(draft->temporary, draft->target))
        return fail_to_write(draft, error);

    /* Another program may have made a study there meanwhile. */
    if (!sc_file_can_write(draft->path, error))
        return FALSE;
    if (g_rename(draft->temporary, draft->target) != 0)
        return fail_to_write(draft, error);

    g_clear_pointer(&draft->stream, fclose);
    return TRUE;
}

gboolean sc_file_write(const char *path, const char *bytes, gsize length, GError **error) {
    g_return_val_if_fail(path != NULL, FALSE);

    g_autoptr(ScFileDraft) draft = sc_file_draft_new(path, error);
    if (!draft || !sc_file_draft_append(draft, bytes, length, error))
        return FALSE;

    return sc_file_draft_commit(draft, error);
}

gboolean sc_file_write_synced(const char *path, const char *bytes, gsize length, GError **error) {
    g_return_val_if_fail(path != NULL, FALSE);

    g_autoptr(ScFileDraft) draft = sc_file_draft_new(path, error);
    if (!draft || !sc_file_draft_append(draft, bytes, length, error))
        return FALSE;
    if (fflush(draft->stream) != 0 || !sync_path(draft->temporary))
        return fail_to_write(draft, error);
    if (!sc_file_draft_commit(draft, error))
        return FALSE;

    /* The name is a part of the folder, which need not be readable. */
    g_autofree char *folder = g_path_get_dirname(draft->target);
    sync_path(folder);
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

void sc_file_remove_tree(const char *path) {
    g_return_if_fail(path != NULL);

    g_autoptr(GDir) folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        sc_file_remove_tree(child);
    }

    g_remove(path);
}

const char *sc_file_extension(const char *path) {
    g_return_val_if_fail(path != NULL, "");

    const char *dot = strrchr(path, '.');
    const gboolean is_in_name = dot && !strchr(dot, G_DIR_SEPARATOR);
    return is_in_name ? dot + 1 : "";
}
