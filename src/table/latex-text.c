#include "table/latex-text.h"

#include <string.h>

/* pdflatex shows the character's number. XeLaTeX and LuaLaTeX show the character, as does a document that has the
 * fonts and defines the command itself. */
const char sc_latex_text_definitions[] =
    "\\providecommand{\\statescapechar}[2]{\\ifdefined\\Umathchar#2\\else{[}U+#1{]}\\fi}%\n";

#define LETTER_WIDTH 4.9
#define CAPITAL_WIDTH 6.7
#define WIDEST_WIDTH 8.8
#define NUMBERED_CHARACTER_WIDTH 51.0

/* What LaTeX would take as markup, or set as another character. */
static const char *const ascii_commands[128] = {
    ['\\'] = "\\textbackslash{}",
    ['~'] = "\\textasciitilde{}",
    ['^'] = "\\textasciicircum{}",
    ['<'] = "\\textless{}",
    ['>'] = "\\textgreater{}",
    ['|'] = "\\textbar{}",
    ['"'] = "\\texttt{\\char34}",
    ['`'] = "\\`{}",
    ['['] = "{[}",
    ['*'] = "{*}",
    ['$'] = "{\\char36}",
    ['&'] = "\\&",
    ['%'] = "\\%",
    ['#'] = "\\#",
    ['_'] = "\\_",
    ['{'] = "\\{",
    ['}'] = "\\}",
};

typedef struct {
    const char *character;
    const char *command;
} Symbol;

/* Most Greek letters and signs exist only in the fonts for mathematics. */
static const Symbol symbols[] = {
    {"α", "$\\alpha$"},
    {"β", "$\\beta$"},
    {"γ", "$\\gamma$"},
    {"δ", "$\\delta$"},
    {"ε", "$\\varepsilon$"},
    {"ζ", "$\\zeta$"},
    {"η", "$\\eta$"},
    {"θ", "$\\theta$"},
    {"ι", "$\\iota$"},
    {"κ", "$\\kappa$"},
    {"λ", "$\\lambda$"},
    {"μ", "$\\mu$"},
    {"ν", "$\\nu$"},
    {"ξ", "$\\xi$"},
    {"ο", "$o$"},
    {"π", "$\\pi$"},
    {"ρ", "$\\rho$"},
    {"ς", "$\\varsigma$"},
    {"σ", "$\\sigma$"},
    {"τ", "$\\tau$"},
    {"υ", "$\\upsilon$"},
    {"φ", "$\\varphi$"},
    {"χ", "$\\chi$"},
    {"ψ", "$\\psi$"},
    {"ω", "$\\omega$"},
    {"ά", "$\\acute\\alpha$"},
    {"έ", "$\\acute\\varepsilon$"},
    {"ή", "$\\acute\\eta$"},
    {"ί", "$\\acute\\iota$"},
    {"ό", "$\\acute o$"},
    {"ύ", "$\\acute\\upsilon$"},
    {"ώ", "$\\acute\\omega$"},
    {"ϊ", "$\\ddot\\iota$"},
    {"ϋ", "$\\ddot\\upsilon$"},
    {"Α", "A"},
    {"Β", "B"},
    {"Γ", "$\\Gamma$"},
    {"Δ", "$\\Delta$"},
    {"Ε", "E"},
    {"Ζ", "Z"},
    {"Η", "H"},
    {"Θ", "$\\Theta$"},
    {"Ι", "I"},
    {"Κ", "K"},
    {"Λ", "$\\Lambda$"},
    {"Μ", "M"},
    {"Ν", "N"},
    {"Ξ", "$\\Xi$"},
    {"Ο", "O"},
    {"Π", "$\\Pi$"},
    {"Ρ", "P"},
    {"Σ", "$\\Sigma$"},
    {"Τ", "T"},
    {"Υ", "$\\Upsilon$"},
    {"Φ", "$\\Phi$"},
    {"Χ", "X"},
    {"Ψ", "$\\Psi$"},
    {"Ω", "$\\Omega$"},
    {"Ά", "\\'A"},
    {"Έ", "\\'E"},
    {"Ή", "\\'H"},
    {"Ί", "\\'I"},
    {"Ό", "\\'O"},
    {"Ύ", "$\\acute\\Upsilon$"},
    {"Ώ", "$\\acute\\Omega$"},
    {"≤", "$\\leq$"},
    {"≥", "$\\geq$"},
    {"≠", "$\\neq$"},
    {"≈", "$\\approx$"},
    {"±", "$\\pm$"},
    {"×", "$\\times$"},
    {"÷", "$\\div$"},
    {"−", "$-$"},
    {"·", "$\\cdot$"},
    {"∞", "$\\infty$"},
    {"√", "$\\surd$"},
    {"¬", "$\\neg$"},
    {"∧", "$\\wedge$"},
    {"∨", "$\\vee$"},
    {"→", "$\\rightarrow$"},
    {"←", "$\\leftarrow$"},
    {"↔", "$\\leftrightarrow$"},
    {"↑", "$\\uparrow$"},
    {"↓", "$\\downarrow$"},
    {"°", "$^\\circ$"},
    {"¹", "$^1$"},
    {"²", "$^2$"},
    {"³", "$^3$"},
    {"µ", "$\\mu$"},
    {"•", "$\\bullet$"},
    {"§", "$\\mathsection$"},
    {"«", "$\\ll$"},
    {"»", "$\\gg$"},
    {"…", "..."},
    {"–", "\\textendash{}"},
    {"—", "\\textemdash{}"},
    {"‘", "{`}"},
    {"’", "{'}"},
    {"“", "{``}"},
    {"”", "{''}"},
    {"„", "{,}{,}"},
    {"¡", "{!`}"},
    {"¿", "{?`}"},
    {"€", "\\texteuro{}"},
    {"£", "\\pounds{}"},
    {"\u00a0", "~"},
    {"ß", "\\ss{}"},
    {"æ", "\\ae{}"},
    {"Æ", "\\AE{}"},
    {"œ", "\\oe{}"},
    {"Œ", "\\OE{}"},
    {"ø", "\\o{}"},
    {"Ø", "\\O{}"},
    {"ł", "\\l{}"},
    {"Ł", "\\L{}"},
    {"ı", "\\i{}"},
};

