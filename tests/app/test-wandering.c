/* A seeded random walk through all actions and controls, which does not wait for work to end. Any warning is fatal,
 * and the sanitizers see the rest. SC_WALKS raises the number of walks. */
#include "app/driver.h"
#include "app/explore/crowd-plot.h"
#include "app/explore/map-view.h"
#include "app/maker/editor.h"
#include "app/play/participant-window.h"
#include "app/widgets/board-view.h"
#include "base/random.h"
#include "puzzles/registry.h"
#include "study/fixtures.h"

enum { WALKS = 6, STEPS = 120, LONGEST_PAUSE_MILLISECONDS = 40 };

typedef struct {
    ScRandom random;
    Driver driver;
    GHashTable *done; /* Names of what was used. */
} Walk;

static guint below(Walk *walk, guint bound) {
    return sc_random_below(&walk->random, bound);
}

static const char *any_of(Walk *walk, const char *const *names) {
    return names[below(walk, g_strv_length((GStrv)names))];
}

static GVariant *target_for(Walk *walk, const char *action, const GVariantType *type) {
    static const char *const pages[] = {"explore", "play", "analyse", NULL}, *const groups[] = {"", "outcome", NULL};
    static const char *const metrics[] = {"slides", "steps", NULL}, *const goals[] = {"clear", "exit", NULL};
    static const char *const arrangements[] = {"force", "layers", "map", "map", NULL};
    static const char *const numbers[] = {"", "0", "1", "3", "12", "99", NULL};
    static const char *const people[] = {"", "ann", "nobody", NULL};
    static const char *const picked_groups[] = {"", "attempt=first", "age=31", NULL};
    static const struct {
        const char *action, *const *names;
    } choices[] = {{"color-by", sc_quantity_names},
                   {"size-by", sc_quantity_names},
                   {"arrangement", arrangements},
                   {"plot", sc_clock_names},
                   {"outcome", sc_outcome_names},
                   {"group", picked_groups},
                   {"player", people},
                   {"passing-region", numbers},
                   {"regions", numbers},
                   {"merge-region", numbers},
                   {"show", sc_show_names},
                   {"flow", sc_flow_width_names},
                   {"layout", sc_layout_names},
                   {"metric", metrics},
                   {"goal", goals},
                   {"page", pages},
                   {"compare", groups}};
    if (g_variant_type_equal(type, G_VARIANT_TYPE_INT32))
        return g_variant_new_int32(below(walk, 2) ? 1 : -1);
    if (g_str_equal(action, "puzzle"))
        return g_variant_new_string(sc_puzzles[below(walk, g_strv_length((GStrv)sc_puzzles))]->name);
    for (guint i = 0; i < G_N_ELEMENTS(choices); i++)
        if (g_str_equal(action, choices[i].action))
            return g_variant_new_string(any_of(walk, choices[i].names));
    return g_variant_type_equal(type, G_VARIANT_TYPE_STRING) ? g_variant_new_string("unknown") : NULL;
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void use_action(Walk *walk) {
    GActionGroup *actions = G_ACTION_GROUP(walk->driver.window);
    g_auto(GStrv) names = g_action_group_list_actions(actions);
    qsort(names, g_strv_length(names), sizeof *names, by_name);
    const char *name = below(walk, 6) ? any_of(walk, (const char *const *)names) : "page";
    const GVariantType *type = g_action_group_get_action_parameter_type(actions, name);
    GVariant *target = type && g_action_group_get_action_enabled(actions, name) ? target_for(walk, name, type) : NULL;
    if (!g_action_group_get_action_enabled(actions, name) || (type && !target))
        return;
    g_test_message("%s", name);
    g_hash_table_add(walk->done, g_strdup(name));
    g_action_group_activate_action(actions, name, target);
}

static gboolean takes_keys(GtkWidget *widget) {
    return SC_IS_BOARD_VIEW(widget) || SC_IS_NETWORK_VIEW(widget) || SC_IS_MAP_VIEW(widget) || SC_IS_CROWD_PLOT(widget);
}

static void find_controls(GtkWidget *widget, GPtrArray *controls) {
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) || GTK_IS_WINDOW_CONTROLS(widget) ||
        GTK_IS_MENU_BUTTON(widget))
        return;
    if (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) || GTK_IS_DROP_DOWN(widget) ||
        ADW_IS_COMBO_ROW(widget) || takes_keys(widget) || GTK_IS_SPIN_BUTTON(widget) || GTK_IS_ENTRY(widget)) {
        g_ptr_array_add(controls, widget);
        return;
    }
    if (GTK_IS_LIST_BOX_ROW(widget))
        g_ptr_array_add(controls, widget);
    for (GtkWidget *part = gtk_widget_get_first_child(widget); part; part = gtk_widget_get_next_sibling(part))
        find_controls(part, controls);
}

