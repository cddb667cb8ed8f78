#include "app/explore/state-lists.h"

#include "app/widgets/phrases.h"
#include "app/widgets/widgets.h"
#include "measure/measures.h"
#include "route/move-counts.h"
#include "table/write.h"

/* The list of routes holds the rest. */
enum { MOST_VISITORS = 200 };

enum { SPACING = 8, TREND_CHARS = 8 };

/* At the right end of a row. */
static GtkWidget *new_label(const char *text, const char *style) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "hexpand", FALSE, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_add_css_class(label, style);
    return label;
}

/* Takes the room that the others leave. */
static GtkWidget *new_wide_label(const char *text, const char *style) {
    GtkWidget *label = new_label(text, style);

    g_object_set(label, "xalign", 0.0, "hexpand", TRUE, NULL);
    return label;
}

/* `number` says which move or route the row stands for. */
static GtkBox *add_row(GtkListBox *list, guint number) {
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);

    gtk_list_box_append(list, box);
    g_object_set_data(G_OBJECT(gtk_widget_get_parent(box)), "number", GUINT_TO_POINTER(number));
    return GTK_BOX(box);
}

static guint number_of(GtkListBoxRow *row) {
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), "number"));
}

/* Moves */

/* In the order in which they are listed. */
static const struct {
    ScTrend trend;
    const char *word;
    const char *style;
} trends[] = {
    {.trend = SC_TREND_CLOSER, .word = N_("↓ closer"), .style = "success"},
    {.trend = SC_TREND_LEVEL, .word = N_("= level"), .style = "dim-label"},
    {.trend = SC_TREND_AWAY, .word = N_("↑ away"), .style = "error"},
    {.trend = SC_TREND_UNKNOWN, .word = N_("? unknown"), .style = "dim-label"},
};

typedef struct {
    guint successor;
    guint rank; /* Among the trends. */
    ScNode to;
    guint count;
    gboolean is_fatal;
} ListedMove;

static int by_trend_and_count(gconstpointer first, gconstpointer second) {
    const ListedMove *a = first;
    const ListedMove *b = second;
    if (a->rank != b->rank)
        return (int)a->rank - (int)b->rank;

    return (a->count < b->count) - (a->count > b->count);
}

static ListedMove look_up_move(const ScSpace *space, ScNode from, const ScSuccessors *successors, guint successor,
                               const GArray *counts) {
    ListedMove move = {.successor = successor, .to = sc_space_find(space, sc_successors_state(successors, successor))};

    move.is_fatal = space->level->puzzle->rules.can_lose && sc_space_is_fatal(space, from, move.to);

    const ScTrend trend = sc_space_trend(space, from, move.to);
    while (trends[move.rank].trend != trend)
        move.rank++;

    for (guint i = 0; counts && i < counts->len; i++)
        if (g_array_index(counts, ScMoveCount, i).move == successors->moves[successor])
            move.count = g_array_index(counts, ScMoveCount, i).count;

    return move;
}

/* Where players have chosen, their counts take the place of the distance. */
static GtkWidget *new_move_detail(const ScSpace *space, const ListedMove *move, guint total) {
    g_autofree char *to_goal = NULL;
    if (trends[move->rank].trend != SC_TREND_UNKNOWN)
        to_goal = sc_phrase_to_goal(space, move->to);
    if (total == 0)
        return new_label(to_goal, "row-detail");

    g_autofree char *chosen = g_strdup_printf(_("%u× · %.0f%%"), move->count, 100.0 * move->count / total);
    GtkWidget *label = new_label(chosen, "row-detail");
    gtk_widget_set_tooltip_text(label, to_goal);
    return label;
}

static void add_move(GtkListBox *list, const ScSpace *space, const char *name, const ListedMove *move, guint total) {
    GtkWidget *word = new_label(move->is_fatal ? _("✕ fatal") : _(trends[move->rank].word), trends[move->rank].style);
    g_object_set(word, "width-chars", TREND_CHARS, "xalign", 0.0, NULL);

    GtkBox *row = add_row(list, move->successor);
    gtk_box_append(row, word);
    gtk_box_append(row, new_wide_label(name, "heading"));
    gtk_box_append(row, new_move_detail(space, move, total));
}

void sc_list_moves(GtkListBox *list, ScCursor *cursor, const GArray *counts) {
    g_return_if_fail(GTK_IS_LIST_BOX(list) && SC_IS_CURSOR(cursor));

    const ScSpace *space = sc_document_get_space(sc_cursor_get_document(cursor));
    const ScPlace *place = sc_cursor_place(cursor);
    sc_list_box_clear(list);
    if (!place || sc_space_is_folded(space, place->node))
        return;

    g_auto(ScSuccessors) successors = sc_successors_new(space->level);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ListedMove));
    sc_successors_of(&successors, place->state);
    for (guint i = 0; i < successors.count; i++) {
        const ListedMove move = look_up_move(space, place->node, &successors, i, counts);
        g_array_append_val(moves, move);
    }

    guint total = 0;
    if (counts)
        total = sc_move_counts_total(counts);

    g_array_sort(moves, by_trend_and_count);
    for (guint i = 0; i < moves->len; i++) {
        const ListedMove *move = &g_array_index(moves, ListedMove, i);
        g_autofree char *name = sc_level_move_text(space->level, successors.moves[move->successor]);
        add_move(list, space, name, move, total);
    }
}

