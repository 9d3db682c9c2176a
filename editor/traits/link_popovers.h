/* The popovers that make a link and change its weight. Each points to a rectangle in `parent`, and
 * lasts until it is closed. */
#ifndef EDITOR_TRAITS_LINK_POPOVERS_H
#define EDITOR_TRAITS_LINK_POPOVERS_H

#include "editor/model/traits/inputs.h"
#include "editor/widgets/ui.h"

/* Asks whether `trait` is made of `from` or swayed by it, and says what either would cost. If
 * neither can be, a notice says why. `weight` may be null. */
void link_ask(GtkWidget *parent, GdkRectangle at, MienSession *session, const char *trait,
              const char *from, const char *weight);

/* Makes a change to an input at once, unless it is a link that would cost the trait its drift or
 * its range. Then it asks first. */
void link_change(GtkWidget *parent, GdkRectangle at, MienSession *session, const Change *change);

void weight_edit(GtkWidget *parent, GdkRectangle at, MienSession *session, const Trait *trait,
                 const Input *input);

#endif
