/* The estimate is that of a relaxed problem, in which nothing is used up or undone. A condition
 * then costs the least, over the operators that move it the right way, of meeting that operator's
 * own conditions and repeating it until the gap is closed. */
#include "estimate.h"

#include "conditions.h"

enum {
    GREED = 4,
    /* With more pairs than this of a change and a condition that reads it, an estimate would cost
     * more than it saves. */
    MOST_PAIRS = 1 << 15
};

/* How many times a change must be made to meet a condition that is not met, or zero if it is no
 * help. */
static double times_needed(const mien_planner *planner, const mien_change *change,
                           const mien_fact_read *read)
{
    const mien_condition *condition = read->condition;
    const mien_fact *fact = condition->fact;
    uint32_t order = mien_order_of(condition, condition->side);
    uint32_t ways = !fact ? (uint32_t)MIEN_EITHER_WAY
                          : (uint32_t)(condition->accepts > order) * MIEN_UP |
                                (uint32_t)((condition->accepts & (order - 1)) != 0) * MIEN_DOWN;
    if (!(change->ways & read->ways & ways)) {
        return 0;
    }
    double gap = mien_gap_at(condition, condition->side);
    if (!fact || !change->is_exact) {
        /* With no amount to go by, a greedy search is still drawn to the smaller gap. */
        return planner->state.strategy == MIEN_GREEDY
                   ? 1 + GREED * gap / (gap + condition->first_gap)
                   : 1;
    }
    if (change->verb == MIEN_ADD) {
        double times = gap / mien_abs(change->amount);
        return times > 1 ? times : 1;
    }
    /* An assignment that falls short or overshoots may still be a start. */
    float after = (float)change->amount;
    return (ways & (after > condition->side   ? MIEN_UP
                    : after < condition->side ? MIEN_DOWN
                                              : 0)) != 0;
}

MIEN_OUT_OF_LINE static float cost_of_conditions(const mien_planner *planner,
                                                 const mien_operator *op)
{
    float total = 0;
    for (const mien_condition *at = op->conditions; at < op->conditions_end; at++) {
        total = planner->state.strategy > MIEN_CHEAPEST ? total + at->cost
                : at->cost > total                      ? at->cost
                                                        : total;
    }
    return total;
}

/* Gives whether the operator made any condition cheaper. */
MIEN_OUT_OF_LINE static int relax_operator(const mien_planner *planner, const mien_operator *op)
{
    /* A cost that depends on the facts may be lower by the time that it is paid. */
    float each = op->cost_varies && op->cost > 1 ? 1 : op->cost;
    float once = cost_of_conditions(planner, op) + each;
    double again = planner->state.strategy > MIEN_CHEAPEST ? each + op->upkeep : each;
    int has_lowered = 0;
    for (const mien_change *change = op->changes; change < op->changes_end; change++) {
        for (const mien_fact_read *read = change->fact->reads; read; read = read->next) {
            mien_condition *condition = read->condition;
            double times =
                !MIEN_SHORTCUTS || condition->cost > once ? times_needed(planner, change, read) : 0;
            float cost = (float)mien_clamp(once + (times - 1) * again, 0, MIEN_UNREACHABLE);
            if (times > 0 && cost < condition->cost) {
                condition->cost = cost;
                has_lowered = 1;
            }
        }
    }
    return has_lowered;
}

/* The bit in an operator's `ever_met` for each condition in turn. They wrap round. */
static uint32_t next_bit(uint32_t bit)
{
    return bit << 1 | bit >> 31;
}

float mien_estimate(mien_planner *planner)
{
    mien_operator *goal = planner->operators;
    mien_operator *end = mien_operators_end(planner);
    for (mien_operator *op = goal; op < end; op++) {
        uint32_t bit = 1;
        for (mien_condition *at = op->conditions; at < op->conditions_end;
             at++, bit = next_bit(bit)) {
            at->side = mien_side_of(planner, at);
            int is_met = mien_is_met_by(at, at->side);
            at->cost = is_met ? 0 : MIEN_UNREACHABLE;
            op->name.ever_met |= is_met ? bit : 0;
        }
    }
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    if (hypothesis->is_full || hypothesis->read_count == hypothesis->read_capacity ||
        planner->pairs > MOST_PAIRS) {
        return planner->least_cost;
    }
    /* Operators were mostly found from the goal backward, so this order needs few passes. */
    for (int has_lowered = 1; has_lowered;) {
        has_lowered = 0;
        for (const mien_operator *op = end - 1; op > goal; op--) {
            has_lowered |= mien_can_use(planner, op) && relax_operator(planner, op);
        }
    }
    /* For each strategy. Walking is not estimated, so where there is any the search leans further
     * toward the goal, or else it would try every order of visits. */
    static const float weights[][MIEN_GREEDY + 1] = {{1, 1, 1, GREED}, {1, 1.25f, 2.5f, 2 * GREED}};
    return cost_of_conditions(planner, goal) * weights[planner->has_walks][planner->state.strategy];
}

/* ---- Why there is no plan ------------------------------------------------------------------- */

/* The first of an operator's conditions that cannot be met, or null. If the estimate shows the goal
 * to be out of reach it also shows which those are. Otherwise the search has. */
static const mien_condition *first_unmeetable(const mien_operator *op, int by_estimate)
{
    uint32_t bit = 1;
    for (const mien_condition *at = op->conditions; at < op->conditions_end;
         at++, bit = next_bit(bit)) {
        if (by_estimate ? at->cost >= MIEN_UNREACHABLE : !(op->name.ever_met & bit)) {
            return at;
        }
    }
    return NULL;
}

static int helps_condition(const mien_planner *planner, const mien_operator *op,
                           const mien_condition *condition)
{
    for (const mien_change *change = op->changes; change < op->changes_end; change++) {
        for (const mien_fact_read *read = change->fact->reads; read; read = read->next) {
            if (read->condition == condition && times_needed(planner, change, read) > 0) {
                return 1;
            }
        }
    }
    return 0;
}

/* Goes down from the goal. Conditions are in the order that they were found, so taking only later
 * ones keeps this out of circles. */
uint32_t mien_find_unmet(mien_planner *planner)
{
    mien_reset_state(planner);
    int by_estimate = mien_estimate(planner) >= MIEN_UNREACHABLE;
    const mien_condition *unmet = first_unmeetable(planner->operators, by_estimate);
    if (!unmet) {
        return MIEN_NONE;
    }
    for (const mien_operator *op = planner->operators; ++op < mien_operators_end(planner);) {
        const mien_condition *deeper = first_unmeetable(op, by_estimate);
        if (deeper && deeper > unmet && deeper->criterion != MIEN_NONE &&
            helps_condition(planner, op, unmet)) {
            unmet = deeper;
            op = planner->operators;
        }
    }
    return unmet->criterion;
}
