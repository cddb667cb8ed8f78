/* Writes the files of a report into the draft of its folder. */
#include "report/report.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "puzzle/design.h"
#include "render/network-panel.h"
#include "report/parallel.h"
#include "report/plot-data.h"
#include "report/preview.h"
#include "report/redraw.h"
#include "report/report-text.h"
#include "report/survey.h"
#include "study/notes.h"
#include "table/write.h"
#include "web/figure.h"

/* A report has a page for each level, so each must be quick to write and light to send. */
enum { MOST_STATES_IN_PAGE = 10000 };

typedef struct {
    const ScAnalysis *analysis;
    const char *folder;
    const ScReportOptions *options;
    GPtrArray *notes; /* May be NULL. */
} Report;

static const char *extension_of(const ScReportOptions *options) {
    if (options->extension)
        return options->extension;

    const char *const *allowed = sc_page_complete(&options->page).preset->extensions;
    return allowed ? allowed[0] : "pdf";
}

static char *path_of(const Report *report, const char *folder, const char *name, const char *extension) {
    g_autofree char *file = g_strjoin(".", name, extension, NULL);
    return g_build_filename(report->folder, folder, file, NULL);
}

ScReportFolder *sc_report_prepare(const char *path, const ScReportOptions *options, GError **error) {
    g_return_val_if_fail(path != NULL && options != NULL, NULL);

    if (!*path) {
        sc_fail(error, SC_ERROR_USAGE, N_("the report’s folder has no name"));
        return NULL;
    }

    g_autofree char *sample = g_strconcat("figure.", extension_of(options), NULL);
    if (!sc_page_can_save(&options->page, sample, error))
        return NULL;

    return sc_report_folder_open(path, error);
}

static gboolean save_preview(const Report *report, const char *name, const ScPage *page, const ScPanel *panels,
                             guint n_panels, GError **error) {
    g_autofree char *path = path_of(report, "previews", name, "png");
    return sc_preview_save(page, panels, n_panels, path, error);
}

static gboolean save_on_page(const Report *report, const char *folder, const char *name, const ScPage *page,
                             const ScPanel *panel, GError **error) {
    g_autofree char *path = path_of(report, folder, name, extension_of(report->options));
    if (!sc_page_save(page, panel, 1, path, error) || !save_preview(report, name, page, panel, 1, error))
        return sc_error_locate(error, name, 0);

    return TRUE;
}

/* A level's figure that is too tall for the page grows past it, so that it does not cost the whole report. */
static gboolean save_scene(const Report *report, const char *folder, const char *name, ScScene *scene, GError **error) {
    g_auto(ScKeptMap) map = {0};
    const ScNetworkPanel network = {.scene = scene, .kept_map = &map};
    const ScPanel panel = sc_network_panel(&network);
    ScPage page = sc_page_widened_for(&report->options->page, &panel);

    ScPreset taller = *sc_page_complete(&page).preset;
    taller.max_height = sc_presets[0].max_height;
    if (!sc_page_fits(&page, &panel, 1, NULL)) {
        page.preset = &taller;
        page.height = 0;
    }

    return save_on_page(report, folder, name, &page, &panel, error);
}

/* `summary` lends its map. */
static gboolean save_page(const Report *report, const char *name, ScScene *network, ScScene *summary, const ScJob *job,
                          GError **error) {
    g_autofree char *path = path_of(report, "interactive", name, "html");
    const ScWebFigureOptions options = {.most_states = MOST_STATES_IN_PAGE,
                                        .map = summary,
                                        .real_ids =
                                            !report->options->pseudonyms && sc_is_named_after_player(network->routes)};

    return sc_web_figure_save(&(ScNetworkPanel){.scene = network}, &options, path, job, error);
}

