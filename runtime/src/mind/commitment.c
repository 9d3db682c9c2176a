/* Rescores running actions, and keeps the baselines of their rivals. */
#include "commitment.h"

/* ---- Thresholds ----------------------------------------------------------------------------- */

float mien_commitment_of(const mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    const mien_mind *leader = mind->is_partner ? &world->minds[mien_target_of(world, slot)] : mind;
    return leader->move.behaviour_tag == 0 ? 1 : mien_action_of(world, slot)->commitment;
}

/* Near the top of the scale, commitment shrinks to a share of the room that is left. The share is
 * less than all of it, so an emergency can get past. */
float mien_threshold_over(float score, float commitment)
{
    return 2 * (double)score + commitment > 1
               ? (float)(score + (1 - (double)score) * 2 * commitment / (1 + (double)commitment))
               : score + commitment;
}

const char *mien_switch_obstacle(const mien_world *world, uint32_t slot, const mien_move *move,
                                 mien_entity aim)
{
    const mien_mind *mind = &world->minds[slot];
    if (mind->stage == 0) {
        return NULL;
    }
    uint32_t tag = move->behaviour_tag;
    int is_same = mind->move.behaviour_tag == tag && mind->move.behaviour == move->behaviour;
    /* A routine has no target, but its step may turn to another. */
    if (is_same && (tag == MIEN_ROUTINES ? !mind->move.target : aim == mind->aim)) {
        return "it is under way";
    }
    if (move->action != mind->move.action) {
        return NULL;
    }
    /* One that did its work as it began must not get round its cooldown. */
    const mien_action *action = mien_action_of(world, slot);
    int is_spent = mind->stage == MIEN_PERFORM && action->cooldown_index != MIEN_NONE &&
                   action->flags & MIEN_ACTION_ACTS_AT_PERFORM;
    if (!is_spent && !mind->is_partner && move->target != mind->move.target &&
        (is_same || (tag == MIEN_GOALS && move->target == aim))) {
        return NULL;
    }
    return tag == MIEN_ACTIONS ? "it is under way" : "its next action is under way";
}

/* ---- Looking again -------------------------------------------------------------------------- */

static const mien_option *running_option(const mien_view *view, const mien_mind *mind)
{
    return &mien_behaviour_at(view, (mien_tag)mind->move.behaviour_tag, mind->move.behaviour)
                ->option;
}

/* Lanes of the worker's `self` that are doing one same action for one same reason. */
typedef struct alike_lanes {
    const mien_mind *mind; /* of the first */
    mien_frame frame;      /* pairs each with a target */
    uint32_t count;
    uint8_t owners[MIEN_LANES];
    mien_lane pairs[MIEN_LANES];
} alike_lanes;

/* Takes the first of `lanes` and all that are like it, and gives the rest. */
static uint64_t take_alike(mien_worker *worker, uint64_t lanes, int by_aim, alike_lanes *alike)
{
    const mien_world *world = worker->world;
    uint32_t lane = 0;
    while (!(lanes >> lane & 1)) {
        lane++;
    }
    const mien_mind *first = alike->mind = &world->minds[worker->self.slots[lane]];
    alike->count = 0;
    for (; lane < worker->self.count; lane++) {
        uint32_t slot = worker->self.slots[lane];
        const mien_mind *mind = &world->minds[slot];
        if (lanes >> lane & 1 && mind->move.action == first->move.action &&
            mind->is_partner == first->is_partner &&
            mind->move.behaviour == first->move.behaviour &&
            mind->move.behaviour_tag == first->move.behaviour_tag) {
            lanes ^= UINT64_C(1) << lane;
            alike->owners[alike->count] = (uint8_t)lane;
            mien_set_lane(world, &alike->pairs[alike->count++], slot,
                          mien_slot_of(world, by_aim ? mind->aim : mind->move.target));
        }
    }
    mien_open_frame(&alike->frame, &worker->pair, alike->pairs, alike->count);
    return lanes;
}

