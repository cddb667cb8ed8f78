#pragma once

#include "study/study.h"
#include "table/table.h"

/* `player`, `attempts`, and for participants `consented_at` and `finished`. Those who have not finished come first. */
ScTable *sc_study_players(ScStudy *study, GError **error);

/* FALSE also while the study cannot tell. */
gboolean sc_study_lacks_player(ScStudy *study, const char *player);

typedef struct {
    gboolean is_mentioned; /* Whether one of the researcher's own texts still has the id. */
    char *removed_figures; /* The names of those that picked the player, between commas; or NULL. */
} ScForgetting;

static inline void sc_forgetting_clear(ScForgetting *forgetting) {
    g_clear_pointer(&forgetting->removed_figures, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScForgetting, sc_forgetting_clear)

/* Removes the player in every spelling, with all attempts, answers and conditions, and their id from other players'
 * facts. Rebuilds the file so that none of its bytes holds them, and keeps them out of later merges. The researcher's
 * own texts stay, but a named figure that picks the player goes. */
gboolean sc_study_forget(ScStudy *study, const char *player, ScForgetting *result, GError **error);

/* Lets the id of a removed player be imported again. */
gboolean sc_study_allow_again(ScStudy *study, const char *player, GError **error);

/* Whether some player is stored under an id, and not under a pseudonym. */
gboolean sc_study_has_ids(ScStudy *study);
