#include "layout/lanes.h"

#include <omp.h>

enum { TASKS_PER_THREAD = 12 };

guint sc_lanes_tasks(guint32 count) {
    const guint threads = omp_get_num_threads();
    return threads > 1 ? MIN(count, threads * TASKS_PER_THREAD) : 1;
}

gboolean sc_lanes_use_avx2(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && !g_getenv("STATESCAPE_NO_AVX2");
#else
    return FALSE;
#endif
}
