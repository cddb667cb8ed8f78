#include "layout/pressure.h"

#include "layout/grid.h"

/* Empty cells on each side, so that every corner that a point touches has neighbours. */
enum { MARGIN = 2 };

/* The pushes of repulsion.c, summed over an even slope of density: for each unit of slope and of squared reach. */
static const float PUSH_PER_SLOPE = 0.66F;

/* Less than their stiffness over an even density, since the mesh smooths away the sharpest changes. */
static const float STIFFNESS_PER_DENSITY = 3.4F;

static const double CELL_PER_REACH = 0.45;

/* A point's cell, and the share of it that each of the cell's corners has. */
typedef struct {
    ScMeshCorner *upper, *lower; /* The left corners. The right ones follow them. */
    float upper_left, upper_right, lower_left, lower_right;
} Cell;

SC_KERNEL Cell cell_of(const ScPressure *pressure, ScPoint point) {
    const float x = (point.x - pressure->origin.x) * pressure->cells_per_unit;
    const float y = (point.y - pressure->origin.y) * pressure->cells_per_unit;
    const int column = (int)x;
    const int row = (int)y;
    const float right = x - (float)column;
    const float down = y - (float)row;

    ScMeshCorner *upper = pressure->corners + (gsize)row * pressure->columns + column;
    return (Cell){
        .upper = upper,
        .lower = upper + pressure->columns,
        .upper_left = (1 - right) * (1 - down),
        .upper_right = right * (1 - down),
        .lower_left = (1 - right) * down,
        .lower_right = right * down,
    };
}

static void lay_mesh(ScPressure *pressure, const ScPoint *points, guint32 n_points, float reach) {
    const ScBounds bounds = sc_points_bounds(points, n_points);
    const double width = bounds.right - bounds.left;
    const double height = bounds.bottom - bounds.top;

    /* There are never many more cells than points, even if those lie along a line. */
    const double least_side = fmax(sqrt(width * height / n_points), (width + height) / n_points);
    const double side = fmax(CELL_PER_REACH * reach, least_side);

    pressure->cells_per_unit = (float)(1 / side);
    pressure->origin = (ScPoint){.x = (float)(bounds.left - MARGIN * side), .y = (float)(bounds.top - MARGIN * side)};
    pressure->columns = (guint32)(width / side) + 2 * MARGIN + 2;
    pressure->rows = (guint32)(height / side) + 2 * MARGIN + 2;

    const gsize n_corners = (gsize)pressure->columns * pressure->rows;
    pressure->corners = g_renew(ScMeshCorner, pressure->corners, n_corners);
    memset(pressure->corners, 0, n_corners * sizeof(ScMeshCorner));
}

static void find_slopes(const ScPressure *pressure, float reach) {
    const gsize columns = pressure->columns;
    const float density = pressure->cells_per_unit * pressure->cells_per_unit;
    const float push = PUSH_PER_SLOPE * reach * reach * density * pressure->cells_per_unit / 2;

    ScMeshCorner *corners = pressure->corners;
    for (gsize i = columns; i < columns * (pressure->rows - 1); i++) {
        corners[i].push_x = push * (corners[i - 1].mass - corners[i + 1].mass);
        corners[i].push_y = push * (corners[i - columns].mass - corners[i + columns].mass);
        corners[i].stiffness = STIFFNESS_PER_DENSITY * density * corners[i].mass;
    }
}

void sc_pressure_measure(ScPressure *pressure, const ScPoint *points, guint32 n_points, float reach) {
    g_return_if_fail(pressure != NULL && points != NULL && n_points > 0);

    lay_mesh(pressure, points, n_points, reach);
    const ScPressure mesh = *pressure;
    for (guint32 i = 0; i < n_points; i++) {
        const Cell cell = cell_of(&mesh, points[i]);
        cell.upper[0].mass += cell.upper_left;
        cell.upper[1].mass += cell.upper_right;
        cell.lower[0].mass += cell.lower_left;
        cell.lower[1].mass += cell.lower_right;
    }

    find_slopes(pressure, reach);
}

typedef struct {
    ScPressure mesh;
    const ScPoint *points;
    ScPoint *pushes;
    float *stiffness;
} Reading;

SC_KERNEL void read_point(const Reading *reading, guint32 i) {
    /* A corner's members, to be weighed all at once. */
    typedef float Members __attribute__((vector_size(sizeof(ScMeshCorner)), aligned(sizeof(float)), may_alias));

    const Cell cell = cell_of(&reading->mesh, reading->points[i]);
    const Members *upper = (const Members *)cell.upper;
    const Members *lower = (const Members *)cell.lower;
    const Members felt = (upper[0] * cell.upper_left + upper[1] * cell.upper_right) +
                         (lower[0] * cell.lower_left + lower[1] * cell.lower_right);

    reading->pushes[i] = (ScPoint){.x = felt[0], .y = felt[1]};
    reading->stiffness[i] = felt[2];
}

SC_DEFINE_SWEEP(read_points, read_point, Reading)

void sc_pressure_apply(const ScPressure *pressure, const ScPoint *points, guint32 n_points, ScPoint *pushes,
                       float *stiffness) {
    g_return_if_fail(pressure != NULL && points != NULL && pushes != NULL && stiffness != NULL);

    read_points(&(Reading){.mesh = *pressure, .points = points, .pushes = pushes, .stiffness = stiffness}, n_points);
}

void sc_pressure_clear(ScPressure *pressure) {
    g_clear_pointer(&pressure->corners, g_free);
}
