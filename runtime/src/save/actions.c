/* Ends the actions that a restore cannot take up again, and lets an entity that was streamed out
 * live through its time away.
 *
 * A save holds the writes that interrupting each action would make, because a patch may have taken
 * the action's effects away. Those of version 0.1 hold none, so the blob's effects stand in. */
#include "eval/drift.h"
#include "eval/vm.h"
#include "format/maths.h"
#include "mind/absence.h"
#include "mind/act.h"
#include "mind/effects.h"
#include "mind/schedule.h"
#include "saved_fields.h"
#include "world/keys.h"
#include "world/outbox.h"
#include "world/timers.h"

void mien_read_interruption(mien_world *world, uint32_t action, uint32_t leader,
                            mien_entity_ref target)
{
    const mien_action *record = mien_world_action(world, action);
    mien_worker *worker = world->worker;
    mien_frame frame;
    mien_open_self(&frame, world, leader, target.slot);
    worker->self.ends->target = target;
    mien_read_effects(world, &frame, record->effects, MIEN_AT_INTERRUPTED,
                      record->behaviour.option.label.id);
    mien_read_event_amounts(world);
}

/* ---- Interrupting --------------------------------------------------------------------------- */

typedef enum write_share { NO_WRITES, OWN_WRITES, ALL_WRITES } write_share;

/* A role that has an inverse belongs to both ends, and the save has brought both sides back. */
static int is_shared_write(const mien_world *world, const mien_write *write, uint32_t slot)
{
    const mien_effect *effect = write->effect;
    return (effect->verb == MIEN_GRANT || effect->verb == MIEN_REVOKE) &&
           mien_role_at(world->view, effect->what)->inverse != MIEN_NONE &&
           (write->subject.slot == slot || write->other.slot == slot);
}

/* Gives whether the write concerns anyone else. */
static int replay_write(mien_world *world, const mien_write *write, uint32_t slot,
                        write_share share)
{
    int is_own = mien_is_own_write(world, write, slot);
    int is_shared = is_shared_write(world, write, slot);
    if (share == ALL_WRITES || (share == OWN_WRITES && (is_own || is_shared))) {
        mien_write_one(world, write);
    }
    return !is_own || is_shared;
}

static int replay_saved_write(const mien_restorer *in, const mien_saved_write *saved, mien_id cause,
                              uint32_t slot, write_share share)
{
    mien_effect effect;
    mien_write write;
    write.cause = cause;
    return mien_unpack_write(in, saved, &effect, &write) &&
           replay_write(in->world, &write, slot, share);
}

static mien_entity_ref saved_target(const mien_restorer *in, const mien_saved_mind *saved)
{
    return mien_restored_ref(in, saved->target_key);
}

/* Makes a share of the writes of interrupting the action that the reader is on. Gives whether any
 * of them, made or not, concerns anyone else. */
static int replay_interruption(const mien_restorer *in, uint32_t slot, write_share share)
{
    mien_world *world = in->world;
    const mien_saved_mind *saved = &in->reader.record.mind;
    uint32_t action = mien_find(world->view, MIEN_ACTIONS, saved->action);
    int concerns_others = 0;
    if (saved->fingerprint == 0 && action != MIEN_NONE) {
        mien_entity_ref self = mien_ref_at(world, slot);
        mien_entity_ref other = saved_target(in, saved);
        mien_read_interruption(world, action, saved->is_partner ? other.slot : slot,
                               saved->is_partner ? self : other);
        for (uint32_t i = 0; i < world->write_count; i++) {
            concerns_others |= replay_write(world, &world->writes[i], slot, share);
        }
        world->write_count = 0;
    }
    mien_reader reader = in->reader;
    while (mien_read_record(&reader) && reader.frame.tag == MIEN_SAVED_WRITE) {
        concerns_others |= replay_saved_write(in, &reader.record.write, saved->action, slot, share);
    }
    return concerns_others;
}

