/* Opens a participant's window, and passes its gestures on to the course. */
#include "app/play/participant-window-private.h"
#include "app/widgets/messages.h"
#include "study/experiment.h"
#include "study/participants.h"
#include "study/recorder.h"

G_DEFINE_FINAL_TYPE(ScParticipantWindow, sc_participant_window, ADW_TYPE_WINDOW)

static void on_course_event(gpointer user_data, const ScPlayEvent *event) {
    ScParticipantWindow *self = user_data;

    if (event->kind == SC_EVENT_STAGE_CHANGED)
        sc_participant_window_show_stage(self);
    else
        sc_study_record(self->study, event);
}

/* Takes `resumed`, which is NULL for a newcomer. */
static void begin_course(ScParticipantWindow *self, ScParticipant *resumed) {
    const ScPlayListener listener = {.receive = on_course_event, .user_data = self};

    g_clear_pointer(&self->course, sc_course_free);
    self->course = sc_course_new(&self->experiment, resumed, listener);
    sc_participant_window_show_stage(self);
}

static void on_agree(ScParticipantWindow *self) {
    sc_course_consent(self->course);
}

static void on_answered(ScParticipantWindow *self) {
    g_auto(GStrv) answers = sc_questionnaire_answers(self->questionnaire);

    guint refused = 0;
    if (!sc_course_answer(self->course, (const char *const *)answers, &refused))
        sc_questionnaire_refuse(self->questionnaire, refused);
}

static void on_next(ScParticipantWindow *self) {
    g_autoptr(GError) error = NULL;
    if (!sc_course_next_level(self->course, sc_document_get_levels(self->document), sc_moment_now(), &error))
        sc_participant_window_show_error(self, error);
}

static void on_rated(ScParticipantWindow *self, GtkToggleButton *button) {
    if (!gtk_toggle_button_get_active(button))
        return;

    sc_course_rate(self->course, g_ascii_digit_value(*gtk_button_get_label(GTK_BUTTON(button))));
    sc_participant_window_offer_next(self);
}

static void on_finish(ScParticipantWindow *self) {
    sc_course_finish(self->course, g_get_monotonic_time());
}

static void ask_to_confirm(ScParticipantWindow *self, const char *heading, const char *body, const char *verb,
                           ScAnswerFunc confirmed) {
    ScMessageDialog *dialog = sc_widget_ask(GTK_WIDGET(self), heading, body, verb, confirmed);
    g_set_weak_pointer(&self->confirmation, GTK_WINDOW(dialog));
}

static void on_skip_confirmed(GtkWidget *widget, const char *response, GObject *dialog) {
    sc_course_skip(SC_PARTICIPANT_WINDOW(widget)->course, g_get_monotonic_time());
}

static void on_skip(ScParticipantWindow *self) {
    ask_to_confirm(self, _("Skip This Puzzle?"), _("You cannot come back to it."), _("_Skip"), on_skip_confirmed);
}

static void on_stop_confirmed(GtkWidget *widget, const char *response, GObject *dialog) {
    on_finish(SC_PARTICIPANT_WINDOW(widget));
}

static void on_stop(ScParticipantWindow *self) {
    ask_to_confirm(self, _("Stop Taking Part?"), _("You will not be shown any more puzzles."), _("_Stop"),
                   on_stop_confirmed);
}

static void seat_next_participant(GtkWidget *widget, const char *name, GVariant *unused) {
    begin_course(SC_PARTICIPANT_WINDOW(widget), NULL);
}

static void return_to_researcher(GtkWidget *widget, const char *name, GVariant *unused) {
    ScParticipantWindow *self = SC_PARTICIPANT_WINDOW(widget);

    sc_course_interrupt(self->course, g_get_monotonic_time());
    sc_document_reopen(self->document, sc_document_get_inputs(self->document));

    gtk_window_present(self->researcher);
    gtk_window_destroy(GTK_WINDOW(self));
}

