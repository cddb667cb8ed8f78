#include <glib/gstdio.h>

#include "puzzles/fixtures.h"

static ScTable *measure(const char *name, const char *text) {
    g_autofree char *path = scratch_file(name, text);
    return CLI_TABLE("measure", path, "--puzzle", "graph");
}

/* A square from start to goal, with a state that leads nowhere, and a pair that lies apart. */
static void test_spellings(void) {
    static const char *const files[][2] = {
        {"a.csv", "From;To;Start;Final\ns;a;1;\ns;b;;\na;g;;1\nb;g;;\nb;d;;\nx;y;;\n"},
        {"b.txt", "# comment\nx y\nstart a\nb start\na goal\nb\tgoal\nd,b\n"},
        {"c.txt", "start -> a\nstart->b\na -> goal\nb -> goal\nb -- d\nx -> y\n"},
        {"d.csv", "source,target,start,goal,board\ng,,,yes,ab/cd\ns,,yes,,ba/cd\ns,a\ns,b\na,g\nb,g\nb,d\nx,y\n"},
        {"e.gml",
         "graph [ directed 1 node [ id 7 label \"g\" final 1 ] node [ id 1 label \"s\" start 1 ] node [ id 2 label "
         "\"a\" ]\n"
         "node [ id 3 label \"b\" ] node [ id 4 label \"d\" ] node [ id 5 label \"x\" ] edge [ source 1 target 2 ]\n"
         "edge [ source 1 target 3 ] edge [ source 2 target 7 ] edge [ source 3 target 7 ] edge [ source 3 target 4 ] "
         "]"},
        {"f.graphml",
         "<?xml version='1.0'?><graphml xmlns='http://graphml.graphdrawing.org/xmlns'>"
         "<key id='k' for='node' attr.name='type' attr.type='string'/><graph edgedefault='undirected'>"
         "<node id='x'/><node id='s'><data key='k'>start</data></node><node id='a'/><node id='b'/><node id='d'/>"
         "<node id='g'><data key='k'>goal</data></node><edge source='a' target='s'/><edge source='s' target='b'/>"
         "<edge source='a' target='g'/><edge source='g' target='b'/><edge source='b' target='d'/></graph></graphml>"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(ScTable) table = measure(files[i][0], files[i][1]);
        g_autoptr(ScLevelSet) levels = try_levels("graph", files[i][1], NULL);
        g_assert_true(number_at(table, 0, "nodes") == 5 && number_at(table, 0, "edges") == 5);
        g_assert_true(number_at(table, 0, "lsp") == 2 && number_at(table, 0, "sp") == 2);
        assert_said(levels->notes, "cannot be reached");
    }
    g_autoptr(ScLevelSet) slipped = try_levels("graph", "start home\nHome goal\n", NULL);
    assert_said(slipped->notes, "“home” and “Home”");
    assert_refused("graph", "a b\nc d e\n", ":2: the line is not two states");
    assert_refused("graph", "<graphml><graph>", "pasted text");
    assert_refused("graph", "source,target,start\na,b,perhaps\n", ":2:");
}

static void test_options(void) {
    g_autofree char *path = scratch_file("chain.txt", "1 2\n2 3\n4 5\n");
    g_autoptr(ScTable) both = CLI_TABLE("measure", path, "--puzzle", "graph", "--start", "3,4", "--final", "1");
    g_autoptr(ScTable) one_way =
        CLI_TABLE("measure", path, "--puzzle", "graph", "--start", "3", "--final", "1", "--direction", "one-way");
    g_auto(Run) mistyped = RUN_CLI("measure", path, "--puzzle", "graph", "--final", "1,9");
    g_assert_true(number_at(both, 0, "lsp") == 2 && number_at(both, 1, "solvable") == 0);
    g_assert_cmpfloat(number_at(one_way, 0, "nodes"), ==, 1);
    assert_contains(mistyped.err, "no state “9”");
}

/* Moves into a final state are one-way, which an undirected file must not lose. */
static void test_own_files(void) {
    static const char *const names[] = {"it.graphml", "it.gml"}, *const measures[] = {"nodes", "edges", "lsp",
                                                                                      "sp",    "avdg",  "br"};
    g_autoptr(ScTable) original = CLI_TABLE("measure", "lot-02");
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = scratch_file(names[i], NULL);
        g_auto(Run) written = RUN_CLI("graph", "lot-02", "-o", path);
        g_autoptr(ScTable) copy = CLI_TABLE("measure", path, "--puzzle", "graph", "--through-finals");
        for (guint k = 0; k < G_N_ELEMENTS(measures); k++)
            assert_close(number_at(copy, 0, measures[k]), number_at(original, 0, measures[k]));
    }
}

