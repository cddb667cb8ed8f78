#include "puzzles/graph/listed.h"
#include "table/number.h"

GrTruth gr_parse_truth(const char *cell) {
    g_autofree char *key = sc_text_key(cell);
    const double number = sc_number_parse(cell, strchr(cell, ',') ? SC_DECIMAL_COMMA : SC_DECIMAL_POINT);
    if (number == 1 || sc_key_position(key, "true yes") >= 0)
        return GR_YES;
    return number == 0 || sc_number_is_missing(cell) || sc_key_position(key, "false no") >= 0 ? GR_NO : GR_NO_TRUTH;
}

static gboolean is_graphml(const char *text) {
    return text[strspn(text, " \t\n")] == '<';
}

static gboolean is_gml(const char *text) {
    return g_regex_match_simple("^\\s*graph\\s*\\[", text, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* Every text is, except a table of whole levels. */
gboolean gr_has_own_format(const char *text) {
    return !g_regex_match_simple("\\[\\d+,(true|false),\\[\\[", text, G_REGEX_RAW, 0);
}

gboolean gr_read_levels(ScLevelReading *reading, GError **error) {
    static const char log_keys[] = "state node label position board player participant subject";
    const char *text = reading->text;
    if (is_graphml(text) || is_gml(text))
        return gr_read_graph_file(reading, !is_graphml(text), error);
    const ScHeader header = sc_header_find(text, (const char *const[]){gr_source_keys, gr_target_keys, log_keys, NULL});
    if (sc_header_has(text, header, gr_source_keys) && sc_header_has(text, header, gr_target_keys))
        return gr_read_edge_table(reading, header, error);
    if (sc_header_has(text, header, log_keys) && header.n_known > (header.row > 0))
        return sc_fail(error, SC_ERROR_COLUMNS, _("%s: there are no columns “source” and “target”"), reading->path);
    return gr_read_edge_lines(reading, error);
}
