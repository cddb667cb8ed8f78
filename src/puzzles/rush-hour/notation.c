#include <math.h>

#include "puzzles/rush-hour/lot.h"

static ScLevel *parse_board(const char *text, const char *red, const ScConventions *conventions, GError **error) {
    g_auto(GStrv) words = g_regex_split_simple("\\s+", text, 0, 0);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    /* No board has as many rows as the smallest has cells, so that many words must be cells. */
    const gboolean spaced = g_strv_length(words) >= RH_MIN_SIZE * RH_MIN_SIZE;
    for (char **word = words; *word; word++)
        for (const char *cell = *word, *end = cell; *cell; cell = end) {
            end = spaced ? cell + strlen(cell) : g_utf8_next_char(cell);
            const gboolean empty = end == cell + 1 && (*cell == '.' || *cell == 'o');
            g_ptr_array_add(cells, empty ? NULL : g_strndup(cell, end - cell));
        }
    const guint size = (guint)lround(sqrt(cells->len));
    if (size * size != cells->len) {
        sc_fail(error, SC_ERROR_INPUT, _("the board has %u cells, which do not make a square"), cells->len);
        return NULL;
    }
    return rh_lot_new((const char *const *)cells->pdata, size, red, conventions, error);
}

ScLevel *rh_parse_level(const char *text, const ScConventions *conventions, GError **error) {
    return parse_board(text, "A", conventions, error);
}

static gboolean same_car(const RhCar *a, const RhCar *b) {
    return g_str_equal(a->name, b->name) && a->vertical == b->vertical && a->line == b->line && a->length == b->length;
}

gboolean rh_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error) {
    const RhLot *lot = rh_lot(level);
    g_autoptr(ScLevel) parsed = parse_board(text, lot->cars[RH_RED].name, &level->conventions, error);
    if (!parsed)
        return FALSE;
    const RhLot *other = rh_lot(parsed);
    if (other->n_cars != lot->n_cars || memcmp(&other->walls, &lot->walls, sizeof lot->walls) != 0)
        return sc_fail(error, SC_ERROR_INPUT, _("the board’s size, walls or number of pieces are not the level’s"));
    for (guint car = 0; car < lot->n_cars; car++)
        if (!same_car(&lot->cars[car], &other->cars[car]))
            return sc_fail(error, SC_ERROR_INPUT, _("piece “%s” is missing, or has another lane or length"),
                           lot->cars[car].name);
    memcpy(state, parsed->start, sc_level_state_size(level));
    return TRUE;
}

void rh_format_state(const ScLevel *level, const ScWord *state, GString *out) {
    const RhLot *lot = rh_lot(level);
    const char *names[RH_MAX_CELLS] = {NULL};
    for (guint car = 0; car < lot->n_cars; car++)
        for (guint i = 0; i < lot->cars[car].length; i++)
            names[rh_cell(lot, &lot->cars[car], rh_position(state, car) + i)] = lot->cars[car].name;
    for (guint cell = 0; cell < lot->size * lot->size; cell++) {
        if (cell && lot->spaced)
            g_string_append_c(out, ' ');
        for (const char *c = names[cell] ? names[cell] : rh_is_wall(lot, cell) ? "x" : "."; *c; c++)
            g_string_append_c(out, *c);
    }
}

void rh_label_state(const ScLevel *level, const ScWord *state, GString *out) {
    for (guint car = 0; car < rh_lot(level)->n_cars; car++)
        g_string_append_c(out, "0123456789a"[rh_position(state, car)]);
}

gboolean rh_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error) {
    const RhLot *lot = rh_lot(level);
    for (guint car = 0; car < lot->n_cars; car++) {
        const char *name = lot->cars[car].name;
        const char *distance = g_str_has_prefix(text, name) ? text + strlen(name) : "";
        gint64 cells = 0;
        if ((*distance != '+' && *distance != '-') ||
            !g_ascii_string_to_signed(distance, 10, G_MININT, G_MAXINT, &cells, NULL) || cells == 0)
            continue;
        const RhOccupancy occupancy = rh_occupancy(lot, state);
        const RhRoom room = rh_room(lot, &occupancy, state, car);
        if (cells < -room.back || cells > room.forth)
            return sc_fail(error, SC_ERROR_INPUT, _("move %s is blocked"), text);
        rh_append_slide(lot, car, (int)cells, moves);
        return TRUE;
    }
    return sc_fail(error, SC_ERROR_INPUT, _("“%s” is not a move of this level, such as B+2"), text);
}

void rh_format_move(const ScLevel *level, ScMove move, GString *out) {
    const int cells = rh_move_cells(move);
    g_string_append(out, rh_lot(level)->cars[rh_move_car(move)].name);
    g_string_append_c(out, cells > 0 ? '+' : '-');
    if (ABS(cells) >= 10)
        g_string_append_c(out, '1');
    g_string_append_c(out, (char)('0' + ABS(cells) % 10));
}
