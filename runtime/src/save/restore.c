/* Restores a whole world, or one entity into a world that is running. */
#include "restore.h"

#include "eval/lines.h"
#include "format/maths.h"
#include "mind/act.h"
#include "mind/targets.h"
#include "plans.h"
#include "saved_fields.h"
#include "social/ties.h"
#include "world/arguments.h"
#include "world/grid.h"
#include "world/keys.h"
#include "world/layout.h"
#include "world/outbox.h"
#include "world/recording.h"
#include "world/slots.h"

#include <string.h>

/* If a blob has no use for ties, memories, events or absentees, its world has no room for them at
 * all. They are then left out, and do not count. */
static int is_too_many(uint32_t count, uint32_t room)
{
    return room > 0 && count > room;
}

static int has_room_for_save(const mien_restorer *in)
{
    const mien_world *world = in->world;
    const uint32_t *counts = in->census.counts;
    uint32_t pinned = in->census.ties_with_roles + (in->is_whole ? 0 : world->pinned_ties);
    uint32_t slots = counts[MIEN_SAVED_ENTITY] + counts[MIEN_SAVED_ABSENTEE];
    return !((in->is_whole && in->reader.record.world.entries_used > world->def.capacity) ||
             is_too_many(counts[MIEN_SAVED_TIE], world->tie_pool.capacity) ||
             is_too_many(pinned, world->tie_pool.capacity) ||
             is_too_many(counts[MIEN_SAVED_MEMORY], world->memory_pool.capacity) ||
             is_too_many(counts[MIEN_SAVED_STACK], world->stack_pool.capacity) ||
             is_too_many(counts[MIEN_SAVED_EVENT], world->queue.capacity) ||
             is_too_many(counts[MIEN_SAVED_NOTICE], world->outbox.capacity) ||
             (mien_keeps_absentees(world) && slots > world->nobody));
}

/* Makes the checks that both kinds of restore need, and changes nothing in the world. The reader is
 * left on the save's first record, which describes the world that it came from. */
static mien_status open_restorer(mien_restorer *in, mien_world *world, const void *bytes,
                                 uint64_t size, const mien_restore_report *report, int is_whole)
{
    mien_restore_report given;
    memset(in, 0, sizeof *in);
    mien_status status = mien_check_world(world);
    if (status == MIEN_OK && report) {
        status = mien_read_sized(&given, sizeof given, report);
    }
    if (status == MIEN_OK) {
        status = mien_open_save(&in->reader, &in->census, bytes, size);
    }
    if (status != MIEN_OK) {
        return status;
    }
    const mien_saved_world *saved = &in->reader.record.world;
    if ((saved->is_whole != 0) != is_whole) {
        return MIEN_WRONG_SAVE;
    }
    if (report) {
        in->report.size = given.size;
        in->report.capacity = given.capacity;
        in->report.differences = given.differences;
    }
    in->world = world;
    in->is_same_blob = saved->blob == world->header->checksum;
    in->report.is_same_blob = (uint32_t)in->is_same_blob;
    in->is_whole = is_whole;
    in->shift = !is_whole && saved->now > world->now ? world->now - saved->now : 0;
    in->arrival.spawn_count = saved->spawn_count;
    in->saved_at = saved->now + in->shift;
    in->slot = world->nobody;
    return has_room_for_save(in) ? MIEN_OK : MIEN_TOO_SMALL;
}

/* ---- Entities ------------------------------------------------------------------------------- */

