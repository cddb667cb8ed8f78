#include "app/analyse/analyse-page.h"
#include "app/document/work.h"
#include "app/driver.h"
#include "app/files/export-dialog.h"
#include "support/support.h"

static Driver open_sample(void) {
    g_autofree char *levels = scratch_file("levels.csv", "level,board\n"
                                                         "first,..BB.CDDEEECF.AA.CF..GGGFH.....HIIJJ\n"
                                                         "second,BB..C..DDDCE.AA.FEGGHIF...HIJJKKLLMM\n"
                                                         "third,...BCCDDEB.F.GEAAF.GHHIIJJ...KLL.MMK\n"
                                                         "small,..B.AAB......CC.\n");
    g_autofree char *plays = scratch_file("plays.csv", SAMPLE_PLAYS);
    return open_window(levels, NULL, plays);
}

static Driver open_analysis(void) {
    const Driver driver = open_sample();
    press("alt+3");
    return driver;
}

static void pick(const Driver *driver, const char *title) {
    GtkListBox *contents = GTK_LIST_BOX(find_widget(driver->window, GTK_TYPE_LIST_BOX, "contents"));
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(contents, i)); i++)
        if (g_str_equal(gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))), title))
            break;
    g_assert_nonnull(row);
    gtk_list_box_select_row(contents, row);
}

static void show(const Driver *driver, const char *title) {
    pick(driver, title);
    settle();
}

static GtkColumnView *sorted_table(const Driver *driver, const char *column_name, GtkSortType order) {
    GtkColumnView *view = GTK_COLUMN_VIEW(find_widget(driver->window, GTK_TYPE_COLUMN_VIEW, NULL));
    GListModel *columns = gtk_column_view_get_columns(view);
    for (guint i = 0; i < g_list_model_get_n_items(columns); i++) {
        g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(columns, i);
        if (g_str_equal(gtk_column_view_column_get_title(column), column_name))
            gtk_column_view_sort_by_column(view, column, order);
    }
    settle();
    return view;
}

static void test_row_leads_to_its_move(void) {
    g_auto(Driver) driver = open_analysis();
    show(&driver, "Moves");
    click_at(find_widget(sorted_table(&driver, "step", GTK_SORT_DESCENDING), GTK_TYPE_LIST_VIEW, NULL),
             (ScSpot){30, 10});
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(driver.network)));
    g_assert_cmpstr(sc_document_get_scene(driver.document)->space->level->name, ==, "small");
    g_assert_cmpstr(sc_document_get_routes(driver.document)->routes[sc_cursor_get_route(driver.cursor)].attempt->player,
                    ==, "ann");
    g_assert_cmpuint(sc_cursor_get_step(driver.cursor), ==, 3);

    press("alt+3");
    show(&driver, "Levels");
    click_at(find_widget(sorted_table(&driver, "lsp", GTK_SORT_DESCENDING), GTK_TYPE_LIST_VIEW, NULL),
             (ScSpot){30, 10});
    g_assert_cmpstr(sc_document_get_scene(driver.document)->space->level->name, ==, "third");
}

static void choose(const Driver *driver, const char *id, const char *name) {
    GtkDropDown *list = GTK_DROP_DOWN(find_widget(driver->window, GTK_TYPE_DROP_DOWN, id));
    GListModel *names = gtk_drop_down_get_model(list);
    for (guint i = 0; i < g_list_model_get_n_items(names); i++)
        if (g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(names), i), name))
            gtk_drop_down_set_selected(list, i);
    settle();
}

static char *saved_text(const char *name) {
    g_autofree char *path = scratch_file(name, NULL);
    choose_file(path);
    g_autoptr(GBytes) bytes = read_bytes(path);
    return g_strdup(g_bytes_get_data(bytes, NULL));
}

static void test_own_questions(void) {
    g_auto(Driver) driver = open_analysis();
    show(&driver, "Correlate");
    choose(&driver, "x", "nodes");
    press("ctrl+e");
    g_autofree char *correlations = saved_text("correlations.csv");
    g_assert_true(g_str_has_prefix(correlations, "column,n,pearson,"));
    assert_contains(correlations, "\nlsp,4,");
    g_assert_null(strstr(correlations, "\nnodes,"));

    show(&driver, "Regress");
    GtkWidget *check = gtk_widget_get_first_child(find_widget(driver.window, GTK_TYPE_BOX, "term_list"));
    while (!g_str_equal(gtk_check_button_get_label(GTK_CHECK_BUTTON(check)), "edges"))
        check = gtk_widget_get_next_sibling(check);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), TRUE);
    settle();
    press("ctrl+e");
    g_autofree char *coefficients = saved_text("coefficients.tex");
    g_autofree char *models = saved_text("models.csv");
    assert_contains(coefficients, "edges &");
    assert_contains(models, "aic");

    show(&driver, "Plot any columns");
    choose(&driver, "y", "lsp");
    press("ctrl+e");
    click(find_widget(wait_for_dialog(SC_TYPE_EXPORT_DIALOG), GTK_TYPE_BUTTON, "save"));
    g_autofree char *plot = saved_text("plot.eps");
    g_assert_true(g_str_has_prefix(plot, "%!PS"));
}

