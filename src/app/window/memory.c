#include "app/window/memory.h"

#include "app/window/window-private.h"
#include "config.h"

/* Conventions are not among these, since they change results. */
static const struct {
    const char *key;
    const char *action;
} view_settings[] = {
    {.key = "color-by", .action = "color-by"},
    {.key = "size-by", .action = "size-by"},
    {.key = "show", .action = "show"},
    {.key = "flow", .action = "flow"},
    {.key = "hide-optimal", .action = "no-optimal"},
    {.key = "bottlenecks", .action = "bottlenecks"},
    {.key = "traps", .action = "traps"},
    {.key = "choices", .action = "choices"},
    {.key = "layout", .action = "layout"},
};

/* A column of the user's table is not among a key's choices, since the table is not remembered. */
static gboolean can_store(GSettings *settings, const char *name, GVariant *value) {
    g_autoptr(GSettingsSchema) schema = NULL;
    g_object_get(settings, "settings-schema", &schema, NULL);

    g_autoptr(GSettingsSchemaKey) key = g_settings_schema_get_key(schema, name);
    return g_settings_schema_key_range_check(key, value);
}

static void store_action_state(GSettings *settings, const char *action, GVariant *state) {
    for (guint i = 0; i < G_N_ELEMENTS(view_settings); i++)
        if (g_str_equal(view_settings[i].action, action) && can_store(settings, view_settings[i].key, state))
            g_settings_set_value(settings, view_settings[i].key, state);
}

static void store_spacing(GSettings *settings, GParamSpec *property, ScDocument *document) {
    const double spacing = sc_document_get_view(document)->spacing;

    if (spacing != g_settings_get_double(settings, "spacing"))
        g_settings_set_double(settings, "spacing", spacing);
}

static void remember_view(ScWindow *self, GSettings *settings) {
    ScView view = *sc_document_get_view(self->document);
    view.spacing = g_settings_get_double(settings, "spacing");
    sc_document_set_view(self->document, &view);
    SC_ON(self->document, "notify::choices", store_spacing, settings);

    for (guint i = 0; i < G_N_ELEMENTS(view_settings); i++) {
        g_autoptr(GVariant) state = g_settings_get_value(settings, view_settings[i].key);
        g_action_group_change_action_state(G_ACTION_GROUP(self), view_settings[i].action, state);
    }
    SC_ON(self, "action-state-changed", store_action_state, settings);
}

/* NULL if the schema is not installed, where g_settings_new would end the program. */
static GSettings *open_settings(void) {
    GSettingsSchemaSource *schemas = g_settings_schema_source_get_default();
    if (!schemas)
        return NULL;

    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(schemas, SC_APP_ID, TRUE);
    if (!schema)
        return NULL;

    return g_settings_new_full(schema, NULL, NULL);
}

void sc_window_remember(ScWindow *self) {
    g_return_if_fail(SC_IS_WINDOW(self));

    GSettings *settings = open_settings();
    if (!settings)
        return;
    g_object_set_data_full(G_OBJECT(self), "settings", settings, g_object_unref);

    g_settings_bind(settings, "width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);

    sc_play_page_remember(self->play, settings);
    remember_view(self, settings);
}
