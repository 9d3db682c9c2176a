/* Makes and checks kept plans. */
#include "steps.h"

#include "conditions.h"
#include "search.h"
#include "simulate.h"

void mien_take_plan(const mien_planner *planner, mien_kept_plan *plan)
{
    const mien_operator *goal = planner->operators;
    const mien_node *node = &planner->nodes[planner->state.nearest];
    memset(plan, 0, offsetof(mien_kept_plan, steps));
    plan->purpose.goal = planner->goal + 1;
    plan->purpose.target = goal->name.target;
    int is_whole = planner->state.gain >= MIEN_WHOLE_GAIN;
    plan->strategy = planner->state.strategy;
    plan->cost = is_whole                       ? node->cost
                 : plan->strategy == MIEN_BLIND ? MIEN_UNREACHABLE
                                                : planner->nodes->priority;
    for (const mien_condition *want = goal->conditions; want < goal->conditions_end; want++) {
        plan->gap += want->first_gap;
    }
    /* The path is walked backward, so each step goes in front. One like the next is only counted.
     */
    mien_plan_step *first = plan->steps;
    const mien_node *next = planner->nodes;
    for (; node != planner->nodes; next = node, node = &planner->nodes[node->parent]) {
        const mien_operator *op = &planner->operators[node->op];
        if (node->op != next->op || node->luck != next->luck ||
            first->repeats >= MIEN_MAX_REPEATS) {
            plan->extent |= plan->count == MIEN_KEPT_STEPS ? MIEN_LEADS_TO_GOAL : 0;
            plan->count += plan->extent == MIEN_REACHES_GOAL;
            memmove(first + 1, first, (plan->count - 1) * sizeof *first);
            mien_plan_step step = {op->name.target, 0, (uint16_t)op->name.action, node->luck};
            *first = step;
        }
        first->repeats += node->repeats;
        plan->lucks |= op->lucks;
    }
    if (!is_whole) {
        int nears = planner->goal_drifts || (planner->state.gain > 0 && !plan->extent);
        plan->extent = nears ? MIEN_NEARS_GOAL : MIEN_PREPARES_GOAL;
    }
}

void mien_drop_steps(mien_kept_plan *plan, uint32_t count)
{
    MIEN_ASSERT(count <= plan->count);
    plan->count -= count;
    memmove(plan->steps, plan->steps + count, plan->count * sizeof *plan->steps);
    memset(plan->steps + plan->count, 0, count * sizeof *plan->steps);
}

int mien_is_planned_target(const mien_planner *planner, mien_key key)
{
    const mien_kept_plan *kept = &planner->world->pursuits[planner->hypothesis.self].plan;
    int is = key == planner->operators->name.target;
    for (uint32_t i = 0; i < kept->count; i++) {
        is |= key == kept->steps[i].target;
    }
    return is;
}

mien_operator *mien_operator_of_step(const mien_planner *planner, const mien_plan_step *step)
{
    for (mien_operator *op = planner->operators; op < mien_operators_end(planner); op++) {
        if (op->name.action == step->action && op->name.target == step->target) {
            return op->blocked == MIEN_BLOCKED_FOR_GOOD ? NULL : op;
        }
    }
    return NULL;
}

float mien_check_plan(mien_planner *planner, const mien_kept_plan *plan, uint32_t first,
                      mien_recorder *recorder)
{
    float total = 0;
    mien_reset_state(planner);
    for (const mien_plan_step *step = plan->steps + first; step < plan->steps + plan->count;
         step++) {
        mien_operator *op = mien_operator_of_step(planner, step);
        float cost = 0;
        for (uint32_t done = 0; op && done < step->repeats;) {
            /* Of many repeats, only the first and the last are simulated by themselves. */
            uint32_t left = step->repeats - done;
            uint32_t times = done > 0 && left > 2 * MIEN_FEW_REPEATS ? left - 1 : 1;
            float each = mien_cost_of(planner, op);
            if (each >= MIEN_UNREACHABLE || mien_first_unmet(planner, op)) {
                return MIEN_UNREACHABLE;
            }
            cost += each * (float)times;
            mien_simulate_repeats(planner, op, step->luck, times);
            done += times;
        }
        if (!op) {
            return MIEN_UNREACHABLE;
        }
        total += cost;
        mien_note_step(recorder, planner->view, step->action, planner->world->handles[op->slot],
                       cost, step->repeats);
    }
    const mien_condition *unmet = mien_first_unmet(planner, planner->operators);
    if (unmet && recorder && plan->extent == MIEN_LEADS_TO_GOAL) {
        mien_note_line(recorder, MIEN_REASON_MORE_STEPS, "further steps reach it", 0, 0);
    } else if (unmet) {
        mien_note_unmet(recorder, planner->view, unmet->criterion);
    }
    return unmet && plan->extent == MIEN_REACHES_GOAL ? MIEN_UNREACHABLE : total;
}
