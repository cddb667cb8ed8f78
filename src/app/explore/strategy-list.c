#include "app/explore/strategy-list.h"

#include "app/explore/strategy-card.h"
#include "app/widgets/widgets.h"
#include "render/strategy-panel.h"

struct _ScStrategyList {
    GtkBox parent;
    ScDocument *document;

    /* They outlast each scene, so that the focus stays where it is. */
    ScStrategyCard *cards[SC_MAX_STRATEGIES];

    /* From the template. */
    GtkLabel *summary;
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(ScStrategyList, sc_strategy_list, GTK_TYPE_BOX)

static void place_card(ScStrategyList *self, guint number, guint index, guint n_columns) {
    GtkLayoutManager *manager = gtk_widget_get_layout_manager(GTK_WIDGET(self->grid));
    GtkLayoutChild *place = gtk_layout_manager_get_layout_child(manager, GTK_WIDGET(self->cards[number - 1]));

    g_object_set(place, "column", (int)(index % n_columns), "row", (int)(index / n_columns), NULL);
}

static void show_scene(ScStrategyList *self) {
    const ScScene *scene = sc_document_get_scene(self->document);
    g_autofree char *finding = NULL;
    guint numbers[SC_MAX_STRATEGIES] = {0};
    guint count = 0;
    if (scene && scene->look.show == SC_SHOW_STRATEGIES) {
        finding = sc_scene_strategies_finding(scene);
        count = sc_strategies_list_shown(scene, numbers);
    }

    gtk_label_set_text(self->summary, finding);

    const guint n_columns = count == 3 || count > 4 ? 3 : 2;
    for (guint i = 0; i < count; i++)
        place_card(self, numbers[i], i, n_columns);
    for (guint i = 0; i < SC_MAX_STRATEGIES; i++)
        sc_strategy_card_update(self->cards[i]);
}

void sc_strategy_list_bind(ScStrategyList *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_STRATEGY_LIST(self) && SC_IS_CURSOR(cursor));

    self->document = g_object_ref(sc_cursor_get_document(cursor));
    for (guint i = 0; i < SC_MAX_STRATEGIES; i++) {
        self->cards[i] = sc_strategy_card_new(cursor, i + 1);
        gtk_grid_attach(self->grid, GTK_WIDGET(self->cards[i]), (int)i, 0, 1, 1);
    }

    SC_ON(self->document, "notify::scene", show_scene, self);
    show_scene(self);
}

static void finalize(GObject *object) {
    g_clear_object(&SC_STRATEGY_LIST(object)->document);

    G_OBJECT_CLASS(sc_strategy_list_parent_class)->finalize(object);
}

static void sc_strategy_list_class_init(ScStrategyListClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScStrategyList, summary), SC_CHILD(ScStrategyList, grid), {NULL}};

    G_OBJECT_CLASS(class)->finalize = finalize;
    sc_class_use_template(GTK_WIDGET_CLASS(class), "strategy-list.ui", children);
}

static void sc_strategy_list_init(ScStrategyList *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
