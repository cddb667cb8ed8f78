#include "session/sorting.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "puzzles/registry.h"
#include "route/log/files.h"
#include "route/omissions.h"

/* In a larger folder only the names tell what may hold levels, so that hundreds of logs are not parsed twice. */
enum { SMALL_FOLDER = 8 };

static GPtrArray *new_paths(void) {
    return g_ptr_array_new_null_terminated(1, g_free, TRUE);
}

static gboolean holds_only_levels(const char *path, const ScInputs *inputs) {
    g_autoptr(ScLevelSet) levels =
        sc_levels_open_files(inputs->puzzle, (const char *const[]){path, NULL}, &inputs->reading, NULL);

    return levels && !sc_levels_name_players(levels);
}

static gboolean is_log_of(const char *levels_path, const char *path, const ScInputs *inputs) {
    g_autoptr(ScLevelSet) levels = sc_levels_open(inputs->puzzle, levels_path, &inputs->reading, NULL);
    if (!levels)
        return TRUE;

    const ScPlaySource source = sc_inputs_play_source(inputs, levels);
    g_autoptr(ScPlays) plays = sc_plays_read(&source, (const char *const[]){path, NULL}, NULL, NULL);
    return plays && sc_plays_count(plays).moves > 0;
}

static gboolean holds_more_levels(const char *first, const char *path, const ScInputs *inputs) {
    const gboolean are_alike = g_file_test(first, G_FILE_TEST_IS_REGULAR) &&
                               g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
                               g_ascii_strcasecmp(sc_file_extension(first), sc_file_extension(path)) == 0;
    return are_alike && !sc_path_is_study(first) && holds_only_levels(path, inputs) && !is_log_of(first, path, inputs);
}

guint sc_count_more_levels(const char *const *paths, const ScInputs *inputs) {
    g_return_val_if_fail(paths != NULL && inputs != NULL, 0);

    guint count = 0;
    while (paths[0] && paths[count + 1] && holds_more_levels(paths[0], paths[count + 1], inputs))
        count++;
    return count;
}

static char *order_key(const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    return g_utf8_collate_key_for_filename(name, -1);
}

/* Numbers count by their value, so that level10 follows level9. The order is the same under any locale. */
static int compare_paths(gconstpointer a, gconstpointer b) {
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;

    g_auto(ScEnglish) english = sc_english();
    g_autofree char *first_key = order_key(first);
    g_autofree char *second_key = order_key(second);

    const int order = strcmp(first_key, second_key);
    return order != 0 ? order : strcmp(first, second);
}

static GPtrArray *list_children(const char *path) {
    GPtrArray *children = new_paths();
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (*name != '.')
            g_ptr_array_add(children, g_build_filename(path, name, NULL));

    g_ptr_array_sort(children, compare_paths);
    return children;
}

static gboolean is_named_like_levels(const char *path) {
    g_autofree char *name = g_filename_display_basename(path);

    return g_regex_match_simple("^(level|puzzle|problem|board|instance|stimul)[a-z]*(\\.|$)", name, G_REGEX_CASELESS,
                                0);
}

static gboolean is_within(const char *file, const GPtrArray *paths) {
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        if (g_str_has_prefix(file, path) && (!file[strlen(path)] || file[strlen(path)] == G_DIR_SEPARATOR))
            return TRUE;
    }

    return FALSE;
}

/* Fails, and adds nothing, unless some of what the folder holds is levels. */
static gboolean split_folder(const char *path, const ScInputs *inputs, GPtrArray *levels, GPtrArray *logs) {
    g_autoptr(GPtrArray) children = list_children(path);
    const guint n_before = levels->len;

    for (guint i = 0; i < children->len; i++) {
        const char *child = g_ptr_array_index(children, i);

        /* Almost any text is a list of edges, even a README. */
        const gboolean is_worth_trying = children->len <= SMALL_FOLDER && !inputs->puzzle->formats.from_network;
        if ((is_worth_trying || is_named_like_levels(child)) && holds_only_levels(child, inputs))
            g_ptr_array_add(levels, g_strdup(child));
    }
    if (levels->len == n_before)
        return FALSE;

    g_autoptr(GPtrArray) notes = sc_notes_new();
    g_autoptr(GPtrArray) files = sc_log_list_files((const char *const[]){path, NULL}, notes, NULL);
    for (guint i = 0; files && i < files->len; i++)
        if (!is_within(g_ptr_array_index(files, i), levels))
            g_ptr_array_add(logs, g_strdup(g_ptr_array_index(files, i)));

    return TRUE;
}

