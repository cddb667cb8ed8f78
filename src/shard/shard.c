#include "shard/shard.h"

#include "base/error.h"

gboolean sc_shard_parse(const char *text, ScShard *shard, GError **error) {
    g_auto(GStrv) sides = g_strsplit(text, "/", -1);
    guint64 number = 0, count = 0;
    if (g_strv_length(sides) != 2 || !g_ascii_string_to_unsigned(sides[1], 10, 1, SC_MAX_SHARDS, &count, NULL) ||
        !g_ascii_string_to_unsigned(sides[0], 10, 1, count, &number, NULL))
        return sc_fail(error, SC_ERROR_USAGE, _("“%s” is not a shard; write I/N, with I from 1 to N and N up to %d"),
                       text, SC_MAX_SHARDS);
    *shard = (ScShard){(guint)number, (guint)count};
    return TRUE;
}
