#include "app/explore/filter-menu.h"

#include "app/widgets/widgets.h"
#include "route/groups.h"
#include "table/query.h"

/* A column with more values is no grouping. Beyond so many players, one is found by following an attempt. */
enum { MOST_VALUES = 12, MOST_PLAYERS = 100 };

static GMenu *list_outcomes(void) {
    static const char *const titles[] = {
        [SC_OUTCOME_ANY] = N_("Any Outcome"),          [SC_OUTCOME_SOLVED] = N_("Solved"),
        [SC_OUTCOME_OPTIMAL] = N_("Solved Optimally"), [SC_OUTCOME_UNSOLVED] = N_("Not Solved"),
        [SC_OUTCOME_GIVEN_UP] = N_("Given Up"),
    };
    GMenu *menu = g_menu_new();

    for (guint i = 0; i < G_N_ELEMENTS(titles); i++)
        sc_menu_add_plain(menu, _(titles[i]), "win.outcome", sc_outcome_names[i]);

    return menu;
}

static void add_values(GMenu *menu, const ScTable *facts, guint column) {
    const char *name = sc_table_column(facts, column).name;
    const gboolean can_be_named = !strchr(name, '=') && !g_str_equal(name, SC_GROUPS_ATTEMPT);
    g_autoptr(GArray) values = sc_table_group(facts, column);
    if (!can_be_named || values->len < 2 || values->len > MOST_VALUES)
        return;

    g_autoptr(GMenu) section = g_menu_new();
    sc_row_groups_sort(values);
    for (guint i = 0; i < values->len; i++) {
        g_autofree char *value = sc_value_label(g_array_index(values, ScRowGroup, i).value);
        g_autofree char *title = g_strjoin(" = ", name, value, NULL);
        g_autofree char *group = g_strjoin("=", name, value, NULL);

        sc_menu_add_plain(section, title, "win.group", group);
    }

    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

static GMenu *list_groups(const ScPlays *plays) {
    GMenu *menu = g_menu_new();
    sc_menu_add_plain(menu, _("Any Group"), "win.group", "");
    sc_menu_add_plain(menu, _("First Attempts"), "win.group", SC_GROUPS_ATTEMPT "=first");
    sc_menu_add_plain(menu, _("Later Attempts"), "win.group", SC_GROUPS_ATTEMPT "=later");

    for (guint column = 0; plays->facts && column < sc_table_n_columns(plays->facts); column++)
        add_values(menu, plays->facts, column);

    return menu;
}

static GMenu *list_players(const ScRoutes *routes, guint followed) {
    g_autofree guint8 *is_listed = g_new0(guint8, routes->n_players + 1);
    guint n_listed = 0;
    GMenu *menu = g_menu_new();
    sc_menu_add_plain(menu, _("Any Player"), "win.player", "");

    for (guint i = 0; i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];
        if (is_listed[route->player] || (n_listed >= MOST_PLAYERS && i != followed))
            continue;

        sc_menu_add_plain(menu, route->attempt->player, "win.player", route->attempt->player);
        is_listed[route->player] = TRUE;
        n_listed++;
    }

    return menu;
}

/* A scene has regions only if its look needs them. */
static GMenu *list_regions(const ScScene *scene) {
    GMenu *menu = g_menu_new();
    if (!scene || !scene->regions) {
        g_menu_append(menu, _("Choose One on the Map"), "win.map");
        return menu;
    }

    sc_menu_add_plain(menu, _("Any Region"), "win.passing-region", "");
    for (guint region = 0; region < scene->regions->count; region++) {
        g_autofree char *name = sc_region_name(scene->regions, region);
        g_autofree char *number = g_strdup_printf("%u", region);

        sc_menu_add_plain(menu, name, "win.passing-region", number);
    }

    return menu;
}

/* The same holds for strategies. */
static GMenu *list_strategies(const ScScene *scene) {
    GMenu *menu = g_menu_new();
    if (!scene || sc_scene_n_strategies(scene) == 0) {
        sc_menu_add_plain(menu, _("Choose One from the List"), "win.show", sc_show_names[SC_SHOW_STRATEGIES]);
        return menu;
    }

    sc_menu_add_plain(menu, _("Any Strategy"), "win.strategy", "");
    for (guint i = 1; i <= scene->strategies->count; i++) {
        const ScStrategy *strategy = sc_strategy_get(scene->strategies, i);
        g_autofree char *title = sc_strategy_title(i, strategy->attempts, strategy->solved);
        g_autofree char *number = g_strdup_printf("%u", i);

        sc_menu_add_plain(menu, title, "win.strategy", number);
    }

    return menu;
}

GMenuModel *sc_filter_menu_new(ScCursor *cursor) {
    g_return_val_if_fail(SC_IS_CURSOR(cursor), NULL);

    ScDocument *document = sc_cursor_get_document(cursor);
    const ScRoutes *routes = sc_document_get_routes(document);
    g_autoptr(GMenu) outcomes = list_outcomes();
    g_autoptr(GMenu) groups = list_groups(routes->plays);
    g_autoptr(GMenu) players = list_players(routes, sc_cursor_get_route(cursor));
    g_autoptr(GMenu) regions = list_regions(sc_document_get_scene(document));
    g_autoptr(GMenu) strategies = list_strategies(sc_document_get_scene(document));

    g_autoptr(GMenu) others = g_menu_new();
    g_menu_append_submenu(others, _("_Group"), G_MENU_MODEL(groups));
    g_menu_append_submenu(others, _("_Player"), G_MENU_MODEL(players));
    g_menu_append_submenu(others, _("S_trategy"), G_MENU_MODEL(strategies));
    g_menu_append_submenu(others, _("Passing a _Region"), G_MENU_MODEL(regions));
    g_menu_append(others, _("Passing the _Selected State"), "win.pass-state");

    GMenu *menu = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(outcomes));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(others));
    return G_MENU_MODEL(menu);
}
