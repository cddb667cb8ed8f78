/* The pictures of a film: a still network, and over it what moves. */
#pragma once

#include "render/film/film.h"
#include "render/film/tracks.h"

/* What is played. */
typedef struct {
    const ScFilm *film;
    const ScTracks *tracks;
    const char *title;
    const ScWord *states; /* The board at each step of a single track; NULL for all attempts. */
} ScShooting;

typedef struct ScFrames ScFrames;

/* Draws the still part. Borrows the shooting. The sides are as 16 to 9. */
ScFrames *sc_frames_new(const ScShooting *shooting, int width, int height, GError **error);

/* `moment` and `glide` are as in sc_tracks_at. The image holds until the next call. */
cairo_surface_t *sc_frames_draw(ScFrames *frames, double moment, double glide);

void sc_frames_free(ScFrames *frames);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScFrames, sc_frames_free)
