/* A region's card: its name, its board and its numbers. */
#include <math.h>

#include "base/error.h"
#include "render/board-choices.h"
#include "render/board-motifs.h"
#include "render/map/parts.h"
#include "render/network-parts.h"

enum { MOST_LINES = 4, MOST_NAME_LINES = 5 };

/* In text sizes. */
#define LINE_HEIGHT 1.17
#define CELL_SIZE 0.76
#define SMALLEST_BOARD 4.6
#define LARGEST_BOARD 9.0
#define CELL_SIZE_WITHOUT_NAMES 0.46

typedef enum { PLAIN, QUIET, ALARMING, STRONG } Voice;

typedef struct {
    guint count;
    char *texts[MOST_LINES];
    Voice voices[MOST_LINES];
} Lines;

static void clear_lines(Lines *lines) {
    for (guint i = 0; i < lines->count; i++)
        g_free(lines->texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lines, clear_lines)

G_GNUC_PRINTF(3, 4) static void add_line(Lines *lines, Voice voice, const char *format, ...) {
    g_assert(lines->count < MOST_LINES);

    va_list arguments;
    va_start(arguments, format);
    lines->voices[lines->count] = voice;
    lines->texts[lines->count++] = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

int sc_map_worst_region(const ScTraffic *traffic) {
    const ScRegionUse *worst = traffic->uses;
    for (const ScRegionUse *use = worst; use < traffic->uses + traffic->n_regions; use++)
        if (use->given_up > worst->given_up || (use->given_up == worst->given_up && use->solved < worst->solved))
            worst = use;

    return worst->given_up > 0 ? (int)(worst - traffic->uses) : -1;
}

ScColor sc_worst_card_color(const ScTheme *theme) {
    return sc_color_mix(theme->paper, theme->error, 0.13);
}

static void add_goal_lines(const ScScene *scene, Lines *lines) {
    const ScTraffic *traffic = scene->traffic;
    const ScDistance lsp = scene->space->lsp;

    if (scene->routes) {
        add_line(lines, STRONG, _("%u solved"), traffic->n_solved);
        add_line(lines, PLAIN, _("%u optimal"), traffic->n_optimal);
    } else {
        add_line(lines, PLAIN, SC_PLURAL("%u state", "%u states", scene->space->n_finals), scene->space->n_finals);
    }

    if (sc_distance_is_finite(lsp)) {
        add_line(lines, QUIET, "%s", _("Shortest:"));
        add_line(lines, QUIET, SC_PLURAL("%u move", "%u moves", lsp), lsp);
    }
}

static void add_space_lines(const ScScene *scene, guint region, Lines *lines) {
    const guint32 size = scene->regions->sizes[region];
    const ScDistance nearest = scene->traffic->uses[region].nearest;

    add_line(lines, PLAIN, SC_PLURAL("%u state", "%u states", size), size);
    if (sc_distance_is_finite(nearest))
        add_line(lines, QUIET, _("≥ %u to goal"), nearest);
    else if (nearest == SC_UNREACHABLE && !sc_region_is_dead(scene->regions, region))
        add_line(lines, ALARMING, "%s", _("dead end"));
}

static void add_group_lines(const ScDifference *difference, Lines *lines) {
    const Voice voice = sc_difference_is_supported(difference) ? STRONG : QUIET;

    add_line(lines, voice, _("%.0f%% of I"), difference->per_hundred[0]);
    add_line(lines, voice, _("%.0f%% of II"), difference->per_hundred[1]);
    if (sc_difference_is_supported(difference))
        add_line(lines, ALARMING, "%s", _("differ"));
}

static void add_use_lines(const ScScene *scene, guint region, Lines *lines) {
    const ScTraffic *traffic = scene->traffic;
    const ScRegionUse *use = &traffic->uses[region];
    const gboolean has_lost = traffic->n_lost > 0 && sc_region_is_dead(scene->regions, region);

    /* The share gives way where two lines tell of losses. */
    const gboolean has_share = !isnan(use->share) && (use->given_up == 0 || use->lost == 0);
    if (has_share && traffic->is_timed)
        add_line(lines, PLAIN, _("%.0f%% of time"), fmin(100 * use->share, 100));
    else if (has_share)
        add_line(lines, PLAIN, _("%.0f%% moves"), 100 * use->share);

    /* Rounding must not make all or none of some. */
    if (use->solved == use->attempts)
        add_line(lines, PLAIN, "%s", _("all solved"));
    else
        add_line(lines, PLAIN, _("%.0f%% solved"), CLAMP(100.0 * use->solved / use->attempts, use->solved > 0, 99));

    if (use->given_up > 0 && !has_lost)
        add_line(lines, ALARMING, _("%u gave up"), use->given_up);
    if (use->lost > 0)
        add_line(lines, ALARMING, _("%u lost here"), use->lost);
    if (has_lost)
        add_line(lines, ALARMING, _("%u stayed"), traffic->n_lost);
}

static Lines lines_of(const ScScene *scene, guint card) {
    Lines lines = {0};
    if (card == scene->regions->count) {
        add_goal_lines(scene, &lines);
        return lines;
    }

    const guint attempts = scene->traffic->uses[card].attempts;
    if (!scene->routes)
        add_space_lines(scene, card, &lines);
    else
        add_line(&lines, attempts > 0 ? PLAIN : QUIET, SC_PLURAL("%u attempt", "%u attempts", attempts), attempts);

    if (attempts > 0 && scene->region_differences)
        add_group_lines(&g_array_index(scene->region_differences, ScDifference, card), &lines);
    else if (attempts > 0)
        add_use_lines(scene, card, &lines);

    return lines;
}

static ScTextStyle line_style(const ScTheme *theme, Voice voice) {
    const ScColor *const colors[] = {
        [PLAIN] = &theme->ink, [QUIET] = &theme->muted, [ALARMING] = &theme->error, [STRONG] = &theme->ink};

    return (ScTextStyle){.color = colors[voice], .bold = voice == ALARMING || voice == STRONG};
}

/* The card of the dead ends shows how most attempts came to stay there. */
static gboolean shows_worst_move(const ScScene *scene, guint card) {
    return sc_region_is_dead(scene->regions, card) && scene->traffic->worst_move.attempts > 0;
}

static char *name_of(const ScScene *scene, guint card) {
    if (card == scene->regions->count)
        return g_strdup(_("Goal"));

    g_autofree char *name = sc_region_name(scene->regions, card);
    g_autofree char *whole = sc_keep_facts_whole(name);
    if (card == scene->regions->region_of[SC_START_NODE])
        return g_strdup_printf(_("Start: %s"), whole);

    if (shows_worst_move(scene, card)) {
        g_autofree char *move = sc_map_worst_move_words(scene);
        return g_strdup_printf(_("%s:\n%u by %s"), whole, scene->traffic->worst_move.attempts, move);
    }

    return g_steal_pointer(&whole);
}

static ScTextStyle name_style(const ScCanvas *canvas, double card_width) {
    return (ScTextStyle){
        .bold = TRUE,
        .max_width = card_width - 2 * SC_CARD_PADDING * canvas->text_size,
        .max_lines = MOST_NAME_LINES,
    };
}

ScSize sc_cards_board_size(const ScCanvas *canvas, const ScScene *scene) {
    const ScLevel *level = scene->space->level;
    if (level->boardless)
        return (ScSize){0};

    g_auto(ScBoard) board = sc_board_in_brief(level, level->start);
    const ScSize proportions = sc_board_proportions(&board);
    const double cell = sc_board_has_motifs(&board) ? CELL_SIZE_WITHOUT_NAMES : CELL_SIZE;
    const double side = CLAMP(cell * MAX(board.columns, board.rows), SMALLEST_BOARD, LARGEST_BOARD) * canvas->text_size;
    return (ScSize){side * proportions.width, side * proportions.height};
}

double sc_cards_text_width(const ScCanvas *canvas, const ScScene *scene) {
    double width = 0;

    for (guint card = 0; card < sc_map_count_cards(scene); card++) {
        g_auto(Lines) lines = lines_of(scene, card);
        for (guint i = 0; i < lines.count; i++) {
            const ScTextStyle style = line_style(canvas->theme, lines.voices[i]);
            width = fmax(width, sc_canvas_measure(canvas, lines.texts[i], &style).width);
        }
    }

    return width;
}

/* The board takes the width that the card has to spare. */
static ScSize grown_board(const ScCanvas *canvas, const ScScene *scene, const ScMapGrid *grid, double card_width) {
    const double padding = SC_CARD_PADDING * canvas->text_size;
    const ScSize least = sc_cards_board_size(canvas, scene);
    if (least.width == 0)
        return least;

    const double room = card_width - 2 * padding - (grid->is_upright ? 0 : grid->text_width + padding);
    const double growth = fmin(room / least.width, grid->is_upright ? 1.15 : 1.3);
    return (ScSize){least.width * growth, least.height * growth};
}

double sc_cards_height(const ScCanvas *canvas, const ScScene *scene, ScMapGrid *grid, double width) {
    const double em = canvas->text_size;
    const ScTextStyle style = name_style(canvas, width);
    guint most_lines = 0;
    grid->name_height = 0;

    for (guint card = 0; card < sc_map_count_cards(scene); card++) {
        g_autofree char *name = name_of(scene, card);
        g_auto(Lines) lines = lines_of(scene, card);
        grid->name_height = fmax(grid->name_height, sc_canvas_measure(canvas, name, &style).height);
        most_lines = MAX(most_lines, lines.count);
    }

    const double board = grown_board(canvas, scene, grid, width).height;
    const double text = most_lines * LINE_HEIGHT * em;
    const double body = grid->is_upright ? board + SC_CARD_PADDING * em + text : fmax(board, text);
    return fmax(grid->name_height + body + 3 * SC_CARD_PADDING * em, 5 * em);
}

static ScNode state_of(const ScScene *scene, guint card) {
    if (shows_worst_move(scene, card))
        return scene->traffic->worst_move.from;
    if (card < scene->regions->count)
        return scene->traffic->uses[card].typical;
    if (scene->traffic->goal != SC_NO_NODE)
        return scene->traffic->goal;

    ScNode node = 0;
    while (!scene->space->final[node])
        node++;
    return node;
}

static void draw_board(const ScCanvas *canvas, const ScScene *scene, guint card, ScBox box) {
    g_auto(ScBoard) board = sc_board_in_brief(scene->space->level, sc_space_state(scene->space, state_of(scene, card)));
    if (card < scene->regions->count)
        sc_region_stress(scene->regions, card, &board);

    sc_board_draw(canvas, &board, box);
    if (shows_worst_move(scene, card)) {
        const ScBoardFrame frame = sc_board_frame(&board, box);
        const ScWorstMove *move = &scene->traffic->worst_move;
        sc_board_draw_fatal_move(canvas, &frame, scene->space, move->from, move->to);
    }
}

static void draw_plate(const ScCanvas *canvas, const ScScene *scene, guint card, ScBox box) {
    const ScTheme *theme = canvas->theme;
    const double stroke = sc_canvas_stroke(canvas);
    ScColor rim = sc_color_mix(theme->paper, theme->node, 0.75);
    ScColor ground = theme->paper;
    double width = 0.7 * stroke;

    const gboolean is_start = card == scene->regions->region_of[SC_START_NODE];
    if (is_start || card == scene->regions->count ||
        (scene->traffic->uses[card].is_on_way && !scene->look.hide_optimal)) {
        rim = is_start ? theme->start : theme->final;
        width = 1.8 * stroke;
    }
    if (sc_region_is_dead(scene->regions, card)) {
        rim = theme->error;
        width = 1.8 * stroke;
    }

    if (card == scene->regions->count)
        ground = sc_color_mix(theme->paper, theme->final, 0.12);
    else if (scene->areas.depths)
        ground = sc_area_color(theme, card);
    else if ((int)card == sc_map_worst_region(scene->traffic))
        ground = sc_worst_card_color(theme);

    sc_canvas_fill_box(canvas, sc_box_inset(box, -width / 2), 4 * stroke, rim);
    sc_canvas_fill_box(canvas, sc_box_inset(box, width / 2), 4 * stroke - width, ground);
}

void sc_card_draw(const ScCanvas *canvas, const ScMap *map, guint card) {
    const ScScene *scene = map->scene;
    const double padding = SC_CARD_PADDING * canvas->text_size;
    const ScBox box = sc_map_card(map, card);
    draw_plate(canvas, scene, card, box);

    g_autofree char *name = name_of(scene, card);
    const ScTextStyle style = name_style(canvas, box.width);
    sc_canvas_text(canvas, name, box.x + padding, box.y + padding, &style);

    const ScSize size = grown_board(canvas, scene, &map->grid, box.width);
    const ScBox board = {box.x + padding, box.y + map->grid.name_height + 2 * padding, size.width, size.height};
    if (board.width > 0)
        draw_board(canvas, scene, card, board);

    g_auto(Lines) lines = lines_of(scene, card);
    const double x = map->grid.is_upright ? board.x : board.x + board.width + padding;
    const double y = map->grid.is_upright ? board.y + board.height + padding : board.y;
    for (guint i = 0; i < lines.count; i++) {
        const ScTextStyle line = line_style(canvas->theme, lines.voices[i]);
        sc_canvas_text(canvas, lines.texts[i], x, y + i * LINE_HEIGHT * canvas->text_size, &line);
    }
}
