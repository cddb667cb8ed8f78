#pragma once

#include "inputs/inputs.h"
#include "models/model.h"
#include "render/figure.h"
#include "render/plot/plot.h"

/* How a plot comes about: as one of an analysis's own, from one of its tables, or as a model's drawing of a level.
 * Texts are interned. */
typedef struct {
    const char *plot;
    const char *table;
    ScPlotSpec spec; /* Its `x` and `y` may list columns with commas, and `each_x` and `each_y` are not used. */
    const char *class_column;
    ScDrawing drawing;
} ScPlotOrigin;

/* A panel, with all that it takes to draw it and to make it again. Reference-counted; immutable once it is shared. */
typedef struct {
    char *name;      /* For a file. */
    ScInputs inputs; /* Without a level's name. */
    ScFigure figure; /* A network, or without a scene a plot. */
    ScLayoutOptions laid_out_as;
    ScPlot *plot;
    ScPlotOrigin origin;
} ScExhibit;

/* Each takes a reference of its own. */
ScExhibit *sc_exhibit_of_network(const ScFigure *figure, const ScLayoutOptions *laid_out_as, const ScInputs *inputs);
ScExhibit *sc_exhibit_of_plot(const char *name, ScPlot *plot, const ScPlotOrigin *origin, const ScInputs *inputs);

/* Has the level's model draw it. */
ScExhibit *sc_exhibit_of_drawing(const ScLevelSet *levels, const ScDrawing *drawing, const ScInputs *inputs,
                                 GError **error);

/* The same exhibit, with a network framed another way. */
ScExhibit *sc_exhibit_reframe(ScExhibit *exhibit, gboolean cropped, gboolean hide_note);

ScExhibit *sc_exhibit_ref(ScExhibit *exhibit);
void sc_exhibit_unref(ScExhibit *exhibit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScExhibit, sc_exhibit_unref)

/* An array that holds references to exhibits. */
GPtrArray *sc_exhibits_new(void);

/* An ScPanel for each. They borrow the exhibits. */
GArray *sc_exhibits_panels(const GPtrArray *exhibits);

gboolean sc_exhibits_save(const GPtrArray *exhibits, const ScPage *page, const char *path, GError **error);
