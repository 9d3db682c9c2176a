/* One model's sliders for the picked character. It draws only the rows in view, so a project of
 * thousands of traits costs no more than a small one. Put it in a scrolled window. */
#ifndef EDITOR_CHARACTERS_SLIDERS_H
#define EDITOR_CHARACTERS_SLIDERS_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienSliders, mien_sliders, MIEN, SLIDERS, GtkWidget)

enum { SLIDERS_WIDTH = 250 };

/* `viewport` is the widget through which it is seen: nothing outside that is drawn. */
GtkWidget *sliders_new(MienSession *session, const char *model, GtkWidget *viewport);

/* Shows only the traits that match, and gives how many do. Call it after each compilation. */
guint sliders_filter(MienSliders *self, const char *text);

/* Where on the widget a trait's slider has a value. False if it has no such row. */
bool sliders_locate(MienSliders *self, const char *id, double value, graphene_point_t *point);

/* The mark that shows where a value comes from, for a legend. */
GtkWidget *origin_mark_new(Origin origin);

#endif
