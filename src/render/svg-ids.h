#pragma once

#include <glib.h>

/* Cairo numbers its surfaces through the whole process, so an SVG's bytes would depend on what was drawn before, and on
 * other threads. This numbers them from 1, in the order in which the finished document names them. */
void sc_svg_renumber(GString *svg);
