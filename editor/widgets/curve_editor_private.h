/* The curve editor's state, shared by its input and its drawing. */
#ifndef EDITOR_WIDGETS_CURVE_EDITOR_PRIVATE_H
#define EDITOR_WIDGETS_CURVE_EDITOR_PRIVATE_H

#include "editor/model/curve_draft.h"
#include "editor/widgets/curve_editor.h"

struct _MienCurveEditor {
    GtkWidget parent_instance;
    MienSession *session;
    Address address;
    CurveDraft *draft; /* null while the curve has an error */
    guint handle;      /* the handle that the keys move */
    bool is_editable;
    bool dragging;
    bool moved;            /* the draft has changes that have not been sent */
    guint pending_changes; /* changes that have been sent, but not yet compiled */
    CurvePoint grabbed;    /* where the handle was when the drag began */
};

/* curve_editor_draw.c */
void curve_editor_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

/* Converts a point in the widget to an input and an output. */
CurvePoint curve_editor_point_at(MienCurveEditor *self, double x, double y);

#endif
