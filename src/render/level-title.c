#include "render/level-title.h"

#include "base/error.h"

char *sc_level_title(const ScLevel *level) {
    g_return_val_if_fail(level != NULL, NULL);

    const gboolean is_number = level->name[strspn(level->name, "0123456789")] == '\0';
    if (is_number)
        return g_strdup_printf(_("Level %s"), level->name);

    return g_strdup(level->name);
}
