#include "cli/tools.h"

#include "cli/options/page.h"
#include "models/model.h"

typedef struct {
    ScCommand command;
    const ScTool *tool;
} ToolCommand;

static char *output, *table_name, *plot_name;
static ScSettings settings;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Also save its figure"), N_("FILE")},
    {"table", 0, 0, G_OPTION_ARG_STRING, &table_name, N_("Print another of its tables"), N_("NAME")},
    {"plot", 0, 0, G_OPTION_ARG_STRING, &plot_name, N_("Save another of its plots"), N_("NAME")},
    G_OPTION_ENTRY_NULL,
};

/* Tools that share an option's name share its meaning. */
static gboolean set_setting(const char *option, const char *value, gpointer unused, GError **error) {
    for (const ScCommand *const *command = sc_tool_commands(); *command; command++) {
        const ScTool *tool = ((const ToolCommand *)*command)->tool;
        const ScSetting *setting = sc_setting_find(tool->settings, option + strlen("--"));
        if (setting)
            return sc_settings_set(&settings, setting, value, error);
    }

    g_return_val_if_reached(FALSE);
}

static gboolean print_table(const ScCall *call, const ScFindings *findings, GError **error) {
    g_autofree const char **names = g_new0(const char *, findings->tables->len + 1);
    for (guint i = 0; i < findings->tables->len; i++)
        names[i] = g_array_index(findings->tables, ScNamedTable, i).name;

    guint index = 0;
    if (table_name && !sc_choose("--table", table_name, names, &index, error))
        return FALSE;
    return sc_call_print(call, g_array_index(findings->tables, ScNamedTable, index).table, error);
}

static gboolean choose_plot(const ScFindings *findings, guint *index, GError **error) {
    g_autofree const char **names = g_new0(const char *, findings->plots->len + 1);
    for (guint i = 0; i < findings->plots->len; i++)
        names[i] = g_array_index(findings->plots, ScNamedPlot, i).name;

    return !plot_name || sc_choose("--plot", plot_name, names, index, error);
}

static gboolean save_figure(const ScFindings *findings, const ScPage *page, GError **error) {
    if (plot_name && findings->plots->len == 0)
        return sc_fail(error, SC_ERROR_USAGE, N_("--plot: this command has no plots"));
    if (findings->drawing.data)
        return sc_page_save(page, &findings->drawing, 1, output, error);
    if (findings->plots->len == 0)
        return sc_fail(error, SC_ERROR_USAGE, N_("there is no figure to save; a figure shows one level"));

    guint index = 0;
    if (!choose_plot(findings, &index, error))
        return FALSE;

    const ScPlot *plot = g_array_index(findings->plots, ScNamedPlot, index).plot;
    if (sc_plot_need(plot))
        return sc_fail_around(error, SC_ERROR_INPUT, sc_plot_need(plot), "%s", SC_INNER);

    const ScPanel panel = sc_plot_panel(plot);
    return sc_page_save(page, &panel, 1, output, error);
}

/* The page is left as it is if no figure is asked for. */
static gboolean read_page(const ScCall *call, ScPage *page, GError **error) {
    if (!output)
        return sc_call_refuse(call, "plot " SC_PAGE_OPTION_NAMES, _("needs a figure; name its file with -o"), error);
    if (!sc_call_refuse(call, "background", _("is only for networks"), error))
        return FALSE;
    return sc_page_from_options(page, error) && sc_page_can_save(page, output, error);
}

/* Reads as much as the tool takes. */
static gboolean read_data(const ScCall *call, const ScTool *tool, ScLevelSet **levels, ScPlays **plays,
                          GError **error) {
    if (tool->needs == SC_TAKES_NOTHING)
        return TRUE;

    if (tool->needs == SC_TAKES_PLAYS)
        *levels = sc_call_levels_and_plays(call, plays, error);
    else
        *levels = sc_call_levels(call, error);
    if (!*levels)
        return FALSE;

    const ScPuzzle *puzzle = call->command->puzzle;
    if (sc_level_set_get(*levels, 0)->puzzle != puzzle)
        return sc_fail(error, SC_ERROR_INPUT, N_("%s is for %s levels"), tool->name, puzzle->name);
    if (tool->needs == SC_TAKES_PLAYS && !*plays)
        return sc_fail(error, SC_ERROR_USAGE, N_("%s needs recorded plays"), tool->name);
    return TRUE;
}

