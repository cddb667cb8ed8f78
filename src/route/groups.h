/* Two groups of a level's routes, to compare. */
#pragma once

#include "route/routes.h"

#define SC_GROUPS_OUTCOME "outcome" /* Solved against given up. */
#define SC_GROUPS_ATTEMPT "attempt" /* Each player's first attempt against the later ones. */

typedef struct {
    char *titles[2];     /* Translated. */
    guint8 *included[2]; /* A flag for each route, as sc_flow_new takes them. A route may be in neither group. */
    guint counts[2];
} ScGroups;

/* The two names above, then each column of the log that has two values or more. The caller frees them. */
GStrv sc_groups_choices(const ScPlays *plays);

/* A translated title for a choice; a column's name stands for itself. */
const char *sc_groups_choice_title(const char *choice);

/* Splits by a choice, or by "COLUMN=VALUE" or "player=NAME" against the rest. A column with more than two values is
 * split at its median if it holds numbers, and else into its commonest value and the rest. The whole log decides
 * that, so every level is split alike. A group may be empty. Time O(attempts of the log). */
gboolean sc_groups_split(ScGroups *groups, const ScRoutes *routes, const char *choice, GError **error);

/* The value that "COLUMN=VALUE" means, which is borrowed from the table. */
gboolean sc_groups_find_value(const ScTable *facts, guint column, const char *wanted, ScValue *value, GError **error);

void sc_groups_clear(ScGroups *groups);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScGroups, sc_groups_clear)
