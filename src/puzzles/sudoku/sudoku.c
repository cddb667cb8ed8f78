#include "puzzles/sudoku/sudoku.h"

#include "puzzles/sudoku/grid.h"

enum { SQUARES_PER_WORD = 16, BITS_PER_SQUARE = 4, SQUARE_MASK = 15 };
enum { RULES, RULE_1 };

static gboolean check_rules(const char *value, GError **error) {
    return su_hierarchy_parse(value, &(SuHierarchy){0}, error);
}

static const ScSetting settings[] = {
    [RULES] = {.name = "rules",
               .default_value = "1:2,2:1,3:3",
               .description = N_("The rules that propose squares, in order"),
               .form = "RULE:THRESHOLD[:DIGITS],…",
               .check = check_rules},
    [RULE_1] = {.name = "rule1",
                .default_value = "distinct",
                .description = N_("How rule 1 counts the empty squares of a box, row and column"),
                .form = "distinct|sum|any"},
    {NULL},
};

static guint shift_of(guint square) {
    return square % SQUARES_PER_WORD * BITS_PER_SQUARE;
}

static void set_digit(ScWord *state, guint square, guint digit) {
    ScWord *word = &state[square / SQUARES_PER_WORD];

    *word &= ~((ScWord)SQUARE_MASK << shift_of(square));
    *word |= (ScWord)digit << shift_of(square);
}

static void apply(const ScLevel *level, ScMove move, ScWord *state) {
    set_digit(state, su_move_square(move), su_move_digit(move));
}

SuGrid su_unpack(const ScWord *state) {
    SuGrid grid;
    for (guint square = 0; square < SU_SQUARES; square++)
        grid.digits[square] = (state[square / SQUARES_PER_WORD] >> shift_of(square)) & SQUARE_MASK;

    return grid;
}

void su_pack(const SuGrid *grid, ScWord *state) {
    memset(state, 0, SU_WORDS * sizeof *state);
    for (guint square = 0; square < SU_SQUARES; square++)
        set_digit(state, square, grid->digits[square]);
}

static char *rule_title(SuRule rule, SuReading reading) {
    if (rule.kind == SU_RULE_NAKED)
        return g_strdup(_("Naked single"));
    if (rule.kind == SU_RULE_HIDDEN)
        return g_strdup(_("Hidden single"));

    const char *around = reading == SU_READING_ANY ? _("box, row or column") : _("box, row and column");
    const char *const units[] = {around, _("box"), _("row or column")};
    const char *const digits[] = {NULL, _("Naked single"), _("Hidden single"), _("Naked or hidden single")};
    g_autofree char *squares =
        g_strdup_printf(_("Rule %u: ≤ %u empty in %s"), rule.kind + 1, rule.threshold, units[rule.kind]);

    return g_strjoin(" · ", squares, digits[rule.digits], NULL);
}

/* Only rules that the user names are refused: the default has one that never fires under `--rule1 sum`. */
static gboolean check_settings(ScSettings chosen, GError **error) {
    if (!sc_settings_has(chosen, &settings[RULES]))
        return TRUE;

    SuHierarchy listed;
    if (!su_hierarchy_parse(sc_settings_get(chosen, &settings[RULES]), &listed, error))
        return FALSE;

    const SuReading reading = sc_settings_choice(chosen, &settings[RULE_1]);
    for (const SuRule *rule = listed.rules; rule < listed.rules + listed.count; rule++) {
        const guint lowest = su_lowest_threshold(rule->kind, reading);
        if (rule->threshold < lowest)
            return sc_fail(error, SC_ERROR_USAGE,
                           N_("the rule 1:%u can never fire under --rule1 sum, which counts the square itself three "
                              "times; give a threshold of at least %u"),
                           rule->threshold, lowest);
    }

    return TRUE;
}

/* Leaves out a rule that can never fire, which the default or a study's stored settings may have. */
static gboolean take_rules(SuLevel *level, ScSettings given, GError **error) {
    SuHierarchy listed;
    if (!su_hierarchy_parse(sc_settings_get(given, &settings[RULES]), &listed, error))
        return FALSE;

    level->reading = sc_settings_choice(given, &settings[RULE_1]);
    for (const SuRule *rule = listed.rules; rule < listed.rules + listed.count; rule++) {
        if (rule->threshold < su_lowest_threshold(rule->kind, level->reading))
            continue;

        level->rule_titles[level->hierarchy.count] = rule_title(*rule, level->reading);
        level->hierarchy.rules[level->hierarchy.count++] = *rule;
    }

    return TRUE;
}

ScLevel *su_level_new(const SuGrid *givens, const ScLevelReading *reading, GError **error) {
    g_autoptr(ScLevel) level = sc_level_alloc(&sc_sudoku, sizeof(SuLevel), &reading->options->conventions);
    SuLevel *sudoku = (SuLevel *)level;
    if (!take_rules(sudoku, reading->options->conventions.settings, error))
        return NULL;

    sudoku->givens = *givens;
    sudoku->n_solutions = su_solve(givens, SU_SEVERAL, &sudoku->solution);

    level->state_words = SU_WORDS;
    level->max_successors = SU_SQUARES;
    level->partial = TRUE;
    su_pack(givens, level->start);
    return g_steal_pointer(&level);
}

