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
    world->turns[alarm.slot].alarm = place + 1;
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

void mien_set_alarm(mien_world *world, uint32_t slot, mien_time time)
{
    uint32_t entry = world->turns[slot].alarm;
    if (time != MIEN_NEVER) {
        mien_alarm alarm = {time, slot};
        sift(world, entry ? entry - 1 : world->alarm_count++, alarm);
    } else if (entry) {
        world->turns[slot].alarm = 0;
        if (entry != world->alarm_count--) {
            sift(world, entry - 1, world->alarms[world->alarm_count]);
        }
    }
}

mien_time mien_alarm_of(const mien_world *world, uint32_t slot)
{
    uint32_t entry = world->turns[slot].alarm;
    return entry ? world->alarms[entry - 1].time : MIEN_NEVER;
}

void mien_hasten_alarm(mien_world *world, uint32_t slot, mien_time time)
{
    if (time < mien_alarm_of(world, slot)) {
        mien_set_alarm(world, slot, time);
    }
}

void mien_enlist(mien_world *world, uint32_t slot)
{
    mien_progress *progress = &world->progress;
    /* It is only full if the game replaced entities while a step was stopped. */
    if (world->turns[slot].intent == 0 && progress->intent_count < world->def.capacity) {
        mien_intent intent = {world->handles[slot], 0, {MIEN_NONE, 0, 0, 0, 0, 0}};
        progress->intents[progress->intent_count++] = intent;
        world->turns[slot].intent = progress->intent_count;
    }
}

void mien_enlist_block(mien_world *world, uint32_t block, uint64_t beat)
{
    uint32_t first = block * MIEN_LANES;
    for (uint32_t slot = first; slot < first + MIEN_LANES && mien_is_awake(world, slot); slot++) {
        if (world->paces[slot] == 1 || beat % world->paces[slot] == 0) {
            mien_enlist(world, slot);
        }
    }
}

void mien_wake(mien_world *world, uint32_t slot)
{
    if (!world->has_beats || !mien_is_awake(world, slot)) {
        return;
    }
    if (world->progress.phase == MIEN_RINGING || world->progress.phase == MIEN_DELIVERING) {
        mien_enlist(world, slot);
    } else {
        mien_hasten_alarm(world, slot, world->now + 1);
    }
}
