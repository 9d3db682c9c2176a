/* Gathers the facts, conditions and operators that bear on a goal. */
#include "problem.h"

#include "conditions.h"
#include "estimate.h"
#include "eval/vm.h"
#include "simulate.h"
#include "world/keys.h"

/* With more pairs than this of a change and a condition that reads it, an estimate would cost more
 * than it saves. */
enum { MOST_ESTIMATED_PAIRS = 1 << 15 };

void mien_reset_facts(mien_planner *planner)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    for (uint32_t i = 0; i < hypothesis->count; i++) {
        hypothesis->values[i].value = hypothesis->facts[i].present;
        hypothesis->values[i].loss = 0;
    }
}

MIEN_OUT_OF_LINE static void clear_problem(mien_planner *planner, uint32_t slot)
{
    planner->worker->hypothesis = &planner->hypothesis;
    mien_clear_hypothesis(&planner->hypothesis, slot);
    planner->condition_count = planner->change_count = 0;
    planner->is_shared = 1;
    planner->expanded = MIEN_NONE;
}

static void take_in_operator(mien_planner *planner, mien_operator *op)
{
    op->is_relevant = 1;
    op->is_chancy = 0;
    op->upkeep = 0;
    mien_add_conditions(planner, op);
    mien_survey(planner, op, UINT64_MAX, 0);
}

void mien_add_operator(mien_planner *planner, uint32_t action, uint32_t target)
{
    if (planner->operator_count == planner->operator_capacity) {
        planner->hypothesis.is_full = 1;
        return;
    }
    mien_operator *op = &planner->operators[planner->operator_count++];
    memset(op, 0, sizeof *op);
    op->name.action = action;
    op->name.target = planner->worker->world->slots[target].key;
    op->slot = target;
}

void mien_open_problem(mien_planner *planner, uint32_t slot, uint32_t goal, uint32_t target)
{
    clear_problem(planner, slot);
    planner->goal = goal;
    planner->state.may_get_help = 0;
    planner->operator_count = 0;
    mien_add_operator(planner, MIEN_NONE, target);
    take_in_operator(planner, planner->operators);
}

void mien_widen_problem(mien_planner *planner)
{
    const mien_view *view = planner->worker->view;
    uint64_t fresh = planner->hypothesis.fresh;
    planner->hypothesis.fresh = 0;
    mien_survey(planner, planner->operators, fresh, 0);
    for (uint32_t i = 1; i < planner->operator_count; i++) {
        mien_operator *op = &planner->operators[i];
        if (mien_topics_of(view, MIEN_ACTIONS, op->name.action) & fresh &&
            mien_survey(planner, op, fresh, 0) && !op->is_relevant) {
            take_in_operator(planner, op);
        }
    }
}

/* A step that must wait for its cooldown costs as if it were being done all through the wait. */
static void price_operator(mien_planner *planner, mien_operator *op)
{
    const mien_action *action = mien_action_at(planner->worker->view, op->name.action);
    planner->hypothesis.last_read = MIEN_NONE;
    op->cost = mien_work_out_cost(planner, op);
    op->cost_varies = planner->hypothesis.last_read != MIEN_NONE;
    op->reuse_factor = 1;
    if (action->cooldown_index != MIEN_NONE) {
        const double most = 1e6;
        double duration = mien_clamp(mien_amount_for(planner, op, action->duration), 1, most);
        double cooldown = mien_clamp(mien_amount_for(planner, op, action->cooldown), 0, most);
        op->reuse_factor = (float)(1 + cooldown / duration);
    }
}

static int are_pairs_few(const mien_planner *planner)
{
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    uint32_t pairs = 0;
    for (uint32_t i = 0; i < planner->change_count && pairs < MOST_ESTIMATED_PAIRS; i++) {
        for (uint32_t read = hypothesis->facts[planner->changes[i].fact].first_read;
             read != MIEN_NONE; read = hypothesis->reads[read].next) {
            pairs++;
        }
    }
    return pairs < MOST_ESTIMATED_PAIRS;
}

/* The goal's conditions come first. */
static void measure_first_gaps(mien_planner *planner, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        planner->conditions[i].first_gap = mien_gap_of(planner, &planner->conditions[i]);
    }
}

void mien_close_problem(mien_planner *planner)
{
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    uint32_t kept = 1;
    planner->least_cost = MIEN_UNREACHABLE;
    for (uint32_t i = 1; i < planner->operator_count; i++) {
        mien_operator *op = &planner->operators[i];
        if (op->is_relevant) {
            mien_survey(planner, op, UINT64_MAX, 1);
            price_operator(planner, op);
            planner->is_shared &= op->is_plain;
            float cost = op->cost_varies ? 0 : op->cost;
            planner->least_cost = cost < planner->least_cost ? cost : planner->least_cost;
            planner->operators[kept++] = *op;
        }
    }
    planner->operator_count = kept;
    for (uint32_t i = 0; i < hypothesis->count; i++) {
        const mien_fact_key *key = &hypothesis->facts[i].key;
        planner->state.may_get_help |=
            key->kind == MIEN_FACT_LEAF &&
            (key->owner != hypothesis->self ||
             mien_trait_at(planner->worker->view, key->what)->flags & MIEN_TRAIT_IS_GIVEN);
    }
    planner->can_estimate = !hypothesis->is_full && are_pairs_few(planner);
    planner->is_shared &= !hypothesis->is_full;
    measure_first_gaps(planner, planner->condition_count);
    mien_price_upkeep(planner);
}

void mien_reopen_problem(mien_planner *planner, uint32_t slot, uint32_t goal)
{
    clear_problem(planner, slot);
    planner->goal = goal;
    for (uint32_t i = 0; i < planner->operator_count; i++) {
        mien_operator *op = &planner->operators[i];
        op->slot = mien_ref_by_key(planner->worker->world, op->name.target).slot;
        take_in_operator(planner, op);
    }
    while (planner->hypothesis.fresh) {
        mien_widen_problem(planner);
    }
    mien_close_problem(planner);
}

static double own_leaf(mien_worker *worker, uint32_t lane, uint32_t leaf)
{
    float value = mien_trait_row(worker, &worker->self, leaf)[lane];
    return value == 0 || value == 1 ? value : mien_widen(value);
}

/* In a shared problem every fact is a leaf of self, and every condition is a simple one. Those that
 * have no fact read a leaf that no effect changes. */
int mien_share_problem(mien_planner *planner, uint32_t lane, uint32_t goal, uint32_t target)
{
    mien_worker *worker = planner->worker;
    mien_hypothesis *hypothesis = &planner->hypothesis;
    if (!planner->is_shared || planner->goal != goal) {
        return 0;
    }
    hypothesis->self = worker->self.slots[lane];
    planner->operators->name.target = worker->world->slots[target].key;
    for (uint32_t i = 0; i < hypothesis->count; i++) {
        hypothesis->facts[i].present = own_leaf(worker, lane, hypothesis->facts[i].key.what);
    }
    for (uint32_t i = 0; i < planner->condition_count; i++) {
        mien_condition *condition = &planner->conditions[i];
        if (condition->fact == MIEN_NONE) {
            uint32_t leaf = mien_instruction_at(worker->view, condition->code.first)->operand;
            condition->difference = (double)(float)own_leaf(worker, lane, leaf) - condition->limit;
        }
    }
    for (uint32_t i = 0; i < planner->operator_count; i++) {
        planner->operators[i].name.ever_met = 0;
    }
    planner->expanded = MIEN_NONE;
    mien_reset_facts(planner);
    measure_first_gaps(planner, planner->operators->conditions.count);
    return 1;
}
