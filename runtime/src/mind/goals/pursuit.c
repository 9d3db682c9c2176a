/* Keeps plans as their steps are taken, and gives up a goal whose plans keep disappointing. */
#include "pursuit.h"

#include "eval/score.h"
#include "mind/retries.h"
#include "plan/steps.h"
#include "world/keys.h"
#include "world/outbox.h"
#include "world/timers.h"

#include <string.h>

enum {
    /* How many new plans in a row may be no advance. One that counts on luck gets more tries. */
    MOST_STALLS = 8,
    MOST_CHANCY_STALLS = 32,
    LEAST_SECONDS_GIVEN_UP = 30,
    /* A setback that follows another within this time may last twice as long. */
    SECONDS_TO_FORGIVE = 300,
    MOST_DOUBLINGS = 4
};

/* ---- Setbacks ------------------------------------------------------------------------------- */

const mien_setback *mien_find_setback(const mien_world *world, const mien_pursuit *pursuit,
                                      const mien_purpose *purpose)
{
    const mien_setback *found = NULL;
    for (uint32_t i = 0; i < MIEN_SETBACKS && pursuit->setbacks[i].until > 0; i++) {
        const mien_setback *setback = &pursuit->setbacks[i];
        if (setback->until > world->now && mien_is_same_purpose(&setback->purpose, purpose) &&
            (!found || setback->result == MIEN_PLAN_GIVEN_UP)) {
            found = setback;
        }
    }
    return found;
}

mien_setback *mien_spare_setback(const mien_world *world, mien_pursuit *pursuit)
{
    mien_setback *spare = pursuit->setbacks;
    for (uint32_t i = 1; i < MIEN_SETBACKS && spare->until > world->now; i++) {
        spare = pursuit->setbacks[i].until < spare->until ? &pursuit->setbacks[i] : spare;
    }
    return spare;
}

MIEN_OUT_OF_LINE mien_setback *mien_set_back(const mien_world *world, mien_pursuit *pursuit,
                                             const mien_purpose *purpose, mien_search_result result,
                                             float seconds, int escalates)
{
    mien_setback *setback = mien_spare_setback(world, pursuit);
    uint32_t doublings = 0;
    if (escalates && mien_is_same_purpose(&setback->purpose, purpose) &&
        world->now - setback->until < SECONDS_TO_FORGIVE * MIEN_SECOND) {
        doublings = setback->doublings < MOST_DOUBLINGS ? setback->doublings + 1u
                                                        : (uint32_t)MOST_DOUBLINGS;
    }
    setback->purpose = *purpose;
    setback->result = (uint16_t)result;
    setback->doublings = (uint16_t)doublings;
    setback->unmet = MIEN_NONE;
    setback->until = mien_time_after(world, seconds * (float)(1 << doublings));
    return setback;
}

static void post_goal(mien_world *world, uint32_t kind, uint32_t slot, const mien_purpose *purpose,
                      float detail)
{
    mien_id goal = mien_label_at(world->view, MIEN_GOALS, purpose->goal - 1)->id;
    mien_notice *notice = mien_post(world, kind, goal, world->handles[slot],
                                    mien_handle_by_key(world, purpose->target));
    if (notice) {
        notice->detail = detail;
    }
}

/* ---- Progress ------------------------------------------------------------------------------- */

static void count_advance(const mien_world *world, mien_pursuit *pursuit,
                          const mien_kept_plan *plan)
{
    int is_first = !mien_is_same_purpose(&pursuit->plan.purpose, &plan->purpose);
    pursuit->stalls++;
    if (is_first || plan->cost < pursuit->best_cost) {
        pursuit->best_cost = plan->cost;
        pursuit->stalls = 0;
    }
    if (is_first || plan->gap < pursuit->best_gap) {
        pursuit->best_gap = plan->gap;
        pursuit->stalls = 0;
    }
    /* A plan that stops short promises only to do better than where it starts. So ground that has
     * been lost is forgiven, unless the character's own last steps may have lost it. */
    if (plan->extent >= MIEN_NEARS_GOAL && pursuit->plan.extent != MIEN_PREPARES_GOAL &&
        plan->gap > pursuit->plan.gap) {
        pursuit->best_gap = plan->gap;
    }
    pursuit->advanced_at = pursuit->stalls == 0 ? world->now : pursuit->advanced_at;
}

/* Whether a step has failed, and the new plan tries it on another target. Only a whole round of the
 * targets counts as one try, since they all wait until it is over. */
static int is_next_target(const mien_world *world, const mien_pursuit *pursuit,
                          const mien_kept_plan *plan)
{
    const mien_plan_step *failed = pursuit->plan.steps;
    return pursuit->is_owed && failed->action == plan->steps->action &&
           mien_is_same_purpose(&pursuit->plan.purpose, &plan->purpose) &&
           mien_has_failed_lately(world, (uint32_t)(pursuit - world->pursuits), failed->action,
                                  mien_ref_by_key(world, failed->target).slot);
}

