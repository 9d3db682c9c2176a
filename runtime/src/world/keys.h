/* Finding the living by their keys. */
#ifndef MIEN_KEYS_H
#define MIEN_KEYS_H

#include "state.h"

mien_entity_ref mien_ref_by_key(const mien_world *world, mien_key key);

/* The slot has its key, which nobody else alive has. */
void mien_enter_key(mien_world *world, uint32_t slot);
void mien_remove_key(mien_world *world, uint32_t slot);

#endif