/* The figures that stand on the level's regions. Each scene lends the next what it has found. */
static gboolean save_maps(const Report *report, const char *name, ScRoutes *routes, ScScene *network, ScLook look,
                          const ScJob *job, GError **error) {
    const ScReportOptions *options = report->options;
    const gboolean has_summary = sc_report_draws(options, SC_REPORT_SUMMARIES);
    const gboolean has_page = sc_report_draws(options, SC_REPORT_INTERACTIVE);
    const gboolean has_strategies = sc_report_draws(options, SC_REPORT_STRATEGIES) &&
                                    sc_report_has_strategies(report->analysis, network->space->level->name);
    if (!has_summary && !has_page && !has_strategies)
        return TRUE;

    const ScSceneSource source = {.space = network->space, .layout = network->layout, .routes = routes};
    look.show = SC_SHOW_SUMMARY;
    look.traps = FALSE;

    g_autofree char *summary_name = g_strconcat(SC_SUMMARY_PREFIX, name, NULL);
    g_autoptr(ScScene) summary = sc_scene_new(&source, &look, network, job, error);
    if (!summary)
        return FALSE;
    if (has_summary && !save_scene(report, "summaries", summary_name, summary, error))
        return FALSE;
    if (has_page && !save_page(report, name, network, summary, job, error))
        return FALSE;
    if (!has_strategies)
        return TRUE;

    look.show = SC_SHOW_STRATEGIES;
    g_autofree char *strategies_name = g_strconcat(SC_STRATEGIES_PREFIX, name, NULL);
    g_autoptr(ScScene) strategies = sc_scene_new(&source, &look, summary, job, error);
    return strategies && save_scene(report, "strategies", strategies_name, strategies, error);
}

static gboolean save_level(guint index, const ScExplored *explored, gconstpointer data, const ScJob *job,
                           GError **error) {
    const Report *report = data;
    const ScSession session = {
        .inputs.seed = report->analysis->options.seed,
        .inputs.playing.pseudonyms = report->options->pseudonyms,
        .study = report->options->study,
    };

    ScView view = sc_view_default(session.inputs.seed);
    view.look.traps = explored->routes && explored->routes->n_routes > 0;
    if (!sc_session_recall_view(&session, explored->space, &view, error))
        return FALSE;

    g_autofree char *name = sc_report_file_name(index, explored->space->level->name);
    g_autoptr(ScScene) network = sc_session_build_scene(&session, explored, &view, job, error);
    if (!network)
        return FALSE;
    if (sc_report_draws(report->options, SC_REPORT_NETWORKS) && !save_scene(report, "networks", name, network, error))
        return FALSE;

    return save_maps(report, name, explored->routes, network, view.look, job, error);
}

static gboolean save_levels(const Report *report, const ScJob *job, GError **error) {
    if (report->options->left_out == SC_REPORT_ALL_DRAWINGS)
        return TRUE;

    const ScAnalysis *analysis = report->analysis;
    const ScSurveyOptions options = {.explore = analysis->options.explore, .visit = save_level, .user_data = report};
    g_auto(ScSurvey) survey = {0};
    return sc_survey(&survey, analysis->levels, analysis->plays, &options, job, error);
}

/* A level that no matrix can hold has none. */
static gboolean save_matrices(const Report *report, GError **error) {
    const ScLevelSet *levels = report->analysis->levels;

    for (guint i = 0; i < levels->levels->len; i++) {
        const ScLevel *level = sc_level_set_get(levels, i);
        g_autofree char *matrix = sc_link_matrix(level, NULL);
        g_autofree char *name = sc_report_file_name(i, level->name);
        g_autofree char *path = path_of(report, "matrices", name, "txt");
        if (matrix && !sc_file_write(path, matrix, strlen(matrix), error))
            return FALSE;
    }

    return TRUE;
}

static gboolean save_table(guint index, gconstpointer data, GError **error) {
    const Report *report = data;
    const ScNamedTable *named = &g_array_index(report->analysis->tables, ScNamedTable, index);
    g_autofree char *csv = path_of(report, "tables", named->name, "csv");
    g_autofree char *latex = path_of(report, "tables", named->name, "tex");

    return sc_table_save(named->table, SC_FORMAT_CSV, csv, error) &&
           sc_table_save(named->table, SC_FORMAT_LATEX, latex, error);
}

static gboolean save_plot(guint index, gconstpointer data, GError **error) {
    const Report *report = data;
    const ScNamedPlot *named = &g_array_index(report->analysis->plots, ScNamedPlot, index);
    if (sc_plot_need(named->plot))
        return TRUE;

    const ScPanel panel = sc_plot_panel(named->plot);
    const ScPage page = sc_page_widened_for(&report->options->page, &panel);
    return save_on_page(report, "figures", named->name, &page, &panel, error);
}

