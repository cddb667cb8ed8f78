#include "render/film/film.h"

#include <math.h>

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "render/film/encoder.h"
#include "render/film/frames.h"
#include "render/key.h"

enum { LEAST_PIXELS = 360, USUAL_PIXELS = 1080, MOST_PIXELS = 2160, LEAST_SECONDS = 3, MOST_SECONDS = 600 };

/* The first and the last picture each stand for a second. */
enum { HELD_FRAMES = SC_FRAMES_PER_SECOND };

gboolean sc_is_film_path(const char *path) {
    return path && g_ascii_strcasecmp(sc_file_extension(path), "mp4") == 0;
}

gboolean sc_film_check(const ScFilm *film, ScShow show, GError **error) {
    g_return_val_if_fail(film != NULL, FALSE);

    if (show == SC_SHOW_MAP || show == SC_SHOW_SUMMARY || show == SC_SHOW_STRATEGIES)
        return sc_fail(error, SC_ERROR_USAGE, N_("a film shows a network, not the map, the summary or the strategies"));
    if (film->seconds != 0 && !(film->seconds >= LEAST_SECONDS && film->seconds <= MOST_SECONDS))
        return sc_fail(error, SC_ERROR_USAGE, N_("a film lasts %d to %d seconds"), LEAST_SECONDS, MOST_SECONDS);
    if (film->pixels != 0 && (film->pixels < LEAST_PIXELS || film->pixels > MOST_PIXELS || film->pixels % 2 != 0))
        return sc_fail(error, SC_ERROR_USAGE, N_("a film’s height is an even number of pixels from %d to %d"),
                       LEAST_PIXELS, MOST_PIXELS);

    return sc_encoder_check(error);
}

/* The moment of each frame, at the window's pace. */
static GArray *find_moments(const ScTracks *tracks) {
    GArray *moments = g_array_new(FALSE, FALSE, sizeof(double));
    double moment = 0;

    while (moment < tracks->end) {
        g_array_append_val(moments, moment);
        moment += sc_tracks_speed(tracks, moment) / SC_FRAMES_PER_SECOND;
    }

    g_array_append_val(moments, tracks->end);
    return moments;
}

/* The moment when this share of the playing has passed. */
static double moment_at(const GArray *moments, double share) {
    const double place = share * (moments->len - 1);
    const guint before = (guint)place;
    const double *items = (const double *)moments->data;
    if (before + 1 >= moments->len)
        return items[moments->len - 1];

    return items[before] + (place - before) * (items[before + 1] - items[before]);
}

static gboolean shoot(const ScShooting *shooting, const char *path, const ScJob *job, GError **error) {
    const ScFilm *film = shooting->film;
    const ScTracks *tracks = shooting->tracks;
    if (tracks->end == 0 && tracks->is_by_time)
        return sc_fail(error, SC_ERROR_INPUT, N_("there is nothing to film by time: no move that is picked has one"));
    if (tracks->end == 0)
        return sc_fail(error, SC_ERROR_INPUT, N_("there is no move to film"));

    const int height = film->pixels > 0 ? (int)film->pixels : USUAL_PIXELS;
    const int width = 2 * (int)lround(height * 16.0 / 9 / 2);
    g_autoptr(ScFrames) frames = sc_frames_new(shooting, width, height, error);
    if (!frames)
        return FALSE;

    g_autoptr(ScEncoder) encoder = sc_encoder_new(width, height, error);
    if (!encoder)
        return FALSE;

    g_autoptr(GArray) moments = find_moments(tracks);
    const int usual_steps = (int)moments->len - 1;
    int n_frames = usual_steps + 2 * HELD_FRAMES;
    if (film->seconds > 0)
        n_frames = (int)lround(film->seconds * SC_FRAMES_PER_SECOND);

    const double n_steps = n_frames - 2 * HELD_FRAMES;
    for (int frame = 0; frame < n_frames; frame++) {
        const double moment = moment_at(moments, CLAMP((frame - HELD_FRAMES) / n_steps, 0, 1));
        const double glide = SC_GLIDE_SECONDS * sc_tracks_speed(tracks, moment);

        if (!sc_job_continue(job, _("Making the film"), (double)frame / n_frames, error) ||
            !sc_encoder_add(encoder, sc_frames_draw(frames, moment, glide), error))
            return FALSE;
    }

    return sc_job_continue(job, _("Making the film"), 1, error) && sc_encoder_save(encoder, path, error);
}

