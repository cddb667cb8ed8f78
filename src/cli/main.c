#include <locale.h>
#include <stdio.h>

#include "base/i18n.h"
#include "cli/checks.h"
#include "cli/progress.h"
#include "cli/registry.h"
#include "config.h"

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } Status;

static gboolean set_format(const char *option, const char *value, ScCall *call, GError **error) {
    return sc_choose(option, value, sc_format_names, &call->format, error);
}

/* The groups without a subject are the command's own, and stand under one heading. */
static void add_own_options(ScCommandLine *line, ScCall *call) {
    const ScCommand *command = call->command;
    g_autoptr(GArray) own = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    for (const ScOptionGroup *group = command->options; group->entries; group++)
        for (const GOptionEntry *entry = group->entries; !group->subject && entry->long_name; entry++)
            g_array_append_val(own, *entry);

    const GOptionEntry format = {
        "format", 0, 0, G_OPTION_ARG_CALLBACK, set_format, N_("How tables are written"), "table|csv|json|latex",
    };
    if (sc_key_position(format.long_name, command->shared_options) >= 0)
        g_array_append_val(own, format);
    sc_command_line_add(line, _("Options"), (const GOptionEntry *)own->data, NULL, call);
}

static ScCommandLine *new_command_line(ScCall *call) {
    const ScCommand *command = call->command;
    g_autofree char *usage = g_strjoin(" ", command->name, command->usage, NULL);
    ScCommandLine *line = sc_command_line_new(usage, _(command->summary));

    add_own_options(line, call);
    for (const ScOptionGroup *group = command->options; group->entries; group++) {
        if (group->fields)
            sc_command_line_add_fields(line, _(group->subject), group->fields, group->record, group->entries);
        else if (group->subject)
            sc_command_line_add(line, _(group->subject), group->entries, NULL, NULL);
    }
    sc_inputs_add_options(&call->inputs, line, command->shared_options);
    return line;
}

static gboolean check_arguments(const ScCall *call, GError **error) {
    const ScCommand *command = call->command;
    const guint count = g_strv_length((GStrv)call->arguments);
    if (count >= command->min_arguments && count <= command->max_arguments)
        return TRUE;
    return sc_fail(error, SC_ERROR_USAGE, N_("usage: statescape-cli %s %s"), command->name, command->usage);
}

static gboolean check_and_run(ScCall *call, GError **error) {
    const ScCommand *command = call->command;
    sc_inputs_follow_endings(&call->inputs, call->line, (const char *const *)call->arguments);

    const ScPuzzle *asked = call->inputs.puzzle;
    if (command->puzzle)
        call->inputs.puzzle = command->puzzle;

    const gboolean begins_with_levels = g_regex_match_simple("^\\[?LEVELS", command->usage, 0, 0);
    g_autofree const char **lists = begins_with_levels ? sc_call_take_more_levels(call) : NULL;
    if (!check_arguments(call, error))
        return FALSE;

    /* Legends, notes and causes go into files, which must be the same under any locale. */
    setlocale(LC_MESSAGES, "C");
    return sc_call_check_outputs(call, error) && sc_call_open_study(call, error) &&
           sc_call_check_options(call, asked, error) && command->run(call, error);
}

static Status parse_and_run(ScCall *call, char **argv, GError **error) {
    g_auto(GStrv) words = g_strdupv(argv);
    g_autoptr(ScCommandLine) line = new_command_line(call);
    if (!sc_command_line_parse(line, &words, error))
        return STATUS_USAGE;

    call->line = line;
    call->arguments = (const char *const *)words + 1;
    g_autofree char *help = sc_command_line_help(line);
    const gboolean done = help ? sc_print(help, error) : check_and_run(call, error);
    if (done)
        return STATUS_DONE;
    if (g_error_matches(*error, SC_ERROR, SC_ERROR_USAGE))
        return STATUS_USAGE;
    return STATUS_FAILED;
}

static Status run(const ScCommand *command, char **argv) {
    const ScJob job = sc_progress_job();
    ScCall call = {.command = command, .inputs = sc_inputs_default(), .job = &job};
    g_autoptr(GError) error = NULL;
    const Status status = parse_and_run(&call, argv, &error);

    sc_progress_erase();
    if (error)
        sc_warn("%s", error->message);
    g_clear_pointer(&call.study, sc_study_unref);
    sc_inputs_clear(&call.inputs);
    return status;
}

int main(int argc, char **argv) {
    sc_i18n_init();
    g_set_prgname("statescape-cli");

    if (argc < 2) {
        sc_commands_print_overview(stderr);
        return STATUS_USAGE;
    }

    const char *first = argv[1];
    const ScCommand *command = sc_command_find(first);
    if (command)
        return run(command, argv + 1);

    if (g_str_equal(first, "--version")) {
        puts("Statescape " SC_VERSION);
        return STATUS_DONE;
    }
    if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, first)) {
        sc_commands_print_overview(stdout);
        return STATUS_DONE;
    }

    sc_warn(_("there is no command “%s”"), first);
    sc_commands_print_overview(stderr);
    return STATUS_USAGE;
}
