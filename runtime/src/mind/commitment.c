/* Rescores running actions, and keeps the baselines of their rivals. */
#include "commitment.h"

#include "format/maths.h"

#include <string.h>

/* A smaller rise is taken for wavering, such as that of `random()` with `low="0.8"`. */
#define LEAST_RISE 0.25f

#define JUST_UNDER_ONE 0.99999994f

enum { BEATS_BETWEEN_REVIEWS = 32 };

/* ---- Thresholds ----------------------------------------------------------------------------- */

static float commitment_of(const mien_world *world, uint32_t slot)
{
    return mien_action_of(world, slot)->commitment;
}

static const mien_behaviour *running_behaviour(const mien_view *view, const mien_mind *mind)
{
    return mien_behaviour_at(view, (mien_tag)mind->move.behaviour_tag, mind->move.behaviour);
}

static int is_forced(const mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    uint32_t leader = mind->is_partner ? mien_slot_of(world, mind->move.target) : slot;
    return world->minds[leader].move.behaviour_tag == 0;
}

static float rise_threshold_for(float chosen, float commitment, uint8_t baseline)
{
    float over_baseline = (float)baseline / UINT8_MAX + LEAST_RISE;
    /* Nothing up to the commitment itself could beat even a score of zero. */
    over_baseline = over_baseline > commitment ? over_baseline : commitment;
    return chosen + commitment < over_baseline ? chosen + commitment : over_baseline;
}

/* Near the top of the scale, commitment shrinks to a share of the room that is left. The share is
 * less than all of it, so an emergency can always get past. */
static int is_near_the_top(float score, float commitment)
{
    return 2 * (double)score + commitment > 1;
}

float mien_rise_threshold(const mien_world *world, uint32_t slot, uint8_t baseline)
{
    return rise_threshold_for(world->minds[slot].move.score, commitment_of(world, slot), baseline);
}

/* Whether the running action has a consideration, and so was not written to score 1 always. */
static int is_considered(const mien_view *view, const mien_mind *mind)
{
    if (mind->is_partner || mind->move.behaviour_tag == 0) {
        return 0;
    }
    mien_span criteria = running_behaviour(view, mind)->option.criteria;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        if (mien_criterion_at(view, i)->curve != MIEN_NONE) {
            return 1;
        }
    }
    return 0;
}

float mien_threshold_over(const mien_world *world, uint32_t slot, float score)
{
    float commitment = commitment_of(world, slot);
    if (!is_near_the_top(score, commitment)) {
        return score + commitment;
    }
    float over = (float)(score + (1 - (double)score) * 2 * commitment / (1 + (double)commitment));
    /* A need that has reached its limit leaves no room at all, and must still give way to a 1. */
    int gives_way = over >= 1 && commitment < 1 && is_considered(world->view, &world->minds[slot]);
    return gives_way ? JUST_UNDER_ONE : over;
}

mien_hold mien_hold_of(const mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    float commitment = commitment_of(world, slot);
    mien_hold hold = {MIEN_UNBEATABLE, 1};
    if (commitment >= 1 || is_forced(world, slot)) {
        return hold;
    }
    hold.is_fixed = !mind->is_partner && !is_near_the_top(mind->move.score, commitment) &&
                    running_behaviour(world->view, mind)->option.criteria.count == 0;
    hold.floor = hold.is_fixed ? mind->move.score + commitment
                               : rise_threshold_for(mind->move.score, commitment, 0);
    return hold;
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
    if (is_same && (aim == mind->aim || tag == MIEN_ROUTINES)) {
        return "it is under way";
    }
    if (move->action != mind->move.action) {
        return NULL;
    }
    /* The same action may turn to another target, unless breaking off would start its cooldown. */
    int would_cool = mind->stage == MIEN_PERFORM &&
                     mien_action_at(world->view, move->action)->cooldown_index != MIEN_NONE;
    if (!would_cool && !mind->is_partner && move->target != mind->move.target &&
        (is_same || (tag == MIEN_GOALS && move->target == aim))) {
        return NULL;
    }
    return tag == MIEN_ACTIONS ? "it is under way" : "its next action is under way";
}

/* ---- Rescoring ------------------------------------------------------------------------------ */

static int has_same_reason(const mien_mind *a, const mien_mind *b)
{
    return a->move.behaviour == b->move.behaviour &&
           a->move.behaviour_tag == b->move.behaviour_tag && a->is_partner == b->is_partner;
}

