#include "puzzles/mastermind/mastermind.h"

#include "puzzles/mastermind/difficulty.h"

static const ScSetting settings[] = {
    {.name = "feedback",
     .default_value = "thesis",
     .description = N_("Whether one pin of the code can earn several orange pegs"),
     .form = "thesis|classic"},
    {NULL},
};

/* Each code is entered under the clues that it meets, and then passed on to every subset of them. */
static void index_codes(MmLevel *level) {
    const MmClues all = mm_all_clues(&level->item);

    level->n_codes = g_new0(guint, all + 1);
    for (MmCode code = mm_count_codes(&level->item); code-- > 0;) {
        const MmClues met = mm_clues_met(&level->item, code);
        level->n_codes[met]++;
        if (met == all)
            level->answer = code;
    }

    level->implied = g_new0(MmClues, all + 1);
    for (MmClues clues = 0; clues <= all; clues++)
        level->implied[clues] = level->n_codes[clues] > 0 ? clues : all;

    /* One clue at a time, each set takes in the set that has that clue as well. */
    for (MmClues added = 1; added <= all; added <<= 1) {
        for (MmClues clues = 0; clues <= all; clues++) {
            if (clues & added)
                continue;

            level->n_codes[clues] += level->n_codes[clues | added];
            level->implied[clues] &= level->implied[clues | added];
        }
    }
}

ScLevel *mm_level_new(const MmItem *item, const ScConventions *conventions) {
    ScLevel *level = sc_level_alloc(&sc_mastermind, sizeof(MmLevel), conventions);
    MmLevel *own = (MmLevel *)level;
    own->item = *item;
    own->item.classic = sc_settings_choice(conventions->settings, &settings[0]) != 0;
    index_codes(own);

    level->state_words = 1;
    level->max_successors = item->n_clues;
    level->start[0] = own->implied[0];
    return level;
}

static void clear_level(ScLevel *level) {
    g_free(mm_level(level)->n_codes);
    g_free(mm_level(level)->implied);
}

static gboolean is_final(const ScLevel *level, const ScWord *state) {
    const MmLevel *own = mm_level(level);
    if (mm_answered(state))
        return mm_clues_met(&own->item, mm_answered(state) - MM_ANSWER) == mm_all_clues(&own->item);
    return mm_applied(state) == mm_all_clues(&own->item) && mm_count_answers(own) == 1;
}

static gboolean is_answer(const ScLevel *level, ScMove move) {
    return move >= MM_ANSWER;
}

static void list_answers(const ScLevel *level, GArray *moves) {
    for (ScMove move = MM_ANSWER; move < MM_ANSWER + mm_count_codes(&mm_level(level)->item); move++)
        g_array_append_val(moves, move);
}

static void apply(const ScLevel *level, ScMove move, ScWord *state) {
    if (is_answer(level, move))
        *state |= (ScWord)move << 32;
    else
        *state = mm_level(level)->implied[mm_applied(state) | (1U << move)];
}

static guint successors(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states) {
    if (mm_answered(state))
        return 0;

    guint count = 0;
    for (guint clue = 0; clue < mm_level(level)->item.n_clues; clue++) {
        if (mm_has_clue(mm_applied(state), clue))
            continue;

        next_states[count] = *state;
        apply(level, clue, &next_states[count]);
        moves[count++] = clue;
    }

    return count;
}

gboolean mm_append_move(const ScWord *state, ScMove move, GArray *moves, GError **error) {
    if (mm_answered(state))
        return sc_fail(error, SC_ERROR_USAGE, N_("the item was already answered in this attempt"));

    if (move >= MM_ANSWER || !mm_has_clue(mm_applied(state), move))
        g_array_append_val(moves, move);
    return TRUE;
}

static gboolean find_move(const ScLevel *level, const ScWord *from, const ScWord *to, GArray *moves, GError **error) {
    if (mm_answered(to) && mm_applied(to) == mm_applied(from))
        return mm_append_move(from, mm_answered(to), moves, error);
    return sc_level_find_successor(level, from, to, moves, error);
}

static void press(const ScLevel *level, const ScWord *state, guint piece, char key, GArray *moves) {
    mm_append_move(state, piece, moves, NULL);
}

static const char *why_unsolvable(const ScLevel *level) {
    const guint answers = mm_count_answers(mm_level(level));
    if (answers == 0)
        return N_("it has no answer");
    if (answers > 1)
        return N_("it has several answers");

    return NULL;
}

/* The first is the smallest item there is; the others were picked from random ones with a single answer. */
static const char built_in_levels[] = "level,board\n"
                                      "item-1,2:ab=oo\n"
                                      "item-2,3:cb=or ac=or\n"
                                      "item-3,4:ad=gr cc=gr dc=gr\n"
                                      "item-4,5:bb=rr ba=gr ed=gr\n"
                                      "item-5,4:cda=oor dca=gor bbb=grr ada=grr\n"
                                      "item-6,6:bcbd=gorr cdeb=gorr addc=grrr bccc=orrr afac=orrr\n";

const ScPuzzle sc_mastermind = {
    .name = "mastermind",
    .title = N_("Deductive Mastermind"),
    .built_in_levels = built_in_levels,
    .instructions =
        N_("Find the hidden code. Beside each guess, a green disc stands for a right shape in the right place, an "
           "orange ring for a right shape in a wrong place, and a red cross for a wrong shape. Choose a code to "
           "answer."),
    .settings = settings,
    .rules =
        {
            .clear_level = clear_level,
            .is_final = is_final,
            .successors = successors,
            .apply = apply,
            .is_answer = is_answer,
            .list_answers = list_answers,
        },
    .notation =
        {
            .parse_level = mm_parse_level,
            .format_level = mm_format_level,
            .format_state = mm_format_state,
            .parse_state = mm_parse_state,
            .label_state = mm_label_state,
            .format_move = mm_format_move,
            .parse_move = mm_parse_move,
            .find_move = find_move,
        },
    .board =
        {
            .describe = mm_describe,
            .press = press,
            .locate_move = mm_locate_move,
        },
    .facts =
        {
            .warning = why_unsolvable,
            .why_unsolvable = why_unsolvable,
            .traits = mm_traits,
            .put_traits = mm_put_traits,
        },
    .state_facts =
        {
            .count = mm_count_facts,
            .read = mm_read_facts,
            .say = mm_say_fact,
            .stress = mm_stress_fact,
        },
    .formats =
        {
            .level_keys = "question clues",
            .move_keys = "clue clues order answer response",
            .read_levels = mm_read_levels,
        },
};
