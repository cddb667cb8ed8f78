#include "cli/analysis/commands.h"
#include "stats/correlate.h"
#include "stats/regress.h"

static char *with, *response, *terms, *against;
static gboolean nested;

static const GOptionEntry correlate_options[] = {
    {"with", 0, 0, G_OPTION_ARG_STRING, &with, N_("The column that all others are set against"), N_("COLUMN")},
    G_OPTION_ENTRY_NULL,
};

static gboolean run_correlate(const ScCall *call, GError **error) {
    if (!with)
        return sc_fail(error, SC_ERROR_USAGE, _("correlate needs --with COLUMN"));
    g_autoptr(ScTable) table = sc_call_table(call, error);
    if (!table)
        return FALSE;
    g_autoptr(ScTable) result = sc_correlate(table, with, sc_order_from_options(), error);
    if (!result)
        return sc_error_locate(error, call->arguments[0], 0);
    if (!sc_table_n_rows(result))
        return sc_fail(error, SC_ERROR_INPUT, _("%s: no other column holds numbers"), call->arguments[0]);
    return sc_call_print(call, result, error);
}

const ScCommand sc_correlate_command = {
    "correlate",
    "TABLE --with COLUMN",
    N_("Correlate a table’s columns with one of them"),
    1,
    1,
    {correlate_options, sc_order_options, sc_table_options},
    run_correlate,
    TRUE,
};

static const GOptionEntry regress_options[] = {
    {"response", 0, 0, G_OPTION_ARG_STRING, &response, N_("The column to explain"), N_("COLUMN")},
    {"terms", 0, 0, G_OPTION_ARG_STRING, &terms, N_("The columns that explain it"), "A,B,C"},
    {"nested", 0, 0, G_OPTION_ARG_NONE, &nested, N_("Add the terms one by one, and test each model against the last"),
     NULL},
    {"against", 0, 0, G_OPTION_ARG_STRING, &against, N_("Test the model against one with only these terms"), "A,B"},
    G_OPTION_ENTRY_NULL,
};

static gboolean run_regress(const ScCall *call, GError **error) {
    if (!response || !terms)
        return sc_fail(error, SC_ERROR_USAGE, _("regress needs --response COLUMN and --terms A,B,C"));
    g_autoptr(ScTable) table = sc_call_table(call, error);
    g_auto(GStrv) all = g_strsplit(terms, ",", -1);
    g_auto(GStrv) fewer = against ? g_strsplit(against, ",", -1) : NULL;
    g_auto(ScRegression) regression = {0};
    if (!table)
        return FALSE;
    if (!sc_regress(&regression, table, response, (const char *const *)all, (const char *const *)fewer, error))
        return sc_error_locate(error, call->arguments[0], 0);
    return sc_call_print(call, nested || against ? regression.models : regression.coefficients, error);
}

const ScCommand sc_regress_command = {
    "regress",
    "TABLE --response COLUMN --terms A,B,C",
    N_("Fit a linear model to a table"),
    1,
    1,
    {regress_options, sc_table_options},
    run_regress,
    TRUE,
};
