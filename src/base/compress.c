#include "base/compress.h"

#include <libdeflate.h>

/* Higher levels save a few percent, and take twice as long. */
enum { LEVEL = 2 };

GBytes *sc_compress(gconstpointer bytes, gsize length, ScCompression format) {
    g_return_val_if_fail(bytes != NULL, NULL);

    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(LEVEL);
    if (!compressor)
        g_error("out of memory");

    /* The wrapping of gzip is the longer one. */
    const gsize room = libdeflate_gzip_compress_bound(compressor, length);
    guint8 *packed = g_malloc(room);
    const gsize size = format == SC_COMPRESS_GZIP ? libdeflate_gzip_compress(compressor, bytes, length, packed, room)
                                                  : libdeflate_zlib_compress(compressor, bytes, length, packed, room);

    libdeflate_free_compressor(compressor);
    return g_bytes_new_take(g_realloc(packed, size), size);
}
