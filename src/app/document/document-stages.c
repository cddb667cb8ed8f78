/* The stages from a level to its scene: space, layout, scene. Each runs on a worker, and starts the next when it is
 * done. */
#include "app/document/document-private.h"
#include "base/error.h"
#include "measure/table.h"
#include "space/sample.h"
#include "study/layouts.h"

/* Smaller spaces are laid out before a rough picture could be drawn. */
#define LEAST_STATES_FOR_PREVIEW 30000

static void fail(ScDocument *self, const char *title, const GError *error) {
    sc_document_update_activity(self);
    g_signal_emit_by_name(self, "failed", title, error);
}

static ScSession copy_session(const ScDocument *self) {
    ScSession session = {.inputs = self->choices.inputs, .study = self->source.study, .plays = self->plays};
    if (session.study)
        session.inputs.simulated = FALSE;
    return sc_session_copy(&session);
}

static ScExplored copy_explored(const ScDocument *self) {
    return sc_explored_copy(&(ScExplored){.space = self->space, .routes = self->routes});
}

/* The scene */

typedef struct {
    ScExplored explored;
    ScLayout *layout;
    ScValues *values;
    ScLook look;
    gboolean is_provisional; /* The look is only the quick part of the chosen one. */
    ScScene *earlier;
    ScScene *scene;
} SceneTask;

static gboolean is_quick(const char *name) {
    const ScQuantity quantity = sc_quantity_named(name);

    return quantity != SC_QUANTITY_REGION && quantity != SC_QUANTITY_BETWEENNESS && quantity != SC_QUANTITY_COLUMN;
}

/* The look without what takes long to find, or what may not exist in a level. */
static ScLook quick_look(ScLook look) {
    if (!is_quick(look.color_by))
        look.color_by = NULL;
    if (!is_quick(look.size_by))
        look.size_by = NULL;
    if (look.show == SC_SHOW_REGIONS || look.show == SC_SHOW_MAP || look.show == SC_SHOW_STRATEGIES)
        look.show = SC_SHOW_ALL;

    look.bottlenecks = FALSE;
    look.compare = NULL;
    look.by_strategy = FALSE;
    look.filter.passing_region = NULL;
    look.filter.strategy = NULL;
    return look;
}

static gboolean run_scene_task(SceneTask *task, const ScJob *job, GError **error) {
    const ScSceneSource source = {
        .space = task->explored.space,
        .layout = task->layout,
        .routes = task->explored.routes,
        .values = task->values,
    };

    task->scene = sc_scene_new(&source, &task->look, task->earlier, job, error);
    return task->scene != NULL;
}

static void clear_scene_task(SceneTask *task) {
    g_clear_pointer(&task->values, sc_values_unref);
    sc_explored_clear(&task->explored);
    sc_layout_unref(task->layout);
    g_clear_pointer(&task->earlier, sc_scene_unref);
    g_clear_pointer(&task->scene, sc_scene_unref);
}

void sc_document_keep_look_of_scene(ScDocument *self) {
    ScLook *look = &self->choices.view.look;
    if (self->scene)
        *look = self->scene->look;
    else
        *look = quick_look(*look);

    g_object_notify(G_OBJECT(self), "choices");
}

/* Falls back on a look that has worked, or else on a plain one. */
static void recover(ScDocument *self, const ScLook *failed) {
    ScLook *look = &self->choices.view.look;
    if (!self->scene) {
        look->filter = (ScFilter){0};
        look->show = SC_SHOW_ALL;
    }

    sc_document_keep_look_of_scene(self);

    /* That look may need a column that a newly opened table lacks or gets wrong. */
    if (self->scene && self->scene->values && self->scene->values != self->values) {
        sc_values_unref(self->values);
        self->values = sc_values_ref(self->scene->values);
        g_object_notify(G_OBJECT(self), "values");
    }

    const gboolean is_up_to_date = self->scene && self->scene->layout == self->layout;
    if (!is_up_to_date && !sc_look_equal(failed, look))
        sc_document_build_scene(self);
}

static gboolean picks_the_same(ScDocument *self, const ScScene *scene) {
    for (guint i = 0; scene->routes && i < scene->routes->n_routes; i++)
        if (sc_document_picks(self, i) != (!scene->included || scene->included[i]))
            return FALSE;

    return TRUE;
}

