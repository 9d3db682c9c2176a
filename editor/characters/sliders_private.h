/* The state and geometry that the sliders' input and drawing share. */
#ifndef EDITOR_CHARACTERS_SLIDERS_PRIVATE_H
#define EDITOR_CHARACTERS_SLIDERS_PRIVATE_H

#include "editor/characters/sliders.h"
#include "editor/widgets/paint.h"

/* A row has three lines: the name and value, the track, and the names of the poles. */
enum { ROW_HEIGHT = 50, TITLE_Y = 13, TRACK_Y = 29, POLES_Y = 42, TRACK_LEFT = 16 };

/* The widths of the controls on the first line, from right to left. */
enum { VALUE_ROOM = 42, RELEASE_ROOM = 18, KEEP_ROOM = 34 };

struct _MienSliders {
    GtkWidget parent_instance;
    MienSession *session;
    char *model;
    GtkWidget *viewport;
    GPtrArray *traits;
    guint current;
    bool sliding;
    GtkWidget *popover;
    GtkWidget *entry;
};

/* sliders_draw.c */
double track_right(const MienSliders *self);
double track_x(const MienSliders *self, const Trait *trait, double value);
void sliders_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

#endif
