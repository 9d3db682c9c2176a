/* The state and geometry that the sliders' input and drawing share. */
#ifndef EDITOR_CHARACTERS_SLIDERS_PRIVATE_H
#define EDITOR_CHARACTERS_SLIDERS_PRIVATE_H

#include "editor/characters/sliders.h"
#include "editor/model/cast/slider_rows.h"
#include "editor/model/cast/values.h"
#include "editor/widgets/paint.h"

/* A trait's row has three lines: the name and value, the track, and the names of the poles. One
 * with no bounds has only the first. */
enum {
    TRAIT_HEIGHT = 50,
    FIGURE_HEIGHT = 28,
    HEADING_HEIGHT = 34,
    TITLE_Y = 12,
    TRACK_Y = 28,
    POLES_Y = 41
};
enum { TRACK_LEFT = 28, TRACK_MARGIN = 16, INDENT = 14, MOST_INDENTS = 4 };

/* The widths of the controls on the first line, from right to left. */
enum { NUMBER_ROOM = 44, NAME_ROOM = 96, RELEASE_ROOM = 18, KEEP_ROOM = 38 };

struct _MienSliders {
    GtkWidget parent_instance;
    MienSession *session;
    char *model;
    char *filter;
    GHashTable *open;
    GtkScrolledWindow *scroller;
    GArray *rows;
    guint current;
    bool sliding;

    GtkWidget *popover;
    GtkWidget *entry;
    GtkWidget *names; /* a button for each named value */
    GtkWidget *parts;
    char *typing_for; /* the trait whose value is in the entry, or null */
    char *offered;    /* the text that the entry started with */
};

static inline const SliderRow *row_of(const MienSliders *self, guint index)
{
    return index < self->rows->len ? &g_array_index(self->rows, SliderRow, index) : NULL;
}

static inline int row_height(const SliderRow *row)
{
    return !row->trait                    ? HEADING_HEIGHT
           : trait_is_bounded(row->trait) ? TRAIT_HEIGHT
                                          : FIGURE_HEIGHT;
}

/* sliders_draw.c */
const Model *sliders_model(const MienSliders *self);
int row_top(const MienSliders *self, guint index);
int value_room(const Trait *trait);
double track_left(const SliderRow *row);
double track_right(const MienSliders *self);
double track_x(const MienSliders *self, const SliderRow *row, double value);
const char *origin_words(Origin origin);
void sliders_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

/* sliders_entry.c */
void sliders_ask_value(MienSliders *self);
void sliders_take_typed(MienSliders *self);

#endif
