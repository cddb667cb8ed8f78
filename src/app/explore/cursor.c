#include "app/explore/cursor.h"

#include "space/sample.h"

enum { STEP_MILLISECONDS = 450 };

struct _ScCursor {
    GObject parent;
    ScDocument *document;
    ScCrowd *crowd;

    GArray *history; /* ScPlace; empty without a space. */
    guint now;
    gboolean is_scrubbing; /* The steps of a tour take only one place in the history. */

    GArray *tour; /* ScPlace */
    guint route;
    guint step;
    guint playback_timer;

    /* Where to go in the next space. */
    gboolean awaits_wider_sample;
    ScPlace expanded;
    const ScAttempt *awaited_attempt;
    guint awaited_step;
    char *awaited_state;
};

G_DEFINE_FINAL_TYPE(ScCursor, sc_cursor, G_TYPE_OBJECT)

static const ScSpace *space_of(const ScCursor *self) {
    return sc_document_get_space(self->document);
}

static ScPlace place_of(const ScSpace *space, const ScWord *state) {
    ScPlace place = {.node = sc_space_find(space, state)};

    memcpy(place.state, state, sc_level_state_size(space->level));
    return place;
}

static gboolean same_place(const ScPlace *a, const ScPlace *b) {
    return a && b && memcmp(a->state, b->state, sizeof a->state) == 0;
}

static void stop_playback(ScCursor *self) {
    g_clear_handle_id(&self->playback_timer, g_source_remove);
}

ScDocument *sc_cursor_get_document(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), NULL);

    return self->document;
}

ScCrowd *sc_cursor_get_crowd(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), NULL);

    return self->crowd;
}

/* The selected state */

const ScPlace *sc_cursor_place(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), NULL);

    if (self->history->len == 0)
        return NULL;

    return &g_array_index(self->history, ScPlace, self->now);
}

ScNode sc_cursor_node(ScCursor *self) {
    const ScPlace *place = sc_cursor_place(self);
    if (!place)
        return SC_NO_NODE;

    return place->node;
}

guint sc_cursor_region(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), SC_NO_REGION);

    const ScScene *scene = sc_document_get_scene(self->document);
    const ScNode node = sc_cursor_node(self);
    if (!scene || !scene->regions || node == SC_NO_NODE)
        return SC_NO_REGION;

    return scene->regions->region_of[node];
}

/* As in a browser, a new place drops those that lay ahead. */
static void visit(ScCursor *self, ScPlace place, gboolean is_scrubbing) {
    if (same_place(&place, sc_cursor_place(self)))
        return;

    const gboolean replaces_last = is_scrubbing && self->is_scrubbing;
    if (!replaces_last)
        self->now++;
    self->is_scrubbing = is_scrubbing;

    g_array_set_size(self->history, self->now);
    g_array_append_val(self->history, place);
}

/* After a move by hand: the tour stops, and takes up its nearest step at this state if it has one. */
static void rejoin_tour(ScCursor *self) {
    guint nearest = self->step;
    guint least_distance = G_MAXUINT;

    for (guint step = 0; step < self->tour->len; step++) {
        const guint distance = ABS((int)step - (int)self->step);
        if (distance < least_distance && same_place(sc_cursor_place(self), sc_cursor_tour_place(self, step))) {
            nearest = step;
            least_distance = distance;
        }
    }

    self->step = nearest;
    self->is_scrubbing = FALSE;
    stop_playback(self);
    g_signal_emit_by_name(self, "moved");
}

gboolean sc_cursor_go_to_state(ScCursor *self, const ScWord *state) {
    g_return_val_if_fail(SC_IS_CURSOR(self) && space_of(self) != NULL && state != NULL, FALSE);

    const ScSpace *space = space_of(self);
    const ScLevel *level = space->level;
    const ScPlace place = place_of(space, state);
    const gboolean is_at_end =
        level->puzzle->rules.is_final(level, sc_cursor_place(self)->state) && !level->conventions.through_finals;
    if (place.node == SC_NO_NODE && (is_at_end || sc_space_is_whole(space)))
        return FALSE;

    visit(self, place, FALSE);
    rejoin_tour(self);
    return TRUE;
}

void sc_cursor_go_to_node(ScCursor *self, ScNode node) {
    g_return_if_fail(SC_IS_CURSOR(self) && space_of(self) != NULL);

    sc_cursor_go_to_state(self, sc_space_state(space_of(self), node));
}

gboolean sc_cursor_can_go_back(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), FALSE);

    return self->now > 0;
}

