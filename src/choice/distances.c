/* People against the model, by the distance to the goal at which a move was made. */
#include <math.h>

#include "choice/fits.h"
#include "stats/inference.h"

typedef enum { PEOPLE, MODEL, CHANCE, N_SOURCES } Source;

/* The moves at one distance. */
typedef struct {
    guint n_moves;
    double closer[N_SOURCES], away[N_SOURCES];
    GHashTable *players; /* To a Share of moves that led closer. */
} Band;

typedef struct {
    double part, whole;
} Share;

static void clear_band(Band *band) {
    g_clear_pointer(&band->players, g_hash_table_unref);
}

static void count_player(Band *band, const char *player, gboolean led_closer) {
    if (!band->players)
        band->players = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);

    Share *share = g_hash_table_lookup(band->players, player);
    if (!share) {
        share = g_new0(Share, 1);
        g_hash_table_insert(band->players, (gpointer)player, share);
    }

    share->part += led_closer;
    share->whole++;
}

static void count_case(Band *band, ScCase next, const ScWeights *weights) {
    const ScDecision *decision = next.decision;
    const ScAlternative *alternatives =
        &g_array_index(next.level->alternatives, ScAlternative, decision->first_alternative);
    g_autofree double *chances = g_new0(double, decision->n_alternatives);
    if (weights)
        sc_logit_chances(weights, next, chances);

    for (guint i = 0; i < decision->n_alternatives; i++) {
        const double shares[N_SOURCES] = {
            [PEOPLE] = i == decision->chosen,
            [MODEL] = weights ? chances[i] : NAN,
            [CHANCE] = 1.0 / decision->n_alternatives,
        };

        for (Source source = 0; source < N_SOURCES; source++) {
            band->closer[source] += shares[source] * (alternatives[i].trend == SC_TREND_CLOSER);
            band->away[source] += shares[source] * (alternatives[i].trend == SC_TREND_AWAY);
        }
    }

    band->n_moves++;
    count_player(band, decision->player, alternatives[decision->chosen].trend == SC_TREND_CLOSER);
}

/* Of the 95% interval of people's share, clustered by player. The players are summed in the order of the fits. */
static double half_interval(const Band *band, const ScChoiceFits *fits) {
    const guint n_players = g_hash_table_size(band->players);
    if (n_players < 2)
        return NAN;

    double squares = 0;
    for (guint i = 0; i < fits->players->len; i++) {
        const GArray *cases = fits->players->pdata[i];
        const Share *share = g_hash_table_lookup(band->players, g_array_index(cases, ScCase, 0).decision->player);
        if (share)
            squares += pow(share->part - share->whole * band->closer[PEOPLE] / band->n_moves, 2);
    }

    return sc_interval_reach(n_players - 1) * sqrt(squares * n_players / (n_players - 1)) / band->n_moves;
}

static void put_band(ScTable *table, const ScChoiceFits *fits, const Band *band, guint distance) {
    const char *const names[N_SOURCES] = {"people", fits->is_given ? "model" : "model, held out", "random"};

    for (Source source = 0; source < N_SOURCES; source++) {
        const double share = band->closer[source] / band->n_moves;
        const double half = source == PEOPLE ? half_interval(band, fits) : NAN;

        SC_TABLE_PUT(table, sc_int(distance), sc_text(names[source]), sc_int(band->n_moves), sc_real(share));
        SC_TABLE_PUT(table, sc_known_if(!isnan(half), sc_real(fmax(share - half, 0))));
        SC_TABLE_PUT(table, sc_known_if(!isnan(half), sc_real(fmin(share + half, 1))));
        SC_TABLE_PUT(table, sc_real(band->away[source] / band->n_moves));
    }
}

ScTable *sc_choice_distances_table(const ScChoiceFits *fits) {
    static const ScColumn columns[] = {
        {"to_goal", SC_TYPE_INT}, {"who", SC_TYPE_TEXT},  {"moves", SC_TYPE_INT},       {"closer_share", SC_TYPE_REAL},
        {"low", SC_TYPE_REAL},    {"high", SC_TYPE_REAL}, {"away_share", SC_TYPE_REAL},
    };

    g_return_val_if_fail(fits != NULL, NULL);

    g_autoptr(GArray) bands = g_array_new(FALSE, TRUE, sizeof(Band));
    g_array_set_clear_func(bands, (GDestroyNotify)clear_band);

    for (guint i = 0; i < fits->cases->len; i++) {
        const ScCase next = g_array_index(fits->cases, ScCase, i);
        const ScDistance distance = next.decision->distance;
        if (!sc_distance_is_finite(distance))
            continue;

        if (distance >= bands->len)
            g_array_set_size(bands, distance + 1);
        count_case(&g_array_index(bands, Band, distance), next, sc_choice_fits_unseen(fits, i));
    }

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint distance = 0; distance < bands->len; distance++)
        if (g_array_index(bands, Band, distance).n_moves > 0)
            put_band(table, fits, &g_array_index(bands, Band, distance), distance);

    return table;
}
