#include "app/application.h"

#include "base/error.h"
#include "config.h"

static void show_about(GSimpleAction *action, GVariant *unused, gpointer application) {
    adw_show_about_window(gtk_application_get_active_window(application), "application-name", "Statescape",
                          "application-icon", SC_APP_ID, "version", SC_VERSION, "license-type", GTK_LICENSE_GPL_3_0,
                          "comments", _("See how people move through a puzzle"), NULL);
}

static void quit(GSimpleAction *action, GVariant *unused, gpointer application) {
    GtkWindow *window = gtk_application_get_active_window(application);
    if (window)
        gtk_window_close(window);
}

static void start_up(GtkApplication *application) {
    static const GActionEntry entries[] = {{"about", show_about}, {"quit", quit}};
    static const struct {
        const char *action, *keys[4];
    } shortcuts[] = {
        {"app.quit", {"<Control>q"}},
        {"win.open-levels", {"<Control>o"}},
        {"win.open-plays", {"<Control><Shift>o"}},
        {"win.export", {"<Control>e"}},
        {"win.edit-level", {"<Control><Shift>e"}},
        {"win.generate", {"<Control>g"}},
        {"win.page::explore", {"<Alt>1"}},
        {"win.page::play", {"<Alt>2"}},
        {"win.page::analyse", {"<Alt>3"}},
        {"win.new-study", {"<Control>n"}},
        {"win.save", {"<Control>s"}},
        {"win.save-as", {"<Control><Shift>s"}},
        {"win.back", {"<Alt>Left"}},
        {"win.forward", {"<Alt>Right"}},
        {"win.start", {"<Alt>Home"}},
        {"win.solve", {"<Control>Return"}},
        {"win.play", {"<Control>space"}},
        {"win.step(-1)", {"<Control>comma"}},
        {"win.step(1)", {"<Control>period"}},
        {"win.level(-1)", {"<Control>Page_Up"}},
        {"win.level(1)", {"<Control>Page_Down"}},
        {"win.pin", {"<Control>d"}},
        {"win.zoom-in", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
        {"win.zoom-out", {"<Control>minus", "<Control>KP_Subtract"}},
        {"win.fit", {"<Control>0"}},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries), application);
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(application, shortcuts[i].action, shortcuts[i].keys);
    gtk_window_set_default_icon_name(SC_APP_ID);
}

AdwApplication *sc_application_new(void) {
    AdwApplication *application = adw_application_new(SC_APP_ID, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "startup", G_CALLBACK(start_up), NULL);
    return application;
}
