#include "web/boards.h"

#include "render/board.h"
#include "render/camera.h"
#include "web/data.h"
#include "web/svg.h"

/* In pixels. A picture has a margin, since a shape may draw a little past its cells. */
#define CELL 64.0
#define MARGIN 16.0
#define TEXT_SIZE 15.0

enum { NO_SHAPE = -1 };

/* ScShapes, numbered as they are first seen. */
typedef struct {
    GPtrArray *shapes;
    GHashTable *numbers;
} Catalogue;

static guint hash_shape(gconstpointer data) {
    const ScShape *shape = data;
    const guint place = (guint)(shape->x * 61 + shape->y * 4093 + shape->width * 7 + shape->height * 13);
    return (place * 31 + shape->kind) * 31 + shape->tone + shape->color + (shape->label ? g_str_hash(shape->label) : 0);
}

static gboolean is_same_shape(gconstpointer first, gconstpointer second) {
    const ScShape *a = first;
    const ScShape *b = second;
    const gboolean same_box = a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height;
    const gboolean same_look = a->kind == b->kind && a->motif == b->motif && a->tone == b->tone && a->color == b->color;

    return same_box && same_look && g_strcmp0(a->label, b->label) == 0;
}

static Catalogue new_catalogue(void) {
    return (Catalogue){
        .shapes = g_ptr_array_new_with_free_func(g_free),
        .numbers = g_hash_table_new(hash_shape, is_same_shape),
    };
}

static void clear_catalogue(Catalogue *catalogue) {
    g_hash_table_unref(catalogue->numbers);
    g_ptr_array_unref(catalogue->shapes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Catalogue, clear_catalogue)

static gint32 number_of(Catalogue *catalogue, const ScShape *shape) {
    if (shape->kind == SC_SHAPE_ABSENT)
        return NO_SHAPE;

    const guint known = GPOINTER_TO_UINT(g_hash_table_lookup(catalogue->numbers, shape));
    if (known > 0)
        return (gint32)known - 1;

    ScShape *copy = g_memdup2(shape, sizeof *shape);
    g_ptr_array_add(catalogue->shapes, copy);
    g_hash_table_insert(catalogue->numbers, copy, GUINT_TO_POINTER(catalogue->shapes->len));
    return (gint32)catalogue->shapes->len - 1;
}

ScBoard sc_web_board(const ScLevel *level, const ScWord *state, gboolean is_for_play) {
    ScBoard board = level->puzzle->board.describe(level, state);
    if (is_for_play)
        sc_board_hide_hints(&board);
    return board;
}

/* For each place in a board's list of shapes, a GArray with each state's shape there; or with one, if all agree. */
static GPtrArray *list_slots(const ScLevel *level, const ScStateSet *states, gboolean is_for_play, Catalogue *placed) {
    GPtrArray *slots = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (ScNode node = 0; node < states->count; node++) {
        g_auto(ScBoard) board = sc_web_board(level, sc_state_set_get(states, node), is_for_play);
        while (slots->len < board.shapes->len)
            g_ptr_array_add(slots, g_array_new(FALSE, FALSE, sizeof(gint32)));

        for (guint i = 0; i < board.shapes->len; i++) {
            GArray *slot = slots->pdata[i];
            const gint32 number = number_of(placed, &g_array_index(board.shapes, ScShape, i));
            const gint32 first = slot->len > 0 ? g_array_index(slot, gint32, 0) : number;
            if (slot->len == 1 && number == first)
                continue;

            while (slot->len < node)
                g_array_append_val(slot, first);
            g_array_append_val(slot, number);
        }
    }

    return slots;
}

static gboolean takes_gestures(const ScShape *shape) {
    return sc_shape_is_piece(shape) || shape->kind == SC_SHAPE_FIELD;
}

static ScSize picture_size(double columns, double rows) {
    return (ScSize){columns * CELL + 2 * MARGIN, rows * CELL + 2 * MARGIN};
}

static void draw_ground(const ScCanvas *canvas, gconstpointer data) {
    const ScBoard *board = data;
    const ScBox grid = {.x = MARGIN, .y = MARGIN, .width = board->columns * CELL, .height = board->rows * CELL};

    sc_board_draw(canvas, board, sc_box_inset(grid, -SC_BOARD_RIM * CELL));
}

static void draw_sprite(const ScCanvas *canvas, gconstpointer shape) {
    sc_board_draw_shape(canvas, &(ScBoardFrame){.x = MARGIN, .y = MARGIN, .cell = CELL}, shape);
}

/* The ground is the board with the first shapes, as far as they never change. Returns their number. */
static guint put_ground(GString *out, const ScBoard *start, const GPtrArray *slots) {
    ScBoard ground = *start;
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(ScShape));
    ground.shapes = shapes;

    guint count = 0;
    while (count < slots->len && ((const GArray *)slots->pdata[count])->len == 1 &&
           !takes_gestures(&g_array_index(start->shapes, ScShape, count)))
        count++;

    /* An exit is drawn only with its board, and the names of cells only with a motif. */
    for (guint i = 0; i < slots->len; i++) {
        const ScShape *shape = &g_array_index(start->shapes, ScShape, i);
        if (i < count || shape->kind == SC_SHAPE_EXIT || shape->kind == SC_SHAPE_WALL)
            g_array_append_vals(shapes, shape, 1);
    }

    sc_web_put_picture(out, "ground", picture_size(start->columns, start->rows), TEXT_SIZE, draw_ground, &ground);
    return count;
}

