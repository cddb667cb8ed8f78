/* One level of an experiment: showing it, its clock, its end and its rating. */
#include "app/play/participant-window-private.h"

enum { TICK_MILLISECONDS = 100, LAST_LOOK_MILLISECONDS = 800, HIGHEST_RATING = 5 };

static ScGame *game_of(ScParticipantWindow *self) {
    return sc_game_view_game(self->game_view);
}

static void show_outcome(ScParticipantWindow *self, const char *outcome, gboolean to_be_rated) {
    const ScParticipant *participant = self->participant;
    const gboolean more = participant->trials->len > 0;
    for (GtkWidget *button = gtk_widget_get_first_child(self->ratings); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), FALSE);
    gtk_label_set_text(self->outcome, outcome);
    gtk_widget_set_visible(self->rating, to_be_rated);
    gtk_widget_set_visible(self->next, more);
    gtk_widget_set_visible(self->finish, !more || self->trial >= (int)MAX(participant->least_levels, 1));
    gtk_widget_set_sensitive(self->next, !to_be_rated);
    gtk_widget_set_sensitive(self->finish, !to_be_rated);
    sc_participant_window_turn_to(self, "between");
    if (!to_be_rated)
        gtk_widget_grab_focus(more ? self->next : self->finish);
}

static void on_rated(ScParticipantWindow *self, GtkToggleButton *button) {
    if (!gtk_toggle_button_get_active(button))
        return;
    sc_game_rate(game_of(self), g_ascii_digit_value(*gtk_button_get_label(GTK_BUTTON(button))));
    gtk_widget_set_sensitive(self->next, TRUE);
    gtk_widget_set_sensitive(self->finish, TRUE);
    gtk_widget_grab_focus(gtk_widget_get_visible(self->next) ? self->next : self->finish);
}

void sc_trial_stop(ScParticipantWindow *self, ScStop why) {
    g_clear_handle_id(&self->timer, g_source_remove);
    sc_work_cancel(&self->exploring);
    if (game_of(self))
        sc_game_stop(game_of(self), why, g_get_monotonic_time());
}

void sc_trial_skip(ScParticipantWindow *self) {
    sc_trial_stop(self, SC_STOP_SKIP);
    show_outcome(self, _("Puzzle Skipped"), FALSE);
}

static gboolean on_tick(ScParticipantWindow *self) {
    const int seconds = (int)ceil((double)(self->deadline - g_get_monotonic_time()) / G_USEC_PER_SEC);
    g_autofree char *left = g_strdup_printf(_("%d:%02d left"), seconds / 60, seconds % 60);
    gtk_label_set_text(self->clock, left);
    if (seconds <= 0) {
        sc_trial_stop(self, SC_STOP_TIMEOUT);
        show_outcome(self, _("Time Is Up"), FALSE);
    }
    return G_SOURCE_CONTINUE;
}

static void show_solved(gpointer data) {
    ScParticipantWindow *self = data;
    self->timer = 0;
    if (!sc_game_is_solved(game_of(self)))
        show_outcome(self, _("That Was Not the Answer"), FALSE);
    else
        show_outcome(self, self->trial > 0 ? _("Solved") : _("Solved. That Was the Practice."), self->trial > 0);
}

static void on_acted(ScParticipantWindow *self) {
    sc_game_record(game_of(self), self->study, self->participant->player, self->trial);
    if (!game_of(self)->over)
        return;
    sc_trial_stop(self, SC_STOP_LEAVE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->game_view), FALSE);
    gtk_widget_set_sensitive(self->skip, FALSE);
    self->timer = g_timeout_add_once(LAST_LOOK_MILLISECONDS, show_solved, self);
}

typedef struct {
    ScLevel *level;
    ScExploreOptions options;
    ScSpace *space;
} Exploring;

static gboolean run_exploring(Exploring *task, const ScJob *job, GError **error) {
    task->space = sc_space_explore(task->level, &task->options, job, error);
    return task->space != NULL;
}

