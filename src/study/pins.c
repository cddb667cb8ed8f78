/* A level’s pinned boards, captions and plan of regions. They belong to the level, under all conventions. */
#include "study/layouts.h"

#include "study/captions-private.h"

static GStrv load_boards(ScSql *sql, const ScSpace *space) {
    return sc_sql_texts(
        sql, SC_SQL_QUERY(sql, "SELECT board FROM pins WHERE level = ? ORDER BY place", sc_text(space->level->name)));
}

static gboolean has_pin(const ScLook *look, ScNode node) {
    return sc_look_find(look->pins, look->n_pins, node) >= 0;
}

static const char *load_plan(ScSql *sql, const ScLevel *level) {
    return g_intern_string(SC_SQL_TEXT(sql, "SELECT plan FROM region_plans WHERE level = ?", sc_text(level->name)));
}

gboolean sc_study_region_plan(ScStudy *study, const ScLevel *level, const char **plan, GError **error) {
    g_return_val_if_fail(study != NULL && level != NULL && plan != NULL, FALSE);

    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    *plan = load_plan(&sql, level);
    return sc_sql_end(&sql, error);
}

gboolean sc_study_pins(ScStudy *study, const ScSpace *space, ScLook *look, GError **error) {
    g_return_val_if_fail(study != NULL && space != NULL && look != NULL, FALSE);

    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    g_auto(GStrv) boards = load_boards(&sql, space);

    look->n_pins = 0;
    for (char **board = boards; *board; board++) {
        const ScNode node = sc_space_find_text(space, *board, NULL);
        if (node != SC_NO_NODE && !has_pin(look, node))
            sc_look_toggle(look->pins, &look->n_pins, SC_MAX_PINS, node);
    }

    look->labels = sc_level_captions_load(&sql, space, SC_CAPTION_LABEL);
    look->pin_titles = sc_level_captions_load(&sql, space, SC_CAPTION_TITLE);
    look->region_plan = load_plan(&sql, space->level);
    return sc_sql_end(&sql, error);
}

typedef struct {
    ScSpace *space;
    ScNode node;
    gboolean is_pinned;
} Change;

static void write_change(ScSql *sql, gconstpointer data) {
    const Change *change = data;
    const ScLevel *level = change->space->level;

    g_auto(GStrv) boards = load_boards(sql, change->space);
    for (char **board = boards; *board; board++)
        if (sc_space_find_text(change->space, *board, NULL) == change->node)
            SC_SQL_RUN(sql, "DELETE FROM pins WHERE level = ? AND board = ?", sc_text(level->name), sc_text(*board));
    if (!change->is_pinned)
        return;

    g_autofree char *board = sc_level_state_text(level, sc_space_state(change->space, change->node));
    SC_SQL_RUN(sql,
               "INSERT INTO pins SELECT name, (SELECT ifnull(max(place), 0) + 1 FROM pins WHERE level = ?1), ?2 "
               "FROM levels WHERE name = ?1",
               sc_text(level->name), sc_text(board));
}

static void free_change(Change *change) {
    sc_space_unref(change->space);
    g_free(change);
}

/* Queues a change for each pin that only the first look has. */
static void queue_changes(ScStudy *study, ScSpace *space, const ScLook *look, const ScLook *other, gboolean is_pinned) {
    for (guint i = 0; i < look->n_pins; i++) {
        if (has_pin(other, look->pins[i]))
            continue;

        const Change change = {.space = sc_space_ref(space), .node = look->pins[i], .is_pinned = is_pinned};
        sc_sql_later(study, write_change, g_memdup2(&change, sizeof change), (GDestroyNotify)free_change);
    }
}

static void queue_plan(ScStudy *study, const ScLevel *level, const char *plan) {
    if (plan)
        SC_SQL_LATER(study, "REPLACE INTO region_plans SELECT name, ?2 FROM levels WHERE name = ?1",
                     sc_text(level->name), sc_text(plan));
    else
        SC_SQL_LATER(study, "DELETE FROM region_plans WHERE level = ?", sc_text(level->name));
}

void sc_study_change_pins(ScStudy *study, ScSpace *space, const ScLook *before, const ScLook *after) {
    g_return_if_fail(study != NULL && space != NULL && before != NULL && after != NULL);

    queue_changes(study, space, before, after, FALSE);
    queue_changes(study, space, after, before, TRUE);
    sc_level_captions_change(study, space, SC_CAPTION_LABEL, &before->labels, &after->labels);
    sc_level_captions_change(study, space, SC_CAPTION_TITLE, &before->pin_titles, &after->pin_titles);
    if (g_strcmp0(before->region_plan, after->region_plan) != 0)
        queue_plan(study, space->level, after->region_plan);
}
