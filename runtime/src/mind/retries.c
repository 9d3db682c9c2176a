/* Keeps each character's streaks of failures. All the delays of one action end together. */
#include "retries.h"

#include "format/maths.h"
#include "social/senses.h"
#include "world/timers.h"

#include <string.h>

static int has_lapsed(const mien_world *world, uint32_t slot, const mien_retry_delay *delay)
{
    const mien_mind *mind = &world->minds[slot];
    return delay->until <= world->now && !(mind->stage != 0 && mind->move.action == delay->action);
}

float mien_sweep_rank(const mien_world *world, uint32_t slot, uint32_t target)
{
    return mien_narrow(mien_square_between(world->retries[slot].sweep.origin,
                                           world->placements[target].body.position));
}

static int is_swept(const mien_world *world, uint32_t slot, uint32_t target)
{
    const mien_sweep *sweep = &world->retries[slot].sweep;
    float rank = mien_sweep_rank(world, slot, target);
    return rank != sweep->rank ? rank < sweep->rank : world->slots[target].key <= sweep->key;
}

int mien_is_sweeping(const mien_world *world, uint32_t slot, uint32_t action)
{
    const mien_retries *retries = &world->retries[slot];
    for (uint32_t i = 0; retries->sweep.action == action + 1 && i < retries->count; i++) {
        if (retries->delays[i].action == action) {
            return !has_lapsed(world, slot, &retries->delays[i]);
        }
    }
    return 0;
}

int mien_has_failed_lately(const mien_world *world, uint32_t slot, uint32_t action, uint32_t target)
{
    const mien_retries *retries = &world->retries[slot];
    for (uint32_t i = 0; i < retries->count; i++) {
        const mien_retry_delay *delay = &retries->delays[i];
        if (delay->action == action && delay->target == world->handles[target]) {
            return !has_lapsed(world, slot, delay);
        }
    }
    return (!MIEN_SHORTCUTS || retries->count > 0) && target != world->nobody &&
           mien_is_sweeping(world, slot, action) && is_swept(world, slot, target);
}

MIEN_COMMON void drop_delay(mien_retries *retries, mien_retry_delay *delay)
{
    for (retries->count--; delay < retries->delays + retries->count; delay++) {
        *delay = delay[1];
    }
}

/* A sweep lasts as long as its action's delays. */
void mien_drop_lapsed_streaks(mien_world *world, uint32_t slot)
{
    mien_retries *retries = &world->retries[slot];
    for (mien_retry_delay *delay = retries->delays + retries->count; delay-- > retries->delays;) {
        if (has_lapsed(world, slot, delay)) {
            drop_delay(retries, delay);
        }
    }
}

uint32_t mien_note_failure(mien_world *world, uint32_t slot, const mien_move *move)
{
    mien_retries *retries = &world->retries[slot];
    mien_sweep *sweep = &retries->sweep;
    mien_time until = mien_time_after(world, mien_world_action(world, move->action)->retry);
    uint32_t target = mien_slot_of(world, move->target);
    uint32_t listed = 0;
    int needs_listing = move->target == world->handles[target]; /* not if it has gone */
    mien_retry_delay *oldest_other = retries->delays;
    for (mien_retry_delay *delay = retries->delays + retries->count; delay-- > retries->delays;) {
        if (delay->action == move->action) {
            delay->until = until;
            needs_listing &= delay->target != move->target;
            listed++;
        } else {
            oldest_other = delay;
        }
    }
    int is_sweeping = sweep->action == move->action + 1;
    if (is_sweeping && listed > 0) {
        if (needs_listing && !is_swept(world, slot, target)) {
            sweep->rank = mien_sweep_rank(world, slot, target);
            sweep->key = world->slots[target].key;
        }
        return listed;
    }
    if (needs_listing && listed < MIEN_RETRY_DELAYS) {
        if (retries->count == MIEN_RETRY_DELAYS) {
            MIEN_ASSERT(oldest_other->action != move->action);
            drop_delay(retries, oldest_other);
        }
        mien_retry_delay delay = {until, move->action, move->target};
        retries->delays[retries->count++] = delay;
        listed++;
    }
    if (is_sweeping || listed == MIEN_RETRY_DELAYS) {
        sweep->action = listed == MIEN_RETRY_DELAYS ? move->action + 1 : 0;
        memcpy(sweep->origin, world->placements[slot].body.position, sizeof sweep->origin);
        sweep->rank = 0;
        sweep->key = 0;
    }
    return listed;
}
