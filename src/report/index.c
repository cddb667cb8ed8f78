/* The page index.html, from which a reader reaches every file of a report. */
#include "base/error.h"
#include "puzzle/design.h"
#include "report/report-text.h"
#include "table/query.h"

enum { ROWS_SHOWN = 8, LONGEST_FILE_NAME = 48 };

static const char style[] =
    "body{font:15px/1.5 sans-serif;max-width:62em;margin:2em auto;padding:0 1em;color:#1c1c22}"
    "h2{margin-top:2em;border-bottom:1px solid #ddd}h3{margin-bottom:.3em}"
    "img{max-width:100%}.need{color:#5c5f66}.methods{white-space:pre-wrap}"
    ".rows{overflow-x:auto}table{border-collapse:collapse;font-size:13px}"
    "td,th{padding:.15em .6em;text-align:right;white-space:nowrap;border-bottom:1px solid #eee}"
    ".networks{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(26em,100%),1fr));gap:1em}";

/* Escapes every argument. */
static G_GNUC_PRINTF(2, 3) void append_html(GString *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *html = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);

    g_string_append(out, html);
}

char *sc_report_file_name(guint index, const char *title) {
    g_return_val_if_fail(title != NULL, NULL);

    g_autofree char *name = g_strndup(title, LONGEST_FILE_NAME);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');

    return g_strdup_printf("%03u-%s", index + 1, name);
}

static void append_rows(GString *out, const ScTable *table) {
    g_string_append(out, "<div class=\"rows\"><table>\n<tr>");
    for (guint column = 0; column < sc_table_n_columns(table); column++)
        append_html(out, "<th>%s</th>", sc_table_column(table, column).name);

    for (guint row = 0; row < MIN(sc_table_n_rows(table), ROWS_SHOWN); row++) {
        g_string_append(out, "</tr>\n<tr>");
        for (guint column = 0; column < sc_table_n_columns(table); column++) {
            g_autofree char *label = sc_value_label(sc_table_get(table, row, column));
            append_html(out, "<td>%s</td>", label);
        }
    }

    g_string_append(out, "</tr>\n</table></div>\n");
}

static void append_table(GString *out, const ScNamedTable *named) {
    const guint n_rows = sc_table_n_rows(named->table);
    g_autofree char *count = g_strdup_printf("Rows shown: %u of %u", MIN(n_rows, ROWS_SHOWN), n_rows);
    append_html(out,
                "<h3>%s</h3>\n<p>%s · <a href=\"tables/%s.csv\">CSV</a> · <a href=\"tables/%s.tex\">LaTeX</a></p>\n",
                named->title, count, named->name, named->name);

    append_rows(out, named->table);
}

static void append_figure(GString *out, const char *title, const char *folder, const char *name,
                          const char *extension) {
    append_html(
        out,
        "<div><h3>%s</h3>\n<a href=\"%s/%s.%s\"><img src=\"previews/%s.png\" alt=\"%s\" loading=\"lazy\"></a></div>\n",
        title, folder, name, extension, name, title);
}

gboolean sc_report_has_strategies(const ScAnalysis *analysis, const char *level) {
    const ScTable *table = sc_analysis_table(analysis, "strategies");

    for (guint row = 0; table && row < sc_table_n_rows(table); row++)
        if (g_str_equal(sc_table_get(table, row, sc_table_find(table, "level")).text, level))
            return TRUE;

    return FALSE;
}

static void append_levels(GString *out, const ScAnalysis *analysis, const char *folder, const char *prefix,
                          const char *extension) {
    g_string_append(out, "<div class=\"networks\">\n");

    for (guint i = 0; i < analysis->levels->levels->len; i++) {
        const char *level = sc_level_set_get(analysis->levels, i)->name;
        if (g_str_equal(prefix, SC_STRATEGIES_PREFIX) && !sc_report_has_strategies(analysis, level))
            continue;

        g_autofree char *numbered = sc_report_file_name(i, level);
        g_autofree char *name = g_strconcat(prefix, numbered, NULL);
        append_figure(out, level, folder, name, extension);
    }

    g_string_append(out, "</div>\n");
}

static void append_pages(GString *out, const ScAnalysis *analysis) {
    append_html(out, "<h2>Each level to click through</h2>\n<p>");

    for (guint i = 0; i < analysis->levels->levels->len; i++) {
        const char *level = sc_level_set_get(analysis->levels, i)->name;
        g_autofree char *name = sc_report_file_name(i, level);
        append_html(out, "%s<a href=\"interactive/%s.html\">%s</a>\n", i > 0 ? "· " : "", name, level);
    }

    g_string_append(out, "</p>\n");
}

