#include "render/preset.h"

#include "base/error.h"

#define ANY_DPI 600, 36, 2400

static const char *const plos_formats[] = {"tiff", "tif", "eps", NULL};

const ScPreset sc_presets[] = {
    {"plain", N_("No journal"), 160, 2000, 2000, 8, 4, 72, ANY_DPI},
    {"nature", N_("Nature, one column"), 89, 183, 247, 6, 5, 7, ANY_DPI},
    {"nature-double", N_("Nature, two columns"), 183, 183, 247, 7, 5, 7, ANY_DPI},
    {"elsevier", N_("Elsevier, one column"), 90, 190, 240, 7, 7, 7, ANY_DPI},
    {"elsevier-mid", N_("Elsevier, 1.5 columns"), 140, 190, 240, 7, 7, 7, ANY_DPI},
    {"elsevier-double", N_("Elsevier, two columns"), 190, 190, 240, 7, 7, 7, ANY_DPI},
    {"ieee", N_("IEEE, one column"), 88.9, 182, 220, 9, 9, 9, ANY_DPI},
    {"ieee-double", N_("IEEE, two columns"), 182, 182, 220, 9, 9, 9, ANY_DPI},
    {"plos", N_("PLOS"), 190.5, 190.5, 222.3, 8, 8, 12, 300, 300, 600, plos_formats, 10000000},
    {"slides", N_("Slides"), 254, 2000, 142.9, 14, 10, 72, 192, 36, 2400},
    {NULL},
};

const ScPreset *sc_preset_find(const char *name, GError **error) {
    const char *names[G_N_ELEMENTS(sc_presets)] = {NULL};
    guint index = 0;
    for (guint i = 0; sc_presets[i].name; i++)
        names[i] = sc_presets[i].name;
    return sc_choose("--preset", name, names, &index, error) ? &sc_presets[index] : NULL;
}
