#include "study/figures.h"

#include "base/error.h"
#include "space/sample.h"
#include "study/captions-private.h"
#include "study/contents-private.h"
#include "study/layouts-private.h"

#define AT(field) G_STRUCT_OFFSET(ScStoredPanel, field)

static const ScField preset_field[] = {{.name = "preset", .type = SC_FIELD_TEXT}, {NULL}};

static const ScField format_field[] = {{.name = "format", .type = SC_FIELD_TEXT}, {NULL}};

static const ScField network_fields[] = {
    {.name = "pseudonyms", .type = SC_FIELD_FLAG, .offset = AT(inputs.playing.pseudonyms)},
    {.name = "routes", .type = SC_FIELD_FLAG, .offset = AT(with_routes)},
    {.name = "trails", .type = SC_FIELD_TEXT, .offset = AT(trails)},
    {.name = "cropped", .type = SC_FIELD_FLAG, .offset = AT(network.cropped)},
    {.name = "crop_left", .type = SC_FIELD_REAL, .offset = AT(network.crop.left)},
    {.name = "crop_top", .type = SC_FIELD_REAL, .offset = AT(network.crop.top)},
    {.name = "crop_right", .type = SC_FIELD_REAL, .offset = AT(network.crop.right)},
    {.name = "crop_bottom", .type = SC_FIELD_REAL, .offset = AT(network.crop.bottom)},
    {.name = "no_note", .type = SC_FIELD_FLAG, .offset = AT(network.hide_note)},
    {.name = "region_plan", .type = SC_FIELD_TEXT, .offset = AT(look.region_plan)},
    {.name = "values", .type = SC_FIELD_TEXT, .offset = AT(values)},
    {NULL},
};

static const ScField plot_fields[] = {
    {.name = "pseudonyms", .type = SC_FIELD_FLAG, .offset = AT(inputs.playing.pseudonyms)},
    {.name = "plot", .type = SC_FIELD_TEXT, .offset = AT(origin.plot)},
    {.name = "table", .type = SC_FIELD_TEXT, .offset = AT(origin.table)},
    {.name = "class", .type = SC_FIELD_TEXT, .offset = AT(origin.class_column)},
    {.name = "kind", .type = SC_FIELD_CHOICE, .offset = AT(origin.spec.kind), .names = sc_plot_kind_names},
    {.name = "x", .type = SC_FIELD_TEXT, .offset = AT(origin.spec.x)},
    {.name = "y", .type = SC_FIELD_TEXT, .offset = AT(origin.spec.y)},
    {.name = "color", .type = SC_FIELD_TEXT, .offset = AT(origin.spec.color)},
    {.name = "log_x", .type = SC_FIELD_FLAG, .offset = AT(origin.spec.log_x)},
    {.name = "log_y", .type = SC_FIELD_FLAG, .offset = AT(origin.spec.log_y)},
    {.name = "class_order", .type = SC_FIELD_TEXT, .offset = AT(origin.spec.order)},
    {.name = "color_order", .type = SC_FIELD_TEXT, .offset = AT(origin.spec.color_order)},
    {.name = "low", .type = SC_FIELD_TEXT, .offset = AT(origin.spec.low)},
    {.name = "high", .type = SC_FIELD_TEXT, .offset = AT(origin.spec.high)},
    {.name = "sort_by", .type = SC_FIELD_TEXT, .offset = AT(origin.spec.sort_by)},
    {.name = "x_title", .type = SC_FIELD_TEXT, .offset = AT(origin.spec.x_title)},
    {.name = "y_title", .type = SC_FIELD_TEXT, .offset = AT(origin.spec.y_title)},
    {.name = "drawing", .type = SC_FIELD_TEXT, .offset = AT(origin.drawing.tool)},
    {.name = "drawing_choice", .type = SC_FIELD_TEXT, .offset = AT(origin.drawing.choice)},
    {.name = "drawing_level", .type = SC_FIELD_TEXT, .offset = AT(origin.drawing.level)},
    {NULL},
};

/* The fields pin_1, pin_2 and so on, which hold boards. */
static void list_pin_fields(ScField fields[SC_MAX_PINS + 1]) {
    for (guint i = 0; i < SC_MAX_PINS; i++) {
        g_autofree char *name = g_strdup_printf("pin_%u", i + 1);
        fields[i] = (ScField){
            .name = g_intern_string(name),
            .type = SC_FIELD_TEXT,
            .offset = AT(pins) + i * sizeof(const char *),
        };
    }

    fields[SC_MAX_PINS] = (ScField){0};
}

