/* The actions of the plot under the network, which plays either the cursor's tour or all attempts at once. */
#include "app/window/window-private.h"

static ScCrowd *crowd_of(gpointer window) {
    return sc_cursor_get_crowd(SC_WINDOW(window)->cursor);
}

static void set_clock(ScWindow *self, ScClock clock) {
    sc_cursor_set_playing(self->cursor, FALSE);
    sc_crowd_set_clock(crowd_of(self), clock);
}

static void change_plot(GSimpleAction *action, GVariant *name, gpointer window) {
    guint clock = SC_CLOCK_NONE;

    if (sc_choose("", g_variant_get_string(name, NULL), sc_clock_names, &clock, NULL))
        set_clock(window, clock);
}

static void next_plot(GSimpleAction *action, GVariant *unused, gpointer window) {
    set_clock(window, (sc_crowd_get_clock(crowd_of(window)) + 1) % SC_N_CLOCKS);
}

static void solve(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;

    set_clock(self, SC_CLOCK_NONE);
    if (sc_cursor_solve(self->cursor))
        sc_cursor_set_playing(self->cursor, TRUE);
}

static void toggle_playing(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScCursor *cursor = SC_WINDOW(window)->cursor;
    ScCrowd *crowd = crowd_of(window);

    if (sc_crowd_get_tracks(crowd))
        sc_crowd_set_playing(crowd, !sc_crowd_is_playing(crowd));
    else
        sc_cursor_set_playing(cursor, !sc_cursor_is_playing(cursor));
}

static void step(GSimpleAction *action, GVariant *steps, gpointer window) {
    ScCursor *cursor = SC_WINDOW(window)->cursor;
    if (sc_crowd_get_tracks(crowd_of(window))) {
        sc_crowd_step(crowd_of(window), g_variant_get_int32(steps));
        return;
    }

    sc_cursor_set_playing(cursor, FALSE);
    sc_cursor_seek(cursor, (int)sc_cursor_get_step(cursor) + g_variant_get_int32(steps));
}

static gboolean leads_to_goal(const ScSpace *space, ScNode node) {
    return space && node != SC_NO_NODE && sc_distance_is_finite(space->to_goal[node]) && space->to_goal[node] > 0;
}

static void update_actions(ScWindow *self) {
    const ScRoutes *routes = sc_document_get_routes(self->document);
    const ScTracks *tracks = sc_crowd_get_tracks(crowd_of(self));

    gboolean has_moves = sc_cursor_tour_length(self->cursor) > 1;
    if (tracks)
        has_moves = tracks->end > 0;

    sc_window_enable(self, "solve", leads_to_goal(sc_document_get_space(self->document), sc_cursor_node(self->cursor)));
    sc_window_enable(self, "play", has_moves);
    sc_window_enable(self, "step", has_moves);
    sc_window_enable(self, "plot", routes && routes->n_routes > 0);
    sc_window_enable(self, "next-plot", routes && routes->n_routes > 0);

    const char *clock = sc_clock_names[sc_crowd_get_clock(crowd_of(self))];
    sc_action_set_state(G_ACTION_MAP(self), "plot", g_variant_new_string(clock));
}

void sc_window_set_up_playback(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "plot", .parameter_type = "s", .state = "'none'", .change_state = change_plot},
        {.name = "next-plot", .activate = next_plot},
        {.name = "solve", .activate = solve},
        {.name = "play", .activate = toggle_playing},
        {.name = "step", .activate = step, .parameter_type = "i"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    SC_ON(self->cursor, "moved", update_actions, self);
    SC_ON(self->cursor, "tour-changed", update_actions, self);
    SC_ON(crowd_of(self), "notify::tracks", update_actions, self);
    update_actions(self);
}
