/* The picked attempts on one clock, which counts moves or seconds. */
#pragma once

#include "render/scene.h"

typedef struct {
    const ScRoute *route;
    guint side;      /* Of the network that shows it. */
    double *moments; /* When each of the route's nodes was reached. */
} ScTrack;

/* Immutable and reference-counted. */
typedef struct {
    ScRoutes *routes;
    gboolean is_by_time;
    GArray *items;   /* ScTrack */
    double end;      /* Of the longest. */
    double farthest; /* The greatest distance to the goal; NAN if none is known. */
} ScTracks;

/* The scene has routes. Invalid attempts are left out, and by time so are those without any. Time O(moves). */
ScTracks *sc_tracks_new(const ScScene *scene, gboolean is_by_time);
/* One route alone, which it borrows. It has no `routes` and no `farthest`. */
ScTracks *sc_tracks_of_route(const ScRoute *route, gboolean is_by_time);
ScTracks *sc_tracks_ref(ScTracks *tracks);
void sc_tracks_unref(ScTracks *tracks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScTracks, sc_tracks_unref)

/* Time is plotted and played as log(1 + seconds / this), since one long attempt would crush all others. */
#define SC_TIME_SCALE_SECONDS 10.0

gboolean sc_routes_are_timed(const ScRoutes *routes);

/* So many attempts, at the same point of the same move. */
typedef struct {
    ScNode from, to;
    double share; /* Of the way; 0 while they rest at `from`. */
    guint side;
    guint count;
} ScCrowdMark;

/* The ScCrowdMarks of the attempts that have not ended before `moment`, from the largest down. A move is under way
 * for the last `glide` before its moment. Time O(attempts × log moves). */
GArray *sc_tracks_at(const ScTracks *tracks, double moment, double glide);

guint sc_tracks_count_playing(const ScTracks *tracks, double moment);

/* The last step that was reached by then. */
guint sc_track_step_at(const ScTrack *track, double moment);

/* The moves or seconds that pass in a second of playback at this moment. All is played within about a minute. */
double sc_tracks_speed(const ScTracks *tracks, double moment);

/* How long a move is under way, in seconds of playback. */
#define SC_GLIDE_SECONDS 0.3

/* Such as "1:05". The caller frees it. */
char *sc_clock_text(double seconds);
