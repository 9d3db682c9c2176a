/* Takes an operator through the moments of its action, with the events and rules that follow. */
#include "simulate.h"

#include "eval/vm.h"
#include "world/keys.h"

/* The most times that one rule on a condition may set off another, after one step. */
enum { TRIGGER_ROUNDS = 4 };

/* ---- Evaluating and changing ---------------------------------------------------------------- */

static float run_with_luck(mien_simulation *sim, const mien_lane *lane, uint32_t program,
                           uint32_t luck)
{
    mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    mien_mark_intricate(sim);
    if (sim->is_survey && !hypothesis->is_noting) {
        return 1;
    }
    mien_frame frame = mien_open_frame(sim->worker, &sim->worker->pair, lane, 1);
    hypothesis->luck = sim->luck & luck ? 1 - FLT_EPSILON : 0;
    float result = *mien_run(sim->worker, &frame, program);
    hypothesis->luck = -1;
    return result;
}

MIEN_OUT_OF_LINE float mien_simulated_amount(mien_simulation *sim, const mien_lane *lane,
                                             mien_amount amount)
{
    return amount.program == MIEN_NONE
               ? amount.constant
               : run_with_luck(sim, lane, amount.program, MIEN_LUCK_IN_AMOUNTS);
}

int mien_simulated_test(mien_simulation *sim, const mien_lane *lane, uint32_t condition)
{
    return condition == MIEN_NONE ||
           run_with_luck(sim, lane, condition, MIEN_LUCK_IN_CONDITIONS) != 0 || sim->is_survey;
}

static uint8_t ways_of_change(const mien_change *change, const mien_fact *fact)
{
    if (!change->is_known) {
        return change->ways ? change->ways : (uint8_t)MIEN_EITHER_WAY;
    }
    int adds = change->verb == MIEN_ADD;
    return (uint8_t)((change->amount > (adds ? 0 : fact->min) ? MIEN_UP : 0) |
                     (change->amount < (adds ? 0 : fact->max) ? MIEN_DOWN : 0));
}

void mien_make_change(mien_simulation *sim, mien_change change)
{
    mien_planner *planner = sim->planner;
    if (change.fact == MIEN_NONE) {
        return;
    }
    if (!sim->is_survey) {
        mien_apply_change(&planner->hypothesis, &change);
        return;
    }
    mien_fact *fact = &planner->hypothesis.facts[change.fact];
    change.ways = ways_of_change(&change, fact);
    sim->helps |= !sim->is_incidental && change.ways & fact->wanted;
    if (!change.is_known) {
        mien_mark_intricate(sim);
    }
    if (sim->lists_changes && planner->change_count == planner->change_capacity) {
        planner->hypothesis.is_full = 1;
        mien_mark_intricate(sim);
    } else if (sim->lists_changes) {
        fact->is_gradual |= !change.is_known || change.verb == MIEN_ADD;
        planner->changes[planner->change_count++] = change;
    }
}

/* ---- Events and rules ----------------------------------------------------------------------- */

mien_planned_event *mien_plan_event(mien_simulation *sim, uint32_t event, mien_entity_ref actor,
                                    mien_entity_ref target)
{
    const mien_world *world = sim->worker->world;
    mien_mark_intricate(sim);
    if (sim->event_count == MIEN_PLANNED_EVENTS) {
        return NULL;
    }
    mien_lane lane = mien_lane_of(world, actor.slot, world->nobody);
    lane.target = target;
    mien_planned_event *planned = &sim->events[sim->event_count++];
    memset(planned, 0, sizeof *planned);
    planned->record.actor = actor.key;
    planned->record.target = target.key;
    planned->record.time = world->now;
    planned->record.amount =
        mien_simulated_amount(sim, &lane, mien_event_at(world->view, event)->amount);
    planned->record.event = (uint16_t)event;
    planned->record.confidence = MIEN_NARROW_SCALE;
    planned->recipient = MIEN_NONE;
    return planned;
}

/* Reads a rule's effects, and gives whether any can matter. Its condition is left to the caller, so
 * that a survey notes what that reads only for a rule that matters. */
static int read_planned_rule(mien_simulation *sim, const mien_lane *lane, uint32_t index)
{
    const mien_world *world = sim->worker->world;
    const mien_rule *rule = mien_rule_at(world->view, index);
    uint32_t before = sim->write_count;
    if (rule->sort == world->slots[lane->self].sort &&
        mien_bears_on_facts(sim, mien_topics_of(world->view, MIEN_RULES, index))) {
        mien_mark_intricate(sim);
        mien_simulate_reads(sim, lane, rule->effects, MIEN_AT_ANY);
    }
    return sim->write_count > before;
}

static void deliver_planned(mien_simulation *sim, const mien_event_record *record, uint32_t slot)
{
    const mien_world *world = sim->worker->world;
    if (slot == world->nobody) {
        return;
    }
    mien_simulate_remembering(sim, slot, record);
    mien_lane lane = mien_lane_of(world, slot, world->nobody);
    lane.target = mien_ref_by_key(world, record->target);
    lane.event = record;
    uint32_t parts = mien_parts_in_event(record, world->slots[slot].key);
    mien_span listeners = mien_event_at(world->view, record->event)->listeners;
    for (uint32_t i = listeners.first; i < mien_span_end(listeners); i++) {
        uint32_t index = *mien_listener_at(world->view, i);
        const mien_rule *rule = mien_rule_at(world->view, index);
        uint32_t before = sim->write_count;
        if (rule->parts & parts && read_planned_rule(sim, &lane, index) &&
            !mien_simulated_test(sim, &lane, rule->condition)) {
            sim->write_count = before;
        }
    }
    mien_simulate_writes(sim);
}

