/* The legend of a network: a key for every colour, shape and width that a scene uses. */
#pragma once

#include "render/marks.h"
#include "render/scene.h"

typedef enum {
    SC_KEY_TEXT,
    SC_KEY_MARK,
    SC_KEY_LINE,
    SC_KEY_HEADED_LINE,
    SC_KEY_EDGED_LINE,
    SC_KEY_ARROW,
    SC_KEY_NUMBERED,
    SC_KEY_TONES,
    SC_KEY_SHAPE
} ScKeyKind;

/* One sample or word of the legend. */
typedef struct {
    ScKeyKind kind;
    gboolean begins_entry;
    ScColor color;
    double size; /* A mark's radius, or a line's width. */
    ScMark mark;
    guint number; /* An arrow's series, the tones of a strip, the dots on a line, or a shape's tone. */
    ScShapeKind shape;
    char *text;
} ScKey;

/* The ScKeys of a scene, in reading order. */
GArray *sc_scene_keys(const ScScene *scene, const ScCanvas *canvas);

/* Leaves of a board's legend what a participant needs. */
void sc_board_explain_only_tokens(const ScBoard *board);

/* The ScKeys of a board's legend. */
GArray *sc_board_keys(const ScBoard *board, const ScCanvas *canvas);

/* The keys run across and wrap like words. Both return the height that they take. */
double sc_keys_height(const ScScene *scene, const ScCanvas *canvas, double width);
double sc_keys_draw(const ScScene *scene, const ScCanvas *canvas, double x, double y, double width);

/* The same for any ScKeys. Only a strip of tones needs the scene. */
double sc_key_list_height(const GArray *keys, const ScCanvas *canvas, double width);
double sc_key_list_draw(const ScScene *scene, const GArray *keys, const ScCanvas *canvas, double x, double y,
                        double width);

/* A route's player and attempt, marked if it is simulated. */
char *sc_route_title(const ScRoutes *routes, guint route);
