#include "render/film/tracks.h"

#include <math.h>

#include "route/groups.h"

/* In seconds of playback. */
#define MOVE_SECONDS 0.45
#define LONGEST_PLAYBACK 60.0

static gboolean is_timed(const ScAttempt *attempt) {
    for (guint move = 0; attempt->seconds && move < attempt->n_moves; move++)
        if (attempt->seconds[move] > 0)
            return TRUE;

    return FALSE;
}

gboolean sc_routes_are_timed(const ScRoutes *routes) {
    g_return_val_if_fail(routes != NULL, FALSE);

    for (guint i = 0; i < routes->n_routes; i++)
        if (is_timed(routes->routes[i].attempt))
            return TRUE;

    return FALSE;
}

/* A move whose time is unknown takes none. */
static double *find_moments(const ScAttempt *attempt, gboolean is_by_time) {
    double *moments = g_new0(double, attempt->n_moves + 1);

    for (guint move = 0; move < attempt->n_moves; move++) {
        double length = 1;
        if (is_by_time)
            length = attempt->seconds ? fmax(attempt->seconds[move], 0) : 0;

        moments[move + 1] = moments[move] + length;
    }

    return moments;
}

static double end_of(const ScTrack *track) {
    return track->moments[track->route->attempt->n_moves];
}

static void add_track(ScTracks *tracks, const ScRoute *route, guint side) {
    const ScTrack track = {.route = route, .side = side, .moments = find_moments(route->attempt, tracks->is_by_time)};
    const ScDistance *to_goal = tracks->routes->space->to_goal;

    g_array_append_val(tracks->items, track);
    tracks->end = fmax(tracks->end, end_of(&track));

    for (guint step = 0; step <= route->attempt->n_moves; step++)
        if (route->nodes[step] != SC_NO_NODE && sc_distance_is_finite(to_goal[route->nodes[step]]))
            tracks->farthest = fmax(tracks->farthest, to_goal[route->nodes[step]]);
}

static void clear_track(gpointer track) {
    g_free(((ScTrack *)track)->moments);
}

static ScTracks *new_empty(gboolean is_by_time) {
    ScTracks *tracks = g_atomic_rc_box_new(ScTracks);
    *tracks = (ScTracks){
        .is_by_time = is_by_time,
        .items = g_array_new(FALSE, FALSE, sizeof(ScTrack)),
        .farthest = NAN,
    };
    g_array_set_clear_func(tracks->items, clear_track);

    return tracks;
}

ScTracks *sc_tracks_of_route(const ScRoute *route, gboolean is_by_time) {
    g_return_val_if_fail(route != NULL, NULL);

    ScTracks *tracks = new_empty(is_by_time);
    const ScTrack track = {.route = route, .moments = find_moments(route->attempt, is_by_time)};

    g_array_append_val(tracks->items, track);
    tracks->end = end_of(&track);
    return tracks;
}

ScTracks *sc_tracks_new(const ScScene *scene, gboolean is_by_time) {
    g_return_val_if_fail(scene != NULL && scene->routes != NULL, NULL);

    ScTracks *tracks = new_empty(is_by_time);
    tracks->routes = sc_routes_ref(scene->routes);

    g_auto(ScGroups) groups = {0};
    const gboolean is_split = scene->n_sides > 1 && sc_groups_split(&groups, scene->routes, scene->look.compare, NULL);

    for (guint i = 0; i < scene->routes->n_routes; i++) {
        const ScRoute *route = &scene->routes->routes[i];
        const gboolean is_picked = route->attempt->valid && (!scene->included || scene->included[i]);
        if (!is_picked || (is_by_time && !is_timed(route->attempt)))
            continue;

        if (!is_split || groups.included[0][i])
            add_track(tracks, route, 0);
        else if (groups.included[1][i])
            add_track(tracks, route, 1);
    }

    return tracks;
}

ScTracks *sc_tracks_ref(ScTracks *tracks) {
    return g_atomic_rc_box_acquire(tracks);
}

