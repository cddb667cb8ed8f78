#include "web/figure.h"
#include "cli/options/film.h"
#include "cli/options/keep.h"
#include "cli/options/layout.h"
#include "cli/options/look.h"
#include "cli/options/model.h"
#include "cli/options/page.h"
#include "report/redraw.h"

enum { MOST_PANELS = 12 };

static char *output, *stored_name;
static gboolean real_ids;
static char **play_paths, **panel_names;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The figure: pdf, svg, eps, png, tiff, html or mp4"),
     N_("FILE")},
    {"plays", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &play_paths, N_("Recorded routes; may be repeated"), N_("FILE")},
    {"panel", 0, 0, G_OPTION_ARG_STRING_ARRAY, &panel_names, N_("A level for the next panel; may be repeated"),
     N_("NAME")},
    {"name", 0, 0, G_OPTION_ARG_STRING, &stored_name, N_("Draw a study’s named figure, as it was set up"), N_("NAME")},
    {"real-ids", 0, 0, G_OPTION_ARG_NONE, &real_ids, N_("Show the players’ ids in an html figure"), NULL},
    G_OPTION_ENTRY_NULL,
};

static void warn_of_gaps(const ScSession *session, const ScExplored *explored, const ScLook *look) {
    const char *level = explored->space->level->name;
    if (session->inputs.predicted && explored->routes->n_routes == 0)
        sc_warn(_("%s: nothing is predicted, since that needs a whole space with a solution"), level);
    else if (session->plays && explored->routes->n_routes == 0)
        sc_warn(_("%s: the log has no attempt at this level"), level);
    if (look->bottlenecks && !sc_space_is_whole(explored->space))
        sc_warn(_("%s: bottlenecks are unknown in a truncated space or a sample"), level);
    if (look->traps && explored->space->truncated)
        sc_warn(_("%s: traps are unknown where a truncated space lacks the distances"), level);
    if (sc_look_needs_strategies(look) && !look->filter.strategy && !sc_space_is_whole(explored->space))
        sc_warn(_("%s: strategies are unknown in a truncated space or a sample"), level);
}

static ScPreparedPanel *new_panel(const ScCall *call, const ScSession *session, ScLevelSet *levels, GError **error) {
    g_auto(ScExplored) explored = {0};
    if (!sc_call_explore(call, session, levels, &explored, error))
        return NULL;

    ScView view;
    if (!sc_call_view(call, session, explored.space, &view, error) ||
        !sc_look_from_options(&view.look, explored.space, explored.routes, session->values, error))
        return NULL;

    if (session->plays && session->plays->pseudonyms)
        sc_look_hide_ids(&view.look, session->plays->pseudonyms);
    warn_of_gaps(session, &explored, &view.look);

    g_autoptr(ScScene) scene = sc_session_build_scene(session, &explored, &view, call->job, error);
    if (!scene)
        return NULL;

    ScNetworkPanel network = sc_network_panel_from_options();
    network.scene = scene;
    const ScLayoutOptions laid_out_as = sc_session_layout_options(session, &view);
    return sc_prepared_panel_of_network(&network, &laid_out_as, &session->inputs);
}

static gboolean find_model(const ScCall *call, const ScLevelSet *levels, const ScValues *values, ScChoiceModel *model,
                           GError **error) {
    const ScLevel *first = sc_level_set_get(levels, 0);
    if (!sc_call_refuse(call, "simulated", _("cannot be mixed with --predicted"), error))
        return FALSE;
    if (!sc_model_from_options(model, first->puzzle, values, error))
        return FALSE;

    sc_warn_of_model(model, first);
    return TRUE;
}

static GPtrArray *new_panels(const ScCall *call, GError **error) {
    g_autoptr(ScLevelSet) levels = sc_call_all_levels(call, error);
    g_autoptr(ScPlays) plays = NULL;
    g_autoptr(GPtrArray) panels = sc_prepared_panels_new();
    if (!levels || !sc_call_any_plays(call, levels, (const char *const *)play_paths, &plays, error))
        return NULL;
    if (plays && !sc_call_refuse(call, "simulated", _("cannot be mixed with recorded attempts"), error))
        return NULL;
    if (play_paths && !sc_call_refuse(call, "predicted", _("cannot be mixed with recorded attempts"), error))
        return NULL;
    if (!call->inputs.predicted && !sc_call_refuse(call, "model", _("needs --predicted"), error))
        return NULL;
    if (!plays && !call->inputs.simulated && !call->inputs.predicted &&
        !sc_call_refuse(call, "flow", _("needs routes"), error))
        return NULL;

    g_autoptr(ScValues) values = NULL;
    if (!sc_call_values(call, &values, error))
        return NULL;

    ScChoiceModel model;
    if (call->inputs.predicted && !find_model(call, levels, values, &model, error))
        return NULL;

    const gboolean model_uses_values = call->inputs.predicted && sc_check_values_are_used(&model.terms, NULL);
    if (values && !model_uses_values && !sc_look_check_values(values, error))
        return NULL;

    const guint n_panels = panel_names ? g_strv_length(panel_names) : 1;
    for (guint i = 0; i < n_panels; i++) {
        ScSession session = sc_call_session(call, plays);
        session.values = values;
        session.model = call->inputs.predicted ? &model : NULL;
        if (panel_names)
            session.inputs.level = panel_names[i];

        ScPreparedPanel *prepared = new_panel(call, &session, levels, error);
        if (!prepared)
            return NULL;
        g_ptr_array_add(panels, prepared);
    }
    return g_steal_pointer(&panels);
}