void sc_take_listed_move(ScCursor *cursor, GtkListBoxRow *row) {
    g_return_if_fail(SC_IS_CURSOR(cursor) && GTK_IS_LIST_BOX_ROW(row));

    const ScSpace *space = sc_document_get_space(sc_cursor_get_document(cursor));
    g_auto(ScSuccessors) successors = sc_successors_new(space->level);

    sc_successors_of(&successors, sc_cursor_place(cursor)->state);
    sc_cursor_go_to_state(cursor, sc_successors_state(&successors, number_of(row)));
}

/* Visitors */

typedef struct {
    guint count;
    guint first_step;
} Visits;

static Visits find_visits(const ScRoute *route, ScNode node) {
    Visits visits = {0};

    for (guint step = 0; step <= route->attempt->n_moves; step++) {
        if (route->nodes[step] != node)
            continue;

        if (visits.count == 0)
            visits.first_step = step;
        visits.count++;
    }

    return visits;
}

static char *describe_visits(Visits visits) {
    if (visits.count > 1)
        return g_strdup_printf(_("%u times, from move %u"), visits.count, visits.first_step);

    return g_strdup_printf(_("at move %u"), visits.first_step);
}

static void add_visitor(GtkListBox *list, const ScAttempt *attempt, guint route, Visits visits) {
    g_autofree char *title = g_strdup_printf("%s #%s", attempt->player, attempt->name);
    g_autofree char *when = describe_visits(visits);

    GtkBox *row = add_row(list, route);
    gtk_box_append(row, new_wide_label(title, "row-title"));
    gtk_box_append(row, new_label(when, "row-detail"));
}

guint sc_list_visitors(GtkListBox *list, ScCursor *cursor) {
    g_return_val_if_fail(GTK_IS_LIST_BOX(list) && SC_IS_CURSOR(cursor), 0);

    const ScRoutes *routes = sc_document_get_routes(sc_cursor_get_document(cursor));
    const ScNode node = sc_cursor_node(cursor);
    sc_list_box_clear(list);
    if (!routes || node == SC_NO_NODE)
        return 0;

    g_autofree guint8 *is_counted = g_new0(guint8, routes->n_players);
    guint n_players = 0;
    guint n_attempts = 0;
    for (guint i = 0; i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];
        if (!route->attempt->valid || !sc_document_picks(sc_cursor_get_document(cursor), i))
            continue;

        const Visits visits = find_visits(route, node);
        if (visits.count == 0)
            continue;

        n_attempts++;
        if (n_attempts <= MOST_VISITORS)
            add_visitor(list, route->attempt, i, visits);

        if (!is_counted[route->player])
            n_players++;
        is_counted[route->player] = TRUE;
    }

    if (n_attempts > MOST_VISITORS) {
        g_autofree char *rest = g_strdup_printf(_("and %u more attempts"), n_attempts - MOST_VISITORS);
        gtk_box_append(add_row(list, SC_NO_ROUTE), new_wide_label(rest, "row-detail"));
    }

    return n_players;
}

void sc_follow_listed_visitor(ScCursor *cursor, GtkListBoxRow *row) {
    g_return_if_fail(SC_IS_CURSOR(cursor) && GTK_IS_LIST_BOX_ROW(row));

    const guint route = number_of(row);
    if (route == SC_NO_ROUTE)
        return;

    const ScRoutes *routes = sc_document_get_routes(sc_cursor_get_document(cursor));
    sc_cursor_follow(cursor, route, find_visits(&routes->routes[route], sc_cursor_node(cursor)).first_step);
}

/* Measures */

static void add_measure(GtkListBox *list, const char *name, ScValue value) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (!value.known)
        g_string_assign(text, "–");
    sc_value_display(value, text);

    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);
    gtk_box_append(GTK_BOX(line), new_wide_label(name, "heading"));
    gtk_box_append(GTK_BOX(line), new_label(text->str, "numeric"));
    gtk_widget_set_tooltip_text(line, text->str);

    GtkWidget *explanation = new_wide_label(sc_measure_description(name), "row-detail");
    g_object_set(explanation, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, NULL);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), line);
    gtk_box_append(GTK_BOX(box), explanation);
    gtk_list_box_append(list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL));
}

void sc_list_measures(GtkListBox *list, const ScTable *measures) {
    g_return_if_fail(GTK_IS_LIST_BOX(list));

    sc_list_box_clear(list);
    for (guint column = 0; measures && column < sc_table_n_columns(measures); column++) {
        const char *name = sc_table_column(measures, column).name;
        if (sc_measure_description(name))
            add_measure(list, name, sc_table_get(measures, 0, column));
    }
}
