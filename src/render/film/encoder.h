/* Makes an MP4 file of pictures, by the program ffmpeg. */
#pragma once

#include "render/canvas.h"

enum { SC_FRAMES_PER_SECOND = 25 };

typedef struct ScEncoder ScEncoder;

/* Fails, saying what to install, if there is no ffmpeg. */
gboolean sc_encoder_check(GError **error);

/* Both sides are even. */
ScEncoder *sc_encoder_new(int width, int height, GError **error);

/* The frame is an RGB24 image of that size. */
gboolean sc_encoder_add(ScEncoder *encoder, cairo_surface_t *frame, GError **error);

/* Nothing is written at `path` before this, and an old file stays whole if it fails. */
gboolean sc_encoder_save(ScEncoder *encoder, const char *path, GError **error);

/* Ends ffmpeg if it still runs. */
void sc_encoder_free(ScEncoder *encoder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScEncoder, sc_encoder_free)
