/* One pass over the levels, on all threads, that makes the tables about their spaces and routes. */
#pragma once

#include "session/session.h"

typedef enum {
    SC_SURVEY_LEVELS,   /* Measures, the level file's other columns, and what became of the attempts. */
    SC_SURVEY_ATTEMPTS, /* In the order of the log, with its other columns and those of the level file. */
    SC_SURVEY_MOVES,
    SC_SURVEY_PLAYERS,
    SC_SURVEY_TRAPS, /* The worst SC_TRAPS_LISTED states of each level. */
    SC_SURVEY_REGION_TRAPS,
    SC_SURVEY_BOTTLENECKS,
    SC_SURVEY_SUBGOALS,
    SC_SURVEY_LEARNING,
    SC_SURVEY_LEARNING_TREND,
    SC_SURVEY_SKILL,
    SC_SURVEY_HESITATION,
    SC_SURVEY_HESITATION_DISTANCES,
    SC_SURVEY_STATES,
    SC_SURVEY_STRATEGIES,
    SC_SURVEY_STRATEGY_ATTEMPTS,
    SC_SURVEY_REGIONS, /* It needs no plays. */
    SC_SURVEY_LIKELIHOOD,
    SC_N_SURVEY_TABLES,
} ScSurveyTable;

#define SC_TRAPS_LISTED 10
#define SC_SURVEY_ALL ((1U << SC_N_SURVEY_TABLES) - 1)

/* Called on any thread with a level's index in the set. */
typedef gboolean (*ScSurveyFunc)(guint index, const ScExplored *explored, gconstpointer user_data, const ScJob *job,
                                 GError **error);

typedef struct {
    guint wanted; /* A bit for each ScSurveyTable. */
    ScExploreOptions explore;
    guint64 seed;
    gboolean baselines;  /* Adds the walkers' expected moves, and B as fitted to each level, to the levels. */
    double bias;         /* B for those expected moves. */
    ScFilter filter;     /* The tables are of these attempts. The regions follow from all. */
    guint n_regions;     /* As in ScRegionOptions. */
    ScStudy *study;      /* For its levels' own regions; or NULL. */
    gboolean pseudonyms; /* Leaves out the user's names for those. Plays under pseudonyms do that too. */
    ScSurveyFunc visit;  /* May be NULL. */
    gconstpointer user_data;
} ScSurveyOptions;

/* A table is NULL if it was not wanted, or needs plays and there are none. */
typedef struct {
    ScTable *tables[SC_N_SURVEY_TABLES];
    guint n_truncated;
} ScSurvey;

/* `plays` may be NULL; its attempts at other levels are left out. Each thread holds one space at a time. */
gboolean sc_survey(ScSurvey *survey, const ScLevelSet *levels, ScPlays *plays, const ScSurveyOptions *options,
                   const ScJob *job, GError **error);
void sc_survey_clear(ScSurvey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScSurvey, sc_survey_clear)

/* Gives the table a constant such as `filter_outcome` for each condition. */
void sc_survey_stamp_filter(ScTable *table, const ScFilter *filter, const ScPlays *plays);
