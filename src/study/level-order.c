#include "study/level-order.h"

#include <math.h>

#include "base/error.h"
#include "choice/predict.h"
#include "puzzle/level-file.h"
#include "stats/classes.h"

typedef struct {
    const char *name;
    guint index; /* In the set. */
    ScDistance lsp;
    double difficulty; /* The step of its class, or its predicted moves. */
} SolvedLevel;

static int compare_lengths(gconstpointer a, gconstpointer b) {
    const ScDistance first = ((const SolvedLevel *)a)->lsp;
    const ScDistance second = ((const SolvedLevel *)b)->lsp;
    return (first > second) - (first < second);
}

/* Finds the length of the named level's solution, and refuses a level that a participant could not solve. */
static gboolean solve_level(const ScLevelSet *levels, SolvedLevel *level, gboolean predicts,
                            const ScExploreOptions *explore, const ScJob *job, GError **error) {
    if (!sc_level_set_find(levels, level->name, &level->index, error))
        return FALSE;

    g_autoptr(ScSpace) space = sc_space_explore(sc_level_set_get(levels, level->index), explore, job, error);
    if (!space)
        return FALSE;

    if (space->lsp == 0)
        return sc_fail(error, SC_ERROR_INPUT, N_("%s is solved before any move"), level->name);
    if (sc_space_why_unsolvable(space))
        return sc_fail(error, SC_ERROR_INPUT, N_("%s has no solution"), level->name);

    level->lsp = space->lsp;
    if (!predicts)
        return TRUE;

    level->difficulty = sc_predict_moves_by_default(space);
    if (isnan(level->difficulty))
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("the difficulty of %s cannot be predicted, since only a part of its space is known"),
                       level->name);

    return TRUE;
}

static int compare_difficulties(gconstpointer a, gconstpointer b) {
    const double first = ((const SolvedLevel *)a)->difficulty;
    const double second = ((const SolvedLevel *)b)->difficulty;
    return first != second ? (first > second) - (first < second) : compare_lengths(a, b);
}

/* For each level of the set, the step of its class; NAN if it has none. The caller frees them. */
static double *rank_classes(const ScLevelSet *levels, GError **error) {
    g_autoptr(ScTable) table = sc_levels_table(levels);
    const int column = sc_class_column(table);
    if (column < 0) {
        sc_fail(error, SC_ERROR_INPUT, N_("to order by class, the levels need a column “class” or “difficulty”"));
        return NULL;
    }

    g_autoptr(ScClasses) classes = sc_classes_new(table, column, NULL, error);
    if (!classes)
        return NULL;
    if (!classes->ordered) {
        g_autofree char *labels = sc_classes_describe(classes);
        sc_fail(error, SC_ERROR_INPUT,
                N_("the classes %s have no known order; number them, or tick the levels in order"), labels);
        return NULL;
    }

    return sc_classes_ranks(classes, table);
}

static gboolean sort_by_class(GArray *solved, const ScLevelSet *levels, GError **error) {
    g_autofree double *ranks = rank_classes(levels, error);
    if (!ranks)
        return FALSE;

    for (guint i = 0; i < solved->len; i++) {
        SolvedLevel *level = &g_array_index(solved, SolvedLevel, i);
        level->difficulty = ranks[level->index];
        if (isnan(level->difficulty))
            return sc_fail(error, SC_ERROR_INPUT, N_("%s has no class to be ordered by"), level->name);
    }

    g_array_sort(solved, compare_difficulties);
    return TRUE;
}

GPtrArray *sc_experiment_order_levels(const ScLevelSet *levels, const ScExperiment *experiment,
                                      const ScExploreOptions *explore, const ScJob *job, GError **error) {
    SolvedLevel practice = {.name = experiment->practice};
    if (practice.name && !solve_level(levels, &practice, FALSE, explore, job, error))
        return NULL;

    const gboolean predicts = experiment->order == SC_ORDER_PREDICTED;
    g_autoptr(GArray) solved = g_array_new(FALSE, FALSE, sizeof(SolvedLevel));
    for (guint i = 0; i < experiment->levels->len; i++) {
        SolvedLevel level = {.name = experiment->levels->pdata[i]};
        if (!solve_level(levels, &level, predicts, explore, job, error))
            return NULL;
        g_array_append_val(solved, level);
    }

    if (experiment->order == SC_ORDER_RISING)
        g_array_sort(solved, compare_lengths);
    if (predicts)
        g_array_sort(solved, compare_difficulties);
    if (experiment->order == SC_ORDER_CLASS && !sort_by_class(solved, levels, error))
        return NULL;

    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < solved->len; i++)
        g_ptr_array_add(names, (gpointer)g_array_index(solved, SolvedLevel, i).name);

    return names;
}
