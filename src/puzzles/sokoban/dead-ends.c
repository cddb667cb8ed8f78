/* The dead ends that show without a search: a box from whose cell no goal can be reached, and one that is off its goal
 * and wedged for good between walls and other wedged boxes. */
#include "puzzles/sokoban/warehouse.h"

/* Pulls a lone box away from all goals at once. */
void sk_measure_cells(SkLevel *level) {
    guint16 queue[SK_MOST_CELLS];
    guint n_queued = 0;

    for (guint cell = 0; cell <= level->wall; cell++) {
        level->cells[cell].pushes_to_goal = sk_is_goal(level, cell) ? 0 : SK_FAR;
        if (sk_is_goal(level, cell))
            queue[n_queued++] = cell;
    }

    for (guint i = 0; i < n_queued; i++) {
        for (SkDirection direction = 0; direction < SK_DIRECTIONS; direction++) {
            const guint box = sk_next(level, queue[i], direction);
            const gboolean has_room_for_man = sk_next(level, box, direction) != level->wall;

            if (has_room_for_man && level->cells[box].pushes_to_goal == SK_FAR) {
                level->cells[box].pushes_to_goal = level->cells[queue[i]].pushes_to_goal + 1;
                queue[n_queued++] = box;
            }
        }
    }
}

/* Along the line of a direction and its opposite. `wedged` has the boxes that are taken not to move. */
static gboolean can_slide(const SkLevel *level, const ScWord *wedged, guint box, SkDirection direction) {
    const guint ahead = sk_next(level, box, direction);
    const guint behind = sk_next(level, box, sk_opposite(direction));
    const gboolean is_hopeless =
        level->cells[ahead].pushes_to_goal == SK_FAR && level->cells[behind].pushes_to_goal == SK_FAR;

    return sk_is_free(level, wedged, ahead) && sk_is_free(level, wedged, behind) && !is_hopeless;
}

/* Takes away each box that could slide, until none of the others can. */
static void find_wedged(const SkLevel *level, const ScWord *state, ScWord *wedged) {
    memcpy(wedged, state, sc_level_state_size(&level->level));

    for (gboolean has_changed = TRUE; has_changed;) {
        has_changed = FALSE;
        for (guint box = 0; box < level->n_cells; box++) {
            if (sk_has_box(wedged, box) &&
                (can_slide(level, wedged, box, SK_LEFT) || can_slide(level, wedged, box, SK_UP))) {
                sk_toggle_box(wedged, box);
                has_changed = TRUE;
            }
        }
    }
}

static gboolean is_stuck(const SkLevel *level, const ScWord *state, const ScWord *wedged, guint cell) {
    if (!sk_has_box(state, cell) || sk_is_goal(level, cell))
        return FALSE;

    return level->cells[cell].pushes_to_goal == SK_FAR || sk_has_box(wedged, cell);
}

gboolean sk_is_lost(const ScLevel *level, const ScWord *state) {
    ScWord wedged[SC_MAX_STATE_WORDS];
    find_wedged(sk_level(level), state, wedged);

    for (guint cell = 0; cell < sk_level(level)->n_cells; cell++)
        if (is_stuck(sk_level(level), state, wedged, cell))
            return TRUE;
    return FALSE;
}
