#include "cli/layout-options.h"
#include "cli/look-options.h"
#include "cli/page-options.h"
#include "route/simulate.h"

enum { MOST_PANELS = 12 };

static char *output;
static char **play_paths, **panel_names;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The figure: pdf, svg, eps, png or tiff"), N_("FILE")},
    {"plays", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &play_paths, N_("Recorded routes; may be repeated"), N_("FILE")},
    {"panel", 0, 0, G_OPTION_ARG_STRING_ARRAY, &panel_names, N_("A level for the next panel; may be repeated"),
     N_("NAME")},
    G_OPTION_ENTRY_NULL,
};

static ScScene *new_scene(const ScCall *call, ScLevelSet *levels, ScPlays *recorded, GError **error) {
    g_autoptr(ScSpace) explored = sc_call_space(call, levels, error);
    if (!explored)
        return NULL;
    g_autoptr(ScPlays) examples =
        !recorded && levels->built_in ? sc_plays_simulate_examples(explored, call->inputs.seed) : NULL;
    g_autoptr(ScSpace) space = sc_space_with_plays(explored, recorded ? recorded : examples, call->job, error);
    if (!space)
        return NULL;
    g_autoptr(ScRoutes) routes = recorded || examples ? sc_routes_new(space, recorded ? recorded : examples) : NULL;
    if (recorded && routes->n_routes == 0)
        sc_warn(_("%s: the log has no attempt at this level"), space->level->name);
    ScLook look;
    if (!sc_look_from_options(&look, space, routes, error))
        return NULL;
    if (look.bottlenecks && !sc_space_is_whole(space))
        sc_warn(_("%s: bottlenecks are unknown in a truncated space or a sample"), space->level->name);
    look.seed = call->inputs.seed;
    g_autoptr(ScLayout) layout = sc_call_layout(call, space, error);
    return layout ? sc_scene_new(space, layout, routes, &look, NULL, call->job, error) : NULL;
}

static gboolean save(const ScCall *call, const ScPage *page, ScLevelSet *levels, ScPlays *plays, GError **error) {
    const guint count = panel_names ? g_strv_length(panel_names) : 1;
    g_autoptr(GPtrArray) scenes = g_ptr_array_new_with_free_func((GDestroyNotify)sc_scene_unref);
    ScFigure figures[MOST_PANELS];
    ScPanel panels[MOST_PANELS];
    if (count > MOST_PANELS)
        return sc_fail(error, SC_ERROR_USAGE, _("a figure takes at most %d panels"), MOST_PANELS);
    for (guint i = 0; i < count; i++) {
        ScCall one = *call;
        one.inputs.level = panel_names ? panel_names[i] : call->inputs.level;
        figures[i] = sc_figure_from_options();
        figures[i].scene = new_scene(&one, levels, plays, error);
        if (!figures[i].scene)
            return FALSE;
        g_ptr_array_add(scenes, figures[i].scene);
        panels[i] = sc_figure_panel(&figures[i]);
    }
    return sc_page_save(page, panels, count, output, error);
}

static gboolean run(const ScCall *call, GError **error) {
    ScPage page;
    if (!output)
        return sc_fail(error, SC_ERROR_USAGE, _("name the figure’s file with -o"));
    if (panel_names && call->inputs.level)
        return sc_fail(error, SC_ERROR_USAGE, _("give either --level or --panel"));
    if (!sc_page_from_options(&page, error) || !sc_page_can_save(&page, output, error))
        return FALSE;
    g_autoptr(ScLevelSet) levels = sc_call_all_levels(call, error);
    g_autoptr(ScPlays) plays =
        levels && play_paths ? sc_call_plays(call, levels, (const char *const *)play_paths, error) : NULL;
    return levels && (plays || !play_paths) && save(call, &page, levels, plays, error);
}

const ScCommand sc_figure_command = {
    "figure",
    "LEVELS -o FILE",
    N_("Draw a level’s network, with routes"),
    1,
    1,
    {options, sc_look_options, sc_layout_options, sc_page_options},
    run,
};
