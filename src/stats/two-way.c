/* Taking each player's mean from their rows removes the players from the normal equations. That leaves one equation for
 * each level, whose matrix is inverted once. */
#include "stats/two-way.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>
#include <math.h>

#include "stats/fit.h"

/* A level that a player has, and the share of their rows that are at it. */
typedef struct {
    guint level;
    double share;
} Cell;

typedef struct {
    guint n_rows;
    GArray *cells;
    gboolean is_compared;
} Player;

struct ScTwoWay {
    guint n_rows, n_players, n_levels;
    guint *player_of, *level_of; /* For each row. The levels are numbered anew, without gaps. */
    Player *players;
    guint rank;
    gsl_matrix *inverse;

    /* Of the players who are compared. With m their mean shares of the levels: */
    guint n_compared;
    gsl_vector *toward_mean; /* inverse × m */
    double mean_variance;    /* The variance of their mean effect. */
};

static guint count_numbers(const guint *numbers, guint n) {
    guint count = 0;
    for (guint i = 0; i < n; i++)
        count = MAX(count, numbers[i] + 1);

    return count;
}

static void number_levels(ScTwoWay *layout, const guint *levels) {
    g_autofree guint *numbers = g_new0(guint, count_numbers(levels, layout->n_rows) + 1);

    for (guint row = 0; row < layout->n_rows; row++) {
        if (numbers[levels[row]] == 0)
            numbers[levels[row]] = ++layout->n_levels;
        layout->level_of[row] = numbers[levels[row]] - 1;
    }
}

static Cell *cell_at(const Player *player, guint index) {
    return &g_array_index(player->cells, Cell, index);
}

/* Rows of one level mostly follow each other, so the search begins at the end. */
static Cell *find_cell(Player *player, guint level) {
    for (guint i = player->cells->len; i > 0; i--)
        if (cell_at(player, i - 1)->level == level)
            return cell_at(player, i - 1);

    const Cell cell = {.level = level};
    g_array_append_val(player->cells, cell);
    return cell_at(player, player->cells->len - 1);
}

static void find_cells(ScTwoWay *layout) {
    for (guint i = 0; i < layout->n_players; i++)
        layout->players[i].cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    for (guint row = 0; row < layout->n_rows; row++)
        layout->players[layout->player_of[row]].n_rows++;

    for (guint row = 0; row < layout->n_rows; row++) {
        Player *player = &layout->players[layout->player_of[row]];
        find_cell(player, layout->level_of[row])->share += 1.0 / player->n_rows;
    }
}

static guint find_root(guint *parents, guint level) {
    while (parents[level] != level) {
        parents[level] = parents[parents[level]];
        level = parents[level];
    }

    return level;
}

/* A forest of the levels, with a tree for each group that players link. */
static guint *link_levels(const ScTwoWay *layout) {
    guint *parents = g_new0(guint, layout->n_levels + 1);
    for (guint level = 0; level < layout->n_levels; level++)
        parents[level] = level;

    for (guint row = 0; row < layout->n_rows; row++) {
        const guint root = find_root(parents, cell_at(&layout->players[layout->player_of[row]], 0)->level);
        parents[find_root(parents, layout->level_of[row])] = root;
    }

    return parents;
}

static void mark_largest_group(ScTwoWay *layout, guint *parents) {
    g_autofree guint *sizes = g_new0(guint, layout->n_levels + 1);
    guint largest = 0;
    for (guint i = 0; i < layout->n_players; i++) {
        if (layout->players[i].n_rows == 0)
            continue;

        const guint root = find_root(parents, cell_at(&layout->players[i], 0)->level);
        if (++sizes[root] > sizes[largest])
            largest = root;
    }

    layout->n_compared = sizes[largest];
    for (guint i = 0; i < layout->n_players; i++) {
        Player *player = &layout->players[i];
        player->is_compared = player->n_rows > 0 && find_root(parents, cell_at(player, 0)->level) == largest;
    }
}

static void add_equations(gsl_matrix *equations, const Player *player) {
    for (guint i = 0; i < player->cells->len; i++) {
        const Cell *cell = cell_at(player, i);
        const double n_rows = cell->share * player->n_rows;

        *gsl_matrix_ptr(equations, cell->level, cell->level) += n_rows;
        for (guint j = 0; j < player->cells->len; j++)
            *gsl_matrix_ptr(equations, cell->level, cell_at(player, j)->level) -= n_rows * cell_at(player, j)->share;
    }
}

static void invert_equations(ScTwoWay *layout, const guint *parents) {
    layout->inverse = gsl_matrix_calloc(layout->n_levels, layout->n_levels);
    layout->rank = layout->n_levels;
    for (guint i = 0; i < layout->n_players; i++) {
        add_equations(layout->inverse, &layout->players[i]);
        layout->rank += layout->players[i].n_rows > 0;
    }

    /* Within a group a constant can pass between the players and the levels, so one level is held at 0. */
    for (guint level = 0; level < layout->n_levels; level++) {
        if (parents[level] == level) {
            *gsl_matrix_ptr(layout->inverse, level, level) += 1;
            layout->rank--;
        }
    }

    gsl_linalg_cholesky_decomp1(layout->inverse);
    gsl_linalg_cholesky_invert(layout->inverse);
}

