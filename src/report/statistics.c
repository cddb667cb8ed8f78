#include "report/statistics.h"

#include "base/error.h"
#include "report/class-tables.h"
#include "stats/correlate.h"

enum { NO_COLUMN = -1 };

static gboolean find_class_column(const ScAnalysisOptions *options, const ScTable *levels, int *column,
                                  GError **error) {
    if (options->class_column) {
        guint given = 0;
        if (!sc_table_lookup(levels, options->class_column, &given, error))
            return FALSE;
        *column = (int)given;
    } else {
        *column = sc_class_column(levels);
    }

    const gboolean has_words = *column != NO_COLUMN && sc_table_column(levels, *column).type == SC_TYPE_TEXT;
    if (options->class_order && !has_words)
        return sc_fail(error, SC_ERROR_USAGE, N_("--class-order needs a column of classes in words"));

    return TRUE;
}

static void note_classes(GPtrArray *notes, const char *name, const ScClasses *classes) {
    g_autofree char *order = sc_classes_describe(classes);
    if (classes->ordered)
        sc_note(notes, N_("column “%s” gives the classes, from easy to hard: %s"), name, order);
    else
        sc_note(notes, N_("column “%s” gives the classes %s; their correlations need --class-order"), name, order);

    g_autofree char *steps = sc_classes_describe_steps(classes);
    if (steps)
        sc_note(notes, N_("some classes between them have no level, so they count as steps %s"), steps);
}

/* Leaves `*found` NULL if the levels have no classes. */
static gboolean find_classes(const ScAnalysis *analysis, const ScTable *levels, GPtrArray *notes, ScClasses **found,
                             GError **error) {
    int column = NO_COLUMN;
    if (!find_class_column(&analysis->options, levels, &column, error))
        return FALSE;
    if (column == NO_COLUMN)
        return TRUE;

    g_autoptr(ScClasses) classes = sc_classes_new(levels, column, analysis->options.class_order, error);
    if (!classes)
        return FALSE;

    const char *name = sc_table_column(levels, column).name;
    if (classes->groups->len == 0 || classes->groups->len > SC_MOST_NUMBERED_CLASSES) {
        sc_note(notes, N_("column “%s” gives no classes, since it has no values or more than %d"), name,
                SC_MOST_NUMBERED_CLASSES);
        return TRUE;
    }

    note_classes(notes, name, classes);
    *found = g_steal_pointer(&classes);
    return TRUE;
}

/* Takes the table, which may be NULL. */
static void add_table(ScFindings *findings, const char *name, const char *title, ScTable *table) {
    if (table)
        sc_findings_add_table(findings, name, title, table);
}

gboolean sc_add_level_statistics(ScFindings *findings, const ScAnalysis *analysis, ScClasses **classes,
                                 GError **error) {
    g_return_val_if_fail(findings != NULL && analysis != NULL && classes != NULL, FALSE);

    const ScTable *levels = sc_analysis_table(analysis, "levels");
    if (!find_classes(analysis, levels, findings->notes, classes, error))
        return FALSE;

    add_table(findings, "classes", N_("Measures by class"), sc_class_table(levels, *classes));
    add_table(findings, "selection", N_("Typical and outlying levels"), sc_selection_table(levels, *classes));

    if (sc_table_has_values(levels, "mean_moves"))
        add_table(findings, "correlations", N_("Correlations with the mean moves"),
                  sc_correlate(levels, "mean_moves", NULL, NULL));
    if (analysis->plays && sc_table_n_rows(analysis->plays->rejected) > 0)
        add_table(findings, "rejected", N_("Rejected rows"), sc_table_ref(analysis->plays->rejected));

    return TRUE;
}
