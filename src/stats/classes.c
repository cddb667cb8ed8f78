#include "stats/classes.h"

#include "base/error.h"
#include "stats/summary.h"
#include "table/text.h"

enum { N_BINS = 5 };

/* Each scale lists its steps from easy to hard. Words that share a step have spaces between them. */
static const char *const *const scales[] = {
    (const char *const[]){"e", "m", "h", NULL},
    (const char *const[]){"junior novice", "beginner", "intermediate", "advanced", "expert", "master grandmaster",
                          NULL},
    (const char *const[]){"trivial veryeasy", "easy simple", "medium moderate normal neutral", "hard difficult",
                          "veryhard verydifficult expert", "extreme", NULL},
    (const char *const[]){"none verylow", "low little", "mid middle medium some", "high much", "veryhigh", NULL},
};

/* Those of junior, beginner, intermediate, advanced, expert and grand master. */
static const char *const initials[] = {"j", "b", "i", "a", "e", "g gm", NULL};

typedef struct {
    int step; /* -1 if the scale lacks the word. */
    int word; /* Within the step. */
} Position;

static ScRowGroup *group_at(const GArray *groups, guint index) {
    return &g_array_index(groups, ScRowGroup, index);
}

static Position position_on(const char *const *scale, ScValue value) {
    g_autofree char *key = sc_text_key(value.text);
    for (int step = 0; scale[step]; step++) {
        const int word = sc_key_position(key, scale[step]);
        if (word >= 0)
            return (Position){.step = step, .word = word};
    }
    return (Position){.step = -1};
}

static int compare_on_scale(gconstpointer first, gconstpointer second, gpointer scale) {
    const Position a = position_on(scale, ((const ScRowGroup *)first)->value);
    const Position b = position_on(scale, ((const ScRowGroup *)second)->value);
    return a.step != b.step ? a.step - b.step : a.word - b.word;
}

static ScValue value_of(const ScClasses *classes, guint index) {
    return group_at(classes->groups, index)->value;
}

/* A class that no level has still lies between its neighbours: without intermediate, advanced is two steps from
 * beginner. `positions` has each class's place on its scale. */
static void set_steps(ScClasses *classes, const int *positions) {
    classes->steps = g_new(int, classes->groups->len + 1);

    classes->steps[0] = 1;
    for (guint i = 1; i < classes->groups->len; i++)
        classes->steps[i] = classes->steps[i - 1] + MAX(positions[i] - positions[i - 1], 1);
}

/* FALSE if the scale lacks one of the values. */
static gboolean sort_by_scale(ScClasses *classes, const char *const *scale) {
    for (guint i = 0; i < classes->groups->len; i++)
        if (position_on(scale, value_of(classes, i)).step < 0)
            return FALSE;
    g_array_sort_with_data(classes->groups, compare_on_scale, (gpointer)scale);

    g_autofree int *positions = g_new0(int, classes->groups->len + 1);
    for (guint i = 0; i < classes->groups->len; i++)
        positions[i] = position_on(scale, value_of(classes, i)).step;
    set_steps(classes, positions);
    return TRUE;
}

/* Leaves the other empty, for drop_empty to remove. */
static void absorb(ScRowGroup *group, ScRowGroup *other) {
    g_array_append_vals(group->rows, other->rows->data, other->rows->len);
    g_array_set_size(other->rows, 0);
}

/* "Easy" and "easy." are one class, while "B+" and "B-" are two. */
static char *class_key(const char *text) {
    g_autofree char *plain = sc_text_plain(text);
    if (strlen(plain) > 1 && g_str_has_suffix(plain, "."))
        plain[strlen(plain) - 1] = '\0';
    return g_utf8_casefold(plain, -1);
}

static void merge_spellings(GArray *groups) {
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < groups->len; i++) {
        ScRowGroup *group = group_at(groups, i);
        g_autofree char *folded = class_key(group->value.text);
        ScRowGroup *first = g_hash_table_lookup(firsts, folded);
        if (first)
            absorb(first, group);
        else
            g_hash_table_insert(firsts, g_steal_pointer(&folded), group);
    }
}

/* Swaps the empty groups to the end, where the array frees them. */
static void drop_empty(GArray *groups) {
    guint n_kept = 0;

    for (guint i = 0; i < groups->len; i++) {
        const ScRowGroup group = *group_at(groups, i);
        if (group.rows->len == 0)
            continue;

        *group_at(groups, i) = *group_at(groups, n_kept);
        *group_at(groups, n_kept++) = group;
    }

    g_array_set_size(groups, n_kept);
}