static void store_pins(ScSql *sql, const ScFieldHome *home, const ScScene *scene) {
    const ScSpace *space = scene->space;
    ScStoredPanel panel = {0};
    for (guint i = 0; i < scene->look.n_pins; i++) {
        g_autofree char *board = sc_level_state_text(space->level, sc_space_state(space, scene->look.pins[i]));
        panel.pins[i] = g_intern_string(board);
    }

    ScField pin_fields[SC_MAX_PINS + 1];
    list_pin_fields(pin_fields);
    sc_fields_store(sql, home, pin_fields, &panel);
}

static void store_highlights(ScSql *sql, const ScFieldHome *home, const ScScene *scene) {
    if (!scene->routes)
        return;

    for (guint i = 0; i < scene->look.n_highlights; i++) {
        const ScAttempt *attempt = scene->routes->routes[scene->look.highlights[i]].attempt;
        SC_SQL_RUN(sql, "INSERT INTO highlights VALUES (?, ?, ?, ?)", sc_text(home->figure), sc_int(home->panel),
                   sc_int(i + 1), sc_int(attempt->id));
    }
}

/* The trails that were added by hand, which follow those of the attempts. Interned, or NULL. */
static const char *format_added_trails(const ScScene *scene) {
    const ScSpace *space = scene->space;
    const guint n_routes = scene->routes ? scene->routes->n_routes : 0;
    if (!space->trails)
        return NULL;

    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = n_routes; i < space->trails->len; i++) {
        const GArray *moves = space->trails->pdata[i];

        for (guint step = 0; step < moves->len; step++) {
            space->level->puzzle->notation.format_move(space->level, g_array_index(moves, ScMove, step), text);
            g_string_append_c(text, step + 1 < moves->len ? '\t' : '\n');
        }
    }

    if (text->len == 0)
        return NULL;
    return g_intern_string(text->str);
}

static gboolean parse_trail(const ScLevel *level, const char *line, GArray *moves, GError **error) {
    g_auto(GStrv) words = g_strsplit(line, "\t", -1);
    ScWord state[SC_MAX_STATE_WORDS];
    memcpy(state, level->start, sizeof state);

    guint n_applied = 0;
    for (guint i = 0; words[i]; i++) {
        if (!level->puzzle->notation.parse_move(level, state, words[i], moves, error))
            return FALSE;

        for (; n_applied < moves->len; n_applied++)
            level->puzzle->rules.apply(level, g_array_index(moves, ScMove, n_applied), state);
    }

    return TRUE;
}

GPtrArray *sc_stored_panel_trails(const ScStoredPanel *panel, const ScLevel *level, GError **error) {
    g_return_val_if_fail(panel != NULL && level != NULL, NULL);

    g_auto(GStrv) lines = g_strsplit(panel->trails ? panel->trails : "", "\n", -1);
    g_autoptr(GPtrArray) trails = sc_trails_new();
    for (guint i = 0; lines[i] && *lines[i]; i++) {
        g_ptr_array_add(trails, g_array_new(FALSE, FALSE, sizeof(ScMove)));
        if (!parse_trail(level, lines[i], trails->pdata[i], error))
            return NULL;
    }

    return g_steal_pointer(&trails);
}

static gboolean scene_is_of_study(ScSql *sql, const ScScene *scene) {
    const ScLevel *level = scene->space->level;
    g_auto(ScLevelText) text = sc_level_to_text(level);
    if (!SC_SQL_INT(sql, "SELECT 1 FROM levels WHERE name = ? AND board = ?", sc_text(level->name),
                    sc_text(text.start)))
        return FALSE;

    /* Only an attempt that was read from a study has an id. */
    const gboolean has_routes = scene->routes && scene->routes->n_routes > 0;
    return !has_routes || scene->routes->routes[0].attempt->id != 0;
}

static void refuse_foreign_panel(ScSql *sql, const ScPreparedPanel *prepared) {
    sc_sql_fail(sql, _("the panel of %s shows a level or routes that are not in the study"), prepared->name);
}

static void insert_panel(ScSql *sql, const ScFieldHome *home, const char *layout, const ScInputs *inputs) {
    SC_SQL_RUN(sql, "INSERT INTO panels VALUES (?, ?, ?)", sc_text(home->figure), sc_int(home->panel), sc_text(layout));
    sc_settings_store(sql, home, inputs);
}

/* The user's values that the scene shows. Interned, or NULL. */
static const char *format_values(const ScScene *scene) {
    const char *const quantities[] = {scene->look.color_by, scene->look.size_by};
    const char *columns[G_N_ELEMENTS(quantities) + 1] = {NULL};
    guint n_columns = 0;
    for (guint i = 0; i < G_N_ELEMENTS(quantities); i++)
        if (quantities[i])
            columns[n_columns++] = quantities[i];

    if (!scene->values || n_columns == 0)
        return NULL;

    g_autofree char *text = sc_values_to_text(scene->values, scene->space, columns);
    return g_intern_string(text);
}

