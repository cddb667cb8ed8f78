/* The expected values are from SciPy 1.18: pearsonr, spearmanr, linalg.lstsq, and the t, F and normal distributions. */
#include "analysis/fixtures.h"
#include "base/random.h"
#include "report/class-tables.h"
#include "stats/correlate.h"
#include "stats/regress.h"
#include "stats/summary.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define MODEL(...) (&(const ScRegressionSpec){__VA_ARGS__})

static const char sample[] =
    "x,z,y,kind,twice,same\n"
    "5,1.5,8,a,10,1\n9,.25,19,b,18,1\n12,3,31,c,24,1\n14,2.5,28,a,28,1\n7,0,9,b,14,1\n22,4.75,70,c,44,1\n"
    "9,1,22,a,18,1\n31,3.5,74,b,62,1\n18,5,61,c,36,1\n12,.5,19,a,24,1\n26,2,55,b,52,1\n15,4,48,c,30,1\n"
    "40,1,,a,80,1\n";

static void test_summary(void) {
    g_autoptr(ScTable) table = table_of(sample);
    const ScSummary summary = sc_summarise_rows(table, 2, NULL);
    g_assert_true(summary.n == 12 && summary.lower_quartile == 19 && summary.median == 29.5 &&
                  summary.upper_quartile == 56.5);
    assert_close(summary.sd, 23.53720459187964);
}

static void test_correlation(void) {
    g_autoptr(ScTable) table = table_of(sample), result = sc_correlate(table, "Y", NULL, NULL);
    g_assert_cmpfloat(number_at(result, 0, "n"), ==, 12);
    assert_close(number_at(result, 0, "pearson"), 0.9197417863216724);
    assert_close(number_at(result, 0, "pearson_p"), 2.2892917716477007e-05);
    assert_close(number_at(result, 0, "pearson_low"), 0.7324659444812414);
    assert_close(number_at(result, 0, "pearson_high"), 0.9776168538540961);
    assert_close(number_at(result, 0, "spearman"), 0.9455199136409941);
    assert_close(number_at(result, 0, "spearman_p"), 3.448191045810825e-06);
    g_assert_true(isnan(number_at(result, row_with(result, "column", "same"), "pearson")));
    const ScCorrelation perfect = sc_correlation((const double[]){1, 2, 3, 4}, (const double[]){8, 6, 4, 2}, 4);
    assert_close(perfect.pearson.r, -1);
    g_assert_cmpfloat(perfect.pearson.p, <, 1e-12);
}

static void test_regression(void) {
    const double expected[][3] = {{-6.121914908958268, 3.0316179670469237, 0.07419914839514757},
                                  {1.9592075926782067, 0.22354678248325532, 1.0603652374212234e-05},
                                  {5.885914722336506, 1.017712713835897, 0.00026490833027707626}};
    g_autoptr(ScTable) table = table_of(sample);
    g_auto(ScRegression) fit = {0}, against = {0};
    g_assert_true(sc_regress(&fit, table, MODEL("y", NAMES("x", "z")), NULL));
    for (guint term = 0; term < G_N_ELEMENTS(expected); term++) {
        assert_close(number_at(fit.coefficients, term, "estimate"), expected[term][0]);
        assert_close(number_at(fit.coefficients, term, "se"), expected[term][1]);
        assert_close(number_at(fit.coefficients, term, "p"), expected[term][2]);
    }
    assert_close(number_at(fit.coefficients, 0, "r2"), 0.9673328105126954);
    assert_close(number_at(fit.coefficients, 0, "adjusted_r2"), 0.9600734350710721);
    assert_close(number_at(fit.coefficients, 0, "aic"), 75.75975550127191);
    assert_close(number_at(fit.models, 1, "aic"), 92.37257874952894);
    assert_close(number_at(fit.models, 2, "f"), 33.44856812623172);
    g_assert_true(sc_regress(&against, table, MODEL("y", NAMES("z", "x"), .against = NAMES("x")), NULL));
    g_assert_cmpuint(sc_table_n_rows(against.models), ==, 2);
    assert_close(number_at(against.models, 1, "p"), 0.00026490833027707626);
}

/* SciPy's f_oneway gives the same test. */
static void test_regression_on_text(void) {
    g_autoptr(ScTable) table = table_of(sample);
    g_auto(ScRegression) fit = {0};
    g_assert_true(sc_regress(&fit, table, MODEL("y", NAMES("kind")), NULL));
    g_assert_cmpstr(text_at(fit.coefficients, 2, "term"), ==, "kind=c");
    assert_close(number_at(fit.coefficients, 0, "f"), 2.618234912394549);
    assert_close(number_at(fit.coefficients, 0, "model_p"), 0.12699332339718084);
}

