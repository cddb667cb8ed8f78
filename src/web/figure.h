/* The interactive figure: one web page that holds a scene with its boards, its map and its attempts. */
#pragma once

#include "render/network-panel.h"

/* Past so many states, a page holds only the visited and the optimal ones. */
#define SC_MOST_STATES_IN_PAGE 150000

/* All zero is the default. */
typedef struct {
    gboolean real_ids;   /* Players stay as the scene has them. Else any ids give way to pseudonyms. */
    guint32 most_states; /* In place of SC_MOST_STATES_IN_PAGE. */
    ScScene *map;        /* A scene of the same routes that has the map, if one is at hand. */
} ScWebFigureOptions;

/* Whether a file's extension asks for such a page. `path` may be NULL. */
gboolean sc_is_web_figure(const char *path);

/* Whether a level has the name of its only player, which a page with pseudonyms must refuse. `routes` may be NULL. */
gboolean sc_is_named_after_player(const ScRoutes *routes);

/* Writes the file at once, or leaves the old one. Time O(states × gestures), and that of finding the regions. */
gboolean sc_web_figure_save(const ScNetworkPanel *network, const ScWebFigureOptions *options, const char *path,
                            const ScJob *job, GError **error);

/* The same for ScPreparedPanels, which must be one network or map. */
gboolean sc_web_figure_check_panels(const GPtrArray *prepared, GError **error);
gboolean sc_web_figure_save_panels(const GPtrArray *prepared, gboolean real_ids, const char *path, const ScJob *job,
                                   GError **error);
