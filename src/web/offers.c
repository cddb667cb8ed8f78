#include "web/offers.h"

#include "web/boards.h"

/* A puzzle does not list the keys that steer, so all up to the end of Cyrillic are tried. */
#define LAST_KEY 0x4ff

static void try_key(ScOffers *offers, const char *key) {
    if (offers->level->puzzle->board.steer(offers->level, offers->level->start, key, offers->moves))
        g_ptr_array_add(offers->keys, g_strdup(key));
    g_array_set_size(offers->moves, 0);
}

ScOffers sc_offers_new(const ScLevel *level, gboolean is_for_play) {
    static const char *const arrows[] = {"left", "up", "right", "down"};

    ScOffers offers = {
        .level = level,
        .is_for_play = is_for_play,
        .keys = g_ptr_array_new_with_free_func(g_free),
        .offers = g_array_new(FALSE, FALSE, sizeof(ScOffer)),
        .moves = g_array_new(FALSE, FALSE, sizeof(ScMove)),
        .successors = sc_successors_new(level),
    };
    if (!level->puzzle->board.steer)
        return offers;

    for (guint i = 0; i < G_N_ELEMENTS(arrows); i++)
        try_key(&offers, arrows[i]);
    for (gunichar character = ' '; character <= LAST_KEY; character++) {
        g_autofree char *key = g_ucs4_to_utf8(&character, 1, NULL, NULL, NULL);
        try_key(&offers, key);
    }
    return offers;
}

void sc_offers_clear(ScOffers *offers) {
    g_ptr_array_unref(offers->keys);
    g_array_unref(offers->offers);
    g_array_unref(offers->moves);
    sc_successors_clear(&offers->successors);
}

static ScOffer *offer_at(const ScOffers *offers, guint place) {
    g_assert(offers->offers->data != NULL);

    return &g_array_index(offers->offers, ScOffer, place);
}

static void add_offer(ScOffers *offers, const ScWord *state, ScMove move) {
    ScOffer offer = {.move = move, .slot = SC_NO_SLOT};
    memcpy(offer.to.words, state, sc_level_state_size(offers->level));
    offers->level->puzzle->rules.apply(offers->level, move, offer.to.words);

    g_array_append_val(offers->offers, offer);
}

/* Takes the ScMoves of the gesture that was just tried. NULL unless they are a single one. */
static ScOffer *take_gesture(ScOffers *offers, const ScWord *state) {
    const gboolean is_one_move = offers->moves->len == 1;
    const ScMove move = is_one_move ? g_array_index(offers->moves, ScMove, 0) : 0;
    g_array_set_size(offers->moves, 0);
    if (!is_one_move)
        return NULL;

    guint place = 0;
    while (place < offers->offers->len && offer_at(offers, place)->move != move)
        place++;
    if (place == offers->offers->len)
        add_offer(offers, state, move);

    return offer_at(offers, place);
}

static void try_drags(ScOffers *offers, const ScWord *state, const ScShape *piece, int slot, gboolean is_vertical) {
    const ScLevel *level = offers->level;
    const ScReach reach = level->puzzle->board.reach(level, state, piece->piece);
    const int least = is_vertical ? -reach.up : -reach.left;
    const int most = is_vertical ? reach.down : reach.right;

    for (int cells = least; cells <= most; cells++) {
        if (cells != 0)
            level->puzzle->board.drag(level, piece->piece, is_vertical ? 0 : cells, is_vertical ? cells : 0,
                                      offers->moves);

        ScOffer *offer = take_gesture(offers, state);
        if (!offer)
            continue;

        if (offer->slot == SC_NO_SLOT)
            offer->low = cells;
        offer->slot = slot;
        offer->is_drag = TRUE;
        offer->is_vertical = is_vertical;
        offer->high = cells;
    }
}

static void try_presses(ScOffers *offers, const ScWord *state, const ScShape *field, int slot) {
    const ScPuzzleBoard *board = &offers->level->puzzle->board;
    const char *keys = board->keys ? board->keys : "";

    /* The zero that ends the keys is the tap. */
    for (gsize i = 0; i <= strlen(keys); i++) {
        board->press(offers->level, state, field->piece, keys[i], offers->moves);

        ScOffer *offer = take_gesture(offers, state);
        if (offer && offer->slot == SC_NO_SLOT) {
            offer->slot = slot;
            offer->typed = keys[i];
        }
    }
}

static void try_gestures(ScOffers *offers, const ScWord *state) {
    const ScLevel *level = offers->level;
    g_auto(ScBoard) board = sc_web_board(level, state, offers->is_for_play);

    for (int slot = 0; slot < (int)board.shapes->len; slot++) {
        const ScShape *shape = &g_array_index(board.shapes, ScShape, slot);
        if (sc_shape_is_piece(shape) && level->puzzle->board.drag) {
            try_drags(offers, state, shape, slot, FALSE);
            try_drags(offers, state, shape, slot, TRUE);
        } else if (shape->kind == SC_SHAPE_FIELD && level->puzzle->board.press) {
            try_presses(offers, state, shape, slot);
        }
    }

    for (guint i = 0; i < offers->keys->len; i++) {
        level->puzzle->board.steer(level, state, offers->keys->pdata[i], offers->moves);

        ScOffer *offer = take_gesture(offers, state);
        if (offer)
            offer->key = offers->keys->pdata[i];
    }
}

static void add_successors(ScOffers *offers, const ScWord *state) {
    sc_successors_of(&offers->successors, state);
    for (guint i = 0; i < offers->successors.count; i++)
        add_offer(offers, state, offers->successors.moves[i]);
}

static void add_answers(ScOffers *offers, const ScWord *state) {
    offers->level->puzzle->rules.list_answers(offers->level, offers->moves);
    for (guint i = 0; i < offers->moves->len; i++)
        add_offer(offers, state, g_array_index(offers->moves, ScMove, i));
    g_array_set_size(offers->moves, 0);
}

void sc_offers_find(ScOffers *offers, const ScWord *state) {
    g_return_if_fail(offers != NULL && state != NULL);

    const ScLevel *level = offers->level;
    const gboolean stops_at_finals = offers->is_for_play || !level->conventions.through_finals;
    g_array_set_size(offers->offers, 0);
    if (stops_at_finals && level->puzzle->rules.is_final(level, state))
        return;

    if (!offers->is_for_play)
        add_successors(offers, state);
    try_gestures(offers, state);

    /* As in the window, a board that takes no gesture gets other controls. */
    if (offers->is_for_play && offers->offers->len == 0 && level->puzzle->rules.list_answers)
        add_answers(offers, state);
    else if (offers->is_for_play && offers->offers->len == 0)
        add_successors(offers, state);
}

gboolean sc_offer_is_answer(const ScLevel *level, const ScOffer *offer) {
    return level->puzzle->rules.is_answer && level->puzzle->rules.is_answer(level, offer->move);
}
