/* The tools that look inside items: a row for each clue, and a row for each branch of a tableau. */
#include "models/mastermind/model.h"

void mm_put_clue_name(ScTable *table, const MmLevel *level, guint clue) {
    const MmItem *item = &level->item;
    g_autoptr(GString) guess = g_string_new(NULL);
    g_autoptr(GString) pegs = g_string_new(NULL);
    mm_format_code(item, item->clues[clue].guess, guess);
    mm_format_feedback(item, item->clues[clue].feedback, pegs);
    SC_TABLE_PUT(table, sc_text(level->level.name), sc_int(clue + 1), sc_text(guess->str), sc_text(pegs->str));
}

static void put_clue(ScTable *table, const MmLevel *level, guint clue) {
    mm_put_clue_name(table, level, clue);

    const MmClues alone = 1U << clue;
    const MmClues with_those_above = 2 * alone - 1;
    const MmClues all_others = mm_all_clues(&level->item) & ~alone;
    SC_TABLE_PUT(table, sc_int(level->n_codes[0]), sc_int(level->n_codes[alone]),
                 sc_int(level->n_codes[with_those_above]), sc_real(mm_elimination_power(level, clue)),
                 sc_bool(level->n_codes[all_others] > mm_count_answers(level)));
}

static gboolean list_clues(const ScToolInput *input, ScFindings *findings, GError **error) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},       {"clue", SC_TYPE_INT},
        {"guess", SC_TYPE_TEXT},       {"pegs", SC_TYPE_TEXT},
        {"codes", SC_TYPE_INT},        {"left_alone", SC_TYPE_INT},
        {"left_in_turn", SC_TYPE_INT}, {"elimination_power", SC_TYPE_REAL},
        {"needed", SC_TYPE_BOOL},
    };

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < input->levels->levels->len; i++) {
        const MmLevel *level = mm_level(sc_level_set_get(input->levels, i));
        for (guint clue = 0; clue < level->item.n_clues; clue++)
            put_clue(table, level, clue);
    }

    sc_level_stamp(sc_level_set_get(input->levels, 0), table);
    sc_findings_add_table(findings, "clues", N_("Clues"), table);
    return TRUE;
}

static gboolean always(const ScLevelSet *levels, const ScPlays *plays) {
    return TRUE;
}

const ScTool mm_clues_tool = {
    .name = "clues",
    .usage = "LEVELS",
    .summary = N_("Mastermind: give what each clue rules out"),
    .needs = SC_TAKES_LEVELS,
    .run = list_clues,
    .suits = always,
};

static const ScSetting tableau_settings[] = {
    {.name = "tree",
     .default_value = "default",
     .description = N_("The order of the clues: as they stand, or the easy ones first"),
     .form = "default|least"},
    {NULL},
};

static void put_branches(ScTable *table, const char *level, const MmTableau *tableau) {
    static const char *const statuses[] = {"open", "closed", "solution"};
    g_autoptr(GString) clue = g_string_new(NULL);
    for (guint i = 0; i < tableau->branches->len; i++) {
        const MmBranch *branch = &g_array_index(tableau->branches, MmBranch, i);
        g_autofree char *formula = mm_literals_formula(&tableau->item, branch->own);
        g_autofree char *own = mm_literals_worlds(&tableau->item, branch->own);
        g_autofree char *left = mm_literals_worlds(&tableau->item, branch->branch);
        mm_format_clue(&tableau->item, tableau->item.clues[branch->clue], g_string_truncate(clue, 0));

        SC_TABLE_PUT(table, sc_text(level), sc_int(i + 1), sc_int(branch->parent + 1), sc_text(clue->str),
                     sc_text(formula), sc_text(own), sc_text(left), sc_text(statuses[branch->status]),
                     sc_bool(branch->step > 0));
    }
}

static gboolean list_branches(const ScToolInput *input, ScFindings *findings, GError **error) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},       {"node", SC_TYPE_INT},     {"parent", SC_TYPE_INT},
        {"clue", SC_TYPE_TEXT},        {"formula", SC_TYPE_TEXT}, {"worlds", SC_TYPE_TEXT},
        {"worlds_left", SC_TYPE_TEXT}, {"status", SC_TYPE_TEXT},  {"searched", SC_TYPE_BOOL},
    };
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    sc_findings_add_table(findings, "tableaux", N_("Tableaux"), table);
    sc_table_add_constant(table, "tree", sc_text(sc_settings_get(input->settings, &tableau_settings[0])));

    const gboolean is_least_tree = sc_settings_choice(input->settings, &tableau_settings[0]) != 0;
    for (guint i = 0; i < input->levels->levels->len; i++) {
        const MmLevel *level = mm_level(sc_level_set_get(input->levels, i));
        if (!mm_has_types(&level->item))
            return sc_fail(error, SC_ERROR_INPUT, N_("level %s: a tableau needs two pins, and only oo, rr, gr and or"),
                           level->level.name);

        g_autoptr(MmTableau) tableau = mm_tableau_new(&level->item, is_least_tree);
        put_branches(table, level->level.name, tableau);
        if (input->levels->levels->len == 1) {
            findings->drawing = mm_tableau_panel(g_steal_pointer(&tableau));
            findings->free_drawing = (GDestroyNotify)mm_tableau_free;
        }
    }
    return TRUE;
}

const ScTool mm_tableau_tool = {
    .name = "tableau",
    .usage = "LEVELS",
    .summary = N_("Mastermind: list or draw the tableau of a two-pin item"),
    .needs = SC_TAKES_LEVELS,
    .settings = tableau_settings,
    .run = list_branches,
    .drawing = N_("Tableau"),
};
