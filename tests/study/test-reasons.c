/* The reasons of moves, on their way through logs and studies. */
#include "puzzles/fixtures.h"
#include "study/fixtures.h"
#include "table/query.h"

/* Ann writes for ten seconds after her first move. Bob's reason stands in the row of his move. */
#define EXPLAINED                                                                                                      \
    "player,level,attempt,event,move,elapsed_s,stated_reason\n"                                                        \
    "ann,small,1,move,C-1,2,\nann,small,1,reason,,12,\"<b>room</b>, as bob said\"\n"                                   \
    "ann,small,1,move,B+2,15,\nann,small,1,reason,,20,skip\n"                                                          \
    "bob,small,1,move,C+1,1,no idea\nbob,small,1,move,C-1,4,\n"

static void assert_reasons(const char *study) {
    g_autoptr(ScTable) moves = CLI_TABLE("routes", study, "--per", "move");
    g_assert_cmpuint(sc_table_n_rows(moves), ==, 4);
    g_assert_cmpstr(text_at(moves, 0, "stated_reason"), ==, "<b>room</b>, as bob said");
    g_assert_cmpstr(text_at(moves, 1, "stated_reason"), ==, "skip");
    g_assert_cmpstr(text_at(moves, 2, "stated_reason"), ==, "no idea");
    g_assert_false(sc_table_value(moves, 3, "stated_reason").known);
    assert_close(number_at(moves, 1, "time_s"), 3);
}

static void test_export_and_merge(void) {
    g_autofree char *study = import_study("explained.statescape", EXPLAINED);
    assert_reasons(study);
    assert_export_reads_back(study);

    g_autofree char *other = import_study("empty.statescape", NULL);
    g_free(CLI("import", other, study));
    g_free(CLI("import", other, study));
    assert_reasons(other);
}

static void test_forgetting(void) {
    g_autofree char *study = import_study("explained.statescape", EXPLAINED);
    g_free(CLI("forget", study, "bob"));

    assert_stored(study, "SELECT count(*), sum(detail LIKE '%bob%'), sum(detail LIKE '%room%') FROM aids", "2|0|1");
}

static void test_pseudonyms(void) {
    g_autofree char *study = import_study("explained.statescape", EXPLAINED);
    g_autofree char *moves = CLI("routes", study, "--per", "move", "--format", "csv", "--pseudonyms");
    g_autofree char *log = CLI("export", study, "--pseudonyms");
    g_assert_null(strstr(moves, "room"));
    g_assert_null(strstr(log, "room"));

    g_autofree char *copy = scratch_file("copy.statescape", NULL);
    g_free(CLI("import", copy, study, "--pseudonyms"));
    assert_stored(copy, "SELECT count(*) FROM aids WHERE detail != ''", "0");
    assert_stored(copy, "SELECT count(*) FROM moves", "4");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/reasons/export-and-merge", test_export_and_merge);
    g_test_add_func("/reasons/forgetting", test_forgetting);
    g_test_add_func("/reasons/pseudonyms", test_pseudonyms);
    return g_test_run();
}