gboolean sc_cursor_can_go_forward(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), FALSE);

    return self->now + 1 < self->history->len;
}

void sc_cursor_go_back(ScCursor *self) {
    if (!sc_cursor_can_go_back(self))
        return;

    self->now--;
    rejoin_tour(self);
}

void sc_cursor_go_forward(ScCursor *self) {
    if (!sc_cursor_can_go_forward(self))
        return;

    self->now++;
    rejoin_tour(self);
}

/* The tour */

guint sc_cursor_tour_length(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), 0);

    return self->tour->len;
}

const ScPlace *sc_cursor_tour_place(ScCursor *self, guint step) {
    g_return_val_if_fail(SC_IS_CURSOR(self) && step < self->tour->len, NULL);

    return &g_array_index(self->tour, ScPlace, step);
}

guint sc_cursor_get_step(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), 0);

    return self->step;
}

guint sc_cursor_get_route(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), SC_NO_ROUTE);

    return self->route;
}

gboolean sc_cursor_is_on_tour(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), FALSE);

    return self->tour->len > 0 && same_place(sc_cursor_place(self), sc_cursor_tour_place(self, self->step));
}

static gboolean is_at_last_step(const ScCursor *self) {
    return self->step + 1 == self->tour->len;
}

static void begin_tour(ScCursor *self, guint route) {
    stop_playback(self);
    g_array_set_size(self->tour, 0);

    self->route = route;
    self->step = 0;
    self->is_scrubbing = FALSE;
}

static void extend_tour(ScCursor *self, const ScWord *state) {
    const ScPlace place = place_of(space_of(self), state);

    g_array_append_val(self->tour, place);
}

void sc_cursor_follow(ScCursor *self, guint route, guint step) {
    g_return_if_fail(SC_IS_CURSOR(self) && sc_document_get_routes(self->document) != NULL);

    const ScRoute *followed = &sc_document_get_routes(self->document)->routes[route];
    const ScAttempt *attempt = followed->attempt;
    const ScLevel *level = space_of(self)->level;
    ScWord state[SC_MAX_STATE_WORDS];
    memcpy(state, level->start, sizeof state);

    begin_tour(self, route);
    extend_tour(self, state);
    for (guint move = 0; move < attempt->n_moves; move++) {
        level->puzzle->rules.apply(level, attempt->moves[move], state);
        extend_tour(self, state);

        /* The board goes on where the route stays on a folded node. */
        if (sc_space_is_folded(space_of(self), followed->nodes[move + 1]))
            g_array_index(self->tour, ScPlace, move + 1).node = followed->nodes[move + 1];
    }

    g_signal_emit_by_name(self, "tour-changed");
    sc_cursor_seek(self, (int)step);
}

gboolean sc_cursor_solve(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), FALSE);

    const ScSpace *space = space_of(self);
    const ScNode node = sc_cursor_node(self);
    if (!space || node == SC_NO_NODE)
        return FALSE;

    g_autoptr(GArray) path = sc_space_solve(space, node);
    if (!path)
        return FALSE;

    begin_tour(self, SC_NO_ROUTE);
    for (guint step = 0; step < path->len; step++)
        extend_tour(self, sc_space_state(space, g_array_index(path, ScNode, step)));

    g_signal_emit_by_name(self, "tour-changed");
    return TRUE;
}

void sc_cursor_seek(ScCursor *self, int step) {
    g_return_if_fail(SC_IS_CURSOR(self));

    if (self->tour->len == 0)
        return;

    self->step = CLAMP(step, 0, (int)self->tour->len - 1);
    if (is_at_last_step(self))
        stop_playback(self);

    visit(self, *sc_cursor_tour_place(self, self->step), TRUE);
    g_signal_emit_by_name(self, "moved");
}

static gboolean play_step(gpointer data) {
    ScCursor *self = data;

    sc_cursor_seek(self, (int)self->step + 1);
    return G_SOURCE_CONTINUE;
}

gboolean sc_cursor_is_playing(ScCursor *self) {
    g_return_val_if_fail(SC_IS_CURSOR(self), FALSE);

    return self->playback_timer != 0;
}

void sc_cursor_set_playing(ScCursor *self, gboolean playing) {
    g_return_if_fail(SC_IS_CURSOR(self));

    stop_playback(self);
    if (!playing || self->tour->len < 2) {
        g_signal_emit_by_name(self, "moved");
        return;
    }

    if (is_at_last_step(self))
        self->step = 0;

    self->playback_timer = g_timeout_add(STEP_MILLISECONDS, play_step, self);
    sc_cursor_seek(self, (int)self->step);
}

