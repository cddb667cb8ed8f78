#include "puzzle/conventions.h"

#include "base/error.h"

const char *const sc_metric_names[] = {"slides", "steps", NULL};
const char *const sc_goal_names[] = {"clear", "exit", NULL};

void sc_conventions_stamp(const ScConventions *conventions, ScTable *table) {
    sc_table_add_constant(table, "metric", sc_text(sc_metric_names[conventions->metric]));
    sc_table_add_constant(table, "goal", sc_text(sc_goal_names[conventions->goal]));
    sc_table_add_constant(table, "through_finals", sc_bool(conventions->through_finals));
}

char *sc_conventions_describe(const ScConventions *conventions) {
    return g_strjoin(
        "; ", conventions->metric == SC_METRIC_SLIDES ? _("moves are slides") : _("moves are single steps"),
        conventions->goal == SC_GOAL_CLEAR ? _("the goal is a clear exit") : _("the goal is reaching the exit"),
        conventions->through_finals ? _("moves go on past final states") : _("final states have no moves"), NULL);
}
