/* Prefetches for each phase of a tick, with one loop for each link in its chain of misses. */
#include "prefetch.h"

#include "world/cache.h"

/* Anything that is fetched too early has left the cache again by the time that it is used. */
enum { MOST_AHEAD = 128 };

static void prefetch_bytes(const void *first, size_t size)
{
    for (size_t at = 0; at < size; at += MIEN_CACHE_LINE) {
        mien_prefetch((const char *)first + at);
    }
}

static void prefetch_entity(const mien_world *world, uint32_t slot)
{
    mien_prefetch(&world->minds[slot]);
    mien_prefetch(&world->minds[slot].until);
    mien_prefetch(&world->slots[slot]);
    mien_prefetch(&world->placements[slot]);
    mien_prefetch(&world->handles[slot]);
    mien_prefetch(&world->paces[slot]);
    mien_prefetch(&world->progress.thinker_places[slot]);
    mien_prefetch(&world->stores[MIEN_ENTITY_STORE].anchors[slot]);
}

static void prefetch_entry(const mien_world *world, mien_entity entity)
{
    mien_prefetch(&world->entries[mien_entry_number(entity)]);
}

void mien_prefetch_block(const mien_world *world, uint32_t block)
{
    uint32_t first = block * MIEN_LANES;
    prefetch_bytes(&world->paces[first], MIEN_LANES * sizeof *world->paces);
    prefetch_bytes(&world->seats[first], MIEN_LANES * sizeof *world->seats);
    prefetch_bytes(&world->handles[first], MIEN_LANES * sizeof *world->handles);
    prefetch_bytes(&world->progress.thinker_places[first],
                   MIEN_LANES * sizeof *world->progress.thinker_places);
}

/* A timer that is due need not be near the top of the heap, but most are. */
void mien_prefetch_timers(const mien_world *world)
{
    uint32_t due[MOST_AHEAD];
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->timer_count && i < MOST_AHEAD; i++) {
        due[count] = world->timers[i].slot;
        count += world->timers[i].time <= world->now;
    }
    for (uint32_t i = 0; i < count; i++) {
        prefetch_entity(world, due[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        prefetch_entry(world, world->minds[due[i]].move.target);
    }
    for (uint32_t i = 0; i < count; i++) {
        prefetch_entity(world, mien_slot_of(world, world->minds[due[i]].move.target));
    }
}

void mien_prefetch_thinkers(const mien_world *world, const uint32_t *slots, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        mien_prefetch(&world->slots[slots[i]]);
        prefetch_entry(world, world->minds[slots[i]].move.target);
    }
    for (uint32_t i = 0; i < count; i++) {
        const mien_mind *mind = &world->minds[slots[i]];
        if (mind->stage == MIEN_START) {
            mien_prefetch(&world->placements[slots[i]]);
            mien_prefetch(&world->placements[mien_slot_of(world, mind->move.target)]);
        }
    }
}

void mien_prefetch_turns(const mien_world *world)
{
    const mien_progress *progress = &world->progress;
    uint32_t count =
        progress->turn_count < MOST_AHEAD ? progress->turn_count : (uint32_t)MOST_AHEAD;
    for (uint32_t i = 0; i < count; i++) {
        mien_prefetch(&progress->intents[progress->turns[i].place]);
        prefetch_entry(world, progress->thinkers[progress->turns[i].place]);
    }
    for (uint32_t i = 0; i < count; i++) {
        const mien_move *move = &progress->intents[progress->turns[i].place].move;
        prefetch_entity(world, mien_slot_of(world, progress->thinkers[progress->turns[i].place]));
        if (move->action != MIEN_NONE) {
            prefetch_entry(world, move->target);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const mien_move *move = &progress->intents[progress->turns[i].place].move;
        if (move->action != MIEN_NONE) {
            prefetch_entity(world, mien_slot_of(world, move->target));
        }
    }
}
