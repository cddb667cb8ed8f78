/* A document's life, properties and signals. */
#include "app/document/document-private.h"
#include "app/document/study-task.h"

G_DEFINE_FINAL_TYPE(ScDocument, sc_document, G_TYPE_OBJECT)

typedef enum {
    PROP_LEVELS = 1,
    PROP_STUDY,
    PROP_SPACE,
    PROP_SCENE,
    PROP_PICKED,
    PROP_VALUES,
    PROP_CHOICES,
    PROP_SOURCE_NAME,
    PROP_TITLE,
    PROP_TROUBLE,
    PROP_BUSY,
    PROP_STOPPED,
    N_PROPERTIES,
} Property;

ScDocument *sc_document_new(const ScInputs *inputs) {
    g_return_val_if_fail(inputs != NULL, NULL);

    ScDocument *self = g_object_new(SC_TYPE_DOCUMENT, NULL);
    self->choices = (ScChoices){.inputs = *inputs, .view = sc_view_default(inputs->seed)};
    self->choices.inputs.level = NULL;

    return self;
}

const ScSource *sc_document_get_source(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return &self->source;
}

ScStudy *sc_document_get_study(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->source.study;
}

ScLevelSet *sc_document_get_levels(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->levels;
}

ScPlays *sc_document_get_plays(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->plays;
}

const char *sc_document_get_notes(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->notes;
}

const char *sc_document_get_source_name(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->source_name;
}

const char *sc_document_get_trouble(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->trouble;
}

guint sc_document_get_level_index(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), 0);

    return self->level;
}

ScSpace *sc_document_get_space(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->space;
}

ScRoutes *sc_document_get_routes(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->routes;
}

ScTable *sc_document_get_measures(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->measures;
}

ScLayout *sc_document_get_layout(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->layout;
}

const ScLayoutOptions *sc_document_get_layout_options(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return &self->layout_options;
}

ScScene *sc_document_get_scene(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->scene;
}

ScRoutes *sc_document_get_picked(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    if (self->scene && self->scene->included)
        return self->scene->picked;

    return self->routes;
}

gboolean sc_document_picks(ScDocument *self, guint route) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self) && self->routes != NULL && route < self->routes->n_routes, FALSE);

    return !self->scene || !self->scene->included || self->scene->included[route];
}

ScValues *sc_document_get_values(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return self->values;
}

const ScChoices *sc_document_get_choices(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return &self->choices;
}

const ScInputs *sc_document_get_inputs(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return &self->choices.inputs;
}

const ScView *sc_document_get_view(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    return &self->choices.view;
}

ScLevel *sc_document_get_level(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    if (!self->levels)
        return NULL;

    return sc_level_set_get(self->levels, self->level);
}

gboolean sc_document_is_unsaved(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), FALSE);

    ScStudy *study = self->source.study;
    if (!study)
        return FALSE;

    g_autofree char *trouble = sc_study_trouble(study);
    return !sc_study_path(study) || trouble;
}

ScStudy *sc_document_writable_study(ScDocument *self) {
    ScStudy *study = self->source.study;
    if (!study || sc_study_is_read_only(study))
        return NULL;

    return study;
}

const ScWork *sc_document_busy_work(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), NULL);

    const ScWork *const slots[] = {&self->opening, &self->reading_values, &self->exploring, &self->laying_out,
                                   &self->building_scene};
    for (guint i = 0; i < G_N_ELEMENTS(slots); i++)
        if (sc_work_is_busy(slots[i]))
            return slots[i];

    return NULL;
}

gboolean sc_document_is_laying_out(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), FALSE);

    return sc_work_is_busy(&self->laying_out);
}

static void set_flag(ScDocument *self, gboolean *flag, gboolean value, const char *property) {
    if (*flag == value)
        return;

    *flag = value;
    g_object_notify(G_OBJECT(self), property);
}

void sc_document_update_activity(ScDocument *self) {
    set_flag(self, &self->is_busy, sc_document_busy_work(self) != NULL, "busy");
    set_flag(self, &self->is_stopped, !self->is_busy && !self->scene, "stopped");
}

void sc_document_start_work(ScDocument *self, ScWork *work, const ScWorkKind *kind, gpointer task) {
    sc_work_start(work, kind, task, self);
    sc_document_update_activity(self);
}

void sc_document_drop_stages(ScDocument *self) {
    sc_work_cancel(&self->exploring);
    sc_work_cancel(&self->laying_out);
    sc_work_cancel(&self->building_scene);

    g_clear_pointer(&self->scene, sc_scene_unref);
    g_clear_pointer(&self->layout, sc_layout_unref);
    g_clear_pointer(&self->measures, sc_table_unref);
    g_clear_pointer(&self->routes, sc_routes_unref);
    g_clear_pointer(&self->space, sc_space_unref);

    /* These name the routes, states or regions of the space that has gone. */
    ScLook *look = &self->choices.view.look;
    look->n_highlights = 0;
    look->n_pins = 0;
    look->pin_titles.count = 0;
    look->labels.count = 0;
    look->region_plan = NULL;
    look->filter.passing = NULL;
    look->filter.passing_region = NULL;
    look->filter.strategy = NULL;
    sc_history_forget(self->history);
}

