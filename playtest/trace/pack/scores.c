/* Leaves out, and puts back, the outputs and scores that follow from a decision's inputs. */
#include "playtest/trace/pack/scores.h"

/* A NaN that no float turns into. */
#define LEFT_OUT UINT64_MAX

/* Blanks a cell if it is as expected, or fills in a blank one. Returns its true value. */
typedef double (*Exchange)(RowCell *cell, double expected);

static double blank(RowCell *cell, double expected)
{
    double value = cell->real;
    if (cell->bits == (RowCell){.real = expected}.bits) {
        cell->bits = LEFT_OUT;
    }
    return value;
}

static double fill(RowCell *cell, double expected)
{
    if (cell->bits == LEFT_OUT) {
        cell->real = expected;
    }
    return cell->real;
}

/* Where the scorer gave anything but this plain product, as when it ruled the candidate out, its
 * answer is kept. */
static void exchange_all(TraceCurves *curves, ScoredRows rows, Exchange exchange)
{
    float product = 1;
    for (size_t i = rows.first; i < rows.end; i++) {
        RowCell *reason = rows_at(rows.reasons, i);
        const Curve *curve = trace_curve(curves, reason[REASON_CRITERION].integer);
        double input = reason[REASON_INPUT].real;
        if (curve) {
            product *= (float)exchange(&reason[REASON_OUTPUT], curve_output(curve, (float)input));
        } else {
            exchange(&reason[REASON_OUTPUT], input);
        }
    }
    product *= (float)rows.candidate[CANDIDATE_WEIGHT].real;
    exchange(&rows.candidate[CANDIDATE_SCORE], product);
}

void scores_leave_out(TraceCurves *curves, ScoredRows rows)
{
    exchange_all(curves, rows, blank);
}

void scores_work_out(TraceCurves *curves, ScoredRows rows)
{
    exchange_all(curves, rows, fill);
}