static void put_sprite(GString *out, const ScBoard *start, const ScShape *shape) {
    const char *role = "other";
    if (takes_gestures(shape))
        role = sc_shape_is_piece(shape) ? "piece" : "field";

    sc_web_open(out, NULL, '{');
    sc_web_put_text(out, "role", role);
    sc_web_put_flag(out, "isHero", shape->kind == SC_SHAPE_HERO);
    sc_web_put_text(out, "name", sc_shape_name(start, shape));
    sc_web_put_real(out, "width", shape->width);
    sc_web_put_real(out, "height", shape->height);
    sc_web_put_picture(out, "picture", picture_size(shape->width, shape->height), TEXT_SIZE, draw_sprite, shape);
    sc_web_close(out, '}');
}

/* Shapes that differ only in their place share a sprite. */
static void put_shapes(GString *out, const ScBoard *start, const Catalogue *placed) {
    g_auto(Catalogue) sprites = new_catalogue();

    sc_web_open(out, "shapes", '[');
    for (guint i = 0; i < placed->shapes->len; i++) {
        const ScShape *shape = placed->shapes->pdata[i];
        ScShape at_corner = *shape;
        at_corner.x = 0;
        at_corner.y = 0;

        sc_web_open(out, NULL, '[');
        sc_web_put_int(out, NULL, number_of(&sprites, &at_corner));
        sc_web_put_real(out, NULL, shape->x);
        sc_web_put_real(out, NULL, shape->y);
        sc_web_close(out, ']');
    }
    sc_web_close(out, ']');

    sc_web_open(out, "sprites", '[');
    for (guint i = 0; i < sprites.shapes->len; i++)
        put_sprite(out, start, sprites.shapes->pdata[i]);
    sc_web_close(out, ']');
}

void sc_web_put_boards(GString *out, const char *name, const ScLevel *level, const ScStateSet *states,
                       gboolean is_for_play) {
    g_return_if_fail(out != NULL && level != NULL && states != NULL && states->count > 0);

    g_auto(ScBoard) start = sc_web_board(level, sc_state_set_get(states, 0), is_for_play);
    g_auto(Catalogue) placed = new_catalogue();
    g_autoptr(GPtrArray) slots = list_slots(level, states, is_for_play, &placed);

    sc_web_open(out, name, '{');
    sc_web_put_int(out, "columns", start.columns);
    sc_web_put_int(out, "rows", start.rows);
    sc_web_put_real(out, "margin", MARGIN / CELL);
    const guint n_in_ground = put_ground(out, &start, slots);
    sc_web_put_int(out, "groundSlots", n_in_ground);
    put_shapes(out, &start, &placed);

    sc_web_open(out, "slots", '[');
    for (guint i = 0; i < slots->len; i++) {
        const GArray *slot = slots->pdata[i];
        sc_web_put_ints(out, NULL, (const gint32 *)slot->data, slot->len);
    }
    sc_web_close(out, ']');
    sc_web_close(out, '}');
}
