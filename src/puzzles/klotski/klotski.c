#include "puzzles/klotski/klotski.h"

#include "puzzles/klotski/tray.h"

/* How far the blocks stand from their goals, along rows and columns. */
static guint estimate(const ScLevel *level, const ScWord *state) {
    const KlGrid *grid = kl_grid(level);
    const int columns = (int)grid->columns;
    guint cells = 0;

    /* The blocks that have a goal come first. */
    for (guint block = 0; block < grid->n_blocks && grid->blocks[block].goal != KL_NOWHERE; block++) {
        const int place = kl_places(state)[block];
        const int goal = grid->blocks[block].goal;
        cells += ABS(place / columns - goal / columns) + ABS(place % columns - goal % columns);
    }
    return cells;
}

static gboolean is_final(const ScLevel *level, const ScWord *state) {
    return estimate(level, state) == 0;
}

static ScShape shape_at(const KlGrid *grid, ScShapeKind kind, const KlBlock *block, guint place) {
    const guint row = place / grid->columns;
    const guint column = place % grid->columns;

    return (ScShape){.kind = kind, .x = column, .y = row, .width = block->width, .height = block->height};
}

/* A gesture's piece is a block's index and its place. Interchangeable blocks have no name that could be shown. */
static ScBoard describe(const ScLevel *level, const ScWord *state) {
    static const KlBlock one_cell = {.width = 1, .height = 1};
    enum { IN_PLACE_TONE = 1 };

    const KlGrid *grid = kl_grid(level);
    ScBoard board = sc_board_new(grid->columns, grid->rows);
    for (guint cell = 0; cell < grid->columns * grid->rows; cell++)
        if (kl_has_cell(grid->walls, cell))
            sc_board_add(&board, shape_at(grid, SC_SHAPE_WALL, &one_cell, cell));

    /* A block is the hero if no other has a goal. */
    const gboolean has_hero = grid->n_blocks == 1 || grid->blocks[1].goal == KL_NOWHERE;
    for (guint i = 0; i < grid->n_blocks; i++) {
        const KlBlock *block = &grid->blocks[i];
        const guint place = kl_places(state)[i];

        ScShape shape = shape_at(grid, has_hero && i == 0 ? SC_SHAPE_HERO : SC_SHAPE_PIECE, block, place);
        shape.piece = i * KL_MOST_CELLS + place;
        if (kl_is_unique(block))
            shape.label = block->name;
        if (!has_hero && place == block->goal)
            shape.tone = IN_PLACE_TONE;
        sc_board_add(&board, shape);
    }

    if (has_hero) {
        sc_board_add(&board, shape_at(grid, SC_SHAPE_TARGET, &grid->blocks[0], grid->blocks[0].goal));
        sc_board_explain(&board, SC_SHAPE_TARGET, 0, _("Goal"));
    } else {
        sc_board_explain(&board, SC_SHAPE_PIECE, IN_PLACE_TONE, _("In its place"));
    }

    return board;
}

static ScReach reach(const ScLevel *level, const ScWord *state, guint piece) {
    const KlCells occupied = kl_occupied(kl_grid(level), kl_places(state));
    int room[KL_DIRECTIONS];
    for (KlDirection direction = 0; direction < KL_DIRECTIONS; direction++)
        room[direction] = (int)kl_room(kl_grid(level), kl_places(state), occupied, piece / KL_MOST_CELLS, direction);

    return (ScReach){.left = room[KL_LEFT], .right = room[KL_RIGHT], .up = room[KL_UP], .down = room[KL_DOWN]};
}

static KlDirection main_direction(int dx, int dy) {
    if (ABS(dx) >= ABS(dy))
        return dx < 0 ? KL_LEFT : KL_RIGHT;

    return dy < 0 ? KL_UP : KL_DOWN;
}

/* A slanted drag counts along its longer side. */
static void drag(const ScLevel *level, guint piece, int dx, int dy, GArray *moves) {
    const KlDirection direction = main_direction(dx, dy);
    kl_append_slide(level, piece / KL_MOST_CELLS, piece % KL_MOST_CELLS, direction, MAX(ABS(dx), ABS(dy)), moves);
}

static guint count_pieces(const ScLevel *level) {
    return kl_grid(level)->n_blocks;
}

static guint count_occupied_cells(const ScLevel *level) {
    return __builtin_popcountll(kl_occupied(kl_grid(level), kl_places(level->start)) & ~kl_grid(level)->walls);
}

static gboolean can_move(const KlGrid *grid, const guint8 *places, KlCells occupied, guint block) {
    for (KlDirection direction = 0; direction < KL_DIRECTIONS; direction++)
        if (kl_room(grid, places, occupied, block, direction) > 0)
            return TRUE;

    return FALSE;
}

static guint count_movable_pieces(const ScLevel *level, const ScWord *state) {
    const KlGrid *grid = kl_grid(level);
    const KlCells occupied = kl_occupied(grid, kl_places(state));

    guint count = 0;
    for (guint block = 0; block < grid->n_blocks; block++)
        if (can_move(grid, kl_places(state), occupied, block))
            count++;

    return count;
}

static gboolean is_counterintuitive(const ScLevel *level, const ScWord *from, const ScWord *to) {
    return estimate(level, to) > estimate(level, from);
}

static const ScSetting settings[] = {SC_SLIDING_METRIC, {NULL}};
static const ScSetting reading_settings[] = {SC_SLIDING_RED, {NULL}};

const ScPuzzle sc_klotski = {
    .name = "klotski",
    .title = N_("Klotski"),
    .built_in_levels = "level,board\n"
                       "little,BAAC/DAAE/F..G/HIJK\n"
                       "five,.54/321\n"
                       "eight,867/254/3.1\n"
                       "classic,BAAC/BAAC/DEEF/DGHF/I..J\n",
    .instructions = N_("Slide the blocks until the red one fills its frame, or until every block is in its place."),
    .settings = settings,
    .rules =
        {
            .is_final = is_final,
            .successors = kl_successors,
            .apply = kl_apply,
        },
    .notation =
        {
            .parse_level = kl_parse_level,
            .format_level = kl_format_level,
            .format_state = kl_format_state,
            .parse_state = kl_parse_state,
            .label_state = kl_format_state,
            .format_move = kl_format_move,
            .parse_move = kl_parse_move,
            .find_move = kl_find_move,
            .resolve_move = kl_resolve_move,
        },
    .board =
        {
            .describe = describe,
            .reach = reach,
            .drag = drag,
        },
    .facts =
        {
            .estimate = estimate,
            .is_counterintuitive = is_counterintuitive,
            .count_pieces = count_pieces,
            .count_occupied_cells = count_occupied_cells,
            .count_movable_pieces = count_movable_pieces,
        },
    .state_facts =
        {
            .count = kl_count_facts,
            .read = kl_read_facts,
            .say = kl_say_fact,
            .stress = kl_stress_fact,
        },
    .move_facts.shift = kl_shift_of,
    .formats =
        {
            .settings = reading_settings,
            .part_keys = {"piece block tile", "direction dir", "distance cells"},
            .read_levels = kl_read_levels,
        },
};
