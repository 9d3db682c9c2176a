/* The planner chains backward, depth first. It goes from an unmet requirement to each action that
 * the compiler found to move it the right way, and then to the unmet requirements of that action.
 * It keeps the cheapest chain. Only the first step is taken, after which the character plans
 * afresh. */
#include "plan.h"

#include "eval/vm.h"
#include "format/maths.h"
#include "targets.h"

#define UNREACHABLE FLT_MAX

enum { MAX_PLAN = 16 };

typedef struct plan_step {
    uint32_t action;
    uint32_t target;
    float cost;
} plan_step;

typedef struct planner {
    const mien_thinker *thinker;
    mien_worker *worker;
    const mien_world *world;
    uint32_t slot;
    uint32_t nodes_left;
    uint32_t depth;
    uint32_t count;
    plan_step path[MAX_PLAN];  /* the steps whose requirements are being met */
    plan_step steps[MAX_PLAN]; /* the plan so far, in the order it would be done */
} planner;

static float meet_all(planner *search, mien_span criteria, uint32_t target, float limit);

/* A requirement that does not read the target is worked out once for the whole group. */
static int is_requirement_met(const planner *search, uint32_t index, uint32_t target)
{
    mien_worker *worker = search->worker;
    const mien_criterion *criterion = mien_criterion_at(worker->view, index);
    if (criterion->flags & MIEN_CRITERION_TARGETED) {
        mien_frame frame = mien_open_pair(worker, &worker->pair, search->slot, target);
        return mien_holds(worker, &frame, criterion->program);
    }
    mien_requirement_cache *cache = &worker->requirements_met[index];
    if (cache->binding != worker->self.binding) {
        cache->lanes = mien_lanes_where(worker, search->thinker->frame, criterion->program);
        cache->binding = worker->self.binding;
    }
    return (int)(cache->lanes >> search->thinker->lane & 1);
}

/* The action's cost, divided by its considerations, so one that appeals half as much costs
 * double. */
static float cost_of_step(const planner *search, const mien_action *action, uint32_t target)
{
    const double least = 1e-6;
    const double most = 1e30;
    if (!(action->flags & MIEN_ACTION_VARIES)) {
        return (float)mien_clamp(action->cost.constant, least, most);
    }
    mien_worker *worker = search->worker;
    mien_frame frame = mien_open_pair(worker, &worker->pair, search->slot, target);
    mien_span criteria = action->behaviour.option.criteria;
    float appeal = 1;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        if (mien_criterion_at(worker->view, i)->curve != MIEN_NONE) {
            mien_span one = {i, 1};
            appeal = mien_score_one(worker, &frame, one, appeal);
        }
    }
    double cost = mien_clamp(mien_amount_of(worker, &frame, action->cost), least, most);
    return appeal > 0 ? (float)mien_clamp(cost / appeal, least, most) : UNREACHABLE;
}

/* A target of MIEN_NONE matches any. */
static int has_step(const plan_step *steps, uint32_t count, uint32_t action, uint32_t target)
{
    for (uint32_t i = 0; i < count; i++) {
        if (steps[i].action == action && (target == MIEN_NONE || steps[i].target == target)) {
            return 1;
        }
    }
    return 0;
}

/* Appends a step after all that it needs, and gives their cost. If that is UNREACHABLE, the caller
 * must discard whatever was appended. */
static float try_plan_step(planner *search, uint32_t action, uint32_t target, float limit)
{
    const mien_action *record = mien_action_at(search->world->view, action);
    if (search->nodes_left == 0 || search->depth + search->count >= MAX_PLAN ||
        has_step(search->path, search->depth, action, target)) {
        return UNREACHABLE;
    }
    search->nodes_left--;
    if (mien_obstacle(search->world, search->slot, action, target)) {
        return UNREACHABLE;
    }
    plan_step step = {action, target, cost_of_step(search, record, target)};
    if (step.cost >= limit) {
        return UNREACHABLE;
    }
    search->path[search->depth++] = step;
    float before = meet_all(search, record->behaviour.option.criteria, target, limit - step.cost);
    search->depth--;
    if (before == UNREACHABLE) {
        return UNREACHABLE;
    }
    MIEN_ASSERT(search->depth + search->count < MAX_PLAN);
    search->steps[search->count++] = step;
    return before + step.cost;
}

