/* Works out, on the planner's hypothesis, whether an operator can be used and what it costs. */
#ifndef MIEN_CONDITIONS_H
#define MIEN_CONDITIONS_H

#include "format/maths.h"
#include "planner.h"

/* Gives an operator its conditions, and notes the facts that they and its cost read. */
void mien_add_conditions(mien_planner *planner, mien_operator *op);

/* The slow path of mien_difference_of. */
double mien_work_out_difference(mien_planner *planner, const mien_condition *condition);

/* The left side of a condition minus the right. */
static inline double mien_difference_of(mien_planner *planner, const mien_condition *condition)
{
    if (condition->fact == MIEN_NONE) {
        return mien_work_out_difference(planner, condition);
    }
    return (double)mien_narrow(planner->hypothesis.values[condition->fact].value) -
           condition->limit;
}

static inline uint32_t mien_order_of(double difference)
{
    return 1u << ((difference >= 0) + (difference > 0));
}

static inline int mien_is_met_by(const mien_condition *condition, double difference)
{
    return (condition->accepts & mien_order_of(difference)) != 0;
}

/* How far a condition is from being met. It is zero only if it is met. */
static inline float mien_gap_of(mien_planner *planner, const mien_condition *condition)
{
    const double least = 1e-9;
    double difference = mien_difference_of(planner, condition);
    return mien_is_met_by(condition, difference)
               ? 0
               : (float)mien_clamp(mien_abs(difference), least, MIEN_MAX_MAGNITUDE);
}

static inline int mien_meets_conditions(mien_planner *planner, const mien_operator *op)
{
    for (uint32_t i = op->conditions.first; i < mien_span_end(op->conditions); i++) {
        const mien_condition *condition = &planner->conditions[i];
        if (!mien_is_met_by(condition, mien_difference_of(planner, condition))) {
            return 0;
        }
    }
    return 1;
}

/* The action's cost, divided by its considerations, so one that appeals half as much costs double.
 * MIEN_UNREACHABLE if it has no appeal. */
float mien_work_out_cost(mien_planner *planner, const mien_operator *op);

MIEN_COMMON float mien_cost_of(mien_planner *planner, const mien_operator *op)
{
    return op->cost_varies ? mien_work_out_cost(planner, op) : op->cost;
}

/* The result of a program or a constant, for the character and an operator's target. */
float mien_amount_for(mien_planner *planner, const mien_operator *op, mien_amount amount);

#endif