static gboolean deliver(const ScCall *call, const ScPage *page, const GPtrArray *panels, GError **error) {
    if (!sc_is_web_figure(output))
        return sc_call_deliver(call, page, panels, output, error);

    return sc_web_figure_save_panels(panels, real_ids, output, call->job, error);
}

static gboolean redraw(const ScCall *call, GError **error) {
    if (!call->study)
        return sc_fail(error, SC_ERROR_USAGE, N_("--name needs a study"));
    if (!sc_command_line_allow_only(call->line, "name output keep pseudonyms keep-columns real-ids threads",
                                    _("cannot change a named figure; set it up again, and --keep it"), error))
        return FALSE;

    g_auto(ScRedrawing) redrawing = {
        .study = call->study,
        .pseudonyms = call->inputs.playing.pseudonyms,
        .kept_columns = call->inputs.playing.kept_columns,
    };
    ScFigurePage stored;
    g_autoptr(GPtrArray) panels = sc_redraw(&redrawing, stored_name, &stored, call->job, error);
    return panels && deliver(call, &stored.page, panels, error);
}

/* A named figure is drawn again from the study's attempts, so it can show no others. */
static gboolean check_routes_can_be_kept(const ScCall *call, GError **error) {
    if (call->inputs.predicted)
        return sc_call_refuse(call, "keep", _("cannot keep predicted routes, only the study’s own"), error);
    if (call->inputs.simulated)
        return sc_call_refuse(call, "keep", _("cannot keep simulated routes, only the study’s own"), error);
    if (play_paths)
        return sc_call_refuse(call, "keep", _("cannot keep the routes of --plays; “import” them first"), error);

    return TRUE;
}

static gboolean film(const ScCall *call, GError **error) {
    if (!sc_look_check_options(call, error))
        return FALSE;

    g_autoptr(GPtrArray) panels = new_panels(call, error);
    return panels && sc_call_film(call, &((const ScPreparedPanel *)panels->pdata[0])->network, output, error);
}

/* The logs are read under pseudonyms, so that their facts are sifted too. */
static gboolean save_web_figure(const ScCall *call, GError **error) {
    if (!sc_call_refuse(call, "panel keep " SC_PAGE_OPTION_NAMES, _("does not bear on an html figure"), error))
        return FALSE;
    if (real_ids && !sc_call_refuse(call, "pseudonyms", _("contradicts --real-ids"), error))
        return FALSE;

    ScCall safe = *call;
    safe.inputs.playing.pseudonyms = !real_ids;
    if (stored_name)
        return redraw(&safe, error);
    if (!sc_look_check_options(&safe, error))
        return FALSE;

    g_autoptr(GPtrArray) panels = new_panels(&safe, error);
    return panels && deliver(&safe, NULL, panels, error);
}

static gboolean run(const ScCall *call, GError **error) {
    if (!sc_call_check_film(call, output, error))
        return FALSE;
    if (sc_is_web_figure(output))
        return save_web_figure(call, error);
    if (!sc_call_refuse(call, "real-ids", _("needs -o FILE.html"), error))
        return FALSE;
    if (sc_is_film_path(output))
        return film(call, error);

    if (panel_names && call->inputs.level)
        return sc_fail(error, SC_ERROR_USAGE, N_("give either --level or --panel"));
    if (panel_names && g_strv_length(panel_names) > MOST_PANELS)
        return sc_fail(error, SC_ERROR_USAGE, N_("a figure takes at most %d panels"), MOST_PANELS);

    ScPage page;
    if (!sc_page_from_options(&page, error) || !sc_call_can_deliver(call, &page, output, error))
        return FALSE;
    if (stored_name)
        return redraw(call, error);
    if (!check_routes_can_be_kept(call, error) || !sc_look_check_options(call, error))
        return FALSE;

    g_autoptr(GPtrArray) panels = new_panels(call, error);
    return panels && sc_call_deliver(call, &page, panels, output, error);
}

const ScCommand sc_figure_command = {
    .name = "figure",
    .usage = "LEVELS -o FILE",
    .summary = N_("Draw a level’s network or map, with routes"),
    .min_arguments = 1,
    .max_arguments = 1,
    .shared_options = SC_LEVEL_OPTIONS SC_SPACE_OPTIONS SC_LOG_OPTIONS " simulated predicted",
    .options = {{.entries = options},
                {.entries = sc_keep_options},
                {.entries = sc_values_options},
                {.entries = sc_model_options},
                SC_LOOK_OPTIONS,
                SC_LAYOUT_OPTIONS,
                SC_PAGE_OPTIONS,
                SC_FILM_OPTIONS},
    .run = run,
};