static void append_matrices(GString *out, const ScLevelSet *levels) {
    g_autoptr(GString) links = g_string_new(NULL);

    for (guint i = 0; i < levels->levels->len; i++) {
        const ScLevel *level = sc_level_set_get(levels, i);
        g_autofree char *matrix = sc_link_matrix(level, NULL);
        g_autofree char *name = sc_report_file_name(i, level->name);
        if (matrix)
            append_html(links, "%s<a href=\"matrices/%s.txt\">%s</a>\n", links->len > 0 ? "· " : "", name, level->name);
    }

    if (links->len > 0)
        g_string_append_printf(out, "<h2>Each level as a link matrix</h2>\n<p>%s</p>\n", links->str);
}

static void append_networks(GString *out, const ScAnalysis *analysis, const ScReportOptions *options,
                            const char *extension) {
    if (sc_report_draws(options, SC_REPORT_SUMMARIES)) {
        append_html(out, "<h2>Each level in one figure</h2>\n");
        append_levels(out, analysis, "summaries", SC_SUMMARY_PREFIX, extension);
    }

    const ScTable *strategies = sc_analysis_table(analysis, "strategies");
    if (sc_report_draws(options, SC_REPORT_STRATEGIES) && strategies && sc_table_n_rows(strategies) > 0) {
        append_html(out, "<h2>Each level’s strategies</h2>\n");
        append_levels(out, analysis, "strategies", SC_STRATEGIES_PREFIX, extension);
    }

    if (sc_report_draws(options, SC_REPORT_NETWORKS)) {
        append_html(out, "<h2>Problem spaces (Figure 7)</h2>\n");
        append_levels(out, analysis, "networks", "", extension);
    }
}

static void append_named_figures(GString *out, const GArray *named) {
    append_html(out, "<h2>Named figures</h2>\n");

    for (guint i = 0; i < named->len; i++) {
        const ScReportFigure *figure = &g_array_index(named, ScReportFigure, i);
        if (figure->failure)
            append_html(out, "<h3>%s</h3>\n<p class=\"need\">%s</p>\n", figure->title, figure->failure);
        else
            append_figure(out, figure->title, "named", figure->name, figure->extension);
    }
}

static void append_plots(GString *out, const GArray *plots, const char *extension) {
    append_html(out, "<h2>Plots</h2>\n");

    for (guint i = 0; i < plots->len; i++) {
        const ScNamedPlot *named = &g_array_index(plots, ScNamedPlot, i);
        g_autofree char *title = sc_named_plot_title(named);
        const ScNote *need = sc_plot_need(named->plot);
        if (need)
            append_html(out, "<h3>%s</h3>\n<p class=\"need\">%s</p>\n", title, sc_note_english(need));
        else
            append_figure(out, title, "figures", named->name, extension);
    }
}

static void append_head(GString *out, const ScAnalysis *analysis) {
    const gboolean is_simulated = analysis->plays && analysis->plays->simulated;
    const char *title = is_simulated ? "Statescape report on simulated players" : "Statescape report";

    g_string_append(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n");
    g_string_append(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    append_html(out, "<title>%s</title>\n<style>%s</style>\n</head>\n<body>\n<h1>%s</h1>\n", title, style, title);
}

char *sc_report_index(const ScAnalysis *analysis, const ScReportOptions *options, const char *extension,
                      const GArray *named_figures, const char *note) {
    g_return_val_if_fail(analysis != NULL && extension != NULL && named_figures != NULL && note != NULL, NULL);

    GString *out = g_string_new(NULL);
    append_head(out, analysis);
    if (analysis->plays && !analysis->plays->simulated && !analysis->plays->pseudonyms)
        append_html(out, "<p class=\"need\">The tables name players as the logs do. For a supplement, write the report "
                         "with pseudonyms.</p>\n");
    if (sc_report_draws(options, SC_REPORT_INTERACTIVE))
        append_pages(out, analysis);

    g_autofree char *methods = sc_report_methods(analysis);
    append_html(out, "<h2>Methods</h2>\n<p class=\"methods\">%s</p>\n<p><a href=\"methods.txt\">methods.txt</a></p>\n",
                methods);
    if (*note)
        append_html(out, "<h2>Notes</h2>\n<p class=\"methods\">%s</p>\n", note);
    if (named_figures->len > 0)
        append_named_figures(out, named_figures);

    append_html(out, "<h2>Tables</h2>\n");
    for (guint i = 0; i < analysis->tables->len; i++)
        append_table(out, &g_array_index(analysis->tables, ScNamedTable, i));

    append_plots(out, analysis->plots, extension);
    append_networks(out, analysis, options, extension);
    append_matrices(out, analysis->levels);

    g_string_append(out, "</body>\n</html>\n");
    return g_string_free(out, FALSE);
}
