#include "timers.h"

static int fires_before(mien_timer a, mien_timer b)
{
    return a.time != b.time ? a.time < b.time : a.slot < b.slot;
}

static void put_timer(mien_world *world, uint32_t place, mien_timer timer)
{
    world->timers[place] = timer;
    world->minds[timer.slot].armed = place + 1;
}

/* Puts an alarm in the heap, up or down from an empty place. */
static void sift(mien_world *world, uint32_t place, mien_timer timer)
{
    const mien_timer *heap = world->timers;
    while (place > 0 && fires_before(timer, heap[mien_heap_parent(place)])) {
        put_timer(world, place, heap[mien_heap_parent(place)]);
        place = mien_heap_parent(place);
    }
    while (MIEN_HEAP_BRANCHES * place + 1 < world->timer_count) {
        uint32_t first = MIEN_HEAP_BRANCHES * place + 1;
        uint32_t soonest = first;
        for (uint32_t child = first + 1;
             child < first + MIEN_HEAP_BRANCHES && child < world->timer_count; child++) {
            soonest = fires_before(heap[child], heap[soonest]) ? child : soonest;
        }
        if (!fires_before(heap[soonest], timer)) {
            break;
        }
        put_timer(world, place, heap[soonest]);
        place = soonest;
    }
    put_timer(world, place, timer);
}

void mien_disarm(mien_world *world, uint32_t slot)
{
    uint32_t entry = world->minds[slot].armed;
    world->minds[slot].armed = 0;
    if (entry && entry != world->timer_count--) {
        sift(world, entry - 1, world->timers[world->timer_count]);
    }
}

void mien_arm(mien_world *world, uint32_t slot)
{
    mien_timer timer = {world->minds[slot].timer, slot};
    mien_disarm(world, slot);
    if (mien_is_timer_near(world, slot) || (timer.time != MIEN_NEVER && world->paces[slot] > 1)) {
        sift(world, world->timer_count++, timer);
    }
}

void mien_set_timer(mien_world *world, uint32_t slot, mien_time time)
{
    world->minds[slot].timer = time;
    mien_arm(world, slot);
}

void mien_advance_timer(mien_world *world, uint32_t slot, mien_time time)
{
    if (time < world->minds[slot].timer) {
        mien_set_timer(world, slot, time);
    }
}

/* ---- Thinkers ------------------------------------------------------------------------------- */

uint32_t mien_thinker_place(const mien_world *world, uint32_t slot)
{
    const mien_progress *progress = &world->progress;
    uint32_t place = progress->places[slot];
    int is_there =
        place < progress->thinker_count && progress->thinkers[place] == world->handles[slot];
    return is_there ? place : MIEN_NONE;
}

static void schedule(mien_world *world, uint32_t slot, uint32_t place)
{
    world->progress.places[slot] = place;
    world->progress.thinkers[place] = world->handles[slot];
}

void mien_schedule_block(mien_world *world, uint32_t block, uint64_t beat)
{
    uint32_t first = block * MIEN_LANES;
    uint32_t end = first + MIEN_LANES;
    end = end < world->awake_count ? end : world->awake_count;
    uint32_t count = world->progress.thinker_count;
    for (uint32_t slot = first; slot < end; slot++) {
        if (world->paces[slot] == 1 || beat % world->paces[slot] == 0) {
            schedule(world, slot, count++);
        }
    }
    world->progress.thinker_count = count;
}

void mien_wake(mien_world *world, uint32_t slot)
{
    const mien_progress *progress = &world->progress;
    if (!world->has_beats || !mien_is_awake(world, slot)) {
        return;
    }
    /* The list is only full if the game replaced entities while a step was stopped. */
    if (progress->phase != MIEN_FIRING_TIMERS && progress->phase != MIEN_DELIVERING) {
        mien_advance_timer(world, slot, world->now + 1);
    } else if (mien_thinker_place(world, slot) == MIEN_NONE &&
               progress->thinker_count < world->def.capacity) {
        schedule(world, slot, world->progress.thinker_count++);
    }
}