static void test_refusals(void) {
    const char *const cases[][4] = {
        {"y", "x", "twice", "“twice” is constant, or follows"},
        {"y", "same", "x", "“same” is constant"},
        {"kind", "x", "z", "holds text"},
        {"y", "x", "w", "no column “w”"},
        {"y", "x", "y", "cannot be one of the terms"},
        {"same", "x", "z", "only one value"},
    };
    g_autoptr(ScTable) table = table_of(sample), few = table_of("a,b\n1,2\n2,5\n");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ScRegression) fit = {0};
        g_autoptr(GError) error = NULL;
        g_assert_false(sc_regress(&fit, table, MODEL(cases[i][0], NAMES(cases[i][1], cases[i][2])), &error));
        assert_failed(error, cases[i][3]);
    }
    g_autoptr(GError) error = NULL;
    g_assert_false(sc_regress(&(ScRegression){0}, few, MODEL("a", NAMES("b")), &error));
    assert_failed(error, "need more than the 2 rows");
}

static void test_class_order(void) {
    const char *const cases[][3] = {
        {"c\nE\nB\nA\nI\nb\n", NULL, "B, I, A, E"},
        {"c\nHard\nvery easy\nmedium\n", NULL, "very easy, medium, Hard"},
        {"c\nred\ngreen\nblue\n", "green, Red,blue", "green, red, blue"},
        {"c\nhard\neasy\neasy.\nｈａｒｄ\n", NULL, "easy, hard"},
        {"c\nB\nB+\nB-\n", "B-,B,B+", "B-, B, B+"},
        {"c\nnot-red\nred\n", "red,not red", "red, not-red"},
        {"c\n10\n9\n", NULL, "9, 10"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ScTable) table = table_of(cases[i][0]);
        g_autoptr(ScClasses) classes = sc_classes_new(table, 0, cases[i][1], NULL);
        g_autofree char *order = sc_classes_describe(classes);
        g_assert_cmpstr(order, ==, cases[i][2]);
        g_assert_true(classes->ordered);
    }
    g_autoptr(ScTable) table = table_of("c,n\nA,1\nB,2\n");
    g_autoptr(GError) error = NULL;
    g_assert_null(sc_correlate(table, "c", NULL, &error));
    assert_failed(error, "--class-order");
}

static void test_words_among_numbers(void) {
    g_autoptr(ScTable) table = table_of("y,x,z\n1,1,1\n2,1,#DIV/0!\n4,about 2,3\n3,2,5\n6,2,4\n7,3,9\n");
    g_autoptr(GError) as_term = NULL, as_target = NULL;
    g_auto(ScRegression) regression = {0};
    g_assert_false(sc_regress(&regression, table, MODEL("y", NAMES("x")), &as_term));
    assert_failed(as_term, "“about 2” among its numbers");
    g_assert_null(sc_correlate(table, "x", NULL, &as_target));
    assert_failed(as_target, "“about 2” among its numbers");
    g_autoptr(ScTable) result = sc_correlate(table, "y", NULL, NULL);
    g_assert_cmpfloat(number_at(result, row_with(result, "column", "z"), "n"), ==, 5);
}

static void test_class_tables(void) {
    g_autoptr(ScTable) levels = table_of("level,class,truncated,lsp\na,easy,0,4\nb,easy,0,5\nc,easy,0,6\nd,easy,0,5\n"
                                         "e,easy,0,20\nf,hard,0,30\ng,hard,0,32\nh,hard,0,\n");
    g_autoptr(ScClasses) classes = sc_classes_new(levels, 1, NULL, NULL);
    g_autoptr(ScTable) means = sc_class_table(levels, classes), selection = sc_selection_table(levels, classes);
    g_assert_true(number_at(means, 0, "mean_easy") == 8 && number_at(means, 0, "mean_hard") == 31);
    assert_close(number_at(means, 0, "sd_hard"), G_SQRT2);
    /* Between the classes lie 10/7 × 23² of the squares, and within them 184. */
    assert_close(number_at(means, 0, "pearson"), sqrt(5290 / (5290 + 7 * 184.0)));
    g_assert_cmpuint(sc_table_n_rows(selection), ==, 5 + 2 * 2);
    g_assert_cmpfloat(number_at(selection, row_with(selection, "kind", "mean"), "lsp"), ==, 8);
    assert_close(number_at(selection, row_with(selection, "kind", "sd"), "lsp"), sqrt(182 / 4.0));
    assert_close(number_at(selection, 8, "lsp"), G_SQRT2);
    g_assert_cmpstr(text_at(selection, 0, "level"), ==, "c");
    g_assert_cmpstr(text_at(selection, row_with(selection, "kind", "outlying"), "level"), ==, "e");
    assert_close(number_at(selection, 2, "z"), 12 / sqrt(182 / 4.0));
}

