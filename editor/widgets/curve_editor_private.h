#ifndef EDITOR_CURVE_EDITOR_PRIVATE_H
#define EDITOR_CURVE_EDITOR_PRIVATE_H

#include "editor/model/sketch.h"
#include "editor/widgets/curve_editor.h"

struct _MienCurveEditor {
    GtkWidget parent_instance;
    MienSession *session;
    Address address;
    Sketch *sketch; /* null while the curve has an error */
    guint handle;   /* the one that the keys move */
    bool is_editable;
    bool dragging;
    bool moved;   /* the sketch has changes that have not been sent */
    guint unmade; /* changes that have been sent, but not yet compiled */
    Spot grabbed; /* where the handle was when the drag began */
};

/* curve_editor_draw.c */
void curve_editor_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

/* The input and the output at a place in the widget. */
Spot curve_editor_spot(MienCurveEditor *self, double x, double y);

#endif
