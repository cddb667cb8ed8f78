/* All picked attempts, to be scrubbed or played at once. It needs no display.
 *
 * Its properties are read-only:
 *   "tracks"   Also stands for the clock.
 *   "moment", "playing" */
#pragma once

#include "app/document/document.h"
#include "render/film/tracks.h"

typedef enum { SC_CLOCK_NONE, SC_CLOCK_MOVES, SC_CLOCK_TIME, SC_N_CLOCKS } ScClock;

/* In the order of the enum; NULL-terminated. */
extern const char *const sc_clock_names[];

#define SC_TYPE_CROWD (sc_crowd_get_type())
G_DECLARE_FINAL_TYPE(ScCrowd, sc_crowd, SC, CROWD, GObject)

ScCrowd *sc_crowd_new(ScDocument *document);

ScClock sc_crowd_get_clock(ScCrowd *self);
void sc_crowd_set_clock(ScCrowd *self, ScClock clock);

/* NULL without a clock, a scene or routes. They count moves if the clock is time and no attempt has any. */
ScTracks *sc_crowd_get_tracks(ScCrowd *self);

/* In moves or seconds. Those outside the tracks are their ends. Seeking and stepping stop the playback. */
double sc_crowd_get_moment(ScCrowd *self);
void sc_crowd_seek(ScCrowd *self, double moment);

/* By whole moves, or by a round number of seconds. */
void sc_crowd_step(ScCrowd *self, int steps);

gboolean sc_crowd_is_playing(ScCrowd *self);
void sc_crowd_set_playing(ScCrowd *self, gboolean playing);

/* The present ScCrowdMarks, of which there may be none. They pass between states only while they play and `glides`. */
GArray *sc_crowd_find_marks(ScCrowd *self, gboolean glides);