static void clear_level(ScLevel *level) {
    for (guint i = 0; i < SU_N_RULES; i++)
        g_free(su_level(level)->rule_titles[i]);
}

static gboolean is_final(const ScLevel *level, const ScWord *state) {
    const SuGrid grid = su_unpack(state);
    return su_count_empty(&grid) == 0 && !su_outlook(&grid).broken;
}

/* The solution that a grid is on its way to. FALSE if there is none, or several of which the grid fits none. */
static gboolean find_aim(const SuLevel *level, const SuGrid *grid, SuGrid *aim) {
    if (level->n_solutions == SU_SEVERAL)
        return su_solve(grid, 1, aim) > 0;

    *aim = level->solution;
    return level->n_solutions == 1;
}

gboolean su_is_wrong(const SuLevel *level, const SuGrid *before, guint square, guint digit) {
    if (level->n_solutions != SU_SEVERAL)
        return level->solution.digits[square] != digit;

    /* After an earlier mistake, only the givens can judge the entry. */
    SuGrid aim;
    SuGrid after = find_aim(level, before, &aim) ? *before : level->givens;
    after.digits[square] = digit;
    return !find_aim(level, &after, &aim);
}

/* The right digit in each square that the rules propose. */
static guint successors(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states) {
    const SuLevel *sudoku = su_level(level);
    const SuGrid grid = su_unpack(state);
    SuGrid aim = {0};
    if (!find_aim(sudoku, &grid, &aim))
        return 0;

    const SuScores scores = su_scores(&grid, sudoku->reading);
    guint8 proposed[SU_SQUARES];
    su_propose(&sudoku->hierarchy, &scores, proposed);

    guint count = 0;
    for (guint square = 0; square < SU_SQUARES; square++) {
        if (!proposed[square])
            continue;

        ScWord *next = next_states + (gsize)count * SU_WORDS;
        memcpy(next, state, SU_WORDS * sizeof *state);
        set_digit(next, square, aim.digits[square]);
        moves[count++] = su_move(square, aim.digits[square]);
    }

    return count;
}

/* Writing over a wrong digit is one move. */
static ScDistance moves_to_goal(const ScLevel *level, const ScWord *state) {
    const SuGrid grid = su_unpack(state);
    SuGrid aim = {0};
    if (!find_aim(su_level(level), &grid, &aim))
        return su_level(level)->n_solutions > 0 ? SC_DISTANCE_UNKNOWN : SC_UNREACHABLE;

    ScDistance count = 0;
    for (guint square = 0; square < SU_SQUARES; square++)
        if (grid.digits[square] != aim.digits[square])
            count++;

    return count;
}

/* Every order is optimal. This one takes a single where there is one, so that a reader can follow it. */
static void solve(const ScLevel *level, GArray *moves) {
    const SuLevel *sudoku = su_level(level);
    if (sudoku->n_solutions == 0)
        return;

    SuGrid grid = sudoku->givens;
    for (guint n_empty = su_count_empty(&grid); n_empty > 0; n_empty--) {
        const SuOutlook outlook = su_outlook(&grid);
        const guint square = su_tightest_square(&grid, &outlook);
        grid.digits[square] = sudoku->solution.digits[square];

        const ScMove move = su_move(square, grid.digits[square]);
        g_array_append_val(moves, move);
    }
}

static const char *why_unsolvable(const ScLevel *level) {
    if (su_level(level)->n_solutions > 0)
        return NULL;
    if (su_outlook(&su_level(level)->givens).broken)
        return N_("it has no solution: a row, column or box has a digit twice, or no place for one");

    return N_("it has no solution");
}

static const char *warning(const ScLevel *level) {
    return su_level(level)->n_solutions == SU_SEVERAL ? N_("it has several solutions") : why_unsolvable(level);
}

const ScPuzzle sc_sudoku = {
    .name = "sudoku",
    .title = N_("Sudoku"),
    .built_in_levels = su_built_in_levels,
    .instructions =
        N_("Fill the grid so that every row, column and box holds each digit from 1 to 9 once. Choose a square "
           "and type its digit; 0 erases it."),
    .settings = settings,
    .check_settings = check_settings,
    .rules =
        {
            .clear_level = clear_level,
            .is_final = is_final,
            .successors = successors,
            .apply = apply,
            .moves_to_goal = moves_to_goal,
            .solve = solve,
        },
    .notation =
        {
            .parse_level = su_parse_level,
            .format_state = su_format_state,
            .parse_state = su_parse_state,
            .label_state = su_label_state,
            .format_move = su_format_move,
            .parse_move = su_parse_move,
            .find_move = su_find_move,
        },
    .board =
        {
            .describe = su_describe,
            .press = su_press,
            .keys = "1234567890",
            .locate_move = su_locate_move,
        },
    .facts =
        {
            .warning = warning,
            .why_unsolvable = why_unsolvable,
            .traits = su_traits,
            .put_traits = su_put_traits,
        },
    .state_facts =
        {
            .count = su_count_facts,
            .read = su_read_facts,
            .say = su_say_fact,
            .stress = su_stress_fact,
        },
    .formats =
        {
            .level_keys = "sudoku sudokupuzzle quiz quizzes question givens puzzles",
            .move_keys = "entry",
            .part_keys = {"row cell square r", "column col c", "digit value number"},
            .n_places = 2,
            .read_levels = su_read_levels,
            .has_own_format = su_has_sections,
        },
};
