#include "render/plot/chart.h"

#define MARGIN 0.05

void sc_axis_span(ScAxis *axis, const double *values, guint n) {
    double least = INFINITY, most = -INFINITY;
    axis->whole = TRUE;
    for (guint i = 0; i < n; i++)
        if (isfinite(values[i])) {
            least = MIN(least, values[i]);
            most = MAX(most, values[i]);
            axis->whole &= values[i] == floor(values[i]);
        }
    if (least > most)
        least = most = 1;
    axis->log &= least > 0;
    if (axis->log) {
        const double factor = most > least * (1 + 1e-9) ? exp(MARGIN * (log(most) - log(least))) : 2;
        axis->least = least / factor;
        axis->most = most * factor;
    } else {
        const double margin = most - least > 1e-9 * fabs(most) ? MARGIN * (most - least) : MAX(1, fabs(most) / 10);
        axis->least = least - margin;
        axis->most = most + margin;
    }
}

double sc_axis_share(const ScAxis *axis, double value) {
    return axis->log ? (log(value) - log(axis->least)) / (log(axis->most) - log(axis->least))
                     : (value - axis->least) / (axis->most - axis->least);
}

double sc_round_step(double least) {
    const double power = pow(10, floor(log10(least))), factor = least / power;
    return power * (factor <= 1 ? 1 : factor <= 2 ? 2 : factor <= 5 ? 5 : 10);
}

static void append_exponent(GString *label, const char *digits) {
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    g_string_append(label, *digits == '-' ? "10⁻" : "10");
    for (digits += strspn(digits, "+-0"); *digits; digits++)
        g_string_append(label, raised[*digits - '0']);
}

static char *tick_label(const ScAxis *axis, double value) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    const double size = fabs(value) * (axis->percent ? 100 : 1);
    const gboolean plain = size == 0 || (size >= 1e-3 && size < (axis->log ? 1e5 : 1e6));
    g_ascii_formatd(text, sizeof text, plain ? "%.10g" : "%.9e", size);
    GString *label = g_string_new(value < 0 ? "−" : "");
    if (plain)
        return g_string_free(g_string_append(g_string_append(label, text), axis->percent ? "%" : ""), FALSE);
    const char *exponent = strchr(text, 'e');
    gsize length = exponent - text;
    while (text[length - 1] == '0')
        length--;
    length -= text[length - 1] == '.';
    if (length > 1 || *text != '1')
        g_string_append(g_string_append_len(label, text, (gssize)length), "×");
    append_exponent(label, exponent + 1);
    return g_string_free(label, FALSE);
}

static void add_tick(GArray *ticks, const ScAxis *axis, double value) {
    const double share = sc_axis_share(axis, value);
    if (!(share >= -1e-9 && share <= 1 + 1e-9))
        return;
    const ScTick tick = {share, tick_label(axis, value)};
    g_array_append_val(ticks, tick);
}

static void add_even_ticks(GArray *ticks, const ScAxis *axis, double room) {
    const double step = fmax(sc_round_step((axis->most - axis->least) / room), axis->whole);
    const double first = ceil(axis->least / step);
    for (int i = 0; i <= (int)room + 1; i++)
        add_tick(ticks, axis, (first + i) * step);
}

static void add_log_ticks(GArray *ticks, const ScAxis *axis, double room) {
    const double low = log10(fmax(axis->least, DBL_MIN)), high = log10(fmin(axis->most, DBL_MAX));
    const int stride = (int)ceil((high - low) / room);
    for (int power = (int)floor(low / stride) * stride; power <= high; power += stride) {
        add_tick(ticks, axis, pow(10, power));
        if (3 * (high - low) <= room) {
            add_tick(ticks, axis, 2 * pow(10, power));
            add_tick(ticks, axis, 5 * pow(10, power));
        } else if (2 * (high - low) <= room) {
            add_tick(ticks, axis, 3 * pow(10, power));
        }
    }
}

static void clear_tick(ScTick *tick) {
    g_free(tick->label);
}

GArray *sc_axis_ticks(const ScAxis *axis, double room) {
    GArray *ticks = g_array_new(FALSE, FALSE, sizeof(ScTick));
    g_array_set_clear_func(ticks, (GDestroyNotify)clear_tick);
    for (guint i = 0; axis->labels && i < axis->labels->len; i++) {
        const ScTick tick = {sc_axis_share(axis, i + 0.5), g_strdup(axis->labels->pdata[i])};
        g_array_append_val(ticks, tick);
    }
    room = CLAMP(room, 3, 10);
    if (axis->log && axis->most > 4 * axis->least)
        add_log_ticks(ticks, axis, room);
    for (int more = 0; !axis->labels && ticks->len < 2 && more < 3; more++)
        add_even_ticks(g_array_set_size(ticks, 0), axis, room * (1 + more));
    return ticks;
}
