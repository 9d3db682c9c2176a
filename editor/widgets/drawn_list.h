/* A list whose owner draws the rows. Only those in view cost anything, so it can be given a
 * thousand new ones several times a second. */
#ifndef EDITOR_WIDGETS_DRAWN_LIST_H
#define EDITOR_WIDGETS_DRAWN_LIST_H

#include "editor/widgets/paint.h"

enum { ROW_HEIGHT = 24 };

#define NO_ROW G_MAXUINT

/* Each is given the owner. The last two may be null. */
typedef struct RowHandlers {
    /* The origin is at the left of the row, halfway down it. */
    void (*draw)(void *owner, GtkWidget *canvas, cairo_t *cr, guint row);
    /* For a screen reader, and for drawn_list_locate. */
    char *(*describe)(void *owner, guint row);
    /* A click at `x`; or Enter or Space, with a negative `x`. */
    void (*press)(void *owner, guint row, double x);
    void (*drag)(void *owner, double x, bool is_over);
    void (*nudge)(void *owner, guint row, int direction);
} RowHandlers;

G_DECLARE_FINAL_TYPE(MienDrawnList, mien_drawn_list, MIEN, DRAWN_LIST, GtkDrawingArea)

/* `handlers` and `owner` must outlive it. */
MienDrawnList *drawn_list_new(const char *label, const RowHandlers *handlers, void *owner);

/* The list beside its scroll bar. */
GtkWidget *drawn_list_with_bar(MienDrawnList *list);

/* Redraws. `shift` is how many rows have come in above those that were in view, or gone. */
void drawn_list_refresh(MienDrawnList *list, guint count, int shift);

void drawn_list_set_cursor(MienDrawnList *list, guint row);
void drawn_list_reveal(MienDrawnList *list, guint row);

/* Brings the first row whose description holds `text` into view, and gives the middle of its left
 * edge. False if there is none. */
bool drawn_list_locate(MienDrawnList *list, const char *text, graphene_point_t *point);

#endif
