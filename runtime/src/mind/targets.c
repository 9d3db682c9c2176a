/* Checks cooldowns, retry delays, reservations and arrivals. */
#include "targets.h"

#include "commitment.h"
#include "retries.h"
#include "schedule.h"

float mien_threshold_of(const mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    return mind->stage == 0
               ? 0
               : mien_threshold_over(mind->move.score, mien_action_of(world, slot)->commitment);
}

static int is_cooling_down(const mien_world *world, uint32_t slot, const mien_action *action)
{
    return action->cooldown_index != MIEN_NONE &&
           *mien_cooldown_of(world, slot, action->cooldown_index) > world->now;
}

const char *mien_own_obstacle(const mien_world *world, uint32_t slot, uint32_t action)
{
    /* Turning to another target starts the cooldown, but does not stop it from turning again. */
    const mien_mind *mind = &world->minds[slot];
    if (is_cooling_down(world, slot, mien_world_action(world, action)) &&
        !(mind->stage != 0 && mind->move.action == action)) {
        return "it is cooling down";
    }
    return mien_has_failed_lately(world, slot, action, world->nobody)
               ? "it failed or was refused lately"
               : NULL;
}

int mien_has_room(const mien_world *world, uint32_t target)
{
    const mien_slot *record = &world->slots[target];
    uint32_t capacity = record->character == MIEN_NONE
                            ? 0
                            : mien_world_character(world, record->character)->capacity;
    return capacity == 0 || world->users[target] < capacity;
}

const char *mien_target_obstacle(const mien_world *world, uint32_t slot, uint32_t action,
                                 uint32_t target)
{
    const mien_action *record = mien_world_action(world, action);
    const mien_slot *other = &world->slots[target];
    if (other->sort == MIEN_SORT_THING) {
        const mien_mind *mind = &world->minds[slot];
        int has_a_place = mind->stage != 0 && mind->move.target == world->handles[target];
        return has_a_place || mien_has_room(world, target) ? NULL : "the target is full";
    }
    if (!(record->flags & MIEN_ACTION_JOINT)) {
        return NULL;
    }
    const mien_mind *partner = &world->minds[target];
    if (mien_threshold_of(world, target) >= record->consent_weight ||
        (partner->stage != 0 && partner->move.action == action)) {
        return "the partner is busy";
    }
    return is_cooling_down(world, target, record) ? "it is cooling down for the partner" : NULL;
}

const char *mien_pair_obstacle(const mien_world *world, uint32_t slot, uint32_t action,
                               uint32_t target)
{
    if (target == world->nobody) {
        return NULL;
    }
    if (mien_has_failed_lately(world, slot, action, target)) {
        return "it failed or was refused lately, with this target";
    }
    return mien_target_obstacle(world, slot, action, target);
}

MIEN_OUT_OF_LINE const char *mien_obstacle(const mien_world *world, uint32_t slot, uint32_t action,
                                           uint32_t target)
{
    const char *obstacle = mien_own_obstacle(world, slot, action);
    return obstacle ? obstacle : mien_pair_obstacle(world, slot, action, target);
}

int mien_has_lost_target(const mien_world *world, uint32_t slot)
{
    mien_entity target = world->minds[slot].move.target;
    return target && !mien_is_awake(world, mien_slot_of(world, target));
}

int mien_has_arrived(const mien_world *world, uint32_t slot, mien_tape *tape)
{
    const mien_mind *mind = &world->minds[slot];
    if (mind->stage != MIEN_START) {
        return 0;
    }
    float reach = mien_world_action(world, mind->move.action)->reach;
    uint32_t target = mien_slot_of(world, mind->move.target);
    return reach < 0 || (mien_distance(world, slot, target) <= reach &&
                         mien_has_clear_line(world, slot, target, tape));
}

void mien_wake_users(mien_world *world, uint32_t target)
{
    for (uint32_t slot = 0; world->users[target] > 0 && slot < world->awake_count; slot++) {
        if (world->paces[slot] > 1 && world->minds[slot].stage != 0 &&
            world->minds[slot].move.target == world->handles[target]) {
            mien_wake(world, slot);
        }
    }
}
