/* Finds the action that a goal calls for next. The character checks the plan that it has, and makes
 * a short search for a cheaper one, or for any. If that does not end, it asks for a long search. */
#include "mind/plan.h"

#include "mind/targets.h"
#include "plan/conditions.h"
#include "plan/estimate.h"
#include "plan/problem.h"
#include "plan/steps.h"
#include "pursuit.h"
#include "world/keys.h"

enum {
    BLIND_NODES = 16,
    /* For this long, a character who awaits a plan starts nothing that scores less. */
    SECONDS_TO_WAIT = 2
};

#define NO_PLAN "no plan reaches it"
#define NO_BUDGET "the planner's budget ran out"
#define MUST_WAIT "a step must wait for a cooldown or a free target"
#define STILL_SEARCHING "its plan is still being worked out"

/* One character, goal and target, while they are being planned for. */
typedef struct goal_attempt {
    const mien_thinker *thinker;
    mien_world *world;
    mien_planner *planner;
    mien_pursuit *pursuit;
    mien_purpose purpose;
    uint32_t slot;
    uint32_t target;      /* a slot */
    mien_kept_plan *plan; /* receives the result */
    int is_new;
} goal_attempt;

/* Takes the least of the kept plan that still works, since the world may have done some of it.
 * Gives its cost, or MIEN_UNREACHABLE. */
static float take_kept_plan(const goal_attempt *attempt)
{
    const mien_kept_plan *kept = &attempt->pursuit->plan;
    if (!mien_is_same_purpose(&kept->purpose, &attempt->purpose)) {
        return MIEN_UNREACHABLE;
    }
    for (uint32_t first = kept->is_partial && kept->count > 0 ? 1 : kept->count; first-- > 0;) {
        float cost = mien_check_plan(attempt->planner, kept, first, NULL);
        if (cost != MIEN_UNREACHABLE) {
            *attempt->plan = *kept;
            mien_drop_steps(attempt->plan, first);
            return cost;
        }
    }
    return MIEN_UNREACHABLE;
}

/* After a long search has failed, only the shortest is worth making on every beat. */
MIEN_OUT_OF_LINE static mien_search_result search_briefly(const goal_attempt *attempt, float bound,
                                                          const mien_setback *setback)
{
    mien_planner *planner = attempt->planner;
    uint32_t most = attempt->world->def.plan_nodes;
    uint32_t budget = most < BLIND_NODES ? most : (uint32_t)BLIND_NODES;
    mien_start_search(planner, MIEN_BLIND, bound, planner->state.may_get_help || setback);
    mien_search_result result = mien_continue_search(planner, &budget);
    if (!setback && (result == MIEN_PLAN_PAUSED || result == MIEN_PLAN_NO_ROOM)) {
        mien_start_search(planner, MIEN_CHEAPEST, bound, planner->state.may_get_help);
        result = mien_continue_search(planner, &most);
    }
    return result;
}

static void note_unmet(const goal_attempt *attempt, uint32_t criterion)
{
    mien_note_unmet(attempt->thinker->recorder, attempt->world->view, criterion);
}

/* An explanation cannot wait for a long search, so it borrows the large planner if that is free.
 * One in mid-tick must not, since it has to agree with what is about to be committed. */
static mien_search_result search_for_explanation(goal_attempt *attempt)
{
    uint32_t budget = UINT32_MAX;
    attempt->planner = attempt->world->searches.planner;
    mien_pose_problem(attempt->planner, attempt->slot, attempt->purpose.goal - 1, attempt->target);
    mien_start_search(attempt->planner, MIEN_CHEAPEST, MIEN_UNREACHABLE, 1);
    return mien_search_thoroughly(attempt->planner, &budget);
}

/* The short search did not end. This gives what mien_plan does, with no steps if one is to be asked
 * for. */
