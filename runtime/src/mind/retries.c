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
    return retries->count > 0 && target != world->nobody && mien_is_sweeping(world, slot, action) &&
           is_swept(world, slot, target);
}

MIEN_COMMON void drop_delay(mien_retries *retries, uint32_t place)
{
    retries->count--;
    memmove(&retries->delays[place], &retries->delays[place + 1],
            (retries->count - place) * sizeof *retries->delays);
}

void mien_drop_lapsed_streaks(mien_world *world, uint32_t slot)
{
    mien_retries *retries = &world->retries[slot];
    for (uint32_t i = retries->count; i-- > 0;) {
        if (has_lapsed(world, slot, &retries->delays[i])) {
            drop_delay(retries, i);
        }
    }
}

/* Drops the oldest delay of another action, if the list is full. False if there is none. */
static int make_room_for_delay(mien_retries *retries, uint32_t action)
{
    for (uint32_t i = 0; retries->count == MIEN_RETRY_DELAYS && i < MIEN_RETRY_DELAYS; i++) {
        if (retries->delays[i].action != action) {
            drop_delay(retries, i);
        }
    }
    return retries->count < MIEN_RETRY_DELAYS;
}

uint32_t mien_note_failure(mien_world *world, uint32_t slot, const mien_move *move)
{
    mien_retries *retries = &world->retries[slot];
    mien_sweep *sweep = &retries->sweep;
    mien_time until = mien_time_after(world, mien_action_at(world->view, move->action)->retry);
    uint32_t target = mien_slot_of(world, move->target);
    uint32_t listed = 0;
    int needs_listing = move->target == world->handles[target]; /* not if it has gone */
    for (uint32_t i = 0; i < retries->count; i++) {
        if (retries->delays[i].action == move->action) {
            retries->delays[i].until = until;
            needs_listing &= retries->delays[i].target != move->target;
            listed++;
        }
    }
    if (listed == 0 && sweep->action == move->action + 1) {
        memset(sweep, 0, sizeof *sweep);
    }
    if (sweep->action == move->action + 1) {
        if (needs_listing && !is_swept(world, slot, target)) {
            sweep->rank = mien_sweep_rank(world, slot, target);
            sweep->key = world->slots[target].key;
        }
        return listed;
    }
    if (needs_listing && make_room_for_delay(retries, move->action)) {
        mien_retry_delay delay = {until, move->action, move->target};
        retries->delays[retries->count++] = delay;
        listed++;
    }
    if (listed == MIEN_RETRY_DELAYS) {
        memset(sweep, 0, sizeof *sweep);
        sweep->action = move->action + 1;
        memcpy(sweep->origin, world->placements[slot].body.position, sizeof sweep->origin);
    }
    return listed;
}
