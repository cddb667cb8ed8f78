#include "report/people-plots.h"

#include "base/error.h"
#include "people/trials.h"
#include "table/query.h"

/* The interval of fewer players is so wide that it would flatten the rest of a plot. */
enum { FEWEST_PLAYERS = 10 };

static const char *const skill_titles[SC_N_TRIAL_MEASURES] = {
    [SC_TRIAL_SOLVED] = "More solved (share)",
    [SC_TRIAL_OPTIMAL] = "More optimal (share)",
    [SC_TRIAL_MOVES] = "Fewer moves (log)",
    [SC_TRIAL_TIME] = "Less time (log)",
};

static const char *const learning_titles[SC_N_TRIAL_MEASURES] = {
    [SC_TRIAL_SOLVED] = "Solved at once (share)",
    [SC_TRIAL_OPTIMAL] = "Optimal at once (share)",
    [SC_TRIAL_MOVES] = "Moves to solve (log)",
    [SC_TRIAL_TIME] = "Time to solve (log)",
};

static gboolean has_text(const ScTable *table, guint row, const char *column, const char *text) {
    const ScValue value = sc_table_value(table, row, column);

    return value.known && g_str_equal(value.text, text);
}

static gboolean has_enough_players(const ScTable *table, guint row) {
    return sc_value_number(sc_table_value(table, row, "players")) >= FEWEST_PLAYERS;
}

static void add_plot(ScAnalysis *analysis, const char *name, const char *title, ScPlot *plot) {
    const ScNamedPlot named = {.name = name, .title = title, .plot = plot};

    g_array_append_val(analysis->plots, named);
}

static ScPlot *missing_plot(const char *need) {
    g_autoptr(ScNote) note = sc_note_new_plain(need);

    return sc_plot_new_missing(note);
}

/* A table for a plot of lines, with a column upward for each chart. A row has a value in one of them. */
typedef struct {
    ScTable *table;
    guint n_charts;
    const char *titles[SC_N_TRIAL_MEASURES + 1];
    const char *measures[SC_N_TRIAL_MEASURES];
} Lines;

typedef struct {
    ScValue x, y, low, high;
    const char *line;
} Point;

static void clear_lines(Lines *lines) {
    sc_table_unref(lines->table);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lines, clear_lines)

static void begin_table(Lines *lines, const ScTable *source) {
    static const ScColumn columns[] = {
        {"x", SC_TYPE_REAL},
        {"line", SC_TYPE_TEXT},
        {"low", SC_TYPE_REAL},
        {"high", SC_TYPE_REAL},
    };

    lines->table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint chart = 0; chart < lines->n_charts; chart++)
        sc_table_add_column(lines->table, lines->titles[chart], SC_TYPE_REAL);
    sc_table_copy_constants(lines->table, source);
}

static void put_point(Lines *lines, guint chart, Point point) {
    SC_TABLE_PUT(lines->table, sc_real(sc_value_number(point.x)), sc_text(point.line), point.low, point.high);
    for (guint i = 0; i < lines->n_charts; i++)
        sc_table_put(lines->table, sc_known_if(i == chart, point.y));
}

/* From the column `y` and those of its interval. */
static Point read_point(const ScTable *source, guint row, const char *x, const char *y) {
    g_autofree char *low = g_strconcat(y, "_low", NULL);
    g_autofree char *high = g_strconcat(y, "_high", NULL);

    return (Point){
        .x = sc_table_value(source, row, x),
        .y = sc_table_value(source, row, y),
        .low = sc_table_value(source, row, low),
        .high = sc_table_value(source, row, high),
    };
}

static ScPlot *plot_lines(const Lines *lines, ScPlotSpec spec) {
    spec.kind = SC_PLOT_LINE;
    spec.x = "x";
    spec.each_y = lines->titles;
    spec.low = "low";
    spec.high = "high";
    spec.hide_left_out = TRUE;

    return sc_plot_new_or_missing(lines->table, &spec);
}

/* With a chart for each measure that has such estimates. */
static Lines lines_of_measures(const ScTable *source, const char *estimate, const char *const *titles) {
    Lines lines = {0};

    for (ScTrialMeasure measure = 0; measure < SC_N_TRIAL_MEASURES; measure++) {
        gboolean is_known = FALSE;
        for (guint row = 0; !is_known && row < sc_table_n_rows(source); row++)
            is_known = has_text(source, row, "measure", sc_trial_measure_names[measure]) &&
                       sc_table_value(source, row, estimate).known;

        if (is_known) {
            lines.titles[lines.n_charts] = titles[measure];
            lines.measures[lines.n_charts++] = sc_trial_measure_names[measure];
        }
    }

    begin_table(&lines, source);
    return lines;
}

static ScPlot *plot_learning(const ScTable *curve) {
    g_auto(Lines) lines = lines_of_measures(curve, "change", learning_titles);
    if (lines.n_charts == 0 || !has_enough_players(curve, 0))
        return missing_plot(N_("This plot needs ten players or more who got the levels in different orders."));

    for (guint chart = 0; chart < lines.n_charts; chart++) {
        for (guint row = 0; row < sc_table_n_rows(curve); row++) {
            if (!has_text(curve, row, "measure", lines.measures[chart]) || !has_enough_players(curve, row))
                continue;

            Point point = read_point(curve, row, "position", "change");
            point.line = "adjusted for levels and players";
            put_point(&lines, chart, point);

            point = read_point(curve, row, "position", "raw_change");
            point.line = "raw";
            put_point(&lines, chart, point);
        }
    }

    const ScPlotSpec spec = {
        .log_x = TRUE,
        .x_title = "Position",
        .color = "line",
        .color_title = "Change since the first level",
        .note = "Bands are 95% intervals, clustered by player. Points of fewer than ten players are left out.",
    };
    return plot_lines(&lines, spec);
}

