/* Error patterns: which wrong answers an item is given, and which clues each of them breaks. */
#include "models/mastermind/answers.h"

typedef struct {
    MmCode code;
    guint count;
} WrongAnswer;

/* The answers to one item. */
typedef struct {
    const MmLevel *level;
    guint n_answers;
    guint n_errors; /* Those whose code is known. */
    GArray *wrong;  /* WrongAnswer */
} Tally;

static void free_tally(Tally *tally) {
    g_array_unref(tally->wrong);
    g_free(tally);
}

static void count_error(Tally *tally, MmCode code) {
    tally->n_errors++;
    for (guint i = 0; i < tally->wrong->len; i++) {
        WrongAnswer *wrong = &g_array_index(tally->wrong, WrongAnswer, i);
        if (wrong->code == code) {
            wrong->count++;
            return;
        }
    }

    const WrongAnswer first = {.code = code, .count = 1};
    g_array_append_val(tally->wrong, first);
}

/* A Tally for each level, in their order. */
static GPtrArray *tally_answers(const ScLevelSet *levels, const GArray *answers, GPtrArray *notes) {
    GPtrArray *tallies = g_ptr_array_new_with_free_func((GDestroyNotify)free_tally);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < levels->levels->len; i++) {
        const ScLevel *level = sc_level_set_get(levels, i);
        Tally *tally = g_new(Tally, 1);
        *tally = (Tally){.level = mm_level(level), .wrong = g_array_new(FALSE, FALSE, sizeof(WrongAnswer))};
        g_ptr_array_add(tallies, tally);
        g_hash_table_insert(by_name, (gpointer)level->name, tally);
    }

    guint n_unknown = 0;
    for (guint i = 0; i < answers->len; i++) {
        const MmAnswer *answer = &g_array_index(answers, MmAnswer, i);
        Tally *tally = g_hash_table_lookup(by_name, answer->level->name);
        if (!tally)
            continue;

        tally->n_answers++;
        if (!answer->correct && answer->has_code)
            count_error(tally, answer->code);
        else if (!answer->correct)
            n_unknown++;
    }

    if (n_unknown > 0)
        sc_note(notes, N_("wrong answers that are no code of their item, and are not listed: %u"), n_unknown);
    return tallies;
}

static int compare_by_count(gconstpointer a, gconstpointer b) {
    const WrongAnswer *first = a;
    const WrongAnswer *second = b;
    if (first->count != second->count)
        return first->count > second->count ? -1 : 1;

    return (int)first->code - (int)second->code;
}

static void put_wrong_answer(ScTable *table, const Tally *tally, WrongAnswer wrong) {
    const MmItem *item = &tally->level->item;
    g_autoptr(GString) code = g_string_new(NULL);
    mm_format_code(item, wrong.code, code);
    SC_TABLE_PUT(table, sc_text(tally->level->level.name), sc_text(code->str), sc_int(wrong.count),
                 sc_real((double)wrong.count / tally->n_answers), sc_real((double)wrong.count / tally->n_errors));

    const MmClues broken = mm_all_clues(item) & ~mm_clues_met(item, wrong.code);
    g_autoptr(GString) numbers = g_string_new(NULL);
    g_autoptr(GString) clues = g_string_new(NULL);
    for (guint clue = 0; clue < item->n_clues; clue++) {
        if (!mm_has_clue(broken, clue))
            continue;

        g_string_append_printf(numbers, "L%u ", clue + 1);
        mm_format_clue(item, item->clues[clue], clues);
        g_string_append_c(clues, ' ');
    }

    SC_TABLE_PUT(table, sc_int(__builtin_popcount(broken)), sc_text(g_strchomp(numbers->str)),
                 sc_text(g_strchomp(clues->str)));
}

/* By chance, each code that is no answer of the item is as likely. */
static void put_broken_clue(ScTable *table, const Tally *tally, guint clue) {
    const MmLevel *level = tally->level;
    guint n_breaking = 0;
    for (guint i = 0; i < tally->wrong->len; i++) {
        const WrongAnswer wrong = g_array_index(tally->wrong, WrongAnswer, i);
        if (!mm_has_clue(mm_clues_met(&level->item, wrong.code), clue))
            n_breaking += wrong.count;
    }

    mm_put_clue_name(table, level, clue);

    const double n_all = level->n_codes[0];
    const double chance = (n_all - level->n_codes[1U << clue]) / (n_all - mm_count_answers(level));
    SC_TABLE_PUT(table, sc_int(tally->n_errors), sc_int(n_breaking), sc_real((double)n_breaking / tally->n_errors),
                 sc_real(chance));
}

static void tabulate(const GPtrArray *tallies, ScFindings *findings) {
    static const ScColumn of_answer[] = {
        {"level", SC_TYPE_TEXT},
        {"answer", SC_TYPE_TEXT},
        {"count", SC_TYPE_INT},
        {"share_of_answers", SC_TYPE_REAL},
        {"share_of_errors", SC_TYPE_REAL},
        {"n_broken", SC_TYPE_INT},
        {"broken", SC_TYPE_TEXT},
        {"broken_clues", SC_TYPE_TEXT},
    };
    static const ScColumn of_clue[] = {
        {"level", SC_TYPE_TEXT}, {"clue", SC_TYPE_INT},      {"guess", SC_TYPE_TEXT}, {"pegs", SC_TYPE_TEXT},
        {"errors", SC_TYPE_INT}, {"broken_by", SC_TYPE_INT}, {"share", SC_TYPE_REAL}, {"chance", SC_TYPE_REAL},
    };

    ScTable *answers = sc_table_new(of_answer, G_N_ELEMENTS(of_answer));
    ScTable *clues = sc_table_new(of_clue, G_N_ELEMENTS(of_clue));
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = tallies->pdata[i];
        g_array_sort(tally->wrong, compare_by_count);
        for (guint wrong = 0; wrong < tally->wrong->len; wrong++)
            put_wrong_answer(answers, tally, g_array_index(tally->wrong, WrongAnswer, wrong));
        for (guint clue = 0; tally->n_errors > 0 && clue < tally->level->item.n_clues; clue++)
            put_broken_clue(clues, tally, clue);
    }

    const ScPlotSpec spec = {
        .kind = SC_PLOT_SCATTER,
        .x = "chance",
        .y = "share",
        .color = "pegs",
        .x_title = "Share of all wrong codes that break the clue",
        .y_title = "Share of the errors that break it",
        .color_title = "Feedback",
        .hide_correlation = TRUE,
    };
    sc_findings_add_table(findings, "wrong-answers", N_("Wrong answers"), answers);
    sc_findings_add_table(findings, "broken-clues", N_("The clues that wrong answers break"), clues);
    sc_findings_add_plot(findings, "broken-clues", N_("The clues that wrong answers break"), clues, &spec);
}

static gboolean list_errors(const ScToolInput *input, ScFindings *findings, GError **error) {
    g_autoptr(ScPlays) names = sc_plays_new();
    g_autoptr(GArray) answers = mm_answers_read(input, FALSE, names, findings->notes, error);
    if (!answers)
        return FALSE;

    g_autoptr(GPtrArray) tallies = tally_answers(input->levels, answers, findings->notes);
    tabulate(tallies, findings);
    return TRUE;
}

const ScTool mm_errors_tool = {
    .name = "errors",
    .usage = "LEVELS ANSWERS",
    .summary = N_("Mastermind: list the wrong answers, and the clues that they break"),
    .needs = SC_TAKES_TABLE,
    .run = list_errors,
    .suits = mm_has_answers,
};
