#pragma once

#include "base/job.h"

/* A job that draws a bar on standard error, if that is a terminal and the work takes a while. */
ScJob sc_progress_job(void);

/* Clears the bar's line for other output. */
void sc_progress_erase(void);
