#include "report/own-files.h"

#include "base/error.h"
#include "base/file.h"

static int compare_names(gconstpointer first, gconstpointer second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static gboolean has_file(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

GPtrArray *sc_report_list_files(const char *folder) {
    g_return_val_if_fail(folder != NULL, NULL);

    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *part = sc_report_parts; *part; part++) {
        g_autofree char *path = g_build_filename(folder, *part, NULL);
        g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
        for (const char *name = NULL; listing && (name = g_dir_read_name(listing));)
            g_ptr_array_add(names, g_build_filename(*part, name, NULL));
    }

    if (has_file(folder, "index.html"))
        g_ptr_array_add(names, g_strdup("index.html"));
    if (has_file(folder, "methods.txt"))
        g_ptr_array_add(names, g_strdup("methods.txt"));

    g_ptr_array_sort(names, compare_names);
    return names;
}

/* NULL for a link, for anything else that is no regular file, and for a file that cannot be read. */
static GBytes *read_file(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;

    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

static gboolean holds(GBytes *bytes, const char *text) {
    const gsize size = bytes ? g_bytes_get_size(bytes) : 0;
    return size > 0 && g_strstr_len(g_bytes_get_data(bytes, NULL), (gssize)size, text) != NULL;
}

char *sc_report_list_line(const char *folder, const char *name) {
    g_return_val_if_fail(folder != NULL && name != NULL, NULL);

    g_autoptr(GBytes) bytes = read_file(folder, name);
    if (!bytes)
        return NULL;

    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    return g_strdup_printf("%s  %s\n", digest, name);
}

static GPtrArray *listed_files(const char *folder, GBytes *list, GError **error) {
    g_autoptr(GPtrArray) names = sc_report_list_files(folder);
    g_autoptr(GPtrArray) own = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *ending = g_strdup_printf("  %s\n", name);
        if (!holds(list, ending))
            continue;

        g_autofree char *line = sc_report_list_line(folder, name);
        if (!line || !holds(list, line)) {
            g_autofree char *path = g_build_filename(folder, name, NULL);
            g_autofree char *shown = g_filename_display_name(path);
            sc_fail(error, SC_ERROR_FAILED,
                    N_("%s was changed after the last report wrote it; rename or delete it, or choose another folder"),
                    shown);
            return NULL;
        }
        g_ptr_array_add(own, g_strdup(name));
    }

    return g_steal_pointer(&own);
}

/* A report that has no list is known by its index. */
static GBytes *read_index(const char *folder) {
    g_autoptr(GBytes) index = read_file(folder, "index.html");
    if (!holds(index, "<title>Statescape report"))
        return NULL;

    return g_steal_pointer(&index);
}

/* The name without its folder and its extension. */
static char *stem_of(const char *name) {
    char *stem = g_path_get_basename(name);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';

    return stem;
}

static gboolean has_sibling(const char *folder, const char *part, const char *stem, const char *extension) {
    g_autofree char *name = g_strdup_printf("%s/%s.%s", part, stem, extension);
    return has_file(folder, name);
}

/* A table comes as CSV and as LaTeX, under one of a few names. */
static gboolean is_leftover_table(const char *folder, const char *name) {
    static const char pattern[] = "^tables/"
                                  "(levels|attempts|moves|players|traps|regions|bottlenecks|baselines|classes|"
                                  "selection|correlations|rejected)\\.(csv|tex)$";

    g_autofree char *stem = stem_of(name);
    return g_regex_match_simple(pattern, name, 0, 0) && has_sibling(folder, "tables", stem, "csv") &&
           has_sibling(folder, "tables", stem, "tex");
}

/* A figure comes with a preview of its name. */
static gboolean is_leftover_figure(const char *folder, const char *name, GBytes *index) {
    static const char pattern[] = "^(figures/|networks/\\d+-|named/figure-\\d+-)[\\w-]*\\.(pdf|svg|eps|png|tiff?)$";

    g_autofree char *stem = stem_of(name);
    if (!g_regex_match_simple(pattern, name, 0, 0) || !has_sibling(folder, "previews", stem, "png"))
        return FALSE;

    g_autofree char *preview = g_strdup_printf("\"previews/%s.png\"", stem);
    if (!holds(index, preview))
        return TRUE;

    /* The index has this figure in another format, so the user may have converted it. */
    g_autoptr(GBytes) bytes = read_file(folder, name);
    return holds(bytes, "/Creator (Statescape)");
}

/* What the index links to, and what earlier runs left behind when reports had no list. */
static GPtrArray *indexed_files(const char *folder, GBytes *index) {
    g_autoptr(GPtrArray) names = sc_report_list_files(folder);
    GPtrArray *own = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *link = g_strdup_printf("=\"%s\"", name);
        if (g_str_equal(name, "index.html") || holds(index, link) || is_leftover_table(folder, name)) {
            g_ptr_array_add(own, g_strdup(name));
        } else if (is_leftover_figure(folder, name, index)) {
            g_autofree char *stem = stem_of(name);
            g_ptr_array_add(own, g_strdup(name));
            g_ptr_array_add(own, g_strdup_printf("previews/%s.png", stem));
        }
    }

    return own;
}

GPtrArray *sc_report_own_files(const char *folder, GError **error) {
    g_return_val_if_fail(folder != NULL, NULL);

    g_autoptr(GBytes) list = read_file(folder, SC_REPORT_LIST);
    if (list)
        return listed_files(folder, list, error);

    g_autoptr(GBytes) index = read_index(folder);
    if (index)
        return indexed_files(folder, index);

    return g_ptr_array_new();
}

gboolean sc_report_is_in(const char *folder) {
    g_return_val_if_fail(folder != NULL, FALSE);

    g_autoptr(GBytes) index = read_index(folder);
    return index || has_file(folder, SC_REPORT_LIST);
}
