/* The calls by which the game forces actions, reports how they went, and takes control. */
#include "act.h"
#include "targets.h"
#include "world/arguments.h"
#include "world/outbox.h"
#include "world/recording.h"
#include "world/timers.h"

static mien_status check_action_call(const mien_world *world, mien_entity entity, mien_id id,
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
        is_outcome ? check_action_call(world, entity, action, &index) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    const mien_mind *mind = &world->minds[mien_slot_of(world, entity)];
    if (mind->stage == 0 || mind->move.action != index) {
        return MIEN_NOT_DOING;
    }
    mien_record_long_call(world, MIEN_RECORDED_REPORT, entity, action, outcome, 0);
    uint32_t leader = mien_slot_of(world, mind->is_partner ? mind->move.target : entity);
    /* An action cannot be done without first being performed. */
    if (mind->stage != MIEN_PERFORM && outcome <= MIEN_DONE) {
        mien_arrive(world, leader);
    }
    if (outcome != MIEN_PERFORM) {
        mien_end_action(world, leader, outcome);
    }
    return MIEN_OK;
}

/* Asks the partner, if there is one. If the action takes no target, this drops the move's. */
static mien_status prepare_forced_move(mien_world *world, uint32_t slot, mien_move *move)
{
    const mien_action *action = mien_world_action(world, move->action);
    if (world->slots[slot].sort != MIEN_SORT_CHARACTER || !mien_is_awake(world, slot)) {
        return MIEN_UNAVAILABLE;
    }
    if (action->behaviour.sort == MIEN_SORT_NOBODY) {
        move->target = 0;
        return MIEN_OK;
    }
    uint32_t target = mien_slot_of(world, move->target);
    if (target == world->nobody) {
        return move->target ? MIEN_NO_ENTITY : MIEN_NEEDS_TARGET;
    }
    if (target == slot || !mien_is_awake(world, target) ||
        world->slots[target].sort != action->behaviour.sort) {
        return MIEN_UNAVAILABLE;
    }
    int is_joint = action->flags & MIEN_ACTION_JOINT;
    if (!mien_target_obstacle(world, slot, move->action, target) &&
        (!is_joint || mien_consent(world, slot, move) > 0)) {
        return MIEN_OK;
    }
    /* A partner who is doing just this already has not refused it. */
    const mien_mind *mind = &world->minds[slot];
    if (is_joint && !(mind->stage != 0 && mind->move.action == move->action &&
                      mind->move.target == move->target)) {
        mien_refuse_action(world, slot, move);
    }
    return MIEN_UNAVAILABLE;
}

mien_status mien_force(mien_world *world, mien_entity entity, mien_id action, mien_entity target)
{
    mien_move move = {0, target, 1, 0, 0, 0};
    mien_status status = check_action_call(world, entity, action, &move.action);
    if (status != MIEN_OK) {
        return status;
    }
    mien_record_long_call(world, MIEN_RECORDED_FORCE, entity, action, target, 0);
    uint32_t slot = mien_slot_of(world, entity);
    status = prepare_forced_move(world, slot, &move);
    if (status != MIEN_OK) {
        return status;
    }
    /* Both sides get the top score, so that nothing can outscore it for either. */
    mien_begin_action(world, slot, &move, move.score);
    return MIEN_OK;
}

mien_status mien_set_control(mien_world *world, mien_entity entity, uint32_t control)
{
    const uint32_t known = MIEN_CONTROLLED | MIEN_ANIMATED;
    mien_status status = control & ~known ? MIEN_BAD_ARGUMENT : mien_check_entity(world, entity);
    if (status != MIEN_OK) {
        return status;
    }
    mien_record_call(world, MIEN_RECORDED_CONTROL, entity, control);
    uint32_t slot = mien_slot_of(world, entity);
    world->slots[slot].control = (uint8_t)control;
    /* An action that MIEN_ANIMATED kept going past its deadline must end once that flag is
     * cleared. */
    if (mien_is_acting(world, slot)) {
        mien_advance_timer(world, slot, world->minds[slot].until);
    }
    return MIEN_OK;
}
