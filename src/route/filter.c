/* Every route begins with its flag set, and each condition clears those of the routes that fail it. */
#include "route/filter.h"

#include "route/groups.h"
#include "table/number.h"
#include "table/query.h"

#define PLAYER_GROUP "player="
#define FIRST_ATTEMPTS SC_GROUPS_ATTEMPT "=first"
#define LATER_ATTEMPTS SC_GROUPS_ATTEMPT "=later"

const char *const sc_outcome_names[] = {"any", "solved", "optimal", "unsolved", "given-up", NULL};

static gboolean has_outcome(const ScSpace *space, const ScRoute *route, ScOutcome outcome) {
    const ScAttempt *attempt = route->attempt;
    const gboolean solved = attempt->ending == SC_ENDING_SOLVED;

    /* An answer jumps out of the network, so its length says nothing. */
    const gboolean answered = sc_space_is_whole(space) && route->nodes[attempt->n_moves] == SC_NO_NODE;

    switch (outcome) {
    case SC_OUTCOME_SOLVED:
        return solved;
    case SC_OUTCOME_OPTIMAL:
        return solved && !answered && attempt->n_moves == space->lsp;
    case SC_OUTCOME_UNSOLVED:
        return !solved;
    case SC_OUTCOME_GIVEN_UP:
        return sc_attempt_given_up(attempt);
    default:
        return TRUE;
    }
}

static gboolean has_player(const ScPlays *plays, const char *player) {
    for (guint i = 0; i < plays->attempts->len; i++) {
        const ScAttempt *attempt = g_ptr_array_index(plays->attempts, i);
        if (g_str_equal(attempt->player, player))
            return TRUE;
    }
    return FALSE;
}

static gboolean keep_player(guint8 *flags, const ScRoutes *routes, const char *asked, GError **error) {
    const char *player = sc_plays_shown_name(routes->plays, asked);
    if (!has_player(routes->plays, player))
        return sc_fail(error, SC_ERROR_INPUT, N_("the plays have no player “%s”"), player);

    for (guint i = 0; i < routes->n_routes; i++)
        flags[i] &= g_str_equal(routes->routes[i].attempt->player, player);
    return TRUE;
}

static void keep_first_or_later(guint8 *flags, const ScRoutes *routes, gboolean wants_first) {
    g_autofree guint8 *is_first = sc_routes_find_first_attempts(routes);
    for (guint i = 0; i < routes->n_routes; i++)
        flags[i] &= is_first[i] == wants_first;
}

static gboolean keep_value(guint8 *flags, const ScRoutes *routes, guint column, const char *wanted, GError **error) {
    const ScTable *facts = routes->plays->facts;
    ScValue value = SC_UNKNOWN;
    if (!sc_groups_find_value(facts, column, wanted, &value, error))
        return FALSE;

    for (guint i = 0; i < routes->n_routes; i++)
        flags[i] &= sc_value_compare(sc_table_get(facts, routes->routes[i].attempt->index, column), value) == 0;
    return TRUE;
}

static gboolean keep_group(guint8 *flags, const ScRoutes *routes, const char *group, GError **error) {
    if (g_str_has_prefix(group, PLAYER_GROUP))
        return keep_player(flags, routes, group + strlen(PLAYER_GROUP), error);
    if (g_str_equal(group, FIRST_ATTEMPTS) || g_str_equal(group, LATER_ATTEMPTS)) {
        keep_first_or_later(flags, routes, g_str_equal(group, FIRST_ATTEMPTS));
        return TRUE;
    }

    const char *equals = strchr(group, '=');
    if (!equals || g_str_has_prefix(group, SC_GROUPS_ATTEMPT "="))
        return sc_fail(error, SC_ERROR_USAGE, N_("a group is COLUMN=VALUE, attempt=first or attempt=later"));

    g_autofree char *name = g_strndup(group, equals - group);
    if (!routes->plays->facts)
        return sc_fail(error, SC_ERROR_INPUT, N_("the plays have no column “%s”"), name);

    guint column = 0;
    return sc_table_lookup(routes->plays->facts, name, &column, error) &&
           keep_value(flags, routes, column, equals + 1, error);
}

/* A place is a region, or without `region_of` a node. */
static gboolean passes(const ScRoute *route, const guint32 *region_of, guint32 place) {
    for (guint step = 0; step <= route->attempt->n_moves; step++) {
        const ScNode node = route->nodes[step];
        if (node != SC_NO_NODE && (region_of ? region_of[node] : node) == place)
            return TRUE;
    }
    return FALSE;
}

