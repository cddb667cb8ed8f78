/* A network as a list of shapes, for a reader that does its own drawing at any scale. */
#pragma once

#include "render/camera.h"

/* The first ones are the ScMarks, which take one spot each as the dots do. The others take two. */
typedef enum {
    SC_TRACE_DISCS = 6,
    SC_TRACE_SQUARES,
    SC_TRACE_LINES,
    SC_TRACE_BAND,
    SC_TRACE_HEAD,
    SC_TRACE_CLOSE_HEAD, /* It shows only where the states are far enough apart. */
    SC_TRACE_ARROW,      /* It bends to its right. */
} ScTraceShape;

/* Like shapes that are drawn together. */
typedef struct {
    guint shape; /* An ScMark or an ScTraceShape. */
    ScColor color;
    double size;   /* A radius or a width. */
    GArray *spots; /* ScSpot */
} ScTraceLayer;

/* An array that owns its ScTraceLayers, from the lowest up. */
GArray *sc_trace_new(void);

void sc_trace_begin(GArray *trace, guint shape, ScColor color, double size);

/* To the layer that was begun last. */
void sc_trace_add(GArray *trace, ScSpot spot);

/* A layer of one shape between two spots. */
void sc_trace_link(GArray *trace, ScTraceShape shape, ScSpot from, ScSpot to, ScColor color, double size);
