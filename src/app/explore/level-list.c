#include "app/explore/level-list.h"

#include "app/widgets/phrases.h"
#include "app/widgets/row-view.h"
#include "app/widgets/row.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"

#define THUMBNAIL_PIXELS 40
/* Sizing up a list must not hold up the level that is shown. */
#define SURVEY_MAX_STATES 100000

struct _ScLevelList {
    GtkBox parent;
    ScDocument *document;
    ScLevelSet *levels; /* Those that the rows stand for. */
    ScWork surveying;

    /* From the template. */
    GListStore *rows;
    GtkSingleSelection *selection;
    GtkWidget *list;
    GtkLabel *heading;
    GtkLabel *origin;
    GtkSearchBar *search_bar;
    GtkEditable *search;
    GtkStringFilter *filter;
};

G_DEFINE_FINAL_TYPE(ScLevelList, sc_level_list, GTK_TYPE_BOX)

/* The rows */

static void set_up_item(ScLevelList *self, GtkListItem *item) {
    sc_row_view_set_up(item, sc_thumbnail_new(THUMBNAIL_PIXELS, GTK_ACCESSIBLE_ROLE_PRESENTATION));
}

static void bind_item(ScLevelList *self, GtkListItem *item) {
    const ScRow *row = gtk_list_item_get_item(item);

    sc_thumbnail_show(sc_row_view_leading(item), sc_level_set_get(self->levels, row->index));
}

static void name_row(ScRow *row, gconstpointer levels) {
    row->title = g_strdup(sc_level_set_get(levels, row->index)->name);
}

/* The survey, which explores one level after the other to give each row its size */

typedef struct {
    ScLevelSet *levels;
    ScExploreOptions options;
} Survey;

typedef struct {
    guint level;
    char *text;
} Finding;

static void free_finding(Finding *finding) {
    g_free(finding->text);
    g_free(finding);
}

/* A level that has been shown has its full size already. */
static void show_finding(ScLevelList *self, const Finding *finding) {
    g_autoptr(ScRow) row = g_list_model_get_item(G_LIST_MODEL(self->rows), finding->level);

    if (!row->detail)
        g_object_set(row, "detail", finding->text, NULL);
}

static gboolean run_survey(Survey *survey, const ScJob *job, GError **error) {
    for (guint i = 0; i < survey->levels->levels->len; i++) {
        g_autoptr(ScSpace) space = sc_space_explore(sc_level_set_get(survey->levels, i), &survey->options, job, error);
        if (!space || !sc_job_continue(job, NULL, -1, error))
            return FALSE;

        const Finding finding = {.level = i, .text = sc_phrase_space(space)};
        sc_work_post(job->user_data, (ScWorkPostFunc)show_finding, g_memdup2(&finding, sizeof finding),
                     (GDestroyNotify)free_finding);
    }

    return TRUE;
}

static void clear_survey(Survey *survey) {
    sc_level_set_unref(survey->levels);
}

static void start_survey(ScLevelList *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_survey, NULL, clear_survey);
    const guint32 max_states = sc_document_get_inputs(self->document)->explore.max_states;
    const Survey survey = {.levels = sc_level_set_ref(self->levels),
                           .options.max_states = MIN(SURVEY_MAX_STATES, max_states)};

    sc_work_start(&self->surveying, &kind, SC_TASK(survey), self);
}

/* Selecting and searching */

/* Among the rows that the search leaves. They keep their order, so a level stands at its own index or before it. */
static guint position_of(ScLevelList *self, guint level) {
    GListModel *listed = G_LIST_MODEL(self->selection);

    for (guint position = MIN(level + 1, g_list_model_get_n_items(listed)); position-- > 0;) {
        g_autoptr(ScRow) row = g_list_model_get_item(listed, position);
        if (row->index == level)
            return position;
    }

    return GTK_INVALID_LIST_POSITION;
}

static void select_shown_level(ScLevelList *self) {
    if (!self->levels || sc_document_get_levels(self->document) != self->levels)
        return;

    const guint level = sc_document_get_level_index(self->document);
    const guint position = position_of(self, level);
    gtk_single_selection_set_selected(self->selection, position);
    if (position != GTK_INVALID_LIST_POSITION)
        sc_list_reveal(self->list, position);

    const ScSpace *space = sc_document_get_space(self->document);
    if (space) {
        g_autoptr(ScRow) row = g_list_model_get_item(G_LIST_MODEL(self->rows), level);
        g_autofree char *size = sc_phrase_space(space);
        g_object_set(row, "detail", size, NULL);
    }
}

