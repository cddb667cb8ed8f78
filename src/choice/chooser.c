#include "choice/chooser.h"

#include <math.h>

#include "base/error.h"

/* Of a user’s term. Larger ones would overflow the sums of a fit. */
#define LARGEST_VALUE 1e15

/* A move, with all that holds for it whatever came before. */
typedef struct {
    ScMove move;
    ScNode to;
    ScShift shift;
    guint n_opened;     /* Moves of other pieces. */
    guint first_opened; /* Where the chooser's `opened` has their shifts. */
    double log_opened, log_piece_moves;
    gboolean closes, opens_closer;
    double own[SC_MAX_OWN_TERMS];
    guint32 made_in; /* The last attempt that made it. */
} Move;

/* The moves of one state. `is_rated` tells whether more than their shifts is filled in. */
typedef struct {
    guint count;
    gboolean is_rated;
    Move moves[];
} Moves;

typedef struct {
    guint moved_at; /* The number of the last move that shifted it, from 1; or 0. */
    guint came_from;
    guint64 places[SC_MAX_PLACES / 64]; /* Those that it has left. */
} Piece;

/* Since which move another piece has made a shift possible; 0 if none did. */
typedef struct {
    ScShift shift;
    guint since;
} Opening;

struct ScChooser {
    const ScSpace *space;
    const ScTerms *terms;
    GArray *values[SC_MAX_USER_TERMS]; /* ScPlacedValue */
    ScSuccessors successors;
    Moves **moves;       /* For each node, once it is needed. */
    guint32 *visited_in; /* For each node, the last attempt that came there. */
    GPtrArray *made;     /* Owns the Moves. */
    GArray *opened;      /* ScShift */

    guint32 attempt;
    guint step;
    guint run; /* The moves in a row that have led closer. */
    ScNode node, previous;
    Piece pieces[SC_MAX_PLACES];
    guint n_pieces; /* Those from here on are untouched. */
    ScOption *options;
    Opening *openings, *earlier_openings;
    guint n_openings;
};

static gboolean has_pieces(const ScChooser *chooser) {
    return chooser->space->level->puzzle->move_facts.shift != NULL;
}

static Moves *moves_of(ScChooser *chooser, ScNode node) {
    if (chooser->moves[node])
        return chooser->moves[node];

    const ScSpace *space = chooser->space;
    const ScWord *state = sc_space_state(space, node);
    sc_successors_of(&chooser->successors, state);
    if (sc_space_is_folded(space, node))
        chooser->successors.count = 0;

    Moves *moves = g_malloc0(sizeof(Moves) + chooser->successors.count * sizeof(Move));
    moves->count = chooser->successors.count;
    for (guint i = 0; i < moves->count; i++) {
        moves->moves[i].move = chooser->successors.moves[i];
        moves->moves[i].to = space->graph->arcs.to[space->graph->arcs.first[node] + i];
        if (has_pieces(chooser))
            moves->moves[i].shift = space->level->puzzle->move_facts.shift(space->level, state, moves->moves[i].move);
    }

    g_ptr_array_add(chooser->made, moves);
    chooser->moves[node] = moves;
    return moves;
}

static gboolean is_same_shift(ScShift a, ScShift b) {
    return a.piece == b.piece && a.to == b.to;
}

static gboolean has_shift(const Moves *moves, ScShift shift) {
    for (guint i = 0; i < moves->count; i++)
        if (is_same_shift(moves->moves[i].shift, shift))
            return TRUE;

    return FALSE;
}

/* Whether `moves` has a move of another piece than this one that `others` lacks. */
static gboolean has_more(const Moves *moves, guint piece, const Moves *others) {
    for (guint i = 0; i < moves->count; i++)
        if (moves->moves[i].shift.piece != piece && !has_shift(others, moves->moves[i].shift))
            return TRUE;

    return FALSE;
}

static guint count_moves_of_piece(const Moves *moves, guint piece) {
    guint count = 0;
    for (guint i = 0; i < moves->count; i++)
        count += moves->moves[i].shift.piece == piece;

    return count;
}

