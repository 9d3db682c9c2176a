/* Turns requirements into conditions, and evaluates them and costs. */
#include "conditions.h"

#include "eval/score.h"
#include "eval/vm.h"
#include "social/ties.h"

/* A new frame has nothing cached, so it sees the hypothesis as it now is. */
MIEN_COMMON const float *const *run_for_target(mien_planner *planner, uint32_t target,
                                               mien_span code)
{
    mien_frame frame;
    mien_open_pair(&frame, &planner->worker->pair, planner->hypothesis.self, target);
    return mien_execute_code(&frame, code);
}

float mien_amount_for(mien_planner *planner, const mien_operator *op, mien_amount amount)
{
    return amount.program == MIEN_NONE
               ? amount.constant
               : **run_for_target(planner, op->slot,
                                  mien_program_at(planner->view, amount.program)->code);
}

float mien_work_out_side(mien_planner *planner, const mien_condition *condition)
{
    const float *const *values = run_for_target(planner, condition->target, condition->code);
    return condition->value_count == 1 ? *values[0]
                                       : mien_narrow_or_zero((double)*values[0] - *values[1]);
}

float mien_work_out_cost(mien_planner *planner, const mien_operator *op)
{
    const double least = 1e-6;
    float appeal = mien_appeal(&planner->worker->pair, planner->hypothesis.self, op->slot,
                               op->action->behaviour.option.criteria, 0);
    double cost = mien_amount_for(planner, op, op->action->cost);
    cost = cost > least ? cost : least;
    return appeal > 0 ? (float)mien_clamp(cost / appeal, 0, MIEN_MAX_MAGNITUDE) : MIEN_UNREACHABLE;
}

/* ---- Making conditions ---------------------------------------------------------------------- */

/* Takes any `not`, and the comparison under it, off the end of a criterion's code. Code that does
 * not end in a comparison is compared with zero. */
static void split_comparison(const mien_view *view, mien_condition *condition)
{
    /* For each comparison, in order of opcode. */
    static const uint8_t orders[] = {MIEN_BELOW, MIEN_BELOW | MIEN_LEVEL,
                                     MIEN_ABOVE, MIEN_ABOVE | MIEN_LEVEL,
                                     MIEN_LEVEL, MIEN_BELOW | MIEN_ABOVE};
    mien_span code =
        mien_program_at(view, mien_criterion_at(view, condition->criterion)->program)->code;
    const mien_instruction *last = NULL;
    uint8_t flipped = MIEN_ANY_ORDER;
    do {
        flipped ^= MIEN_ANY_ORDER;
        last = mien_instruction_at(view, code.first + --code.count);
    } while (last->opcode == MIEN_OP_NOT);
    uint32_t comparison = (uint32_t)last->opcode - MIEN_OP_LESS;
    condition->value_count = 1;
    if (comparison >= sizeof orders) {
        comparison = MIEN_OP_NOT_EQUAL - MIEN_OP_LESS;
        code.count++;
    } else if ((last = mien_instruction_at(view, mien_span_end(code) - 1))->opcode ==
               MIEN_OP_CONSTANT) {
        condition->limit = mien_float_from_bits(last->operand);
        code.count--;
    } else {
        condition->value_count = 2;
    }
    condition->code = code;
    condition->accepts = orders[comparison] ^ flipped;
}

/* Most requirements only compare a constant with a role, a status, or a leaf that reads just as it
 * is stored. Those need no interpreter. */
static void simplify_condition(mien_planner *planner, mien_condition *condition)
{
    const mien_instruction *read = mien_instruction_at(planner->view, condition->code.first);
    const mien_fact *fact = planner->hypothesis.last_read;
    condition->is_simple = condition->code.count == 1;
    if (condition->is_simple && read->opcode == MIEN_OP_LOAD) {
        const mien_trait *trait = mien_trait_at(planner->view, read->operand);
        condition->is_simple = trait->form == MIEN_LEAF && trait->program == MIEN_NONE;
    }
    if (!fact) {
        condition->value_count = 0;
    } else if (condition->is_simple && fact->what == read->operand &&
               mien_class_of(read->opcode) <= MIEN_CLASS_QUERY) {
        /* The test of `what` is for a tie that does not exist, whose start may read other leaves.
         */
        condition->fact = fact;
    }
}

