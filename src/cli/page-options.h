#pragma once

#include "render/page.h"

/* --preset, --width, --grey and the rest, for every command that draws. */
extern const GOptionEntry sc_page_options[];

/* The page that those options ask for, checked against its preset. */
gboolean sc_page_from_options(ScPage *page, GError **error);