static gboolean save_tables(const Report *report, const ScJob *job, GError **error) {
    return sc_parallel_each(report->analysis->tables->len, save_table, report, _("Writing tables"), job, error);
}

static gboolean save_plots(const Report *report, const ScJob *job, GError **error) {
    return sc_parallel_each(report->analysis->plots->len, save_plot, report, _("Drawing plots"), job, error);
}

static gboolean draw_named_figure(const Report *report, ScRedrawing *redrawing, const char *stored_name,
                                  ScReportFigure *figure, const ScJob *job, GError **error) {
    ScFigurePage stored;
    g_autoptr(GPtrArray) prepared = sc_redraw(redrawing, stored_name, &stored, job, error);
    if (!prepared)
        return FALSE;

    figure->extension = stored.extension;
    g_autofree char *path = path_of(report, "named", figure->name, stored.extension);
    if (!sc_prepared_panels_save(prepared, &stored.page, path, error))
        return FALSE;

    g_autoptr(GArray) panels = sc_prepared_panels_for_page(prepared);
    return save_preview(report, figure->name, &stored.page, (const ScPanel *)panels->data, panels->len, error);
}

/* For the index. Any other cause may name a player, so pseudonyms keep it out. */
static char *describe_failure(const Report *report, const ScRedrawing *redrawing, const GError *cause) {
    if (!report->options->pseudonyms)
        return g_strdup(cause->message);
    if (redrawing->withheld_columns)
        return g_strdup_printf("This figure needs “%s”, which pseudonyms leave out.", redrawing->withheld_columns);

    return g_strdup("This figure cannot be drawn. A report without pseudonyms may say why.");
}

/* This is for the report's maker, who knows the figure by its name and not by its number. */
static void note_failure(const Report *report, const ScRedrawing *redrawing, const char *stored_name,
                         const ScReportFigure *figure) {
    if (!report->options->pseudonyms) {
        sc_note(report->notes, N_("the named figure “%s” is left out: %s"), stored_name, figure->failure);
        return;
    }

    const ScPlays *plays = redrawing->plays;
    const gboolean knows_ids = plays && plays->pseudonyms;
    g_autofree char *name = knows_ids ? sc_pseudonyms_apply(plays->pseudonyms, stored_name) : g_strdup(figure->title);

    if (redrawing->withheld_columns)
        sc_note(report->notes,
                N_("the named figure “%s” needs “%s”, which pseudonyms leave out; if that is safe, add it to "
                   "--keep-columns"),
                name, redrawing->withheld_columns);
    else
        sc_note(report->notes, N_("the named figure “%s” cannot be drawn; “figure --name” says why"), name);
}

/* A figure that the present data no longer give, or that has outgrown its page, is listed with the cause, so that it
 * does not cost the whole report. */
static gboolean save_named_figure(const Report *report, ScRedrawing *redrawing, const char *stored_name,
                                  ScReportFigure *figure, const ScJob *job, GError **error) {
    g_auto(ScEnglish) english = sc_english();
    g_autoptr(GError) cause = NULL;
    if (draw_named_figure(report, redrawing, stored_name, figure, job, &cause))
        return TRUE;

    const gboolean is_fault_of_figure = cause->domain == SC_ERROR && cause->code != SC_ERROR_FAILED;
    if (!is_fault_of_figure) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }

    figure->failure = describe_failure(report, redrawing, cause);
    if (report->notes)
        note_failure(report, redrawing, stored_name, figure);

    return TRUE;
}

static void clear_figure(ScReportFigure *figure) {
    g_free(figure->title);
    g_free(figure->name);
    g_free(figure->failure);
}

/* A figure's name is free text, so under pseudonyms only one such as "Figure 2b" stays. */
static char *shown_title(const Report *report, const char *stored_name, guint index) {
    const gboolean is_plain =
        g_regex_match_simple("^fig(ure|\\.)?[ -]?s?\\d{1,2}[a-z]?$", stored_name, G_REGEX_CASELESS, 0);
    if (!report->options->pseudonyms || is_plain)
        return g_strdup(stored_name);

    return g_strdup_printf("Named figure %u", index + 1);
}

