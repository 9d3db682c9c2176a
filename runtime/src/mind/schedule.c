/* Keeps the sparse set of this tick's thinkers. */
#include "schedule.h"

#include "eval/drift.h"
#include "world/timers.h"

uint32_t mien_thinker_place(const mien_world *world, uint32_t slot)
{
    const mien_progress *progress = &world->progress;
    uint32_t place = progress->thinker_places[slot];
    int is_there =
        place < progress->thinker_count && progress->thinkers[place] == world->handles[slot];
    return is_there ? place : MIEN_NONE;
}

MIEN_OUT_OF_LINE static void put_thinker(mien_world *world, uint32_t slot, uint32_t place)
{
    MIEN_ASSERT(place < world->def.capacity && mien_thinker_place(world, slot) == MIEN_NONE);
    world->progress.thinker_places[slot] = place;
    world->progress.thinkers[place] = world->handles[slot];
}

/* A character on a slow pace skips its thinking, but still takes samples and runs rules on each
 * beat. */
static void review_slow(mien_world *world, const uint32_t *slots, uint32_t count)
{
    if (world->drift.inputs & MIEN_INPUTS_FOR_BEATS) {
        mien_review_samples(world, slots, count);
    }
    for (uint64_t lanes = mien_find_triggered(world, slots, count); lanes; lanes >>= 1, slots++) {
        if (lanes & 1) {
            mien_wake(world, *slots);
        }
    }
}

void mien_schedule_block(mien_world *world, uint32_t block, uint64_t beat)
{
    MIEN_ASSERT(world->progress.phase == MIEN_FIRING_TIMERS);
    uint32_t first = block * MIEN_LANES;
    uint32_t end = first + MIEN_LANES;
    end = end < world->seats_used ? end : world->seats_used;
    uint32_t count = world->progress.thinker_count;
    uint32_t slow[MIEN_LANES];
    uint32_t slow_count = 0;
    for (uint32_t seat = first; seat < end; seat++) {
        if (!world->seats[seat]) {
            continue;
        }
        uint32_t slot = MIEN_SHORTCUTS && seat < world->awake_count
                            ? seat
                            : mien_slot_of(world, world->seats[seat]);
        if ((MIEN_SHORTCUTS && world->paces[slot] == 1) || beat % world->paces[slot] == 0) {
            put_thinker(world, slot, count++);
        } else {
            slow[slow_count++] = slot;
        }
    }
    world->progress.thinker_count = count;
    if (slow_count > 0) {
        review_slow(world, slow, slow_count);
    }
}

void mien_wake(mien_world *world, uint32_t slot)
{
    mien_progress *progress = &world->progress;
    if (!world->has_beats || !mien_is_awake(world, slot)) {
        return;
    }
    if (progress->phase != MIEN_FIRING_TIMERS && progress->phase != MIEN_DELIVERING) {
        mien_advance_timer(world, slot, world->now + 1);
        return;
    }
    /* The set can be full only if the game replaced entities while a tick was stopped. */
    if (mien_thinker_place(world, slot) == MIEN_NONE &&
        progress->thinker_count < world->def.capacity) {
        put_thinker(world, slot, progress->thinker_count);
        progress->thinker_count++;
    }
}
