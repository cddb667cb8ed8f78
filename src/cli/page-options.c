#include "cli/page-options.h"

#include "base/error.h"

static ScPage asked;

static gboolean set_preset(const char *option, const char *value, gpointer unused, GError **error) {
    asked.preset = sc_preset_find(value, error);
    return asked.preset != NULL;
}

static gboolean set_background(const char *option, const char *value, gpointer unused, GError **error) {
    return sc_choose(option, value, sc_background_names, &asked.background, error);
}

const GOptionEntry sc_page_options[] = {
    {"preset", 0, 0, G_OPTION_ARG_CALLBACK, set_preset,
     N_("Sizes of a journal: nature, nature-double, elsevier, elsevier-mid, elsevier-double, ieee, ieee-double, plos, "
        "slides"),
     N_("NAME")},
    {"width", 0, 0, G_OPTION_ARG_DOUBLE, &asked.width, N_("Width of the figure"), "MM"},
    {"height", 0, 0, G_OPTION_ARG_DOUBLE, &asked.height, N_("Height of the figure (to fit)"), "MM"},
    {"text-size", 0, 0, G_OPTION_ARG_DOUBLE, &asked.text_size, N_("Size of all text"), "PT"},
    {"dpi", 0, 0, G_OPTION_ARG_DOUBLE, &asked.dpi, N_("Resolution of bitmaps"), "N"},
    {"grey", 0, 0, G_OPTION_ARG_NONE, &asked.grey, N_("Draw in shades of grey"), NULL},
    {"outlines", 0, 0, G_OPTION_ARG_NONE, &asked.outlines, N_("Turn text into outlines"), NULL},
    {"background", 0, 0, G_OPTION_ARG_CALLBACK, set_background, N_("How ordinary states and moves are stored"),
     "auto|vector|bitmap"},
    {"panels-across", 0, 0, G_OPTION_ARG_INT, &asked.columns, N_("Panels in a row"), "N"},
    G_OPTION_ENTRY_NULL,
};

gboolean sc_page_from_options(ScPage *page, GError **error) {
    *page = asked;
    return sc_page_check(page, error);
}
