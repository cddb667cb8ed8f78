/* A participant's events are played again on the games of the window, and recorded as those are. So the tables are the
 * same, and nothing that a browser has sent is taken on trust. */
#include "study/results.h"

#include <math.h>

#include "base/error.h"
#include "play/game.h"
#include "play/terms.h"
#include "study/experiment.h"
#include "study/participants.h"
#include "study/recorder.h"
#include "study/results-files.h"

/* In milliseconds since 1970: the year 5138. */
#define LATEST_TIME 1e14

typedef struct {
    ScStudy *study;
    GHashTable *levels; /* By id. */

    /* Of one participant. */
    ScParticipant *participant;
    gboolean asks_reasons;
    ScGame *game; /* Or NULL. */
    gint64 now;
} Replay;

char *sc_results_level_id(const ScLevel *level) {
    enum { ID_LENGTH = 16 };

    g_return_val_if_fail(level != NULL, NULL);

    g_autofree char *board = sc_level_text(level);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s\n%s", level->name, board);
    for (const ScSetting *setting = level->puzzle->settings; setting && setting->name; setting++)
        if (setting->kind == SC_SETTING_GOAL)
            g_string_append_printf(text, "\n%s", sc_settings_get(level->conventions.settings, setting));

    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
    return g_strndup(digest, ID_LENGTH);
}

/* A value of another type counts as missing: an empty text, NAN or an empty list. */

static const char *text_of(JsonNode *node) {
    return node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : "";
}

static const char *text_member(JsonObject *object, const char *name) {
    return text_of(json_object_get_member(object, name));
}

static double number_member(JsonObject *object, const char *name) {
    JsonNode *node = json_object_get_member(object, name);
    const GType type = node ? json_node_get_value_type(node) : G_TYPE_INVALID;
    return type == G_TYPE_DOUBLE || type == G_TYPE_INT64 ? json_node_get_double(node) : NAN;
}

static gboolean flag_member(JsonObject *object, const char *name) {
    JsonNode *node = json_object_get_member(object, name);
    return node && json_node_get_value_type(node) == G_TYPE_BOOLEAN && json_node_get_boolean(node);
}

static GList *list_member(JsonObject *object, const char *name) {
    JsonNode *node = json_object_get_member(object, name);
    return node && JSON_NODE_HOLDS_ARRAY(node) ? json_array_get_elements(json_node_get_array(node)) : NULL;
}

static gboolean refuse_member(const char *name, GError **error) {
    return sc_fail(error, SC_ERROR_INPUT, N_("“%s” is missing or wrong"), name);
}

static gboolean read_number(JsonObject *object, const char *name, double most, double *number, GError **error) {
    *number = number_member(object, name);
    return (*number >= 0 && *number <= most) || refuse_member(name, error);
}

static gboolean read_time(JsonObject *object, const char *name, gint64 *microseconds, GError **error) {
    double milliseconds = 0;
    if (!read_number(object, name, LATEST_TIME, &milliseconds, error))
        return FALSE;

    *microseconds = llround(1000 * milliseconds);
    return TRUE;
}

/* The participant */

static void read_aids(JsonObject *object, const char *name, gboolean aids[SC_N_AIDS]) {
    g_autoptr(GList) listed = list_member(object, name);

    for (const GList *item = listed; item; item = item->next)
        for (ScAid aid = 0; aid < SC_N_AIDS; aid++)
            aids[aid] |= g_str_equal(text_of(item->data), sc_aid_names[aid]);
}

static gboolean add_trial(const Replay *replay, int number, const char *id, GError **error) {
    const ScLevel *level = g_hash_table_lookup(replay->levels, id);
    if (!level)
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("a level is not in this study; use the study that was published, with the goal that it had"));

    const ScTrial trial = {.number = number, .level = g_intern_string(level->name)};
    g_array_append_val(replay->participant->trials, trial);
    return TRUE;
}

static gboolean read_trials(const Replay *replay, JsonObject *object, GError **error) {
    const char *practice = text_member(object, "practice");
    if (*practice && !add_trial(replay, SC_PRACTICE_TRIAL, practice, error))
        return FALSE;

    g_autoptr(GList) ids = list_member(object, "levels");
    for (const GList *id = ids; id; id = id->next)
        if (!add_trial(replay, (int)++replay->participant->n_levels, text_of(id->data), error))
            return FALSE;
    return ids || refuse_member("levels", error);
}

