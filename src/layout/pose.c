#include "layout/pose.h"

#include <math.h>

enum { SAMPLED_NODES = 2048 };

typedef struct {
    double x, y;
} Vector;

double sc_typical_edge(const ScAdjacency *links, const ScPoint *points) {
    g_return_val_if_fail(links != NULL && points != NULL, 1);

    const guint32 stride = links->n_nodes / SAMPLED_NODES + 1;
    double sum = 0;
    double count = 0;

    for (ScNode node = 0; node < links->n_nodes; node += stride) {
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
            const double dx = points[links->to[arc]].x - points[node].x;
            const double dy = points[links->to[arc]].y - points[node].y;
            sum += sqrt(dx * dx + dy * dy);
            count++;
        }
    }

    return sum > 0 ? sum / count : 1;
}

static Vector centre_of(const ScPoint *points, guint32 n_points) {
    Vector sum = {0};
    for (guint32 i = 0; i < n_points; i++) {
        sum.x += points[i].x;
        sum.y += points[i].y;
    }

    return (Vector){.x = sum.x / n_points, .y = sum.y / n_points};
}

/* The covariance's first eigenvector. Squaring the points as complex numbers doubles their angles, so that both ends
 * of the axis point one way, and the axis has half the angle of their sum. The halving is done by roots alone, since
 * the last bit of a sine depends on the processor. */
static Vector long_axis(const ScPoint *points, guint32 n_points, Vector centre) {
    Vector squares = {0};
    for (guint32 i = 0; i < n_points; i++) {
        const double x = points[i].x - centre.x;
        const double y = points[i].y - centre.y;
        squares.x += x * x - y * y;
        squares.y += 2 * x * y;
    }

    const double length = sqrt(squares.x * squares.x + squares.y * squares.y);
    const double cosine = length > 0 ? CLAMP(squares.x / length, -1, 1) : 1;
    return (Vector){.x = sqrt((1 + cosine) / 2), .y = copysign(sqrt((1 - cosine) / 2), squares.y)};
}

static double along(Vector axis, ScPoint point, Vector centre) {
    return axis.x * (point.x - centre.x) + axis.y * (point.y - centre.y);
}

/* The axis at that length, and turned round if it points from `origin` towards the start. */
static Vector pointing_away(Vector axis, ScPoint start, Vector origin, double length) {
    const double factor = along(axis, start, origin) > 0 ? -length : length;
    return (Vector){.x = axis.x * factor, .y = axis.y * factor};
}

/* The centre of the final states other than the start, or `otherwise` if there is none. */
static Vector goal_of(const ScPoint *points, guint32 n_points, const ScDistance *to_goal, Vector otherwise) {
    Vector sum = {0};
    guint32 count = 0;
    for (ScNode node = 1; to_goal && node < n_points; node++) {
        if (to_goal[node] == 0) {
            sum.x += points[node].x;
            sum.y += points[node].y;
            count++;
        }
    }

    if (count == 0)
        return otherwise;
    return (Vector){.x = sum.x / count, .y = sum.y / count};
}

ScLayout *sc_layout_posed(const ScAdjacency *links, const ScPoint *points, const ScDistance *to_goal) {
    g_return_val_if_fail(links != NULL && points != NULL, NULL);

    const Vector centre = centre_of(points, links->n_nodes);
    const Vector axis = long_axis(points, links->n_nodes, centre);
    const Vector across = {.x = -axis.y, .y = axis.x};

    const double scale = 1 / sc_typical_edge(links, points);
    const Vector goal = goal_of(points, links->n_nodes, to_goal, centre);
    const Vector right = pointing_away(axis, points[0], goal, scale);
    const Vector down = pointing_away(across, points[0], centre, scale);

    g_autofree ScPoint *posed = g_new(ScPoint, links->n_nodes);
    for (ScNode node = 0; node < links->n_nodes; node++) {
        posed[node].x = (float)along(right, points[node], centre);
        posed[node].y = (float)along(down, points[node], centre);
    }

    return sc_layout_from_points(posed, links->n_nodes);
}
