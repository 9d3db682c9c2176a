/* The heap of armed timers. Each mind knows its timer's place, so any timer can be removed. */
#include "timers.h"

#include "format/maths.h"

mien_time mien_time_after(const mien_world *world, float seconds)
{
    const double longest = 1e11;
    return world->now +
           (mien_time)(mien_clamp(mien_widen(seconds), 0, longest) * MIEN_SECOND + 0.5);
}

mien_time mien_next_due(const mien_world *world)
{
    mien_time due = mien_next_timer(world);
    for (uint32_t i = 0; i < world->queue.count && due > world->now; i++) {
        mien_time time = mien_queued_at(world, i)->record.time;
        due = time < due ? time : due;
    }
    return due;
}

/* The order of firing depends neither on the heap's history nor on who has which slot. */
MIEN_COMMON int fires_before(const mien_timer *a, const mien_timer *b)
{
    if (a->time != b->time) {
        return a->time < b->time;
    }
    return a->luck != b->luck ? a->luck < b->luck : a->slot < b->slot;
}

static void put_timer(mien_world *world, uint32_t place, const mien_timer *timer)
{
    MIEN_ASSERT(place < world->timer_count);
    world->timers[place] = *timer;
    world->minds[timer->slot].heap_place = place + 1;
}

/* Puts a timer into the heap, sifting up or down from an empty place. The timer itself must lie
 * outside the heap. */
static void sift_timer(mien_world *world, uint32_t place, const mien_timer *timer)
{
    const mien_timer *heap = world->timers;
    while (place > 0 && fires_before(timer, &heap[mien_heap_parent(place)])) {
        put_timer(world, place, &heap[mien_heap_parent(place)]);
        place = mien_heap_parent(place);
    }
    while (MIEN_HEAP_BRANCHES * place + 1 < world->timer_count) {
        uint32_t first = MIEN_HEAP_BRANCHES * place + 1;
        uint32_t soonest = first;
        for (uint32_t child = first + 1;
             child < first + MIEN_HEAP_BRANCHES && child < world->timer_count; child++) {
            soonest = fires_before(&heap[child], &heap[soonest]) ? child : soonest;
        }
        if (!fires_before(&heap[soonest], timer)) {
            break;
        }
        put_timer(world, place, &heap[soonest]);
        place = soonest;
    }
    put_timer(world, place, timer);
}

void mien_disarm_timer(mien_world *world, uint32_t slot)
{
    MIEN_ASSERT(world->has_beats && slot < world->entity_count);
    if (world->minds[slot].heap_place == 0) {
        return;
    }
    uint32_t place = world->minds[slot].heap_place - 1;
    MIEN_ASSERT(place < world->timer_count && world->timers[place].slot == slot);
    world->minds[slot].heap_place = 0;
    uint32_t last = --world->timer_count;
    if (place != last) {
        sift_timer(world, place, &world->timers[last]);
    }
}

void mien_arm_timer(mien_world *world, uint32_t slot)
{
    mien_timer timer = {world->minds[slot].timer, slot, 0};
    mien_disarm_timer(world, slot);
    /* An entity that skips beats may not think again before its timer is due. */
    int skips_beats = world->paces[slot] > 1 || world->progress.skip.is_under_way;
    if (timer.time != MIEN_NEVER &&
        (!MIEN_SHORTCUTS || skips_beats || mien_is_timer_near(world, slot))) {
        MIEN_ASSERT(world->timer_count < world->entity_count);
        timer.luck = (uint32_t)mien_mix(world->def.seed, world->slots[slot].key);
        sift_timer(world, world->timer_count++, &timer);
    }
}

void mien_set_timer(mien_world *world, uint32_t slot, mien_time time)
{
    world->minds[slot].timer = time;
    mien_arm_timer(world, slot);
}

void mien_advance_timer(mien_world *world, uint32_t slot, mien_time time)
{
    if (time < world->minds[slot].timer) {
        mien_set_timer(world, slot, time);
    }
}

/* ---- Statuses ------------------------------------------------------------------------------- */

void mien_update_expiry(mien_world *world, uint32_t slot)
{
    const mien_pool *pool = &world->stack_pool;
    mien_time lead = 0;
    for (uint32_t at = mien_first_item(pool, slot); at != MIEN_NONE; at = pool->next[at]) {
        mien_time own = MIEN_NEVER - world->stacks[at].until;
        lead = own > lead ? own : lead;
    }
    for (uint32_t node = pool->slot_count + slot; node > 0 && pool->capacity > 0; node /= 2) {
        world->expiries[node] = lead;
        lead = world->expiries[node ^ 1] > lead ? world->expiries[node ^ 1] : lead;
    }
}

uint32_t mien_next_to_expire(const mien_world *world)
{
    MIEN_ASSERT(mien_next_expiry(world) != MIEN_NEVER);
    size_t node = 1;
    while (node < world->stack_pool.slot_count) {
        node = 2 * node + (world->expiries[2 * node] != world->expiries[node]);
    }
    return (uint32_t)node - world->stack_pool.slot_count;
}