static void clear_exploring(Exploring *task) {
    sc_level_unref(task->level);
    g_clear_pointer(&task->space, sc_space_unref);
}

static void explored(ScParticipantWindow *self, const Exploring *task, const GError *error) {
    sc_game_view_set_space(self->game_view, task->space);
}

static void prepare_hints(ScParticipantWindow *self, ScLevel *level) {
    static const ScWorkKind kind = {(ScWorkRunFunc)run_exploring, (ScWorkDoneFunc)explored,
                                    (GDestroyNotify)clear_exploring};
    const Exploring task = {sc_level_ref(level), self->document->choices.inputs.explore};
    sc_work_start(&self->exploring, &kind, g_memdup2(&task, sizeof task), self);
}

/* A level's name may tell how hard it is. */
static char *title_of(const ScParticipant *participant, int trial) {
    if (trial == 0)
        return g_strdup(_("Practice"));
    return participant->least_levels >= participant->n_levels
               ? g_strdup_printf(_("Puzzle %d of %u"), trial, participant->n_levels)
               : g_strdup_printf(_("Puzzle %d"), trial);
}

static void present(ScParticipantWindow *self, ScGame *game) {
    const ScParticipant *participant = self->participant;
    g_autofree char *title = title_of(participant, self->trial);
    sc_game_view_take(self->game_view, game, participant->aids);
    sc_game_record(game, self->study, participant->player, self->trial);
    gtk_label_set_text(self->progress, title);
    gtk_label_set_text(self->clock, "");
    gtk_widget_set_sensitive(GTK_WIDGET(self->game_view), TRUE);
    gtk_widget_set_sensitive(self->skip, TRUE);
    sc_participant_window_turn_to(self, "play");
    gtk_widget_grab_focus(GTK_WIDGET(self->game_view));
    if (participant->aids[SC_AID_HINTS])
        prepare_hints(self, game->level);
    if (participant->time_limit > 0 && self->trial > 0) {
        self->deadline = game->shown + (gint64)(MIN(participant->time_limit, G_MAXINT) * G_USEC_PER_SEC);
        self->timer = g_timeout_add(TICK_MILLISECONDS, G_SOURCE_FUNC(on_tick), self);
    }
}

void sc_trial_begin(ScParticipantWindow *self) {
    ScParticipant *participant = self->participant;
    const ScLevelSet *levels = self->document->levels;
    g_autoptr(GError) error = NULL;
    guint index = 0;
    if (participant->trials->len == 0) {
        sc_participant_window_finish(self);
        return;
    }
    const ScTrial trial = g_array_index(participant->trials, ScTrial, 0);
    ScGame *game = sc_level_set_find(levels, trial.level, &index, &error)
                       ? sc_game_new(sc_level_set_get(levels, index), participant->aids[SC_AID_ASSISTANT],
                                     g_get_monotonic_time(), &error)
                       : NULL;
    if (!game) {
        sc_participant_window_fail(self, error);
        return;
    }
    g_array_remove_index(participant->trials, 0);
    self->trial = trial.number;
    present(self, game);
}

void sc_trials_set_up(ScParticipantWindow *self) {
    for (int rating = 1; rating <= HIGHEST_RATING; rating++) {
        const char digit[] = {(char)('0' + rating), '\0'};
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", digit, "group",
                                         gtk_widget_get_first_child(self->ratings), NULL);
        g_autofree char *keys = g_strdup_printf("%d|KP_%d", rating, rating);
        GtkEventController *shortcuts = gtk_shortcut_controller_new();
        gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(shortcuts), GTK_SHORTCUT_SCOPE_GLOBAL);
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(shortcuts),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), g_object_ref(gtk_activate_action_get())));
        gtk_widget_add_controller(button, shortcuts);
        gtk_widget_add_css_class(button, "rating");
        gtk_widget_add_css_class(button, "circular");
        SC_ON(button, "toggled", on_rated, self);
        gtk_box_append(GTK_BOX(self->ratings), button);
    }
    SC_ON(self->game_view, "acted", on_acted, self);
}
