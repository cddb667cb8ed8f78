#include "puzzles/klotski/tray.h"

/* What one cell in that direction adds to a place. */
static int stride_of(const KlGrid *grid, KlDirection direction) {
    const int columns = (int)grid->columns;
    const int strides[] = {[KL_LEFT] = -1, [KL_RIGHT] = 1, [KL_UP] = -columns, [KL_DOWN] = columns};

    return strides[direction];
}

KlCells kl_occupied(const KlGrid *grid, const guint8 *places) {
    KlCells cells = grid->walls;
    for (guint block = 0; block < grid->n_blocks; block++)
        cells |= kl_cells_at(&grid->blocks[block], places[block]);

    return cells;
}

guint kl_room(const KlGrid *grid, const guint8 *places, KlCells occupied, guint block, KlDirection direction) {
    const KlBlock *own = &grid->blocks[block];
    const guint row = places[block] / grid->columns;
    const guint column = places[block] % grid->columns;
    const guint to_rim[] = {
        [KL_LEFT] = column,
        [KL_RIGHT] = grid->columns - column - own->width,
        [KL_UP] = row,
        [KL_DOWN] = grid->rows - row - own->height,
    };

    const KlCells others = occupied & ~kl_cells_at(own, places[block]);
    const int stride = stride_of(grid, direction);
    guint cells = 0;
    while (cells < to_rim[direction] && !(others & kl_cells_at(own, places[block] + (int)(cells + 1) * stride)))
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
    guint8 *places = (guint8 *)state;

    const guint block = kl_shift(grid, kl_slide(move), places);
    kl_sort_like(&grid->blocks[block], places);
}

static ScMove move_of(const KlBlock *block, guint place, KlDirection direction, guint cells) {
    return kl_move((KlSlide){
        .first_like = block->first_like,
        .place = kl_is_unique(block) ? 0 : place,
        .direction = direction,
        .cells = cells,
    });
}

guint kl_successors(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states) {
    const KlGrid *grid = kl_grid(level);
    const guint8 *places = kl_places(state);
    const KlCells occupied = kl_occupied(grid, places);
    const guint farthest = kl_counts_steps(level) ? 1 : KL_MOST_CELLS;
    guint count = 0;

    for (guint block = 0; block < grid->n_blocks; block++) {
        for (KlDirection direction = 0; direction < KL_DIRECTIONS; direction++) {
            const guint room = kl_room(grid, places, occupied, block, direction);

            for (guint cells = 1; cells <= MIN(room, farthest); cells++) {
                ScWord *next = next_states + (gsize)count * level->state_words;
                memcpy(next, state, sc_level_state_size(level));
                moves[count] = move_of(&grid->blocks[block], places[block], direction, cells);
                kl_apply(level, moves[count], next);
                count++;
            }
        }
    }

    return count;
}

void kl_append_slide(const ScLevel *level, guint block, guint place, KlDirection direction, guint cells,
                     GArray *moves) {
    const KlGrid *grid = kl_grid(level);
    const guint cells_per_move = kl_counts_steps(level) ? 1 : cells;

    for (guint done = 0; done < cells; done += cells_per_move) {
        const guint from = place + (int)done * stride_of(grid, direction);
        const ScMove move = move_of(&grid->blocks[block], from, direction, cells_per_move);
        g_array_append_val(moves, move);
    }
}

ScShift kl_shift_of(const ScLevel *level, const ScWord *state, ScMove move) {
    const KlGrid *grid = kl_grid(level);
    guint8 places[KL_MOST_BLOCKS];
    memcpy(places, kl_places(state), grid->n_blocks);

    const guint block = kl_shift(grid, kl_slide(move), places);
    const guint8 from = kl_places(state)[block];
    return (ScShift){.piece = from, .piece_after = places[block], .from = from, .to = places[block]};
}
