/* What follows when the user chooses something else, takes a choice back, or cancels the work on it. */
#include "app/document/document-private.h"

static gboolean needs_reading_again(const ScInputs *old, const ScInputs *chosen) {
    return memcmp(&old->reading.conventions, &chosen->reading.conventions, sizeof(ScConventions)) != 0 ||
           old->playing.pseudonyms != chosen->playing.pseudonyms || old->simulated != chosen->simulated ||
           old->predicted != chosen->predicted;
}

void sc_document_set_view(ScDocument *self, const ScView *view) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && view != NULL);

    /* The summary is only for pages. */
    if (view->look.show == SC_SHOW_SUMMARY)
        return;

    ScView chosen = *view;
    if (chosen.look.n_regions != self->choices.view.look.n_regions) {
        chosen.look.region_plan = NULL;
        chosen.look.filter.passing_region = NULL;
    }

    sc_history_record(self->history, &self->choices.view, &chosen);
    sc_document_apply_view(self, &chosen);
}

void sc_document_choose(ScDocument *self, const ScChoices *choices) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && choices != NULL);

    if (needs_reading_again(&self->choices.inputs, &choices->inputs)) {
        sc_document_reopen(self, &choices->inputs);
        return;
    }

    self->choices.inputs = choices->inputs;
    sc_document_set_view(self, &choices->view);
}

gboolean sc_document_can_undo(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), FALSE);

    return sc_history_can_undo(self->history);
}

gboolean sc_document_can_redo(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), FALSE);

    return sc_history_can_redo(self->history);
}

void sc_document_undo(ScDocument *self) {
    g_return_if_fail(SC_IS_DOCUMENT(self));

    ScView view = self->choices.view;
    if (sc_history_undo(self->history, &view))
        sc_document_apply_view(self, &view);
}

void sc_document_redo(ScDocument *self) {
    g_return_if_fail(SC_IS_DOCUMENT(self));

    ScView view = self->choices.view;
    if (sc_history_redo(self->history, &view))
        sc_document_apply_view(self, &view);
}

void sc_document_cancel(ScDocument *self) {
    g_return_if_fail(SC_IS_DOCUMENT(self));

    const gboolean has_earlier_layout = self->layout_options.spacing > 0;
    if (sc_work_is_busy(&self->laying_out) && has_earlier_layout) {
        self->choices.view.layout = self->layout_options.kind;
        self->choices.view.spacing = self->layout_options.spacing;
    }

    sc_work_cancel(&self->opening);
    sc_work_cancel(&self->reading_values);
    sc_work_cancel(&self->exploring);
    sc_work_cancel(&self->laying_out);
    sc_work_cancel(&self->building_scene);

    sc_document_keep_look_of_scene(self);
    sc_document_update_activity(self);
}
