#include "table/query.h"

#include "base/error.h"
#include "base/i18n.h"
#include "table/number.h"
#include "table/text.h"
#include "table/write.h"

enum { NAMES_SUGGESTED = 60 };

gboolean sc_table_lookup(const ScTable *table, const char *name, guint *column, GError **error) {
    g_autofree char *wanted = sc_text_key(name);
    g_autoptr(GString) names = g_string_new(NULL);
    guint exact = 0, loose = 0;
    for (guint i = 0; i < sc_table_n_columns(table); i++) {
        const char *candidate = sc_table_column(table, i).name;
        g_autofree char *key = sc_text_key(candidate);
        const gboolean same = g_str_equal(candidate, name), alike = g_str_equal(key, wanted);
        if (same || (alike && !exact))
            *column = i;
        exact += same;
        loose += alike;
        if (i <= NAMES_SUGGESTED)
            g_string_append_printf(names, "%s%s", i ? ", " : "", i < NAMES_SUGGESTED ? candidate : "…");
    }
    if (!loose)
        return sc_fail(error, SC_ERROR_INPUT, _("there is no column “%s”; the columns are %s"), name, names->str);
    return exact == 1 || loose == 1 || sc_fail(error, SC_ERROR_INPUT, _("several columns are called “%s”"), name);
}

gboolean sc_table_check_stray_words(const ScTable *table, guint column, GError **error) {
    const char *first_word = NULL;
    guint numbers = 0, words = 0;
    for (guint row = 0; row < sc_table_n_rows(table); row++) {
        const ScValue value = sc_table_get(table, row, column);
        if (!value.known || value.type != SC_TYPE_TEXT || sc_number_is_missing(value.text))
            continue;
        if (!isnan(sc_number_parse(value.text, SC_DECIMAL_POINT)) ||
            !isnan(sc_number_parse(value.text, SC_DECIMAL_COMMA)))
            numbers++;
        else if (words++ == 0)
            first_word = value.text;
    }
    if (!first_word || numbers <= words)
        return TRUE;
    g_autofree char *excerpt = sc_text_excerpt(first_word);
    return sc_fail(error, SC_ERROR_INPUT, _("column “%s” has “%s” among its numbers; correct that cell or empty it"),
                   sc_table_column(table, column).name, excerpt);
}

gboolean sc_table_lookup_numbers(const ScTable *table, const char *name, guint *column, GError **error) {
    return sc_table_lookup(table, name, column, error) && sc_table_check_stray_words(table, *column, error) &&
           (sc_table_column(table, *column).type != SC_TYPE_TEXT ||
            sc_fail(error, SC_ERROR_INPUT, _("column “%s” holds text, not numbers"), name));
}

ScValue sc_table_value(const ScTable *table, guint row, const char *name) {
    const int column = sc_table_find(table, name);
    return column < 0 ? SC_UNKNOWN : sc_table_get(table, row, (guint)column);
}

double *sc_table_numbers(const ScTable *table, guint column) {
    const guint n_rows = sc_table_n_rows(table);
    double *numbers = g_new0(double, n_rows + 1);
    for (guint row = 0; row < n_rows; row++)
        numbers[row] = sc_value_number(sc_table_get(table, row, column));
    return numbers;
}

gboolean sc_table_has_values(const ScTable *table, const char *name) {
    const int column = sc_table_find(table, name);
    for (guint row = 0; column >= 0 && row < sc_table_n_rows(table); row++)
        if (sc_table_get(table, row, (guint)column).known)
            return TRUE;
    return FALSE;
}

static int compare_naturally(const char *a, const char *b) {
    while (*a && *b) {
        const gsize a_digits = strspn(a, "0123456789"), b_digits = strspn(b, "0123456789");
        if (a_digits && b_digits && a_digits != b_digits)
            return a_digits < b_digits ? -1 : 1;
        const gsize length = MAX(MIN(a_digits, b_digits), 1);
        const int order = strncmp(a, b, length);
        if (order)
            return order;
        a += length;
        b += length;
    }
    return (guchar)*a - (guchar)*b;
}

int sc_value_compare(ScValue a, ScValue b) {
    if (!a.known || !b.known)
        return b.known - a.known;
    if (a.type == SC_TYPE_TEXT || a.type == SC_TYPE_COUNT)
        return compare_naturally(a.text, b.text);
    const double x = sc_value_number(a), y = sc_value_number(b);
    return (x > y) - (x < y);
}

char *sc_value_label(ScValue value) {
    g_auto(ScEnglish) english = sc_english();
    GString *label = g_string_new(NULL);
    sc_value_display(value, label);
    return g_string_free(label, FALSE);
}

static void clear_group(ScRowGroup *group) {
    g_array_unref(group->rows);
}

GArray *sc_table_group(const ScTable *table, guint column) {
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(ScRowGroup));
    g_autoptr(GHashTable) rows_by_label = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_array_set_clear_func(groups, (GDestroyNotify)clear_group);
    for (guint row = 0; row < sc_table_n_rows(table); row++) {
        ScRowGroup group = {sc_table_get(table, row, column)};
        if (!group.value.known)
            continue;
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        const char *label = group.value.type == SC_TYPE_TEXT || group.value.type == SC_TYPE_COUNT
                                ? group.value.text
                                : g_ascii_dtostr(digits, sizeof digits, sc_value_number(group.value));
        group.rows = g_hash_table_lookup(rows_by_label, label);
        if (!group.rows) {
            group.rows = g_array_new(FALSE, FALSE, sizeof(guint));
            g_hash_table_insert(rows_by_label, g_strdup(label), group.rows);
            g_array_append_val(groups, group);
        }
        g_array_append_val(group.rows, row);
    }
    return groups;
}

