/* Finds the action that a goal calls for next. The character checks the plan that it has, and makes
 * a short search for a cheaper one, or for any. If that does not end, it asks for a long search. */
#include "mind/plan.h"

#include "plan/estimate.h"
#include "plan/flags.h"
#include "plan/problem.h"
#include "plan/steps.h"
#include "pursuit.h"
#include "world/keys.h"

enum {
    /* For this long, a character who awaits a plan starts nothing that scores less. */
    SECONDS_TO_WAIT = 2,
    BUDGET_TO_EXPLAIN = 256
};

#define NO_PLAN "no plan reaches it"
#define NO_BUDGET "the planner's budget ran out"
#define MUST_WAIT "a step must wait for a cooldown or a free target"
#define NO_BETTER "nothing brings it any nearer for now"
#define STILL_SEARCHING "its plan is still being worked out"

/* One character, goal and target, while they are being planned for. */
typedef struct goal_attempt {
    mien_planner *planner;
    mien_recorder *recorder;
    mien_pursuit *pursuit;
    const mien_setback *setback; /* or null */
    mien_purpose purpose;
    int is_new;          /* as in a mien_draft */
    mien_kept_plan plan; /* receives the result */
} goal_attempt;

float mien_take_kept_plan(mien_planner *planner, const mien_purpose *purpose, mien_kept_plan *plan)
{
    const mien_kept_plan *kept = &planner->world->pursuits[planner->hypothesis.self].plan;
    uint32_t first = mien_is_same_purpose(&kept->purpose, purpose) ? kept->count : 0;
    for (first = kept->extent != MIEN_REACHES_GOAL ? first > 0 : first; first-- > 0;) {
        float cost = mien_check_plan(planner, kept, first, NULL);
        if (cost < MIEN_UNREACHABLE) {
            mien_copy_plan(plan, kept);
            mien_drop_steps(plan, first);
            return cost;
        }
    }
    return MIEN_UNREACHABLE;
}

MIEN_COMMON mien_search_result search_afresh(mien_planner *planner, uint32_t strategy, float bound,
                                             int32_t budget)
{
    planner->budget = budget;
    mien_start_search(planner, strategy, bound);
    return mien_run_search(planner);
}

/* Says why a search that has ended gave no path. */
static const char *explain_failure(const goal_attempt *attempt, mien_search_result result)
{
    mien_planner *planner = attempt->planner;
    const mien_setback *setback = attempt->setback;
    if (!attempt->is_new) {
        return MUST_WAIT;
    }
    if (result != MIEN_PLAN_NONE) {
        return result == MIEN_PLAN_NO_ROOM ? NO_BUDGET : NO_BETTER;
    }
    if (setback && setback->result == MIEN_PLAN_NONE) {
        mien_note_unmet(attempt->recorder, planner->view, setback->unmet);
    } else if (attempt->recorder) {
        /* Only a search with estimates notes which conditions were ever met, and it does not stop
         * short at a first step that must wait. */
        if (planner->state.strategy == MIEN_BLIND &&
            search_afresh(planner, MIEN_CHEAPEST, MIEN_UNREACHABLE, BUDGET_TO_EXPLAIN) !=
                MIEN_PLAN_NONE &&
            planner->has_blocks) {
            return MUST_WAIT;
        }
        mien_note_unmet(attempt->recorder, planner->view, mien_find_unmet(planner));
    }
    return NO_PLAN;
}

/* Takes the search's path if it has one, or else gives what mien_plan does. */
static const char *take_result(goal_attempt *attempt, mien_search_result result)
{
    mien_planner *planner = attempt->planner;
    if (!mien_has_path(planner, result)) {
        return explain_failure(attempt, result);
    }
    mien_take_plan(planner, &attempt->plan);
    return mien_must_wait(planner, &attempt->plan) ? MUST_WAIT : NULL;
}

/* The short search did not end. This leaves no steps if a long one is to be asked for. */
MIEN_OUT_OF_LINE static const char *look_further(goal_attempt *attempt)
{
    mien_planner *planner = attempt->planner;
    const mien_world *world = planner->world;
    attempt->plan.count = 0;
    if (attempt->pursuit->is_waiting) {
        return STILL_SEARCHING;
    }
    /* If the failure could not be remembered, it might be waited for over and over. */
    if (mien_spare_setback(world, attempt->pursuit)->until > world->now) {
        return NO_BUDGET;
    }
    /* An explanation cannot wait for a long search, so it borrows the large planner if that is
     * free. One in mid-tick must not, since it has to agree with what is about to be committed. */
    if (!attempt->recorder || world->progress.phase != MIEN_BETWEEN_TICKS) {
        return NULL;
    }
    if (world->searches.is_begun) {
        return "its plan would take a longer search";
    }
    attempt->planner = world->searches.planner;
    attempt->planner->budget = INT32_MAX;
    return take_result(attempt, mien_search_thoroughly(attempt->planner, planner->hypothesis.self,
                                                       &attempt->purpose, 0));
}

