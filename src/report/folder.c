#include "report/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "base/error.h"
#include "base/file-guard.h"
#include "base/file.h"
#include "report/own-files.h"

/* Inside the folder, since a file can only be renamed within its file system. */
#define WORKSPACE ".statescape-draft"

struct ScReportFolder {
    char *path;
    gboolean is_new;
    int lock;
    char *workspace; /* NULL until the lock is held. It holds the next two. */
    char *draft;
    char *earlier;  /* Where the earlier report goes, so that it can come back. */
    GPtrArray *own; /* The earlier report's files. */
};

static gboolean fail_at(const char *path, GError **error) {
    const int cause = errno;
    g_autofree char *name = g_filename_display_name(path);
    return sc_fail(error, SC_ERROR_FAILED, N_("cannot write %s: %s"), name, g_strerror(cause));
}

static gboolean make_folder(const char *path, GError **error) {
    if (g_mkdir_with_parents(path, 0777) == 0)
        return TRUE;

    return sc_fail(error, SC_ERROR_FAILED, N_("cannot make the folder %s: %s"), path, g_strerror(errno));
}

static gboolean take_lock(ScReportFolder *folder, GError **error) {
    folder->lock = g_open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    if (folder->lock < 0)
        return fail_at(folder->path, error);

    /* A file system without locks is used all the same. */
    if (flock(folder->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return sc_fail(error, SC_ERROR_FAILED, N_("another report is being written to %s"), folder->path);

    return TRUE;
}

static gboolean make_workspace(ScReportFolder *folder, GError **error) {
    folder->workspace = g_build_filename(folder->path, WORKSPACE, NULL);
    folder->draft = g_build_filename(folder->workspace, "new", NULL);
    folder->earlier = g_build_filename(folder->workspace, "old", NULL);

    /* A run that was killed has left its own. */
    sc_file_remove_tree(folder->workspace);
    if (g_mkdir(folder->workspace, 0700) != 0)
        return fail_at(folder->path, error);

    for (const char *const *part = sc_report_parts; *part; part++) {
        g_autofree char *path = g_build_filename(folder->draft, *part, NULL);
        if (!make_folder(path, error))
            return FALSE;
    }

    return TRUE;
}

static gboolean is_own(const ScReportFolder *folder, const char *name) {
    return g_ptr_array_find_with_equal_func(folder->own, name, g_str_equal, NULL);
}

static gboolean find_earlier_report(ScReportFolder *folder, GError **error) {
    g_clear_pointer(&folder->own, g_ptr_array_unref);
    folder->own = sc_report_own_files(folder->path, error);
    if (!folder->own)
        return FALSE;

    /* Which tables there will be is only known after the analysis, so no input may lie among them. */
    g_autoptr(GPtrArray) names = sc_report_list_files(folder->path);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(folder->path, name, NULL);
        const gboolean is_at_risk =
            is_own(folder, name) || (g_str_has_prefix(name, "tables/") && sc_file_is_input(path));
        if (is_at_risk && !sc_file_can_write(path, error))
            return FALSE;
    }

    return sc_report_folder_has_room(folder, "index.html", error) &&
           sc_report_folder_has_room(folder, "methods.txt", error);
}

ScReportFolder *sc_report_folder_open(const char *path, GError **error) {
    g_return_val_if_fail(path != NULL, NULL);

    g_autoptr(ScReportFolder) folder = g_new(ScReportFolder, 1);
    *folder = (ScReportFolder){.path = g_strdup(path), .is_new = !g_file_test(path, G_FILE_TEST_EXISTS), .lock = -1};

    if (!make_folder(path, error) || !take_lock(folder, error) || !find_earlier_report(folder, error) ||
        !make_workspace(folder, error))
        return NULL;

    return g_steal_pointer(&folder);
}

const char *sc_report_folder_draft(const ScReportFolder *folder) {
    g_return_val_if_fail(folder != NULL, NULL);

    return folder->draft;
}

gboolean sc_report_folder_has_room(const ScReportFolder *folder, const char *name, GError **error) {
    g_return_val_if_fail(folder != NULL && name != NULL, FALSE);

    GStatBuf status;
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    if (g_lstat(path, &status) != 0 || is_own(folder, name))
        return TRUE;

    g_autofree char *shown = g_filename_display_name(path);
    return sc_fail(error, SC_ERROR_FAILED,
                   N_("the report would replace %s, which no report wrote; rename it, or choose another folder"),
                   shown);
}

static void append_lines(GString *list, const char *folder, const GPtrArray *names) {
    g_autofree char **lines = g_new0(char *, names->len + 1);

#pragma omp parallel for schedule(dynamic)
    for (guint i = 0; i < names->len; i++)
        lines[i] = sc_report_list_line(folder, names->pdata[i]);

    for (guint i = 0; i < names->len; i++) {
        g_autofree char *line = lines[i];
        if (line)
            g_string_append(list, line);
    }
}

static gboolean write_list(const ScReportFolder *folder, const char *text, GError **error) {
    g_autofree char *path = g_build_filename(folder->path, SC_REPORT_LIST, NULL);
    return sc_file_write(path, text, strlen(text), error);
}

/* Passes over a name that `from` lacks, and one that `to` has, so that it can also take back a move that failed. */
static gboolean move_files(const GPtrArray *names, const char *from, const char *to, GError **error) {
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *source = g_build_filename(from, names->pdata[i], NULL);
        g_autofree char *target = g_build_filename(to, names->pdata[i], NULL);
        g_autofree char *parent = g_path_get_dirname(target);
        if (!g_file_test(source, G_FILE_TEST_EXISTS) || g_file_test(target, G_FILE_TEST_EXISTS))
            continue;

        if (!make_folder(parent, error))
            return FALSE;
        if (g_rename(source, target) != 0)
            return fail_at(target, error);
    }

    return TRUE;
}

