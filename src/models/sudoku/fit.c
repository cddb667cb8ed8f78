/* The search for the thresholds and orders of rules that explain recorded choices best. */
#include "models/sudoku/model.h"
#include "route/omissions.h"
#include "table/number.h"
#include "table/query.h"

enum { COVER, COVER_OF };

/* The searches: squares under each reading of rule 1, and then pairs with each kind of digit. */
enum { FIRST_OF_PAIRS = SU_N_READINGS, N_VARIANTS = FIRST_OF_PAIRS + SU_N_DIGIT_KINDS };

/* The families of candidates are each rule alone, and then all hierarchies. */
enum { HIERARCHIES = SU_PAPER_RULES };

static gboolean check_cover(const char *value, GError **error) {
    const double cover = sc_number_parse(value, SC_DECIMAL_POINT);
    if (cover >= 0 && cover < 100 && !strchr(value, '%'))
        return TRUE;

    return sc_fail(error, SC_ERROR_USAGE, N_("--cover takes a number from 0 to below 100"));
}

static const ScSetting settings[] = {
    [COVER] = {.name = "cover",
               .default_value = "90",
               .description = N_("The cover ratio to exceed, in percent"),
               .form = "N",
               .check = check_cover},
    [COVER_OF] = {.name = "cover-of",
                  .default_value = "start",
                  .description = N_("Whether that is a share of the start’s empty squares, or of the entries"),
                  .form = "start|entries"},
    {NULL},
};

/* Either may be NULL. */
typedef struct {
    ScTable *best;
    ScTable *trade_off;
} Tables;

typedef struct {
    SuReading reading; /* That of the levels. */
    double least_cover;
    gboolean by_entries;
    Tables squares;
    Tables readings;
    Tables pairs;
    GPtrArray *notes;
} Fit;

static SuVariant variant_of(const Fit *fit, guint index) {
    if (index < FIRST_OF_PAIRS)
        return (SuVariant){.reading = index};

    return (SuVariant){.reading = fit->reading, .digits = index - FIRST_OF_PAIRS, .by_pairs = TRUE};
}

static gboolean is_in_family(const SuCandidate *candidate, guint family) {
    return family == HIERARCHIES || (candidate->hierarchy.count == 1 && candidate->hierarchy.rules[0].kind == family);
}

static void put_candidate(ScTable *table, const char *level, guint family, const SuCandidate *candidate) {
    static const char *const families[] = {"1", "2", "3", "hierarchy"};
    if (!table)
        return;

    const SuTotals totals = candidate->totals;
    g_autofree char *rules = su_hierarchy_text(&candidate->hierarchy);
    SC_TABLE_PUT(table, sc_text(level), sc_text(families[family]),
                 sc_known_if(family < HIERARCHIES, sc_int(candidate->hierarchy.rules[0].threshold)), sc_text(rules),
                 sc_real(su_output_ratio(totals)), sc_real(su_cover_ratio(totals)), sc_int(totals.choices),
                 sc_text(su_reading_names[candidate->variant.reading]), sc_real(su_entry_cover_ratio(totals)));
}

/* The trade-off keeps the candidates that cover more than every one with a lower output. FALSE if none is enough. */
static gboolean put_family(const Fit *fit, Tables tables, const char *level, guint family, const GArray *sorted) {
    double most_cover = -1;
    gboolean found = FALSE;
    for (guint i = 0; i < sorted->len; i++) {
        const SuCandidate *candidate = &g_array_index(sorted, SuCandidate, i);
        if (!is_in_family(candidate, family) || candidate->cover <= most_cover)
            continue;

        most_cover = candidate->cover;
        put_candidate(tables.trade_off, level, family, candidate);
        if (!found && candidate->cover > fit->least_cover) {
            put_candidate(tables.best, level, family, candidate);
            found = TRUE;
        }
    }

    return found;
}