static void test_observed(void) {
    g_autofree char *log =
        scratch_file("log.csv", "player,attempt,step,state,event\n"
                                "ann,1,1,left,\nann,1,0,start,\nbob,1,0,start,\nann,1,2,end,solved\n"
                                "bob,1,1,far right,\nbob,1,2,,undo\nbob,1,3,far right,\nbob,1,4,left,\n"
                                "bob,1,5,,restart\nbob,2,0,start,\nbob,2,1,left,\nbob,2,2,end,\n");
    g_autoptr(ScTable) level = CLI_TABLE("measure", log, "--puzzle", "graph");
    g_autoptr(ScTable) routes = CLI_TABLE("routes", log, "--puzzle", "graph");
    g_assert_true(number_at(level, 0, "nodes") == 4 && number_at(level, 0, "edges") == 4);
    g_assert_true(number_at(level, 0, "lsp") == 2 && number_at(level, 0, "partial") == 1);
    g_assert_cmpuint(sc_table_n_rows(routes), ==, 3);
    g_assert_true(number_at(routes, 0, "optimal") == 1 && number_at(routes, 2, "optimal") == 1);
    g_assert_true(number_at(routes, 1, "moves") == 4 && number_at(routes, 1, "valid") == 1);
    g_autoptr(ScTable) apart = measure("apart.csv", "player,state,final\nann,a,0\nann,g,1.0\nbob,b,0\nbob,a,0\n");
    g_assert_true(number_at(apart, 0, "nodes") == 4 && number_at(apart, 0, "lsp") == 2);
}

/* The states of real play, as bare labels, give back the same attempts. */
static void test_recorded_states(void) {
    g_autofree char *levels = reference_path("plays/levels.csv"),
                    *plays = levels ? reference_path("plays/plays.csv") : NULL;
    if (!plays)
        return;
    g_auto(Run) moves = RUN_CLI("routes", levels, plays, "--level", "prb54506", "--per", "move", "--format", "csv");
    g_autofree char *log = scratch_file("states.csv", moves.out);
    g_autoptr(ScTable) played = CLI_TABLE("routes", levels, plays, "--level", "prb54506");
    g_autoptr(ScTable) observed = CLI_TABLE("routes", log, "--puzzle", "graph", "--columns", "move=state");
    guint row = 0;
    for (guint i = 0; i < sc_table_n_rows(played); i++)
        if (number_at(played, i, "moves") > 0)
            g_assert_cmpfloat(number_at(observed, row++, "moves"), ==, number_at(played, i, "moves"));
    g_assert_cmpuint(row, ==, sc_table_n_rows(observed));
}

#define THREE_IN_A_ROW(key, last)                                                                                      \
    "<graphml>" key "<graph><edge source='p' target='q'/><node id='p'/><node id='q'/><node id='r'>" last "</node>"     \
    "<edge source='q' target='r'/></graph></graphml>"
#define YED_NODE(id, label)                                                                                            \
    "<node id='" id "'><data key='g'><y:ShapeNode><y:Fill/><y:NodeLabel>" label "<y:LabelModel>\n</y:LabelModel>"      \
    "</y:NodeLabel></y:ShapeNode></data></node>"

