#include "cli/options/film.h"

#include "cli/options/look.h"
#include "cli/options/page.h"

static char *followed, *clock_name;
static double seconds;
static int pixels;

const GOptionEntry sc_film_options[] = {
    {"follow", 0, 0, G_OPTION_ARG_STRING, &followed, N_("Play this attempt, and not all at once"),
     N_("PLAYER[#ATTEMPT]")},
    {"clock", 0, 0, G_OPTION_ARG_STRING, &clock_name, N_("Play move by move, or by the recorded times"), "moves|time"},
    {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &seconds, N_("The length of the film"), "N"},
    {"pixels", 0, 0, G_OPTION_ARG_INT, &pixels, N_("Its height (default 1080)"), "N"},
    G_OPTION_ENTRY_NULL,
};

static ScFilm asked_film(void) {
    return (ScFilm){
        .from = SC_START_NODE,
        .is_by_time = g_strcmp0(clock_name, "time") == 0,
        .seconds = seconds,
        .pixels = (guint)pixels,
        .grey = sc_asked_page.grey,
    };
}

gboolean sc_call_check_film(const ScCall *call, const char *path, GError **error) {
    static const char *const clocks[] = {"moves", "time", NULL};
    if (!sc_is_film_path(path))
        return sc_call_refuse(call, "follow clock seconds pixels", _("needs a film: -o FILE.mp4"), error);

    guint clock = 0;
    if (clock_name && !sc_choose("--clock", clock_name, clocks, &clock, error))
        return FALSE;

    const ScFilm film = asked_film();
    return sc_call_refuse(call, "panel name keep preset width height text-size dpi outlines background panels-across",
                          _("does not bear on a film"), error) &&
           sc_film_check(&film, sc_asked_look.show, error);
}

static gboolean find_followed(const ScRoutes *routes, guint *route, GError **error) {
    guint count = 0;

    for (guint i = 0; routes && i < routes->n_routes; i++) {
        if (sc_attempt_is_named(routes->plays, routes->routes[i].attempt, followed)) {
            *route = i;
            count++;
        }
    }

    if (count == 0)
        return sc_fail(error, SC_ERROR_INPUT, N_("--follow %s: this level has no such attempt"), followed);
    if (count > 1)
        return sc_fail(error, SC_ERROR_INPUT, N_("--follow %s: there are %u attempts; name one, as in %s#%s"), followed,
                       count, followed, routes->routes[*route].attempt->name);
    return TRUE;
}

gboolean sc_call_film(const ScCall *call, const ScNetworkPanel *network, const char *path, GError **error) {
    const ScRoutes *routes = network->scene->routes;
    ScFilm film = asked_film();
    film.network = *network;

    if (followed)
        film.subject = SC_FILM_OF_ATTEMPT;
    else if (routes)
        film.subject = SC_FILM_OF_ALL;

    if (followed && !find_followed(routes, &film.route, error))
        return FALSE;
    return sc_film_save(&film, path, call->job, error);
}
