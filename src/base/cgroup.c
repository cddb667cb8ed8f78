#include "base/cgroup.h"

/* Where one version of cgroups keeps its numbers. A limit counts the file cache too, but that gives way. So only the
 * programs' own memory is taken as used, and the shared memory that also holds the files of a tmpfs. */
typedef struct {
    const char *mount;
    const char *limit_file;
    const char *own_label, *shared_label; /* In memory.stat, for the group with all below it. */
} Version;

static const Version version_1 = {"sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss ", "total_shmem "};
static const Version version_2 = {"sys/fs/cgroup", "memory.max", "anon ", "shmem "};

/* None for a file that cannot be read. */
static GStrv read_lines(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = NULL;

    return g_strsplit(g_file_get_contents(path, &text, NULL, NULL) ? text : "", "\n", -1);
}

static gboolean find_number(GStrv lines, const char *label, guint64 *number) {
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, label))
            return g_ascii_string_to_unsigned(*line + strlen(label), 10, 0, G_MAXUINT64, number, NULL);

    return FALSE;
}

static guint64 free_in_group(const Version *version, const char *folder) {
    /* A group without a limit has no such file, or the word "max" in it. */
    g_auto(GStrv) limit_lines = read_lines(folder, version->limit_file);
    guint64 limit = 0;
    if (!find_number(limit_lines, "", &limit))
        return G_MAXUINT64;

    g_auto(GStrv) statistics = read_lines(folder, "memory.stat");
    guint64 own = 0;
    guint64 shared = 0;
    find_number(statistics, version->own_label, &own);
    find_number(statistics, version->shared_label, &shared);

    return limit - MIN(own + shared, limit);
}

/* Slurm limits a job, and runs its tasks in groups further down. A container may have its own group mounted as the top,
 * and then the folders of the path do not exist. */
static guint64 free_along_path(const Version *version, const char *root, const char *path) {
    /* A process outside the mounted groups is under none of their limits. */
    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    if (g_strv_contains((const char *const *)names, ".."))
        return G_MAXUINT64;

    g_autofree char *top = g_build_filename(root, version->mount, NULL);
    g_autoptr(GString) folder = g_string_new(top);
    guint64 least = free_in_group(version, top);

    for (char **name = names; *name; name++) {
        if (**name == '\0')
            continue;

        g_string_append_printf(folder, "/%s", *name);
        const guint64 here = free_in_group(version, folder->str);
        least = MIN(least, here);
    }

    return least;
}

/* A line is "0::/path" in version 2, and "7:memory:/path" in version 1, which has one for each set of controllers. */
static guint64 free_by_membership(const char *root, const char *line) {
    enum { NUMBER, CONTROLLERS, PATH, N_FIELDS };

    g_auto(GStrv) fields = g_strsplit(line, ":", N_FIELDS);
    if (g_strv_length(fields) != N_FIELDS)
        return G_MAXUINT64;

    g_auto(GStrv) controllers = g_strsplit(fields[CONTROLLERS], ",", -1);
    if (!controllers[0])
        return free_along_path(&version_2, root, fields[PATH]);
    if (g_strv_contains((const char *const *)controllers, "memory"))
        return free_along_path(&version_1, root, fields[PATH]);

    return G_MAXUINT64;
}

guint64 sc_cgroup_free_memory(const char *root) {
    g_return_val_if_fail(root != NULL, G_MAXUINT64);

    g_auto(GStrv) memberships = read_lines(root, "proc/self/cgroup");
    guint64 least = G_MAXUINT64;

    for (char **line = memberships; *line; line++) {
        const guint64 here = free_by_membership(root, *line);
        least = MIN(least, here);
    }

    return least;
}
