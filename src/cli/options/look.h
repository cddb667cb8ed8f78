#pragma once

#include "cli/command.h"
#include "render/network-panel.h"

/* --color-by, --pin and the rest: what a figure of a network shows. */
extern const GOptionEntry sc_look_options[];
extern ScLook sc_asked_look;
#define SC_LOOK_OPTIONS                                                                                                \
    { .subject = N_("What is drawn"), .entries = sc_look_options, .fields = sc_look_fields, .record = &sc_asked_look }

/* Sets the look that those options ask for in one space. Its seed stays, and so do its pins unless some are asked for.
 * `routes` may be NULL. */
gboolean sc_look_from_options(ScLook *look, const ScSpace *space, const ScRoutes *routes, const ScValues *values,
                              GError **error);

/* Refuses options that have nothing to act on in what is shown. */
gboolean sc_look_check_options(const ScCall *call, GError **error);

/* Fails unless a column of the table colours or sizes something. */
gboolean sc_look_check_values(const ScValues *values, GError **error);

/* The panel that they ask for, still without its scene. */
ScNetworkPanel sc_network_panel_from_options(void);
