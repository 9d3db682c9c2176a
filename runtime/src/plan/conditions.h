/* Works out, on the planner's hypothesis, whether an operator can be used and what it costs. */
#ifndef MIEN_CONDITIONS_H
#define MIEN_CONDITIONS_H

#include "format/maths.h"
#include "planner.h"

/* Gives an operator its conditions, and notes the facts that they and its cost read. */
void mien_add_conditions(mien_planner *planner, mien_operator *op);

/* Notes what the conditions read of ties that have become facts since they were added. */
void mien_note_conditions_again(mien_planner *planner);

/* The slow path of mien_side_of. */
float mien_work_out_side(mien_planner *planner, const mien_condition *condition);

static inline float mien_side_of(mien_planner *planner, const mien_condition *condition)
{
    if (condition->fact) {
        return (float)condition->fact->in[MIEN_SUPPOSED].value;
    }
    return condition->value_count == 0 ? condition->side : mien_work_out_side(planner, condition);
}

MIEN_COMMON uint32_t mien_order_of(const mien_condition *condition, float side)
{
    return side < condition->limit ? MIEN_BELOW : side > condition->limit ? MIEN_ABOVE : MIEN_LEVEL;
}

static inline int mien_is_met_by(const mien_condition *condition, float side)
{
    return (condition->accepts & mien_order_of(condition, side)) != 0;
}

/* How far a side is from meeting a condition. It is zero only if it does. */
MIEN_COMMON float mien_gap_at(const mien_condition *condition, float side)
{
    const double least = 1e-9;
    return mien_is_met_by(condition, side)
               ? 0
               : (float)mien_clamp(mien_abs((double)side - condition->limit), least,
                                   MIEN_MAX_MAGNITUDE);
}

static inline float mien_gap_of(mien_planner *planner, const mien_condition *condition)
{
    return mien_gap_at(condition, mien_side_of(planner, condition));
}

/* The first of an operator's conditions that is not met, or null. */
static inline const mien_condition *mien_first_unmet(mien_planner *planner, const mien_operator *op)
{
    for (const mien_condition *at = op->conditions; at < op->conditions_end; at++) {
        if (!mien_is_met_by(at, mien_side_of(planner, at))) {
            return at;
        }
    }
    return NULL;
}

/* The action's cost, divided by its considerations, so one that appeals half as much costs double.
 * MIEN_UNREACHABLE if it has no appeal. */
float mien_work_out_cost(mien_planner *planner, const mien_operator *op);

/* The same, with the walk from the planner's `place` to the target. */
MIEN_COMMON float mien_cost_of(mien_planner *planner, const mien_operator *op)
{
    const float per_metre = 0.02f;
    float cost = op->cost_varies ? mien_work_out_cost(planner, op) : op->cost;
    return op->walks ? cost + per_metre * mien_distance(planner->world, planner->place, op->slot)
                     : cost;
}

/* The result of a program or a constant, for the character and an operator's target. */
float mien_amount_for(mien_planner *planner, const mien_operator *op, mien_amount amount);

#endif