/* What is read from now on is wanted only in the ways that a pair of sets of topics says. */
MIEN_OUT_OF_LINE static void want_topics(mien_planner *planner, mien_tag tag, uint32_t first)
{
    for (uint32_t way = 0; way < 2; way++) {
        planner->hypothesis.unwanted[way] = ~mien_topics_of(planner->view, tag, first + way);
    }
}

MIEN_OUT_OF_LINE static float note_condition(mien_planner *planner, mien_condition *condition)
{
    planner->hypothesis.reader = condition;
    want_topics(planner, MIEN_CRITERIA, 2 * condition->criterion);
    return mien_work_out_side(planner, condition);
}

MIEN_COMMON void stop_noting(mien_hypothesis *hypothesis)
{
    hypothesis->reader = NULL;
    hypothesis->unwanted[0] = hypothesis->unwanted[1] = 0;
    hypothesis->is_noting = 0;
}

void mien_note_conditions_again(mien_planner *planner)
{
    planner->hypothesis.is_noting = 1;
    for (mien_condition *at = planner->conditions; at < planner->conditions_end; at++) {
        if (!at->fact && at->value_count > 0) {
            note_condition(planner, at);
        }
    }
    stop_noting(&planner->hypothesis);
}

/* For MIEN_NONE, the condition is the role that the action needs on its target. */
static void add_condition(mien_planner *planner, mien_operator *op, uint32_t criterion)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    mien_condition *condition = planner->conditions_end;
    if (condition == planner->conditions + planner->condition_capacity) {
        hypothesis->is_full = 1;
        op->blocked = MIEN_BLOCKED_FOR_GOOD;
        return;
    }
    op->conditions_end = ++planner->conditions_end;
    memset(condition, 0, sizeof *condition);
    condition->criterion = criterion;
    condition->target = op->slot;
    hypothesis->reader = condition;
    hypothesis->last_read = NULL;
    if (criterion == MIEN_NONE) {
        uint32_t role = op->action->behaviour.role;
        hypothesis->unwanted[0] = 0;
        hypothesis->unwanted[1] = UINT64_MAX;
        condition->accepts = MIEN_ABOVE;
        condition->side =
            (float)mien_has_role(planner->world, hypothesis->self, op->name.target, role);
        condition->fact = mien_read_fact(planner->worker, MIEN_FACT_ROLE, role, hypothesis->self,
                                         op->name.target, 0, condition->side);
    } else {
        split_comparison(planner->view, condition);
        condition->side = note_condition(planner, condition);
        simplify_condition(planner, condition);
    }
    condition->first_gap = mien_gap_at(condition, condition->side);
    hypothesis->reader = NULL;
}

/* A tool that lowers a cost is worth fetching, so what a cost reads is noted. What a consideration
 * reads is not: it is a reason to prefer a step, and not something to be brought about. */
void mien_add_conditions(mien_planner *planner, mien_operator *op)
{
    const mien_view *view = planner->view;
    const mien_action *action = op->action;
    mien_span criteria =
        action ? action->behaviour.option.criteria : mien_goal_at(view, planner->goal)->wants;
    /* A target that no plan can make fit is there only so that an explanation can say why. */
    mien_frame frame;
    mien_open_pair(&frame, &planner->worker->pair, planner->hypothesis.self, op->slot);
    int is_unfit =
        action && op->name.target && !mien_lanes_allowed(&frame, criteria, MIEN_CRITERION_IS_FIXED);
    op->blocked = is_unfit ? MIEN_BLOCKED_FOR_GOOD : 0;
    op->conditions = op->conditions_end = planner->conditions_end;
    planner->hypothesis.is_noting = !is_unfit;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        const mien_criterion *criterion = mien_criterion_at(view, i);
        if (criterion->curve == MIEN_NONE &&
            (!is_unfit || criterion->flags & MIEN_CRITERION_IS_FIXED)) {
            add_condition(planner, op, i);
        }
    }
    if (action && action->behaviour.role != MIEN_NONE && op->name.target) {
        add_condition(planner, op, MIEN_NONE);
    }
    if (action) {
        want_topics(planner, MIEN_EFFECTS, mien_count(view, MIEN_EFFECTS) + 2 * op->name.action);
        mien_amount_for(planner, op, action->cost);
    }
    stop_noting(&planner->hypothesis);
}
