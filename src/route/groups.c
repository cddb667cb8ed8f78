#include "route/groups.h"

#include "base/error.h"
#include "table/query.h"

GStrv sc_groups_choices(const ScPlays *plays) {
    g_return_val_if_fail(plays != NULL, NULL);

    g_autoptr(GStrvBuilder) choices = g_strv_builder_new();
    g_strv_builder_add_many(choices, SC_GROUPS_OUTCOME, SC_GROUPS_ATTEMPT, NULL);

    for (guint column = 0; plays->facts && column < sc_table_n_columns(plays->facts); column++) {
        g_autoptr(GArray) values = sc_table_group(plays->facts, column);
        const char *name = sc_table_column(plays->facts, column).name;
        if (values->len > 1 && !g_str_equal(name, SC_GROUPS_OUTCOME))
            g_strv_builder_add(choices, name);
    }
    return g_strv_builder_end(choices);
}

const char *sc_groups_choice_title(const char *choice) {
    g_return_val_if_fail(choice != NULL, NULL);

    if (g_str_equal(choice, SC_GROUPS_OUTCOME))
        return _("Solved and given up");
    if (g_str_equal(choice, SC_GROUPS_ATTEMPT))
        return _("First and later attempts");
    return choice;
}

/* Takes both titles. */
static void begin(ScGroups *groups, const ScRoutes *routes, char *first, char *second) {
    groups->titles[0] = first;
    groups->titles[1] = second;
    for (guint side = 0; side < 2; side++)
        groups->included[side] = g_new0(guint8, routes->n_routes + 1);
}

static void assign(ScGroups *groups, const ScRoutes *routes, guint route, gboolean to_second) {
    if (!routes->routes[route].attempt->valid)
        return;

    groups->included[to_second][route] = TRUE;
    groups->counts[to_second]++;
}

static void split_by_outcome(ScGroups *groups, const ScRoutes *routes) {
    begin(groups, routes, g_strdup(N_("Solved")), g_strdup(N_("Given up")));
    for (guint i = 0; i < routes->n_routes; i++)
        if (routes->routes[i].attempt->ending != SC_ENDING_UNFINISHED)
            assign(groups, routes, i, sc_attempt_given_up(routes->routes[i].attempt));
}

static void split_by_attempt(ScGroups *groups, const ScRoutes *routes) {
    g_autofree guint8 *is_first = sc_routes_find_first_attempts(routes);
    begin(groups, routes, g_strdup(N_("First attempts")), g_strdup(N_("Later attempts")));
    for (guint i = 0; i < routes->n_routes; i++)
        assign(groups, routes, i, !is_first[i]);
}

static gboolean split_by_player(ScGroups *groups, const ScRoutes *routes, const char *asked, GError **error) {
    const char *player = sc_plays_shown_name(routes->plays, asked);
    begin(groups, routes, g_strdup(player), g_strdup(N_("Other players")));
    for (guint i = 0; i < routes->n_routes; i++)
        assign(groups, routes, i, !g_str_equal(routes->routes[i].attempt->player, player));

    if (groups->counts[0] == 0)
        return sc_fail(error, SC_ERROR_INPUT, N_("player “%s” has no attempt at this level"), player);
    return TRUE;
}

static const ScRowGroup *value_at(const GArray *values, guint index) {
    return &g_array_index(values, ScRowGroup, index);
}

/* The value that ends the lower half; never the last, so that neither group is empty. */
static guint median_value(const GArray *values) {
    guint total = 0;
    for (guint i = 0; i < values->len; i++)
        total += value_at(values, i)->rows->len;

    guint below = 0;
    for (guint i = 0; i + 2 < values->len; i++) {
        below += value_at(values, i)->rows->len;
        if (2 * below >= total)
            return i;
    }
    return values->len - 2;
}

static guint commonest_value(const GArray *values) {
    guint commonest = 0;
    for (guint i = 1; i < values->len; i++)
        if (value_at(values, i)->rows->len > value_at(values, commonest)->rows->len)
            commonest = i;
    return commonest;
}

static gboolean find_value(const GArray *values, const char *wanted, guint *index) {
    for (*index = 0; *index < values->len; (*index)++) {
        g_autofree char *label = sc_value_label(value_at(values, *index)->value);
        if (g_ascii_strcasecmp(label, wanted) == 0)
            return TRUE;
    }
    return FALSE;
}

