/* One model's sliders for the picked character. It draws only the rows in view, so a project of
 * thousands of traits costs no more than a small one. Put it in a scrolled window. */
#ifndef EDITOR_CHARACTERS_SLIDERS_H
#define EDITOR_CHARACTERS_SLIDERS_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienSliders, mien_sliders, MIEN, SLIDERS, GtkWidget)

enum { SLIDERS_WIDTH = 250 };

/* Nothing is drawn outside the bounds of `viewport`, the widget through which the sliders are
 * seen. */
GtkWidget *sliders_new(MienSession *session, const char *model, GtkWidget *viewport);

/* Shows only the traits that match, and returns how many do. Call it after each compilation. */
guint sliders_filter(MienSliders *self, const char *text);

/* Finds the point where a trait's slider has this value. Returns false if the trait has no row. */
bool sliders_locate(MienSliders *self, const char *id, double value, graphene_point_t *point);

/* Makes a legend's copy of the mark that shows where a value comes from. */
GtkWidget *origin_mark_new(Origin origin);

#endif
