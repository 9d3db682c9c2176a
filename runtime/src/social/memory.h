/* Each character's small table of what it believes happened. */
#ifndef MIEN_MEMORY_H
#define MIEN_MEMORY_H

#include "world/state.h"

static inline mien_event_record *mien_memories_of(const mien_world *world, uint32_t slot)
{
    return world->memories + (size_t)slot * world->def.memories;
}

uint16_t mien_pack_confidence(double confidence);

/* As it is now. Zero once a memory has faded so far that it is forgotten. */
float mien_confidence(const mien_world *world, const mien_event_record *event_record);

/* Stores it, if it is of a kind that is remembered. False if it was not news. */
int mien_remember(mien_world *world, uint32_t slot, const mien_event_record *event_record);

/* The teller's strongest memory that matches the word (zero for any) and is news to the listener.
 * Null if there is none. */
const mien_event_record *mien_news_for(const mien_world *world, uint32_t teller, uint32_t listener,
                                       mien_id word);

/* A zero matches any. */
void mien_forget(mien_world *world, uint32_t slot, mien_id word, mien_key actor, mien_key target);

#endif