static int find_by_key(char *const *names, const char *text, char *(*key_of)(const char *text)) {
    g_autofree char *wanted = key_of(text);

    for (int i = 0; names[i]; i++) {
        g_autofree char *key = key_of(names[i]);
        if (g_str_equal(key, wanted))
            return i;
    }

    return -1;
}

/* The name that is spelled like the value, or else the first with its letters and digits; or -1. */
static int position_among(char *const *names, ScValue value) {
    const int position = find_by_key(names, value.text, class_key);
    return position >= 0 ? position : find_by_key(names, value.text, sc_text_key);
}

static int compare_among(gconstpointer a, gconstpointer b, gpointer names) {
    return position_among(names, ((const ScRowGroup *)a)->value) -
           position_among(names, ((const ScRowGroup *)b)->value);
}

static gboolean sort_as_told(ScClasses *classes, const char *order, GError **error) {
    g_auto(GStrv) names = g_strsplit(order, ",", -1);
    for (guint i = 0; i < classes->groups->len; i++)
        if (position_among(names, value_of(classes, i)) < 0)
            return sc_fail(error, SC_ERROR_USAGE, N_("--class-order lacks the class “%s”"), value_of(classes, i).text);
    g_array_sort_with_data(classes->groups, compare_among, names);

    g_autofree int *positions = g_new0(int, classes->groups->len + 1);
    for (guint i = 0; i < classes->groups->len; i++)
        positions[i] = position_among(names, value_of(classes, i));
    set_steps(classes, positions);
    return TRUE;
}

/* A and B alone may be plain grades. With an E but no C or D, they are not. */
static gboolean may_be_initials(const ScClasses *classes) {
    for (guint i = 0; i < classes->groups->len; i++)
        if (position_on((const char *const[]){"a b", NULL}, value_of(classes, i)).step < 0)
            return TRUE;
    return FALSE;
}

static gboolean sort_by_usual_words(ScClasses *classes) {
    if (may_be_initials(classes) && sort_by_scale(classes, initials))
        return TRUE;

    for (guint i = 0; i < G_N_ELEMENTS(scales); i++)
        if (sort_by_scale(classes, scales[i]))
            return TRUE;
    return FALSE;
}

static char *short_number(ScValue value) {
    const double number = sc_value_number(value);
    const gboolean is_written_in_full = fabs(number) >= 100 && fabs(number) < 1e6;

    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(digits, sizeof digits, is_written_in_full ? "%.0f" : "%.3g", number));
}

static char *bin_label(const ScClasses *classes, guint first, guint last) {
    if (first == last)
        return short_number(value_of(classes, first));

    g_autofree char *least = short_number(value_of(classes, first));
    g_autofree char *most = short_number(value_of(classes, last));
    return g_strjoin("–", least, most, NULL);
}

/* Walks up the sorted values, and ends a bin whenever the rows passed reach another fifth of all. Rows with one value
 * are never parted. */
static void cut_into_bins(ScClasses *classes) {
    const GArray *groups = classes->groups;
    guint64 n_rows = 0;
    for (guint i = 0; i < groups->len; i++)
        n_rows += sc_classes_rows(classes, i)->len;

    guint64 n_passed = 0;
    guint first = 0;
    for (guint i = 0; i < groups->len; i++) {
        const guint64 n_before = n_passed;
        n_passed += sc_classes_rows(classes, i)->len;
        if (i > first)
            absorb(group_at(groups, first), group_at(groups, i));

        const gboolean ends_bin = n_passed * N_BINS / n_rows > n_before * N_BINS / n_rows;
        if (ends_bin) {
            g_ptr_array_add(classes->labels, bin_label(classes, first, i));
            first = i + 1;
        }
    }

    drop_empty(classes->groups);
    classes->binned = TRUE;
}

static void order_numbers(ScClasses *classes) {
    sc_row_groups_sort(classes->groups);
    if (classes->groups->len > SC_MOST_NUMBERED_CLASSES)
        cut_into_bins(classes);

    classes->ordered = TRUE;
}

static gboolean order_words(ScClasses *classes, const char *order, GError **error) {
    merge_spellings(classes->groups);
    drop_empty(classes->groups);
    sc_row_groups_sort(classes->groups);

    if (order) {
        classes->ordered = TRUE;
        return sort_as_told(classes, order, error);
    }

    classes->ordered = sort_by_usual_words(classes);
    return TRUE;
}

