/* Carries on the searches that did not end within one character's thinking. They are done one at a
 * time, in the order asked for and apart from the game's threads, so the number of workers cannot
 * alter a result. */
#include "mind/schedule.h"
#include "plan/estimate.h"
#include "plan/steps.h"
#include "pursuit.h"
#include "world/keys.h"

/* The search for more of a plan that stops short begins with the strategy that found it. */
MIEN_OUT_OF_LINE static uint32_t first_strategy(const mien_kept_plan *kept,
                                                const mien_purpose *purpose)
{
    int goes_on = kept->extent != MIEN_REACHES_GOAL && kept->strategy > MIEN_CHEAPEST &&
                  mien_is_same_purpose(&kept->purpose, purpose);
    return goes_on ? kept->strategy : (uint32_t)MIEN_CHEAPEST;
}

/* The problem has to be posed in each tick, so the search does at least as much work as that took,
 * even if it must overdraw the budget. */
static mien_search_result search_after_posing(mien_planner *planner)
{
    int32_t posing = (int32_t)(planner->hypothesis.lookups / MIEN_LOOKUPS_PER_UNIT);
    int32_t loan = posing > planner->budget ? posing - planner->budget : 0;
    planner->budget += loan;
    mien_search_result result = mien_run_search(planner);
    planner->budget -= loan + posing;
    return result;
}

mien_search_result mien_search_thoroughly(mien_planner *planner, uint32_t slot,
                                          const mien_purpose *purpose, int is_begun)
{
    const mien_search_state *state = &planner->state;
    uint32_t page = 0;
    for (int is_wide = 0;; is_begun = 0) {
        if (is_begun) {
            planner->goal = purpose->goal - 1;
            mien_pose_again(planner, slot);
        } else {
            mien_pose_problem(planner, slot, purpose, page, is_wide);
            mien_start_search(planner,
                              first_strategy(&planner->world->pursuits[slot].plan, purpose),
                              MIEN_UNREACHABLE);
        }
        mien_search_result result = search_after_posing(planner);
        if (result == MIEN_PLAN_PAUSED || state->is_wide) {
            return result;
        }
        int has_path = mien_has_path(planner, result);
        page = state->page + 1u;
        if (has_path || result != MIEN_PLAN_NONE || !state->has_more_targets) {
            if (!state->has_deferred || (has_path && result != MIEN_PLAN_NONE)) {
                return result;
            }
            page = 0;
            is_wide = 1;
        } else if (page >= MIEN_TARGET_PAGES) {
            return MIEN_PLAN_NO_ROOM;
        }
    }
}

/* Keeps the plan that a search has found, unless the world has changed while it went on. Gives
 * whether it can be begun. */
static int keep_found_plan(mien_planner *planner, mien_pursuit *pursuit)
{
    mien_kept_plan plan;
    int is_new = mien_take_kept_plan(planner, &pursuit->request, &plan) >= MIEN_UNREACHABLE;
    mien_take_plan(planner, &plan);
    if (mien_check_plan(planner, &plan, 0, NULL) >= MIEN_UNREACHABLE) {
        return 0;
    }
    mien_keep_plan(planner->world, pursuit, &plan, is_new);
    return !mien_must_wait(planner, &plan);
}

/* Unless the search has given a plan that can be begun, no other for the goal is made for a while.
 */
static void deliver_result(mien_planner *planner, mien_pursuit *pursuit, mien_search_result result)
{
    /* For each result. With the first two, the plan is out of date or its first step must wait. */
    static const uint8_t delays[] = {2, 2, 5, 30, 30};
    result = planner->state.gain >= MIEN_WHOLE_GAIN ? MIEN_PLAN_FOUND : result;
    uint32_t delay = result;
    int escalates = result == MIEN_PLAN_NO_ROOM || planner->state.is_wide || planner->state.page;
    if (mien_has_path(planner, result)) {
        if (keep_found_plan(planner, pursuit) && result <= MIEN_PLAN_BEGUN) {
            return;
        }
        /* Once these steps are done, another search is likely to find more. */
        int leads_on =
            !(planner->state.gain > 0) || (result == MIEN_PLAN_LEVELLED && !planner->goal_drifts);
        delay = leads_on ? (uint32_t)MIEN_PLAN_NONE : delay;
        escalates = 0;
    }
    pursuit->has_run_out = result == MIEN_PLAN_NO_ROOM;
    mien_setback *setback =
        mien_set_back(planner->world, pursuit, &pursuit->request, result, delays[delay], escalates);
    if (result == MIEN_PLAN_NONE) {
        setback->unmet = mien_find_unmet(planner);
    }
}

/* Gives whether the search is over. */
static int continue_request(mien_world *world, uint32_t slot)
{
    mien_long_searches *searches = &world->searches;
    mien_planner *planner = searches->planner;
    mien_worker *worker = planner->worker;
    mien_pursuit *pursuit = &world->pursuits[slot];
    const mien_purpose *request = &pursuit->request;
    if (!mien_is_awake(world, slot) || !pursuit->is_waiting ||
        (request->target && !mien_is_awake(world, mien_ref_by_key(world, request->target).slot))) {
        return 1;
    }
    mien_bind_one(world, &world->stores[MIEN_ENTITY_STORE], slot);
    mien_search_result result = mien_search_thoroughly(planner, slot, request, searches->is_begun);
    searches->is_begun = 1;
    if (result != MIEN_PLAN_PAUSED) {
        deliver_result(planner, pursuit, result);
    }
    mien_stop_supposing(worker);
    return result != MIEN_PLAN_PAUSED;
}

/* Each one who waits adds as much in a beat as its own thinking could have spent, so that a crowd
 * is served as soon as a few are. A search that overdraws the budget waits until that is paid. */
void mien_continue_long_searches(mien_world *world)
{
    mien_long_searches *searches = &world->searches;
    if (searches->queue.count == 0) {
        return;
    }
    mien_planner *planner = searches->planner;
    int64_t share = planner->tick_work;
    planner->budget = (int32_t)(share + share * searches->queue.count / world->ticks_per_beat -
                                (searches->is_begun ? planner->state.debt : 0));
    while (searches->queue.count > 0 && planner->budget > 0) {
        uint32_t slot = mien_slot_of(world, searches->waiting[searches->queue.first]);
        if (continue_request(world, slot)) {
            mien_ring_pop(&searches->queue);
            searches->is_begun = 0;
            world->pursuits[slot].is_waiting = 0;
            mien_wake(world, slot);
        }
    }
    planner->state.debt = -planner->budget;
}