/* Each is a chain of three states, from the start to the goal. */
static void test_no_state_is_lost(void) {
    static const char *const texts[] = {
        "#. .#\n.# goal\n",
        "# a comment\n#old goal\n% two\nstart #1\n#1 goal\n",
        "from,to\n#.,.#\n.#,goal\n",
        "from,to\nmin,sum\nsum,goal\n",
        "from,to\nh,s\ns,goal\n",
        "from,to\n[x],[y]\n[y],goal\n",
        "p q 0.5\nq goal 1e-3\n",
        "(0, 0) (0, 1) {'w': 1, 'c': 'red'}\n(0, 1) goal {}\n",
        "\"my home\" -> \"the way\";\n\"the way\" -> goal;\n",
        "\"\",\"V1\",\"V2\"\n\"1\",\"p\",\"q\"\n\"2\",\"q\",\"goal\"\n",
        "v1 v2\nv2 goal\n",
        THREE_IN_A_ROW("<key id='e' for='all' attr.name='goal' attr.type='boolean'/>", "<data key='e'>true</data>"),
        THREE_IN_A_ROW("<key id='final'/>", "<data key='final'>1</data>"),
        THREE_IN_A_ROW("<key id='i' for='node' attr.name='final' attr.type='int'><default>0</default></key>"
                       "<key id='d' for='node' attr.name='final' attr.type='double'/>",
                       "<data key='d'>1.0</data>"),
        "<graphml xmlns:y='y'><key id='g' for='node' yfiles.type='nodegraphics'/><graph "
        "edgedefault='directed'>" YED_NODE("a", "goal") YED_NODE("b", "way")
            YED_NODE("c", "start") "<edge source='c' target='b'/>"
                                   "<edge source='b' target='a'/></graph></graphml>",
        "Creator \"x\"\ngraph\n[ node [ id \"p\" cost -INF graphics [ x 1 ] ] node [ id \"q\" cost NAN ]\n"
        "node [ id \"goal\" ] edge [ source \"p\" target \"q\" ] edge [ source \"q\" target \"goal\" ] ]",
    };
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_test_message("%s", texts[i]);
        g_autoptr(ScTable) table = measure("chain", texts[i]);
        g_assert_true(number_at(table, 0, "nodes") == 3 && number_at(table, 0, "lsp") == 2);
    }

    g_autoptr(ScLevelSet) commented = try_levels("graph", texts[1], NULL);
    assert_said(commented->notes, ":1: rows set aside as comments: 3");
    assert_refused("graph", "1 2 3\n2 3\n", ":2: the line is not two states");
}

static void test_declared_encoding(void) {
    g_autofree char *path =
        scratch_file("old.graphml", "<?xml version='1.0' encoding='ISO-8859-1'?><graphml><graph>"
                                    "<node id='a'/><node id='\xfc'/><edge source='a' target='\xfc'/>"
                                    "</graph></graphml>");
    g_autoptr(ScTable) table = CLI_TABLE("measure", path, "--puzzle", "graph", "--final", "ü", "--encoding", "koi8-r");
    g_assert_cmpfloat(number_at(table, 0, "lsp"), ==, 1);
}

static void test_names_with_commas(void) {
    g_autofree char *path = scratch_file("pairs.txt", "start (1, 2)\nstart (2, 1)\nstart 7\nstart other\n");
    g_autoptr(ScTable) table = CLI_TABLE("measure", path, "--puzzle", "graph", "--final", "(1, 2), 7,(2, 1)");
    g_assert_cmpfloat(number_at(table, 0, "sp"), ==, 3);
}

static void test_other_formats_are_named(void) {
    assert_refused("graph", "// made by hand\nstrict graph \"my net\"\n{ a -- b }", "DOT");
    assert_refused("graph", "digraph G {\ngraph [rankdir=LR];\na -> b\n}", "DOT");
    assert_refused("graph", "<?xml version='1.0'?>\n<gexf><graph/></gexf>", "GEXF");
    assert_refused("graph", "des (0, 1, 2)\n(0, go, 1)\n", "AUT");
    assert_refused("graph", "*Vertices 2\n*Arcs\n1 2\n", "Pajek");
}

