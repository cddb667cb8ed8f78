#include "render/room.h"

#include <math.h>

enum { N_DIRECTIONS = 16 };

ScRoom sc_room_new(ScBox bounds) {
    return (ScRoom){
        .bounds = bounds,
        .boxes = g_array_new(FALSE, FALSE, sizeof(ScBox)),
        .ends = g_array_new(FALSE, FALSE, sizeof(ScSpot)),
    };
}

void sc_room_clear(ScRoom *room) {
    g_clear_pointer(&room->boxes, g_array_unref);
    g_clear_pointer(&room->ends, g_array_unref);
}

void sc_room_take(ScRoom *room, ScBox box) {
    g_array_append_val(room->boxes, box);
}

void sc_room_take_line(ScRoom *room, ScSpot from, ScSpot to) {
    g_array_append_val(room->ends, from);
    g_array_append_val(room->ends, to);
}

gboolean sc_room_is_free(const ScRoom *room, ScBox box) {
    g_return_val_if_fail(room != NULL, FALSE);

    if (!sc_box_holds(room->bounds, (ScSpot){box.x, box.y}) ||
        !sc_box_holds(room->bounds, (ScSpot){box.x + box.width, box.y + box.height}))
        return FALSE;

    for (guint i = 0; i < room->boxes->len; i++)
        if (sc_boxes_overlap(box, g_array_index(room->boxes, ScBox, i)))
            return FALSE;

    for (guint i = 0; i < room->ends->len; i += 2) {
        ScSpot from = g_array_index(room->ends, ScSpot, i);
        ScSpot to = g_array_index(room->ends, ScSpot, i + 1);
        if (sc_box_clip(box, &from, &to))
            return FALSE;
    }

    return TRUE;
}

gboolean sc_room_claim_near(ScRoom *room, ScBox *box, double step, double reach) {
    g_return_val_if_fail(room != NULL && box != NULL && step > 0, FALSE);

    for (guint ring = 0; ring * step <= reach; ring++) {
        /* The search begins above. */
        for (guint direction = 0; direction < N_DIRECTIONS; direction++) {
            const double angle = 2 * G_PI * direction / N_DIRECTIONS;
            ScBox place = *box;
            place.x += ring * step * sin(angle);
            place.y -= ring * step * cos(angle);

            if (sc_room_is_free(room, place)) {
                sc_room_take(room, place);
                *box = place;
                return TRUE;
            }
        }
    }

    return FALSE;
}
