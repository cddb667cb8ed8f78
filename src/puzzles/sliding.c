#include "puzzles/sliding.h"

enum { SLIDES, STEPS };

const ScChoiceWords sc_sliding_metric_words[] = {
    [SLIDES] = {.label = N_("A Slide of Any Length"), .phrase = N_("moves are slides")},
    [STEPS] = {.label = N_("A Step of One Cell"), .phrase = N_("moves are single steps")},
};

/* Only a board can tell whether it has such a piece. */
gboolean sc_sliding_accept_name(const char *name, GError **error) {
    return TRUE;
}

gboolean sc_sliding_counts_steps(const ScConventions *conventions) {
    static const ScSetting metric = SC_SLIDING_METRIC;

    return sc_settings_choice(conventions->settings, &metric) == STEPS;
}

const char *sc_sliding_red_piece(const ScLevelReading *reading) {
    const char *chosen = sc_reading_setting(reading, &reading->puzzle->formats.settings[0]);
    return chosen ? chosen : reading->options->hero;
}

/* A piece that may stand in the middle would not look "left" to a reader, so that side is "not right". */
const char *sc_sliding_side_format(ScFactRange range, ScFactWording side, guint last_place, gboolean is_vertical) {
    g_return_val_if_fail(side != SC_WORDING_EXACT, "%s");

    if (side == SC_WORDING_LOW_SIDE && 2U * range.high < last_place)
        return is_vertical ? _("%s up") : _("%s left");
    if (side == SC_WORDING_LOW_SIDE)
        return is_vertical ? _("%s not down") : _("%s not right");
    if (2U * range.low > last_place)
        return is_vertical ? _("%s down") : _("%s right");

    return is_vertical ? _("%s not up") : _("%s not left");
}
