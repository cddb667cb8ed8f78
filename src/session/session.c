#include "session/session.h"

#include "choice/predict.h"
#include "route/simulate.h"
#include "space/sample.h"
#include "study/layouts.h"

ScSession sc_session_copy(const ScSession *session) {
    g_return_val_if_fail(session != NULL, (ScSession){0});

    ScSession copy = *session;
    copy.inputs.level = NULL;
    if (copy.study)
        sc_study_ref(copy.study);
    if (copy.plays)
        sc_plays_ref(copy.plays);
    if (copy.values)
        sc_values_ref(copy.values);
    return copy;
}

void sc_session_clear(ScSession *session) {
    g_clear_pointer(&session->study, sc_study_unref);
    g_clear_pointer(&session->plays, sc_plays_unref);
    g_clear_pointer(&session->values, sc_values_unref);
}

ScExplored sc_explored_copy(const ScExplored *explored) {
    g_return_val_if_fail(explored != NULL && explored->space != NULL, (ScExplored){0});

    ScExplored copy = {.space = sc_space_ref(explored->space)};
    if (explored->routes)
        copy.routes = sc_routes_ref(explored->routes);

    return copy;
}

void sc_explored_clear(ScExplored *explored) {
    g_clear_pointer(&explored->routes, sc_routes_unref);
    g_clear_pointer(&explored->space, sc_space_unref);
}

/* A new reference, or NULL. */
static ScPlays *plays_to_show(const ScSession *session, ScSpace *space) {
    if (session->plays)
        return sc_plays_ref(session->plays);
    if (session->inputs.simulated)
        return sc_plays_simulate_examples(space, session->inputs.seed);
    return NULL;
}

static ScPlays *predict_plays(const ScSession *session, ScSpace *space, GError **error) {
    const ScChoiceModel model = session->model ? *session->model : sc_choice_model_shipped(space->level->puzzle);
    return sc_plays_predict(&model, space, session->inputs.seed, SC_PREDICTED_ROUTES, error);
}

/* Takes the space, which may be NULL after a failure. */
static gboolean lay_routes(ScExplored *explored, ScSpace *space, ScPlays *plays) {
    if (!space)
        return FALSE;

    ScRoutes *routes = NULL;
    if (plays)
        routes = sc_routes_new(space, plays);

    sc_explored_clear(explored);
    *explored = (ScExplored){.space = space, .routes = routes};
    return TRUE;
}

gboolean sc_session_explore(const ScSession *session, ScLevel *level, ScExplored *explored, const ScJob *job,
                            GError **error) {
    g_return_val_if_fail(session != NULL && level != NULL && explored != NULL, FALSE);

    g_autoptr(ScSpace) bare = sc_space_explore(level, &session->inputs.explore, job, error);
    if (!bare)
        return FALSE;

    const gboolean is_predicted = session->inputs.predicted;
    g_autoptr(ScPlays) plays = is_predicted ? predict_plays(session, bare, error) : plays_to_show(session, bare);
    if (is_predicted && !plays)
        return FALSE;

    return lay_routes(explored, sc_space_with_plays(bare, plays, job, error), plays);
}

gboolean sc_explored_widen(ScExplored *explored, GPtrArray *trails, const ScJob *job, GError **error) {
    g_return_val_if_fail(explored != NULL && explored->space != NULL && trails != NULL, FALSE);

    if (trails->len == 0 || !sc_space_is_sample(explored->space))
        return TRUE;

    ScPlays *plays = NULL;
    if (explored->routes)
        plays = explored->routes->plays;

    return lay_routes(explored, sc_space_widen(explored->space, trails, job, error), plays);
}

gboolean sc_session_recall_view_to_edit(const ScSession *session, const ScSpace *space, ScView *view, GError **error) {
    g_return_val_if_fail(session != NULL && space != NULL && view != NULL, FALSE);

    if (!session->study)
        return TRUE;

    ScLayoutOptions options = sc_session_layout_options(session, view);
    if (!sc_study_layout_options(session->study, space->level, &options, error))
        return FALSE;

    view->layout = options.kind;
    view->spacing = options.spacing;
    return sc_study_pins(session->study, space, &view->look, error);
}

static void hide_ids_in(ScCaptions *captions, const ScPseudonyms *pseudonyms) {
    for (guint i = 0; i < captions->count; i++) {
        if (!captions->items[i].text)
            continue;

        g_autofree char *text = sc_pseudonyms_apply(pseudonyms, captions->items[i].text);
        captions->items[i].text = g_intern_string(text);
    }
}

void sc_look_hide_ids(ScLook *look, const ScPseudonyms *pseudonyms) {
    g_return_if_fail(look != NULL && pseudonyms != NULL);

    hide_ids_in(&look->labels, pseudonyms);
    hide_ids_in(&look->pin_titles, pseudonyms);
}

void sc_look_drop_words(ScLook *look) {
    g_return_if_fail(look != NULL);

    const ScCaptions titles = look->pin_titles;
    look->labels = (ScCaptions){0};
    look->pin_titles = (ScCaptions){0};
    look->region_plan = sc_region_plan_without_names(look->region_plan);

    for (guint i = 0; i < titles.count; i++) {
        ScCaption title = titles.items[i];
        title.text = NULL;
        if (title.is_moved)
            sc_captions_set(&look->pin_titles, title);
    }
}

static gboolean hides_ids(const ScSession *session) {
    return session->inputs.playing.pseudonyms || (session->plays && session->plays->pseudonyms);
}

gboolean sc_session_recall_view(const ScSession *session, const ScSpace *space, ScView *view, GError **error) {
    if (!sc_session_recall_view_to_edit(session, space, view, error))
        return FALSE;

    if (session->study && hides_ids(session))
        sc_look_drop_words(&view->look);
    return TRUE;
}

ScRegions *sc_session_find_regions(const ScSession *session, const ScExplored *explored, guint count, const ScJob *job,
                                   GError **error) {
    g_return_val_if_fail(session != NULL && explored != NULL, NULL);

    ScRegionOptions options = {.count = count, .seed = session->inputs.seed};
    if (session->study && count == 0 &&
        !sc_study_region_plan(session->study, explored->space->level, &options.plan, error))
        return NULL;
    if (hides_ids(session))
        options.plan = sc_region_plan_without_names(options.plan);

    return sc_regions_new(explored->space, explored->routes, &options, job, error);
}

ScLayoutOptions sc_session_layout_options(const ScSession *session, const ScView *view) {
    g_return_val_if_fail(session != NULL && view != NULL, (ScLayoutOptions){0});

    return (ScLayoutOptions){.kind = view->layout, .spacing = view->spacing, .seed = session->inputs.seed};
}

ScLayout *sc_session_lay_out(const ScSession *session, ScSpace *space, const ScView *view, const ScJob *job,
                             GError **error) {
    g_return_val_if_fail(session != NULL && space != NULL && view != NULL, NULL);

    const ScLayoutOptions options = sc_session_layout_options(session, view);
    return sc_study_lay_out(session->study, space, &options, NULL, job, error);
}

ScScene *sc_session_build_scene(const ScSession *session, const ScExplored *explored, const ScView *view,
                                const ScJob *job, GError **error) {
    g_return_val_if_fail(explored != NULL && view != NULL, NULL);

    g_autoptr(ScLayout) layout = sc_session_lay_out(session, explored->space, view, job, error);
    if (!layout)
        return NULL;
    return sc_scene_new(
        &(ScSceneSource){
            .space = explored->space, .layout = layout, .routes = explored->routes, .values = session->values},
        &view->look, NULL, job, error);
}
