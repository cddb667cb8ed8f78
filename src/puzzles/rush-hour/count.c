/* Counts boards cell by cell. All that matters of the cells so far is their profile: how many of the coming cells of
 * each column are covered already, as a digit in base 3. */
#include <gmp.h>

#include "puzzles/rush-hour/lot.h"

enum { BASE = RH_TRUCK_LENGTH };

/* Before and after the red car is placed. */
typedef struct {
    mpz_t ways[2];
} Ways;

typedef struct {
    guint size, n_profiles;
    guint places[RH_MAX_SIZE]; /* The value of each column's digit. */
    Ways *now, *next;
} Tally;

static Ways *ways_new(guint n_profiles) {
    Ways *ways = g_new(Ways, n_profiles);
    for (guint i = 0; i < n_profiles; i++)
        mpz_inits(ways[i].ways[0], ways[i].ways[1], NULL);
    return ways;
}

static void ways_free(Ways *ways, guint n_profiles) {
    for (guint i = 0; i < n_profiles; i++)
        mpz_clears(ways[i].ways[0], ways[i].ways[1], NULL);
    g_free(ways);
}

static void carry(const Tally *tally, guint from, guint to) {
    for (guint red = 0; red < 2; red++)
        mpz_add(tally->next[to].ways[red], tally->next[to].ways[red], tally->now[from].ways[red]);
}

static guint digit(const Tally *tally, guint profile, guint column) {
    return profile / tally->places[column] % BASE;
}

/* A free cell stays empty, or a piece begins on it. */
static void fill_free_cell(const Tally *tally, guint profile, guint row, guint column) {
    carry(tally, profile, profile);
    for (guint length = RH_CAR_LENGTH; length <= RH_TRUCK_LENGTH && row + length <= tally->size; length++)
        carry(tally, profile, profile + (length - 1) * tally->places[column]);
    guint covered = profile;
    for (guint end = column + 1; end < MIN(column + RH_TRUCK_LENGTH, tally->size) && !digit(tally, profile, end);
         end++) {
        covered += tally->places[end];
        carry(tally, profile, covered);
        if (row == rh_red_row(tally->size) && end == column + RH_CAR_LENGTH - 1)
            mpz_add(tally->next[covered].ways[TRUE], tally->next[covered].ways[TRUE], tally->now[profile].ways[FALSE]);
    }
}

static void pass_cell(Tally *tally, guint row, guint column) {
    for (guint profile = 0; profile < tally->n_profiles; profile++) {
        Ways *ways = &tally->now[profile];
        if (digit(tally, profile, column))
            carry(tally, profile, profile - tally->places[column]);
        else
            fill_free_cell(tally, profile, row, column);
        mpz_set_ui(ways->ways[FALSE], 0);
        mpz_set_ui(ways->ways[TRUE], 0);
    }
    Ways *emptied = tally->now;
    tally->now = tally->next;
    tally->next = emptied;
}

char *rh_count_boards(guint size, const ScJob *job, GError **error) {
    Tally tally = {size, 1};
    for (guint column = 0; column < size; column++, tally.n_profiles *= BASE)
        tally.places[column] = tally.n_profiles;
    tally.now = ways_new(tally.n_profiles);
    tally.next = ways_new(tally.n_profiles);
    mpz_set_ui(tally.now[0].ways[FALSE], 1);
    guint cell = 0;
    for (; cell < size * size && sc_job_continue(job, _("Counting boards"), (double)cell / size / size, error); cell++)
        pass_cell(&tally, cell / size, cell % size);
    mpz_srcptr total = tally.now[0].ways[TRUE];
    char *digits = cell == size * size ? mpz_get_str(g_malloc(mpz_sizeinbase(total, 10) + 2), 10, total) : NULL;
    ways_free(tally.now, tally.n_profiles);
    ways_free(tally.next, tally.n_profiles);
    return digits;
}
