#include "route/filter.h"

const char *const sc_outcome_names[] = {"any", "solved", "optimal", "unsolved", "given-up", NULL};
