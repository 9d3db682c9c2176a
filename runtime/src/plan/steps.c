/* Makes and checks kept plans. */
#include "steps.h"

#include "conditions.h"
#include "problem.h"
#include "search.h"
#include "simulate.h"

/* False if there is no room for it. A step like the last is only counted. */
static int append_step(mien_kept_plan *plan, const mien_operator *op, const mien_node *node)
{
    mien_plan_step step = {op->name.target, node->repeats, (uint16_t)op->name.action, node->luck};
    mien_plan_step *last = plan->count > 0 ? &plan->steps[plan->count - 1] : NULL;
    if (last && last->action == step.action && last->target == step.target &&
        last->luck == step.luck && last->repeats < MIEN_MAX_REPEATS) {
        last->repeats += step.repeats;
    } else if (plan->count < MIEN_KEPT_STEPS) {
        plan->steps[plan->count++] = step;
    } else {
        return 0;
    }
    plan->is_chancy |= op->is_chancy;
    return 1;
}

void mien_take_plan(const mien_planner *planner, int is_partial, mien_kept_plan *plan)
{
    uint32_t path[MIEN_MAX_DEPTH];
    uint32_t length = 0;
    for (uint32_t at = planner->state.nearest; at != 0; at = planner->nodes[at].parent) {
        path[length++] = at;
    }
    memset(plan, 0, offsetof(mien_kept_plan, steps));
    plan->purpose.goal = planner->goal + 1;
    plan->purpose.target = planner->operators->name.target;
    plan->cost = planner->nodes[planner->state.nearest].cost;
    mien_span wants = planner->operators->conditions;
    for (uint32_t i = wants.first; i < mien_span_end(wants); i++) {
        plan->gap += planner->conditions[i].first_gap;
    }
    plan->strategy = (uint16_t)planner->state.strategy;
    for (; length > 0; length--) {
        const mien_node *node = &planner->nodes[path[length - 1]];
        if (!append_step(plan, &planner->operators[node->op], node)) {
            break;
        }
    }
    plan->is_partial = is_partial || length > 0;
}

void mien_drop_steps(mien_kept_plan *plan, uint32_t count)
{
    MIEN_ASSERT(count <= plan->count);
    plan->count -= count;
    memmove(plan->steps, plan->steps + count, plan->count * sizeof *plan->steps);
    memset(plan->steps + plan->count, 0, count * sizeof *plan->steps);
}

static mien_operator *operator_of_step(const mien_planner *planner, const mien_plan_step *step)
{
    for (uint32_t i = 1; i < planner->operator_count; i++) {
        mien_operator *op = &planner->operators[i];
        if (op->name.action == step->action && op->name.target == step->target) {
            return op;
        }
    }
    return NULL;
}

/* Of many repeats, only the first and the last are simulated one by one. */
static double check_step(mien_planner *planner, mien_operator *op, const mien_plan_step *step)
{
    const uint32_t at_each_end = 2;
    double total = 0;
    for (uint32_t done = 0; done < step->repeats;) {
        int leaps = done == at_each_end && step->repeats > 2 * MIEN_FEW_REPEATS;
        uint32_t times = leaps ? step->repeats - 2 * at_each_end : 1;
        if (!mien_meets_conditions(planner, op)) {
            return MIEN_UNREACHABLE;
        }
        total += (double)mien_cost_of(planner, op) * times;
        mien_simulate_repeats(planner, op, step->luck, times);
        done += times;
    }
    return total;
}

float mien_check_plan(mien_planner *planner, const mien_kept_plan *plan, uint32_t first,
                      mien_recorder *recorder)
{
    double total = 0;
    mien_reset_facts(planner);
    for (uint32_t i = first; i < plan->count; i++) {
        const mien_plan_step *step = &plan->steps[i];
        mien_operator *op = operator_of_step(planner, step);
        /* What is in the way of a later step may be gone by then. */
        if (!op || (op->is_blocked && i == first)) {
            return MIEN_UNREACHABLE;
        }
        double cost = check_step(planner, op, step);
        total += cost;
        if (total >= MIEN_UNREACHABLE) {
            return MIEN_UNREACHABLE;
        }
        mien_note_step(recorder, planner->worker->view, step->action,
                       planner->worker->world->handles[op->slot], (float)cost, step->repeats);
    }
    return plan->is_partial || mien_meets_conditions(planner, planner->operators)
               ? (float)total
               : MIEN_UNREACHABLE;
}
