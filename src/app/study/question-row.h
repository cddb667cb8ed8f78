#pragma once

#include <adwaita.h>

#include "study/experiment.h"

/* Edits one question of an experiment, and can remove itself from the box that holds it. */
#define SC_TYPE_QUESTION_ROW (sc_question_row_get_type())
G_DECLARE_FINAL_TYPE(ScQuestionRow, sc_question_row, SC, QUESTION_ROW, AdwBin)

GtkWidget *sc_question_row_new(const ScQuestion *question);
ScQuestion sc_question_row_get(ScQuestionRow *self);