static void test_terms_of_the_model(void) {
    g_auto(Driver) driver = open_analysis();
    GtkWidget *terms = find_widget(driver.window, GTK_TYPE_ENTRY, "terms");
    gtk_editable_set_text(GTK_EDITABLE(terms), "closer, full_slide");
    g_signal_emit_by_name(terms, "activate");
    settle();

    show(&driver, "Move choice: weights");
    screenshot("analyse-weights");
    press("ctrl+e");
    g_autofree char *weights = saved_text("weights.csv");
    assert_contains(weights, "\nfull_slide,");
    g_assert_null(strstr(weights, "\nundoes,"));
}

static void test_predicted_routes_replace_recorded_ones(void) {
    g_auto(Driver) driver = open_analysis();
    press("alt+1");

    activate(&driver, "predicted");
    screenshot("predicted");
    g_assert_true(sc_document_get_routes(driver.document)->plays->simulated);
    g_assert_cmpuint(sc_document_get_routes(driver.document)->n_routes, ==, 60);

    activate(&driver, "predicted");
    g_assert_false(sc_document_get_routes(driver.document)->plays->simulated);
}

static void test_report(void) {
    g_auto(Driver) driver = open_analysis();
    g_autofree char *own = scratch_file("report/index.html", "mine"), *folder = g_path_get_dirname(own);
    g_autofree char *index = g_build_filename(folder, "statescape-report", "index.html", NULL);
    g_signal_emit_by_name(find_widget(driver.window, GTK_TYPE_BUTTON, "write"), "clicked");
    choose_file(folder);
    g_autoptr(GBytes) page = read_bytes(index), kept = read_bytes(own);
    g_assert_cmpstr(g_bytes_get_data(kept, NULL), ==, "mine");
    assert_contains((const char *)g_bytes_get_data(page, NULL), "third");
}

