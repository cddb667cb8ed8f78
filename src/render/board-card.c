#include "render/board-card.h"

#include <math.h>

#include "base/error.h"
#include "render/board-choices.h"
#include "render/marks.h"

/* In text sizes. */
#define USUAL_WIDTH 8.8
#define BADGE_ROOM 1.6
#define GAP 0.2

enum { FIRST_MOVES = 3 };

static const ScTrap *trap_of(const ScScene *scene, const ScBoardCard *card) {
    return card->rank > 0 ? &g_array_index(scene->traps, ScTrap, card->rank - 1) : NULL;
}

static char *title_of(const ScScene *scene, const ScBoardCard *card) {
    const ScSpace *space = scene->space;
    const ScCaption *caption = sc_captions_find(&scene->look.pin_titles, card->node);
    const ScTrap *trap = trap_of(scene, card);

    if (caption && caption->text)
        return g_strdup(caption->text);
    if (trap)
        return g_strdup_printf(_("%u of %u erred"), trap->wrong, trap->decisions);
    if (card->node == SC_START_NODE)
        return g_strdup(_("Start"));
    if (space->final[card->node])
        return g_strdup(_("Final"));
    if (sc_distance_is_finite(space->to_goal[card->node]))
        return g_strdup_printf(_("%u to goal"), space->to_goal[card->node]);
    if (sc_scene_is_dead(scene, card->node))
        return g_strdup(_("Dead end"));

    return g_strdup_printf(_("%u from start"), space->from_start[card->node]);
}

double sc_board_card_width(const ScCanvas *canvas, const ScScene *scene) {
    g_return_val_if_fail(canvas != NULL && scene != NULL, 0);

    /* A board of many cells is given more, so that its labels can be read. Shares need more still. */
    g_auto(ScBoard) board = sc_board_in_brief(scene->space->level, scene->space->level->start);
    const double width = fmax(USUAL_WIDTH, MAX(board.columns, board.rows) + 1) * canvas->text_size;
    return scene->look.choices ? 1.5 * width : width;
}

/* Each part draws itself below the one before, and adds its height. Without a Cairo context it only measures. */
typedef struct {
    const ScCanvas *canvas;
    const ScScene *scene;
    const ScBoardCard *card;
    ScBox box;
} Column;

static void put_text(Column *column, const char *text, double indent, ScTextStyle style) {
    style.max_width = column->box.width - indent;
    if (column->canvas->cr)
        sc_canvas_text(column->canvas, text, column->box.x + indent, column->box.y + column->box.height, &style);

    column->box.height += sc_canvas_measure(column->canvas, text, &style).height;
}

static void put_title(Column *column) {
    const ScCanvas *canvas = column->canvas;
    const double em = canvas->text_size;
    g_autofree char *title = title_of(column->scene, column->card);

    if (column->card->rank > 0 && canvas->cr) {
        g_autofree char *rank = g_strdup_printf("%u", column->card->rank);
        const ScSpot middle = {column->box.x + SC_NUMBERED_RADIUS * em, column->box.y + SC_NUMBERED_RADIUS * em};
        sc_mark_numbered(canvas, middle, rank, canvas->theme->error);
    }

    put_text(column, title, column->card->rank > 0 ? BADGE_ROOM * em : 0, (ScTextStyle){.bold = TRUE});
    column->box.height += 1.5 * GAP * em;
}

static void draw_moves(const Column *column, const ScBoardFrame *frame) {
    const ScScene *scene = column->scene;
    const ScTrap *trap = trap_of(scene, column->card);

    if (scene->look.choices && scene->picked) {
        g_autoptr(GArray) counts = sc_move_counts_at(scene->space, scene->picked, column->card->node);
        sc_board_draw_choices(column->canvas, frame, scene->space, column->card->node, counts);
    } else if (trap) {
        sc_board_draw_trap(column->canvas, frame, scene->space, trap);
    }
}

