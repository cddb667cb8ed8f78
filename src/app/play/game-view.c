#include "app/play/game-view.h"

#include "app/widgets/board-keys.h"
#include "app/widgets/keypad.h"
#include "app/widgets/widgets.h"
#include "play/assistant.h"

enum { LEGEND_WIDTH = 420, MOST_CHOICES = 64 };

struct _ScGameView {
    GtkBox parent;

    ScBoardView *board;
    GtkDrawingArea *board_keys;
    GtkLabel *counter;
    GtkLabel *advice;
    GtkLabel *keys;
    GtkWidget *undo;
    GtkWidget *restart;
    GtkWidget *hint;
    GtkWidget *typed;
    GtkWidget *reason;
    GtkBox *keypad;
    GtkFlowBox *choices;

    ScGame *game;
    ScSpace *space;
    gboolean aids[SC_N_AIDS];
};

G_DEFINE_FINAL_TYPE(ScGameView, sc_game_view, GTK_TYPE_BOX)

enum { ACTING, ACTED, N_SIGNALS };

static guint signals[N_SIGNALS];

/* Whether an item is settled by one answer, and not by a series of moves. */
static gboolean is_answered_at_once(const ScLevel *level) {
    return level->puzzle->rules.is_answer != NULL;
}

static void show_action(ScGameView *self) {
    sc_game_view_refresh(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    g_signal_emit(self, signals[ACTED], 0);
}

static void on_moved(ScGameView *self, const ScGesture *gesture) {
    g_signal_emit(self, signals[ACTING], 0);

    if (sc_game_move(self->game, gesture->state.words, gesture->began, gesture->ended))
        show_action(self);
}

static void on_put_back(ScGameView *self) {
    g_signal_emit(self, signals[ACTING], 0);
    sc_game_put_back(self->game);
}

static gboolean make_written_move(ScGameView *self, const char *text, GError **error) {
    const gint64 now = g_get_monotonic_time();
    ScGesture gesture = {.began = now, .ended = now};
    if (!sc_game_read_move(self->game, text, &gesture.state, error))
        return FALSE;

    on_moved(self, &gesture);
    return TRUE;
}

static void on_typed(ScGameView *self) {
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->typed))));

    g_autoptr(GError) error = NULL;
    if (!make_written_move(self, text, &error))
        gtk_label_set_text(self->advice, error->message);
}

static void on_reason(ScGameView *self) {
    if (sc_game_give_reason(self->game, gtk_editable_get_text(GTK_EDITABLE(self->reason)), g_get_monotonic_time()))
        show_action(self);
}

static void on_choice(ScGameView *self, GtkButton *button) {
    /* The move destroys the button. */
    g_autofree char *move = g_strdup(gtk_button_get_label(button));
    make_written_move(self, move, NULL);
}

static void undo(GtkWidget *widget, const char *name, GVariant *unused) {
    ScGameView *self = SC_GAME_VIEW(widget);

    sc_game_undo(self->game, g_get_monotonic_time());
    show_action(self);
}

static void restart(GtkWidget *widget, const char *name, GVariant *unused) {
    ScGameView *self = SC_GAME_VIEW(widget);

    sc_game_restart(self->game, sc_moment_now());
    show_action(self);
}

/* A player who steers a man has never seen the letters of his moves. The caller frees it. */
static char *say_move(const ScGame *game, const ScWord *to) {
    const ScLevel *level = game->by_gestures;
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));

    if (level->puzzle->board.tap && level->puzzle->notation.find_move(level, game->state.words, to, moves, NULL))
        return sc_level_move_words(level, game->state.words, g_array_index(moves, ScMove, 0));
    return sc_game_move_text(game, to);
}

static void hint(GtkWidget *widget, const char *name, GVariant *unused) {
    ScGameView *self = SC_GAME_VIEW(widget);
    g_signal_emit(self, signals[ACTING], 0);

    ScState next;
    if (!sc_game_hint(self->game, self->space, g_get_monotonic_time(), &next)) {
        gtk_label_set_text(self->advice, _("No way to the goal is known from here."));
        return;
    }

    sc_board_view_show(self->board, sc_game_board_level(self->game), self->game->state.words);
    sc_board_view_point(self->board, next.words, TRUE);

    g_autofree char *move = say_move(self->game, next.words);
    g_autofree char *text = g_strdup_printf(_("Hint: %s"), move);
    gtk_label_set_text(self->advice, text);
}

static void show_repeat_warning(ScGameView *self) {
    g_autoptr(GArray) tried = sc_assistant_tried(self->game);
    g_autoptr(GString) moves = g_string_new(NULL);
    for (guint i = 0; i < tried->len; i++) {
        const ScWord *next = g_array_index(tried, ScState, i).words;
        sc_board_view_point(self->board, next, FALSE);

        g_autofree char *move = say_move(self->game, next);
        g_string_append_printf(moves, "%s%s", i > 0 ? ", " : "", move ? move : SC_TAKE_BACK_TEXT);
    }

    const guint times_before = sc_assistant_times_seen(self->game) - 1;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    SC_PLURAL("You have been in this position %u time before.",
                              "You have been in this position %u times before.", times_before),
                    times_before);

    if (tried->len > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("Already tried from here: %s"), moves->str);
    }

    gtk_label_set_text(self->advice, text->str);
}

