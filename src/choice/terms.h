/* The terms of a model of choice: numbers that tell something about each move that is open. */
#pragma once

#include "route/values.h"

/* Those of any puzzle. The ones from SC_FIRST_PIECE_TERM on need a puzzle that has pieces. */
typedef enum {
    SC_TERM_CLOSER,
    SC_TERM_AWAY,
    SC_TERM_CLOSER_BY_DISTANCE,
    SC_TERM_AWAY_BY_DISTANCE,
    SC_TERM_CLOSER_BY_RUN,
    SC_TERM_WINS,
    SC_TERM_UNDOES,
    SC_TERM_RETURNS,
    SC_TERM_REPEATS,
    SC_TERM_FATAL, /* Only for a puzzle that can be lost. */
    SC_TERM_SAME_PIECE,
    SC_TERM_MADE_POSSIBLE,
    SC_TERM_OPENS,
    SC_TERM_LOG_PIECE_MOVES,
    SC_TERM_CLOSES,
    SC_TERM_LATELY_POSSIBLE,
    SC_TERM_RECENT_PIECE,
    SC_TERM_UNMOVED_PIECE,
    SC_TERM_PUTS_BACK,
    SC_TERM_PUTS_BACK_SOON,
    SC_TERM_NEW_PLACE,
    SC_TERM_OPENS_NEW_PLACE,
    SC_TERM_OPENS_CLOSER,
    SC_TERM_FOLLOWS_CLOSER,
    SC_TERM_LOG_OPENED,
    SC_N_GENERAL_TERMS,
} ScGeneralTerm;

#define SC_FIRST_PIECE_TERM SC_TERM_SAME_PIECE

enum { SC_MAX_USER_TERMS = 20, SC_MAX_CHOICE_TERMS = SC_N_GENERAL_TERMS + SC_MAX_OWN_TERMS + SC_MAX_USER_TERMS };

typedef enum { SC_SOURCE_GENERAL, SC_SOURCE_PUZZLE, SC_SOURCE_USER } ScTermSource;

typedef struct {
    ScTerm term; /* Its texts live for ever. */
    ScTermSource source;
    guint index;        /* Among the terms of its source. */
    const char *column; /* Of the user's table; else NULL. */
} ScChosenTerm;

/* A plain value, which borrows the user's table. */
typedef struct {
    const ScPuzzle *puzzle;
    const ScValues *values; /* Or NULL. */
    guint count;
    ScChosenTerm items[SC_MAX_CHOICE_TERMS];
} ScTerms;

/* `names` has commas between terms, columns of `values`, "general" for those of any puzzle, and "all" for those and the
 * puzzle's own. NULL stands for all, and every column of `values`, which may be NULL. */
gboolean sc_terms_choose(ScTerms *terms, const ScPuzzle *puzzle, const char *names, const ScValues *values,
                         GError **error);

/* Adds the one term of this name, unless it is there. */
gboolean sc_terms_add(ScTerms *terms, const char *name, GError **error);

/* Its place among the terms, or -1. */
int sc_terms_find(const ScTerms *terms, const char *name);
