#include "study/experiment-join.h"

#include "base/error.h"

/* The levels go with their order, their least number and the practice level, since these must fit each other. */
typedef enum {
    PART_CONSENT,
    PART_INSTRUCTIONS,
    PART_QUESTIONS,
    PART_LEVELS,
    PART_TIME_LIMIT,
    PART_SEED,
    PART_REASONS,
    PART_FIRST_AID,
    N_PARTS = PART_FIRST_AID + SC_N_AIDS,
} Part;

static const char *name_of(Part part) {
    static const char *const names[] = {
        [PART_CONSENT] = N_("the consent"),       [PART_INSTRUCTIONS] = N_("the instructions"),
        [PART_QUESTIONS] = N_("the questions"),   [PART_LEVELS] = N_("the levels"),
        [PART_TIME_LIMIT] = N_("the time limit"), [PART_SEED] = N_("the seed"),
        [PART_REASONS] = N_("the reasons"),       [PART_FIRST_AID] = N_("the aids"),
    };
    return _(names[MIN(part, PART_FIRST_AID)]);
}

static gboolean has_same_questions(const GArray *first, const GArray *second) {
    if (first->len != second->len)
        return FALSE;

    for (guint i = 0; i < first->len; i++) {
        const ScQuestion *a = &g_array_index(first, ScQuestion, i);
        const ScQuestion *b = &g_array_index(second, ScQuestion, i);
        if (!g_str_equal(a->name, b->name) || !g_str_equal(a->prompt, b->prompt) || a->numeric != b->numeric ||
            !g_str_equal(a->choices, b->choices))
            return FALSE;
    }

    return TRUE;
}

static gboolean has_same_levels(const ScExperiment *a, const ScExperiment *b) {
    if (a->levels->len != b->levels->len || a->order != b->order || a->least_levels != b->least_levels ||
        g_strcmp0(a->practice, b->practice) != 0)
        return FALSE;

    /* Storing sorts the levels of these orders, which is nobody's edit. */
    const gboolean is_sorted =
        a->order == SC_ORDER_RISING || a->order == SC_ORDER_CLASS || a->order == SC_ORDER_PREDICTED;
    for (guint i = 0; i < a->levels->len; i++) {
        const gboolean is_same = is_sorted ? g_ptr_array_find(b->levels, a->levels->pdata[i], NULL)
                                           : a->levels->pdata[i] == b->levels->pdata[i];
        if (!is_same)
            return FALSE;
    }

    return TRUE;
}

static gboolean has_same_part(Part part, const ScExperiment *a, const ScExperiment *b) {
    switch (part) {
    case PART_CONSENT:
        return g_str_equal(a->consent, b->consent);
    case PART_INSTRUCTIONS:
        return g_str_equal(a->instructions, b->instructions);
    case PART_QUESTIONS:
        return has_same_questions(a->questions, b->questions);
    case PART_LEVELS:
        return has_same_levels(a, b);
    case PART_TIME_LIMIT:
        return a->time_limit == b->time_limit;
    case PART_SEED:
        return a->seed == b->seed;
    case PART_REASONS:
        return a->asks_reasons == b->asks_reasons;
    default:
        return a->conditions[part - PART_FIRST_AID] == b->conditions[part - PART_FIRST_AID];
    }
}

static void borrow_part(Part part, const ScExperiment *from, ScExperiment *to) {
    switch (part) {
    case PART_CONSENT:
        to->consent = from->consent;
        break;
    case PART_INSTRUCTIONS:
        to->instructions = from->instructions;
        break;
    case PART_QUESTIONS:
        to->questions = from->questions;
        break;
    case PART_LEVELS:
        to->levels = from->levels;
        to->order = from->order;
        to->least_levels = from->least_levels;
        to->practice = from->practice;
        break;
    case PART_TIME_LIMIT:
        to->time_limit = from->time_limit;
        break;
    case PART_SEED:
        to->seed = from->seed;
        break;
    case PART_REASONS:
        to->asks_reasons = from->asks_reasons;
        break;
    default:
        to->conditions[part - PART_FIRST_AID] = from->conditions[part - PART_FIRST_AID];
    }
}

const char *sc_experiment_join(const ScExperimentEdit *edit, const ScExperiment *stored, ScExperiment *joined) {
    const char *clash = NULL;

    for (Part part = 0; part < N_PARTS; part++) {
        if (has_same_part(part, edit->before, stored))
            continue;

        if (has_same_part(part, edit->before, edit->after))
            borrow_part(part, stored, joined);
        else if (!has_same_part(part, edit->after, stored))
            clash = name_of(part);
    }

    return clash;
}