static int compare_groups(gconstpointer a, gconstpointer b) {
    return sc_value_compare(((const ScRowGroup *)a)->value, ((const ScRowGroup *)b)->value);
}

void sc_row_groups_sort(GArray *groups) {
    g_array_sort(groups, compare_groups);
}

void sc_table_copy_constants(ScTable *table, const ScTable *source) {
    for (guint i = 0; i < sc_table_n_constants(source); i++) {
        const guint constant = sc_table_n_columns(source) + i;
        if (sc_table_find(table, sc_table_column(source, constant).name) < 0)
            sc_table_add_constant(table, sc_table_column(source, constant).name, sc_table_get(source, 0, constant));
    }
}

ScTable *sc_table_new_like(const ScTable *model) {
    ScTable *table = sc_table_new(NULL, 0);
    for (guint column = 0; column < sc_table_n_columns(model); column++)
        sc_table_add_column(table, sc_table_column(model, column).name, sc_table_column(model, column).type);
    sc_table_copy_constants(table, model);
    return table;
}

void sc_table_copy_row(ScTable *table, const ScTable *source, guint row) {
    for (guint column = 0; column < sc_table_n_columns(source); column++)
        sc_table_put(table, sc_table_get(source, row, column));
}

ScTable *sc_table_pick(const ScTable *table, const GArray *rows) {
    ScTable *picked = sc_table_new_like(table);
    for (guint i = 0; i < rows->len; i++)
        sc_table_copy_row(picked, table, g_array_index(rows, guint, i));
    return picked;
}

ScTable *sc_table_where(const ScTable *table, const char *name) {
    ScTable *picked = sc_table_new_like(table);
    for (guint row = 0; row < sc_table_n_rows(table); row++)
        if (islessgreater(sc_value_number(sc_table_value(table, row, name)), 0.0))
            sc_table_copy_row(picked, table, row);
    return picked;
}

static ScTable *widen(const ScTable *left, const ScTable *right, const int *partners, const char *prefix, int key) {
    ScTable *table = sc_table_new_like(left);
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint column = 0; column < sc_table_n_columns(right); column++) {
        const ScColumn added = sc_table_column(right, column);
        const gboolean clashes = sc_table_find(table, added.name) >= 0;
        if ((int)column == key || (clashes && !prefix))
            continue;
        g_autofree char *name = g_strconcat(clashes ? prefix : "", added.name, NULL);
        sc_table_add_column(table, name, added.type);
        g_array_append_val(taken, column);
    }
    for (guint row = 0; row < sc_table_n_rows(left); row++) {
        const int partner = partners ? partners[row] : (int)row;
        sc_table_copy_row(table, left, row);
        for (guint i = 0; i < taken->len; i++)
            sc_table_put(table,
                         partner < 0 ? SC_UNKNOWN : sc_table_get(right, partner, g_array_index(taken, guint, i)));
    }
    sc_table_copy_constants(table, right);
    return table;
}

ScTable *sc_table_beside(const ScTable *left, const ScTable *right, const int *partners, const char *prefix) {
    return widen(left, right, partners, prefix, -1);
}

ScTable *sc_table_join(const ScTable *left, const ScTable *right, const char *key, const char *prefix) {
    g_autoptr(GHashTable) rows = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree int *partners = g_new0(int, sc_table_n_rows(left) + 1);
    for (guint row = 0; row < sc_table_n_rows(right); row++)
        g_hash_table_insert(rows, (gpointer)sc_table_value(right, row, key).text, GUINT_TO_POINTER(row + 1));
    for (guint row = 0; row < sc_table_n_rows(left); row++)
        partners[row] = GPOINTER_TO_INT(g_hash_table_lookup(rows, sc_table_value(left, row, key).text)) - 1;
    return widen(left, right, partners, prefix, sc_table_find(right, key));
}

static gboolean is_constant(const ScTable *table, guint column) {
    for (guint row = 1; row < sc_table_n_rows(table); row++)
        if (sc_value_compare(sc_table_get(table, row, column), sc_table_get(table, 0, column)) != 0)
            return FALSE;
    return sc_table_n_rows(table) > 0;
}

ScTable *sc_table_fold_constants(const ScTable *table, const char *const *names) {
    ScTable *folded = sc_table_new(NULL, 0);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint column = 0; column < sc_table_n_columns(table); column++) {
        const ScColumn about = sc_table_column(table, column);
        if (g_strv_contains(names, about.name) && is_constant(table, column)) {
            sc_table_add_constant(folded, about.name, sc_table_get(table, 0, column));
        } else {
            sc_table_add_column(folded, about.name, about.type);
            g_array_append_val(kept, column);
        }
    }
    for (guint row = 0; row < sc_table_n_rows(table); row++)
        for (guint i = 0; i < kept->len; i++)
            sc_table_put(folded, sc_table_get(table, row, g_array_index(kept, guint, i)));
    return folded;
}