/* Appends an ScReportFigure for each. */
static gboolean save_named_figures(const Report *report, GArray *figures, const ScJob *job, GError **error) {
    const ScReportOptions *options = report->options;
    if (!options->study)
        return TRUE;

    g_auto(GStrv) names = sc_study_figure_names(options->study, error);
    if (!names)
        return FALSE;

    g_auto(ScRedrawing) redrawing = {
        .study = options->study,
        .pseudonyms = options->pseudonyms,
        .kept_columns = options->kept_columns,
    };
    for (guint i = 0; names[i]; i++) {
        char *title = shown_title(report, names[i], i);
        g_autofree char *numbered = sc_report_file_name(i, title);
        const ScReportFigure figure = {.title = title, .name = g_strconcat("figure-", numbered, NULL)};
        g_array_append_val(figures, figure);

        if (!save_named_figure(report, &redrawing, names[i], &g_array_index(figures, ScReportFigure, i), job, error))
            return FALSE;
    }

    return TRUE;
}

/* A note may name players, so it is left out under pseudonyms. */
static char *read_study_note(const ScReportOptions *options, GError **error) {
    if (!options->study || options->pseudonyms)
        return g_strdup("");

    return sc_study_note(options->study, NULL, error);
}

static gboolean save_text(const Report *report, const char *name, const char *extension, const char *text,
                          GError **error) {
    g_autofree char *path = path_of(report, "", name, extension);
    return sc_file_write(path, text, strlen(text), error);
}

static gboolean save_texts(const Report *report, const GArray *named_figures, GError **error) {
    const ScReportOptions *options = report->options;
    g_autofree char *note = read_study_note(options, error);
    if (!note)
        return FALSE;

    g_auto(ScEnglish) english = sc_english();
    g_autofree char *methods = sc_report_methods(report->analysis);
    g_autofree char *index = sc_report_index(report->analysis, options, extension_of(options), named_figures, note);

    return save_text(report, "methods", "txt", methods, error) && save_text(report, "index", "html", index, error);
}

/* Spares the drawing of a report that could not take its place. */
static gboolean has_room_for_tables(const ScReportFolder *folder, const GArray *tables, GError **error) {
    for (guint i = 0; i < tables->len; i++) {
        const char *name = g_array_index(tables, ScNamedTable, i).name;
        g_autofree char *csv = g_strdup_printf("tables/%s.csv", name);
        g_autofree char *latex = g_strdup_printf("tables/%s.tex", name);
        if (!sc_report_folder_has_room(folder, csv, error) || !sc_report_folder_has_room(folder, latex, error))
            return FALSE;
    }

    return TRUE;
}

static gboolean save_files(const Report *report, const ScJob *job, GError **error) {
    g_autoptr(GArray) named_figures = g_array_new(FALSE, FALSE, sizeof(ScReportFigure));
    g_array_set_clear_func(named_figures, (GDestroyNotify)clear_figure);

    return save_tables(report, job, error) && save_matrices(report, error) && save_plots(report, job, error) &&
           save_levels(report, job, error) && save_named_figures(report, named_figures, job, error) &&
           save_texts(report, named_figures, error);
}

gboolean sc_report_write(const ScAnalysis *analysis, ScReportFolder *folder, const ScReportOptions *options,
                         GPtrArray *notes, const ScJob *job, GError **error) {
    g_return_val_if_fail(analysis != NULL && folder != NULL && options != NULL, FALSE);

    if (!has_room_for_tables(folder, analysis->tables, error))
        return FALSE;

    /* The files and the index have a plot that is too tall for the page in several parts. */
    g_autoptr(GArray) plots = sc_plots_split_for_page(analysis->plots, &options->page);
    ScAnalysis paged = *analysis;
    paged.plots = plots;

    const Report report = {
        .analysis = &paged,
        .folder = sc_report_folder_draft(folder),
        .options = options,
        .notes = notes,
    };
    if (!save_files(&report, job, error))
        return FALSE;

    return sc_job_continue(job, _("Replacing the earlier report"), -1, error) && sc_report_folder_commit(folder, error);
}
