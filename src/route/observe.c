/* A log of state labels is read twice. This first reading has no rules yet: it only collects the states and the moves
 * between them, and makes levels of those. The usual reading then replays the log on these levels. */
#include "route/observe.h"

#include "puzzle/reading.h"
#include "route/log/files.h"
#include "route/log/log.h"
#include "route/propose/proposer.h"
#include "table/number.h"

/* Stands before attempts that begin in different states. */
static const char common_start[] = "(start)";

typedef struct {
    ScLevelReading reading;
    ScProposer *proposer;
    ScPlays *plays;
    ScLogNames *names;
    ScLevelSet *stand_ins; /* Have only the levels' names, by which rows are sorted. */
    GHashTable *networks;  /* By those names. The states that began an attempt are marked as starts. */
} Observer;

typedef struct {
    const ScLog *log;
    ScNetwork *network;
    int final_column;
    GHashTable *state_words; /* Those that could be events, but are states in this log. */
    GArray *way;             /* ScNode: the attempt so far, less what was undone. */
} Walk;

static ScNode last_of(const Walk *walk) {
    return g_array_index(walk->way, ScNode, walk->way->len - 1);
}

static void arrive(Walk *walk, const char *label, const char *board) {
    const ScNode node = sc_network_add_state(walk->network, label);
    sc_network_set_board(walk->network, node, board);
    if (walk->way->len)
        sc_network_add_move(walk->network, (ScListedMove){.from = last_of(walk), .to = node});
    else
        sc_network_state(walk->network, node)->start = TRUE;

    const gboolean stays = walk->way->len > 0 && node == last_of(walk);
    if (!stays)
        g_array_append_val(walk->way, node);
}

static const char *label_of(const ScLog *log, guint row) {
    return sc_log_cell(log, row, sc_log_has(log, SC_ROLE_MOVE) ? SC_ROLE_MOVE : SC_ROLE_BOARD);
}

/* Without a column of events, a word for undoing or giving up is an event, and any other is a state. */
static ScEvent event_of(const Walk *walk, guint row, const char *label) {
    const char *named = sc_log_cell(walk->log, row, SC_ROLE_EVENT);
    if (*named)
        return sc_event_parse(named);

    const ScEvent event = sc_event_parse(label);
    const gboolean may_be_event = event == SC_EVENT_UNDO || event >= SC_EVENT_RESTART;
    if (may_be_event && !g_hash_table_contains(walk->state_words, label))
        return event;
    return SC_EVENT_MOVE;
}

/* After a restart, play goes on from the start. So a word such as "reset" after which it goes on elsewhere is a state.
 * Our own three words are always events. */
static GHashTable *find_state_words(const ScLog *log, GPtrArray *notes) {
    GHashTable *words = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < log->series->len && !sc_log_has(log, SC_ROLE_EVENT); i++) {
        const GArray *rows = g_array_index(log->series, ScSeries, i).rows;
        const char *start = label_of(log, g_array_index(rows, guint, 0));

        for (guint place = 0; place + 1 < rows->len; place++) {
            const char *label = label_of(log, g_array_index(rows, guint, place));
            const char *next = label_of(log, g_array_index(rows, guint, place + 1));
            if (sc_event_parse(label) < SC_EVENT_RESTART || g_str_equal(next, start))
                continue;

            g_autofree char *key = sc_text_key(label);
            if (sc_key_position(key, "restart skip") < 0 && g_hash_table_add(words, (gpointer)label))
                sc_note(notes, N_("play goes on after “%s”, so it is taken as a state and not as an event"), label);
        }
    }
    return words;
}

static void take_row(Walk *walk, guint row) {
    const ScLog *log = walk->log;
    const gboolean has_labels = sc_log_has(log, SC_ROLE_MOVE);
    const char *label = label_of(log, row);
    const ScEvent event = event_of(walk, row, label);

    if (event == SC_EVENT_START || event >= SC_EVENT_RESTART)
        g_array_set_size(walk->way, 0);
    if (event == SC_EVENT_UNDO && walk->way->len > 1) {
        const ScNode undone = last_of(walk);
        g_array_set_size(walk->way, walk->way->len - 1);
        sc_network_add_move(walk->network, (ScListedMove){.from = undone, .to = last_of(walk)});
    }

    /* "NA" may be a state, but beside another event it stands for none. */
    const gboolean may_show_state = event == SC_EVENT_START || event == SC_EVENT_SOLVED;
    if ((event == SC_EVENT_MOVE && *label) || (may_show_state && !sc_number_is_missing(label)))
        arrive(walk, label, has_labels ? sc_log_cell(log, row, SC_ROLE_BOARD) : "");

    const gboolean is_marked = sc_truth_parse(sc_sheet_cell(log->sheet, row, walk->final_column)) == SC_TRUTH_YES;
    if ((event == SC_EVENT_SOLVED || is_marked) && walk->way->len > 0)
        sc_network_state(walk->network, last_of(walk))->final = TRUE;
}

static ScNetwork *network_of(const Observer *observer, const ScLevel *level) {
    if (!g_hash_table_contains(observer->networks, level->name))
        g_hash_table_insert(observer->networks, level->name, sc_network_new());
    return g_hash_table_lookup(observer->networks, level->name);
}

