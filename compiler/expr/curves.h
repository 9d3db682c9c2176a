/* Turns a curve, from a <consider> or a call in an expression, into the runtime's record. */
#ifndef COMPILER_EXPR_CURVES_H
#define COMPILER_EXPR_CURVES_H

#include "compiler/model/expressions.h"
#include "compiler/source/node.h"

typedef struct CurveSettings {
    mien_shape shape;
    double values[FIELD_COUNT]; /* those of the shape's fields, and FIELD_LOW and FIELD_HIGH */
    const GArray *points;       /* of double: an input, its output, and so on */
} CurveSettings;

/* Gives settings with every value at its default. */
CurveSettings curve_settings(mien_shape shape);

/* Gives a shape's settings, in the order that its function takes them. Ends in FIELD_END. */
const Field *curve_fields(mien_shape shape);
bool shape_has(mien_shape shape, Field field);

/* Gives null, with an error at `place`, if the settings do not make a curve. */
const Curve *curve_make(const CurveSettings *settings, Place place, Pool *pool,
                        Diagnostics *diagnostics);

/* Gives the shape of a <consider>. */
mien_shape curve_shape(const Node *node);

/* Gives the curve of a <consider>, or null after an error. */
const Curve *curve_read(const Node *node, Pool *pool, Diagnostics *diagnostics);

#endif
