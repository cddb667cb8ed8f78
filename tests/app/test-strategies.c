/* The strategies in the window: their cards, their colours and the filter. */
#include "app/explore/strategy-card.h"
#include "app/three-players.h"

static GtkWidget *card_of(const Driver *driver, guint number) {
    GtkWidget *card = find_widget(driver->window, SC_TYPE_STRATEGY_CARD, NULL);
    while (--number > 0)
        card = gtk_widget_get_next_sibling(card);

    return card;
}

/* A ring with five players on its left half and three on its right. */
static Driver open_ring(void) {
    g_autoptr(GString) ring = g_string_new("start l1\nstart r1\nl7 goal\nr7 goal\n");
    for (guint i = 1; i < 7; i++)
        g_string_append_printf(ring, "l%u l%u\nr%u r%u\n", i, i + 1, i, i + 1);

    g_autoptr(GString) log = g_string_new("player,state\n");
    for (guint player = 0; player < 8; player++) {
        g_string_append_printf(log, "p%u,start\n", player);
        for (guint i = 1; i <= 7; i++)
            g_string_append_printf(log, "p%u,%c%u\n", player, player < 5 ? 'l' : 'r', i);
        g_string_append_printf(log, "p%u,goal\n", player);
    }

    g_autofree char *levels = scratch_file("ring.txt", ring->str);
    g_autofree char *plays = scratch_file("ring.csv", log->str);
    g_autofree char *study = scratch_file("ring.statescape", NULL);
    g_free(CLI("import", study, levels, plays, "--puzzle", "graph"));
    return open_window(study, NULL, NULL);
}

static void test_cards_by_keyboard(void) {
    g_auto(Driver) driver = open_ring();
    gtk_widget_grab_focus(GTK_WIDGET(driver.network));
    activate(&driver, "show::strategies");

    g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(driver.network)));
    g_assert_cmpstr(text_of(card_of(&driver, 1), "heading"), ==, "Strategy 1: 5 attempts, 5 solved");
    g_assert_cmpstr(text_of(card_of(&driver, 2), "typical"), ==, "Typical: p5 #1, 8 moves");
    g_assert_false(gtk_widget_get_visible(card_of(&driver, 3)));

    for (guint i = 0; i < 3; i++)
        press("Tab");
    g_assert_true(gtk_widget_is_focus(child(card_of(&driver, 2), "replay")));
    press("Return");
    g_assert_cmpuint(sc_cursor_get_route(driver.cursor), ==, 5);
    sc_cursor_set_playing(driver.cursor, FALSE);

    press("Tab");
    press("Return");
    g_assert_true(gtk_widget_is_focus(GTK_WIDGET(driver.network)));
    g_assert_cmpuint(scene_of(&driver)->picked->n_routes, ==, 3);

    activate(&driver, "strategy::1");
    g_assert_cmpuint(scene_of(&driver)->picked->n_routes, ==, 5);
    activate(&driver, "clear-filter");
    g_assert_cmpuint(scene_of(&driver)->picked->n_routes, ==, 8);
}

static void test_colours(void) {
    g_auto(Driver) driver = open_ring();
    activate(&driver, "by-strategy");

    const GArray *bands = scene_of(&driver)->sides[0].bands;
    g_assert_cmpuint(bands->len, ==, 16);
    for (guint i = 0; i < bands->len; i++) {
        const ScBand *band = &g_array_index(bands, ScBand, i);
        g_assert_cmpuint(band->strategy, ==, band->weight == 5 ? 1 : 2);
    }
}

static void test_without_attempts(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS);
    g_auto(Driver) driver = open_window(levels, NULL, NULL);
    activate(&driver, "show::strategies");

    g_assert_false(gtk_widget_get_visible(card_of(&driver, 1)));
    activate(&driver, "show::all");
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(driver.network)));
}

static void test_recorded_levels(void) {
    g_autofree char *levels = reference_path("plays/levels.csv");
    if (!levels)
        return;

    g_autofree char *plays = reference_path("plays/plays.csv");
    g_auto(Driver) driver = open_window(levels, "prb42959", plays);
    activate(&driver, "by-strategy");
    screenshot("strategies-colours");
    activate(&driver, "show::strategies");
    screenshot("strategies-cards");

    /* A number holds for one level only. */
    activate(&driver, "strategy::1");
    g_assert_nonnull(scene_of(&driver)->included);
    guint index = 0;
    g_assert_true(sc_level_set_find(sc_document_get_levels(driver.document), "prb79230", &index, NULL));
    g_autofree char *action =
        g_strdup_printf("level(%d)", (int)index - (int)sc_document_get_level_index(driver.document));
    activate(&driver, action);
    g_assert_null(scene_of(&driver)->included);
    g_assert_true(gtk_widget_get_mapped(card_of(&driver, 1)));

    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_DARK);
    settle();
    screenshot("strategies-dark");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();

    g_test_add_func("/strategies/cards-by-keyboard", test_cards_by_keyboard);
    g_test_add_func("/strategies/colours", test_colours);
    g_test_add_func("/strategies/without-attempts", test_without_attempts);
    g_test_add_func("/strategies/recorded-levels", test_recorded_levels);
    return g_test_run();
}
