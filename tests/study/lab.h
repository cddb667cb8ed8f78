/* A study with an experiment, without a window. */
#pragma once

#include "play/game.h"
#include "study/experiment.h"
#include "study/fixtures.h"
#include "study/participants.h"
#include "study/recorder.h"

typedef struct {
    ScStudy *study;
    ScLevelSet *levels;
    ScExperiment design;
} Lab;

static inline Lab open_lab(const char *path) {
    g_autoptr(GError) error = NULL;
    ScInputs inputs = sc_inputs_default();
    Lab lab = {sc_study_open(path, &error)};
    g_assert_no_error(error);
    g_assert_true(sc_study_apply_settings(lab.study, &inputs, NULL));
    lab.levels = sc_study_levels(lab.study, &inputs, NULL);
    g_assert_true(sc_study_experiment(lab.study, lab.levels, &lab.design, NULL));
    return lab;
}

static inline void close_lab(Lab *lab) {
    sc_experiment_clear(&lab->design);
    sc_level_set_unref(lab->levels);
    sc_study_unref(lab->study);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lab, close_lab)

static inline gboolean store_design(const Lab *lab, GError **error) {
    g_auto(ScExperiment) stored = {0};
    g_assert_true(sc_study_experiment(lab->study, lab->levels, &stored, NULL));

    ScExperimentEdit edit = {.before = &stored, .after = &lab->design};
    return sc_study_store_experiment(lab->study, lab->levels, &edit, &(ScExploreOptions){100000}, NULL, error);
}

static inline void record_event(gpointer study, const ScPlayEvent *event) {
    sc_study_record(study, event);
}

static inline ScPlayListener recorder_of(const Lab *lab) {
    return (ScPlayListener){.receive = record_event, .user_data = lab->study};
}

static inline ScMoment moment_at(gint64 monotonic) {
    return (ScMoment){.monotonic = monotonic, .utc = g_get_real_time()};
}

/* Shows the participant's next level. */
static inline ScGame *begin_trial(const Lab *lab, ScParticipant *participant, gint64 now) {
    const ScTrial trial = g_array_index(participant->trials, ScTrial, 0);
    guint index = 0;
    g_assert_true(sc_level_set_find(lab->levels, trial.level, &index, NULL));
    ScGame *game = sc_game_new(sc_level_set_get(lab->levels, index), moment_at(now), NULL);
    game->listener = recorder_of(lab);
    game->has_assistant = participant->aids[SC_AID_ASSISTANT];
    sc_game_announce(game, participant->player, trial.number);
    g_array_remove_index(participant->trials, 0);
    return game;
}

/* A level file of states of one space, named by their distance to the goal, from `count` down to 1. */
static inline char *graded_levels(guint count) {
    g_autoptr(ScSpace) space = explore_board(".B..CDEBFFCDEAAG.HI.JG.HI.JKKKI.....", NULL);
    g_autoptr(GArray) path = sc_space_solve(space, SC_START_NODE);
    g_autoptr(GString) text = g_string_new("level,board\n");
    for (guint moves = count; moves > 0; moves--) {
        g_autofree char *board = sc_level_state_text(
            space->level, sc_space_state(space, g_array_index(path, ScNode, path->len - 1 - moves)));
        g_string_append_printf(text, "in-%u,%s\n", moves, board);
    }
    return scratch_file("graded.csv", text->str);
}

static inline char *graded_study(const char *name, guint count) {
    g_autofree char *levels = graded_levels(count);
    char *path = scratch_file(name, NULL);
    remove(path);
    g_free(CLI("import", path, levels, "--no-layouts"));
    return path;
}