/* The candidates of some variants, sorted. */
static GArray *search(const Fit *fit, const GPtrArray *tallies, guint first, guint end) {
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(SuCandidate));
    for (guint i = first; i < end; i++)
        su_add_candidates(candidates, tallies->pdata[i], variant_of(fit, i), fit->by_entries);

    su_sort_candidates(candidates);
    return candidates;
}

static void fit_squares(const Fit *fit, const char *level, const GPtrArray *tallies, SuReading reading) {
    g_autoptr(GArray) candidates = search(fit, tallies, reading, reading + 1);
    put_family(fit, fit->readings, level, SU_RULE_AROUND, candidates);
    if (!put_family(fit, fit->readings, level, HIERARCHIES, candidates))
        sc_note(fit->notes, N_("where attempts leave too many squares empty, no rule reaches the cover ratio; "
                               "--cover-of entries fits the entries that were made"));

    if (reading == fit->reading)
        for (guint family = 0; family <= HIERARCHIES; family++)
            put_family(fit, fit->squares, level, family, candidates);
}

static void fit_level(const Fit *fit, const char *level, const GPtrArray *tallies) {
    for (SuReading reading = 0; reading < SU_N_READINGS; reading++)
        fit_squares(fit, level, tallies, reading);

    g_autoptr(GArray) candidates = search(fit, tallies, FIRST_OF_PAIRS, N_VARIANTS);
    for (guint family = 0; family <= HIERARCHIES; family++)
        put_family(fit, fit->pairs, level, family, candidates);
}

/* One for each variant. */
static GPtrArray *tallies_new(const Fit *fit) {
    GPtrArray *tallies = g_ptr_array_new_with_free_func((GDestroyNotify)su_tally_free);
    for (guint i = 0; i < N_VARIANTS; i++)
        g_ptr_array_add(tallies, su_tally_new(variant_of(fit, i)));

    return tallies;
}

/* Adds the level's valid attempts. FALSE if none of them enters a digit. */
static gboolean tally_level(const ScLevel *level, const ScPlays *plays, GPtrArray *tallies) {
    for (guint i = 0; i < plays->attempts->len; i++) {
        const ScAttempt *attempt = plays->attempts->pdata[i];
        if (!attempt->valid || !g_str_equal(attempt->level->name, level->name))
            continue;

        for (guint variant = 0; variant < N_VARIANTS; variant++)
            su_tally_add(tallies->pdata[variant], attempt);
    }

    return su_tally_score(tallies->pdata[0], &(SuHierarchy){0}).choices > 0;
}

static ScOmissions count_omissions(const ScToolInput *input) {
    ScOmissions omissions = {0};
    for (guint i = 0; i < input->plays->attempts->len; i++) {
        const ScAttempt *attempt = g_ptr_array_index(input->plays->attempts, i);
        guint index = 0;
        if (!attempt->valid && sc_level_set_find(input->levels, attempt->level->name, &index, NULL))
            omissions.invalid_attempts++;
    }
    return omissions;
}

static ScTable *add_table(const ScToolInput *input, ScFindings *findings, const char *name, const char *title) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},  {"rule", SC_TYPE_TEXT},         {"threshold", SC_TYPE_INT},
        {"rules", SC_TYPE_TEXT},  {"output_ratio", SC_TYPE_REAL}, {"cover_ratio", SC_TYPE_REAL},
        {"entries", SC_TYPE_INT}, {"rule1", SC_TYPE_TEXT},        {"entry_cover_ratio", SC_TYPE_REAL},
    };
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    sc_table_add_constant(table, "cover_of", sc_text(sc_settings_get(input->settings, &settings[COVER_OF])));
    if (input->plays->simulated)
        sc_table_add_constant(table, "simulated", sc_bool(TRUE));

    const ScOmissions omissions = count_omissions(input);
    sc_omissions_stamp(&omissions, table);
    sc_findings_add_table(findings, name, title, table);
    return table;
}

