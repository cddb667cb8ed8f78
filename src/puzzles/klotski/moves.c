#include "puzzles/klotski/tray.h"

static int stride_of(const KlGrid *grid, KlDirection direction) {
    return (direction < KL_UP ? 1 : (int)grid->columns) * (direction == KL_LEFT || direction == KL_UP ? -1 : 1);
}

KlCells kl_occupied(const KlGrid *grid, const guint8 *places) {
    KlCells cells = grid->walls;
    for (guint block = 0; block < grid->n_blocks; block++)
        cells |= grid->blocks[block].shape << places[block];
    return cells;
}

guint kl_room(const KlGrid *grid, const guint8 *places, KlCells occupied, guint block, KlDirection direction) {
    const KlBlock *own = &grid->blocks[block];
    const guint row = places[block] / grid->columns, column = places[block] % grid->columns;
    const guint to_rim[] = {column, grid->columns - column - own->width, row, grid->rows - row - own->height};
    const KlCells others = occupied & ~(own->shape << places[block]);
    guint cells = 0;
    while (cells < to_rim[direction] &&
           !(others & own->shape << (places[block] + (int)(cells + 1) * stride_of(grid, direction))))
        cells++;
    return cells;
}

guint kl_shift(const KlGrid *grid, KlSlide slide, guint8 *places) {
    guint block = slide.first_like;
    while (block + 1 < grid->blocks[block].end_like && places[block] != slide.place)
        block++;
    places[block] += slide.cells * stride_of(grid, slide.direction);
    return block;
}

void kl_sort_like(const KlBlock *kind, guint8 *places) {
    for (guint sorted = kind->first_like + 1; sorted < kind->end_like; sorted++)
        for (guint i = sorted; i > kind->first_like && places[i - 1] > places[i]; i--) {
            const guint8 higher = places[i - 1];
            places[i - 1] = places[i];
            places[i] = higher;
        }
}

void kl_apply(const ScLevel *level, ScMove move, ScWord *state) {
    const KlGrid *grid = kl_grid(level);
    kl_sort_like(&grid->blocks[kl_shift(grid, kl_slide(move), (guint8 *)state)], (guint8 *)state);
}

static ScMove move_of(const KlBlock *block, guint place, KlDirection direction, guint cells) {
    return kl_move((KlSlide){block->first_like, kl_is_unique(block) ? 0 : place, direction, cells});
}

guint kl_successors(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states) {
    const KlGrid *grid = kl_grid(level);
    const KlCells occupied = kl_occupied(grid, kl_places(state));
    const guint farthest = level->conventions.metric == SC_METRIC_STEPS ? 1 : KL_MOST_CELLS;
    guint count = 0;
    for (guint block = 0; block < grid->n_blocks; block++)
        for (KlDirection direction = 0; direction < KL_DIRECTIONS; direction++) {
            const guint room = kl_room(grid, kl_places(state), occupied, block, direction);
            for (guint cells = 1; cells <= MIN(room, farthest); cells++, count++) {
                moves[count] = move_of(&grid->blocks[block], kl_places(state)[block], direction, cells);
                kl_apply(level, moves[count],
                         memcpy(next_states + (gsize)count * level->state_words, state, sc_level_state_size(level)));
            }
        }
    return count;
}

void kl_append_slide(const ScLevel *level, guint block, guint place, KlDirection direction, guint cells,
                     GArray *moves) {
    const guint each = level->conventions.metric == SC_METRIC_STEPS ? 1 : cells;
    for (guint done = 0; done < cells; done += each) {
        const ScMove move = move_of(&kl_grid(level)->blocks[block],
                                    place + (int)done * stride_of(kl_grid(level), direction), direction, each);
        g_array_append_val(moves, move);
    }
}
