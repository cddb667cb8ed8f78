#include "choice/terms.h"

#include "base/error.h"

static const ScTerm general_terms[SC_N_GENERAL_TERMS] = {
    [SC_TERM_CLOSER] = {"closer", N_("Leads closer to the goal"), TRUE},
    [SC_TERM_AWAY] = {"away", N_("Leads away from the goal"), TRUE},
    [SC_TERM_CLOSER_BY_DISTANCE] = {"closer_by_distance", N_("Leads closer, divided by the distance"), FALSE},
    [SC_TERM_AWAY_BY_DISTANCE] = {"away_by_distance", N_("Leads away, divided by the distance"), FALSE},
    [SC_TERM_CLOSER_BY_RUN] = {"closer_by_run",
                               N_("Leads closer, times the log of 1 + the moves in a row that just did"), FALSE},
    [SC_TERM_WINS] = {"wins", N_("Solves the level"), TRUE},
    [SC_TERM_UNDOES] = {"undoes", N_("Undoes the last move"), TRUE},
    [SC_TERM_RETURNS] = {"returns", N_("Returns to a state that the attempt has visited"), TRUE},
    [SC_TERM_REPEATS] = {"repeats", N_("Was made from this state earlier in the attempt"), TRUE},
    [SC_TERM_FATAL] = {"fatal", N_("Leads into a dead end"), TRUE},
    [SC_TERM_SAME_PIECE] = {"same_piece", N_("Moves the same piece as the last move"), TRUE},
    [SC_TERM_MADE_POSSIBLE] = {"made_possible", N_("Was made possible by the last move, of another piece"), TRUE},
    [SC_TERM_OPENS] = {"opens", N_("Opens a move for another piece"), TRUE},
    [SC_TERM_LOG_PIECE_MOVES] = {"log_piece_moves", N_("Log of the number of moves that the piece has"), FALSE},
    [SC_TERM_CLOSES] = {"closes", N_("Takes a move away from another piece"), TRUE},
    [SC_TERM_LATELY_POSSIBLE] = {"lately_possible", N_("Another piece made it possible earlier; 1 ÷ the moves since"),
                                 FALSE},
    [SC_TERM_RECENT_PIECE] = {"recent_piece", N_("The piece moved before the last move; 1 ÷ the moves since"), FALSE},
    [SC_TERM_UNMOVED_PIECE] = {"unmoved_piece", N_("The piece has not yet moved"), TRUE},
    [SC_TERM_PUTS_BACK] = {"puts_back", N_("Takes the piece back to where it last came from"), TRUE},
    [SC_TERM_PUTS_BACK_SOON] = {"puts_back_soon", N_("The same, divided by the moves since"), FALSE},
    [SC_TERM_NEW_PLACE] = {"new_place", N_("Takes the piece where it has not yet been"), TRUE},
    [SC_TERM_OPENS_NEW_PLACE] = {"opens_new_place", N_("Lets another piece go where it has not yet been"), TRUE},
    [SC_TERM_OPENS_CLOSER] = {"opens_closer", N_("Leads closer, and opens a move for another piece that does too"),
                              TRUE},
    [SC_TERM_FOLLOWS_CLOSER] = {"follows_closer", N_("Leads closer, and was made possible by the last move"), TRUE},
    [SC_TERM_LOG_OPENED] = {"log_opened", N_("Log of 1 + the moves that it opens for other pieces"), FALSE},
};

int sc_terms_find(const ScTerms *terms, const char *name) {
    g_return_val_if_fail(terms != NULL && name != NULL, -1);

    for (guint i = 0; i < terms->count; i++)
        if (g_str_equal(terms->items[i].term.name, name))
            return (int)i;

    return -1;
}

static ScTerms built_in_terms(const ScPuzzle *puzzle) {
    ScTerms terms = {.puzzle = puzzle};
    const guint n_general = puzzle->move_facts.shift ? SC_N_GENERAL_TERMS : SC_FIRST_PIECE_TERM;

    for (guint i = 0; i < n_general; i++)
        if (i != SC_TERM_FATAL || puzzle->rules.can_lose)
            terms.items[terms.count++] =
                (ScChosenTerm){.term = general_terms[i], .source = SC_SOURCE_GENERAL, .index = i};

    const ScTerm *own = puzzle->move_facts.terms;
    for (guint i = 0; own && own[i].name; i++)
        terms.items[terms.count++] = (ScChosenTerm){.term = own[i], .source = SC_SOURCE_PUZZLE, .index = i};

    return terms;
}

