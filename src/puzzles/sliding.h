/* The settings that the puzzles with sliding pieces share. */
#pragma once

#include "base/error.h"
#include "puzzle/reading.h"
#include "puzzle/state-facts.h"

extern const ScChoiceWords sc_sliding_metric_words[];

/* A move is a slide of any length, or a step of one cell. */
#define SC_SLIDING_METRIC                                                                                              \
    {                                                                                                                  \
        .name = "metric", .kind = SC_SETTING_METRIC, .default_value = "slides",                                        \
        .description = N_("What counts as one move"), .form = "slides|steps", .words = sc_sliding_metric_words         \
    }

/* Names the red piece. It must be the first setting of the puzzle's formats. */
#define SC_SLIDING_RED                                                                                                 \
    {                                                                                                                  \
        .name = "red", .kind = SC_SETTING_READING, .description = N_("The piece that must get out"),                   \
        .form = N_("NAME"), .check = sc_sliding_accept_name                                                            \
    }

gboolean sc_sliding_accept_name(const char *name, GError **error);

gboolean sc_sliding_counts_steps(const ScConventions *conventions);

/* The piece that the user names, or else the one that the level's row does. NULL if neither does. */
const char *sc_sliding_red_piece(const ScLevelReading *reading);

/* A translated format for a piece on one side of a cut, such as "%s left". Its places run from 0 to `last_place`. */
const char *sc_sliding_side_format(ScFactRange range, ScFactWording side, guint last_place, gboolean is_vertical);
