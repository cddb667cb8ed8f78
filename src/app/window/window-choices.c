/* One action for each of the document's choices. */
#include "app/widgets/chooser.h"
#include "app/window/window-private.h"
#include "puzzles/registry.h"

#define AT(member) G_STRUCT_OFFSET(ScChoices, member)

/* Those beside the look's own. */
static const ScField other_fields[] = {
    {.name = "layout", .type = SC_FIELD_CHOICE, .offset = AT(view.layout), .names = sc_layout_names},
    {.name = "through-finals", .type = SC_FIELD_FLAG, .offset = AT(inputs.reading.conventions.through_finals)},
    {.name = "fold-dead", .type = SC_FIELD_FLAG, .offset = AT(inputs.reading.conventions.folds_dead)},
    {.name = "pseudonyms", .type = SC_FIELD_FLAG, .offset = AT(inputs.playing.pseudonyms)},
    {.name = "simulated", .type = SC_FIELD_FLAG, .offset = AT(inputs.simulated)},
    {.name = "predicted", .type = SC_FIELD_FLAG, .offset = AT(inputs.predicted)},
    {NULL},
};

static gboolean is_quantity(const ScField *field) {
    return g_str_equal(field->name, "color_by") || g_str_equal(field->name, "size_by");
}

/* A flag's state is a truth value, and any other field's its text. */
static GVariant *state_of(const ScField *field, gconstpointer record) {
    g_autofree char *text = sc_field_format(field, record);
    if (field->type == SC_FIELD_FLAG)
        return g_variant_new_boolean(!g_str_equal(text, "0"));
    if (!text && is_quantity(field))
        return g_variant_new_string(sc_quantity_names[SC_QUANTITY_NONE]);
    if (!text)
        return g_variant_new_string("");

    return g_variant_new_string(text);
}

static void set_field(const ScField *field, GVariant *state, gpointer record) {
    if (field->type == SC_FIELD_FLAG) {
        G_STRUCT_MEMBER(gboolean, record, field->offset) = g_variant_get_boolean(state);
        return;
    }

    const char *text = g_variant_get_string(state, NULL);
    const gboolean is_nothing = !*text || (is_quantity(field) && sc_quantity_named(text) == SC_QUANTITY_NONE);
    if (field->type == SC_FIELD_TEXT && is_nothing)
        G_STRUCT_MEMBER(const char *, record, field->offset) = NULL;
    else
        sc_field_parse(field, text, record, NULL);
}

static void change_field(ScWindow *self, GVariant *state, GAction *action) {
    ScChoices choices = *sc_document_get_choices(self->document);
    const char *name = g_action_get_name(action);
    const ScField *of_look = sc_fields_find(sc_look_fields, name);
    if (of_look)
        set_field(of_look, state, &choices.view.look);
    else
        set_field(sc_fields_find(other_fields, name), state, &choices);

    sc_document_choose(self->document, &choices);
}

static void change_setting(ScWindow *self, GVariant *state, GAction *action) {
    ScChoices choices = *sc_document_get_choices(self->document);
    const ScSetting *setting = sc_setting_find(choices.inputs.puzzle->settings, g_action_get_name(action));
    ScSettings *settings = &choices.inputs.reading.conventions.settings;
    const char *value = g_variant_get_string(state, NULL);

    const gboolean is_new = setting && !g_str_equal(value, sc_settings_get(*settings, setting));
    if (is_new && sc_settings_set(settings, setting, value, NULL))
        sc_document_choose(self->document, &choices);
}

static void undo(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_document_undo(SC_WINDOW(window)->document);
}

static void redo(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_document_redo(SC_WINDOW(window)->document);
}

static void on_values_chosen(GtkWidget *window, char **paths) {
    sc_document_open_values(SC_WINDOW(window)->document, paths[0]);
}

static void open_values(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_choose_files(window, SC_CHOOSE_FILE, _("Open a Table of Values"), NULL, on_values_chosen);
}

/* Opens the built-in levels of that puzzle. */
static void change_puzzle(GSimpleAction *action, GVariant *name, gpointer window) {
    ScDocument *document = SC_WINDOW(window)->document;
    ScInputs inputs = *sc_document_get_inputs(document);

    sc_inputs_renew(&inputs, sc_puzzle_find(g_variant_get_string(name, NULL), NULL));
    sc_forget_log_options(&inputs);
    sc_document_open(document, &(ScSource){0}, &inputs);
}

static void show_fields(ScWindow *self, const ScField *fields, gconstpointer record) {
    for (const ScField *field = fields; field->name; field++)
        sc_action_set_state(G_ACTION_MAP(self), sc_field_option(field), state_of(field, record));
}

