#include "render/film/encoder.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file.h"

#define PROGRAM "ffmpeg"

/* Where ffmpeg finds its output. It cannot be a pipe, since the index is moved to the front at the end. */
#define FILM_DESCRIPTOR 3
#define FILM_PATH "/dev/fd/" G_STRINGIFY(FILM_DESCRIPTOR)

/* Cairo's RGB24, by ffmpeg's name. */
#define PIXEL_FORMAT (G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgr0" : "0rgb")

struct ScEncoder {
    GSubprocess *process;
    int film, messages; /* Open files, or -1. */
};

gboolean sc_encoder_check(GError **error) {
    g_autofree char *path = g_find_program_in_path(PROGRAM);
    if (path)
        return TRUE;

    return sc_fail(error, SC_ERROR_FAILED,
                   N_("a film needs the program ffmpeg, which is not installed; on Debian, run “apt install ffmpeg”"));
}

/* It has no name, so nothing is left behind however the program ends. */
static int open_scratch_file(GError **error) {
    g_autofree char *path = NULL;
    const int descriptor = g_file_open_tmp("statescape-XXXXXX", &path, error);

    if (descriptor >= 0)
        g_unlink(path);
    return descriptor;
}

static GSubprocess *spawn(const ScEncoder *encoder, int width, int height, GError **error) {
    g_autofree char *size = g_strdup_printf("%dx%d", width, height);
    g_autofree char *rate = g_strdup_printf("%d", SC_FRAMES_PER_SECOND);
    const char *const output = FILM_PATH;

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_subprocess_launcher_take_fd(launcher, dup(encoder->film), FILM_DESCRIPTOR);
    g_subprocess_launcher_take_stderr_fd(launcher, dup(encoder->messages));

    return g_subprocess_launcher_spawn(launcher, error, PROGRAM, "-loglevel", "error",
                                       /* What it is given. */
                                       "-f", "rawvideo", "-pixel_format", PIXEL_FORMAT, "-video_size", size,
                                       "-framerate", rate, "-i", "pipe:0",
                                       /* Players guess the colours unless they are stated. */
                                       "-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709",
                                       "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv",
                                       /* What programs for slides play. */
                                       "-c:v", "libx264", "-preset", "veryfast", "-crf", "18", "-pix_fmt", "yuv420p",
                                       "-movflags", "+faststart", "-f", "mp4", "-y", output, NULL);
}

ScEncoder *sc_encoder_new(int width, int height, GError **error) {
    g_return_val_if_fail(width % 2 == 0 && height % 2 == 0, NULL);

    g_autoptr(ScEncoder) encoder = g_new0(ScEncoder, 1);
    encoder->messages = -1;
    encoder->film = open_scratch_file(error);
    if (encoder->film < 0)
        return NULL;

    encoder->messages = open_scratch_file(error);
    if (encoder->messages < 0)
        return NULL;

    /* If ffmpeg ends early, the next write must fail, and not end this program. */
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);

    encoder->process = spawn(encoder, width, height, error);
    if (!encoder->process)
        return NULL;

    return g_steal_pointer(&encoder);
}

static gboolean finish(const ScEncoder *encoder) {
    g_output_stream_close(g_subprocess_get_stdin_pipe(encoder->process), NULL, NULL);
    return g_subprocess_wait_check(encoder->process, NULL, NULL);
}

/* The first line of its messages names the cause. */
static gboolean fail_with_messages(const ScEncoder *encoder, GError **error) {
    char text[300] = "";
    if (pread(encoder->messages, text, sizeof text - 1, 0) <= 0)
        return sc_fail(error, SC_ERROR_FAILED, N_("ffmpeg ended before the film was whole"));

    g_autofree char *line = g_utf8_make_valid(text, (gssize)strcspn(text, "\n"));
    return sc_fail(error, SC_ERROR_FAILED, N_("ffmpeg could not make the film: %s"), line);
}

gboolean sc_encoder_add(ScEncoder *encoder, cairo_surface_t *frame, GError **error) {
    g_return_val_if_fail(encoder != NULL && frame != NULL, FALSE);

    GOutputStream *input = g_subprocess_get_stdin_pipe(encoder->process);
    const gsize length = (gsize)cairo_image_surface_get_stride(frame) * cairo_image_surface_get_height(frame);

    cairo_surface_flush(frame);
    if (g_output_stream_write_all(input, cairo_image_surface_get_data(frame), length, NULL, NULL, NULL))
        return TRUE;

    finish(encoder);
    return fail_with_messages(encoder, error);
}

gboolean sc_encoder_save(ScEncoder *encoder, const char *path, GError **error) {
    g_return_val_if_fail(encoder != NULL && path != NULL, FALSE);

    /* Some versions tell of a full disk only in their messages. */
    if (!finish(encoder) || lseek(encoder->messages, 0, SEEK_END) > 0 || lseek(encoder->film, 0, SEEK_END) <= 0)
        return fail_with_messages(encoder, error);

    g_autoptr(GMappedFile) film = g_mapped_file_new_from_fd(encoder->film, FALSE, error);
    return film && sc_file_write(path, g_mapped_file_get_contents(film), g_mapped_file_get_length(film), error);
}

void sc_encoder_free(ScEncoder *encoder) {
    if (encoder->process) {
        g_subprocess_force_exit(encoder->process);
        g_subprocess_wait(encoder->process, NULL, NULL);
        g_object_unref(encoder->process);
    }

    if (encoder->film >= 0)
        g_close(encoder->film, NULL);
    if (encoder->messages >= 0)
        g_close(encoder->messages, NULL);
    g_free(encoder);
}
