/* The actions of the Make menu. */
#include "app/maker/boards-dialog.h"
#include "app/maker/editor.h"
#include "app/widgets/chooser.h"
#include "app/widgets/messages.h"
#include "app/window/window-private.h"
#include "base/file.h"
#include "puzzle/edit.h"

static void new_level(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScDocument *document = SC_WINDOW(window)->document;
    const ScLevel *shown = sc_document_get_level(document);
    g_autoptr(ScLevel) level =
        sc_edit_blank(shown->puzzle, shown->puzzle->design->usual_size, _("new-level"), &shown->conventions, NULL);

    sc_editor_open(window, document, level);
}

static void edit_level(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScDocument *document = SC_WINDOW(window)->document;

    sc_editor_open(window, document, sc_document_get_level(document));
}

static void start_here(GSimpleAction *action, GVariant *unused, gpointer window) {
    const ScWindow *self = window;
    g_autoptr(ScLevel) level =
        sc_edit_start_from(sc_document_get_level(self->document), sc_cursor_place(self->cursor)->state, NULL);

    sc_editor_open(window, self->document, level);
}

static void generate(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;
    if (!self->generator)
        self->generator = sc_generator_dialog_new(window, self->document);

    gtk_window_present(GTK_WINDOW(self->generator));
}

static void search_every_board(GSimpleAction *action, GVariant *unused, gpointer window) {
    gtk_window_present(GTK_WINDOW(sc_boards_dialog_new(window, SC_WINDOW(window)->document)));
}

/* Tells the user why, if there is none. */
static char *matrix_of_shown_level(GtkWidget *window) {
    const ScLevel *level = sc_document_get_level(SC_WINDOW(window)->document);
    g_autoptr(GError) error = NULL;

    char *matrix = sc_link_matrix(level, &error);
    if (!matrix)
        sc_widget_alert(window, _("Cannot Save the Link Matrix"), error->message);

    return matrix;
}

static void on_matrix_file_chosen(GtkWidget *window, char **paths) {
    g_autofree char *matrix = matrix_of_shown_level(window);
    if (!matrix)
        return;

    g_autoptr(GError) error = NULL;
    if (sc_file_write(paths[0], matrix, strlen(matrix), &error))
        sc_widget_toast_saved(window, paths[0]);
    else
        sc_widget_alert(window, _("Cannot Save the Link Matrix"), error->message);
}

static void save_matrix(GSimpleAction *action, GVariant *unused, gpointer window) {
    g_autofree char *matrix = matrix_of_shown_level(window);

    if (matrix)
        sc_choose_files(window, SC_CHOOSE_NEW_FILE, _("Save the Link Matrix"), "matrix.txt", on_matrix_file_chosen);
}

static void update_actions(ScWindow *self) {
    const ScLevel *shown = sc_document_get_level(self->document);
    const gboolean has_design = shown && shown->puzzle->design;

    sc_window_enable(self, "new-level", has_design);
    sc_window_enable(self, "edit-level", has_design);
    sc_window_enable(self, "generate", has_design);
    sc_window_enable(self, "every-board", has_design);
    sc_window_enable(self, "save-matrix", has_design);
    sc_window_enable(self, "start-here", has_design && sc_document_get_space(self->document));
}

void sc_window_set_up_make(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "new-level", .activate = new_level},
        {.name = "edit-level", .activate = edit_level},
        {.name = "start-here", .activate = start_here},
        {.name = "generate", .activate = generate},
        {.name = "every-board", .activate = search_every_board},
        {.name = "save-matrix", .activate = save_matrix},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    SC_ON(self->document, "notify::space", update_actions, self);
    update_actions(self);
}
