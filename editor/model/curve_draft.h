/* A consideration's curve while it is being shaped by its handles. */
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
    GArray *points; /* of CurvePoint, in place of those of the settings */
    double left;    /* the inputs that are in view */
    double right;
} CurveDraft;

/* Null if the <consider> has no sound curve. The view takes in `input`, unless that is NAN. */
CurveDraft *curve_draft_new(const Project *project, const Node *node, double input);
void curve_draft_free(CurveDraft *draft);

/* The runtime's outputs for `count` inputs. False if the settings make no curve. */
bool curve_draft_evaluate(const CurveDraft *draft, const double *inputs, double *outputs,
                          guint count);

guint curve_draft_handle_count(const CurveDraft *draft);
CurvePoint curve_draft_handle(const CurveDraft *draft, guint handle);

/* The settings that the handle stands for, such as "middle 0.6". */
char *curve_draft_describe(const CurveDraft *draft, guint handle);

/* The least move along the inputs: a power of ten that suits the view. */
double curve_draft_input_step(const CurveDraft *draft);

/* As near as it can go, in round numbers. The curve stays sound. */
void curve_draft_move(CurveDraft *draft, guint handle, CurvePoint to);

/* Moves it by so many steps of the keyboard, right and up. */
void curve_draft_nudge(CurveDraft *draft, guint handle, CurvePoint steps);

/* For a curve of points. False if it is another kind, there is no room, or two must be left. */
bool curve_draft_add_point(CurveDraft *draft, CurvePoint at, guint *handle);
bool curve_draft_remove_point(CurveDraft *draft, guint handle);

/* A CHANGE_FIELDS for the settings that have moved since it was made or last settled. Its texts are
 * put in `strings`. */
Change curve_draft_change(const CurveDraft *draft, Address address, GStringChunk *strings);
void curve_draft_mark_sent(CurveDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CurveDraft, curve_draft_free)

#endif
