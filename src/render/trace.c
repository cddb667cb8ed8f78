#include "render/trace.h"

#include "render/marks.h"

G_STATIC_ASSERT(SC_TRACE_DISCS == SC_MARK_RING + 1);

static void clear_layer(ScTraceLayer *layer) {
    g_array_unref(layer->spots);
}

GArray *sc_trace_new(void) {
    GArray *trace = g_array_new(FALSE, FALSE, sizeof(ScTraceLayer));
    g_array_set_clear_func(trace, (GDestroyNotify)clear_layer);
    return trace;
}

void sc_trace_begin(GArray *trace, guint shape, ScColor color, double size) {
    const ScTraceLayer layer = {
        .shape = shape,
        .color = color,
        .size = size,
        .spots = g_array_new(FALSE, FALSE, sizeof(ScSpot)),
    };
    g_array_append_val(trace, layer);
}

void sc_trace_add(GArray *trace, ScSpot spot) {
    g_array_append_val(g_array_index(trace, ScTraceLayer, trace->len - 1).spots, spot);
}

void sc_trace_link(GArray *trace, ScTraceShape shape, ScSpot from, ScSpot to, ScColor color, double size) {
    sc_trace_begin(trace, shape, color, size);
    sc_trace_add(trace, from);
    sc_trace_add(trace, to);
}
