/* Counts boards cell by cell. All that matters of the cells so far is their profile: how many of the coming cells of
 * each column are covered already, as a digit in base 3. */
#include <gmp.h>

#include "puzzles/rush-hour/lot.h"

enum { BASE = RH_TRUCK_LENGTH };

/* In how many ways the cells so far can be filled so as to leave one profile. */
typedef struct {
    mpz_t without_red;
    mpz_t with_red;
} Ways;

typedef struct {
    guint size;
    gboolean only_valid;
    guint n_profiles;
    guint places[RH_MAX_SIZE]; /* The value of each column's digit. */
    Ways *now;                 /* For each profile, before the present cell. */
    Ways *next;                /* After it. */
} Tally;

static Ways *ways_new(guint n_profiles) {
    Ways *ways = g_new(Ways, n_profiles);
    for (guint i = 0; i < n_profiles; i++)
        mpz_inits(ways[i].without_red, ways[i].with_red, NULL);
    return ways;
}

static void ways_free(Ways *ways, guint n_profiles) {
    for (guint i = 0; i < n_profiles; i++)
        mpz_clears(ways[i].without_red, ways[i].with_red, NULL);
    g_free(ways);
}

static void carry(const Tally *tally, guint from, guint to) {
    mpz_add(tally->next[to].without_red, tally->next[to].without_red, tally->now[from].without_red);
    mpz_add(tally->next[to].with_red, tally->next[to].with_red, tally->now[from].with_red);
}

static guint digit(const Tally *tally, guint profile, guint column) {
    return profile / tally->places[column] % BASE;
}

/* A free cell stays empty, or a piece begins on it. */
static void fill_free_cell(const Tally *tally, guint profile, guint row, guint column) {
    carry(tally, profile, profile);

    /* A vertical piece covers more cells of this column. */
    for (guint length = RH_CAR_LENGTH; length <= RH_TRUCK_LENGTH && row + length <= tally->size; length++)
        carry(tally, profile, profile + (length - 1) * tally->places[column]);

    /* A horizontal one covers a cell of each of the next columns. */
    guint covered = profile;
    for (guint length = RH_CAR_LENGTH; length <= RH_TRUCK_LENGTH && column + length <= tally->size; length++) {
        const guint last_column = column + length - 1;
        if (digit(tally, profile, last_column) != 0)
            break;

        covered += tally->places[last_column];
        const gboolean is_red_row = row == rh_red_row(tally->size);

        /* In the red car's row, all that has the red car already has it to the left. */
        if (is_red_row && tally->only_valid)
            mpz_add(tally->next[covered].without_red, tally->next[covered].without_red,
                    tally->now[profile].without_red);
        else
            carry(tally, profile, covered);

        const gboolean may_be_red = is_red_row && length == RH_CAR_LENGTH;
        if (may_be_red)
            mpz_add(tally->next[covered].with_red, tally->next[covered].with_red, tally->now[profile].without_red);
    }
}

static void pass_cell(Tally *tally, guint row, guint column) {
    for (guint profile = 0; profile < tally->n_profiles; profile++) {
        const gboolean is_covered = digit(tally, profile, column) != 0;
        if (is_covered)
            carry(tally, profile, profile - tally->places[column]);
        else
            fill_free_cell(tally, profile, row, column);

        mpz_set_ui(tally->now[profile].without_red, 0);
        mpz_set_ui(tally->now[profile].with_red, 0);
    }

    Ways *emptied = tally->now;
    tally->now = tally->next;
    tally->next = emptied;
}

static char *count_boards(Tally *tally, const ScJob *job, GError **error) {
    const guint size = tally->size;

    mpz_set_ui(tally->now[0].without_red, 1);
    for (guint cell = 0; cell < size * size; cell++) {
        if (!sc_job_continue(job, _("Counting boards"), (double)cell / size / size, error))
            return NULL;
        pass_cell(tally, cell / size, cell % size);
    }

    mpz_srcptr total = tally->now[0].with_red;
    return mpz_get_str(g_malloc(mpz_sizeinbase(total, 10) + 2), 10, total);
}

char *rh_count_boards(guint size, gboolean only_valid, const ScJob *job, GError **error) {
    g_return_val_if_fail(size <= RH_MAX_SIZE, NULL);

    Tally tally = {.size = size, .only_valid = only_valid, .n_profiles = 1};
    for (guint column = 0; column < size; column++) {
        tally.places[column] = tally.n_profiles;
        tally.n_profiles *= BASE;
    }

    tally.now = ways_new(tally.n_profiles);
    tally.next = ways_new(tally.n_profiles);
    char *digits = count_boards(&tally, job, error);
    ways_free(tally.now, tally.n_profiles);
    ways_free(tally.next, tally.n_profiles);

    return digits;
}
