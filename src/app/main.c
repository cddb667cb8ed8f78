#include "app/application.h"
#include "app/window/memory.h"
#include "base/error.h"
#include "base/i18n.h"
#include "config.h"
#include "inputs/options.h"

enum { STATUS_USAGE = 2 };

typedef struct {
    ScSource source;
    ScInputs inputs;
    gboolean wants_version;
    char *help; /* NULL unless it was asked for. */
} Launch;

static gboolean parse(Launch *launch, char ***words, GError **error) {
    const GOptionEntry options[] = {
        {"plays", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &launch->source.logs, N_("Recorded routes; may be repeated"),
         N_("FILE")},
        {"version", 0, 0, G_OPTION_ARG_NONE, &launch->wants_version, N_("Show the version"), NULL},
        G_OPTION_ENTRY_NULL,
    };

    g_autoptr(ScCommandLine) line = sc_command_line_new("[LEVELS | STUDY]", NULL);
    sc_command_line_add(line, _("Options"), options, NULL, NULL);
    sc_inputs_add_options(&launch->inputs, line, NULL);

    if (!sc_command_line_parse(line, words, error))
        return FALSE;
    if (g_strv_length(*words) > 2)
        return sc_fail(error, SC_ERROR_USAGE, N_("give one LEVELS, and logs with --plays"));

    launch->help = sc_command_line_help(line);
    launch->source.levels = g_strdup((*words)[1]);
    launch->source.played_level = g_strdup(launch->inputs.level);
    sc_inputs_follow_endings(&launch->inputs, line, (const char *const[]){launch->source.levels, NULL});

    /* A study's puzzle is known only once it is open. */
    if (sc_path_is_study(launch->source.levels))
        return sc_command_line_refuse(line, "puzzle", _("does not apply to a study"), error) &&
               sc_level_options_check(launch->inputs.puzzle, &launch->inputs.reading, 0, error);
    return sc_inputs_check_options(&launch->inputs, line, error);
}

static void activate(GtkApplication *application, const Launch *launch) {
    ScWindow *window = sc_window_new(application, &launch->source, &launch->inputs);

    sc_window_remember(window);
    gtk_window_present(GTK_WINDOW(window));
}

static int run(Launch *launch, char **argv) {
    g_auto(GStrv) words = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    if (!parse(launch, &words, &error)) {
        g_printerr("statescape: %s\n", error->message);
        return STATUS_USAGE;
    }

    if (launch->help) {
        g_print("%s", launch->help);
        return EXIT_SUCCESS;
    }
    if (launch->wants_version) {
        g_print("Statescape " SC_VERSION "\n");
        return EXIT_SUCCESS;
    }

    g_autoptr(AdwApplication) application = sc_application_new();
    g_signal_connect(application, "activate", G_CALLBACK(activate), launch);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}

int main(int argc, char **argv) {
    sc_i18n_init();
    g_set_application_name("Statescape");

    Launch launch = {.inputs = sc_inputs_default()};
    const int status = run(&launch, argv);

    sc_source_clear(&launch.source);
    sc_inputs_clear(&launch.inputs);
    g_free(launch.help);
    return status;
}
