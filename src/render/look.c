#include "render/look.h"

#include "base/error.h"

const char *const sc_quantity_names[] = {"none", "distance", "region", "visits", "betweenness",
                                         "time", "solved",   "away",   NULL};
const char *const sc_show_names[] = {"all", "visited", "optimal",    "regions", "routes",
                                     "map", "summary", "strategies", NULL};
const char *const sc_flow_width_names[] = {"players", "traversals", "none", NULL};

#define AT(member) G_STRUCT_OFFSET(ScLook, member)

const ScField sc_look_fields[] = {
    {
        .name = "color_by",
        .type = SC_FIELD_TEXT,
        .offset = AT(color_by),
        .help = N_("What the states’ colour shows"),
        .form = "distance|region|visits|time|solved|away|betweenness|COLUMN",
    },
    {
        .name = "size_by",
        .type = SC_FIELD_TEXT,
        .offset = AT(size_by),
        .help = N_("What the states’ size shows"),
        .form = "distance|visits|time|solved|away|betweenness|COLUMN",
    },
    {
        .name = "show",
        .type = SC_FIELD_CHOICE,
        .offset = AT(show),
        .names = sc_show_names,
        .help = N_("What is drawn"),
    },
    {
        .name = "flow",
        .type = SC_FIELD_CHOICE,
        .offset = AT(flow),
        .names = sc_flow_width_names,
        .help = N_("What the routes’ width counts"),
    },
    {
        .name = "bottlenecks",
        .type = SC_FIELD_FLAG,
        .offset = AT(bottlenecks),
        .help = N_("Mark the states that every solution passes"),
        .label = N_("Mark Bottlenecks"),
    },
    {
        .name = "traps",
        .type = SC_FIELD_FLAG,
        .offset = AT(traps),
        .help = N_("Mark where players most often get lost"),
        .label = N_("Mark Traps"),
    },
    {
        .name = "choices",
        .type = SC_FIELD_FLAG,
        .offset = AT(choices),
        .help = N_("Show on pinned boards what players chose"),
        .label = N_("Show Choices on Pins"),
    },
    {
        .name = "by_strategy",
        .type = SC_FIELD_FLAG,
        .offset = AT(by_strategy),
        .help = N_("Colour the routes by their strategies"),
        .label = N_("Colour Routes by Strategy"),
    },
    {
        .name = "no_optimal",
        .type = SC_FIELD_FLAG,
        .offset = AT(hide_optimal),
        .help = N_("Do not mark the optimal paths"),
        .label = N_("Hide Optimal Paths"),
    },
    {
        .name = "compare",
        .type = SC_FIELD_TEXT,
        .offset = AT(compare),
        .help = N_("Draw two groups of attempts apart"),
        .form = N_("outcome|COLUMN"),
    },
    {
        .name = "difference",
        .type = SC_FIELD_FLAG,
        .offset = AT(difference),
        .help = N_("Draw the two groups as their difference"),
    },
    {
        .name = "regions",
        .type = SC_FIELD_COUNT,
        .offset = AT(n_regions),
        .help = N_("How many regions the space is split into"),
        .form = "N",
    },
    SC_FILTER_FIELDS(AT(filter)),
    {NULL},
};

ScQuantity sc_quantity_named(const char *name) {
    if (!name)
        return SC_QUANTITY_NONE;

    ScQuantity quantity = 0;
    while (sc_quantity_names[quantity] && !g_str_equal(sc_quantity_names[quantity], name))
        quantity++;
    return quantity;
}

ScQuantity sc_quantity_of(const char *name, const ScValues *values) {
    const ScQuantity quantity = sc_quantity_named(name);
    if (!values || quantity == SC_QUANTITY_NONE || quantity == SC_QUANTITY_REGION)
        return quantity;

    g_auto(GStrv) columns = sc_values_columns(values);
    return g_strv_contains((const char *const *)columns, name) ? SC_QUANTITY_COLUMN : quantity;
}

const ScCaption *sc_captions_find(const ScCaptions *captions, ScNode node) {
    g_return_val_if_fail(captions != NULL, NULL);

    for (guint i = 0; i < captions->count; i++)
        if (captions->items[i].node == node)
            return &captions->items[i];

    return NULL;
}

