/* The statuses that have been applied. Each stack is an item in its holder's list, and those on a
 * tie are in the list of the tie's owner. A stack counts for as long as it is listed, so nothing
 * here looks at the clock except to fade. A status with a condition has no stacks: the compiler
 * puts the condition wherever the status is read.
 *
 * Nothing here knows of drift or notices. eval/apply.h is the way to change statuses in play. */
#ifndef MIEN_STATUSES_H
#define MIEN_STATUSES_H

#include "world/state.h"

/* These walk a slot's stacks, oldest first, and give MIEN_NONE at the end. */
MIEN_COMMON uint32_t mien_first_stack_of(const mien_world *world, uint32_t slot)
{
    return mien_first_item(&world->stack_pool, slot);
}

static inline uint32_t mien_next_stack(const mien_world *world, uint32_t stack)
{
    return world->stack_pool.next[stack];
}

/* What a stack's modifiers are multiplied by now. */
float mien_stack_strength(const mien_world *world, const mien_stack *stack);

typedef struct mien_stack_total {
    uint32_t count;
    float strength;
} mien_stack_total;

/* In these two, `other` is the far end of a tie, or zero for the entity's own statuses. A `status`
 * of MIEN_NONE is any. The second gives whether there were any. */
mien_stack_total mien_total_stacks(const mien_world *world, uint32_t slot, mien_key other,
                                   uint32_t status);
int mien_drop_stacks(mien_world *world, uint32_t slot, mien_key other, uint32_t status);

void mien_drop_stack(mien_world *world, uint32_t slot, uint32_t stack);

/* Drops all that a slot has, those on its ties included. */
void mien_clear_stacks(mien_world *world, uint32_t slot);

/* Adds a stack. If the status then has too many, the one with the least left in it goes. If the
 * pool is full, the least significant of all goes. False if the new one went. */
int mien_add_stack(mien_world *world, uint32_t slot, const mien_stack *stack);

#endif
