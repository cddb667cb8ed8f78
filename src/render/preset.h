#pragma once

#include <glib.h>

/* What a publisher asks of a figure. Lengths are millimetres, and text sizes are points. */
typedef struct {
    const char *name;
    const char *title; /* To be translated. */
    double width, max_width, max_height;
    double text_size, min_text_size, max_text_size;
    double dpi, min_dpi, max_dpi;
    const char *const *extensions; /* The only formats that it takes, or NULL. */
    gsize max_bytes;               /* 0 for any. */
} ScPreset;

/* The first is the default, and the last has no name. */
extern const ScPreset sc_presets[];

const ScPreset *sc_preset_find(const char *name, GError **error);