static const char *find_plan(goal_attempt *attempt)
{
    /* A new plan must be clearly cheaper, or rounding could swap two equal ones back and forth. */
    const float margin = 0.999f;
    mien_planner *planner = attempt->planner;
    mien_kept_plan *plan = &attempt->plan;
    float cost = mien_take_kept_plan(planner, &attempt->purpose, plan);
    attempt->is_new = cost >= MIEN_UNREACHABLE;
    int can_go_on = !attempt->is_new && !mien_must_wait(planner, plan);
    /* After a long search, only the shortest is worth making on every beat. */
    float bound = can_go_on && plan->extent == MIEN_REACHES_GOAL ? cost * margin : MIEN_UNREACHABLE;
    mien_search_result result =
        search_afresh(planner, MIEN_BLIND, bound, attempt->setback ? 0 : planner->tick_work);
    if (can_go_on && result != MIEN_PLAN_FOUND) {
        return NULL;
    }
    int has_left_out = planner->state.has_deferred ||
                       (planner->state.has_more_targets && !mien_has_path(planner, result));
    if (result > MIEN_PLAN_LEVELLED ||
        (result == MIEN_PLAN_NONE && has_left_out && !planner->has_blocks)) {
        if (!attempt->setback) {
            return look_further(attempt);
        }
        result = (mien_search_result)attempt->setback->result;
    }
    return take_result(attempt, result);
}

/* As find_plan, for the problem that the planner has from the character before. */
static const char *find_shared_plan(goal_attempt *attempt, uint32_t lane)
{
    mien_planner *planner = attempt->planner;
    const mien_world *world = planner->world;
    /* With no targets, only a cooldown or a failure can be in the way. */
    int may_be_blocked = planner->has_blocks ||
                         mien_summary_of(planner->view)->cooldown_count > 0 ||
                         world->retries[planner->worker->self.slots[lane]].count > 0;
    int has_kept_plan = mien_is_same_purpose(&attempt->pursuit->plan.purpose, &attempt->purpose);
    if (planner->flags.mask_count > 0 && !may_be_blocked && !has_kept_plan) {
        mien_search_result result =
            mien_search_flags(planner, lane, &attempt->purpose, &attempt->plan);
        if (result != MIEN_PLAN_PAUSED) {
            attempt->is_new = 1;
            return result == MIEN_PLAN_FOUND ? NULL : NO_PLAN;
        }
    }
    mien_share_problem(planner, lane, attempt->purpose.target);
    if (may_be_blocked) {
        mien_block_operators(planner);
    }
    return find_plan(attempt);
}

MIEN_OUT_OF_LINE static const char *pose_and_find_plan(goal_attempt *attempt, uint32_t lane)
{
    mien_planner *planner = attempt->planner;
    if (MIEN_SHORTCUTS && planner->is_shared && planner->goal + 1 == attempt->purpose.goal &&
        !attempt->recorder) {
        return find_shared_plan(attempt, lane);
    }
    mien_pose_problem(planner, planner->worker->self.slots[lane], &attempt->purpose, 0, 0);
    return find_plan(attempt);
}

/* The next lane is likely to plan too, and a short search takes little longer than these misses. */
static void prefetch_planning(const mien_world *world, uint32_t slot)
{
    const char *draft = (const char *)&world->drafts[slot];
    mien_prefetch(&world->pursuits[slot]);
    mien_prefetch(&world->pursuits[slot].plan);
    mien_prefetch(&world->pursuits[slot].setbacks->until);
    mien_prefetch(&world->retries[slot].count);
    mien_prefetch(draft);
    mien_prefetch(draft + MIEN_CACHE_LINE);
}

const char *mien_plan(const mien_thinker *thinker, uint32_t target, mien_move *move)
{
    mien_worker *worker = thinker->worker;
    mien_world *world = worker->world;
    uint32_t slot = worker->self.slots[thinker->lane];
    mien_pursuit *pursuit = &world->pursuits[slot];
    if (MIEN_SHORTCUTS && thinker->lane + 1 < worker->self.count) {
        prefetch_planning(world, worker->self.slots[thinker->lane + 1]);
    }
    mien_purpose purpose = {world->slots[target].key, move->behaviour + 1, 0};
    /* Only an explanation asks about a goal that is met. */
    if (thinker->recorder && mien_is_purpose_met(&worker->pair, slot, &purpose)) {
        return "it is met";
    }
    const mien_setback *setback = mien_find_setback(world, pursuit, &purpose);
    if (setback && setback->result == MIEN_PLAN_GIVEN_UP) {
        return "it made no progress, and is given up for now";
    }
    if (pursuit->is_waiting && mien_is_same_purpose(&pursuit->request, &purpose)) {
        int waits = world->now - pursuit->requested_at < SECONDS_TO_WAIT * MIEN_SECOND;
        return waits && !thinker->recorder ? NULL : STILL_SEARCHING;
    }
    goal_attempt attempt;
    attempt.planner = worker->planner;
    attempt.recorder = thinker->recorder;
    attempt.pursuit = pursuit;
    attempt.setback = setback;
    attempt.purpose = purpose;
    attempt.plan.count = attempt.plan.extent = 0;
    const char *obstacle = pose_and_find_plan(&attempt, thinker->lane);
    const mien_kept_plan *plan = &attempt.plan;
    if (!obstacle && plan->count > 0) {
        move->action = plan->steps->action;
        move->target = MIEN_SHORTCUTS && !plan->steps->target
                           ? 0
                           : mien_handle_by_key(world, plan->steps->target);
        if (thinker->recorder) {
            mien_check_plan(attempt.planner, plan, 0, thinker->recorder);
        } else {
            mien_draft *draft = &world->drafts[slot];
            draft->is_new = attempt.is_new;
            mien_copy_plan(&draft->plan, plan);
        }
    }
    mien_stop_supposing(worker);
    return obstacle;
}
