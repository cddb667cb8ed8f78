#include "puzzles/rush-hour/formats/formats.h"

static const ScPieceKind kinds[] = {
    {.name = N_("Car"), .kind = SC_SHAPE_PIECE, .length = RH_CAR_LENGTH, .weight = 3},
    {.name = N_("Truck"), .kind = SC_SHAPE_PIECE, .length = RH_TRUCK_LENGTH, .weight = 1},
    {.name = N_("Wall"), .kind = SC_SHAPE_WALL, .length = 1, .weight = 1},
};

static ScPiece red_car(guint size, double progress) {
    const int last_position = (int)size - RH_CAR_LENGTH;

    return (ScPiece){
        .kind = SC_SHAPE_HERO,
        .x = MIN((int)(progress * (last_position + 1)), last_position),
        .y = (int)rh_red_row(size),
        .width = RH_CAR_LENGTH,
        .height = 1,
        .name = "A",
    };
}

/* A wall or a horizontal piece ahead of the red car can never leave its row. */
static gboolean spoils(const ScDraft *draft, const ScPiece *piece) {
    const ScPiece *red = &draft->pieces[SC_DRAFT_HERO];
    return piece->height == 1 && piece->y == red->y && piece->x > red->x;
}

static gboolean is_taken(const ScDraft *draft, const char *name) {
    for (guint i = 0; i < draft->n_pieces; i++)
        if (g_strcmp0(draft->pieces[i].name, name) == 0)
            return TRUE;
    return FALSE;
}

/* A is left to the red car, and o and x mean something else. Single letters keep a board free of spaces. */
static char *nth_name(guint index) {
    static const char letters[] = "BCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz";
    const guint n_letters = sizeof letters - 1;
    if (index < n_letters)
        return g_strndup(letters + index, 1);

    /* The names go on with AA. */
    return rh_letter_name(RH_N_LETTERS + index - n_letters);
}

/* The piece's own name, or else the next that the draft does not use. `tried` owns all that were made so far. */
static const char *name_for(const ScPiece *piece, const ScDraft *draft, GPtrArray *tried) {
    if (piece->kind == SC_SHAPE_WALL)
        return "x";
    if (piece->name)
        return piece->name;

    for (;;) {
        char *name = nth_name(tried->len);
        g_ptr_array_add(tried, name);
        if (!is_taken(draft, name))
            return name;
    }
}

/* New names run in reading order. */
static ScLevel *build(const ScDraft *draft, const ScConventions *conventions, GError **error) {
    const guint size = draft->size;
    const ScPiece *starts[RH_MAX_CELLS] = {NULL};
    for (guint i = 0; i < draft->n_pieces; i++)
        starts[draft->pieces[i].y * size + draft->pieces[i].x] = &draft->pieces[i];

    const char *cells[RH_MAX_CELLS] = {NULL};
    g_autoptr(GPtrArray) new_names = g_ptr_array_new_with_free_func(g_free);
    for (guint cell = 0; cell < size * size; cell++) {
        const ScPiece *piece = starts[cell];
        if (!piece)
            continue;

        const char *name = name_for(piece, draft, new_names);
        const guint stride = piece->height > 1 ? size : 1;
        for (int i = 0; i < MAX(piece->width, piece->height); i++)
            cells[cell + i * stride] = name;
    }

    return rh_lot_new(cells, size, draft->pieces[SC_DRAFT_HERO].name, conventions, error);
}

const ScDesign rh_design = {
    .min_size = RH_MIN_SIZE,
    .max_size = RH_MAX_SIZE,
    .usual_size = 6,
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .hero = red_car,
    .spoils = spoils,
    .build = build,
    .write_matrix = rh_write_link_matrix,
    .count_boards = rh_count_boards,
    .max_exhaustive_size = RH_MAX_EXHAUSTIVE_SIZE,
    .count_batches = rh_count_batches,
    .search_batch = rh_search_batch,
};
