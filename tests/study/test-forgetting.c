/* A player who is removed is gone, and stays gone. */
#include "study/fixtures.h"

#define PAIRS                                                                                                          \
    "player,level,attempt,move,partner,comment\n"                                                                      \
    "id.kim,small,1,B+1,id.lee,late\n"                                                                                 \
    "id.lee,small,after-id.kim,B+1,ID.Kim,\"ask id.kim, not id.kimberly\"\n"                                           \
    "id.max,small,1,C+1,id.kim.b,fine\n"                                                                               \
    "id.kim.b,small,1,C-1,id.max,fine\n"
#define FACTS "SELECT value FROM attempt_facts JOIN attempts ON attempt = id WHERE player = "

static gboolean file_holds(const char *path, const char *text) {
    g_autoptr(GBytes) bytes = read_bytes(path);
    return bytes_hold(bytes, text);
}

static void test_spellings(void) {
    g_autofree char *path =
        import_study("a.statescape", "player,level,move\nP1,small,B+1\n007,small,B+1\nP10,small,B+1\n");
    /* Play stores a name as it is typed. */
    g_free(ask_sqlite(path,
                      "INSERT INTO players (name) VALUES ('p1'), ('7');"
                      "INSERT INTO attempts (player, level, name) VALUES ('p1', 'small', '1'), ('7', 'small', '1')"));

    g_free(CLI("forget", path, "P1"));
    g_free(CLI("forget", path, "07"));

    assert_stored(path, "SELECT name FROM players; SELECT player FROM attempts", "P10\nP10");
}

static void test_facts_of_others(void) {
    g_autofree char *path = import_study("a.statescape", PAIRS);

    g_free(CLI("forget", path, "id.kim"));

    assert_stored(path, FACTS "'id.lee'", "ask [removed], not id.kimberly");
    assert_stored(path, "SELECT name FROM attempts WHERE player = 'id.lee'", "after-[removed]");
    assert_stored(path, FACTS "'id.max' ORDER BY value", "fine\nid.kim.b");
}

static void test_small_number(void) {
    g_autofree char *path = import_study("a.statescape", "player,level,move,age,partner_id,comment\n"
                                                         "7,small,B+1,9,8,x\n8,small,B+1,7,7,after 7 tries\n");

    g_free(CLI("forget", path, "7"));

    assert_stored(path, "SELECT name, value FROM attempt_facts ORDER BY name", "age|7\ncomment|after 7 tries");
}

#define TWO_PLAYERS "player,level,move,comment\nWITHDRAWN,small,B+1,x\nbob,small,B+1,with withdrawn\n"

static void assert_gone(const char *path) {
    assert_stored(path, "SELECT player, value FROM attempts JOIN attempt_facts ON attempt = id", "bob|with [removed]");
    g_assert_false(file_holds(path, "WITHDRAWN") || file_holds(path, "withdrawn"));
}

static void test_stays_gone(void) {
    g_autofree char *older = import_study("older.statescape", TWO_PLAYERS);
    g_autofree char *path = import_study("a.statescape", TWO_PLAYERS), *log = scratch_file("plays.csv", NULL);
    g_free(CLI("forget", path, "WITHDRAWN"));
    assert_gone(path);

    g_auto(Run) merged = RUN_CLI("import", path, older);
    assert_contains(merged.err, "removed earlier, and stay out: 1");
    assert_gone(path);

    g_auto(Run) imported = RUN_CLI("import", path, "--plays", log);
    assert_contains(imported.err, "removed earlier, and stay out: 1");
    assert_gone(path);

    g_autofree char *joined = scratch_file("joined.statescape", NULL);
    g_free(CLI("import", joined, older, path));
    assert_gone(joined);

    g_auto(Run) reversed = RUN_CLI("import", older, path);
    assert_contains(reversed.err, "removed now, as they were from the other study: 1");
    assert_gone(older);
}

static void test_allowing_again(void) {
    g_autofree char *path = import_study("a.statescape", TWO_PLAYERS), *log = scratch_file("plays.csv", NULL);
    g_free(scratch_file("plays.csv", "player,level,move\nWITHDRAWN,small,C+1\n"));
    ASSERT_REFUSED(1, "no player “WITHDRAWN” has been removed", "forget", path, "WITHDRAWN", "--allow-again");
    g_free(CLI("forget", path, "WITHDRAWN"));

    g_free(CLI("forget", path, "withdrawn", "--allow-again"));
    g_free(CLI("import", path, "--plays", log));

    assert_stored(path, "SELECT player FROM attempts ORDER BY id", "bob\nWITHDRAWN");
}

static void keep_figure(const char *path, const char *name, const char *option) {
    g_free(CLI("figure", path, "--level=small", option, "--keep", name));
}

static void test_named_figures(void) {
    g_autofree char *path =
        import_study("a.statescape", "player,level,move,partner\n"
                                     "WITHDRAWN,small,B+1,bob\nbob,small,B+1,WITHDRAWN\ncy,small,C+1,bob\n");
    keep_figure(path, "a", "--player=WITHDRAWN");
    keep_figure(path, "b", "--group=player=WITHDRAWN");
    keep_figure(path, "c", "--compare=player=WITHDRAWN");
    keep_figure(path, "d", "--group=partner=WITHDRAWN");
    keep_figure(path, "e", "--player=bob");
    g_free(ask_sqlite(path, "INSERT INTO figure_settings VALUES ('e', 1, 'class_order', 'cy,WITHDRAWN,bob')"));

    g_auto(Run) run = RUN_CLI("forget", path, "WITHDRAWN");

    assert_contains(run.err, "removed too: a, b, c, d\n");
    assert_stored(path, "SELECT name FROM figures", "e");
    assert_stored(path, "SELECT value FROM figure_settings WHERE name = 'class_order'", "cy,bob");
    g_assert_false(file_holds(path, "WITHDRAWN"));
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/forgetting/spellings", test_spellings);
    g_test_add_func("/forgetting/facts-of-others", test_facts_of_others);
    g_test_add_func("/forgetting/small-number", test_small_number);
    g_test_add_func("/forgetting/stays-gone", test_stays_gone);
    g_test_add_func("/forgetting/allowing-again", test_allowing_again);
    g_test_add_func("/forgetting/named-figures", test_named_figures);
    return g_test_run();
}