/* The slot that an action must be aimed at to help, or MIEN_NONE if any will do. */
static uint32_t required_target(const planner *search, const mien_indexed_action *helpful,
                                uint32_t target)
{
    if (helpful->target == MIEN_NOBODY) {
        return MIEN_NONE;
    }
    mien_lane lane = mien_lane_of(search->world, search->slot, target);
    return mien_subject_of(search->world, &lane, helpful->target).slot;
}

/* Whether the plan already has a step that helps with the requirement. */
static int is_provided_for(const planner *search, mien_span helpful_actions, uint32_t target)
{
    for (uint32_t i = helpful_actions.first;
         search->count > 0 && i < mien_span_end(helpful_actions); i++) {
        const mien_indexed_action *helpful = mien_indexed_action_at(search->world->view, i);
        if (has_step(search->steps, search->count, helpful->action,
                     required_target(search, helpful, target))) {
            return 1;
        }
    }
    return 0;
}

/* Appends the cheapest chain that meets one requirement for less than `limit`, and gives its
 * cost. */
static float meet_one(planner *search, mien_span helpful_actions, uint32_t target, float limit)
{
    uint32_t base = search->count;
    plan_step best[MAX_PLAN];
    uint32_t best_count = 0;
    for (uint32_t i = helpful_actions.first;
         search->nodes_left > 0 && i < mien_span_end(helpful_actions); i++) {
        const mien_indexed_action *helpful = mien_indexed_action_at(search->world->view, i);
        const mien_behaviour *behaviour =
            mien_behaviour_at(search->world->view, MIEN_ACTIONS, helpful->action);
        uint32_t aim = required_target(search, helpful, target);
        mien_list targets;
        mien_list_candidates(search->worker, search->slot, behaviour, helpful->action, 0, &targets);
        for (uint32_t t = 0; t < targets.count; t++) {
            int fits = aim == MIEN_NONE || aim == targets.items[t];
            float cost =
                fits ? try_plan_step(search, helpful->action, targets.items[t], limit) : limit;
            if (cost < limit) {
                limit = cost;
                for (best_count = 0; base + best_count < search->count; best_count++) {
                    best[best_count] = search->steps[base + best_count];
                }
            }
            search->count = base;
        }
    }
    for (uint32_t i = 0; i < best_count; i++) {
        search->steps[search->count++] = best[i];
    }
    return best_count > 0 ? limit : UNREACHABLE;
}

static float meet_all(planner *search, mien_span criteria, uint32_t target, float limit)
{
    float total = 0;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        const mien_criterion *criterion = mien_criterion_at(search->world->view, i);
        if (criterion->curve != MIEN_NONE || is_requirement_met(search, i, target) ||
            is_provided_for(search, criterion->helpful_actions, target)) {
            continue;
        }
        float cost = meet_one(search, criterion->helpful_actions, target, limit - total);
        if (cost == UNREACHABLE) {
            return UNREACHABLE;
        }
        total += cost;
    }
    return total;
}

const char *mien_plan(const mien_thinker *thinker, const mien_goal *goal, uint32_t target,
                      mien_move *move)
{
    const mien_world *world = thinker->worker->world;
    planner search;
    search.thinker = thinker;
    search.worker = thinker->worker;
    search.world = world;
    search.slot = thinker->frame->own->slots[thinker->lane];
    search.nodes_left = world->def.plan_nodes;
    search.depth = search.count = 0;
    if (meet_all(&search, goal->wants, target, UNREACHABLE) == UNREACHABLE) {
        return search.nodes_left > 0 ? "no plan reaches it" : "the planner's budget ran out";
    }
    MIEN_ASSERT(search.depth == 0);
    if (search.count == 0) {
        return "it is met";
    }
    for (uint32_t i = 0; thinker->recorder && i < search.count; i++) {
        const plan_step *step = &search.steps[i];
        mien_note_step(thinker->recorder, world->view, step->action, world->handles[step->target],
                       step->cost);
    }
    move->action = search.steps[0].action;
    move->target = world->handles[search.steps[0].target];
    return NULL;
}
