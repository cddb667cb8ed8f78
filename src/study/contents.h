/* A study's settings, levels and attempts. */
#pragma once

#include "inputs/inputs.h"
#include "study/study.h"

/* Sets the puzzle, and those of the conventions, state limit, seed and time cap that were not given. */
gboolean sc_study_apply_settings(ScStudy *study, ScInputs *inputs, GError **error);

/* Stores only those that this program has changed, so that another program's changes stay. */
void sc_study_keep_settings(ScStudy *study, const ScInputs *inputs);

/* After a change from outside, with the settings that the study now has: if they are new, `inputs` no longer overrule
 * them. */
void sc_study_follow_settings(ScStudy *study, const ScInputs *stored, ScInputs *inputs);

/* Under the inputs' conventions. The set is not empty. */
ScLevelSet *sc_study_levels(ScStudy *study, const ScInputs *inputs, GError **error);

/* Replays the attempts at these levels, without those of practice. There may be none. Time O(moves). */
ScPlays *sc_study_plays(ScStudy *study, const ScLevelSet *levels, const ScPlayOptions *options, const ScJob *job,
                        GError **error);

/* A new study in memory. `plays` may be NULL. It returns at once, and is filled by its queue. */
ScStudy *sc_study_new_with(const ScInputs *inputs, ScLevelSet *levels, ScPlays *plays);

/* What to do if a fact has one value in the study, and another in what is added. */
typedef enum {
    SC_CONFLICTS_STOP, /* Fail, with a list of them. */
    SC_CONFLICTS_KEEP,
    SC_CONFLICTS_REPLACE,
    SC_CONFLICTS_SEPARATE, /* Logged attempts whose facts differ are two attempts. Other facts are kept. */
} ScConflictRule;

/* NULL-terminated. */
extern const char *const sc_conflict_rule_names[];

typedef struct {
    ScConflictRule rule; /* Set by the caller. */
    guint new_levels, new_attempts;
    guint known_attempts; /* That were there already. */
    guint namesakes;      /* New attempts whose name was taken. */
    guint respelled;      /* Players whom the study spells otherwise. */
    guint conflicts;
    guint kept_out;       /* Players whom the study has forgotten. */
    guint erased;         /* Players of the study whom the other has forgotten. */
    guint erased_figures; /* Of either study, which picked such a player. */
} ScMerged;

/* Adds all that `other` has and `study` lacks, or nothing. Where both have a setting, a figure or an experiment, the
 * study's own stays. A player whom either has forgotten is in the study no more. A level of the same name with another
 * board is an error. Adds to the counts in `merged`. */
gboolean sc_study_merge(ScStudy *study, ScStudy *other, ScMerged *merged, GError **error);
gboolean sc_study_merge_file(ScStudy *study, const char *path, ScMerged *merged, GError **error);

/* Merges a study in which the sources were gathered, with the same `merged`. */
gboolean sc_study_merge_gathered(ScStudy *study, ScStudy *gathered, ScMerged *merged, GError **error);

/* Whether a merge has failed because the user must choose a rule. */
static inline gboolean sc_merged_needs_rule(const ScMerged *merged) {
    return merged->conflicts > 0 && merged->rule == SC_CONFLICTS_STOP;
}

/* A translated sentence. The caller frees it. */
char *sc_merged_describe(const ScMerged *merged);

/* Refuses the last level, and one that an attempt or a figure needs. */
gboolean sc_study_remove_level(ScStudy *study, const char *level, GError **error);

/* The log of plays that sc_study_plays gave, which reads back to the same attempts and facts. */
ScTable *sc_study_log(ScStudy *study, const ScPlays *plays, GError **error);
