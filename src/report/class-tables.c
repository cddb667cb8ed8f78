#include "report/class-tables.h"

#include "measure/measures.h"
#include "stats/correlate.h"
#include "stats/summary.h"

#define LEAST_OUTLYING_Z 1.5

enum { N_TYPICAL = 2, N_OUTLYING = 3 };

GPtrArray *sc_measure_columns(const ScTable *levels) {
    g_return_val_if_fail(levels != NULL, NULL);

    GPtrArray *names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (guint i = 0; i < sc_table_n_columns(levels); i++) {
        const ScColumn column = sc_table_column(levels, i);
        if (sc_measure_description(column.name) && column.type != SC_TYPE_TEXT)
            g_ptr_array_add(names, (gpointer)column.name);
    }

    return names;
}

static void add_class_columns(ScTable *table, const ScClasses *classes) {
    for (guint i = 0; i < classes->labels->len; i++) {
        g_autofree char *mean = g_strconcat("mean_", classes->labels->pdata[i], NULL);
        g_autofree char *sd = g_strconcat("sd_", classes->labels->pdata[i], NULL);
        sc_table_add_column(table, mean, SC_TYPE_REAL);
        sc_table_add_column(table, sd, SC_TYPE_REAL);
    }

    sc_table_add_column(table, "pearson", SC_TYPE_REAL);
    sc_table_add_column(table, "pearson_p", SC_TYPE_REAL);
    sc_table_add_column(table, "spearman", SC_TYPE_REAL);
    sc_table_add_column(table, "spearman_p", SC_TYPE_REAL);
}

static void put_class_cells(ScTable *table, const ScTable *levels, guint column, const ScClasses *classes) {
    for (guint i = 0; i < classes->groups->len; i++) {
        const ScSummary summary = sc_summarise_rows(levels, (int)column, sc_classes_rows(classes, i));
        SC_TABLE_PUT(table, sc_real(summary.mean), sc_real(summary.sd));
    }

    /* Classes without an order give no pairs, which leaves the correlations empty. */
    const guint n_pairs = classes->ordered ? sc_table_n_rows(levels) : 0;
    g_autofree double *values = sc_table_numbers(levels, column);
    g_autofree double *ranks = sc_classes_ranks(classes, levels);
    const ScCorrelation correlation = sc_correlation(values, ranks, n_pairs);
    SC_TABLE_PUT(table, sc_real(correlation.pearson.r), sc_real(correlation.pearson.p));
    SC_TABLE_PUT(table, sc_real(correlation.spearman.r), sc_real(correlation.spearman.p));
}

ScTable *sc_class_table(const ScTable *levels, const ScClasses *classes) {
    static const ScColumn columns[] = {
        {"measure", SC_TYPE_TEXT},
        {"n", SC_TYPE_INT},
        {"mean", SC_TYPE_REAL},
        {"sd", SC_TYPE_REAL},
    };
    g_return_val_if_fail(levels != NULL, NULL);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    if (classes)
        add_class_columns(table, classes);

    for (guint column = 0; column < sc_table_n_columns(levels); column++) {
        const char *name = sc_table_column(levels, column).name;
        if (!sc_measure_description(name) && !g_str_has_prefix(name, "simulated_"))
            continue;

        const ScSummary all = sc_summarise_rows(levels, (int)column, NULL);
        SC_TABLE_PUT(table, sc_text(name), sc_int(all.n), sc_real(all.mean), sc_real(all.sd));
        if (classes)
            put_class_cells(table, levels, column, classes);
    }

    sc_table_copy_constants(table, levels);
    return table;
}

/* Selecting levels. Each measure is turned into z-scores within a class. The typical levels are those with the least
 * sum of squared scores, and the outlying ones those with the greatest single score. */

typedef struct {
    ScTable *table;
    const ScTable *levels;
    const char *const *measures;
} Selection;

/* How a level differs from its class. */
typedef struct {
    guint row;
    double sum_of_squares;
    double extreme_z;
    const char *extreme_measure;
} Candidate;

/* Levels are compared by each measure once: not again by its published form, nor by `finals`, which is the difference
 * of two others. */
static const char **compared_measures(const ScTable *levels) {
    g_autoptr(GPtrArray) all = sc_measure_columns(levels);
    const char **names = g_new0(const char *, all->len + 1);

    guint count = 0;
    for (guint i = 0; i < all->len; i++) {
        const char *name = g_ptr_array_index(all, i);
        const gboolean is_redundant = g_str_has_suffix(name, "_published") || g_str_equal(name, "finals");
        if (!is_redundant && sc_table_has_values(levels, name))
            names[count++] = name;
    }

    return names;
}

/* Counts span orders of magnitude, so their logarithms are compared. */
static double compared_value(const ScTable *levels, guint row, const char *measure) {
    static const char *const counts[] = {"nodes", "nodf", "edges", "sp", "sppf", NULL};

    const double value = sc_value_number(sc_table_value(levels, row, measure));
    return g_strv_contains(counts, measure) ? log(value) : value;
}

