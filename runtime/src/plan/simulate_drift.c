/* Drifts facts for as long as an action is performed, at the rates that hold when it begins. */
#include "simulate.h"

#include "conditions.h"
#include "eval/drift.h"
#include "eval/vm.h"

static float planned_parameter(mien_simulation *sim, const mien_fact *fact,
                               mien_parameter parameter)
{
    if (parameter.sample == MIEN_NONE) {
        return parameter.constant;
    }
    mien_frame frame = mien_frame_for_fact(sim->worker, &fact->key);
    return *mien_run(sim->worker, &frame,
                     mien_sample_at(sim->worker->view, parameter.sample)->program);
}

static uint8_t ways_of_drift(const mien_drift *drift, const mien_fact *fact)
{
    int is_rate = drift->motion == MIEN_RATE;
    mien_parameter toward = is_rate ? drift->pace : drift->rest;
    if (toward.sample != MIEN_NONE) {
        return MIEN_EITHER_WAY;
    }
    return (uint8_t)((toward.constant > (is_rate ? 0 : fact->min) ? MIEN_UP : 0) |
                     (toward.constant < (is_rate ? 0 : fact->max) ? MIEN_DOWN : 0));
}

static void sample_drift(mien_simulation *sim, mien_fact *fact, const mien_drift *drift)
{
    mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    hypothesis->was_changeable = 0;
    fact->rest = planned_parameter(sim, fact, drift->rest);
    fact->pace = planned_parameter(sim, fact, drift->pace);
    if (hypothesis->is_noting && !fact->is_sampled) {
        fact->is_sampled = 1;
        fact->is_steady = !hypothesis->was_changeable;
    }
}

/* Time passes with any action, so drift is a reason to take one only if it depends on that action,
 * or if the action is there just to wait. */
static void survey_drift(mien_simulation *sim, uint32_t index, const mien_drift *drift)
{
    mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    mien_fact *fact = &hypothesis->facts[index];
    uint32_t action = sim->op->name.action;
    int is_timely =
        action != MIEN_NONE &&
        mien_topics_of(sim->worker->world->view, MIEN_ACTIONS, action) >> MIEN_TOPIC_TIME & 1;
    hypothesis->was_doing = 0;
    if (!fact->is_sampled || (is_timely && !fact->is_steady && !sim->op->is_relevant)) {
        sample_drift(sim, fact, drift);
    }
    mien_change change = {0, index, MIEN_ADD, 0, ways_of_drift(drift, fact)};
    if (change.ways) {
        sim->is_incidental =
            !is_timely ||
            !(hypothesis->was_doing || mien_is_wait(mien_action_at(sim->worker->view, action)));
        mien_make_change(sim, change);
        sim->is_incidental = 0;
    }
}

static void drift_fact(mien_simulation *sim, uint32_t index, const mien_drift *drift, float seconds)
{
    mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    mien_fact *fact = &hypothesis->facts[index];
    hypothesis->lookups++;
    if (!fact->is_steady) {
        sample_drift(sim, fact, drift);
    }
    mien_fact_value *state = &hypothesis->values[index];
    float value = mien_narrow(state->value);
    mien_lone_leaf leaf = {
        value, mien_narrow(state->value - value), fact->rest, fact->pace, fact->min, fact->max};
    double before = (double)leaf.value + leaf.residue;
    mien_drift_lone_leaf(sim->worker->world, &leaf, drift->motion, seconds);
    double after = (double)leaf.value + leaf.residue;
    double moved = after - before;
    state->value = moved != 0 ? mien_clamp(after, fact->min, fact->max) : state->value;
    if (!(fact->wanted & (moved > 0 ? MIEN_UP : MIEN_DOWN))) {
        state->loss += moved;
    }
}

void mien_simulate_drift(mien_simulation *sim)
{
    mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    const mien_view *view = sim->worker->view;
    const mien_operator *op = sim->op;
    if (!mien_bears_on_facts(sim, mien_topic_bit(MIEN_TOPIC_TIME))) {
        return;
    }
    mien_mark_intricate(sim);
    /* A random duration or rate is taken at its middle, and is no matter of luck. */
    uint8_t has_drawn = hypothesis->has_drawn;
    hypothesis->luck = 0.5f;
    float seconds =
        op->name.action == MIEN_NONE
            ? 0
            : mien_amount_for(sim->planner, op, mien_action_at(view, op->name.action)->duration);
    hypothesis->doing = op->name.action;
    hypothesis->doing_target = op->slot;
    for (uint32_t i = 0; i < hypothesis->count; i++) {
        const mien_fact_key *key = &hypothesis->facts[i].key;
        uint32_t drift =
            key->kind == MIEN_FACT_LEAF ? mien_trait_at(view, key->what)->drift : MIEN_NONE;
        if (drift != MIEN_NONE && sim->is_survey) {
            survey_drift(sim, i, mien_drift_at(view, drift));
        } else if (drift != MIEN_NONE) {
            drift_fact(sim, i, mien_drift_at(view, drift), seconds > 0 ? seconds : 0);
        }
    }
    hypothesis->doing = MIEN_NONE;
    hypothesis->luck = -1;
    hypothesis->has_drawn = has_drawn;
}
