#include "inputs/fields.h"

#include <omp.h>

#include "base/error.h"
#include "puzzles/registry.h"
#include "route/log/where.h"
#include "table/number.h"

enum { MOST_STATES = 1000000000, MOST_THREADS = 1024, MOST_EXPANSIONS = 100, LARGEST_SIZE = 100 };

static gboolean parse_count(const char *name, const char *text, guint least, guint most, guint *count, GError **error) {
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text, 10, least, most, &number, error)) {
        g_prefix_error(error, "--%s: ", name);
        return FALSE;
    }

    *count = number;
    return TRUE;
}

static gboolean parse_level(ScInputs *inputs, const char *text, GError **error) {
    g_free(inputs->level);
    inputs->level = g_strdup(text);
    return TRUE;
}

static gboolean parse_puzzle(ScInputs *inputs, const char *text, GError **error) {
    const ScPuzzle *puzzle = sc_puzzle_find(text, error);
    if (!puzzle)
        return FALSE;

    inputs->puzzle = puzzle;
    return TRUE;
}

static char *format_puzzle(const ScInputs *inputs) {
    return g_strdup(inputs->puzzle->name);
}

static gboolean stop_at_finals(ScInputs *inputs, const char *text, GError **error) {
    inputs->reading.conventions.through_finals = FALSE;
    return TRUE;
}

static gboolean keep_dead(ScInputs *inputs, const char *text, GError **error) {
    inputs->reading.conventions.folds_dead = FALSE;
    return TRUE;
}

static gboolean parse_encoding(ScInputs *inputs, const char *text, GError **error) {
    g_autofree char *nothing = g_convert("", 0, "UTF-8", text, NULL, NULL, error);
    if (!nothing)
        return FALSE;

    inputs->reading.text.encoding = g_intern_string(text);
    return TRUE;
}

static gboolean parse_time_cap(ScInputs *inputs, const char *text, GError **error) {
    const double seconds = g_str_equal(text, "none") ? INFINITY : sc_number_parse(text, SC_DECIMAL_AUTO);
    if (!(seconds > 0))
        return sc_fail(error, SC_ERROR_USAGE, N_("%s takes a number of seconds above 0, or “none”"), "--time-cap");

    inputs->playing.time_cap = seconds;
    return TRUE;
}

static char *format_time_cap(const ScInputs *inputs) {
    if (isinf(inputs->playing.time_cap))
        return g_strdup("none");
    return g_strdup_printf("%.15g", inputs->playing.time_cap);
}

static gboolean parse_threads(ScInputs *inputs, const char *text, GError **error) {
    guint threads = 0;
    if (!parse_count("threads", text, 1, MOST_THREADS, &threads, error))
        return FALSE;

    omp_set_num_threads((int)threads);
    return TRUE;
}

static gboolean parse_recipe(ScInputs *inputs, const char *path, GError **error) {
    ScRecipe recipe;
    if (!sc_recipe_load(&recipe, path, error))
        return FALSE;

    inputs->playing.recipe = sc_recipe_text(&recipe);
    return TRUE;
}

static gboolean parse_where(ScInputs *inputs, const char *text, GError **error) {
    if (!sc_where_check(text, error))
        return FALSE;

    inputs->playing.where = sc_list_join(inputs->playing.where, "; ", text);
    return TRUE;
}

static gboolean has_design(const ScInputs *inputs) {
    return inputs->puzzle->design != NULL;
}

static gboolean is_listed(const ScInputs *inputs) {
    return inputs->puzzle->formats.from_network != NULL;
}

static gboolean is_sampled(const ScInputs *inputs) {
    return inputs->puzzle->rules.moves_to_goal != NULL;
}

static gboolean has_pseudonyms(const ScInputs *inputs) {
    return inputs->playing.pseudonyms;
}

static const char *const direction_names[] = {"auto", "one-way", "both-ways", NULL};

#define AT(member) G_STRUCT_OFFSET(ScInputs, member)

