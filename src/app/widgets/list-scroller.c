#include "app/widgets/list-scroller.h"

#include "app/widgets/widgets.h"

enum { PROP_LIST = 1 };

struct _ScListScroller {
    GtkWidget parent;
    GtkWidget *window;
    GtkWidget *rows; /* The widget whose children they are. */
};

G_DEFINE_FINAL_TYPE(ScListScroller, sc_list_scroller, GTK_TYPE_WIDGET)

/* The distance from the top; infinite for a row that is out of sight above, or takes no focus. */
static double depth_of(ScListScroller *self, GtkWidget *row) {
    if (!gtk_widget_get_mapped(row) || !gtk_widget_get_focusable(row))
        return INFINITY;

    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(row, self->window, &bounds) || bounds.origin.y < 0)
        return INFINITY;

    return bounds.origin.y;
}

/* Focuses the selected row, or else the topmost. After sorting, the children are not in the order in which they stand.
 */
static gboolean enter(ScListScroller *self) {
    GtkWidget *top = NULL;
    double least_depth = INFINITY;

    for (GtkWidget *row = gtk_widget_get_first_child(self->rows); row; row = gtk_widget_get_next_sibling(row)) {
        if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED && gtk_widget_get_mapped(row))
            return gtk_widget_child_focus(row, GTK_DIR_TAB_FORWARD);

        const double depth = depth_of(self, row);
        if (depth < least_depth) {
            top = row;
            least_depth = depth;
        }
    }

    return top && gtk_widget_child_focus(top, GTK_DIR_TAB_FORWARD);
}

/* A table has no cursor in its cells, so the arrows move it sideways until it ends. */
static gboolean scroll_sideways(ScListScroller *self, guint key, guint code, GdkModifierType modifiers) {
    GtkAdjustment *place = gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(self->window));
    const double before = gtk_adjustment_get_value(place);
    const double step = gtk_adjustment_get_page_size(place) / 4;

    gtk_adjustment_set_value(place, before + step * sc_arrow_direction(key, modifiers).x);
    return gtk_adjustment_get_value(place) != before;
}

static gboolean focus(GtkWidget *widget, GtkDirectionType direction) {
    ScListScroller *self = SC_LIST_SCROLLER(widget);
    if (!gtk_widget_get_focus_child(widget))
        return enter(self);

    const gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    if (!is_tab)
        return gtk_widget_child_focus(self->window, direction);

    /* A table has no controls, but newer GTK would stop at each of its cells. */
    if (GTK_IS_COLUMN_VIEW(gtk_widget_get_parent(self->rows)))
        return FALSE;

    /* Tab goes through the controls of one row, and then leaves the list. */
    GtkWidget *row = gtk_widget_get_focus_child(self->rows);
    return row && gtk_widget_child_focus(row, direction);
}

static gboolean grab_focus(GtkWidget *widget) {
    return gtk_widget_get_focus_child(widget) || enter(SC_LIST_SCROLLER(widget));
}

static void set_list(ScListScroller *self, GtkWidget *list) {
    GtkScrolledWindow *window = GTK_SCROLLED_WINDOW(self->window);
    gtk_scrolled_window_set_child(window, list);

    if (GTK_IS_COLUMN_VIEW(list)) {
        self->rows = gtk_widget_get_last_child(list);
        return;
    }

    self->rows = list;
    gtk_scrolled_window_set_policy(window, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC);

    /* A list box sits in a viewport, which would let the focus leave the screen. */
    GtkWidget *holder = gtk_widget_get_parent(list);
    if (GTK_IS_VIEWPORT(holder))
        gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(holder), TRUE);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
    if (id == PROP_LIST)
        set_list(SC_LIST_SCROLLER(object), g_value_get_object(value));
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void dispose(GObject *object) {
    g_clear_pointer(&SC_LIST_SCROLLER(object)->window, gtk_widget_unparent);

    G_OBJECT_CLASS(sc_list_scroller_parent_class)->dispose(object);
}

static void sc_list_scroller_class_init(ScListScrollerClass *class) {
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->set_property = set_property;
    object_class->dispose = dispose;
    widget_class->focus = focus;
    widget_class->grab_focus = grab_focus;

    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);

    g_object_class_install_property(object_class, PROP_LIST,
                                    g_param_spec_object("list", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
}

static void sc_list_scroller_init(ScListScroller *self) {
    self->window = gtk_scrolled_window_new();
    gtk_widget_set_parent(self->window, GTK_WIDGET(self));

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    SC_ON(keys, "key-pressed", scroll_sideways, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