static ScPlot *plot_skill(const ScTable *skills) {
    g_auto(Lines) lines = lines_of_measures(skills, "skill", skill_titles);
    if (lines.n_charts == 0)
        return missing_plot(N_("This plot needs several players who played the same level."));

    for (guint chart = 0; chart < lines.n_charts; chart++)
        for (guint row = 0; row < sc_table_n_rows(skills); row++)
            if (has_text(skills, row, "measure", lines.measures[chart]))
                put_point(&lines, chart, read_point(skills, row, "rank", "skill"));

    const ScPlotSpec spec = {
        .x_title = "Player’s rank",
        .note = "Each player’s lead over the mean player, adjusted for levels and positions, with its 95% interval.",
    };
    return plot_lines(&lines, spec);
}

/* The plot of one test of hesitation. */
typedef struct {
    const char *name, *title;
    const char *test;
    const char *y_title, *color_title;
} Comparison;

static const Comparison comparisons[] = {
    {
        .name = "hesitation",
        .title = N_("Time before counterintuitive moves"),
        .test = "time_before_right",
        .y_title = "Geometric mean seconds",
        .color_title = "A move that leads closer and is",
    },
    {
        .name = "putting-off",
        .title = N_("Putting off counterintuitive moves"),
        .test = "closer_when_due",
        .y_title = "Share of moves that lead closer",
        .color_title = "The way closer is",
    },
};

static void append_rounded(GString *out, double number) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    if (number <= -0.005)
        g_string_append(out, "−");
    g_string_append(out, g_ascii_formatd(digits, sizeof digits, "%.2f", fabs(number)));
}

/* Returns whether the test is of times. */
static gboolean describe_test(GString *out, const ScTable *tests, const char *name) {
    guint row = 0;
    while (!has_text(tests, row, "test", name))
        row++;

    const Point effect = read_point(tests, row, "moves", "effect");
    const gboolean is_ratio = sc_table_value(tests, row, "time_ratio").known;
    if (!effect.low.known)
        return is_ratio;

    const double numbers[] = {effect.y.real, effect.low.real, effect.high.real};
    const char *const after[] = {" (", " to ", "). "};
    g_string_append_printf(out, "Adjusted %s: ", is_ratio ? "ratio" : "difference");
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        append_rounded(out, is_ratio ? exp(numbers[i]) : numbers[i]);
        g_string_append(out, after[i]);
    }

    return is_ratio;
}

/* Whether this row and the next are the two sides of one distance, each with enough players. */
static gboolean begins_pair(const ScTable *means, guint row, const char *test) {
    for (guint i = row; i <= row + 1; i++)
        if (!has_text(means, i, "test", test) || !has_enough_players(means, i))
            return FALSE;

    return sc_table_value(means, row, "to_goal").integer == sc_table_value(means, row + 1, "to_goal").integer;
}

static ScPlot *plot_comparison(const ScAnalysis *analysis, const Comparison *comparison) {
    static const char *const sides[] = {"ordinary", "counterintuitive"};
    const ScTable *means = sc_analysis_table(analysis, "hesitation-distances");
    g_auto(Lines) lines = {.n_charts = 1, .titles = {comparison->y_title}};
    begin_table(&lines, means);

    for (guint row = 0; row + 1 < sc_table_n_rows(means); row++) {
        if (!begins_pair(means, row, comparison->test))
            continue;

        for (guint side = 0; side < G_N_ELEMENTS(sides); side++) {
            Point point = read_point(means, row + side, "to_goal", "mean");
            point.line = sides[side];
            put_point(&lines, 0, point);
        }
    }

    if (sc_table_n_rows(lines.table) == 0)
        return missing_plot(N_("This plot needs counterintuitive moves, and their times, from ten players or more."));

    g_autoptr(GString) note = g_string_new(NULL);
    const gboolean is_of_time = describe_test(note, sc_analysis_table(analysis, "hesitation"), comparison->test);
    g_string_append(note, "Lines are unadjusted. Intervals are 95%, clustered by player. Shown are the distances at "
                          "which ten players or more had each kind.");
    if (is_of_time)
        g_string_append(note, " First moves are left out.");

    const ScPlotSpec spec = {
        .log_y = is_of_time,
        .x_title = "Moves to the goal",
        .color = "line",
        .color_title = comparison->color_title,
        .note = note->str,
    };
    return plot_lines(&lines, spec);
}

void sc_add_people_plots(ScAnalysis *analysis) {
    g_return_if_fail(analysis != NULL);

    if (!analysis->plays)
        return;

    add_plot(analysis, "learning", N_("Learning curves"), plot_learning(sc_analysis_table(analysis, "learning")));
    add_plot(analysis, "skill", N_("Skill by rank"), plot_skill(sc_analysis_table(analysis, "skill")));
    for (guint i = 0; i < G_N_ELEMENTS(comparisons); i++)
        add_plot(analysis, comparisons[i].name, comparisons[i].title, plot_comparison(analysis, &comparisons[i]));
}
