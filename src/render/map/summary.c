/* A level in one figure: the finding, the start and the traps, the routes, and the map. The boards stand
 * beside the network, or above it on a page that is too narrow or too low for that. Only the network gives way to the
 * page's height. */
#include <math.h>

#include "base/error.h"
#include "render/annotations.h"
#include "render/board-card.h"
#include "render/key.h"
#include "render/map/panels.h"
#include "render/network.h"

/* In text sizes. */
#define NARROW_PAGE 36.0
#define WIDE_PAGE 54.0
#define GAP 0.8
#define HEADING 1.35
#define HEADING_INDENT 1.1
#define LOWEST_NETWORK 6.5
#define TALLEST_NETWORK 27.0

/* Of the width, at most, beside the network. */
#define COLUMNS_SHARE 0.44
#define ROW_SHARE 0.63

/* The start, the traps and the pins. */
enum { MOST_CARDS = 4 + SC_MAX_PINS };

/* Of the boards, from the best to the lowest. */
typedef enum { TWO_ROWS, TWO_SMALL_ROWS, ONE_ROW, N_ARRANGEMENTS } Arrangement;

typedef struct {
    const ScCanvas *canvas;
    const ScNetworkPanel *panel;
    double width;
    gboolean is_side_by_side;
    guint n_cards, cards_across;
    ScBoardCard cards[MOST_CARDS];
    double card_width;
} Summary;

static void add_card(Summary *summary, ScBoardCard card) {
    for (guint i = 0; card.rank == 0 && i < summary->n_cards; i++)
        if (summary->cards[i].node == card.node)
            return;

    summary->cards[summary->n_cards++] = card;
}

static void list_cards(Summary *summary) {
    const ScScene *scene = summary->panel->scene;

    add_card(summary, (ScBoardCard){.node = SC_START_NODE, .is_task = TRUE});
    for (guint i = 0; i < scene->traps->len; i++)
        add_card(summary, (ScBoardCard){.node = g_array_index(scene->traps, ScTrap, i).node, .rank = i + 1});
    for (guint i = 0; i < scene->look.n_pins; i++)
        add_card(summary, (ScBoardCard){.node = scene->look.pins[i]});
}

static Summary plan(const ScCanvas *canvas, const ScNetworkPanel *panel, double width, Arrangement wanted) {
    const double gap = GAP * canvas->text_size;
    const double usual = sc_board_card_width(canvas, panel->scene);
    const double narrowest = SC_NARROWEST_CARD * usual + gap;
    Summary summary = {.canvas = canvas, .panel = panel, .width = width};
    list_cards(&summary);

    guint n_rows = wanted == ONE_ROW ? 1 : 2;
    const guint across = (summary.n_cards + n_rows - 1) / n_rows;
    const double beside = (wanted == ONE_ROW ? ROW_SHARE : COLUMNS_SHARE) * width;
    summary.is_side_by_side = width >= NARROW_PAGE * canvas->text_size && across * narrowest <= beside;

    if (!summary.is_side_by_side) {
        const guint fitting = MAX((guint)((width + gap) / narrowest), 1);
        n_rows = (summary.n_cards + fitting - 1) / fitting;
    }

    const double room = summary.is_side_by_side ? beside : width + gap;
    summary.cards_across = (summary.n_cards + n_rows - 1) / n_rows;
    summary.card_width = fmin(1.05 * usual, room / summary.cards_across - gap);
    if (wanted == TWO_SMALL_ROWS)
        summary.card_width = fmin(summary.card_width, narrowest - gap);

    return summary;
}

static double put_heading(const ScCanvas *canvas, char letter, const char *title, ScSpot corner, double width) {
    const char name[] = {letter, '\0'};
    const double indent = HEADING_INDENT * canvas->text_size;

    if (canvas->cr) {
        sc_canvas_text(canvas, name, corner.x, corner.y, &(ScTextStyle){.bold = TRUE});
        sc_canvas_text(canvas, title, corner.x + indent, corner.y,
                       &(ScTextStyle){.max_width = width - indent, .ellipsize = TRUE});
    }

    return HEADING * canvas->text_size;
}

static const char *boards_title(const ScScene *scene) {
    if (scene->traps->len > 1)
        return _("The start and the main traps");
    if (scene->traps->len > 0)
        return _("Start and trap");

    /* Without a solution no move is right or wrong, and without distances nobody can tell which. */
    const ScSpace *space = scene->space;
    if (!scene->routes || space->lsp == SC_UNREACHABLE)
        return _("The start");
    if (space->truncated || space->lsp == SC_DISTANCE_UNKNOWN)
        return _("Traps unknown");

    return _("No trap found");
}

static double put_boards(const Summary *summary, ScSpot corner, double width) {
    const ScCanvas *canvas = summary->canvas;
    const ScScene *scene = summary->panel->scene;
    const double gap = GAP * canvas->text_size;

    double top = corner.y + put_heading(canvas, 'a', boards_title(scene), corner, width);
    double bottom = top;
    for (guint i = 0; i < summary->n_cards; i++) {
        if (i % summary->cards_across == 0)
            top = bottom;

        const double x = corner.x + i % summary->cards_across * (summary->card_width + gap);
        const double height = sc_board_card_height(canvas, scene, &summary->cards[i], summary->card_width);
        if (canvas->cr)
            sc_board_card_draw(canvas, scene, &summary->cards[i], (ScBox){x, top, summary->card_width, height});
        bottom = fmax(bottom, top + height + gap / 2);
    }

    return bottom - corner.y;
}

