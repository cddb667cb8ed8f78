/* One bounded, repeatable attempt at one level. The generator is a series of these. */
#pragma once

#include "generate/order.h"

typedef struct {
    ScTable *row;       /* Of the level that it found, or NULL. */
    ScDistance hardest; /* The longest solution that it met, wanted or not. */
} ScTrial;

/* The result depends only on the order and the number. The caller clears it. */
gboolean sc_trial_run(const ScOrder *order, guint64 number, ScTrial *trial, const ScJob *job, GError **error);
void sc_trial_clear(ScTrial *trial);
