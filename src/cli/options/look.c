#include "cli/options/look.h"

#include "base/error.h"

ScLook sc_asked_look;
static ScNetworkPanel framing;
static char **pins, **labels, **highlights;

#define LARGEST_COORDINATE 1e6
#define SMALLEST_SIDE 1e-3

static gboolean parse_bounds(const char *text, ScBounds *bounds) {
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    double edges[4] = {0};
    if (g_strv_length(parts) != G_N_ELEMENTS(edges))
        return FALSE;

    for (guint i = 0; i < G_N_ELEMENTS(edges); i++) {
        char *end = NULL;
        edges[i] = g_ascii_strtod(parts[i], &end);
        const gboolean is_number = end != parts[i] && *end == '\0';
        if (!is_number || !(fabs(edges[i]) < LARGEST_COORDINATE))
            return FALSE;
    }

    *bounds = (ScBounds){edges[0], edges[1], edges[2], edges[3]};
    return edges[2] - edges[0] >= SMALLEST_SIDE && edges[3] - edges[1] >= SMALLEST_SIDE;
}

static gboolean set_crop(const char *option, const char *value, gpointer unused, GError **error) {
    framing.cropped = TRUE;
    if (parse_bounds(value, &framing.crop))
        return TRUE;

    return sc_fail(error, SC_ERROR_USAGE, N_("%s takes four numbers, from the top left to the bottom right, not “%s”"),
                   option, value);
}

const GOptionEntry sc_look_options[] = {
    {"highlight", 0, 0, G_OPTION_ARG_STRING_ARRAY, &highlights, N_("Draw attempts with arrows; may be repeated"),
     N_("PLAYER[#ATTEMPT]")},
    {"pin", 0, 0, G_OPTION_ARG_STRING_ARRAY, &pins, N_("Show a state’s board; may be repeated"),
     N_("start|final|ID|BOARD[=TITLE]")},
    {"label", 0, 0, G_OPTION_ARG_STRING_ARRAY, &labels, N_("Tie words to a state; may be repeated"), N_("STATE=TEXT")},
    {"crop", 0, 0, G_OPTION_ARG_CALLBACK, set_crop, N_("Show only this part of the layout"), "X0,Y0,X1,Y1"},
    {"no-note", 0, 0, G_OPTION_ARG_NONE, &framing.hide_note, N_("Leave out the note under the legend"), NULL},
    G_OPTION_ENTRY_NULL,
};

static gboolean has_numbers_as_names(const ScSpace *space) {
    if (!space->level->puzzle->formats.from_network)
        return FALSE;

    for (ScNode node = 0; node < sc_space_n_nodes(space); node++) {
        g_autofree char *name = sc_level_state_text(space->level, sc_space_state(space, node));
        if (g_ascii_string_to_unsigned(name, 10, 0, G_MAXUINT64, NULL, NULL))
            return TRUE;
    }
    return FALSE;
}

static ScNode find_final(const ScSpace *space, GError **error) {
    g_autoptr(GArray) solution = sc_space_solve(space, SC_START_NODE);
    if (solution)
        return g_array_index(solution, ScNode, solution->len - 1);

    sc_fail(error, SC_ERROR_INPUT, N_("the space has no final state"));
    return SC_NO_NODE;
}

/* A state's own name comes first, since the states of a graph may be called "1" or "final". */
static ScNode find_pin(const ScSpace *space, const char *text, GError **error) {
    ScWord state[SC_MAX_STATE_WORDS] = {0};
    if (space->level->puzzle->notation.parse_state(space->level, text, state, NULL))
        return sc_space_find_text(space, text, error);

    if (g_str_equal(text, "start"))
        return SC_START_NODE;
    if (g_str_equal(text, "final"))
        return find_final(space, error);

    guint64 id = 0;
    const char *digits = g_str_has_prefix(text, "id:") ? text + strlen("id:") : text;
    if (!g_ascii_string_to_unsigned(digits, 10, 0, sc_space_n_nodes(space) - 1, &id, NULL))
        return sc_space_find_text(space, text, error);
    if (digits == text && has_numbers_as_names(space)) {
        sc_fail(error, SC_ERROR_INPUT, N_("no state has this name; for the node with this id, write id:%s"), text);
        return SC_NO_NODE;
    }
    return id;
}

/* A state and the words after it. A state's own name may hold an equals sign, and so may the words. */
static gboolean find_caption(const ScSpace *space, const char *text, ScCaption *caption, GError **error) {
    *caption = (ScCaption){.node = find_pin(space, text, NULL)};

    for (const char *sign = strchr(text, '='); sign && caption->node == SC_NO_NODE; sign = strchr(sign + 1, '=')) {
        g_autofree char *state = g_strndup(text, sign - text);
        *caption =
            (ScCaption){.node = find_pin(space, state, NULL), .text = sign[1] ? g_intern_string(sign + 1) : NULL};
    }

    if (caption->node != SC_NO_NODE)
        return TRUE;

    g_autofree char *state = g_strndup(text, strcspn(text, "="));
    find_pin(space, state, error);
    return FALSE;
}

static gboolean add_pin(ScLook *look, const ScSpace *space, const char *text, GError **error) {
    ScCaption title;
    if (!find_caption(space, text, &title, error)) {
        g_prefix_error(error, "--pin %s: ", text);
        return FALSE;
    }

    if (title.text)
        sc_captions_set(&look->pin_titles, title);

    const gboolean is_pinned = sc_look_find(look->pins, look->n_pins, title.node) >= 0;
    if (is_pinned || sc_look_toggle(look->pins, &look->n_pins, SC_MAX_PINS, title.node))
        return TRUE;
    return sc_fail(error, SC_ERROR_USAGE, N_("a figure takes at most %d pins"), SC_MAX_PINS);
}

