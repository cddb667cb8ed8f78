/* Studies that another SQLite program has changed. */
#include <unistd.h>

#include "study/fixtures.h"
#include "study/players.h"

static char *study_with_log_ahead(const char *name) {
    char *path = import_study(name, PLAYS);
    assert_stored(path, "PRAGMA journal_mode = WAL", "wal");
    return path;
}

static void test_merging(void) {
    g_autofree char *theirs = study_with_log_ahead("theirs.statescape"), *ours = import_study("ours.statescape", NULL);
    g_free(CLI("import", ours, theirs));
    assert_stored(ours, "SELECT count(*) FROM attempts", "3");
}

static void test_forgetting(void) {
    g_autofree char *path = study_with_log_ahead("a.statescape");
    g_autoptr(ScStudy) study = sc_study_open(path, NULL);
    g_assert_true(sc_study_forget(study, "bob", &(ScForgetting){0}, NULL));
    g_autoptr(GBytes) bytes = read_bytes(path);
    g_assert_false(bytes_hold(bytes, "bob"));
}

static void test_saving_over_a_leftover_log(void) {
    g_autofree char *old = study_with_log_ahead("old.statescape"), *path = import_study("a.statescape", PLAYS);
    sqlite3 *db = NULL;
    sqlite3_open(old, &db);
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    g_assert_cmpint(sqlite3_exec(db, "DELETE FROM moves", NULL, NULL, NULL), ==, SQLITE_OK);
    sqlite3_close(db);
    g_assert_cmpint(remove(old), ==, 0);
    g_autoptr(ScStudy) study = sc_study_open(path, NULL);
    g_assert_true(sc_study_save_as(study, old, NULL));
    assert_stored(old, "SELECT count(*) > 0 FROM moves", "1");
}

/* Without a count of pages in its header, a database is as long as its file, which here is mostly a hole. */
static void test_too_large_to_copy(void) {
    enum { CHANGE_COUNTER_OFFSET = 24 };
    g_autofree char *path = import_study("a.statescape", PLAYS), *copy = scratch_file("copy.statescape", NULL);
    g_autoptr(ScStudy) study = sc_study_open(path, NULL);
    g_autoptr(GError) error = NULL;
    FILE *file = fopen(path, "r+");
    g_assert_cmpint(pwrite(fileno(file), (guint8[8]){0}, 8, CHANGE_COUNTER_OFFSET), ==, 8);
    g_assert_cmpint(ftruncate(fileno(file), (SC_MAX_STUDY_MB + 1) * 1000000L), ==, 0);
    fclose(file);
    g_assert_false(sc_study_save_as(study, copy, &error));
    assert_contains(error->message, "limit of 2000 MB");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/other-programs/merging", test_merging);
    g_test_add_func("/other-programs/forgetting", test_forgetting);
    g_test_add_func("/other-programs/leftover-log", test_saving_over_a_leftover_log);
    g_test_add_func("/other-programs/too-large", test_too_large_to_copy);
    return g_test_run();
}
