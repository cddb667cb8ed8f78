/* A page as a file. It is encoded in memory first, so that its size can be checked before anything is written. */
#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>
#include <math.h>

#include "base/error.h"
#include "base/file.h"
#include "render/bitmap.h"
#include "render/page.h"
#include "render/pdf-forms.h"
#include "render/svg-ids.h"

#define WANTED_BYTES 10000000

typedef enum { FILE_PDF, FILE_SVG, FILE_EPS, FILE_PNG, FILE_TIFF, FILE_TIF } FileKind;

static const char *const extensions[] = {"pdf", "svg", "eps", "png", "tiff", "tif", NULL};

static gboolean is_bitmap(FileKind kind) {
    return kind == FILE_PNG || kind == FILE_TIFF || kind == FILE_TIF;
}

/* Also refuses a page or an extension that the preset does not allow. */
static gboolean find_kind(const ScPage *page, const char *path, FileKind *kind, GError **error) {
    if (!sc_page_check(page, error))
        return FALSE;

    g_autofree char *extension = g_ascii_strdown(sc_file_extension(path), -1);
    const char *const *allowed = sc_page_complete(page).preset->extensions;
    guint unused = 0;
    if (allowed && !sc_choose(_("the file extension for this preset"), extension, allowed, &unused, error))
        return FALSE;

    return sc_choose(_("a figure’s file extension"), extension, extensions, kind, error);
}

gboolean sc_page_can_save(const ScPage *page, const char *path, GError **error) {
    g_return_val_if_fail(page != NULL && path != NULL, FALSE);

    FileKind kind = FILE_PDF;
    if (!find_kind(page, path, &kind, error))
        return FALSE;
    if (!is_bitmap(kind))
        return TRUE;

    const ScPage full = sc_page_complete(page);
    const ScSize points = {.width = full.width * SC_POINTS_PER_MM, .height = full.height * SC_POINTS_PER_MM};
    return sc_page_check_pixels(points, round(full.dpi), error);
}

static cairo_status_t append(gpointer out, const unsigned char *bytes, unsigned int length) {
    g_string_append_len(out, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *new_vector_surface(FileKind kind, ScSize size, GString *out) {
    cairo_surface_t *surface = NULL;
    if (kind == FILE_PDF) {
        surface = cairo_pdf_surface_create_for_stream(append, out, size.width, size.height);
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Statescape");
        /* The same figure must give the same bytes. */
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
        sc_pdf_forms_allow(surface);
    } else if (kind == FILE_SVG) {
        surface = cairo_svg_surface_create_for_stream(append, out, size.width, size.height);
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    } else {
        surface = cairo_ps_surface_create_for_stream(append, out, size.width, size.height);
        cairo_ps_surface_set_eps(surface, TRUE);
    }

    return surface;
}

/* Cairo has no way to set the date of an EPS file. */
static void remove_date(GString *eps) {
    const char *line = strstr(eps->str, "%%CreationDate:");
    if (line)
        g_string_erase(eps, line - eps->str, (gssize)strcspn(line, "\n") + 1);
}

static gboolean encode_vectors(const ScPage *page, const ScPanel *panels, guint n_panels, FileKind kind, GString *out,
                               GError **error) {
    g_autoptr(cairo_surface_t) surface = new_vector_surface(kind, sc_page_size(page, panels, n_panels), out);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    sc_page_draw(page, panels, n_panels, cr);

    cairo_status_t status = cairo_status(cr);
    sc_canvas_finish_vectors(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        return sc_fail(error, SC_ERROR_FAILED, N_("cannot draw the figure: %s"), cairo_status_to_string(status));

    if (kind == FILE_PDF && !sc_pdf_forms_complete(surface, out, error))
        return FALSE;
    if (kind == FILE_EPS)
        remove_date(out);
    if (kind == FILE_SVG)
        sc_svg_renumber(out);
    return sc_canvas_check_letters(cr, error);
}

/* Several panels, each small enough as vectors, can be too much together. */
static gboolean encode_small_vectors(const ScPage *page, const ScPanel *panels, guint n_panels, FileKind kind,
                                     GString *out, GError **error) {
    if (!encode_vectors(page, panels, n_panels, kind, out, error))
        return FALSE;
    if (out->len <= WANTED_BYTES || page->background != SC_BACKGROUND_AUTO)
        return TRUE;

    ScPage lighter = *page;
    lighter.background = SC_BACKGROUND_BITMAP;
    g_string_truncate(out, 0);
    return encode_vectors(&lighter, panels, n_panels, kind, out, error);
}

static gboolean encode_pixels(const ScPage *page, const ScPanel *panels, guint n_panels, FileKind kind, GString *out,
                              GError **error) {
    const double dpi = round(sc_page_complete(page).dpi);
    g_autoptr(cairo_surface_t) image = sc_page_render(page, panels, n_panels, dpi, error);
    if (!image)
        return FALSE;

    if (kind == FILE_PNG)
        return sc_bitmap_encode_png(image, (guint)dpi, out, error);

    return sc_bitmap_encode_tiff(image, (guint)dpi, out, error);
}

static gboolean encode(const ScPage *page, const ScPanel *panels, guint n_panels, FileKind kind, GString *out,
                       GError **error) {
    if (is_bitmap(kind))
        return encode_pixels(page, panels, n_panels, kind, out, error);

    return encode_small_vectors(page, panels, n_panels, kind, out, error);
}

gboolean sc_page_save(const ScPage *page, const ScPanel *panels, guint n_panels, const char *path, GError **error) {
    g_return_val_if_fail(page != NULL && panels != NULL && path != NULL, FALSE);

    FileKind kind = FILE_PDF;
    if (!find_kind(page, path, &kind, error) || !sc_page_fits(page, panels, n_panels, error))
        return FALSE;

    g_autoptr(GString) out = g_string_new(NULL);
    if (!encode(page, panels, n_panels, kind, out, error))
        return FALSE;

    const ScPreset *preset = sc_page_complete(page).preset;
    if (preset->max_bytes && out->len > preset->max_bytes)
        return sc_fail(error, SC_ERROR_LIMIT,
                       N_("the figure has %.1f MB, and the preset “%s” allows %.0f; "
                          "lower the resolution or use a bitmap background"),
                       (double)out->len / 1e6, preset->name, (double)preset->max_bytes / 1e6);

    return sc_file_write(path, out->str, out->len, error);
}
