/* Writing files so that a failure leaves the old ones whole. */
#pragma once

#include <glib.h>

/* The hidden file that marks a report's folder, and lists what the report wrote there. */
#define SC_REPORT_LIST ".statescape-report"

/* The folders of a report. NULL-terminated. */
extern const char *const sc_report_parts[];

/* Replaces the file at once, so a failed write leaves any old file as it was. The permissions stay. Inputs and studies
 * are refused: see base/file-guard.h. */
gboolean sc_file_write(const char *path, const char *bytes, gsize length, GError **error);

/* The same for what cannot be made again: even a new file is on the disk before it takes its name. */
gboolean sc_file_write_synced(const char *path, const char *bytes, gsize length, GError **error);

/* The same for a file too large to hold: it is written piece by piece beside its place, and then moved there.
 * Freeing a draft that was not committed removes it. */
typedef struct ScFileDraft ScFileDraft;

ScFileDraft *sc_file_draft_new(const char *path, GError **error);
gboolean sc_file_draft_append(ScFileDraft *draft, const char *bytes, gsize length, GError **error);
gboolean sc_file_draft_commit(ScFileDraft *draft, GError **error);
void sc_file_draft_free(ScFileDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScFileDraft, sc_file_draft_free)

/* Before `successor` is renamed to `path`: if a file is there, syncs the successor and gives it that file's
 * permissions. Sets errno if it fails. */
gboolean sc_file_prepare_successor(const char *successor, const char *path);

/* The text after the last dot of the file's name, or "". Points into `path`. */
const char *sc_file_extension(const char *path);

/* Removes a file, or a folder with all in it, as far as it can. A link is removed, and not followed. */
void sc_file_remove_tree(const char *path);