static void prepare_variances(ScTwoWay *layout) {
    const double weight = 1.0 / layout->n_compared;
    g_autoptr(gsl_vector) mean = gsl_vector_calloc(layout->n_levels);
    double own_part = 0;

    for (guint i = 0; i < layout->n_players; i++) {
        const Player *player = &layout->players[i];
        if (!player->is_compared)
            continue;

        own_part += weight * weight / player->n_rows;
        for (guint j = 0; j < player->cells->len; j++)
            *gsl_vector_ptr(mean, cell_at(player, j)->level) += weight * cell_at(player, j)->share;
    }

    layout->toward_mean = gsl_vector_calloc(layout->n_levels);
    gsl_blas_dgemv(CblasNoTrans, 1, layout->inverse, mean, 0, layout->toward_mean);
    gsl_blas_ddot(mean, layout->toward_mean, &layout->mean_variance);
    layout->mean_variance += own_part;
}

ScTwoWay *sc_two_way_new(const guint *players, const guint *levels, guint n_rows, guint most_levels) {
    g_return_val_if_fail(players != NULL && levels != NULL && n_rows > 0, NULL);

    g_autoptr(ScTwoWay) layout = g_new0(ScTwoWay, 1);
    layout->n_rows = n_rows;
    layout->level_of = g_new0(guint, n_rows);
    number_levels(layout, levels);
    if (layout->n_levels > most_levels)
        return NULL;

    layout->player_of = g_memdup2(players, n_rows * sizeof *players);
    layout->n_players = count_numbers(players, n_rows);
    layout->players = g_new0(Player, layout->n_players);
    find_cells(layout);

    g_autofree guint *parents = link_levels(layout);
    mark_largest_group(layout, parents);
    invert_equations(layout, parents);
    prepare_variances(layout);
    return g_steal_pointer(&layout);
}

void sc_two_way_free(ScTwoWay *layout) {
    for (guint i = 0; i < layout->n_players; i++)
        g_array_unref(layout->players[i].cells);

    g_free(layout->players);
    g_free(layout->player_of);
    g_free(layout->level_of);
    g_clear_pointer(&layout->inverse, gsl_matrix_free);
    g_clear_pointer(&layout->toward_mean, gsl_vector_free);
    g_free(layout);
}

guint sc_two_way_n_players(const ScTwoWay *layout) {
    return layout->n_players;
}

guint sc_two_way_rank(const ScTwoWay *layout) {
    return layout->rank;
}

/* Moves each player's mean from the values to their effect. */
static void remove_player_means(const ScTwoWay *layout, double *values, double *effects) {
    g_autofree double *means = g_new0(double, layout->n_players);
    for (guint row = 0; row < layout->n_rows; row++)
        means[layout->player_of[row]] += values[row] / layout->players[layout->player_of[row]].n_rows;

    for (guint row = 0; row < layout->n_rows; row++)
        values[row] -= means[layout->player_of[row]];
    for (guint i = 0; i < layout->n_players; i++)
        effects[i] += means[i];
}

static void centre_effects(const ScTwoWay *layout, double *effects) {
    double mean = 0;
    for (guint i = 0; i < layout->n_players; i++)
        if (layout->players[i].is_compared)
            mean += effects[i] / layout->n_compared;

    for (guint i = 0; i < layout->n_players; i++) {
        effects[i] -= mean;
        if (!layout->players[i].is_compared || layout->n_compared < 2)
            effects[i] = NAN;
    }
}

double *sc_two_way_remove(const ScTwoWay *layout, double *values) {
    g_return_val_if_fail(layout != NULL && values != NULL, NULL);

    double *effects = g_new0(double, layout->n_players);
    remove_player_means(layout, values, effects);

    g_autoptr(gsl_vector) sums = gsl_vector_calloc(layout->n_levels);
    for (guint row = 0; row < layout->n_rows; row++)
        *gsl_vector_ptr(sums, layout->level_of[row]) += values[row];

    g_autoptr(gsl_vector) level_effects = gsl_vector_calloc(layout->n_levels);
    gsl_blas_dgemv(CblasNoTrans, 1, layout->inverse, sums, 0, level_effects);
    for (guint row = 0; row < layout->n_rows; row++)
        values[row] -= gsl_vector_get(level_effects, layout->level_of[row]);

    remove_player_means(layout, values, effects);
    centre_effects(layout, effects);
    return effects;
}

double sc_two_way_player_variance(const ScTwoWay *layout, guint player) {
    g_return_val_if_fail(layout != NULL && player < layout->n_players, NAN);

    const Player *own = &layout->players[player];
    if (!own->is_compared)
        return NAN;

    /* The player's own variance and that of the mean, less twice their covariance. */
    double variance = (1 - 2.0 / layout->n_compared) / own->n_rows + layout->mean_variance;
    for (guint i = 0; i < own->cells->len; i++) {
        const Cell *cell = cell_at(own, i);

        variance -= 2 * cell->share * gsl_vector_get(layout->toward_mean, cell->level);
        for (guint j = 0; j < own->cells->len; j++) {
            const Cell *other = cell_at(own, j);
            variance += cell->share * other->share * gsl_matrix_get(layout->inverse, cell->level, other->level);
        }
    }

    return variance;
}
