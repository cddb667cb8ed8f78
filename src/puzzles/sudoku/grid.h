/* Sudoku's grid and level: what the files of this folder and its models share. */
#pragma once

#include "base/error.h"
#include "puzzle/reading.h"

enum { SU_SIDE = 9, SU_BOX = 3, SU_SQUARES = 81, SU_UNITS = 27, SU_WORDS = 6 };

/* Row by row; 0 is an empty square. */
typedef struct {
    guint8 digits[SU_SQUARES];
} SuGrid;

/* The units are the rows, then the columns, then the boxes. */
typedef enum { SU_ROW, SU_COLUMN, SU_IN_BOX, SU_UNIT_KINDS } SuUnitKind;

static inline guint su_unit_of(guint square, SuUnitKind kind) {
    const guint row = square / SU_SIDE;
    const guint column = square % SU_SIDE;
    if (kind == SU_ROW)
        return row;
    if (kind == SU_COLUMN)
        return SU_SIDE + column;

    return 2 * SU_SIDE + row / SU_BOX * SU_BOX + column / SU_BOX;
}

/* A move writes a digit into a square, or with digit 0 erases it. */
static inline ScMove su_move(guint square, guint digit) {
    return square << 4 | digit;
}

static inline guint su_move_square(ScMove move) {
    return move >> 4;
}

static inline guint su_move_digit(ScMove move) {
    return move & 15;
}

/* solver.c */

/* A bit for each digit, with bit 1 for the digit 1. */
typedef guint16 SuDigits;

/* What can be seen of each empty square without trying anything. */
typedef struct {
    SuDigits candidates[SU_SQUARES]; /* Digits that its units lack. */
    SuDigits hidden[SU_SQUARES];     /* Those of them that fit nowhere else in one of its units. */
    gboolean broken;                 /* A unit has a digit twice, or no place for one. */
} SuOutlook;

SuOutlook su_outlook(const SuGrid *grid);

static inline SuDigits su_naked_single(const SuOutlook *outlook, guint square) {
    return __builtin_popcount(outlook->candidates[square]) == 1 ? outlook->candidates[square] : 0;
}

static inline SuDigits su_singles(const SuOutlook *outlook, guint square) {
    return su_naked_single(outlook, square) | outlook->hidden[square];
}

/* The empty square with the fewest candidates, or SU_SQUARES if the grid is full. */
guint su_tightest_square(const SuGrid *grid, const SuOutlook *outlook);
guint su_count_empty(const SuGrid *grid);

/* Counts the ways to complete a grid, up to `most`, and gives the first. */
guint su_solve(const SuGrid *grid, guint most, SuGrid *solution);

/* rules.c */

/* The three of Grimbergen and Nakamura, and two that also give the digit. */
typedef enum { SU_RULE_AROUND, SU_RULE_BOX, SU_RULE_LINE, SU_RULE_NAKED, SU_RULE_HIDDEN, SU_N_RULES } SuRuleKind;

#define SU_PAPER_RULES SU_RULE_NAKED
enum { SU_HIGHEST_THRESHOLD = 27, SU_NEVER = G_MAXUINT8 };

/* What rule 1 makes of the empty squares of a box, row and column: their number, the sum of the three counts, or the
 * smallest count. */
typedef enum { SU_READING_DISTINCT, SU_READING_SUM, SU_READING_ANY, SU_N_READINGS } SuReading;

extern const char *const su_reading_names[];

/* The digits that a rule proposes in its squares. But for the first kind, it passes over a square that has none. */
typedef enum { SU_DIGITS_FITTING, SU_DIGITS_NAKED, SU_DIGITS_HIDDEN, SU_DIGITS_SINGLE, SU_N_DIGIT_KINDS } SuDigitKind;

extern const char *const su_digit_kind_names[];

typedef struct {
    SuRuleKind kind;
    guint threshold;
    SuDigitKind digits;
} SuRule;

/* The first rule that proposes any square is the only one that counts. */
typedef struct {
    guint count;
    SuRule rules[SU_N_RULES];
} SuHierarchy;

