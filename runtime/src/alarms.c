#include "alarms.h"

/* A wide heap is shallow, and each level of a large one is a cache miss. */
enum { BRANCHES = 4 };

static int rings_before(mien_alarm a, mien_alarm b)
{
    return a.time != b.time ? a.time < b.time : a.slot < b.slot;
}

static void put_alarm(mien_world *world, uint32_t place, mien_alarm alarm)
{
    world->alarms[place] = alarm;
    world->minds[alarm.slot].armed = place + 1;
}

/* Puts an alarm in the heap, up or down from an empty place. */
static void sift(mien_world *world, uint32_t place, mien_alarm alarm)
{
    const mien_alarm *heap = world->alarms;
    while (place > 0 && rings_before(alarm, heap[(place - 1) / BRANCHES])) {
        put_alarm(world, place, heap[(place - 1) / BRANCHES]);
        place = (place - 1) / BRANCHES;
    }
    while (BRANCHES * place + 1 < world->alarm_count) {
        uint32_t first = BRANCHES * place + 1;
        uint32_t soonest = first;
        for (uint32_t child = first + 1; child < first + BRANCHES && child < world->alarm_count;
             child++) {
            soonest = rings_before(heap[child], heap[soonest]) ? child : soonest;
        }
        if (!rings_before(heap[soonest], alarm)) {
            break;
        }
        put_alarm(world, place, heap[soonest]);
        place = soonest;
    }
    put_alarm(world, place, alarm);
}

void mien_disarm(mien_world *world, uint32_t slot)
{
    uint32_t entry = world->minds[slot].armed;
    world->minds[slot].armed = 0;
    if (entry && entry != world->alarm_count--) {
        sift(world, entry - 1, world->alarms[world->alarm_count]);
    }
}

void mien_arm(mien_world *world, uint32_t slot)
{
    mien_alarm alarm = {world->minds[slot].alarm, slot};
    mien_disarm(world, slot);
    if (mien_is_alarm_near(world, slot) || (alarm.time != MIEN_NEVER && world->paces[slot] > 1)) {
        sift(world, world->alarm_count++, alarm);
    }
}

void mien_set_alarm(mien_world *world, uint32_t slot, mien_time time)
{
    world->minds[slot].alarm = time;
    mien_arm(world, slot);
}

void mien_hasten_alarm(mien_world *world, uint32_t slot, mien_time time)
{
    if (time < world->minds[slot].alarm) {
        mien_set_alarm(world, slot, time);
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

static void enlist(mien_world *world, uint32_t slot, uint32_t place)
{
    world->progress.places[slot] = place;
    world->progress.thinkers[place] = world->handles[slot];
}

void mien_enlist_block(mien_world *world, uint32_t block, uint64_t beat)
{
    uint32_t first = block * MIEN_LANES;
    uint32_t end = first + MIEN_LANES;
    end = end < world->awake_count ? end : world->awake_count;
    uint32_t count = world->progress.thinker_count;
    for (uint32_t slot = first; slot < end; slot++) {
        if (world->paces[slot] == 1 || beat % world->paces[slot] == 0) {
            enlist(world, slot, count++);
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
    if (progress->phase != MIEN_RINGING && progress->phase != MIEN_DELIVERING) {
        mien_hasten_alarm(world, slot, world->now + 1);
    } else if (mien_thinker_place(world, slot) == MIEN_NONE &&
               progress->thinker_count < world->def.capacity) {
        enlist(world, slot, world->progress.thinker_count++);
    }
}
