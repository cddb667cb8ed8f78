/* Adding to a document's study, with the questions that this raises. They are shown over the owner's window. */
#pragma once

#include <gtk/gtk.h>

#include "app/document/document-study.h"

/* Says how the files were read, and asks whether to add them to the study. `plays` may be NULL. */
void sc_offer_to_add(GtkWidget *owner, ScDocument *document, ScLevelSet *levels, ScPlays *plays);

/* The same for the levels of a file, once they are read. */
void sc_offer_levels_of_file(GtkWidget *owner, ScDocument *document, const char *path);

void sc_merge_studies(ScDocument *document, char **paths);

/* Tells the user how a task has ended. After conflicts it asks for a rule, and runs the task again with that. */
void sc_report_study_task(GtkWidget *owner, ScDocument *document, const ScStudyTask *task, const GError *error);

/* Adds the results of the study's published experiment, without a question. */
void sc_import_results(ScDocument *document, char **paths);
