#include "base/memory.h"

#include <sys/mman.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/cgroup.h"
#include "base/error.h"

enum {
    KIB = 1024,
    TOO_LITTLE_TO_ASK = 8 * KIB * KIB,
    KEPT_WHEN_FREED = 16 * KIB * KIB,
    HEADROOM = 96 * KIB * KIB, /* For threads and all that is small. */
};

/* The number after `label` in one of Linux's status files. */
static guint64 read_number(const char *path, const char *label, guint64 fallback) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return fallback;

    const char *found = strstr(text, label);
    if (!found)
        return fallback;

    const char *digits = found + strlen(label);
    char *end = NULL;
    const guint64 number = g_ascii_strtoull(digits, &end, 10);
    return end > digits ? number : fallback;
}

/* Only trying tells whether the limits of the process allow it. */
static gboolean can_map(gsize bytes) {
    void *trial = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (trial == MAP_FAILED)
        return FALSE;

    return munmap(trial, bytes) == 0;
}

gboolean sc_memory_fits(guint64 bytes) {
    if (bytes < TOO_LITTLE_TO_ASK)
        return TRUE;

    const guint64 needed = bytes + HEADROOM;
    const guint64 available_kib = read_number("/proc/meminfo", "MemAvailable:", G_MAXUINT64);
    if (needed / KIB > available_kib || needed > sc_cgroup_free_memory("/"))
        return FALSE;

    return needed <= G_MAXSIZE && can_map(needed);
}

gboolean sc_memory_require(guint64 bytes, guint32 n_states, GError **error) {
    if (!sc_memory_fits(bytes))
        return sc_memory_fail(n_states, error);

    return TRUE;
}

gboolean sc_memory_fail(guint32 n_states, GError **error) {
    return sc_fail(error, SC_ERROR_LIMIT, N_("there is not enough memory for %u states; lower --max-states"), n_states);
}

void sc_memory_will_fill(void *start, gsize bytes) {
#ifdef MADV_POPULATE_WRITE
    const gsize into_page = (guintptr)start % (gsize)sysconf(_SC_PAGESIZE);
    madvise((char *)start - into_page, into_page + bytes, MADV_POPULATE_WRITE);
#endif
}

void sc_memory_will_churn(void) {
#ifdef M_TRIM_THRESHOLD
    mallopt(M_TRIM_THRESHOLD, KEPT_WHEN_FREED);
    mallopt(M_MMAP_THRESHOLD, KEPT_WHEN_FREED / 2);
#endif
}

void sc_memory_will_jump(void *start, gsize bytes) {
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 2 * KIB * KIB };
    const gsize into_page = (guintptr)start % (gsize)sysconf(_SC_PAGESIZE);
    if (bytes >= 2 * HUGE_PAGE)
        madvise((char *)start - into_page, into_page + bytes, MADV_HUGEPAGE);
#endif
}

gpointer sc_memory_new_large(gsize count, gsize size) {
    gpointer start = g_malloc0_n(MAX(count, 1), size);
    sc_memory_will_jump(start, count * size);
    return start;
}
