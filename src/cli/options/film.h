#pragma once

#include "cli/command.h"
#include "render/film/film.h"

/* --follow, --clock and the rest: what a film plays, and how. */
extern const GOptionEntry sc_film_options[];
#define SC_FILM_OPTIONS                                                                                                \
    { .subject = N_("A film (-o FILE.mp4)"), .entries = sc_film_options }

/* Refuses what does not go with a film, or else what needs one. `path` may be NULL. */
gboolean sc_call_check_film(const ScCall *call, const char *path, GError **error);

gboolean sc_call_film(const ScCall *call, const ScNetworkPanel *network, const char *path, GError **error);