static const char *look_further(goal_attempt *attempt, const mien_setback *setback)
{
    mien_world *world = attempt->world;
    if (setback) {
        mien_search_result result =
            setback->kind == MIEN_SETBACK_NO_PLAN ? MIEN_PLAN_NONE : MIEN_PLAN_NO_ROOM;
        if (mien_take_result(attempt->planner, result, attempt->plan)) {
            return NULL;
        }
        note_unmet(attempt, setback->unmet);
        return setback->kind == MIEN_SETBACK_NO_PLAN ? NO_PLAN : NO_BUDGET;
    }
    if (attempt->pursuit->is_waiting) {
        return STILL_SEARCHING;
    }
    /* If the failure could not be remembered, it might be waited for over and over. */
    if (mien_spare_setback(world, attempt->pursuit)->until > world->now) {
        return NO_BUDGET;
    }
    if (!attempt->thinker->recorder || world->progress.phase != MIEN_BETWEEN_TICKS) {
        return NULL;
    }
    if (world->searches.is_begun) {
        return "its plan would take a longer search";
    }
    mien_search_result result = search_for_explanation(attempt);
    if (mien_take_result(attempt->planner, result, attempt->plan)) {
        return NULL;
    }
    note_unmet(attempt, result == MIEN_PLAN_NONE ? mien_find_unmet(attempt->planner) : MIEN_NONE);
    return result == MIEN_PLAN_NONE ? NO_PLAN : NO_BUDGET;
}

/* Lets the search use the operators that are only blocked for now. Gives whether there are any. */
static int lift_blocks(mien_planner *planner)
{
    int blocks = 0;
    for (uint32_t i = 1; i < planner->operator_count; i++) {
        blocks |= planner->operators[i].is_blocked;
        planner->operators[i].is_blocked &= MIEN_BLOCKED_FOR_GOOD;
    }
    return blocks & MIEN_BLOCKED_FOR_NOW;
}

/* What is in the way of a later step may be gone by then, so the steps before it can be taken. */
static const char *begin_blocked_plan(const goal_attempt *attempt, mien_search_result result)
{
    const mien_plan_step *first = attempt->plan->steps;
    if (result != MIEN_PLAN_FOUND || !mien_take_result(attempt->planner, result, attempt->plan)) {
        return MUST_WAIT;
    }
    uint32_t target = mien_ref_by_key(attempt->world, first->target).slot;
    return mien_obstacle(attempt->world, attempt->slot, first->action, target) ? MUST_WAIT : NULL;
}

static const char *find_plan(goal_attempt *attempt, const mien_setback *setback)
{
    /* A new plan must be clearly cheaper, or rounding could swap two equal ones back and forth. */
    const float margin = 0.999f;
    mien_planner *planner = attempt->planner;
    float cost = take_kept_plan(attempt);
    int has_whole = cost != MIEN_UNREACHABLE && !attempt->plan->is_partial;
    mien_search_result result =
        search_briefly(attempt, has_whole ? cost * margin : MIEN_UNREACHABLE, setback);
    attempt->is_new = result == MIEN_PLAN_FOUND || cost == MIEN_UNREACHABLE;
    if (!attempt->is_new ||
        (result != MIEN_PLAN_NO_ROOM && mien_take_result(planner, result, attempt->plan))) {
        return NULL;
    }
    attempt->plan->count = 0;
    if (result != MIEN_PLAN_NONE) {
        return look_further(attempt, setback);
    }
    if (lift_blocks(planner)) {
        result = search_briefly(attempt, MIEN_UNREACHABLE, NULL);
        if (result != MIEN_PLAN_NONE) {
            return begin_blocked_plan(attempt, result);
        }
    }
    if (attempt->thinker->recorder) {
        /* Only a search with estimates notes which conditions were ever met. */
        uint32_t budget = UINT32_MAX;
        mien_start_search(planner, MIEN_CHEAPEST, MIEN_UNREACHABLE, 0);
        mien_continue_search(planner, &budget);
        note_unmet(attempt, mien_find_unmet(planner));
    }
    return NO_PLAN;
}

