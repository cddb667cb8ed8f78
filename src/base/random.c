#include "base/random.h"

guint64 sc_random_next(ScRandom *random) {
    guint64 bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

guint32 sc_random_below(ScRandom *random, guint32 bound) {
    return (guint32)(((sc_random_next(random) >> 32) * bound) >> 32);
}

double sc_random_unit(ScRandom *random) {
    return (double)(sc_random_next(random) >> 11) * 0x1p-53;
}
