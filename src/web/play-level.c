#include "web/play-level.h"

#include "base/error.h"
#include "base/memory.h"
#include "play/assistant.h"
#include "render/key.h"
#include "web/data.h"
#include "web/offers.h"
#include "web/svg.h"
#include "web/world.h"

/* In pixels. */
#define LEGEND_WIDTH 340.0
#define LEGEND_TEXT_SIZE 14.0

enum { STATES_BETWEEN_REPORTS = 2048 };

/* A puzzle that is too large to explore is a form, whose fields are filled independently of each other. */
static gboolean is_form(const ScLevel *level) {
    return level->puzzle->rules.moves_to_goal != NULL;
}

static gboolean refuse_size(ScLevel *level, const ScExploreOptions *explore, const ScJob *job, GError **error) {
    g_autoptr(ScSpace) space = sc_space_explore(level, explore, job, error);
    if (!space)
        return FALSE;

    if (space->truncated || sc_space_n_nodes(space) <= SC_MAX_PLAY_STATES)
        return sc_fail(error, SC_ERROR_LIMIT, N_("%s has over %u states, and a web page takes %d"), level->name,
                       MAX(sc_space_n_nodes(space), SC_MAX_PLAY_STATES), SC_MAX_PLAY_STATES);
    return sc_fail(error, SC_ERROR_LIMIT, N_("%s has %u states, and a web page takes %d"), level->name,
                   sc_space_n_nodes(space), SC_MAX_PLAY_STATES);
}

/* Breadth first, by what the board offers, until there are too many. An answer ends the game, and of a form only the
 * single entries are needed. */
static gboolean find_states(const ScLevel *level, ScStateSet *states, const ScJob *job, GError **error) {
    g_auto(ScOffers) offers = sc_offers_new(level, TRUE);
    const gboolean has_one_round = is_form(level) || level->puzzle->rules.is_answer;
    if (!sc_state_set_reserve(states, 1))
        return sc_memory_fail(0, error);

    sc_state_set_add(states, level->start);
    for (ScNode node = 0; node < (has_one_round ? 1 : states->count) && states->count <= SC_MAX_PLAY_STATES; node++) {
        if (node % STATES_BETWEEN_REPORTS == 0 && !sc_job_continue(job, _("Exploring states"), -1, error))
            return FALSE;

        sc_offers_find(&offers, sc_state_set_get(states, node));
        if (!sc_state_set_reserve(states, offers.offers->len))
            return sc_memory_fail(states->count, error);

        for (guint i = 0; i < offers.offers->len; i++)
            sc_state_set_add(states, g_array_index(offers.offers, ScOffer, i).to.words);
    }

    return TRUE;
}

/* FNV-1a, as in experiment-game.js. The caller frees it. */
static char *fingerprint(const char *text) {
    guint64 hash = G_GUINT64_CONSTANT(0xcbf29ce484222325);
    for (const char *byte = text; *byte; byte++)
        hash = (hash ^ (guchar)*byte) * G_GUINT64_CONSTANT(0x100000001b3);

    return g_strdup_printf("%" G_GINT64_MODIFIER "x", hash);
}

static int compare_texts(gconstpointer a, gconstpointer b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void put_solution(GString *out, const ScLevel *level, gboolean has_hints) {
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    g_autoptr(GPtrArray) texts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    level->puzzle->rules.solve(level, moves);
    for (guint i = 0; i < moves->len; i++)
        g_ptr_array_add(texts, sc_level_move_text(level, g_array_index(moves, ScMove, i)));

    sc_web_open(out, "solution", '[');
    for (guint i = 0; has_hints && i < texts->len; i++)
        sc_web_put_text(out, NULL, texts->pdata[i]);
    sc_web_close(out, ']');

    g_ptr_array_sort(texts, compare_texts);
    g_autofree char *lines = g_strjoinv("\n", (GStrv)texts->pdata);
    g_autofree char *goal = fingerprint(lines);
    sc_web_put_text(out, "goal", goal);
}

static gboolean put_hints(GString *out, const ScGame *game, const ScStateSet *states, const ScExploreOptions *explore,
                          const ScJob *job, GError **error) {
    g_autoptr(ScSpace) space = sc_space_explore(game->level, explore, job, error);
    if (!space)
        return FALSE;

    sc_web_open(out, "hints", '[');
    for (ScNode node = 0; node < states->count; node++) {
        ScGame there = *game;
        memcpy(there.state.words, sc_state_set_get(states, node), sc_level_state_size(game->level));

        ScState next;
        const gboolean has_hint = sc_assistant_next_state(&there, space, &next);
        sc_web_put_int(out, NULL, has_hint ? (gint32)*sc_state_set_slot(states, next.words) : -1);
    }
    sc_web_close(out, ']');
    return TRUE;
}

static void draw_legend(const ScCanvas *canvas, gconstpointer board) {
    g_autoptr(GArray) keys = sc_board_keys(board, canvas);
    sc_key_list_draw(NULL, keys, canvas, 0, 0, LEGEND_WIDTH);
}

/* The board of an item that is answered at once is of no use without it. */
static void put_legend(GString *out, const ScLevel *level) {
    g_auto(ScBoard) board = level->puzzle->board.describe(level, level->start);
    sc_board_explain_only_tokens(&board);

    const ScCanvas canvas = {.theme = &sc_theme_light, .text_size = LEGEND_TEXT_SIZE};
    g_autoptr(GArray) keys = sc_board_keys(&board, &canvas);
    const ScSize size = {LEGEND_WIDTH, sc_key_list_height(keys, &canvas, LEGEND_WIDTH)};
    sc_web_put_picture(out, "legend", size, LEGEND_TEXT_SIZE, draw_legend, &board);
}

/* A form's page knows only one solution. */
static gboolean check_form(const ScLevel *level, GError **error) {
    const char *warning = is_form(level) && level->puzzle->facts.warning ? level->puzzle->facts.warning(level) : NULL;
    return !warning || sc_fail(error, SC_ERROR_INPUT, N_("%s cannot be published: %s"), level->name, _(warning));
}

char *sc_web_pack_level(ScLevel *level, gboolean has_hints, const ScExploreOptions *explore, const ScJob *job,
                        GError **error) {
    g_return_val_if_fail(level != NULL && explore != NULL, NULL);

    g_autoptr(ScGame) game = sc_game_new(level, (ScMoment){0}, error);
    g_auto(ScStateSet) states = {.words = level->state_words};
    if (!game || !check_form(level, error) || !find_states(game->by_gestures, &states, job, error))
        return NULL;
    if (states.count > SC_MAX_PLAY_STATES) {
        refuse_size(game->by_gestures, explore, job, error);
        return NULL;
    }

    const gboolean is_answered = level->puzzle->rules.is_answer != NULL;
    const ScWorld world = {.level = game->by_gestures, .states = &states, .counted = level};
    g_autoptr(GString) out = g_string_new("{");
    if (!sc_web_put_world(out, "world", &world, job, error))
        return NULL;

    sc_web_put_flag(out, "isAnswered", is_answered);
    if (is_answered)
        put_legend(out, level);
    else if (is_form(level))
        put_solution(out, level, has_hints);
    else if (has_hints && !put_hints(out, game, &states, explore, job, error))
        return NULL;

    sc_web_close(out, '}');
    return sc_web_pack(out);
}