/* Carries out the writes, and then delivers the events, and any that those lead to. Nobody is
 * counted on to be a witness. */
static void settle_simulation(mien_simulation *sim)
{
    const mien_world *world = sim->worker->world;
    mien_simulate_writes(sim);
    for (uint32_t i = 0; i < sim->event_count; i++) {
        const mien_event_record *record = &sim->events[i].record;
        if (sim->events[i].recipient != MIEN_NONE) {
            deliver_planned(sim, record, sim->events[i].recipient);
            continue;
        }
        deliver_planned(sim, record, mien_ref_by_key(world, record->actor).slot);
        if (record->target != record->actor) {
            deliver_planned(sim, record, mien_ref_by_key(world, record->target).slot);
        }
    }
    sim->event_count = 0;
}

/* Gives whether any rule ran. */
static int simulate_triggers(mien_simulation *sim, uint32_t slot)
{
    const mien_world *world = sim->worker->world;
    mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    mien_lane lane = mien_lane_of(world, slot, world->nobody);
    for (uint32_t i = 0; i < mien_summary_of(world->view)->trigger_count; i++) {
        uint32_t before = sim->write_count;
        if (!read_planned_rule(sim, &lane, i)) {
            continue;
        }
        mien_fact_key key = {MIEN_FACT_TRIGGER, i, slot, 0, 0};
        uint32_t fact = mien_claim_fact(sim->worker, &key, *mien_trigger_of(world, slot, i));
        int holds = mien_simulated_test(sim, &lane, mien_rule_at(world->view, i)->condition);
        if (sim->is_survey) {
            continue;
        }
        if (fact == MIEN_NONE || !holds || hypothesis->values[fact].value > 0) {
            sim->write_count = before;
        }
        mien_change held = {(double)holds, fact, MIEN_ASSIGN, 1, 0};
        mien_make_change(sim, held);
    }
    int has_run = sim->write_count > 0;
    settle_simulation(sim);
    return has_run;
}

/* ---- A whole action ------------------------------------------------------------------------- */

static void simulate_moment(mien_simulation *sim, uint32_t moment)
{
    const mien_world *world = sim->worker->world;
    if (sim->op->name.action == MIEN_NONE) {
        return;
    }
    const mien_action *action = mien_action_at(world->view, sim->op->name.action);
    mien_lane lane = mien_lane_of(world, sim->planner->hypothesis.self, sim->op->slot);
    mien_simulate_reads(sim, &lane, action->effects, moment);
    if (action->announce == moment &&
        mien_bears_on_facts(sim, mien_topics_of(world->view, MIEN_EVENTS, action->event))) {
        mien_plan_event(sim, action->event, mien_ref_at(world, lane.self), lane.target);
    }
    settle_simulation(sim);
}

static void run_simulation(mien_simulation *sim, mien_planner *planner, mien_operator *op)
{
    sim->planner = planner;
    sim->worker = planner->worker;
    sim->op = op;
    sim->is_incidental = sim->helps = 0;
    sim->write_count = sim->event_count = 0;
    simulate_moment(sim, MIEN_AT_START);
    simulate_moment(sim, MIEN_AT_PERFORM);
    mien_simulate_drift(sim);
    simulate_moment(sim, MIEN_AT_DONE);
    sim->is_incidental = 1;
    int rounds_left = sim->is_survey ? op->is_relevant : (int)TRIGGER_ROUNDS;
    for (int has_run = 1; has_run && rounds_left > 0; rounds_left--) {
        has_run = simulate_triggers(sim, planner->hypothesis.self);
        has_run |= op->slot != sim->worker->world->nobody && simulate_triggers(sim, op->slot);
    }
}

int mien_survey(mien_planner *planner, mien_operator *op, uint64_t topics, int lists_changes)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    mien_simulation sim;
    sim.topics = topics;
    sim.luck = 0;
    sim.is_survey = 1;
    sim.lists_changes = lists_changes;
    op->is_plain = 1;
    op->changes.first = planner->change_count;
    hypothesis->is_noting = op->is_relevant && !lists_changes;
    hypothesis->wanting = MIEN_EITHER_WAY;
    hypothesis->has_drawn = 0;
    run_simulation(&sim, planner, op);
    hypothesis->is_noting = 0;
    op->is_chancy |= hypothesis->has_drawn;
    op->changes.count = planner->change_count - op->changes.first;
    return sim.helps;
}

void mien_simulate_fully(mien_planner *planner, mien_operator *op, uint32_t luck)
{
    mien_simulation sim;
    sim.topics = UINT64_MAX;
    sim.luck = luck;
    sim.is_survey = sim.lists_changes = 0;
    run_simulation(&sim, planner, op);
}

/* ---- Repeats -------------------------------------------------------------------------------- */

void mien_extrapolate(mien_planner *planner, const mien_fact_value *from, const mien_fact_value *to,
                      uint32_t times)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    for (uint32_t i = 0; i < hypothesis->count; i++) {
        const mien_fact *fact = &hypothesis->facts[i];
        double value = from[i].value + (to[i].value - from[i].value) * times;
        double range = (double)fact->max - fact->min;
        double loss = from[i].loss + (to[i].loss - from[i].loss) * times;
        hypothesis->values[i].value = mien_clamp(value, fact->min, fact->max);
        hypothesis->values[i].loss = mien_clamp(loss, -range, range);
    }
}

void mien_simulate_repeats(mien_planner *planner, mien_operator *op, uint32_t luck,
                           uint32_t repeats)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    if (repeats > 1) {
        memcpy(planner->earlier_values, hypothesis->values,
               hypothesis->count * sizeof *hypothesis->values);
    }
    mien_simulate(planner, op, luck);
    if (repeats > 1) {
        mien_extrapolate(planner, planner->earlier_values, hypothesis->values, repeats);
    }
}
