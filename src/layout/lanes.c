#include "layout/lanes.h"

gboolean sc_lanes_use_avx2(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && !g_getenv("STATESCAPE_NO_AVX2");
#else
    return FALSE;
#endif
}