/* A partner's score is that of its consent. One whose aim has gone keeps the score that it had. */
void mien_rescore_running(mien_worker *worker, uint64_t lanes, float *scores)
{
    const mien_world *world = worker->world;
    while (lanes) {
        alike_lanes alike;
        lanes = take_alike(worker, lanes, 1, &alike);
        const mien_option *option = running_option(worker->view, alike.mind);
        const mien_action *action = mien_action_at(worker->view, alike.mind->move.action);
        int is_partner = alike.mind->is_partner;
        mien_row fresh;
        mien_consider(&alike.frame, is_partner ? action->consent : option->criteria, 0,
                      is_partner ? action->consent_weight : option->weight, fresh.lanes);
        for (uint32_t i = 0; i < alike.count; i++) {
            const mien_mind *mind = &world->minds[alike.pairs[i].self];
            int has_gone = mind->aim && alike.pairs[i].target.slot == world->nobody;
            scores[alike.owners[i]] = has_gone ? mind->move.score : fresh.lanes[i];
        }
    }
}

uint64_t mien_lanes_stopped(mien_worker *worker, uint64_t lanes)
{
    uint64_t stopped = 0;
    while (lanes) {
        alike_lanes alike;
        lanes = take_alike(worker, lanes, 0, &alike);
        const mien_action *action = mien_action_at(worker->view, alike.mind->move.action);
        uint64_t allowed = mien_lanes_allowed(&alike.frame, action->behaviour.option.criteria,
                                              MIEN_CRITERION_THROUGHOUT);
        for (uint32_t i = 0; i < alike.count; i++) {
            stopped |= (~allowed >> i & 1) << alike.owners[i];
        }
    }
    return stopped;
}

/* Setting out may itself take the reason away, by an effect or by the walk. That does not count. */
int mien_is_pointless(mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    if (mind->stage != MIEN_START || mien_commitment_of(world, slot) >= 1 ||
        mien_action_of(world, slot)->flags & MIEN_ACTION_ACTS_AT_START) {
        return 0;
    }

    const mien_option *option = running_option(world->view, mind);
    mien_span own = {option->criteria.first, option->own_count};
    return mien_appeal(&world->worker->self, slot, world->nobody, own, MIEN_CRITERION_IS_REASON) <
           MIEN_MIN_MAGNITUDE;
}

/* ---- Baselines ------------------------------------------------------------------------------ */

uint32_t mien_baseline_place(const mien_view *view, uint32_t tag, uint32_t index)
{
    index += tag == MIEN_ACTIONS ? 0 : mien_count(view, MIEN_ACTIONS);
    return index + (tag == MIEN_ROUTINES ? mien_count(view, MIEN_GOALS) : 0);
}

void mien_lower_baselines(mien_world *world, uint32_t slot, const uint8_t *scores)
{
    uint8_t *baselines = mien_baselines_of(world, slot);
    for (uint32_t i = 0; i < world->behaviour_count; i++) {
        baselines[i] = scores[i] < baselines[i] ? scores[i] : baselines[i];
    }
    world->minds[slot].reviewed = world->now;
}

/* Through a run of interruptions, baselines only rise. So whatever was interrupted must outdo
 * itself to come back, and no two behaviours can take turns. */
void mien_set_baselines(mien_world *world, uint32_t slot, const uint8_t *scores)
{
    const mien_mind *mind = &world->minds[slot];
    uint8_t *baselines = mien_baselines_of(world, slot);
    int is_interrupted = mind->stage != 0 && mind->move.behaviour_tag != 0;
    if (is_interrupted) {
        uint8_t chosen = mien_pack_baseline(mind->move.score);
        uint8_t *own = &baselines[mien_baseline_place(world->view, mind->move.behaviour_tag,
                                                      mind->move.behaviour)];
        *own = chosen > *own ? chosen : *own;
    }
    for (uint32_t i = 0; i < world->behaviour_count; i++) {
        baselines[i] = is_interrupted && baselines[i] > scores[i] ? baselines[i] : scores[i];
    }
}