static void clear_tracks(ScTracks *tracks) {
    g_array_unref(tracks->items);
    g_clear_pointer(&tracks->routes, sc_routes_unref);
}

void sc_tracks_unref(ScTracks *tracks) {
    g_atomic_rc_box_release_full(tracks, (GDestroyNotify)clear_tracks);
}

guint sc_track_step_at(const ScTrack *track, double moment) {
    guint reached = 0;
    guint beyond = track->route->attempt->n_moves + 1;

    while (beyond - reached > 1) {
        const guint middle = (reached + beyond) / 2;
        if (track->moments[middle] <= moment)
            reached = middle;
        else
            beyond = middle;
    }

    return reached;
}

static ScCrowdMark mark_of(const ScTrack *track, double moment, double glide) {
    const guint step = sc_track_step_at(track, moment);
    const ScNode *nodes = track->route->nodes;
    ScCrowdMark mark = {.from = nodes[step], .to = nodes[step], .side = track->side, .count = 1};
    if (step == track->route->attempt->n_moves || nodes[step + 1] == SC_NO_NODE)
        return mark;

    const double arrival = track->moments[step + 1];
    const double departure = fmax(arrival - glide, track->moments[step]);
    if (moment > departure) {
        mark.to = nodes[step + 1];
        mark.share = (moment - departure) / (arrival - departure);
    }

    return mark;
}

static int compare(double a, double b) {
    return (a > b) - (a < b);
}

static int by_place(gconstpointer first, gconstpointer second) {
    const ScCrowdMark *a = first;
    const ScCrowdMark *b = second;

    if (a->side != b->side)
        return compare(a->side, b->side);
    if (a->from != b->from)
        return compare(a->from, b->from);
    if (a->to != b->to)
        return compare(a->to, b->to);

    return compare(a->share, b->share);
}

static int by_falling_count(gconstpointer first, gconstpointer second) {
    return compare(((const ScCrowdMark *)second)->count, ((const ScCrowdMark *)first)->count);
}

static void join_equal_marks(GArray *marks) {
    ScCrowdMark *items = (ScCrowdMark *)marks->data;
    guint kept = 0;

    g_array_sort(marks, by_place);
    for (guint i = 0; i < marks->len; i++) {
        if (kept > 0 && by_place(&items[kept - 1], &items[i]) == 0)
            items[kept - 1].count++;
        else
            items[kept++] = items[i];
    }

    g_array_set_size(marks, kept);
}

GArray *sc_tracks_at(const ScTracks *tracks, double moment, double glide) {
    g_return_val_if_fail(tracks != NULL, NULL);

    GArray *marks = g_array_new(FALSE, FALSE, sizeof(ScCrowdMark));
    for (guint i = 0; i < tracks->items->len; i++) {
        const ScTrack *track = &g_array_index(tracks->items, ScTrack, i);
        const ScCrowdMark mark = mark_of(track, moment, glide);

        if (moment <= end_of(track) && mark.from != SC_NO_NODE)
            g_array_append_val(marks, mark);
    }

    join_equal_marks(marks);
    g_array_sort(marks, by_falling_count);
    return marks;
}

guint sc_tracks_count_playing(const ScTracks *tracks, double moment) {
    g_return_val_if_fail(tracks != NULL, 0);

    guint count = 0;
    for (guint i = 0; i < tracks->items->len; i++)
        if (moment <= end_of(&g_array_index(tracks->items, ScTrack, i)))
            count++;

    return count;
}

double sc_tracks_speed(const ScTracks *tracks, double moment) {
    g_return_val_if_fail(tracks != NULL, 1);

    if (!tracks->is_by_time)
        return fmax(1 / MOVE_SECONDS, tracks->end / LONGEST_PLAYBACK);

    return fmax(1, (moment + SC_TIME_SCALE_SECONDS) * log1p(tracks->end / SC_TIME_SCALE_SECONDS) / LONGEST_PLAYBACK);
}

char *sc_clock_text(double seconds) {
    const guint whole = (guint)seconds;

    return g_strdup_printf("%u:%02u", whole / 60, whole % 60);
}