static void follow_series(const Observer *observer, const ScLog *log, const ScSeries *series, GHashTable *state_words) {
    g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(ScNode));
    Walk walk = {
        .log = log,
        .network = network_of(observer, series->level),
        .final_column = sc_log_final_column(log),
        .state_words = state_words,
        .way = way,
    };

    double last_step = NAN;
    for (guint i = 0; i < series->rows->len; i++) {
        const guint row = g_array_index(series->rows, guint, i);
        const double step = sc_log_step(log, row);
        if (step < last_step && step <= 1)
            g_array_set_size(way, 0);
        last_step = step;

        take_row(&walk, row);
        if (!series->attempt && sc_event_parse(sc_log_cell(log, row, SC_ROLE_EVENT)) == SC_EVENT_SOLVED)
            g_array_set_size(way, 0);
    }
}

static gboolean observe_file(Observer *observer, guint index, GError **error) {
    const ScLevelReading *reading = &observer->reading;
    g_auto(ScProposal) proposal = {0};
    if (!sc_propose(observer->proposer, index, &proposal, error))
        return FALSE;

    g_autofree char *player = g_strdup_printf("%u", index);
    g_auto(ScLog) log = sc_log_new(sc_proposer_source(observer->proposer), observer->plays, observer->names, player);
    if (!sc_log_begin(&log, sc_sheets_last(proposal.sheets), &proposal.recipe, proposal.stem, G_MAXUINT, error))
        return FALSE;

    g_autoptr(GHashTable) state_words = find_state_words(&log, reading->set->notes);
    for (guint i = 0; i < log.series->len; i++)
        follow_series(observer, &log, &g_array_index(log.series, ScSeries, i), state_words);

    if (log.rejections->len) {
        const ScRejection *first = &g_array_index(log.rejections, ScRejection, 0);
        sc_note_around(reading->set->notes, first->cause, N_("%s:%u: %s (%u rows)"), log.sheet->path,
                       sc_sheet_line(log.sheet, first->row), SC_INNER, log.rejections->len);
    }
    return TRUE;
}

static void join_starts(const ScLevelReading *reading, ScNetwork *network) {
    const guint n_seen = network->states->len;
    guint n_starts = 0;
    for (ScNode node = 0; node < n_seen; node++)
        n_starts += sc_network_state(network, node)->start != FALSE;

    const char *chosen = reading->options->start;
    if (n_starts < 2 && !chosen)
        return;

    const ScNode start = sc_network_add_state(network, chosen ? chosen : common_start);
    for (ScNode node = 0; node < n_seen; node++)
        if (sc_network_state(network, node)->start) {
            sc_network_add_move(network, (ScListedMove){.from = start, .to = node});
            sc_network_state(network, node)->start = FALSE;
        }
    sc_network_state(network, start)->start = TRUE;
    if (!chosen)
        sc_reading_note(reading, N_("attempts begin in different states, so a state “%s” is put before them"),
                        common_start);
}

static gboolean add_levels(Observer *observer, GError **error) {
    ScLevelReading *reading = &observer->reading;
    for (guint i = 0; i < observer->stand_ins->levels->len; i++) {
        const char *name = sc_level_set_get(observer->stand_ins, i)->name;
        ScNetwork *network = g_hash_table_lookup(observer->networks, name);
        if (!network || network->states->len == 0)
            continue;

        network->partial = TRUE;
        join_starts(reading, network);
        if (!sc_reading_add_network(reading, network, name, 0, error))
            return FALSE;
    }

    sc_reading_note(reading, N_("this is a log, so the network holds only what was observed"));
    sc_levels_note_warnings(reading->set);
    return reading->set->levels->len || sc_reading_fail(reading, 0, error, N_("there is no state in it"));
}

ScLevelSet *sc_levels_observe(const ScPuzzle *puzzle, const char *path, const ScLevelOptions *reading,
                              const ScPlayOptions *playing, GError **error) {
    g_autoptr(ScLevelSet) set = sc_level_set_new();
    g_autoptr(ScLevelSet) stand_ins = sc_level_set_new();
    g_autoptr(GHashTable) lines_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) networks =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)sc_network_unref);
    g_auto(ScHiddenExcerpts) hidden = sc_hide_excerpts(playing->pseudonyms);

    /* A level is named after its log, and that may be named after its player. */
    g_autofree char *whole_path = g_canonicalize_filename(path, NULL);
    g_autofree char *name = playing->pseudonyms ? g_strdup("log") : g_filename_display_name(path);
    g_autofree char *stem = playing->pseudonyms ? g_strdup("log") : sc_path_stem(whole_path);
    g_autoptr(GPtrArray) files = sc_log_list_files((const char *const[]){path, NULL}, set->notes, error);
    if (!files)
        return NULL;

    const ScPlaySource source = {
        .levels = set,
        .level = stem,
        .text = reading->text,
        .options = *playing,
        .puzzle = puzzle,
        .conventions = reading->conventions,
    };
    g_autoptr(ScProposer) proposer = sc_proposer_new(&source, files);
    g_autoptr(ScPlays) plays = sc_plays_new();
    g_autoptr(ScLogNames) names = sc_log_names_new(set, plays);
    sc_log_names_find_levels(names, puzzle, &reading->conventions, stand_ins);

    Observer observer = {
        .reading = {.puzzle = puzzle,
                    .options = reading,
                    .path = name,
                    .text = "",
                    .set = set,
                    .lines_by_name = lines_by_name,
                    .only_name = stem},
        .proposer = proposer,
        .plays = plays,
        .names = names,
        .stand_ins = stand_ins,
        .networks = networks,
    };

    for (guint i = 0; i < files->len; i++)
        if (!observe_file(&observer, i, error))
            return NULL;

    set->log = g_intern_string(path);
    return add_levels(&observer, error) ? g_steal_pointer(&set) : NULL;
}
