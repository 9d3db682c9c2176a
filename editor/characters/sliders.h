/* One model's sliders for the picked character, under a heading that folds them. It draws only the
 * rows in view, so a project of thousands of traits costs no more than a small one. */
#ifndef EDITOR_CHARACTERS_SLIDERS_H
#define EDITOR_CHARACTERS_SLIDERS_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienSliders, mien_sliders, MIEN, SLIDERS, GtkWidget)

enum { SLIDERS_WIDTH = 250 };

/* `open` is the set of its open folds, which it changes; it owns its keys. `scroller` is the
 * ancestor through which the sliders are seen. Up and Down go on into the widget's siblings. */
GtkWidget *sliders_new(MienSession *session, const char *model, GHashTable *open,
                       GtkScrolledWindow *scroller);

/* Shows only the traits that match. Call it after each compilation. */
void sliders_filter(MienSliders *self, const char *text);

/* Scrolls to a trait's slider, and finds the point where it has this value. With NAN, it finds the
 * trait's name; the model's id finds the heading. Returns false if there is no such row. */
bool sliders_locate(MienSliders *self, const char *id, double value, graphene_point_t *point);

/* Makes a legend of the marks that show where a value comes from. */
GtkWidget *origin_legend_new(void);

#endif
