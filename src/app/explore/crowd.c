#include "app/explore/crowd.h"

#include <math.h>

enum { FRAME_MILLISECONDS = 40 };

const char *const sc_clock_names[] = {"none", "moves", "time", NULL};

struct _ScCrowd {
    GObject parent;
    ScDocument *document;
    ScClock clock;
    ScTracks *tracks;
    double moment;

    guint playback_timer;
    gint64 last_frame;
};

G_DEFINE_FINAL_TYPE(ScCrowd, sc_crowd, G_TYPE_OBJECT)

typedef enum { PROP_TRACKS = 1, PROP_MOMENT, PROP_PLAYING, N_PROPERTIES } Property;

ScClock sc_crowd_get_clock(ScCrowd *self) {
    g_return_val_if_fail(SC_IS_CROWD(self), SC_CLOCK_NONE);

    return self->clock;
}

ScTracks *sc_crowd_get_tracks(ScCrowd *self) {
    g_return_val_if_fail(SC_IS_CROWD(self), NULL);

    return self->tracks;
}

double sc_crowd_get_moment(ScCrowd *self) {
    g_return_val_if_fail(SC_IS_CROWD(self), 0);

    return self->moment;
}

gboolean sc_crowd_is_playing(ScCrowd *self) {
    g_return_val_if_fail(SC_IS_CROWD(self), FALSE);

    return self->playback_timer != 0;
}

static void set_moment(ScCrowd *self, double moment) {
    self->moment = 0;
    if (self->tracks)
        self->moment = CLAMP(moment, 0, self->tracks->end);

    g_object_notify(G_OBJECT(self), "moment");
}

/* Between two moves, the counts would be of neither. */
static void stop_playback(ScCrowd *self) {
    if (!self->playback_timer)
        return;

    g_clear_handle_id(&self->playback_timer, g_source_remove);
    if (self->tracks && !self->tracks->is_by_time)
        set_moment(self, round(self->moment));

    g_object_notify(G_OBJECT(self), "playing");
}

void sc_crowd_seek(ScCrowd *self, double moment) {
    g_return_if_fail(SC_IS_CROWD(self));

    if (self->tracks && !self->tracks->is_by_time)
        moment = round(moment);

    stop_playback(self);
    set_moment(self, moment);
}

static double step_length(const ScTracks *tracks, double moment) {
    if (!tracks->is_by_time || moment < 60)
        return 1;
    if (moment < 600)
        return 10;

    return 60;
}

void sc_crowd_step(ScCrowd *self, int steps) {
    g_return_if_fail(SC_IS_CROWD(self));

    if (!self->tracks)
        return;

    /* The length is that of the stretch which the step crosses. */
    const double length = step_length(self->tracks, self->moment + copysign(0.5, steps));
    sc_crowd_seek(self, (round(self->moment / length) + steps) * length);
}

static gboolean play_frame(gpointer data) {
    ScCrowd *self = data;
    const gint64 now = g_get_monotonic_time();
    const double seconds = (double)(now - self->last_frame) / G_USEC_PER_SEC;

    self->last_frame = now;
    set_moment(self, self->moment + seconds * sc_tracks_speed(self->tracks, self->moment));
    if (self->moment == self->tracks->end)
        stop_playback(self);

    return G_SOURCE_CONTINUE;
}

void sc_crowd_set_playing(ScCrowd *self, gboolean playing) {
    g_return_if_fail(SC_IS_CROWD(self));

    stop_playback(self);
    if (!playing || !self->tracks || self->tracks->end == 0)
        return;

    if (self->moment == self->tracks->end)
        set_moment(self, 0);

    self->last_frame = g_get_monotonic_time();
    self->playback_timer = g_timeout_add(FRAME_MILLISECONDS, play_frame, self);
    g_object_notify(G_OBJECT(self), "playing");
}

GArray *sc_crowd_find_marks(ScCrowd *self, gboolean glides) {
    g_return_val_if_fail(SC_IS_CROWD(self), NULL);

    if (!self->tracks)
        return g_array_new(FALSE, FALSE, sizeof(ScCrowdMark));
    if (!glides || !self->playback_timer)
        return sc_tracks_at(self->tracks, self->moment, 0);

    return sc_tracks_at(self->tracks, self->moment, SC_GLIDE_SECONDS * sc_tracks_speed(self->tracks, self->moment));
}

/* Another look of the same level, such as its map, leaves the moment and the playback as they are. */
static void find_tracks(ScCrowd *self) {
    const ScScene *scene = sc_document_get_scene(self->document);
    const gboolean has_tracks = self->clock != SC_CLOCK_NONE && scene && scene->routes;
    if (!has_tracks)
        stop_playback(self);

    g_clear_pointer(&self->tracks, sc_tracks_unref);
    if (has_tracks)
        self->tracks = sc_tracks_new(scene, self->clock == SC_CLOCK_TIME && sc_routes_are_timed(scene->routes));

    set_moment(self, self->moment);
    g_object_notify(G_OBJECT(self), "tracks");
}

void sc_crowd_set_clock(ScCrowd *self, ScClock clock) {
    g_return_if_fail(SC_IS_CROWD(self) && clock < SC_N_CLOCKS);

    if (clock == self->clock)
        return;

    sc_crowd_seek(self, 0);
    self->clock = clock;
    find_tracks(self);
}

ScCrowd *sc_crowd_new(ScDocument *document) {
    g_return_val_if_fail(SC_IS_DOCUMENT(document), NULL);

    ScCrowd *self = g_object_new(SC_TYPE_CROWD, NULL);
    self->document = g_object_ref(document);

    g_signal_connect_object(document, "notify::scene", G_CALLBACK(find_tracks), self, G_CONNECT_SWAPPED);
    return self;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
    ScCrowd *self = SC_CROWD(object);

    switch ((Property)id) {
    case PROP_TRACKS:
        g_value_set_pointer(value, self->tracks);
        break;
    case PROP_MOMENT:
        g_value_set_double(value, self->moment);
        break;
    case PROP_PLAYING:
        g_value_set_boolean(value, sc_crowd_is_playing(self));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void finalize(GObject *object) {
    ScCrowd *self = SC_CROWD(object);

    g_clear_handle_id(&self->playback_timer, g_source_remove);
    g_clear_pointer(&self->tracks, sc_tracks_unref);
    g_object_unref(self->document);

    G_OBJECT_CLASS(sc_crowd_parent_class)->finalize(object);
}

static void sc_crowd_class_init(ScCrowdClass *class) {
    static GParamSpec *properties[N_PROPERTIES];
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(class);

    object_class->get_property = get_property;
    object_class->finalize = finalize;

    properties[PROP_TRACKS] = g_param_spec_pointer("tracks", NULL, NULL, flags);
    properties[PROP_MOMENT] = g_param_spec_double("moment", NULL, NULL, 0, G_MAXDOUBLE, 0, flags);
    properties[PROP_PLAYING] = g_param_spec_boolean("playing", NULL, NULL, FALSE, flags);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static void sc_crowd_init(ScCrowd *self) {}
