/* Trees that stand for /proc and /sys, with the files of the kernel's manuals for cgroups. */
#include "base/cgroup.h"
#include "support/support.h"

#define V1 "sys/fs/cgroup/memory/"
#define V2 "sys/fs/cgroup/"

/* What version 1 gives for a group without a limit. */
#define UNLIMITED "9223372036854771712\n"

typedef struct {
    const char *path, *text;
} File;

#define FREE_IN(...) free_in((const File[]){__VA_ARGS__, {NULL}})
static guint64 free_in(const File *files) {
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *root = scratch_file(name, NULL);

    for (const File *file = files; file->path; file++) {
        g_autofree char *path = g_build_filename(root, file->path, NULL);
        g_autofree char *folder = g_path_get_dirname(path);
        g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
        g_assert_true(g_file_set_contents(path, file->text, -1, NULL));
    }

    return sc_cgroup_free_memory(root);
}

static void test_own_group(void) {
    const guint64 left = FREE_IN({"proc/self/cgroup", "0::/jobs/a:b\n"}, {V2 "jobs/memory.max", "max\n"},
                                 {V2 "jobs/a:b/memory.max", "8000000000\n"},
                                 {V2 "jobs/a:b/memory.stat", "inactive_anon 7\nanon 1000\nfile 500000\nshmem 200\n"},
                                 {V2 "jobs/other/memory.max", "5\n"});
    g_assert_cmpuint(left, ==, 7999998800);
}

/* The task's limit is the lower, but the job's other tasks have left less than that. */
static void test_group_above(void) {
    const guint64 left = FREE_IN(
        {"proc/self/cgroup", "0::/job_7/step_batch/task_0\n"}, {V2 "job_7/memory.max", "9000\n"},
        {V2 "job_7/memory.stat", "anon 8000\n"}, {V2 "job_7/step_batch/memory.max", "max\n"},
        {V2 "job_7/step_batch/task_0/memory.max", "4000\n"}, {V2 "job_7/step_batch/task_0/memory.stat", "anon 100\n"});
    g_assert_cmpuint(left, ==, 1000);
}

static void test_version_1(void) {
    const guint64 left = FREE_IN(
        {"proc/self/cgroup", "9:cpu,cpuacct:/other\n7:memory:/slurm/job_7/step_0\n1:name=systemd:/other\n0::/other\n"},
        {V1 "memory.limit_in_bytes", UNLIMITED}, {V1 "other/memory.limit_in_bytes", "5\n"},
        {V1 "slurm/job_7/memory.limit_in_bytes", "9000\n"},
        {V1 "slurm/job_7/memory.stat", "rss 0\ntotal_cache 4000\ntotal_rss_huge 1\ntotal_rss 3000\ntotal_shmem 500\n"},
        {V1 "slurm/job_7/step_0/memory.limit_in_bytes", UNLIMITED});
    g_assert_cmpuint(left, ==, 5500);
}

static void test_containers(void) {
    const guint64 in_2 = FREE_IN({"proc/self/cgroup", "0::/\n"}, {V2 "memory.max", "700\n"});
    g_assert_cmpuint(in_2, ==, 700);

    const guint64 in_1 =
        FREE_IN({"proc/self/cgroup", "4:memory:/docker/0a1b\n"}, {V1 "memory.limit_in_bytes", "600\n"});
    g_assert_cmpuint(in_1, ==, 600);
}

static void test_past_the_limit(void) {
    const guint64 left =
        FREE_IN({"proc/self/cgroup", "0::/\n"}, {V2 "memory.max", "700\n"}, {V2 "memory.stat", "anon 701\n"});
    g_assert_cmpuint(left, ==, 0);
}

static void test_no_limit(void) {
    const guint64 without_cgroups = FREE_IN({"etc/empty", ""});
    g_assert_cmpuint(without_cgroups, ==, G_MAXUINT64);

    const guint64 unlimited = FREE_IN({"proc/self/cgroup", "0::/user\n"}, {V2 "user/memory.max", "max\n"});
    g_assert_cmpuint(unlimited, ==, G_MAXUINT64);

    const guint64 outside = FREE_IN({"proc/self/cgroup", "0::/../other\n"}, {V2 "memory.max", "700\n"});
    g_assert_cmpuint(outside, ==, G_MAXUINT64);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/cgroup/own-group", test_own_group);
    g_test_add_func("/cgroup/group-above", test_group_above);
    g_test_add_func("/cgroup/version-1", test_version_1);
    g_test_add_func("/cgroup/containers", test_containers);
    g_test_add_func("/cgroup/past-the-limit", test_past_the_limit);
    g_test_add_func("/cgroup/no-limit", test_no_limit);
    return g_test_run();
}
