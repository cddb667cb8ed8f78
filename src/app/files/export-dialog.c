#include "app/files/export-dialog.h"

#include "app/document/document-study.h"
#include "app/document/work.h"
#include "app/widgets/chooser.h"
#include "app/widgets/messages.h"
#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"
#include "web/figure.h"

/* Along the page's longer side. */
#define PREVIEW_PIXELS 1300.0
#define POINTS_PER_INCH 72

/* In the order of the template's formats. */
static const char *const extensions[] = {"pdf", "svg", "eps", "png", "tiff", "html", NULL};

struct _ScExportDialog {
    AdwWindow parent;
    ScDocument *document;
    GPtrArray *kept;           /* ScPreparedPanel: those before the last. */
    ScPreparedPanel *prepared; /* The last panel; NULL while there is nothing to preview. */
    guint columns;             /* Of a named figure; 0 to choose them. */
    ScWork previewing;
    ScWork saving;

    /* From the template. */
    GtkPicture *preview;
    GtkLabel *remark;
    GtkWidget *save;
    GtkWidget *network_options;
    GtkWidget *drop_panels;
    GtkWidget *naming;
    GtkEditable *name;
    AdwComboRow *preset;
    AdwComboRow *format;
    AdwComboRow *background;
    GtkAdjustment *width;
    GtkAdjustment *height;
    GtkAdjustment *text_size;
    GtkAdjustment *dpi;
    GtkSwitch *grey;
    GtkSwitch *outlines;
    GtkSwitch *crop;
    GtkSwitch *note;
    GtkSwitch *real_ids;
};

G_DEFINE_FINAL_TYPE(ScExportDialog, sc_export_dialog, ADW_TYPE_WINDOW)

/* What the controls say */

static const ScPreset *chosen_preset(ScExportDialog *self) {
    return &sc_presets[adw_combo_row_get_selected(self->preset)];
}

static const char *chosen_extension(ScExportDialog *self) {
    return extensions[adw_combo_row_get_selected(self->format)];
}

static gboolean is_interactive(ScExportDialog *self) {
    return g_str_equal(chosen_extension(self), "html");
}

/* The preset's own resolution counts as not chosen, as it does on the command line. */
static double chosen_dpi(ScExportDialog *self) {
    const double dpi = gtk_adjustment_get_value(self->dpi);
    if (dpi == chosen_preset(self)->dpi)
        return 0;

    return dpi;
}

static ScPage chosen_page(ScExportDialog *self) {
    if (is_interactive(self))
        return (ScPage){0};

    return (ScPage){
        .preset = chosen_preset(self),
        .width = gtk_adjustment_get_value(self->width),
        .height = gtk_adjustment_get_value(self->height),
        .text_size = gtk_adjustment_get_value(self->text_size),
        .dpi = chosen_dpi(self),
        .grey = gtk_switch_get_active(self->grey),
        .outlines = gtk_switch_get_active(self->outlines),
        .background = adw_combo_row_get_selected(self->background),
        .columns = self->columns,
    };
}

/* A map, a summary and the strategies have no camera. */
static gboolean can_crop(const ScPreparedPanel *panel) {
    const ScScene *scene = panel->network.scene;

    return scene && scene->look.show != SC_SHOW_MAP && scene->look.show != SC_SHOW_SUMMARY &&
           scene->look.show != SC_SHOW_STRATEGIES;
}

static ScPreparedPanel *framed_panel(ScExportDialog *self) {
    return sc_prepared_panel_reframe(self->prepared, can_crop(self->prepared) && gtk_switch_get_active(self->crop),
                                     !gtk_switch_get_active(self->note));
}

static char *proposed_name(ScExportDialog *self) {
    return g_strjoin(".", self->prepared->name, chosen_extension(self), NULL);
}

static GtkWidget *main_window(ScExportDialog *self) {
    return GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
}

/* The figure as it is set up, for a worker to preview, save or store. */
typedef struct {
    ScFigurePage figure;
    GPtrArray *prepared_panels;
    char *name;     /* The file's path, or the name in the study. */
    ScStudy *study; /* For storing. */
    gboolean real_ids;

    /* Of a preview. */
    GdkTexture *preview;
    ScSize size;
} FigureTask;

