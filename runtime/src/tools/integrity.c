/* Checks that a world's tables agree with each other. Each function gives the first fault that it
 * finds, or null. */
#include "social/ties.h"
#include "tools.h"
#include "world/keys.h"
#include "world/timers.h"

#include <string.h>

static const char *check_slots(const mien_world *world)
{
    if (world->awake_count > world->entity_count || world->entries_used > world->def.capacity ||
        world->entity_count + world->vacant.count != world->entries_used) {
        return "the entities and the free entries do not add up";
    }
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        if (mien_slot_of(world, world->handles[slot]) != slot) {
            return "a handle does not lead to its entity";
        }
        if (mien_ref_by_key(world, world->slots[slot].key).slot != slot) {
            return "a key does not lead to its entity";
        }
        if (mien_is_awake(world, slot) != (world->paces[slot] > 0)) {
            return "the awake and the dormant are mixed";
        }
        uint32_t seat = world->has_beats ? world->seat_numbers[slot] - 1 : 0;
        if (world->has_beats && mien_is_awake(world, slot) &&
            (seat >= world->seats_used || world->seats[seat] != world->handles[slot] ||
             (seat < world->awake_count && seat != slot))) {
            return "an entity is not in its seat";
        }
    }
    for (uint32_t i = 0; i < world->vacant.count; i++) {
        mien_entity last = world->vacancies[mien_ring_at(&world->vacant, i)];
        if (world->entries[mien_entry_number(last)].slot != world->nobody) {
            return "a free entry is in use";
        }
    }
    return NULL;
}

static const char *check_grid_lists(const mien_world *world)
{
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        const mien_placement *site = &world->placements[slot];
        if (site->bucket == MIEN_NONE) {
            if (site->is_placed && mien_is_awake(world, slot)) {
                return "an entity is missing from its grid";
            }
        } else if (site->next >= world->awake_count ||
                   world->placements[site->next].previous != slot ||
                   world->placements[site->next].bucket != site->bucket) {
            return "a list of the grid is broken";
        }
    }
    return NULL;
}

static const char *check_pool(const mien_world *world, const mien_pool *pool)
{
    uint32_t total = 0;
    for (uint32_t slot = 0; slot < pool->slot_count; slot++) {
        uint32_t count = 0;
        uint32_t last = MIEN_NONE;
        for (uint32_t item = mien_first_item(pool, slot); item != MIEN_NONE && count <= pool->count;
             item = pool->next[item]) {
            last = item;
            count++;
        }
        if (count != pool->lists[slot].count || last + 1 != pool->lists[slot].last ||
            (count > 0 && !mien_is_valid_slot(world, slot))) {
            return "a list of ties, memories or statuses is broken";
        }
        total += count;
    }
    return total != pool->count || mien_is_overfull(pool) ? "a pool does not add up" : NULL;
}

static const char *check_tie_tables(const mien_world *world)
{
    uint32_t pinned = 0;
    for (uint32_t slot = mien_first_known(world); slot != world->nobody;
         slot = mien_next_known(world, slot)) {
        if (mien_slot_by_key(world, world->slots[slot].key) != slot ||
            mien_is_present(world, slot) == (world->slots[slot].absence != 0)) {
            return "the present and the absent are mixed";
        }
        for (uint32_t tie = mien_first_tie_of(world, slot); tie != MIEN_NONE;
             tie = mien_next_tie(world, tie)) {
            if (mien_find_tie(world, slot, world->ties[tie].to) != tie) {
                return "a tie cannot be found by its ends";
            }
            pinned += mien_is_lasting(&world->ties[tie]) != 0;
        }
    }
    return pinned == world->pinned_ties ? NULL : "the count of pinned ties is wrong";
}

static const char *check_expiries(const mien_world *world)
{
    const mien_pool *pool = &world->stack_pool;
    mien_time next = MIEN_NEVER;
    for (uint32_t slot = 0; slot < pool->slot_count; slot++) {
        mien_time first = MIEN_NEVER;
        for (uint32_t at = mien_first_item(pool, slot); at != MIEN_NONE; at = pool->next[at]) {
            first = world->stacks[at].until < first ? world->stacks[at].until : first;
        }
        if (first != mien_expiry_of(world, slot)) {
            return "an expiry does not match its statuses";
        }
        next = first < next ? first : next;
    }
    return next == mien_next_expiry(world) ? NULL : "the expiries are out of order";
}

static const char *check_timer_heap(const mien_world *world)
{
    for (uint32_t place = 0; place < world->timer_count; place++) {
        mien_timer timer = world->timers[place];
        if (timer.slot >= world->entity_count || world->minds[timer.slot].heap_place != place + 1 ||
            world->minds[timer.slot].timer != timer.time) {
            return "a timer does not match its mind";
        }
        if (place > 0 && timer.time < world->timers[mien_heap_parent(place)].time) {
            return "the timers are out of order";
        }
    }
    return NULL;
}

static const char *check_actions_under_way(const mien_world *world, uint32_t flags)
{
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        const mien_mind *mind = &world->minds[slot];
        if (mind->stage == 0) {
            continue;
        }
        if (mind->is_partner) {
            const mien_mind *leader = &world->minds[mien_slot_of(world, mind->move.target)];
            if (leader->stage == 0 || leader->move.target != world->handles[slot]) {
                return "a partner waits for nobody";
            }
        } else if (flags & MIEN_CHECK_DEADLINES && mind->until <= world->now) {
            return "an action has outlived its time";
        }
    }
    return NULL;
}

/* Each entity's count of users must be that of the actions aimed at it. */
static const char *check_reservations(const mien_world *world)
{
    /* This has an item for every slot, and is in use only during a tick. */
    mien_turn *aimed = world->progress.turns;
    memset(aimed, 0, ((size_t)world->nobody + 1) * sizeof *aimed);
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        const mien_mind *mind = &world->minds[slot];
        aimed[mien_slot_of(world, mind->move.target)].place +=
            mind->stage != 0 && !mind->is_partner;
    }
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        uint32_t character = world->slots[slot].character;
        uint32_t capacity =
            character == MIEN_NONE ? 0 : mien_character_at(world->view, character)->capacity;
        if (world->users[slot] != aimed[slot].place) {
            return "a reservation has leaked";
        }
        if (capacity > 0 && aimed[slot].place > capacity) {
            return "a place is over its capacity";
        }
    }
    return NULL;
}

const char *mien_check_integrity(mien_world *world, uint32_t flags)
{
    if (world->progress.phase != MIEN_BETWEEN_TICKS) {
        return "a tick is unfinished";
    }
    const char *fault = check_slots(world);
    fault = fault ? fault : check_grid_lists(world);
    fault = fault ? fault : check_pool(world, &world->tie_pool);
    fault = fault ? fault : check_pool(world, &world->memory_pool);
    fault = fault ? fault : check_pool(world, &world->stack_pool);
    fault = fault ? fault : check_expiries(world);
    fault = fault ? fault : check_tie_tables(world);
    if (world->has_beats) {
        fault = fault ? fault : check_timer_heap(world);
        fault = fault ? fault : check_actions_under_way(world, flags);
        fault = fault ? fault : check_reservations(world);
    }
    return fault;
}
