/* A consideration's curve, with handles to drag and a mark where the picked character falls. */
#ifndef EDITOR_WIDGETS_CURVE_EDITOR_H
#define EDITOR_WIDGETS_CURVE_EDITOR_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienCurveEditor, mien_curve_editor, MIEN, CURVE_EDITOR, GtkWidget)

GtkWidget *curve_editor_new(MienSession *session);

/* The address, of a <consider>, is copied. Call it again whenever the project is compiled. */
void curve_editor_show(GtkWidget *widget, Address address);

/* Where an input and an output are in the widget. */
graphene_point_t curve_editor_locate(MienCurveEditor *self, double input, double output);

#endif
