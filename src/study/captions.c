#include "study/captions-private.h"

#define AT(field) G_STRUCT_OFFSET(ScStoredCaption, field)

/* In text sizes. Another program may have written anything. */
#define FARTHEST 1e4

static void place(ScCaptions *captions, const ScSpace *space, const char *board, ScCaption caption) {
    caption.node = sc_space_find_text(space, board, NULL);
    if (!caption.is_moved || !(fabs(caption.dx) < FARTHEST && fabs(caption.dy) < FARTHEST))
        caption = (ScCaption){.node = caption.node, .text = caption.text};

    if (caption.node != SC_NO_NODE)
        sc_captions_set(captions, caption);
}

ScCaptions sc_stored_captions_place(const ScStoredCaptions *stored, const ScSpace *space) {
    g_return_val_if_fail(stored != NULL && space != NULL, (ScCaptions){0});

    ScCaptions captions = {0};
    for (guint i = 0; i < SC_MAX_CAPTIONS && stored->items[i].board; i++)
        place(&captions, space, stored->items[i].board, stored->items[i].caption);
    return captions;
}

/* Of a named figure */

static const ScField field_endings[] = {
    {.name = "", .type = SC_FIELD_TEXT, .offset = AT(board)},
    {.name = "_text", .type = SC_FIELD_TEXT, .offset = AT(caption.text)},
    {.name = "_moved", .type = SC_FIELD_FLAG, .offset = AT(caption.is_moved)},
    {.name = "_dx", .type = SC_FIELD_REAL, .offset = AT(caption.dx)},
    {.name = "_dy", .type = SC_FIELD_REAL, .offset = AT(caption.dy)},
    {NULL},
};

static void list_fields(const char *kind, guint index, ScField fields[G_N_ELEMENTS(field_endings)]) {
    memcpy(fields, field_endings, sizeof field_endings);
    for (ScField *field = fields; field->name; field++) {
        g_autofree char *name = g_strdup_printf("%s_%u%s", kind, index + 1, field->name);
        field->name = g_intern_string(name);
    }
}

void sc_panel_captions_store(ScSql *sql, const ScFieldHome *home, const char *kind, const ScSpace *space,
                             const ScCaptions *captions) {
    for (guint i = 0; i < captions->count; i++) {
        g_autofree char *board = sc_level_state_text(space->level, sc_space_state(space, captions->items[i].node));
        const ScStoredCaption stored = {.board = board, .caption = captions->items[i]};

        ScField fields[G_N_ELEMENTS(field_endings)];
        list_fields(kind, i, fields);
        sc_fields_store(sql, home, fields, &stored);
    }
}

void sc_panel_captions_load(ScSql *sql, const ScFieldHome *home, const char *kind, ScStoredCaptions *stored) {
    for (guint i = 0; i < SC_MAX_CAPTIONS; i++) {
        ScField fields[G_N_ELEMENTS(field_endings)];
        list_fields(kind, i, fields);
        sc_fields_load(sql, home, fields, &stored->items[i]);
        if (!stored->items[i].board)
            return;
    }
}

/* Of a level */

ScCaptions sc_level_captions_load(ScSql *sql, const ScSpace *space, const char *kind) {
    sqlite3_stmt *rows =
        SC_SQL_QUERY(sql, "SELECT board, text, dx, dy FROM captions WHERE level = ? AND kind = ? ORDER BY rowid",
                     sc_text(space->level->name), sc_text(kind));

    ScCaptions captions = {0};
    while (sc_sql_next(sql, rows)) {
        ScCaption caption = {.dx = sc_sql_real(rows, 2), .dy = sc_sql_real(rows, 3)};
        caption.is_moved = !isnan(caption.dx);
        if (sqlite3_column_type(rows, 1) != SQLITE_NULL)
            caption.text = g_intern_string(sc_sql_text(sql, rows, 1));

        if (caption.text || g_str_equal(kind, SC_CAPTION_TITLE))
            place(&captions, space, sc_sql_text(sql, rows, 0), caption);
    }
    return captions;
}

typedef struct {
    ScSpace *space;
    const char *kind;
    ScCaption caption;
    gboolean is_removed;
} Change;

static void write_change(ScSql *sql, gconstpointer data) {
    const Change *change = data;
    const ScCaption *caption = &change->caption;
    const ScValue level = sc_text(change->space->level->name);
    const ScValue kind = sc_text(change->kind);
    g_autofree char *board = sc_level_state_text(change->space->level, sc_space_state(change->space, caption->node));

    /* Another program may have spelt the same state otherwise. */
    g_auto(GStrv) boards =
        sc_sql_texts(sql, SC_SQL_QUERY(sql, "SELECT board FROM captions WHERE level = ? AND kind = ?", level, kind));
    for (char **stored = boards; *stored; stored++) {
        const gboolean is_updated = !change->is_removed && g_str_equal(*stored, board);
        if (!is_updated && sc_space_find_text(change->space, *stored, NULL) == caption->node)
            SC_SQL_RUN(sql, "DELETE FROM captions WHERE (level, kind, board) = (?, ?, ?)", level, kind,
                       sc_text(*stored));
    }
    if (change->is_removed)
        return;

    SC_SQL_RUN(sql,
               "INSERT INTO captions SELECT name, ?2, ?3, ?4, ?5, ?6 FROM levels WHERE name = ?1 "
               "ON CONFLICT DO UPDATE SET text = ?4, dx = ?5, dy = ?6",
               level, kind, sc_text(board), sc_text(caption->text),
               sc_known_if(caption->is_moved, sc_real(caption->dx)),
               sc_known_if(caption->is_moved, sc_real(caption->dy)));
}

static void free_change(Change *change) {
    sc_space_unref(change->space);
    g_free(change);
}

static void queue_change(ScStudy *study, ScSpace *space, const char *kind, ScCaption caption, gboolean is_removed) {
    const Change change = {.space = sc_space_ref(space), .kind = kind, .caption = caption, .is_removed = is_removed};
    sc_sql_later(study, write_change, g_memdup2(&change, sizeof change), (GDestroyNotify)free_change);
}

void sc_level_captions_change(ScStudy *study, ScSpace *space, const char *kind, const ScCaptions *before,
                              const ScCaptions *after) {
    for (guint i = 0; i < before->count; i++)
        if (!sc_captions_find(after, before->items[i].node))
            queue_change(study, space, kind, before->items[i], TRUE);

    for (guint i = 0; i < after->count; i++) {
        const ScCaption *old = sc_captions_find(before, after->items[i].node);
        if (!old || !sc_caption_equal(old, &after->items[i]))
            queue_change(study, space, kind, after->items[i], FALSE);
    }
}
