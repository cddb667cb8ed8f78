#include "layout/pose.h"

#include <math.h>

enum { SAMPLED_NODES = 2048 };

typedef struct {
    double x, y;
} Vector;

double sc_typical_edge(const ScAdjacency *links, const ScPoint *points) {
    double sum = 0, count = 0;
    for (ScNode node = 0; node < links->n_nodes; node += links->n_nodes / SAMPLED_NODES + 1)
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
            const double dx = points[links->to[arc]].x - points[node].x, dy = points[links->to[arc]].y - points[node].y;
            sum += sqrt(dx * dx + dy * dy);
            count++;
        }
    return sum > 0 ? sum / count : 1;
}

static Vector centre_of(const ScPoint *points, guint32 n_points) {
    Vector sum = {0};
    for (guint32 i = 0; i < n_points; i++)
        sum = (Vector){sum.x + points[i].x, sum.y + points[i].y};
    return (Vector){sum.x / n_points, sum.y / n_points};
}

/* The covariance's first eigenvector. By roots alone, since the last bit of a sine depends on the processor. */
static Vector long_axis(const ScPoint *points, guint32 n_points, Vector centre) {
    double excess = 0, skew = 0;
    for (guint32 i = 0; i < n_points; i++) {
        const double x = points[i].x - centre.x, y = points[i].y - centre.y;
        excess += x * x - y * y;
        skew += 2 * x * y;
    }
    const double spread = sqrt(excess * excess + skew * skew);
    const double double_cosine = spread > 0 ? CLAMP(excess / spread, -1, 1) : 1;
    return (Vector){sqrt((1 + double_cosine) / 2), copysign(sqrt((1 - double_cosine) / 2), skew)};
}

static double along(Vector axis, ScPoint point, Vector centre) {
    return axis.x * (point.x - centre.x) + axis.y * (point.y - centre.y);
}

static Vector pointing_away(Vector axis, ScPoint start, Vector centre, double length) {
    const double factor = along(axis, start, centre) > 0 ? -length : length;
    return (Vector){axis.x * factor, axis.y * factor};
}

ScLayout *sc_layout_posed(const ScAdjacency *links, const ScPoint *points) {
    const Vector centre = centre_of(points, links->n_nodes), axis = long_axis(points, links->n_nodes, centre);
    const double scale = 1 / sc_typical_edge(links, points);
    const Vector right = pointing_away(axis, points[0], centre, scale);
    const Vector down = pointing_away((Vector){-axis.y, axis.x}, points[0], centre, scale);
    g_autofree ScPoint *posed = g_new(ScPoint, links->n_nodes);
    for (ScNode node = 0; node < links->n_nodes; node++)
        posed[node] = (ScPoint){(float)along(right, points[node], centre), (float)along(down, points[node], centre)};
    return sc_layout_from_points(posed, links->n_nodes);
}