static void on_selected(ScLevelList *self) {
    const ScRow *row = gtk_single_selection_get_selected_item(self->selection);

    if (row && row->index != sc_document_get_level_index(self->document))
        sc_document_show_level(self->document, row->index);
}

static void on_search(ScLevelList *self) {
    gtk_string_filter_set_search(self->filter, gtk_editable_get_text(self->search));
    select_shown_level(self);
}

static void on_found(ScLevelList *self) {
    if (g_list_model_get_n_items(G_LIST_MODEL(self->selection)) == 0) {
        gtk_widget_error_bell(GTK_WIDGET(self));
        return;
    }

    gtk_single_selection_set_selected(self->selection, 0);
    gtk_search_bar_set_search_mode(self->search_bar, FALSE);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-network", NULL);
}

void sc_level_list_search(ScLevelList *self) {
    g_return_if_fail(SC_IS_LEVEL_LIST(self));

    gtk_search_bar_set_search_mode(self->search_bar, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

/* Following the document */

static void show_origin(ScLevelList *self) {
    const char *name = sc_document_get_source_name(self->document);

    g_object_set(self->origin, "label", name, "visible", name != NULL, NULL);
}

static char *describe_levels(const ScLevelSet *levels) {
    const guint count = levels->levels->len;
    if (levels->built_in)
        return g_strdup_printf(SC_PLURAL("%u Built-in Level", "%u Built-in Levels", count), count);

    return g_strdup_printf(SC_PLURAL("%u Level", "%u Levels", count), count);
}

static void take_levels(ScLevelList *self) {
    ScLevelSet *levels = sc_document_get_levels(self->document);
    if (levels == self->levels)
        return;

    gtk_search_bar_set_search_mode(self->search_bar, FALSE);
    g_clear_pointer(&self->levels, sc_level_set_unref);
    self->levels = sc_level_set_ref(levels);

    g_autofree char *heading = describe_levels(levels);
    gtk_label_set_text(self->heading, heading);
    sc_rows_reset(self->rows, levels->levels->len, name_row, levels);

    start_survey(self);
    select_shown_level(self);
}

void sc_level_list_bind(ScLevelList *self, ScDocument *document) {
    g_return_if_fail(SC_IS_LEVEL_LIST(self) && SC_IS_DOCUMENT(document));

    self->document = g_object_ref(document);

    SC_ON(document, "notify::levels", take_levels, self);
    SC_ON(document, "notify::space", select_shown_level, self);
    SC_ON(document, "notify::source-name", show_origin, self);
    SC_ON(self->selection, "notify::selected", on_selected, self);
}

static void finalize(GObject *object) {
    ScLevelList *self = SC_LEVEL_LIST(object);

    sc_work_cancel(&self->surveying);
    g_clear_pointer(&self->levels, sc_level_set_unref);
    g_clear_object(&self->document);

    G_OBJECT_CLASS(sc_level_list_parent_class)->finalize(object);
}

static void sc_level_list_class_init(ScLevelListClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScLevelList, rows),    SC_CHILD(ScLevelList, selection), SC_CHILD(ScLevelList, list),
        SC_CHILD(ScLevelList, heading), SC_CHILD(ScLevelList, origin),    SC_CHILD(ScLevelList, search_bar),
        SC_CHILD(ScLevelList, search),  SC_CHILD(ScLevelList, filter),    {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;

    g_type_ensure(SC_TYPE_ROW);
    sc_class_use_template(widget_class, "level-list.ui", children);
    gtk_widget_class_bind_template_callback(widget_class, set_up_item);
    gtk_widget_class_bind_template_callback(widget_class, bind_item);
    gtk_widget_class_bind_template_callback(widget_class, on_search);
    gtk_widget_class_bind_template_callback(widget_class, on_found);
}

static void sc_level_list_init(ScLevelList *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_search_bar_connect_entry(self->search_bar, self->search);
}
