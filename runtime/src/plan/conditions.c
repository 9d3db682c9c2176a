/* Turns requirements into conditions, and evaluates them and costs. */
#include "conditions.h"

#include "eval/score.h"
#include "eval/vm.h"
#include "social/ties.h"

/* A new frame has nothing cached, so it sees the hypothesis as it now is. */
static mien_frame frame_for_target(mien_planner *planner, uint32_t target)
{
    mien_worker *worker = planner->worker;
    return mien_open_pair(worker, &worker->pair, planner->hypothesis.self, target);
}

float mien_amount_for(mien_planner *planner, const mien_operator *op, mien_amount amount)
{
    if (amount.program == MIEN_NONE) {
        return amount.constant;
    }
    planner->is_shared = 0;
    mien_frame frame = frame_for_target(planner, op->slot);
    return *mien_run(planner->worker, &frame, amount.program);
}

double mien_work_out_difference(mien_planner *planner, const mien_condition *condition)
{
    if (condition->side_count == 0) {
        return condition->difference;
    }
    mien_frame frame = frame_for_target(planner, condition->target);
    const float *const *sides = mien_execute_code(planner->worker, &frame, condition->code);
    return (double)*sides[0] - (condition->side_count > 1 ? *sides[1] : 0);
}

float mien_work_out_cost(mien_planner *planner, const mien_operator *op)
{
    const double least = 1e-6;
    const double most = 1e20;
    mien_worker *worker = planner->worker;
    const mien_action *action = mien_action_at(worker->view, op->name.action);
    mien_span criteria = action->behaviour.option.criteria;
    float appeal = 1;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        if (mien_criterion_at(worker->view, i)->curve != MIEN_NONE) {
            mien_span one = {i, 1};
            mien_frame frame = frame_for_target(planner, op->slot);
            appeal = mien_score_one(worker, &frame, one, appeal);
            planner->is_shared = 0;
        }
    }
    double cost = mien_clamp(mien_amount_for(planner, op, action->cost), least, most);
    return appeal > 0 ? (float)mien_clamp(cost / appeal, least, most) : MIEN_UNREACHABLE;
}

/* ---- Making conditions ---------------------------------------------------------------------- */

/* Zero if the opcode is not a comparison. */
static uint8_t orders_accepted_by(uint32_t opcode)
{
    switch (opcode) {
    case MIEN_OP_LESS:
        return MIEN_BELOW;
    case MIEN_OP_LESS_EQUAL:
        return MIEN_BELOW | MIEN_LEVEL;
    case MIEN_OP_GREATER:
        return MIEN_ABOVE;
    case MIEN_OP_GREATER_EQUAL:
        return MIEN_ABOVE | MIEN_LEVEL;
    case MIEN_OP_EQUAL:
        return MIEN_LEVEL;
    case MIEN_OP_NOT_EQUAL:
        return MIEN_BELOW | MIEN_ABOVE;
    default:
        return 0;
    }
}

static uint32_t last_opcode(const mien_view *view, mien_span code)
{
    return mien_instruction_at(view, mien_span_end(code) - 1)->opcode;
}

/* Takes any `not`, and the comparison under it, off the end of a criterion's code. */
static void split_comparison(const mien_view *view, mien_condition *condition)
{
    mien_span code =
        mien_program_at(view, mien_criterion_at(view, condition->criterion)->program)->code;
    uint8_t flipped = 0;
    for (; last_opcode(view, code) == MIEN_OP_NOT; code.count--) {
        flipped ^= MIEN_ANY_ORDER;
    }
    uint8_t accepts = orders_accepted_by(last_opcode(view, code));
    code.count -= accepts != 0;
    condition->code = code;
    condition->side_count = accepts ? 2 : 1;
    condition->accepts = (uint8_t)((accepts ? accepts : MIEN_BELOW | MIEN_ABOVE) ^ flipped);
}

/* Whether a condition only compares a constant with a role, a status, or a leaf that reads just as
 * it is stored. Most do, and need no interpreter. */
static int is_simple_condition(mien_planner *planner, mien_condition *condition)
{
    const mien_view *view = planner->worker->view;
    const mien_instruction *left = mien_instruction_at(view, condition->code.first);
    const mien_instruction *right = mien_instruction_at(view, mien_span_end(condition->code) - 1);
    if (condition->code.count != condition->side_count ||
        (right != left && right->opcode != MIEN_OP_CONSTANT)) {
        return 0;
    }
    condition->limit = right != left ? mien_float_from_bits(right->operand) : 0;
    if (left->opcode != MIEN_OP_LOAD) {
        planner->is_shared = 0;
        return left->opcode == MIEN_OP_TIED || left->opcode == MIEN_OP_HAS ||
               left->opcode == MIEN_OP_STACKS;
    }
    const mien_trait *trait = mien_trait_at(view, left->operand);
    planner->is_shared &= left->subject == MIEN_SELF && trait->scope == MIEN_OF_CHARACTERS;
    return trait->form == MIEN_LEAF && trait->program == MIEN_NONE;
}

/* A tie that does not exist yet reads as its start, which may be worked out from other leaves. */
static int is_fact_of(const mien_planner *planner, const mien_condition *condition, uint32_t fact)
{
    const mien_instruction *left =
        mien_instruction_at(planner->worker->view, condition->code.first);
    return fact != MIEN_NONE && planner->hypothesis.facts[fact].key.what == left->operand;
}

