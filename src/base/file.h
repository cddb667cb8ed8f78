#pragma once

#include <glib.h>

/* Replaces the file at once, so a failed write leaves any old file as it was. */
gboolean sc_file_write(const char *path, const char *bytes, gsize length, GError **error);

/* The same for a file too large to hold: it is written piece by piece beside its place, and then moved there.
 * Freeing a draft that was not committed removes it. */
typedef struct ScFileDraft ScFileDraft;

ScFileDraft *sc_file_draft_new(const char *path, GError **error);
gboolean sc_file_draft_append(ScFileDraft *draft, const char *bytes, gsize length, GError **error);
gboolean sc_file_draft_commit(ScFileDraft *draft, GError **error);
void sc_file_draft_free(ScFileDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScFileDraft, sc_file_draft_free)

/* The text after the last dot of the file's name, or "". Points into `path`. */
const char *sc_file_extension(const char *path);
