/* One libFuzzer program for all our parsers. SC_FUZZ chooses: levels-PUZZLE, log-PUZZLE, table, recipe,
 * shard or options. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "choice/model.h"
#include "inputs/options.h"
#include "models/model.h"
#include "puzzles/registry.h"
#include "route/tables.h"
#include "route/values.h"
#include "shard/result.h"
#include "table/read.h"
#include "table/write.h"

enum { MOST_STATES = 40, MOST_LEVELS = 2 };

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

static ScLevelSet *built_in_levels(const ScPuzzle *puzzle) {
    static GHashTable *opened;
    if (!opened)
        opened = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(opened, puzzle))
        g_hash_table_insert(opened, (gpointer)puzzle, sc_levels_open(puzzle, NULL, &(ScLevelOptions){0}, NULL));
    return g_hash_table_lookup(opened, puzzle);
}

static const char *as_file(const guint8 *data, size_t size) {
    static int file;
    static char *path;
    if (!path) {
        /* Without a name, it is gone however the run ends. */
        g_autofree char *name = NULL;
        file = g_file_open_tmp(NULL, &name, NULL);
        g_unlink(name);
        path = g_strdup_printf("/dev/fd/%d", file);
    }
    g_assert_true(ftruncate(file, 0) == 0 && pwrite(file, data, size, 0) == (gssize)size);
    return path;
}

static void write_all_ways(const ScTable *table) {
    for (ScFormat format = 0; table && sc_format_names[format]; format++) {
        g_autoptr(GString) text = g_string_new(NULL);
        sc_table_write(table, format, text);
        g_assert_true(g_utf8_validate(text->str, -1, NULL));
    }
}

/* A failure has a message that a window can show. */
static gboolean succeeded(gconstpointer result, const GError *error) {
    g_assert_true(result ? !error : error && g_utf8_validate(error->message, -1, NULL));
    return result != NULL;
}

/* Whatever is read can be explored, and comes back from the text that a study keeps. */
static void use_level(ScLevel *level) {
    g_auto(ScLevelText) text = sc_level_to_text(level);
    g_autoptr(ScLevel) again =
        sc_level_from_text(level->puzzle, level->name, text.start, text.hero, &level->conventions, NULL);
    g_autoptr(ScSpace) space = sc_space_explore(level, &(ScExploreOptions){MOST_STATES}, NULL, NULL);
    g_assert_nonnull(again);
    const ScWord *last = sc_space_state(space, sc_space_n_nodes(space) - 1);
    g_autofree char *state = sc_level_state_text(level, last);
    ScWord parsed[SC_MAX_STATE_WORDS] = {0};
    g_assert_true(again->puzzle->notation.parse_state(again, state, parsed, NULL));
    g_assert_cmpmem(parsed, sc_level_state_size(again), last, sc_level_state_size(level));
}

static void read_levels(const ScPuzzle *puzzle, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(ScLevelSet) levels = sc_levels_open(puzzle, path, &(ScLevelOptions){0}, &error);
    if (!succeeded(levels, error))
        return;
    for (guint i = 0; i < MIN(levels->levels->len, MOST_LEVELS); i++)
        use_level(sc_level_set_get(levels, i));
    write_all_ways(levels->facts);
}