/* Takes `logs`. */
static void replace_levels(ScSource *source, char *const *levels, char **logs) {
    ScSource sorted = {.levels = g_strdup(levels[0]), .logs = logs};
    if (levels[1])
        sorted.more_levels = g_strdupv((char **)levels + 1);

    sc_source_clear(source);
    *source = sorted;
}

static void take_as_levels(ScSource *source, guint index) {
    g_autoptr(GStrvBuilder) others = g_strv_builder_new();
    for (guint i = 0; source->logs[i]; i++)
        if (i != index)
            g_strv_builder_add(others, source->logs[i]);

    replace_levels(source, (char *[]){source->logs[index], NULL}, g_strv_builder_end(others));
}

static gboolean find_study(ScSource *source) {
    for (guint i = 0; source->logs[i]; i++) {
        if (sc_path_is_study(source->logs[i])) {
            take_as_levels(source, i);
            return TRUE;
        }
    }

    return FALSE;
}

static gboolean find_files_of_levels(ScSource *source, const ScInputs *inputs) {
    g_autoptr(GPtrArray) levels = new_paths();
    g_autoptr(GPtrArray) logs = new_paths();

    for (char **path = source->logs; *path; path++) {
        if (holds_only_levels(*path, inputs))
            g_ptr_array_add(levels, g_strdup(*path));
        else if (!split_folder(*path, inputs, levels, logs))
            g_ptr_array_add(logs, g_strdup(*path));
    }
    if (levels->len == 0)
        return FALSE;

    replace_levels(source, (char **)levels->pdata, g_strdupv((char **)logs->pdata));
    return TRUE;
}

/* Reads each as a command reads its LEVELS, which may be a log. */
static gboolean find_any_levels(ScSource *source, const ScInputs *inputs, ScLevelSet **levels, GError **fault) {
    ScInputs of_any_puzzle = *inputs;
    of_any_puzzle.puzzle_is_optional = TRUE;

    for (guint i = 0; source->logs[i]; i++) {
        g_clear_error(fault);
        g_autoptr(ScLevelSet) found =
            sc_inputs_open_levels(&of_any_puzzle, source->logs[i], (const char *const *)source->logs, fault);
        if (!found && !g_error_matches(*fault, SC_ERROR, SC_ERROR_QUESTION))
            continue;

        /* Logs of a study's puzzle are meant to join it. */
        g_clear_error(fault);
        const gboolean is_log_of_puzzle =
            !found || (found->log && sc_level_set_get(found, 0)->puzzle == inputs->puzzle);
        if (source->study && is_log_of_puzzle)
            return FALSE;

        *levels = g_steal_pointer(&found);
        take_as_levels(source, i);
        return TRUE;
    }

    return FALSE;
}

gboolean sc_source_sort(ScSource *source, const ScInputs *inputs, ScLevelSet **levels, GError **fault) {
    g_return_val_if_fail(source != NULL && source->logs != NULL && source->logs[0] != NULL, FALSE);
    g_return_val_if_fail(inputs != NULL && levels != NULL && fault != NULL, FALSE);

    if (find_study(source))
        return TRUE;

    const gboolean is_one_file = !source->logs[1] && !g_file_test(source->logs[0], G_FILE_TEST_IS_DIR);
    if (!is_one_file && find_files_of_levels(source, inputs))
        return TRUE;

    return find_any_levels(source, inputs, levels, fault);
}