/* In English, like all text in a figure. */
static char *title_of(const ScFilm *film) {
    g_auto(ScEnglish) english = sc_english();
    const ScScene *scene = film->network.scene;

    if (film->subject == SC_FILM_OF_SOLUTION)
        return g_strdup(_("An optimal solution"));
    if (film->subject == SC_FILM_OF_ATTEMPT)
        return sc_route_title(scene->routes, film->route);
    if (scene->routes->plays->simulated)
        return g_strdup(_("Simulated attempts"));

    return g_strdup(_("Attempts"));
}

static gboolean film_solution(ScShooting shooting, const char *path, const ScJob *job, GError **error) {
    const ScSpace *space = shooting.film->network.scene->space;
    g_autoptr(GArray) nodes = sc_space_solve(space, shooting.film->from);
    if (!nodes)
        return sc_fail(error, SC_ERROR_INPUT, N_("there is no solution to film"));

    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sc_level_state_size(space->level));
    for (guint step = 0; step < nodes->len; step++)
        g_array_append_vals(states, sc_space_state(space, g_array_index(nodes, ScNode, step)), 1);

    const ScAttempt attempt = {.n_moves = nodes->len - 1};
    const ScRoute route = {.attempt = &attempt, .nodes = (ScNode *)nodes->data};
    g_autoptr(ScTracks) tracks = sc_tracks_of_route(&route, shooting.film->is_by_time);

    shooting.tracks = tracks;
    shooting.states = (const ScWord *)states->data;
    return shoot(&shooting, path, job, error);
}

/* The moves are made again, since the board goes on where the route leaves the space or stays on a folded node. */
static gboolean film_attempt(ScShooting shooting, const char *path, const ScJob *job, GError **error) {
    const ScScene *scene = shooting.film->network.scene;
    const ScLevel *level = scene->space->level;
    const ScRoute *route = &scene->routes->routes[shooting.film->route];
    ScWord state[SC_MAX_STATE_WORDS];
    memcpy(state, level->start, sizeof state);

    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sc_level_state_size(level));
    g_array_append_vals(states, state, 1);
    for (guint move = 0; move < route->attempt->n_moves; move++) {
        level->puzzle->rules.apply(level, route->attempt->moves[move], state);
        g_array_append_vals(states, state, 1);
    }

    g_autoptr(ScTracks) tracks = sc_tracks_of_route(route, shooting.film->is_by_time);
    shooting.tracks = tracks;
    shooting.states = (const ScWord *)states->data;
    return shoot(&shooting, path, job, error);
}

gboolean sc_film_save(const ScFilm *film, const char *path, const ScJob *job, GError **error) {
    g_return_val_if_fail(film != NULL && film->network.scene != NULL && path != NULL, FALSE);
    g_return_val_if_fail(film->subject == SC_FILM_OF_SOLUTION || film->network.scene->routes != NULL, FALSE);

    if (!sc_is_film_path(path))
        return sc_fail(error, SC_ERROR_USAGE, N_("the name of a film must end in .mp4"));
    if (!sc_film_check(film, film->network.scene->look.show, error))
        return FALSE;

    /* A folder that takes no file is better found before the work. */
    g_autoptr(ScFileDraft) trial = sc_file_draft_new(path, error);
    if (!trial)
        return FALSE;
    g_clear_pointer(&trial, sc_file_draft_free);

    g_autofree char *title = title_of(film);
    ScShooting shooting = {.film = film, .title = title};
    if (film->subject == SC_FILM_OF_SOLUTION)
        return film_solution(shooting, path, job, error);
    if (film->subject == SC_FILM_OF_ATTEMPT)
        return film_attempt(shooting, path, job, error);

    g_autoptr(ScTracks) tracks = sc_tracks_new(film->network.scene, film->is_by_time);
    shooting.tracks = tracks;
    return shoot(&shooting, path, job, error);
}