static void store_network(ScSql *sql, const ScFieldHome *home, const ScPreparedPanel *prepared) {
    const ScScene *scene = prepared->network.scene;
    if (!scene_is_of_study(sql, scene))
        refuse_foreign_panel(sql, prepared);

    const char *layout = sc_layout_store(sql, scene->space, scene->layout, &prepared->laid_out_as);
    insert_panel(sql, home, layout, &prepared->inputs);

    const ScStoredPanel panel = {
        .inputs = prepared->inputs,
        .with_routes = scene->routes != NULL,
        .trails = format_added_trails(scene),
        .network = prepared->network,
        .look.region_plan = scene->look.region_plan,
        .values = format_values(scene),
    };
    sc_fields_store(sql, home, network_fields, &panel);
    sc_fields_store(sql, home, sc_look_fields, &scene->look);
    store_pins(sql, home, scene);
    sc_panel_captions_store(sql, home, SC_CAPTION_LABEL, scene->space, &scene->look.labels);
    sc_panel_captions_store(sql, home, SC_CAPTION_TITLE, scene->space, &scene->look.pin_titles);
    store_highlights(sql, home, scene);
}

static void store_plot(ScSql *sql, const ScFieldHome *home, const ScPreparedPanel *prepared) {
    const ScPlotOrigin *origin = &prepared->origin;
    const char *level = origin->drawing.level;
    if (level && !SC_SQL_INT(sql, "SELECT 1 FROM levels WHERE name = ?", sc_text(level)))
        refuse_foreign_panel(sql, prepared);
    if (!level && !origin->plot && !origin->table)
        sc_sql_fail(sql, _("only networks and plots can be kept in a study"));

    insert_panel(sql, home, NULL, &prepared->inputs);

    const ScStoredPanel panel = {.inputs = prepared->inputs, .origin = *origin};
    sc_fields_store(sql, home, plot_fields, &panel);
}

static void store_page(ScSql *sql, const char *name, const ScFigurePage *page) {
    const ScFieldHome home = {.figure = name};

    sc_fields_store(sql, &home, preset_field, &sc_page_complete(&page->page).preset->name);
    sc_fields_store(sql, &home, format_field, &page->extension);
    sc_fields_store(sql, &home, sc_page_fields, &page->page);
}

gboolean sc_study_store_figure(ScStudy *study, const char *name, const ScFigurePage *page,
                               const GPtrArray *prepared_panels, GError **error) {
    g_return_val_if_fail(study != NULL && name != NULL && page != NULL && prepared_panels != NULL, FALSE);

    if (!*name)
        return sc_fail(error, SC_ERROR_USAGE, N_("the figure has no name"));

    ScSql sql = sc_sql_begin(study, SC_SQL_WRITE);
    SC_SQL_RUN(&sql, "DELETE FROM figures WHERE name = ?", sc_text(name));
    SC_SQL_RUN(&sql, "INSERT INTO figures VALUES (?)", sc_text(name));
    store_page(&sql, name, page);

    for (guint i = 0; i < prepared_panels->len; i++) {
        const ScPreparedPanel *prepared = prepared_panels->pdata[i];
        const ScFieldHome home = {.figure = name, .panel = i + 1};

        if (prepared->network.scene)
            store_network(&sql, &home, prepared);
        else
            store_plot(&sql, &home, prepared);
    }

    sc_layouts_prune(&sql);
    return sc_sql_end(&sql, error);
}

static GStrv list_names(ScSql *sql) {
    return sc_sql_texts(sql, SC_SQL_QUERY(sql, "SELECT name FROM figures ORDER BY name"));
}

GStrv sc_study_figure_names(ScStudy *study, GError **error) {
    g_return_val_if_fail(study != NULL, NULL);

    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    g_auto(GStrv) names = list_names(&sql);

    if (!sc_sql_end(&sql, error))
        return NULL;
    return g_steal_pointer(&names);
}

static void check_name(ScSql *sql, const char *name) {
    g_auto(GStrv) names = list_names(sql);
    if (g_strv_contains((const char *const *)names, name))
        return;

    g_autofree char *list = g_strjoinv(", ", names);
    sc_sql_fail(sql, _("there is no figure “%s”; the named figures are: %s"), name, *list ? list : _("none"));
}

