#include "base/error.h"
#include "report/report-text.h"
#include "table/query.h"

enum { ROWS_SHOWN = 8, LONGEST_FILE_NAME = 48 };

static const char style[] = "body{font:15px/1.5 sans-serif;max-width:62em;margin:2em auto;padding:0 1em;color:#1c1c22}"
                            "h2{margin-top:2em;border-bottom:1px solid #ddd}h3{margin-bottom:.3em}"
                            "img{max-width:100%}.need{color:#5c5f66}.methods{white-space:pre-wrap}"
                            ".rows{overflow-x:auto}table{border-collapse:collapse;font-size:13px}"
                            "td,th{padding:.15em .6em;text-align:right;white-space:nowrap;border-bottom:1px solid #eee}"
                            ".networks{display:grid;grid-template-columns:repeat(auto-fill,minmax(26em,1fr));gap:1em}";

/* Escapes every argument. */
static G_GNUC_PRINTF(2, 3) void append_html(GString *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *html = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, html);
}

char *sc_report_file_name(guint index, const char *title) {
    g_autofree char *name = g_strndup(title, LONGEST_FILE_NAME);
    return g_strdup_printf("%03u-%s", index + 1, g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_'));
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

static void append_networks(GString *out, const ScAnalysis *analysis, const char *extension) {
    append_html(out, "<h2>Problem spaces (Figure 7)</h2>\n<div class=\"networks\">\n");
    for (guint i = 0; i < analysis->levels->levels->len; i++) {
        g_autofree char *name = sc_report_file_name(i, sc_level_set_get(analysis->levels, i)->name);
        append_figure(out, sc_level_set_get(analysis->levels, i)->name, "networks", name, extension);
    }
    g_string_append(out, "</div>\n");
}

static void append_named(GString *out, const GArray *named) {
    append_html(out, "<h2>Named figures</h2>\n");
    for (guint i = 0; i < named->len; i++) {
        const ScReportFigure *figure = &g_array_index(named, ScReportFigure, i);
        if (figure->need)
            append_html(out, "<h3>%s</h3>\n<p class=\"need\">%s</p>\n", figure->title, figure->need);
        else
            append_figure(out, figure->title, "named", figure->name, figure->extension);
    }
}

char *sc_report_index(const ScAnalysis *analysis, const char *extension, gboolean with_networks,
                      const GArray *own_figures, const char *note) {
    const char *title =
        analysis->plays && analysis->plays->simulated ? "Statescape report on simulated players" : "Statescape report";
    g_autofree char *methods = sc_report_methods(analysis);
    GString *out = g_string_new("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n");
    append_html(out, "<title>%s</title>\n<style>%s</style>\n</head>\n<body>\n<h1>%s</h1>\n", title, style, title);
    append_html(out, "<h2>Methods</h2>\n<p class=\"methods\">%s</p>\n<p><a href=\"methods.txt\">methods.txt</a></p>\n",
                methods);
    if (*note)
        append_html(out, "<h2>Notes</h2>\n<p class=\"methods\">%s</p>\n", note);
    if (own_figures->len > 0)
        append_named(out, own_figures);
    append_html(out, "<h2>Tables</h2>\n");
    for (guint i = 0; i < analysis->tables->len; i++)
        append_table(out, &g_array_index(analysis->tables, ScNamedTable, i));
    append_html(out, "<h2>Plots</h2>\n");
    for (guint i = 0; i < analysis->plots->len; i++) {
        const ScNamedPlot *named = &g_array_index(analysis->plots, ScNamedPlot, i);
        if (sc_plot_need(named->plot))
            append_html(out, "<h3>%s</h3>\n<p class=\"need\">%s</p>\n", named->title, sc_plot_need(named->plot));
        else
            append_figure(out, named->title, "figures", named->name, extension);
    }
    if (with_networks)
        append_networks(out, analysis, extension);
    return g_string_free(g_string_append(out, "</body>\n</html>\n"), FALSE);
}
