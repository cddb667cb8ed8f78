#include "route/log/files.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/file.h"
#include "table/query.h"
#include "table/text.h"

typedef struct {
    GPtrArray *files;
    GPtrArray *notes;
    GHashTable *seen; /* Real paths, so that a link can neither double a file nor make a loop. */
} Listing;

static gboolean add_path(Listing *listing, const char *path, GError **error);

static int compare_names(gconstpointer a, gconstpointer b) {
    return sc_value_compare(sc_text(*(const char *const *)a), sc_text(*(const char *const *)b));
}

static gboolean may_be_log(const char *path) {
    g_autofree char *name = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(name, ".gz"))
        name[strlen(name) - strlen(".gz")] = '\0';

    return g_file_test(path, G_FILE_TEST_IS_DIR) ||
           sc_key_position(sc_file_extension(name), "csv tsv txt log json jsonl ndjson") >= 0;
}

/* A report's table of moves would be read as more attempts. */
static gboolean is_part_of_report(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    if (!g_strv_contains(sc_report_parts, name) && sc_key_position(name, "methods.txt index.html") < 0)
        return FALSE;

    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *list = g_build_filename(folder, SC_REPORT_LIST, NULL);
    return g_file_test(list, G_FILE_TEST_EXISTS);
}

static gboolean add_folder(Listing *listing, const char *path, GError **error) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, error);
    g_autoptr(GPtrArray) children = g_ptr_array_new_with_free_func(g_free);
    if (!folder)
        return FALSE;

    for (const char *name; (name = g_dir_read_name(folder));)
        if (*name != '.')
            g_ptr_array_add(children, g_build_filename(path, name, NULL));
    g_ptr_array_sort(children, compare_names);

    gboolean has_others = FALSE;
    for (guint i = 0; i < children->len; i++) {
        if (is_part_of_report(children->pdata[i]))
            sc_note(listing->notes, N_("a report among the logs is passed over"));
        else if (!may_be_log(children->pdata[i]))
            has_others = TRUE;
        else if (!add_path(listing, children->pdata[i], error))
            return FALSE;
    }

    if (has_others)
        sc_note(listing->notes,
                N_("files of a folder that do not end in .csv, .tsv, .txt, .log, .json or .jsonl are passed over"));
    return TRUE;
}

static gboolean add_path(Listing *listing, const char *path, GError **error) {
    g_autofree char *real = realpath(path, NULL);
    if (real && !g_hash_table_add(listing->seen, g_steal_pointer(&real)))
        return TRUE;
    if (g_hash_table_size(listing->seen) > SC_MAX_LOG_FILES)
        return sc_fail(error, SC_ERROR_LIMIT, N_("the logs pass the limit of %d files and folders"), SC_MAX_LOG_FILES);

    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return add_folder(listing, path, error);
    g_ptr_array_add(listing->files, g_strdup(path));
    return TRUE;
}

GPtrArray *sc_log_list_files(const char *const *paths, GPtrArray *notes, GError **error) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (const char *const *path = paths; *path; path++)
        if (!add_path(&(Listing){.files = files, .notes = notes, .seen = seen}, *path, error))
            return NULL;
    if (files->len)
        return g_steal_pointer(&files);

    g_autofree char *name = g_filename_display_name(*paths ? *paths : "");
    sc_fail(error, SC_ERROR_INPUT, N_("%s: the folder has no .csv, .tsv, .txt, .log, .json or .jsonl file"), name);
    return NULL;
}

char *sc_log_label(const char *path, guint number, gboolean pseudonyms) {
    return pseudonyms ? g_strdup_printf("log %u", number) : g_filename_display_name(path);
}
