#include "report/report.h"
#include "cli/analysis/commands.h"
#include "cli/page-options.h"

static char *folder, *class_column, *extension;
static gboolean without_networks;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, N_("The report’s folder"), N_("FOLDER")},
    {"class", 0, 0, G_OPTION_ARG_STRING, &class_column, N_("The column or measure that gives each level’s class"),
     N_("COLUMN")},
    {"figures", 0, 0, G_OPTION_ARG_STRING, &extension, N_("The kind of figure files (pdf)"), "pdf|svg|eps|png|tiff"},
    {"no-networks", 0, 0, G_OPTION_ARG_NONE, &without_networks, N_("Leave out the figure of each level"), NULL},
    G_OPTION_ENTRY_NULL,
};

static void warn_of_missing_plots(const ScAnalysis *analysis) {
    g_autoptr(GPtrArray) needs = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < analysis->plots->len; i++) {
        const char *need = sc_plot_need(g_array_index(analysis->plots, ScNamedPlot, i).plot);
        if (need)
            sc_note(needs, _("left out, as the index shows: “%s”"), need);
    }
    sc_warn_all(needs);
}

static gboolean run(const ScCall *call, GError **error) {
    ScReportOptions report = {.extension = extension,
                              .without_networks = without_networks,
                              .study = call->study,
                              .pseudonyms = call->inputs.playing.pseudonyms};
    if (!folder)
        return sc_fail(error, SC_ERROR_USAGE, _("name the report’s folder with -o"));
    if (!sc_page_from_options(&report.page, error))
        return FALSE;
    g_autoptr(ScPlays) plays = NULL;
    g_autoptr(ScLevelSet) levels = sc_call_levels_and_plays(call, &plays, error);
    if (!levels || !sc_report_prepare(folder, &report, error))
        return FALSE;
    const ScAnalysisOptions wishes = {call->inputs.explore, call->inputs.seed, class_column, sc_order_from_options(),
                                      sc_bias_from_options()};
    g_autoptr(ScAnalysis) analysis = sc_analysis_new(levels, plays, &wishes, call->job, error);
    if (!analysis)
        return FALSE;
    sc_warn_all(analysis->notes);
    warn_of_missing_plots(analysis);
    return sc_report_write(analysis, folder, &report, call->job, error);
}

const ScCommand sc_report_command = {
    "report",
    "LEVELS [PLAYS…] -o FOLDER",
    N_("Write all tables and figures, with an index and a methods text"),
    1,
    G_MAXUINT,
    {options, sc_order_options, sc_bias_options, sc_page_options},
    run,
};
