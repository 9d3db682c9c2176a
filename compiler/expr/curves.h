/* Curves as written, turned into the numbers that the runtime wants. */
#ifndef COMPILER_EXPR_CURVES_H
#define COMPILER_EXPR_CURVES_H

#include "compiler/model/expressions.h"
#include "compiler/source/node.h"

typedef struct CurveSettings {
    mien_shape shape;
    double values[FIELD_COUNT]; /* those of the shape's fields, and FIELD_LOW and FIELD_HIGH */
    const GArray *points;       /* of double: an input, its output, and so on */
} CurveSettings;

/* Every value at its default. */
CurveSettings curve_settings(mien_shape shape);

/* What a shape is set by, in the order that its function takes them. Ends in FIELD_END. */
const Field *curve_fields(mien_shape shape);
bool shape_has(mien_shape shape, Field field);

/* Null, with an error at `place`, if the settings make no curve. */
const Curve *curve_make(const CurveSettings *settings, Place place, Pool *pool,
                        Diagnostics *diagnostics);

/* The shape of a <consider>. */
mien_shape curve_shape(const Node *node);

/* Its curve. Null after an error. */
const Curve *curve_read(const Node *node, Pool *pool, Diagnostics *diagnostics);

#endif