const ScInputField sc_input_fields[] = {
    {
        .field = {.name = "level", .type = SC_FIELD_TEXT, .help = N_("Pick one level of a file"), .form = N_("NAME")},
        .subject = SC_SUBJECT_LEVELS,
        .parse = parse_level,
    },
    {
        .field = {.name = "puzzle",
                  .type = SC_FIELD_TEXT,
                  .help = N_("The kind of puzzle"),
                  .form = N_("KIND"),
                  .label = N_("Kind of Puzzle")},
        .subject = SC_SUBJECT_LEVELS,
        .parse = parse_puzzle,
        .format = format_puzzle,
    },
    {
        .field = {.name = "size",
                  .type = SC_FIELD_COUNT,
                  .offset = AT(reading.size),
                  .help = N_("The board’s side"),
                  .form = "N",
                  .label = N_("Side of the Board")},
        .subject = SC_SUBJECT_LEVELS,
        .least = 1,
        .most = LARGEST_SIZE,
        .hint = N_("Smallest that fits"),
        .applies = has_design,
    },
    {
        .field = {.name = "start",
                  .type = SC_FIELD_TEXT,
                  .offset = AT(reading.start),
                  .help = N_("The states that a graph starts in"),
                  .form = "A,B",
                  .label = N_("The states that a graph starts in")},
        .subject = SC_SUBJECT_LEVELS,
        .adds_up = TRUE,
        .applies = is_listed,
    },
    {
        .field = {.name = "final",
                  .type = SC_FIELD_TEXT,
                  .offset = AT(reading.final),
                  .help = N_("The final states of a graph"),
                  .form = "A,B",
                  .label = N_("The final states of a graph")},
        .subject = SC_SUBJECT_LEVELS,
        .adds_up = TRUE,
        .applies = is_listed,
    },
    {
        .field = {.name = "direction",
                  .type = SC_FIELD_CHOICE,
                  .offset = AT(reading.direction),
                  .names = direction_names,
                  .help = N_("How the moves of an edge list go"),
                  .form = "one-way|both-ways",
                  .label = N_("How the moves of an edge list go")},
        .subject = SC_SUBJECT_LEVELS,
        .applies = is_listed,
    },
    {
        .field = {.name = "through-finals",
                  .type = SC_FIELD_FLAG,
                  .offset = AT(reading.conventions.through_finals),
                  .help = N_("Explore on past final states")},
        .subject = SC_SUBJECT_CONVENTIONS,
        .given = SC_GIVEN_FINALS,
    },
    {
        .field = {.name = "stop-at-finals", .type = SC_FIELD_FLAG, .help = N_("Do not, whatever a study says")},
        .subject = SC_SUBJECT_CONVENTIONS,
        .given = SC_GIVEN_FINALS,
        .parse = stop_at_finals,
    },
    {
        .field = {.name = "fold-dead",
                  .type = SC_FIELD_FLAG,
                  .offset = AT(reading.conventions.folds_dead),
                  .help = N_("End the space where the game is lost, so that larger levels fit")},
        .subject = SC_SUBJECT_CONVENTIONS,
        .given = SC_GIVEN_FOLD,
    },
    {
        .field = {.name = "keep-dead", .type = SC_FIELD_FLAG, .help = N_("Do not, whatever a study says")},
        .subject = SC_SUBJECT_CONVENTIONS,
        .given = SC_GIVEN_FOLD,
        .parse = keep_dead,
    },
    {
        .field = {.name = "max-states",
                  .type = SC_FIELD_COUNT,
                  .offset = AT(explore.max_states),
                  .help = N_("Cut a space at this size (2000000)"),
                  .form = "N",
                  .label = N_("Most States of a Space")},
        .subject = SC_SUBJECT_CONVENTIONS,
        .given = SC_GIVEN_MAX_STATES,
        .least = 1,
        .most = MOST_STATES,
    },
    {
        .field = {.name = "expand",
                  .type = SC_FIELD_COUNT,
                  .offset = AT(explore.expansions),
                  .help = N_("More rounds of moves in a sampled space (0)"),
                  .form = "N",
                  .label = N_("More Rounds of Proposed Moves")},
        .subject = SC_SUBJECT_CONVENTIONS,
        .given = SC_GIVEN_EXPAND,
        .most = MOST_EXPANSIONS,
        .applies = is_sampled,
    },
    {
        .field = {.name = "encoding",
                  .type = SC_FIELD_TEXT,
                  .offset = AT(reading.text.encoding),
                  .help = N_("The encoding of those files that are not Unicode"),
                  .form = N_("NAME"),
                  .label = N_("Encoding")},
        .subject = SC_SUBJECT_FILES,
        .hint = "UTF-8",
        .parse = parse_encoding,
    },
    {
        .field = {.name = "decimal",
                  .type = SC_FIELD_CHOICE,
                  .offset = AT(reading.text.decimal),
                  .names = sc_decimal_names,
                  .help = N_("The decimal mark of the files"),
                  .form = "point|comma",
                  .label = N_("Decimal Mark")},
        .subject = SC_SUBJECT_FILES,
        .hint = N_("point or comma"),
    },
    {
        .field = {.name = "columns",
                  .type = SC_FIELD_TEXT,
                  .offset = AT(playing.columns),
                  .help = N_("What a log’s columns mean"),
                  .form = N_("ROLE=NAME,…")},
        .subject = SC_SUBJECT_FILES,
        .adds_up = TRUE,
    },
    {
        .field = {.name = "recipe",
                  .type = SC_FIELD_TEXT,
                  .offset = AT(playing.recipe),
                  .help = N_("Read the logs as this recipe says; “inspect” writes one"),
                  .form = N_("FILE")},
        .subject = SC_SUBJECT_FILES,
        .parse = parse_recipe,
    },
    {
        .field = {.name = "where",
                  .type = SC_FIELD_TEXT,
                  .offset = AT(playing.where),
                  .help = N_("Only these rows of a log count; != leaves rows out"),
                  .form = N_("COLUMN=A,B")},
        .subject = SC_SUBJECT_FILES,
        .adds_up = TRUE,
        .parse = parse_where,
    },
    {
        .field = {.name = "row-order",
                  .type = SC_FIELD_CHOICE,
                  .offset = AT(playing.order),
                  .names = sc_row_order_names,
                  .help = N_("What puts a log’s rows into the order of play"),
                  .form = "file|step|clock|reverse"},
        .subject = SC_SUBJECT_FILES,
    },
    {
        .field = {.name = "ids",
                  .type = SC_FIELD_CHOICE,
                  .offset = AT(playing.ids),
                  .names = sc_id_rule_names,
                  .help = N_("What makes two ids one player"),
                  .form = "loose|exact|by-group"},
        .subject = SC_SUBJECT_FILES,
    },
    {
        .field = {.name = "time-unit",
                  .type = SC_FIELD_CHOICE,
                  .offset = AT(playing.time_unit),
                  .names = sc_time_unit_names,
                  .help = N_("The unit of a log’s times"),
                  .form = "s|ms|us|ns|min|days",
                  .label = N_("Unit of Times")},
        .subject = SC_SUBJECT_FILES,
        .hint = N_("s or ms"),
    },
    {
        .field = {.name = "keep-going",
                  .type = SC_FIELD_FLAG,
                  .offset = AT(playing.keep_going),
                  .help = N_("Use a log even if over a fifth of its rows are rejected")},
        .subject = SC_SUBJECT_FILES,
    },
    {
        .field = {.name = "time-cap",
                  .type = SC_FIELD_REAL,
                  .offset = AT(playing.time_cap),
                  .help = N_("The most that one move can take (600)"),
                  .form = N_("SECONDS"),
                  .label = N_("Most Seconds for a Move")},
        .subject = SC_SUBJECT_PLAYERS,
        .given = SC_GIVEN_TIME_CAP,
        .hint = G_STRINGIFY(SC_DEFAULT_TIME_CAP),
        .parse = parse_time_cap,
        .format = format_time_cap,
    },
    {
        .field = {.name = "pseudonyms",
                  .type = SC_FIELD_FLAG,
                  .offset = AT(playing.pseudonyms),
                  .help = N_("Replace the players’ ids")},
        .subject = SC_SUBJECT_PLAYERS,
    },
    {
        .field = {.name = "keep-columns",
                  .type = SC_FIELD_TEXT,
                  .offset = AT(playing.kept_columns),
                  .help = N_("Facts that stay under pseudonyms"),
                  .form = "A,B",
                  .label = N_("Facts That Stay Under Pseudonyms")},
        .subject = SC_SUBJECT_PLAYERS,
        .adds_up = TRUE,
        .hint = "age,session",
        .applies = has_pseudonyms,
    },
    {
        .field = {.name = "simulated",
                  .type = SC_FIELD_FLAG,
                  .offset = AT(simulated),
                  .help = N_("Draw the routes of simulated players")},
        .subject = SC_SUBJECT_PLAYERS,
    },
    {
        .field = {.name = "predicted",
                  .type = SC_FIELD_FLAG,
                  .offset = AT(predicted),
                  .help = N_("Draw the simulated routes of the model of choice")},
        .subject = SC_SUBJECT_PLAYERS,
    },
    {
        .field = {.name = "seed",
                  .type = SC_FIELD_SEED,
                  .offset = AT(seed),
                  .help = N_("Seed of all random choices (1)"),
                  .form = "N",
                  .label = N_("Seed of Random Choices")},
        .subject = SC_SUBJECT_RUNNING,
        .given = SC_GIVEN_SEED,
    },
    {
        .field = {.name = "threads", .type = SC_FIELD_COUNT, .help = N_("Threads to use (all)"), .form = "N"},
        .subject = SC_SUBJECT_RUNNING,
        .parse = parse_threads,
    },
    {.field.name = NULL},
};

