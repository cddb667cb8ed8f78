#pragma once

#include <gtk/gtk.h>

#include "study/participant.h"

/* The questions that a participant is asked. */
#define SC_TYPE_QUESTIONNAIRE (sc_questionnaire_get_type())
G_DECLARE_FINAL_TYPE(ScQuestionnaire, sc_questionnaire, SC, QUESTIONNAIRE, GtkBox)

/* Shows these ScQuestions, unanswered. */
void sc_questionnaire_ask(ScQuestionnaire *self, const GArray *questions);

/* Stores the answers to the same questions. FALSE if one cannot be taken; it is then marked, and none is stored. */
gboolean sc_questionnaire_submit(ScQuestionnaire *self, const GArray *questions, const ScParticipant *participant,
                                 ScStudy *study);
