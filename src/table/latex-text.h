/* Any text as LaTeX that pdflatex sets without packages. Widths are points, in the standard font at 8 pt; they are
 * never too small. */
#pragma once

#include <glib.h>

/* Defines the command that stands for a character which LaTeX's own fonts lack. */
extern const char sc_latex_text_definitions[];

double sc_latex_text_width(const char *text);

/* The text in lines of at most that width, broken at spaces where it has any. There is at least one. */
GStrv sc_latex_text_lines(const char *text, double width);

/* Appends the first of those lines, and returns whether it is the only one. */
gboolean sc_latex_text_append(const char *text, double width, GString *out);
