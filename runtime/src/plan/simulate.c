/* Takes an operator through the moments of its action, with the events and rules that follow. */
#include "simulate.h"

#include "eval/vm.h"
#include "world/keys.h"

enum {
    TRIGGER_ROUNDS = 4, /* the most times that one rule on a condition may set off another */
    FEW_OPERATORS = 8   /* any more are a crowd */
};

/* ---- Evaluating and changing ---------------------------------------------------------------- */

static float run_with_luck(mien_planner *planner, const mien_lane *lane, uint32_t program,
                           uint8_t luck)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    mien_mark_intricate(planner);
    if (planner->walk != MIEN_SIMULATING && !hypothesis->is_noting) {
        return 1;
    }
    mien_frame frame;
    mien_open_frame(&frame, &planner->worker->pair, lane, 1);
    hypothesis->luck = planner->luck & luck ? 1 - FLT_EPSILON : 0;
    hypothesis->has_drawn = 0;
    float result = *mien_run(&frame, program);
    planner->op->lucks |= hypothesis->has_drawn & hypothesis->is_noting ? luck : 0;
    return result;
}

MIEN_OUT_OF_LINE float mien_simulated_amount(mien_planner *planner, const mien_lane *lane,
                                             mien_amount amount)
{
    return amount.program == MIEN_NONE
               ? amount.constant
               : run_with_luck(planner, lane, amount.program, MIEN_LUCK_IN_AMOUNTS);
}

MIEN_OUT_OF_LINE int mien_simulated_test(mien_planner *planner, const mien_lane *lane,
                                         uint32_t condition)
{
    return condition == MIEN_NONE ||
           run_with_luck(planner, lane, condition, MIEN_LUCK_IN_CONDITIONS) != 0 ||
           planner->walk != MIEN_SIMULATING;
}

void mien_change_fact(mien_planner *planner, mien_fact *fact, uint32_t verb, double amount,
                      mien_certainty certainty)
{
    if (!fact) {
        return;
    }
    if (planner->walk == MIEN_SIMULATING) {
        mien_apply_change(fact, verb, amount);
        return;
    }
    int adds = verb == MIEN_ADD;
    uint32_t ways = certainty == MIEN_UNCERTAIN
                        ? (uint32_t)MIEN_EITHER_WAY
                        : (uint32_t)(amount > (adds ? 0 : fact->min)) * MIEN_UP |
                              (uint32_t)(amount < (adds ? 0 : fact->max)) * MIEN_DOWN;
    planner->helps |= !planner->is_incidental && ways & fact->wanted;
    if (planner->walk != MIEN_LISTING) {
        return;
    }
    fact->can_change = 1;
    int has_room = planner->changes_end < planner->changes + planner->change_capacity;
    if (has_room) {
        mien_change change = {fact, amount, (uint8_t)verb, certainty == MIEN_EXACT, (uint8_t)ways};
        *planner->changes_end++ = change;
    }
    planner->hypothesis.is_full |= !has_room;
    if (!has_room || certainty != MIEN_EXACT) {
        mien_mark_intricate(planner);
    }
    planner->pairs += fact->read_count;
}

/* ---- Events and rules ----------------------------------------------------------------------- */

int mien_defer_event(mien_planner *planner)
{
    const mien_operator *op = planner->op;
    int defers = !op->is_relevant && op->action->behaviour.sort == MIEN_SORT_CHARACTER &&
                 !planner->state.is_wide && planner->operator_count > FEW_OPERATORS &&
                 !mien_is_planned_target(planner, op->name.target);
    planner->state.has_deferred |= (uint8_t)defers;
    return defers;
}

mien_planned_event *mien_plan_event(mien_planner *planner, uint32_t event, mien_entity_ref actor,
                                    mien_entity_ref target)
{
    mien_mark_intricate(planner);
    if (planner->event_count == MIEN_PLANNED_EVENTS) {
        return NULL;
    }
    mien_lane lane;
    mien_set_lane(planner->world, &lane, actor.slot, target.slot);
    lane.target.key = target.key;
    mien_planned_event *planned = &planner->events[planner->event_count++];
    planned->recipient = MIEN_NONE;
    planned->record.actor = actor.key;
    planned->record.target = target.key;
    planned->record.source = 0;
    planned->record.time = planner->world->now;
    planned->record.event = (uint16_t)event;
    planned->record.confidence = MIEN_NARROW_SCALE;
    planned->record.amount =
        mien_simulated_amount(planner, &lane, mien_event_at(planner->view, event)->amount);
    return planned;
}

/* Reads a rule's effects if its condition holds. That is looked at last, so that a survey notes
 * what it reads only for a rule that matters. A trigger runs only as its condition becomes true. */
static void read_planned_rule(mien_planner *planner, const mien_lane *lane, uint32_t index)
{
    const mien_rule *rule = mien_rule_at(planner->view, index);
    uint32_t before = planner->write_count;
    if (rule->sort != planner->world->slots[lane->self].sort ||
        !mien_bears_on_facts(planner->worker, MIEN_RULES, index)) {
        return;
    }
    mien_mark_intricate(planner);
    mien_simulate_reads(planner, lane, rule->effects, MIEN_AT_ANY);
    if (planner->write_count == before) {
        return;
    }
    int runs = mien_simulated_test(planner, lane, rule->condition);
    if (!lane->event) {
        mien_fact *held = mien_read_fact(planner->worker, MIEN_FACT_TRIGGER, index, lane->self, 0,
                                         0, *mien_trigger_of(planner->world, lane->self, index));
        if (planner->walk == MIEN_SIMULATING) {
            runs &= held && mien_apply_change(held, MIEN_ASSIGN, runs);
        }
    }
    planner->write_count = runs ? planner->write_count : before;
}

