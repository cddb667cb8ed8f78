#include "puzzles/mastermind/item.h"

guint mm_count_codes(const MmItem *item) {
    guint count = 1;
    for (guint pin = 0; pin < item->n_pins; pin++)
        count *= item->n_colors;
    return count;
}

guint mm_color_at(const MmItem *item, MmCode code, guint pin) {
    for (guint later = pin + 1; later < item->n_pins; later++)
        code /= item->n_colors;
    return code % item->n_colors;
}

MmFeedback mm_feedback(const MmItem *item, MmCode guess, MmCode secret) {
    guint8 guessed[MM_MOST_COLORS] = {0}, hidden[MM_MOST_COLORS] = {0};
    MmFeedback feedback = {0};
    for (guint pin = 0; pin < item->n_pins; pin++, guess /= item->n_colors, secret /= item->n_colors) {
        const gboolean green = guess % item->n_colors == secret % item->n_colors;
        feedback.green += green;
        guessed[guess % item->n_colors] += !green;
        hidden[secret % item->n_colors] += !green;
    }
    for (guint color = 0; color < item->n_colors; color++)
        feedback.orange += item->classic ? MIN(guessed[color], hidden[color]) : hidden[color] ? guessed[color] : 0;
    return feedback;
}

MmClues mm_clues_met(const MmItem *item, MmCode code) {
    MmClues met = 0;
    for (guint i = 0; i < item->n_clues; i++) {
        const MmFeedback given = item->clues[i].feedback, due = mm_feedback(item, item->clues[i].guess, code);
        met |= (MmClues)(given.green == due.green && given.orange == due.orange) << i;
    }
    return met;
}
