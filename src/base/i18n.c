#include "base/i18n.h"

#include <libintl.h>

#include "config.h"

void sc_i18n_init(void) {
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, SC_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    /* GLib decides at its first lookup whether to translate at all. That must not fall into an English block. */
    sc_i18n_translates();
}

gboolean sc_i18n_translates(void) {
    /* The empty text stands for the header of a catalogue. */
    return *g_dgettext(GETTEXT_PACKAGE, "") != '\0';
}

ScEnglish sc_english(void) {
    return uselocale(newlocale(LC_ALL_MASK, "C", NULL));
}

void sc_english_end(ScEnglish former) {
    freelocale(uselocale(former));
}
