/* Under pseudonyms, no id and no free text gets out. Every secret in these files has "zq" in it. */
#include "analysis/fixtures.h"

#define HEADER "player,level,attempt,move,rt_s,age,group,rating,partner,comment,host\n"
#define ANN                                                                                                            \
    "zq.ann,small,zq.ann-1,B-1,2,31,hint,4,zq.bob,ring zq.ann later,zqhost\n"                                          \
    "ZQ.ANN,small,zq.ann-1,C+1,zqsoon,31,hint,4,zq.bob,ring zq.ann later,zqhost\n"
#define BOB                                                                                                            \
    "zq.bob,small,zq-monday,D-1,1,27,none,2,zq.ann,fine "                                                              \
    "zq,zqhost\nzq.bob,small,zq-monday,D-1,1,27,none,2,zq.ann,fine zq,zqhost\n"
#define CAT "zq.cat,small,1,D+1,1,zq,none,3,zq.ann,fine zq,zqhost\n"
#define FAULTS "zq.cat,small,1,zq.cat,1,zq,none,3,zq.ann,fine zq,zqhost\nzq.dan,zq.dan,1,B-1,1,1,none,3,,,\n"

static char *small_levels(void) {
    return scratch_file("levels.csv", "level,board\nsmall," SMALL_BOARD "\n");
}

static void assert_no_secret(const char *bytes, gsize length, const char *where) {
    /* A study's header ends with the version of SQLite, and that of 3.46.1 reads “zq”. */
    enum { SQLITE_HEADER_BYTES = 100 };
    const gboolean is_study = length > SQLITE_HEADER_BYTES && g_str_equal(bytes, "SQLite format 3");

    for (gsize i = is_study ? SQLITE_HEADER_BYTES : 0; i + 1 < length; i++)
        if (g_ascii_strncasecmp(bytes + i, "zq", 2) == 0)
            g_error("%s holds “%.30s”", where, bytes + i);
}

/* An interactive figure's data are packed, and its other parts are the same in all. */
static void assert_page_is_discreet(const char *path) {
    static const char unpack[] = "sed -n 's/.*id=\"data\">\\([^<]*\\)<.*/\\1/p' \"$0\" | base64 -d | gzip -d";
    const char *command[] = {"sh", "-c", unpack, path, NULL};
    g_autofree char *data = NULL;

    g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &data, NULL, NULL, NULL));
    g_assert_nonnull(strstr(data, "attempts"));
    assert_no_secret(data, strlen(data), path);
}

static void assert_file_is_discreet(const char *path) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autofree char *own_name = g_path_get_basename(path);
    assert_no_secret(own_name, strlen(own_name), "a file's name");

    for (const char *name = folder ? g_dir_read_name(folder) : NULL; name; name = g_dir_read_name(folder)) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        assert_file_is_discreet(child);
    }
    if (folder || g_str_has_suffix(path, ".png"))
        return;

    if (g_str_has_suffix(path, ".html") && !g_str_equal(own_name, "index.html")) {
        assert_page_is_discreet(path);
        return;
    }

    if (g_str_has_suffix(path, ".pdf")) {
        g_autofree char *text = NULL;
        const char *command[] = {"pdftotext", path, "-", NULL};
        g_assert_true(
            g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
        assert_no_secret(text, strlen(text), path);
        return;
    }

    g_autoptr(GBytes) bytes = read_bytes(path);
    assert_no_secret(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path);
}

#define ASSERT_DISCREET(...) assert_discreet((const char *const[]){__VA_ARGS__, "--pseudonyms", NULL})
static void assert_discreet(const char *const *arguments) {
    g_auto(Run) run = run_cli(arguments);
    if (run.status != 0)
        g_error("%s: %s", arguments[0], run.err);
    assert_no_secret(run.out, strlen(run.out), arguments[0]);
    assert_no_secret(run.err, strlen(run.err), arguments[0]);
}

static void test_logs(void) {
    g_autofree char *levels = small_levels();
    g_autofree char *log = scratch_file("zq.ann.csv", HEADER ANN BOB CAT FAULTS);
    g_autofree char *out = scratch_file("from-logs/report", NULL);
    g_autofree char *folder = g_path_get_dirname(out);
    g_autofree char *figure = g_build_filename(folder, "network.pdf", NULL);
    g_autofree char *board = g_build_filename(folder, "board.pdf", NULL);
    g_autofree char *rejected = g_build_filename(folder, "rejected.csv", NULL);

    ASSERT_DISCREET("report", levels, log, "--keep-going", "-o", out);
    for (const char *const *per = (const char *const[]){"attempt", "move", "level", "player", NULL}; *per; per++)
        ASSERT_DISCREET("routes", levels, log, "--keep-going", "--per", *per, "--rejected", rejected);
    ASSERT_DISCREET("figure", levels, "--plays", log, "--keep-going", "--highlight", "zq.ann", "--compare",
                    "player=zq.bob", "-o", figure);
    ASSERT_DISCREET("board", levels, log, "--keep-going", "--attempt", "zq.bob", "--after", "1", "-o", board);
    assert_file_is_discreet(folder);

    g_auto(Run) stopped = RUN_CLI("routes", levels, log, "--pseudonyms");
    g_assert_cmpint(stopped.status, ==, 1);
    assert_no_secret(stopped.err, strlen(stopped.err), "the refusal");
}

