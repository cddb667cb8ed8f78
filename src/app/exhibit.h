#pragma once

#include "render/figure.h"
#include "render/plot/plot.h"

/* Something to export as a panel, with all that it needs. Immutable and reference-counted. */
typedef struct {
    char *name;      /* For the file. */
    ScFigure figure; /* A network, or without a scene a plot. */
    ScPlot *plot;
} ScExhibit;

/* `view` is the part that the window shows. */
ScExhibit *sc_exhibit_of_network(ScScene *scene, const ScBounds *view);

ScExhibit *sc_exhibit_of_plot(const char *name, ScPlot *plot);

/* The same exhibit, with a network framed another way. */
ScExhibit *sc_exhibit_reframe(ScExhibit *exhibit, gboolean cropped, gboolean hide_note);

ScExhibit *sc_exhibit_ref(ScExhibit *exhibit);
void sc_exhibit_unref(ScExhibit *exhibit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScExhibit, sc_exhibit_unref)

ScPanel sc_exhibit_panel(const ScExhibit *exhibit);
