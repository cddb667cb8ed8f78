#include "puzzles/sudoku/grid.h"

enum { ALL_DIGITS = 0x3fe };

static gboolean find_placed(const SuGrid *grid, SuDigits placed[SU_UNITS]) {
    gboolean twice = FALSE;
    for (guint square = 0; square < SU_SQUARES; square++)
        for (SuUnitKind kind = 0; grid->digits[square] && kind < SU_UNIT_KINDS; kind++) {
            twice |= placed[su_unit_of(square, kind)] >> grid->digits[square] & 1;
            placed[su_unit_of(square, kind)] |= 1 << grid->digits[square];
        }
    return !twice;
}

SuOutlook su_outlook(const SuGrid *grid) {
    SuDigits placed[SU_UNITS] = {0}, fitting[SU_UNITS] = {0}, fitting_twice[SU_UNITS] = {0};
    SuOutlook outlook = {.broken = !find_placed(grid, placed)};
    for (guint square = 0; square < SU_SQUARES; square++) {
        SuDigits candidates = grid->digits[square] ? 0 : ALL_DIGITS;
        for (SuUnitKind kind = 0; kind < SU_UNIT_KINDS; kind++)
            candidates &= ~placed[su_unit_of(square, kind)];
        for (SuUnitKind kind = 0; kind < SU_UNIT_KINDS; kind++) {
            fitting_twice[su_unit_of(square, kind)] |= fitting[su_unit_of(square, kind)] & candidates;
            fitting[su_unit_of(square, kind)] |= candidates;
        }
        outlook.candidates[square] = candidates;
    }
    for (guint square = 0; square < SU_SQUARES; square++)
        for (SuUnitKind kind = 0; kind < SU_UNIT_KINDS; kind++)
            outlook.hidden[square] |= outlook.candidates[square] & ~fitting_twice[su_unit_of(square, kind)];
    for (guint unit = 0; unit < SU_UNITS; unit++)
        outlook.broken |= (placed[unit] | fitting[unit]) != ALL_DIGITS;
    return outlook;
}

guint su_tightest_square(const SuGrid *grid, const SuOutlook *outlook) {
    guint tightest = SU_SQUARES;
    int fewest = SU_SIDE + 1;
    for (guint square = 0; square < SU_SQUARES; square++) {
        const int count = outlook->hidden[square] ? 1 : __builtin_popcount(outlook->candidates[square]);
        if (!grid->digits[square] && count < fewest) {
            tightest = square;
            fewest = count;
        }
    }
    return tightest;
}

guint su_count_empty(const SuGrid *grid) {
    guint count = 0;
    for (guint square = 0; square < SU_SQUARES; square++)
        count += !grid->digits[square];
    return count;
}

/* Entries of which a solution has exactly one. */
typedef struct {
    guint count;
    ScMove entries[SU_SIDE];
} Cases;

static Cases digits_for(guint square, SuDigits digits) {
    Cases cases = {0};
    for (guint digit = 1; digit <= SU_SIDE; digit++)
        if (digits >> digit & 1)
            cases.entries[cases.count++] = su_move(square, digit);
    return cases;
}

/* Trying the places of a digit, where they are fewer, ends the search of a nearly empty grid without a solution. */
static Cases fewest_places(const SuOutlook *outlook, Cases best) {
    for (guint digit = 1; digit <= SU_SIDE && best.count > 2; digit++) {
        Cases places[SU_UNITS] = {0};
        for (guint square = 0; square < SU_SQUARES; square++)
            for (SuUnitKind kind = 0; outlook->candidates[square] >> digit & 1 && kind < SU_UNIT_KINDS; kind++) {
                Cases *cases = &places[su_unit_of(square, kind)];
                cases->entries[cases->count++] = su_move(square, digit);
            }
        for (guint unit = 0; unit < SU_UNITS; unit++)
            if (places[unit].count && places[unit].count < best.count)
                best = places[unit];
    }
    return best;
}

static guint search(SuGrid *grid, guint found, guint most, SuGrid *solution) {
    const SuOutlook outlook = su_outlook(grid);
    const guint square = su_tightest_square(grid, &outlook);
    if (outlook.broken)
        return found;
    if (square == SU_SQUARES) {
        if (!found)
            *solution = *grid;
        return found + 1;
    }
    const Cases cases = fewest_places(
        &outlook, digits_for(square, outlook.hidden[square] ? outlook.hidden[square] : outlook.candidates[square]));
    for (guint i = 0; i < cases.count && found < most; i++) {
        grid->digits[su_move_square(cases.entries[i])] = su_move_digit(cases.entries[i]);
        found = search(grid, found, most, solution);
        grid->digits[su_move_square(cases.entries[i])] = 0;
    }
    return found;
}

guint su_solve(const SuGrid *grid, guint most, SuGrid *solution) {
    SuGrid scratch = *grid;
    return search(&scratch, 0, most, solution);
}
