#include "base/error.h"
#include "layout/sketch.h"

const char *const sc_layout_names[] = {"force", "layers", "fruchterman-reingold", "kamada-kawai", NULL};

ScLayout *sc_layout_new(ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error) {
    if (!(options->spacing >= SC_MIN_SPACING && options->spacing <= SC_MAX_SPACING)) {
        sc_fail(error, SC_ERROR_USAGE, _("the spacing must lie between %g and %g"), SC_MIN_SPACING, SC_MAX_SPACING);
        return NULL;
    }
    return sc_layout_by_force(graph, options, job, error);
}
