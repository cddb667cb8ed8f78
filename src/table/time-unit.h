/* Units of time, as headers and cells name them. */
#pragma once

#include <glib.h>

/* The seconds in a unit that is given as an sc_text_key, such as "ms"; or NAN. */
double sc_time_unit_seconds(const char *key);

/* The seconds in the unit that a column's name ends with, or NAN. A short unit must be a word of its own, so "rt_s"
 * and "timeMs" have one, while "RTs" and "times" are only plurals. */
double sc_time_unit_of_name(const char *name);