static void on_scene_built(ScDocument *self, SceneTask *task, const GError *error) {
    if (error) {
        fail(self, _("Cannot Show That"), error);
        recover(self, &task->look);
        return;
    }

    const gboolean picks_others = !picks_the_same(self, task->scene);
    g_clear_pointer(&self->scene, sc_scene_unref);
    self->scene = g_steal_pointer(&task->scene);

    g_object_notify(G_OBJECT(self), "scene");
    if (picks_others)
        g_object_notify(G_OBJECT(self), "picked");

    if (task->is_provisional && !sc_work_is_busy(&self->laying_out))
        sc_document_build_scene(self);
    sc_document_update_activity(self);
}

void sc_document_build_scene(ScDocument *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_scene_task, on_scene_built, clear_scene_task);
    if (!self->layout)
        return;

    /* The first picture, and those of a layout that is still settling, should not wait for slow analyses. */
    const ScLook *wanted = &self->choices.view.look;
    const ScLook quick = quick_look(*wanted);
    const gboolean is_urgent = !self->scene || sc_work_is_busy(&self->laying_out);
    const gboolean is_provisional = is_urgent && !sc_look_equal(&quick, wanted);

    SceneTask task = {
        .explored = copy_explored(self),
        .layout = sc_layout_ref(self->layout),
        .look = *wanted,
        .is_provisional = is_provisional,
    };
    if (is_provisional)
        task.look = quick;
    if (self->values)
        task.values = sc_values_ref(self->values);
    if (self->scene)
        task.earlier = sc_scene_ref(self->scene);

    sc_document_start_work(self, &self->building_scene, &kind, SC_TASK(task));
}

/* The layout */

typedef struct {
    ScSession session;
    ScSpace *space;
    ScLayoutOptions options;
    ScLayout *layout;
    gboolean was_stored;
} LayoutTask;

static void use_layout(ScDocument *self, ScLayout *layout) {
    g_clear_pointer(&self->layout, sc_layout_unref);
    self->layout = sc_layout_ref(layout);
    sc_document_build_scene(self);
}

static void post_preview(ScLayout *rough, gpointer job_data) {
    sc_work_post(job_data, (ScWorkPostFunc)use_layout, sc_layout_ref(rough), (GDestroyNotify)sc_layout_unref);
}

static gboolean run_layout_task(LayoutTask *task, const ScJob *job, GError **error) {
    task->layout = sc_study_lay_out(task->session.study, task->space, &task->options, &task->was_stored, job, error);
    return task->layout != NULL;
}

static void clear_layout_task(LayoutTask *task) {
    sc_session_clear(&task->session);
    sc_space_unref(task->space);
    g_clear_pointer(&task->layout, sc_layout_unref);
}

static void on_laid_out(ScDocument *self, LayoutTask *task, const GError *error) {
    if (error) {
        fail(self, _("Cannot Lay Out the Space"), error);
        ScView view = self->choices.view;
        view.layout = SC_LAYOUT_FORCE;
        sc_document_apply_view(self, &view);
        return;
    }

    self->layout_options = task->options;
    if (!task->was_stored && sc_document_writable_study(self))
        sc_study_keep_layout(self->source.study, task->space, task->layout, &task->options);
    use_layout(self, task->layout);
}

static void lay_out(ScDocument *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_layout_task, on_laid_out, clear_layout_task);
    if (!self->space)
        return;

    LayoutTask task = {.session = copy_session(self), .space = sc_space_ref(self->space)};
    task.options = sc_session_layout_options(&task.session, &self->choices.view);
    if (sc_space_n_nodes(self->space) >= LEAST_STATES_FOR_PREVIEW)
        task.options.preview = post_preview;
    sc_document_start_work(self, &self->laying_out, &kind, SC_TASK(task));
}

void sc_document_apply_view(ScDocument *self, const ScView *view) {
    const ScView old = self->choices.view;
    self->choices.view = *view;

    if (self->space && sc_document_writable_study(self))
        sc_study_change_pins(self->source.study, self->space, &old.look, &view->look);

    if (!sc_view_same_layout(&old, view))
        lay_out(self);
    else if (!sc_look_equal(&old.look, &view->look))
        sc_document_build_scene(self);

    g_object_notify(G_OBJECT(self), "choices");
}

/* The space */

typedef struct {
    ScSession session;
    ScLevel *level;
    GPtrArray *trails; /* To widen `explored` by, or NULL to explore the level anew. */
    ScExplored explored;
    ScView recalled; /* What it has for this level only; and its layout, if the spacing is above 0. */
    ScTable *measures;
} SpaceTask;