/* By the combining mark's distance from U+0300. */
static const char *const accents[] = {
    [0x00] = "`", [0x01] = "'", [0x02] = "^", [0x03] = "~", [0x04] = "=", [0x06] = "u", [0x07] = ".", [0x08] = "\"",
    [0x0a] = "r", [0x0b] = "H", [0x0c] = "v", [0x23] = "d", [0x26] = "c", [0x27] = "c", [0x31] = "b",
};

static double estimate_ascii_width(char c) {
    if (strchr(" .,:;!'il[]|", c))
        return 2.9;
    if (strchr("()-_Ifjrst", c))
        return 3.4;
    if (g_ascii_isdigit(c) || strchr("acegz/", c))
        return 4.3;
    if (g_ascii_islower(c) && !strchr("mw", c))
        return LETTER_WIDTH;
    if (strchr("MWm%#", c))
        return WIDEST_WIDTH;

    return CAPITAL_WIDTH;
}

/* A long table asks for millions of these. */
static double ascii_width(char c) {
    static double widths[G_N_ELEMENTS(ascii_commands)];
    static gsize is_filled;

    if (g_once_init_enter(&is_filled)) {
        for (guint i = 0; i < G_N_ELEMENTS(widths); i++)
            widths[i] = estimate_ascii_width((char)i);
        g_once_init_leave(&is_filled, TRUE);
    }

    return widths[(guchar)c];
}

/* Each of these appends one character and returns its width, or 0 if it is not of its kind. */

