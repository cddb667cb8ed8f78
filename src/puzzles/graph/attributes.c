/* How tables and graph files spell facts and colours. */
#include "puzzles/graph/listed.h"

#define FACT_PREFIX "fact"

/* R turns a space or a colon in a column's name into a full stop. */
const char *gr_fact_name(const char *column) {
    const gsize length = strlen(FACT_PREFIX);
    if (g_ascii_strncasecmp(column, FACT_PREFIX, length) != 0)
        return NULL;

    const gsize n_marks = strspn(column + length, "_.: ");
    const char *name = column + length + n_marks;
    return n_marks > 0 && *name ? name : NULL;
}

static gboolean parse_color(const char *text, guint32 *color) {
    if (*text++ != '#')
        return FALSE;

    const gsize length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] != '\0' || (length != 3 && length != 6))
        return FALSE;

    *color = 0;
    for (gsize i = 0; i < 6; i++)
        *color = *color << 4 | g_ascii_xdigit_value(text[i * length / 6]);
    return TRUE;
}

gboolean gr_add_tiles(ScNetwork *network, const char *list, GError **error) {
    if (*list == '\0' || g_str_equal(list, "NA"))
        return TRUE;

    g_auto(GStrv) entries = sc_text_words(list);
    for (char **entry = entries; *entry; entry++) {
        char *sign = strrchr(*entry, '=');
        ScListedTile tile = {.text = *entry};
        if (!sign || sign == *entry || !parse_color(sign + 1, &tile.color))
            return sc_fail(error, SC_ERROR_INPUT, N_("“%s” is no colour of a tile, such as M=#0072b2"), *entry);

        *sign = '\0';
        if (!sc_network_add_tile(network, tile, error))
            return FALSE;
    }
    return TRUE;
}
