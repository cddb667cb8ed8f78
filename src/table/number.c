#include "table/number.h"

#include <math.h>

enum { LONGEST_NUMBER = 400 };

gboolean sc_number_is_missing(const char *text) {
    static const char *const words[] = {"",  "na", "n/a",  "<na>",    "nan",     "null",  "none", "-",
                                        ".", "?",  "#n/a", "#div/0!", "#value!", "#num!", "#ref!"};
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strcasecmp(text, words[i]) == 0)
            return TRUE;
    return FALSE;
}

static gsize count_digits(const char *text) {
    return strspn(text, "0123456789");
}

/* Copies the whole part without its thousands marks, and returns what follows it. */
static const char *copy_whole_part(const char *text, char thousands, GString *out) {
    const gsize leading = count_digits(text);
    const gboolean groups = leading >= 1 && leading <= 3 && *text != '0';
    g_string_append_len(out, text, (gssize)leading);
    for (text += leading; groups && (*text == thousands || *text == ' ' || *text == '\''); text += 4) {
        if (count_digits(text + 1) != 3)
            break;
        g_string_append_len(out, text + 1, 3);
    }
    return text;
}

static double parse_unsigned(const char *text, ScDecimal decimal) {
    const char mark = decimal == SC_DECIMAL_COMMA ? ',' : '.';
    g_autoptr(GString) digits = g_string_new(NULL);
    const char *rest = copy_whole_part(text, mark == ',' ? '.' : ',', digits);
    if (*rest == mark) {
        g_string_append_c(digits, '.');
        rest++;
    } else if (!digits->len) {
        return NAN;
    }
    if (rest[strspn(rest, "0123456789eE+-% ")] != '\0')
        return NAN;
    g_string_append(digits, rest);
    char *end = NULL;
    const double number = g_ascii_strtod(digits->str, &end);
    if (end == digits->str || !isfinite(number))
        return NAN;
    return !*end ? number : g_str_equal(end + (*end == ' '), "%") ? number / 100 : NAN;
}

static double parse_signed(const char *text, ScDecimal decimal) {
    g_autofree char *plain = sc_text_plain(text);
    const gsize length = strlen(plain);
    if (length > 1 && (plain[length - 1] == '-' || (*plain == '(' && plain[length - 1] == ')'))) {
        const gboolean bracketed = plain[length - 1] == ')';
        plain[length - 1] = '\0';
        return -parse_unsigned(plain + bracketed, decimal);
    }
    return *plain == '-' ? -parse_unsigned(plain + 1, decimal) : parse_unsigned(plain + (*plain == '+'), decimal);
}

double sc_number_parse(const char *text, ScDecimal decimal) {
    if (!*text || g_ascii_isalpha(*text) || strnlen(text, LONGEST_NUMBER) == LONGEST_NUMBER)
        return NAN;
    if (!text[count_digits(text)] && strlen(text) < DBL_MAX_10_EXP)
        return g_ascii_strtod(text, NULL);
    if (decimal != SC_DECIMAL_AUTO)
        return parse_signed(text, decimal);
    const double by_point = parse_signed(text, SC_DECIMAL_POINT), by_comma = parse_signed(text, SC_DECIMAL_COMMA);
    return isnan(by_point) ? by_comma : isnan(by_comma) || by_point == by_comma ? by_point : NAN;
}

gboolean sc_number_parse_int(const char *text, int *number) {
    double real = sc_number_parse(text, SC_DECIMAL_AUTO);
    if (isnan(real))
        real = sc_number_parse(text, SC_DECIMAL_POINT);
    if (!(fabs(real) < 1e9) || real != floor(real))
        return FALSE;
    *number = (int)real;
    return TRUE;
}

ScTruth sc_truth_parse(const char *text) {
    if (sc_number_is_missing(text))
        return SC_TRUTH_MISSING;
    g_autofree char *key = sc_text_key(text);
    const double number = sc_number_parse(text, strchr(text, ',') ? SC_DECIMAL_COMMA : SC_DECIMAL_POINT);
    if (number == 1 || sc_key_position(key, "true yes") >= 0)
        return SC_TRUTH_YES;
    return number == 0 || sc_key_position(key, "false no") >= 0 ? SC_TRUTH_NO : SC_TRUTH_OTHER;
}