static double append_ascii(const char *c, GString *out) {
    if ((guchar)*c >= G_N_ELEMENTS(ascii_commands))
        return 0;

    if (g_ascii_iscntrl(*c)) {
        g_string_append_c(out, ' ');
        return ascii_width(' ');
    }

    const char *command = ascii_commands[(guchar)*c];
    if (command)
        g_string_append(out, command);
    else
        g_string_append_c(out, *c);

    /* TeX joins two of these into a dash or a quotation mark. */
    if (c[1] == *c && (*c == '-' || *c == '\'' || *c == ','))
        g_string_append(out, "{}");

    return ascii_width(*c);
}

static double append_symbol(const char *c, GString *out) {
    for (guint i = 0; i < G_N_ELEMENTS(symbols); i++)
        if (g_str_has_prefix(c, symbols[i].character)) {
            g_string_append(out, symbols[i].command);
            return WIDEST_WIDTH;
        }

    return 0;
}

static double append_accented(const char *c, GString *out) {
    gunichar base = 0;
    gunichar mark = 0;
    if (!g_unichar_decompose(g_utf8_get_char(c), &base, &mark) || base >= 128 || !g_ascii_isalpha(base))
        return 0;

    const guint index = mark - 0x300;
    if (index >= G_N_ELEMENTS(accents) || !accents[index])
        return 0;

    /* An accent above an i replaces its dot. */
    const gboolean is_above = index < 0x20;
    if (base == 'i' && is_above)
        g_string_append_printf(out, "\\%s{\\i}", accents[index]);
    else
        g_string_append_printf(out, "\\%s{%c}", accents[index], (char)base);

    return MAX(ascii_width((char)base), LETTER_WIDTH);
}

static double append_numbered(const char *c, GString *out) {
    const gunichar character = g_utf8_get_char(c);

    g_string_append_printf(out, "\\statescapechar{%04X}{", character);
    g_string_append_unichar(out, character);
    g_string_append_c(out, '}');
    return NUMBERED_CHARACTER_WIDTH;
}

static double append_character(const char *c, GString *out) {
    double width = append_ascii(c, out);

    if (width == 0)
        width = append_symbol(c, out);
    if (width == 0)
        width = append_accented(c, out);
    if (width == 0)
        width = append_numbered(c, out);

    return width;
}

/* Valid UTF-8, with each letter and its accent as one character. */
static char *compose(const char *text) {
    if (g_str_is_ascii(text))
        return g_strdup(text);

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
}

double sc_latex_text_width(const char *text) {
    g_return_val_if_fail(text, 0);

    double width = 0;
    if (g_str_is_ascii(text)) {
        for (const char *c = text; *c; c++)
            width += ascii_width(g_ascii_iscntrl(*c) ? ' ' : *c);
        return width;
    }

    g_autofree char *composed = compose(text);
    g_autoptr(GString) unused = g_string_new(NULL);
    for (const char *c = composed; *c; c = g_utf8_next_char(c))
        width += append_character(c, unused);

    return width;
}

/* Appends as much as fits but at least one character, and returns where the next line begins. */
static const char *fill_line(const char *text, double room, GString *line) {
    const char *after_space = NULL;
    gsize before_space = 0;

    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        const gsize before = line->len;
        if (*c == ' ' && c > text) {
            after_space = c + 1;
            before_space = before;
        }

        room -= append_character(c, line);
        if (room >= 0 || c == text)
            continue;

        g_string_truncate(line, after_space ? before_space : before);
        return after_space ? after_space : c;
    }

    return "";
}

gboolean sc_latex_text_append(const char *text, double width, GString *out) {
    g_return_val_if_fail(text && out, FALSE);

    g_autofree char *composed = g_str_is_ascii(text) ? NULL : compose(text);
    return *fill_line(composed ? composed : text, width, out) == '\0';
}

GStrv sc_latex_text_lines(const char *text, double width) {
    g_return_val_if_fail(text, NULL);

    g_autofree char *composed = compose(text);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    g_autoptr(GString) line = g_string_new(NULL);
    const char *rest = composed;

    do {
        rest = fill_line(rest, width, g_string_truncate(line, 0));
        g_strv_builder_add(lines, line->str);
    } while (*rest);

    return g_strv_builder_end(lines);
}