static void deliver_planned(mien_planner *planner, const mien_event_record *record, uint32_t slot)
{
    const mien_world *world = planner->world;
    if (slot == world->nobody) {
        return;
    }
    mien_simulate_remembering(planner, slot, record);
    mien_lane lane;
    mien_set_lane_by_key(world, &lane, slot, record->target);
    lane.event = record;
    uint32_t parts = mien_parts_in_event(record, world->slots[slot].key);
    mien_span listeners = mien_event_at(planner->view, record->event)->listeners;
    for (uint32_t i = listeners.first; i < mien_span_end(listeners); i++) {
        uint32_t index = *mien_listener_at(planner->view, i);
        if (mien_rule_at(planner->view, index)->parts & parts) {
            read_planned_rule(planner, &lane, index);
        }
    }
    mien_simulate_writes(planner);
}

/* Carries out the writes, and then delivers the events, and any that those lead to. Nobody is
 * counted on to be a witness. */
static void settle_simulation(mien_planner *planner)
{
    mien_simulate_writes(planner);
    for (uint32_t i = 0; i < planner->event_count; i++) {
        const mien_event_record *record = &planner->events[i].record;
        uint32_t slot = planner->events[i].recipient;
        if (slot == MIEN_NONE) {
            slot = mien_ref_by_key(planner->world, record->target).slot;
            if (record->actor != record->target) {
                deliver_planned(planner, record,
                                mien_ref_by_key(planner->world, record->actor).slot);
            }
        }
        deliver_planned(planner, record, slot);
    }
    planner->event_count = 0;
}

/* Gives whether any rule ran. */
static int simulate_triggers(mien_planner *planner, uint32_t slot)
{
    const mien_world *world = planner->world;
    mien_lane lane;
    mien_set_lane(world, &lane, slot, world->nobody);
    for (uint32_t i = 0; slot != world->nobody && i < mien_summary_of(planner->view)->trigger_count;
         i++) {
        read_planned_rule(planner, &lane, i);
    }
    int has_run = planner->write_count > 0;
    settle_simulation(planner);
    return has_run;
}

/* ---- A whole action ------------------------------------------------------------------------- */

static void simulate_moment(mien_planner *planner, uint32_t moment)
{
    const mien_action *action = planner->op->action;
    mien_lane lane;
    mien_set_lane(planner->world, &lane, planner->hypothesis.self, planner->op->slot);
    mien_simulate_reads(planner, &lane, action->effects, moment);
    if (action->announce == moment &&
        mien_bears_on_facts(planner->worker, MIEN_EVENTS, action->event) &&
        !mien_defer_event(planner)) {
        mien_plan_event(planner, action->event, mien_ref_at(planner->world, lane.self),
                        lane.target);
    }
    settle_simulation(planner);
}

static void walk_operator(mien_planner *planner, mien_operator *op, uint64_t topics, mien_walk walk)
{
    planner->op = op;
    planner->walk = (uint8_t)walk;
    planner->is_incidental = planner->helps = 0;
    planner->hypothesis.sought = topics;
    planner->hypothesis.has_luck = 1;
    for (uint32_t moment = MIEN_AT_START; moment <= MIEN_AT_DONE; moment *= 2) {
        if (moment == MIEN_AT_DONE) {
            mien_simulate_drift(planner);
        }
        if (op->action) {
            simulate_moment(planner, moment);
        }
    }
    planner->is_incidental = 1;
    int rounds_left = walk == MIEN_SIMULATING ? (int)TRIGGER_ROUNDS : op->is_relevant;
    for (int has_run = 1; has_run && rounds_left > 0; rounds_left--) {
        has_run = simulate_triggers(planner, planner->hypothesis.self);
        has_run |= simulate_triggers(planner, op->slot);
    }
    planner->hypothesis.has_luck = planner->hypothesis.is_noting = 0;
}

MIEN_OUT_OF_LINE int mien_survey(mien_planner *planner, mien_operator *op, uint64_t topics,
                                 mien_walk walk)
{
    op->is_plain = 1;
    op->changes = planner->changes_end;
    planner->luck = 0;
    planner->hypothesis.is_noting = op->is_relevant && !op->blocked && walk == MIEN_SURVEYING;
    walk_operator(planner, op, topics, walk);
    op->changes_end = planner->changes_end;
    return planner->helps;
}

void mien_simulate_fully(mien_planner *planner, mien_operator *op, uint32_t luck)
{
    planner->luck = (uint8_t)luck;
    walk_operator(planner, op, UINT64_MAX, MIEN_SIMULATING);
}

void mien_extrapolate(mien_planner *planner, mien_state from, mien_state to, uint32_t times)
{
    const mien_fact *end = planner->hypothesis.facts_end;
    for (mien_fact *fact = planner->hypothesis.facts; fact < end; fact++) {
        mien_fact_value a = fact->in[from];
        mien_fact_value b = fact->in[to];
        fact->in[MIEN_SUPPOSED].loss = a.loss + (b.loss - a.loss) * times;
        fact->in[MIEN_SUPPOSED].value =
            mien_clamp(a.value + (b.value - a.value) * times, fact->min, fact->max);
    }
}