static uint32_t first_unmet_want(mien_planner *planner)
{
    mien_span wants = planner->operators->conditions;
    for (uint32_t i = wants.first; i < mien_span_end(wants); i++) {
        if (mien_gap_of(planner, &planner->conditions[i]) > 0) {
            return planner->conditions[i].criterion;
        }
    }
    return MIEN_NONE;
}

MIEN_OUT_OF_LINE static const char *plan_on_hypothesis(goal_attempt *attempt,
                                                       const mien_setback *setback)
{
    const mien_thinker *thinker = attempt->thinker;
    mien_planner *planner = attempt->planner;
    if (MIEN_SHORTCUTS &&
        mien_share_problem(planner, thinker->lane, attempt->purpose.goal - 1, attempt->target)) {
        mien_block_operators(planner);
    } else {
        mien_pose_problem(planner, attempt->slot, attempt->purpose.goal - 1, attempt->target);
    }
    attempt->plan->count = attempt->plan->is_partial = 0;
    const char *obstacle = find_plan(attempt, setback);
    if (!obstacle && thinker->recorder) {
        mien_check_plan(attempt->planner, attempt->plan, 0, thinker->recorder);
        note_unmet(attempt,
                   attempt->plan->is_partial ? first_unmet_want(attempt->planner) : MIEN_NONE);
    }
    mien_stop_supposing(thinker->worker);
    return obstacle;
}

/* The next lane is likely to plan too, and a short search takes little longer than these misses. */
static void prefetch_planning(const mien_world *world, uint32_t slot)
{
    const char *draft = (const char *)&world->drafts[slot];
    mien_prefetch(&world->pursuits[slot]);
    mien_prefetch(&world->pursuits[slot].plan);
    mien_prefetch(&world->pursuits[slot].setbacks->until);
    mien_prefetch(&world->retries[slot]);
    mien_prefetch(draft);
    mien_prefetch(draft + MIEN_CACHE_LINE);
}

const char *mien_plan(const mien_thinker *thinker, uint32_t target, mien_move *move)
{
    mien_worker *worker = thinker->worker;
    mien_world *world = worker->world;
    uint32_t slot = worker->self.slots[thinker->lane];
    mien_pursuit *pursuit = &world->pursuits[slot];
    if (thinker->lane + 1 < worker->self.count) {
        prefetch_planning(world, worker->self.slots[thinker->lane + 1]);
    }
    mien_kept_plan plan;
    mien_purpose purpose = {world->slots[target].key, move->behaviour + 1, 0};
    /* Only an explanation asks about a goal that is met. */
    if (thinker->recorder && mien_is_purpose_met(worker, &worker->pair, slot, &purpose)) {
        return "it is met";
    }
    const mien_setback *setback = mien_find_setback(world, pursuit, &purpose);
    if (setback && setback->kind == MIEN_SETBACK_GAVE_UP) {
        return "it made no progress, and is given up for now";
    }
    if (pursuit->is_waiting && mien_is_same_purpose(&pursuit->request, &purpose)) {
        int waits = world->now - pursuit->requested_at < SECONDS_TO_WAIT * MIEN_SECOND;
        return waits && !thinker->recorder ? NULL : STILL_SEARCHING;
    }
    goal_attempt attempt = {thinker, world,  worker->planner, pursuit, purpose,
                            slot,    target, &plan,           0};
    const char *obstacle = plan_on_hypothesis(&attempt, setback);
    if (obstacle || plan.count == 0) {
        return obstacle;
    }
    move->action = plan.steps->action;
    move->target = mien_handle_by_key(world, plan.steps->target);
    if (!thinker->recorder) {
        mien_draft *draft = &world->drafts[slot];
        draft->is_new = attempt.is_new;
        draft->reads_triggers = (int)(attempt.planner->hypothesis.known >> MIEN_TOPIC_TRIGGERS & 1);
        mien_copy_plan(&draft->plan, &plan);
    }
    return NULL;
}
