/* A memory is an event that a character believes happened. Memories come from a pool that the world
 * shares, and each is known by its index for mien_memory_at. */
#ifndef MIEN_MEMORIES_H
#define MIEN_MEMORIES_H

#include "world/state.h"

/* These walk a character's memories in the order that it got them, and give MIEN_NONE at the end.
 * One whose confidence is zero is forgotten, and only waits to be freed. */
MIEN_COMMON uint32_t mien_first_memory_of(const mien_world *world, uint32_t slot)
{
    return mien_first_item(&world->memory_pool, slot);
}

static inline uint32_t mien_next_memory(const mien_world *world, uint32_t memory)
{
    return world->memory_pool.next[memory];
}

/* Scales a confidence from 0..1 to what a record holds. */
uint16_t mien_pack_confidence(double confidence);

/* A record's confidence now. It is zero once a memory has faded so far that it is forgotten. */
float mien_confidence(const mien_world *world, const mien_event_record *record);

/* The product of a memory's confidence, its weight and the seconds until it is forgotten. */
float mien_memory_significance(const mien_world *world, const mien_event_record *record,
                               mien_time time);

/* Adds a memory. If that overfills the pool, the least significant is evicted, with a notice. */
void mien_add_memory(mien_world *world, uint32_t slot, const mien_event_record *record);

/* Stores an event, if its kind is one that is remembered. False if it is a rumour of something that
 * the character knew already. */
int mien_remember(mien_world *world, uint32_t slot, const mien_event_record *record);

/* The teller's most confident memory that matches the word and is news to the listener, or null. A
 * word of zero matches any event. */
const mien_event_record *mien_news_for(const mien_world *world, uint32_t teller, uint32_t listener,
                                       mien_id word);

/* Forgets each memory that matches the word, the actor and the target. Zero matches any. */
void mien_forget(mien_world *world, uint32_t slot, mien_id word, mien_key actor, mien_key target);

#endif
