#include "models/model.h"

#include "models/mastermind/model.h"
#include "models/sudoku/model.h"
#include "table/query.h"

const ScModel *const sc_models[] = {&su_model, &mm_model, NULL};

const ScModel *sc_model_of(const ScPuzzle *puzzle) {
    const ScModel *const *model = sc_models;
    while (*model && (*model)->puzzle != puzzle)
        model++;
    return *model;
}

const ScTrait *sc_trait_find(const char *name) {
    for (const ScModel *const *model = sc_models; *model; model++)
        for (const ScTrait *trait = (*model)->traits; trait->name; trait++)
            if (g_str_equal(trait->name, name))
                return trait;
    return NULL;
}

void sc_table_add_traits(ScTable *table, const ScTrait *traits) {
    for (const ScTrait *trait = traits; trait->name; trait++)
        sc_table_add_column(table, trait->name, trait->type);
}

ScTable *sc_model_extend(ScTable *table, const ScRoutes *routes, ScPer per) {
    const ScModel *model = routes ? sc_model_of(routes->space->level->puzzle) : NULL;
    g_autoptr(ScTable) more = model ? model->measure_routes(routes, per) : NULL;
    g_autoptr(ScTable) taken = table;
    return more ? sc_table_beside(taken, more, NULL, NULL) : g_steal_pointer(&taken);
}
