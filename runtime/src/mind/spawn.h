/* What tools may do to an entity, beyond the public API. */
#ifndef MIEN_SPAWN_H
#define MIEN_SPAWN_H

#include "world/state.h"

/* Makes a living entity what a character would be that is like `like` (an index, or MIEN_NONE) and
 * has these sets, so that an editor can try sets without compiling. Gives the furthest miss, and
 * leaves the result in the world's solver. */
double mien_recast(mien_world *world, mien_entity entity, uint32_t like,
                   mien_constraint *constraints, uint32_t count);

#endif
