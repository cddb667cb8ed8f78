#pragma once

#include "render/theme.h"
#include "route/filter.h"
#include "route/values.h"

typedef enum {
    SC_SHOW_ALL,
    SC_SHOW_VISITED, /* With their neighbours, where they lie in the whole network. */
    SC_SHOW_OPTIMAL,
    SC_SHOW_REGIONS, /* All states, on their regions' areas. */
    SC_SHOW_ROUTES,  /* The visited states and an optimal way, laid out alone. */
    SC_SHOW_MAP,
    SC_SHOW_SUMMARY,    /* For a page: the start, the routes, the map and the traps together. */
    SC_SHOW_STRATEGIES, /* A small network for each. */
} ScShow;

typedef enum { SC_FLOW_PLAYERS, SC_FLOW_TRAVERSALS, SC_FLOW_NONE } ScFlowWidth;

/* What can colour or size states, beside the columns of a user's table. */
typedef enum {
    SC_QUANTITY_NONE,
    SC_QUANTITY_DISTANCE,
    SC_QUANTITY_REGION,
    SC_QUANTITY_VISITS,
    SC_QUANTITY_BETWEENNESS,
    SC_QUANTITY_TIME,
    SC_QUANTITY_SOLVED,
    SC_QUANTITY_AWAY,
    SC_QUANTITY_COLUMN, /* Any other name. */
} ScQuantity;

/* In the order of the enums; NULL-terminated. */
extern const char *const sc_show_names[];
extern const char *const sc_flow_width_names[];
extern const char *const sc_quantity_names[];

/* NULL names none. */
ScQuantity sc_quantity_named(const char *name);
/* The same, but a column of the user’s table, which may be NULL, comes before a quantity of the same name. */
ScQuantity sc_quantity_of(const char *name, const ScValues *values);
gboolean sc_quantity_is_about_routes(ScQuantity quantity);

enum { SC_MAX_HIGHLIGHTS = SC_N_SERIES, SC_MAX_PINS = 8, SC_MAX_CAPTIONS = 16 };

/* The user's words for a state, and where they stand. */
typedef struct {
    ScNode node;
    const char *text; /* Interned. NULL leaves a pin its usual title. */
    gboolean is_moved;
    double dx, dy; /* If it is moved: from the state to the middle of the label or pin, in text sizes. */
} ScCaption;

/* At most one for each state. */
typedef struct {
    guint count;
    ScCaption items[SC_MAX_CAPTIONS];
} ScCaptions;

/* NULL if the state has none. */
const ScCaption *sc_captions_find(const ScCaptions *captions, ScNode node);
/* In place of the state's caption, if it has one. FALSE if they are full. */
gboolean sc_captions_set(ScCaptions *captions, ScCaption caption);
void sc_captions_remove(ScCaptions *captions, ScNode node);
gboolean sc_caption_equal(const ScCaption *a, const ScCaption *b);

/* What a picture of a level shows. A plain value, whose texts are interned or NULL; all zero is the default. */
typedef struct {
    const char *color_by; /* The name of a quantity. */
    ScShow show;
    ScFlowWidth flow;
    const char *size_by;
    gboolean hide_optimal;
    gboolean bottlenecks;
    gboolean traps;
    gboolean choices;     /* Pinned boards show what players chose there. */
    const char *compare;  /* A way to split the routes in two. */
    gboolean difference;  /* One network of the groups' difference, and not one for each. */
    gboolean by_strategy; /* Routes have the colours of their strategies. */
    ScFilter filter;
    guint n_regions;         /* As in ScRegionOptions. */
    const char *region_plan; /* The same. Like all below, it holds for one level only. */
    guint n_highlights;
    guint highlights[SC_MAX_HIGHLIGHTS]; /* Numbers of routes. */
    guint n_pins;
    ScNode pins[SC_MAX_PINS];
    ScCaptions pin_titles; /* Of pinned states and traps. */
    ScCaptions labels;
    guint64 seed;
} ScLook;

/* Its options. One that is listed here works on the command line, in the window, in a named figure and in undo. */
extern const ScField sc_look_fields[];

/* The place of `value` in a list of highlights or pins, or -1. */
int sc_look_find(const guint *list, guint count, guint value);

/* Takes `value` out of such a list, or adds it. FALSE if the list was full. */
gboolean sc_look_toggle(guint *list, guint *count, guint capacity, guint value);

gboolean sc_look_needs_routes(const ScLook *look, const ScValues *values);
gboolean sc_look_needs_regions(const ScLook *look);
gboolean sc_look_needs_strategies(const ScLook *look);

/* Whether regions lie under the network as areas. */
gboolean sc_look_has_areas(const ScLook *look);

gboolean sc_look_equal(const ScLook *a, const ScLook *b);
