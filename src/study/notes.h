#pragma once

#include "study/study.h"

/* The note on a level, or on the whole study if `level` is NULL. It may be empty. The caller frees it. */
char *sc_study_note(ScStudy *study, const char *level, GError **error);
void sc_study_keep_note(ScStudy *study, const char *level, const char *text);
