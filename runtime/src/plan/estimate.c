/* The estimate is that of a relaxed problem, in which nothing is used up or undone. A condition
 * then costs the least, over the operators that move it the right way, of meeting that operator's
 * own conditions and repeating it until the gap is closed. */
#include "estimate.h"

#include "conditions.h"
#include "problem.h"

enum { GREED = 4, PRICING_PASSES = 4, NOTED_CONDITIONS = 32 };

/* How many times a change must be made to meet a condition that is not met, or zero if it is no
 * help. */
static double times_needed(const mien_planner *planner, const mien_change *change,
                           const mien_condition *condition)
{
    double gap = mien_abs(condition->difference);
    /* With no amount to go by, a greedy search is still drawn to the smaller gap. */
    double guess = planner->state.strategy == MIEN_GREEDY
                       ? 1 + gap / (gap + condition->first_gap + 1e-9) * GREED
                       : 1;
    if (condition->fact == MIEN_NONE) {
        return guess;
    }
    uint32_t order = mien_order_of(condition->difference);
    uint32_t ways = (condition->accepts > order ? (uint32_t)MIEN_UP : 0) |
                    (condition->accepts & (order - 1) ? (uint32_t)MIEN_DOWN : 0);
    if (!(change->ways & ways) || !change->is_known) {
        return change->ways & ways ? guess : 0;
    }
    if (change->verb == MIEN_ADD) {
        double times = gap / mien_abs(change->amount);
        return times > 1 ? times : 1;
    }
    /* An assignment that falls short or overshoots may still be a start. */
    const mien_fact *fact = &planner->hypothesis.facts[change->fact];
    double after =
        (double)(float)mien_clamp(change->amount, fact->min, fact->max) - condition->limit;
    return mien_is_met_by(condition, after) ||
           (fact->is_gradual && ways & (after > condition->difference ? MIEN_UP : MIEN_DOWN) &&
            after != condition->difference);
}

static float cost_of_conditions(const mien_planner *planner, const mien_operator *op)
{
    float total = 0;
    for (uint32_t i = op->conditions.first; i < mien_span_end(op->conditions); i++) {
        float cost = planner->conditions[i].cost;
        if (cost == MIEN_UNREACHABLE) {
            return cost;
        }
        total = planner->state.strategy > MIEN_CHEAPEST ? total + cost
                : cost > total                          ? cost
                                                        : total;
    }
    return total;
}

/* Gives whether the operator made any condition cheaper. */
MIEN_OUT_OF_LINE static int relax_operator(mien_planner *planner, const mien_operator *op)
{
    const double most = 1e30;
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    /* A cost that depends on the facts may be lower by the time that it is paid. */
    float each = op->cost_varies && op->cost > 1 ? 1 : op->cost;
    float upkeep = planner->state.strategy > MIEN_CHEAPEST ? op->upkeep : 0;
    float before = cost_of_conditions(planner, op);
    int has_lowered = 0;
    if (op->is_blocked || before == MIEN_UNREACHABLE || each == MIEN_UNREACHABLE) {
        return 0;
    }
    for (uint32_t i = op->changes.first; i < mien_span_end(op->changes); i++) {
        const mien_change *change = &planner->changes[i];
        for (uint32_t read = hypothesis->facts[change->fact].first_read; read != MIEN_NONE;
             read = hypothesis->reads[read].next) {
            mien_condition *condition = &planner->conditions[hypothesis->reads[read].condition];
            double times =
                condition->cost > before + each ? times_needed(planner, change, condition) : 0;
            float cost = (float)mien_clamp(before + times * (each + upkeep) - upkeep, 0, most);
            if (times > 0 && cost < condition->cost) {
                condition->cost = cost;
                has_lowered = 1;
            }
        }
    }
    return has_lowered;
}

/* Without this, using up a stock would always look like a step backward. Each pass prices one more
 * link of a chain such as ore, bars, nails. */
