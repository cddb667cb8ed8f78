#include "report/survey-level.h"

#include "graph/structure.h"
#include "measure/baselines.h"
#include "measure/table.h"
#include "models/model.h"
#include "people/dilemmas.h"
#include "people/subgoals.h"
#include "report/survey-people.h"
#include "route/likelihood.h"
#include "route/state-use.h"
#include "route/tables.h"
#include "strategy/strategies.h"
#include "table/query.h"

static ScTable *level_row(const ScSpace *space, const ScRoutes *routes, const GArray *choices,
                          const ScSurveyOptions *options, const ScJob *job) {
    g_autoptr(ScTable) measures = sc_model_extend(sc_measure_space(space), routes, SC_PER_LEVEL);
    if (!options->baselines || sc_space_is_sample(space))
        return g_steal_pointer(&measures);

    g_autoptr(ScTable) baselines = sc_measure_baselines(space, options->bias, choices, job);
    return sc_table_join(measures, baselines, "level", NULL);
}

/* What is a bottleneck of the part that we have need not be one of the whole space. */
static gboolean has_structure_to_report(const ScRoutes *routes) {
    return routes->n_routes > 0 && sc_space_is_whole(routes->space);
}

static GArray *find_region_traps(const ScRoutes *routes, const ScRegions *regions) {
    if (!regions || routes->space->truncated)
        return g_array_new(FALSE, FALSE, sizeof(ScTrap));
    return sc_traps_by_region(routes, regions->region_of);
}

static GArray *find_stretches(const ScRoutes *routes, const ScJob *job, GError **error) {
    if (!has_structure_to_report(routes))
        return g_array_new(FALSE, FALSE, sizeof(ScStretch));

    const ScSpace *space = routes->space;
    g_autofree guint8 *bottlenecks = sc_graph_bottlenecks(space->graph, SC_START_NODE, space->final, job, error);
    if (!bottlenecks)
        return NULL;

    return sc_stretches_find(routes, bottlenecks);
}

static gboolean survey_structure(ScLevelSurvey *part, const ScRoutes *routes, const ScRegions *regions,
                                 const ScSurveyOptions *options, const ScJob *job) {
    if (sc_survey_wants(options, SC_SURVEY_REGION_TRAPS)) {
        g_autoptr(GArray) traps = find_region_traps(routes, regions);
        part->tables[SC_SURVEY_REGION_TRAPS] = sc_trap_table(routes->space, traps, SC_TRAPS_LISTED, TRUE);
    }

    if (sc_survey_wants(options, SC_SURVEY_BOTTLENECKS)) {
        g_autoptr(GArray) stretches = find_stretches(routes, job, &part->error);
        if (!stretches)
            return FALSE;
        part->tables[SC_SURVEY_BOTTLENECKS] = sc_stretch_table(routes->space, stretches);
    }

    return TRUE;
}

static gboolean survey_routes(ScLevelSurvey *part, const ScRoutes *routes, const ScRegions *regions,
                              const ScSurveyOptions *options, const ScJob *job) {
    part->attempts = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < routes->n_routes; i++) {
        g_array_append_val(part->attempts, routes->routes[i].attempt->index);
        part->n_moves += routes->routes[i].attempt->n_moves;
    }
    sc_omissions_add(&part->omissions, routes);

    part->tables[SC_SURVEY_ATTEMPTS] = sc_model_extend(sc_attempt_table(routes), routes, SC_PER_ATTEMPT);
    if (sc_survey_wants(options, SC_SURVEY_MOVES))
        part->tables[SC_SURVEY_MOVES] = sc_model_extend(sc_move_table(routes), routes, SC_PER_MOVE);

    if (sc_survey_wants(options, SC_SURVEY_TRAPS)) {
        g_autoptr(GArray) traps = sc_traps_find(routes, NULL);
        part->tables[SC_SURVEY_TRAPS] = sc_trap_table(routes->space, traps, SC_TRAPS_LISTED, FALSE);
    }

    if (sc_survey_wants(options, SC_SURVEY_SUBGOALS))
        part->tables[SC_SURVEY_SUBGOALS] = sc_subgoal_table(routes);
    if (sc_survey_wants_dilemmas(options))
        part->dilemmas = sc_dilemmas_find(routes);

    if (sc_survey_wants(options, SC_SURVEY_STATES))
        part->tables[SC_SURVEY_STATES] = sc_state_table(routes);

    if (sc_survey_wants(options, SC_SURVEY_LIKELIHOOD) || options->baselines)
        part->choices = sc_choices_find(routes);

    return survey_structure(part, routes, regions, options, job);
}

static gboolean needs_regions(const ScExplored *explored, const ScSurveyOptions *options) {
    if (sc_survey_wants(options, SC_SURVEY_REGIONS) || options->filter.passing_region)
        return TRUE;

    const gboolean names_regions =
        sc_survey_wants(options, SC_SURVEY_REGION_TRAPS) || sc_survey_wants(options, SC_SURVEY_STRATEGIES);
    return names_regions && explored->routes && explored->routes->n_routes > 0;
}

