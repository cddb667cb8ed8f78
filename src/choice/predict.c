#include "choice/predict.h"

#include <math.h>

#include "base/random.h"
#include "space/batch.h"
#include "table/query.h"

enum { LEAST_CUT = 150, CUT_PER_MOVE = 10 };

typedef struct {
    const ScChoiceModel *model;
    const ScSpace *space;
    ScChooser *chooser;
    ScRandom random;
    double *weights; /* Room for each option's. */
    GArray *moves;   /* ScMove, of the last attempt. */
} Player;

static gboolean can_play(const ScSpace *space) {
    return sc_space_is_whole(space) && sc_distance_is_finite(space->lsp);
}

guint sc_prediction_cut(const ScSpace *space) {
    g_return_val_if_fail(space != NULL, 0);

    return can_play(space) ? MAX(LEAST_CUT, CUT_PER_MOVE * space->lsp) : LEAST_CUT;
}

static gboolean begin(Player *player, const ScChoiceModel *model, const ScSpace *space, guint64 seed, GError **error) {
    *player = (Player){
        .model = model,
        .space = space,
        .chooser = sc_chooser_new(space, &model->terms, error),
        .random = {seed},
        .weights = g_new0(double, space->level->max_successors + 1),
        .moves = g_array_new(FALSE, FALSE, sizeof(ScMove)),
    };
    return player->chooser != NULL;
}

static void clear_player(Player *player) {
    g_clear_pointer(&player->chooser, sc_chooser_free);
    g_clear_pointer(&player->moves, g_array_unref);
    g_free(player->weights);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Player, clear_player)

static guint draw(Player *player, const ScOption *options, guint count) {
    const ScWeights *weights = &player->model->weights;

    double highest = -INFINITY;
    for (guint i = 0; i < count; i++) {
        double sum = 0;
        for (guint term = 0; term < weights->count; term++)
            sum += weights->of[term] * options[i].terms[term];

        player->weights[i] = sum;
        highest = MAX(highest, sum);
    }

    double total = 0;
    for (guint i = 0; i < count; i++) {
        total += exp(player->weights[i] - highest);
        player->weights[i] = total;
    }

    const double lot = sc_random_unit(&player->random) * total;
    guint chosen = 0;
    while (chosen + 1 < count && player->weights[chosen] <= lot)
        chosen++;
    return chosen;
}

/* One attempt of at most so many moves. At a dead end it ends in a restart. */
static ScEnding try_once(Player *player, guint most_moves) {
    sc_chooser_restart(player->chooser);
    g_array_set_size(player->moves, 0);

    ScNode node = SC_START_NODE;
    while (!player->space->final[node] && player->moves->len < most_moves) {
        guint count = 0;
        const ScOption *options = sc_chooser_look(player->chooser, &count);
        const guint chosen = draw(player, options, count);
        g_array_append_val(player->moves, options[chosen].move);
        node = options[chosen].to;
        if (sc_space_is_dead(player->space, node))
            return SC_ENDING_RESTART;

        sc_chooser_take(player->chooser, chosen);
    }

    return player->space->final[node] ? SC_ENDING_SOLVED : SC_ENDING_UNFINISHED;
}

/* Whether it solves the level within the cut, over all its attempts. */
static gboolean walk(Player *player, guint *n_moves) {
    const guint cut = sc_prediction_cut(player->space);
    ScEnding ending = SC_ENDING_RESTART;

    for (*n_moves = 0; ending == SC_ENDING_RESTART; *n_moves += player->moves->len)
        ending = try_once(player, cut - *n_moves);
    return ending == SC_ENDING_SOLVED;
}