static FigureTask *new_task(ScExportDialog *self, const char *name) {
    const FigureTask task = {
        .figure = {.page = chosen_page(self), .extension = chosen_extension(self)},
        .prepared_panels = sc_prepared_panels_new(),
        .name = g_strdup(name),
        .real_ids = gtk_switch_get_active(self->real_ids),
    };

    for (guint i = 0; i < self->kept->len; i++)
        g_ptr_array_add(task.prepared_panels, sc_prepared_panel_ref(g_ptr_array_index(self->kept, i)));
    g_ptr_array_add(task.prepared_panels, framed_panel(self));

    return SC_TASK(task);
}

static void clear_task(FigureTask *task) {
    g_ptr_array_unref(task->prepared_panels);
    g_free(task->name);
    g_clear_pointer(&task->study, sc_study_unref);
    g_clear_object(&task->preview);
}

/* The preview */

static gboolean run_preview(FigureTask *task, const ScJob *job, GError **error) {
    g_autoptr(GArray) array = sc_prepared_panels_for_page(task->prepared_panels);
    const ScPanel *panels = (const ScPanel *)array->data;
    ScPage page = task->figure.page;
    const gboolean can_save = sc_is_web_figure(task->name) ? sc_web_figure_check_panels(task->prepared_panels, error)
                                                           : sc_page_can_save(&page, task->name, error);
    if (!can_save || !sc_job_continue(job, NULL, -1, error) || !sc_page_fits(&page, panels, array->len, error))
        return FALSE;

    /* A bitmap is drawn sooner, and looks the same here. */
    page.background = SC_BACKGROUND_BITMAP;
    task->size = sc_page_size(&page, panels, array->len);

    const double dpi = POINTS_PER_INCH * PREVIEW_PIXELS / MAX(task->size.width, task->size.height);
    g_autoptr(cairo_surface_t) image = sc_page_render(&page, panels, array->len, dpi, error);
    if (!image)
        return FALSE;

    task->preview = sc_texture_from_image(image);
    return TRUE;
}

static void show_remark(ScExportDialog *self, const char *text, const char *style) {
    gtk_label_set_text(self->remark, text);
    gtk_widget_set_css_classes(GTK_WIDGET(self->remark), (const char *[]){style, NULL});
}

static void on_previewed(ScExportDialog *self, const FigureTask *task, const GError *error) {
    gtk_widget_set_sensitive(self->save, !error);
    gtk_picture_set_paintable(self->preview, GDK_PAINTABLE(task->preview));
    if (error) {
        show_remark(self, error->message, "error");
        return;
    }

    if (is_interactive(self)) {
        show_remark(self, _("One web page with the network, the map, the boards and the attempts"), "dim-label");
        return;
    }

    g_autofree char *size =
        g_strdup_printf(_("%.0f × %.0f mm"), task->size.width / SC_POINTS_PER_MM, task->size.height / SC_POINTS_PER_MM);
    show_remark(self, size, "dim-label");
}

/* A web page has no size, and is not kept in a study. */
static void show_rows_of_format(ScExportDialog *self) {
    const gboolean is_page = is_interactive(self);
    GtkWidget *ids = gtk_widget_get_ancestor(GTK_WIDGET(self->real_ids), ADW_TYPE_ACTION_ROW);

    gtk_widget_set_visible(ids, is_page && !self->prepared->inputs.playing.pseudonyms);
    for (GtkWidget *row = gtk_widget_get_next_sibling(ids); row; row = gtk_widget_get_next_sibling(row))
        gtk_widget_set_visible(row, !is_page);

    gtk_widget_set_visible(GTK_WIDGET(self->background), !is_page);
    gtk_widget_set_visible(self->naming, !is_page && sc_document_get_study(self->document));
}

static void refresh(ScExportDialog *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_preview, on_previewed, clear_task);
    if (!self->prepared)
        return;

    g_autofree char *name = proposed_name(self);
    show_rows_of_format(self);
    gtk_widget_set_visible(self->drop_panels, self->kept->len > 0);
    sc_work_start(&self->previewing, &kind, new_task(self, name), self);
}

/* Setting the controls */

static void set_range(GtkAdjustment *adjustment, double value, double least, double most) {
    g_object_set(adjustment, "lower", least, "upper", most, NULL);
    gtk_adjustment_set_value(adjustment, value);
}

