#pragma once

#include <glib.h>

/* SplitMix64: the same numbers on every platform. Seed it with `ScRandom random = {seed}`. */
typedef struct {
    guint64 state;
} ScRandom;

guint64 sc_random_next(ScRandom *random);

/* Uniform in [0, bound). */
guint32 sc_random_below(ScRandom *random, guint32 bound);

/* Uniform in [0, 1). */
double sc_random_unit(ScRandom *random);