static void test_studies(void) {
    g_autofree char *levels = small_levels();
    g_autofree char *log = scratch_file("zq.ann.csv", HEADER ANN BOB CAT);
    g_autofree char *study = scratch_file("lab.statescape", NULL);
    g_autofree char *copy = scratch_file("from-study/copy.statescape", NULL);
    g_autofree char *folder = g_path_get_dirname(copy);
    g_autofree char *report = g_build_filename(folder, "report", NULL);
    g_autofree char *plot = g_build_filename(folder, "plot.pdf", NULL);
    g_free(CLI("import", study, levels, log));
    g_free(CLI("figure", study, "--compare", "player=zq.bob", "--keep", "Routes of zq.bob"));
    g_free(CLI("plot", study, "--table", "attempts", "-x", "partner", "-y", "moves", "--keep", "Partners"));
    g_free(CLI("plot", study, "--table", "attempts", "-x", "moves", "--x-title", "Moves of zq.ann", "--keep", "Moves"));
    g_free(CLI("report", study, "-o", report));

    ASSERT_DISCREET("report", study, "-o", report);
    ASSERT_DISCREET("export", study);
    ASSERT_DISCREET("plot", study, "--table", "attempts", "-x", "player", "-y", "moves", "-o", plot);
    ASSERT_DISCREET("import", copy, study);
    assert_file_is_discreet(folder);

    /* The copy holds what the study shows under pseudonyms, and a second import adds nothing. */
    ASSERT_DISCREET("import", copy, study);
    g_autofree char *shown = CLI("routes", study, "--pseudonyms", "--format", "csv");
    g_autofree char *copied = CLI("routes", copy, "--format", "csv");
    g_autofree char *hidden_again = CLI("routes", copy, "--pseudonyms", "--format", "csv");
    g_assert_cmpstr(copied, ==, shown);
    g_assert_cmpstr(hidden_again, ==, shown);
}

static void test_study_grows_under_pseudonyms(void) {
    g_autofree char *levels = small_levels();
    g_autofree char *first = scratch_file("first.csv", HEADER ANN);
    g_autofree char *second = scratch_file("second.csv", HEADER BOB);
    g_autofree char *study = scratch_file("grown.statescape", NULL);
    ASSERT_DISCREET("import", study, levels, first);
    ASSERT_DISCREET("import", study, "--plays", second);
    assert_file_is_discreet(study);

    g_autoptr(ScTable) players = CLI_TABLE("routes", study, "--per", "player");
    g_assert_cmpuint(sc_table_n_rows(players), ==, 2);

    /* Once it has an id too, that player is removed under both names. */
    g_free(CLI("import", study, "--plays", second));
    ASSERT_REFUSED(2, "holds its players’ ids", "import", study, "--plays", first, "--pseudonyms");
    g_free(CLI("forget", study, "zq.bob"));
    g_autoptr(ScTable) rest = CLI_TABLE("routes", study, "--per", "player");
    g_assert_cmpuint(sc_table_n_rows(rest), ==, 1);
}

static void test_figure_keeps_the_column_that_it_shows(void) {
    g_autofree char *levels = small_levels();
    g_autofree char *log = scratch_file("log.csv", HEADER ANN BOB);
    g_autofree char *study = scratch_file("ages.statescape", NULL);
    g_autofree char *figure = scratch_file("ages.pdf", NULL);
    g_free(CLI("import", study, levels, log));
    g_free(CLI("figure", study, "--compare", "age", "--pseudonyms", "--keep-columns", "age", "--keep", "Ages"));
    ASSERT_DISCREET("figure", study, "--name", "Ages", "-o", figure);
}

static void test_log_of_states(void) {
    g_autofree char *log = scratch_file("zq.eve.csv", "state,event\na,move\nb,move\nc,solved\n");
    ASSERT_DISCREET("routes", log, "--puzzle", "graph");

    g_autofree char *open = scratch_file("open.statescape", NULL);
    g_autofree char *hidden = scratch_file("hidden.statescape", NULL);
    g_free(CLI("import", open, log, "--puzzle", "graph"));
    ASSERT_REFUSED(1, "named after its player", "routes", open, "--pseudonyms");
    ASSERT_DISCREET("import", hidden, log, "--puzzle", "graph");
    ASSERT_DISCREET("routes", hidden);
}

