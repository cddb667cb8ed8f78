#include "app/application.h"
#include "app/memory.h"
#include "base/error.h"
#include "base/i18n.h"
#include "config.h"

enum { STATUS_USAGE = 2 };

typedef struct {
    ScSource source;
    ScInputs inputs;
    gboolean wants_version;
} Launch;

static gboolean parse(Launch *launch, char ***words, GError **error) {
    const GOptionEntry options[] = {
        {"plays", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &launch->source.plays, N_("Recorded routes; may be repeated"),
         N_("FILE")},
        {"version", 0, 0, G_OPTION_ARG_NONE, &launch->wants_version, N_("Show the version"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[LEVELS | STUDY]");
    g_option_context_set_main_group(context, sc_inputs_option_group(&launch->inputs));
    g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, words, error))
        return FALSE;
    launch->source.levels = g_strdup((*words)[1]);
    launch->source.played_level = g_strdup(launch->inputs.level);
    return g_strv_length(*words) <= 2 || sc_fail(error, SC_ERROR_USAGE, _("give one LEVELS, and logs with --plays"));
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
    return status;
}
