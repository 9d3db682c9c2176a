/* The state and geometry that the grid view's files share. */
#ifndef EDITOR_CHARACTERS_GRID_PRIVATE_H
#define EDITOR_CHARACTERS_GRID_PRIVATE_H

#include "editor/characters/grid/grid_view.h"
#include "editor/widgets/paint.h"

enum { HEADER_HEIGHT = 42, CELL_HEIGHT = 28, REMOVE_WIDTH = 22 };

struct _MienGridView {
    GtkWidget parent_instance;
    MienSession *session;
    Grid *grid;
    GtkAdjustment *across; /* in pixels, as `down` is; the first column does not scroll */
    GtkAdjustment *down;
    guint arranger; /* the idle source that goes on with arranging */
    guint hovered;  /* the column whose heading the pointer is over, or 0 */
    char *followed; /* the id of the picked character, when the cursor last went to it */
    bool is_selecting;
    bool is_working; /* a job is running on another thread */
    GtkWidget *menu;

    GtkWidget *entry; /* shows over the cursor's cell while it is typed in */
    char *offered;    /* the text that the entry started with, unless a key replaced that */
};

/* grid_view.c */
void grid_view_reveal(MienGridView *self, GridPlace place);

/* grid_draw.c. The places are in the widget. */
int column_width(const MienGridView *self, guint index);
double column_left(const MienGridView *self, guint column);
double cell_top(const MienGridView *self, guint row);
void grid_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

/* grid_input.c */
void grid_view_add_input(MienGridView *self);

/* grid_jobs.c. Returns false, and tells the user, if the job is known at once to have failed. */
typedef enum GridJobKind { GRID_TYPE, GRID_ERASE, GRID_COPY, GRID_PASTE } GridJobKind;
bool grid_view_do(MienGridView *self, GridJobKind kind, const char *text);

/* grid_commands.c */
void grid_view_install_commands(GtkWidgetClass *klass);
void grid_view_make_entry(MienGridView *self);
void grid_view_start_typing(MienGridView *self, const char *first); /* null to edit what is there */
void grid_view_take_typed(MienGridView *self);
void grid_view_open_menu(MienGridView *self, double x, double y);

#endif