gboolean sc_captions_set(ScCaptions *captions, ScCaption caption) {
    g_return_val_if_fail(captions != NULL, FALSE);

    const ScCaption *old = sc_captions_find(captions, caption.node);
    if (old) {
        captions->items[old - captions->items] = caption;
        return TRUE;
    }

    if (captions->count == SC_MAX_CAPTIONS)
        return FALSE;

    captions->items[captions->count++] = caption;
    return TRUE;
}

void sc_captions_remove(ScCaptions *captions, ScNode node) {
    g_return_if_fail(captions != NULL);

    guint kept = 0;
    for (guint i = 0; i < captions->count; i++)
        if (captions->items[i].node != node)
            captions->items[kept++] = captions->items[i];

    captions->count = kept;
}

gboolean sc_caption_equal(const ScCaption *a, const ScCaption *b) {
    g_return_val_if_fail(a != NULL && b != NULL, FALSE);

    return a->node == b->node && g_strcmp0(a->text, b->text) == 0 && a->is_moved == b->is_moved && a->dx == b->dx &&
           a->dy == b->dy;
}

static gboolean same_captions(const ScCaptions *a, const ScCaptions *b) {
    if (a->count != b->count)
        return FALSE;

    for (guint i = 0; i < a->count; i++)
        if (!sc_caption_equal(&a->items[i], &b->items[i]))
            return FALSE;

    return TRUE;
}

int sc_look_find(const guint *list, guint count, guint value) {
    for (guint i = 0; i < count; i++)
        if (list[i] == value)
            return (int)i;

    return -1;
}

gboolean sc_look_toggle(guint *list, guint *count, guint capacity, guint value) {
    g_return_val_if_fail(list != NULL && count != NULL, FALSE);

    const int place = sc_look_find(list, *count, value);
    if (place >= 0) {
        *count -= 1;
        memmove(list + place, list + place + 1, (*count - place) * sizeof *list);
        return TRUE;
    }

    if (*count >= capacity)
        return FALSE;

    list[*count] = value;
    *count += 1;
    return TRUE;
}

gboolean sc_quantity_is_about_routes(ScQuantity quantity) {
    return quantity == SC_QUANTITY_VISITS || quantity == SC_QUANTITY_TIME || quantity == SC_QUANTITY_SOLVED ||
           quantity == SC_QUANTITY_AWAY;
}

gboolean sc_look_needs_routes(const ScLook *look, const ScValues *values) {
    g_return_val_if_fail(look != NULL, FALSE);

    const gboolean shows_visited = look->show == SC_SHOW_VISITED || look->show == SC_SHOW_ROUTES;
    return shows_visited || sc_quantity_is_about_routes(sc_quantity_of(look->color_by, values)) ||
           sc_quantity_is_about_routes(sc_quantity_of(look->size_by, values)) || look->traps || look->choices ||
           look->compare || sc_look_needs_strategies(look) || sc_filter_is_set(&look->filter);
}

gboolean sc_look_has_areas(const ScLook *look) {
    g_return_val_if_fail(look != NULL, FALSE);

    const gboolean is_colored = sc_quantity_named(look->color_by) == SC_QUANTITY_REGION;
    return look->show == SC_SHOW_REGIONS || (is_colored && look->show != SC_SHOW_MAP);
}

gboolean sc_look_needs_regions(const ScLook *look) {
    g_return_val_if_fail(look != NULL, FALSE);

    return look->show == SC_SHOW_MAP || look->show == SC_SHOW_SUMMARY || sc_look_has_areas(look) ||
           look->show == SC_SHOW_STRATEGIES || look->filter.passing_region;
}

gboolean sc_look_needs_strategies(const ScLook *look) {
    g_return_val_if_fail(look != NULL, FALSE);

    return look->show == SC_SHOW_STRATEGIES || look->by_strategy || look->filter.strategy;
}

static gboolean same_list(const guint *first, guint n_first, const guint *second, guint n_second) {
    return n_first == n_second && memcmp(first, second, n_first * sizeof *first) == 0;
}

gboolean sc_look_equal(const ScLook *a, const ScLook *b) {
    g_return_val_if_fail(a != NULL && b != NULL, FALSE);

    return sc_fields_are_equal(sc_look_fields, a, b) && a->seed == b->seed &&
           g_strcmp0(a->region_plan, b->region_plan) == 0 && same_captions(&a->labels, &b->labels) &&
           same_captions(&a->pin_titles, &b->pin_titles) &&
           same_list(a->highlights, a->n_highlights, b->highlights, b->n_highlights) &&
           same_list(a->pins, a->n_pins, b->pins, b->n_pins);
}
