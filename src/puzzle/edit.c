#include "puzzle/edit.h"

#include "base/error.h"

static ScLevel *rebuild(const ScLevel *level, const ScDraft *draft, GError **error) {
    return sc_draft_build(draft, level->puzzle, level->name, &level->conventions, error);
}

static gboolean check_room(const ScDraft *draft, const ScPiece *piece, GError **error) {
    return sc_draft_fits(draft, piece) || sc_fail(error, SC_ERROR_INPUT, _("there is no room for the piece there"));
}

static ScPiece *piece_at(ScDraft *draft, int x, int y, GError **error) {
    const int index = sc_draft_obstacle(draft, &(ScPiece){.x = x, y, 1, 1});
    if (index < 0)
        sc_fail(error, SC_ERROR_INPUT, _("there is no piece on this cell"));
    return index < 0 ? NULL : &draft->pieces[index];
}

/* Slides a piece that begins at some cell backwards, for as long as it covers that cell, until it fits. */
static gboolean settle(const ScDraft *draft, ScPiece *piece, GError **error) {
    for (int left = MAX(piece->width, piece->height) - 1; left > 0 && !sc_draft_fits(draft, piece); left--) {
        piece->x -= piece->width > 1;
        piece->y -= piece->height > 1;
    }
    return check_room(draft, piece, error);
}

ScLevel *sc_edit_blank(const ScPuzzle *puzzle, guint size, const char *name, const ScConventions *conventions,
                       GError **error) {
    const ScDesign *design = sc_design_of(puzzle, size, error);
    return design ? sc_draft_build(&(ScDraft){size, 1, {design->hero(size, 0)}}, puzzle, name, conventions, error)
                  : NULL;
}

ScLevel *sc_edit_place(const ScLevel *level, const ScPieceKind *kind, int x, int y, gboolean vertical, GError **error) {
    ScDraft draft = sc_draft_of(level, level->start);
    ScPiece piece = sc_piece_new(kind, x, y, vertical);
    if (!settle(&draft, &piece, error))
        return NULL;
    sc_draft_add(&draft, piece);
    return rebuild(level, &draft, error);
}

ScLevel *sc_edit_move(const ScLevel *level, int x, int y, int dx, int dy, GError **error) {
    ScDraft draft = sc_draft_of(level, level->start);
    ScPiece *piece = piece_at(&draft, x, y, error);
    if (!piece)
        return NULL;
    piece->x += dx;
    piece->y += dy;
    return check_room(&draft, piece, error) ? rebuild(level, &draft, error) : NULL;
}

ScLevel *sc_edit_turn(const ScLevel *level, int x, int y, GError **error) {
    ScDraft draft = sc_draft_of(level, level->start);
    ScPiece *piece = piece_at(&draft, x, y, error);
    if (!piece)
        return NULL;
    *piece = (ScPiece){piece->kind, x, y, piece->height, piece->width, piece->name};
    return settle(&draft, piece, error) ? rebuild(level, &draft, error) : NULL;
}

ScLevel *sc_edit_remove(const ScLevel *level, int x, int y, GError **error) {
    ScDraft draft = sc_draft_of(level, level->start);
    const ScPiece *piece = piece_at(&draft, x, y, error);
    if (!piece)
        return NULL;
    if (piece->kind == SC_SHAPE_HERO) {
        sc_fail(error, SC_ERROR_INPUT, _("the level needs the piece that must get out"));
        return NULL;
    }
    sc_draft_remove(&draft, piece - draft.pieces);
    return rebuild(level, &draft, error);
}

ScLevel *sc_edit_resize(const ScLevel *level, guint size, GError **error) {
    const ScDraft old = sc_draft_of(level, level->start);
    ScDraft draft = {size};
    ScPiece hero = old.pieces[SC_DRAFT_HERO];
    hero.x = MIN(hero.x, (int)size - hero.width);
    hero.y = MIN(hero.y, (int)size - hero.height);
    if (!sc_design_of(level->puzzle, size, error) || !check_room(&draft, &hero, error))
        return NULL;
    sc_draft_add(&draft, hero);
    for (guint i = SC_DRAFT_HERO + 1; i < old.n_pieces; i++)
        if (sc_draft_fits(&draft, &old.pieces[i]))
            sc_draft_add(&draft, old.pieces[i]);
    return rebuild(level, &draft, error);
}

ScLevel *sc_edit_start_from(const ScLevel *level, const ScWord *state, GError **error) {
    const ScDraft draft = sc_draft_of(level, state);
    return rebuild(level, &draft, error);
}
