/* The ways in which people write down Rush Hour levels, other than a table of boards. */
#pragma once

#include "puzzles/rush-hour/lot.h"

enum { RH_USUAL_SIZE = 6, RH_N_LETTERS = 26 };

/* A line that is neither empty nor a comment. */
typedef struct {
    const char *text;
    GStrv words;
    guint n_words;
    guint number;
} RhLine;

static inline const RhLine *rh_line(const GArray *lines, guint index) {
    return &g_array_index(lines, RhLine, index);
}

/* A, B, … Z, AA, AB, …: names for pieces that a file leaves nameless. The caller frees it. */
char *rh_letter_name(guint index);

/* vehicles.c: from a list of vehicles to a level. */

typedef struct {
    char *name;
    int column;
    int row;
    int length;
    gboolean vertical;
    gboolean red;
    guint line;
} RhVehicle;

/* An array of RhVehicle that owns their names. */
GArray *rh_vehicles_new(void);
gboolean rh_parse_orientation(const char *text, gboolean *vertical, GError **error);
/* Adds the level of vehicles whose rows and columns count from 0. */
gboolean rh_add_vehicles(ScLevelReading *reading, const GArray *vehicles, guint size, const char *name, guint line,
                         GError **error);

/* Each format has a test and a reader. Those that take `lines` get an array of RhLine. */

gboolean rh_is_json(const char *text);
gboolean rh_read_json(ScLevelReading *reading, GError **error);

gboolean rh_is_vehicle_table(const char *text);
gboolean rh_read_vehicle_table(ScLevelReading *reading, GError **error);

gboolean rh_is_jam_list(const GArray *lines);
gboolean rh_read_jam_list(ScLevelReading *reading, const GArray *lines, GError **error);

gboolean rh_is_link_matrix(const GArray *lines);
gboolean rh_read_link_matrix(ScLevelReading *reading, const GArray *lines, GError **error);
char *rh_write_link_matrix(const ScLevel *level, GError **error);

gboolean rh_is_board_list(const GArray *lines);
gboolean rh_read_board_list(ScLevelReading *reading, const GArray *lines, GError **error);

gboolean rh_read_grids(ScLevelReading *reading, const GArray *lines, GError **error);