static void type_on(Walk *walk, GtkWidget *widget) {
    static const guint keys[] = {GDK_KEY_Left,   GDK_KEY_Right, GDK_KEY_Up,        GDK_KEY_Down,     GDK_KEY_space,
                                 GDK_KEY_Return, GDK_KEY_3,     GDK_KEY_Page_Down, GDK_KEY_BackSpace};
    GdkModifierType modifiers = 0;
    if (SC_IS_NETWORK_VIEW(widget) && below(walk, 2))
        modifiers = GDK_CONTROL_MASK;

    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        for (gboolean taken = FALSE, count = 0; GTK_IS_EVENT_CONTROLLER_KEY(controller) && count < 12; count++)
            g_signal_emit_by_name(controller, "key-pressed", keys[below(walk, G_N_ELEMENTS(keys))], 0, modifiers,
                                  &taken);
    }
}

static void use_control(Walk *walk, GtkWindow *window) {
    g_autoptr(GPtrArray) controls = g_ptr_array_new();
    find_controls(GTK_WIDGET(window), controls);
    g_autoptr(GtkWidget) control = controls->len ? g_object_ref(controls->pdata[below(walk, controls->len)]) : NULL;
    g_autoptr(GListModel) model = NULL;
    g_test_message("%s in %s", control ? G_OBJECT_TYPE_NAME(control) : "nothing", G_OBJECT_TYPE_NAME(window));
    if (GTK_IS_DROP_DOWN(control) || ADW_IS_COMBO_ROW(control))
        g_object_get(control, "model", &model, NULL);
    if (model && g_list_model_get_n_items(model))
        g_object_set(control, "selected", below(walk, g_list_model_get_n_items(model)), NULL);
    else if (GTK_IS_SPIN_BUTTON(control))
        gtk_spin_button_spin(GTK_SPIN_BUTTON(control), below(walk, 2) ? GTK_SPIN_STEP_FORWARD : GTK_SPIN_STEP_BACKWARD,
                             1);
    else if (takes_keys(control))
        type_on(walk, control);
    else if (GTK_IS_ENTRY(control) && SC_IS_MESSAGE_DIALOG(window))
        gtk_editable_set_text(GTK_EDITABLE(control), "<i>a & b");
    else if (GTK_IS_BUTTON(control))
        g_signal_emit_by_name(control, "clicked");
    else if (control && !model)
        gtk_widget_activate(control);
}

/* The latest window that is in sight. */
static GtkWindow *top_window(void) {
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_visible(GTK_WIDGET(window)))
            return window;
    }
    return NULL;
}

static void dismiss(GtkWindow *window) {
    /* GTK's file dialog fails if it is closed in the moment that it takes to read its folder. */
    if (GTK_IS_FILE_CHOOSER(window))
        settle();

    if (SC_IS_PARTICIPANT_WINDOW(window))
        gtk_widget_activate_action(GTK_WIDGET(window), "experiment.leave", NULL);
    else
        gtk_window_close(window);
}

/* An editor asks before it drops a level, so closing it and that question in turn would never end. */
static void close_dialogs(void) {
    for (GtkWindow *top = NULL; !SC_IS_WINDOW(top = top_window());)
        (SC_IS_EDITOR(top) ? gtk_window_destroy : dismiss)(top);
}

static void ring(gpointer rung) {
    *(gboolean *)rung = TRUE;
}

static void take_step(Walk *walk) {
    GtkWindow *top = top_window();
    gboolean rung = FALSE;
    if (SC_IS_WINDOW(top) && below(walk, 2))
        use_action(walk);
    else if (!SC_IS_WINDOW(top) && (GTK_IS_FILE_CHOOSER(top) || GTK_IS_SHORTCUTS_WINDOW(top) || below(walk, 8) == 0))
        dismiss(top);
    else
        use_control(walk, top);
    g_timeout_add_once(below(walk, LONGEST_PAUSE_MILLISECONDS), ring, &rung);
    wait_until(rung);
}

static void test_walks(void) {
    const guint n_walks = g_getenv("SC_WALKS") ? g_ascii_strtoull(g_getenv("SC_WALKS"), NULL, 10) : WALKS;
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint seed = 0; seed < n_walks; seed++) {
        g_autofree char *study = seed % 2 ? import_study("a.statescape", PLAYS) : NULL;
        Walk walk = {{seed}, open_window(study, NULL, NULL), done};
        g_test_message("walk %u", seed);
        for (int step = 0; step < STEPS; step++)
            take_step(&walk);
        close_dialogs();
        if (sc_document_get_levels(walk.driver.document))
            sc_document_show_level(walk.driver.document, sc_document_get_level_index(walk.driver.document));
        close_window(&walk.driver);
        g_assert_null(top_window());
    }
    g_assert_cmpuint(g_hash_table_size(done), >, 25);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/wandering/walks", test_walks);
    return g_test_run();
}
