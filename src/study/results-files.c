#include "study/results-files.h"

#include "base/error.h"
#include "study/results.h"
#include "table/json.h"
#include "table/sheet.h"

/* JATOS keeps each result two folders down. */
enum { DEEPEST_FOLDER = 5 };

static int compare_paths(gconstpointer a, gconstpointer b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static GPtrArray *list_files(const char *path) {
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(files, g_strdup(path));

    for (guint depth = 0; depth < DEEPEST_FOLDER; depth++) {
        for (guint i = files->len; i-- > 0;) {
            g_autoptr(GDir) folder = g_dir_open(files->pdata[i], 0, NULL);
            for (const char *name = NULL; folder && (name = g_dir_read_name(folder));)
                if (*name != '.')
                    g_ptr_array_add(files, g_build_filename(files->pdata[i], name, NULL));
            if (folder)
                g_ptr_array_remove_index_fast(files, i);
        }
    }

    g_ptr_array_sort(files, compare_paths);
    return files;
}

/* NULL unless it is a text that has results. The published script has the mark too. */
static char *load_if_results(const char *path) {
    g_autofree char *text =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? sc_text_load(path, "", &(ScTextOptions){0}, NULL) : NULL;
    const gboolean has_results = text && g_regex_match_simple(SC_RESULTS_MARK "\\\\*\"", text, G_REGEX_RAW, 0);
    return has_results ? g_steal_pointer(&text) : NULL;
}

gboolean sc_path_holds_results(const char *path) {
    g_return_val_if_fail(path != NULL, FALSE);

    g_autoptr(GPtrArray) files = list_files(path);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *text = load_if_results(files->pdata[i]);
        if (text)
            return TRUE;
    }
    return FALSE;
}

/* Puts the values within one on the stack, so that they come off it in their order. */
static gboolean push_inner(GPtrArray *stack, JsonNode *node, GError **error) {
    g_autoptr(GList) inner = NULL;
    if (JSON_NODE_HOLDS_ARRAY(node))
        inner = json_array_get_elements(json_node_get_array(node));
    if (JSON_NODE_HOLDS_OBJECT(node))
        inner = json_object_get_values(json_node_get_object(node));
    for (const GList *item = g_list_last(inner); item; item = item->prev)
        g_ptr_array_add(stack, json_node_ref(item->data));

    const char *text = json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : "";
    if (!strstr(text, SC_RESULTS_MARK) || !strchr("[{", *text))
        return TRUE;

    guint unused = 0;
    JsonNode *parsed = sc_json_parse(text, &unused, error);
    if (parsed)
        g_ptr_array_add(stack, parsed);
    return parsed != NULL;
}

/* Takes the node. */
static gboolean search(JsonNode *root, const char *file, guint line, GArray *found, GError **error) {
    g_autoptr(GPtrArray) stack = g_ptr_array_new_with_free_func((GDestroyNotify)json_node_unref);
    g_ptr_array_add(stack, root);

    while (stack->len > 0) {
        g_autoptr(JsonNode) node = g_ptr_array_steal_index(stack, stack->len - 1);
        JsonObject *object = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;

        if (object && json_object_has_member(object, SC_RESULTS_MARK)) {
            const ScFoundResults results = {.object = json_object_ref(object), .file = g_strdup(file), .line = line};
            g_array_append_val(found, results);
        } else if (!push_inner(stack, node, error)) {
            return sc_error_locate(error, file, line);
        }
    }
    return TRUE;
}

static gboolean search_json(const char *text, const char *file, GArray *found, GError **error) {
    g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(ScJsonRecord));
    guint line = 0;
    g_autofree char *json = sc_json_find_records(text, records, &line, error);
    if (!json)
        return sc_error_locate(error, file, line);

    for (guint i = 0; i < records->len; i++) {
        const ScJsonRecord *record = &g_array_index(records, ScJsonRecord, i);
        JsonNode *node = sc_json_parse_record(json, record, &line, error);
        if (!node)
            return sc_error_locate(error, file, line);
        if (!search(node, file, record->line, found, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean search_table(const char *text, const char *file, GArray *found, GError **error) {
    const ScTextOptions options = {.long_rows = TRUE, .keeps_all_rows = TRUE};
    g_autoptr(ScSheet) sheet =
        sc_sheet_new(text, sc_header_find(text, (const char *const[]){NULL}), file, &options, error);
    if (!sheet)
        return FALSE;

    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++) {
        for (int column = 0; column < (int)sheet->names->len; column++) {
            JsonNode *cell = json_node_init_string(json_node_alloc(), sc_sheet_cell(sheet, row, column));
            if (!search(cell, file, sc_sheet_line(sheet, row), found, error))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean search_file(const char *path, GArray *found, GError **error) {
    g_autofree char *text = load_if_results(path);
    g_autofree char *file = g_filename_display_name(path);
    if (!text)
        return TRUE;

    const guint n_before = found->len;
    const gboolean is_json = strchr("[{", text[strspn(text, " \t\n")]) != NULL;
    if (!(is_json ? search_json : search_table)(text, file, found, error))
        return FALSE;

    return found->len > n_before ||
           sc_fail(error, SC_ERROR_INPUT, N_("%s: its results are neither JSON nor a cell below a table’s header"),
                   file);
}

static void clear_found(ScFoundResults *results) {
    json_object_unref(results->object);
    g_free(results->file);
}

GArray *sc_results_find(const char *const *paths, GError **error) {
    g_return_val_if_fail(paths != NULL, NULL);

    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(ScFoundResults));
    g_array_set_clear_func(found, (GDestroyNotify)clear_found);

    for (const char *const *path = paths; *path; path++) {
        g_autoptr(GPtrArray) files = list_files(*path);
        for (guint i = 0; i < files->len; i++)
            if (!search_file(files->pdata[i], found, error))
                return NULL;
    }
    return g_steal_pointer(&found);
}
