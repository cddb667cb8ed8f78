#include "cli/options/layout.h"
#include "cli/options/picking.h"
#include "graph/files.h"
#include "report/graph-tables.h"

static char *graph_path, *nodes_path, *edges_path;
static char **play_paths;
static ScStructureOptions structure;

static gboolean parse_structure(const char *option, const char *value, gpointer unused, GError **error) {
    g_auto(GStrv) names = g_strsplit(value, ",", -1);
    for (char **name = names; *name; name++) {
        guint index = 0;
        if (!sc_choose(option, g_strstrip(*name), sc_structure_names, &index, error))
            return FALSE;
        structure.wanted[index] = TRUE;
    }
    return TRUE;
}

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &graph_path, N_("Write a graph file"), N_("FILE.graphml|gml|dot")},
    {"nodes", 0, 0, G_OPTION_ARG_FILENAME, &nodes_path, N_("Write a row for each state"), N_("FILE.csv")},
    {"edges", 0, 0, G_OPTION_ARG_FILENAME, &edges_path, N_("Write a row for each move"), N_("FILE.csv")},
    {"plays", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &play_paths,
     N_("Routes that shape the regions, and that a sampled space must hold"), N_("FILE")},
    {"structure", 0, 0, G_OPTION_ARG_CALLBACK, parse_structure, N_("Add any of these columns to the states"),
     "bottleneck,region,betweenness"},
    G_OPTION_ENTRY_NULL,
};

static gboolean save_graph_file(const ScCall *call, const ScGraphRows *rows, ScGraphFormat format, GError **error) {
    g_autoptr(ScTable) nodes = sc_graph_rows_table(rows, SC_GRAPH_NODES, error);
    if (!nodes)
        return FALSE;

    g_autoptr(ScTable) edges = sc_graph_rows_table(rows, sc_graph_file_edges(rows->space), error);
    if (!edges)
        return FALSE;

    sc_table_add_constant(nodes, "level", sc_text(rows->space->level->name));
    return sc_graph_save(nodes, edges, format, graph_path, call->job, error);
}

static gboolean print_nodes(const ScCall *call, const ScGraphRows *rows, GError **error) {
    g_autoptr(ScTable) nodes = sc_graph_rows_table(rows, SC_GRAPH_NODES, error);
    return nodes && sc_call_print(call, nodes, error);
}

static ScLayout *lay_out(const ScCall *call, ScSpace *space, GError **error) {
    const ScSession session = sc_call_session(call, NULL);
    ScView view;
    if (!sc_call_view(call, &session, space, &view, error))
        return NULL;
    return sc_session_lay_out(&session, space, &view, call->job, error);
}

static gboolean writes_only_edges(void) {
    return edges_path && !nodes_path && !graph_path;
}

static gboolean write_space(const ScCall *call, const ScExplored *explored, ScGraphFormat format, GError **error) {
    ScSpace *space = explored->space;
    g_auto(ScGraphRows) rows = {.space = space, .structure = structure};
    if (writes_only_edges())
        return sc_graph_rows_save(&rows, SC_GRAPH_EDGES, edges_path, call->job, error);

    if (!sc_graph_rows_find_structure(&rows, call->job, error))
        return FALSE;

    g_autoptr(ScRegions) regions = NULL;
    if (structure.wanted[SC_STRUCTURE_REGION] && !space->truncated) {
        const ScSession session = sc_call_session(call, NULL);
        regions = sc_session_find_regions(&session, explored, sc_asked_picking.n_regions, call->job, error);
        if (!regions)
            return FALSE;
    }
    rows.regions = regions;

    g_autoptr(ScLayout) layout = lay_out(call, space, error);
    if (!layout)
        return FALSE;
    rows.layout = layout;

    if (!nodes_path && !graph_path)
        return print_nodes(call, &rows, error);
    if (nodes_path && !sc_graph_rows_save(&rows, SC_GRAPH_NODES, nodes_path, call->job, error))
        return FALSE;
    if (edges_path && !sc_graph_rows_save(&rows, SC_GRAPH_EDGES, edges_path, call->job, error))
        return FALSE;
    return !graph_path || save_graph_file(call, &rows, format, error);
}

/* The regions depend on the attempts, and so do a sampled space's ids. These are the attempts that `figure` takes. */
static gboolean explore(const ScCall *call, ScExplored *explored, GError **error) {
    g_autoptr(ScLevelSet) levels = sc_call_all_levels(call, error);
    g_autoptr(ScPlays) plays = NULL;
    if (!levels || !sc_call_any_plays(call, levels, (const char *const *)play_paths, &plays, error))
        return FALSE;

    const ScSession session = sc_call_session(call, plays);
    return sc_call_explore(call, &session, levels, explored, error);
}

static gboolean run(const ScCall *call, GError **error) {
    ScGraphFormat graph_format = SC_GRAPH_GRAPHML;
    if (graph_path && !sc_graph_format_of(graph_path, &graph_format, error))
        return FALSE;

    const gboolean writes_files = graph_path || nodes_path || edges_path;
    if (writes_files &&
        !sc_call_refuse(call, "format", _("is for the table that is printed when no file is named"), error))
        return FALSE;

    if (writes_only_edges() && !sc_call_refuse(call, "structure layout spacing", _("does not bear on --edges"), error))
        return FALSE;

    if (!sc_call_check_region_count(call, structure.wanted[SC_STRUCTURE_REGION], error))
        return FALSE;

    g_auto(ScExplored) explored = {0};
    return explore(call, &explored, error) && write_space(call, &explored, graph_format, error);
}

const ScCommand sc_graph_command = {
    .name = "graph",
    .usage = "LEVELS",
    .summary = N_("Write a level’s states and moves, laid out"),
    .min_arguments = 1,
    .max_arguments = 1,
    .shared_options = SC_LEVEL_OPTIONS SC_SPACE_OPTIONS " keep-going" SC_FORMAT_OPTION,
    .options = {{.entries = options}, SC_LAYOUT_OPTIONS, SC_REGION_COUNT_OPTION},
    .run = run,
};