/* A partner's score is that of its consent. */
static void score_considerations(mien_worker *worker, const mien_mind *mind, const mien_lane *pairs,
                                 uint32_t count, float *scores)
{
    const mien_option *option = &running_behaviour(worker->view, mind)->option;
    const mien_action *action = mien_action_at(worker->view, mind->move.action);
    mien_span criteria = mind->is_partner ? action->consent : option->criteria;
    worker->world->wide.fill(scores, mind->is_partner ? action->consent_weight : option->weight,
                             MIEN_LANES);
    mien_frame frame = {0, NULL, NULL, NULL, 0, NULL};
    for (mien_span one = {criteria.first, 1}; one.first < mien_span_end(criteria); one.first++) {
        if (mien_criterion_at(worker->view, one.first)->curve != MIEN_NONE) {
            frame = frame.count ? frame : mien_open_frame(worker, &worker->pair, pairs, count);
            mien_score(worker, &frame, one, scores, NULL);
        }
    }
}

/* Rescores those of the lanes that have the same reason as `first`, and gives the rest. */
static uint64_t rescore_alike(mien_worker *worker, uint64_t lanes, uint32_t first, float *scores)
{
    const mien_world *world = worker->world;
    const mien_group *group = &worker->self;
    const mien_mind *sample = &world->minds[group->slots[first]];
    int needs_aim = running_behaviour(worker->view, sample)->sort != MIEN_SORT_NOBODY;
    mien_lane pairs[MIEN_LANES];
    uint8_t owners[MIEN_LANES];
    uint32_t count = 0;
    for (uint32_t lane = first; lane < group->count; lane++) {
        const mien_mind *mind = &world->minds[group->slots[lane]];
        if (lanes >> lane & 1 && has_same_reason(mind, sample)) {
            lanes ^= UINT64_C(1) << lane;
            scores[lane] = mind->move.score;
            owners[count] = (uint8_t)lane;
            mien_set_lane(world, &pairs[count], group->slots[lane], mien_slot_of(world, mind->aim));
            count += !needs_aim || pairs[count].target.slot != world->nobody;
        }
    }
    if (count > 0) {
        mien_row fresh;
        score_considerations(worker, sample, pairs, count, fresh.lanes);
        for (uint32_t i = 0; i < count; i++) {
            scores[owners[i]] = fresh.lanes[i];
        }
    }
    return lanes;
}

void mien_rescore_running(mien_worker *worker, uint64_t lanes, float *scores)
{
    for (uint32_t lane = 0; lanes; lane++) {
        lanes = lanes >> lane & 1 ? rescore_alike(worker, lanes, lane, scores) : lanes;
    }
}

/* Setting out may itself take the reason away, by an effect or by the walk. That does not count. */
int mien_is_pointless(mien_world *world, uint32_t slot)
{
    const mien_view *view = world->view;
    const mien_mind *mind = &world->minds[slot];
    const mien_action *action = mien_action_at(view, mind->move.action);
    uint32_t moments = action->announce;
    for (uint32_t i = action->effects.first; i < mien_span_end(action->effects); i++) {
        moments |= mien_effect_at(view, i)->moments;
    }
    if (mind->stage != MIEN_START || moments & MIEN_AT_START ||
        mien_hold_of(world, slot).is_fixed) {
        return 0;
    }
    mien_worker *worker = world->worker;
    mien_frame frame = mien_open_self(world, slot, world->nobody);
    const mien_option *option = &running_behaviour(view, mind)->option;
    for (uint32_t i = 0; i < option->own_count; i++) {
        mien_span one = {option->criteria.first + i, 1};
        if (mien_criterion_at(view, one.first)->flags & MIEN_CRITERION_IS_REASON &&
            mien_score_one(worker, &frame, one, 1) == 0) {
            return 1;
        }
    }
    return 0;
}

/* ---- Baselines ------------------------------------------------------------------------------ */

uint32_t mien_baseline_place(const mien_view *view, uint32_t tag, uint32_t index)
{
    index += tag == MIEN_ACTIONS ? 0 : mien_count(view, MIEN_ACTIONS);
    return index + (tag == MIEN_ROUTINES ? mien_count(view, MIEN_GOALS) : 0);
}

uint8_t mien_pack_baseline(float score)
{
    return (uint8_t)(mien_clamp_float(score, 0, 1) * UINT8_MAX);
}

int mien_is_review_due(const mien_world *world, uint32_t slot)
{
    return (world->now - world->minds[slot].reviewed) / BEATS_BETWEEN_REVIEWS >= world->def.beat;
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
    if (mind->stage == 0 || mind->move.behaviour_tag == 0) {
        memcpy(baselines, scores, world->behaviour_count);
        return;
    }
    for (uint32_t i = 0; i < world->behaviour_count; i++) {
        baselines[i] = scores[i] > baselines[i] ? scores[i] : baselines[i];
    }
    uint8_t chosen = mien_pack_baseline(mind->move.score);
    uint8_t *own = &baselines[mien_baseline_place(world->view, mind->move.behaviour_tag,
                                                  mind->move.behaviour)];
    *own = chosen > *own ? chosen : *own;
}
