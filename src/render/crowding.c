#include "render/crowding.h"

ScCrowding sc_crowding_new(const ScBounds *bounds) {
    g_return_val_if_fail(bounds != NULL, (ScCrowding){0});

    return (ScCrowding){
        .origin = {.x = (float)bounds->left, .y = (float)bounds->top},
        .columns_per_unit = (float)(SC_CROWDING_SIDE / MAX(bounds->right - bounds->left, 1)),
        .rows_per_unit = (float)(SC_CROWDING_SIDE / MAX(bounds->bottom - bounds->top, 1)),
        .counts = g_new0(guint32, SC_CROWDING_CELLS),
    };
}

void sc_crowding_clear(ScCrowding *crowding) {
    g_clear_pointer(&crowding->counts, g_free);
}

double sc_crowding_mean(const ScCrowding *crowding) {
    guint64 sum = 0;
    guint n_used = 0;
    for (guint cell = 0; cell < SC_CROWDING_CELLS; cell++) {
        sum += crowding->counts[cell];
        n_used += crowding->counts[cell] > 0;
    }

    return (double)sum / MAX(n_used, 1);
}

guint32 sc_crowding_least(const ScCrowding *crowding, ScPoint from, ScPoint to) {
    const guint32 *counts = crowding->counts;
    const guint32 at_ends = MIN(counts[sc_crowding_cell(crowding, from)], counts[sc_crowding_cell(crowding, to)]);
    const guint32 least = MIN(at_ends, counts[sc_crowding_cell_between(crowding, from, to)]);
    return MAX(least, 1);
}
