#include "app/help/shortcuts.h"

#include "base/error.h"

/* One without keys heads a group. One without an action is bound by the widget that it belongs to. */
typedef struct {
    const char *title;
    const char *action;
    const char *keys[4];
    const char *section; /* That a group begins. Each fits one page, since GTK 4.8 warns about its own page buttons. */
} Shortcut;

static const Shortcut shortcuts[] = {
    {.title = N_("Files"), .section = N_("General")},
    {.title = N_("Open levels"), .action = "win.open-levels", .keys = {"<Control>o"}},
    {.title = N_("Open play logs"), .action = "win.open-plays", .keys = {"<Control><Shift>o"}},
    {.title = N_("New study"), .action = "win.new-study", .keys = {"<Control>n"}},
    {.title = N_("Save the study"), .action = "win.save", .keys = {"<Control>s"}},
    {.title = N_("Save it elsewhere"), .action = "win.save-as", .keys = {"<Control><Shift>s"}},
    {.title = N_("Export"), .action = "win.export", .keys = {"<Control>e"}},
    {.title = N_("Export Figure 1"), .action = "win.summary", .keys = {"<Control>1"}},
    {.title = N_("Edit this level"), .action = "win.edit-level", .keys = {"<Control><Shift>e"}},
    {.title = N_("Generate levels"), .action = "win.generate", .keys = {"<Control>g"}},
    {.title = N_("Copy the board"), .keys = {"<Control>c"}},
    {.title = N_("Paste a board"), .keys = {"<Control>v"}},

    {.title = N_("General")},
    {.title = N_("Explore"), .action = "win.page::explore", .keys = {"<Alt>1"}},
    {.title = N_("Play"), .action = "win.page::play", .keys = {"<Alt>2"}},
    {.title = N_("Analyse"), .action = "win.page::analyse", .keys = {"<Alt>3"}},
    {.title = N_("Find a level"), .action = "win.find-level", .keys = {"<Control>f"}},
    {.title = N_("Previous level"), .action = "win.level(-1)", .keys = {"<Control>Page_Up"}},
    {.title = N_("Next level"), .action = "win.level(1)", .keys = {"<Control>Page_Down"}},
    {.title = N_("Cancel the work in progress"), .keys = {"Escape"}},
    {.title = N_("Main menu"), .keys = {"F10"}},
    {.title = N_("Help"), .action = "win.help", .keys = {"F1"}},
    {.title = N_("Keyboard shortcuts"), .action = "win.show-help-overlay", .keys = {"<Control>question"}},
    {.title = N_("Quit"), .action = "app.quit", .keys = {"<Control>q"}},

    {.title = N_("States"), .section = N_("Explore")},
    {.title = N_("Back"), .action = "win.back", .keys = {"<Alt>Left"}},
    {.title = N_("Forward"), .action = "win.forward", .keys = {"<Alt>Right"}},
    {.title = N_("Go to the start"), .action = "win.start", .keys = {"<Alt>Home"}},
    {.title = N_("Play an optimal solution"), .action = "win.solve", .keys = {"<Control>Return"}},
    {.title = N_("Play or pause"), .action = "win.play", .keys = {"<Control>space"}},
    {.title = N_("Previous move"), .action = "win.step(-1)", .keys = {"<Control>comma"}},
    {.title = N_("Next move"), .action = "win.step(1)", .keys = {"<Control>period"}},
    {.title = N_("Plot one attempt, or all"), .action = "win.next-plot", .keys = {"<Control>t"}},

    {.title = N_("Network")},
    {.title = N_("Select a neighbour"), .keys = {"Left Right Up Down"}},
    {.title = N_("Pan"), .keys = {"<Shift>Left"}},
    {.title = N_("Zoom in"), .action = "win.zoom-in", .keys = {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {.title = N_("Zoom out"), .action = "win.zoom-out", .keys = {"<Control>minus", "<Control>KP_Subtract"}},
    {.title = N_("Fit"), .action = "win.fit", .keys = {"<Control>0"}},
    {.title = N_("Undo a change of the view"), .keys = {"<Control>z"}},
    {.title = N_("Redo"), .keys = {"<Control><Shift>z"}},
    {.title = N_("Go to the network"), .action = "win.focus-network", .keys = {"F6"}},

    {.title = N_("Board")},
    {.title = N_("Go to the board"), .action = "win.focus-board", .keys = {"<Control>b"}},
    {.title = N_("Choose a piece"), .keys = {"a...z space"}},
    {.title = N_("Push it, or choose a place"), .keys = {"Left Right Up Down"}},
    {.title = N_("Push it as far as it goes"), .keys = {"<Shift>Left"}},
    {.title = N_("Make the move"), .keys = {"Return"}},
    {.title = N_("Undo"), .keys = {"<Control>z"}},
    {.title = N_("Restart"), .keys = {"<Control>r"}},
    {.title = N_("Hint"), .keys = {"<Control>h"}},

    {.title = N_("Map and Filter"), .section = N_("Map and Figure")},
    {.title = N_("Show the map, or the network"), .action = "win.map", .keys = {"<Control>m"}},
    {.title = N_("Select a region"), .keys = {"Left Right Up Down"}},
    {.title = N_("Open its menu"), .keys = {"Return"}},
    {.title = N_("Rename it"), .action = "win.rename-region", .keys = {"F2"}},
    {.title = N_("Only attempts that pass this state"), .action = "win.pass-state", .keys = {"<Control><Shift>f"}},
    {.title = N_("Clear the filter"), .action = "win.clear-filter", .keys = {"<Control><Shift>a"}},

    {.title = N_("Pins and Labels")},
    {.title = N_("Pin the board"), .action = "win.pin", .keys = {"<Control>d"}},
    {.title = N_("Pin it with a title"), .action = "win.title-pin", .keys = {"<Control><Shift>d"}},
    {.title = N_("Label the state"), .action = "win.label", .keys = {"<Control>l"}},
    {.title = N_("Select the next one"), .keys = {"Page_Down"}},
    {.title = N_("Move it"), .keys = {"<Control>Left"}},
    {.title = N_("Put it back"), .keys = {"BackSpace"}},

    {.title = N_("Editor"), .section = N_("Levels and Experiments")},
    {.title = N_("Select a cell"), .keys = {"Left Right Up Down"}},
    {.title = N_("Place a car, truck or wall"), .keys = {"1...3"}},
    {.title = N_("Move the piece"), .keys = {"<Shift>Left"}},
    {.title = N_("Turn it"), .keys = {"t"}},
    {.title = N_("Remove it"), .keys = {"Delete"}},
    {.title = N_("Undo"), .keys = {"<Control>z"}},
    {.title = N_("Redo"), .keys = {"<Control><Shift>z"}},
    {.title = N_("Add the level to the study"), .keys = {"<Control>s"}},
    {.title = N_("Save it to a file"), .keys = {"<Control><Shift>s"}},

    {.title = N_("Running an Experiment")},
    {.title = N_("Rate a puzzle"), .keys = {"1...5"}},
    {.title = N_("Seat the next participant"), .keys = {"<Control><Shift>n"}},
    {.title = N_("Leave"), .keys = {"<Control><Shift>q"}},
};

void sc_shortcuts_install(GtkApplication *application) {
    g_return_if_fail(GTK_IS_APPLICATION(application));

    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        if (shortcuts[i].action)
            gtk_application_set_accels_for_action(application, shortcuts[i].action, shortcuts[i].keys);
}

/* GTK 4.8 can only fill a shortcuts window from a builder's text, in which sections hold groups and groups hold keys.
 */

static void add_property(GString *text, const char *name, const char *value) {
    g_autofree char *property = g_markup_printf_escaped("<property name='%s'>%s</property>", name, value);

    g_string_append(text, property);
}

static void begin_child(GString *text, const char *class, const char *title) {
    g_string_append_printf(text, "<child><object class='%s'>", class);
    add_property(text, "title", _(title));
}

static void end_child(GString *text) {
    g_string_append(text, "</object></child>");
}

static void begin_group(GString *text, const Shortcut *heading) {
    const gboolean is_first = heading == shortcuts;
    if (!is_first)
        end_child(text);
    if (!is_first && heading->section)
        end_child(text);

    if (heading->section) {
        begin_child(text, "GtkShortcutsSection", heading->section);
        add_property(text, "section-name", heading->section);
        add_property(text, "max-height", "18");
    }

    begin_child(text, "GtkShortcutsGroup", heading->title);
}

static void add_shortcut(GString *text, const Shortcut *shortcut) {
    begin_child(text, "GtkShortcutsShortcut", shortcut->title);
    add_property(text, "accelerator", shortcut->keys[0]);
    end_child(text);
}

static char *describe_window(void) {
    GString *text = g_string_new("<interface><object class='GtkShortcutsWindow' id='window'>");
    add_property(text, "modal", "1");

    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (shortcuts[i].keys[0])
            add_shortcut(text, &shortcuts[i]);
        else
            begin_group(text, &shortcuts[i]);
    }

    /* The last group, and the last section. */
    end_child(text);
    end_child(text);

    g_string_append(text, "</object></interface>");
    return g_string_free(text, FALSE);
}

static void show_shortcuts(GSimpleAction *action, GVariant *unused, gpointer parent) {
    g_autofree char *text = describe_window();
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(text, -1);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));

    g_object_set(window, "transient-for", parent, "destroy-with-parent", TRUE, NULL);
    gtk_window_present(window);
}

void sc_shortcuts_offer(GtkApplicationWindow *window) {
    static const GActionEntry entry = {.name = "show-help-overlay", .activate = show_shortcuts};
    g_return_if_fail(GTK_IS_APPLICATION_WINDOW(window));

    g_action_map_add_action_entries(G_ACTION_MAP(window), &entry, 1, window);
}
