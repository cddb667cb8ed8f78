/* What a researcher sets up for an experiment. */
#pragma once

#include <glib.h>

/* What a player may use. */
typedef enum { SC_AID_ASSISTANT, SC_AID_RESTART, SC_AID_UNDO, SC_AID_HINTS, SC_N_AIDS } ScAid;

typedef enum {
    SC_ORDER_RISING, /* By the length of the shortest solution. */
    SC_ORDER_FIXED,
    SC_ORDER_RANDOM,
    SC_ORDER_RATING,
    SC_ORDER_CLASS,
    SC_ORDER_PREDICTED,
} ScLevelOrder;

/* A balanced aid is given to every other participant, and crossed with the other balanced ones. */
typedef enum { SC_CONDITION_OFF, SC_CONDITION_ON, SC_CONDITION_BALANCED } ScCondition;

typedef struct {
    const char *name; /* Of its column. */
    const char *prompt;
    gboolean numeric;
    const char *choices; /* With semicolons between them; empty if the answer is typed. */
} ScQuestion;

/* Its texts are interned. */
typedef struct {
    const char *consent;
    const char *instructions;
    GArray *questions;    /* ScQuestion */
    const char *practice; /* A level's name, or NULL. */
    GPtrArray *levels;    /* Names. */
    ScLevelOrder order;
    guint least_levels;
    double time_limit; /* Seconds for each level; 0 for none. */
    ScCondition conditions[SC_N_AIDS];
    gboolean asks_reasons; /* After each move. */
    guint64 seed;
} ScExperiment;

ScExperiment sc_experiment_copy(const ScExperiment *experiment);
void sc_experiment_clear(ScExperiment *experiment);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScExperiment, sc_experiment_clear)

/* The answers that a question offers; none if the answer is typed. The caller frees them. */
GStrv sc_question_choices(const ScQuestion *question);

/* FALSE if a number is to be typed and this is none. An empty answer skips the question. */
gboolean sc_question_accepts(const ScQuestion *question, const char *answer);
