/* What the editor, the generator and the exhaustive search know of a puzzle. Its moves can all be undone. */
#pragma once

#include "base/job.h"
#include "puzzle/draft.h"

/* Something that can be put on a board, along a row or a column. */
typedef struct {
    const char *name; /* To be translated. */
    ScShapeKind kind;
    int length;
    guint weight; /* How often the generator picks it. */
} ScPieceKind;

/* The boards of one solution length, in an exhaustive search. */
typedef struct {
    gint64 n_boards;
    gint64 n_pieces; /* Of the example. */
    char *board;     /* The example: one with the fewest pieces, and of those the first by its text. */
} ScTally;

/* What one thread has counted. */
typedef struct {
    GArray *tallies; /* ScTally, by solution length. */
    GArray *marks;   /* guint64: room for the search, which is all zero between two batches. */
} ScCensus;

ScCensus sc_census_new(void);
void sc_census_clear(ScCensus *census);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScCensus, sc_census_clear)

ScTally *sc_census_tally(const ScCensus *census, guint moves);

/* The example does not depend on the order of the offers. */
void sc_tally_offer(ScTally *tally, gint64 n_pieces, const char *board);

struct ScDesign {
    guint min_size;
    guint max_size;
    guint usual_size;
    const ScPieceKind *kinds;
    guint n_kinds;

    /* The hero, from 0 at its farthest place to 1 at the goal. */
    ScPiece (*hero)(guint size, double progress);
    /* Whether adding this piece plainly leaves no solution. */
    gboolean (*spoils)(const ScDraft *draft, const ScPiece *piece);
    /* The pieces do not overlap. The level has no name yet. */
    ScLevel *(*build)(const ScDraft *draft, const ScConventions *conventions, GError **error);
    /* The start as a link matrix, which the caller frees. Fails if that would read back as another level. */
    char *(*write_matrix)(const ScLevel *level, GError **error);

    /* The number of wall-free boards of a size, as decimal digits. The caller frees them. A valid board has no piece
     * that could never let the hero out. */
    char *(*count_boards)(guint size, gboolean only_valid, const ScJob *job, GError **error);
    /* The exhaustive search is cut into batches. Together they count each solvable board once. */
    guint max_exhaustive_size;
    guint (*count_batches)(guint size);
    void (*search_batch)(guint size, guint batch, const ScConventions *conventions, ScCensus *census);
};

/* The puzzle's design, or an error that says that it has none. A size of 0 is not checked. */
const ScDesign *sc_design_of(const ScPuzzle *puzzle, guint size, GError **error);

/* The design's `write_matrix`, or an error if the level's puzzle has none. */
char *sc_link_matrix(const ScLevel *level, GError **error);

/* Builds a level with a name. */
ScLevel *sc_draft_build(const ScDraft *draft, const ScPuzzle *puzzle, const char *name,
                        const ScConventions *conventions, GError **error);

ScPiece sc_piece_new(const ScPieceKind *kind, int x, int y, gboolean vertical);