static void rate(ScChooser *chooser, Moves *moves) {
    const ScLevel *level = chooser->space->level;
    const ScWord *state = sc_space_state(chooser->space, chooser->node);
    moves->is_rated = TRUE;

    for (Move *move = moves->moves; has_pieces(chooser) && move < moves->moves + moves->count; move++) {
        move->log_piece_moves = log(count_moves_of_piece(moves, move->shift.piece));
        move->first_opened = chooser->opened->len;
        if (chooser->space->final[move->to])
            continue;

        const Moves *next = moves_of(chooser, move->to);
        for (const Move *then = next->moves; then < next->moves + next->count; then++) {
            if (then->shift.piece == move->shift.piece_after || has_shift(moves, then->shift))
                continue;

            move->n_opened++;
            g_array_append_val(chooser->opened, then->shift);
            move->opens_closer |= sc_space_trend(chooser->space, move->to, then->to) == SC_TREND_CLOSER;
        }
        move->log_opened = log1p(move->n_opened);
        move->closes = has_more(moves, move->shift.piece, next);
    }

    if (!level->puzzle->move_facts.rate || moves->count == 0)
        return;

    g_autofree double *rows = g_new0(double, (gsize)moves->count *SC_MAX_OWN_TERMS);
    sc_successors_of(&chooser->successors, state);
    level->puzzle->move_facts.rate(level, state, chooser->successors.moves, moves->count,
                                   (double(*)[SC_MAX_OWN_TERMS])rows);
    for (gsize i = 0; i < moves->count; i++)
        memcpy(moves->moves[i].own, rows + i * SC_MAX_OWN_TERMS, sizeof moves->moves[i].own);
}

static void find_way_terms(const ScChooser *chooser, const Move *move, double log_run, double *general) {
    const ScTrend trend = sc_space_trend(chooser->space, chooser->node, move->to);
    const ScDistance distance = chooser->space->to_goal[chooser->node];
    const double nearness = sc_distance_is_finite(distance) ? 1.0 / MAX(distance, 1) : 0;

    general[SC_TERM_CLOSER] = trend == SC_TREND_CLOSER;
    general[SC_TERM_AWAY] = trend == SC_TREND_AWAY;
    general[SC_TERM_CLOSER_BY_DISTANCE] = general[SC_TERM_CLOSER] * nearness;
    general[SC_TERM_AWAY_BY_DISTANCE] = general[SC_TERM_AWAY] * nearness;
    general[SC_TERM_CLOSER_BY_RUN] = general[SC_TERM_CLOSER] * log_run;
    general[SC_TERM_WINS] = chooser->space->final[move->to] != 0;
    general[SC_TERM_FATAL] = sc_space_is_fatal(chooser->space, chooser->node, move->to);
    general[SC_TERM_UNDOES] = move->to == chooser->previous;
    general[SC_TERM_RETURNS] = chooser->visited_in[move->to] == chooser->attempt;
    general[SC_TERM_REPEATS] = move->made_in == chooser->attempt;
}

static gboolean is_new_place(const ScChooser *chooser, ScShift shift) {
    return !(chooser->pieces[shift.piece].places[shift.to / 64] >> (shift.to % 64) & 1);
}

static gboolean opens_new_place(const ScChooser *chooser, const Move *move) {
    for (guint i = 0; i < move->n_opened; i++)
        if (is_new_place(chooser, g_array_index(chooser->opened, ScShift, move->first_opened + i)))
            return TRUE;

    return FALSE;
}

static void find_piece_terms(const ScChooser *chooser, const Moves *moves, guint index, double *general) {
    const Move *move = &moves->moves[index];
    const Piece *piece = &chooser->pieces[move->shift.piece];
    const guint next = chooser->step + 1;
    const guint since = chooser->openings[index].since;
    const gboolean has_moved = piece->moved_at > 0;

    general[SC_TERM_SAME_PIECE] = has_moved && piece->moved_at == chooser->step;
    general[SC_TERM_MADE_POSSIBLE] = since > 0 && since == chooser->step;
    general[SC_TERM_OPENS] = move->n_opened > 0;
    general[SC_TERM_LOG_OPENED] = move->log_opened;
    general[SC_TERM_OPENS_CLOSER] = general[SC_TERM_CLOSER] * move->opens_closer;
    general[SC_TERM_FOLLOWS_CLOSER] = general[SC_TERM_CLOSER] * general[SC_TERM_MADE_POSSIBLE];
    general[SC_TERM_CLOSES] = move->closes;
    general[SC_TERM_LOG_PIECE_MOVES] = move->log_piece_moves;
    general[SC_TERM_UNMOVED_PIECE] = !has_moved;
    general[SC_TERM_PUTS_BACK] = has_moved && piece->came_from == move->shift.to;
    general[SC_TERM_PUTS_BACK_SOON] = general[SC_TERM_PUTS_BACK] / (next - piece->moved_at);
    general[SC_TERM_NEW_PLACE] = is_new_place(chooser, move->shift);
    general[SC_TERM_OPENS_NEW_PLACE] = opens_new_place(chooser, move);

    if (since > 0 && since < chooser->step)
        general[SC_TERM_LATELY_POSSIBLE] = 1.0 / (next - since);
    if (has_moved && piece->moved_at < chooser->step)
        general[SC_TERM_RECENT_PIECE] = 1.0 / (next - piece->moved_at);
}

