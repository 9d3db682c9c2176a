/* Adds, totals, evicts and drops the stacks of statuses. */
#include "statuses.h"

#include "format/maths.h"
#include "world/keys.h"
#include "world/outbox.h"
#include "world/timers.h"

static int is_stack_of(const mien_stack *stack, mien_key other, uint32_t status)
{
    return (stack->status == status || status == MIEN_NONE) && stack->other == other;
}

float mien_stack_strength(const mien_world *world, const mien_stack *stack)
{
    if (stack->until == MIEN_NEVER || !mien_world_status(world, stack->status)->fades) {
        return stack->strength;
    }
    double left = (double)(stack->until - world->now) / (double)(stack->until - stack->since);
    return mien_narrow(stack->strength * mien_clamp_unit(left));
}

mien_stack_total mien_total_stacks(const mien_world *world, uint32_t slot, mien_key other,
                                   uint32_t status)
{
    mien_stack_total total = {0, 0};
    for (uint32_t at = mien_first_stack_of(world, slot); at != MIEN_NONE;
         at = mien_next_stack(world, at)) {
        if (is_stack_of(&world->stacks[at], other, status) &&
            !mien_world_status(world, world->stacks[at].status)->is_off) {
            total.count++;
            total.strength += mien_stack_strength(world, &world->stacks[at]);
        }
    }
    return total;
}

/* ---- Dropping ------------------------------------------------------------------------------- */

void mien_drop_stack(mien_world *world, uint32_t slot, uint32_t stack)
{
    mien_remove_item(&world->stack_pool, slot, stack);
    mien_update_expiry(world, slot);
}

int mien_drop_stacks(mien_world *world, uint32_t slot, mien_key other, uint32_t status)
{
    int had_any = 0;
    for (uint32_t at = mien_first_stack_of(world, slot), next = 0; at != MIEN_NONE; at = next) {
        next = mien_next_stack(world, at);
        if (is_stack_of(&world->stacks[at], other, status)) {
            mien_drop_stack(world, slot, at);
            had_any = 1;
        }
    }
    return had_any;
}

void mien_clear_stacks(mien_world *world, uint32_t slot)
{
    for (uint32_t at = 0; (at = mien_first_stack_of(world, slot)) != MIEN_NONE;) {
        mien_drop_stack(world, slot, at);
    }
}

/* ---- Adding --------------------------------------------------------------------------------- */

/* How much a stack does over its whole life. That never changes, so ranks are never stale. An
 * absentee's go first, since its save has them too. */
static float stack_significance(mien_world *world, uint32_t item, uint32_t owner)
{
    const double absent_share = 1e-18;
    const mien_stack *stack = &world->stacks[item];
    double effect = ((double)stack->until - (double)stack->since) * stack->strength *
                    mien_world_status(world, stack->status)->weight;
    return (float)mien_clamp(mien_is_present(world, owner) ? effect : effect * absent_share,
                             MIEN_MIN_MAGNITUDE, 1 / MIEN_MIN_MAGNITUDE);
}

/* If there are too many stacks like this one, the one with least left in it, and among equals the
 * oldest. Otherwise MIEN_NONE. */
static uint32_t surplus_stack(const mien_world *world, uint32_t slot, const mien_stack *like)
{
    uint32_t count = 0;
    uint32_t weakest = MIEN_NONE;
    double least = DBL_MAX;
    for (uint32_t at = mien_first_stack_of(world, slot); at != MIEN_NONE;
         at = mien_next_stack(world, at)) {
        const mien_stack *stack = &world->stacks[at];
        double left = (double)(stack->until - world->now) * mien_stack_strength(world, stack);
        if (is_stack_of(stack, like->other, like->status)) {
            count++;
            weakest = left < least ? at : weakest;
            least = left < least ? left : least;
        }
    }
    return count > mien_world_status(world, like->status)->stacks ? weakest : MIEN_NONE;
}

int mien_add_stack(mien_world *world, uint32_t slot, const mien_stack *stack)
{
    MIEN_ASSERT(stack->since < stack->until && stack->strength > 0);
    mien_pool *pool = &world->stack_pool;
    uint32_t added = mien_add_item(pool, slot);
    world->stacks[added] = *stack;
    mien_update_expiry(world, slot);
    uint32_t loser = surplus_stack(world, slot, stack);
    if (loser == MIEN_NONE && mien_is_overfull(pool)) {
        loser = mien_least_item(world, pool, stack_significance, &slot);
        stack = &world->stacks[loser];
        mien_post_loss(world, MIEN_LOST_STATUS, mien_world_status(world, stack->status)->label.id,
                       world->handles[slot], mien_handle_by_key(world, stack->other));
    }
    if (loser != MIEN_NONE) {
        mien_drop_stack(world, slot, loser);
    }
    return loser != added;
}
