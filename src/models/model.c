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

static const ScTool *drawing_tool(const ScPuzzle *puzzle, const char *name) {
    const ScModel *model = sc_model_of(puzzle);
    for (guint i = 0; model && model->tools[i]; i++)
        if (model->tools[i]->drawing && g_str_equal(model->tools[i]->name, name))
            return model->tools[i];
    return NULL;
}

gboolean sc_model_draw(const ScLevelSet *levels, const ScDrawing *drawing, const ScLevelOptions *reading,
                       ScFindings *findings, GError **error) {
    guint index = 0;
    if (!sc_level_set_find(levels, drawing->level, &index, error))
        return FALSE;
    const ScTool *tool = drawing_tool(sc_level_set_get(levels, index)->puzzle, drawing->tool);
    if (!tool)
        return sc_fail(error, SC_ERROR_INPUT, _("this puzzle has no drawing “%s”"), drawing->tool);
    g_autoptr(ScLevelSet) level = sc_level_set_only(levels, index);
    ScToolInput input = {level, .reading = *reading};
    return sc_settings_set(&input.settings, tool->settings, drawing->choice, error) &&
           tool->run(&input, findings, error);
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