/* Into another space */

static void forget_what_is_awaited(ScCursor *self) {
    self->awaits_wider_sample = FALSE;
    self->awaited_attempt = NULL;
    g_clear_pointer(&self->awaited_state, g_free);
}

static void arrive(ScCursor *self) {
    const ScRoutes *routes = sc_document_get_routes(self->document);
    for (guint route = 0; self->awaited_attempt && route < routes->n_routes; route++)
        if (routes->routes[route].attempt == self->awaited_attempt)
            sc_cursor_follow(self, route, self->awaited_step);

    if (!self->awaited_state)
        return;

    const ScNode node = sc_space_find_text(space_of(self), self->awaited_state, NULL);
    if (node != SC_NO_NODE)
        sc_cursor_go_to_node(self, node);
}

/* Connected after the views, whose lists must have the new routes before one of them is followed. */
static void arrive_or_give_up(ScCursor *self) {
    if (space_of(self))
        arrive(self);

    forget_what_is_awaited(self);
}

void sc_cursor_travel(ScCursor *self, const ScDestination *destination) {
    g_return_if_fail(SC_IS_CURSOR(self) && destination != NULL);

    if (destination->level != sc_document_get_level_index(self->document) || !space_of(self))
        sc_document_show_level(self->document, destination->level);

    self->awaited_attempt = destination->attempt;
    self->awaited_step = destination->step;
    self->awaited_state = g_strdup(destination->state);

    if (space_of(self))
        arrive_or_give_up(self);
}

/* The trail to the selected state leads through the sample as far as it goes, and then along the moves that were made
 * by hand beyond its edge. */
void sc_cursor_expand(ScCursor *self) {
    g_return_if_fail(SC_IS_CURSOR(self) && space_of(self) != NULL);

    const ScSpace *space = space_of(self);
    const ScLevel *level = space->level;
    const ScPlace *places = (const ScPlace *)self->history->data;

    guint last_inside = self->now;
    while (places[last_inside].node == SC_NO_NODE && last_inside > 0)
        last_inside--;

    g_autoptr(GArray) trail = sc_space_trail_to(space, places[last_inside].node);
    for (guint i = last_inside; i < self->now; i++)
        if (!level->puzzle->notation.find_move(level, places[i].state, places[i + 1].state, trail, NULL))
            return;

    self->expanded = places[self->now];
    sc_document_expand(self->document, trail);
    self->awaits_wider_sample = TRUE;
}

static void start_over(ScCursor *self) {
    const ScSpace *space = space_of(self);

    begin_tour(self, SC_NO_ROUTE);
    g_array_set_size(self->history, 0);
    self->now = 0;
    if (space) {
        const ScPlace start = place_of(space, space->level->start);
        g_array_append_val(self->history, start);
    }

    if (!sc_cursor_solve(self))
        g_signal_emit_by_name(self, "tour-changed");
    if (space && self->awaits_wider_sample)
        visit(self, place_of(space, self->expanded.state), FALSE);

    g_signal_emit_by_name(self, "moved");
}

ScCursor *sc_cursor_new(ScDocument *document) {
    g_return_val_if_fail(SC_IS_DOCUMENT(document), NULL);

    ScCursor *self = g_object_new(SC_TYPE_CURSOR, NULL);
    self->document = g_object_ref(document);
    self->crowd = sc_crowd_new(document);

    g_signal_connect_object(document, "notify::space", G_CALLBACK(start_over), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "notify::space", G_CALLBACK(arrive_or_give_up), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return self;
}

static void finalize(GObject *object) {
    ScCursor *self = SC_CURSOR(object);

    stop_playback(self);
    forget_what_is_awaited(self);
    g_array_unref(self->history);
    g_array_unref(self->tour);
    g_object_unref(self->crowd);
    g_object_unref(self->document);

    G_OBJECT_CLASS(sc_cursor_parent_class)->finalize(object);
}

static void sc_cursor_class_init(ScCursorClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;

    g_signal_new("moved", SC_TYPE_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("tour-changed", SC_TYPE_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sc_cursor_init(ScCursor *self) {
    self->history = g_array_new(FALSE, FALSE, sizeof(ScPlace));
    self->tour = g_array_new(FALSE, FALSE, sizeof(ScPlace));
    self->route = SC_NO_ROUTE;
}