/* Does what mien_end_action does besides notices and effects. */
static void leave_action(const mien_restorer *in, uint32_t slot)
{
    const mien_saved_mind *saved = &in->reader.record.mind;
    mien_world *world = in->world;
    uint32_t index = mien_find(world->view, MIEN_ACTIONS, saved->action);
    if (index != MIEN_NONE && saved->stage == MIEN_PERFORM) {
        mien_start_cooldown(world, slot, index, saved_target(in, saved).slot);
    }
    uint32_t routine = mien_find(world->view, MIEN_ROUTINES, saved->behaviour);
    if (saved->behaviour_kind == MIEN_ROUTINES && routine != MIEN_NONE) {
        *mien_cursor_of(world, slot, routine) = (uint8_t)saved->step;
    }
    mien_wake(world, slot);
}

/* Moves on to the next mind that was saved with an action, and gives its entity's slot. Gives
 * `nobody` at the end. */
static uint32_t find_saved_action(mien_restorer *in)
{
    mien_reader *reader = &in->reader;
    const mien_world *world = in->world;
    uint32_t slot = world->nobody;
    while (mien_read_record(reader)) {
        if (reader->frame.tag == MIEN_SAVED_ENTITY) {
            slot = in->is_whole ? mien_slot_of(world, reader->record.entity.handle) : in->slot;
        } else if (reader->frame.tag == MIEN_SAVED_MIND && reader->record.mind.action &&
                   slot != world->nobody) {
            return slot;
        }
    }
    return world->nobody;
}

/* ---- A whole world -------------------------------------------------------------------------- */

static void post_interrupted(mien_world *world, const mien_saved_mind *saved, uint32_t slot)
{
    mien_notice *notice =
        mien_post(world, MIEN_INTERRUPTED, saved->action, world->handles[slot], saved->target);
    if (notice) {
        int serves = saved->behaviour_kind == MIEN_GOALS || saved->behaviour_kind == MIEN_ROUTINES;
        notice->cause = serves ? saved->behaviour : 0;
        notice->value = mien_clamp_float(saved->score, 0, 1);
    }
}

/* The outbox keeps room for one notice about each entity. So those are all posted before any that
 * the effects post. */
void mien_end_cancelled_actions(mien_restorer *in)
{
    mien_world *world = in->world;
    for (int pass = 0; pass < 2 && in->report.actions_cancelled > 0; pass++) {
        mien_rewind(&in->reader);
        for (uint32_t slot; (slot = find_saved_action(in)) != world->nobody;) {
            if (mien_is_acting(world, slot)) {
                continue;
            }
            if (pass == 0) {
                post_interrupted(world, &in->reader.record.mind, slot);
                continue;
            }
            if (!in->reader.record.mind.is_partner) {
                replay_interruption(in, slot, ALL_WRITES);
            }
            leave_action(in, slot);
        }
    }
}

/* ---- One entity ----------------------------------------------------------------------------- */

void mien_cancel_undone_action(mien_restorer *in)
{
    mien_rewind(&in->reader);
    if (mien_is_acting(in->world, in->slot) && find_saved_action(in) == in->slot &&
        replay_interruption(in, in->slot, NO_WRITES)) {
        in->report.actions_cancelled++;
        mien_cancel_action(&in->world->minds[in->slot]);
    }
}

void mien_live_through_absence(mien_restorer *in)
{
    mien_world *world = in->world;
    uint32_t slot = in->slot;
    mien_rewind(&in->reader);
    /* Settling would change the last bits of someone who was never away. */
    if (in->saved_at == world->now && in->report.actions_cancelled == 0) {
        mien_review_samples(world, &slot, 1);
    } else {
        mien_go_back_with(world, slot, in->saved_at);
        /* Despawning it made these writes to the entity that was left behind. */
        if (mien_is_awake(world, slot) && !mien_is_acting(world, slot) &&
            find_saved_action(in) == slot) {
            replay_interruption(in, slot, OWN_WRITES);
            leave_action(in, slot);
        }
        mien_come_forward_with(world, slot);
    }
    if (mien_is_acting(world, slot)) {
        mien_note_change(world, mien_target_of(world, slot), MIEN_INPUT_ACTIONS);
    }
}

void mien_make_owed_writes(mien_restorer *in)
{
    for (mien_rewind(&in->reader); mien_read_record(&in->reader);) {
        if (in->reader.frame.tag == MIEN_SAVED_WRITE &&
            in->reader.record.write.flags & MIEN_WRITE_IS_OWED) {
            replay_saved_write(in, &in->reader.record.write, 0, in->slot, OWN_WRITES);
        }
    }
}
