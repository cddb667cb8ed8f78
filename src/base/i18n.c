#include "base/i18n.h"

#include <libintl.h>

#include "config.h"

/* Batch jobs and containers often run in the C locale, whose ASCII has no meaning for a name such as “größe”. What they
 * pass is UTF-8 in practice, as are our files. */
static void read_ascii_as_utf8(void) {
    const char *locale = setlocale(LC_CTYPE, NULL);
    if (!g_str_equal(locale, "C") && !g_str_equal(locale, "POSIX"))
        return;

    /* GLib converts options and messages by this variable, which outlasts GTK's own call of setlocale. */
    g_setenv("CHARSET", "UTF-8", FALSE);
    setlocale(LC_CTYPE, "C.UTF-8");
}

void sc_i18n_init(void) {
    setlocale(LC_ALL, "");
    read_ascii_as_utf8();

    bindtextdomain(GETTEXT_PACKAGE, SC_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    /* GLib decides at its first lookup whether to translate at all. That must not fall into an English block. */
    g_dgettext(GETTEXT_PACKAGE, "");
}

ScEnglish sc_english(void) {
    return uselocale(newlocale(LC_ALL_MASK, "C", NULL));
}

void sc_english_end(ScEnglish former) {
    freelocale(uselocale(former));
}
