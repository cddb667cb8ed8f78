#include "app/application.h"

#include "app/help/shortcuts.h"
#include "app/widgets/list-scroller.h"
#include "base/error.h"
#include "config.h"

static void show_about(GSimpleAction *action, GVariant *unused, gpointer application) {
    gtk_show_about_dialog(gtk_application_get_active_window(application), "program-name", "Statescape",
                          "logo-icon-name", SC_APP_ID, "version", SC_VERSION, "license-type", GTK_LICENSE_GPL_3_0,
                          "comments", _("See how people move through a puzzle"), "translator-credits",
                          _("translator-credits"), NULL);
}

/* By closing, so that the window can ask about an unsaved study. */
static void quit(GSimpleAction *action, GVariant *unused, gpointer application) {
    GtkWindow *window = gtk_application_get_active_window(application);

    if (window)
        gtk_window_close(window);
}

static void start_up(GtkApplication *application) {
    static const GActionEntry entries[] = {
        {.name = "about", .activate = show_about},
        {.name = "quit", .activate = quit},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries), application);
    sc_shortcuts_install(application);
    gtk_window_set_default_icon_name(SC_APP_ID);

    /* Many templates use it, and no code beside them names it. */
    g_type_ensure(SC_TYPE_LIST_SCROLLER);
}

AdwApplication *sc_application_new(void) {
    AdwApplication *application = adw_application_new(SC_APP_ID, G_APPLICATION_NON_UNIQUE);

    g_signal_connect(application, "startup", G_CALLBACK(start_up), NULL);
    return application;
}
