#include "measure/baselines.h"

#include "route/likelihood.h"

ScTable *sc_measure_baselines(const ScSpace *space, double bias, const GArray *choices, const ScJob *job) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},           {"simulated_random", SC_TYPE_REAL}, {"simulated_climber", SC_TYPE_REAL},
        {"simulated_drawn", SC_TYPE_REAL}, {"fitted_bias", SC_TYPE_REAL},
    };
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns) - !choices);
    sc_table_put(table, sc_text(space->level->name));
    for (ScWalkerKind kind = 0; kind < SC_N_WALKERS; kind++)
        sc_table_put(table, sc_real(sc_walker_expected_moves(&(ScWalker){kind, bias}, space, job)));
    if (choices)
        sc_table_put(table, sc_real(sc_choices_fit_bias(choices)));
    sc_table_add_constant(table, "drawn_bias", sc_real(bias));
    return table;
}
