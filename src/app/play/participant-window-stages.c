/* What a participant sees at each stage of the course. */
#include "app/play/participant-window-private.h"
#include "play/terms.h"

enum { TICK_MILLISECONDS = 100 };

/* What differs between participants, and so cannot be in the researcher's text. */
static char *describe_terms(const ScParticipant *participant, gboolean asks_reasons) {
    const ScTrial *first = sc_participant_next_trial(participant);
    g_autofree char *general = sc_describe_terms(participant->n_levels, participant->least_levels,
                                                 participant->time_limit, first && first->number == SC_PRACTICE_TRIAL);

    GString *terms = g_string_new(general);
    for (ScAid aid = 0; aid < SC_N_AIDS; aid++)
        if (participant->aids[aid])
            g_string_append_printf(terms, " %s", sc_describe_aid(aid));
    if (asks_reasons)
        g_string_append_printf(terms, " %s", sc_describe_reasons());

    return g_string_free(terms, FALSE);
}

static void show_questions(ScParticipantWindow *self) {
    sc_questionnaire_ask(self->questionnaire, self->experiment.questions);
    sc_participant_window_update_page(self);
}

static void show_instructions(ScParticipantWindow *self) {
    g_autofree char *terms = describe_terms(sc_course_participant(self->course), self->experiment.asks_reasons);
    gtk_label_set_text(self->terms, terms);

    sc_participant_window_update_page(self);
    gtk_widget_grab_focus(self->begin);
}

/* A change of stage removes the timer. */
static gboolean on_tick(gpointer user_data) {
    ScParticipantWindow *self = user_data;
    const gint64 now = g_get_monotonic_time();

    if (sc_course_is_timed(self->course)) {
        const int seconds = sc_course_seconds_left(self->course, now);
        g_autofree char *left = g_strdup_printf(_("%d:%02d left"), seconds / 60, seconds % 60);
        gtk_label_set_text(self->clock, left);
    }

    sc_course_tick(self->course, now);
    return G_SOURCE_CONTINUE;
}

/* Not the level's name, which may tell how hard it is. */
static char *trial_title(const ScParticipant *participant, int trial) {
    if (trial == SC_PRACTICE_TRIAL)
        return g_strdup(_("Practice"));
    if (participant->least_levels >= participant->n_levels)
        return g_strdup_printf(_("Puzzle %d of %u"), trial, participant->n_levels);

    return g_strdup_printf(_("Puzzle %d"), trial);
}

static void allow_playing(ScParticipantWindow *self, gboolean is_allowed) {
    gtk_widget_set_sensitive(GTK_WIDGET(self->game_view), is_allowed);
    gtk_widget_set_sensitive(self->skip, is_allowed);
}

static void show_level(ScParticipantWindow *self) {
    const ScParticipant *participant = sc_course_participant(self->course);
    ScGame *game = sc_course_game(self->course);

    g_autofree char *title = trial_title(participant, game->trial);
    gtk_label_set_text(self->progress, title);
    gtk_label_set_text(self->clock, "");
    sc_game_view_show(self->game_view, game, participant->aids);
    allow_playing(self, TRUE);

    sc_participant_window_update_page(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->game_view));

    if (participant->aids[SC_AID_HINTS])
        sc_participant_window_prepare_hints(self, game->level);
    if (sc_course_is_timed(self->course))
        self->timer = g_timeout_add(TICK_MILLISECONDS, on_tick, self);
}

static void show_last_look(ScParticipantWindow *self) {
    allow_playing(self, FALSE);
    if (sc_course_game(self->course)->awaits_reason)
        gtk_widget_set_sensitive(GTK_WIDGET(self->game_view), TRUE);

    self->timer = g_timeout_add(SC_LAST_LOOK_MILLISECONDS, on_tick, self);
}

static const char *outcome_title(const ScCourse *course) {
    switch (sc_course_outcome(course)) {
    case SC_GAME_SOLVED:
        if (sc_course_game(course)->trial == SC_PRACTICE_TRIAL)
            return _("Solved. That Was the Practice.");
        return _("Solved");
    case SC_GAME_SKIPPED:
        return _("Puzzle Skipped");
    case SC_GAME_TIMED_OUT:
        return _("Time Is Up");
    default:
        return _("That Was Not the Answer");
    }
}

void sc_participant_window_offer_next(ScParticipantWindow *self) {
    const gboolean can_go_on = !sc_course_awaits_rating(self->course);
    gtk_widget_set_sensitive(self->next, can_go_on);
    gtk_widget_set_sensitive(self->finish, can_go_on);

    if (can_go_on)
        gtk_widget_grab_focus(gtk_widget_get_visible(self->next) ? self->next : self->finish);
}

static void show_outcome(ScParticipantWindow *self) {
    const ScCourse *course = self->course;
    gtk_label_set_text(self->outcome, outcome_title(course));

    for (GtkWidget *button = gtk_widget_get_first_child(self->ratings); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), FALSE);

    gtk_widget_set_visible(self->rating, sc_course_awaits_rating(course));
    gtk_widget_set_visible(self->next, sc_participant_next_trial(sc_course_participant(course)) != NULL);
    gtk_widget_set_visible(self->finish, sc_course_has_enough_levels(course));

    sc_participant_window_update_page(self);
    sc_participant_window_offer_next(self);
}

static void show_end(ScParticipantWindow *self) {
    const ScParticipant *participant = sc_course_participant(self->course);
    if (participant) {
        gtk_label_set_text(self->farewell, _("Please tell the experimenter that you are done. To have your "
                                             "data deleted, now or later, give them this code:"));
        gtk_label_set_text(self->code, participant->player);
    } else {
        gtk_label_set_text(self->farewell, _("Nothing has been recorded. Please tell the experimenter."));
        gtk_label_set_text(self->code, "");
    }

    sc_participant_window_update_page(self);
}

void sc_participant_window_show_stage(ScParticipantWindow *self) {
    g_clear_handle_id(&self->timer, g_source_remove);
    sc_work_cancel(&self->enrolling);
    sc_work_cancel(&self->exploring);

    switch (sc_course_stage(self->course)) {
    case SC_STAGE_CONSENT:
        sc_participant_window_update_page(self);
        break;
    case SC_STAGE_ENROLLING:
        sc_participant_window_enrol(self);
        break;
    case SC_STAGE_QUESTIONS:
        show_questions(self);
        break;
    case SC_STAGE_INSTRUCTIONS:
        show_instructions(self);
        break;
    case SC_STAGE_PLAYING:
        show_level(self);
        break;
    case SC_STAGE_LAST_LOOK:
        show_last_look(self);
        break;
    case SC_STAGE_OUTCOME:
        show_outcome(self);
        break;
    case SC_STAGE_END:
        show_end(self);
        break;
    }
}
