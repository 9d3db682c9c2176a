/* A working copy of a consideration's curve, which is reshaped by dragging its handles. */
#ifndef EDITOR_MODEL_CURVE_DRAFT_H
#define EDITOR_MODEL_CURVE_DRAFT_H

#include "compiler/edit/change.h"
#include "compiler/expr/curves.h"
#include "compiler/model/origin.h"

typedef struct CurvePoint {
    double x;
    double y;
} CurvePoint;

typedef struct CurveDraft {
    CurveSettings settings;
    CurveSettings sent;
    GArray *points; /* of CurvePoint; used in place of settings.points */
    double left;    /* the range of inputs in view */
    double right;
} CurveDraft;

/* Returns null if the <consider> has no valid curve. The view includes `input`, unless that is
 * NAN. */
CurveDraft *curve_draft_new(const Project *project, const Node *node, double input);
void curve_draft_free(CurveDraft *draft);

/* Has the runtime evaluate `count` inputs. Returns false if the settings make no valid curve. */
bool curve_draft_evaluate(const CurveDraft *draft, const double *inputs, double *outputs,
                          guint count);

guint curve_draft_handle_count(const CurveDraft *draft);
CurvePoint curve_draft_handle(const CurveDraft *draft, guint handle);

/* Returns the settings that the handle controls, such as "middle 0.6". */
char *curve_draft_describe(const CurveDraft *draft, guint handle);

/* Returns the smallest horizontal move, which is a power of ten that suits the view. */
double curve_draft_input_step(const CurveDraft *draft);

/* Moves a handle as near to `to` as round numbers and a valid curve allow. */
void curve_draft_move(CurveDraft *draft, guint handle, CurvePoint to);

/* Moves a handle right and up by a number of keyboard steps. */
void curve_draft_nudge(CurveDraft *draft, guint handle, CurvePoint steps);

/* These return false if the curve is not made of points, a point is already there, or fewer than
 * two would remain. */
bool curve_draft_add_point(CurveDraft *draft, CurvePoint at, guint *handle);
bool curve_draft_remove_point(CurveDraft *draft, guint handle);

/* Returns a CHANGE_FIELDS for the settings that have changed since the draft was made or marked as
 * sent. Its texts are stored in `strings`. */
Change curve_draft_change(const CurveDraft *draft, Address address, GStringChunk *strings);
void curve_draft_mark_sent(CurveDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CurveDraft, curve_draft_free)

#endif