static void test_check_value(void) {
    g_autofree char *levels = reference_path("plays/levels.csv");
    if (!levels)
        return;
    g_autofree char *log = reference_path("plays/plays.csv");
    g_auto(Run) run = RUN_CLI("routes", levels, log, "--per", "level", "--format", "csv");
    g_autofree char *path = scratch_file("levels.csv", run.out);
    g_autoptr(ScTable) result = CLI_TABLE("correlate", path, "--with", "mean_moves");
    const guint row = row_with(result, "column", "lsp");
    g_assert_cmpfloat(number_at(result, row, "n"), ==, 69);
    g_assert_cmpfloat_with_epsilon(number_at(result, row, "pearson"), 0.8286, 0.00005);
    g_assert_cmpfloat_with_epsilon(number_at(result, row, "spearman"), 0.8709, 0.00005);
    g_assert_cmpstr(text_at(result, row, "goal"), ==, "clear");
    g_autoptr(ScTable) fit = CLI_TABLE("regress", path, "--response", "mean_moves", "--terms", "lsp");
    assert_close(sqrt(number_at(fit, 0, "r2")), number_at(result, row, "pearson"));
}

static void test_extreme_sizes(void) {
    g_autoptr(ScTable) table =
        table_of("y,huge,tiny,large,small\n1,1e200,1e-200,1e140,1e-140\n2,3e200,3e-200,2e140,3e-140\n"
                 "3,2e200,2e-200,3e140,2e-140\n4,4e200,4e-200,4e140,4e-140\n");
    g_autoptr(ScTable) result = sc_correlate(table, "y", NULL, NULL);
    assert_close(number_at(result, 0, "pearson"), 0.8);
    assert_close(number_at(result, 1, "pearson"), 0.8);
    const char *const cases[][3] = {{"y", "huge", "beyond"}, {"y", "tiny", "below"}, {"tiny", "y", "below"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_auto(ScRegression) refused = {0};
        g_assert_false(sc_regress(&refused, table, MODEL(cases[i][0], NAMES(cases[i][1])), &error));
        assert_failed(error, cases[i][2]);
    }
    /* The slope's variance is past the range of a double. With two degrees of freedom, p is 1 − r. */
    g_auto(ScRegression) fit = {0};
    g_assert_true(sc_regress(&fit, table, MODEL("large", NAMES("small")), NULL));
    assert_close(number_at(fit.coefficients, 1, "p"), 0.2);
}

/* A study without any effect. Each column is the sum of what belongs to the player, the level and the attempt. */
typedef struct {
    guint n_players, n_levels;
} Study;

static double noise(ScRandom *random) {
    return sc_random_unit(random) + sc_random_unit(random) + sc_random_unit(random) - 1.5;
}

static void fill_with_noise(double (*effects)[3], guint count, ScRandom *random) {
    for (guint i = 0; i < count; i++)
        for (guint column = 0; column < 3; column++)
            effects[i][column] = noise(random);
}

static ScTable *simulate_study(Study study, ScRandom *random) {
    static const ScColumn columns[] = {
        {"player", SC_TYPE_INT}, {"level", SC_TYPE_INT}, {"y", SC_TYPE_REAL},
        {"x", SC_TYPE_REAL},     {"z", SC_TYPE_REAL},    {"won", SC_TYPE_BOOL},
    };
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    double of_player[30][3];
    double of_level[30][3];

    fill_with_noise(of_player, study.n_players, random);
    fill_with_noise(of_level, study.n_levels, random);

    for (guint player = 0; player < study.n_players; player++) {
        /* Some play much more than others. */
        const guint n_attempts = 3 + 4 * (player % 4);

        for (guint attempt = 0; attempt < n_attempts; attempt++) {
            const guint level = sc_random_below(random, study.n_levels);
            double values[3];
            for (guint column = 0; column < 3; column++)
                values[column] = of_player[player][column] + of_level[level][column] + noise(random);

            SC_TABLE_PUT(table, sc_int(player), sc_int(level), sc_real(values[0]), sc_real(values[1]),
                         sc_real(values[2]), sc_bool(values[0] > of_level[0][0]));
        }
    }

    return table;
}

enum { TERM, WHOLE_MODEL, NESTED_MODEL, LOGISTIC_TERM, PEARSON, SPEARMAN, UNCLUSTERED_TERM, N_TESTS };

static void count_significant(const ScTable *table, guint *counts) {
    const char *const no_columns[] = {NULL};
    g_auto(ScRegression) linear = {0};
    g_auto(ScRegression) logistic = {0};
    g_auto(ScRegression) unclustered = {0};

    g_assert_true(sc_regress(&linear, table, MODEL("y", NAMES("x", "z")), NULL));
    g_assert_true(sc_regress(&logistic, table, MODEL("won", NAMES("x")), NULL));
    g_assert_true(sc_regress(&unclustered, table, MODEL("y", NAMES("x"), .cluster = no_columns), NULL));

    g_autoptr(ScTable) correlations = sc_correlate(table, "y", NULL, NULL);
    const guint x = row_with(correlations, "column", "x");

    counts[TERM] += number_at(linear.coefficients, 1, "p") < 0.05;
    counts[WHOLE_MODEL] += number_at(linear.coefficients, 0, "model_p") < 0.05;
    counts[NESTED_MODEL] += number_at(linear.models, 2, "p") < 0.05;
    counts[LOGISTIC_TERM] += number_at(logistic.coefficients, 1, "p") < 0.05;
    counts[PEARSON] += number_at(correlations, x, "pearson_p") < 0.05;
    counts[SPEARMAN] += number_at(correlations, x, "spearman_p") < 0.05;
    counts[UNCLUSTERED_TERM] += number_at(unclustered.coefficients, 1, "p") < 0.05;
}

/* About 50 of 1,000 tests should be significant. With few clusters they may be more cautious. */
static void test_false_alarms(void) {
    static const struct {
        Study study;
        guint least;
    } cases[] = {
        {{.n_players = 30, .n_levels = 1}, 25},
        {{.n_players = 30, .n_levels = 20}, 25},
        {{.n_players = 30, .n_levels = 6}, 5},
    };
    ScRandom random = {1};

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        guint counts[N_TESTS] = {0};
        for (guint round = 0; round < 1000; round++) {
            g_autoptr(ScTable) table = simulate_study(cases[i].study, &random);
            count_significant(table, counts);
        }

        for (guint test = 0; test < N_TESTS; test++)
            g_test_message("%u levels, test %u: %u of 1000", cases[i].study.n_levels, test, counts[test]);
        for (guint test = 0; test < UNCLUSTERED_TERM; test++) {
            g_assert_cmpuint(counts[test], >=, cases[i].least);
            g_assert_cmpuint(counts[test], <=, 85);
        }
        g_assert_cmpuint(counts[UNCLUSTERED_TERM], >, 200);
    }
}

