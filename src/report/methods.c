/* The text of methods.txt. It is meant for a paper, so it is always English. */
#include "base/error.h"
#include "choice/predict.h"
#include "config.h"
#include "report/report-text.h"
#include "route/omissions.h"
#include "table/query.h"

static void describe_spaces(const ScAnalysis *analysis, GString *out) {
    const ScLevel *first = sc_level_set_get(analysis->levels, 0);
    g_string_append_printf(out, "The analysis was made with Statescape %s, with seed %" G_GUINT64_FORMAT ". ",
                           SC_VERSION, analysis->options.seed);
    g_string_append_printf(out, "Levels: %u (%s). ", analysis->levels->levels->len, first->puzzle->name);

    const guint max_states = analysis->options.explore.max_states;
    if (first->partial)
        g_string_append_printf(out, "Each network is only a part of its problem space, of up to %u states. ",
                               max_states);
    else
        g_string_append_printf(out, "Each problem space was explored breadth first, up to %u states. ", max_states);

    g_autofree char *conventions = sc_conventions_describe(first);
    g_autofree char *options = sc_conventions_options(first);
    g_string_append_printf(out, "Conventions: %s (%s).", conventions, options);

    if (sc_table_find(sc_analysis_table(analysis, "levels"), "sppf_published") >= 0)
        g_string_append(out,
                        " The measures follow the definitions in Bockholt’s study of Rush Hour. Its printed values "
                        "of sppf, cm and cmpl (its Tables 3 and 4, and Figures 2 and 6) were computed otherwise. "
                        "The measures that end in _published compute them that way; they stand beside the others "
                        "in the table of classes and in the plots of measures, and are the ones to compare with "
                        "that study.");

    g_string_append(out, "\n\n");
}

static guint count_rows(const ScAnalysis *analysis, const char *table) {
    return sc_table_n_rows(sc_analysis_table(analysis, table));
}

static void describe_plays(const ScAnalysis *analysis, GString *out) {
    const ScPlays *plays = analysis->plays;
    if (plays->simulated)
        g_string_append(out, "The attempts are simulated, not recorded from people. ");

    g_string_append_printf(out, "Attempts: %u. Players: %u. Moves: %u.", count_rows(analysis, "attempts"),
                           count_rows(analysis, "players"), count_rows(analysis, "moves"));
    if (plays->n_rows > 0) {
        g_autofree char *account = sc_plays_account(plays);
        g_string_append_printf(out, " In the logs, %s.", account);
    }

    g_string_append(
        out, " Every move was replayed. An attempt ends at its first final state; a restart begins a new attempt, "
             "and an undo is a move. Putting a piece back where it was is no move, and its time goes to the next "
             "one. An attempt with an illegal move is kept up to that move and left out of shares, means, fits, "
             "traps and figures. Means of moves and time are over solved attempts. ");

    g_autofree char *cap = sc_value_label(sc_real(plays->time_cap));
    if (*cap)
        g_string_append_printf(out, "A move counts for at most %s seconds.", cap);
    else
        g_string_append(out, "The moves’ times were not capped.");

    g_string_append(
        out, "\n\nA decision is the move from a state that an attempt is in for the first time. It is wrong unless it "
             "leads closer to the goal. Its chance of being wrong follows from the numbers of right and wrong moves, "
             "and from a weight for right moves that is fitted to each level as a power of the distance to the goal. "
             "A trap is a state where at least three players went wrong, and more than that chance explains "
             "(one-sided binomial test over players, p ≤ 0.05, not corrected for the number of states). Its score is "
             "the excess of wrong decisions times their mean cost: the moves lost until the attempt was nearer the "
             "goal.\n\n");

    g_string_append(
        out, "Strategies are clusters of a level’s solved routes, without their loops, by average linkage. The gap "
             "between two routes is the mean graph distance from each state of one to the nearest state of the other, "
             "in any order of its independent moves. Of the cuts at one move or more, that with the best mean "
             "silhouette was taken if this reached 0.5; otherwise the solved routes are one strategy. Each of several "
             "needs three attempts and 5% of the solved ones. Other attempts joined the strategy that they clearly "
             "followed, and unsolved ones far from all were clustered among themselves.\n\n");
}

static void describe_dead_ends(GString *out) {
    g_string_append(
        out, "A move is fatal if it leads from a state with a way to the goal to one without. An attempt’s point of no "
             "return is the fatal move that it did not take back, and its route counts for strategies up to there. "
             "Every state in which a fatal move was made is a trap; these rank first, by their number. Taking back a "
             "move that has no reverse is left out of the fits. Simulated players restart at a dead end.\n\n");
}

