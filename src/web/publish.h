/* A study's experiment as static files. */
#pragma once

#include "study/experiment.h"

#define SC_MAX_PUBLISHED_MB 30

typedef struct {
    const char *folder;
    const char *send_to;    /* The address that takes the results; NULL or empty for a file. */
    const char *completion; /* The link at the end; may be NULL or empty. */
    ScExploreOptions explore;
} ScPublishing;

/* Writes index.html, jatos.html and statescape.js, in the present language. It replaces only such files of its own, and
 * changes nothing in the study. */
gboolean sc_publish(ScStudy *study, const ScLevelSet *levels, const ScPublishing *publishing, const ScJob *job,
                    GError **error);