static gboolean keep_passing_state(guint8 *flags, const ScRoutes *routes, const char *text, GError **error) {
    const ScNode node = sc_space_find_text(routes->space, text, error);
    if (node == SC_NO_NODE)
        return FALSE;

    for (guint i = 0; i < routes->n_routes; i++)
        flags[i] &= passes(&routes->routes[i], NULL, node);
    return TRUE;
}

static gboolean keep_passing_region(guint8 *flags, const ScRoutes *routes, const char *text, const guint32 *region_of,
                                    guint n_regions, GError **error) {
    if (!region_of || n_regions == 0)
        return sc_fail(error, SC_ERROR_INPUT, N_("the level has no regions"));

    int region = 0;
    if (!sc_number_parse_int(text, &region) || region < 0 || (guint)region >= n_regions)
        return sc_fail(error, SC_ERROR_INPUT, N_("there is no region “%s”; they are numbered from 0 to %u"), text,
                       n_regions - 1);

    for (guint i = 0; i < routes->n_routes; i++)
        flags[i] &= passes(&routes->routes[i], region_of, region);
    return TRUE;
}

guint8 *sc_filter_apply(const ScFilter *filter, const ScRoutes *routes, const guint32 *region_of, guint n_regions,
                        GError **error) {
    g_return_val_if_fail(filter != NULL && routes != NULL, NULL);

    g_autofree guint8 *flags = g_new0(guint8, routes->n_routes + 1);
    for (guint i = 0; i < routes->n_routes; i++)
        flags[i] = has_outcome(routes->space, &routes->routes[i], filter->outcome);

    if (filter->group && !keep_group(flags, routes, filter->group, error))
        return NULL;
    if (filter->player && !keep_player(flags, routes, filter->player, error))
        return NULL;
    if (filter->passing && !keep_passing_state(flags, routes, filter->passing, error))
        return NULL;
    if (filter->passing_region &&
        !keep_passing_region(flags, routes, filter->passing_region, region_of, n_regions, error))
        return NULL;

    return g_steal_pointer(&flags);
}

static const char *shown_name(const ScPlays *plays, const char *player) {
    return plays ? sc_plays_shown_name(plays, player) : player;
}

ScFilter sc_filter_as_shown(const ScFilter *filter, const ScPlays *plays) {
    g_return_val_if_fail(filter != NULL, (ScFilter){0});

    ScFilter shown = *filter;
    if (filter->player)
        shown.player = g_intern_string(shown_name(plays, filter->player));

    if (filter->group && g_str_has_prefix(filter->group, PLAYER_GROUP)) {
        g_autofree char *group =
            g_strconcat(PLAYER_GROUP, shown_name(plays, filter->group + strlen(PLAYER_GROUP)), NULL);
        shown.group = g_intern_string(group);
    }
    return shown;
}

static char *describe_group(const char *group) {
    if (g_str_equal(group, FIRST_ATTEMPTS))
        return g_strdup(_("first attempts"));
    if (g_str_equal(group, LATER_ATTEMPTS))
        return g_strdup(_("later attempts"));

    g_auto(GStrv) parts = g_strsplit(group, "=", 2);
    return g_strjoinv(" = ", parts);
}

char *sc_filter_describe(const ScFilter *filter, const ScPlays *plays, const char *region_name) {
    static const char *const outcomes[] = {NULL, N_("solved"), N_("solved optimally"), N_("not solved"),
                                           N_("given up")};

    g_return_val_if_fail(filter != NULL, NULL);

    const ScFilter shown = sc_filter_as_shown(filter, plays);
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    if (shown.outcome != SC_OUTCOME_ANY)
        g_ptr_array_add(parts, g_strdup(_(outcomes[shown.outcome])));
    if (shown.group)
        g_ptr_array_add(parts, describe_group(shown.group));
    if (shown.player)
        g_ptr_array_add(parts, g_strdup_printf(_("player %s"), shown.player));

    if (shown.strategy)
        g_ptr_array_add(parts, g_strdup_printf(_("strategy %s"), shown.strategy));

    if (shown.passing) {
        g_autofree char *state = sc_text_excerpt(shown.passing);
        g_ptr_array_add(parts, g_strdup_printf(_("passing “%s”"), state));
    }

    if (shown.passing_region && region_name)
        g_ptr_array_add(parts, g_strdup_printf(_("passing “%s”"), region_name));
    else if (shown.passing_region)
        g_ptr_array_add(parts, g_strdup_printf(_("passing region %s"), shown.passing_region));

    g_ptr_array_add(parts, NULL);
    return g_strjoinv(", ", (char **)parts->pdata);
}