static gboolean admit(const Replay *replay, JsonObject *object, GError **error) {
    ScParticipant *participant = replay->participant;
    ScOnlineConsent consent = {.was_counted = g_str_equal(text_member(object, "assignment"), "balanced")};
    double least_levels = 0;

    if (!read_time(object, "consented", &consent.time, error) || !read_trials(replay, object, error) ||
        !read_number(object, "least_levels", G_MAXINT, &least_levels, error) ||
        !read_number(object, "time_limit_s", G_MAXDOUBLE, &participant->time_limit, error))
        return FALSE;

    participant->least_levels = (guint)least_levels;
    read_aids(object, "aids", participant->aids);
    read_aids(object, "balanced", consent.balanced);
    return sc_study_admit(replay->study, participant, &consent, error);
}

static gboolean record_answers(const Replay *replay, JsonObject *object, GError **error) {
    JsonNode *answers = json_object_get_member(object, "answers");
    if (!answers || !JSON_NODE_HOLDS_OBJECT(answers))
        return TRUE;

    g_autoptr(GList) names = json_object_get_members(json_node_get_object(answers));
    for (const GList *name = names; name; name = name->next) {
        ScPlayEvent event = {.kind = SC_EVENT_ANSWERED, .player = replay->participant->player};
        event.answer.question = name->data;
        event.answer.text = text_member(json_node_get_object(answers), name->data);

        if (!sc_question_name_is_free(name->data))
            return refuse_member("answers", error);
        if (*event.answer.text)
            sc_study_record(replay->study, &event);
    }
    return TRUE;
}

/* The events */

static void record(gpointer study, const ScPlayEvent *event) {
    sc_study_record(study, event);
}

static ScMoment moment_of(const Replay *replay) {
    return (ScMoment){.monotonic = replay->now, .utc = replay->now};
}

static ScLevel *level_named(const Replay *replay, const char *name) {
    GHashTableIter levels;
    ScLevel *level = NULL;

    g_hash_table_iter_init(&levels, replay->levels);
    while (g_hash_table_iter_next(&levels, NULL, (gpointer *)&level) && !g_str_equal(level->name, name))
        continue;
    return level;
}

static gboolean show_level(Replay *replay, JsonObject *event, GError **error) {
    ScParticipant *participant = replay->participant;
    const ScTrial *trial = sc_participant_next_trial(participant);
    if (!trial || trial->number != number_member(event, "trial"))
        return refuse_member("trial", error);

    g_clear_pointer(&replay->game, sc_game_unref);
    replay->game = sc_game_new(level_named(replay, trial->level), moment_of(replay), error);
    if (!replay->game)
        return FALSE;

    replay->game->listener = (ScPlayListener){.receive = record, .user_data = replay->study};
    replay->game->has_assistant = participant->aids[SC_AID_ASSISTANT];
    replay->game->asks_reasons = replay->asks_reasons;
    sc_game_announce(replay->game, participant->player, trial->number);
    g_array_remove_index(participant->trials, 0);
    return TRUE;
}

static gboolean make_move(const Replay *replay, JsonObject *event, GError **error) {
    ScState to;
    gint64 began = 0;
    if (!read_time(event, "began", &began, error) ||
        !sc_game_read_move(replay->game, text_member(event, "move"), &to, error))
        return FALSE;

    return sc_game_move(replay->game, to.words, began, replay->now) || refuse_member("move", error);
}

static gboolean give_hint(const Replay *replay, JsonObject *event, GError **error) {
    ScState next;
    if (!sc_game_read_move(replay->game, text_member(event, "move"), &next, error))
        return FALSE;

    return sc_game_note_hint(replay->game, next.words, replay->now) || refuse_member("move", error);
}

static gboolean give_reason(const Replay *replay, JsonObject *event, GError **error) {
    /* A browser can cut a character in half. */
    g_autofree char *text = g_utf8_make_valid(text_member(event, "text"), -1);

    return sc_game_give_reason(replay->game, text, replay->now) ||
           sc_fail(error, SC_ERROR_INPUT, N_("no move awaits a reason"));
}

static gboolean rate(const Replay *replay, JsonObject *event, GError **error) {
    const double rating = number_member(event, "rating");
    if (!(rating >= 1 && rating <= SC_HIGHEST_RATING))
        return refuse_member("rating", error);

    sc_game_rate(replay->game, (guint)rating);
    return TRUE;
}

static gboolean play_in_game(const Replay *replay, const char *kind, JsonObject *event, GError **error) {
    ScGame *game = replay->game;

    if (g_str_equal(kind, "move"))
        return make_move(replay, event, error);
    if (g_str_equal(kind, "hint"))
        return give_hint(replay, event, error);
    if (g_str_equal(kind, "reason"))
        return give_reason(replay, event, error);
    if (g_str_equal(kind, "rate"))
        return rate(replay, event, error);
    if (g_str_equal(kind, "undo"))
        return sc_game_undo(game, replay->now) || sc_fail(error, SC_ERROR_INPUT, N_("there is no move to undo"));

    if (g_str_equal(kind, "put_back"))
        sc_game_put_back(game);
    else if (g_str_equal(kind, "restart"))
        sc_game_restart(game, moment_of(replay));
    else if (g_str_equal(kind, "skip"))
        sc_game_end(game, SC_GAME_SKIPPED, replay->now);
    else if (g_str_equal(kind, "timeout"))
        sc_game_end(game, SC_GAME_TIMED_OUT, replay->now);
    else
        return refuse_member("kind", error);
    return TRUE;
}

