#include "app/explore/state-panel.h"

#include "app/explore/state-lists.h"
#include "app/widgets/board-keys.h"
#include "app/widgets/board-view.h"
#include "app/widgets/messages.h"
#include "app/widgets/phrases.h"
#include "app/widgets/widgets.h"
#include "route/move-counts.h"

enum { LEGEND_WIDTH = 236 };

struct _ScStatePanel {
    GtkBox parent;
    ScCursor *cursor;
    ScDocument *document; /* The cursor's. */

    /* From the template. */
    ScBoardView *board;
    GtkDrawingArea *board_keys;
    GtkWidget *expand;
    GtkLabel *distances;
    GtkLabel *remarks;
    GtkLabel *next_reason;
    GtkLabel *no_moves;
    GtkListBox *moves;
    GtkListBox *visitors;
    GtkListBox *measures;
};

G_DEFINE_FINAL_TYPE(ScStatePanel, sc_state_panel, GTK_TYPE_BOX)

static void add_remark(GString *remarks, const char *remark) {
    if (remarks->len > 0)
        g_string_append(remarks, " · ");

    g_string_append(remarks, remark);
}

static void show_remarks(ScStatePanel *self, ScNode node, guint n_players) {
    const ScSpace *space = sc_document_get_space(self->document);
    const ScRoutes *routes = sc_document_get_routes(self->document);
    g_autofree char *from_start = sc_phrase_from_start(space, node);
    g_autoptr(GString) distances = g_string_new(from_start);
    g_autoptr(GString) remarks = g_string_new(sc_space_why_unsolvable(space));

    if (node != SC_NO_NODE) {
        g_autofree char *to_goal = sc_phrase_to_goal(space, node);
        add_remark(distances, to_goal);

        if (space->optimal[node])
            add_remark(remarks, _("Optimal"));
        if (routes && routes->n_routes > 0) {
            g_autofree char *players = sc_phrase_players(routes, n_players);
            add_remark(remarks, players);
        }
    }

    gtk_label_set_text(self->distances, distances->str);
    gtk_label_set_text(self->remarks, remarks->str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->remarks), remarks->str);
}

static GtkListBox *list_with_focus(ScStatePanel *self) {
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->moves)))
        return self->moves;
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->visitors)))
        return self->visitors;

    return NULL;
}

/* Returns the number of players who came through the state. */
static guint fill_lists(ScStatePanel *self, const GArray *counts) {
    /* The rows are about to go, and the keyboard's place must not go with them. */
    GtkListBox *focused = list_with_focus(self);
    if (focused)
        gtk_widget_grab_focus(GTK_WIDGET(self->board));

    sc_list_moves(self->moves, self->cursor, counts);
    const guint n_players = sc_list_visitors(self->visitors, self->cursor);

    if (focused && gtk_list_box_get_row_at_index(focused, 0))
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(focused, 0)));

    return n_players;
}

/* NULL unless a picked attempt made a move here. */
static GArray *count_moves(ScStatePanel *self, ScNode node) {
    const ScRoutes *picked = sc_document_get_picked(self->document);
    if (!picked || node == SC_NO_NODE)
        return NULL;

    g_autoptr(GArray) counts = sc_move_counts_at(sc_document_get_space(self->document), picked, node);
    if (sc_move_counts_total(counts) == 0)
        return NULL;

    return g_steal_pointer(&counts);
}

/* The next move of an attempt that is followed, and else what all chose. */
static void point_out_moves(ScStatePanel *self, GArray *counts) {
    ScCursor *cursor = self->cursor;
    const guint next = sc_cursor_get_step(cursor) + 1;
    const gboolean follows_attempt = sc_cursor_get_route(cursor) != SC_NO_ROUTE && sc_cursor_is_on_tour(cursor);

    if (follows_attempt && next < sc_cursor_tour_length(cursor))
        sc_board_view_point(self->board, sc_cursor_tour_place(cursor, next)->state, TRUE);
    else if (counts && !follows_attempt)
        sc_board_view_show_choices(self->board, sc_document_get_space(self->document), sc_cursor_node(cursor), counts);
}