static void read_log(const ScPuzzle *puzzle, const char *path) {
    /* A log may hold its own levels, or be all that is known of a graph. */
    ScInputs inputs = sc_inputs_default();
    inputs.puzzle = puzzle;
    g_autoptr(ScLevelSet) own = sc_inputs_open_levels(&inputs, path, NULL, NULL);

    ScLevelSet *levels = own && own->log ? own : built_in_levels(puzzle);
    ScLevel *level = sc_level_set_get(levels, 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(ScPlays) plays =
        sc_plays_read(&(ScPlaySource){levels, level->name}, (const char *const[]){path, NULL}, NULL, &error);
    if (!succeeded(plays, error))
        return;
    g_autoptr(ScSpace) explored = sc_space_explore(level, &(ScExploreOptions){MOST_STATES}, NULL, NULL);
    g_autoptr(ScSpace) space = sc_space_with_plays(explored, plays, NULL, NULL);
    g_autoptr(ScRoutes) routes = sc_routes_new(space, plays);
    g_autoptr(ScTable) attempts = sc_model_extend(sc_attempt_table(routes), routes, SC_PER_ATTEMPT);
    write_all_ways(attempts);
    write_all_ways(plays->facts);
    write_all_ways(plays->rejected);
}

static void read_table(const char *path) {
    g_autoptr(GPtrArray) notes = sc_notes_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(ScTable) table = sc_table_load(path, &(ScTextOptions){0}, notes, &error);
    if (succeeded(table, error))
        write_all_ways(table);
    for (const ScModel *const *model = sc_models; *model; model++)
        for (const ScTool *const *tool = (*model)->tools; *tool; tool++) {
            g_auto(ScFindings) findings = sc_findings_new();
            if ((*tool)->needs == SC_TAKES_TABLE)
                (*tool)->run(&(ScToolInput){built_in_levels((*model)->puzzle), .path = path}, &findings, NULL);
        }
}

/* A recipe comes back from its own text, and is applied to a log with something of every kind. */
static void read_recipe(const guint8 *data, size_t size) {
    static const char log[] = "player,task,move,rt,data,text\n"
                              "ann,play,B-1,5,\"[{'move': 'C+1'}]\",move=B-1 rt=5\n"
                              "bob,rest,,,{},\n";
    ScRecipe recipe;
    ScRecipe again;
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    if (!sc_recipe_parse(&recipe, text, "", NULL))
        return;
    g_assert_true(sc_recipe_parse(&again, sc_recipe_text(&recipe), "", NULL));

    ScLevelSet *levels = built_in_levels(sc_puzzles[0]);
    const ScPlaySource source = {levels, sc_level_set_get(levels, 0)->name, .options.recipe = sc_recipe_text(&recipe)};
    const char *const paths[] = {as_file((const guint8 *)log, strlen(log)), NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(ScPlays) plays = sc_plays_read(&source, paths, NULL, &error);
    succeeded(plays, error);
}

/* Whatever can be placed on a level comes back from the text that a study keeps. */
static void read_values(const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(ScValues) values = sc_values_read(path, &error);
    if (!succeeded(values, error))
        return;

    ScLevel *level = sc_level_set_get(built_in_levels(sc_puzzles[0]), 0);
    g_autoptr(ScSpace) space = sc_space_explore(level, &(ScExploreOptions){MOST_STATES}, NULL, NULL);
    g_auto(GStrv) columns = sc_values_columns(values);
    g_autofree char *text = sc_values_to_text(values, space, (const char *const[]){columns[0], NULL});
    g_autoptr(ScValues) again = sc_values_from_text(text, NULL);
    g_assert_nonnull(again);
}

static void read_model(const char *path) {
    ScChoiceModel model;
    g_autoptr(GError) error = NULL;
    succeeded(sc_choice_model_load(&model, path, sc_puzzles[0], NULL, &error) ? &model : NULL, error);
}

static void read_shard(const char *path) {
    g_auto(ScShardResult) part = {0};
    if (sc_shard_result_load(path, &part, NULL))
        write_all_ways(part.table);
}

/* A line for each word. */
static void read_options(const guint8 *data, size_t size) {
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size),
                    *line = g_strconcat("name\n", text, NULL);
    g_auto(GStrv) words = g_strsplit(line, "\n", -1);
    g_auto(ScInputs) inputs = sc_inputs_default();
    g_autoptr(ScCommandLine) options = sc_command_line_new("", NULL);
    sc_inputs_add_options(&inputs, options, NULL);
    if (sc_command_line_parse(options, &words, NULL))
        sc_inputs_check_options(&inputs, options, NULL);
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
    const char *target = g_getenv("SC_FUZZ"), *puzzle = strchr(target, '-');
    if (puzzle)
        (g_str_has_prefix(target, "log") ? read_log : read_levels)(sc_puzzle_find(puzzle + 1, NULL),
                                                                   as_file(data, size));
    else if (g_str_equal(target, "recipe"))
        read_recipe(data, size);
    else if (g_str_equal(target, "values"))
        read_values(as_file(data, size));
    else if (g_str_equal(target, "model"))
        read_model(as_file(data, size));
    else if (g_str_equal(target, "options"))
        read_options(data, size);
    else
        (g_str_equal(target, "table") ? read_table : read_shard)(as_file(data, size));
    return 0;
}
