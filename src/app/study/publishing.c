#include "app/study/publishing.h"

#include "app/document/document-study.h"
#include "app/widgets/chooser.h"
#include "app/widgets/messages.h"
#include "app/widgets/widgets.h"
#include "web/publish.h"

/* The owner keeps the document and the addresses under these keys, so that they are offered again the next time. */
#define DOCUMENT_KEY "publishing-document"
#define SEND_TO_KEY "send-to"
#define COMPLETION_KEY "completion"

enum { FOLDER, SEND_TO, COMPLETION };

static gboolean run_publishing(ScStudyTask *task, const ScJob *job, GError **error) {
    const ScPublishing publishing = {
        .folder = task->paths[FOLDER],
        .send_to = task->paths[SEND_TO],
        .completion = task->paths[COMPLETION],
        .explore = task->inputs.explore,
    };

    g_autoptr(ScLevelSet) levels = sc_study_levels(task->study, &task->inputs, error);
    if (!levels || !sc_publish(task->study, levels, &publishing, job, error))
        return FALSE;

    task->message = g_strdup(_("Published. Open index.html in that folder to try it."));
    return TRUE;
}

static void on_folder_chosen(GtkWidget *owner, char **paths) {
    char *arguments[] = {
        [FOLDER] = paths[0],
        [SEND_TO] = g_object_get_data(G_OBJECT(owner), SEND_TO_KEY),
        [COMPLETION] = g_object_get_data(G_OBJECT(owner), COMPLETION_KEY),
        NULL,
    };

    const ScStudyTask task = {.run = run_publishing, .failure = _("Cannot Publish"), .paths = g_strdupv(arguments)};
    sc_document_change_study(g_object_get_data(G_OBJECT(owner), DOCUMENT_KEY), task);
}

static void keep_address(GtkWidget *owner, GObject *question, const char *key) {
    char *address = g_strstrip(g_strdup(gtk_editable_get_text(g_object_get_data(question, key))));
    g_object_set_data_full(G_OBJECT(owner), key, address, g_free);
}

static void on_confirmed(GtkWidget *owner, const char *response, GObject *question) {
    keep_address(owner, question, SEND_TO_KEY);
    keep_address(owner, question, COMPLETION_KEY);
    sc_choose_files(owner, SC_CHOOSE_FOLDER, _("Choose a Folder for the Pages"), NULL, on_folder_chosen);
}

static void add_address_row(GtkWidget *owner, ScMessageDialog *question, const char *key, const char *title) {
    const char *former = g_object_get_data(G_OBJECT(owner), key);
    GtkWidget *row = g_object_new(ADW_TYPE_ENTRY_ROW, "name", key, "title", title, "text", former ? former : "", NULL);

    gtk_list_box_append(GTK_LIST_BOX(sc_message_dialog_get_extra_child(question)), row);
    g_object_set_data(G_OBJECT(question), key, row);
}

void sc_offer_to_publish(GtkWidget *owner, ScDocument *document) {
    g_return_if_fail(GTK_IS_WIDGET(owner) && SC_IS_DOCUMENT(document));

    ScMessageDialog *question =
        sc_widget_ask(owner, _("Publish as Web Pages"),
                      _("Under JATOS or jsPsych, the results go there. Else they go to your address, or without one to "
                        "a file that the participant saves. Drop them on this study’s window."),
                      _("Choose a _Folder…"), on_confirmed);

    GtkWidget *rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(rows, "boxed-list");
    sc_message_dialog_set_extra_child(question, rows);
    add_address_row(owner, question, SEND_TO_KEY, _("Address for the results (optional)"));
    add_address_row(owner, question, COMPLETION_KEY, _("Completion link (optional)"));

    g_object_set_data(G_OBJECT(owner), DOCUMENT_KEY, document);
}
