/* Carries on the searches that did not end within one character's thinking. They are done one at a
 * time, in the order asked for and apart from the game's threads, so the number of workers cannot
 * alter a result. */
#include "mind/schedule.h"
#include "plan/estimate.h"
#include "plan/problem.h"
#include "plan/steps.h"
#include "pursuit.h"
#include "world/keys.h"

/* How long it is before a long search that failed may be asked for again. */
enum {
    SECONDS_AFTER_NO_PLAN = 5,
    SECONDS_AFTER_NO_BUDGET = 30,
    SECONDS_AFTER_NO_BUDGET_AGAIN = 120
};

/* A search whose plan is out of date by the time it is found may be asked for again at once, until
 * the goal has stalled this often. */
enum { RETRIES = 3 };

/* A search among drifting traits that narrowed the goal's gaps, and then stopped getting nearer
 * with room to spare, has found about the best there is. */
static int has_levelled_off(const mien_planner *planner)
{
    return planner->state.nearest_gap < MIEN_NO_NEARER &&
           planner->hypothesis.known & mien_topic_bit(MIEN_TOPIC_TIME) &&
           planner->node_count < planner->node_capacity;
}

mien_search_result mien_search_thoroughly(mien_planner *planner, uint32_t *budget)
{
    mien_search_result result = mien_continue_search(planner, budget);
    while (result == MIEN_PLAN_NO_ROOM && planner->state.strategy < MIEN_GREEDY &&
           !has_levelled_off(planner)) {
        mien_start_search(planner, planner->state.strategy + 1, MIEN_UNREACHABLE, 1);
        result = mien_continue_search(planner, budget);
    }
    return result;
}

/* Part of the way is worth going if the rest is only too far off to be seen, or if someone else
 * might supply what is missing. */
int mien_take_result(const mien_planner *planner, mien_search_result result, mien_kept_plan *plan)
{
    if (planner->state.nearest == 0 || result == MIEN_PLAN_PAUSED ||
        (result == MIEN_PLAN_NONE && !planner->state.may_get_help)) {
        return 0;
    }
    int is_whole =
        result == MIEN_PLAN_FOUND || (result != MIEN_PLAN_BEGUN && planner->state.nearest_gap == 0);
    mien_take_plan(planner, !is_whole, plan);
    return 1;
}

static void deliver_result(mien_world *world, uint32_t slot, mien_search_result result)
{
    mien_planner *planner = world->searches.planner;
    mien_pursuit *pursuit = &world->pursuits[slot];
    mien_kept_plan *plan = &world->drafts[slot].plan;
    int has_plan = mien_take_result(planner, result, plan);
    int is_impossible = result == MIEN_PLAN_NONE;
    pursuit->has_run_out = result == MIEN_PLAN_NO_ROOM && (!has_plan || plan->is_partial);
    /* The world may have changed while the search went on. */
    if (has_plan && mien_check_plan(planner, plan, 0, NULL) != MIEN_UNREACHABLE) {
        mien_keep_plan(world, pursuit, plan);
        if (!pursuit->has_run_out && !is_impossible) {
            return;
        }
    } else if (has_plan && !pursuit->has_run_out && !is_impossible && ++pursuit->stalls < RETRIES) {
        return;
    }
    int prepares = has_plan && planner->state.nearest_gap >= MIEN_NO_NEARER;
    mien_time delay =
        pursuit->has_run_out && !prepares ? SECONDS_AFTER_NO_BUDGET : SECONDS_AFTER_NO_PLAN;
    mien_setback *spare = mien_spare_setback(world, pursuit);
    if (delay == SECONDS_AFTER_NO_BUDGET && spare->kind == MIEN_SETBACK_NO_BUDGET &&
        mien_is_same_purpose(&spare->purpose, &pursuit->request)) {
        delay = SECONDS_AFTER_NO_BUDGET_AGAIN;
    }
    mien_setback setback = {pursuit->request, world->now + delay * MIEN_SECOND,
                            is_impossible ? MIEN_SETBACK_NO_PLAN : MIEN_SETBACK_NO_BUDGET,
                            is_impossible ? mien_find_unmet(planner) : MIEN_NONE};
    *spare = setback;
    pursuit->has_run_out &= !has_levelled_off(planner);
}

/* The search for more of a plan that stops short begins with the strategy that found it. */
static uint32_t first_strategy(const mien_pursuit *pursuit)
{
    const mien_kept_plan *plan = &pursuit->plan;
    int goes_on = mien_is_same_purpose(&plan->purpose, &pursuit->request) && plan->is_partial &&
                  plan->strategy > MIEN_CHEAPEST;
    return goes_on ? plan->strategy : (uint32_t)MIEN_CHEAPEST;
}

/* Gives whether the search is over. */
static int continue_request(mien_world *world, uint32_t slot, uint32_t *budget)
{
    mien_long_searches *searches = &world->searches;
    mien_planner *planner = searches->planner;
    mien_worker *worker = planner->worker;
    const mien_pursuit *pursuit = &world->pursuits[slot];
    uint32_t target = mien_ref_by_key(world, pursuit->request.target).slot;
    if (!mien_is_awake(world, slot) || !pursuit->is_waiting ||
        (pursuit->request.target && !mien_is_awake(world, target))) {
        return 1;
    }
    mien_bind(worker, &worker->self, &world->stores[MIEN_ENTITY_STORE], &slot, 1);
    if (searches->is_begun) {
        mien_reopen_problem(planner, slot, pursuit->request.goal - 1);
        mien_block_operators(planner);
    } else {
        mien_pose_problem(planner, slot, pursuit->request.goal - 1, target);
        mien_start_search(planner, first_strategy(pursuit), MIEN_UNREACHABLE, 1);
        searches->is_begun = 1;
    }
    mien_search_result result = mien_search_thoroughly(planner, budget);
    if (result != MIEN_PLAN_PAUSED) {
        deliver_result(world, slot, result);
    }
    mien_stop_supposing(worker);
    return result != MIEN_PLAN_PAUSED;
}

/* Each one who waits adds as much in a beat as its own thinking could have spent, so that a crowd
 * is served as soon as a few are. */
void mien_continue_long_searches(mien_world *world)
{
    mien_long_searches *searches = &world->searches;
    if (searches->queue.count == 0) {
        return;
    }
    uint64_t share = world->def.plan_nodes;
    share += share * searches->queue.count / (uint64_t)world->ticks_per_beat;
    uint32_t budget = share < UINT32_MAX ? (uint32_t)share : UINT32_MAX;
    while (searches->queue.count > 0 && budget > 0) {
        uint32_t slot = mien_slot_of(world, searches->waiting[searches->queue.first]);
        if (continue_request(world, slot, &budget)) {
            mien_ring_pop(&searches->queue);
            searches->is_begun = 0;
            world->pursuits[slot].is_waiting = 0;
            mien_wake(world, slot);
        }
    }
}
