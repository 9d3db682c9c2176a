/* An absentee is an entity that has been despawned. It keeps a slot, with its definition, traits
 * and ties, so that events, rumours and ties can still read them. Absentees use the slots that the
 * living leave, and some more; the least significant is dropped when those run out. */
#ifndef MIEN_ABSENTEES_H
#define MIEN_ABSENTEES_H

#include "world/state.h"

/* Takes a dormant entity out of the world, and keeps it as an absentee. */
void mien_depart(mien_world *world, uint32_t slot);

/* Makes sure that mien_occupy has a slot for the key, which may be zero. Gives whether an absentee
 * had the key. A retired one gives the key up, so that the newcomer inherits nothing. */
int mien_make_room_for(mien_world *world, mien_key key);

/* Forgets an absentee, with its ties. This may move another absentee to its slot. */
void mien_drop_absentee(mien_world *world, uint32_t slot);

/* Ends every tie to and from a key that nobody alive has. If events about it are waiting, that is
 * left for mien_finish_retiring, so that their rules still see the ties. */
void mien_retire_key(mien_world *world, mien_key key);
void mien_finish_retiring(mien_world *world);

#endif
