/* Each statement finds its attempt by the player, the level and the moment it was shown, so none needs an answer from
 * the one before it. Each does no harm if it runs twice, and does nothing if another program has removed the player. */
#include "study/recorder.h"

#include "study/sql.h"
#include "table/number.h"

#define FROM_THIS_ATTEMPT " FROM attempts WHERE player = ?1 AND level = ?2 AND shown_at = ?3"

/* Queues a statement whose values ?1 to ?3 identify the event's attempt. */
#define RECORD(study, event, text, ...)                                                                                \
    G_STMT_START {                                                                                                     \
        g_autofree char *shown_at = format_utc((event)->shown.utc);                                                    \
        SC_SQL_LATER(study, text, sc_text((event)->player), sc_text((event)->level), sc_text(shown_at), __VA_ARGS__);  \
    }                                                                                                                  \
    G_STMT_END

static const char *const ending_names[] = {
    [SC_GAME_SOLVED] = "solved",     [SC_GAME_RESTARTED] = "restart",     [SC_GAME_SKIPPED] = "skip",
    [SC_GAME_TIMED_OUT] = "timeout", [SC_GAME_UNFINISHED] = "unfinished",
};

static char *format_utc(gint64 microseconds) {
    g_autoptr(GDateTime) epoch = g_date_time_new_from_unix_utc(0);
    g_autoptr(GDateTime) time = g_date_time_add(epoch, microseconds);

    return g_date_time_format(time, "%Y-%m-%dT%H:%M:%S.%fZ");
}

static ScValue milliseconds(gint64 microseconds) {
    return sc_real((double)microseconds / 1000);
}

/* In the order by rating, the level that is shown trades places with the one that stood at its trial. */
static void record_choice(ScStudy *study, const ScPlayEvent *event) {
    SC_SQL_LATER(study,
                 "UPDATE trials AS t SET level = o.level, rating = o.rating FROM trials AS o "
                 "WHERE t.player = ?1 AND o.player = ?1 AND t.rating NOTNULL AND o.rating NOTNULL "
                 "AND (t.trial = ?3 AND o.level = ?2 OR t.level = ?2 AND o.trial = ?3)",
                 sc_text(event->player), sc_text(event->level), sc_int(event->trial));
}

/* An attempt is named by its number among the player's attempts at the level. Practice is counted apart. */
static void record_attempt(ScStudy *study, const ScPlayEvent *event) {
    const gboolean is_trial = event->trial != SC_NO_TRIAL;

    /* A participant was entered at consent, and must not come back after another program has removed them. */
    if (!is_trial)
        SC_SQL_LATER(study, "INSERT OR IGNORE INTO players (name) VALUES (?)", sc_text(event->player));
    else
        record_choice(study, event);

    RECORD(study, event,
           "INSERT INTO attempts (player, level, shown_at, trial, shown_ms, name) SELECT ?1, name, ?3, ?4, ?5, "
           "(SELECT count(*) + 1 FROM attempts WHERE player = ?1 AND level = ?2 AND (trial IS 0) = (?4 IS 0)) "
           "FROM levels WHERE name = ?2 AND ?1 IN (SELECT name FROM players) "
           "AND NOT EXISTS (SELECT 1" FROM_THIS_ATTEMPT ")",
           sc_known_if(is_trial, sc_int(event->trial)), milliseconds(event->shown.monotonic));
}

static void record_move(ScStudy *study, const ScPlayEvent *event) {
    const double seconds = (double)event->move.duration / G_USEC_PER_SEC;

    RECORD(study, event, "INSERT OR IGNORE INTO moves SELECT id, ?4, ?5, ?6, ?7, ?8, ?9" FROM_THIS_ATTEMPT,
           sc_int(event->step), sc_text(event->move.text), sc_bool(event->move.is_undo), sc_real(seconds),
           milliseconds(event->move.began), milliseconds(event->move.ended));
}

static void record_put_back(ScStudy *study, const ScPlayEvent *event) {
    RECORD(study, event, "REPLACE INTO put_backs SELECT id, ?4, ?5" FROM_THIS_ATTEMPT, sc_int(event->step),
           sc_int(event->n_put_backs));
}

static void record_aid(ScStudy *study, const ScPlayEvent *event, const char *kind, ScValue detail, gint64 time) {
    RECORD(study, event, "INSERT OR IGNORE INTO aids SELECT id, ?4, ?5, ?6, ?7" FROM_THIS_ATTEMPT, sc_int(event->step),
           sc_text(kind), detail, milliseconds(time));
}

static void record_ending(ScStudy *study, const ScPlayEvent *event) {
    RECORD(study, event, "UPDATE attempts SET ending = ?4, ended_ms = ?5 WHERE id = (SELECT id" FROM_THIS_ATTEMPT ")",
           sc_text(ending_names[event->end.ending]), milliseconds(event->end.time));
}

static void record_rating(ScStudy *study, const ScPlayEvent *event) {
    RECORD(study, event, "REPLACE INTO attempt_facts SELECT id, 'rating', ?4, ?4" FROM_THIS_ATTEMPT,
           sc_int(event->rating));
}

static void record_answer(ScStudy *study, const ScPlayEvent *event) {
    const double number = sc_number_parse(event->answer.text, SC_DECIMAL_AUTO);

    SC_SQL_LATER(study, "REPLACE INTO player_facts SELECT name, ?, ?, ? FROM players WHERE name = ?",
                 sc_text(event->answer.question), sc_text(event->answer.text), sc_real(number), sc_text(event->player));
}

static void record_finish(ScStudy *study, const ScPlayEvent *event) {
    const gint64 time = event->shown.utc ? event->shown.utc : g_get_real_time();

    SC_SQL_LATER(study, "UPDATE participants SET finished_at = " SC_SQL_TIME " WHERE player = ?",
                 sc_int(time / G_USEC_PER_SEC), sc_text(event->player));
}

void sc_study_record(ScStudy *study, const ScPlayEvent *event) {
    g_return_if_fail(study != NULL && event != NULL);

    switch (event->kind) {
    case SC_EVENT_ATTEMPT_BEGAN:
        record_attempt(study, event);
        break;
    case SC_EVENT_MOVED:
        record_move(study, event);
        break;
    case SC_EVENT_PUT_BACK:
        record_put_back(study, event);
        break;
    case SC_EVENT_WARNED:
        record_aid(study, event, "warning", sc_int(event->warning.times_seen), event->warning.time);
        break;
    case SC_EVENT_HINTED:
        record_aid(study, event, "hint", sc_text(event->hint.move), event->hint.time);
        break;
    case SC_EVENT_EXPLAINED:
        record_aid(study, event, "reason", sc_text(event->reason.text), event->reason.time);
        break;
    case SC_EVENT_ATTEMPT_ENDED:
        record_ending(study, event);
        break;
    case SC_EVENT_RATED:
        record_rating(study, event);
        break;
    case SC_EVENT_ANSWERED:
        record_answer(study, event);
        break;
    case SC_EVENT_FINISHED:
        record_finish(study, event);
        break;
    case SC_EVENT_STAGE_CHANGED:
        break;
    }
}
