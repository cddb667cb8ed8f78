#include "app/widgets/widgets.h"

#include "render/preset.h"

void sc_class_use_template(GtkWidgetClass *class, const char *file, const ScTemplateChild *children) {
    g_return_if_fail(GTK_IS_WIDGET_CLASS(class) && file != NULL && children != NULL);

    g_autofree char *path = g_strconcat("/org/statescape/Statescape/", file, NULL);
    gtk_widget_class_set_template_from_resource(class, path);

    for (const ScTemplateChild *child = children; child->name; child++)
        gtk_widget_class_bind_template_child_full(class, child->name, FALSE, child->offset);
}

void sc_action_set_enabled(GActionMap *map, const char *name, gboolean enabled) {
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}

void sc_action_set_state(GActionMap *map, const char *name, GVariant *state) {
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), state);
}

void sc_menu_add_plain(GMenu *menu, const char *label, const char *action, const char *target) {
    g_return_if_fail(G_IS_MENU(menu) && label != NULL && action != NULL && target != NULL);

    g_autoptr(GString) plain = g_string_new(label);
    g_string_replace(plain, "_", "__", 0);

    g_autoptr(GMenuItem) item = g_menu_item_new(plain->str, NULL);
    g_menu_item_set_action_and_target(item, action, "s", target);
    g_menu_append_item(menu, item);
}

void sc_menu_button_regain_focus(GtkMenuButton *button) {
    g_return_if_fail(GTK_IS_MENU_BUTTON(button));

    SC_ON(gtk_menu_button_get_popover(button), "closed", gtk_widget_grab_focus, button);
}

GListModel *sc_preset_titles(void) {
    GtkStringList *titles = gtk_string_list_new(NULL);
    for (const ScPreset *preset = sc_presets; preset->name; preset++)
        gtk_string_list_append(titles, _(preset->title));

    return G_LIST_MODEL(titles);
}

GListModel *sc_column_choices(const char *first, const ScTable *table) {
    g_return_val_if_fail(first != NULL, NULL);

    GtkStringList *names = gtk_string_list_new((const char *const[]){first, NULL});
    for (guint column = 0; table && column < sc_table_n_columns(table); column++)
        gtk_string_list_append(names, sc_table_column(table, column).name);

    return G_LIST_MODEL(names);
}

static GtkWidget *first_descendant(GtkWidget *widget, GType type) {
    if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type))
        return widget;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *found = first_descendant(child, type);
        if (found)
            return found;
    }

    return NULL;
}

void sc_drop_down_use_own_label(GtkDropDown *list) {
    g_return_if_fail(GTK_IS_DROP_DOWN(list));

    gtk_accessible_reset_relation(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void choose_found_item(GtkWidget *list) {
    GtkListView *found = GTK_LIST_VIEW(first_descendant(list, GTK_TYPE_LIST_VIEW));
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(gtk_list_view_get_model(found));

    if (!gtk_bitset_is_empty(selected))
        g_signal_emit_by_name(found, "activate", gtk_bitset_get_minimum(selected));
}

void sc_drop_down_offer_search(GtkDropDown *list) {
    g_return_if_fail(GTK_IS_DROP_DOWN(list));

    GtkExpression *text = gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string");
    gtk_drop_down_set_expression(list, text);
    gtk_drop_down_set_enable_search(list, TRUE);
    gtk_expression_unref(text);

    GtkWidget *entry = first_descendant(GTK_WIDGET(list), GTK_TYPE_SEARCH_ENTRY);
    if (!entry)
        return;

    /* GTK 4.8 opens with the focus in the list, and does not pass on what is typed there. */
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(entry), gtk_widget_get_ancestor(entry, GTK_TYPE_POPOVER));

    /* Newer versions open with the focus in the search, where Enter would do nothing. */
    SC_ON(entry, "activate", choose_found_item, list);
}

typedef struct {
    guint position;
    gboolean is_laid_out;
} Revealing;

/* A tick comes before its frame's layout, so the first is too early. */
static gboolean scroll_to_item(GtkWidget *list, GdkFrameClock *clock, gpointer data) {
    Revealing *revealing = data;
    if (!revealing->is_laid_out) {
        revealing->is_laid_out = TRUE;
        return G_SOURCE_CONTINUE;
    }

    gtk_widget_activate_action(list, "list.scroll-to-item", "u", revealing->position);
    return G_SOURCE_REMOVE;
}

void sc_list_reveal(GtkWidget *list, guint position) {
    g_return_if_fail(GTK_IS_WIDGET(list));

    const Revealing revealing = {.position = position};
    gtk_widget_add_tick_callback(list, scroll_to_item, g_memdup2(&revealing, sizeof revealing), g_free);
}

void sc_list_box_clear(GtkListBox *list) {
    g_return_if_fail(GTK_IS_LIST_BOX(list));

    GtkListBoxRow *row = NULL;
    while ((row = gtk_list_box_get_row_at_index(list, 0)))
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

void sc_box_clear(GtkBox *box) {
    g_return_if_fail(GTK_IS_BOX(box));

    GtkWidget *child = NULL;
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(box))))
        gtk_box_remove(box, child);
}

char *sc_text_view_text(GtkTextView *view) {
    g_return_val_if_fail(GTK_IS_TEXT_VIEW(view), NULL);

    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(view), "text", &text, NULL);
    return text;
}

ScSpot sc_arrow_direction(guint key, GdkModifierType modifiers) {
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return (ScSpot){0};

    switch (key) {
    case GDK_KEY_Left:
        return (ScSpot){.x = -1};
    case GDK_KEY_Right:
        return (ScSpot){.x = 1};
    case GDK_KEY_Up:
        return (ScSpot){.y = -1};
    case GDK_KEY_Down:
        return (ScSpot){.y = 1};
    default:
        return (ScSpot){0};
    }
}