static gboolean set_field(ScInputs *inputs, const ScInputField *input, const char *text, GError **error) {
    const ScField *field = &input->field;
    inputs->given |= input->given;

    if (input->parse)
        return input->parse(inputs, text, error);
    if (field->type == SC_FIELD_COUNT)
        return parse_count(field->name, text, input->least, input->most, G_STRUCT_MEMBER_P(inputs, field->offset),
                           error);
    if (!input->adds_up)
        return sc_field_parse(field, text, inputs, error);

    const char **list = G_STRUCT_MEMBER_P(inputs, field->offset);
    *list = sc_list_join(*list, ",", text);
    return TRUE;
}

static gboolean is_reading_setting(const char *name) {
    for (const ScPuzzle *const *puzzle = sc_puzzles; *puzzle; puzzle++)
        if (sc_setting_find((*puzzle)->formats.settings, name))
            return TRUE;
    return FALSE;
}

gboolean sc_inputs_set(ScInputs *inputs, const char *name, const char *text, GError **error) {
    g_return_val_if_fail(inputs != NULL && name != NULL && text != NULL, FALSE);

    for (const ScInputField *input = sc_input_fields; input->field.name; input++)
        if (g_str_equal(input->field.name, name))
            return set_field(inputs, input, text, error);

    if (is_reading_setting(name))
        sc_settings_put(&inputs->reading.settings, name, text);
    else
        sc_settings_put(&inputs->reading.conventions.settings, name, text);
    return TRUE;
}

