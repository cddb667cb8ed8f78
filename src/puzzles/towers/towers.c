#include "puzzles/towers/towers.h"

#include "puzzles/towers/pegs.h"

TwStacks tw_stacks(const TwTowers *towers, const ScWord *state) {
    TwStacks stacks = {0};
    for (guint disc = 0; disc < towers->n_discs; disc++) {
        stacks.discs[tw_peg_of(state, disc)][tw_height_of(state, disc)] = disc;
        stacks.heights[tw_peg_of(state, disc)]++;
    }
    return stacks;
}

static guint top_of(const TwStacks *stacks, guint peg) {
    return stacks->discs[peg][stacks->heights[peg] - 1];
}

const char *tw_obstacle(const TwTowers *towers, const TwStacks *stacks, guint from, guint to) {
    if (from == to)
        return N_("it ends where it begins");
    if (stacks->heights[from] == 0)
        return N_("its first peg is empty");
    if (stacks->heights[to] == towers->capacities[to])
        return N_("its second peg is full");
    if (towers->hanoi && stacks->heights[to] > 0 && top_of(stacks, to) < top_of(stacks, from))
        return N_("it puts a disc on a smaller one");

    return NULL;
}

static void make_move(const TwStacks *stacks, ScMove move, ScWord *state) {
    const guint to = tw_move_to(move);
    tw_put_disc(state, top_of(stacks, tw_move_from(move)), to, stacks->heights[to]);
}

static void apply(const ScLevel *level, ScMove move, ScWord *state) {
    const TwStacks stacks = tw_stacks(tw_towers(level), state);
    make_move(&stacks, move, state);
}

static guint successors(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states) {
    const TwTowers *towers = tw_towers(level);
    const TwStacks stacks = tw_stacks(towers, state);
    guint count = 0;

    for (guint from = 0; from < towers->n_pegs; from++) {
        for (guint to = 0; to < towers->n_pegs; to++) {
            if (tw_obstacle(towers, &stacks, from, to))
                continue;

            ScWord *next = next_states + (gsize)count * level->state_words;
            memcpy(next, state, sc_level_state_size(level));
            moves[count] = tw_move(from, to);
            make_move(&stacks, moves[count], next);
            count++;
        }
    }

    return count;
}

static guint count_misplaced(const ScLevel *level, const ScWord *state) {
    const TwTowers *towers = tw_towers(level);
    const guint8 *places = (const guint8 *)state;
    const guint8 *goals = (const guint8 *)towers->goal;

    guint count = 0;
    for (guint disc = 0; disc < towers->n_discs; disc++)
        if (places[disc] != goals[disc])
            count++;

    return count;
}

static gboolean is_final(const ScLevel *level, const ScWord *state) {
    return count_misplaced(level, state) == 0;
}

static gboolean is_counterintuitive(const ScLevel *level, const ScWord *from, const ScWord *to) {
    return count_misplaced(level, to) > count_misplaced(level, from);
}

const ScPuzzle sc_towers = {
    .name = "towers",
    .title = N_("Towers of Hanoi and London"),
    .built_in_levels = "level,board\n"
                       "london-1,london:rg|b|>|gb|r\n"
                       "london-2,london:rg|b|>gr|b|\n"
                       "hanoi-3,hanoi:3\n"
                       "hanoi-4,hanoi:4\n"
                       "hanoi-5,hanoi:5\n"
                       "hanoi-7,hanoi:7\n",
    .instructions =
        N_("Drag the top piece of a peg to another peg, until the pieces stand as in the goal. A peg holds only as "
           "many as its length allows, and a disc may not lie on a smaller one."),
    .rules =
        {
            .is_final = is_final,
            .successors = successors,
            .apply = apply,
        },
    .notation =
        {
            .parse_level = tw_parse_level,
            .format_level = tw_format_level,
            .format_state = tw_format_state,
            .parse_state = tw_parse_state,
            .label_state = tw_format_state,
            .format_move = tw_format_move,
            .parse_move = tw_parse_move,
            .find_move = sc_level_find_successor,
        },
    .board =
        {
            .describe = tw_describe,
            .reach = tw_reach,
            .drag = tw_drag,
        },
    .facts =
        {
            .estimate = count_misplaced,
            .is_counterintuitive = is_counterintuitive,
        },
    .state_facts =
        {
            .count = tw_count_facts,
            .read = tw_read_facts,
            .say = tw_say_fact,
            .stress = tw_stress_disc,
            .say_move = tw_say_move,
        },
    .move_facts = {.shift = tw_shift_of, .terms = tw_terms, .rate = tw_rate_moves},
    .formats =
        {
            .part_keys = {"from source frompeg origin", "to target topeg destination"},
            .n_places = 2,
            .read_levels = sc_reading_lines,
            .join_level = tw_join_level,
        },
};
