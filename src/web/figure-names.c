/* A page is made to be published, so it has pseudonyms even if the scene was built with ids. */
#include "base/error.h"
#include "session/session.h"
#include "web/figure-parts.h"
#include "web/figure.h"

gboolean sc_is_named_after_player(const ScRoutes *routes) {
    return routes && routes->space->level->partial && routes->n_players == 1 &&
           g_str_equal(routes->space->level->name, routes->routes[0].attempt->player);
}

static ScPseudonyms *name_players(const ScRoutes *routes, GError **error) {
    g_autoptr(ScPseudonyms) pseudonyms = sc_pseudonyms_new(error);
    if (!pseudonyms)
        return NULL;

    const GPtrArray *attempts = routes->plays->attempts;
    for (guint i = 0; i < attempts->len; i++)
        sc_pseudonyms_give(pseudonyms, ((const ScAttempt *)attempts->pdata[i])->player);

    if (sc_is_named_after_player(routes)) {
        sc_fail(error, SC_ERROR_INPUT,
                N_("the level is named after its player, so pseudonyms cannot hide the id; open its log with "
                   "pseudonyms"));
        return NULL;
    }
    return g_steal_pointer(&pseudonyms);
}

gboolean sc_disguise_init(ScDisguise *disguise, const ScRoutes *routes, GError **error) {
    if (!routes || routes->plays->pseudonyms || routes->plays->simulated)
        return TRUE;

    ScPseudonyms *pseudonyms = name_players(routes, error);
    if (!pseudonyms)
        return FALSE;

    disguise->texts = g_string_chunk_new(1024);
    disguise->plays = *routes->plays;
    disguise->plays.pseudonyms = pseudonyms;
    disguise->routes = *routes;
    disguise->routes.plays = &disguise->plays;
    disguise->routes.routes = g_memdup2(routes->routes, routes->n_routes * sizeof(ScRoute));
    disguise->attempts = g_new(ScAttempt, routes->n_routes);

    /* An attempt's own name may be a date, or hold the id. */
    g_autofree guint *counts = g_new0(guint, routes->n_players);
    for (guint i = 0; i < routes->n_routes; i++) {
        ScAttempt *attempt = &disguise->attempts[i];
        g_autofree char *number = g_strdup_printf("%u", ++counts[routes->routes[i].player]);

        *attempt = *routes->routes[i].attempt;
        attempt->player = sc_pseudonyms_give(pseudonyms, attempt->player);
        attempt->name = g_string_chunk_insert_const(disguise->texts, number);
        disguise->routes.routes[i].attempt = attempt;
    }
    return TRUE;
}

void sc_disguise_clear(ScDisguise *disguise) {
    g_clear_pointer(&disguise->plays.pseudonyms, sc_pseudonyms_free);
    g_clear_pointer(&disguise->routes.routes, g_free);
    g_clear_pointer(&disguise->attempts, g_free);
    g_clear_pointer(&disguise->texts, g_string_chunk_free);
}

static char *without_ids(ScDisguise *disguise, const char *text) {
    if (!text)
        return NULL;

    g_autofree char *safe = sc_pseudonyms_apply(disguise->plays.pseudonyms, text);
    return g_string_chunk_insert(disguise->texts, safe);
}

ScScene sc_disguise_scene(ScDisguise *disguise, const ScScene *scene) {
    ScScene copy = *scene;
    if (!disguise->plays.pseudonyms)
        return copy;

    copy.routes = &disguise->routes;
    copy.look.filter.group = without_ids(disguise, scene->look.filter.group);
    copy.look.compare = without_ids(disguise, scene->look.compare);
    sc_look_hide_ids(&copy.look, disguise->plays.pseudonyms);
    for (guint i = 0; i < G_N_ELEMENTS(copy.sides); i++)
        copy.sides[i].title = without_ids(disguise, scene->sides[i].title);

    return copy;
}