static char *make_title(ScDocument *self) {
    const ScLevel *level = sc_document_get_level(self);
    if (!level)
        return g_strdup("Statescape");
    if (!self->source_name)
        return g_strconcat(level->name, " – Statescape", NULL);

    return g_strconcat(level->name, " – ", self->source_name, NULL);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
    ScDocument *self = SC_DOCUMENT(object);

    switch ((Property)id) {
    case PROP_LEVELS:
        g_value_set_pointer(value, self->levels);
        break;
    case PROP_STUDY:
        g_value_set_pointer(value, self->source.study);
        break;
    case PROP_SPACE:
        g_value_set_pointer(value, self->space);
        break;
    case PROP_SCENE:
        g_value_set_pointer(value, self->scene);
        break;
    case PROP_PICKED:
        g_value_set_pointer(value, sc_document_get_picked(self));
        break;
    case PROP_VALUES:
        g_value_set_pointer(value, self->values);
        break;
    case PROP_CHOICES:
        g_value_set_pointer(value, &self->choices);
        break;
    case PROP_SOURCE_NAME:
        g_value_set_string(value, self->source_name);
        break;
    case PROP_TITLE:
        g_value_take_string(value, make_title(self));
        break;
    case PROP_TROUBLE:
        g_value_set_string(value, self->trouble);
        break;
    case PROP_BUSY:
        g_value_set_boolean(value, self->is_busy);
        break;
    case PROP_STOPPED:
        g_value_set_boolean(value, self->is_stopped);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void finalize(GObject *object) {
    ScDocument *self = SC_DOCUMENT(object);

    sc_work_cancel(&self->opening);
    sc_work_cancel(&self->reading_values);
    sc_work_cancel(&self->changing_study);
    g_queue_clear_full(&self->waiting_tasks, (GDestroyNotify)sc_study_task_free);
    g_clear_pointer(&self->watcher, sc_study_watcher_free);
    sc_document_drop_stages(self);

    g_clear_pointer(&self->values, sc_values_unref);
    g_clear_pointer(&self->plays, sc_plays_unref);
    g_clear_pointer(&self->levels, sc_level_set_unref);
    sc_source_clear(&self->source);
    sc_source_clear(&self->tried);
    sc_history_free(self->history);
    g_free(self->notes);
    g_free(self->source_name);
    g_free(self->trouble);

    G_OBJECT_CLASS(sc_document_parent_class)->finalize(object);
}

static void install_properties(GObjectClass *class) {
    static GParamSpec *properties[N_PROPERTIES];
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    properties[PROP_LEVELS] = g_param_spec_pointer("levels", NULL, NULL, flags);
    properties[PROP_STUDY] = g_param_spec_pointer("study", NULL, NULL, flags);
    properties[PROP_SPACE] = g_param_spec_pointer("space", NULL, NULL, flags);
    properties[PROP_SCENE] = g_param_spec_pointer("scene", NULL, NULL, flags);
    properties[PROP_PICKED] = g_param_spec_pointer("picked", NULL, NULL, flags);
    properties[PROP_VALUES] = g_param_spec_pointer("values", NULL, NULL, flags);
    properties[PROP_CHOICES] = g_param_spec_pointer("choices", NULL, NULL, flags);
    properties[PROP_SOURCE_NAME] = g_param_spec_string("source-name", NULL, NULL, NULL, flags);
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
    properties[PROP_TROUBLE] = g_param_spec_string("trouble", NULL, NULL, NULL, flags);
    properties[PROP_BUSY] = g_param_spec_boolean("busy", NULL, NULL, FALSE, flags);
    properties[PROP_STOPPED] = g_param_spec_boolean("stopped", NULL, NULL, FALSE, flags);

    g_object_class_install_properties(class, N_PROPERTIES, properties);
}

#define ADD_SIGNAL(name, ...)                                                                                          \
    g_signal_new(name, SC_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, __VA_ARGS__)

static void sc_document_class_init(ScDocumentClass *class) {
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->finalize = finalize;
    install_properties(object_class);

    ADD_SIGNAL("failed", 2, G_TYPE_STRING, G_TYPE_ERROR);
    ADD_SIGNAL("unreadable", 2, G_TYPE_STRING, G_TYPE_ERROR);
    ADD_SIGNAL("logs-read", 2, G_TYPE_POINTER, G_TYPE_POINTER);
    ADD_SIGNAL("results-found", 1, G_TYPE_STRV);
    ADD_SIGNAL("replacing-unsaved", 0);
    ADD_SIGNAL("task-finished", 2, G_TYPE_POINTER, G_TYPE_ERROR);
    ADD_SIGNAL("changed-outside", 0);
    ADD_SIGNAL("players-removed", 0);
}

static void sc_document_init(ScDocument *self) {
    self->history = sc_history_new();
}