static gboolean explore_anew(SpaceTask *task, const ScJob *job, GError **error) {
    return sc_session_explore(&task->session, task->level, &task->explored, job, error) &&
           sc_session_recall_view_to_edit(&task->session, task->explored.space, &task->recalled, error);
}

static void renumber_captions(ScCaptions *captions, const ScSpace *narrow, const ScSpace *wide) {
    for (guint i = 0; i < captions->count; i++)
        captions->items[i].node = sc_space_find(wide, sc_space_state(narrow, captions->items[i].node));
}

static gboolean widen(SpaceTask *task, const ScJob *job, GError **error) {
    g_autoptr(ScSpace) narrow = sc_space_ref(task->explored.space);
    if (!sc_explored_widen(&task->explored, task->trails, job, error))
        return FALSE;

    ScLook *look = &task->recalled.look;
    for (guint i = 0; i < look->n_pins; i++)
        look->pins[i] = sc_space_find(task->explored.space, sc_space_state(narrow, look->pins[i]));

    renumber_captions(&look->pin_titles, narrow, task->explored.space);
    renumber_captions(&look->labels, narrow, task->explored.space);
    return TRUE;
}

static gboolean run_space_task(SpaceTask *task, const ScJob *job, GError **error) {
    if (task->trails && !widen(task, job, error))
        return FALSE;
    if (!task->trails && !explore_anew(task, job, error))
        return FALSE;

    task->measures = sc_measure_space(task->explored.space);
    return TRUE;
}

static void clear_space_task(SpaceTask *task) {
    sc_session_clear(&task->session);
    g_clear_pointer(&task->level, sc_level_unref);
    g_clear_pointer(&task->trails, g_ptr_array_unref);
    sc_explored_clear(&task->explored);
    g_clear_pointer(&task->measures, sc_table_unref);
}

static void on_explored(ScDocument *self, SpaceTask *task, const GError *error) {
    if (error) {
        fail(self, _("Cannot Explore the Level"), error);
        return;
    }

    self->space = g_steal_pointer(&task->explored.space);
    self->routes = g_steal_pointer(&task->explored.routes);
    self->measures = g_steal_pointer(&task->measures);

    ScView *view = &self->choices.view;
    if (task->recalled.spacing > 0) {
        view->layout = task->recalled.layout;
        view->spacing = task->recalled.spacing;
    }
    view->look.n_pins = task->recalled.look.n_pins;
    memcpy(view->look.pins, task->recalled.look.pins, sizeof view->look.pins);
    view->look.pin_titles = task->recalled.look.pin_titles;
    view->look.labels = task->recalled.look.labels;
    view->look.region_plan = task->recalled.look.region_plan;
    sc_history_forget(self->history);

    lay_out(self);
    g_object_notify(G_OBJECT(self), "space");
    g_object_notify(G_OBJECT(self), "picked");
    g_object_notify(G_OBJECT(self), "choices");
}

static void explore(ScDocument *self, const SpaceTask *task) {
    static const ScWorkKind kind = SC_WORK_KIND(run_space_task, on_explored, clear_space_task);
    sc_document_drop_stages(self);
    sc_document_start_work(self, &self->exploring, &kind, SC_TASK(*task));

    g_object_notify(G_OBJECT(self), "space");
    g_object_notify(G_OBJECT(self), "picked");
    g_object_notify(G_OBJECT(self), "scene");
    g_object_notify(G_OBJECT(self), "choices");
}

void sc_document_show_level(ScDocument *self, guint index) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && self->levels != NULL && index < self->levels->levels->len);

    self->level = index;
    const SpaceTask task = {.session = copy_session(self), .level = sc_level_ref(sc_document_get_level(self))};
    explore(self, &task);

    g_object_notify(G_OBJECT(self), "title");
}

void sc_document_show_only(ScDocument *self, ScLevel *level) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && level != NULL);

    g_clear_pointer(&self->levels, sc_level_set_unref);
    self->levels = sc_level_set_new();
    g_ptr_array_add(self->levels->levels, sc_level_ref(level));

    sc_document_show_level(self, 0);
    g_object_notify(G_OBJECT(self), "levels");
}

void sc_document_expand(ScDocument *self, GArray *trail) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && self->space != NULL && trail != NULL);

    const SpaceTask task = {
        .trails = sc_trails_new(),
        .explored = copy_explored(self),
        .recalled.look = self->choices.view.look,
    };
    g_ptr_array_add(task.trails, g_array_ref(trail));
    explore(self, &task);
}
