#pragma once

#include "cli/command.h"
#include "layout/layout.h"

/* --layout and --spacing, for the commands that draw a space. */
extern const GOptionEntry sc_layout_options[];

/* Lays the space out as those options and the call's seed say. */
ScLayout *sc_call_layout(const ScCall *call, ScSpace *space, GError **error);
