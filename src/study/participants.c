#include "study/participants.h"

#include "base/error.h"
#include "play/terms.h"
#include "study/sql.h"
#include "study/trial-ratings.h"

enum { PSEUDONYM_LENGTH = 8 };

/* Random, so that the studies of several computers can be merged. Without vowels it spells no word and no number. */
static char *new_pseudonym(void) {
    static const char letters[] = "BCDFGHJKLMNPQRSTVWXZ";

    char *pseudonym = g_malloc0(PSEUDONYM_LENGTH + 1);
    for (guint i = 0; i < PSEUDONYM_LENGTH; i++)
        pseudonym[i] = letters[g_random_int_range(0, sizeof letters - 1)];

    return pseudonym;
}

static void count_cells(ScSql *sql, guint cell_sizes[SC_N_CELLS]) {
    static const char query[] =
        "SELECT count(*) FROM participants WHERE assistant + 2 * restart + 4 * undo + 8 * hints = ?";

    for (guint cell = 0; cell < SC_N_CELLS; cell++)
        cell_sizes[cell] = SC_SQL_INT(sql, query, sc_int(cell));
}

/* The fact `group` names the balanced conditions, as in "assistant, no undo". */
static void store_group(ScSql *sql, const gboolean balanced[SC_N_AIDS], const ScParticipant *participant) {
    g_autoptr(GString) group = g_string_new(NULL);
    for (ScAid aid = 0; aid < SC_N_AIDS; aid++) {
        if (!balanced[aid])
            continue;

        if (group->len > 0)
            g_string_append(group, ", ");
        if (!participant->aids[aid])
            g_string_append(group, "no ");
        g_string_append(group, sc_aid_names[aid]);
    }

    if (group->len > 0)
        SC_SQL_RUN(sql, "INSERT INTO player_facts VALUES (?, 'group', ?, NULL)", sc_text(participant->player),
                   sc_text(group->str));
}

static void store_participant(ScSql *sql, const ScParticipant *participant) {
    const ScValue player = sc_text(participant->player);
    const gboolean *aids = participant->aids;

    SC_SQL_RUN(sql, "INSERT INTO players (name) VALUES (?)", player);
    SC_SQL_RUN(sql, "INSERT INTO participants VALUES (?, " SC_SQL_NOW ", NULL, ?, ?, ?, ?, ?, ?, NULL)", player,
               sc_bool(aids[SC_AID_ASSISTANT]), sc_bool(aids[SC_AID_RESTART]), sc_bool(aids[SC_AID_UNDO]),
               sc_bool(aids[SC_AID_HINTS]), sc_int(participant->least_levels), sc_real(participant->time_limit));

    for (guint i = 0; i < participant->trials->len; i++) {
        const ScTrial *trial = &g_array_index(participant->trials, ScTrial, i);
        const gboolean has_rating = participant->is_adaptive && trial->number != SC_PRACTICE_TRIAL;
        SC_SQL_RUN(sql, "INSERT INTO trials VALUES (?, ?, ?, ?)", player, sc_int(trial->number), sc_text(trial->level),
                   sc_known_if(has_rating, sc_real(trial->rating)));
    }
}

ScParticipant *sc_study_enrol(ScStudy *study, const ScExperiment *experiment, GError **error) {
    g_return_val_if_fail(study != NULL && experiment != NULL, NULL);

    ScSql sql = sc_sql_begin(study, SC_SQL_WRITE);
    guint cell_sizes[SC_N_CELLS];
    count_cells(&sql, cell_sizes);

    g_autofree char *player = new_pseudonym();
    g_autoptr(ScParticipant) participant = sc_participant_assign(player, experiment, cell_sizes);
    if (experiment->order == SC_ORDER_RATING)
        sc_trial_ratings_assign(&sql, participant);
    store_participant(&sql, participant);

    gboolean balanced[SC_N_AIDS];
    for (ScAid aid = 0; aid < SC_N_AIDS; aid++)
        balanced[aid] = experiment->conditions[aid] == SC_CONDITION_BALANCED;
    store_group(&sql, balanced, participant);

    if (!sc_sql_end(&sql, error))
        return NULL;
    return g_steal_pointer(&participant);
}

gboolean sc_study_admit(ScStudy *study, const ScParticipant *participant, const ScOnlineConsent *consent,
                        GError **error) {
    g_return_val_if_fail(study != NULL && participant != NULL && consent != NULL, FALSE);

    ScSql sql = sc_sql_begin(study, SC_SQL_WRITE);
    store_participant(&sql, participant);
    store_group(&sql, consent->balanced, participant);
    SC_SQL_RUN(&sql, "UPDATE participants SET consented_at = " SC_SQL_TIME ", online = ? WHERE player = ?",
               sc_int(consent->time / G_USEC_PER_SEC), sc_text(consent->was_counted ? "balanced" : "random"),
               sc_text(participant->player));
    return sc_sql_end(&sql, error);
}

static void load_conditions(ScSql *sql, ScParticipant *participant) {
    sqlite3_stmt *row = SC_SQL_QUERY(sql,
                                     "SELECT assistant, restart, undo, hints, least_levels, time_limit_s, "
                                     "(SELECT max(trial) FROM trials WHERE player = ?1) "
                                     "FROM participants WHERE player = ?1 AND finished_at ISNULL AND online ISNULL",
                                     sc_text(participant->player));
    if (!sc_sql_next(sql, row)) {
        sc_sql_fail(sql, _("“%s” is no participant who has yet to finish"), participant->player);
        return;
    }

    for (ScAid aid = 0; aid < SC_N_AIDS; aid++)
        participant->aids[aid] = sqlite3_column_int(row, (int)aid) != 0;

    participant->least_levels = sqlite3_column_int(row, SC_N_AIDS);
    participant->time_limit = sqlite3_column_double(row, SC_N_AIDS + 1);
    participant->n_levels = sqlite3_column_int(row, SC_N_AIDS + 2);
}

static void load_remaining_trials(ScSql *sql, ScParticipant *participant) {
    sqlite3_stmt *rows =
        SC_SQL_QUERY(sql,
                     "SELECT trial, level, rating FROM trials WHERE player = ?1 AND "
                     "trial > (SELECT ifnull(max(trial), -1) FROM attempts WHERE player = ?1) ORDER BY trial",
                     sc_text(participant->player));

    while (sc_sql_next(sql, rows)) {
        const ScTrial trial = {
            .number = sqlite3_column_int(rows, 0),
            .level = g_intern_string(sc_sql_text(sql, rows, 1)),
            .rating = sqlite3_column_double(rows, 2),
        };
        g_array_append_val(participant->trials, trial);
    }
}

ScParticipant *sc_study_resume(ScStudy *study, const char *player, GError **error) {
    g_return_val_if_fail(study != NULL && player != NULL, NULL);

    /* It writes nothing, but must fail now if the moves that follow could not be written. */
    ScSql sql = sc_sql_begin(study, SC_SQL_WRITE);
    g_autoptr(ScParticipant) participant = sc_participant_new(player);
    load_conditions(&sql, participant);
    load_remaining_trials(&sql, participant);
    sc_trial_ratings_resume(&sql, participant);

    if (!sc_sql_end(&sql, error))
        return NULL;
    return g_steal_pointer(&participant);
}
