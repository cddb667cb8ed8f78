/* The real program, as a screen reader sees it: through AT-SPI, on a message bus of the test's own. */
#include <atspi/atspi.h>

#include "app/waiting.h"
#include "study/fixtures.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiAccessible, g_object_unref)

enum { RESULTS_FILENO = 9, POLL_MILLISECONDS = 20, ANSWER_MILLISECONDS = 300000, MOST_SURVEYS = 300 };

typedef struct {
    GPid process;
    AtspiAccessible *application;
} Program;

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

static GSubprocess *process;
static char *messages_path;

/* The program would not survive GTK's own warning if all were fatal, so its messages are read here. */
static void start_program(const char *study, const char *log) {
    messages_path = scratch_file("messages", NULL);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_setenv(launcher, "G_DEBUG", "fatal-criticals", TRUE);
    g_subprocess_launcher_set_stderr_file_path(launcher, messages_path);

    const char *path = g_test_get_filename(G_TEST_BUILT, "src", "app", "statescape", NULL);
    process = g_subprocess_launcher_spawn(launcher, NULL, path, study, "--plays", log, NULL);
    g_assert_nonnull(process);
}

static void assert_program_is_well(void) {
    g_autofree char *messages = NULL;
    g_assert_true(g_file_get_contents(messages_path, &messages, NULL, NULL));
    if (!g_subprocess_get_identifier(process))
        g_error("the program has ended: %s", messages);

    g_auto(GStrv) lines = g_strsplit(messages, "\n", -1);
    for (char **line = lines; *line; line++)
        if (strstr(*line, "WARNING **") && !strstr(*line, GTKS_OWN_WARNING))
            g_error("the program warns: %s", *line);
}

static void pause_between_polls(void) {
    assert_program_is_well();
    g_usleep(POLL_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
}

static AtspiAccessible *find_application(void) {
    for (;; pause_between_polls()) {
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

/* A program that sleeps at three polls in a row has handled its input, and has painted the frame that this asked for.
 */
static void wait_for_rest(const Program *program) {
    for (int at_rest = 0; at_rest < 3; at_rest = has_busy_thread(program->process) ? 0 : at_rest + 1)
        pause_between_polls();
}

static int count_windows(const Program *program) {
    return atspi_accessible_get_child_count(program->application, NULL);
}

/* Waits until the latest window has the text. Each of its controls must then have a name. */
static void check(const Program *program, const char *expected) {
    g_autoptr(GString) faults = g_string_new(NULL), texts = g_string_new(NULL);
    Survey result = {faults, texts};
    for (int tries = 0; tries < MOST_SURVEYS && !strstr(texts->str, expected); tries++) {
        wait_for_rest(program);
        result = (Survey){g_string_truncate(faults, 0), g_string_truncate(texts, 0)};
        g_autoptr(AtspiAccessible) window =
            atspi_accessible_get_child_at_index(program->application, count_windows(program) - 1, NULL);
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

static void xdotool(const Program *program, const char *command, const char *argument) {
    g_autofree char *line = g_strjoin(" ", "xdotool", command, argument, NULL);
    g_assert_true(g_spawn_command_line_sync(line, NULL, NULL, NULL, NULL));
    wait_for_rest(program);
}

/* There is no window manager, so each window is given the keyboard in turn, and the latest keeps it. */
static void press(const Program *program, const char *keys) {
    wait_for_rest(program);
    xdotool(program, "search --onlyvisible --name . windowfocus", "%@");

    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    for (guint i = 0; each[i]; i++)
        xdotool(program, "key --delay 0", each[i]);
}

static gboolean shows_menu(AtspiAccessible *node) {
    if (atspi_accessible_get_role(node, NULL) == ATSPI_ROLE_MENU_ITEM)
        return TRUE;

    for (int i = 0, count = atspi_accessible_get_child_count(node, NULL); i < count; i++) {
        g_autoptr(AtspiAccessible) part = atspi_accessible_get_child_at_index(node, i, NULL);
        if (part && shows_menu(part))
            return TRUE;
    }
    return FALSE;
}

static void choose_from_menu(const Program *program, const char *menu_key, const char *item_key) {
    press(program, menu_key);
    while (!shows_menu(program->application))
        pause_between_polls();

    wait_for_rest(program);
    xdotool(program, "key --delay 0", item_key);
}

static void close_dialog(const Program *program) {
    press(program, "Escape");
    while (count_windows(program) > 1)
        pause_between_polls();
}

static void check_pages(const Program *program) {
    check(program, "A (red), row 2, columns 1 to 2. B, rows 1 to 2, column 3.");
    press(program, "ctrl+period");
    check(program, "1 from start · 1 to goal");
    press(program, "ctrl+m ctrl+t");
    check(program, "Map of regions");
    press(program, "ctrl+shift+f");
    check(program, "Clear the Filter");
    press(program, "ctrl+shift+a ctrl+m");
    press(program, "ctrl+l");
    check(program, "Label of This State");
    close_dialog(program);

    press(program, "alt+2 c Right Return");
    check(program, "C, row 4, columns 3 to 4.");
}

static void check_dialogs(const Program *program) {
    press(program, "alt+1 ctrl+e");
    check(program, "Name in the Study");
    close_dialog(program);

    choose_from_menu(program, "alt+o", "i");
    check(program, "The piece that must get out");
    close_dialog(program);

    choose_from_menu(program, "alt+s", "f");
    check(program, "Note on the study");
    close_dialog(program);

    press(program, "ctrl+shift+e");
    check(program, "Make Hardest");
    close_dialog(program);

    press(program, "ctrl+g");
    check(program, "Generate");
    close_dialog(program);
}

static void check_experiment(const Program *program) {
    choose_from_menu(program, "alt+s", "x");
    check(program, "Levels to Play at Least");
    press(program, "alt+r");
    check(program, "I Agree");
    press(program, "alt+a");
    check(program, "How old are you?");
}

static void test_names_and_texts(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS);
    g_autofree char *log = scratch_file("odd.csv", "wer,was\nann,C-1\n");
    start_program(study, log);
    g_autoptr(AtspiAccessible) application = find_application();
    atspi_accessible_set_cache_mask(application, ATSPI_CACHE_NONE);
    const Program program = {
        .process = (GPid)g_ascii_strtoll(g_subprocess_get_identifier(process), NULL, 10),
        .application = application,
    };

    check(&program, "Role of the column “wer”");
    close_dialog(&program);

    check_pages(&program);
    check_dialogs(&program);
    check_experiment(&program);
    assert_program_is_well();

    g_subprocess_force_exit(process);
    g_clear_object(&process);
    g_clear_pointer(&messages_path, g_free);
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
    /* By default an answer that takes 0.8 s is given up, and its widget would go unchecked. */
    atspi_set_timeout(ANSWER_MILLISECONDS, ANSWER_MILLISECONDS);
    g_test_add_func("/accessibility/names-and-texts", test_names_and_texts);
    return g_test_run();
}