static void load_network(ScSql *sql, const ScFieldHome *home, sqlite3_stmt *row, ScStoredPanel *panel) {
    panel->layout = g_intern_string(sc_sql_text(sql, row, 1));
    panel->level = g_intern_string(sc_sql_text(sql, row, 2));
    panel->laid_out_as =
        (ScLayoutOptions){.spacing = sqlite3_column_double(row, 4), .seed = sqlite3_column_int64(row, 5)};
    sc_choose("", sc_sql_text(sql, row, 3), sc_layout_names, &panel->laid_out_as.kind, NULL);

    panel->look.seed = panel->inputs.seed;
    sc_fields_load(sql, home, network_fields, panel);
    sc_fields_load(sql, home, sc_look_fields, &panel->look);

    ScField pin_fields[SC_MAX_PINS + 1];
    list_pin_fields(pin_fields);
    sc_fields_load(sql, home, pin_fields, panel);
    sc_panel_captions_load(sql, home, SC_CAPTION_LABEL, &panel->labels);
    sc_panel_captions_load(sql, home, SC_CAPTION_TITLE, &panel->pin_titles);

    sqlite3_stmt *rows =
        SC_SQL_QUERY(sql, "SELECT attempt FROM highlights WHERE figure = ? AND panel = ? ORDER BY place",
                     sc_text(home->figure), sc_int(home->panel));
    for (guint i = 0; i < SC_MAX_HIGHLIGHTS && sc_sql_next(sql, rows); i++)
        panel->highlights[i] = sqlite3_column_int64(rows, 0);
}

static void load_page(ScSql *sql, const char *name, ScFigurePage *page) {
    const ScFieldHome home = {.figure = name};
    const char *preset = sc_presets[0].name;
    *page = (ScFigurePage){.extension = "pdf"};

    sc_fields_load(sql, &home, preset_field, &preset);
    sc_fields_load(sql, &home, format_field, &page->extension);
    sc_fields_load(sql, &home, sc_page_fields, &page->page);
    if (!sql->error)
        page->page.preset = sc_preset_find(preset, &sql->error);

    /* The format becomes part of a path. */
    const gboolean has_only_letters = strspn(page->extension, G_CSET_a_2_z) == strlen(page->extension);
    if (!has_only_letters)
        sc_sql_fail(sql, _("the study is damaged: the setting “%s” cannot be “%s”"), "format", page->extension);
}

GArray *sc_study_figure(ScStudy *study, const char *name, ScFigurePage *page, GError **error) {
    g_return_val_if_fail(study != NULL && name != NULL && page != NULL, NULL);

    g_autoptr(GArray) stored_panels = g_array_new(FALSE, FALSE, sizeof(ScStoredPanel));
    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    check_name(&sql, name);
    load_page(&sql, name, page);

    sqlite3_stmt *rows = SC_SQL_QUERY(&sql,
                                      "SELECT panel, id, level, kind, spacing, seed FROM panels "
                                      "LEFT JOIN layouts ON id = layout WHERE figure = ? ORDER BY panel",
                                      sc_text(name));
    while (sc_sql_next(&sql, rows)) {
        const ScFieldHome home = {.figure = name, .panel = sqlite3_column_int(rows, 0)};
        ScStoredPanel panel = {.inputs = sc_inputs_default()};
        sc_settings_load(&sql, &home, &panel.inputs);

        if (sqlite3_column_type(rows, 1) == SQLITE_NULL)
            sc_fields_load(&sql, &home, plot_fields, &panel);
        else
            load_network(&sql, &home, rows, &panel);

        g_array_append_val(stored_panels, panel);
    }

    if (stored_panels->len == 0)
        sc_sql_fail(&sql, _("the study is damaged: the figure “%s” has no panel"), name);

    if (!sc_sql_end(&sql, error))
        return NULL;
    return g_steal_pointer(&stored_panels);
}

ScLayout *sc_study_panel_layout(ScStudy *study, const ScStoredPanel *panel, ScSpace *space, const ScJob *job,
                                GError **error) {
    g_return_val_if_fail(study != NULL && panel != NULL && space != NULL, NULL);

    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    g_autoptr(ScLayout) layout = sc_layout_load(&sql, panel->layout, space);
    if (!layout && !space->level->partial)
        sc_sql_fail(&sql, _("the stored layout of %s is of other states than the level has"), panel->level);
    if (!sc_sql_end(&sql, error))
        return NULL;

    if (layout)
        return g_steal_pointer(&layout);
    return sc_study_lay_out(NULL, space, &panel->laid_out_as, NULL, job, error);
}

gboolean sc_study_remove_figure(ScStudy *study, const char *name, GError **error) {
    g_return_val_if_fail(study != NULL && name != NULL, FALSE);

    ScSql sql = sc_sql_begin(study, SC_SQL_WRITE);
    check_name(&sql, name);
    SC_SQL_RUN(&sql, "DELETE FROM figures WHERE name = ?", sc_text(name));
    sc_layouts_prune(&sql);
    return sc_sql_end(&sql, error);
}
