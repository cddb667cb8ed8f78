#include "generate/exhaustive.h"

#include <omp.h>

#include "base/error.h"
#include "base/random.h"
#include "table/query.h"

ScTable *sc_count_boards(const ScDesign *design, guint size, const ScJob *job, GError **error) {
    static const ScColumn columns[] = {
        {"size", SC_TYPE_INT}, {"boards", SC_TYPE_COUNT}, {"valid_boards", SC_TYPE_COUNT}};
    g_return_val_if_fail(design != NULL, NULL);

    g_autofree char *boards = design->count_boards(size, FALSE, job, error);
    g_autofree char *valid = boards ? design->count_boards(size, TRUE, job, error) : NULL;
    if (!valid)
        return NULL;

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    SC_TABLE_PUT(table, sc_int(size), sc_count(boards), sc_count(valid));
    return table;
}

static void put_tallies(ScTable *table, const GArray *tallies) {
    for (guint moves = tallies->len; moves-- > 0;) {
        const ScTally *tally = &g_array_index(tallies, ScTally, moves);
        g_autofree char *name = g_strdup_printf("lsp-%02u", moves);
        SC_TABLE_PUT(table, sc_text(name), sc_int(moves), sc_int(tally->n_boards), sc_int(tally->n_pieces),
                     sc_text(tally->board));
    }
}

ScTable *sc_exhausted_merge(const ScTable *rows) {
    g_return_val_if_fail(rows != NULL, NULL);

    g_auto(ScCensus) census = sc_census_new();
    for (guint row = 0; row < sc_table_n_rows(rows); row++) {
        ScTally *tally = sc_census_tally(&census, (guint)sc_table_value(rows, row, "lsp").integer);
        tally->n_boards += sc_table_value(rows, row, "boards").integer;
        sc_tally_offer(tally, sc_table_value(rows, row, "cars").integer, sc_table_value(rows, row, "board").text);
    }

    ScTable *table = sc_table_new_like(rows);
    put_tallies(table, census.tallies);
    return table;
}

/* Neighbouring batches differ much in cost, and in a pattern, so they are dealt out by a hash. */
static gboolean is_in_shard(guint batch, ScShard shard) {
    ScRandom random = {.state = batch};
    return sc_random_below(&random, shard.count) + 1 == shard.number;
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
    g_return_val_if_fail(puzzle != NULL && conventions != NULL, NULL);

    const ScDesign *design = sc_design_of(puzzle, size, error);
    if (!design)
        return NULL;
    if (size > design->max_exhaustive_size) {
        sc_fail(error, SC_ERROR_LIMIT, N_("the exhaustive search goes up to size %u"), design->max_exhaustive_size);
        return NULL;
    }

    /* Each thread adds rows of its own, which are merged as those of shards are. */
    g_autoptr(ScTable) rows = table_new(puzzle, size, conventions);
    const guint n_batches = design->count_batches(size);

#pragma omp parallel
    {
        g_auto(ScCensus) census = sc_census_new();

#pragma omp for schedule(dynamic)
        for (guint batch = 0; batch < n_batches; batch++) {
            if (sc_job_cancelled(job) || !is_in_shard(batch, shard))
                continue;

            if (omp_get_thread_num() == 0)
                sc_job_continue(job, _("Searching all boards"), (double)batch / n_batches, NULL);
            design->search_batch(size, batch, conventions, &census);
        }

#pragma omp critical
        put_tallies(rows, census.tallies);
    }

    if (!sc_job_continue(job, _("Searching all boards"), 1, error))
        return NULL;

    return sc_exhausted_merge(rows);
}
