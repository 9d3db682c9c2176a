/* Settles what an arriving entity says of its ties with what the world knows.
 *
 * A change that was made while it was away wins. Otherwise what it brings wins, and the other end
 * follows. But if the world may have missed such a change, for want of a record to write it in,
 * then the other end is the only witness, and wins. */
#include "arrival.h"

#include "eval/eviction.h"
#include "eval/start.h"
#include "social/absentees.h"
#include "social/statuses.h"
#include "social/ties.h"
#include "world/keys.h"
#include "world/slots.h"

static uint64_t paired_roles(const mien_view *view)
{
    return mien_inverse_roles(view, UINT64_MAX);
}

static int set_roles_or_tell(mien_world *world, mien_key from, mien_key to, uint64_t roles)
{
    int fits = mien_set_roles(world, from, to, roles);
    if (!fits) {
        mien_post_lost_tie(world, mien_slot_by_key(world, from), to);
    }
    return fits;
}

uint32_t mien_begin_arrival(mien_world *world, mien_arrival *arrival, mien_entity handle,
                            uint32_t character)
{
    mien_key wanted = arrival->key;
    uint32_t slot = mien_slot_by_key(world, wanted);
    mien_slot former = world->slots[slot];
    uint64_t predecessor = mien_predecessor_of(world, slot);
    arrival->was_absent = former.absence != 0;
    mien_make_room_for(world, wanted);
    slot = mien_occupy(world, handle, character, wanted);
    if (former.absence == MIEN_AWAY) {
        world->slots[slot].mentions = former.mentions;
        world->predecessors[slot] = predecessor;
    } else if (former.absence) {
        world->predecessors[slot] = world->spawn_count;
    }
    arrival->key = world->slots[slot].key;
    arrival->is_named = arrival->key == wanted;
    uint64_t bit = arrival->was_absent ? 0 : mien_key_bit(arrival->key);
    arrival->may_have_missed_changes = (world->unrecorded_keys & bit) != 0;
    arrival->may_be_owed_roles = (world->unanswered_keys & bit) != 0;
    world->has_newcomers = 1;
    mien_clear_stacks(world, slot);
    for (uint32_t tie = mien_first_tie_of(world, slot), next = 0; tie != MIEN_NONE; tie = next) {
        mien_tie *record = &world->ties[tie];
        next = mien_next_tie(world, tie);
        record->has_values = 0;
        uint8_t marks =
            arrival->is_restored ? record->flags & (MIEN_TIE_REVISED | MIEN_TIE_ENDED) : 0;
        record->flags = marks | (record->flags & MIEN_TIE_PINNED);
        record->roles &= marks ? UINT64_MAX : paired_roles(world->view);
        if (!marks && !record->roles) {
            mien_remove_tie(world, tie);
            continue;
        }
        mien_flag_if_authored(world, record);
        mien_touch_tie(world, tie);
    }
    return slot;
}

/* A definition is as old as the content, so any history that the world has is newer. But one who
 * has no tie back may just be older than the patch that added the newcomer. */
static int does_other_end_win(const mien_world *world, const mien_arrival *arrival, uint32_t other)
{
    if (!arrival->may_have_missed_changes) {
        return arrival->was_absent && !arrival->is_restored;
    }
    return arrival->is_restored || mien_find_tie(world, other, arrival->key) != MIEN_NONE;
}

/* Gives the roles that the entity ends with, and puts the tie back in step with them. */
static uint64_t agree_roles(mien_world *world, const mien_arrival *arrival, uint32_t slot,
                            mien_key to, uint64_t roles)
{
    const mien_view *view = world->view;
    uint32_t other = mien_slot_by_key(world, to);
    uint64_t theirs = mien_roles_toward(world, other, arrival->key);
    uint64_t owed = mien_inverse_roles(view, theirs);
    uint64_t paired = paired_roles(view);
    if (other == slot || owed == (roles & paired)) {
        return roles;
    }
    /* The other end's definition cannot list these, so its lack of them proves nothing. */
    uint64_t inherited = mien_define_tie(world, slot, to, NULL).inherited;
    if (other == world->nobody) {
        if (roles & paired & (arrival->is_restored ? roles : inherited)) {
            world->unanswered_keys |= mien_key_bit(to);
        }
        return roles;
    }
    if (does_other_end_win(world, arrival, other)) {
        roles = (roles & (~paired | inherited)) | owed;
    } else if (!arrival->is_restored) {
        roles |= owed;
    }
    theirs = (theirs & ~paired) | mien_inverse_roles(view, roles);
    return set_roles_or_tell(world, to, arrival->key, theirs) ? roles : roles & ~paired;
}

