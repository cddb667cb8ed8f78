#pragma once

#include "render/page.h"

/* Saves the page as a PNG for the screen, which no journal's rules apply to. */
gboolean sc_preview_save(const ScPage *page, const ScPanel *panels, guint n_panels, const char *path, GError **error);
