#include "app/export-dialog.h"

#include "app/chooser.h"
#include "app/widgets.h"
#include "app/work.h"

#define PREVIEW_PIXELS 1300.0

static const char *const extensions[] = {"pdf", "svg", "eps", "png", "tiff", NULL};

struct _ScExportDialog {
    AdwWindow parent;
    GtkPicture *preview;
    GtkLabel *remark;
    GtkWidget *save, *network_options, *drop_panels;
    AdwComboRow *preset, *format, *background;
    GtkAdjustment *width, *height, *text_size, *dpi;
    GtkSwitch *grey, *outlines, *crop, *note;
    ScExhibit *exhibit;
    GPtrArray *kept;
    ScWork previewing, saving;
};

G_DEFINE_FINAL_TYPE(ScExportDialog, sc_export_dialog, ADW_TYPE_WINDOW)

typedef struct {
    ScPage page;
    GPtrArray *exhibits;
    GArray *panels;
    char *path;
    GdkTexture *preview;
    ScSize size;
} Sheet;

static void clear_sheet(Sheet *sheet) {
    g_ptr_array_unref(sheet->exhibits);
    g_array_unref(sheet->panels);
    g_free(sheet->path);
    g_clear_object(&sheet->preview);
}

static ScExhibit *framed_exhibit(ScExportDialog *self) {
    return sc_exhibit_reframe(self->exhibit, gtk_switch_get_active(self->crop), !gtk_switch_get_active(self->note));
}

static Sheet *new_sheet(ScExportDialog *self, const char *path) {
    const ScPage page = {
        &sc_presets[adw_combo_row_get_selected(self->preset)],
        gtk_adjustment_get_value(self->width),
        gtk_adjustment_get_value(self->height),
        gtk_adjustment_get_value(self->text_size),
        gtk_adjustment_get_value(self->dpi),
        gtk_switch_get_active(self->grey),
        gtk_switch_get_active(self->outlines),
        adw_combo_row_get_selected(self->background),
    };
    const Sheet sheet = {page, g_ptr_array_new_with_free_func((GDestroyNotify)sc_exhibit_unref),
                         g_array_new(FALSE, FALSE, sizeof(ScPanel)), g_strdup(path)};
    for (guint i = 0; i <= self->kept->len; i++) {
        ScExhibit *exhibit = i < self->kept->len ? sc_exhibit_ref(self->kept->pdata[i]) : framed_exhibit(self);
        const ScPanel panel = sc_exhibit_panel(exhibit);
        g_ptr_array_add(sheet.exhibits, exhibit);
        g_array_append_val(sheet.panels, panel);
    }
    return g_memdup2(&sheet, sizeof sheet);
}

static gboolean run_preview(Sheet *sheet, const ScJob *job, GError **error) {
    const ScPanel *panels = &g_array_index(sheet->panels, ScPanel, 0);
    if (!sc_job_continue(job, NULL, -1, error) || !sc_page_can_save(&sheet->page, sheet->path, error) ||
        !sc_page_fits(&sheet->page, panels, sheet->panels->len, error))
        return FALSE;
    ScPage quick = sheet->page;
    quick.background = SC_BACKGROUND_BITMAP;
    sheet->size = sc_page_size(&quick, panels, sheet->panels->len);
    g_autoptr(cairo_surface_t) image = sc_page_render(
        &quick, panels, sheet->panels->len, 72 * PREVIEW_PIXELS / MAX(sheet->size.width, sheet->size.height), error);
    sheet->preview = image ? sc_texture_from_image(image) : NULL;
    return image != NULL;
}

static void previewed(ScExportDialog *self, Sheet *sheet, const GError *error) {
    g_autofree char *size = g_strdup_printf(_("%.0f × %.0f mm"), sheet->size.width / SC_POINTS_PER_MM,
                                            sheet->size.height / SC_POINTS_PER_MM);
    gtk_label_set_text(self->remark, error ? error->message : size);
    gtk_widget_set_css_classes(GTK_WIDGET(self->remark), (const char *[]){error ? "error" : "dim-label", NULL});
    gtk_widget_set_sensitive(self->save, !error);
    gtk_picture_set_paintable(self->preview, GDK_PAINTABLE(sheet->preview));
}

static char *proposed_name(ScExportDialog *self) {
    return g_strjoin(".", self->exhibit->name, extensions[adw_combo_row_get_selected(self->format)], NULL);
}

static void refresh(ScExportDialog *self) {
    static const ScWorkKind kind = {(ScWorkRunFunc)run_preview, (ScWorkDoneFunc)previewed, (GDestroyNotify)clear_sheet};
    if (!self->exhibit)
        return;
    g_autofree char *name = proposed_name(self);
    gtk_widget_set_visible(self->drop_panels, self->kept->len > 0);
    sc_work_start(&self->previewing, &kind, new_sheet(self, name), self);
}

static void set_range(GtkAdjustment *adjustment, double value, double least, double most) {
    g_object_set(adjustment, "lower", least, "upper", most, NULL);
    gtk_adjustment_set_value(adjustment, value);
}

