/* Every two-pin item with one answer and no needless clue, up to a renaming of the colours. */
#include "models/mastermind/model.h"

enum { COLORS, ORDER };

static const ScSetting settings[] = {
    [COLORS] = {"colors", "5", N_("The most colours"), "2|3|4|5|6"},
    [ORDER] = {"order", "ignore", N_("Whether another order of the clues makes another item"), "ignore|count"},
    {NULL},
};

/* A bit for each code. */
typedef guint64 Codes;

typedef struct {
    MmItem item;
    MmCode answer;
    Codes left_by[MM_MOST_CLUES];
    gboolean ordered;
    GTree *found; /* Their texts. */
} Search;

/* The clues in this order, with the colours named as they first appear. */
static char *spell(const MmItem *item, const guint *order) {
    guint names[MM_MOST_COLORS] = {0}, n_named = 0;
    MmItem renamed = *item;
    for (guint i = 0; i < MIN(item->n_clues, MM_MOST_CLUES); i++) {
        renamed.clues[i] = (MmClue){0, item->clues[order[i]].feedback};
        for (guint pin = 0; pin < item->n_pins; pin++) {
            guint *name = &names[mm_color_at(item, item->clues[order[i]].guess, pin)];
            *name = *name ? *name : ++n_named;
            renamed.clues[i].guess = renamed.clues[i].guess * item->n_colors + *name - 1;
        }
    }
    GString *text = g_string_new(NULL);
    mm_format_item(&renamed, text);
    return g_string_free(text, FALSE);
}

static void spell_all_orders(const MmItem *item, guint *order, guint length, MmClues used, GPtrArray *texts) {
    if (length == item->n_clues)
        g_ptr_array_add(texts, spell(item, order));
    for (guint clue = 0; clue < item->n_clues; clue++)
        if (!(used >> clue & 1)) {
            order[length] = clue;
            spell_all_orders(item, order, length + 1, used | 1 << clue, texts);
        }
}

static void record(const Search *search) {
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    guint order[MM_MOST_CLUES] = {0}, first = 0;
    spell_all_orders(&search->item, order, 0, 0, texts);
    for (guint i = 0; i < texts->len; i++)
        first = strcmp(texts->pdata[i], texts->pdata[first]) < 0 ? i : first;
    for (guint i = 0; i < texts->len; i++)
        if (search->ordered || i == first)
            g_tree_insert(search->found, g_strdup(texts->pdata[i]), NULL);
}

static Codes left_without(const Search *search, guint skipped) {
    Codes left = ((Codes)1 << mm_count_codes(&search->item)) - 1;
    for (guint clue = 0; clue < search->item.n_clues; clue++)
        left &= clue == skipped ? left : search->left_by[clue];
    return left;
}

static void add_clue(Search *search, MmCode guess) {
    MmItem *item = &search->item;
    const guint clue = item->n_clues++;
    item->clues[clue] = (MmClue){guess, mm_feedback(item, guess, search->answer)};
    search->left_by[clue] = 0;
    for (MmCode code = 0; code < mm_count_codes(item); code++)
        search->left_by[clue] |= (Codes)(mm_clues_met(item, code) >> clue & 1) << code;
}

/* A clue that is needless stays so when more are added, which ends most branches early. */
static void extend(Search *search, MmCode first_guess) {
    const Codes left = left_without(search, MM_MOST_CLUES);
    for (guint clue = 0; clue < search->item.n_clues; clue++)
        if (left_without(search, clue) == left)
            return;
    if (left == (Codes)1 << search->answer) {
        record(search);
        return;
    }
    for (MmCode guess = first_guess; guess < mm_count_codes(&search->item); guess++)
        if (guess != search->answer) {
            add_clue(search, guess);
            extend(search, guess + 1);
            search->item.n_clues--;
        }
}

/* By colours, then by clues. */
static int compare_texts(gconstpointer first, gconstpointer second, gpointer unused) {
    const char *a = first, *b = second;
    return *a == *b && strlen(a) != strlen(b) ? (int)strlen(a) - (int)strlen(b) : strcmp(a, b);
}

static gboolean run(const ScToolInput *input, ScFindings *findings, GError **error) {
    static const ScColumn columns[] = {{"level", SC_TYPE_TEXT}, {"board", SC_TYPE_TEXT}};
    g_autoptr(GTree) found = g_tree_new_full(compare_texts, NULL, g_free, NULL);
    for (guint colors = 2; colors <= 2 + sc_settings_choice(input->settings, &settings[COLORS]); colors++)
        /* Under some renaming, every answer is aa or ab. */
        for (MmCode answer = 0; answer < 2; answer++) {
            Search search = {
                {colors, 2}, answer, .ordered = sc_settings_choice(input->settings, &settings[ORDER]) != 0, found};
            g_strlcpy(search.item.letters, "abcdefgh", colors + 1);
            extend(&search, 0);
        }
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (GTreeNode *node = g_tree_node_first(found); node; node = g_tree_node_next(node)) {
        g_autofree char *name = g_strdup_printf("two-%u", sc_table_n_rows(table) + 1);
        SC_TABLE_PUT(table, sc_text(name), sc_text(g_tree_node_key(node)));
    }
    sc_findings_add_table(findings, "items", _("Two-pin items"), table);
    return TRUE;
}

const ScTool mm_items_tool = {
    "items", "", N_("Mastermind: list all two-pin items"), SC_TAKES_NOTHING, settings, run,
};
