#include "play/terms.h"

#include "base/error.h"

const char *const sc_aid_names[] = {"assistant", "restart", "undo", "hints", NULL};

char *sc_describe_terms(guint n_levels, guint least_levels, double time_limit, gboolean has_practice) {
    GString *terms = g_string_new(NULL);
    if (least_levels == 0 || least_levels >= n_levels)
        g_string_printf(terms, SC_PLURAL("There is %u puzzle.", "There are %u puzzles.", n_levels), n_levels);
    else
        g_string_printf(terms, _("Please play at least %u of the %u puzzles."), least_levels, n_levels);

    if (time_limit > 0)
        g_string_append_printf(g_string_append_c(terms, ' '), _("You have %.0f seconds for each."), time_limit);
    if (has_practice)
        g_string_append_printf(terms, " %s", _("Before them comes one for practice."));

    g_string_append_printf(terms, " %s", _("You can skip a puzzle, but you cannot come back to it."));
    return g_string_free(terms, FALSE);
}

const char *sc_describe_aid(ScAid aid) {
    static const char *const sentences[SC_N_AIDS] = {
        [SC_AID_ASSISTANT] = N_("You will be told when a position repeats."),
        [SC_AID_RESTART] = N_("You can restart a puzzle."),
        [SC_AID_UNDO] = N_("You can undo a move, which counts as a move too."),
        [SC_AID_HINTS] = N_("You can ask for a hint."),
    };

    g_return_val_if_fail(aid < SC_N_AIDS, "");

    return _(sentences[aid]);
}

const char *sc_describe_reasons(void) {
    return _("After each move you will be asked why you made it. The time for writing does not count.");
}
