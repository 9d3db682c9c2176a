/* A widget that plots a consideration's curve, with handles to drag and a mark at the picked
 * character's input. */
#ifndef EDITOR_WIDGETS_CURVE_EDITOR_H
#define EDITOR_WIDGETS_CURVE_EDITOR_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienCurveEditor, mien_curve_editor, MIEN, CURVE_EDITOR, GtkWidget)

GtkWidget *curve_editor_new(MienSession *session);

/* Shows the <consider> at the address, which is copied. Call it again after every compilation. */
void curve_editor_show(GtkWidget *widget, Address address);

/* Converts an input and an output to a point in the widget. */
graphene_point_t curve_editor_locate(MienCurveEditor *self, double input, double output);

#endif
