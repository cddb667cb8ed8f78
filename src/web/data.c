#include "web/data.h"

#include <json-glib/json-glib.h>
#include <math.h>

#include "base/compress.h"
#include "web/web-files.h"

static void begin_value(GString *out, const char *name) {
    if (out->len > 0 && !strchr("[{", out->str[out->len - 1]))
        g_string_append_c(out, ',');
    if (name)
        g_string_append_printf(out, "\"%s\":", name);
}

void sc_web_open(GString *out, const char *name, char bracket) {
    begin_value(out, name);
    g_string_append_c(out, bracket);
}

void sc_web_close(GString *out, char bracket) {
    g_string_append_c(out, bracket);
}

void sc_web_put_text(GString *out, const char *name, const char *text) {
    g_autoptr(JsonNode) node = json_node_new(JSON_NODE_NULL);
    if (text)
        json_node_init_string(node, text);

    g_autofree char *quoted = json_to_string(node, FALSE);
    begin_value(out, name);
    g_string_append(out, quoted);
}

/* A page has hundreds of thousands of these, and printf is slow. */
void sc_web_put_int(GString *out, const char *name, gint64 number) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    char *const end = digits + sizeof digits;
    char *first = end;

    gint64 rest = number;
    do {
        *--first = (char)('0' + ABS(rest % 10));
        rest /= 10;
    } while (rest != 0);
    if (number < 0)
        *--first = '-';

    begin_value(out, name);
    g_string_append_len(out, first, end - first);
}

void sc_web_put_real(GString *out, const char *name, double number) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    begin_value(out, name);
    g_string_append(out, isfinite(number) ? g_ascii_formatd(digits, sizeof digits, "%.6g", number) : "null");
}

void sc_web_put_flag(GString *out, const char *name, gboolean flag) {
    begin_value(out, name);
    g_string_append(out, flag ? "true" : "false");
}

void sc_web_put_ints(GString *out, const char *name, const gint32 *numbers, gsize count) {
    sc_web_open(out, name, '[');
    for (gsize i = 0; i < count; i++)
        sc_web_put_int(out, NULL, numbers[i]);
    sc_web_close(out, ']');
}

char *sc_web_pack(const GString *json) {
    g_return_val_if_fail(json != NULL, NULL);

    g_autoptr(GBytes) packed = sc_compress(json->str, json->len, SC_COMPRESS_GZIP);
    return g_base64_encode(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
}

const char *sc_web_resource(const char *name) {
    g_autofree char *path = g_strconcat("/org/statescape/web/", name, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(sc_web_files_get_resource(), path, 0, NULL);
    g_return_val_if_fail(bytes != NULL, "");

    /* It is not compressed, so the bytes are the program's own. */
    return g_bytes_get_data(bytes, NULL);
}