static void test_folder_of_logs_is_no_graph(void) {
    static const char *const logs[] = {"player,from,to\nann,a,b\n", "state,rt\na,1\n", "[{\"state\": \"a\"}]"};

    for (guint i = 0; i < G_N_ELEMENTS(logs); i++) {
        g_autofree char *path = scratch_file("logs/one.txt", logs[i]);
        g_autofree char *folder = g_path_get_dirname(path);
        g_autoptr(GError) error = NULL;
        g_assert_null(sc_levels_open(sc_puzzle_find("graph", NULL), folder, &(ScLevelOptions){0}, &error));
        g_assert_error(error, SC_ERROR, SC_ERROR_COLUMNS);
    }
}

/* From s, "r" and "e" both lead to a, and "u" is a bump. The move "d" to the goal and "x" to the pit are one-way. */
#define NAMED                                                                                                          \
    "source,target,move,key,directed,start,final,board,colors,fact_height,fact.kind\n"                                 \
    "s,,,,,1,,P#/..,P=#d55e00 #=#123,10,dry\ns,a,r,right,1\ns,a,e,e,1\ns,s,u,up,1\na,s,back,left,1,,,,,9,wet\n"        \
    "a,pit,x,,1\na,b,go on,,1\nb,g,-,,1,,1,,,2,dry\nfar,s,r,,1\nfarther,far,r,,1\n"

/* As a study keeps it. */
static ScLevel *stored_level(const char *text) {
    g_autoptr(ScLevelSet) levels = try_levels("graph", text, NULL);
    g_autofree char *stored = sc_level_text(sc_level_set_get(levels, 0));
    return level_of("graph", stored, NULL);
}

static char *moves_of_log(const char *route) {
    g_autofree char *graph = scratch_file("named.csv", NAMED);
    g_autofree char *text = g_strdup_printf("player,moves\nann,\"%s\"\n", route);
    g_autofree char *log = scratch_file("log.csv", text);
    g_autofree char *study = scratch_file("it.statescape", NULL);
    g_remove(study);
    g_free(CLI("import", study, graph, log, "--puzzle", "graph", "--no-layouts"));

    g_autoptr(ScTable) table = CLI_TABLE("routes", study, "--per", "move");
    GString *moves = g_string_new(NULL);
    for (guint row = 0; row < sc_table_n_rows(table); row++)
        g_string_append_printf(moves, "%s|", text_at(table, row, "move"));
    return g_string_free(moves, FALSE);
}

