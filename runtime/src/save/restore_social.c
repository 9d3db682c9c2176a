/* Restores statuses, ties and memories. They are read in a pass of their own, once every entity is
 * back, so that a leaf which a patch has added to ties can start from both ends. */
#include "eval/eviction.h"
#include "saved_fields.h"
#include "social/absentees.h"
#include "social/memories.h"
#include "social/statuses.h"
#include "social/ties.h"
#include "world/keys.h"

/* A key in the save of one entity may since have been retired, and taken by a newcomer. */
static mien_key key_meant(const mien_restorer *in, mien_key key)
{
    return in->is_whole || key == in->arrival.key
               ? key
               : mien_key_as_of(in->world, key, in->arrival.spawn_count);
}

/* A whole save was found to fit. A forged one may list a tie twice. */
static uint32_t add_saved_tie(const mien_restorer *in, const mien_saved_tie *saved)
{
    mien_world *world = in->world;
    if (mien_find_tie(world, in->slot, saved->to) != MIEN_NONE) {
        return MIEN_NONE;
    }
    uint32_t tie = mien_claim_tie(world, in->slot, saved->to);
    mien_tie *record = &world->ties[tie];
    record->roles = saved->roles;
    if (!mien_is_present(world, in->slot)) {
        record->flags |= saved->flags & (MIEN_TIE_REVISED | MIEN_TIE_ENDED);
    }
    mien_touch_tie(world, tie);
    record->significance = saved->significance;
    return tie;
}

static void restore_tie(mien_restorer *in)
{
    mien_world *world = in->world;
    const mien_saved_tie *saved = &in->reader.record.tie;
    mien_unpack_tie(in);
    if (world->tie_pool.capacity == 0 || saved->to == 0) {
        return;
    }
    in->holder = MIEN_NONE;
    if (in->is_whole) {
        in->holder = add_saved_tie(in, saved);
    } else if (key_meant(in, saved->to) == saved->to) {
        in->holder = mien_bring_tie(world, &in->arrival, saved->to, saved->roles);
    }
    if (in->holder != MIEN_NONE) {
        in->store = &world->stores[MIEN_TIE_STORE];
        world->ties[in->holder].flags |= saved->flags & (MIEN_TIE_WAITING | MIEN_TIE_FRESH);
        world->has_waiting_ties |= (saved->flags & MIEN_TIE_WAITING) != 0;
    } else {
        mien_drop_stacks(world, in->slot, saved->to, MIEN_NONE);
    }
}

static void restore_stack(mien_restorer *in)
{
    if (mien_unpack_stack(in)) {
        mien_stack *stack = &in->reader.record.stack.stack;
        stack->by = key_meant(in, stack->by);
        mien_add_stack(in->world, in->slot, stack);
    }
}

static void restore_memory(mien_restorer *in)
{
    mien_world *world = in->world;
    mien_event_record *memory = &in->reader.record.event.event.record;
    if (!mien_unpack_event(in) || mien_world_event(world, memory->event)->half_life == 0) {
        in->report.memories_dropped++;
    } else if (mien_is_present(world, in->slot)) {
        memory->actor = key_meant(in, memory->actor);
        memory->target = key_meant(in, memory->target);
        memory->item = key_meant(in, memory->item);
        memory->source = key_meant(in, memory->source);
        mien_count_mentions(world, memory, in->arrival.was_absent ? -1 : 0);
        mien_add_memory(world, in->slot, memory);
    }
}

/* Gives whose records follow, or nobody if the entity was left out or can have no ties. */
static uint32_t owner_of_records(const mien_restorer *in)
{
    const mien_world *world = in->world;
    const mien_saved_record *record = &in->reader.record;
    if (in->reader.frame.tag == MIEN_SAVED_ENTITY) {
        return in->is_whole ? mien_slot_of(world, record->entity.handle)
                            : mien_slot_by_key(world, in->arrival.key);
    }
    uint32_t slot = mien_slot_by_key(world, mien_restored_key(in, record->absentee.entity.key));
    uint32_t absence = in->is_whole ? world->slots[slot].absence : 0;
    return absence == MIEN_AWAY || absence == MIEN_RETIRING ? slot : world->nobody;
}

void mien_restore_ties_and_memories(mien_restorer *in)
{
    mien_world *world = in->world;
    uint32_t newcomer = in->slot;
    in->slot = world->nobody;
    in->store = NULL;
    for (mien_rewind(&in->reader); mien_read_record(&in->reader);) {
        uint32_t tag = in->reader.frame.tag;
        if (tag == MIEN_SAVED_LEAVES) {
            mien_restore_leaves(in);
            continue;
        }
        /* The latest tie has its values by now, so it can be weighed. */
        in->store = NULL;
        mien_trim_ties(world);
        if (tag == MIEN_SAVED_ENTITY || tag == MIEN_SAVED_ABSENTEE) {
            in->slot = owner_of_records(in);
        } else if (tag == MIEN_SAVED_POOLS && in->is_whole) {
            mien_unpack_pools(in, &in->reader.record.pools);
        } else if (in->slot == world->nobody) {
            continue;
        } else if (tag == MIEN_SAVED_STACK) {
            restore_stack(in);
        } else if (tag == MIEN_SAVED_TIE) {
            restore_tie(in);
        } else if (tag == MIEN_SAVED_MEMORY) {
            restore_memory(in);
        }
    }
    mien_trim_ties(world);
    in->slot = newcomer;
    if (!in->is_whole) {
        mien_end_arrival(world, &in->arrival);
    }
}
