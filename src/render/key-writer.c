#include "render/key-writer.h"

static void clear_key(ScKey *key) {
    g_free(key->text);
}

ScKeyWriter sc_key_writer_new(const ScScene *scene, const ScCanvas *canvas) {
    const ScKeyWriter writer = {
        .scene = scene,
        .theme = canvas->theme,
        .stroke = sc_canvas_stroke(canvas),
        .keys = g_array_new(FALSE, FALSE, sizeof(ScKey)),
    };

    g_array_set_clear_func(writer.keys, (GDestroyNotify)clear_key);
    return writer;
}

void sc_key_put(ScKeyWriter *writer, ScKey key) {
    key.begins_entry = !writer->in_entry;
    writer->in_entry = TRUE;
    g_array_append_val(writer->keys, key);
}

void sc_key_put_mark(ScKeyWriter *writer, ScMark mark, double radius, ScColor color) {
    sc_key_put(writer, (ScKey){.kind = SC_KEY_MARK, .color = color, .size = radius, .mark = mark});
}

void sc_key_put_line(ScKeyWriter *writer, double width, ScColor color) {
    sc_key_put(writer, (ScKey){.kind = SC_KEY_LINE, .color = color, .size = width});
}

void sc_key_put_text(ScKeyWriter *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    sc_key_put(writer,
               (ScKey){.kind = SC_KEY_TEXT, .color = writer->theme->ink, .text = g_strdup_vprintf(format, arguments)});
    va_end(arguments);
}

void sc_key_end_entry(ScKeyWriter *writer) {
    writer->in_entry = FALSE;
}

void sc_key_explain_mark(ScKeyWriter *writer, ScMark mark, double strokes, ScColor color, const char *meaning) {
    sc_key_put_mark(writer, mark, strokes * writer->stroke, color);
    sc_key_put_text(writer, "%s", meaning);
    sc_key_end_entry(writer);
}

void sc_key_explain_arrow(ScKeyWriter *writer, double strokes, ScColor color, const char *meaning) {
    sc_key_put(writer, (ScKey){.kind = SC_KEY_HEADED_LINE, .color = color, .size = strokes * writer->stroke});
    sc_key_put_text(writer, "%s", meaning);
    sc_key_end_entry(writer);
}