/* The names of the user's columns as terms. One that a built-in term has gets a prefix. */
static GStrv name_columns(const ScTerms *terms) {
    const ScTerms built_in = built_in_terms(terms->puzzle);
    GStrv names = terms->values ? sc_values_columns(terms->values) : g_new0(char *, 1);

    for (char **name = names; *name; name++) {
        if (sc_terms_find(&built_in, *name) >= 0) {
            g_autofree char *column = *name;
            *name = g_strconcat("value_", column, NULL);
        }
    }

    return names;
}

static gboolean add_column(ScTerms *terms, const char *name, const char *column, GError **error) {
    guint n_user = 0;
    for (guint i = 0; i < terms->count; i++)
        n_user += terms->items[i].source == SC_SOURCE_USER;
    if (n_user == SC_MAX_USER_TERMS)
        return sc_fail(error, SC_ERROR_LIMIT,
                       N_("a model takes at most %d columns of your own; choose them with --terms"), SC_MAX_USER_TERMS);

    const ScTerm term = {.name = g_intern_string(name), .description = N_("A column of your table")};
    terms->items[terms->count++] =
        (ScChosenTerm){.term = term, .source = SC_SOURCE_USER, .index = n_user, .column = g_intern_string(column)};
    return TRUE;
}

static gboolean refuse_name(const ScTerms *built_in, const char *const *columns, const char *name, GError **error) {
    g_autoptr(GString) known = g_string_new("all, general");
    for (guint i = 0; i < built_in->count; i++)
        g_string_append_printf(known, ", %s", built_in->items[i].term.name);
    for (guint i = 0; columns[i]; i++)
        g_string_append_printf(known, ", %s", columns[i]);

    return sc_fail(error, SC_ERROR_USAGE, N_("there is no term “%s”; give its table with --values, or choose from %s"),
                   name, known->str);
}

gboolean sc_terms_add(ScTerms *terms, const char *name, GError **error) {
    g_return_val_if_fail(terms != NULL && name != NULL, FALSE);

    if (sc_terms_find(terms, name) >= 0)
        return TRUE;

    g_auto(GStrv) names = name_columns(terms);
    for (guint i = 0; names[i]; i++) {
        if (g_str_equal(names[i], name)) {
            g_auto(GStrv) columns = sc_values_columns(terms->values);
            return add_column(terms, name, columns[i], error);
        }
    }

    const ScTerms built_in = built_in_terms(terms->puzzle);
    const int place = sc_terms_find(&built_in, name);
    if (place < 0)
        return refuse_name(&built_in, (const char *const *)names, name, error);

    terms->items[terms->count++] = built_in.items[place];
    return TRUE;
}

static gboolean add_named(ScTerms *terms, const char *name, GError **error) {
    const gboolean is_all = g_str_equal(name, "all");
    if (!is_all && !g_str_equal(name, "general"))
        return !*name || sc_terms_add(terms, name, error);

    const ScTerms built_in = built_in_terms(terms->puzzle);
    for (guint i = 0; i < built_in.count; i++)
        if ((is_all || built_in.items[i].source == SC_SOURCE_GENERAL) &&
            !sc_terms_add(terms, built_in.items[i].term.name, error))
            return FALSE;

    return TRUE;
}

gboolean sc_terms_choose(ScTerms *terms, const ScPuzzle *puzzle, const char *names, const ScValues *values,
                         GError **error) {
    g_return_val_if_fail(terms != NULL && puzzle != NULL, FALSE);

    *terms = (ScTerms){.puzzle = puzzle, .values = values};
    g_auto(GStrv) listed = g_strsplit(names ? names : "all", ",", -1);
    for (char **name = listed; *name; name++)
        if (!add_named(terms, g_strstrip(*name), error))
            return FALSE;

    g_auto(GStrv) columns = name_columns(terms);
    for (guint i = 0; !names && columns[i]; i++)
        if (!sc_terms_add(terms, columns[i], error))
            return FALSE;

    return terms->count > 0 || sc_fail(error, SC_ERROR_USAGE, N_("the model needs at least one term"));
}