static void update_actions(ScGameView *self) {
    const ScGame *game = self->game;
    const gboolean can_undo = game && self->aids[SC_AID_UNDO] && sc_game_can_undo(game);
    const gboolean can_restart = game && self->aids[SC_AID_RESTART] && game->n_moves > 0 && !game->awaits_reason;
    const gboolean can_hint = game && self->aids[SC_AID_HINTS] && sc_game_takes_moves(game) && self->space;

    gtk_widget_action_set_enabled(GTK_WIDGET(self), "game.undo", can_undo);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "game.restart", can_restart);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "game.hint", can_hint);
}

static void add_move_buttons(ScGameView *self) {
    const ScGame *game = self->game;
    g_auto(ScSuccessors) next = sc_successors_new(game->level);
    sc_successors_of(&next, game->state.words);

    for (guint i = 0; i < MIN(next.count, MOST_CHOICES); i++) {
        g_autofree char *move = sc_level_move_text(game->level, next.moves[i]);
        GtkWidget *button = gtk_button_new_with_label(move);
        SC_ON(button, "clicked", on_choice, self);

        gtk_flow_box_append(self->choices, button);
        gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
    }
}

/* Where the board takes no moves, an answer is typed, and any other move has a button. */
static void offer_moves(ScGameView *self) {
    const gboolean needs_controls = !sc_board_view_takes_moves(self->board) && !self->game->is_over;
    const gboolean needs_entry = needs_controls && is_answered_at_once(self->game->level);
    const gboolean needs_buttons = needs_controls && !needs_entry;

    gtk_editable_set_text(GTK_EDITABLE(self->typed), "");
    gtk_widget_set_visible(self->typed, needs_entry);
    gtk_widget_set_visible(GTK_WIDGET(self->choices), needs_buttons);
    gtk_widget_set_visible(GTK_WIDGET(self->keys), !needs_controls);

    for (GtkWidget *old = NULL; (old = gtk_widget_get_first_child(GTK_WIDGET(self->choices)));)
        gtk_flow_box_remove(self->choices, old);
    if (needs_buttons)
        add_move_buttons(self);
}

/* The field keeps its place between moves, so that the board does not jump. */
static void ask_for_reason(ScGameView *self) {
    const ScGame *game = self->game;

    gtk_editable_set_text(GTK_EDITABLE(self->reason), "");
    gtk_widget_set_visible(self->reason, game->asks_reasons);
    gtk_widget_set_sensitive(self->reason, game->awaits_reason);
    gtk_widget_set_sensitive(GTK_WIDGET(self->keypad), !game->awaits_reason);
    gtk_widget_set_sensitive(GTK_WIDGET(self->choices), !game->awaits_reason);
    gtk_widget_set_sensitive(self->typed, !game->awaits_reason);

    if (game->awaits_reason)
        gtk_label_set_text(self->advice, _("Why did you make this move? Write it down, and press Enter."));
}

static char *counter_text(const ScGame *game) {
    const guint n_moves = game->n_moves;
    const gboolean is_solved = sc_game_is_solved(game);

    if (is_answered_at_once(game->level)) {
        if (n_moves == 0)
            return g_strdup("");
        return g_strdup(is_solved ? _("Right") : _("Wrong"));
    }

    if (is_solved)
        return g_strdup_printf(SC_PLURAL("Solved in %u move", "Solved in %u moves", n_moves), n_moves);
    return g_strdup_printf(SC_PLURAL("%u move", "%u moves", n_moves), n_moves);
}

void sc_game_view_refresh(ScGameView *self) {
    g_return_if_fail(SC_IS_GAME_VIEW(self));

    update_actions(self);
    gtk_label_set_text(self->advice, "");

    const ScGame *game = self->game;
    if (!game) {
        sc_board_view_show(self->board, NULL, NULL);
        return;
    }

    sc_board_view_show(self->board, sc_game_board_level(game), game->state.words);
    offer_moves(self);
    sc_board_view_set_frozen(self->board, !sc_game_takes_moves(game));
    ask_for_reason(self);

    g_autofree char *count = counter_text(game);
    gtk_label_set_text(self->counter, count);

    if (!game->awaits_reason && sc_assistant_warns(game))
        show_repeat_warning(self);
}

