/* Named figures: what their panels show and how, so that they can be drawn again from the study's present data. */
#pragma once

#include "study/captions.h"
#include "study/prepared-panel.h"
#include "study/study.h"

/* One panel as it is stored. A plain value; its texts are interned. */
typedef struct {
    ScInputs inputs;
    ScPlotOrigin origin;
    const char *level; /* NULL for a plot. */
    const char *layout;
    ScLayoutOptions laid_out_as;
    gboolean with_routes;
    const char *trails;     /* That were added to a sample by hand: a line each, with tabs between moves. Or NULL. */
    ScNetworkPanel network; /* Without a scene. */
    ScLook look;            /* Without pins, captions and highlights. */
    const char *pins[SC_MAX_PINS];
    ScStoredCaptions labels, pin_titles;
    const char *values;                   /* For sc_values_from_text, or NULL. */
    gint64 highlights[SC_MAX_HIGHLIGHTS]; /* Ids of attempts, and then zeros. */
} ScStoredPanel;

typedef struct {
    ScPage page;
    const char *extension; /* Interned. */
} ScFigurePage;

/* In place of any figure of that name. The panels must be of the study's levels and attempts. */
gboolean sc_study_store_figure(ScStudy *study, const char *name, const ScFigurePage *page,
                               const GPtrArray *prepared_panels, GError **error);

GStrv sc_study_figure_names(ScStudy *study, GError **error);

/* An ScStoredPanel for each panel. */
GArray *sc_study_figure(ScStudy *study, const char *name, ScFigurePage *page, GError **error);

/* The trails that were added to its sample by hand, as sc_space_widen takes them. There may be none. */
GPtrArray *sc_stored_panel_trails(const ScStoredPanel *panel, const ScLevel *level, GError **error);

/* The coordinates that it was stored with. A sample that new attempts have widened is laid out again. */
ScLayout *sc_study_panel_layout(ScStudy *study, const ScStoredPanel *panel, ScSpace *space, const ScJob *job,
                                GError **error);

gboolean sc_study_remove_figure(ScStudy *study, const char *name, GError **error);
