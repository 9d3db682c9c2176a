/* The curves of a trace's considerations. Their values come from the runtime's own loop. */
#ifndef PLAYTEST_TRACE_CURVES_H
#define PLAYTEST_TRACE_CURVES_H

#include "compiler/model/expressions.h"
#include "playtest/trace/database.h"

void trace_write_curve(Database *database, int64_t criterion, const Curve *curve);

/* Reads curves as they are asked for, and keeps them. */
typedef struct TraceCurves TraceCurves;

TraceCurves *trace_curves_new(Database *database);
void trace_curves_free(TraceCurves *curves);

/* Returns null if the criterion is not a consideration. */
const Curve *trace_curve(TraceCurves *curves, int64_t criterion);

float curve_output(const Curve *curve, float input);

/* Gives points over the inputs where the curve bends. */
void curve_plot(const Curve *curve, Point points[CURVE_POINTS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TraceCurves, trace_curves_free)

#endif
