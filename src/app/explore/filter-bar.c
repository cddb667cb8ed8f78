#include "app/explore/filter-bar.h"

#include "app/widgets/widgets.h"

struct _ScFilterBar {
    GtkBox parent;
    ScDocument *document;

    /* From the template. */
    GtkLabel *picked;
    GtkLabel *conditions;
};

G_DEFINE_FINAL_TYPE(ScFilterBar, sc_filter_bar, GTK_TYPE_BOX)

static char *name_passed_region(const ScScene *scene) {
    const char *number = scene->look.filter.passing_region;
    guint64 region = 0;
    if (!number || !scene->regions ||
        !g_ascii_string_to_unsigned(number, 10, 0, scene->regions->count - 1, &region, NULL))
        return NULL;

    return sc_region_name(scene->regions, region);
}

static char *count_picked(const ScScene *scene) {
    if (!scene->routes)
        return g_strdup(_("No attempts"));

    const guint all = scene->routes->n_routes;
    return g_strdup_printf(SC_PLURAL("%u of %u attempt", "%u of %u attempts", all), scene->picked->n_routes, all);
}

static void refresh(ScFilterBar *self) {
    const ScScene *scene = sc_document_get_scene(self->document);
    const gboolean is_on = scene && sc_filter_is_set(&scene->look.filter);

    /* Its button is about to go, and the keyboard's place must not go with it. */
    if (!is_on && gtk_widget_get_focus_child(GTK_WIDGET(self)))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-network", NULL);

    gtk_widget_set_visible(GTK_WIDGET(self), is_on);
    if (!is_on)
        return;

    g_autofree char *count = count_picked(scene);
    g_autofree char *region = name_passed_region(scene);
    g_autofree char *conditions =
        sc_filter_describe(&scene->look.filter, sc_document_get_plays(self->document), region);

    gtk_label_set_text(self->picked, count);
    gtk_label_set_text(self->conditions, conditions);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->conditions), conditions);
}

void sc_filter_bar_bind(ScFilterBar *self, ScDocument *document) {
    g_return_if_fail(SC_IS_FILTER_BAR(self) && SC_IS_DOCUMENT(document));

    self->document = g_object_ref(document);
    SC_ON(document, "notify::scene", refresh, self);
}

static void finalize(GObject *object) {
    g_clear_object(&SC_FILTER_BAR(object)->document);

    G_OBJECT_CLASS(sc_filter_bar_parent_class)->finalize(object);
}

static void sc_filter_bar_class_init(ScFilterBarClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScFilterBar, picked), SC_CHILD(ScFilterBar, conditions), {NULL}};

    G_OBJECT_CLASS(class)->finalize = finalize;
    sc_class_use_template(GTK_WIDGET_CLASS(class), "filter-bar.ui", children);
}

static void sc_filter_bar_init(ScFilterBar *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