void mien_keep_plan(const mien_world *world, mien_pursuit *pursuit, const mien_kept_plan *plan,
                    int is_new)
{
    if ((is_new || pursuit->is_owed) && !is_next_target(world, pursuit, plan)) {
        count_advance(world, pursuit, plan);
    }
    pursuit->is_owed = 0;
    memset(&pursuit->plan, 0, sizeof pursuit->plan);
    mien_copy_plan(&pursuit->plan, plan);
}

/* The goal rests for twice as long as was spent on it in vain. */
static void give_up(mien_world *world, uint32_t slot)
{
    mien_pursuit *pursuit = &world->pursuits[slot];
    float rest = 2 * mien_seconds_since(world, pursuit->advanced_at);
    rest = rest > LEAST_SECONDS_GIVEN_UP ? rest : (float)LEAST_SECONDS_GIVEN_UP;
    mien_set_back(world, pursuit, &pursuit->plan.purpose, MIEN_PLAN_GIVEN_UP, rest, 0);
    post_goal(world, MIEN_GAVE_UP, slot, &pursuit->plan.purpose, rest);
    memset(&pursuit->plan, 0, sizeof pursuit->plan);
}

static int is_next_step(const mien_kept_plan *plan, const mien_move *move)
{
    return plan->purpose.goal == move->behaviour + 1 && plan->count > 0 &&
           plan->steps->action == move->action;
}

int mien_begin_step(mien_world *world, uint32_t slot, const mien_move *move, int has_triggered)
{
    if (move->behaviour_tag != MIEN_GOALS || !is_next_step(&world->drafts[slot].plan, move)) {
        return 1;
    }
    mien_pursuit *pursuit = &world->pursuits[slot];
    const mien_draft *draft = &world->drafts[slot];
    if (has_triggered) {
        return 0;
    }
    mien_keep_plan(world, pursuit, &draft->plan, draft->is_new);
    if (pursuit->stalls >= (uint32_t)(draft->plan.lucks ? MOST_CHANCY_STALLS : MOST_STALLS)) {
        give_up(world, slot);
        return 0;
    }
    pursuit->is_owed = 1;
    return 1;
}

void mien_end_step(mien_world *world, uint32_t slot, const mien_move *move, uint32_t outcome)
{
    if (move->behaviour_tag != MIEN_GOALS || !is_next_step(&world->pursuits[slot].plan, move)) {
        return;
    }
    mien_pursuit *pursuit = &world->pursuits[slot];
    pursuit->has_stepped = 1;
    pursuit->is_owed = outcome == MIEN_FAILED;
    if (outcome == MIEN_DONE && --pursuit->plan.steps->repeats == 0) {
        mien_drop_steps(&pursuit->plan, 1);
    }
}

/* ---- Reviewing ------------------------------------------------------------------------------ */

int mien_is_purpose_met(mien_group *group, uint32_t slot, const mien_purpose *purpose)
{
    mien_worker *worker = group->worker;
    uint32_t target = mien_ref_by_key(worker->world, purpose->target).slot;
    mien_frame frame;
    mien_open_pair(&frame, group, slot, target);
    mien_span wants = mien_goal_at(worker->view, purpose->goal - 1)->wants;
    return mien_lanes_allowed(&frame, wants, 0) != 0;
}

void mien_review_pursuit(mien_world *world, uint32_t slot, const mien_move *move)
{
    mien_pursuit *pursuit = &world->pursuits[slot];
    mien_kept_plan *plan = &pursuit->plan;
    mien_long_searches *searches = &world->searches;
    if (pursuit->has_run_out) {
        int has_part = mien_is_same_purpose(&plan->purpose, &pursuit->request) && plan->count > 0;
        post_goal(world, MIEN_OUT_OF_BUDGET, slot, &pursuit->request, (float)has_part);
    }
    if (pursuit->has_stepped && plan->purpose.goal &&
        mien_is_purpose_met(&world->worker->self, slot, &plan->purpose)) {
        memset(plan, 0, sizeof *plan);
    }
    pursuit->has_stepped = pursuit->has_run_out = 0;
    if (mien_awaits_plan(move) && !pursuit->is_waiting && !mien_ring_is_full(&searches->queue)) {
        pursuit->is_waiting = 1;
        pursuit->requested_at = world->now;
        pursuit->request.goal = move->behaviour + 1;
        pursuit->request.target = mien_ref_of(world, move->target).key;
        searches->waiting[mien_ring_push(&searches->queue)] = world->handles[slot];
    }
}