static void select_format(ScExportDialog *self, const char *extension) {
    if (g_str_equal(extension, "tif"))
        extension = "tiff";

    guint format = 0;
    sc_choose("", extension, extensions, &format, NULL);
    adw_combo_row_set_selected(self->format, format);
}

static void apply_preset(ScExportDialog *self) {
    const ScPreset *preset = chosen_preset(self);

    set_range(self->width, preset->width, MAX(SC_MIN_SIDE_MM, preset->min_width), preset->max_width);
    set_range(self->height, 0, 0, preset->max_height);
    set_range(self->text_size, preset->text_size, preset->min_text_size, preset->max_text_size);
    set_range(self->dpi, preset->dpi, preset->min_dpi, preset->max_dpi);

    gtk_widget_set_sensitive(GTK_WIDGET(self->outlines), !preset->needs_editable_text);
    if (preset->needs_editable_text)
        gtk_switch_set_active(self->outlines, FALSE);

    if (!sc_preset_takes(preset, chosen_extension(self)))
        select_format(self, preset->extensions[0]);

    refresh(self);
}

static void show_page(ScExportDialog *self, const ScFigurePage *figure) {
    const ScPage page = sc_page_complete(&figure->page);

    /* First, since it resets the others. */
    adw_combo_row_set_selected(self->preset, page.preset - sc_presets);

    select_format(self, figure->extension);
    adw_combo_row_set_selected(self->background, page.background);
    gtk_adjustment_set_value(self->width, page.width);
    gtk_adjustment_set_value(self->height, page.height);
    gtk_adjustment_set_value(self->text_size, page.text_size);
    gtk_adjustment_set_value(self->dpi, page.dpi);
    gtk_switch_set_active(self->grey, page.grey);
    gtk_switch_set_active(self->outlines, page.outlines);
    self->columns = page.columns;
}

/* The buttons */

static gboolean run_saving(FigureTask *task, const ScJob *job, GError **error) {
    if (sc_is_web_figure(task->name))
        return sc_web_figure_save_panels(task->prepared_panels, task->real_ids, task->name, job, error);

    return sc_prepared_panels_save(task->prepared_panels, &task->figure.page, task->name, error);
}

static void on_saved(ScExportDialog *self, const FigureTask *task, const GError *error) {
    gtk_widget_set_sensitive(self->save, TRUE);
    if (error) {
        gtk_window_present(GTK_WINDOW(self));
        sc_widget_alert(GTK_WIDGET(self), _("Cannot Save the Figure"), error->message);
        return;
    }

    sc_widget_toast_saved(main_window(self), task->name);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_file_chosen(GtkWidget *dialog, char **paths) {
    static const ScWorkKind kind = SC_WORK_KIND(run_saving, on_saved, clear_task);
    ScExportDialog *self = SC_EXPORT_DIALOG(dialog);

    gtk_widget_set_sensitive(self->save, FALSE);
    sc_work_start(&self->saving, &kind, new_task(self, paths[0]), self);
}

static void on_save(ScExportDialog *self) {
    g_autofree char *name = proposed_name(self);

    sc_choose_files(GTK_WIDGET(self), SC_CHOOSE_NEW_FILE, _("Save Figure"), name, on_file_chosen);
}

static gboolean run_storing(FigureTask *task, const ScJob *job, GError **error) {
    return sc_study_store_figure(task->study, task->name, &task->figure, task->prepared_panels, error);
}

static void on_store(ScExportDialog *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_storing, on_saved, clear_task);
    FigureTask *task = new_task(self, gtk_editable_get_text(self->name));

    g_strstrip(task->name);
    task->study = sc_study_ref(sc_document_need_study(self->document));
    sc_work_start(&self->saving, &kind, task, self);
}

static void on_keep(ScExportDialog *self) {
    g_ptr_array_add(self->kept, framed_panel(self));

    sc_widget_toast(main_window(self), _("Panel kept. Set up the next one, then export again."));
    gtk_window_close(GTK_WINDOW(self));
}

static void on_drop_panels(ScExportDialog *self) {
    g_ptr_array_set_size(self->kept, 0);
    self->columns = 0;
    refresh(self);
}