static void test_mastermind(void) {
    g_autofree char *items = scratch_file("items.csv", "level,board,rating\nx,4:bb=gr bd=oo,-3\ny,2:ab=oo,-9\n"
                                                       "z,3:cb=or ac=or,-1\nu,4:ad=gr cc=gr dc=gr,-2\n"
                                                       "v,5:bb=rr ba=gr ed=gr,-4\nw,5:ab=rr cd=rr,-6\n");
    g_autofree char *log = scratch_file("answers.csv", "player,level,move,rt\np,x,bd,30\nq,y,ba,15\n");
    g_autofree char *study = scratch_file("items.statescape", NULL);
    g_free(CLI("import", study, items, "--plays", log, "--puzzle", "mastermind"));
    g_auto(Driver) driver = open_window(study, NULL, NULL);
    press("alt+3");

    static const char *const expected[][2] = {
        {"Wrong answers", "\nx,bd,1,"},
        {"Ratings of the players", "\np,-0.05,"},
        {"Observed and predicted ratings", "\ny,-9,"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        show(&driver, expected[i][0]);
        press("ctrl+e");
        g_autofree char *name = g_strdup_printf("table-%u.csv", i);
        g_autofree char *text = saved_text(name);
        assert_contains(text, expected[i][1]);
    }

    show(&driver, "Ratings as the sequential update predicts them");
    screenshot("predicted-ratings");
}

/* A GTask that has ended leaves a source of this name, to tell the main thread. */
static guint count_ended_jobs(guint first_source) {
    guint count = 0;
    for (guint id = first_source, end = next_source_id(); id < end; id++) {
        GSource *source = g_main_context_find_source_by_id(NULL, id);
        const char *name = source ? g_source_get_name(source) : NULL;
        count += name && strstr(name, "complete_in_idle");
    }

    return count;
}

/* Opens Analyse and lets its worker finish unheard. What it has sent then arrives one at a time, after all else, so a
 * test can stop between any two stages. */
static GtkWidget *analyse_step_by_step(const Driver *driver) {
    GtkWidget *page = child(driver->window, "analyse");
    const guint first = next_source_id();
    adw_view_stack_set_visible_child(ADW_VIEW_STACK(child(driver->window, "pages")), page);
    while (count_ended_jobs(first) < sc_work_n_pending())
        g_usleep(G_TIME_SPAN_MILLISECOND);

    int priority = G_PRIORITY_LOW;
    for (guint id = first, end = next_source_id(); id < end; id++) {
        GSource *source = g_main_context_find_source_by_id(NULL, id);
        if (source && source->source_funcs == &g_idle_funcs && g_source_get_priority(source) == G_PRIORITY_DEFAULT)
            g_source_set_priority(source, priority++);
    }

    return page;
}

static gboolean lacks_columns(GtkWidget *page) {
    return strstr(text_of(page, "footnote"), "simulated players") != NULL;
}

static void test_tables_come_one_by_one(void) {
    g_auto(Driver) driver = open_sample();
    GtkWidget *page = analyse_step_by_step(&driver);

    wait_until(lacks_columns(page));
    g_assert_cmpstr(text_of(page, "title"), ==, "Levels");
    g_assert_false(gtk_widget_get_sensitive(child(page, "report")));

    pick(&driver, "Moves\u00a0…");
    g_assert_cmpstr(text_of(page, "message"), ==, "This is still being computed.");

    wait_until(g_str_has_prefix(text_of(page, "footnote"), "4 rows"));
    const GtkWidget *moves = find_widget(page, GTK_TYPE_COLUMN_VIEW, NULL);
    g_assert_cmpuint(sc_work_n_pending(), >, 0);

    settle();
    g_assert_cmpstr(text_of(page, "title"), ==, "Moves");
    g_assert_true(find_widget(page, GTK_TYPE_COLUMN_VIEW, NULL) == moves);
    g_assert_true(gtk_widget_get_sensitive(child(page, "report")));
}

static const char *chosen_text(GtkWidget *page, const char *id) {
    return gtk_string_object_get_string(gtk_drop_down_get_selected_item(GTK_DROP_DOWN(child(page, id))));
}

static void test_levels_gain_columns_in_place(void) {
    g_auto(Driver) driver = open_sample();
    GtkWidget *page = analyse_step_by_step(&driver);
    wait_until(lacks_columns(page));

    /* The last column moves when the others come. */
    GtkColumnView *view = GTK_COLUMN_VIEW(find_widget(page, GTK_TYPE_COLUMN_VIEW, NULL));
    GtkDropDown *sorting = GTK_DROP_DOWN(child(page, "sort_column"));
    const guint n_columns = g_list_model_get_n_items(gtk_drop_down_get_model(sorting)) - 1;
    gtk_drop_down_set_selected(sorting, n_columns);
    g_autofree char *sorted_by = g_strdup(chosen_text(page, "sort_column"));

    settle();
    g_assert_false(lacks_columns(page));
    g_assert_true(find_widget(page, GTK_TYPE_COLUMN_VIEW, NULL) == GTK_WIDGET(view));
    g_assert_cmpuint(g_list_model_get_n_items(gtk_column_view_get_columns(view)), ==, n_columns + 4);
    g_assert_cmpstr(chosen_text(page, "sort_column"), ==, sorted_by);

    press("ctrl+e");
    g_autofree char *levels = saved_text("whole-levels.csv");
    assert_contains(levels, ",simulated_random,");
}

static void test_stopping_keeps_what_has_come(void) {
    g_auto(Driver) driver = open_sample();
    GtkWidget *page = analyse_step_by_step(&driver);
    GtkWidget *stopped = child(page, "stopped");
    wait_until(lacks_columns(page));

    sc_analyse_page_cancel(SC_ANALYSE_PAGE(page));
    settle();
    g_assert_true(g_str_has_prefix(text_of(page, "footnote"), "Stopped"));
    g_assert_false(gtk_widget_get_sensitive(child(page, "report")));

    show(&driver, "Players");
    g_assert_true(g_str_has_prefix(text_of(page, "footnote"), "2 rows"));
    g_assert_false(gtk_widget_get_visible(stopped));

    show(&driver, "Moves\u00a0…");
    screenshot("analyse-stopped");
    click(find_widget(stopped, GTK_TYPE_BUTTON, NULL));
    g_assert_false(gtk_widget_get_visible(stopped));
    g_assert_cmpstr(text_of(page, "title"), ==, "Moves");
    g_assert_true(g_str_has_prefix(text_of(page, "footnote"), "4 rows"));
}

static void test_new_terms_and_closing_midway(void) {
    g_auto(Driver) driver = open_sample();
    GtkWidget *page = analyse_step_by_step(&driver);
    wait_until(lacks_columns(page));

    /* A failure of a late stage leaves the earlier tables. */
    pick(&driver, "Move choice: weights\u00a0…");
    gtk_editable_set_text(GTK_EDITABLE(child(page, "terms")), "nonsense");
    g_signal_emit_by_name(child(page, "terms"), "activate");
    settle();
    assert_contains(text_of(page, "message"), "nonsense");
    g_assert_false(gtk_widget_get_sensitive(child(page, "report")));
    show(&driver, "Players");

    g_auto(Driver) closed = open_sample();
    GtkWidget *unfinished = analyse_step_by_step(&closed);
    wait_until(lacks_columns(unfinished));
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/analyse/row-leads-to-its-move", test_row_leads_to_its_move);
    g_test_add_func("/analyse/own-questions", test_own_questions);
    g_test_add_func("/analyse/report", test_report);
    g_test_add_func("/analyse/terms-of-the-model", test_terms_of_the_model);
    g_test_add_func("/analyse/predicted-routes", test_predicted_routes_replace_recorded_ones);
    g_test_add_func("/analyse/mastermind", test_mastermind);
    g_test_add_func("/analyse/tables-come-one-by-one", test_tables_come_one_by_one);
    g_test_add_func("/analyse/levels-gain-columns-in-place", test_levels_gain_columns_in_place);
    g_test_add_func("/analyse/stopping-keeps-what-has-come", test_stopping_keeps_what_has_come);
    g_test_add_func("/analyse/new-terms-and-closing-midway", test_new_terms_and_closing_midway);
    return g_test_run();
}
