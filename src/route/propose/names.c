/* What the names of the columns suggest. Whole names count first, then names with an ending such as "id" or "ms", and
 * last the final part of a name such as "key_resp.rt". */
#include "route/propose/draft.h"

enum { RANK_OF_LAST_PART = 2 * SC_RANK_WITH_ENDING, ANY_RANK = G_MAXINT };

typedef struct {
    const ScSheet *sheet;
    ScMapping *mapping;
    GPtrArray *notes;
    const char *no_role;
    gboolean takes_time_of_list;
} Guess;

static int rank_of(const ScSheet *sheet, int column, const char *keys) {
    const char *name = sc_sheet_name(sheet, column);
    if (g_str_has_suffix(name, "#")) {
        g_autofree char *numbered = g_strconcat(g_ptr_array_index(sheet->keys, column), "number", NULL);
        return sc_header_rank(numbered, keys);
    }

    const int rank = sc_header_rank(g_ptr_array_index(sheet->keys, column), keys);
    const char *last_part = name + strlen(name);
    while (last_part > name && !strchr(".:", last_part[-1]))
        last_part--;
    if (rank >= 0 || last_part == name)
        return rank;

    g_autofree char *key = sc_text_key(last_part);
    const int rank_of_part = sc_header_rank(key, keys);
    return rank_of_part < 0 ? -1 : RANK_OF_LAST_PART + rank_of_part;
}

/* A cell that was copied to each row of a list says nothing of any one move. A duration is that of them all. */
static gboolean can_have(const Guess *guess, int column, ScRole role) {
    if (g_strcmp0(sc_sheet_name(guess->sheet, column), guess->no_role) == 0)
        return FALSE;

    const gboolean is_about_one_move = role >= SC_ROLE_STEP && role <= SC_ROLE_TIME && !guess->takes_time_of_list;
    return !is_about_one_move || !g_array_index(guess->sheet->is_repeated, gboolean, column);
}

/* The free column that fits best with a rank below `limit`. `rival` gets another that fits, or -1. */
static int best_column(const Guess *guess, ScRole role, const char *keys, int limit, int *rival) {
    int best = -1;
    int best_rank = limit;
    *rival = -1;

    for (int column = 0; column < (int)guess->sheet->keys->len; column++) {
        const gboolean is_free = sc_mapping_role_of(guess->mapping, column) == SC_N_ROLES;
        const int rank = is_free && can_have(guess, column, role) ? rank_of(guess->sheet, column, keys) : -1;
        if (rank < 0 || rank >= limit)
            continue;

        if (rank < best_rank) {
            *rival = best;
            best = column;
            best_rank = rank;
        } else {
            *rival = column;
        }
    }
    return best;
}

static gboolean is_open(const Guess *guess, ScRole role) {
    return guess->mapping->columns[role] == SC_ROLE_UNDECIDED;
}

/* Whether it found a column. */
static gboolean guess_role(const Guess *guess, ScRole role, const char *keys, int limit) {
    int rival = -1;
    const int column = is_open(guess, role) ? best_column(guess, role, keys, limit, &rival) : -1;
    if (column < 0)
        return FALSE;

    guess->mapping->columns[role] = column;
    if (rival >= 0)
        sc_note(guess->notes, N_("column %d, “%s”, is taken as the %s, not “%s”; --columns says otherwise"), column + 1,
                sc_sheet_name(guess->sheet, column), sc_role_name(role), sc_sheet_name(guess->sheet, rival));
    return TRUE;
}

static void note_guess(const Guess *guess, ScRole role) {
    sc_note(guess->notes, N_("column “%s” is taken as the %s; --columns says otherwise"),
            sc_sheet_name(guess->sheet, guess->mapping->columns[role]), sc_role_name(role));
}

static void guess_doubtful(const Guess *guess, ScRole role, const char *keys, int limit) {
    if (guess_role(guess, role, keys, limit))
        note_guess(guess, role);
}