static void put_board(Column *column) {
    const ScSpace *space = column->scene->space;
    g_auto(ScBoard) board = sc_board_of_state(space->level, sc_space_state(space, column->card->node));
    if (!column->card->is_task)
        sc_board_drop_goal(&board);

    const ScSize proportions = sc_board_proportions(&board);
    const double side = column->box.width;
    const ScBox box = {column->box.x, column->box.y + column->box.height, side * proportions.width,
                       side * proportions.height};
    column->box.height += box.height;
    if (!column->canvas->cr)
        return;

    const ScBoardFrame frame = sc_board_frame(&board, box);
    sc_board_draw(column->canvas, &board, box);
    draw_moves(column, &frame);
}

static char *move_words(const ScSpace *space, ScNode from, ScNode to) {
    return sc_level_move_words(space->level, sc_space_state(space, from), sc_space_move(space, from, to));
}

static void put_trap(Column *column, const ScTrap *trap) {
    const ScTheme *theme = column->canvas->theme;
    g_autofree char *popular = move_words(column->scene->space, trap->node, trap->popular_to);
    g_autofree char *right = move_words(column->scene->space, trap->node, trap->right_to);
    const gboolean is_fatal = sc_scene_is_fatal(column->scene, trap->node, trap->popular_to);
    g_autofree char *chosen =
        g_strdup_printf(is_fatal ? _("%u chose %s: dead end") : _("%u chose %s"), trap->popular_count, popular);
    g_autofree char *best = g_strdup_printf(_("Best: %s"), right);

    const guint detour = (guint)(trap->cost + 0.5);
    g_autofree char *cost = g_strdup_printf(SC_PLURAL("Detour: %u move", "Detour: %u moves", detour), detour);

    column->box.height += GAP * column->canvas->text_size;
    put_text(column, chosen, 0, (ScTextStyle){.color = &theme->error});
    put_text(column, best, 0, (ScTextStyle){.color = &theme->final});
    if (!is_fatal)
        put_text(column, cost, 0, (ScTextStyle){.color = &theme->muted});
}

static void put_first_moves(Column *column) {
    const GArray *solution = column->scene->solution;
    column->box.height += GAP * column->canvas->text_size;

    for (guint i = 0; solution && i + 1 < solution->len && i < FIRST_MOVES; i++) {
        g_autofree char *move = move_words(column->scene->space, g_array_index(solution, ScNode, i),
                                           g_array_index(solution, ScNode, i + 1));
        const gboolean is_cut = i + 1 == FIRST_MOVES && i + 2 < solution->len;
        g_autofree char *line = g_strdup_printf(i == 0 ? _("Best: %s%s") : _("then %s%s"), move, is_cut ? "…" : "");

        put_text(column, line, 0, (ScTextStyle){.color = &column->canvas->theme->final});
    }
}

static double put_card(const ScCanvas *canvas, const ScScene *scene, const ScBoardCard *card, ScBox box) {
    Column column = {.canvas = canvas, .scene = scene, .card = card, .box = {box.x, box.y, box.width, 0}};

    put_title(&column);
    put_board(&column);
    if (card->rank > 0)
        put_trap(&column, trap_of(scene, card));
    if (card->is_task && !scene->look.hide_optimal)
        put_first_moves(&column);

    return column.box.height;
}

double sc_board_card_height(const ScCanvas *canvas, const ScScene *scene, const ScBoardCard *card, double width) {
    g_return_val_if_fail(canvas != NULL && scene != NULL && card != NULL, 0);

    ScCanvas measuring = *canvas;
    measuring.cr = NULL;
    return put_card(&measuring, scene, card, (ScBox){.width = width});
}

void sc_board_card_draw(const ScCanvas *canvas, const ScScene *scene, const ScBoardCard *card, ScBox box) {
    g_return_if_fail(canvas != NULL && scene != NULL && card != NULL);

    sc_canvas_fill_box(canvas, box, 0.2 * canvas->text_size, canvas->theme->paper);
    put_card(canvas, scene, card, box);
}
