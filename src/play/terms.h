/* What a participant is told beside the researcher's instructions, in translated sentences. */
#pragma once

#include "play/experiment.h"

/* As studies and results name them; NULL-terminated. */
extern const char *const sc_aid_names[];

/* The caller frees it. */
char *sc_describe_terms(guint n_levels, guint least_levels, double time_limit, gboolean has_practice);

const char *sc_describe_aid(ScAid aid);

/* The same for an experiment that asks for reasons. */
const char *sc_describe_reasons(void);