/* Of the move that the board points out. The label keeps its place along the whole route. */
static void show_reason(ScStatePanel *self) {
    const guint route = sc_cursor_get_route(self->cursor);
    const ScRoutes *routes = sc_document_get_routes(self->document);
    const gboolean follows_attempt = routes && route < routes->n_routes && sc_cursor_is_on_tour(self->cursor);
    const ScAttempt *attempt = follows_attempt ? routes->routes[route].attempt : NULL;
    const char *reason = attempt ? sc_attempt_reason(attempt, sc_cursor_get_step(self->cursor)) : NULL;
    g_autofree char *text = reason ? g_strdup_printf(_("Reason for the next move: %s"), reason) : NULL;

    gtk_widget_set_visible(GTK_WIDGET(self->next_reason), attempt && attempt->reasons);
    gtk_label_set_text(self->next_reason, text ? text : "");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->next_reason), reason);
}

static void show_no_state(ScStatePanel *self) {
    sc_board_view_show(self->board, NULL, NULL);
    fill_lists(self, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->next_reason), FALSE);

    gtk_label_set_text(self->no_moves, "");
    gtk_label_set_text(self->distances, "");
    gtk_label_set_text(self->remarks, "");
}

static void show_state(ScStatePanel *self) {
    const ScPlace *place = sc_cursor_place(self->cursor);
    if (!place) {
        show_no_state(self);
        return;
    }

    g_autoptr(GArray) counts = count_moves(self, place->node);
    sc_board_view_show(self->board, sc_document_get_space(self->document)->level, place->state);
    point_out_moves(self, counts);
    show_reason(self);

    const guint n_players = fill_lists(self, counts);
    const gboolean is_folded = sc_space_is_folded(sc_document_get_space(self->document), place->node);
    gtk_label_set_text(self->no_moves, is_folded ? _("This dead end is folded") : _("No moves from here"));
    show_remarks(self, place->node, n_players);
}

static void on_piece_moved(ScStatePanel *self, const ScGesture *gesture) {
    if (!sc_cursor_go_to_state(self->cursor, gesture->state.words))
        sc_widget_toast(GTK_WIDGET(self), _("That leads out of the network"));
}

static void show_level(ScStatePanel *self) {
    sc_list_measures(self->measures, sc_document_get_measures(self->document));

    const ScSpace *space = sc_document_get_space(self->document);
    if (!space)
        return;

    sc_board_keys_show(self->board_keys, space->level, LEGEND_WIDTH, FALSE);
    gtk_widget_set_visible(self->expand, sc_space_is_sample(space));
}

void sc_state_panel_bind(ScStatePanel *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_STATE_PANEL(self) && SC_IS_CURSOR(cursor));

    self->cursor = g_object_ref(cursor);
    self->document = sc_cursor_get_document(cursor);

    SC_ON(cursor, "moved", show_state, self);
    SC_ON(self->document, "notify::picked", show_state, self);
    SC_ON(self->document, "notify::space", show_level, self);
    SC_ON(self->board, "moved", on_piece_moved, self);
    SC_ON(self->moves, "row-activated", sc_take_listed_move, cursor);
    SC_ON(self->visitors, "row-activated", sc_follow_listed_visitor, cursor);
}

static gboolean grab_focus(GtkWidget *widget) {
    return gtk_widget_grab_focus(GTK_WIDGET(SC_STATE_PANEL(widget)->board));
}

static void finalize(GObject *object) {
    g_clear_object(&SC_STATE_PANEL(object)->cursor);

    G_OBJECT_CLASS(sc_state_panel_parent_class)->finalize(object);
}

static void sc_state_panel_class_init(ScStatePanelClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScStatePanel, board),
        SC_CHILD(ScStatePanel, distances),
        SC_CHILD(ScStatePanel, remarks),
        SC_CHILD(ScStatePanel, no_moves),
        SC_CHILD(ScStatePanel, moves),
        SC_CHILD(ScStatePanel, visitors),
        SC_CHILD(ScStatePanel, measures),
        SC_CHILD(ScStatePanel, board_keys),
        SC_CHILD(ScStatePanel, expand),
        SC_CHILD(ScStatePanel, next_reason),
        {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;

    g_type_ensure(SC_TYPE_BOARD_VIEW);
    sc_class_use_template(widget_class, "state-panel.ui", children);
}

static void sc_state_panel_init(ScStatePanel *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