gboolean sc_predict(const ScChoiceModel *model, const ScSpace *space, guint64 seed, ScPrediction *prediction,
                    GError **error) {
    g_return_val_if_fail(model != NULL && space != NULL && prediction != NULL, FALSE);

    *prediction = (ScPrediction){.moves = NAN, .solved_share = NAN};
    if (!can_play(space))
        return TRUE;

    g_auto(Player) player = {0};
    if (!begin(&player, model, space, seed, error))
        return FALSE;

    double logs = 0;
    guint n_solved = 0;
    for (guint i = 0; i < SC_PREDICTION_WALKS; i++) {
        guint n_moves = 0;
        n_solved += walk(&player, &n_moves);
        logs += log(n_moves);
    }

    prediction->moves = exp(logs / SC_PREDICTION_WALKS);
    prediction->solved_share = (double)n_solved / SC_PREDICTION_WALKS;
    return TRUE;
}

double sc_predict_moves_by_default(const ScSpace *space) {
    enum { DEFAULT_SEED = 1 };
    g_return_val_if_fail(space != NULL, NAN);

    const ScChoiceModel model = sc_choice_model_shipped(space->level->puzzle);
    ScPrediction prediction = {.moves = NAN};

    sc_predict(&model, space, DEFAULT_SEED, &prediction, NULL);
    return prediction.moves;
}

static void add_walk(ScPlays *plays, Player *player, guint number) {
    g_autofree char *name = g_strdup_printf("sim-model-%u", number);
    ScAttempt *attempt = sc_plays_add(plays, player->space->level, name, "1");

    attempt->ending = try_once(player, sc_prediction_cut(player->space));
    attempt->n_moves = player->moves->len;
    attempt->moves = g_memdup2(player->moves->data, attempt->n_moves * sizeof(ScMove));
    attempt->seconds = g_new(double, attempt->n_moves);
    for (guint step = 0; step < attempt->n_moves; step++)
        attempt->seconds[step] = NAN;
}

ScPlays *sc_plays_predict(const ScChoiceModel *model, ScSpace *space, guint64 seed, guint count, GError **error) {
    g_return_val_if_fail(model != NULL && space != NULL, NULL);

    g_autoptr(ScPlays) plays = sc_plays_new();
    plays->simulated = TRUE;
    if (!can_play(space))
        return g_steal_pointer(&plays);

    g_auto(Player) player = {0};
    if (!begin(&player, model, space, seed, error))
        return NULL;

    for (guint number = 1; number <= count; number++)
        add_walk(plays, &player, number);
    return g_steal_pointer(&plays);
}

typedef struct {
    const ScChoiceModel *model;
    const ScExploreOptions *explore;
    guint64 seed;
} Order;

static ScTable *predict_level(ScLevel *level, gconstpointer data, const ScJob *job, GError **error) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},           {"lsp", SC_TYPE_INT},
        {"predicted_moves", SC_TYPE_REAL}, {"predicted_solved_share", SC_TYPE_REAL},
        {"cut_at", SC_TYPE_INT},           {"truncated", SC_TYPE_BOOL},
    };

    const Order *order = data;
    g_autoptr(ScSpace) space = sc_space_explore(level, order->explore, job, error);
    ScPrediction prediction;
    if (!space || !sc_predict(order->model, space, order->seed, &prediction, error))
        return NULL;

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    SC_TABLE_PUT(table, sc_text(level->name), sc_distance_value(space->lsp));
    SC_TABLE_PUT(table, sc_real(prediction.moves), sc_real(prediction.solved_share));
    SC_TABLE_PUT(table, sc_known_if(can_play(space), sc_int(sc_prediction_cut(space))), sc_bool(space->truncated));

    sc_table_add_constant(table, "simulated", sc_bool(TRUE));
    sc_table_add_constant(table, "fitted_on", sc_text(order->model->fitted_on));
    sc_level_stamp(level, table);
    return table;
}

ScTable *sc_prediction_table(const ScChoiceModel *model, const ScLevelSet *levels, const ScExploreOptions *explore,
                             guint64 seed, const ScJob *job, GError **error) {
    g_return_val_if_fail(model != NULL && levels != NULL && explore != NULL, NULL);

    const Order order = {.model = model, .explore = explore, .seed = seed};
    return sc_levels_tabulate(levels, predict_level, &order, job, error);
}