static char *format_field(const ScInputs *inputs, const ScInputField *input) {
    if (input->format)
        return input->format(inputs);
    return sc_field_format(&input->field, inputs);
}

char *sc_inputs_format(const ScInputs *inputs, const ScInputField *field) {
    g_return_val_if_fail(inputs != NULL && field != NULL, NULL);

    const ScInputs defaults = sc_inputs_default();
    g_autofree char *usual = format_field(&defaults, field);
    g_autofree char *text = format_field(inputs, field);
    if (g_strcmp0(text, usual) == 0)
        return NULL;
    return g_steal_pointer(&text);
}

static gboolean refuse_setting(const ScSetting *setting, const ScPuzzle *owner, const ScPuzzle *puzzle,
                               GError **error) {
    g_autofree char *reason = NULL;
    if (setting->kind == SC_SETTING_OTHER)
        reason = g_strdup_printf(_("needs --puzzle %s"), owner->name);
    else
        reason = g_strdup_printf(_("does not apply to the puzzle “%s”"), puzzle->name);
    return sc_fail(error, SC_ERROR_USAGE, "--%s %s", setting->name, reason);
}

/* Checks those of the values that some puzzle, the `owner`, has in its `list`. */
static gboolean check_list(ScSettings values, const ScSetting *list, const ScPuzzle *owner, const ScPuzzle *puzzle,
                           GError **error) {
    for (const ScSetting *setting = list; setting && setting->name; setting++) {
        if (!sc_settings_has(values, setting))
            continue;

        const ScSetting *own = sc_setting_find(puzzle->settings, setting->name);
        if (!own)
            own = sc_setting_find(puzzle->formats.settings, setting->name);
        if (!own)
            return refuse_setting(setting, owner, puzzle, error);
        if (!sc_setting_check(own, sc_settings_get(values, own), error))
            return FALSE;
    }
    return TRUE;
}

gboolean sc_inputs_check_settings(const ScInputs *inputs, GError **error) {
    g_return_val_if_fail(inputs != NULL, FALSE);

    const ScLevelOptions *reading = &inputs->reading;
    for (const ScPuzzle *const *owner = sc_puzzles; *owner; owner++) {
        if (!check_list(reading->conventions.settings, (*owner)->settings, *owner, inputs->puzzle, error))
            return FALSE;
        if (!check_list(reading->settings, (*owner)->formats.settings, *owner, inputs->puzzle, error))
            return FALSE;
    }
    return TRUE;
}