static void add_tables(Fit *fit, const ScToolInput *input, ScFindings *findings) {
    fit->squares.best = add_table(input, findings, "rule-fit", N_("The best thresholds and hierarchy"));
    fit->squares.trade_off = add_table(input, findings, "rule-trade-off", N_("Cover against output"));
    fit->readings.best = add_table(input, findings, "rule-readings", N_("The best rules under each reading of rule 1"));
    fit->pairs.best = add_table(input, findings, "pair-fit", N_("The best rules for a square and its digit"));
    fit->pairs.trade_off = add_table(input, findings, "pair-trade-off", N_("Cover against output, with digits"));

    sc_table_add_constant(fit->squares.best, "cover_above", sc_real(fit->least_cover));
    sc_table_add_constant(fit->readings.best, "cover_above", sc_real(fit->least_cover));
    sc_table_add_constant(fit->pairs.best, "cover_above", sc_real(fit->least_cover));
}

/* The last rows are those of all levels together, or of the only one. */
static void add_plot(const Fit *fit, ScFindings *findings, const ScTable *trade_off, const char *name,
                     const char *title) {
    g_autoptr(GArray) levels = sc_table_group(trade_off, 0);
    g_autoptr(ScTable) rows = sc_table_pick(trade_off, g_array_index(levels, ScRowGroup, levels->len - 1).rows);

    const ScPlotSpec spec = {
        .kind = SC_PLOT_SCATTER,
        .x = "output_ratio",
        .y = fit->by_entries ? "entry_cover_ratio" : "cover_ratio",
        .color = "rule",
        .x_title = "Output ratio (%)",
        .y_title = fit->by_entries ? "Entries covered (%)" : "Cover ratio (%)",
        .color_title = "Rule",
        .note = "A dot for each threshold or hierarchy that no other of its kind beats.",
        .hide_correlation = TRUE,
    };
    sc_findings_add_plot(findings, name, title, rows, &spec);
}

static gboolean fit_rules(const ScToolInput *input, ScFindings *findings, GError **error) {
    Fit fit = {
        .reading = su_level(sc_level_set_get(input->levels, 0))->reading,
        .least_cover = sc_number_parse(sc_settings_get(input->settings, &settings[COVER]), SC_DECIMAL_POINT),
        .by_entries = sc_settings_choice(input->settings, &settings[COVER_OF]) != 0,
        .notes = findings->notes,
    };
    add_tables(&fit, input, findings);

    const guint n_levels = input->levels->levels->len;
    g_autoptr(GPtrArray) all = tallies_new(&fit);
    guint n_played = 0;
    for (guint i = 0; i < n_levels; i++) {
        if (!sc_job_continue(input->job, _("Fitting rules"), (double)i / n_levels, error))
            return FALSE;

        const ScLevel *level = sc_level_set_get(input->levels, i);
        g_autoptr(GPtrArray) own = tallies_new(&fit);
        if (!tally_level(level, input->plays, own))
            continue;

        fit_level(&fit, level->name, own);
        for (guint variant = 0; variant < N_VARIANTS; variant++)
            su_tally_merge(all->pdata[variant], own->pdata[variant]);
        n_played++;
    }

    if (n_played == 0)
        return sc_fail(error, SC_ERROR_INPUT, N_("no valid attempt at these levels enters a digit"));
    if (n_played > 1)
        fit_level(&fit, "(all)", all);

    add_plot(&fit, findings, fit.squares.trade_off, "rule-trade-off", N_("Cover against output"));
    add_plot(&fit, findings, fit.pairs.trade_off, "pair-trade-off", N_("Cover against output, with digits"));
    return TRUE;
}

static gboolean suits(const ScLevelSet *levels, const ScPlays *plays) {
    return plays != NULL;
}

const ScTool su_fit_tool = {
    .name = "fit",
    .usage = "LEVELS PLAYS…",
    .summary = N_("Sudoku: fit the rules that choose squares to recorded entries"),
    .needs = SC_TAKES_PLAYS,
    .settings = settings,
    .run = fit_rules,
    .suits = suits,
};