static void test_named_moves(void) {
    static const char *const routes[][2] = {
        {"uuebackrx", "e|back|r|x|"},
        {"URX", "r|x|"},
        {"['r', 'back', 'e', 'go on', '-']", "r|back|e|go on|-|"},
        {"r, x, undo, go on", "r|x|undo|go on|"},
        {"a b g", "r|go on|-|"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(routes); i++) {
        g_autofree char *moves = moves_of_log(routes[i][0]);
        g_assert_cmpstr(moves, ==, routes[i][1]);
    }

    g_autofree char *graph = scratch_file("named.csv", NAMED);
    g_autofree char *log = scratch_file("rows.csv", "player,move\nann,u\nann,e\nann,back\nann,r\nann,go on\nann,-\n");
    g_autoptr(ScTable) level = CLI_TABLE("measure", graph, "--puzzle", "graph");
    g_autoptr(ScTable) attempt = CLI_TABLE("routes", graph, log, "--puzzle", "graph");
    g_assert_true(number_at(level, 0, "edges") == 4 && number_at(level, 0, "sp") == 1);
    g_assert_true(number_at(attempt, 0, "moves") == 5 && number_at(attempt, 0, "put_backs") == 1);
    g_assert_cmpfloat(number_at(attempt, 0, "solved"), ==, 1);
}

static void test_values_of_taken_back_moves(void) {
    g_autofree char *graph = scratch_file("named.csv", NAMED);
    g_autofree char *log = scratch_file("log.csv", "player,moves\nann,e x undo\n");
    g_autofree char *moves = CLI("routes", graph, log, "--puzzle", "graph", "--per", "move", "--format", "csv");
    assert_contains(moves, ",undo,");

    g_autofree char *values = scratch_file("values.csv", moves);
    g_autofree char *figure = scratch_file("it.svg", NULL);
    g_free(CLI("figure", graph, "--puzzle", "graph", "--values", values, "--color-by", "step", "-o", figure));
    g_assert_true(g_file_test(figure, G_FILE_TEST_EXISTS));
}

static void test_doubtful_names(void) {
    g_autofree char *graph = scratch_file("it.csv", "source,target,move\ns,a,M\na,b,M\ns,b,MM\nb,goal,M\n");
    g_autofree char *log = scratch_file("log.csv", "player,moves\nann,MMM\n");
    g_auto(Run) run = RUN_CLI("routes", graph, log, "--puzzle", "graph");
    assert_contains(run.err, "several ways");

    /* The move "2" must not be written so, since that would read back as the move to the state 2. */
    g_autofree char *numbers = scratch_file("numbers.csv", "source,target,move\n1,2,7\n1,goal,2\n");
    g_auto(Run) solved = RUN_CLI("solve", numbers, "--puzzle", "graph");
    assert_contains(solved.out, "goal");
    assert_contains(solved.err, "also names");
}

static void test_keys_and_tiles(void) {
    g_autoptr(ScLevel) level = stored_level(NAMED);
    const ScPuzzleBoard *board = &level->puzzle->board;
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    g_assert_false(board->steer(level, level->start, "q", moves));
    g_assert_true(board->steer(level, level->start, "up", moves) && board->steer(level, level->start, "left", moves));
    g_assert_cmpuint(moves->len, ==, 0);

    g_assert_true(board->steer(level, level->start, "e", moves));
    g_autofree char *name = sc_level_move_text(level, g_array_index(moves, ScMove, 0));
    g_assert_cmpstr(name, ==, "e");

    g_auto(ScBoard) picture = board->describe(level, level->start);
    const ScShape *shapes = (const ScShape *)picture.shapes->data;
    g_assert_true(shapes[0].kind == SC_SHAPE_TILE && shapes[0].color == 0xd55e00 && g_str_equal(shapes[0].label, "P"));
    g_assert_true(shapes[2].kind == SC_SHAPE_TILE && shapes[2].color == 0x112233 && !shapes[2].label);

    g_autoptr(ScLevelSet) twice = try_levels("graph", "source,target,key\na,b,0\na,goal,0\n", NULL);
    assert_said(twice->notes, "no keys are used");
    g_autoptr(ScLevel) from_pandas = stored_level("source,target,key\na,goal,1.0\n");
    g_assert_true(board->steer(from_pandas, from_pandas->start, "1", moves));
    assert_refused("graph", "source,target,colors\na,b,P=red\n", ":2: “P=red” is no colour");
}

static void assert_fact_says(const ScLevel *level, ScFactRange range, const char *expected) {
    g_autoptr(GString) words = g_string_new(NULL);
    level->puzzle->state_facts.say(level, range, SC_WORDING_EXACT, words);
    g_assert_cmpstr(words->str, ==, expected);
}

static void test_facts(void) {
    g_autoptr(ScLevel) level = stored_level(NAMED);
    guint8 values[2];
    g_assert_cmpuint(level->puzzle->state_facts.count(level), ==, 2);
    level->puzzle->state_facts.read(level, level->start, values);
    g_assert_true(values[0] == 2 && values[1] == 0);
    assert_fact_says(level, (ScFactRange){.fact = 0, .low = 1, .high = 2}, "height 9–10");
    assert_fact_says(level, (ScFactRange){.fact = 1, .low = 1, .high = 2}, "kind wet/unknown");

    g_autoptr(ScLevel) german = stored_level("source;target;fact_x\na;b;10,5\nb;goal;2,5\n");
    assert_fact_says(german, (ScFactRange){.high = 1}, "x 2.5–10.5");
    assert_refused("graph", "source,target,fact_x\na,b,1\na,c,2\n", ":3: the fact “x” of state “a” is both");
}

/* A hub with 510 spokes, whose numbers must share 255 codes in pairs. */
static void test_many_moves_and_values(void) {
    g_autoptr(GString) text = g_string_new("source,target,fact_n\n");
    for (guint i = 0; i < 510; i++)
        g_string_append_printf(text, "hub,s%u,\ns%u,,%u\n", i, i, i);

    g_autoptr(ScLevel) level = stored_level(text->str);
    assert_fact_says(level, (ScFactRange){.low = 1, .high = 254}, "n 2–509");

    g_auto(ScBoard) board = level->puzzle->board.describe(level, level->start);
    guint n_fields = 0;
    for (guint i = 0; i < board.shapes->len; i++) {
        const ScShape *shape = &g_array_index(board.shapes, ScShape, i);
        n_fields += sc_board_field_at(&board, shape->x + 0.5, shape->y + 0.5) == shape;
    }
    g_assert_cmpuint(n_fields, ==, 510);

    sc_board_drop_controls(&board);
    g_assert_true(board.columns == 4 && board.rows == 1);
}

/* The added state leads to the start and to "farther", from which "far" follows. */
static void test_unreached(void) {
    g_autofree char *graph = scratch_file("named.csv", NAMED);
    g_autoptr(ScTable) table = CLI_TABLE("measure", graph, "--puzzle", "graph", "--unreached", "show");
    g_assert_cmpfloat(number_at(table, 0, "nodes"), ==, 5);
    g_assert_true(number_at(table, 1, "nodes") == 8 && number_at(table, 1, "edges") == 8);
}

/* Studies of 1.0.0 have four parts, and write a named move as its end. */
static void test_older_studies(void) {
    static const char text[] = "[0,false,[[\"s\",\"\",false],[\"s1\",\"\",true]],[[0,1,\"u\"]]]";
    g_autoptr(ScLevel) level = level_of("graph", text, NULL);
    g_autofree char *again = sc_level_text(level);
    g_assert_cmpstr(again, ==, text);

    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    g_assert_true(level->puzzle->notation.parse_move(level, level->start, "s1", moves, NULL));
    g_autofree char *name = sc_level_move_text(level, g_array_index(moves, ScMove, 0));
    g_assert_cmpstr(name, ==, "u");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/graph/spellings", test_spellings);
    g_test_add_func("/graph/options", test_options);
    g_test_add_func("/graph/own-files", test_own_files);
    g_test_add_func("/graph/observed", test_observed);
    g_test_add_func("/graph/recorded-states", test_recorded_states);
    g_test_add_func("/graph/no-state-is-lost", test_no_state_is_lost);
    g_test_add_func("/graph/declared-encoding", test_declared_encoding);
    g_test_add_func("/graph/names-with-commas", test_names_with_commas);
    g_test_add_func("/graph/other-formats-are-named", test_other_formats_are_named);
    g_test_add_func("/graph/folder-of-logs-is-no-graph", test_folder_of_logs_is_no_graph);
    g_test_add_func("/graph/named-moves", test_named_moves);
    g_test_add_func("/graph/values-of-taken-back-moves", test_values_of_taken_back_moves);
    g_test_add_func("/graph/doubtful-names", test_doubtful_names);
    g_test_add_func("/graph/keys-and-tiles", test_keys_and_tiles);
    g_test_add_func("/graph/facts", test_facts);
    g_test_add_func("/graph/many-moves-and-values", test_many_moves_and_values);
    g_test_add_func("/graph/unreached", test_unreached);
    g_test_add_func("/graph/older-studies", test_older_studies);
    return g_test_run();
}
