#include "generate/order.h"

#include "base/error.h"
#include "puzzle/design.h"
#include "table/number.h"

const char *const sc_method_names[] = {"anneal", "random", NULL};

static const ScMeasure *find_measure(const ScPuzzle *puzzle, const char *name, GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const ScMeasure *measure = sc_measures; measure->name; measure++)
        if (sc_measure_applies(measure, puzzle))
            g_strv_builder_add(builder, measure->name);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    guint index = 0;
    return sc_choose(_("measure"), name, (const char *const *)names, &index, error) ? sc_measure_find(names[index])
                                                                                    : NULL;
}

gboolean sc_order_limit(ScOrder *order, const char *measure, double least, double most, GError **error) {
    const ScMeasure *found = find_measure(order->puzzle, measure, error);
    if (!found)
        return FALSE;
    guint i = 0;
    while (i < order->n_ranges && order->ranges[i].measure != found)
        i++;
    if (i == SC_MAX_RANGES)
        return sc_fail(error, SC_ERROR_USAGE, _("at most %d measures can have a range"), SC_MAX_RANGES);
    if (i == order->n_ranges)
        order->ranges[order->n_ranges++] = (ScRange){found, -INFINITY, INFINITY};
    ScRange *range = &order->ranges[i];
    range->least = MAX(range->least, least);
    range->most = MIN(range->most, most);
    return MAX(range->least, 0) <= range->most ||
           sc_fail(error, SC_ERROR_USAGE, _("the range of %s is empty"), measure);
}

static double parse_end(char *text, double open) {
    return *g_strstrip(text) ? sc_number_parse(text, SC_DECIMAL_POINT) : open;
}

static gboolean parse_range(ScOrder *order, const char *text, GError **error) {
    g_auto(GStrv) sides = g_strsplit(text, "=", 2);
    g_auto(GStrv) ends = g_strsplit(sides[1] ? sides[1] : "", ":", 2);
    const double least = ends[0] ? parse_end(ends[0], -INFINITY) : NAN;
    const double most = ends[0] && ends[1] ? parse_end(ends[1], INFINITY) : least;
    if (isnan(least) || isnan(most) || (isinf(least) && isinf(most)))
        return sc_fail(error, SC_ERROR_USAGE,
                       _("“%s” is not a range; write cm=2:5, cm=2.5: or cm=:5, with a decimal point"), text);
    return sc_order_limit(order, g_strstrip(sides[0]), least, most, error);
}

gboolean sc_order_parse_ranges(ScOrder *order, const char *text, GError **error) {
    g_auto(GStrv) parts = g_strsplit_set(text, ",;", -1);
    for (char **part = parts; *part; part++)
        if (*g_strstrip(*part) && !parse_range(order, *part, error))
            return FALSE;
    return TRUE;
}

ScRange sc_order_moves(const ScOrder *order) {
    ScRange moves = {sc_measure_find("lsp"), 1, INFINITY};
    for (const ScRange *range = order->ranges; range < order->ranges + order->n_ranges; range++)
        if (range->measure == moves.measure)
            moves = (ScRange){moves.measure, ceil(MAX(range->least, 1)), floor(range->most)};
    return moves;
}

gboolean sc_order_check(const ScOrder *order, GError **error) {
    const guint most_walls = order->size * order->size / 4;
    const ScRange moves = sc_order_moves(order);
    if (!sc_design_of(order->puzzle, order->size, error))
        return FALSE;
    if (moves.least > moves.most)
        return sc_fail(error, SC_ERROR_USAGE, _("the range of %s is empty"), moves.measure->name);
    return order->walls <= most_walls ||
           sc_fail(error, SC_ERROR_USAGE, _("a board of this size takes at most %u walls"), most_walls);
}

char *sc_order_describe(const ScOrder *order) {
    GString *text = g_string_new(NULL);
    char least[G_ASCII_DTOSTR_BUF_SIZE], most[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_printf(text, "size=%u walls=%u method=%s no-idle=%d seed=%" G_GUINT64_FORMAT " max-states=%u", order->size,
                    order->walls, sc_method_names[order->method], order->no_idle, order->seed, order->max_states);
    for (const ScRange *range = order->ranges; range < order->ranges + order->n_ranges; range++)
        g_string_append_printf(text, " %s=%s:%s", range->measure->name,
                               g_ascii_dtostr(least, sizeof least, range->least),
                               g_ascii_dtostr(most, sizeof most, range->most));
    return g_string_free(text, FALSE);
}
