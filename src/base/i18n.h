#pragma once

/* Adopts the user's locale and our translations. Each program calls it first. */
void sc_i18n_init(void);
