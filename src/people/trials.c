#include "people/trials.h"

#include "stats/clusters.h"
#include "table/query.h"

const char *const sc_trial_measure_names[] = {"solved", "optimal", "log_moves", "log_time"};

/* A trial while its attempts come in. */
typedef struct {
    guint index;
    double moves, seconds;
    gboolean is_over;
} Progress;

typedef struct {
    GHashTable *levels; /* From a level's number to its Progress. */
    double last_position;
    guint repeats; /* Attempts that took a position without being at a new level. */
} Player;

static double number_in(const ScTable *attempts, guint row, const char *column) {
    return sc_value_number(sc_table_value(attempts, row, column));
}

static Progress *begin_trial(ScTrials *trials, const ScTable *attempts, guint row, ScTrial trial) {
    for (ScTrialMeasure measure = 0; measure < SC_N_TRIAL_MEASURES; measure++)
        trial.measures[measure] = NAN;

    if (number_in(attempts, row, "valid") == 1) {
        trial.measures[SC_TRIAL_SOLVED] = number_in(attempts, row, "solved");
        trial.measures[SC_TRIAL_OPTIMAL] = number_in(attempts, row, "optimal");
    }

    Progress *progress = g_new0(Progress, 1);
    progress->index = trials->trials->len;
    g_array_append_val(trials->trials, trial);
    return progress;
}

static double log_if_positive(double value) {
    return value > 0 ? log(value) : NAN;
}

static void add_attempt(ScTrial *trial, Progress *progress, const ScTable *attempts, guint row) {
    /* What an invalid attempt cost is unknown, and so is any sum with it. */
    progress->is_over |= number_in(attempts, row, "valid") != 1;
    if (progress->is_over)
        return;

    const double moves = number_in(attempts, row, "moves");
    const double untimed = number_in(attempts, row, "untimed_moves");
    progress->moves += moves;
    if (moves > 0)
        progress->seconds += number_in(attempts, row, "time_s");

    /* An attempt without any timed move may still have a time as a whole. */
    if (untimed > 0 && untimed < moves)
        progress->seconds = NAN;

    if (number_in(attempts, row, "solved") == 1) {
        trial->measures[SC_TRIAL_MOVES] = log_if_positive(progress->moves);
        trial->measures[SC_TRIAL_TIME] = log_if_positive(progress->seconds);
        progress->is_over = TRUE;
    }
}

/* Were restarts counted, a late position would partly mean that the player had struggled. */
static guint place_of_new_level(const Player *player, double position) {
    if (isnan(position))
        return g_hash_table_size(player->levels) + 1;

    return (guint)CLAMP(position - player->repeats, 1, G_MAXINT);
}

static void add_row(ScTrials *trials, Player *player, ScTrial trial, const ScTable *attempts, guint row) {
    const double position = number_in(attempts, row, "position");
    Progress *progress = g_hash_table_lookup(player->levels, GUINT_TO_POINTER(trial.level));

    if (!progress) {
        trial.position = place_of_new_level(player, position);
        progress = begin_trial(trials, attempts, row, trial);
        g_hash_table_insert(player->levels, GUINT_TO_POINTER(trial.level), progress);
    } else if (position > player->last_position) {
        player->repeats++;
    }

    player->last_position = position;
    add_attempt(&g_array_index(trials->trials, ScTrial, progress->index), progress, attempts, row);
}

ScTrials sc_trials_new(const ScTable *attempts) {
    g_return_val_if_fail(attempts != NULL, (ScTrials){0});

    ScTrials trials = {.trials = g_array_new(FALSE, FALSE, sizeof(ScTrial)), .names = g_ptr_array_new()};
    g_autofree guint *levels = sc_cluster_numbers(attempts, sc_table_find(attempts, "level"));
    g_autoptr(GArray) players = sc_table_group(attempts, sc_table_find(attempts, "player"));

    for (guint number = 0; number < players->len; number++) {
        const ScRowGroup *group = &g_array_index(players, ScRowGroup, number);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        Player player = {.levels = seen};

        g_ptr_array_add(trials.names, (gpointer)group->value.text);
        for (guint i = 0; i < group->rows->len; i++) {
            const guint row = g_array_index(group->rows, guint, i);

            add_row(&trials, &player, (ScTrial){.player = number, .level = levels[row] - 1}, attempts, row);
        }
    }

    return trials;
}

void sc_trials_clear(ScTrials *trials) {
    g_clear_pointer(&trials->trials, g_array_unref);
    g_clear_pointer(&trials->names, g_ptr_array_unref);
}
