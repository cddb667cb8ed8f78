#include "app/explore/playback-bar.h"

#include "app/explore/crowd-plot.h"
#include "app/explore/timeline.h"
#include "app/widgets/phrases.h"
#include "app/widgets/widgets.h"
#include "render/key.h"

struct _ScPlaybackBar {
    GtkBox parent;
    ScCursor *cursor;
    ScCrowd *crowd; /* The cursor's. */

    /* From the template. */
    GtkWidget *plot_choice;
    GtkLabel *tour;
    GtkButton *play;
    GtkStack *plots;
    ScTimeline *timeline;
    ScCrowdPlot *crowd_plot;
};

G_DEFINE_FINAL_TYPE(ScPlaybackBar, sc_playback_bar, GTK_TYPE_BOX)

static char *name_tour(ScPlaybackBar *self) {
    const guint route = sc_cursor_get_route(self->cursor);
    if (route == SC_NO_ROUTE)
        return g_strdup(_("An optimal solution"));

    return sc_route_title(sc_document_get_routes(sc_cursor_get_document(self->cursor)), route);
}

/* Always two lines, so that the page keeps its height. */
static char *describe_tour(ScPlaybackBar *self) {
    const guint length = sc_cursor_tour_length(self->cursor);
    if (length == 0)
        return g_strdup("\n");

    g_autofree char *name = name_tour(self);
    return g_strdup_printf(_("%s\nMove %u of %u"), name, sc_cursor_get_step(self->cursor), length - 1);
}

static char *name_moment(ScPlaybackBar *self, const ScTracks *tracks) {
    const double moment = sc_crowd_get_moment(self->crowd);
    if (!tracks->is_by_time && sc_crowd_get_clock(self->crowd) == SC_CLOCK_TIME)
        return g_strdup_printf(_("Move %.0f (no times)"), floor(moment));
    if (!tracks->is_by_time)
        return g_strdup_printf(_("Move %.0f of %.0f"), floor(moment), tracks->end);

    g_autofree char *now = sc_clock_text(moment);
    g_autofree char *end = sc_clock_text(tracks->end);
    return g_strdup_printf(_("Time %s of %s"), now, end);
}

static char *describe_playback(ScPlaybackBar *self) {
    const ScTracks *tracks = sc_crowd_get_tracks(self->crowd);
    if (!tracks)
        return describe_tour(self);

    const guint playing = sc_tracks_count_playing(tracks, sc_crowd_get_moment(self->crowd));
    g_autofree char *moment = name_moment(self, tracks);
    return g_strdup_printf(_("%u of %u under way\n%s"), playing, tracks->items->len, moment);
}

static void refresh(ScPlaybackBar *self) {
    g_autofree char *text = describe_playback(self);
    gtk_label_set_text(self->tour, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->plot_choice), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);

    if (sc_cursor_is_playing(self->cursor) || sc_crowd_is_playing(self->crowd))
        gtk_button_set_icon_name(self->play, "media-playback-pause-symbolic");
    else
        gtk_button_set_icon_name(self->play, "media-playback-start-symbolic");

    if (sc_crowd_get_tracks(self->crowd))
        gtk_stack_set_visible_child(self->plots, GTK_WIDGET(self->crowd_plot));
    else
        gtk_stack_set_visible_child(self->plots, GTK_WIDGET(self->timeline));
}

void sc_playback_bar_bind(ScPlaybackBar *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_PLAYBACK_BAR(self) && SC_IS_CURSOR(cursor));

    self->cursor = g_object_ref(cursor);
    self->crowd = sc_cursor_get_crowd(cursor);
    sc_timeline_bind(self->timeline, cursor);
    sc_crowd_plot_bind(self->crowd_plot, cursor);

    SC_ON(cursor, "moved", refresh, self);
    SC_ON(cursor, "tour-changed", refresh, self);
    SC_ON(self->crowd, "notify", refresh, self);
}

static void finalize(GObject *object) {
    g_clear_object(&SC_PLAYBACK_BAR(object)->cursor);

    G_OBJECT_CLASS(sc_playback_bar_parent_class)->finalize(object);
}

static void sc_playback_bar_class_init(ScPlaybackBarClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScPlaybackBar, plot_choice),
        SC_CHILD(ScPlaybackBar, tour),
        SC_CHILD(ScPlaybackBar, play),
        SC_CHILD(ScPlaybackBar, plots),
        SC_CHILD(ScPlaybackBar, timeline),
        SC_CHILD(ScPlaybackBar, crowd_plot),
        {NULL},
    };

    G_OBJECT_CLASS(class)->finalize = finalize;

    g_type_ensure(SC_TYPE_TIMELINE);
    g_type_ensure(SC_TYPE_CROWD_PLOT);
    sc_class_use_template(GTK_WIDGET_CLASS(class), "playback-bar.ui", children);
}

static void sc_playback_bar_init(ScPlaybackBar *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
