/* Gives the planner the actions and targets that a character has. */
#include "eval/vm.h"
#include "mind/candidates.h"
#include "mind/targets.h"
#include "plan/problem.h"
#include "pursuit.h"
#include "world/keys.h"

/* An action is tried on this many of its nearest targets, besides those that the problem names. */
enum { NEAREST_TARGETS = 12 };

/* The operators of one action, as they are being added. */
typedef struct operator_lister {
    mien_planner *planner;
    mien_target_query query;
    uint32_t first;
    int wants_ready; /* those that meet the requirements, or else those that a plan might make to */
} operator_lister;

static uint64_t keep_step_targets(void *user, mien_worker *worker, const mien_frame *pairs)
{
    const operator_lister *lister = (const operator_lister *)user;
    mien_span criteria = lister->query.behaviour->option.criteria;
    uint64_t kept = UINT64_MAX;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        const mien_criterion *criterion = mien_criterion_at(worker->view, i);
        if (criterion->curve == MIEN_NONE) {
            /* A new frame has nothing cached, so all that the program reads is seen. */
            mien_frame frame = mien_open_frame(worker, &worker->pair, pairs->lanes, pairs->count);
            worker->hypothesis->was_changeable = 0;
            uint64_t met = mien_lanes_where(worker, &frame, criterion->program);
            int is_due = lister->wants_ready && criterion->flags & MIEN_CRITERION_TARGETED;
            kept &= !is_due && worker->hypothesis->was_changeable ? UINT64_MAX : met;
        }
    }
    return kept;
}

static uint32_t count_listed(const operator_lister *lister)
{
    return lister->planner->operator_count - lister->first;
}

static int can_list(const operator_lister *lister, uint32_t target)
{
    const mien_planner *planner = lister->planner;
    uint32_t at = lister->first;
    while (at < planner->operator_count && planner->operators[at].slot != target) {
        at++;
    }
    return at == planner->operator_count && count_listed(lister) < MIEN_PLANNED_TARGETS;
}

/* Gives whether there may be more. */
static int list_nearest(operator_lister *lister, int wants_ready, uint32_t most)
{
    mien_targets found;
    lister->wants_ready = wants_ready;
    lister->query.most = most;
    mien_find_targets(lister->planner->worker, &lister->query, &found);
    for (uint32_t i = 0; i < found.count; i++) {
        if (can_list(lister, found.items[i].slot)) {
            mien_add_operator(lister->planner, lister->query.action, found.items[i].slot);
        }
    }
    return found.count == most || found.count == lister->planner->worker->world->def.candidates;
}

static void list_named(operator_lister *lister, uint32_t target)
{
    const mien_world *world = lister->planner->worker->world;
    if (target != lister->query.slot && mien_is_awake(world, target) && can_list(lister, target) &&
        mien_is_candidate(world, &lister->query, target)) {
        mien_add_operator(lister->planner, lister->query.action, target);
    }
}

/* No crowd hides a target that is ready, the goal's own, or one whose facts are read. */
static void list_targets(operator_lister *lister)
{
    mien_planner *planner = lister->planner;
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    /* One that is full may be free by a later step. Of a crowd, only the nearest may be full. */
    uint32_t first = planner->operator_count;
    lister->query.flags = MIEN_FIND_OBSTRUCTED;
    if (!list_nearest(lister, 0, NEAREST_TARGETS)) {
        return;
    }
    planner->operator_count = first + (planner->operator_count > first);
    lister->query.flags = 0;
    if (!list_nearest(lister, 0, NEAREST_TARGETS)) {
        return;
    }
    planner->state.may_get_help |= (uint16_t)list_nearest(lister, 1, NEAREST_TARGETS);
    list_named(lister, planner->operators->slot);
    for (const mien_fact *fact = hypothesis->facts; fact < hypothesis->facts + hypothesis->count;
         fact++) {
        int is_own = fact->key.owner == hypothesis->self;
        list_named(lister, is_own ? mien_ref_by_key(planner->worker->world, fact->key.other).slot
                                  : fact->key.owner);
    }
}

MIEN_OUT_OF_LINE static void add_operators(mien_planner *planner, uint32_t action)
{
    const mien_world *world = planner->worker->world;
    mien_behaviour behaviour = *mien_behaviour_at(world->view, MIEN_ACTIONS, action);
    if (behaviour.sort == MIEN_SORT_NOBODY) {
        mien_add_operator(planner, action, world->nobody);
        return;
    }
    operator_lister lister = {planner, mien_query_for(planner->hypothesis.self, &behaviour, action),
                              planner->operator_count, 0};
    lister.query.filter = keep_step_targets;
    lister.query.user = &lister;
    planner->is_shared = 0;
    list_targets(&lister);
    /* An earlier step may grant the role that it needs, so those in sight who lack it count too. */
    if (behaviour.role != MIEN_NONE && !mien_role_at(world->view, behaviour.role)->is_fixed) {
        behaviour.role = MIEN_NONE;
        if (behaviour.among == MIEN_AMONG_TIES) {
            behaviour.among = MIEN_AMONG_PERCEIVED;
        }
        list_targets(&lister);
    }
}

void mien_pose_problem(mien_planner *planner, uint32_t slot, uint32_t goal, uint32_t target)
{
    const mien_world *world = planner->worker->world;
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    mien_open_problem(planner, slot, goal, target);
    for (uint64_t listed = 0; hypothesis->fresh; mien_widen_problem(planner)) {
        uint64_t known = hypothesis->known;
        for (uint32_t i = 0; known != listed && i < mien_count(world->view, MIEN_ACTIONS); i++) {
            uint64_t topics = mien_topics_of(world->view, MIEN_ACTIONS, i);
            if (topics & known && !(topics & listed)) {
                add_operators(planner, i);
            }
        }
        listed = known;
    }
    mien_close_problem(planner);
    mien_block_operators(planner);
}

void mien_block_operators(mien_planner *planner)
{
    const mien_world *world = planner->worker->world;
    for (uint32_t i = 1; i < planner->operator_count; i++) {
        mien_operator *op = &planner->operators[i];
        op->is_blocked = 0;
        if (op->lacks_conditions || (op->name.target && !mien_is_awake(world, op->slot))) {
            op->is_blocked = MIEN_BLOCKED_FOR_GOOD;
        } else if (mien_obstacle(world, planner->hypothesis.self, op->name.action, op->slot)) {
            op->is_blocked = MIEN_BLOCKED_FOR_NOW;
        }
    }
}
