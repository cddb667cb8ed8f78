#include "choice/model.h"

#include <math.h>

#include "base/error.h"
#include "base/file.h"
#include "choice/shipped-models.h"
#include "table/json.h"
#include "table/text.h"

#define SHIPPED "/org/statescape/models/"

/* Sums of such weights stay finite. */
#define LARGEST_WEIGHT 1e100

static const char *text_member(JsonObject *object, const char *name) {
    JsonNode *node = json_object_get_member(object, name);
    if (!node || json_node_get_value_type(node) != G_TYPE_STRING)
        return NULL;

    return g_intern_string(json_node_get_string(node));
}

static gboolean add_weight(ScChoiceModel *model, const char *name, JsonNode *node, GError **error) {
    const GType type = json_node_get_value_type(node);
    if ((type != G_TYPE_DOUBLE && type != G_TYPE_INT64) || !(fabs(json_node_get_double(node)) < LARGEST_WEIGHT))
        return sc_fail(error, SC_ERROR_INPUT, N_("the weight of “%s” is not a usable number"), name);
    if (!sc_terms_add(&model->terms, name, error))
        return FALSE;

    model->weights.count = model->terms.count;
    model->weights.of[sc_terms_find(&model->terms, name)] = json_node_get_double(node);
    return TRUE;
}

/* A weight that only the model's own puzzle has a term for. */
static gboolean is_foreign(const ScChoiceModel *model, const GError *cause) {
    return cause->code == SC_ERROR_USAGE && model->puzzle && !g_str_equal(model->puzzle, model->terms.puzzle->name);
}

static gboolean parse(ScChoiceModel *model, const char *text, guint *line, GError **error) {
    g_autoptr(JsonNode) root = NULL;
    if (text[strspn(text, " \t\n")] == '{' && !(root = sc_json_parse(text, line, error)))
        return FALSE;

    *line = 0;
    JsonObject *object = root && JSON_NODE_HOLDS_OBJECT(root) ? json_node_get_object(root) : NULL;
    JsonNode *weights = object ? json_object_get_member(object, "weights") : NULL;
    if (!weights || !JSON_NODE_HOLDS_OBJECT(weights) || json_object_get_size(json_node_get_object(weights)) == 0)
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("this is no model as `choices --save` writes it: JSON with an object “weights”"));

    model->fitted_on = text_member(object, "fitted_on");
    model->puzzle = text_member(object, "puzzle");
    model->conventions = text_member(object, "conventions");

    g_autoptr(GList) names = json_object_get_members(json_node_get_object(weights));
    for (const GList *name = names; name; name = name->next) {
        g_autoptr(GError) cause = NULL;
        if (add_weight(model, name->data, json_object_get_member(json_node_get_object(weights), name->data), &cause))
            continue;
        if (is_foreign(model, cause))
            return sc_fail(error, SC_ERROR_USAGE, N_("the model is for %s, and %s has no term “%s”"), model->puzzle,
                           model->terms.puzzle->name, (const char *)name->data);

        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }

    return TRUE;
}

static GBytes *find_shipped(const char *name) {
    g_autofree char *path = g_strconcat(SHIPPED, name, ".json", NULL);
    return g_resource_lookup_data(sc_shipped_models_get_resource(), path, 0, NULL);
}

ScChoiceModel sc_choice_model_shipped(const ScPuzzle *puzzle) {
    g_autoptr(GBytes) bytes = find_shipped(puzzle->name);

    /* Rush Hour's weights for pieces do not suit Sokoban, where nearly every move is of the same piece. */
    const gboolean has_sliding_pieces = puzzle->move_facts.shift && !puzzle->board.steer;
    if (!bytes)
        bytes = find_shipped(has_sliding_pieces ? "with-pieces" : "without-pieces");

    ScChoiceModel model = {.terms.puzzle = puzzle};
    g_autoptr(GError) error = NULL;
    guint line = 0;
    if (!parse(&model, g_bytes_get_data(bytes, NULL), &line, &error))
        g_error("the built-in model is damaged: %s", error->message);

    return model;
}

gboolean sc_choice_model_load(ScChoiceModel *model, const char *path, const ScPuzzle *puzzle, const ScValues *values,
                              GError **error) {
    g_return_val_if_fail(model != NULL && path != NULL && puzzle != NULL, FALSE);

    *model = (ScChoiceModel){.terms = {.puzzle = puzzle, .values = values}};
    g_autofree char *text = sc_text_load(path, path, &(ScTextOptions){0}, error);
    if (!text)
        return FALSE;

    guint line = 0;
    return parse(model, text, &line, error) || sc_error_locate(error, path, line);
}

gboolean sc_choice_model_save(const ScChoiceModel *model, const char *path, GError **error) {
    g_return_val_if_fail(model != NULL && path != NULL, FALSE);

    JsonObject *weights = json_object_new();
    for (guint term = 0; term < model->terms.count; term++)
        json_object_set_double_member(weights, model->terms.items[term].term.name, model->weights.of[term]);

    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "fitted_on", model->fitted_on);
    json_object_set_string_member(object, "puzzle", model->puzzle);
    json_object_set_string_member(object, "conventions", model->conventions);
    json_object_set_object_member(object, "weights", weights);

    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autofree char *json = json_to_string(root, TRUE);
    g_autofree char *text = g_strconcat(json, "\n", NULL);
    return sc_file_write(path, text, strlen(text), error);
}

void sc_choice_model_explain(const ScChoiceModel *model, const ScLevel *level, GPtrArray *notes) {
    g_return_if_fail(model != NULL && level != NULL && notes != NULL);

    if (model->fitted_on)
        sc_note(notes,
                N_("the model of choice was fitted on %s; it may not carry over to other people, or to longer or "
                   "larger levels"),
                model->fitted_on);

    g_autofree char *conventions = sc_conventions_options(level);
    if (model->puzzle && !g_str_equal(model->puzzle, level->puzzle->name))
        sc_note(notes, N_("the model of choice is of another puzzle (%s), so its predictions here are untested"),
                model->puzzle);
    else if (model->conventions && !g_str_equal(model->conventions, conventions))
        sc_note(notes,
                N_("the model of choice was fitted under other conventions (%s), so its predictions here are untested"),
                model->conventions);
}
