/* A space split into regions that have names, such as "B down, H right". */
#pragma once

#include "route/routes.h"

enum { SC_DEFAULT_REGIONS = 8, SC_MAX_REGIONS = 30, SC_MAX_REGION_FACTS = 4 };

typedef struct {
    guint count;      /* 0 for up to the default. A graph without facts then keeps all its communities. */
    const char *plan; /* From one of the edits below, or NULL. It fixes the regions, whatever the count and routes. */
    guint64 seed;     /* For the communities. */
} ScRegionOptions;

/* Immutable and reference-counted. They are numbered from 0 in the order of their first node. */
typedef struct {
    ScSpace *space;
    guint count;
    guint32 *region_of;       /* For each node. */
    guint32 *sizes;           /* The states of each region. */
    gboolean sets_dead_apart; /* All dead ends are in one region, and the facts or communities split the rest. */

    /* Only for this folder. */
    GPtrArray *rules;   /* ScRule: one for each region, and then those of a plan that no state of this space meets. */
    ScFactRange *spans; /* The values that each fact takes in the space. */
} ScRegions;

/* `routes` may be NULL. With them, the borders run where few players cross. Time O((states × facts + moves) × depth).
 */
ScRegions *sc_regions_new(ScSpace *space, const ScRoutes *routes, const ScRegionOptions *options, const ScJob *job,
                          GError **error);
ScRegions *sc_regions_ref(ScRegions *regions);
void sc_regions_unref(ScRegions *regions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScRegions, sc_regions_unref)

/* The caller frees these translated texts. A description has short words, each of which means the same in all regions.
 * A definition has numbers instead. The name is the user's, or else the description. */
char *sc_region_description(const ScRegions *regions, guint region);
char *sc_region_definition(const ScRegions *regions, guint region);
char *sc_region_name(const ScRegions *regions, guint region);

/* Whether it is that of the dead ends, and has not been merged with another. */
gboolean sc_region_is_dead(const ScRegions *regions, guint region);

/* On the board of one of its states: stresses what defines the region. */
void sc_region_stress(const ScRegions *regions, guint region, ScBoard *board);

/* Each edit gives the plan of the regions after it, as an interned text. */

/* Fails if no further fact splits it, or the regions would be too many. Time as for sc_regions_new. */
const char *sc_regions_split(const ScRegions *regions, const ScRoutes *routes, guint region, GError **error);
const char *sc_regions_merge(const ScRegions *regions, guint first, guint second);
/* An empty name brings the description back. */
const char *sc_regions_rename(const ScRegions *regions, guint region, const char *name);

/* The same regions without the user's names. Interned; NULL for NULL. */
const char *sc_region_plan_without_names(const char *plan);
