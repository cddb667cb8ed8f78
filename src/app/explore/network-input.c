#include "app/explore/network-input.h"

#include "app/widgets/widgets.h"

/* In pixels. */
#define DRAG_THRESHOLD 4.0
#define KEY_PAN 80.0
#define TOUCHPAD_SCROLL_PER_CLICK 20

#define ZOOM_PER_CLICK 1.25

typedef struct {
    ScViewport *viewport;
    ScCursor *cursor;
    ScAnnotationLayer *annotations;
    gboolean holds_annotation;
    gboolean is_dragging;
    ScSpot dragged; /* The part of the drag that the camera has followed. */
    double pinched; /* The same for a pinch. */
} Input;

static void on_motion(Input *input, double x, double y) {
    ScViewport *viewport = input->viewport;

    /* GTK repeats the last motion after every layout. */
    if (x == viewport->pointer.x && y == viewport->pointer.y)
        return;

    viewport->pointer = (ScSpot){.x = x, .y = y};
    if (input->is_dragging || sc_annotation_layer_covers(input->annotations, viewport->pointer))
        sc_viewport_hover(viewport, SC_NO_NODE);
    else
        sc_viewport_hover(viewport, sc_viewport_node_at(viewport, viewport->pointer));
}

static void on_leave(Input *input) {
    sc_viewport_hover(input->viewport, SC_NO_NODE);
}

static void on_drag_begin(Input *input, double x, double y) {
    input->viewport->pointer = (ScSpot){.x = x, .y = y};
    input->dragged = (ScSpot){0};
    input->holds_annotation = sc_annotation_layer_grab(input->annotations, input->viewport->pointer);
    gtk_widget_grab_focus(input->viewport->widget);
}

static void on_drag_update(Input *input, double dx, double dy) {
    if (!input->is_dragging && hypot(dx, dy) <= DRAG_THRESHOLD)
        return;

    input->is_dragging = TRUE;
    gtk_widget_set_cursor_from_name(input->viewport->widget, "grabbing");

    if (input->holds_annotation)
        sc_annotation_layer_drag(input->annotations, (ScSpot){.x = dx, .y = dy});
    else
        sc_viewport_pan(input->viewport, dx - input->dragged.x, dy - input->dragged.y);
    input->dragged = (ScSpot){.x = dx, .y = dy};
}

static void on_drag_end(Input *input) {
    const gboolean was_click = !input->is_dragging;

    input->is_dragging = FALSE;
    gtk_widget_set_cursor(input->viewport->widget, NULL);

    if (input->holds_annotation && !was_click)
        sc_annotation_layer_drop(input->annotations);
    if (input->holds_annotation || !was_click)
        return;

    const ScNode node = sc_viewport_node_at(input->viewport, input->viewport->pointer);
    if (node != SC_NO_NODE)
        sc_cursor_go_to_node(input->cursor, node);
}

static gboolean on_scroll(Input *input, double dx, double dy, GtkEventControllerScroll *scroll) {
    double clicks = dy;
    if (gtk_event_controller_scroll_get_unit(scroll) != GDK_SCROLL_UNIT_WHEEL)
        clicks /= TOUCHPAD_SCROLL_PER_CLICK;

    sc_viewport_zoom_at(input->viewport, input->viewport->pointer, pow(ZOOM_PER_CLICK, -clicks));
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(Input *input) {
    input->pinched = 1;
}

static void on_pinch(Input *input, double scale, GtkGesture *gesture) {
    ScSpot centre = input->viewport->pointer;
    gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);

    sc_viewport_zoom_at(input->viewport, centre, scale / input->pinched);
    input->pinched = scale;
}

/* The shown neighbour that lies most nearly in a direction: the one whose angle to it has the largest cosine.
 * SC_NO_NODE if none lies within a right angle of it. */
static ScNode neighbour_towards(const ScScene *scene, ScNode from, ScSpot direction) {
    const ScAdjacency *links = &scene->space->graph->links;
    const ScPoint *points = scene->layout->points;
    ScNode best = SC_NO_NODE;
    double best_cosine = 0;

    for (guint32 link = links->first[from]; link < links->first[from + 1]; link++) {
        const ScNode node = links->to[link];
        const double dx = points[node].x - points[from].x;
        const double dy = points[node].y - points[from].y;
        const double cosine = (dx * direction.x + dy * direction.y) / hypot(dx, dy);

        if (cosine > best_cosine && sc_scene_shows(scene, node)) {
            best_cosine = cosine;
            best = node;
        }
    }

    return best;
}

static void step_towards(Input *input, ScSpot direction) {
    const ScScene *scene = input->viewport->scene;
    const ScNode selected = sc_cursor_node(input->cursor);
    if (!scene || !sc_viewport_places(input->viewport, selected))
        return;

    const ScNode neighbour = neighbour_towards(scene, selected, direction);
    if (neighbour != SC_NO_NODE)
        sc_cursor_go_to_node(input->cursor, neighbour);
}

static gboolean use_key_on_annotations(Input *input, guint key, GdkModifierType modifiers) {
    const ScSpot direction = sc_arrow_direction(key, modifiers & ~GDK_CONTROL_MASK);
    const gboolean is_arrow = direction.x != 0 || direction.y != 0;

    if (modifiers & GDK_CONTROL_MASK)
        return is_arrow && sc_annotation_layer_nudge(input->annotations, direction);
    if (key == GDK_KEY_BackSpace)
        return sc_annotation_layer_put_back(input->annotations);

    if (key == GDK_KEY_Page_Down)
        sc_annotation_layer_choose(input->annotations, 1);
    else if (key == GDK_KEY_Page_Up)
        sc_annotation_layer_choose(input->annotations, -1);

    return key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up;
}

static gboolean on_key(Input *input, guint key, guint code, GdkModifierType modifiers) {
    if (use_key_on_annotations(input, key, modifiers))
        return GDK_EVENT_STOP;

    const ScSpot direction = sc_arrow_direction(key, modifiers);
    if (direction.x == 0 && direction.y == 0)
        return GDK_EVENT_PROPAGATE;

    if (modifiers & GDK_SHIFT_MASK)
        sc_viewport_pan(input->viewport, -KEY_PAN * direction.x, -KEY_PAN * direction.y);
    else
        step_towards(input, direction);

    return GDK_EVENT_STOP;
}

void sc_network_input_attach(ScViewport *viewport, ScAnnotationLayer *annotations, ScCursor *cursor) {
    g_return_if_fail(viewport != NULL && SC_IS_CURSOR(cursor));

    GtkWidget *widget = viewport->widget;
    Input *input = g_new(Input, 1);
    *input = (Input){.viewport = viewport, .cursor = cursor, .annotations = annotations};
    g_object_set_data_full(G_OBJECT(widget), "network-input", input, g_free);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), input);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), input);
    gtk_widget_add_controller(widget, motion);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), input);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), input);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), input);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), input);
    gtk_widget_add_controller(widget, scroll);

    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), input);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), input);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), input);
    gtk_widget_add_controller(widget, keys);
}
