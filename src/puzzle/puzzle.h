#pragma once

#include "puzzle/board.h"
#include "puzzle/conventions.h"
#include "puzzle/move-facts.h"
#include "puzzle/network.h"
#include "puzzle/state-facts.h"

#define SC_MAX_STATE_WORDS 8
#define SC_TAKE_BACK_TEXT "undo"

typedef struct ScDesign ScDesign;
typedef struct ScLevelReading ScLevelReading;

/* A start and its rules under fixed conventions. Immutable once named, and reference-counted.
 * A puzzle's own level struct begins with this one. */
struct ScLevel {
    const ScPuzzle *puzzle;
    char *name;
    ScConventions conventions;
    guint state_words;
    guint max_successors;
    ScWord start[SC_MAX_STATE_WORDS];
    gboolean partial;   /* Its network is only a part of the puzzle's space. */
    gboolean boardless; /* Its boards show no more than label_state does. */
    /* Under a metric that passes over some gestures, such as the walking in Sokoban: the same level, with the same
     * start, under the default metric. Logs and games are played on it. Owned; or NULL. */
    ScLevel *as_played;
};

/* How states follow from each other. */
typedef struct {
    gboolean (*is_final)(const ScLevel *level, const ScWord *state);
    /* Writes each move of the network and the state it leads to, always in the same order, and returns their number. */
    guint (*successors)(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states);
    /* Changes `state` by a move that is legal in it. */
    void (*apply)(const ScLevel *level, ScMove move, ScWord *state);

    /* The rest may be NULL. */

    void (*clear_level)(ScLevel *level);
    /* Whether a move can lead to a dead end, from which there is no way to the goal. */
    gboolean can_lose;
    /* Appends the ScMoves that undo the player's last gesture where no move leads back. They are no moves of the
     * network, and are written as SC_TAKE_BACK_TEXT. FALSE if no gesture led from `before` to `state`. */
    gboolean (*take_back)(const ScLevel *level, const ScWord *state, const ScWord *before, GArray *moves);
    /* For a level that has `as_played`: turns a state of that level into this one's. */
    void (*settle)(const ScLevel *level, ScWord *state);
    /* Whether a move is a player's answer. It is no move of the network, and settles the attempt even if that had
     * reached a final state. */
    gboolean (*is_answer)(const ScLevel *level, ScMove move);
    /* Appends the ScMoves of all answers, right or wrong. It comes with is_answer. */
    void (*list_answers)(const ScLevel *level, GArray *moves);
    /* A puzzle whose space is too large to explore sets both, and its `successors` are the moves that it proposes. */
    ScDistance (*moves_to_goal)(const ScLevel *level, const ScWord *state);
    /* Appends the ScMoves of one optimal solution, if there is one. */
    void (*solve)(const ScLevel *level, GArray *moves);
} ScPuzzleRules;

/* How levels, states and moves are written and read. */
typedef struct {
    /* Reads a level from its text, as format_level writes it, under the reading's options. */
    ScLevel *(*parse_level)(const char *text, const ScLevelReading *reading, GError **error);

    void (*format_state)(const ScLevel *level, const ScWord *state, GString *out);
    gboolean (*parse_state)(const ScLevel *level, const char *text, ScWord *state, GError **error);
    /* A few characters that tell the states of one level apart. */
    void (*label_state)(const ScLevel *level, const ScWord *state, GString *out);

    void (*format_move)(const ScLevel *level, ScMove move, GString *out);
    /* Appends the ScMoves that one written move stands for: a long move may be several steps, and a piece that is put
     * back where it was is none.
     * Fails with the cause if it is not legal in `state`, and with SC_ERROR_NOTATION if it is no move. */
    gboolean (*parse_move)(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error);
    /* The same for a move that is given by the state it leads to, which differs from `from`. */
    gboolean (*find_move)(const ScLevel *level, const ScWord *from, const ScWord *to, GArray *moves, GError **error);

    /* The rest may be NULL. */

    /* For a level that is more than the text of its start. */
    void (*format_level)(const ScLevel *level, GString *out);
    /* For a log that names pieces which states do not tell apart: the move in words that need no history, after the
     * ScMoves that were `made` from the start. NULL if the text will do. */
    char *(*resolve_move)(const ScLevel *level, const GArray *made, const char *text);
    /* The written moves of a word that strings them together, such as "uuLd"; or NULL if it is no such word. The
     * caller frees them. `case_counts` is FALSE in a log whose one-letter moves are all in one case. */
    GStrv (*split_route)(const ScLevel *level, const char *word, gboolean case_counts);
} ScPuzzleNotation;

