/* The options that pick attempts, and --regions. */
#pragma once

#include "cli/command.h"

typedef struct {
    guint n_regions;
    ScFilter filter;
} ScPicking;

extern ScPicking sc_asked_picking;
extern const ScField sc_picking_fields[];
extern const ScField sc_region_count_fields[];
extern const GOptionEntry sc_no_options[];

#define SC_PICKING_OPTIONS                                                                                             \
    {                                                                                                                  \
        .subject = N_("Attempts and regions"), .entries = sc_no_options, .fields = sc_picking_fields,                  \
        .record = &sc_asked_picking                                                                                    \
    }

/* Only --regions. */
#define SC_REGION_COUNT_OPTION                                                                                         \
    {                                                                                                                  \
        .subject = N_("Regions"), .entries = sc_no_options, .fields = sc_region_count_fields,                          \
        .record = &sc_asked_picking                                                                                    \
    }

/* Fails for a count that is out of range, or that is given although no regions are used. */
gboolean sc_call_check_region_count(const ScCall *call, gboolean uses_regions, GError **error);
