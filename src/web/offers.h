/* The moves that a page offers in a state, each with the gestures that make it. They are found by trying every gesture
 * on the puzzle's own board, so a page needs no rule. */
#pragma once

#include "play/game.h"

enum { SC_NO_SLOT = -1 };

typedef struct {
    ScMove move;
    ScState to;

    int slot; /* The place, among the board's shapes, of the piece to drag or the field to press. */
    gboolean is_drag;
    gboolean is_vertical; /* Of a drag. */
    int low, high;        /* The cells that a drag may go. Negative is left or up. */
    char typed;           /* At the field; 0 for a tap. */
    const char *key;      /* That steers; borrowed, or NULL. */
} ScOffer;

/* Room that serves one state after another. */
typedef struct {
    const ScLevel *level;
    gboolean is_for_play; /* Then a move that only a hint would offer is left out, and answers are offered. */
    GPtrArray *keys;      /* The names of those that steer. */
    GArray *offers;       /* ScOffer */
    GArray *moves;
    ScSuccessors successors;
} ScOffers;

ScOffers sc_offers_new(const ScLevel *level, gboolean is_for_play);
void sc_offers_clear(ScOffers *offers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScOffers, sc_offers_clear)

/* Fills `offers->offers`. For a figure they begin with the state's successors, in their order. */
void sc_offers_find(ScOffers *offers, const ScWord *state);

/* Whether a move settles the attempt, rightly or wrongly. */
gboolean sc_offer_is_answer(const ScLevel *level, const ScOffer *offer);
