#include "app/explore/region-menu.h"

#include "app/widgets/widgets.h"

static GMenu *list_neighbours(const ScScene *scene, guint region) {
    GMenu *menu = g_menu_new();

    for (guint other = 0; region != SC_NO_REGION && scene->traffic && other < scene->regions->count; other++) {
        const gboolean adjoins =
            sc_traffic_crossing(scene->traffic, region, other) || sc_traffic_crossing(scene->traffic, other, region);
        if (other == region || !adjoins)
            continue;

        g_autofree char *name = sc_region_name(scene->regions, other);
        g_autofree char *number = g_strdup_printf("%u", other);
        sc_menu_add_plain(menu, name, "win.merge-region", number);
    }

    return menu;
}

GMenuModel *sc_region_menu_new(ScCursor *cursor) {
    g_return_val_if_fail(SC_IS_CURSOR(cursor), NULL);

    g_autoptr(GMenu) uses = g_menu_new();
    g_menu_append(uses, _("See It in the _Network"), "win.see-region");
    g_menu_append(uses, _("Only Attempts That _Pass It"), "win.pass-region");
    g_menu_append(uses, _("_Split Further"), "win.split-region");
    g_menu_append(uses, _("_Rename…"), "win.rename-region");

    const ScScene *scene = sc_document_get_scene(sc_cursor_get_document(cursor));
    g_autoptr(GMenu) neighbours = list_neighbours(scene, sc_cursor_region(cursor));

    GMenu *menu = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(uses));
    g_menu_append_section(menu, _("Merge With"), G_MENU_MODEL(neighbours));
    return G_MENU_MODEL(menu);
}