/* Every puzzle's metric and goal has an action, and those of the present puzzle are enabled. */
static void show_settings(ScWindow *self, const ScInputs *inputs) {
    for (const ScPuzzle *const *puzzle = sc_puzzles; *puzzle; puzzle++) {
        for (const ScSetting *setting = (*puzzle)->settings; setting && setting->name; setting++) {
            if (!sc_setting_is_metric_or_goal(setting))
                continue;

            const ScSetting *own = sc_setting_find(inputs->puzzle->settings, setting->name);
            sc_window_enable(self, setting->name, own != NULL);
            if (own)
                sc_action_set_state(G_ACTION_MAP(self), own->name,
                                    g_variant_new_string(sc_settings_get(inputs->reading.conventions.settings, own)));
        }
    }
}

static void show_choices(ScWindow *self) {
    const ScChoices *choices = sc_document_get_choices(self->document);

    show_fields(self, sc_look_fields, &choices->view.look);
    show_fields(self, other_fields, choices);
    show_settings(self, &choices->inputs);
    sc_action_set_state(G_ACTION_MAP(self), "puzzle", g_variant_new_string(choices->inputs.puzzle->name));
}

static void update_actions(ScWindow *self) {
    ScDocument *document = self->document;
    const ScSpace *space = sc_document_get_space(document);
    const ScRoutes *routes = sc_document_get_routes(document);
    show_choices(self);

    sc_window_enable(self, "simulated", !sc_document_get_plays(document) && !sc_document_get_study(document));
    sc_window_enable(self, "predicted",
                     sc_document_get_inputs(document)->predicted || (space && sc_space_is_whole(space)));
    sc_window_enable(self, "fold-dead", sc_document_get_inputs(document)->puzzle->rules.can_lose);
    sc_window_enable(self, "bottlenecks", space && sc_space_is_whole(space));

    const gboolean has_routes = routes && routes->n_routes > 0;
    sc_window_enable(self, "flow", has_routes);
    sc_window_enable(self, "traps", has_routes);
    sc_window_enable(self, "by-strategy", has_routes);
    sc_window_enable(self, "choices", has_routes);
    sc_window_enable(self, "compare", has_routes);
    sc_window_enable(self, "difference", has_routes && sc_document_get_view(document)->look.compare);

    /* On the other pages, nobody would see what was undone. */
    const gboolean is_exploring = sc_window_shows_page(self, self->explore);
    sc_window_enable(self, "undo", is_exploring && sc_document_can_undo(document));
    sc_window_enable(self, "redo", is_exploring && sc_document_can_redo(document));
}

static void add_field_actions(ScWindow *self, const ScField *fields, gconstpointer record) {
    for (const ScField *field = fields; field->name; field++) {
        const GVariantType *parameter = NULL;
        if (field->type != SC_FIELD_FLAG)
            parameter = G_VARIANT_TYPE_STRING;

        g_autoptr(GSimpleAction) action =
            g_simple_action_new_stateful(sc_field_option(field), parameter, state_of(field, record));
        SC_ON(action, "change-state", change_field, self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    }
}

static void add_setting_actions(ScWindow *self, const ScPuzzle *puzzle) {
    for (const ScSetting *setting = puzzle->settings; setting && setting->name; setting++) {
        if (!sc_setting_is_metric_or_goal(setting) || g_action_map_lookup_action(G_ACTION_MAP(self), setting->name))
            continue;

        g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(setting->name, G_VARIANT_TYPE_STRING,
                                                                       g_variant_new_string(setting->default_value));
        SC_ON(action, "change-state", change_setting, self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    }
}

void sc_window_set_up_choices(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "puzzle", .parameter_type = "s", .state = "''", .change_state = change_puzzle},
        {.name = "open-values", .activate = open_values},
        {.name = "undo", .activate = undo},
        {.name = "redo", .activate = redo},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    add_field_actions(self, sc_look_fields, &sc_document_get_view(self->document)->look);
    add_field_actions(self, other_fields, sc_document_get_choices(self->document));

    for (const ScPuzzle *const *puzzle = sc_puzzles; *puzzle; puzzle++) {
        sc_menu_add_plain(self->puzzles, _((*puzzle)->title), "win.puzzle", (*puzzle)->name);
        add_setting_actions(self, *puzzle);
    }

    SC_ON(self->document, "notify::choices", update_actions, self);
    SC_ON(self->document, "notify::space", update_actions, self);
    SC_ON(self->pages, "notify::visible-child", update_actions, self);
}
