/* The data of a web page: JSON that is written straight into a text, since a tree of a million numbers is too large.
 *
 * Each value may follow a `name`, which is NULL within an array. Commas are put where they are needed. */
#pragma once

#include <glib.h>

/* `bracket` is '{' or '[', and '}' or ']'. */
void sc_web_open(GString *out, const char *name, char bracket);
void sc_web_close(GString *out, char bracket);

/* NULL is written as null. */
void sc_web_put_text(GString *out, const char *name, const char *text);
void sc_web_put_int(GString *out, const char *name, gint64 number);
/* With six digits; null unless it is finite. */
void sc_web_put_real(GString *out, const char *name, double number);
void sc_web_put_flag(GString *out, const char *name, gboolean flag);
void sc_web_put_ints(GString *out, const char *name, const gint32 *numbers, gsize count);

/* JSON as gzip in Base64, which `unpack` of common.js reads. No text of a user can so become markup. The caller frees
 * it. */
char *sc_web_pack(const GString *json);

/* A file of data/web. It lives for ever. */
const char *sc_web_resource(const char *name);
