#include "puzzles/klotski/klotski.h"

#include "puzzles/klotski/tray.h"

static guint estimate(const ScLevel *level, const ScWord *state) {
    const KlGrid *grid = kl_grid(level);
    const int columns = (int)grid->columns;
    guint cells = 0;
    /* The blocks that have a goal come first. */
    for (guint block = 0; block < grid->n_blocks && grid->blocks[block].goal != KL_NOWHERE; block++) {
        const int place = kl_places(state)[block], goal = grid->blocks[block].goal;
        cells += ABS(place / columns - goal / columns) + ABS(place % columns - goal % columns);
    }
    return cells;
}

static gboolean is_final(const ScLevel *level, const ScWord *state) {
    return estimate(level, state) == 0;
}

static ScShape shape_at(const KlGrid *grid, ScShapeKind kind, const KlBlock *block, guint place) {
    const guint row = place / grid->columns;
    return (ScShape){kind, place % grid->columns, row, block->width, block->height};
}

/* A gesture's piece is a block's index and its place. Interchangeable blocks have no name that could be shown. */
static ScBoard describe(const ScLevel *level, const ScWord *state) {
    const KlGrid *grid = kl_grid(level);
    const gboolean has_hero = grid->n_blocks == 1 || grid->blocks[1].goal == KL_NOWHERE;
    ScBoard board = sc_board_new(grid->columns, grid->rows);
    for (guint cell = 0; cell < grid->columns * grid->rows; cell++)
        if (grid->walls >> cell & 1)
            sc_board_add(&board, shape_at(grid, SC_SHAPE_WALL, &(KlBlock){.width = 1, 1}, cell));
    for (guint i = 0; i < grid->n_blocks; i++) {
        const KlBlock *block = &grid->blocks[i];
        ScShape shape = shape_at(grid, has_hero && i == 0 ? SC_SHAPE_HERO : SC_SHAPE_PIECE, block, kl_places(state)[i]);
        shape.piece = i * KL_MOST_CELLS + kl_places(state)[i];
        shape.label = kl_is_unique(block) ? block->name : NULL;
        shape.tone = !has_hero && block->goal == kl_places(state)[i];
        sc_board_add(&board, shape);
    }
    if (has_hero)
        sc_board_add(&board, shape_at(grid, SC_SHAPE_TARGET, &grid->blocks[0], grid->blocks[0].goal));
    sc_board_explain(&board, has_hero ? SC_SHAPE_TARGET : SC_SHAPE_PIECE, !has_hero,
                     has_hero ? _("Goal") : _("In its place"));
    return board;
}

static ScReach reach(const ScLevel *level, const ScWord *state, guint piece) {
    const KlCells occupied = kl_occupied(kl_grid(level), kl_places(state));
    int room[KL_DIRECTIONS];
    for (KlDirection direction = 0; direction < KL_DIRECTIONS; direction++)
        room[direction] = (int)kl_room(kl_grid(level), kl_places(state), occupied, piece / KL_MOST_CELLS, direction);
    return (ScReach){room[KL_LEFT], room[KL_RIGHT], room[KL_UP], room[KL_DOWN]};
}

/* A slanted drag counts along its longer side. */
static void drag(const ScLevel *level, guint piece, int dx, int dy, GArray *moves) {
    const KlDirection direction = ABS(dx) >= ABS(dy) ? (dx < 0 ? KL_LEFT : KL_RIGHT) : dy < 0 ? KL_UP : KL_DOWN;
    kl_append_slide(level, piece / KL_MOST_CELLS, piece % KL_MOST_CELLS, direction, MAX(ABS(dx), ABS(dy)), moves);
}

static guint count_pieces(const ScLevel *level) {
    return kl_grid(level)->n_blocks;
}

static guint count_occupied_cells(const ScLevel *level) {
    return __builtin_popcountll(kl_occupied(kl_grid(level), kl_places(level->start)) & ~kl_grid(level)->walls);
}

static guint count_movable_pieces(const ScLevel *level, const ScWord *state) {
    const KlCells occupied = kl_occupied(kl_grid(level), kl_places(state));
    guint count = 0;
    for (guint block = 0; block < kl_grid(level)->n_blocks; block++) {
        KlDirection direction = 0;
        while (direction < KL_DIRECTIONS && !kl_room(kl_grid(level), kl_places(state), occupied, block, direction))
            direction++;
        count += direction < KL_DIRECTIONS;
    }
    return count;
}

static gboolean is_counterintuitive(const ScLevel *level, const ScWord *from, const ScWord *to) {
    return estimate(level, to) > estimate(level, from);
}

const ScPuzzle sc_klotski = {
    .name = "klotski",
    .title = N_("Klotski"),
    .built_in_levels = "level,board\n"
                       "little,BAAC/DAAE/F..G/HIJK\n"
                       "five,.54/321\n"
                       "eight,867/254/3.1\n"
                       "classic,BAAC/BAAC/DEEF/DGHF/I..J\n",
    .rules = N_("Slide the blocks until the red one fills its frame, or until every block is in its place."),
    .parse_level = kl_parse_level,
    .is_final = is_final,
    .successors = kl_successors,
    .apply = kl_apply,
    .format_state = kl_format_state,
    .parse_state = kl_parse_state,
    .label_state = kl_format_state,
    .format_move = kl_format_move,
    .parse_move = kl_parse_move,
    .find_move = kl_find_move,
    .describe = describe,
    .reach = reach,
    .drag = drag,
    .has_metric = TRUE,
    .format_level = kl_format_level,
    .resolve_move = kl_resolve_move,
    .part_keys = {"piece block tile", "direction dir", "distance cells"},
    .read_levels = kl_read_levels,
    .count_pieces = count_pieces,
    .count_occupied_cells = count_occupied_cells,
    .count_movable_pieces = count_movable_pieces,
    .is_counterintuitive = is_counterintuitive,
    .estimate = estimate,
};