static void apply_preset(ScExportDialog *self) {
    const ScPreset *preset = &sc_presets[adw_combo_row_get_selected(self->preset)];
    set_range(self->width, preset->width, gtk_adjustment_get_lower(self->width), preset->max_width);
    set_range(self->height, 0, 0, preset->max_height);
    set_range(self->text_size, preset->text_size, preset->min_text_size, preset->max_text_size);
    set_range(self->dpi, preset->dpi, preset->min_dpi, preset->max_dpi);
    for (guint i = 0; preset->extensions && extensions[i]; i++)
        if (g_str_equal(extensions[i], preset->extensions[0]))
            adw_combo_row_set_selected(self->format, i);
    refresh(self);
}

static gboolean run_saving(Sheet *sheet, const ScJob *job, GError **error) {
    return sc_page_save(&sheet->page, &g_array_index(sheet->panels, ScPanel, 0), sheet->panels->len, sheet->path,
                        error);
}

static void saved(ScExportDialog *self, Sheet *sheet, const GError *error) {
    gtk_widget_set_sensitive(self->save, TRUE);
    if (error) {
        gtk_window_present(GTK_WINDOW(self));
        sc_widget_alert(GTK_WIDGET(self), _("Cannot Save the Figure"), error->message);
        return;
    }
    sc_widget_toast_saved(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))), sheet->path);
    gtk_window_close(GTK_WINDOW(self));
}

static void save_to(GtkWidget *owner, char **paths) {
    static const ScWorkKind kind = {(ScWorkRunFunc)run_saving, (ScWorkDoneFunc)saved, (GDestroyNotify)clear_sheet};
    ScExportDialog *self = SC_EXPORT_DIALOG(owner);
    gtk_widget_set_sensitive(self->save, FALSE);
    sc_work_start(&self->saving, &kind, new_sheet(self, paths[0]), self);
}

static void on_save(ScExportDialog *self) {
    g_autofree char *name = proposed_name(self);
    sc_choose_files(GTK_WIDGET(self), SC_CHOOSE_NEW_FILE, _("Save Figure"), name, save_to);
}

static void on_keep(ScExportDialog *self) {
    g_ptr_array_add(self->kept, framed_exhibit(self));
    sc_widget_toast(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                    _("Panel kept. Set up the next one, then export again."));
    gtk_window_close(GTK_WINDOW(self));
}

static void on_drop_panels(ScExportDialog *self) {
    g_ptr_array_set_size(self->kept, 0);
    refresh(self);
}

ScExportDialog *sc_export_dialog_new(GtkWindow *parent) {
    return g_object_new(SC_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
}

void sc_export_dialog_present(ScExportDialog *self, ScExhibit *exhibit) {
    g_clear_pointer(&self->exhibit, sc_exhibit_unref);
    self->exhibit = sc_exhibit_ref(exhibit);
    gtk_widget_set_visible(self->network_options, exhibit->figure.scene != NULL);
    gtk_picture_set_paintable(self->preview, NULL);
    refresh(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void dispose(GObject *object) {
    ScExportDialog *self = SC_EXPORT_DIALOG(object);
    sc_work_cancel(&self->previewing);
    sc_work_cancel(&self->saving);
    g_clear_pointer(&self->exhibit, sc_exhibit_unref);
    g_clear_pointer(&self->kept, g_ptr_array_unref);
    G_OBJECT_CLASS(sc_export_dialog_parent_class)->dispose(object);
}

static void sc_export_dialog_class_init(ScExportDialogClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScExportDialog, preview),
        SC_CHILD(ScExportDialog, remark),
        SC_CHILD(ScExportDialog, save),
        SC_CHILD(ScExportDialog, network_options),
        SC_CHILD(ScExportDialog, drop_panels),
        SC_CHILD(ScExportDialog, preset),
        SC_CHILD(ScExportDialog, format),
        SC_CHILD(ScExportDialog, background),
        SC_CHILD(ScExportDialog, width),
        SC_CHILD(ScExportDialog, height),
        SC_CHILD(ScExportDialog, text_size),
        SC_CHILD(ScExportDialog, dpi),
        SC_CHILD(ScExportDialog, grey),
        SC_CHILD(ScExportDialog, outlines),
        SC_CHILD(ScExportDialog, crop),
        SC_CHILD(ScExportDialog, note),
        {NULL},
    };
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    sc_class_use_template(widget, "export-dialog.ui", children);
    gtk_widget_class_bind_template_callback(widget, refresh);
    gtk_widget_class_bind_template_callback(widget, on_save);
    gtk_widget_class_bind_template_callback(widget, on_keep);
    gtk_widget_class_bind_template_callback(widget, on_drop_panels);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sc_export_dialog_init(ScExportDialog *self) {
    g_autoptr(GListModel) titles = sc_preset_titles();
    self->kept = g_ptr_array_new_with_free_func((GDestroyNotify)sc_exhibit_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_combo_row_set_model(self->preset, titles);
    SC_ON(self->preset, "notify::selected", apply_preset, self);
    apply_preset(self);
}
