/* An absentee is an entity that has been despawned. It keeps a slot, with its definition, traits
 * and ties, so that events, rumours and ties can still read them. Absentees use the slots that the
 * living leave, and some more; the least significant is dropped when those run out. */
#ifndef MIEN_ABSENTEES_H
#define MIEN_ABSENTEES_H

#include "world/state.h"

/* Takes a dormant entity out of the world, and keeps it as an absentee. */
void mien_depart(mien_world *world, uint32_t slot);

/* Makes sure that mien_occupy has a slot for the key, which may be zero. A retired absentee gives
 * the key up for the next that is made up, so that the newcomer inherits nothing. */
void mien_make_room_for(mien_world *world, mien_key key);

/* The present key of whoever had `key` when the world's `spawn_count` was this. One who took a key
 * over has as its predecessor the count from which the last holder's new key was made. */
mien_key mien_key_as_of(const mien_world *world, mien_key key, uint64_t spawn_count);

/* Counts those whom a memory mentions, as its owner leaves (1) or comes back (-1). */
void mien_count_mentions(mien_world *world, const mien_event_record *memory, int change);

/* Gives whether so many more ties can be lasting. To make room, it drops the absentees who have
 * such ties, and then roles toward those of whom the world has no record. Each posts a notice. */
int mien_make_room_to_pin(mien_world *world, uint32_t count);

/* Ends every tie to and from a key that nobody alive has. If events about it are waiting, that is
 * left for mien_finish_retiring, so that their rules still see the ties. */
void mien_retire_key(mien_world *world, mien_key key);
void mien_finish_retiring(mien_world *world);

#endif
