/* The sliders of every model that the picked character has, in as many columns as fit. */
#ifndef EDITOR_CHARACTERS_SLIDER_BOARD_H
#define EDITOR_CHARACTERS_SLIDER_BOARD_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienSliderBoard, mien_slider_board, MIEN, SLIDER_BOARD, GtkWidget)

/* Puts a new board in `scroller`, and returns the board. */
MienSliderBoard *slider_board_new(MienSession *session, GtkScrolledWindow *scroller);

/* Shows the traits that match, and returns how many models have any. Call it after each
 * compilation, and when the scope of the picked one changes. */
guint slider_board_show(MienSliderBoard *self, const char *filter);

#endif
