#include "analysis/fixtures.h"
#include "render/plot/chart.h"
#include "report/analyser.h"
#include "table/write.h"

#define ODD_NAME "../<b>&_50%"

static const char levels_text[] = "level,board,difficulty\n" ODD_NAME "," SMALL_BOARD ",hard\n"
                                  "a level with a very long name indeed,........B...AAB.........DD..........,easy\n"
                                  "unplayed,....AA.x........,hard\n";

static const char log_text[] = "player,level,move,rt_s,rating,sex\n"
                               "=ann," ODD_NAME ",B-1,2,3,f\n=ann," ODD_NAME ",C+1,1,3,f\n"
                               "bob," ODD_NAME ",B-1,2,5,m\nbob," ODD_NAME ",B+1,9,5,m\nbob," ODD_NAME ",skip,,5,m\n"
                               "bob,a level with a very long name indeed,B-1,4,1,m\nbob,nowhere,B-1,4,1,m\n";

static ScAnalysis *analyse(const char *log) {
    g_autoptr(ScLevelSet) levels = levels_of(levels_text, NULL);
    g_autoptr(ScPlays) plays = log ? try_plays(levels, log, NULL, NULL) : NULL;
    const ScAnalysisOptions options = sc_analysis_options((ScExploreOptions){1000}, 1);
    return sc_analysis_new(levels, plays, &options, NULL, NULL);
}

static const ScPlot *plot_at(const ScAnalysis *analysis, guint index) {
    return g_array_index(analysis->plots, ScNamedPlot, index).plot;
}

static void assert_ink_inside(const ScPlot *plot, double width, double text_size, double stretch) {
    g_autoptr(cairo_surface_t) surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    const ScCanvas canvas = {cr, &sc_theme_light, text_size, .outlines = TRUE};
    const ScPanel panel = sc_plot_panel(plot);
    const double least = panel.least_height(&canvas, width, plot);
    const double height = least + stretch * (panel.height(&canvas, width, plot) - least);
    ScBox ink;
    panel.draw(&canvas, (ScBox){0, 0, width, height}, plot);
    cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    /* The extents are rounded outward to whole units. */
    g_assert_true(ink.width > width / 4 && ink.x >= -1 && ink.y >= -1);
    g_assert_true(ink.x + ink.width <= width + 1 && ink.y + ink.height <= height + 1.5);
}

static void test_every_plot_stays_in_its_box(void) {
    g_autoptr(ScAnalysis) analysis = analyse(log_text);
    for (guint i = 0; i < analysis->plots->len; i++) {
        const ScNote *need = sc_plot_need(plot_at(analysis, i));
        const gboolean is_of_effort = g_str_equal(g_array_index(analysis->plots, ScNamedPlot, i).name, "choice-effort");
        if (need)
            assert_contains(sc_note_english(need), is_of_effort ? "levels of one length" : "ten players or more");

        assert_ink_inside(plot_at(analysis, i), 450, 8, 1);
        assert_ink_inside(plot_at(analysis, i), 250, 9, 0);
    }
}

static void test_missing_data(void) {
    g_autoptr(ScAnalysis) unplayed = analyse(NULL), bare = analyse("level,move\n" ODD_NAME ",B-1 C+1\n");
    g_autoptr(GPtrArray) needs = g_ptr_array_new();
    g_assert_null(sc_analysis_table(unplayed, "attempts"));
    g_assert_null(sc_plot_need(plot_at(unplayed, 0)));
    for (guint i = 1; i < unplayed->plots->len; i++) {
        assert_contains(sc_note_english(sc_plot_need(plot_at(unplayed, i))), "recorded attempts");
        if (sc_plot_need(plot_at(bare, i)))
            g_ptr_array_add(needs, (gpointer)sc_plot_need(plot_at(bare, i)));
    }
    assert_said(needs, "a column “rating”");
    assert_said(needs, "the moves’ times");
    assert_ink_inside(plot_at(unplayed, 1), 250, 9, 1);
}