static gboolean exchange_files(const ScReportFolder *folder, const GPtrArray *names, GError **error) {
    if (move_files(folder->own, folder->path, folder->earlier, error) &&
        move_files(names, folder->draft, folder->path, error))
        return TRUE;

    move_files(names, folder->path, folder->draft, NULL);
    move_files(folder->own, folder->earlier, folder->path, NULL);
    return FALSE;
}

static gboolean prepare_file(const ScReportFolder *folder, const char *name, GError **error) {
    if (!sc_report_folder_has_room(folder, name, error))
        return FALSE;

    g_autofree char *successor = g_build_filename(folder->draft, name, NULL);
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    return !is_own(folder, name) || sc_file_prepare_successor(successor, path) || fail_at(path, error);
}

static void remove_emptied_parts(const ScReportFolder *folder) {
    for (guint i = 0; i < folder->own->len; i++) {
        g_autofree char *part = g_path_get_dirname(folder->own->pdata[i]);
        g_autofree char *path = g_build_filename(folder->path, part, NULL);
        if (g_strv_contains(sc_report_parts, part))
            g_rmdir(path);
    }
}

gboolean sc_report_folder_commit(ScReportFolder *folder, GError **error) {
    g_return_val_if_fail(folder != NULL, FALSE);

    /* The user may have worked in the folder meanwhile. */
    if (!find_earlier_report(folder, error))
        return FALSE;

    g_autoptr(GPtrArray) names = sc_report_list_files(folder->draft);
    for (guint i = 0; i < names->len; i++)
        if (!prepare_file(folder, names->pdata[i], error))
            return FALSE;

    g_autoptr(GString) old_list = g_string_new(NULL);
    g_autoptr(GString) new_list = g_string_new(NULL);
    append_lines(old_list, folder->path, folder->own);
    append_lines(new_list, folder->draft, names);

    /* While files move the list has both reports, so that the next run can clear up after a crash. */
    g_autofree char *both = g_strconcat(old_list->str, new_list->str, NULL);
    if (!write_list(folder, both, error))
        return FALSE;
    if (!exchange_files(folder, names, error)) {
        write_list(folder, old_list->str, NULL);
        return FALSE;
    }

    remove_emptied_parts(folder);
    return write_list(folder, new_list->str, error);
}

void sc_report_folder_free(ScReportFolder *folder) {
    g_return_if_fail(folder != NULL);

    if (folder->workspace)
        sc_file_remove_tree(folder->workspace);
    /* This fails, as it should, once the folder holds anything. */
    if (folder->workspace && folder->is_new)
        g_rmdir(folder->path);
    if (folder->lock >= 0)
        g_close(folder->lock, NULL);

    g_clear_pointer(&folder->own, g_ptr_array_unref);
    g_free(folder->earlier);
    g_free(folder->draft);
    g_free(folder->workspace);
    g_free(folder->path);
    g_free(folder);
}
