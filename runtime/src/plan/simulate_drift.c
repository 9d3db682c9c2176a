/* Drifts facts for as long as an action is performed, at the rates that hold when it begins. */
#include "simulate.h"

#include "conditions.h"
#include "eval/vm.h"

static float planned_parameter(mien_planner *planner, const mien_fact *fact,
                               mien_parameter parameter)
{
    if (parameter.sample == MIEN_NONE) {
        return parameter.constant;
    }
    mien_bind_owner(&planner->worker->pair, fact->what, fact->owner, fact->other);
    return *mien_run_on(&planner->worker->pair,
                        mien_sample_at(planner->view, parameter.sample)->program);
}

static void sample_drift(mien_planner *planner, mien_fact *fact)
{
    fact->rest = planned_parameter(planner, fact, fact->drift->rest);
    fact->pace = planned_parameter(planner, fact, fact->drift->pace);
    fact->is_steady = fact->flags & MIEN_TRAIT_DRIFTS_STEADILY;
}

static void survey_drift(mien_planner *planner, mien_fact *fact)
{
    int is_rate = fact->drift->motion == MIEN_RATE;
    int is_known =
        fact->is_steady || (is_rate ? fact->drift->pace : fact->drift->rest).sample == MIEN_NONE;
    mien_change_fact(planner, fact, is_rate ? MIEN_ADD : MIEN_ASSIGN,
                     is_rate ? fact->pace : fact->rest, is_known ? MIEN_ONLY_WAY : MIEN_UNCERTAIN);
}

/* How far a store's leaf would go from `value`. */
static double distance_drifted(const mien_planner *planner, const mien_fact *fact, float value,
                               float seconds)
{
    /* Only the first lane counts, so the rows may overlap. The kernel reads on to the end of a
     * vector. */
    enum { VALUE, RESIDUE, REST, PACE, ELAPSED, WIDEST_VECTOR = 16 };
    const float in[ELAPSED + WIDEST_VECTOR] = {value, 0, fact->rest, fact->pace, seconds};
    mien_row *out = planner->worker->spare;
    mien_drift_rows rows = {in + VALUE,   in + RESIDUE,     in + REST,         in + PACE,
                            in + ELAPSED, out[VALUE].lanes, out[RESIDUE].lanes};
    mien_kernels_for(planner->world, 1)->drift(&rows, fact->drift->motion, fact->min, fact->max, 1);
    return (double)*rows.new_value - value + *rows.new_residue;
}

/* Drift that was not the point of the action is a loss, unless it is known to be for the better. So
 * a step that only passes time leads to no new state. */
static void drift_fact(mien_planner *planner, mien_fact *fact, float seconds)
{
    mien_fact_value *state = &fact->in[MIEN_SUPPOSED];
    float before = mien_narrow(state->value);
    planner->hypothesis.lookups++;
    if (before == fact->rest && fact->drift->motion != MIEN_RATE) {
        return;
    }
    double moved = distance_drifted(planner, fact, before, seconds);
    uint32_t way = moved > 0 ? MIEN_UP : MIEN_DOWN;
    if (planner->is_incidental ? fact->wanted != way : !(fact->wanted & way)) {
        state->loss += moved;
    }
    mien_apply_change(fact, MIEN_ADD, moved);
}

/* Time passes with any action, so drift is a reason to take one only if it depends on that action,
 * or if the action is there just to wait. */
void mien_simulate_drift(mien_planner *planner)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    const mien_operator *op = planner->op;
    const mien_action *action = op->action;
    if (!((hypothesis->known & hypothesis->sought) >> MIEN_TOPIC_TIME)) {
        return;
    }
    mien_mark_intricate(planner);
    /* A random duration or rate is taken at its middle, and is no matter of luck. */
    hypothesis->luck = 0.5f;
    float seconds = action ? mien_amount_for(planner, op, action->duration) : 0;
    /* The goal's own survey is the one that notes what the drifts read. */
    int samples = planner->walk == MIEN_SIMULATING || !action ||
                  (!op->is_relevant &&
                   mien_topics_of(planner->view, MIEN_ACTIONS, op->name.action) >> MIEN_TOPIC_TIME);
    int is_wait = action && action->flags & MIEN_ACTION_IS_WAIT;
    hypothesis->doing = action;
    hypothesis->doing_target = op->slot;
    for (mien_fact *fact = hypothesis->facts; fact < hypothesis->facts_end; fact++) {
        if (!fact->drift) {
            continue;
        }
        hypothesis->was_doing = 0;
        if (samples && !fact->is_steady) {
            sample_drift(planner, fact);
        }
        planner->is_incidental = !(hypothesis->was_doing | is_wait);
        if (planner->walk == MIEN_SIMULATING) {
            drift_fact(planner, fact, seconds > 0 ? seconds : 0);
        } else {
            survey_drift(planner, fact);
        }
    }
    planner->is_incidental = 0;
    hypothesis->doing = NULL;
}