static void restore_entities(mien_restorer *in)
{

    mien_match_names(in);
    for (mien_rewind(&in->reader); mien_read_record(&in->reader);) {
        if (in->reader.frame.tag == MIEN_SAVED_LEAVES) {
            mien_restore_leaves(in);
        } else if (in->reader.frame.tag == MIEN_SAVED_ENTITY) {
            mien_restore_slot(in);
        } else if (in->reader.frame.tag == MIEN_SAVED_ABSENTEE && in->is_whole) {
            mien_restore_absentee(in);
        } else if (in->reader.frame.tag == MIEN_SAVED_TIE) {
            /* The leaves that follow are left for the pass that restores ties. */
            in->store = NULL;
        } else if (mien_is_planning_record(in->reader.frame.tag)) {
            mien_restore_planning(in);
        } else if (in->reader.frame.tag == MIEN_SAVED_MIND && in->slot != in->world->nobody) {
            mien_restore_mind(in);
        } else if (in->reader.frame.tag == MIEN_SAVED_MARK) {
            mien_restore_mark(in);
        }
    }
    mien_restore_ties_and_memories(in);
}

/* A joint action must have a leader and a partner, each aimed at the other. Any other action must
 * have no partner. */
static int is_paired(const mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    if (!(mien_world_action(world, mind->move.action)->flags & MIEN_ACTION_JOINT)) {
        return !mind->is_partner;
    }
    const mien_mind *other = &world->minds[mien_slot_of(world, mind->move.target)];
    return other->stage != 0 && other->is_partner != mind->is_partner &&
           other->move.action == mind->move.action && other->move.target == world->handles[slot];
}

/* While an entity was away, its target may have gone, or been taken by others. A patch may have
 * changed its sort or its capacity. */
static int is_target_available(const mien_world *world, const mien_move *move)
{
    uint32_t target = mien_slot_of(world, move->target);
    return mien_world_action(world, move->action)->behaviour.sort == world->slots[target].sort &&
           mien_has_room(world, target);
}

/* Puts an entity on its grid, and either reserves the target of its action or cancels that. */
static void resume_entity(mien_restorer *in, uint32_t slot)
{
    mien_world *world = in->world;
    mien_grid_update(world, slot);
    if (!mien_is_acting(world, slot)) {
        return;
    }
    mien_mind *mind = &world->minds[slot];
    /* In a whole world, an action whose target has gone was about to fail, and is left to. */
    int is_unchanged = in->is_whole && (in->is_same_blob || mien_has_lost_target(world, slot));
    if (!is_paired(world, slot) || (!is_unchanged && !is_target_available(world, &mind->move))) {
        in->report.actions_cancelled++;
        mien_cancel_action(mind);
    } else if (!mind->is_partner) {
        uint32_t target = mien_target_of(world, slot);
        world->users[target] += target != world->nobody;
    }
}

/* ---- A whole world -------------------------------------------------------------------------- */

/* Every entry is left with the handle MIEN_NONE, which marks it as not yet restored. */
static void empty_world(mien_world *world)
{
    mien_empty_world(world);
    memset(world->entries, UINT8_MAX, world->def.capacity * sizeof *world->entries);
    memset(mien_line_cooldowns_of(world, world->nobody), 0,
           mien_count(world->view, MIEN_COOLDOWNS) * sizeof(mien_time));
    /* A save with no record of its pools has none of its absentees either. */
    world->unrecorded_keys = UINT64_MAX;
    world->has_newcomers = world->is_retiring = 1;
}

/* Frees an entry, unless it has been restored already. A handle with no generation is given one. */
static void restore_vacancy(mien_world *world, mien_entity last)
{
    uint32_t number = mien_entry_number(last);
    if (number < world->entries_used && world->entries[number].handle == MIEN_NONE) {
        mien_free_entry(world, last == number ? 1u << MIEN_ENTRY_BITS | number : last);
    }
}

static void restore_event(mien_restorer *in)
{
    mien_world *world = in->world;
    mien_time *time = &in->reader.record.event.event.record.time;
    mien_time due = *time;
    if (!mien_ring_is_full(&world->queue) && mien_unpack_event(in)) {
        /* Unlike a memory, a line that is still being said has a time in the future. */
        *time = due > *time && due <= MIEN_MAX_TIME ? due : *time;
        mien_enqueue(world, &in->reader.record.event.event);
    }
}

static void restore_notice(mien_restorer *in)
{
    mien_world *world = in->world;
    if (mien_unpack_notice(in)) {
        world->notices[mien_ring_push(&world->outbox)] = in->reader.record.notice;
    }
}

