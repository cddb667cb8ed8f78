#pragma once

#include <adwaita.h>

/* The application with its resources, shortcuts and "app." actions. Each run is a process of its own. */
AdwApplication *sc_application_new(void);
