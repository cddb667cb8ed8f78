/* GraphML and GML as other programs write them. */
#include "base/error.h"
#include "graph/read.h"
#include "support/support.h"
#include "table/query.h"

static void assert_first_node(const char *text, ScGraphFormat format, const char *attribute, const char *expected) {
    g_auto(ScGraphFile) file = {0};
    g_assert_true(sc_graph_file_parse(&file, text, format, NULL));
    g_assert_cmpstr(sc_table_value(file.nodes, 0, attribute).text, ==, expected);
}

static void test_character_references(void) {
    static const char graphml[] = "<graphml><key id='k' for='node' attr.name='label' attr.type='string'/>"
                                  "<graph><node id='a&amp;b'><data key='k'>&amp;#228;</data></node></graph></graphml>";
    assert_first_node(graphml, SC_GRAPH_GRAPHML, "id", "a&b");
    assert_first_node(graphml, SC_GRAPH_GRAPHML, "label", "&#228;");
    assert_first_node("graph [ node [ id 1 label \"K&#228;se &#x2192;&#0;&#55296;&#7 &#\" ] ]", SC_GRAPH_GML, "label",
                      "Käse →&#0;&#55296;&#7 &#");
    assert_first_node("graph [ node [ id 1 label \"&Auml;&amp;&lt;&quot;&nbsp;&euro;&nosuch;&ampere;&;&<b>;\" ] ]",
                      SC_GRAPH_GML, "label", "Ä&<\"\u00a0€&nosuch;&ampere;&;&<b>;");
}

static void assert_refused(const char *text, ScGraphFormat format, ScErrorCode code, const char *cause) {
    g_auto(ScGraphFile) file = {0};
    g_autoptr(GError) error = NULL;
    g_assert_false(sc_graph_file_parse(&file, text, format, &error));
    g_assert_error(error, SC_ERROR, (int)code);
    assert_contains(error->message, cause);
}

static void test_refusals(void) {
    g_autoptr(GString) wide = g_string_new("graph [ node [ id 1");
    for (guint i = 0; i < SC_MAX_GRAPH_ATTRIBUTES; i++)
        g_string_append_printf(wide, " a%u 1", i);
    assert_refused(g_string_append(wide, " ] ]")->str, SC_GRAPH_GML, SC_ERROR_LIMIT, "200 attributes");
    assert_refused("<graphml/>", SC_GRAPH_GRAPHML, SC_ERROR_INPUT, "no graph");
    assert_refused("graph [ node [ id 1", SC_GRAPH_GML, SC_ERROR_INPUT, "line 1 has no sound GML");
    assert_refused("graph [ node [ id 1 ]\nnode [ id 1 ] ]", SC_GRAPH_GML, SC_ERROR_INPUT,
                   "line 2 has a node with the id");
    assert_refused("graph [ node [ id 1 ]\nedge [ source 1 target 2 ] ]", SC_GRAPH_GML, SC_ERROR_INPUT,
                   "line 2 has an edge at “2”");
    assert_refused("<graphml><graph>\n<node id='a'></graph>", SC_GRAPH_GRAPHML, SC_ERROR_INPUT,
                   "line 2 is no sound XML");
    assert_refused("<!DOCTYPE graphml [<!ENTITY e 'a'>]><graphml><graph/></graphml>", SC_GRAPH_GRAPHML, SC_ERROR_INPUT,
                   "entities");
}

static void test_what_is_no_plain_graph(void) {
    static const char *const cases[][2] = {
        {"<edge source='b' target='a' directed='false'/>", "line 2 has an edge whose"},
        {"<hyperedge><endpoint node='a'/></hyperedge>", "line 2 has a hyperedge"},
        {"<node id='g'><graph><node id='c'/></graph></node>", "line 2 has a second graph"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("<graphml><graph edgedefault='directed'><node id='a'/><node id='b'/>"
                                                "<edge source='a' target='b' directed='true'/>\n%s</graph></graphml>",
                                                cases[i][0]);
        assert_refused(text, SC_GRAPH_GRAPHML, SC_ERROR_INPUT, cases[i][1]);
    }
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/graph/reading/references", test_character_references);
    g_test_add_func("/graph/reading/refusals", test_refusals);
    g_test_add_func("/graph/reading/what-is-no-plain-graph", test_what_is_no_plain_graph);
    return g_test_run();
}