static const char *how_to_move(const ScPuzzle *puzzle) {
    if (puzzle->formats.from_network)
        return _("Choose a move with the pointer or the keyboard.");
    if (puzzle->board.tap)
        return _("Walk and push with the arrow keys, or click a free cell or a box next to the man.");
    if (puzzle->board.drag)
        return _("Drag a piece, or type its letter, slide it with the arrow keys and press Enter.");
    if (puzzle->board.keys)
        return _("Choose a place with the pointer or the arrow keys, and type.");

    return _("Choose with the pointer, or with the arrow keys and Enter.");
}

/* An item that is answered at once has no moves to take back or hint at. Its board is of no use without its legend. */
static void show_controls_for(ScGameView *self, ScLevel *level) {
    if (is_answered_at_once(level)) {
        self->aids[SC_AID_UNDO] = FALSE;
        self->aids[SC_AID_HINTS] = FALSE;
        sc_board_keys_show(self->board_keys, level, LEGEND_WIDTH, TRUE);
    }

    gtk_widget_set_visible(GTK_WIDGET(self->board_keys), is_answered_at_once(level));
    gtk_widget_set_visible(self->undo, self->aids[SC_AID_UNDO]);
    gtk_widget_set_visible(self->restart, self->aids[SC_AID_RESTART]);
    gtk_widget_set_visible(self->hint, self->aids[SC_AID_HINTS]);

    sc_keypad_fill(self->keypad, level->puzzle, self->board);
    gtk_label_set_text(self->keys, how_to_move(level->puzzle));
}

void sc_game_view_show(ScGameView *self, ScGame *game, const gboolean aids[SC_N_AIDS]) {
    g_return_if_fail(SC_IS_GAME_VIEW(self) && aids != NULL);

    g_autoptr(ScGame) earlier = g_steal_pointer(&self->game);
    g_clear_pointer(&self->space, sc_space_unref);
    memcpy(self->aids, aids, sizeof self->aids);

    if (game) {
        self->game = sc_game_ref(game);
        show_controls_for(self, game->level);
    }

    sc_game_view_refresh(self);
}

ScGame *sc_game_view_game(ScGameView *self) {
    g_return_val_if_fail(SC_IS_GAME_VIEW(self), NULL);

    return self->game;
}

void sc_game_view_set_space(ScGameView *self, ScSpace *space) {
    g_return_if_fail(SC_IS_GAME_VIEW(self));

    g_clear_pointer(&self->space, sc_space_unref);
    if (space)
        self->space = sc_space_ref(space);

    update_actions(self);
}

static gboolean grab_focus(GtkWidget *widget) {
    ScGameView *self = SC_GAME_VIEW(widget);

    if (self->game && self->game->awaits_reason)
        return gtk_widget_grab_focus(self->reason);
    if (gtk_widget_get_visible(GTK_WIDGET(self->choices)))
        return gtk_widget_child_focus(GTK_WIDGET(self->choices), GTK_DIR_TAB_FORWARD);
    if (gtk_widget_get_visible(self->typed))
        return gtk_widget_grab_focus(self->typed);

    return gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void finalize(GObject *object) {
    ScGameView *self = SC_GAME_VIEW(object);
    g_clear_pointer(&self->game, sc_game_unref);
    g_clear_pointer(&self->space, sc_space_unref);

    G_OBJECT_CLASS(sc_game_view_parent_class)->finalize(object);
}

static void sc_game_view_class_init(ScGameViewClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScGameView, board),
        SC_CHILD(ScGameView, counter),
        SC_CHILD(ScGameView, advice),
        SC_CHILD(ScGameView, keys),
        SC_CHILD(ScGameView, undo),
        SC_CHILD(ScGameView, restart),
        SC_CHILD(ScGameView, hint),
        SC_CHILD(ScGameView, typed),
        SC_CHILD(ScGameView, keypad),
        SC_CHILD(ScGameView, choices),
        SC_CHILD(ScGameView, board_keys),
        SC_CHILD(ScGameView, reason),
        {NULL},
    };
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;

    g_type_ensure(SC_TYPE_BOARD_VIEW);
    sc_class_use_template(widget, "game-view.ui", children);
    gtk_widget_class_bind_template_callback(widget, on_typed);
    gtk_widget_class_bind_template_callback(widget, on_reason);

    gtk_widget_class_install_action(widget, "game.undo", NULL, undo);
    gtk_widget_class_install_action(widget, "game.restart", NULL, restart);
    gtk_widget_class_install_action(widget, "game.hint", NULL, hint);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "game.undo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_r, GDK_CONTROL_MASK, "game.restart", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_h, GDK_CONTROL_MASK, "game.hint", NULL);

    signals[ACTING] = g_signal_new("acting", SC_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[ACTED] = g_signal_new("acted", SC_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sc_game_view_init(ScGameView *self) {
    gtk_widget_init_template(GTK_WIDGET(self));

    gtk_entry_set_max_length(GTK_ENTRY(self->reason), SC_LONGEST_REASON);
    sc_board_view_use_for_play(self->board);
    SC_ON(self->board, "moved", on_moved, self);
    SC_ON(self->board, "put-back", on_put_back, self);

    update_actions(self);
}
