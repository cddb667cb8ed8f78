#include "report/analysis.h"

#include "base/error.h"

ScAnalysis *sc_analysis_new_empty(ScLevelSet *levels, ScPlays *plays, const ScAnalysisOptions *options) {
    const ScFindings empty = sc_findings_new();

    ScAnalysis *analysis = g_atomic_rc_box_new(ScAnalysis);
    *analysis = (ScAnalysis){
        .levels = sc_level_set_ref(levels),
        .plays = plays ? sc_plays_ref(plays) : NULL,
        .options = *options,
        .tables = empty.tables,
        .plots = empty.plots,
        .notes = empty.notes,
    };
    analysis->options.study = NULL;
    analysis->options.values = NULL;
    analysis->options.terms = g_intern_string(options->terms);
    analysis->options.class_column = g_intern_string(options->class_column);
    analysis->options.class_order = g_intern_string(options->class_order);
    return analysis;
}

ScAnalysis *sc_analysis_ref(ScAnalysis *analysis) {
    return g_atomic_rc_box_acquire(analysis);
}

static void clear_analysis(ScAnalysis *analysis) {
    sc_level_set_unref(analysis->levels);
    g_clear_pointer(&analysis->plays, sc_plays_unref);
    g_array_unref(analysis->tables);
    g_array_unref(analysis->plots);
    g_ptr_array_unref(analysis->notes);
}

void sc_analysis_unref(ScAnalysis *analysis) {
    g_atomic_rc_box_release_full(analysis, (GDestroyNotify)clear_analysis);
}

ScTable *sc_analysis_table(const ScAnalysis *analysis, const char *name) {
    g_return_val_if_fail(analysis != NULL && name != NULL, NULL);

    for (guint i = 0; i < analysis->tables->len; i++) {
        const ScNamedTable *named = &g_array_index(analysis->tables, ScNamedTable, i);
        if (g_str_equal(named->name, name))
            return named->table;
    }

    return NULL;
}

ScTable *sc_analysis_find_table(const ScAnalysis *analysis, const char *name, GError **error) {
    g_return_val_if_fail(analysis != NULL && name != NULL, NULL);

    g_autofree const char **names = g_new0(const char *, analysis->tables->len + 1);
    for (guint i = 0; i < analysis->tables->len; i++)
        names[i] = g_array_index(analysis->tables, ScNamedTable, i).name;

    guint index = 0;
    if (!sc_choose("--table", name, names, &index, error))
        return NULL;

    return sc_analysis_table(analysis, names[index]);
}
