#pragma once

#include <glib.h>

typedef enum { SC_COMPRESS_ZLIB, SC_COMPRESS_GZIP } ScCompression;

/* Several times as fast as zlib, and about as small. */
GBytes *sc_compress(gconstpointer bytes, gsize length, ScCompression format);
