#include "app/import/options-form.h"

#include "app/widgets/widgets.h"
#include "inputs/fields.h"
#include "puzzles/registry.h"

struct _ScOptionsForm {
    AdwBin parent;
    GtkListBox *rows; /* The first is for the puzzle, and each of the others has an entry. */
    ScInputs shown;   /* What the rows were made for. */
};

G_DEFINE_FINAL_TYPE(ScOptionsForm, sc_options_form, ADW_TYPE_BIN)

static void announce_change(ScOptionsForm *self) {
    g_signal_emit_by_name(self, "changed");
}

/* `value` is NULL for the default. A row names its option, as error messages do. */
static void add_row(ScOptionsForm *self, const char *name, const char *title, const char *hint, const char *value) {
    g_autofree char *option = g_strconcat("--", name, NULL);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", option, "placeholder-text", hint, "valign",
                                    GTK_ALIGN_CENTER, "activates-default", TRUE, "width-chars", 16, NULL);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, "subtitle", option,
                                  "activatable-widget", entry, NULL);

    if (value)
        gtk_editable_set_text(GTK_EDITABLE(entry), value);

    SC_ON(entry, "changed", announce_change, self);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), entry);
    gtk_list_box_append(self->rows, row);
}

/* The metric and the goal are left to their menu. */
static void add_setting_rows(ScOptionsForm *self, const ScSetting *list, ScSettings values) {
    for (const ScSetting *setting = list; setting && setting->name; setting++) {
        if (sc_setting_is_metric_or_goal(setting))
            continue;

        const char *hint = _(setting->form);
        if (setting->check && setting->default_value)
            hint = setting->default_value;

        const char *value = sc_settings_get(values, setting);
        if (g_strcmp0(value, setting->default_value) == 0)
            value = NULL;

        add_row(self, setting->name, _(setting->description), hint, value);
    }
}

/* Its own hint, or else its default, or else the form of its value. */
static char *hint_for(const ScInputField *input) {
    const ScInputs defaults = sc_inputs_default();
    const ScField *field = &input->field;

    if (input->hint)
        return g_strdup(_(input->hint));
    if (input->format)
        return input->format(&defaults);
    if (field->type == SC_FIELD_COUNT || field->type == SC_FIELD_SEED)
        return sc_field_format(field, &defaults);
    return g_strdup(field->form);
}

static gboolean has_own_control(const ScInputField *input) {
    return g_str_equal(input->field.name, "puzzle") || g_str_equal(input->field.name, "time-unit");
}

static void add_rows(ScOptionsForm *self, const ScInputs *inputs) {
    add_setting_rows(self, inputs->puzzle->formats.settings, inputs->reading.settings);
    add_setting_rows(self, inputs->puzzle->settings, inputs->reading.conventions.settings);

    for (const ScInputField *input = sc_input_fields; input->field.name; input++) {
        if (!input->field.label || has_own_control(input) || (input->applies && !input->applies(inputs)))
            continue;

        g_autofree char *hint = hint_for(input);
        g_autofree char *value = sc_inputs_format(inputs, input);
        add_row(self, input->field.name, _(input->field.label), hint, value);
    }
}

static gboolean read_rows(ScOptionsForm *self, ScInputs *inputs, GError **error) {
    GtkListBoxRow *row = NULL;
    for (int i = 1; (row = gtk_list_box_get_row_at_index(self->rows, i)); i++) {
        GtkWidget *entry = adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row));
        const char *name = gtk_widget_get_name(entry) + strlen("--");
        g_autofree char *value = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
        if (*value && !sc_inputs_set(inputs, name, value, error))
            return FALSE;
    }

    return sc_inputs_check_settings(inputs, error);
}

/* The defaults, with those of the old inputs that have no row. */
static ScInputs without_rows(const ScInputs *old) {
    ScInputs inputs = sc_inputs_default();
    inputs.given = old->given;
    inputs.simulated = old->simulated;
    inputs.reading.conventions.through_finals = old->reading.conventions.through_finals;
    inputs.reading.conventions.folds_dead = old->reading.conventions.folds_dead;

    inputs.playing = old->playing;
    inputs.playing.time_cap = 0;
    inputs.playing.kept_columns = NULL;
    return inputs;
}

static void keep_metric_and_goal(const ScInputs *old, ScInputs *inputs) {
    const ScSettings values = old->reading.conventions.settings;
    for (const ScSetting *setting = old->puzzle->settings; setting && setting->name; setting++)
        if (sc_setting_is_metric_or_goal(setting) && sc_settings_has(values, setting))
            sc_settings_put(&inputs->reading.conventions.settings, setting->name, sc_settings_get(values, setting));
}

gboolean sc_options_form_read(ScOptionsForm *self, ScInputs *inputs, GError **error) {
    g_return_val_if_fail(SC_IS_OPTIONS_FORM(self) && inputs != NULL, FALSE);

    ScInputs read = without_rows(inputs);
    read.puzzle = self->shown.puzzle;
    if (!read_rows(self, &read, error))
        return FALSE;

    keep_metric_and_goal(&self->shown, &read);
    *inputs = read;
    return TRUE;
}

static void on_puzzle_chosen(ScOptionsForm *self, GParamSpec *property, AdwComboRow *choice) {
    /* What was typed for all puzzles stays, as far as it makes sense. */
    sc_options_form_read(self, &self->shown, NULL);
    const ScTextOptions text = self->shown.reading.text;
    sc_inputs_renew(&self->shown, sc_puzzles[adw_combo_row_get_selected(choice)]);
    self->shown.reading.text = text;

    GtkListBoxRow *row = NULL;
    while ((row = gtk_list_box_get_row_at_index(self->rows, 1)))
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));

    add_rows(self, &self->shown);
    announce_change(self);
}

void sc_options_form_fill(ScOptionsForm *self, const ScInputs *inputs, gboolean puzzle_is_fixed) {
    g_return_if_fail(SC_IS_OPTIONS_FORM(self) && inputs != NULL && inputs->level == NULL);

    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    guint selected = 0;
    for (guint i = 0; sc_puzzles[i]; i++) {
        gtk_string_list_append(titles, _(sc_puzzles[i]->title));
        if (sc_puzzles[i] == inputs->puzzle)
            selected = i;
    }

    GtkWidget *choice = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Kind of Puzzle"), "model", titles, "selected",
                                     selected, "sensitive", !puzzle_is_fixed, NULL);
    SC_ON(choice, "notify::selected", on_puzzle_chosen, self);
    gtk_list_box_append(self->rows, choice);

    self->shown = *inputs;
    add_rows(self, inputs);
}

static void sc_options_form_class_init(ScOptionsFormClass *class) {
    g_signal_new("changed", SC_TYPE_OPTIONS_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sc_options_form_init(ScOptionsForm *self) {
    self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(self->rows), "boxed-list");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->rows));
}
