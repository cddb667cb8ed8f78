#include "cli/checks.h"

#include "base/file-guard.h"
#include "route/log/files.h"

/* A folder stands for the logs in it. Words that name no file do no harm. */
static void add_inputs(const char *const *paths) {
    if (!paths || !paths[0])
        return;

    g_autoptr(GPtrArray) notes = sc_notes_new();
    g_autoptr(GPtrArray) files = sc_log_list_files(paths, notes, NULL);
    for (guint i = 0; files && i < files->len; i++)
        sc_file_add_input(files->pdata[i]);
}

static const char *path_after(const GOptionEntry *option) {
    return *(const char *const *)option->arg_data;
}

/* Adds the command's inputs, and returns its options that name an output. */
static GPtrArray *sort_files(const ScCall *call) {
    static const char *const output_names[] = {"output", "nodes",  "edges",  "levels", "rejected",
                                               "save",   "script", "resume", NULL};

    GPtrArray *outputs = g_ptr_array_new();
    add_inputs(call->arguments);

    for (const ScOptionGroup *group = call->command->options; group->entries; group++) {
        for (const GOptionEntry *option = group->entries; option->long_name; option++) {
            if (option->arg == G_OPTION_ARG_FILENAME_ARRAY)
                add_inputs(*(const char *const *const *)option->arg_data);
            if (option->arg != G_OPTION_ARG_FILENAME || !path_after(option))
                continue;

            if (g_strv_contains(output_names, option->long_name))
                g_ptr_array_add(outputs, (gpointer)option);
            else
                sc_file_add_input(path_after(option));
        }
    }

    return outputs;
}

gboolean sc_call_check_outputs(const ScCall *call, GError **error) {
    g_autoptr(GPtrArray) outputs = sort_files(call);

    for (guint i = 0; i < outputs->len; i++) {
        const GOptionEntry *output = outputs->pdata[i];
        const gboolean wants_folder = g_strcmp0(output->arg_description, "FOLDER") == 0;
        if (!wants_folder && !sc_file_can_write(path_after(output), error))
            return FALSE;

        for (guint j = 0; j < i; j++) {
            const GOptionEntry *earlier = outputs->pdata[j];
            if (sc_file_is_same(path_after(earlier), path_after(output)))
                return sc_fail(error, SC_ERROR_USAGE, N_("--%s and --%s need different files"), earlier->long_name,
                               output->long_name);
        }
    }

    return TRUE;
}