void mien_price_upkeep(mien_planner *planner)
{
    for (uint32_t turn = 0; turn < PRICING_PASSES * planner->operator_count; turn++) {
        mien_operator *op = &planner->operators[turn % planner->operator_count];
        double upkeep = 0;
        for (uint32_t i = op->changes.first; i < mien_span_end(op->changes); i++) {
            const mien_change *change = &planner->changes[i];
            mien_fact *fact = &planner->hypothesis.facts[change->fact];
            double amount = change->verb == MIEN_ADD && change->is_known ? change->amount : 0;
            double price = amount > 0 ? ((double)op->cost + op->upkeep) / amount : 0;
            if (amount > 0 && (fact->price == 0 || fact->maker == turn % planner->operator_count ||
                               price < fact->price)) {
                fact->price = mien_narrow(mien_clamp(price, 0, MIEN_MAX_MAGNITUDE));
                fact->maker = turn % planner->operator_count;
            }
            upkeep -= amount < 0 ? amount * fact->price : 0;
        }
        op->upkeep = mien_narrow(mien_clamp(upkeep, 0, MIEN_MAX_MAGNITUDE));
    }
}

static void test_conditions(mien_planner *planner, mien_operator *op)
{
    for (uint32_t i = 0; i < op->conditions.count; i++) {
        mien_condition *condition = &planner->conditions[op->conditions.first + i];
        condition->difference = mien_difference_of(planner, condition);
        int is_met = mien_is_met_by(condition, condition->difference);
        condition->cost = is_met ? 0 : MIEN_UNREACHABLE;
        op->name.ever_met |= (uint32_t)is_met << i % NOTED_CONDITIONS;
    }
}

float mien_estimate(mien_planner *planner)
{
    for (uint32_t i = 0; i < planner->operator_count; i++) {
        test_conditions(planner, &planner->operators[i]);
    }
    if (!planner->can_estimate) {
        return 0;
    }
    /* Operators were mostly found from the goal backward, so this order needs few passes. */
    for (int has_lowered = 1; has_lowered;) {
        has_lowered = 0;
        for (uint32_t i = planner->operator_count; i-- > 1;) {
            has_lowered |= relax_operator(planner, &planner->operators[i]);
        }
    }
    float cost = cost_of_conditions(planner, planner->operators);
    return planner->state.strategy == MIEN_GREEDY && cost != MIEN_UNREACHABLE ? cost * GREED : cost;
}

/* ---- Why there is no plan ------------------------------------------------------------------- */

/* The first of an operator's conditions that cannot be met, or MIEN_NONE. If the estimate shows the
 * goal to be out of reach it also shows which those are. Otherwise the search has. */
static uint32_t first_unmet(const mien_planner *planner, const mien_operator *op, int by_estimate)
{
    for (uint32_t i = 0; i < op->conditions.count; i++) {
        if (by_estimate ? planner->conditions[op->conditions.first + i].cost == MIEN_UNREACHABLE
                        : !(op->name.ever_met >> i % NOTED_CONDITIONS & 1)) {
            return op->conditions.first + i;
        }
    }
    return MIEN_NONE;
}

static int helps_condition(const mien_planner *planner, const mien_operator *op, uint32_t condition)
{
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    for (uint32_t i = op->changes.first; i < mien_span_end(op->changes); i++) {
        const mien_change *change = &planner->changes[i];
        for (uint32_t read = hypothesis->facts[change->fact].first_read; read != MIEN_NONE;
             read = hypothesis->reads[read].next) {
            if (hypothesis->reads[read].condition == condition &&
                times_needed(planner, change, &planner->conditions[condition]) > 0) {
                return 1;
            }
        }
    }
    return 0;
}

/* Goes down from the goal. Conditions are numbered as they were found, so taking only later ones
 * keeps this out of circles. */
uint32_t mien_find_unmet(mien_planner *planner)
{
    mien_reset_facts(planner);
    int by_estimate = mien_estimate(planner) == MIEN_UNREACHABLE;
    uint32_t criterion = MIEN_NONE;
    uint32_t next = first_unmet(planner, planner->operators, by_estimate);
    while (next != MIEN_NONE && planner->conditions[next].criterion != MIEN_NONE) {
        uint32_t unmet = next;
        criterion = planner->conditions[unmet].criterion;
        next = MIEN_NONE;
        for (uint32_t i = 1; next == MIEN_NONE && i < planner->operator_count; i++) {
            const mien_operator *op = &planner->operators[i];
            uint32_t deeper = first_unmet(planner, op, by_estimate);
            next = deeper > unmet && helps_condition(planner, op, unmet) ? deeper : MIEN_NONE;
        }
    }
    return criterion;
}
