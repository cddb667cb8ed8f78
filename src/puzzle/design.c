#include "puzzle/design.h"

#include "base/error.h"

const ScDesign *sc_design_of(const ScPuzzle *puzzle, guint size, GError **error) {
    g_return_val_if_fail(puzzle != NULL, NULL);

    const ScDesign *design = puzzle->design;
    if (!design) {
        sc_fail(error, SC_ERROR_USAGE, N_("levels of the puzzle “%s” cannot be edited or generated"), puzzle->name);
        return NULL;
    }
    if (size != 0 && (size < design->min_size || size > design->max_size)) {
        sc_fail(error, SC_ERROR_USAGE, N_("the size must be from %u to %u"), design->min_size, design->max_size);
        return NULL;
    }

    return design;
}

ScLevel *sc_draft_build(const ScDraft *draft, const ScPuzzle *puzzle, const char *name,
                        const ScConventions *conventions, GError **error) {
    g_return_val_if_fail(draft != NULL && puzzle != NULL && puzzle->design != NULL && conventions != NULL, NULL);

    ScLevel *level = puzzle->design->build(draft, conventions, error);
    if (level)
        level->name = g_strdup(name);
    return level;
}

ScPiece sc_piece_new(const ScPieceKind *kind, int x, int y, gboolean vertical) {
    return (ScPiece){
        .kind = kind->kind,
        .x = x,
        .y = y,
        .width = vertical ? 1 : kind->length,
        .height = vertical ? kind->length : 1,
    };
}

static void clear_tally(ScTally *tally) {
    g_free(tally->board);
}

ScCensus sc_census_new(void) {
    const ScCensus census = {
        .tallies = g_array_new(FALSE, TRUE, sizeof(ScTally)),
        .marks = g_array_new(FALSE, TRUE, sizeof(guint64)),
    };

    g_array_set_clear_func(census.tallies, (GDestroyNotify)clear_tally);
    return census;
}

void sc_census_clear(ScCensus *census) {
    g_clear_pointer(&census->tallies, g_array_unref);
    g_clear_pointer(&census->marks, g_array_unref);
}

ScTally *sc_census_tally(const ScCensus *census, guint moves) {
    if (moves >= census->tallies->len)
        g_array_set_size(census->tallies, moves + 1);

    return &g_array_index(census->tallies, ScTally, moves);
}

static gboolean is_better_example(const ScTally *tally, gint64 n_pieces, const char *board) {
    if (!tally->board)
        return TRUE;
    if (n_pieces != tally->n_pieces)
        return n_pieces < tally->n_pieces;

    return strcmp(board, tally->board) < 0;
}

void sc_tally_offer(ScTally *tally, gint64 n_pieces, const char *board) {
    g_return_if_fail(tally != NULL && board != NULL);

    if (!is_better_example(tally, n_pieces, board))
        return;

    g_free(tally->board);
    tally->board = g_strdup(board);
    tally->n_pieces = n_pieces;
}

char *sc_link_matrix(const ScLevel *level, GError **error) {
    g_return_val_if_fail(level != NULL, NULL);

    const ScDesign *design = sc_design_of(level->puzzle, 0, error);
    return design ? design->write_matrix(level, error) : NULL;
}
