/* The real program, as a screen reader sees it: through AT-SPI, on a message bus of the test's own. */
#include <atspi/atspi.h>

#include "study/fixtures.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiAccessible, g_object_unref)

enum { RESULTS_FILENO = 9 };

typedef struct {
    GString *faults, *texts;
    guint n_controls;
} Survey;

static gboolean is_control(AtspiRole role) {
    static const AtspiRole roles[] = {
        ATSPI_ROLE_PUSH_BUTTON, ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_CHECK_BOX,   ATSPI_ROLE_RADIO_BUTTON,
        ATSPI_ROLE_COMBO_BOX,   ATSPI_ROLE_SLIDER,        ATSPI_ROLE_SPIN_BUTTON, ATSPI_ROLE_TEXT,
        ATSPI_ROLE_ENTRY,       ATSPI_ROLE_PAGE_TAB,      ATSPI_ROLE_MENU_ITEM,
    };
    for (guint i = 0; i < G_N_ELEMENTS(roles); i++)
        if (role == roles[i])
            return TRUE;
    return FALSE;
}

/* GTK calls a widget without a name by its type. The parts of a control need none of their own. */
static void survey(AtspiAccessible *node, const char *path, Survey *result) {
    g_autofree char *name = atspi_accessible_get_name(node, NULL),
                    *description = atspi_accessible_get_description(node, NULL);
    g_autofree char *role = atspi_accessible_get_role_name(node, NULL);
    if (!name || !description || !role)
        return;
    g_autofree char *here = g_strdup_printf("%s/%.20s", path, *name ? name : role);
    g_string_append_printf(result->texts, "%s: %s\n", name, description);
    if (is_control(atspi_accessible_get_role(node, NULL))) {
        result->n_controls++;
        if (!*name || g_regex_match_simple("^(Gtk|Adw|Sc)[A-Z]", name, 0, 0))
            g_string_append_printf(result->faults, "%s: %s\n", role, here);
        return;
    }
    for (int i = 0, count = atspi_accessible_get_child_count(node, NULL); i < count; i++) {
        g_autoptr(AtspiAccessible) part = atspi_accessible_get_child_at_index(node, i, NULL);
        if (part)
            survey(part, here, result);
    }
}

static AtspiAccessible *find_application(void) {
    for (;; g_usleep(100000)) {
        while (g_main_context_iteration(NULL, FALSE))
            ;
        g_autoptr(AtspiAccessible) desktop = atspi_get_desktop(0);
        atspi_accessible_clear_cache(desktop);
        AtspiAccessible *application = atspi_accessible_get_child_count(desktop, NULL) > 0
                                           ? atspi_accessible_get_child_at_index(desktop, 0, NULL)
                                           : NULL;
        if (application)
            return application;
    }
}

/* Waits until the latest window has the text. Each of its controls must then have a name. */
static void check(AtspiAccessible *application, const char *expected) {
    g_autoptr(GString) faults = g_string_new(NULL), texts = g_string_new(NULL);
    Survey result = {faults, texts};
    for (int tries = 0; tries < 60 && !strstr(texts->str, expected); tries++) {
        g_usleep(500000);
        result = (Survey){g_string_truncate(faults, 0), g_string_truncate(texts, 0)};
        g_autoptr(AtspiAccessible) window = atspi_accessible_get_child_at_index(
            application, atspi_accessible_get_child_count(application, NULL) - 1, NULL);
        if (window)
            survey(window, "", &result);
    }
    assert_contains(texts->str, expected);
    g_test_message("%u controls beside “%s”", result.n_controls, expected);
    g_assert_cmpuint(result.n_controls, >, 1);
    if (faults->len) {
        g_test_message("without a name:\n%s", faults->str);
        g_test_fail();
    }
}

/* There is no window manager, so each window is given the keyboard in turn, and the latest keeps it. */
static void press(const char *keys) {
    g_autofree char *line = g_strconcat(
        "xdotool search --onlyvisible --name . windowfocus %@ sleep 0.3 key --window 0 --delay 300 ", keys, NULL);
    g_assert_true(g_spawn_command_line_sync(line, NULL, NULL, NULL, NULL));
}

static void test_names_and_texts(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS);
    g_autoptr(GSubprocess) program =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL,
                         g_test_get_filename(G_TEST_BUILT, "src", "app", "statescape", NULL), study, NULL);
    g_autoptr(AtspiAccessible) application = find_application();
    atspi_accessible_set_cache_mask(application, ATSPI_CACHE_NONE);
    check(application, "A (red), row 2, columns 1 to 2. B, rows 1 to 2, column 3.");
    press("ctrl+period");
    check(application, "1 from start · 1 to goal");
    press("alt+2 c Right Return");
    check(application, "C, row 4, columns 3 to 4.");
    press("alt+1 ctrl+e");
    check(application, "Name in the Study");
    press("Escape");
    press("alt+o o");
    check(application, "Piece That Must Get Out");
    press("Escape");
    press("alt+s f");
    check(application, "Note on the study");
    press("Escape");
    press("ctrl+shift+e");
    check(application, "Make Hardest");
    press("Escape");
    press("ctrl+g");
    check(application, "Generate");
    press("Escape");
    press("alt+s x");
    check(application, "Levels to Play at Least");
    press("alt+r");
    check(application, "I Agree");
    press("alt+a");
    check(application, "How old are you?");
    g_subprocess_force_exit(program);
}

int main(int argc, char **argv) {
    if (!g_getenv("SC_OWN_BUS")) {
        g_setenv("SC_OWN_BUS", "1", TRUE);
        g_unsetenv("GTK_A11Y");
        /* The daemons' output must stay out of the results. */
        dup2(STDOUT_FILENO, RESULTS_FILENO);
        dup2(STDERR_FILENO, STDOUT_FILENO);
        return execlp("dbus-run-session", "dbus-run-session", "--", argv[0], NULL);
    }
    dup2(RESULTS_FILENO, STDOUT_FILENO);
    start_tests(&argc, &argv);
    /* The library warns when it meets a program that is still registering. */
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    atspi_init();
    g_test_add_func("/accessibility/names-and-texts", test_names_and_texts);
    return g_test_run();
}
