#pragma once

#include "cli/command.h"

/* A command for each tool of each puzzle's model. NULL-terminated, and kept until the program ends. */
const ScCommand *const *sc_tool_commands(void);