/* Closing would uncover the researcher's window, and the solutions in it. */
static gboolean close_request(GtkWindow *window) {
    ScParticipantWindow *self = SC_PARTICIPANT_WINDOW(window);
    const gboolean is_taking_part =
        sc_course_participant(self->course) && sc_course_stage(self->course) != SC_STAGE_END;

    if (!is_taking_part)
        gtk_widget_error_bell(GTK_WIDGET(window));
    else if (!self->confirmation)
        on_stop(self);

    return GDK_EVENT_STOP;
}

static void fill_screen(ScParticipantWindow *self) {
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self->researcher));
    GdkMonitor *monitor = gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface);

    GdkRectangle area = {.width = 1024, .height = 720};
    if (monitor)
        gdk_monitor_get_geometry(monitor, &area);

    gtk_window_set_default_size(GTK_WINDOW(self), area.width, area.height);
    gtk_window_fullscreen(GTK_WINDOW(self));
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_hide(GTK_WIDGET(self->researcher));
}

/* Reading what the window needs, before there is one. */
typedef struct {
    GtkWindow *researcher;
    ScDocument *document;
    ScStudy *study;
    ScLevelSet *levels;
    char *player;

    ScExperiment experiment;
    ScParticipant *resumed;
} Launch;

static gboolean run_launch(Launch *launch, const ScJob *job, GError **error) {
    if (!sc_study_experiment(launch->study, launch->levels, &launch->experiment, error))
        return FALSE;

    if (!launch->player)
        return TRUE;

    launch->resumed = sc_study_resume(launch->study, launch->player, error);
    return launch->resumed != NULL;
}

static void on_launched(gpointer researcher, Launch *launch, const GError *error) {
    const gboolean was_closed_meanwhile = !gtk_widget_get_visible(researcher);
    if (was_closed_meanwhile)
        return;

    if (error) {
        sc_widget_alert(researcher, _("Cannot Run the Experiment"), error->message);
        return;
    }

    ScParticipantWindow *self = g_object_new(SC_TYPE_PARTICIPANT_WINDOW, NULL);
    self->researcher = g_object_ref(researcher);
    self->document = g_object_ref(launch->document);
    self->study = sc_study_ref(launch->study);
    self->experiment = sc_experiment_copy(&launch->experiment);

    gtk_label_set_text(self->consent, self->experiment.consent);
    gtk_label_set_text(self->instructions, self->experiment.instructions);
    SC_ON(self->document, "notify::trouble", sc_participant_window_update_page, self);

    begin_course(self, g_steal_pointer(&launch->resumed));
    fill_screen(self);
}

static void clear_launch(Launch *launch) {
    g_object_unref(launch->researcher);
    g_object_unref(launch->document);
    sc_study_unref(launch->study);
    sc_level_set_unref(launch->levels);
    g_free(launch->player);
    sc_experiment_clear(&launch->experiment);
    g_clear_pointer(&launch->resumed, sc_participant_free);
}

/* The slot belongs to the researcher's window, which a launch keeps alive. */
static ScWork *launch_slot_of(GtkWindow *researcher) {
    static const char key[] = "sc-experiment-launch";

    if (!g_object_get_data(G_OBJECT(researcher), key))
        g_object_set_data_full(G_OBJECT(researcher), key, g_new0(ScWork, 1), g_free);

    return g_object_get_data(G_OBJECT(researcher), key);
}

void sc_participant_window_run(GtkWindow *researcher, ScDocument *document, const char *player) {
    static const ScWorkKind kind = SC_WORK_KIND(run_launch, on_launched, clear_launch);
    g_return_if_fail(GTK_IS_WINDOW(researcher) && SC_IS_DOCUMENT(document));

    Launch *launch = g_new(Launch, 1);
    *launch = (Launch){
        .researcher = g_object_ref(researcher),
        .document = g_object_ref(document),
        .study = sc_study_ref(sc_document_get_study(document)),
        .levels = sc_level_set_ref(sc_document_get_levels(document)),
        .player = g_strdup(player),
    };
    sc_work_start(launch_slot_of(researcher), &kind, launch, researcher);
}

