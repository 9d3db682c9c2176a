/* Applies and removes statuses, for effects, for the game and as time passes. */
#include "apply.h"

#include "drift.h"
#include "eviction.h"
#include "format/maths.h"
#include "social/statuses.h"
#include "social/ties.h"
#include "start.h"
#include "vm.h"
#include "world/arguments.h"
#include "world/keys.h"
#include "world/outbox.h"
#include "world/recording.h"
#include "world/timers.h"

mien_notice *mien_post_status(mien_world *world, uint32_t kind, uint32_t status, uint32_t slot)
{
    mien_id id = mien_world_status(world, status)->label.id;
    return mien_is_present(world, slot) ? mien_post(world, kind, id, world->handles[slot], 0)
                                        : NULL;
}

static mien_notice *finish_status_change(mien_world *world, uint32_t kind, uint32_t slot,
                                         mien_key other, uint32_t status, mien_id cause)
{
    uint32_t tie = other ? mien_find_tie(world, slot, other) : MIEN_NONE;
    if (tie != MIEN_NONE) {
        mien_touch_tie(world, tie);
    }
    mien_note_change(world, slot, MIEN_INPUT_STATUSES);
    mien_notice *notice = mien_post_status(world, kind, status, slot);
    if (notice) {
        notice->target = mien_handle_by_key(world, other);
        notice->cause = cause;
        notice->value = (float)mien_total_stacks(world, slot, other, status).count;
    }
    return notice;
}

float mien_status_duration(mien_world *world, uint32_t status, uint32_t slot, mien_entity_ref other)
{
    return mien_amount_toward(world, slot, other, mien_world_status(world, status)->lasts);
}

void mien_start_status(mien_world *world, uint32_t slot, mien_stack *stack, float seconds)
{
    int has_end = seconds < MIEN_ENDLESS;
    stack->since = world->now;
    stack->until = has_end ? mien_time_after(world, seconds) : MIEN_NEVER;
    stack->strength = mien_clamp_float(stack->strength, 0, MIEN_MAX_MAGNITUDE);
    if (stack->until == stack->since || stack->strength < MIEN_MIN_MAGNITUDE ||
        mien_world_status(world, stack->status)->is_off) {
        return;
    }
    if (stack->other) {
        mien_start_tie(world, mien_claim_tie(world, slot, stack->other));
    }
    mien_notice *notice = mien_add_stack(world, slot, stack)
                              ? finish_status_change(world, MIEN_APPLIED, slot, stack->other,
                                                     stack->status, stack->cause)
                              : NULL;
    if (notice) {
        notice->detail = has_end ? seconds : 0;
    }
}

MIEN_OUT_OF_LINE void mien_end_status(mien_world *world, uint32_t slot, mien_key other,
                                      uint32_t status, mien_id cause)
{
    if (mien_drop_stacks(world, slot, other, status)) {
        finish_status_change(world, MIEN_REMOVED, slot, other, status, cause);
    }
}

void mien_expire_stack(mien_world *world, uint32_t slot)
{
    uint32_t at = mien_first_stack_of(world, slot);
    while (world->stacks[at].until != mien_expiry_of(world, slot)) {
        at = mien_next_stack(world, at);
    }
    mien_key other = world->stacks[at].other;
    uint32_t status = world->stacks[at].status;
    mien_drop_stack(world, slot, at);
    finish_status_change(world, MIEN_REMOVED, slot, other, status, 0);
}

int mien_expire_statuses(mien_world *world)
{
    while (mien_next_expiry(world) <= world->now) {
        if (!mien_outbox_has_room(world)) {
            return 0;
        }
        mien_expire_stack(world, mien_next_to_expire(world));
    }
    return 1;
}

/* ---- The game's calls ----------------------------------------------------------------------- */

static mien_status check_status_call(const mien_world *world, mien_entity entity, mien_key other,
                                     mien_id id, uint32_t *index)
{
    mien_status status = mien_check_holder(world, entity, other);
    if (status != MIEN_OK) {
        return status;
    }
    *index = mien_find(world->view, MIEN_STATUSES, id);
    if (*index == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    const mien_status_record *record = mien_world_status(world, *index);
    if ((record->scope == MIEN_OF_TIES) != (other != 0)) {
        return MIEN_WRONG_SCOPE;
    }
    if (record->condition != MIEN_NONE) {
        return MIEN_READ_ONLY;
    }
    return mien_outbox_has_room(world) ? MIEN_OK : MIEN_OUTBOX_FULL;
}

mien_status mien_apply_status(mien_world *world, const mien_status_def *def)
{
    mien_status_def ours;
    if (mien_read_sized(&ours, sizeof ours, def) != MIEN_OK || ours.strength < 0 ||
        ours.seconds < 0) {
        return MIEN_BAD_ARGUMENT;
    }
    if (!mien_is_finite(ours.strength) || !mien_is_finite(ours.seconds)) {
        return MIEN_NOT_FINITE;
    }
    uint32_t index = 0;
    mien_status status = check_status_call(world, ours.entity, ours.other, ours.status, &index);
    if (status != MIEN_OK) {
        return status;
    }
    uint32_t slot = mien_slot_of(world, ours.entity);
    mien_entity_ref other = mien_ref_by_key(world, ours.other);
    if (mien_is_retired(world, other)) {
        return MIEN_NO_ENTITY;
    }
    mien_record_call(world, MIEN_RECORDED_APPLY_STATUS, 0, 0);
    mien_record_array(world, &ours, sizeof ours);
    float strength = ours.strength > 0 ? ours.strength : 1;
    mien_stack stack = {ours.other, ours.by, 0, 0, 0, strength, (uint16_t)index, 0};
    float seconds =
        ours.seconds > 0 ? ours.seconds : mien_status_duration(world, index, slot, other);
    mien_start_status(world, slot, &stack, seconds);
    mien_trim_ties(world);
    return MIEN_OK;
}

mien_status mien_remove_status(mien_world *world, mien_entity entity, mien_key other,
                               mien_id status)
{
    uint32_t index = 0;
    mien_status result = check_status_call(world, entity, other, status, &index);
    if (result == MIEN_OK) {
        mien_record_long_call(world, MIEN_RECORDED_REMOVE_STATUS, entity, other, status, 0);
        mien_end_status(world, mien_slot_of(world, entity), other, index, 0);
    }
    return result;
}
