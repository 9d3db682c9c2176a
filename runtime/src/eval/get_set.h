/* What the game's calls that read and set traits share. */
#ifndef MIEN_GET_SET_H
#define MIEN_GET_SET_H

#include "worker.h"

/* Finds a trait, and binds the first worker's `self` to what has it: the world, the entity in
 * `slot`, or its tie to `other`. Only a trait of ties takes an `other`. */
mien_status mien_bind_trait(mien_world *world, uint32_t slot, mien_key other, mien_id trait,
                            uint32_t *index);

/* Binds it to the entity or, given an `other`, to its tie. */
void mien_bind_holder(mien_world *world, uint32_t slot, mien_key other);

/* Turns the game's ids and values into constraints. They must all be of one store. */
mien_status mien_read_sets(const mien_world *world, const mien_id *traits, const float *values,
                           uint32_t count, mien_constraint *constraints);

#endif