static void dispose(GObject *object) {
    ScParticipantWindow *self = SC_PARTICIPANT_WINDOW(object);

    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_handle_id(&self->timer, g_source_remove);
    sc_work_cancel(&self->enrolling);
    sc_work_cancel(&self->retrying);
    sc_work_cancel(&self->exploring);

    g_clear_weak_pointer(&self->confirmation);
    g_clear_pointer(&self->course, sc_course_free);
    g_clear_pointer(&self->study, sc_study_unref);
    sc_experiment_clear(&self->experiment);
    g_clear_object(&self->document);
    g_clear_object(&self->researcher);

    G_OBJECT_CLASS(sc_participant_window_parent_class)->dispose(object);
}

#define CHILD(field) SC_CHILD(ScParticipantWindow, field)

static void sc_participant_window_class_init(ScParticipantWindowClass *class) {
    static const ScTemplateChild children[] = {
        CHILD(pages),  CHILD(progress), CHILD(clock),         CHILD(consent),   CHILD(instructions),
        CHILD(terms),  CHILD(outcome),  CHILD(farewell),      CHILD(code),      CHILD(trouble),
        CHILD(skip),   CHILD(stop),     CHILD(rating),        CHILD(ratings),   CHILD(next),
        CHILD(finish), CHILD(begin),    CHILD(questionnaire), CHILD(game_view), {NULL},
    };
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WINDOW_CLASS(class)->close_request = close_request;

    g_type_ensure(SC_TYPE_GAME_VIEW);
    g_type_ensure(SC_TYPE_QUESTIONNAIRE);
    sc_class_use_template(widget, "participant-window.ui", children);
    gtk_widget_class_bind_template_callback(widget, on_agree);
    gtk_widget_class_bind_template_callback(widget, on_answered);
    gtk_widget_class_bind_template_callback(widget, on_next);
    gtk_widget_class_bind_template_callback(widget, on_skip);
    gtk_widget_class_bind_template_callback(widget, on_stop);
    gtk_widget_class_bind_template_callback(widget, on_finish);
    gtk_widget_class_bind_template_callback_full(widget, "on_retry", G_CALLBACK(sc_participant_window_retry_writing));

    gtk_widget_class_install_action(widget, "experiment.next", NULL, seat_next_participant);
    gtk_widget_class_install_action(widget, "experiment.leave", NULL, return_to_researcher);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_n, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "experiment.next", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_q, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "experiment.leave", NULL);
}

/* The digit's key presses the button, wherever the focus is. */
static void add_digit_shortcut(GtkWidget *button, int digit) {
    g_autofree char *keys = g_strdup_printf("%d|KP_%d", digit, digit);
    GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string(keys);
    GtkShortcut *shortcut = gtk_shortcut_new(trigger, g_object_ref(gtk_activate_action_get()));

    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller), GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    gtk_widget_add_controller(button, controller);
}

static void add_rating_button(ScParticipantWindow *self, int rating) {
    g_autofree char *label = g_strdup_printf("%d", rating);
    GtkWidget *first = gtk_widget_get_first_child(self->ratings);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "group", first, NULL);

    gtk_widget_add_css_class(button, "rating");
    gtk_widget_add_css_class(button, "circular");
    add_digit_shortcut(button, rating);

    SC_ON(button, "toggled", on_rated, self);
    gtk_box_append(GTK_BOX(self->ratings), button);
}

static void sc_participant_window_init(ScParticipantWindow *self) {
    gtk_widget_init_template(GTK_WIDGET(self));

    for (int rating = 1; rating <= SC_HIGHEST_RATING; rating++)
        add_rating_button(self, rating);
}
