#include "generate/exhaustive.h"

#include <omp.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "space/state-set.h"
#include "table/query.h"

/* The boards of one solution length. */
typedef struct {
    gint64 n_boards, n_pieces;
    char *board;
} Grade;

typedef struct {
    GArray *grades;
    const ScJob *job;
    GError *error;
} Census;

static void grade_clear(Grade *grade) {
    g_free(grade->board);
}

static GArray *grades_new(void) {
    GArray *grades = g_array_new(FALSE, TRUE, sizeof(Grade));
    g_array_set_clear_func(grades, (GDestroyNotify)grade_clear);
    return grades;
}

static Grade *grade_of(GArray *grades, guint moves) {
    return &g_array_index(g_array_set_size(grades, MAX(grades->len, moves + 1)), Grade, moves);
}

/* The example does not depend on the order of the offers. */
static void offer(Grade *grade, gint64 n_pieces, const char *board) {
    if (grade->board && (n_pieces == grade->n_pieces ? strcmp(board, grade->board) >= 0 : n_pieces > grade->n_pieces))
        return;
    g_free(grade->board);
    *grade = (Grade){grade->n_boards, n_pieces, g_strdup(board)};
}

static void count_layer(Census *census, const ScLevel *level, guint moves, guint32 n_boards, const ScWord *first) {
    Grade *grade = grade_of(census->grades, moves);
    const guint n_pieces = level->puzzle->count_pieces(level);
    grade->n_boards += n_boards;
    if (grade->board && n_pieces > grade->n_pieces)
        return;
    g_autofree char *board = sc_level_state_text(level, first);
    offer(grade, n_pieces, board);
}

static gboolean add_states(ScStateSet *set, const ScWord *states, guint count, GError **error) {
    if (set->count + count > set->capacity && !sc_state_set_reserve(set, count))
        return sc_memory_fail(set->count, error);
    for (const ScWord *state = states; count-- > 0; state += set->words) {
        ScNode *slot = sc_state_set_slot(set, state);
        if (*slot == SC_NO_NODE)
            sc_state_set_fill(set, slot, state);
    }
    return TRUE;
}

/* One search back from all the final states at once meets each solvable board once, at its distance. */
static gboolean search_back(const ScLevel *level, const ScWord *finals, guint n_finals, gpointer data) {
    Census *census = data;
    g_auto(ScStateSet) set = {level->state_words};
    g_auto(ScSuccessors) next = sc_successors_new(level);
    if (sc_job_cancelled(census->job) || !add_states(&set, finals, n_finals, &census->error))
        return FALSE;
    for (guint32 moves = 0, node = 0; node < set.count; moves++) {
        count_layer(census, level, moves, set.count - node, sc_state_set_get(&set, node));
        for (const ScNode end = set.count; node < end; node++) {
            next.count = level->puzzle->successors(level, sc_state_set_get(&set, node), next.moves, next.states);
            if (!add_states(&set, next.states, next.count, &census->error))
                return FALSE;
        }
    }
    return TRUE;
}

static void put_grades(ScTable *table, const GArray *grades) {
    for (guint moves = grades->len; moves-- > 0;) {
        const Grade *grade = &g_array_index(grades, Grade, moves);
        g_autofree char *name = g_strdup_printf("lsp-%02u", moves);
        SC_TABLE_PUT(table, sc_text(name), sc_int(moves), sc_int(grade->n_boards), sc_int(grade->n_pieces),
                     sc_text(grade->board));
    }
}

ScTable *sc_exhausted_merge(const ScTable *rows) {
    g_autoptr(GArray) grades = grades_new();
    for (guint row = 0; row < sc_table_n_rows(rows); row++) {
        Grade *grade = grade_of(grades, (guint)sc_table_value(rows, row, "lsp").integer);
        grade->n_boards += sc_table_value(rows, row, "boards").integer;
        offer(grade, sc_table_value(rows, row, "cars").integer, sc_table_value(rows, row, "board").text);
    }
    ScTable *table = sc_table_new_like(rows);
    put_grades(table, grades);
    return table;
}

/* Neighbouring batches differ much in cost, and in a pattern, so they are dealt out by a hash. */
static gboolean is_in_shard(guint batch, ScShard shard) {
    return sc_random_below(&(ScRandom){batch}, shard.count) + 1 == shard.number;
}

static ScTable *table_new(const ScPuzzle *puzzle, guint size, const ScConventions *conventions) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT}, {"lsp", SC_TYPE_INT},    {"boards", SC_TYPE_INT},
        {"cars", SC_TYPE_INT},   {"board", SC_TYPE_TEXT},
    };
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    sc_table_add_constant(table, "size", sc_int(size));
    sc_conventions_stamp(puzzle, conventions, table);
    return table;
}

ScTable *sc_exhaust(const ScPuzzle *puzzle, guint size, const ScConventions *conventions, ScShard shard,
                    const ScJob *job, GError **error) {
    const ScDesign *design = sc_design_of(puzzle, size, error);
    if (design && size > design->max_exhaustive_size)
        sc_fail(error, SC_ERROR_LIMIT, _("the exhaustive search goes up to size %u"), design->max_exhaustive_size);
    if (!design || size > design->max_exhaustive_size)
        return NULL;
    g_autoptr(ScTable) rows = table_new(puzzle, size, conventions);
    const guint n_batches = design->count_batches(size);
    gboolean failed = FALSE;
#pragma omp parallel
    {
        g_autoptr(GArray) grades = grades_new();
        Census census = {grades, job};
#pragma omp for schedule(dynamic)
        for (guint batch = 0; batch < n_batches; batch++) {
            if (census.error || !is_in_shard(batch, shard))
                continue;
            if (omp_get_thread_num() == 0)
                sc_job_continue(job, _("Searching all boards"), (double)batch / n_batches, NULL);
            design->visit_batch(size, batch, conventions, search_back, &census);
        }
#pragma omp critical
        {
            put_grades(rows, grades);
            if (census.error)
                g_propagate_error(failed ? NULL : error, census.error);
            failed |= census.error != NULL;
        }
    }
    return !failed && sc_job_continue(job, _("Searching all boards"), 1, error) ? sc_exhausted_merge(rows) : NULL;
}