/* A column "id" may number the rows, but then its first two differ. */
static void guess_id(const Guess *guess) {
    const ScSheet *sheet = guess->sheet;
    const int column = sc_sheet_find(sheet, "id", -1);
    if (!is_open(guess, SC_ROLE_PLAYER) || column < 0 || sc_mapping_role_of(guess->mapping, column) < SC_N_ROLES)
        return;
    if (sc_sheet_n_rows(sheet) < 2 || !g_str_equal(sc_sheet_cell(sheet, 0, column), sc_sheet_cell(sheet, 1, column)))
        return;

    guess->mapping->columns[SC_ROLE_PLAYER] = column;
    note_guess(guess, SC_ROLE_PLAYER);
}

static void guess_own_moves(const Guess *guess, const ScPuzzleFormats *formats) {
    guess_role(guess, SC_ROLE_MOVE, sc_role_keys(SC_ROLE_MOVE), SC_RANK_WITH_ENDING);
    if (formats->move_keys)
        guess_role(guess, SC_ROLE_MOVE, formats->move_keys, SC_RANK_WITH_ENDING);
    if (guess->mapping->columns[SC_ROLE_MOVE] >= 0)
        return;

    for (guint part = 0; part < SC_MOVE_PARTS && formats->part_keys[part]; part++)
        guess_role(guess, SC_ROLE_PIECE + part, formats->part_keys[part], RANK_OF_LAST_PART);
}

/* "start" may as well be a time, so it is a level only where no levels were given. */
static void guess_levels_in_rows(const Guess *guess, const ScPlaySource *source) {
    const gboolean lacks_levels = source->levels->levels->len == 0 || source->levels->log;
    if (!lacks_levels || source->puzzle->formats.from_network)
        return;

    if (source->puzzle->formats.start_keys)
        guess_role(guess, SC_ROLE_START, source->puzzle->formats.start_keys, SC_RANK_WITH_ENDING);
    guess_role(guess, SC_ROLE_START, sc_role_keys(SC_ROLE_START), SC_RANK_WITH_ENDING);
    const gboolean target_is_a_place = sc_sheet_find(guess->sheet, "source from piece car vehicle", -1) >= 0;
    guess_role(guess, SC_ROLE_GOAL, target_is_a_place ? "goal goalstate targetstate" : sc_role_keys(SC_ROLE_GOAL),
               SC_RANK_WITH_ENDING);
}

static gboolean is_usual(ScRole role) {
    return role != SC_ROLE_PLACE && role != SC_ROLE_START && role != SC_ROLE_GOAL && role != SC_ROLE_DATE;
}

static void guess_last_resorts(const Guess *guess) {
    ScMapping *mapping = guess->mapping;

    const int event = mapping->columns[SC_ROLE_EVENT];
    const gboolean has_action = event >= 0 && g_str_equal(g_ptr_array_index(guess->sheet->keys, event), "action");
    if (!sc_mapping_has_moves(mapping))
        guess_role(guess, SC_ROLE_PLACE, sc_role_keys(SC_ROLE_PLACE), ANY_RANK);
    if (!sc_mapping_has_moves(mapping) && has_action) {
        mapping->columns[SC_ROLE_MOVE] = event;
        mapping->columns[SC_ROLE_EVENT] = -1;
    }

    for (ScRole role = 0; role <= SC_ROLE_TIME; role++) {
        const gboolean is_about_moves = role >= SC_ROLE_MOVE && role <= SC_ROLE_BOARD;
        const gboolean is_about_time = role >= SC_ROLE_DURATION;
        const gboolean is_needed = role <= SC_ROLE_LEVEL || (is_about_moves && !sc_mapping_has_moves(mapping)) ||
                                   (is_about_time && sc_mapping_time_role(mapping) == SC_N_ROLES);
        if (is_needed && is_usual(role))
            guess_doubtful(guess, role, sc_role_keys(role), ANY_RANK);
    }
}

/* Only one kind of time is used, and that of a whole list only if its moves have none. */
static void keep_one_time(const Guess *guess) {
    int *columns = guess->mapping->columns;
    if (sc_mapping_time_role(guess->mapping) == SC_N_ROLES) {
        Guess of_list = *guess;
        of_list.takes_time_of_list = TRUE;
        guess_role(&of_list, SC_ROLE_DURATION, sc_role_keys(SC_ROLE_DURATION), RANK_OF_LAST_PART);
    }

    for (ScRole role = sc_mapping_time_role(guess->mapping) + 1; role <= SC_ROLE_TIME; role++)
        columns[role] = -1;
}