static void test_cancelling(void) {
    g_autoptr(ScLevelSet) levels = levels_of(levels_text, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_null(sc_analysis_new(levels, NULL, &(ScAnalysisOptions){{1000}}, &(ScJob){cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static const ScChart *first_chart(const ScPlot *plot) {
    return &g_array_index(plot->charts, ScChart, 0);
}

static void test_marks(void) {
    g_autoptr(ScTable) table = table_of("kind,side,n\na,l,1\na,l,2\na,l,3\na,r,4\na,r,40\nb,r,0\n");
    g_autoptr(ScPlot) boxes = sc_plot_new(table, &(ScPlotSpec){.x = "kind", .y = "n", .log_y = TRUE}, NULL);
    const ScWhiskers *box = &g_array_index(first_chart(boxes)->whiskers, ScWhiskers, 0);
    g_assert_true(box->low == 1 && box->box.bottom == 2 && box->median == 3 && box->box.top == 4 && box->high == 4);
    g_assert_true(first_chart(boxes)->dots->len == 1 && g_array_index(first_chart(boxes)->dots, ScDot, 0).y == 40);
    g_assert_false(first_chart(boxes)->y.log);

    g_autoptr(ScPlot) histogram = sc_plot_new(table, &(ScPlotSpec){.x = "n"}, NULL);
    const GArray *bars = first_chart(histogram)->bars;
    g_assert_true(bars->len == 2 && g_array_index(bars, ScBar, 0).top == 5 && g_array_index(bars, ScBar, 1).top == 1);

    g_autoptr(ScPlot) shares = sc_plot_new(table, &(ScPlotSpec){SC_PLOT_SHARES, "kind", .color = "side"}, NULL);
    assert_close(g_array_index(first_chart(shares)->bars, ScBar, 0).top, 0.6);
    g_assert_cmpuint(shares->legend.labels->len, ==, 2);
}

static void test_ticks(void) {
    const struct {
        ScAxis axis;
        const char *labels;
    } cases[] = {
        {{.least = -0.25, .most = 0.35}, "−0.2 0 0.2 "},
        {{.least = 0.5, .most = 2.5, .whole = TRUE}, "1 2 "},
        {{.least = 0.5, .most = 2e9, .log = TRUE}, "1 100 10000 10⁶ 10⁸ "},
        {{.least = 0, .most = 5.1e6}, "0 2×10⁶ 4×10⁶ "},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) ticks = sc_axis_ticks(&cases[i].axis, 5);
        g_autoptr(GString) labels = g_string_new(NULL);
        for (guint k = 0; k < ticks->len; k++)
            g_string_append_printf(labels, "%s ", g_array_index(ticks, ScTick, k).label);
        g_assert_cmpstr(labels->str, ==, cases[i].labels);
    }
}

static char *report_file(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) bytes = read_bytes(path);
    return g_strdup(g_bytes_get_data(bytes, NULL));
}

static void assert_same_links(const char *index, const char *folder, const char *other_folder) {
    g_auto(GStrv) parts = g_regex_split_simple("(?:href|src)=\"([^\"]*)\"", index, 0, 0);
    g_assert_cmpuint(g_strv_length(parts), >, 100);
    for (guint i = 1; i < g_strv_length(parts); i += 2) {
        g_autofree char *path = g_build_filename(folder, parts[i], NULL),
                        *twin = g_build_filename(other_folder, parts[i], NULL);
        g_autoptr(GBytes) bytes = read_bytes(path), other = read_bytes(twin);
        g_assert_null(strstr(parts[i], ".."));
        if (!g_bytes_equal(bytes, other))
            g_error("%s depends on the number of threads", parts[i]);
    }
}

static void test_report(void) {
    g_autofree char *levels = scratch_file("levels.csv", levels_text), *log = scratch_file("log.csv", log_text);
    g_autofree char *folder = scratch_file("report", NULL), *again = scratch_file("again", NULL);
    g_auto(Run) run = RUN_CLI("report", levels, log, "-o", folder, "--seed", "77", "--threads", "2");
    g_auto(Run) alone = RUN_CLI("report", levels, log, "-o", again, "--seed", "77", "--threads", "1");
    g_assert_true(run.status == 0 && alone.status == 0);
    g_autofree char *index = report_file(folder, "index.html"), *methods = report_file(folder, "methods.txt");
    g_autofree char *csv = report_file(folder, "tables/attempts.csv"),
                    *latex = report_file(folder, "tables/attempts.tex");
    assert_same_links(index, folder, again);
    assert_contains(index, "../&lt;b&gt;&amp;_50%");
    g_assert_null(strstr(index, "<b>"));
    assert_contains(csv, "\n'=ann,");
    assert_contains(latex, "\\textless{}b\\textgreater{}\\&\\_50\\%");
    assert_contains(methods, "seed 77");
    assert_contains(methods, "--metric slides --goal clear");
    assert_contains(methods, "rows read: 7, used: 6, rejected: 1");
}

static void test_pseudonyms_hide_file_names(void) {
    g_autofree char *log = scratch_file("secret.csv", "move,name\nB-1,secret\nA+3,secret\n"),
                    *folder = scratch_file("hidden", NULL);
    g_auto(Run) run =
        RUN_CLI("report", SMALL_BOARD, log, "-o", folder, "--pseudonyms", "--no-networks", "--keep-going");
    g_autofree char *index = report_file(folder, "index.html");
    assert_contains(index, "log 1:3: move A+3 is blocked");
    g_assert_null(strstr(index, "secret"));
    g_assert_null(strstr(run.err, "secret"));
}

static void test_commands_refuse(void) {
    g_autofree char *table = scratch_file("t.csv", "a,b,c\nx,1,\ny,2,\n"), *figure = scratch_file("plot.svg", NULL);
    g_auto(Run) drawn = RUN_CLI("plot", table, "-x", "a", "-y", "b", "-o", figure);
    g_auto(Run) empty = RUN_CLI("plot", table, "-x", "b", "-y", "c", "-o", figure);
    g_auto(Run) blocked = RUN_CLI("report", SMALL_BOARD, "-o", table);
    g_assert_true(drawn.status == 0 && empty.status == 1 && blocked.status == 1);
    assert_contains(empty.err, "no row has values in both “b” and “c”");
    assert_contains(blocked.err, "cannot make the folder");
    g_autoptr(GBytes) kept = read_bytes(figure);
    assert_contains((const char *)g_bytes_get_data(kept, NULL), "</svg>");
}

static void test_preview_of_a_tall_page(void) {
    g_autofree char *folder = scratch_file("report", NULL);
    g_auto(Run) run = RUN_CLI("report", SMALL_BOARD, "--width", "50", "--height", "2000", "-o", folder);
    g_assert_cmpint(run.status, ==, 0);
}

static void test_outcomes_of_simulated_players(void) {
    g_autofree char *text = CLI("simulate", "lot-01", "--attempts", "3", "--format", "csv");
    g_autofree char *log = scratch_file("log.csv", text), *folder = scratch_file("report", NULL), *words = NULL;
    g_autofree char *figure = g_build_filename(folder, "figures", "fig04b-outcomes-by-attempt.pdf", NULL);
    g_free(CLI("report", "lot-01", log, "-o", folder));
    g_assert_true(g_spawn_sync(NULL, (char *[]){(char *)"pdftotext", figure, (char *)"-", NULL}, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, &words, NULL, NULL, NULL));
    assert_contains(words, "Simulated players.");
}

/* Every table in full, the names of the plots, and the notes. */
static char *describe_analysis(const ScAnalysis *analysis) {
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < analysis->tables->len; i++) {
        const ScNamedTable *named = &g_array_index(analysis->tables, ScNamedTable, i);
        sc_table_write(named->table, SC_FORMAT_CSV, g_string_append(text, named->name));
    }
    for (guint i = 0; i < analysis->plots->len; i++)
        g_string_append(text, g_array_index(analysis->plots, ScNamedPlot, i).name);
    for (guint i = 0; i < analysis->notes->len; i++)
        g_string_append(text, sc_note_english(analysis->notes->pdata[i]));

    return g_string_free(text, FALSE);
}

static void test_stages_in_any_order(void) {
    g_autoptr(ScAnalysis) whole = analyse(log_text);
    g_autofree char *expected = describe_analysis(whole);

    for (ScStage wanted = 0; wanted < SC_N_STAGES; wanted++) {
        g_autoptr(ScAnalyser) analyser = sc_analyser_new(whole->levels, whole->plays, &whole->options);
        for (ScStage stage = 0; (stage = sc_analyser_next(analyser, wanted)) != SC_N_STAGES;)
            g_assert_true(sc_analyser_run(analyser, 1U << stage, NULL, NULL));

        g_autoptr(ScAnalysis) staged = sc_analyser_result(analyser);
        g_autofree char *found = describe_analysis(staged);
        g_assert_cmpstr(found, ==, expected);
    }
}

static void test_wanted_stage_comes_next(void) {
    g_autoptr(ScAnalysis) whole = analyse(log_text);
    g_autoptr(ScAnalyser) analyser = sc_analyser_new(whole->levels, whole->plays, &whole->options);
    g_assert_cmpint(sc_analyser_next(analyser, SC_STAGE_CHOICES), ==, SC_STAGE_OVERVIEW);
    g_assert_true(sc_analyser_run(analyser, 1U << SC_STAGE_OVERVIEW, NULL, NULL));

    g_autoptr(ScAnalysis) overview = sc_analyser_result(analyser);
    g_assert_cmpuint(overview->tables->len, ==, 2);
    g_assert_cmpuint(sc_table_n_rows(sc_analysis_table(overview, "players")), ==, 2);
    g_assert_cmpint(sc_table_find(sc_analysis_table(overview, "levels"), "mean_moves"), >=, 0);
    g_assert_cmpint(sc_table_find(sc_analysis_table(overview, "levels"), "simulated_random"), <, 0);

    g_assert_cmpint(sc_analyser_next(analyser, SC_STAGE_CHOICES), ==, SC_STAGE_CHOICES);
    g_assert_cmpint(sc_analyser_next(analyser, SC_STAGE_FIGURES), ==, SC_STAGE_STATISTICS);
    g_assert_cmpint(sc_analyser_next(analyser, SC_STAGE_OVERVIEW), ==, SC_STAGE_STATISTICS);
}

static void test_without_parts(void) {
    static const char *const parts[][2] = {
        {"networks", "networks/001-level.pdf"},
        {"summaries", "summaries/summary-001-level.pdf"},
        {"interactive", "interactive/001-level.html"},
        {"choices", "tables/predictions.csv"},
    };
    g_autofree char *levels = scratch_file("one.csv", "level,board\nlevel," SMALL_BOARD "\n");
    g_autofree char *folder = scratch_file("parts", NULL);
    g_autofree char *index = g_build_filename(folder, "index.html", NULL);

    for (guint left_out = 0; left_out < G_N_ELEMENTS(parts); left_out++) {
        g_free(CLI("report", levels, "-o", folder, "--without", parts[left_out][0]));
        g_autoptr(GBytes) page = read_bytes(index);

        for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
            g_autofree char *path = g_build_filename(folder, parts[i][1], NULL);
            g_assert_cmpint(g_file_test(path, G_FILE_TEST_EXISTS), ==, i != left_out);
            g_assert_cmpint(strstr(g_bytes_get_data(page, NULL), parts[i][1]) != NULL, ==, i != left_out);
        }
    }

    ASSERT_REFUSED(2, "summaries", "report", levels, "-o", folder, "--without", "networks,sumaries");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/report/every-plot-stays-in-its-box", test_every_plot_stays_in_its_box);
    g_test_add_func("/report/missing-data", test_missing_data);
    g_test_add_func("/report/cancelling", test_cancelling);
    g_test_add_func("/report/marks", test_marks);
    g_test_add_func("/report/ticks", test_ticks);
    g_test_add_func("/report/report", test_report);
    g_test_add_func("/report/pseudonyms-hide-file-names", test_pseudonyms_hide_file_names);
    g_test_add_func("/report/commands-refuse", test_commands_refuse);
    g_test_add_func("/report/tall-page", test_preview_of_a_tall_page);
    g_test_add_func("/report/simulated-outcomes", test_outcomes_of_simulated_players);
    g_test_add_func("/report/stages-in-any-order", test_stages_in_any_order);
    g_test_add_func("/report/wanted-stage-comes-next", test_wanted_stage_comes_next);
    g_test_add_func("/report/without-parts", test_without_parts);
    return g_test_run();
}
