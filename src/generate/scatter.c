#include "generate/scatter.h"

enum { TRIES_PER_CELL = 2 };

static const ScPieceKind *draw_kind(const ScDesign *design, ScShapeKind shape, ScRandom *random) {
    const ScPieceKind *drawn = NULL;
    guint total = 0;
    for (const ScPieceKind *kind = design->kinds; kind < design->kinds + design->n_kinds; kind++)
        if (kind->kind == shape && sc_random_below(random, total += kind->weight) < kind->weight)
            drawn = kind;
    return drawn;
}

static ScPiece draw_piece(const ScDesign *design, const ScDraft *draft, ScShapeKind shape, ScRandom *random) {
    const ScPieceKind *kind = draw_kind(design, shape, random);
    ScPiece piece = sc_piece_new(kind, 0, 0, sc_random_below(random, 2) == 1);
    piece.x = (int)sc_random_below(random, draft->size - piece.width + 1);
    piece.y = (int)sc_random_below(random, draft->size - piece.height + 1);
    return piece;
}

static gboolean add(const ScDesign *design, ScDraft *draft, ScShapeKind shape, ScRandom *random) {
    for (guint tries = TRIES_PER_CELL * draft->size * draft->size; tries > 0; tries--) {
        const ScPiece piece = draw_piece(design, draft, shape, random);
        if (sc_draft_fits(draft, &piece) && !design->spoils(draft, &piece)) {
            sc_draft_add(draft, piece);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean force(const ScDesign *design, ScDraft *draft, ScRandom *random) {
    const ScPiece piece = draw_piece(design, draft, SC_SHAPE_PIECE, random);
    for (int other = 0; (other = sc_draft_obstacle(draft, &piece)) >= 0; sc_draft_remove(draft, other))
        if (draft->pieces[other].kind != SC_SHAPE_PIECE)
            return FALSE;
    sc_draft_add(draft, piece);
    return !design->spoils(draft, &piece);
}

static guint count_covered(const ScDraft *draft) {
    guint cells = 0;
    for (guint i = 0; i < draft->n_pieces; i++)
        cells += draft->pieces[i].width * draft->pieces[i].height;
    return cells;
}

ScDraft sc_draft_scatter(const ScDesign *design, guint size, guint walls, double progress, double cover,
                         ScRandom *random) {
    ScDraft draft = {size, 1, {design->hero(size, progress)}};
    while (draft.n_pieces <= walls)
        add(design, &draft, SC_SHAPE_WALL, random);
    for (gboolean room = TRUE; room && count_covered(&draft) < cover * size * size;)
        room = add(design, &draft, SC_SHAPE_PIECE, random);
    return draft;
}

gboolean sc_draft_mutate(const ScDesign *design, ScDraft *draft, const ScChangeOdds *odds, ScRandom *random) {
    const guint unforced = odds->add + odds->remove + odds->replace;
    const guint drawn = sc_random_below(random, unforced + odds->force);
    if (drawn < odds->add || draft->n_pieces == 1)
        return add(design, draft, SC_SHAPE_PIECE, random);
    if (drawn >= unforced) {
        if (!force(design, draft, random))
            return FALSE;
        if (sc_random_below(random, 2))
            add(design, draft, SC_SHAPE_PIECE, random);
        return TRUE;
    }
    const guint index = 1 + sc_random_below(random, draft->n_pieces - 1);
    const ScShapeKind shape = draft->pieces[index].kind;
    sc_draft_remove(draft, index);
    return (drawn < odds->add + odds->remove && shape != SC_SHAPE_WALL) || add(design, draft, shape, random);
}
