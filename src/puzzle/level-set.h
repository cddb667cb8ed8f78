#pragma once

#include "puzzle/level.h"

/* The levels of one source, with different names. Immutable once read, and reference-counted. */
typedef struct {
    GPtrArray *levels; /* ScLevel */
    GPtrArray *notes;  /* Translated sentences that say how an ambiguous file was read. */
    ScTable *facts;    /* The source's other columns, a row for each level; or NULL. */
    gboolean built_in;
} ScLevelSet;

/* How to read levels. All zero is the default. */
typedef struct {
    ScConventions conventions;
} ScLevelOptions;

ScLevelSet *sc_level_set_new(void);
ScLevelSet *sc_level_set_ref(ScLevelSet *set);
void sc_level_set_unref(ScLevelSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScLevelSet, sc_level_set_unref)

static inline ScLevel *sc_level_set_get(const ScLevelSet *set, guint index) {
    return g_ptr_array_index(set->levels, index);
}

/* Finds a level by name. The error lists some of the names that there are. */
gboolean sc_level_set_find(const ScLevelSet *set, const char *name, guint *index, GError **error);
