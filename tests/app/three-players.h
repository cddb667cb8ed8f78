/* Three attempts at the level "small" of SAMPLE_LEVELS, few enough to count by hand.
 *
 *   ann (young)  B+1 at 1 s, C-1 at 3 s, B+1 at 6 s: solved
 *   bob (old)    C+1 at 4 s: skipped
 *   cy (old)     B+1 at 2 s, B-1 at 4 s, C-1 at 5 s, B+2 at 8 s: solved */
#pragma once

#include "app/driver.h"
#include "support/support.h"

#define THREE_PLAYERS                                                                                                  \
    "player,level,attempt,move,rt_ms,event,group\n"                                                                    \
    "ann,small,1,B+1,1000,move,young\nann,small,1,C-1,2000,move,young\nann,small,1,B+1,3000,move,young\n"              \
    "bob,small,1,C+1,4000,move,old\nbob,small,1,,500,skip,old\n"                                                       \
    "cy,small,1,B+1,2000,move,old\ncy,small,1,B-1,2000,move,old\ncy,small,1,C-1,1000,move,old\n"                       \
    "cy,small,1,B+2,3000,move,old\n"

#define START "..B.AAB......CC."
#define B_DOWN "....AAB...B..CC."
#define C_RIGHT "..B.AAB.......CC"
#define BOTH_MOVED "....AAB...B...CC" /* Nobody came here. */

static inline Driver open_three_players(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS);
    g_autofree char *plays = scratch_file("plays.csv", THREE_PLAYERS);

    return open_window(levels, "small", plays);
}

static inline ScScene *scene_of(const Driver *driver) {
    return sc_document_get_scene(driver->document);
}

static inline ScNode node_of(const Driver *driver, const char *board) {
    return sc_space_find_text(sc_document_get_space(driver->document), board, NULL);
}

static inline void select_state(const Driver *driver, const char *board) {
    sc_cursor_go_to_node(driver->cursor, node_of(driver, board));
    settle();
}