static void score_measure(GArray *candidates, const ScTable *levels, const char *measure) {
    g_autofree double *values = g_new0(double, candidates->len + 1);
    for (guint i = 0; i < candidates->len; i++)
        values[i] = compared_value(levels, g_array_index(candidates, Candidate, i).row, measure);

    const ScSummary summary = sc_summarise(values, candidates->len);
    for (guint i = 0; i < candidates->len; i++) {
        const double z = (values[i] - summary.mean) / summary.sd;
        if (!isfinite(z))
            continue;

        Candidate *candidate = &g_array_index(candidates, Candidate, i);
        candidate->sum_of_squares += z * z;
        if (fabs(z) > fabs(candidate->extreme_z)) {
            candidate->extreme_z = z;
            candidate->extreme_measure = measure;
        }
    }
}

/* The solvable, fully explored levels among `rows`, or among all if that is NULL. */
static GArray *find_candidates(const Selection *selection, const GArray *rows) {
    const ScTable *levels = selection->levels;
    const guint n_rows = rows ? rows->len : sc_table_n_rows(levels);

    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint i = 0; i < n_rows; i++) {
        const Candidate candidate = {.row = rows ? g_array_index(rows, guint, i) : i};
        const gboolean needs_moves = sc_value_number(sc_table_value(levels, candidate.row, "lsp")) > 0;
        if (needs_moves && !sc_table_value(levels, candidate.row, "truncated").integer)
            g_array_append_val(candidates, candidate);
    }

    for (const char *const *measure = selection->measures; *measure; measure++)
        score_measure(candidates, levels, *measure);

    return candidates;
}

static int nearest_first(gconstpointer first, gconstpointer second) {
    const double a = ((const Candidate *)first)->sum_of_squares;
    const double b = ((const Candidate *)second)->sum_of_squares;
    return (a > b) - (a < b);
}

static int farthest_first(gconstpointer first, gconstpointer second) {
    const double a = fabs(((const Candidate *)first)->extreme_z);
    const double b = fabs(((const Candidate *)second)->extreme_z);
    return (a < b) - (a > b);
}

static void put_level(const Selection *selection, const char *label, const Candidate *candidate, gboolean is_outlying) {
    ScTable *table = selection->table;
    SC_TABLE_PUT(table, sc_table_value(selection->levels, candidate->row, "level"), sc_text(label));

    if (is_outlying)
        SC_TABLE_PUT(table, sc_text("outlying"), sc_text(candidate->extreme_measure), sc_real(candidate->extreme_z));
    else
        SC_TABLE_PUT(table, sc_text("typical"), SC_UNKNOWN, SC_UNKNOWN);

    sc_table_put(table, sc_real(sqrt(candidate->sum_of_squares / g_strv_length((GStrv)selection->measures))));
    for (const char *const *measure = selection->measures; *measure; measure++)
        sc_table_put(table, sc_real(sc_value_number(sc_table_value(selection->levels, candidate->row, *measure))));
}

/* Over all levels of the class, as in the table of classes. */
static void put_mean_and_deviation(const Selection *selection, const char *label, const GArray *rows) {
    static const char *const kinds[] = {"mean", "sd"};

    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        SC_TABLE_PUT(selection->table, SC_UNKNOWN, sc_text(label), sc_text(kinds[i]), SC_UNKNOWN, SC_UNKNOWN,
                     SC_UNKNOWN);
        for (const char *const *measure = selection->measures; *measure; measure++) {
            const ScSummary summary =
                sc_summarise_rows(selection->levels, sc_table_find(selection->levels, *measure), rows);
            sc_table_put(selection->table, sc_real(i == 0 ? summary.mean : summary.sd));
        }
    }
}

static void select_in_class(const Selection *selection, const char *label, const GArray *rows) {
    g_autoptr(GArray) candidates = find_candidates(selection, rows);

    g_array_sort(candidates, nearest_first);
    const guint n_typical = MIN(N_TYPICAL, candidates->len);
    for (guint i = 0; i < n_typical; i++)
        put_level(selection, label, &g_array_index(candidates, Candidate, i), FALSE);
    g_array_remove_range(candidates, 0, n_typical);

    /* An experiment learns more from levels that stand out for different reasons. */
    g_array_sort(candidates, farthest_first);
    g_autoptr(GPtrArray) reasons = g_ptr_array_new();
    for (guint i = 0; i < candidates->len && reasons->len < N_OUTLYING; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        if (fabs(candidate->extreme_z) < LEAST_OUTLYING_Z ||
            g_ptr_array_find(reasons, candidate->extreme_measure, NULL))
            continue;

        g_ptr_array_add(reasons, (gpointer)candidate->extreme_measure);
        put_level(selection, label, candidate, TRUE);
    }

    put_mean_and_deviation(selection, label, rows);
}

ScTable *sc_selection_table(const ScTable *levels, const ScClasses *classes) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},  {"class", SC_TYPE_TEXT}, {"kind", SC_TYPE_TEXT},
        {"reason", SC_TYPE_TEXT}, {"z", SC_TYPE_REAL},     {"rms_z", SC_TYPE_REAL},
    };
    g_return_val_if_fail(levels != NULL, NULL);

    g_autofree const char **measures = compared_measures(levels);
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (const char *const *measure = measures; *measure; measure++)
        sc_table_add_column(table, *measure, SC_TYPE_REAL);

    const Selection selection = {.table = table, .levels = levels, .measures = measures};
    if (classes) {
        for (guint i = 0; i < classes->groups->len; i++)
            select_in_class(&selection, classes->labels->pdata[i], sc_classes_rows(classes, i));
    } else {
        select_in_class(&selection, NULL, NULL);
    }

    sc_table_copy_constants(table, levels);
    return table;
}
