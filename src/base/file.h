#pragma once

#include <glib.h>

/* Replaces the file at once, so a failed write leaves any old file as it was. */
gboolean sc_file_write(const char *path, const char *bytes, gsize length, GError **error);

/* The text after the last dot of the file's name, or "". Points into `path`. */
const char *sc_file_extension(const char *path);
