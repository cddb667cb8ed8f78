/* Short ways to use GTK's templates, signals, actions, lists and keys. */
#pragma once

#include <adwaita.h>

#include "base/error.h"
#include "render/camera.h"
#include "table/table.h"

/* An object of a template, and the struct's field of the same name. */
typedef struct {
    const char *name;
    gssize offset;
} ScTemplateChild;

#define SC_CHILD(Type, field)                                                                                          \
    { #field, G_STRUCT_OFFSET(Type, field) }

/* `children` ends with one that has no name. */
void sc_class_use_template(GtkWidgetClass *class, const char *file, const ScTemplateChild *children);

/* Calls `function(receiver)` on a signal, for as long as the receiver lives. */
#define SC_ON(emitter, signal, function, receiver)                                                                     \
    g_signal_connect_object(emitter, signal, G_CALLBACK(function), receiver, G_CONNECT_SWAPPED)

/* For a GSimpleAction of the map. */
void sc_action_set_enabled(GActionMap *map, const char *name, gboolean enabled);
void sc_action_set_state(GActionMap *map, const char *name, GVariant *state);

/* An item whose label has no mnemonic, for an action that takes a text. */
void sc_menu_add_plain(GMenu *menu, const char *label, const char *action, const char *target);

/* After a choice in a submenu, GTK 4.8 leaves the focus in the hidden menu, where no key works. This has the button's
 * present menu hand it back. */
void sc_menu_button_regain_focus(GtkMenuButton *button);

/* In the order of sc_presets. */
GListModel *sc_preset_titles(void);

/* `first`, and then the name of each column. `table` may be NULL. */
GListModel *sc_column_choices(const char *first, const ScTable *table);

/* Newer GTK tells a screen reader the chosen item in place of the list's accessible label. This undoes that. */
void sc_drop_down_use_own_label(GtkDropDown *list);

/* For a long list of texts: typing narrows it to those that begin so. */
void sc_drop_down_offer_search(GtkDropDown *list);

/* Scrolls a GtkListView to an item, once the list has taken in its latest rows. */
void sc_list_reveal(GtkWidget *list, guint position);

void sc_list_box_clear(GtkListBox *list);
void sc_box_clear(GtkBox *box);

/* The caller frees it. */
char *sc_text_view_text(GtkTextView *view);

/* The unit step of an arrow key; zero for another key, or with Ctrl or Alt. */
ScSpot sc_arrow_direction(guint key, GdkModifierType modifiers);
