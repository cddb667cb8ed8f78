/* Repulsion that reaches over many nodes. Summed over them, it is a push from where they lie densely to where they lie
 * thinly. So it is enough to know their density on a mesh, which takes neither sorting nor pairs. */
#pragma once

#include "layout/lanes.h"

/* What a node would feel at a corner of the mesh. The members mean what they do in ScRepulsion. */
typedef struct {
    float push_x, push_y;
    float stiffness;
    float mass; /* The nodes close by, each shared among the corners of its cell. */
} ScMeshCorner;

/* Start with all zeros. The room is used again in each round. */
typedef struct {
    ScPoint origin;
    float cells_per_unit;
    guint32 columns, rows;
    ScMeshCorner *corners;
} ScPressure;

/* The first half of a round. Time and memory O(points), on one thread. */
void sc_pressure_measure(ScPressure *pressure, const ScPoint *points, guint32 n_points, float reach);

/* The second half: what each of the same points feels. */
void sc_pressure_apply(const ScPressure *pressure, const ScPoint *points, guint32 n_points, ScPoint *pushes,
                       float *stiffness);

void sc_pressure_clear(ScPressure *pressure);
