/* Runs the real window in this process, and works it from outside with xdotool. */
#pragma once

#include "app/explore/network-view.h"
#include "app/waiting.h"
#include "app/widgets/message-dialog.h"
#include "app/window/window.h"

#define SAMPLE_LEVELS "level,board\nsmall,..B.AAB......CC.\ncorridor,.B..CDEBFFCDEAAG.HI.JG.HI.JKKKI.....\n"
#define SAMPLE_PLAYS                                                                                                   \
    "player,level,attempt,step,move,time_ms,event\n"                                                                   \
    "ann,small,1,1,B+1,900,move\nann,small,1,2,C-1,1500,move\nann,small,1,3,B+1,2100,move\n"                           \
    "bob,small,1,1,C+1,700,move\nbob,small,1,2,,900,skip\n"

typedef struct {
    ScWindow *window;
    ScCursor *cursor;
    ScDocument *document;
    ScNetworkView *network;
} Driver;

void start_application(void);

/* Returns at once. */
Driver begin_window(const ScSource *source, const ScInputs *inputs);

/* Returns once all work is done and drawn. `levels` and `plays` may be NULL. */
Driver open_window(const char *levels, const char *level, const char *plays);
void close_window(Driver *driver);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Driver, close_window)

/* The first descendant of a type, or with an id in its template. */
GtkWidget *find_widget(gpointer root, GType type, const char *id);

static inline GtkWidget *child(gpointer root, const char *id) {
    return find_widget(root, GTK_TYPE_WIDGET, id);
}

static inline const char *text_of(gpointer root, const char *id) {
    return gtk_label_get_text(GTK_LABEL(child(root, id)));
}

/* The visible window of that type other than the main one, once there is one. It gets the keyboard. */
GtkWindow *wait_for_dialog(GType type);

/* Real input. Each returns after the window has settled. Places are in the widget's coordinates. */
void click_at(gpointer widget, ScSpot spot);
void click(gpointer widget);
void drag(gpointer widget, ScSpot from, ScSpot to);
void scroll_at(gpointer widget, ScSpot spot, int clicks);
void press(const char *keys);

/* Clicks the field of a board that stands for `piece`. */
void click_field(gpointer board, guint piece);

/* Drags the piece that makes a board show this state. */
void drag_to_state(gpointer board, const ScLevel *level, const ScWord *state);

/* Answers the open message dialog. */
void answer(const char *response);

/* With SC_SCREENSHOTS set to a folder, saves the whole screen there, for a person to look at. */
void screenshot(const char *name);

/* Types a path into the open file dialog and accepts it. */
void choose_file(const char *path);

void activate(const Driver *driver, const char *detailed_action);
