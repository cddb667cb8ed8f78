/* What Cairo draws for a web page, so that no look is written a second time. */
#pragma once

#include "render/canvas.h"

typedef void (*ScWebDraw)(const ScCanvas *canvas, gconstpointer data);

/* Draws on a clear ground, once in each theme, and writes a Picture of types.d.ts. Lengths are CSS pixels. */
void sc_web_put_picture(GString *out, const char *name, ScSize size, double text_size, ScWebDraw draw,
                        gconstpointer data);
