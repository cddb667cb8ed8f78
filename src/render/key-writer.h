/* Writes the keys of a legend, entry by entry. */
#pragma once

#include "render/key.h"

typedef struct {
    const ScScene *scene;
    const ScTheme *theme;
    double stroke;
    GArray *keys; /* The caller's. */
    gboolean in_entry;
} ScKeyWriter;

ScKeyWriter sc_key_writer_new(const ScScene *scene, const ScCanvas *canvas);

void sc_key_put(ScKeyWriter *writer, ScKey key);
void sc_key_put_mark(ScKeyWriter *writer, ScMark mark, double radius, ScColor color);
void sc_key_put_line(ScKeyWriter *writer, double width, ScColor color);
G_GNUC_PRINTF(2, 3) void sc_key_put_text(ScKeyWriter *writer, const char *format, ...);
void sc_key_end_entry(ScKeyWriter *writer);

/* A whole entry. */
void sc_key_explain_mark(ScKeyWriter *writer, ScMark mark, double strokes, ScColor color, const char *meaning);
void sc_key_explain_arrow(ScKeyWriter *writer, double strokes, ScColor color, const char *meaning);

/* key-routes.c: the entries about routes, and of those the ones that a map needs too. */
void sc_key_explain_routes(ScKeyWriter *writer);
void sc_key_explain_left_out(ScKeyWriter *writer);

/* strategy-network.c */
void sc_key_explain_small_networks(ScKeyWriter *writer);

/* key-entries.c */
void sc_key_explain_missing_states(ScKeyWriter *writer);