/* Makes a condition a simple one. If the fact's range rules it out, no way is wanted. */
static void compare_with_fact(mien_planner *planner, mien_condition *condition, uint32_t index)
{
    const mien_fact *fact = &planner->hypothesis.facts[index];
    double nearest = mien_clamp(condition->limit, fact->min, fact->max);
    uint32_t possible = mien_order_of((double)fact->min - condition->limit) |
                        mien_order_of((double)fact->max - condition->limit) |
                        mien_order_of(nearest - condition->limit);
    uint32_t accepts = condition->accepts & possible;
    uint32_t fails = ~accepts & possible;
    /* Orders are bits from the lowest up, so these ask for a failing order beyond an accepted. */
    int wants_up = accepts > (fails & (0 - fails)) && fails;
    int wants_down = fails > (accepts & (0 - accepts)) && accepts;
    condition->fact = index;
    condition->accepts = (uint8_t)accepts;
    mien_want_fact(&planner->hypothesis, index,
                   (wants_up ? (uint32_t)MIEN_UP : 0) | (wants_down ? (uint32_t)MIEN_DOWN : 0));
}

/* Gives null if there is no room. */
static mien_condition *next_condition(mien_planner *planner, mien_operator *op, uint32_t criterion)
{
    if (planner->condition_count == planner->condition_capacity) {
        planner->hypothesis.is_full = 1;
        op->lacks_conditions = 1;
        return NULL;
    }
    planner->hypothesis.reader = planner->condition_count++;
    op->conditions.count++;
    mien_condition *condition = &planner->conditions[planner->hypothesis.reader];
    memset(condition, 0, sizeof *condition);
    condition->criterion = criterion;
    condition->target = op->slot;
    condition->fact = MIEN_NONE;
    return condition;
}

MIEN_OUT_OF_LINE static void note_requirement(mien_planner *planner, mien_condition *condition)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    split_comparison(planner->worker->view, condition);
    int is_simple = is_simple_condition(planner, condition);
    hypothesis->wanting = (uint8_t)(is_simple ? 0 : MIEN_EITHER_WAY);
    hypothesis->last_read = MIEN_NONE;
    condition->difference = mien_work_out_difference(planner, condition);
    if (is_simple && is_fact_of(planner, condition, hypothesis->last_read)) {
        compare_with_fact(planner, condition, hypothesis->last_read);
        return;
    }
    planner->is_shared &= is_simple;
    if (hypothesis->last_read == MIEN_NONE) {
        condition->side_count = 0;
    }
}

static void note_role(mien_planner *planner, mien_condition *condition, uint32_t role)
{
    const mien_world *world = planner->worker->world;
    mien_fact_key key = {MIEN_FACT_ROLE, role, planner->hypothesis.self,
                         world->slots[condition->target].key, 0};
    condition->accepts = MIEN_ABOVE;
    condition->difference = mien_has_role(world, key.owner, key.other, role);
    uint32_t fact = mien_claim_fact(planner->worker, &key, condition->difference);
    if (fact != MIEN_NONE) {
        compare_with_fact(planner, condition, fact);
    }
}

static void note_own_traits(mien_planner *planner, const mien_operator *op, mien_span code)
{
    for (mien_span one = {code.first, 1}; one.first < mien_span_end(code); one.first++) {
        const mien_instruction *step = mien_instruction_at(planner->worker->view, one.first);
        if (step->opcode == MIEN_OP_LOAD && step->subject == MIEN_SELF) {
            mien_frame frame = frame_for_target(planner, op->slot);
            mien_execute_code(planner->worker, &frame, one);
        }
    }
}

/* A tool that lowers a cost is worth fetching, so the character's own traits in a cost are noted.
 * What a consideration reads is not: it is a reason to prefer a step, and not something to be
 * brought about. */
void mien_add_conditions(mien_planner *planner, mien_operator *op)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    const mien_view *view = planner->worker->view;
    const mien_action *action =
        op->name.action == MIEN_NONE ? NULL : mien_action_at(view, op->name.action);
    mien_span criteria =
        action ? action->behaviour.option.criteria : mien_goal_at(view, planner->goal)->wants;
    mien_condition *condition = NULL;
    op->conditions.first = planner->condition_count;
    op->conditions.count = 0;
    op->lacks_conditions = 0;
    hypothesis->is_noting = 1;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        condition =
            mien_criterion_at(view, i)->curve == MIEN_NONE ? next_condition(planner, op, i) : NULL;
        if (condition) {
            note_requirement(planner, condition);
        }
    }
    int needs_role = action && action->behaviour.role != MIEN_NONE && op->name.target;
    condition = needs_role ? next_condition(planner, op, MIEN_NONE) : NULL;
    if (condition) {
        note_role(planner, condition, action->behaviour.role);
    }
    hypothesis->reader = MIEN_NONE;
    hypothesis->wanting = MIEN_EITHER_WAY;
    if (action && action->cost.program != MIEN_NONE) {
        note_own_traits(planner, op, mien_program_at(view, action->cost.program)->code);
    }
    hypothesis->is_noting = 0;
}