/* Four players at two levels. `size` belongs to the level, and only player d is `odd`. One row lacks its y. */
static const char repeated[] = "player,level,round,x,size,odd,y\n"
                               "a,one,1,1,5,0,2\na,two,1,2,9,0,7\nb,one,1,4,5,0,3\nb,two,1,3,9,0,9\n"
                               "c,one,1,2,5,0,5\nc,two,1,7,9,0,12\nd,one,1,5,5,1,4\nd,two,1,6,9,1,8\nd,two,1,1,9,1,\n";

static void test_which_clusters(void) {
    const struct {
        const char *const *terms, *const *cluster;
        const char *expected;
    } cases[] = {
        {NAMES("x"), NULL, "player + level"},           {NAMES("x", "level"), NULL, "player"},
        {NAMES("player", "level"), NULL, "none"},       {NAMES("x"), NAMES("Size"), "size"},
        {NAMES("x", "level"), NAMES("level"), "level"},
    };
    g_autoptr(ScTable) table = table_of(repeated);

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ScRegression) fit = {0};
        g_assert_true(sc_regress(&fit, table, MODEL("y", cases[i].terms, .cluster = cases[i].cluster), NULL));
        g_assert_cmpstr(text_at(fit.coefficients, 0, "clustered_by"), ==, cases[i].expected);
        g_assert_cmpfloat(number_at(fit.coefficients, 0, "left_out"), ==, 1);
    }

    g_autofree char *path = scratch_file("repeated.csv", repeated);
    ASSERT_REFUSED(1, "at least two values", "correlate", path, "--with", "y", "--cluster", "round");
    ASSERT_REFUSED(2, "two different ones", "correlate", path, "--with", "y", "--cluster", "player,level,x");
}