static void test_answers(void) {
    g_autofree char *items = scratch_file("items.csv", "level,board\nfirst,2:ab=oo\n");
    g_autofree char *answers = scratch_file(
        "zq-class.csv", "player,item,time_s,correct\nzq.ann,first,4,1\nzq.bob,first,9,0\nzq.bob,zq.bob,9,0\n");
    ASSERT_DISCREET("ratings", items, answers, "--table", "players", "--keep-going");
}

static void test_what_is_kept(void) {
    g_autofree char *levels = small_levels();
    g_autofree char *log = scratch_file("log.csv", HEADER ANN BOB);
    g_auto(Run) run = RUN_CLI("routes", levels, log, "--pseudonyms", "--format", "csv");
    g_autoptr(ScTable) safe = table_of(run.out);
    assert_contains(run.err, "are kept: group, rating");
    assert_contains(run.err, "are left out: age, partner, comment, host");
    g_assert_cmpstr(text_at(safe, 0, "group"), ==, "hint");
    g_assert_cmpint(sc_table_find(safe, "age"), <, 0);

    g_autoptr(ScTable) more =
        CLI_TABLE("routes", levels, log, "--pseudonyms", "--keep-columns", "Age,partner", "--keep-columns", "comment");
    g_autofree char *comment = g_strdup_printf("ring %s later", text_at(more, 0, "player"));
    g_assert_cmpfloat(number_at(more, 1, "age"), ==, 27);
    g_assert_cmpstr(text_at(more, 0, "partner"), ==, text_at(more, 1, "player"));
    g_assert_cmpstr(text_at(more, 0, "comment"), ==, comment);
    ASSERT_REFUSED(2, "no fact “height”", "routes", levels, log, "--pseudonyms", "--keep-columns", "height");
}

static void test_group_that_names_people(void) {
    g_autofree char *by_id = scratch_file("by-id.csv", "player,move,group\nzqa,B-1,with zqb\nzqb,B-1,with zqb\n");
    g_autofree char *own = scratch_file("own.csv", "player,move,group\n1,B-1,zq A\n2,B-1,zq B\n3,B-1,zq C\n");
    ASSERT_DISCREET("routes", SMALL_BOARD, by_id);
    ASSERT_DISCREET("routes", SMALL_BOARD, own);
}

static void test_they_stay(void) {
    g_autofree char *levels = small_levels();
    g_autofree char *first = scratch_file("first.csv", HEADER ANN BOB);
    g_autofree char *later = scratch_file("later.csv", HEADER BOB CAT);
    g_autofree char *study = scratch_file("stay.statescape", NULL);
    g_autoptr(ScTable) before = CLI_TABLE("routes", levels, first, "--pseudonyms");
    g_autoptr(ScTable) after = CLI_TABLE("routes", levels, later, "--pseudonyms");
    const char *bob = text_at(before, 1, "player");
    g_assert_cmpstr(text_at(after, 0, "player"), ==, bob);
    g_assert_cmpstr(text_at(after, 1, "player"), !=, text_at(before, 0, "player"));

    g_free(CLI("import", study, levels, first, "--no-layouts"));
    g_free(CLI("forget", study, "zq.ann"));

    /* Another user's key gives other pseudonyms for logs, and the study keeps its own. */
    g_autofree char *own_home = g_strdup(g_getenv("XDG_DATA_HOME"));
    g_autofree char *key = scratch_file("other/statescape/pseudonym-key", "0123456789abcdef\n");
    g_autofree char *other_home = scratch_file("other", NULL);
    g_setenv("XDG_DATA_HOME", other_home, TRUE);
    g_autoptr(ScTable) stored = CLI_TABLE("routes", study, "--pseudonyms");
    g_autoptr(ScTable) other = CLI_TABLE("routes", levels, later, "--pseudonyms");
    g_setenv("XDG_DATA_HOME", own_home, TRUE);
    g_assert_cmpstr(text_at(stored, 0, "player"), ==, bob);

    /* From Python's hmac: the first 64 bits of HMAC-SHA256 of "0:zq.bob", modulo a billion. */
    g_assert_cmpstr(text_at(other, 0, "player"), ==, "player-232302226");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/pseudonyms/logs", test_logs);
    g_test_add_func("/pseudonyms/studies", test_studies);
    g_test_add_func("/pseudonyms/study-grows", test_study_grows_under_pseudonyms);
    g_test_add_func("/pseudonyms/figure-keeps-its-column", test_figure_keeps_the_column_that_it_shows);
    g_test_add_func("/pseudonyms/log-of-states", test_log_of_states);
    g_test_add_func("/pseudonyms/answers", test_answers);
    g_test_add_func("/pseudonyms/what-is-kept", test_what_is_kept);
    g_test_add_func("/pseudonyms/group-that-names-people", test_group_that_names_people);
    g_test_add_func("/pseudonyms/they-stay", test_they_stay);
    return g_test_run();
}
