#pragma once

#include "puzzle/level-set.h"
#include "space/space.h"

/* The options that the window and every command share: what to read, and how. */
typedef struct {
    const ScPuzzle *puzzle;
    ScLevelOptions reading;
    ScExploreOptions explore;
    guint64 seed;
    char *level; /* The name after --level, or NULL. */
} ScInputs;

ScInputs sc_inputs_default(void);
void sc_inputs_clear(ScInputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScInputs, sc_inputs_clear)

/* Parsing with this group fills `inputs`, which must outlive it. */
GOptionGroup *sc_inputs_option_group(ScInputs *inputs);

/* Every level of LEVELS, whatever --level says. */
ScLevelSet *sc_inputs_open_levels(const ScInputs *inputs, const char *source, GError **error);

/* Only the level that --level names, or else all of them. */
ScLevelSet *sc_inputs_choose_levels(const ScInputs *inputs, ScLevelSet *levels, GError **error);
