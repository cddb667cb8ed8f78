#include "web/world.h"

#include "base/error.h"
#include "web/boards.h"
#include "web/data.h"
#include "web/offers.h"

enum { STATES_BETWEEN_REPORTS = 2048 };

typedef enum { OUTCOME_OPEN, OUTCOME_SOLVED, OUTCOME_WRONG } Outcome;

/* What is the same of a move in all the states that offer it. */
typedef struct {
    ScMove move;
    gint32 slot, is_drag, is_vertical, low, high, typed;
    gint32 count; /* Of the moves that it counts as. */
    const char *key;
} Kind;

typedef struct {
    const ScWorld *world;
    GHashTable *numbers;                          /* From the bytes of a Kind to its number, plus one. */
    GString *kinds;                               /* The JSON of each, so far. */
    GArray *degrees, *jumps, *kind_of, *outcomes; /* gint32 */
} Writer;

static GArray *new_numbers(guint count) {
    return g_array_set_size(g_array_new(FALSE, TRUE, sizeof(gint32)), count);
}

static void clear_writer(Writer *writer) {
    g_hash_table_unref(writer->numbers);
    g_string_free(writer->kinds, TRUE);
    g_array_unref(writer->degrees);
    g_array_unref(writer->jumps);
    g_array_unref(writer->kind_of);
    g_array_unref(writer->outcomes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Writer, clear_writer)

static void put_kind(GString *out, const ScWorld *world, const ScWord *state, const Kind *kind) {
    g_autofree char *text = sc_level_move_text(world->level, kind->move);
    g_autofree char *words = sc_level_move_words(world->level, state, kind->move);

    sc_web_open(out, NULL, '{');
    sc_web_put_text(out, "text", text);
    sc_web_put_text(out, "words", words);
    sc_web_put_int(out, "count", kind->count);
    sc_web_put_int(out, "slot", kind->slot);
    if (kind->is_drag) {
        sc_web_put_text(out, "axis", kind->is_vertical ? "y" : "x");
        sc_web_put_int(out, "low", kind->low);
        sc_web_put_int(out, "high", kind->high);
    }
    if (kind->typed)
        sc_web_put_text(out, "typed", (const char[]){(char)kind->typed, '\0'});
    if (kind->key)
        sc_web_put_text(out, "key", kind->key);
    sc_web_close(out, '}');
}

static gint32 number_kind(Writer *writer, const ScWord *state, const ScOffer *offer) {
    const ScWorld *world = writer->world;
    const Kind kind = {
        .move = offer->move,
        .slot = offer->slot,
        .is_drag = offer->is_drag,
        .is_vertical = offer->is_vertical,
        .low = offer->low,
        .high = offer->high,
        .typed = (guchar)offer->typed,
        .count = world->counted ? (gint32)sc_count_moves(world->counted, state, offer->to.words) : 1,
        .key = offer->key,
    };

    g_autoptr(GBytes) bytes = g_bytes_new(&kind, sizeof kind);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(writer->numbers, bytes));
    if (number == 0) {
        number = g_hash_table_size(writer->numbers) + 1;
        g_hash_table_insert(writer->numbers, g_steal_pointer(&bytes), GUINT_TO_POINTER(number));
        put_kind(writer->kinds, world, state, &kind);
    }
    return (gint32)number - 1;
}

/* Each target is written as its difference from the one before, which is small and so packs well. */
static void add_offers(Writer *writer, ScNode node, const GArray *offers) {
    const ScWorld *world = writer->world;
    ScNode last = node;

    for (guint i = 0; i < offers->len; i++) {
        const ScOffer *offer = &g_array_index(offers, ScOffer, i);
        const ScNode to = *sc_state_set_slot(world->states, offer->to.words);
        if (to == SC_NO_NODE)
            continue;

        const gint32 jump = (gint32)to - (gint32)last;
        const gint32 kind = number_kind(writer, sc_state_set_get(world->states, node), offer);
        g_array_append_val(writer->jumps, jump);
        g_array_append_val(writer->kind_of, kind);
        g_array_index(writer->degrees, gint32, node)++;
        last = to;

        if (sc_offer_is_answer(world->level, offer) &&
            !world->level->puzzle->rules.is_final(world->level, offer->to.words))
            g_array_index(writer->outcomes, gint32, to) = OUTCOME_WRONG;
    }
}

static void put_array(GString *out, const char *name, const GArray *numbers) {
    sc_web_put_ints(out, name, (const gint32 *)numbers->data, numbers->len);
}

static void put_controls(GString *out, const ScOffers *offers) {
    const ScLevel *level = offers->level;

    sc_web_open(out, "keys", '[');
    for (guint i = 0; i < offers->keys->len; i++)
        sc_web_put_text(out, NULL, offers->keys->pdata[i]);
    sc_web_close(out, ']');

    sc_web_put_text(out, "keypad", level->puzzle->board.keys ? level->puzzle->board.keys : "");
    sc_web_put_flag(out, "walks", level->puzzle->board.tap && !level->as_played);
}

gboolean sc_web_put_world(GString *out, const char *name, const ScWorld *world, const ScJob *job, GError **error) {
    g_return_val_if_fail(out != NULL && world != NULL && world->states->count > 0, FALSE);

    const ScLevel *level = world->level;
    const guint32 n_states = world->states->count;
    g_auto(ScOffers) offers = sc_offers_new(level, world->counted != NULL);
    g_auto(Writer) writer = {
        .world = world,
        .numbers = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        .kinds = g_string_new(NULL),
        .degrees = new_numbers(n_states),
        .jumps = new_numbers(0),
        .kind_of = new_numbers(0),
        .outcomes = new_numbers(n_states),
    };

    for (ScNode node = 0; node < n_states; node++) {
        if (node % STATES_BETWEEN_REPORTS == 0 &&
            !sc_job_continue(job, _("Writing the boards"), (double)node / n_states, error))
            return FALSE;

        const ScWord *state = sc_state_set_get(world->states, node);
        if (level->puzzle->rules.is_final(level, state))
            g_array_index(writer.outcomes, gint32, node) = OUTCOME_SOLVED;
        if (g_array_index(writer.outcomes, gint32, node) == OUTCOME_WRONG)
            continue;

        sc_offers_find(&offers, state);
        add_offers(&writer, node, offers.offers);
    }

    sc_web_open(out, name, '{');
    sc_web_put_boards(out, "boards", level, world->states, world->counted != NULL);
    put_controls(out, &offers);
    put_array(out, "outcomes", writer.outcomes);
    put_array(out, "degrees", writer.degrees);
    put_array(out, "jumps", writer.jumps);
    put_array(out, "moveOf", writer.kind_of);

    sc_web_open(out, "moves", '[');
    g_string_append(out, writer.kinds->str);
    sc_web_close(out, ']');
    sc_web_close(out, '}');
    return TRUE;
}