/* For each rule and square, the lowest threshold at which the rule proposes it; or SU_NEVER. */
typedef struct {
    guint8 of[SU_N_RULES][SU_SQUARES];
    SuDigits digits[SU_N_DIGIT_KINDS][SU_SQUARES];
} SuScores;

gboolean su_hierarchy_parse(const char *text, SuHierarchy *hierarchy, GError **error);
char *su_hierarchy_text(const SuHierarchy *hierarchy);

/* Below the lowest threshold a rule proposes no square of any grid, and at the highest all. */
guint su_lowest_threshold(SuRuleKind kind, SuReading reading);
guint su_highest_threshold(SuRuleKind kind, SuReading reading);

SuScores su_scores(const SuGrid *grid, SuReading reading);

static inline gboolean su_rule_proposes(SuRule rule, const SuScores *scores, guint square) {
    const gboolean has_digit = rule.digits == SU_DIGITS_FITTING || scores->digits[rule.digits][square] != 0;
    return has_digit && scores->of[rule.kind][square] <= rule.threshold;
}

/* Marks the squares that the hierarchy proposes, and counts them. */
guint su_propose(const SuHierarchy *hierarchy, const SuScores *scores, guint8 proposed[SU_SQUARES]);

/* Gives the digits that it proposes in each square, and counts those pairs. */
guint su_propose_pairs(const SuHierarchy *hierarchy, const SuScores *scores, SuDigits proposed[SU_SQUARES]);

/* sudoku.c */

enum { SU_SEVERAL = 2 };

typedef struct {
    ScLevel level;
    SuGrid givens;
    SuGrid solution;   /* The first that was found. */
    guint n_solutions; /* 0, 1 or SU_SEVERAL */
    SuHierarchy hierarchy;
    SuReading reading;
    char *rule_titles[SU_N_RULES];
} SuLevel;

static inline const SuLevel *su_level(const ScLevel *level) {
    return (const SuLevel *)level;
}

ScLevel *su_level_new(const SuGrid *givens, const ScLevelReading *reading, GError **error);
SuGrid su_unpack(const ScWord *state);
void su_pack(const SuGrid *grid, ScWord *state);

/* Whether a digit is that of no solution. With several solutions, the rest of the grid decides. */
gboolean su_is_wrong(const SuLevel *level, const SuGrid *before, guint square, guint digit);

/* notation.c */

/* The digit of one written square, 0 if it is empty, and -1 if the character is no square. */
int su_parse_square(char character);
gboolean su_parse_grid(const char *text, SuGrid *grid, GError **error);
ScLevel *su_parse_level(const char *text, const ScLevelReading *reading, GError **error);
void su_format_state(const ScLevel *level, const ScWord *state, GString *out);
gboolean su_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error);
void su_label_state(const ScLevel *level, const ScWord *state, GString *out);
void su_format_move(const ScLevel *level, ScMove move, GString *out);
gboolean su_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error);
gboolean su_find_move(const ScLevel *level, const ScWord *from, const ScWord *to, GArray *moves, GError **error);

/* Appends the move, unless the square holds that digit already. */
void su_append_entry(const ScWord *state, guint square, guint digit, GArray *moves);

/* board.c */

ScBoard su_describe(const ScLevel *level, const ScWord *state);
void su_press(const ScLevel *level, const ScWord *state, guint piece, char key, GArray *moves);
ScShape su_locate_move(const ScLevel *level, ScMove move);

/* files.c */

gboolean su_has_sections(const char *text);
gboolean su_read_levels(ScLevelReading *reading, GError **error);

/* built-in.c */

extern const char su_built_in_levels[];

/* traits.c: what makes a grid hard. */

extern const ScTrait su_traits[];
void su_put_traits(const ScLevel *level, ScTable *table);

/* state-facts.c */

guint su_count_facts(const ScLevel *level);
void su_read_facts(const ScLevel *level, const ScWord *state, guint8 *values);
void su_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out);
void su_stress_fact(const ScLevel *level, ScFactRange range, ScBoard *board);
