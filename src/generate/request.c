#include "generate/request.h"

#include "base/error.h"
#include "puzzle/design.h"
#include "table/number.h"

const char *const sc_method_names[] = {"anneal", "random", NULL};

static const ScMeasure *find_measure(const ScPuzzle *puzzle, const char *name, GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const ScMeasure *measure = sc_measures; measure->name; measure++)
        if (sc_measure_applies(measure, puzzle))
            g_strv_builder_add(builder, measure->name);
    g_strv_builder_add(builder, sc_predicted_moves_measure.name);

    g_auto(GStrv) names = g_strv_builder_end(builder);
    guint index = 0;
    if (!sc_choose(_("measure"), name, (const char *const *)names, &index, error))
        return NULL;

    return sc_measure_find(names[index]);
}

/* The measure's range, which is added without bounds if it has none. NULL if there is no room for it. */
static ScRange *ensure_range(ScLevelRequest *request, const ScMeasure *measure) {
    for (guint i = 0; i < request->n_ranges; i++)
        if (request->ranges[i].measure == measure)
            return &request->ranges[i];
    if (request->n_ranges == SC_MAX_RANGES)
        return NULL;

    ScRange *range = &request->ranges[request->n_ranges++];
    *range = (ScRange){.measure = measure, .least = -INFINITY, .most = INFINITY};
    return range;
}

gboolean sc_level_request_limit(ScLevelRequest *request, const char *measure, double least, double most,
                                GError **error) {
    g_return_val_if_fail(request != NULL && measure != NULL, FALSE);

    const ScMeasure *found = find_measure(request->puzzle, measure, error);
    if (!found)
        return FALSE;

    ScRange *range = ensure_range(request, found);
    if (!range)
        return sc_fail(error, SC_ERROR_USAGE, N_("at most %d measures can have a range"), SC_MAX_RANGES);

    range->least = MAX(range->least, least);
    range->most = MIN(range->most, most);

    /* No measure is negative. */
    const gboolean holds_a_value = MAX(range->least, 0) <= range->most;
    if (!holds_a_value)
        return sc_fail(error, SC_ERROR_USAGE, N_("the range of %s is empty"), measure);

    return TRUE;
}

static double parse_end(char *text, double if_open) {
    g_strstrip(text);
    return *text ? sc_number_parse(text, SC_DECIMAL_POINT) : if_open;
}

/* Reads "2:5", "2:", ":5" or "3". */
static gboolean parse_ends(const char *text, double *least, double *most) {
    g_auto(GStrv) ends = g_strsplit(text, ":", 2);
    if (!ends[0])
        return FALSE;

    *least = parse_end(ends[0], -INFINITY);
    *most = ends[1] ? parse_end(ends[1], INFINITY) : *least;

    const gboolean both_are_open = isinf(*least) && isinf(*most);
    return !isnan(*least) && !isnan(*most) && !both_are_open;
}

static gboolean parse_range(ScLevelRequest *request, const char *text, GError **error) {
    g_auto(GStrv) sides = g_strsplit(text, "=", 2);
    double least = 0;
    double most = 0;
    if (!sides[1] || !parse_ends(sides[1], &least, &most))
        return sc_fail(error, SC_ERROR_USAGE,
                       N_("“%s” is not a range; write cm=2:5, cm=2.5: or cm=:5, with a decimal point"), text);

    return sc_level_request_limit(request, g_strstrip(sides[0]), least, most, error);
}

gboolean sc_level_request_parse_ranges(ScLevelRequest *request, const char *text, GError **error) {
    g_return_val_if_fail(request != NULL && text != NULL, FALSE);

    g_auto(GStrv) parts = g_strsplit_set(text, ",;", -1);
    for (char **part = parts; *part; part++)
        if (*g_strstrip(*part) && !parse_range(request, *part, error))
            return FALSE;
    return TRUE;
}

ScRange sc_level_request_moves(const ScLevelRequest *request) {
    g_return_val_if_fail(request != NULL, (ScRange){0});

    const ScMeasure *lsp = sc_measure_find("lsp");
    for (const ScRange *range = request->ranges; range < request->ranges + request->n_ranges; range++)
        if (range->measure == lsp)
            return (ScRange){.measure = lsp, .least = ceil(MAX(range->least, 1)), .most = floor(range->most)};

    return (ScRange){.measure = lsp, .least = 1, .most = INFINITY};
}

gboolean sc_level_request_check(const ScLevelRequest *request, GError **error) {
    g_return_val_if_fail(request != NULL, FALSE);

    if (!sc_design_of(request->puzzle, request->size, error))
        return FALSE;

    const ScRange moves = sc_level_request_moves(request);
    if (moves.least > moves.most)
        return sc_fail(error, SC_ERROR_USAGE, N_("the range of %s is empty"), moves.measure->name);

    const guint most_walls = request->size * request->size / 4;
    if (request->walls > most_walls)
        return sc_fail(error, SC_ERROR_USAGE, N_("a board of this size takes at most %u walls"), most_walls);

    return TRUE;
}

char *sc_level_request_describe(const ScLevelRequest *request) {
    g_return_val_if_fail(request != NULL, NULL);

    GString *text = g_string_new(NULL);
    g_string_printf(text, "size=%u walls=%u method=%s no-idle=%d seed=%" G_GUINT64_FORMAT " max-states=%u",
                    request->size, request->walls, sc_method_names[request->method], request->no_idle, request->seed,
                    request->max_states);

    for (const ScRange *range = request->ranges; range < request->ranges + request->n_ranges; range++) {
        char least[G_ASCII_DTOSTR_BUF_SIZE];
        char most[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_dtostr(least, sizeof least, range->least);
        g_ascii_dtostr(most, sizeof most, range->most);
        g_string_append_printf(text, " %s=%s:%s", range->measure->name, least, most);
    }

    return g_string_free(text, FALSE);
}
