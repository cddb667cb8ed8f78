#include "cli/options/picking.h"

#define REGION_COUNT_FIELD                                                                                             \
    {                                                                                                                  \
        .name = "regions", .type = SC_FIELD_COUNT, .offset = G_STRUCT_OFFSET(ScPicking, n_regions),                    \
        .help = N_("How many regions the space is split into"), .form = "N"                                            \
    }

ScPicking sc_asked_picking;

const ScField sc_picking_fields[] = {SC_FILTER_FIELDS(G_STRUCT_OFFSET(ScPicking, filter)), REGION_COUNT_FIELD, {NULL}};
const ScField sc_region_count_fields[] = {REGION_COUNT_FIELD, {NULL}};
const GOptionEntry sc_no_options[] = {G_OPTION_ENTRY_NULL};

gboolean sc_call_check_region_count(const ScCall *call, gboolean uses_regions, GError **error) {
    g_return_val_if_fail(call != NULL, FALSE);

    if (!uses_regions)
        return sc_call_refuse(call, "regions", _("does not bear on this table, which uses no regions"), error);

    const guint count = sc_asked_picking.n_regions;
    if (sc_command_line_has(call->line, "regions") && (count == 0 || count > SC_MAX_REGIONS))
        return sc_fail(error, SC_ERROR_USAGE, N_("--regions takes a number from 1 to %d"), SC_MAX_REGIONS);
    return TRUE;
}