static double users_value(const ScChooser *chooser, guint index, ScNode to) {
    const ScNode from = sc_values_are_of_moves(chooser->terms->values) ? chooser->node : to;
    const ScPlacedValue *found = sc_placed_value_find(chooser->values[index], from, to);

    return found ? found->value : NAN;
}

/* A table made from routes lacks just the moves that nobody chose, so any fixed number for those would give the choices
 * away. The mean of the other open moves favours none. */
static void fill_gaps(ScOption *options, guint count, guint term) {
    double mean = 0;
    guint n_known = 0;
    for (guint i = 0; i < count; i++)
        if (!isnan(options[i].terms[term]))
            mean += (options[i].terms[term] - mean) / ++n_known;

    for (guint i = 0; i < count; i++) {
        if (isnan(options[i].terms[term])) {
            options[i].terms[term] = mean;
            options[i].lacks_value = TRUE;
        }
    }
}

const ScOption *sc_chooser_look(ScChooser *chooser, guint *count) {
    g_return_val_if_fail(chooser != NULL && count != NULL, NULL);

    Moves *moves = moves_of(chooser, chooser->node);
    if (!moves->is_rated)
        rate(chooser, moves);

    const double log_run = log1p(chooser->run);
    for (guint i = 0; i < moves->count; i++) {
        const Move *move = &moves->moves[i];
        double general[SC_N_GENERAL_TERMS] = {0};
        find_way_terms(chooser, move, log_run, general);
        if (has_pieces(chooser))
            find_piece_terms(chooser, moves, i, general);

        ScOption *option = &chooser->options[i];
        option->move = move->move;
        option->to = move->to;
        option->lacks_value = FALSE;
        for (guint term = 0; term < chooser->terms->count; term++) {
            const ScChosenTerm *chosen = &chooser->terms->items[term];
            if (chosen->source == SC_SOURCE_USER)
                option->terms[term] = users_value(chooser, chosen->index, move->to);
            else
                option->terms[term] =
                    chosen->source == SC_SOURCE_GENERAL ? general[chosen->index] : move->own[chosen->index];
        }
    }

    for (guint term = 0; term < chooser->terms->count; term++)
        if (chooser->terms->items[term].source == SC_SOURCE_USER)
            fill_gaps(chooser->options, moves->count, term);

    *count = moves->count;
    return chooser->options;
}

/* A shift that was possible before keeps its age. The moves of the piece that has just moved have none. */
static void arrive(ScChooser *chooser, ScNode node) {
    chooser->node = node;
    chooser->visited_in[node] = chooser->attempt;

    const Moves *moves = moves_of(chooser, node);
    memcpy(chooser->earlier_openings, chooser->openings, chooser->n_openings * sizeof(Opening));

    for (guint i = 0; has_pieces(chooser) && i < moves->count; i++) {
        Opening opening = {.shift = moves->moves[i].shift, .since = chooser->step};
        for (guint earlier = 0; earlier < chooser->n_openings; earlier++)
            if (is_same_shift(chooser->earlier_openings[earlier].shift, opening.shift))
                opening.since = chooser->earlier_openings[earlier].since;

        if (chooser->pieces[opening.shift.piece].moved_at == chooser->step)
            opening.since = 0;
        chooser->openings[i] = opening;
    }

    chooser->n_openings = has_pieces(chooser) ? moves->count : 0;
}