ScClasses *sc_classes_new(const ScTable *table, guint column, const char *order, GError **error) {
    g_return_val_if_fail(table != NULL, NULL);

    g_autoptr(ScClasses) classes = g_new0(ScClasses, 1);
    classes->groups = sc_table_group(table, column);
    classes->labels = g_ptr_array_new_with_free_func(g_free);

    if (sc_table_column(table, column).type != SC_TYPE_TEXT)
        order_numbers(classes);
    else if (!order_words(classes, order, error))
        return NULL;

    if (!classes->binned)
        for (guint i = 0; i < classes->groups->len; i++)
            g_ptr_array_add(classes->labels, sc_value_label(value_of(classes, i)));

    return g_steal_pointer(&classes);
}

void sc_classes_free(ScClasses *classes) {
    g_array_unref(classes->groups);
    g_ptr_array_unref(classes->labels);
    g_free(classes->steps);
    g_free(classes);
}

double *sc_classes_ranks(const ScClasses *classes, const ScTable *table) {
    g_return_val_if_fail(classes != NULL && table != NULL, NULL);

    double *ranks = g_new(double, sc_table_n_rows(table) + 1);
    for (guint row = 0; row < sc_table_n_rows(table); row++)
        ranks[row] = NAN;

    for (guint i = 0; i < classes->groups->len; i++) {
        const ScRowGroup *group = &g_array_index(classes->groups, ScRowGroup, i);
        const double own = classes->binned ? NAN : sc_value_number(group->value);
        const double step = classes->steps ? classes->steps[i] : (int)i + 1;
        for (guint k = 0; k < group->rows->len; k++)
            ranks[g_array_index(group->rows, guint, k)] = isnan(own) ? step : own;
    }
    return ranks;
}

typedef struct {
    ScRowGroup group;
    char *label;
    ScValue mean;
} ClassWithMean;

static int compare_means(gconstpointer a, gconstpointer b) {
    return sc_value_compare(((const ClassWithMean *)a)->mean, ((const ClassWithMean *)b)->mean);
}

void sc_classes_sort_by(ScClasses *classes, const ScTable *table, guint column) {
    g_return_if_fail(classes != NULL && table != NULL);

    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(ClassWithMean));
    for (guint i = 0; i < classes->groups->len; i++) {
        const ClassWithMean class = {
            .group = *group_at(classes->groups, i),
            .label = classes->labels->pdata[i],
            .mean = sc_real(sc_summarise_rows(table, (int)column, sc_classes_rows(classes, i)).mean),
        };
        g_array_append_val(sorted, class);
    }
    g_array_sort(sorted, compare_means);

    for (guint i = 0; i < sorted->len; i++) {
        const ClassWithMean *class = &g_array_index(sorted, ClassWithMean, i);
        *group_at(classes->groups, i) = class->group;
        classes->labels->pdata[i] = class->label;
    }

    g_clear_pointer(&classes->steps, g_free);
    classes->ordered = TRUE;
}

char *sc_classes_describe(const ScClasses *classes) {
    g_return_val_if_fail(classes != NULL, NULL);

    GString *text = g_string_new(NULL);
    for (guint i = 0; i < classes->labels->len; i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", (const char *)classes->labels->pdata[i]);
    return g_string_free(text, FALSE);
}

char *sc_classes_describe_steps(const ScClasses *classes) {
    g_return_val_if_fail(classes != NULL, NULL);

    const guint count = classes->labels->len;
    if (!classes->steps || count == 0 || classes->steps[count - 1] == (int)count)
        return NULL;

    GString *text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%d", i ? ", " : "", classes->steps[i]);
    return g_string_free(text, FALSE);
}

int sc_class_column(const ScTable *levels) {
    /* As keys, with the likeliest first. */
    static const char usual_names[] = "class difficulty difficultyclass difficultylevel category grade tier levellevel";
    g_return_val_if_fail(levels != NULL, -1);

    int best = -1;
    int best_position = G_MAXINT;
    for (guint column = 0; column < sc_table_n_columns(levels); column++) {
        const char *name = sc_table_column(levels, column).name;
        g_autofree char *key = sc_text_key(name);
        const int position = sc_key_position(key, usual_names);

        if (position >= 0 && position < best_position && sc_table_has_values(levels, name)) {
            best = (int)column;
            best_position = position;
        }
    }

    return best;
}