static void describe_people(GString *out) {
    g_string_append(
        out, "A subgoal is a fact that four in five of a level’s solvers bring about before their last move, and that "
             "no single move from the start does. Learning and skill are from least squares with an effect for each "
             "player and each level, and with the level’s position in the player’s order. The tests of hesitation "
             "have the same effects, and hold equal the distance to the goal, the open moves and revisits; those of "
             "time leave out first moves. Intervals of learning and hesitation are from a jackknife over players.\n\n");
}

static void describe_statistics(const ScAnalysis *analysis, GString *out) {
    g_autofree char *bias = sc_value_label(sc_real(analysis->options.bias));
    g_autofree char *reluctance = sc_value_label(sc_real(SC_CLIMBER_RELUCTANCE));
    g_string_append_printf(
        out,
        "Three simulated players serve as baselines. One weighs all moves alike; one weighs a "
        "counterintuitive move %s and any other 1; one, at distance d from the goal, weighs a move d, or "
        "d + B if it leads closer. Their expected moves were solved from the equations of the Markov "
        "chain, with B = %s. On recorded moves, B was fitted by maximum likelihood.",
        reluctance, bias);

    g_string_append(
        out, "\n\nStandard deviations are those of a sample. The p-values of correlations are two-sided, from the "
             "t distribution, and not corrected for multiple tests; 95% intervals are from Fisher’s z.\n");
}

static void describe_choices(const ScAnalysis *analysis, GString *out) {
    const ScTable *models = sc_analysis_table(analysis, "choice-models");
    if (models) {
        const ScValue held_out = sc_table_value(models, 0, "held_out");
        g_string_append(
            out, "\nThe choice among the moves open in each state was modelled by a conditional logit, with the terms "
                 "in the table choice-terms. Its intervals are clustered by player. Each player’s own weights have a "
                 "normal prior round the common ones, with a standard deviation of 0.5 over that of the term.");
        if (held_out.known)
            g_string_append_printf(out, " Held-out scores are from %d folds of %s.",
                                   (int)sc_table_value(models, 0, "folds").integer, held_out.text);
        g_string_append(out, " A level’s effort is the log of all its recorded moves over its solved attempts.\n");
    }

    if (sc_analysis_table(analysis, "predictions"))
        g_string_append_printf(
            out,
            "\nPredicted moves are the geometric mean of %d simulated attempts by a model of choice, each cut at "
            "150 moves or at ten times the shortest solution if that is more. The table predictions uses the "
            "weights that come with Statescape.\n",
            SC_PREDICTION_WALKS);
}

static void list_sentences(const GPtrArray *sentences, GString *out) {
    for (guint i = 0; i < sentences->len; i++)
        g_string_append_printf(out, "- %s\n", sc_note_english(g_ptr_array_index(sentences, i)));
}

static void describe_recipes(const ScPlays *plays, GString *out) {
    for (guint i = 0; i < plays->recipes->len; i++) {
        g_autoptr(GPtrArray) sentences = sc_notes_new();
        sc_recipe_describe(&g_array_index(plays->recipes, ScRecipe, i), sentences);

        g_string_append(out, i == 0 ? "\nThe logs were read by this recipe:\n" : "\nOthers were read by this one:\n");
        list_sentences(sentences, out);
    }

    if (plays->set_aside->len > 0)
        g_string_append(out, "\nRows that were set aside:\n");
    for (guint i = 0; i < plays->set_aside->len; i++) {
        const ScSetAside *rows = &g_array_index(plays->set_aside, ScSetAside, i);
        g_string_append_printf(out, "- %u: %s\n", rows->n_rows, sc_note_english(rows->reason));
    }
}

char *sc_report_methods(const ScAnalysis *analysis) {
    g_return_val_if_fail(analysis != NULL, NULL);

    GString *out = g_string_new(NULL);
    describe_spaces(analysis, out);
    if (analysis->plays) {
        describe_plays(analysis, out);
        if (sc_level_set_get(analysis->levels, 0)->puzzle->rules.can_lose)
            describe_dead_ends(out);
        describe_people(out);
    }
    describe_statistics(analysis, out);
    describe_choices(analysis, out);
    if (analysis->plays)
        describe_recipes(analysis->plays, out);

    g_autoptr(GString) notes = g_string_new(NULL);
    list_sentences(analysis->levels->notes, notes);
    if (analysis->plays) {
        list_sentences(analysis->plays->notes, notes);
        list_sentences(analysis->plays->warnings, notes);
    }
    list_sentences(analysis->notes, notes);

    if (notes->len)
        g_string_append_printf(out, "\nHow the input was read:\n%s", notes->str);

    return g_string_free(out, FALSE);
}