static const char *network_title(const ScCanvas *canvas, const ScScene *scene, double width) {
    if (!scene->routes)
        return _("All states");

    const char *whole = _("The visited states and the routes");
    const double needed =
        HEADING_INDENT * canvas->text_size + sc_canvas_measure(canvas, whole, &(ScTextStyle){0}).width;
    return needed <= width ? whole : _("The routes");
}

static double put_network(const Summary *summary, ScBox box) {
    const ScCanvas *canvas = summary->canvas;
    const ScScene *scene = summary->panel->scene;
    const char *title = network_title(canvas, scene, box.width);

    const double heading = put_heading(canvas, 'b', title, (ScSpot){box.x, box.y}, box.width);
    box.y += heading;
    if (canvas->cr) {
        const ScCamera camera = sc_network_fit(scene, box, &scene->bounds, canvas->text_size);
        g_autoptr(GArray) labels = sc_annotations_place_labels(canvas, scene, &camera);
        sc_network_draw(canvas, scene, 0, &camera);
        sc_annotations_draw(canvas, scene, labels, &camera);
    }

    return heading + box.height;
}

static double put_keys(const Summary *summary, ScSpot corner, double width) {
    const ScScene *scene = summary->panel->scene;
    if (summary->canvas->cr)
        return sc_keys_draw(scene, summary->canvas, corner.x, corner.y, width);

    return sc_keys_height(scene, summary->canvas, width);
}

static double boards_width(const Summary *summary) {
    return summary->cards_across * (summary->card_width + GAP * summary->canvas->text_size);
}

/* The boards, and the network with its legend. */
static double put_top(const Summary *summary, ScSpot corner, double network_height) {
    const double indent = summary->is_side_by_side ? boards_width(summary) : 0;
    const double boards = put_boards(summary, corner, summary->is_side_by_side ? indent : summary->width);

    ScBox network = {corner.x + indent, corner.y + (summary->is_side_by_side ? 0 : boards), summary->width - indent,
                     network_height};
    network.y += put_network(summary, network);

    /* Unless the page is wide, the legend runs under the boards too. */
    if (summary->width < WIDE_PAGE * summary->canvas->text_size)
        network = (ScBox){corner.x, fmax(network.y, corner.y + boards), summary->width};

    network.y += put_keys(summary, (ScSpot){network.x, network.y}, network.width);
    return fmax(network.y - corner.y, boards);
}

static double put_all(const Summary *summary, ScSpot corner, double network_height) {
    const ScCanvas *canvas = summary->canvas;
    const ScScene *scene = summary->panel->scene;
    const double gap = GAP * canvas->text_size / 2;
    const double top = corner.y;

    corner.y += sc_put_finding(canvas, scene, corner, summary->width) + gap;
    corner.y += put_top(summary, corner, network_height) + gap;
    corner.y += put_heading(canvas, 'c', _("The regions, and who went where"), corner, summary->width) - gap / 2;
    corner.y += sc_put_map(canvas, summary->panel, corner, summary->width);
    corner.y += sc_put_note(canvas, summary->panel, corner, summary->width);
    return corner.y - top;
}

static double height_with(Summary summary, double network_height) {
    ScCanvas measuring = *summary.canvas;
    measuring.cr = NULL;
    summary.canvas = &measuring;

    return put_all(&summary, (ScSpot){0}, network_height);
}

static double panel_height(const ScCanvas *canvas, double width, gconstpointer data) {
    const ScNetworkPanel *panel = data;
    const ScBounds *bounds = &panel->scene->bounds;
    const double em = canvas->text_size;
    const Summary summary = plan(canvas, panel, width, TWO_ROWS);

    const double across = summary.is_side_by_side ? width - boards_width(&summary) : width;
    const double fitting = across * (bounds->bottom - bounds->top) / (bounds->right - bounds->left);
    const double margins = 2 * em + sc_network_axis_height(panel->scene, em);
    return height_with(summary, CLAMP(fitting + margins, LOWEST_NETWORK * em, TALLEST_NETWORK * em));
}

static double least_height_of(const ScCanvas *canvas, const ScNetworkPanel *panel, double width, Arrangement wanted) {
    return height_with(plan(canvas, panel, width, wanted), LOWEST_NETWORK * canvas->text_size);
}

static double least_height(const ScCanvas *canvas, double width, gconstpointer panel) {
    double least = INFINITY;
    for (Arrangement arrangement = 0; arrangement < N_ARRANGEMENTS; arrangement++)
        least = fmin(least, least_height_of(canvas, panel, width, arrangement));

    return least;
}

static void draw_panel(const ScCanvas *canvas, ScBox box, gconstpointer panel) {
    Arrangement arrangement = TWO_ROWS;
    while (arrangement < ONE_ROW && least_height_of(canvas, panel, box.width, arrangement) > box.height)
        arrangement++;
    const Summary summary = plan(canvas, panel, box.width, arrangement);

    /* With a network as tall as the whole box, the boards beside it no longer count. */
    const double without_network = height_with(summary, box.height) - box.height;
    put_all(&summary, (ScSpot){box.x, box.y}, fmax(box.height - without_network, 1));
}

static double count_vectors(gconstpointer data) {
    const ScNetworkPanel *panel = data;
    return sc_network_count_vectors(panel->scene, panel->scene->n_shown);
}

ScPanel sc_summary_panel(const ScNetworkPanel *panel) {
    return (ScPanel){
        .height = panel_height,
        .draw = draw_panel,
        .data = panel,
        .least_height = least_height,
        .count_vectors = count_vectors,
    };
}
