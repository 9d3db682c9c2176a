/* Lists candidate targets, and checks cooldowns, retry delays and reservations. */
#include "targets.h"

#include "social/ties.h"
#include "world/keys.h"

static void list_tied(const mien_world *world, uint32_t slot, uint32_t role, mien_list *list)
{
    for (uint32_t tie = mien_first_tie_of(world, slot);
         tie != MIEN_NONE && list->count < MIEN_MAX_PER_ENTITY; tie = mien_next_tie(world, tie)) {
        uint32_t other = mien_ref_by_key(world, world->ties[tie].to).slot;
        if (mien_is_awake(world, other) &&
            (role == MIEN_NONE || world->ties[tie].roles >> role & 1)) {
            mien_list_add(list, other);
        }
    }
}

static void sort_by_distance(const mien_world *world, uint32_t slot, mien_list *list)
{
    for (uint32_t i = 1; i < list->count; i++) {
        uint32_t other = list->items[i];
        float distance = mien_distance(world, slot, other);
        uint32_t place = i;
        for (; place > 0 && distance < mien_distance(world, slot, list->items[place - 1]);
             place--) {
            list->items[place] = list->items[place - 1];
        }
        list->items[place] = other;
    }
}

void mien_list_candidates(mien_worker *worker, uint32_t slot, const mien_behaviour *behaviour,
                          uint32_t action, mien_id word, mien_list *list)
{
    const mien_world *world = worker->world;
    mien_search search = {behaviour->sort, behaviour->range, 0, action, word};
    list->count = 0;
    if (behaviour->sort == MIEN_SORT_NOBODY) {
        mien_list_add(list, world->nobody);
        return;
    }
    if (behaviour->among == MIEN_AMONG_PERCEIVED) {
        mien_list_perceived(worker, slot, behaviour->sort, list);
    } else if (behaviour->among == MIEN_AMONG_NEARBY) {
        list->count = mien_find_nearest(world, slot, &search, list->items);
    } else {
        list_tied(world, slot, behaviour->role, list);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        uint32_t other = list->items[i];
        int was_sought = behaviour->among == MIEN_AMONG_NEARBY;
        if ((was_sought || (other != slot && mien_fits_search(world, other, &search))) &&
            (behaviour->role == MIEN_NONE ||
             mien_has_role(world, slot, world->slots[other].key, behaviour->role))) {
            list->items[kept++] = other;
        }
    }
    list->count = kept;
    if (behaviour->among == MIEN_AMONG_TIES) {
        sort_by_distance(world, slot, list);
    }
}

float mien_threshold_of(const mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    if (mind->stage == 0) {
        return 0;
    }
    return mind->move.score + mien_action_at(world->view, mind->move.action)->commitment;
}

static int is_cooling_down(const mien_world *world, uint32_t slot, const mien_action *action)
{
    return action->cooldown_index != MIEN_NONE &&
           *mien_cooldown_of(world, slot, action->cooldown_index) > world->now;
}

static int has_retry_delay(const mien_world *world, uint32_t slot, uint32_t action,
                           mien_entity target)
{
    const mien_retry_delay *all = mien_retry_delays_of(world, slot);
    for (int i = 0; i < MIEN_RETRY_DELAYS; i++) {
        if (all[i].until > world->now && all[i].action == action && all[i].target == target) {
            return 1;
        }
    }
    return 0;
}

const char *mien_own_obstacle(const mien_world *world, uint32_t slot, uint32_t action)
{
    if (is_cooling_down(world, slot, mien_action_at(world->view, action))) {
        return "it is cooling down";
    }
    return has_retry_delay(world, slot, action, 0) ? "it failed or was refused lately" : NULL;
}

int mien_has_room(const mien_world *world, uint32_t target)
{
    const mien_slot *record = &world->slots[target];
    uint32_t capacity = record->character == MIEN_NONE
                            ? 0
                            : mien_character_at(world->view, record->character)->capacity;
    return capacity == 0 || record->users < capacity;
}

const char *mien_target_obstacle(const mien_world *world, uint32_t slot, uint32_t action,
                                 uint32_t target)
{
    const mien_action *record = mien_action_at(world->view, action);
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

const char *mien_obstacle(const mien_world *world, uint32_t slot, uint32_t action, uint32_t target)
{
    const char *obstacle = mien_own_obstacle(world, slot, action);
    if (obstacle || target == world->nobody) {
        return obstacle;
    }
    if (has_retry_delay(world, slot, action, world->handles[target])) {
        return "it failed or was refused lately, with this target";
    }
    return mien_target_obstacle(world, slot, action, target);
}

int mien_has_lost_target(const mien_world *world, uint32_t slot)
{
    mien_entity target = world->minds[slot].move.target;
    return target && !mien_is_awake(world, mien_slot_of(world, target));
}

int mien_has_arrived(const mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    if (mind->stage != MIEN_START) {
        return 0;
    }
    float reach = mien_action_at(world->view, mind->move.action)->reach;
    uint32_t target = mien_slot_of(world, mind->move.target);
    return reach < 0 || mien_distance(world, slot, target) <= reach;
}
