/* What is tied to states by a line: pinned boards, the boards of traps, and the user's labels. */
#pragma once

#include "render/scene.h"

typedef enum { SC_ANNOTATION_PIN, SC_ANNOTATION_TRAP, SC_ANNOTATION_LABEL } ScAnnotationKind;

typedef struct {
    ScAnnotationKind kind;
    ScNode node;
    guint rank; /* Of a trap, from 1; else 0. */
    ScBox box;  /* All of it, with its title. */
} ScAnnotation;

/* The room that the boards which were not moved take above the network; 0 without any. */
double sc_annotations_row_height(const ScCanvas *canvas, const ScScene *scene, double width);

/* The height of a network that holds the boards which were moved. */
double sc_annotations_least_height(const ScCanvas *canvas, const ScScene *scene);

/* An ScAnnotation for each. Boards that were not moved stand in `row`, and all else lies in the camera's box. It only
 * measures. */
GArray *sc_annotations_place(const ScCanvas *canvas, const ScScene *scene, ScBox row, const ScCamera *camera);

/* The same for the labels alone, in a figure that has a place of its own for boards. */
GArray *sc_annotations_place_labels(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera);

/* Over a network that was drawn with the same camera. It also numbers the traps. */
void sc_annotations_draw(const ScCanvas *canvas, const ScScene *scene, const GArray *annotations,
                         const ScCamera *camera);
