/* The playing of a solution, of an attempt or of all attempts, with board and network in step, as an MP4 file. */
#pragma once

#include "render/network-panel.h"

typedef enum { SC_FILM_OF_SOLUTION, SC_FILM_OF_ATTEMPT, SC_FILM_OF_ALL } ScFilmSubject;

/* A zero number is the default. */
typedef struct {
    ScNetworkPanel network;
    ScFilmSubject subject;
    ScNode from; /* Of a solution. */
    guint route; /* Of an attempt. */
    gboolean is_by_time;
    double seconds; /* Of the whole film. */
    guint pixels;   /* Its height. */
    gboolean grey;
} ScFilm;

/* Whether the file's name is that of a film. It may be NULL. */
gboolean sc_is_film_path(const char *path);

/* Checks the numbers, the view and the encoder, so that a caller can refuse before any long work. It needs no scene. */
gboolean sc_film_check(const ScFilm *film, ScShow show, GError **error);

/* Writes the file at once, or leaves the old one. Time O(one figure + frames × (pixels + attempts)). */
gboolean sc_film_save(const ScFilm *film, const char *path, const ScJob *job, GError **error);
