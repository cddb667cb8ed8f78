#include "cli/command.h"

const ScCommand *const sc_analysis_commands[] = {NULL};