static gboolean run(const ScCall *call, GError **error) {
    const ScTool *tool = ((const ToolCommand *)call->command)->tool;
    ScPage page = {0};
    g_autoptr(ScLevelSet) levels = NULL;
    g_autoptr(ScPlays) plays = NULL;
    if (!read_page(call, &page, error) || !read_data(call, tool, &levels, &plays, error))
        return FALSE;

    ScToolInput input = {
        .levels = levels,
        .plays = plays,
        .reading = call->inputs.reading,
        .playing = call->inputs.playing,
        .settings = settings,
        .job = call->job,
    };
    if (tool->needs == SC_TAKES_TABLE)
        input.path = call->arguments[1];

    g_auto(ScFindings) findings = sc_findings_new();
    const gboolean done = tool->run(&input, &findings, error);
    sc_warn_all(findings.notes);
    if (!done)
        return FALSE;

    if (output && !save_figure(&findings, &page, error))
        return FALSE;
    return print_table(call, &findings, error);
}

static const char *shared_options_of(const ScTool *tool, const ScPuzzle *puzzle) {
    static const char *const by_needs[] = {
        [SC_TAKES_NOTHING] = "",
        [SC_TAKES_LEVELS] = " level pseudonyms" SC_TEXT_OPTIONS,
        [SC_TAKES_PLAYS] = " level" SC_RECIPE_OPTIONS SC_TEXT_OPTIONS SC_LOG_OPTIONS,
        [SC_TAKES_TABLE] = " level time-unit keep-going pseudonyms" SC_TEXT_OPTIONS,
    };
    g_autofree char *names = g_strconcat(puzzle->name, " puzzle" SC_FORMAT_OPTION, by_needs[tool->needs], NULL);
    return g_intern_string(names);
}

static ScCommand *command_of(const ScTool *tool, const ScPuzzle *puzzle) {
    static const guint least[] = {[SC_TAKES_LEVELS] = 1, [SC_TAKES_PLAYS] = 1, [SC_TAKES_TABLE] = 2};
    GArray *own = g_array_new(TRUE, FALSE, sizeof(GOptionEntry));
    for (const ScSetting *setting = tool->settings; setting && setting->name; setting++) {
        const GOptionEntry entry = sc_setting_option(setting, set_setting);
        g_array_append_val(own, entry);
    }

    const ScCommand command = {
        .name = tool->name,
        .usage = tool->usage,
        .summary = tool->summary,
        .min_arguments = least[tool->needs],
        .max_arguments = tool->needs == SC_TAKES_PLAYS ? G_MAXUINT : least[tool->needs],
        .shared_options = shared_options_of(tool, puzzle),
        .options = {{.entries = options}, {.entries = (GOptionEntry *)g_array_free(own, FALSE)}, SC_PAGE_OPTIONS},
        .run = run,
        .puzzle = puzzle,
    };
    return g_memdup2(&(ToolCommand){.command = command, .tool = tool}, sizeof(ToolCommand));
}

const ScCommand *const *sc_tool_commands(void) {
    static GPtrArray *commands;
    if (!commands) {
        commands = g_ptr_array_new_null_terminated(1, NULL, TRUE);
        for (const ScModel *const *model = sc_models; *model; model++)
            for (const ScTool *const *tool = (*model)->tools; *tool; tool++)
                g_ptr_array_add(commands, command_of(*tool, (*model)->puzzle));
    }
    return (const ScCommand *const *)commands->pdata;
}
