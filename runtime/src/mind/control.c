/* The game's hand on what characters do, and its window into why. */
#include "act.h"
#include "decide.h"
#include "targets.h"
#include "think.h"
#include "world/outbox.h"
#include "world/timers.h"

#include <string.h>

static mien_status find_action(const mien_world *world, mien_entity entity, mien_id id,
                               uint32_t *action)
{
    mien_status status = mien_check_entity(world, entity);
    if (status != MIEN_OK) {
        return status;
    }
    *action = mien_find(world->view, MIEN_ACTIONS, id);
    if (*action == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    return mien_outbox_has_room(world) ? MIEN_OK : MIEN_OUTBOX_FULL;
}

mien_status mien_report(mien_world *world, mien_entity entity, mien_id action, uint32_t outcome)
{
    uint32_t index = 0;
    int is_outcome = outcome >= MIEN_PERFORM && outcome <= MIEN_INTERRUPTED;
    mien_status status =
        is_outcome ? find_action(world, entity, action, &index) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    const mien_mind *mind = &world->minds[mien_slot_of(world, entity)];
    if (mind->stage == 0 || mind->move.action != index) {
        return MIEN_NOT_DOING;
    }
    uint32_t leader = mien_slot_of(world, mind->is_partner ? mind->move.target : entity);
    /* To be done, it must first have been performed. */
    if (mind->stage != MIEN_PERFORM && outcome <= MIEN_DONE) {
        mien_arrive(world, leader);
    }
    if (outcome != MIEN_PERFORM) {
        mien_end(world, leader, outcome);
    }
    return MIEN_OK;
}

/* An action with no target loses the one that it was given. */
static mien_status check_aim(mien_world *world, uint32_t slot, mien_move *move)
{
    const mien_action *action = mien_action_at(world->view, move->action);
    mien_search search = {action->behaviour.sort, 0, 0, MIEN_NONE, 0};
    if (world->slots[slot].sort != MIEN_SORT_CHARACTER || !mien_is_awake(world, slot)) {
        return MIEN_UNAVAILABLE;
    }
    if (action->behaviour.sort == MIEN_SORT_NOBODY) {
        move->target = 0;
        return MIEN_OK;
    }
    if (!mien_is_alive(world, move->target)) {
        return move->target ? MIEN_NO_ENTITY : MIEN_NEEDS_TARGET;
    }
    uint32_t target = mien_slot_of(world, move->target);
    if (target == slot || !mien_fits_search(world, target, &search) ||
        mien_target_obstacle(world, slot, move->action, target) ||
        (action->flags & MIEN_ACTION_JOINT && mien_consent(world, slot, move) == 0)) {
        return MIEN_UNAVAILABLE;
    }
    return MIEN_OK;
}

mien_status mien_force(mien_world *world, mien_entity entity, mien_id action, mien_entity target)
{
    mien_move move = {0, target, 1, 0, 0, 0};
    mien_status status = find_action(world, entity, action, &move.action);
    if (status != MIEN_OK) {
        return status;
    }
    uint32_t slot = mien_slot_of(world, entity);
    status = check_aim(world, slot, &move);
    if (status != MIEN_OK) {
        return status;
    }
    /* With the top score for both, nothing outscores it for either. */
    mien_begin(world, slot, &move, move.score);
    return MIEN_OK;
}

mien_status mien_set_control(mien_world *world, mien_entity entity, uint32_t control)
{
    const uint32_t known = MIEN_CONTROLLED | MIEN_ANIMATED;
    mien_status status = control & ~known ? MIEN_BAD_ARGUMENT : mien_check_entity(world, entity);
    if (status != MIEN_OK) {
        return status;
    }
    uint32_t slot = mien_slot_of(world, entity);
    world->slots[slot].control = (uint8_t)control;
    /* An action that outlasted its duration on screen ends once it is off. */
    if (world->has_beats && world->minds[slot].stage != 0) {
        mien_advance_timer(world, slot, world->minds[slot].until);
    }
    return MIEN_OK;
}

/* ---- Looking in ----------------------------------------------------------------------------- */

static void describe_move(const mien_world *world, const mien_move *move, mien_activity *activity)
{
    activity->action = mien_label_at(world->view, MIEN_ACTIONS, move->action)->id;
    activity->cause = mien_cause_of(world, move);
    activity->target = move->target;
    activity->score = move->score;
    activity->step = move->step;
}

mien_status mien_doing(const mien_world *world, mien_entity entity, mien_activity *activity)
{
    mien_status status = activity ? mien_check_entity(world, entity) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    memset(activity, 0, sizeof *activity);
    const mien_mind *mind = world->has_beats ? &world->minds[mien_slot_of(world, entity)] : NULL;
    if (mind && mind->stage != 0) {
        describe_move(world, &mind->move, activity);
        activity->since = mind->since;
        activity->stage = mind->stage;
    }
    return MIEN_OK;
}

mien_status mien_explain_mind(mien_world *world, mien_entity entity, mien_activity *choice,
                              mien_reason *reasons, uint32_t capacity, uint32_t *count)
{
    mien_status status = choice && count ? mien_check_entity(world, entity) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    mien_recorder recorder = mien_recorder_for(reasons, capacity);
    mien_intent intent = {0, {MIEN_NONE, 0, 0, 0, 0, 0}};
    if (world->has_beats) {
        mien_worker *worker = world->worker;
        mien_bind_next(worker, &entity, 1);
        mien_frame frame = mien_frame_of(worker, &worker->self);
        mien_decide(worker, &frame, &intent, &recorder);
    }
    memset(choice, 0, sizeof *choice);
    if (intent.move.action != MIEN_NONE) {
        describe_move(world, &intent.move, choice);
        choice->since = world->now;
    }
    *count = recorder.count;
    return mien_listed(reasons, capacity, *count);
}

mien_status mien_deciders(const mien_world *world, mien_entity *entities, uint32_t capacity,
                          uint32_t *count)
{
    if (!world || !count) {
        return MIEN_BAD_ARGUMENT;
    }
    const mien_progress *progress = &world->progress;
    *count = 0;
    for (uint32_t i = 0; progress->phase == MIEN_THINKING && i < progress->thinker_count; i++) {
        const mien_intent *intent = mien_pending_intent(world, i);
        int decides = intent && intent->move.action != MIEN_NONE;
        if (decides && entities && *count < capacity) {
            entities[*count] = progress->thinkers[i];
        }
        *count += (uint32_t)decides;
    }
    return mien_listed(entities, capacity, *count);
}
