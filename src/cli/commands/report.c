#include "report/report.h"

#include <signal.h>

#include "cli/command.h"
#include "cli/options/bias.h"
#include "cli/options/class-order.h"
#include "cli/options/model.h"
#include "cli/options/page.h"

static char *folder, *class_column, *extension, *left_out;
static gboolean without_networks, without_choices;
static volatile sig_atomic_t caught_signal;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, N_("The report’s folder"), N_("FOLDER")},
    {"class", 0, 0, G_OPTION_ARG_STRING, &class_column, N_("The column or measure that gives each level’s class"),
     N_("COLUMN")},
    {"figures", 0, 0, G_OPTION_ARG_STRING, &extension, N_("The kind of figure files (pdf)"), "pdf|svg|eps|png|tiff"},
    {"no-networks", 0, 0, G_OPTION_ARG_NONE, &without_networks, N_("Leave out the figure of each level"), NULL},
    {"without", 0, 0, G_OPTION_ARG_STRING, &left_out,
     N_("Leave out any of networks, summaries, strategies, interactive and choices"), N_("PART,…")},
    G_OPTION_ENTRY_NULL,
};

static void warn_of_missing_plots(const ScAnalysis *analysis) {
    g_autoptr(GPtrArray) needs = sc_notes_new();
    for (guint i = 0; i < analysis->plots->len; i++) {
        const ScNote *need = sc_plot_need(g_array_index(analysis->plots, ScNamedPlot, i).plot);
        if (need)
            sc_note_around(needs, need, N_("left out, as the index shows: “%s”"), SC_INNER);
    }
    sc_warn_all(needs);
}

static gboolean write_report(const ScCall *call, ScLevelSet *levels, ScPlays *plays, const ScReportOptions *report,
                             GError **error) {
    g_autoptr(ScReportFolder) destination = sc_report_prepare(folder, report, error);
    if (!destination)
        return FALSE;

    g_autoptr(ScValues) values = NULL;
    if (!plays && !sc_call_refuse(call, "terms values", _("needs recorded plays"), error))
        return FALSE;
    if (!sc_call_values(call, &values, error))
        return FALSE;

    const ScAnalysisOptions analysing = {
        .explore = call->inputs.explore,
        .seed = call->inputs.seed,
        .class_column = class_column,
        .class_order = sc_class_order_from_options(),
        .bias = sc_bias_from_options(),
        .study = call->study,
        .terms = sc_terms_from_options(),
        .values = values,
        .without_choices = without_choices,
    };
    g_autoptr(ScAnalysis) analysis = sc_analysis_new(levels, plays, &analysing, call->job, error);
    if (!analysis)
        return FALSE;

    sc_warn_all(analysis->notes);
    warn_of_missing_plots(analysis);

    g_autoptr(GPtrArray) notes = sc_notes_new();
    if (!sc_report_write(analysis, destination, report, notes, call->job, error))
        return FALSE;

    sc_warn_all(notes);
    return TRUE;
}

static void catch_signal(int number) {
    caught_signal = number;
}

static void stop_after_signal(const char *stage, double fraction, gpointer job) {
    if (caught_signal)
        g_cancellable_cancel(((const ScJob *)job)->cancellable);
    else
        sc_job_continue(job, stage, fraction, NULL);
}

/* A signal ends the program only once the draft is removed, and never while files move. A second one does not wait. */
static gboolean write_until_signal(const ScCall *call, ScLevelSet *levels, ScPlays *plays,
                                   const ScReportOptions *report, GError **error) {
    const struct sigaction action = {.sa_handler = catch_signal, .sa_flags = SA_RESTART | SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);

    g_autoptr(GCancellable) stop = g_cancellable_new();
    ScJob shown = {.cancellable = stop, .progress = call->job->progress, .user_data = call->job->user_data};
    ScCall stoppable = *call;
    stoppable.job = &(ScJob){.cancellable = stop, .progress = stop_after_signal, .user_data = &shown};

    const gboolean is_written = write_report(&stoppable, levels, plays, report, error);
    if (caught_signal)
        raise(caught_signal);

    return is_written;
}

static gboolean leave_out_parts(const ScCall *call, ScReportOptions *report, GError **error) {
    static const char *const parts[] = {
        [SC_REPORT_NETWORKS] = "networks",     [SC_REPORT_SUMMARIES] = "summaries",
        [SC_REPORT_STRATEGIES] = "strategies", [SC_REPORT_INTERACTIVE] = "interactive",
        [SC_N_REPORT_DRAWINGS] = "choices",    NULL,
    };

    g_auto(GStrv) names = g_strsplit(left_out ? left_out : "", ",", -1);
    for (char **name = names; *name; name++) {
        guint part = 0;
        if (!sc_choose("--without", g_strstrip(*name), parts, &part, error))
            return FALSE;

        if (part < SC_N_REPORT_DRAWINGS)
            report->left_out |= 1U << part;
        else
            without_choices = TRUE;
    }

    return !without_choices || sc_call_refuse(call, "terms values", _("needs the model of choice"), error);
}

static gboolean run(const ScCall *call, GError **error) {
    ScReportOptions report = {
        .extension = extension,
        .left_out = without_networks ? SC_REPORT_ALL_DRAWINGS : 0,
        .study = call->study,
        .pseudonyms = call->inputs.playing.pseudonyms,
        .kept_columns = call->inputs.playing.kept_columns,
    };
    if (!folder)
        return sc_fail(error, SC_ERROR_USAGE, N_("name the report’s folder with -o"));
    if (!sc_page_from_options(&report.page, error) || !leave_out_parts(call, &report, error))
        return FALSE;

    g_autoptr(ScPlays) plays = NULL;
    g_autoptr(ScLevelSet) levels = sc_call_levels_and_plays(call, &plays, error);
    return levels && write_until_signal(call, levels, plays, &report, error);
}

const ScCommand sc_report_command = {
    .name = "report",
    .usage = "LEVELS [PLAYS…] -o FOLDER",
    .summary = N_("Write all tables and figures, with an index and a methods text"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .shared_options = SC_LEVEL_OPTIONS SC_SPACE_OPTIONS SC_LOG_OPTIONS,
    .options = {{.entries = options},
                {.entries = sc_class_order_options},
                {.entries = sc_bias_options},
                {.entries = sc_terms_options},
                {.entries = sc_values_options},
                SC_PAGE_OPTIONS},
    .run = run,
};