static void test_every_format_names_the_clusters(void) {
    static const char *const formats[] = {"table", "csv", "json", "latex"};
    g_autofree char *path = scratch_file("repeated.csv", repeated);

    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *correlations = CLI("correlate", path, "--with", "y", "--format", formats[i]);
        g_autofree char *terms = CLI("regress", path, "--response=y", "--terms=x", "--format", formats[i]);
        g_autofree char *models = CLI("regress", path, "--response=y", "--terms=x", "--nested", "--format", formats[i]);

        assert_contains(correlations, "player + level");
        assert_contains(terms, "player + level");
        assert_contains(models, "player + level");
    }
}

/* Two levels cannot show that size matters, nor one player that being odd does. */
static void test_what_rests_on_one_cluster_is_not_tested(void) {
    g_autoptr(ScTable) table = table_of(repeated);
    g_auto(ScRegression) fit = {0};

    g_assert_true(sc_regress(&fit, table, MODEL("y", NAMES("x", "size", "odd")), NULL));
    g_assert_false(isnan(number_at(fit.coefficients, 1, "p")));
    g_assert_true(isnan(number_at(fit.coefficients, 2, "p")));
    g_assert_true(isnan(number_at(fit.coefficients, 3, "p")));
    g_assert_true(isnan(number_at(fit.coefficients, 0, "model_p")));
    assert_contains(text_at(fit.coefficients, 0, "note"), "too few clusters");

    g_autoptr(ScTable) correlations = sc_correlate(table, "y", NULL, NULL);
    const guint size = row_with(correlations, "column", "size");
    g_assert_false(isnan(number_at(correlations, size, "pearson")));
    g_assert_true(isnan(number_at(correlations, size, "pearson_p")));
    g_assert_cmpfloat(number_at(correlations, size, "left_out"), ==, 1);
    assert_contains(text_at(correlations, 0, "note"), "too few clusters");
}

/* The odds are 1 to 3 in one group and 3 to 1 in the other; the variance of their log ratio is 1 + 1/3 + 1/3 + 1. */
static void test_logistic(void) {
    g_autoptr(ScTable) table = table_of("group,won\n0,0\n0,0\n0,0\n0,1\n1,0\n1,1\n1,1\n1,1\n");
    g_auto(ScRegression) fit = {0};
    g_auto(ScRegression) linear = {0};

    g_assert_true(sc_regress(&fit, table, MODEL("won", NAMES("group")), NULL));
    assert_close(number_at(fit.coefficients, 1, "odds_ratio"), 9);
    assert_close(number_at(fit.coefficients, 1, "se"), sqrt(8 / 3.0));

    g_assert_true(sc_regress(&linear, table, MODEL("won", NAMES("group"), .linear = TRUE), NULL));
    assert_close(number_at(linear.coefficients, 1, "estimate"), 0.5);
}

static void test_separation(void) {
    g_autoptr(ScTable) table = table_of("won,all,some,tied,mixed\n0,1,a,1,1\n0,2,a,2,5\n0,3,b,3,3\n"
                                        "1,4,b,3,2\n1,5,b,4,6\n1,6,b,5,4\n");

    for (const char *const *term = NAMES("all", "some", "tied"); *term; term++) {
        g_auto(ScRegression) fit = {0};
        g_autoptr(GError) error = NULL;
        g_autofree char *named = g_strdup_printf("with “%s”", *term);

        g_assert_false(sc_regress(&fit, table, MODEL("won", NAMES("mixed", *term)), &error));
        assert_failed(error, "separation");
        assert_failed(error, named);
    }
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/statistics/summary", test_summary);
    g_test_add_func("/statistics/correlation", test_correlation);
    g_test_add_func("/statistics/regression", test_regression);
    g_test_add_func("/statistics/regression-on-text", test_regression_on_text);
    g_test_add_func("/statistics/refusals", test_refusals);
    g_test_add_func("/statistics/class-order", test_class_order);
    g_test_add_func("/statistics/words-among-numbers", test_words_among_numbers);
    g_test_add_func("/statistics/class-tables", test_class_tables);
    g_test_add_func("/statistics/check-value", test_check_value);
    g_test_add_func("/statistics/extreme-sizes", test_extreme_sizes);
    g_test_add_func("/statistics/clusters/false-alarms", test_false_alarms);
    g_test_add_func("/statistics/clusters/which", test_which_clusters);
    g_test_add_func("/statistics/clusters/named-in-every-format", test_every_format_names_the_clusters);
    g_test_add_func("/statistics/clusters/too-few", test_what_rests_on_one_cluster_is_not_tested);
    g_test_add_func("/statistics/logistic", test_logistic);
    g_test_add_func("/statistics/separation", test_separation);
    return g_test_run();
}
