#include "measure/table.h"

#include "measure/measures.h"
#include "models/model.h"
#include "space/batch.h"
#include "table/query.h"

ScTable *sc_measure_space(const ScSpace *space) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT}, {"solvable", SC_TYPE_BOOL}, {"truncated", SC_TYPE_BOOL}};
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (const ScMeasure *measure = sc_measures; measure->name; measure++)
        if (sc_measure_applies(measure, space->level->puzzle))
            sc_table_add_column(table, measure->name, measure->type);
    const ScModel *model = sc_model_of(space->level->puzzle);
    if (model)
        sc_table_add_traits(table, model->traits);

    g_auto(ScProfile) profile = sc_profile_new(space);
    sc_table_put(table, sc_text(space->level->name));
    sc_table_put(table, sc_space_solvable(space));
    sc_table_put(table, sc_bool(space->truncated));
    for (const ScMeasure *measure = sc_measures; measure->name; measure++)
        if (sc_measure_applies(measure, space->level->puzzle))
            sc_table_put(table, sc_measure_value(measure, &profile));
    if (model)
        model->put_traits(space->level, table);
    sc_level_stamp(space->level, table);
    return table;
}

static ScTable *measure_row(ScSpace *space, gconstpointer unused) {
    return sc_measure_space(space);
}

ScTable *sc_measure_levels(const ScLevelSet *levels, const ScExploreOptions *options, const ScJob *job,
                           GError **error) {
    g_autoptr(ScTable) table = sc_spaces_tabulate(levels, options, measure_row, NULL, job, error);
    return table && levels->facts ? sc_table_beside(table, levels->facts, NULL, "level_") : g_steal_pointer(&table);
}