gboolean sc_groups_find_value(const ScTable *facts, guint column, const char *wanted, ScValue *value, GError **error) {
    g_return_val_if_fail(facts != NULL && wanted != NULL && value != NULL, FALSE);

    g_autoptr(GArray) values = sc_table_group(facts, column);
    sc_row_groups_sort(values);

    guint index = 0;
    if (!find_value(values, wanted, &index))
        return sc_fail(error, SC_ERROR_INPUT, N_("column “%s” has no value “%s”"), sc_table_column(facts, column).name,
                       wanted);

    *value = value_at(values, index)->value;
    return TRUE;
}

static char *title_of(const char *column, const char *relation, ScValue value) {
    g_autofree char *label = sc_value_label(value);
    return g_strdup_printf("%s %s %s", column, relation, label);
}

static gboolean split_by_column(ScGroups *groups, const ScRoutes *routes, guint column, const char *wanted,
                                GError **error) {
    const ScTable *facts = routes->plays->facts;
    const char *name = sc_table_column(facts, column).name;
    g_autoptr(GArray) values = sc_table_group(facts, column);
    sc_row_groups_sort(values);
    if (values->len < 2)
        return sc_fail(error, SC_ERROR_INPUT, N_("column “%s” has only one value"), name);

    guint index = 0;
    const gboolean by_size = !wanted && values->len > 2 && sc_table_column(facts, column).type != SC_TYPE_TEXT;
    if (wanted && !find_value(values, wanted, &index))
        return sc_fail(error, SC_ERROR_INPUT, N_("column “%s” has no value “%s”"), name, wanted);
    if (by_size)
        index = median_value(values);
    else if (!wanted && values->len > 2)
        index = commonest_value(values);

    const ScValue pivot = value_at(values, index)->value;
    if (by_size)
        begin(groups, routes, title_of(name, "≤", pivot), title_of(name, ">", pivot));
    else if (values->len == 2)
        begin(groups, routes, title_of(name, "=", pivot), title_of(name, "=", value_at(values, 1 - index)->value));
    else
        begin(groups, routes, title_of(name, "=", pivot), title_of(name, "≠", pivot));

    for (guint i = 0; i < routes->n_routes; i++) {
        const ScValue value = sc_table_get(facts, routes->routes[i].attempt->index, column);
        const int order = sc_value_compare(value, pivot);
        const gboolean is_second = order > 0 || (order < 0 && !by_size);
        if (value.known)
            assign(groups, routes, i, is_second);
    }
    return TRUE;
}

gboolean sc_groups_split(ScGroups *groups, const ScRoutes *routes, const char *choice, GError **error) {
    g_return_val_if_fail(groups != NULL && routes != NULL && choice != NULL, FALSE);

    *groups = (ScGroups){0};
    if (g_str_equal(choice, SC_GROUPS_OUTCOME)) {
        split_by_outcome(groups, routes);
        return TRUE;
    }
    if (g_str_equal(choice, SC_GROUPS_ATTEMPT)) {
        split_by_attempt(groups, routes);
        return TRUE;
    }

    g_auto(GStrv) parts = g_strsplit(choice, "=", 2);
    if (g_str_has_prefix(choice, "player="))
        return split_by_player(groups, routes, parts[1], error);

    /* A column's own name may hold an equals sign. */
    const ScTable *facts = routes->plays->facts;
    guint column = 0;
    if (facts && sc_table_find(facts, choice) >= 0)
        return split_by_column(groups, routes, sc_table_find(facts, choice), NULL, error);
    if (facts && parts[0] && sc_table_lookup(facts, parts[0], &column, NULL))
        return split_by_column(groups, routes, column, parts[1], error);

    g_auto(GStrv) choices = sc_groups_choices(routes->plays);
    g_autofree char *listed = g_strjoinv(", ", choices);
    return sc_fail(error, SC_ERROR_INPUT, N_("the routes cannot be split by “%s”; choose from %s"), choice, listed);
}

void sc_groups_clear(ScGroups *groups) {
    for (guint side = 0; side < 2; side++) {
        g_clear_pointer(&groups->titles[side], g_free);
        g_clear_pointer(&groups->included[side], g_free);
    }
}
