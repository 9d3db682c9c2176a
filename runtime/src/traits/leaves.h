/* Reads and writes what is stored for a trait. A slot here is one of the store that the trait
 * belongs to. Nothing here knows of drift, so the caller must first settle the slot
 * (eval/drift.h). */
#ifndef MIEN_LEAVES_H
#define MIEN_LEAVES_H

#include "world/state.h"

/* Storing brings the value into the leaf's range, and to the nearest of any named values. */
double mien_load_leaf(mien_world *world, uint32_t slot, uint32_t leaf);
void mien_store_leaf(mien_world *world, uint32_t slot, uint32_t leaf, double value);

/* Gives each leaf of a slot its constant start, and marks none as authored. */
void mien_reset_leaves(mien_world *world, mien_store *store, uint32_t slot);

/* The value of any trait but a formula, without the offsets of its leaves. */
double mien_stored_value(mien_world *world, uint32_t slot, uint32_t trait);

/* Makes constraints hold together, and gives the furthest that any is missed. It sorts them, and
 * leaves the world's solver listing the leaves under them. */
double mien_write_constraints(mien_world *world, uint32_t slot, mien_constraint *constraints,
                              uint32_t count);

/* The same for MIEN_ASSIGN. For MIEN_ADD, each constraint's value is an amount to add. */
double mien_change_traits(mien_world *world, uint32_t slot, mien_constraint *constraints,
                          uint32_t count, mien_verb verb);

/* What a write to a trait needs: to settle the slot before it, and to resample the slot after
 * it. */
enum { MIEN_MUST_SETTLE = 1, MIEN_MUST_RESAMPLE = 2 };

uint32_t mien_dirty_flags(mien_world *world, uint32_t trait);

#endif