ScExportDialog *sc_export_dialog_new(GtkWindow *parent, ScDocument *document) {
    g_return_val_if_fail(GTK_IS_WINDOW(parent) && SC_IS_DOCUMENT(document), NULL);

    ScExportDialog *self = g_object_new(SC_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
    self->document = g_object_ref(document);
    return self;
}

void sc_export_dialog_present(ScExportDialog *self, ScPreparedPanel *prepared) {
    g_return_if_fail(SC_IS_EXPORT_DIALOG(self) && prepared != NULL);

    g_clear_pointer(&self->prepared, sc_prepared_panel_unref);
    self->prepared = sc_prepared_panel_ref(prepared);

    gtk_editable_set_text(self->name, "");
    gtk_switch_set_active(self->real_ids, FALSE);
    gtk_widget_set_visible(self->network_options, prepared->network.scene != NULL);
    gtk_widget_set_visible(gtk_widget_get_ancestor(GTK_WIDGET(self->crop), ADW_TYPE_ACTION_ROW), can_crop(prepared));
    gtk_picture_set_paintable(self->preview, NULL);
    refresh(self);

    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->preset));
}

void sc_export_dialog_present_named(ScExportDialog *self, const char *name, const ScFigurePage *page,
                                    const GPtrArray *prepared_panels) {
    g_return_if_fail(SC_IS_EXPORT_DIALOG(self) && name != NULL && page != NULL && prepared_panels->len > 0);

    /* Without a last panel, setting the controls starts no previews. */
    g_clear_pointer(&self->prepared, sc_prepared_panel_unref);
    g_ptr_array_set_size(self->kept, 0);
    for (guint i = 0; i + 1 < prepared_panels->len; i++)
        g_ptr_array_add(self->kept, sc_prepared_panel_ref(g_ptr_array_index(prepared_panels, i)));

    ScPreparedPanel *last = g_ptr_array_index(prepared_panels, prepared_panels->len - 1);
    show_page(self, page);
    gtk_switch_set_active(self->crop, last->network.cropped);
    gtk_switch_set_active(self->note, !last->network.hide_note);

    sc_export_dialog_present(self, last);
    gtk_editable_set_text(self->name, name);
}

static void dispose(GObject *object) {
    ScExportDialog *self = SC_EXPORT_DIALOG(object);

    sc_work_cancel(&self->previewing);
    sc_work_cancel(&self->saving);
    g_clear_pointer(&self->prepared, sc_prepared_panel_unref);
    g_clear_pointer(&self->kept, g_ptr_array_unref);
    g_clear_object(&self->document);

    G_OBJECT_CLASS(sc_export_dialog_parent_class)->dispose(object);
}

static void sc_export_dialog_class_init(ScExportDialogClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScExportDialog, preview),     SC_CHILD(ScExportDialog, remark),
        SC_CHILD(ScExportDialog, save),        SC_CHILD(ScExportDialog, network_options),
        SC_CHILD(ScExportDialog, drop_panels), SC_CHILD(ScExportDialog, preset),
        SC_CHILD(ScExportDialog, format),      SC_CHILD(ScExportDialog, background),
        SC_CHILD(ScExportDialog, width),       SC_CHILD(ScExportDialog, height),
        SC_CHILD(ScExportDialog, text_size),   SC_CHILD(ScExportDialog, dpi),
        SC_CHILD(ScExportDialog, grey),        SC_CHILD(ScExportDialog, outlines),
        SC_CHILD(ScExportDialog, crop),        SC_CHILD(ScExportDialog, note),
        SC_CHILD(ScExportDialog, real_ids),    SC_CHILD(ScExportDialog, name),
        SC_CHILD(ScExportDialog, naming),      {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;

    sc_class_use_template(widget_class, "export-dialog.ui", children);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
    gtk_widget_class_bind_template_callback(widget_class, on_keep);
    gtk_widget_class_bind_template_callback(widget_class, on_store);
    gtk_widget_class_bind_template_callback(widget_class, on_drop_panels);

    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sc_export_dialog_init(ScExportDialog *self) {
    self->kept = sc_prepared_panels_new();
    gtk_widget_init_template(GTK_WIDGET(self));

    g_autoptr(GListModel) titles = sc_preset_titles();
    adw_combo_row_set_model(self->preset, titles);
    SC_ON(self->preset, "notify::selected", apply_preset, self);
    apply_preset(self);
}
