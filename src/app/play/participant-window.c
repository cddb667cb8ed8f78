/* A participant's way from consent to the end, and what happens when the study cannot be written. */
#include "app/play/participant-window-private.h"

G_DEFINE_FINAL_TYPE(ScParticipantWindow, sc_participant_window, ADW_TYPE_WINDOW)

static void show_page(ScParticipantWindow *self, const char *page) {
    const gboolean playing = g_str_equal(page, "play");
    if (self->question)
        gtk_window_destroy(self->question);
    g_clear_weak_pointer(&self->question);
    gtk_stack_set_visible_child_name(self->pages, page);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), playing);
    gtk_widget_set_visible(GTK_WIDGET(self->clock), playing);
    gtk_widget_set_visible(self->skip, playing);
    gtk_widget_set_visible(self->stop, self->participant && !g_str_equal(page, "end") && !g_str_equal(page, "trouble"));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "experiment.next", g_str_equal(page, "end"));
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    if (playing)
        gtk_widget_grab_focus(GTK_WIDGET(self->game_view));
    else if (g_str_equal(page, "questions"))
        gtk_widget_child_focus(GTK_WIDGET(self->questionnaire), GTK_DIR_TAB_FORWARD);
}

static void show_page_or_trouble(ScParticipantWindow *self) {
    g_autofree char *trouble = sc_study_trouble(self->study);
    gtk_label_set_text(self->trouble, trouble ? trouble : "");
    show_page(self, trouble ? "trouble" : self->page);
}

void sc_participant_window_turn_to(ScParticipantWindow *self, const char *page) {
    self->page = page;
    show_page_or_trouble(self);
}

void sc_participant_window_fail(ScParticipantWindow *self, const GError *error) {
    gtk_label_set_text(self->trouble, error->message);
    show_page(self, "trouble");
}

static void on_retry(ScParticipantWindow *self) {
    sc_study_flush(self->study, NULL);
    show_page_or_trouble(self);
}

static void add_term(GString *terms, const char *sentence) {
    g_string_append_printf(terms, "%s%s", terms->len ? " " : "", sentence);
}

/* What differs between participants, and so cannot be in the researcher's text. */
static char *terms_of(const ScParticipant *participant) {
    const char *const aids[SC_N_AIDS] = {_("You will be told when a position repeats."), _("You can restart a puzzle."),
                                         _("You can undo a move, which counts as a move too."),
                                         _("You can ask for a hint.")};
    const guint all = participant->n_levels, least = participant->least_levels;
    g_autofree char *count = least >= all || least == 0
                                 ? g_strdup_printf(SC_PLURAL("There is %u puzzle.", "There are %u puzzles.", all), all)
                                 : g_strdup_printf(_("Please play at least %u of the %u puzzles."), least, all);
    g_autofree char *limit = g_strdup_printf(_("You have %.0f seconds for each."), participant->time_limit);
    GString *terms = g_string_new(count);
    if (participant->time_limit > 0)
        add_term(terms, limit);
    if (participant->trials->len > 0 && g_array_index(participant->trials, ScTrial, 0).number == 0)
        add_term(terms, _("Before them comes one for practice."));
    add_term(terms, _("You can skip a puzzle, but you cannot come back to it."));
    for (ScAid aid = 0; aid < SC_N_AIDS; aid++)
        if (participant->aids[aid])
            add_term(terms, aids[aid]);
    return g_string_free(terms, FALSE);
}

static void instruct(ScParticipantWindow *self) {
    g_autofree char *terms = terms_of(self->participant);
    gtk_label_set_text(self->terms, terms);
    sc_participant_window_turn_to(self, "instructions");
    gtk_widget_grab_focus(self->begin);
}

static void on_agree(ScParticipantWindow *self) {
    g_autoptr(GError) error = NULL;
    if (self->participant)
        return;
    self->participant = sc_participant_enrol(self->study, &self->design, &error);
    sc_questionnaire_ask(self->questionnaire, self->design.questions);
    if (!self->participant)
        sc_participant_window_fail(self, error);
    else if (self->design.questions->len > 0)
        sc_participant_window_turn_to(self, "questions");
    else
        instruct(self);
}

static void on_answered(ScParticipantWindow *self) {
    if (sc_questionnaire_submit(self->questionnaire, self->design.questions, self->participant, self->study))
        instruct(self);
}

/* A button that is pressed twice in a hurry must not use up a level. */
static void on_next(ScParticipantWindow *self) {
    if (!g_str_equal(self->page, "play"))
        sc_trial_begin(self);
}