/* These refer to entities, so they are read in a later pass. */
static void restore_rest_of_world(mien_restorer *in)
{

    mien_world *world = in->world;
    const mien_saved_record *record = &in->reader.record;
    mien_forget_history(world);
    for (mien_rewind(&in->reader); mien_read_record(&in->reader);) {
        uint32_t tag = in->reader.frame.tag;
        if (tag == MIEN_SAVED_VACANCY) {
            restore_vacancy(world, record->handle);
        } else if (tag == MIEN_SAVED_FILING) {
            mien_grid_update(world, mien_slot_of(world, record->handle));
        } else if (tag == MIEN_SAVED_EVENT) {
            restore_event(in);
        } else if (tag == MIEN_SAVED_NOTICE) {
            restore_notice(in);
        } else if (tag == MIEN_SAVED_TRACK) {
            mien_restore_track(in);
        } else if (tag == MIEN_SAVED_STRIDES) {
            mien_restore_strides(in);
        }
    }
}

MIEN_OUT_OF_LINE static void restore_world(mien_restorer *in)
{
    mien_world *world = in->world;
    empty_world(world);
    mien_unpack_world(in);
    in->store = &world->stores[MIEN_WORLD_STORE];
    in->store->anchors[0] = world->now;
    restore_entities(in);

    restore_rest_of_world(in);
    /* A forged save may leave entries unaccounted for. */
    for (uint32_t number = 0; number < world->entries_used; number++) {
        restore_vacancy(world, number);
    }
    MIEN_ASSERT(world->entity_count + world->vacant.count == world->entries_used);
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        resume_entity(in, slot);
    }
    mien_end_cancelled_actions(in);
}

/* ---- One entity ----------------------------------------------------------------------------- */

static mien_status check_newcomer(const mien_restorer *in)
{
    const mien_world *world = in->world;
    if (mien_handle_by_key(world, mien_restored_key(in, in->census.last_key))) {
        return MIEN_KEY_IN_USE;
    }
    if (mien_is_full(world)) {
        return MIEN_WORLD_FULL;
    }
    return mien_outbox_has_room(world) ? MIEN_OK : MIEN_OUTBOX_FULL;
}

MIEN_OUT_OF_LINE static mien_entity restore_newcomer(mien_restorer *in)
{
    restore_entities(in);
    MIEN_ASSERT(in->slot < in->world->entity_count);
    mien_cancel_undone_action(in);
    resume_entity(in, in->slot);
    mien_post_resumed(in->world, in->slot);
    mien_live_through_absence(in);
    mien_make_owed_writes(in);
    return in->world->handles[in->slot];
}

/* ---- The game's calls ----------------------------------------------------------------------- */

/* `entity` is null for a whole world. */
static mien_status restore_save(mien_world *world, const void *bytes, uint64_t size,
                                mien_entity *entity, mien_restore_report *report)
{
    mien_restorer in;
    mien_status status = open_restorer(&in, world, bytes, size, report, !entity);
    status = status == MIEN_OK && entity ? check_newcomer(&in) : status;
    if (status != MIEN_OK) {
        return status;
    }
    mien_record_call(world, MIEN_RECORDED_RESTORE, !entity, 0);
    mien_record_array(world, bytes, (size_t)size);
    if (entity) {
        *entity = restore_newcomer(&in);
    } else {
        restore_world(&in);
    }
    if (report) {
        *report = in.report;
    }
    return MIEN_OK;
}

mien_status mien_restore(mien_world *world, const void *bytes, uint64_t size,
                         mien_restore_report *report)
{
    return restore_save(world, bytes, size, NULL, report);
}

mien_status mien_restore_entity(mien_world *world, const void *bytes, uint64_t size,
                                mien_entity *entity, mien_restore_report *report)
{
    if (!entity) {
        return MIEN_BAD_ARGUMENT;
    }
    *entity = 0;
    return restore_save(world, bytes, size, entity, report);
}
