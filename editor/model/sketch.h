/* A consideration's curve while it is being shaped by its handles. */
#ifndef EDITOR_SKETCH_H
#define EDITOR_SKETCH_H

#include "compiler/edit/change.h"
#include "compiler/expr/curves.h"
#include "compiler/model/origin.h"

typedef struct Spot {
    double x;
    double y;
} Spot;

typedef struct Sketch {
    CurveSettings settings;
    CurveSettings settled;
    GArray *points; /* of Spot, in place of those of the settings */
    double left;    /* the inputs that are in view */
    double right;
} Sketch;

/* Null if the <consider> has no sound curve. The view takes in `input`, unless that is NAN. */
Sketch *sketch_new(const Project *project, const Node *node, double input);
void sketch_free(Sketch *sketch);

/* The runtime's outputs for `count` inputs. False if the settings make no curve. */
bool sketch_evaluate(const Sketch *sketch, const double *inputs, double *outputs, guint count);

guint sketch_handle_count(const Sketch *sketch);
Spot sketch_handle(const Sketch *sketch, guint handle);

/* The settings that the handle stands for, such as "middle 0.6". */
char *sketch_describe(const Sketch *sketch, guint handle);

/* The least move along the inputs: a power of ten that suits the view. */
double sketch_grain(const Sketch *sketch);

/* As near as it can go, in round numbers. The curve stays sound. */
void sketch_move(Sketch *sketch, guint handle, Spot to);

/* Moves it by so many steps of the keyboard, right and up. */
void sketch_nudge(Sketch *sketch, guint handle, Spot steps);

/* For a curve of points. False if it is another kind, there is no room, or two must be left. */
bool sketch_add_point(Sketch *sketch, Spot at, guint *handle);
bool sketch_remove_point(Sketch *sketch, guint handle);

/* A CHANGE_FIELDS for the settings that have moved since it was made or last settled. Its texts are
 * put in `strings`. */
Change sketch_change(const Sketch *sketch, Address address, GStringChunk *strings);
void sketch_settle(Sketch *sketch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sketch, sketch_free)

#endif
