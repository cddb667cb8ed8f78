/* Which files of a folder a report has written. Names are relative to the folder, such as "tables/moves.csv". */
#pragma once

#include <glib.h>

/* All that lies where a report has its files, whoever wrote it. Sorted. */
GPtrArray *sc_report_list_files(const char *folder);

/* The file's line in a report's list, as sha256sum writes it. NULL unless it is a regular file that can be read. */
char *sc_report_list_line(const char *folder, const char *name);

/* The files of the report in that folder, which may be none. Fails if one has been changed since. */
GPtrArray *sc_report_own_files(const char *folder, GError **error);

/* Whether a report was written into that folder. */
gboolean sc_report_is_in(const char *folder);
