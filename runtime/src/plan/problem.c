/* Gathers the facts, conditions and operators that bear on a goal. */
#include "problem.h"

#include "conditions.h"
#include "simulate.h"
#include "world/keys.h"

/* Starts an operator afresh from its name. */
MIEN_COMMON void find_operator(const mien_planner *planner, mien_operator *op)
{
    memset((char *)op + sizeof op->name, 0, sizeof *op - sizeof op->name);
    op->slot = mien_ref_by_key(planner->world, op->name.target).slot;
    op->action =
        op->name.action == MIEN_NONE ? NULL : mien_action_at(planner->view, op->name.action);
}

void mien_add_operator(mien_planner *planner, uint32_t action, mien_key target)
{
    if (planner->operator_count == planner->operator_capacity) {
        planner->hypothesis.is_full = 1;
        return;
    }
    mien_operator *op = &planner->operators[planner->operator_count++];
    mien_operator_name name = {target, action, 0};
    op->name = name;
    find_operator(planner, op);
}

static void take_in_operator(mien_planner *planner, mien_operator *op)
{
    op->is_relevant = 1;
    mien_add_conditions(planner, op);
    mien_survey(planner, op, UINT64_MAX, MIEN_SURVEYING);
}

void mien_open_problem(mien_planner *planner, uint32_t slot)
{
    mien_start_supposing(planner->worker, &planner->hypothesis, slot);
    planner->conditions_end = planner->conditions;
    planner->changes_end = planner->changes;
    planner->pairs = 0;
    planner->place = slot;
    planner->expanded = 0;
    for (mien_operator *op = planner->operators; op < mien_operators_end(planner); op++) {
        find_operator(planner, op);
        take_in_operator(planner, op);
        planner->goal_drifts = op->action ? planner->goal_drifts : (uint8_t)mien_has_drift(planner);
    }
}

void mien_widen_problem(mien_planner *planner)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    uint64_t fresh = hypothesis->fresh;
    hypothesis->fresh = 0;
    for (mien_operator *op = planner->operators; op < mien_operators_end(planner); op++) {
        if ((!op->action || mien_topics_of(planner->view, MIEN_ACTIONS, op->name.action) & fresh) &&
            mien_survey(planner, op, fresh, MIEN_SURVEYING) && !op->is_relevant) {
            take_in_operator(planner, op);
        }
    }
    if (planner->has_new_ties) {
        planner->has_new_ties = 0;
        mien_note_conditions_again(planner);
        hypothesis->fresh = hypothesis->known;
    }
}

/* A step that must wait for its cooldown costs as if it were being done all through the wait. */
static void price_operator(mien_planner *planner, mien_operator *op)
{
    const mien_action *action = op->action;
    planner->hypothesis.has_read_changing = 0;
    op->cost = mien_work_out_cost(planner, op);
    op->cost_varies = planner->hypothesis.has_read_changing;
    op->walks = action->reach >= 0 && planner->world->placements[op->slot].is_placed;
    if (op->name.action < mien_count(planner->view, MIEN_UPKEEPS)) {
        op->upkeep = mien_clamp_float(*mien_upkeep_at(planner->view, op->name.action), 0,
                                      MIEN_MAX_MAGNITUDE);
    }
    op->reuse_factor = 1;
    if (action->cooldown_index != MIEN_NONE) {
        const float most = 1e6f;
        float duration = mien_amount_for(planner, op, action->duration);
        float cooldown = mien_amount_for(planner, op, action->cooldown);
        op->reuse_factor +=
            mien_clamp_float(duration > 1 ? cooldown / duration : cooldown, 0, most);
    }
    float least = op->cost_varies ? 0 : op->cost;
    planner->least_cost = least < planner->least_cost ? least : planner->least_cost;
    planner->has_walks |= op->walks;
}

void mien_close_problem(mien_planner *planner)
{
    const mien_operator *end = mien_operators_end(planner);
    planner->operator_count = 1;
    planner->least_cost = MIEN_UNREACHABLE;
    planner->has_walks = 0;
    for (mien_operator *op = planner->operators + 1; op < end; op++) {
        if (op->is_relevant) {
            mien_survey(planner, op, UINT64_MAX, MIEN_LISTING);
            memmove(&planner->operators[planner->operator_count++], op, sizeof *op);
        }
    }
    for (mien_operator *op = planner->operators + 1; op < mien_operators_end(planner); op++) {
        if (!op->blocked) {
            price_operator(planner, op);
        }
    }
    planner->state.may_get_help |= planner->hypothesis.is_open_to_others;
}