void sc_chooser_take(ScChooser *chooser, guint option) {
    g_return_if_fail(chooser != NULL && option < chooser->moves[chooser->node]->count);

    Move *move = &chooser->moves[chooser->node]->moves[option];
    move->made_in = chooser->attempt;
    chooser->step++;
    chooser->run = sc_space_trend(chooser->space, chooser->node, move->to) == SC_TREND_CLOSER ? chooser->run + 1 : 0;

    Piece piece = chooser->pieces[move->shift.piece];
    piece.moved_at = chooser->step;
    piece.came_from = move->shift.from;
    piece.places[move->shift.from / 64] |= (guint64)1 << (move->shift.from % 64);
    chooser->pieces[move->shift.piece] = (Piece){0};
    chooser->pieces[move->shift.piece_after] = piece;
    chooser->n_pieces = MAX(chooser->n_pieces, move->shift.piece_after + 1U);

    chooser->previous = chooser->node;
    arrive(chooser, move->to);
}

void sc_chooser_jump(ScChooser *chooser, ScNode node) {
    g_return_if_fail(chooser != NULL && node != SC_NO_NODE);

    chooser->step++;
    chooser->run = 0;
    chooser->previous = chooser->node;
    arrive(chooser, node);
}

void sc_chooser_restart(ScChooser *chooser) {
    g_return_if_fail(chooser != NULL);

    chooser->attempt++;
    chooser->step = 0;
    chooser->run = 0;
    chooser->previous = SC_NO_NODE;
    chooser->n_openings = 0;
    memset(chooser->pieces, 0, chooser->n_pieces * sizeof(Piece));
    arrive(chooser, SC_START_NODE);
}

static gboolean check_sizes(const GArray *values, const char *name, GError **error) {
    for (guint i = 0; i < values->len; i++)
        if (!(fabs(g_array_index(values, ScPlacedValue, i).value) < LARGEST_VALUE))
            return sc_fail(error, SC_ERROR_INPUT, N_("column “%s” has numbers past %g; scale it down"), name,
                           LARGEST_VALUE);

    return TRUE;
}

ScChooser *sc_chooser_new(const ScSpace *space, const ScTerms *terms, GError **error) {
    g_return_val_if_fail(space != NULL && sc_space_is_whole(space) && terms != NULL, NULL);

    const guint most = space->level->max_successors + 1;
    g_autoptr(ScChooser) chooser = g_new(ScChooser, 1);
    *chooser = (ScChooser){
        .space = space,
        .terms = terms,
        .successors = sc_successors_new(space->level),
        .moves = g_new0(Moves *, sc_space_n_nodes(space)),
        .visited_in = g_new0(guint32, sc_space_n_nodes(space)),
        .made = g_ptr_array_new_with_free_func(g_free),
        .opened = g_array_new(FALSE, FALSE, sizeof(ScShift)),
        .options = g_new(ScOption, most),
        .openings = g_new0(Opening, most),
        .earlier_openings = g_new0(Opening, most),
    };

    for (const ScChosenTerm *chosen = terms->items; chosen < terms->items + terms->count; chosen++) {
        if (chosen->source != SC_SOURCE_USER)
            continue;

        if (!sc_values_cover(terms->values, space->level)) {
            sc_fail(error, SC_ERROR_INPUT, N_("your table of values has no row for the level %s"), space->level->name);
            return NULL;
        }

        chooser->values[chosen->index] = sc_values_place(terms->values, space, chosen->column, error);
        if (!chooser->values[chosen->index] || !check_sizes(chooser->values[chosen->index], chosen->column, error))
            return NULL;
    }

    sc_chooser_restart(chooser);
    return g_steal_pointer(&chooser);
}

void sc_chooser_free(ScChooser *chooser) {
    for (guint i = 0; i < SC_MAX_USER_TERMS; i++)
        g_clear_pointer(&chooser->values[i], g_array_unref);

    sc_successors_clear(&chooser->successors);
    g_ptr_array_unref(chooser->made);
    g_array_unref(chooser->opened);
    g_free(chooser->moves);
    g_free(chooser->visited_in);
    g_free(chooser->options);
    g_free(chooser->openings);
    g_free(chooser->earlier_openings);
    g_free(chooser);
}