/* Whether it holds dates is checked later. */
static void guess_date(const Guess *guess) {
    const ScRole kind = sc_mapping_time_role(guess->mapping);
    int rival = -1;
    if (kind != SC_ROLE_CLOCK && kind != SC_N_ROLES && is_open(guess, SC_ROLE_DATE))
        guess->mapping->columns[SC_ROLE_DATE] =
            best_column(guess, SC_ROLE_DATE, "timestamp datetime clock clocktime time t", RANK_OF_LAST_PART, &rival);
}

/* Cognition.run calls each participant a run. */
static void guess_run(const Guess *guess) {
    int *columns = guess->mapping->columns;
    const int column = sc_sheet_find(guess->sheet, "runid", -1);
    if (column < 0 || !is_open(guess, SC_ROLE_PLAYER) || columns[SC_ROLE_ATTEMPT] != column)
        return;

    columns[SC_ROLE_ATTEMPT] = SC_ROLE_UNDECIDED;
    columns[SC_ROLE_PLAYER] = column;
    note_guess(guess, SC_ROLE_PLAYER);
}

/* Beside a column of levels, a game's id is that of one participant's sitting. */
static void guess_game(const Guess *guess) {
    if (guess->mapping->columns[SC_ROLE_LEVEL] >= 0)
        guess_doubtful(guess, SC_ROLE_PLAYER, "gameid", SC_RANK_WITH_ENDING);
}

static void guess_all(const Guess *guess, const ScDraftRecipe *draft) {
    const ScPuzzleFormats *formats = &draft->source->puzzle->formats;
    const gboolean attempt_is_open = is_open(guess, SC_ROLE_ATTEMPT);
    guess_levels_in_rows(guess, draft->source);
    if (formats->move_keys || formats->part_keys[0])
        guess_own_moves(guess, formats);

    /* Whole names first, so that "move number" is the step before it can be the move. */
    for (ScRole role = 0; role < SC_N_ROLES; role++)
        if (is_usual(role))
            guess_role(guess, role, sc_role_keys(role), SC_RANK_WITH_ENDING);
    for (ScRole role = 0; role < SC_N_ROLES; role++)
        if (is_usual(role))
            guess_role(guess, role, sc_role_keys(role), RANK_OF_LAST_PART);

    /* With only a goal, the first board is the start. */
    if (guess->mapping->columns[SC_ROLE_GOAL] >= 0 && is_open(guess, SC_ROLE_START))
        guess->mapping->columns[SC_ROLE_START] = guess->mapping->columns[SC_ROLE_BOARD];

    if (attempt_is_open)
        guess_run(guess);

    const gboolean knows_level = draft->level || draft->source->level || guess->mapping->columns[SC_ROLE_LEVEL] >= 0;
    guess_doubtful(guess, knows_level ? SC_ROLE_ATTEMPT : SC_ROLE_LEVEL, "trial", RANK_OF_LAST_PART);
    guess_id(guess);
    guess_game(guess);
    guess_last_resorts(guess);
    keep_one_time(guess);
    guess_date(guess);
}

gboolean sc_draft_map_by_names(const ScDraftRecipe *draft, const ScSheet *sheet, ScMapping *mapping, GPtrArray *notes,
                               GError **error) {
    *mapping = sc_mapping_filled(SC_ROLE_UNDECIDED);
    const gboolean is_applied = sc_mapping_apply(mapping, sheet, draft->recipe->columns, error);
    if (is_applied && !draft->recipe->is_complete)
        guess_all(&(Guess){.sheet = sheet, .mapping = mapping, .notes = notes, .no_role = draft->recipe->no_role},
                  draft);

    for (ScRole role = 0; role < SC_N_ROLES; role++)
        mapping->columns[role] = MAX(mapping->columns[role], -1);
    return is_applied;
}