static gboolean add_label(ScLook *look, const ScSpace *space, const char *text, GError **error) {
    ScCaption label;
    if (!find_caption(space, text, &label, error)) {
        g_prefix_error(error, "--label %s: ", text);
        return FALSE;
    }

    if (!label.text)
        return sc_fail(error, SC_ERROR_USAGE, N_("--label %s: give the words after an equals sign"), text);
    if (sc_captions_find(&look->labels, label.node))
        return sc_fail(error, SC_ERROR_USAGE, N_("--label %s: this state has a label already"), text);
    if (!sc_captions_set(&look->labels, label))
        return sc_fail(error, SC_ERROR_USAGE, N_("a figure takes at most %d labels"), SC_MAX_CAPTIONS);
    return TRUE;
}

static gboolean add_highlight(ScLook *look, const ScRoutes *routes, const char *text, GError **error) {
    gboolean found = FALSE;
    for (guint i = 0; routes && i < routes->n_routes; i++) {
        const ScAttempt *attempt = routes->routes[i].attempt;
        if (!sc_attempt_is_named(routes->plays, attempt, text))
            continue;

        found = TRUE;
        const gboolean is_highlighted = sc_look_find(look->highlights, look->n_highlights, i) >= 0;
        if (!is_highlighted && !sc_look_toggle(look->highlights, &look->n_highlights, SC_MAX_HIGHLIGHTS, i))
            return sc_fail(error, SC_ERROR_USAGE, N_("a figure highlights at most %d attempts"), SC_MAX_HIGHLIGHTS);
    }

    if (found)
        return TRUE;
    return sc_fail(error, SC_ERROR_INPUT, N_("--highlight %s: this level has no such attempt"), text);
}

/* What the study has for the level holds unless an option replaces it. */
static void keep_stored(ScLook *look, const ScLook *stored) {
    look->seed = stored->seed;
    if (look->n_regions == 0)
        look->region_plan = stored->region_plan;
    if (!labels)
        look->labels = stored->labels;
    if (pins)
        return;

    look->n_pins = stored->n_pins;
    memcpy(look->pins, stored->pins, sizeof look->pins);
    look->pin_titles = stored->pin_titles;
}

gboolean sc_look_check_options(const ScCall *call, GError **error) {
    const ScLook *look = &sc_asked_look;
    if (!sc_look_needs_regions(look) &&
        !sc_call_refuse(call, "regions", _("needs a picture of regions, such as --show map"), error))
        return FALSE;
    if (sc_command_line_has(call->line, "regions") && (look->n_regions == 0 || look->n_regions > SC_MAX_REGIONS))
        return sc_fail(error, SC_ERROR_USAGE, N_("--regions takes a number from 1 to %d"), SC_MAX_REGIONS);

    if (look->show == SC_SHOW_STRATEGIES)
        return sc_call_refuse(call,
                              "pin label highlight crop color-by size-by values flow traps choices bottlenecks "
                              "compare difference spacing by-strategy no-optimal",
                              _("does not bear on the small networks of strategies"), error);
    if (look->difference && !sc_call_refuse(call, "by-strategy", _("cannot colour a difference"), error))
        return FALSE;
    if (look->show == SC_SHOW_MAP)
        return sc_call_refuse(call,
                              "pin label highlight crop color-by size-by values flow traps choices bottlenecks "
                              "difference layout spacing by-strategy",
                              _("does not bear on the map; --show summary has the network too"), error);
    if (look->show == SC_SHOW_SUMMARY || look->show == SC_SHOW_ROUTES)
        return sc_call_refuse(call, "crop spacing",
                              _("does not bear on the visited states when they are laid out alone"), error);
    return TRUE;
}

gboolean sc_look_check_values(const ScValues *values, GError **error) {
    const char *const names[] = {sc_asked_look.color_by, sc_asked_look.size_by};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (sc_quantity_of(names[i], values) == SC_QUANTITY_COLUMN)
            return TRUE;

    g_auto(GStrv) columns = sc_values_columns(values);
    g_autofree char *list = g_strjoinv(", ", columns);
    return sc_fail(error, SC_ERROR_USAGE, N_("--values needs --color-by or --size-by with one of its columns: %s"),
                   list);
}

gboolean sc_look_from_options(ScLook *look, const ScSpace *space, const ScRoutes *routes, const ScValues *values,
                              GError **error) {
    const ScLook stored = *look;
    *look = sc_asked_look;
    keep_stored(look, &stored);

    if (look->choices && !look->traps && !pins && look->n_pins == 0 && look->show != SC_SHOW_SUMMARY)
        return sc_fail(error, SC_ERROR_USAGE, N_("--choices needs a board: give --pin or --traps"));
    if (values && !sc_values_cover(values, space->level))
        return sc_fail(error, SC_ERROR_INPUT, N_("your table of values has no row for the level %s"),
                       space->level->name);
    if (look->difference && !look->compare)
        return sc_fail(error, SC_ERROR_USAGE, N_("--difference needs --compare"));
    if (!routes && sc_look_needs_routes(look, values))
        return sc_fail(error, SC_ERROR_USAGE,
                       N_("visits, traps, groups, strategies and filters need routes; give them with --plays, or ask "
                          "for --simulated"));

    for (guint i = 0; pins && pins[i]; i++)
        if (!add_pin(look, space, pins[i], error))
            return FALSE;
    for (guint i = 0; labels && labels[i]; i++)
        if (!add_label(look, space, labels[i], error))
            return FALSE;
    for (guint i = 0; highlights && highlights[i]; i++)
        if (!add_highlight(look, routes, highlights[i], error))
            return FALSE;
    return TRUE;
}

ScNetworkPanel sc_network_panel_from_options(void) {
    return framing;
}
