#include "app/help/markdown.h"

#include <cmark-gfm-core-extensions.h>

#include "app/widgets/widgets.h"

enum { BLOCK_SPACING = 12, ITEM_SPACING = 4, PICTURE_HEIGHT = 380 };

typedef struct {
    ScLinkFunc follow;
    GtkWidget *owner;
} Links;

/* Inline nodes become Pango markup. */

static const char *tag_of(cmark_node *node) {
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_EMPH:
        return "i";
    case CMARK_NODE_STRONG:
        return "b";
    case CMARK_NODE_CODE:
        return "tt";
    case CMARK_NODE_LINK:
        return "a";
    default:
        return "span";
    }
}

/* The opening tag, and the node's own text. */
static char *begin_markup(cmark_node *node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_LINK)
        return g_markup_printf_escaped("<a href=\"%s\">", cmark_node_get_url(node));

    const char *text = cmark_node_get_literal(node);
    if (type == CMARK_NODE_SOFTBREAK)
        text = " ";
    else if (!text)
        text = "";

    return g_markup_printf_escaped("<%s>%s", tag_of(node), text);
}

static void append_markup(GString *markup, cmark_node *parent) {
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        if (cmark_node_get_type(node) == CMARK_NODE_IMAGE)
            continue;

        g_autofree char *beginning = begin_markup(node);
        g_string_append(markup, beginning);
        append_markup(markup, node);
        g_string_append_printf(markup, "</%s>", tag_of(node));
    }
}

/* Blocks become widgets. */

static GtkWidget *new_text(cmark_node *node, const Links *links) {
    g_autoptr(GString) markup = g_string_new(NULL);
    append_markup(markup, node);

    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup->str, "xalign", 0.0, "yalign",
                                    0.0, "wrap", TRUE, NULL);
    SC_ON(label, "activate-link", links->follow, links->owner);
    return label;
}

static GtkWidget *new_heading(cmark_node *node, const Links *links) {
    GtkWidget *label = new_text(node, links);
    if (cmark_node_get_heading_level(node) == 1)
        gtk_widget_add_css_class(label, "title-1");
    else
        gtk_widget_add_css_class(label, "title-3");

    g_autofree char *anchor = g_ascii_strdown(gtk_label_get_text(GTK_LABEL(label)), -1);
    g_object_set(label, "name", g_strdelimit(anchor, " ", '-'), "margin-top", 12, NULL);
    return label;
}

static void add_table_row(GtkGrid *grid, cmark_node *row, int y, const Links *links) {
    int x = 0;

    for (cmark_node *cell = cmark_node_first_child(row); cell; cell = cmark_node_next(cell)) {
        GtkWidget *label = new_text(cell, links);
        if (y == 0)
            gtk_widget_add_css_class(label, "heading");

        gtk_grid_attach(grid, label, x++, y, 1, 1);
    }
}

static GtkWidget *new_table(cmark_node *table, const Links *links) {
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 8, "margin-start", 12, NULL);

    int y = 0;
    for (cmark_node *row = cmark_node_first_child(table); row; row = cmark_node_next(row))
        add_table_row(grid, row, y++, links);

    return GTK_WIDGET(grid);
}

static GtkWidget *new_code(cmark_node *node) {
    g_autofree char *code = g_strchomp(g_strdup(cmark_node_get_literal(node)));

    return g_object_new(GTK_TYPE_LABEL, "label", code, "xalign", 0.0, "wrap", TRUE, "selectable", TRUE, "css-classes",
                        (const char *[]){"monospace", "card", "listing", NULL}, NULL);
}

/* All pictures of the manual lie in its folder `docs`. */
static GtkWidget *new_picture(cmark_node *image) {
    g_autofree char *path = g_strconcat("/org/statescape/Statescape/manual/docs/", cmark_node_get_url(image), NULL);
    GtkWidget *picture = gtk_picture_new_for_resource(path);

    gtk_picture_set_alternative_text(GTK_PICTURE(picture), cmark_node_get_literal(cmark_node_first_child(image)));
    gtk_widget_set_size_request(picture, -1, PICTURE_HEIGHT);
    return picture;
}

static GtkWidget *new_block(cmark_node *node, const Links *links);

static GtkWidget *new_column(cmark_node *node, const Links *links, int spacing) {
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing);
    for (cmark_node *part = cmark_node_first_child(node); part; part = cmark_node_next(part))
        gtk_box_append(GTK_BOX(column), new_block(part, links));

    return column;
}

static GtkWidget *new_list_item(cmark_node *node, const Links *links) {
    GtkWidget *item = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

    gtk_box_append(GTK_BOX(item), g_object_new(GTK_TYPE_LABEL, "label", "•", "yalign", 0.0, NULL));
    gtk_box_append(GTK_BOX(item), new_column(node, links, BLOCK_SPACING));
    return item;
}

static GtkWidget *new_block(cmark_node *node, const Links *links) {
    /* A table is an extension, whose type is no constant. */
    if (g_str_equal(cmark_node_get_type_string(node), "table"))
        return new_table(node, links);

    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_PARAGRAPH:
        if (cmark_node_get_type(cmark_node_first_child(node)) == CMARK_NODE_IMAGE)
            return new_picture(cmark_node_first_child(node));
        return new_text(node, links);
    case CMARK_NODE_HEADING:
        return new_heading(node, links);
    case CMARK_NODE_CODE_BLOCK:
        return new_code(node);
    case CMARK_NODE_LIST:
        return new_column(node, links, ITEM_SPACING);
    case CMARK_NODE_ITEM:
        return new_list_item(node, links);
    default:
        return new_column(node, links, BLOCK_SPACING);
    }
}

GtkWidget *sc_markdown_new(const char *text, ScLinkFunc follow, GtkWidget *owner) {
    g_return_val_if_fail(text != NULL && follow != NULL && GTK_IS_WIDGET(owner), NULL);

    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, text, strlen(text));

    cmark_node *document = cmark_parser_finish(parser);
    GtkWidget *page = new_block(document, &(Links){.follow = follow, .owner = owner});

    cmark_node_free(document);
    cmark_parser_free(parser);
    return page;
}