static gboolean needs_strategies(const ScSurveyOptions *options) {
    return sc_survey_wants(options, SC_SURVEY_ATTEMPTS) || sc_survey_wants(options, SC_SURVEY_STRATEGIES) ||
           sc_survey_wants(options, SC_SURVEY_STRATEGY_ATTEMPTS) || options->filter.strategy;
}

/* A flag for each route. `regions` and `strategies` may be NULL if the filter needs none. */
static guint8 *apply_filter(const ScRoutes *routes, const ScFilter *filter, const ScRegions *regions,
                            const ScStrategies *strategies, GError **error) {
    const ScRegions none = {0};
    if (!regions)
        regions = &none;

    g_autofree guint8 *included = sc_filter_apply(filter, routes, regions->region_of, regions->count, error);
    if (included && filter->strategy && !sc_strategies_keep(strategies, filter->strategy, included, error))
        return NULL;

    return g_steal_pointer(&included);
}

static void survey_strategies(ScLevelSurvey *part, const ScStrategies *strategies, const guint8 *included,
                              const ScRegions *regions, const ScSurveyOptions *options) {
    g_autoptr(ScTable) attempts = part->tables[SC_SURVEY_ATTEMPTS];
    g_autoptr(ScTable) column = sc_strategy_column(strategies, included);
    part->tables[SC_SURVEY_ATTEMPTS] = sc_table_beside(attempts, column, NULL, "");

    if (sc_survey_wants(options, SC_SURVEY_STRATEGIES))
        part->tables[SC_SURVEY_STRATEGIES] = sc_strategy_table(strategies, included, regions);
    if (sc_survey_wants(options, SC_SURVEY_STRATEGY_ATTEMPTS))
        part->tables[SC_SURVEY_STRATEGY_ATTEMPTS] = sc_strategy_attempt_table(strategies, included);
}

/* Leaves only the routes that the filter picks. The strategies follow from all. */
static gboolean survey_picked(ScLevelSurvey *part, ScExplored *explored, const ScRegions *regions,
                              const ScSurveyOptions *options, const ScJob *job) {
    g_autoptr(ScStrategies) strategies = NULL;
    if (needs_strategies(options))
        strategies = sc_strategies_new(explored->routes, job, &part->error);
    if (part->error)
        return FALSE;

    g_autofree guint8 *included = NULL;
    if (sc_filter_is_set(&options->filter)) {
        included = apply_filter(explored->routes, &options->filter, regions, strategies, &part->error);
        if (!included)
            return FALSE;

        g_autoptr(ScRoutes) all = explored->routes;
        explored->routes = sc_routes_pick(all, included);
    }

    if (!survey_routes(part, explored->routes, regions, options, job))
        return FALSE;

    if (strategies)
        survey_strategies(part, strategies, included, regions, options);
    return TRUE;
}

void sc_survey_level(ScLevelSurvey *part, guint index, ScLevel *level, ScPlays *plays, const ScSurveyOptions *options,
                     const ScJob *job) {
    g_return_if_fail(part != NULL && level != NULL && options != NULL);

    const ScSession session = {
        .inputs = {.explore = options->explore, .seed = options->seed, .playing.pseudonyms = options->pseudonyms},
        .study = options->study,
        .plays = plays,
    };
    g_auto(ScExplored) explored = {0};
    if (!sc_session_explore(&session, level, &explored, job, &part->error))
        return;

    g_autoptr(ScRegions) regions = NULL;
    if (needs_regions(&explored, options))
        regions = sc_session_find_regions(&session, &explored, options->n_regions, job, &part->error);
    if (part->error)
        return;

    if (explored.routes && !survey_picked(part, &explored, regions, options, job))
        return;
    if (sc_survey_wants(options, SC_SURVEY_REGIONS))
        part->tables[SC_SURVEY_REGIONS] = sc_region_table(regions, explored.routes);

    part->truncated = explored.space->truncated;
    if (sc_survey_wants(options, SC_SURVEY_LEVELS))
        part->tables[SC_SURVEY_LEVELS] = level_row(explored.space, explored.routes, part->choices, options, job);

    if (options->visit)
        options->visit(index, &explored, options->user_data, job, &part->error);
}

void sc_level_survey_clear(ScLevelSurvey *part) {
    for (ScSurveyTable table = 0; table < SC_N_SURVEY_TABLES; table++)
        g_clear_pointer(&part->tables[table], sc_table_unref);

    g_clear_pointer(&part->attempts, g_array_unref);
    g_clear_pointer(&part->choices, g_array_unref);
    g_clear_pointer(&part->dilemmas, g_array_unref);
    g_clear_error(&part->error);
}
