/* What the pages of a published experiment send back. docs/online.md gives the format. */
#pragma once

#include "study/contents.h"

/* How a page names a level: by a fingerprint of its name, its board and what counts as solved. The caller frees it. */
char *sc_results_level_id(const ScLevel *level);

/* Whether a file, or any file in a folder, holds results. Time O(files). */
gboolean sc_path_holds_results(const char *path);

/* A study in memory, to be merged into the one that has these levels. Every move is replayed by the rules. Where a
 * participant has sent several times, the longest counts. Files without results are passed over. */
ScStudy *sc_results_read(const char *const *paths, const ScInputs *inputs, ScLevelSet *levels, GError **error);
