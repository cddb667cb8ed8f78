#include "render/svg-ids.h"

/* `numbers` leads from Cairo's number, as text, to ours. */
static gboolean append_new_number(const GMatchInfo *match, GString *out, gpointer numbers) {
    g_autofree char *old = g_match_info_fetch(match, 0);
    if (!g_hash_table_contains(numbers, old))
        g_hash_table_insert(numbers, g_strdup(old), GUINT_TO_POINTER(g_hash_table_size(numbers) + 1));

    g_string_append_printf(out, "%u", GPOINTER_TO_UINT(g_hash_table_lookup(numbers, old)));
    return FALSE;
}

void sc_svg_renumber(GString *svg) {
    g_return_if_fail(svg != NULL);

    /* The number in an id or a reference. Cairo 1.16 writes "surface7" and "image7", and 1.18 "source-7". Users' text
     * cannot match, since it is drawn as outlines. */
    static const char pattern[] = "[\"#](?:surface|image|source-)\\K[0-9]+(?=\")";

    g_autoptr(GRegex) ids = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *text =
        g_regex_replace_eval(ids, svg->str, (gssize)svg->len, 0, 0, append_new_number, numbers, NULL);

    g_string_assign(svg, text);
}
