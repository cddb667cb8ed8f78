#include "puzzles/rush-hour/formats/formats.h"

static const ScPieceKind kinds[] = {
    {N_("Car"), SC_SHAPE_PIECE, RH_CAR_LENGTH, 3},
    {N_("Truck"), SC_SHAPE_PIECE, RH_TRUCK_LENGTH, 1},
    {N_("Wall"), SC_SHAPE_WALL, 1, 1},
};

static ScPiece red_car(guint size, double progress) {
    const int last = (int)size - RH_CAR_LENGTH;
    return (ScPiece){
        SC_SHAPE_HERO, MIN((int)(progress * (last + 1)), last), (int)rh_red_row(size), RH_CAR_LENGTH, 1, "A"};
}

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
    return index < n_letters ? g_strndup(letters + index, 1) : rh_letter_name(index - n_letters + 'Z' - 'A' + 1);
}

static const char *next_name(const ScDraft *draft, GPtrArray *tried) {
    do
        g_ptr_array_add(tried, nth_name(tried->len));
    while (is_taken(draft, g_ptr_array_index(tried, tried->len - 1)));
    return g_ptr_array_index(tried, tried->len - 1);
}

/* New names run in reading order. */
static ScLevel *build(const ScDraft *draft, const ScConventions *conventions, GError **error) {
    const guint size = draft->size;
    const ScPiece *starts[RH_MAX_CELLS] = {NULL};
    const char *cells[RH_MAX_CELLS] = {NULL};
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < draft->n_pieces; i++)
        starts[draft->pieces[i].y * size + draft->pieces[i].x] = &draft->pieces[i];
    for (guint cell = 0; cell < size * size; cell++) {
        const ScPiece *piece = starts[cell];
        if (!piece)
            continue;
        const char *name = piece->kind == SC_SHAPE_WALL ? "x" : piece->name ? piece->name : next_name(draft, names);
        for (int i = 0; i < MAX(piece->width, piece->height); i++)
            cells[cell + i * (piece->height > 1 ? size : 1)] = name;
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
    .count_boards = rh_count_boards,
    .max_exhaustive_size = RH_MAX_EXHAUSTIVE_SIZE,
    .count_batches = rh_count_batches,
    .visit_batch = rh_visit_batch,
};
