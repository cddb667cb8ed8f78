#include "render/look.h"

#include "base/error.h"

const char *const sc_color_by_names[] = {"none", "distance", "region", "visits", "betweenness", NULL};
const char *const sc_show_names[] = {"all", "visited", "optimal", "regions", NULL};
const char *const sc_flow_width_names[] = {"players", "traversals", "none", NULL};

int sc_look_find(const guint *list, guint count, guint value) {
    for (guint i = 0; i < count; i++)
        if (list[i] == value)
            return (int)i;
    return -1;
}

gboolean sc_look_toggle(guint *list, guint *count, guint capacity, guint value) {
    const int place = sc_look_find(list, *count, value);
    if (place >= 0)
        memmove(list + place, list + place + 1, (--*count - place) * sizeof *list);
    else if (*count < capacity)
        list[(*count)++] = value;
    else
        return FALSE;
    return TRUE;
}

gboolean sc_look_needs_routes(const ScLook *look) {
    return look->color_by == SC_COLOR_VISITS || look->show == SC_SHOW_VISITED || look->traps || look->compare;
}

ScNode sc_look_find_state(const ScSpace *space, const char *text, GError **error) {
    ScWord state[SC_MAX_STATE_WORDS] = {0};
    if (!space->level->puzzle->parse_state(space->level, text, state, error))
        return SC_NO_NODE;
    const ScNode node = sc_space_find(space, state);
    if (node == SC_NO_NODE)
        sc_fail(error, SC_ERROR_INPUT, "%s",
                !sc_space_is_whole(space) ? _("that state is not in the explored part of the space")
                                          : _("that state cannot be reached from the start"));
    return node;
}

gboolean sc_look_equal(const ScLook *a, const ScLook *b) {
    return a->color_by == b->color_by && a->show == b->show && a->flow == b->flow &&
           a->hide_optimal == b->hide_optimal && a->bottlenecks == b->bottlenecks && a->traps == b->traps &&
           a->compare == b->compare && a->difference == b->difference && a->seed == b->seed &&
           a->n_highlights == b->n_highlights && a->n_pins == b->n_pins &&
           memcmp(a->highlights, b->highlights, a->n_highlights * sizeof(guint)) == 0 &&
           memcmp(a->pins, b->pins, a->n_pins * sizeof(ScNode)) == 0;
}
