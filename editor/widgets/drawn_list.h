/* A list whose owner draws the rows. Only the rows in view cost anything, so a thousand can be
 * replaced several times a second. */
#ifndef EDITOR_WIDGETS_DRAWN_LIST_H
#define EDITOR_WIDGETS_DRAWN_LIST_H

#include "editor/widgets/paint.h"

enum { ROW_HEIGHT = 24 };

#define NO_ROW G_MAXUINT

/* Each callback is given the owner. `drag` and `nudge` may be null. */
typedef struct RowHandlers {
    /* The origin is at the left of the row, halfway down it. */
    void (*draw)(void *owner, GtkWidget *canvas, cairo_t *cr, guint row);
    /* Returns the row's text, for a screen reader and for drawn_list_locate. */
    char *(*describe)(void *owner, guint row);
    /* Handles a click at `x`. For Enter or Space, `x` is negative. */
    void (*press)(void *owner, guint row, double x);
    void (*drag)(void *owner, double x, bool is_over);
    void (*nudge)(void *owner, guint row, int direction);
} RowHandlers;

G_DECLARE_FINAL_TYPE(MienDrawnList, mien_drawn_list, MIEN, DRAWN_LIST, GtkDrawingArea)

/* `handlers` and `owner` must outlive the list. */
MienDrawnList *drawn_list_new(const char *label, const RowHandlers *handlers, void *owner);

/* Returns a box that holds the list and its scroll bar. */
GtkWidget *drawn_list_with_bar(MienDrawnList *list);

/* Redraws with a new row count. `shift` is the number of rows added above the view, or minus the
 * number removed, so that the view keeps its place. */
void drawn_list_refresh(MienDrawnList *list, guint count, int shift);

/* Sets what the list says while it has no rows. The text must outlive the list. */
void drawn_list_set_placeholder(MienDrawnList *list, const char *text);

void drawn_list_set_cursor(MienDrawnList *list, guint row);
void drawn_list_reveal(MienDrawnList *list, guint row);

/* Scrolls to the first row whose description contains `text`, and finds the middle of its left
 * edge. Returns false if there is none. */
bool drawn_list_locate(MienDrawnList *list, const char *text, graphene_point_t *point);

#endif