uint32_t mien_bring_tie(mien_world *world, const mien_arrival *arrival, mien_key to, uint64_t roles)
{
    /* Room is made first, so that nothing goes while the two ends are put in step. */
    mien_make_room_to_pin(world, 2);
    uint32_t slot = mien_slot_by_key(world, arrival->key);
    uint32_t known = mien_find_tie(world, slot, to);
    uint32_t flags = known == MIEN_NONE ? 0 : world->ties[known].flags;
    if (flags & MIEN_TIE_ENDED || mien_is_either_retired(world, arrival->key, to)) {
        return MIEN_NONE;
    }
    if (!(flags & MIEN_TIE_PINNED) && world->pinned_ties >= world->tie_pool.capacity) {
        mien_post_lost_tie(world, slot, to);
        return MIEN_NONE;
    }
    uint32_t tie = mien_claim_tie(world, slot, to);
    mien_tie *record = &world->ties[tie];
    if (!(flags & MIEN_TIE_REVISED)) {
        /* This pins the tie before the tie back asks for room. */
        record->roles = roles;
        mien_touch_tie(world, tie);
        record->roles = agree_roles(world, arrival, slot, to, roles);
    }
    mien_touch_tie(world, tie);
    return tie;
}

MIEN_OUT_OF_LINE static void bring_authored_tie(mien_world *world, const mien_arrival *arrival,
                                                mien_key to)
{
    mien_tie_definition definition =
        mien_define_tie(world, mien_slot_by_key(world, arrival->key), to, NULL);
    uint32_t tie = mien_bring_tie(world, arrival, to, definition.roles);
    if (tie != MIEN_NONE && definition.set_count > 0) {
        mien_start_authored_tie(world, tie);
    } else if (tie != MIEN_NONE && definition.roles && !world->ties[tie].roles) {
        /* It was only a role, and that has ended. */
        mien_remove_tie(world, tie);
    }
    mien_trim_ties(world);
}

void mien_bring_authored_ties(mien_world *world, const mien_arrival *arrival)
{
    uint32_t character = world->slots[mien_slot_by_key(world, arrival->key)].character;
    while (character != MIEN_NONE) {
        const mien_character *record = mien_world_character(world, character);
        for (uint32_t i = record->ties.first; i < mien_span_end(record->ties); i++) {
            mien_key to = mien_authored_tie_at(world->view, i)->to;
            if (to != 0 && to != arrival->key) {
                bring_authored_tie(world, arrival, to);
            }
        }
        character = record->like;
    }
}

/* With no record to say who has a role toward the newcomer, everyone must be asked. */
static void answer_roles(mien_world *world, uint32_t slot)
{
    mien_key key = world->slots[slot].key;
    for (uint32_t other = mien_first_known(world); other != world->nobody;
         other = mien_next_known(world, other)) {
        uint64_t owed = mien_inverse_roles(world->view, mien_roles_toward(world, other, key));
        if (owed) {
            mien_key to = world->slots[other].key;
            set_roles_or_tell(world, key, to, mien_roles_toward(world, slot, to) | owed);
            mien_trim_ties(world);
        }
    }
}

void mien_end_arrival(mien_world *world, const mien_arrival *arrival)
{
    uint32_t slot = mien_slot_by_key(world, arrival->key);
    for (uint32_t tie = mien_first_tie_of(world, slot), next = 0; tie != MIEN_NONE; tie = next) {
        mien_tie *record = &world->ties[tie];
        next = mien_next_tie(world, tie);
        if (mien_is_void(record)) {
            mien_remove_tie(world, tie);
        } else {
            record->flags &= (uint8_t) ~(MIEN_TIE_REVISED | MIEN_TIE_ENDED);
            mien_touch_tie(world, tie);
        }
    }
    /* A save has its own side of the roles that other saves brought, but not of those that heirs
     * were spawned with. Those lead only to authored characters. */
    int is_awaited = arrival->may_be_owed_roles &&
                     (!arrival->is_restored ||
                      mien_find(world->view, MIEN_CHARACTERS, arrival->key) != MIEN_NONE);
    if (arrival->is_named && (is_awaited || arrival->may_have_missed_changes)) {
        answer_roles(world, slot);
    }
}