static gboolean play_event(Replay *replay, JsonNode *node, GError **error) {
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return refuse_member("events", error);

    JsonObject *event = json_node_get_object(node);
    const char *kind = text_member(event, "kind");
    const gint64 before = replay->now;
    if (!read_time(event, "at", &replay->now, error))
        return FALSE;
    if (replay->now < before)
        return sc_fail(error, SC_ERROR_INPUT, N_("the time runs backwards"));

    if (g_str_equal(kind, "show"))
        return show_level(replay, event, error);
    if (!g_str_equal(kind, "finish"))
        return replay->game ? play_in_game(replay, kind, event, error) : refuse_member("kind", error);

    if (replay->game)
        sc_game_end(replay->game, SC_GAME_SKIPPED, replay->now);
    sc_study_record(
        replay->study,
        &(ScPlayEvent){.kind = SC_EVENT_FINISHED, .player = replay->participant->player, .shown = moment_of(replay)});
    return TRUE;
}

static gboolean play_all(Replay *replay, JsonObject *object, GError **error) {
    if (number_member(object, SC_RESULTS_MARK) > 1)
        return sc_fail(error, SC_ERROR_INPUT, N_("these results are of a newer Statescape"));
    if (!g_regex_match_simple("^[A-Z]{8}\\z", replay->participant->player, 0, 0))
        return refuse_member("player", error);
    if (!admit(replay, object, error) || !record_answers(replay, object, error))
        return FALSE;

    replay->asks_reasons = flag_member(object, "asks_reasons");

    g_autoptr(GList) events = list_member(object, "events");
    guint number = 1;
    for (const GList *event = events; event; event = event->next, number++) {
        g_autoptr(GError) fault = NULL;
        if (play_event(replay, event->data, &fault))
            continue;

        g_autoptr(ScNote) cause = sc_error_note(fault);
        return sc_fail_around(error, SC_ERROR_INPUT, cause, N_("participant %s, event %u: %s"),
                              replay->participant->player, number, SC_INNER);
    }
    return TRUE;
}

static gboolean add_participant(ScStudy *study, GHashTable *levels, const ScFoundResults *results, GError **error) {
    g_autoptr(ScParticipant) participant = sc_participant_new(text_member(results->object, "player"));
    Replay replay = {.study = study, .levels = levels, .participant = participant};

    const gboolean is_added = play_all(&replay, results->object, error);
    g_clear_pointer(&replay.game, sc_game_unref);
    return is_added || sc_error_locate(error, results->file, results->line);
}

/* The answers come before the first event. */
static guint progress_of(const ScFoundResults *results) {
    g_autoptr(GList) events = list_member(results->object, "events");
    JsonNode *answers = json_object_get_member(results->object, "answers");
    return g_list_length(events) + (answers && JSON_NODE_HOLDS_OBJECT(answers));
}

/* By the time of consent, and each participant's longest first. */
static int compare_results(gconstpointer first, gconstpointer second) {
    const ScFoundResults *a = first;
    const ScFoundResults *b = second;
    const double gap = number_member(a->object, "consented") - number_member(b->object, "consented");
    if (gap != 0 && !isnan(gap))
        return gap < 0 ? -1 : 1;

    return (int)progress_of(b) - (int)progress_of(a);
}

ScStudy *sc_results_read(const char *const *paths, const ScInputs *inputs, ScLevelSet *levels, GError **error) {
    g_return_val_if_fail(paths != NULL && inputs != NULL && levels != NULL, NULL);

    g_autoptr(GArray) found = sc_results_find(paths, error);
    if (!found)
        return NULL;
    g_array_sort(found, compare_results);

    g_autoptr(GHashTable) by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < levels->levels->len; i++)
        g_hash_table_insert(by_id, sc_results_level_id(sc_level_set_get(levels, i)), sc_level_set_get(levels, i));

    g_autoptr(ScStudy) study = sc_study_new_with(inputs, levels, NULL);
    g_autoptr(GHashTable) players = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < found->len; i++) {
        const ScFoundResults *results = &g_array_index(found, ScFoundResults, i);
        const gboolean is_new = g_hash_table_add(players, (gpointer)text_member(results->object, "player"));
        if (is_new && !add_participant(study, by_id, results, error))
            return NULL;
    }

    return sc_study_flush(study, error) ? g_steal_pointer(&study) : NULL;
}
