#include "table/encoding.h"

#include <libxml/parser.h>
#include <magic.h>

#include "base/error.h"
#include "base/file.h"
#include "table/text.h"

enum { DECLARATION_SIZE = 128, MAGIC_SAMPLE_SIZE = 1 << 16 };

/* A handle serves one thread at a time. "" if libmagic has no answer. */
static const char *ask_magic(const char *bytes, gsize length, int flags) {
    static GMutex lock;
    static magic_t magic;

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!magic) {
        magic = magic_open(MAGIC_NONE);
        magic_load(magic, NULL);
    }

    magic_setflags(magic, flags);
    const char *answer = magic_buffer(magic, bytes, MIN(length, MAGIC_SAMPLE_SIZE));
    return g_intern_string(answer ? answer : "");
}

static void ignore_message(void *context, const char *format, ...) {}

/* NULL unless it is XML that declares one. */
static const char *declared_encoding(const char *bytes, gsize length) {
    xmlInitParser();
    xmlSetGenericErrorFunc(NULL, ignore_message);

    const int flags = XML_PARSE_RECOVER | XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING;
    xmlDoc *start = xmlReadMemory(bytes, (int)MIN(length, DECLARATION_SIZE), NULL, NULL, flags);
    const char *encoding = start ? g_intern_string((const char *)start->encoding) : NULL;
    xmlFreeDoc(start);
    return encoding;
}

/* NULL if the bytes do not tell. libmagic sees only their start, which cannot tell UTF-8 from a code page. */
static const char *own_encoding(const char *bytes, gsize length) {
    /* Programs often declare one form of Unicode and save another. */
    const char *declared = declared_encoding(bytes, length);
    if (declared && g_ascii_strncasecmp(declared, "utf", strlen("utf")) != 0)
        return declared;
    if (g_utf8_validate_len(bytes, length, NULL))
        return "UTF-8";

    const char *found = ask_magic(bytes, length, MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT);
    return g_str_has_prefix(found, "utf-") && !g_str_equal(found, "utf-7") ? found : NULL;
}

/* Many of these are ZIP or gzip to libmagic, or have no media type, so their extensions come first. */
static const struct {
    const char *extensions;
    const char *types; /* A pattern. */
    const char *advice;
} other_kinds[] = {
    {"xlsx xlsm xlsb xls ods numbers", "spreadsheet|ms-excel", N_("this is a workbook; save its sheet as CSV")},
    {"sav zsav", "spss", N_("this is data of SPSS; export it as CSV")},
    {"rds rdata rda", "x-r-data", N_("this is data of R; save it with write.csv")},
    {"dta sas7bdat mat psydat pkl pickle parquet feather", "matlab|hdf|sqlite",
     N_("this is data in a program’s own format; export it from there as CSV")},
    {"zip jzip jrzip", "^application/(zip|gzip|zstd|x-(tar|7z.*|rar|xz|bzip2))$",
     N_("this is an archive; unpack it, and give the files or their folder")},
};

/* NULL for a file that is none of those. */
static const char *advice_for(const char *path, const char *type) {
    g_autofree char *extension = g_ascii_strdown(sc_file_extension(path), -1);
    for (guint i = 0; i < G_N_ELEMENTS(other_kinds); i++)
        if (sc_key_position(extension, other_kinds[i].extensions) >= 0)
            return other_kinds[i].advice;

    for (guint i = 0; i < G_N_ELEMENTS(other_kinds); i++)
        if (g_regex_match_simple(other_kinds[i].types, type, 0, 0))
            return other_kinds[i].advice;

    return NULL;
}

/* Fails, saying what the file is, if it is known to be no text in any encoding. */
static gboolean check_kind(const char *bytes, gsize length, const char *path, GError **error) {
    const char *type = ask_magic(bytes, length, MAGIC_MIME_TYPE);

    /* libmagic 5.46 can miss a ZIP archive by its start. */
    if (g_str_equal(type, "application/octet-stream") && length >= 4 && memcmp(bytes, "PK\3\4", 4) == 0)
        type = "application/zip";

    const char *advice = advice_for(path, type);
    if (advice) {
        g_autoptr(ScNote) note = sc_note_new_plain(advice);
        return sc_fail_around(error, SC_ERROR_INPUT, note, "%s", SC_INNER);
    }

    if (g_regex_match_simple("^(?!text/|$).*(?<!octet-stream|json|csv|xml)$", type, 0, 0))
        return sc_fail(error, SC_ERROR_INPUT, N_("this is a file of the type %s, not text; save the data as CSV"),
                       type);

    return TRUE;
}

char *sc_bytes_decode(GBytes *bytes, const char *path, const char *code_page, guint *line, GError **error) {
    g_return_val_if_fail(bytes != NULL && path != NULL && line != NULL, NULL);

    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    *line = 0;
    if (length == 0)
        return g_strdup("");

    const char *own = own_encoding(data, length);
    const char *encoding = own ? own : code_page ? code_page : "UTF-8";
    gsize n_read = 0;
    gsize n_written = 0;
    g_autofree char *text = g_convert(data, (gssize)length, "UTF-8", encoding, &n_read, &n_written, NULL);
    if (text && n_read == length && g_utf8_validate_len(text, n_written, NULL))
        return g_steal_pointer(&text);
    if (!check_kind(data, length, path, error))
        return NULL;

    *line = 1;
    for (gsize i = 0; i < n_read && data[i]; i++)
        if (data[i] == '\n')
            (*line)++;

    if (own)
        sc_fail(error, SC_ERROR_INPUT, N_("the file begins as %s text, but does not go on so; save it in UTF-8"), own);
    else
        sc_fail(error, SC_ERROR_INPUT,
                N_("this is not %s text; save it in UTF-8, or name its encoding, such as --encoding windows-1252"),
                encoding);
    return NULL;
}