void sc_participant_window_finish(ScParticipantWindow *self) {
    sc_trial_stop(self, SC_STOP_SKIP);
    if (self->participant)
        sc_participant_finish(self->participant, self->study);
    gtk_label_set_text(self->farewell, self->participant
                                           ? _("Please tell the experimenter that you are done. To have your "
                                               "data deleted, now or later, give them this code:")
                                           : _("Nothing has been recorded. Please tell the experimenter."));
    gtk_label_set_text(self->code, self->participant ? self->participant->player : "");
    sc_participant_window_turn_to(self, "end");
}

static void confirm(ScParticipantWindow *self, const char *heading, const char *body, const char *verb,
                    void (*confirmed)(ScParticipantWindow *)) {
    g_set_weak_pointer(&self->question, GTK_WINDOW(sc_widget_ask(GTK_WIDGET(self), heading, body, verb,
                                                                 (ScAnswerFunc)(GCallback)confirmed)));
}

static void on_skip(ScParticipantWindow *self) {
    confirm(self, _("Skip This Puzzle?"), _("You cannot come back to it."), _("_Skip"), sc_trial_skip);
}

static void on_stop(ScParticipantWindow *self) {
    confirm(self, _("Stop Taking Part?"), _("You will not be shown any more puzzles."), _("_Stop"),
            sc_participant_window_finish);
}

static void seat_next(GtkWidget *widget, const char *name, GVariant *unused) {
    ScParticipantWindow *self = SC_PARTICIPANT_WINDOW(widget);
    g_clear_pointer(&self->participant, sc_participant_free);
    sc_participant_window_turn_to(self, "consent");
}

static void leave(GtkWidget *widget, const char *name, GVariant *unused) {
    ScParticipantWindow *self = SC_PARTICIPANT_WINDOW(widget);
    sc_trial_stop(self, SC_STOP_LEAVE);
    sc_document_reopen(self->document, &self->document->choices.inputs);
    gtk_window_present(self->researcher);
    gtk_window_destroy(GTK_WINDOW(self));
}

/* Closing would uncover the researcher's window, and the solutions in it. */
static gboolean close_request(GtkWindow *window) {
    ScParticipantWindow *self = SC_PARTICIPANT_WINDOW(window);
    if (!self->participant || g_str_equal(self->page, "end"))
        gtk_widget_error_bell(GTK_WIDGET(window));
    else if (!self->question)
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

void sc_participant_window_run(GtkWindow *researcher, ScDocument *document, const char *player) {
    g_autoptr(GError) error = NULL;
    ScParticipantWindow *self = g_object_new(SC_TYPE_PARTICIPANT_WINDOW, NULL);
    self->researcher = g_object_ref(researcher);
    self->document = g_object_ref(document);
    self->study = sc_study_ref(document->source.study);
    if (!sc_study_experiment(self->study, document->levels, &self->design, &error) ||
        (player && !(self->participant = sc_participant_resume(self->study, player, &error)))) {
        sc_widget_alert(GTK_WIDGET(researcher), _("Cannot Run the Experiment"), error->message);
        gtk_window_destroy(GTK_WINDOW(self));
        return;
    }
    gtk_label_set_text(self->consent, self->design.consent);
    gtk_label_set_text(self->instructions, self->design.instructions);
    SC_ON(document, "trouble-changed", show_page_or_trouble, self);
    if (player)
        instruct(self);
    else
        sc_participant_window_turn_to(self, "consent");
    fill_screen(self);
}

static void dispose(GObject *object) {
    ScParticipantWindow *self = SC_PARTICIPANT_WINDOW(object);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_handle_id(&self->timer, g_source_remove);
    sc_work_cancel(&self->exploring);
    g_clear_weak_pointer(&self->question);
    g_clear_pointer(&self->participant, sc_participant_free);
    g_clear_pointer(&self->study, sc_study_unref);
    sc_experiment_clear(&self->design);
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
    gtk_widget_class_bind_template_callback(widget, on_retry);
    gtk_widget_class_bind_template_callback_full(widget, "on_finish", G_CALLBACK(sc_participant_window_finish));
    gtk_widget_class_bind_template_callback_full(widget, "on_decline", G_CALLBACK(sc_participant_window_finish));
    gtk_widget_class_install_action(widget, "experiment.next", NULL, seat_next);
    gtk_widget_class_install_action(widget, "experiment.leave", NULL, leave);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_n, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "experiment.next", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_q, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "experiment.leave", NULL);
}

static void sc_participant_window_init(ScParticipantWindow *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    sc_trials_set_up(self);
}