/* How a state looks, and how a player changes it: by dragging pieces, by pressing fields, or by steering. */
typedef struct {
    /* The caller clears the board. */
    ScBoard (*describe)(const ScLevel *level, const ScWord *state);

    ScReach (*reach)(const ScLevel *level, const ScWord *state, guint piece);
    /* Appends the ScMoves of dragging a piece within its reach. */
    void (*drag)(const ScLevel *level, guint piece, int dx, int dy, GArray *moves);

    /* Appends the ScMoves of typing one of `keys` at a field, or with key 0 of tapping it. */
    void (*press)(const ScLevel *level, const ScWord *state, guint piece, char key, GArray *moves);
    const char *keys; /* The last one erases. NULL if fields are only tapped. */

    /* Appends the ScMove of a key: "up", "down", "left", "right", or the character that was typed. FALSE if the key
     * means nothing in this level. A key that means something and makes no move is a put-back. */
    gboolean (*steer)(const ScLevel *level, const ScWord *state, const char *key, GArray *moves);
    /* Appends the ScMoves of a click on a cell. Each counts as a gesture of its own. May be NULL. */
    void (*tap)(const ScLevel *level, const ScWord *state, guint column, guint row, GArray *moves);

    /* Where on the board a move is made. May be NULL. */
    ScShape (*locate_move)(const ScLevel *level, ScMove move);
} ScPuzzleBoard;

/* A measure of a level that needs no space. A list of them ends with one that has no name. */
typedef struct {
    const char *name;
    ScType type;
    const char *description; /* To be translated. */
} ScTrait;

/* What a puzzle can tell without a search. Each may be NULL, and what needs it is then left out. */
typedef struct {
    /* A warning about a level that was read, to be translated; or NULL. */
    const char *(*warning)(const ScLevel *level);
    /* A cause, to be translated; or NULL. */
    const char *(*why_unsolvable)(const ScLevel *level);
    /* Whether a state is surely a dead end. It may overlook some. */
    gboolean (*is_lost)(const ScLevel *level, const ScWord *state);
    /* A rough number of moves to the goal, which guides the search for some solution. It may be too high. */
    guint (*estimate)(const ScLevel *level, const ScWord *state);
    /* Whether a move looks like a step back to someone who only climbs towards the goal. */
    gboolean (*is_counterintuitive)(const ScLevel *level, const ScWord *from, const ScWord *to);

    guint (*count_pieces)(const ScLevel *level);
    guint (*count_occupied_cells)(const ScLevel *level);
    guint (*count_movable_pieces)(const ScLevel *level, const ScWord *state);

    const ScTrait *traits;
    /* Puts a value for each trait. */
    void (*put_traits)(const ScLevel *level, ScTable *table);
} ScPuzzleFacts;

enum { SC_MOVE_PARTS = 3 };

/* A level as a log's first row gives it. */
typedef struct {
    const char *start;
    const char *goal;      /* May be empty. */
    const char *picked_at; /* If `start` lacks a piece that has just been picked up there; else NULL. */
} ScLevelParts;

/* Its files, beyond a table with a board in each row. All is optional. */
typedef struct {
    /* Lists of sc_text_key: its own names for the column of a table that holds the levels, and of a log the moves. */
    const char *level_keys;
    const char *move_keys;
    const char *start_keys; /* For the column of a log that holds each row's level. */
    /* The same for columns that each hold a part of a move. parse_move gets the parts with commas between them. */
    const char *part_keys[SC_MOVE_PARTS];
    guint n_places; /* So many of the first parts are pegs, rows or columns, which a log may count from 0. */

    const ScSetting *settings; /* Of the kind SC_SETTING_READING. */

    /* Reads a text of levels that is not a table of boards. */
    gboolean (*read_levels)(ScLevelReading *reading, GError **error);
    /* Whether a text is surely for read_levels, whatever a line of it looks like. */
    gboolean (*has_own_format)(const char *text);
    gboolean long_levels; /* A level's text may pass the limit of a table's row. */

    /* The text of that level. Without this it is "START>GOAL", or only the start. */
    char *(*join_level)(const ScLevelParts *parts, GError **error);

    /* For a puzzle whose levels are listed state by state: the level of a finished network, which it refers to. */
    ScLevel *(*from_network)(ScNetwork *network, ScNode start, const ScConventions *conventions);
} ScPuzzleFormats;

/* Everything that the rest of the program knows of a puzzle. All functions are safe on any thread. */
struct ScPuzzle {
    const char *name;
    const char *title;           /* To be translated. */
    const char *built_in_levels; /* CSV with the columns level and board, from easy to hard. */
    const char *instructions;    /* For a participant; to be translated. */
    const ScSetting *settings;   /* Or NULL. */
    /* Refuses settings that a user chose and that make no sense together. Or NULL. */
    gboolean (*check_settings)(ScSettings chosen, GError **error);

    ScPuzzleRules rules;
    ScPuzzleNotation notation;
    ScPuzzleBoard board;

    /* These are optional. */
    ScPuzzleFacts facts;
    ScPuzzleStateFacts state_facts;
    ScPuzzleMoveFacts move_facts;
    ScPuzzleFormats formats;
    const ScDesign *design; /* How its levels are edited and generated. */
};
