/* The R script that goes with the table of choices. */
#include "choice/decisions.h"

static const char head[] =
    "# A mixed model of move choice, for the table of `statescape-cli routes --per choice --format csv`.\n"
    "# Run it as: Rscript THIS_FILE TABLE.csv\n"
    "#\n"
    "# lme4 has no conditional logit. So each recorded move is held against one other move that was open, drawn at\n"
    "# random. A logistic model of the differences in their terms then estimates the same weights (McFadden, 1978),\n"
    "# with wider errors.\n"
    "library(lme4)\n\n";

static const char body[] =
    "varying <- terms[1] # The terms whose weights differ between players.\n\n"
    "set.seed(1)\n"
    "options <- read.csv(commandArgs(trailingOnly = TRUE)[1], check.names = FALSE, encoding = \"UTF-8\",\n"
    "                    colClasses = c(player = \"character\", level = \"character\", attempt = \"character\"),\n"
    "                    na.strings = \"\")\n"
    "options$decision <- paste(options$player, options$level, options$attempt, options$step, sep = \"\\r\")\n\n"
    "others <- options[options$chosen == 0, ]\n"
    "others <- others[sample(nrow(others)), ]\n"
    "others <- others[!duplicated(others$decision), ]\n"
    "chosen <- options[options$chosen == 1, ]\n"
    "chosen <- chosen[match(others$decision, chosen$decision), ]\n\n"
    "# Which of the two comes first is drawn too, since lme4 needs both outcomes.\n"
    "first_was_chosen <- rbinom(nrow(chosen), 1, 0.5)\n"
    "differences <- (as.matrix(chosen[terms]) - as.matrix(others[terms])) * (2 * first_was_chosen - 1)\n"
    "colnames(differences) <- make.names(terms, unique = TRUE)\n"
    "pairs <- data.frame(differences, first_was_chosen, player = chosen$player, level = chosen$level)\n\n"
    "slopes <- paste0(\"(0 + \", colnames(differences)[match(varying, terms)], \" | player)\")\n"
    "formula <- reformulate(c(\"0\", colnames(differences), slopes), \"first_was_chosen\")\n\n"
    "# nAGQ = 1 is more exact, and much slower.\n"
    "model <- glmer(formula, pairs, binomial, nAGQ = 0)\n"
    "print(summary(model), correlation = FALSE)\n";

/* A name may be a user's, so all but letters and digits are written as escapes. */
static void append_string(GString *out, const char *text) {
    g_string_append_c(out, '"');

    for (const char *letter = text; *letter; letter = g_utf8_next_char(letter)) {
        if (g_ascii_isalnum(*letter) || *letter == '_')
            g_string_append_c(out, *letter);
        else
            g_string_append_printf(out, "\\U{%04X}", g_utf8_get_char(letter));
    }

    g_string_append_c(out, '"');
}

char *sc_choice_script(const ScTerms *terms) {
    g_return_val_if_fail(terms != NULL, NULL);

    GString *out = g_string_new(head);
    g_string_append(out, "terms <- c(\n");
    for (guint i = 0; i < terms->count; i++) {
        g_string_append(out, "  ");
        append_string(out, terms->items[i].term.name);
        g_string_append(out, i + 1 < terms->count ? ",\n" : "\n)\n");
    }

    g_string_append(out, body);
    return g_string_free(out, FALSE);
}
